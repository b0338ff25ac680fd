//! Intel's MKL, through its inspector-executor interface with 32-bit integers.

use std::{ffi::c_void, ptr, time::Duration};

use anyhow::{Context, Result, ensure};
use libloading::Library;
use respar::{Element, View};

use super::{Algorithm, Peer, Product};

const NAMES: [&str; 6] =
    ["libmkl_rt.so", "libmkl_rt.so.3", "libmkl_rt.so.2", "mkl_rt.3.dll", "mkl_rt.2.dll", "libmkl_rt.2.dylib"];

// From mkl_spblas.h.
const PLAIN: i32 = 10;
const TRANSPOSED: i32 = 11;
const BASE_ZERO: i32 = 0;
const GENERAL: Descriptor = Descriptor { kind: 20, fill: 42, diagonal: 50 };

#[repr(C)]
#[derive(Clone, Copy)]
struct Descriptor {
    kind: i32,
    fill: i32,
    diagonal: i32,
}

type Matrix = *mut c_void;
type CreateCsr = unsafe extern "C" fn(*mut Matrix, i32, i32, i32, *mut i32, *mut i32, *mut i32, *mut f64) -> i32;
type SetHint = unsafe extern "C" fn(Matrix, i32, Descriptor, i32) -> i32;
type OnMatrix = unsafe extern "C" fn(Matrix) -> i32;
type Multiply = unsafe extern "C" fn(i32, f64, Matrix, Descriptor, *const f64, f64, *mut f64) -> i32;
type SetNumber = unsafe extern "C" fn(i32);

pub(super) struct Mkl {
    /// Never unloaded, since its threads run on.
    library: &'static Library,
    settling_time: Duration,
}

fn pointer<T: Element>(view: View<'_, T>) -> *mut T {
    view.as_ptr().cast_mut()
}

fn check(status: i32) -> Result<()> {
    ensure!(status == 0, "MKL returned status {status}");
    Ok(())
}

impl Mkl {
    pub fn load(threads: usize) -> Result<Self> {
        // SAFETY: the libraries run only their own initializers, and the signatures are their headers'.
        unsafe {
            let library = NAMES.into_iter().find_map(|name| Library::new(name).ok()).context(
                "MKL (libmkl_rt) was not found; run `pip install mkl` and put its lib folder on LD_LIBRARY_PATH",
            )?;
            let library = &*Box::leak(Box::new(library));
            library.get::<SetNumber>("MKL_Set_Num_Threads")?(threads as i32);

            // Its OpenMP threads spin for 200 ms after a call, on the cores that the next contender
            // needs. They stay hot between its own calls with far less.
            let shorten = |openmp: Library| {
                openmp.get::<SetNumber>("kmp_set_blocktime").ok()?(2);
                std::mem::forget(openmp);
                Some(5)
            };
            let settling = Library::new("libiomp5.so").ok().and_then(shorten).unwrap_or(250);
            Ok(Self { library, settling_time: Duration::from_millis(settling) })
        }
    }
}

struct OwnedMatrix(Matrix, OnMatrix);

impl Drop for OwnedMatrix {
    fn drop(&mut self) {
        // SAFETY: this is the matrix's last use.
        unsafe { self.1(self.0) };
    }
}

impl Peer for Mkl {
    fn name(&self) -> &'static str {
        "MKL"
    }

    fn settling_time(&self) -> Duration {
        self.settling_time
    }

    unsafe fn spmv<'a>(&'a self, Product { a, transpose, x, y, .. }: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        let op = if transpose { TRANSPOSED } else { PLAIN };
        // SAFETY: the signatures are the header's, the arrays are a valid matrix that MKL only reads,
        // and the caller keeps other work off them.
        let algorithm = |name, optimize| unsafe {
            let (offsets, mut matrix) = (pointer(a.row_offsets()), ptr::null_mut());
            let (rows, cols, columns, values) =
                (a.rows() as i32, a.cols() as i32, pointer(a.column_indices()), pointer(a.values()));
            let create = self.library.get::<CreateCsr>("mkl_sparse_d_create_csr")?;
            check(create(&mut matrix, BASE_ZERO, rows, cols, offsets, offsets.add(1), columns, values))?;
            let matrix = OwnedMatrix(matrix, *self.library.get("mkl_sparse_destroy")?);
            if optimize {
                check(self.library.get::<SetHint>("mkl_sparse_set_mv_hint")?(matrix.0, op, GENERAL, 1_000_000))?;
                check(self.library.get::<OnMatrix>("mkl_sparse_optimize")?(matrix.0))?;
            }
            let multiply = *self.library.get::<Multiply>("mkl_sparse_d_mv")?;
            let call = move || {
                let matrix = &matrix;
                check(multiply(op, 1.0, matrix.0, GENERAL, pointer(x.view()), 0.0, pointer(y.view())))
            };
            Ok(Algorithm { name, takes_csr: true, call: Box::new(call) })
        };
        [algorithm("plain", false), algorithm("optimized", true)].into_iter().collect()
    }
}
