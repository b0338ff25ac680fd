//! The installed C library, loaded at run time and called as a C program would call it.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr;

use anyhow::{Context, Result, ensure};
use libloading::Library;
use respar::{Buffer, Csr, Device, DeviceKind, View};

type Object = *mut c_void;
type Array = *const c_void;

// As in respar.h.
const INDEX_32I: c_int = 2;
const R_64F: c_int = 1;
const STREAM_IN_ORDER: c_int = 1;

/// Calls a function of the header, whose parameters have these types, and checks its status.
macro_rules! call {
    ($library:expr, $name:ident($($argument:expr => $type:ty),*)) => {{
        let function = $library.get::<unsafe extern "C" fn($($type),*) -> c_int>(stringify!($name))?;
        check($library, function($($argument),*))
    }};
}

fn check(library: &Library, status: c_int) -> Result<()> {
    // SAFETY: the signature is the header's, and the text lasts until the thread's next call.
    let message = || unsafe {
        let last_error = library.get::<unsafe extern "C" fn() -> *const c_char>("resparGetLastError")?;
        anyhow::Ok(CStr::from_ptr(last_error()).to_string_lossy())
    };
    ensure!(status == 0, "the C library failed: {}", message()?);
    Ok(())
}

/// It has threads of its own, so it is never unloaded.
pub(super) fn load() -> Result<&'static Library> {
    // SAFETY: the library has no initializers of its own.
    let library = unsafe { Library::new(libloading::library_filename("respar")) };
    let hint = "the C library (librespar) was not found; install it, and put its folder on LD_LIBRARY_PATH";
    Ok(Box::leak(Box::new(library.context(hint)?)))
}

/// `y = op(A)·x` through `resparSpMV`, with a handle and a stream of its own. It is never preprocessed.
pub(super) struct CProduct {
    library: &'static Library,
    handle: Object,
    stream: Object,
    matrix: Object,
    vectors: [Object; 2],
    transpose: bool,
}

impl CProduct {
    /// With each entry's row, the matrix is described as COO.
    ///
    /// # Safety
    /// The buffers outlive the result, fit the product, and have no other work pending while it runs.
    pub unsafe fn new(
        library: &'static Library,
        (a, entry_rows): (&Csr<f64>, Option<&Buffer<i32>>),
        transpose: bool,
        vectors: [&Buffer<f64>; 2],
    ) -> Result<Self> {
        let null = ptr::null_mut();
        let mut it = Self { library, handle: null, stream: null, matrix: null, vectors: [null; 2], transpose };
        let [rows, cols, nnz] = [a.rows(), a.cols(), a.nnz()].map(|count| count as i64);
        let major = start(entry_rows.map_or(a.row_offsets(), Buffer::view));
        let (columns, values, (kind, index)) = (start(a.column_indices()), start(a.values()), numbers_of(a.device()));
        // SAFETY: the caller's promise, and the signatures are the header's.
        unsafe {
            call!(library, resparCreate(&mut it.handle => &mut Object))?;
            call!(library, resparStreamCreate(
                &mut it.stream => &mut Object, kind => c_int, index => c_int, STREAM_IN_ORDER => c_int
            ))?;
            call!(library, resparSetStreamObject(it.handle => Object, it.stream => Object))?;
            match entry_rows {
                Some(_) => call!(library, resparCreateCoo(
                    &mut it.matrix => &mut Object, rows => i64, cols => i64, nnz => i64, major => Array,
                    columns => Array, values => Array, INDEX_32I => c_int, 0 => c_int, R_64F => c_int
                )),
                None => call!(library, resparCreateCsr(
                    &mut it.matrix => &mut Object, rows => i64, cols => i64, nnz => i64, major => Array,
                    columns => Array, values => Array, INDEX_32I => c_int, INDEX_32I => c_int, 0 => c_int, R_64F => c_int
                )),
            }?;
            for (descriptor, vector) in it.vectors.iter_mut().zip(vectors) {
                call!(library, resparCreateDnVec(
                    descriptor => &mut Object, vector.len() as i64 => i64, start(vector.view()) => Array, R_64F => c_int
                ))?;
            }
        }
        Ok(it)
    }

    /// Multiplies this many times, and waits.
    pub fn run(&self, count: usize) -> Result<()> {
        let Self { library, handle, stream, matrix, vectors: [x, y], transpose } = *self;
        // SAFETY: the promise that `new` was given.
        unsafe {
            for _ in 0..count {
                call!(library, resparSpMV(
                    handle => Object, transpose.into() => c_int, &1.0 => &f64, matrix => Object, x => Object,
                    &0.0 => &f64, y => Object, R_64F => c_int, 0 => c_int, ptr::null() => Array
                ))?;
            }
            call!(library, resparStreamWait(stream => Object))
        }
    }
}

impl Drop for CProduct {
    fn drop(&mut self) {
        let Self { library, handle, stream, matrix, vectors: [x, y], .. } = *self;
        let objects = [
            ("resparDestroy", handle),
            ("resparStreamDestroy", stream),
            ("resparDestroySpMat", matrix),
            ("resparDestroyDnVec", x),
            ("resparDestroyDnVec", y),
        ];
        for (name, object) in objects.into_iter().filter(|(_, object)| !object.is_null()) {
            // SAFETY: this is the object's last use, and the signature is the header's.
            _ = unsafe { library.get::<unsafe extern "C" fn(Object) -> c_int>(name).map(|destroy| destroy(object)) };
        }
    }
}

fn start<T: respar::Element>(view: View<'_, T>) -> Array {
    view.as_ptr().cast()
}

/// A device's kind and index, as the header numbers them.
fn numbers_of(device: &Device) -> (c_int, c_int) {
    let kind = match device.kind() {
        DeviceKind::Cpu => 0,
        DeviceKind::Cuda => 1,
        _ => 2,
    };
    (kind, device.index() as c_int)
}
