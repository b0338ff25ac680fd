//! Calls into HIP that take its status as a number.
//!
//! The bindings declare the status as an enum. Newer runtimes return codes that it lacks, and such a
//! value would be undefined behaviour.

use std::ffi::CStr;
use std::mem;

use hip_runtime_sys::{self as sys, hipError_t};

use crate::error::{Error, ErrorKind, Result};

pub(super) const NOT_READY: u32 = hipError_t::hipErrorNotReady as u32;

pub(super) trait ReturnsStatus {
    type Numeric;

    fn numeric(self) -> Self::Numeric;
}

macro_rules! arities {
    () => {
        arities!(@one);
    };
    ($first:ident $($rest:ident)*) => {
        arities!(@one $first $($rest)*);
        arities!($($rest)*);
    };
    (@one $($argument:ident)*) => {
        impl<$($argument),*> ReturnsStatus for unsafe extern "C" fn($($argument),*) -> hipError_t {
            type Numeric = unsafe extern "C" fn($($argument),*) -> u32;

            fn numeric(self) -> Self::Numeric {
                // SAFETY: the function is C's, whose status is an unsigned integer.
                unsafe { mem::transmute::<Self, Self::Numeric>(self) }
            }
        }
    };
}

arities!(A B C D E F G H I J K);

/// Calls a function, and yields its status.
macro_rules! status {
    (@any $argument:expr) => { _ };
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let function: unsafe extern "C" fn($(status!(@any $argument)),*) -> _ = hip_runtime_sys::$function;
        $crate::backend::gpu::hip::status::ReturnsStatus::numeric(function)($($argument),*)
    }};
}

/// Calls a function, and names it in the error.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::backend::gpu::hip::status::check(stringify!($function), status!($function($($argument),*)))
    };
}

pub(super) use {call, status};

pub(super) fn check(function: &str, status: u32) -> Result<()> {
    if status == 0 {
        return Ok(());
    }
    // SAFETY: `hipGetErrorName` takes any number, and returns a static string.
    let name = unsafe {
        // Otherwise a handled error would come back in another library's check.
        status!(hipGetLastError());
        type Declared = unsafe extern "C" fn(hipError_t) -> *const std::ffi::c_char;
        let name_of = mem::transmute::<Declared, unsafe extern "C" fn(u32) -> *const _>(sys::hipGetErrorName);
        CStr::from_ptr(name_of(status)).to_string_lossy()
    };
    Err(Error::new(ErrorKind::of_driver_status(status), format!("{function} failed: {name} ({status})")))
}
