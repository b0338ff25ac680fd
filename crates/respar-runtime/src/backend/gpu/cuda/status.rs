//! The driver's statuses, as errors.

use cudarc::driver::sys::CUresult;

use crate::error::{Error, ErrorKind, Result};

/// Calls a driver function, and names it in the error.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        check(stringify!($function), sys::$function($($argument),*))
    };
}

pub(super) use call;

pub(super) fn check(function: &str, status: CUresult) -> Result<()> {
    match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        _ => Err(Error::new(ErrorKind::of_driver_status(status as u32), format!("{function} failed: {status:?}"))),
    }
}
