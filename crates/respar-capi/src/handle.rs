//! The handle, its stream and its pointer mode.

use std::ffi::{c_char, c_int, c_void};
use std::{
    cell::Cell,
    mem::{self, MaybeUninit},
    ptr,
    sync::Arc,
};

use respar::{Device, DeviceKind, Handle, Result, Stream};
use respar_runtime::fork::ObjectLock;
use respar_runtime::sync::Mutex;
use respar_runtime::{ensure, error, foreign::Enqueued};

use crate::enums::{Known, resparPointerMode_t};
use crate::pointers::{create, not_null, required, store, take};
use crate::status::{guard, resparStatus_t};
use crate::streams::{InUse, resparStream_t};
use crate::typed::TridiagonalSolvers;
use crate::vendor;

/// The version of this header.
pub const RESPAR_VER_MAJOR: c_int = 0;
pub const RESPAR_VER_MINOR: c_int = 2;
pub const RESPAR_VER_PATCH: c_int = 0;
pub const RESPAR_VERSION: c_int = RESPAR_VER_MAJOR * 1000 + RESPAR_VER_MINOR * 100 + RESPAR_VER_PATCH;

pub struct resparContext(ObjectLock<Context>);

/// Enqueues work on a stream. Threads may share one, and then take turns.
pub type resparHandle_t = *mut resparContext;

pub(crate) struct Context {
    pub handle: Handle,
    pub pointer_mode: resparPointerMode_t,
    pub in_use: Option<Arc<Mutex<InUse>>>,
    /// On the handles that this one has replaced, to change its device.
    pub earlier_replays: u64,
    pub is_in_graph_test: bool,
    pub tridiagonal_solvers: TridiagonalSolvers,
    /// The device of native streams.
    home: Device,
    /// The handle's own is another during a graph test.
    stream: Stream,
    /// `None` for a stream object.
    native: Option<*mut c_void>,
    /// The work on the streams before this one, which may be unfinished.
    earlier_work: Vec<Enqueued>,
}

/// On the CPU the null stream is one of our own.
unsafe fn adopt(device: &Device, native: *mut c_void) -> Result<Stream> {
    if device.kind() == DeviceKind::Cpu && native.is_null() {
        Stream::new(device)
    } else {
        Stream::from_raw(device, native)
    }
}

thread_local! {
    /// The handle of the callback that this thread is in. Any other may be locked by the call that called back.
    static LENT: Cell<Option<resparHandle_t>> = const { Cell::new(None) };
}

impl Context {
    fn new(handle: Handle, native: Option<*mut c_void>) -> Self {
        Self {
            home: handle.device().clone(),
            stream: handle.stream().clone(),
            handle,
            pointer_mode: resparPointerMode_t::RESPAR_POINTER_MODE_HOST,
            in_use: None,
            earlier_replays: 0,
            is_in_graph_test: false,
            tridiagonal_solvers: TridiagonalSolvers::default(),
            native,
            earlier_work: Vec::new(),
        }
    }

    /// A program has no way to wait for the CPU's null stream, and so each call does.
    fn is_synchronous(&self) -> bool {
        self.native.is_some() && self.home.kind() == DeviceKind::Cpu
    }

    fn move_to(&mut self, stream: Stream) -> Result<()> {
        ensure!(!self.is_in_graph_test, InvalidArgument, "the stream cannot change during a graph test");
        ensure!(LENT.get().is_none(), InvalidArgument, "a callback cannot change its stream");
        if stream.device() != self.handle.device() {
            self.tridiagonal_solvers = TridiagonalSolvers::default();
            let mut handle = Handle::new(stream.device())?;
            handle.set_graph_test_mode(self.handle.graph_test_mode());
            self.earlier_replays += mem::replace(&mut self.handle, handle).graphs_replayed();
        }
        self.handle.set_stream(&stream)?;
        // Only when the list is full, and then leaving it half empty, so that many busy streams cost each call little.
        if self.earlier_work.len() == self.earlier_work.capacity() {
            self.earlier_work.retain(|work| !work.is_over());
            self.earlier_work.reserve(self.earlier_work.len());
        }
        self.earlier_work.push(Enqueued::on(&mem::replace(&mut self.stream, stream)));
        Ok(())
    }
}

/// Runs the body of a function that takes a handle.
pub(crate) unsafe fn with_context(
    function: &str, handle: resparHandle_t, body: impl FnOnce(&mut Context) -> Result<()>,
) -> resparStatus_t {
    guard(function, || {
        let is_allowed = LENT.get().is_none_or(|lent| lent == handle);
        ensure!(is_allowed, InvalidArgument, "a callback may use only the handle that it is given");
        respar_runtime::check_on_host(function)?;
        body(&mut *required(handle, "handle")?.0.lock()?)
    })
}

/// Lets a callback use a handle as C does.
pub(crate) fn lend_to_callback(
    handle: &mut Handle, callback: &mut dyn FnMut(resparHandle_t) -> c_int,
) -> Result<c_int> {
    let stand_in = Handle::new(handle.device())?;
    let mut lent = resparContext(ObjectLock::new(Context::new(mem::replace(handle, stand_in), None)));
    let outer = LENT.replace(Some(&raw mut lent));
    let outcome = callback(&raw mut lent);
    LENT.set(outer);
    *handle = lent.0.into_inner().ok_or_else(|| error!(Unsupported, "a callback cannot fork"))?.handle;
    Ok(outcome)
}

