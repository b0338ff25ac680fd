//! A device, as the owner of memory.

use std::{any::Any, fmt, ptr};

use super::retire::Retirement;
use crate::backend::gpu::Gpu;
use crate::backend::{Backend, DeviceKind, Faults, LaneId, Ticket};
use crate::error::{Call, Result};
use crate::fork::Process;
use crate::{ensure, error};

/// A processor with its memory.
///
/// Opening the same device twice gives equal values, which share buffers, streams and compiled
/// kernels. A device stays open until the process ends, or another library resets it. It parses from, and
/// displays as, `cpu`, `cuda:N` or `hip:N`. With no number, `cuda` and `hip` mean the thread's current device.
///
/// A forked child can open the CPU anew. What it inherited refuses every call, and can only be dropped.
#[derive(Clone)]
pub struct Device(pub(crate) &'static DeviceState);

pub(crate) struct DeviceState {
    pub kind: DeviceKind,
    pub index: usize,
    pub threads: Option<usize>,
    pub process: Process,
    pub backend: Backend,
    pub faults: &'static Faults,
    pub retirement: Retirement,
    pub progress: Box<dyn Progress>,
}

/// What memory needs to know of the work on a device. The ordering core implements it.
pub(crate) trait Progress: Any + Send + Sync {
    /// Whether the ticket is done. Never blocks.
    fn poll(&self, ticket: Ticket) -> Result<bool>;

    /// Blocks until the ticket is done, and leaves any fault for a user's wait to report.
    fn wait_quietly(&self, ticket: Ticket) -> Result<()>;

    /// The first of the tickets that is behind nothing that waits for the host.
    fn first_not_stalled(&self, tickets: &[Ticket]) -> Option<Ticket>;

    /// A ticket for all that the lane has been given.
    fn tail(&self, lane: LaneId) -> Ticket;

    /// Gives up a lane whose work is done.
    fn close_lane(&self, lane: LaneId);

    /// Runs `work`, which waits for the whole device, unless that could deadlock or break a capture.
    fn if_quiet(&self, work: &dyn Fn());

    /// Refuses a call that may block, if this thread is recording.
    fn check_may_block(&self, call: Call) -> Result<()>;
}

impl Device {
    /// The device's family.
    pub fn kind(&self) -> DeviceKind {
        self.0.kind
    }

    /// The device's number within its family.
    pub fn index(&self) -> usize {
        self.0.index
    }

    /// The maker's name for the processor.
    pub fn name(&self) -> &str {
        self.0.backend.name()
    }

    /// The size of the device's memory, in bytes.
    pub fn memory(&self) -> u64 {
        self.0.backend.memory()
    }

    /// The threads that share each kernel, if this is a CPU device.
    pub fn threads(&self) -> Option<usize> {
        self.0.threads
    }

    /// Refuses a device that was opened before a fork.
    #[doc(hidden)]
    #[inline]
    pub fn check_not_inherited(&self) -> Result<()> {
        self.0.process.check_is_current()
    }

    pub(crate) fn state(&self) -> &'static DeviceState {
        self.0
    }

    pub(crate) fn backend(&self) -> Backend {
        self.0.backend
    }

    pub(crate) fn faults(&self) -> &'static Faults {
        self.0.faults
    }

    pub(crate) fn gpu(&self) -> Result<&'static Gpu> {
        self.check_not_inherited()?;
        match self.0.backend {
            Backend::Gpu(gpu) => Ok(gpu),
            Backend::Cpu(_) => Err(error!(WrongDevice, "{self} is not a GPU")),
        }
    }

    pub(crate) fn check_owns(&self, owner: &Device, call: &str, what: &str) -> Result<()> {
        owner.check_not_inherited()?;
        self.check_not_inherited()?;
        ensure!(owner == self, WrongDevice, "{call}: {what} belongs to {owner:?}, not to {self:?}");
        Ok(())
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Device {}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            DeviceKind::Cpu => f.pad("cpu"),
            kind => f.pad(&format!("{kind}:{}", self.index())),
        }
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.threads() {
            Some(1) => write!(f, "{self} (1 thread)"),
            Some(threads) => write!(f, "{self} ({threads} threads)"),
            None if self.gpu().is_ok_and(Gpu::was_reset) => write!(f, "{self} (before its reset)"),
            None => write!(f, "{self}"),
        }
    }
}
