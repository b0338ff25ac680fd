//! The HIP runtime of ROCm 6 and 7.
//!
//! The bindings are those of HIP 5.4, so only what has kept its layout since is used. Nothing here
//! copies or fills synchronously or waits for the device, since each would fail every capture in the
//! process, and no fill is ever captured.

mod calls;
mod graphs;
mod rtc;
mod status;

use std::ffi::{CStr, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use hip_runtime_sys::{self as sys, hipDeviceAttribute_t as Attribute, hipStreamCaptureMode};
use once_cell::sync::Lazy;

use super::driver::{Driver, RawHandle, get};
use status::{call, status};

use crate::backend::ParameterKind::{Reads, Word, Writes};
use crate::backend::{Function, Grid, Module, Source, WordKernel};
use crate::error::{Error, Result};
use crate::{ensure, error};

const RELAXED: hipStreamCaptureMode = hipStreamCaptureMode::hipStreamCaptureModeRelaxed;

static VALUES_SOURCE: Source = Source { name: "stream values", files: &[("hip/values.cu", include_str!("values.cu"))] };
const VALUES: Module = Module { source: &VALUES_SOURCE, defines: &[] };
pub(super) static WRITE_VALUE: WordKernel<3> =
    WordKernel { module: VALUES, name: "write_value", parameters: [Writes(1), Word, Word] };
pub(super) static WAIT_VALUE: WordKernel<4> =
    WordKernel { module: VALUES, name: "wait_value", parameters: [Reads(1), Word, Word, Word] };

pub(super) fn count() -> Result<usize> {
    // SAFETY: each result is an integer.
    static COUNT: Lazy<Result<usize>> = Lazy::new(|| unsafe {
        let none = |cause: Error| error!(DeviceUnavailable, "no hip device: the HIP runtime finds no AMD GPU: {cause}");
        let count = get!(hipGetDeviceCount()).map_err(none)?;
        ensure!(count > 0, DeviceUnavailable, "no hip device: the HIP runtime finds no AMD GPU");
        let major = get!(hipRuntimeGetVersion())? / 10_000_000;
        ensure!(major >= 6, DeviceUnavailable, "no hip device: this is HIP {major}, and respar needs ROCm 6 or later");
        Ok(count as usize)
    });
    COUNT.clone()
}

pub(super) fn current() -> Option<usize> {
    // SAFETY: the result is an integer.
    unsafe { get!(hipGetDevice()) }.ok().map(|device| device as usize)
}

pub(super) fn compile(name: &str, text: &CStr, architecture: &str) -> Result<Vec<u8>> {
    rtc::Compiler::get()?.compile(name, text, architecture)
}

pub(super) struct Hip {
    device: i32,
    pool: RawHandle,
    /// Those of values.cu, once there are stream values.
    value_kernels: OnceLock<[(&'static str, Function); 2]>,
}

fn pointer(address: usize) -> *mut c_void {
    ptr::with_exposed_provenance_mut(address)
}

impl Hip {
    /// `index` is less than [`count`].
    pub fn open(index: usize) -> Result<Self> {
        rtc::Compiler::get()?;
        let mut hip = Self { device: index as i32, pool: RawHandle::new(pointer(0)), value_kernels: OnceLock::new() };
        let has_pools = hip.attribute(Attribute::hipDeviceAttributeMemoryPoolsSupported)? > 0;
        ensure!(has_pools, DeviceUnavailable, "hip:{index} has no memory pools, which respar needs");
        // SAFETY: zeros are valid pool properties, also in the fields that later versions added.
        hip.pool = hip.outside_capture(|| unsafe {
            let mut properties: sys::hipMemPoolProps = mem::zeroed();
            properties.allocType = sys::hipMemAllocationType::hipMemAllocationTypePinned;
            properties.location.type_ = sys::hipMemLocationType::hipMemLocationTypeDevice;
            properties.location.id = hip.device;
            let (pool, mut keep_all) = (get!(hipMemPoolCreate(&properties))?, u64::MAX);
            let threshold = sys::hipMemPoolAttr::hipMemPoolAttrReleaseThreshold;
            call!(hipMemPoolSetAttribute(pool, threshold, (&raw mut keep_all).cast())).map(|()| RawHandle::new(pool))
        })?;
        Ok(hip)
    }

    /// Runs `work` on our device, and gives the thread back the one it had.
    fn on_device<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        // SAFETY: both devices exist.
        unsafe {
            let previous = get!(hipGetDevice())?;
            if previous == self.device {
                return work();
            }
            call!(hipSetDevice(self.device))?;
            let outcome = work();
            call!(hipSetDevice(previous)).and(outcome)
        }
    }

    /// Runs `work` in relaxed capture mode, in which allocating and waiting fail no open capture.
    fn outside_capture<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let mut mode = RELAXED as u32;
        // SAFETY: the call swaps the thread's mode with `mode`, so the second one undoes the first.
        let mut swap = || unsafe { call!(hipThreadExchangeStreamCaptureMode((&raw mut mode).cast())) };
        swap()?;
        let outcome = self.on_device(work);
        swap().and(outcome)
    }

    fn attribute(&self, attribute: Attribute) -> Result<usize> {
        // SAFETY: the result is an integer.
        unsafe { get!(hipDeviceGetAttribute(attribute, self.device)).map(|value| value as usize) }
    }

    /// # Safety
    /// The kernel is one of values.cu, its address is a value's, and the stream is live.
    unsafe fn launch_on_value<const N: usize>(
        &self,
        kernel: &WordKernel<N>,
        words: [usize; N],
        stream: RawHandle,
    ) -> Result<()> {
        let loaded = self.value_kernels.get().into_iter().flatten().find(|(name, _)| *name == kernel.name);
        let &(_, function) = loaded.expect("stream values load their kernels");
        let launch = kernel.launch(function, Grid::new(1, 1), words);
        // SAFETY: the caller's promise.
        unsafe { self.launch(function.0, launch.grid, &mut launch.parameters.pointers(), stream) }
    }
}
