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
mod modules;
mod pinned;
mod queue;
mod streams;

use std::sync::Arc;

use parking_lot::Mutex;

pub(crate) use control::Schedule;
pub use control::gated_source;
pub use driver::GpuProperties;
pub(crate) use driver::RawHandle;
use driver::{Description, Driver};
pub(crate) use graph::{ForeignBranch, ForeignCapture, NativeGraph};
pub(crate) use modules::compile;
pub(crate) use queue::GpuQueue;

use super::values::Values;
use super::{Memory, Queue, StallLock};
use crate::backend::{Declaration, DeviceKind, Faults};
use crate::error;
use crate::error::{Error, Result};

pub(crate) struct Gpu {
    kind: DeviceKind,
    driver: Box<dyn Driver>,
    pub description: Description,
    pub values: Values,
    faults: &'static Faults,
    service: RawHandle,
    /// Without and with timing.
    spare_events: [Mutex<Vec<RawHandle>>; 2],
    spares: streams::Spares,
    spare_pinned: Mutex<Vec<pinned::Block>>,
    modules: modules::Modules,
    twins: control::Twins,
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
    pub fn count(kind: DeviceKind) -> Result<usize> {
        match kind {
            DeviceKind::Cuda => cuda::count(),
            #[cfg(feature = "hip")]
            DeviceKind::Hip => hip::count(),
            _ => Err(no_back_end(kind)),
        }
    }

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

    pub fn open(kind: DeviceKind, index: usize, faults: &'static Faults) -> Result<&'static Self> {
        let driver: Box<dyn Driver> = match kind {
            DeviceKind::Cuda => Box::new(cuda::Cuda::open(index)?),
            #[cfg(feature = "hip")]
            DeviceKind::Hip => Box::new(hip::Hip::open(index)?),
            _ => return Err(no_back_end(kind)),
        };
        Ok(Box::leak(Box::new(Self {
            kind,
            description: limits::apply(driver.describe()?)?,
            service: driver.create_stream()?,
            driver,
            values: Values::default(),
            faults,
            spare_events: Default::default(),
            spares: streams::Spares::default(),
            spare_pinned: Mutex::default(),
            modules: modules::Modules::default(),
            twins: control::Twins::default(),
        })))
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

    pub fn allocate_zeroed(&'static self, bytes: usize) -> Result<Memory> {
        // SAFETY: the address is a new allocation of this size.
        self.allocate(bytes, |address| unsafe { self.driver.zero(address, bytes, self.service) })
    }

    pub fn allocate_from(&'static self, data: &[u8]) -> Result<Memory> {
        // SAFETY: the address is a new allocation of this size, and `allocate` waits for the copy.
        self.allocate(data.len(), |address| unsafe { self.driver.copy_from_host(data, address, self.service) })
    }

    /// Returns once the memory is initialized, so any stream may use it.
    pub fn allocate(&'static self, bytes: usize, initialize: impl FnOnce(usize) -> Result<()>) -> Result<Memory> {
        // Drivers refuse an empty allocation, and kernels take a null pointer as an absent argument.
        // SAFETY: the service stream is never destroyed.
        let address = unsafe { self.driver.allocate(bytes.max(1), self.service) };
        let address =
            address.map_err(|e| Error::new(e.kind(), format!("cannot allocate {bytes} bytes on the GPU: {e}")))?;
        let owner = Box::new(GpuMemory { gpu: self, address });
        if bytes > 0 {
            initialize(address)?;
        }
        self.finish_service()?;
        Ok(Memory { address, bytes, owner })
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

    pub fn trim(&self) {
        // A failed driver shows in the user's next call; here there is nobody to tell.
        let _ = self.finish_service().and_then(|()| self.driver.trim());
    }

    fn finish_service(&self) -> Result<()> {
        // SAFETY: the service stream is never destroyed.
        unsafe { self.driver.synchronize_stream(self.service) }
    }
}

struct GpuMemory {
    gpu: &'static Gpu,
    address: usize,
}

impl Drop for GpuMemory {
    fn drop(&mut self) {
        // SAFETY: the collector drops memory only once every batch that used it is done.
        let _ = unsafe { self.gpu.driver.free(self.address, self.gpu.service) };
    }
}
