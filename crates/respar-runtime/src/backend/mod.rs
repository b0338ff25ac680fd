//! What the ordering core asks of a device: memory, launch, copy, fence and graph.
//!
//! Back ends track nothing. Their objects may call the driver when dropped, so the core drops them
//! only from its collector.

pub(crate) mod cpu;
pub(crate) mod gpu;

use std::{any::Any, sync::Arc};

use smallvec::SmallVec;

use crate::argument::Parameters;
use crate::order::Ticket;
use crate::{Grid, Kernel, Result, Workers};

pub(crate) type CpuKernel = Arc<dyn Fn(&Workers) + Send + Sync>;
pub(crate) type Commands = SmallVec<[Command; 1]>;

/// One step on a queue. Addresses are the device's own.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a launch must not allocate")]
pub(crate) enum Command {
    Cpu { name: &'static str, kernel: CpuKernel },
    Gpu { kernel: Kernel, grid: Grid, parameters: Parameters },
    Copy { from: usize, to: usize, bytes: usize },
    Replay(Arc<dyn Executable>),
}

/// An in-order queue. The core calls it under the ordering lock, so no method may block.
pub(crate) trait Queue: Any + Send + Sync {
    /// Enqueues the commands or, during a capture, records them.
    ///
    /// # Safety
    /// Each time the commands run, the memory that they name is alive, and nothing else touches
    /// what they write or writes what they read.
    unsafe fn enqueue(&self, commands: &Commands, ticket: Ticket) -> Result<()>;

    /// A fence that is done once everything enqueued so far is. Never called during a capture.
    fn record(&self) -> Result<Arc<dyn Fence>>;

    /// Holds later commands back until a fence of the same device is done.
    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()>;

    fn begin_capture(&self) -> Result<()>;

    /// Leaves the queue usable, even on an error.
    fn end_capture(&self) -> Result<Box<dyn Recording>>;
}

pub(crate) trait Fence: Any + Send + Sync {
    fn is_done(&self) -> Result<bool>;
    fn wait(&self) -> Result<()>;
}

/// What a capture recorded.
pub(crate) trait Recording {
    fn node_count(&self) -> Result<usize>;
    fn instantiate(self: Box<Self>) -> Result<Arc<dyn Executable>>;
}

/// A graph that can be replayed. Dropping it does not disturb replays already enqueued.
pub(crate) trait Executable: Any + Send + Sync {}

/// Device memory, freed when `owner` drops.
pub(crate) struct Memory {
    pub address: usize,
    pub bytes: usize,
    /// On the CPU, the `Vec` itself.
    pub owner: Box<dyn Any + Send + Sync>,
}

#[derive(Clone, Copy)]
pub(crate) enum Backend {
    Cpu(&'static cpu::Cpu),
    Gpu(&'static gpu::Gpu),
}

impl Backend {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpu(cpu) => &cpu.name,
            Self::Gpu(gpu) => &gpu.description.name,
        }
    }

    pub fn memory(self) -> u64 {
        match self {
            Self::Cpu(_) => cpu::host_memory(),
            Self::Gpu(gpu) => gpu.description.memory,
        }
    }

    pub fn create_queue(self) -> Result<Arc<dyn Queue>> {
        match self {
            Self::Cpu(cpu) => Ok(cpu.create_queue()),
            Self::Gpu(gpu) => gpu.create_queue(),
        }
    }

    /// Returns freed memory that the back end keeps for reuse to the system.
    pub fn trim(self) {
        if let Self::Gpu(gpu) = self {
            gpu.trim();
        }
    }

    /// Removes and returns the first kernel panic whose ticket the caller has waited for. A GPU's
    /// faults come from its driver instead.
    pub fn take_panic(self, waited_for: impl Fn(Ticket) -> bool) -> Option<crate::Error> {
        let Self::Cpu(cpu) = self else { return None };
        let mut panics = cpu.panics.lock();
        let waited: Vec<_> = panics.extract_if(.., |(at, _)| waited_for(*at)).collect();
        waited.into_iter().next().map(|(_, error)| error)
    }
}

/// Recovers a back end's own type. The core never mixes devices, so the type always matches.
fn own<T: Any>(object: &dyn Any) -> &T {
    object.downcast_ref().expect("an object of this back end")
}
