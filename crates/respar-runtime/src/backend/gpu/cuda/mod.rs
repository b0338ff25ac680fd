//! The CUDA driver, loaded at run time.

mod calls;
mod graphs;
mod nvrtc;
mod status;

use std::ffi::c_void;
use std::{mem, ptr};

use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUstreamCaptureMode};
use once_cell::sync::Lazy;

pub(super) use nvrtc::compile;
use status::{call, check};

use super::driver::{RawHandle, get};
use crate::error::{Error, Result};
use crate::{ensure, error};

/// `cudarc` panics on a function that the driver lacks. CUDA 12.3 has all that are used here, but
/// the timing of events.
const OLDEST_DRIVER: i32 = 12_030;

pub(super) fn count() -> Result<usize> {
    // SAFETY: the library is there before anything calls it, and each result is an integer.
    static COUNT: Lazy<Result<usize>> = Lazy::new(|| unsafe {
        let none = |cause: Error| error!(DeviceUnavailable, "no cuda device: {cause}");
        ensure!(
            sys::is_culib_present(),
            DeviceUnavailable,
            "no cuda device: NVIDIA's driver (libcuda) is not installed"
        );
        let version = get!(cuDriverGetVersion()).map_err(none)?;
        ensure!(
            version >= OLDEST_DRIVER,
            DeviceUnavailable,
            "no cuda device: NVIDIA's driver supports CUDA {}.{}, and respar needs 12.3 or later",
            version / 1000,
            version % 1000 / 10
        );
        call!(cuInit(0)).map_err(none)?;
        let count = get!(cuDeviceGetCount()).map_err(none)?;
        ensure!(count > 0, DeviceUnavailable, "no cuda device: the driver finds no GPU");
        Ok(count as usize)
    });
    COUNT.clone()
}

/// After [`count`] has succeeded.
pub(super) fn current() -> Option<usize> {
    // SAFETY: the driver is initialized, and the result is an integer.
    unsafe { get!(cuCtxGetDevice()) }.ok().map(|device| device as usize)
}

pub(super) struct Cuda {
    device: sys::CUdevice,
    /// The primary context, which the CUDA runtime and other libraries share.
    context: RawHandle,
    pool: RawHandle,
}

impl Cuda {
    /// `index` is less than [`count`].
    pub fn open(index: usize) -> Result<Self> {
        let (compiler, _) = nvrtc::version()?;
        // SAFETY: the driver is initialized, and zeros are valid pool properties.
        unsafe {
            let driver = get!(cuDriverGetVersion())? / 1000;
            ensure!(
                compiler <= driver,
                DeviceUnavailable,
                "NVRTC {compiler} makes code that this CUDA {driver} driver cannot load: install NVRTC {driver} or a newer driver"
            );
            let device = get!(cuDeviceGet(index as i32))?;
            let context = RawHandle::new(relaxed(|| get!(cuDevicePrimaryCtxRetain(device)))?);
            let mut cuda = Self { device, context, pool: RawHandle::new(ptr::null_mut::<c_void>()) };
            cuda.pool = cuda.outside_capture(|| {
                let mut properties: sys::CUmemPoolProps = mem::zeroed();
                properties.allocType = sys::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
                properties.location.type_ = sys::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE;
                properties.location.id = device;
                let pool = get!(cuMemPoolCreate(&properties))?;
                let threshold = sys::CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
                let mut keep_all = u64::MAX;
                call!(cuMemPoolSetAttribute(pool, threshold, (&raw mut keep_all).cast()))?;
                Ok(RawHandle::new(pool))
            })?;
            Ok(cuda)
        }
    }

    /// Runs `work` in our context, and gives the thread back the one it had.
    fn in_context<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        // SAFETY: our context is never released, and the previous one was current a moment ago.
        unsafe {
            let previous = get!(cuCtxGetCurrent())?;
            if previous == self.context.pointer() {
                return work();
            }
            call!(cuCtxSetCurrent(self.context.pointer()))?;
            let outcome = work();
            if !previous.is_null() {
                call!(cuCtxSetCurrent(previous))?;
            }
            outcome
        }
    }

    fn outside_capture<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        self.in_context(|| relaxed(work))
    }

    fn attribute(&self, attribute: Attribute) -> Result<usize> {
        // SAFETY: the result is an integer.
        unsafe { get!(cuDeviceGetAttribute(attribute, self.device)).map(|value| value as usize) }
    }
}

/// Runs `work` in relaxed capture mode, in which allocating and waiting fail no open capture.
fn relaxed<R>(work: impl FnOnce() -> Result<R>) -> Result<R> {
    let mut mode = CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
    // SAFETY: the call swaps the thread's mode with `mode`, so the second one undoes the first.
    let mut swap = || unsafe { call!(cuThreadExchangeStreamCaptureMode(&mut mode)) };
    swap()?;
    let outcome = work();
    swap().and(outcome)
}
