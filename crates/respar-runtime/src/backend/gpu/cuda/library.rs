//! NVIDIA's driver, loaded at run time, and its statuses as errors.

use std::ffi::{CStr, c_int};
use std::ptr;

use libloading::Library;
use once_cell::sync::Lazy;

use super::abi::{CUDA_ERROR_DEVICE_UNAVAILABLE, CUDA_SUCCESS, CUresult, DriverFunctions, VersionFunction};
use crate::error::{Error, ErrorKind, Result};
use crate::{ensure, error};

/// Not `libcuda.so`, which may be the toolkit's stub.
const NAME: &str = if cfg!(windows) { "nvcuda.dll" } else { "libcuda.so.1" };
const OLDEST_VERSION: c_int = 12_030;

/// Calls a driver function, and yields its status.
macro_rules! status {
    ($function:ident($($argument:expr),* $(,)?)) => {
        ($crate::backend::gpu::cuda::library::functions().$function)($($argument),*)
    };
}

/// Calls a driver function, and names it in the error.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::backend::gpu::cuda::library::check(stringify!($function), status!($function($($argument),*)))
    };
}

pub(super) use {call, status};

static FUNCTIONS: Lazy<Result<DriverFunctions>> = Lazy::new(|| {
    let incomplete = |cause| error!(DeviceUnavailable, "NVIDIA's driver is incomplete, so install it again: {cause}");
    // SAFETY: loading runs only the driver's own initializers, and the version is an integer.
    unsafe {
        let library =
            Library::new(NAME).map_err(|_| error!(DeviceUnavailable, "NVIDIA's driver ({NAME}) is not installed"))?;
        let (library, mut version) = (Box::leak(Box::new(library)), 0);
        let status = (VersionFunction::find_in(library).map_err(incomplete)?.cuDriverGetVersion)(&mut version);
        ensure!(status == CUDA_SUCCESS, DeviceUnavailable, "cuDriverGetVersion failed with status {status}");
        ensure!(
            version >= OLDEST_VERSION,
            DeviceUnavailable,
            "NVIDIA's driver supports CUDA {}.{}, and respar needs 12.3 or later: install driver 545 or later",
            version / 1000,
            version % 1000 / 10
        );
        DriverFunctions::find_in(library).map_err(incomplete)
    }
});

/// Must succeed before any call.
pub(super) fn load() -> Result<()> {
    FUNCTIONS.as_ref().map(drop).map_err(Clone::clone)
}

pub(super) fn functions() -> &'static DriverFunctions {
    FUNCTIONS.as_ref().expect("the driver is loaded before it is called")
}

#[inline]
pub(super) fn check(function: &str, status: CUresult) -> Result<()> {
    if status == CUDA_SUCCESS { Ok(()) } else { Err(failure(function, status)) }
}

#[cold]
fn failure(function: &str, status: CUresult) -> Error {
    let mut name = ptr::null();
    // SAFETY: the driver takes any number, and gives a static string if it succeeds.
    let name = unsafe {
        match status!(cuGetErrorName(status, &mut name)) {
            CUDA_SUCCESS => CStr::from_ptr(name).to_string_lossy(),
            _ => "an unknown status".into(),
        }
    };
    let kind = match status {
        // Another process has a card that is in exclusive mode.
        CUDA_ERROR_DEVICE_UNAVAILABLE => ErrorKind::DeviceUnavailable,
        _ => ErrorKind::of_driver_status(status),
    };
    Error::new(kind, format!("{function} failed: {name} ({status})"))
}
