//! A device's primary context, which the CUDA runtime and other libraries share.
//!
//! Every call leaves its thread's current context as it was, even if that is none: the CUDA runtime takes that context's
//! device for the caller's choice.

use super::abi::{CU_STREAM_CAPTURE_MODE_RELAXED, CUDA_ERROR_CONTEXT_IS_DESTROYED, CUcontext, CUdevice};
use super::library::{call, check, status};
use crate::backend::gpu::driver::{RawHandle, get};
use crate::ensure;
use crate::error::Result;

pub(super) struct Context {
    device: CUdevice,
    raw: RawHandle,
    /// A reset keeps the context's address, but changes this.
    id: u64,
}

impl Context {
    /// It is never released.
    pub fn retain(device: CUdevice) -> Result<Self> {
        // SAFETY: the results are a handle and an integer.
        relaxed(|| unsafe {
            let (raw, mut id) = (get!(cuDevicePrimaryCtxRetain(device))?, 0);
            call!(cuCtxGetId(raw, &mut id))?;
            Ok(Self { device, raw: RawHandle::new(raw), id })
        })
    }

    pub fn raw(&self) -> CUcontext {
        self.raw.pointer()
    }

    /// Whether `cudaDeviceReset` has destroyed all that was made in the context. It is so from the start of that call.
    pub fn was_reset(&self) -> Result<bool> {
        let mut id = 0;
        // SAFETY: the handle of a retained context stays valid, through a reset too.
        match unsafe { status!(cuCtxGetId(self.raw(), &mut id)) } {
            CUDA_ERROR_CONTEXT_IS_DESTROYED => Ok(true),
            status => check("cuCtxGetId", status).map(|()| id != self.id),
        }
    }

    /// Runs `work` in the context, unless a reset has left our handles dangling.
    pub fn enter<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        ensure!(
            !self.was_reset()?,
            DeviceUnavailable,
            "cuda:{} has been reset, which destroyed all that was made on it: open it again, and make a new handle",
            self.device
        );
        // SAFETY: the context is live, and the results are handles.
        unsafe {
            if get!(cuCtxGetCurrent())? == self.raw() {
                return work();
            }
            call!(cuCtxPushCurrent_v2(self.raw()))?;
            let outcome = work();
            get!(cuCtxPopCurrent_v2()).and(outcome)
        }
    }

    pub fn outside_capture<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        self.enter(|| relaxed(work))
    }
}

/// Runs `work` in relaxed capture mode, in which allocating and waiting fail no open capture.
fn relaxed<R>(work: impl FnOnce() -> Result<R>) -> Result<R> {
    let mut mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    // SAFETY: the call swaps the thread's mode with `mode`, so the second one undoes the first.
    let mut swap = || unsafe { call!(cuThreadExchangeStreamCaptureMode(&mut mode)) };
    swap()?;
    let outcome = work();
    swap().and(outcome)
}
