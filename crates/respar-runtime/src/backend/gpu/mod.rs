//! GPUs, written once over a vendor's [`Driver`].
//!
//! Allocation and transfers to and from the host use a service stream of their own, and wait for
//! that stream alone: a device-wide or synchronous call could kill another thread's capture.

mod cache;
mod control;
mod cuda;
mod driver;
mod feeder;
mod fence;
mod graph;
#[cfg(feature = "hip")]
mod hip;
mod limits;
mod memory;
mod modules;
mod queue;
mod start;
mod streams;

use std::sync::{Arc, Once};

pub(crate) use control::Schedule;
pub use control::gated_source;
pub use cuda::set_package_folders;
pub(crate) use driver::RawHandle;
pub use driver::{Card, GpuProperties};
use driver::{Description, Driver};
pub(crate) use graph::{ForeignBranch, ForeignCapture, NativeGraph};
use limits::Limits;
pub(crate) use modules::compile;
pub use modules::stop_compiling;
pub(crate) use queue::GpuQueue;

use super::runners::Runners;
use super::{Queue, StallLock};
use crate::backend::{Declaration, DeviceKind, Faults};
use crate::error;
use crate::error::{Error, Result};
use crate::sync::Mutex;

pub(crate) struct Gpu {
    driver: Box<dyn Driver>,
    pub description: Description,
    /// For the feeders.
    pub(super) runners: Runners,
    faults: &'static Faults,
    service: RawHandle,
    /// Without and with timing.
    spare_events: [Mutex<Vec<RawHandle>>; 2],
    spares: streams::Spares,
    spare_memory: memory::SpareBlocks,
    spare_pinned: memory::SpareBlocks,
    modules: modules::Modules,
    twins: control::Twins,
    discarded: Once,
}

fn no_back_end(kind: DeviceKind) -> Error {
    error!(
        DeviceUnavailable,
        "no {kind} device: this build of respar lacks its back end; build with `--features {kind}`"
    )
}

/// The kernels that the runtime itself launches on that kind of GPU.
pub fn declarations(kind: DeviceKind) -> Vec<Declaration> {
    use control::kernels::{COPY_GATED, SET_GATES, TEST_CHOICE, TEST_LOOP};
    let mut kernels = vec![SET_GATES.declaration(), COPY_GATED.declaration()];
    if kind == DeviceKind::Cuda {
        kernels.extend([TEST_LOOP.declaration(), TEST_CHOICE.declaration()]);
    }
    #[cfg(feature = "hip")]
    kernels.extend([hip::WRITE_VALUE.declaration(), hip::WAIT_VALUE.declaration()]);
    kernels
}

impl Gpu {
    /// The device that this thread's calls to the vendor's runtime go to.
    pub fn current(kind: DeviceKind) -> Option<usize> {
        Self::count(kind).ok()?;
        match kind {
            DeviceKind::Cuda => cuda::current(),
            #[cfg(feature = "hip")]
            DeviceKind::Hip => hip::current(),
            _ => None,
        }
    }

    pub fn as_current(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        self.driver.as_current(work)
    }

    /// `index` is less than the count.
    pub fn identify(kind: DeviceKind, index: usize) -> Result<Card> {
        match kind {
            DeviceKind::Cuda => cuda::identify(index),
            #[cfg(feature = "hip")]
            DeviceKind::Hip => hip::identify(index),
            _ => Err(no_back_end(kind)),
        }
    }

    /// `index` is less than the count.
    pub fn open(kind: DeviceKind, index: usize, faults: &'static Faults) -> Result<&'static Self> {
        fn boxed((driver, description): (impl Driver + 'static, Description)) -> (Box<dyn Driver>, Description) {
            (Box::new(driver), description)
        }
        let limits = Limits::from_environment()?;
        let opened = match kind {
            DeviceKind::Cuda => cuda::Cuda::open(index, &limits).map(boxed),
            #[cfg(feature = "hip")]
            DeviceKind::Hip => hip::Hip::open(index, &limits).map(boxed),
            _ => Err(no_back_end(kind)),
        };
        let (driver, description) =
            opened.map_err(|e| Error::new(e.kind(), format!("cannot open {kind}:{index}: {e}")))?;
        Ok(Box::leak(Box::new(Self {
            description: limits.apply(description),
            service: driver.create_stream()?,
            driver,
            runners: Runners::new(feeder::VALUE_POLL),
            faults,
            spare_events: Default::default(),
            spares: streams::Spares::default(),
            spare_memory: Default::default(),
            spare_pinned: Default::default(),
            modules: modules::Modules::default(),
            twins: control::Twins::default(),
            discarded: Once::new(),
        })))
    }

    /// Whether another library has reset the device. This object is then of no more use.
    pub fn was_reset(&self) -> bool {
        self.driver.was_reset()
    }

    /// Returns whether the device was reset, and if so frees the memory that has outlived that.
    pub fn discard_if_reset(&self) -> bool {
        let was_reset = self.was_reset();
        if was_reset {
            // SAFETY: this runs once, and since the reset no call can reach that memory. A failure only leaks it.
            self.discarded.call_once(|| _ = unsafe { self.driver.free_after_reset() });
        }
        was_reset
    }

    pub fn create_queue(&'static self) -> Result<Arc<dyn Queue>> {
        Ok(GpuQueue::new(self, None)?)
    }

    pub fn borrow_queue(&'static self, stream: *mut std::ffi::c_void) -> Result<Arc<dyn Queue>> {
        Ok(GpuQueue::new(self, Some(stream))?)
    }

    pub fn prepare_values(&self, stalls: &dyn StallLock) -> Result<()> {
        self.top_up_streams(stalls)?;
        self.driver.prepare_values(&|module, entry| self.kernel(module, entry, stalls))
    }

    /// # Safety
    /// `address` has `to.len()` bytes, which nothing writes during the call.
    pub unsafe fn read(&self, address: usize, to: &mut [u8]) -> Result<()> {
        if !to.is_empty() {
            // SAFETY: the caller's promise, and the copy ends before `to` is given back.
            unsafe { self.driver.copy_to_host(address, to, self.service) }?;
        }
        self.finish_service()
    }

    fn finish_service(&self) -> Result<()> {
        // SAFETY: the service stream is never destroyed.
        unsafe { self.driver.synchronize_stream(self.service) }
    }
}