/// As `with_context`, for a function that may leave work on the stream.
pub(crate) unsafe fn with_stream(
    function: &str, handle: resparHandle_t, body: impl FnOnce(&mut Context) -> Result<()>,
) -> resparStatus_t {
    with_context(function, handle, |context| {
        let outcome = body(context);
        if context.is_synchronous() && !context.is_in_graph_test {
            outcome.and(Enqueued::on(&context.stream).wait())
        } else {
            outcome
        }
    })
}

/// Creates a handle on the null stream. Its device is the one that the variable RESPAR_DEVICE names, else the
/// thread's current GPU, else the CPU. `cuda` or `hip` with no number is the current GPU too. On the CPU's null
/// stream, each call returns when its work is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparCreate(handle: *mut resparHandle_t) -> resparStatus_t {
    let make = || {
        let home = Device::current()?;
        let (mut handle, stream) = (Handle::new(&home)?, adopt(&home, ptr::null_mut())?);
        handle.set_stream(&stream)?;
        Ok(resparContext(ObjectLock::new(Context::new(handle, Some(ptr::null_mut())))))
    };
    guard("resparCreate", || create(handle, "handle", make))
}

/// Waits for the handle's work, on every stream that it has had, and destroys it. Those streams may be gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDestroy(handle: resparHandle_t) -> resparStatus_t {
    guard("resparDestroy", || {
        ensure!(LENT.get().is_none(), InvalidArgument, "a callback cannot destroy a handle");
        let Some(Context { handle, stream, earlier_work, .. }) =
            take(handle, "handle")?.and_then(|it| it.0.into_inner())
        else {
            return Ok(());
        };
        drop(handle);
        earlier_work.iter().map(Enqueued::wait).fold(Enqueued::on(&stream).wait(), Result::and)
    })
}

/// respar's own, or that of the vendor's release which its header follows.
fn version_parts() -> [c_int; 3] {
    vendor::choose([[RESPAR_VER_MAJOR, RESPAR_VER_MINOR, RESPAR_VER_PATCH], [12, 6, 3], [3, 2, 0]])
}

/// Gives the library's `RESPAR_VERSION`, which may be later than that of the header that a program was built on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetVersion(handle: resparHandle_t, version: *mut c_int) -> resparStatus_t {
    // The header renames this call, so only release 0.1's binaries come here. They may insist on their header's version.
    with_context("resparGetVersion", handle, |_| store!(version = 100))
}

/// cbindgen:ignore
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetVersion_v2(handle: resparHandle_t, version: *mut c_int) -> resparStatus_t {
    with_context("resparGetVersion", handle, |_| {
        let [major, minor, patch] = version_parts();
        let theirs = |scale| major * scale + minor * 100 + patch;
        store!(version = vendor::choose([RESPAR_VERSION, theirs(1000), theirs(100_000)]))
    })
}

/// Writes the library's name and version, in at most 64 bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetGitRevision(handle: resparHandle_t, revision: *mut c_char) -> resparStatus_t {
    with_context("resparGetGitRevision", handle, |_| {
        let text = concat!("respar ", env!("CARGO_PKG_VERSION"), "\0");
        not_null(revision, "revision").map(|_| revision.copy_from(text.as_ptr().cast(), text.len()))
    })
}

/// Gives the library's major version for a `property` of 0, its minor one for 1, and its patch level for 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetProperty(property: c_int, value: *mut c_int) -> resparStatus_t {
    guard("resparGetProperty", || {
        let part = version_parts().get(property as usize).copied();
        store!(value = part.ok_or_else(|| error!(InvalidArgument, "property is {property}, but must be 0, 1 or 2"))?)
    })
}

/// Sends later work to a `cudaStream_t` or a `hipStream_t` of the device that the handle was created on, or to the
/// null stream. It may be capturing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetStream(handle: resparHandle_t, stream: *mut c_void) -> resparStatus_t {
    with_context("resparSetStream", handle, |context| {
        if context.native != Some(stream) {
            context.move_to(adopt(&context.home, stream)?)?;
            (context.native, context.in_use) = (Some(stream), None);
        }
        Ok(())
    })
}

/// Sends later work to a stream object, and so to its device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetStreamObject(handle: resparHandle_t, stream: resparStream_t) -> resparStatus_t {
    with_context("resparSetStreamObject", handle, |context| {
        let object = required(stream, "stream")?;
        context.move_to(object.stream.clone())?;
        (context.native, context.in_use) = (None, object.in_use.clone());
        Ok(())
    })
}

/// Writes the `cudaStream_t` or `hipStream_t` that work goes to: during a graph test, the one that records. A stream
/// object has one if it is in order and on a GPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetStream(handle: resparHandle_t, stream: *mut c_void) -> resparStatus_t {
    with_context("resparGetStream", handle, |context| {
        let stream = stream.cast::<*mut c_void>();
        store!(stream = if context.is_synchronous() { ptr::null_mut() } else { context.handle.stream().as_raw()? })
    })
}

/// Scalars on the host are read during the call, and frozen by a capture. Those on the device are read when the
/// work runs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetPointerMode(
    handle: resparHandle_t, mode: MaybeUninit<resparPointerMode_t>,
) -> resparStatus_t {
    with_context("resparSetPointerMode", handle, |context| mode.known("mode").map(|mode| context.pointer_mode = mode))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetPointerMode(
    handle: resparHandle_t, mode: *mut resparPointerMode_t,
) -> resparStatus_t {
    with_context("resparGetPointerMode", handle, |context| store!(mode = context.pointer_mode))
}
