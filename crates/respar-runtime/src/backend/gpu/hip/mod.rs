//! The HIP runtime of ROCm 6.2 and later.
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

use super::driver::{Card, Description, Driver, RawHandle, get};
use super::limits::Limits;
use status::{call, status};

use crate::backend::ParameterKind::{Reads, Word, Writes};
use crate::backend::{Function, GpuProperties, Grid, Module, Source, WordKernel};
use crate::error::{Error, Result};
use crate::{ensure, error};

const RELAXED: hipStreamCaptureMode = hipStreamCaptureMode::hipStreamCaptureModeRelaxed;

static VALUES_SOURCE: Source = Source { name: "stream values", files: &[("hip/values.cu", include_str!("values.cu"))] };
const VALUES: Module = Module { source: &VALUES_SOURCE, defines: &[] };
pub(super) static WRITE_VALUE: WordKernel<3> =
    WordKernel { module: VALUES, name: "write_value", parameters: [Writes(1), Word, Word] };
pub(super) static WAIT_VALUE: WordKernel<4> =
    WordKernel { module: VALUES, name: "wait_value", parameters: [Reads(1), Word, Word, Word] };

/// Returns the number of devices.
pub(super) fn start() -> Result<usize> {
    // SAFETY: each result is an integer.
    unsafe {
        if let Ok(version) = get!(hipRuntimeGetVersion()) {
            check_version(version)?;
        }
        let none = |cause: Error| error!(DeviceUnavailable, "no hip device: the HIP runtime finds no AMD GPU: {cause}");
        let count = get!(hipGetDeviceCount()).map_err(none)?;
        ensure!(count > 0, DeviceUnavailable, "no hip device: the HIP runtime finds no AMD GPU");
        Ok(count as usize)
    }
}

/// Before ROCm 6.2, an instantiated graph does not retain user objects, so another library's graph would lose our scratch.
fn check_version(version: i32) -> Result<()> {
    let (major, minor) = (version / 10_000_000, version / 100_000 % 100);
    ensure!(
        (major, minor) >= (6, 2),
        DeviceUnavailable,
        "no hip device: this is HIP {major}.{minor}, which is too old: install ROCm 6.2 or later"
    );
    Ok(())
}

/// `index` is less than the number of devices.
pub(super) fn identify(index: usize) -> Result<Card> {
    // SAFETY: ROCm 6 changed the properties under a new symbol. This one keeps the bindings' layout.
    let properties = unsafe { get!(hipGetDeviceProperties(index as i32)) }?;
    let text =
        |chars| CStr::from_bytes_until_nul(bytemuck::cast_slice(chars)).unwrap_or_default().to_string_lossy().into();
    Ok(Card {
        name: text(&properties.name),
        memory: properties.totalGlobalMem as u64,
        architecture: text(&properties.gcnArchName),
    })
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
    pool: Option<RawHandle>,
    /// Those of values.cu, once there are stream values.
    value_kernels: OnceLock<[(&'static str, Function); 2]>,
}

fn pointer(address: usize) -> *mut c_void {
    ptr::with_exposed_provenance_mut(address)
}

impl Hip {
    /// `index` is less than the number of devices.
    pub fn open(index: usize, limits: &Limits) -> Result<(Self, Description)> {
        let card = identify(index)?;
        ensure!(
            rtc::Compiler::get()?.knows(&card.architecture),
            DeviceUnavailable,
            "this hipRTC does not know {}: install a newer ROCm",
            card.architecture
        );
        let mut hip = Self { device: index as i32, pool: None, value_kernels: OnceLock::new() };
        if limits.allows_memory_pools && hip.attribute(Attribute::hipDeviceAttributeMemoryPoolsSupported)? > 0 {
            hip.pool = Some(hip.create_pool()?);
        }
        let description = Description {
            card,
            // SAFETY: the result is an integer.
            compiler: format!("hipRTC of {} {:?}", unsafe { get!(hipRuntimeGetVersion()) }?, rtc::OPTIONS),
            widest_value: size_of::<u64>(),
            has_memory_pool: hip.pool.is_some(),
            has_brittle_captures: true,
            has_conditional_nodes: false,
            has_cooperative_bodies: false,
            properties: GpuProperties {
                processors: hip.attribute(Attribute::hipDeviceAttributeMultiprocessorCount)?,
                shared_bytes: hip.attribute(Attribute::hipDeviceAttributeMaxSharedMemoryPerBlock)?,
                l2_bytes: hip.attribute(Attribute::hipDeviceAttributeL2CacheSize)?,
                wave: 64,
                // HIP has one, but does not promise to capture it.
                has_cooperative_launch: false,
            },
        };
        Ok((hip, description))
    }

    fn create_pool(&self) -> Result<RawHandle> {
        // SAFETY: zeros are valid pool properties, also in the fields that later versions added.
        self.outside_capture(|| unsafe {
            let mut properties: sys::hipMemPoolProps = mem::zeroed();
            properties.allocType = sys::hipMemAllocationType::hipMemAllocationTypePinned;
            properties.location.type_ = sys::hipMemLocationType::hipMemLocationTypeDevice;
            properties.location.id = self.device;
            let (pool, mut keep_all) = (get!(hipMemPoolCreate(&properties))?, u64::MAX);
            let threshold = sys::hipMemPoolAttr::hipMemPoolAttrReleaseThreshold;
            call!(hipMemPoolSetAttribute(pool, threshold, (&raw mut keep_all).cast())).map(|()| RawHandle::new(pool))
        })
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

#[cfg(test)]
mod tests {
    use super::check_version;

    #[test]
    fn a_rocm_before_6_2_is_refused() {
        for (version, name) in [(50_731_921, "HIP 5.7"), (60_032_831, "HIP 6.0"), (60_140_091, "HIP 6.1")] {
            let message = check_version(version).unwrap_err().to_string();
            assert!(message.contains(name) && message.contains("ROCm 6.2"), "{message}");
        }
        assert_eq!([60_241_133, 60_342_134, 70_051_831].map(check_version), [Ok(()), Ok(()), Ok(())]);
    }
}
