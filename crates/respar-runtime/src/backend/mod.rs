//! What the ordering core asks of a device: memory, launch, copy, fence and graph.
//!
//! Back ends track nothing. Their objects may call the driver when dropped, so the core drops them
//! only from its collector.

mod control;
pub(crate) mod cpu;
pub(crate) mod gpu;
mod values;

use std::{any::Any, sync::Arc, time::Duration};

use parking_lot::RwLockWriteGuard;
use smallvec::SmallVec;

pub(crate) use control::{Control, ControlKind, Form, MOST_UNROLLED_NODES};

use crate::argument::Parameters;
use crate::order::{Ticket, Work};
use crate::values::{Slot, Until};
use crate::{Function, Grid, Result, Workers};

pub(crate) type CpuKernel = Arc<dyn Fn(&Workers) + Send + Sync>;
pub(crate) type Commands = SmallVec<[Command; 1]>;

/// One step on a queue. Addresses are the device's own.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a launch must not allocate")]
pub(crate) enum Command {
    Cpu {
        name: &'static str,
        kernel: CpuKernel,
    },
    Gpu(Launch),
    Copy {
        from: usize,
        to: usize,
        bytes: usize,
    },
    /// The address of a `HostFunction`.
    Host(usize),
    WriteValue(Slot, u64),
    WaitValue(Slot, Until<u64>),
    Replay(Arc<dyn Executable>),
    Control(Arc<Control>),
    /// What a GPU's driver recorded of another library's work. Only in a body or in a capture.
    Child(Arc<gpu::NativeGraph>),
}

impl Command {
    /// The nodes that it adds to the graph that records it.
    pub fn node_count(&self) -> usize {
        if let Self::Control(control) = self { control.node_count() } else { 1 }
    }
}

/// A GPU kernel with its grid and its parameters.
#[derive(Clone, PartialEq)]
pub(crate) struct Launch {
    pub function: Function,
    pub grid: Grid,
    pub parameters: Parameters,
}

impl Launch {
    /// For a kernel each of whose parameters is a pointer or a `u64`.
    pub fn of_words(function: Function, grid: Grid, words: &[usize]) -> Self {
        let mut parameters = Parameters::default();
        words.iter().for_each(|&word| parameters.push(&[word as u64]));
        Self { function, grid, parameters }
    }
}

/// No wait on a value can begin inside the device while this lives.
pub(crate) type NoStalls<'a> = RwLockWriteGuard<'a, ()>;

/// Keeps driver calls that may wait for the whole device away from waits on values inside it.
pub(crate) trait StallGate {
    fn try_exclude_stalls(&self) -> Option<NoStalls<'_>>;

    /// `action` says what would wait for the device, for the error.
    fn exclude_stalls(&self, action: &str) -> Result<NoStalls<'_>>;
}

/// An in-order queue. The core calls it under the ordering lock, so no method may block.
pub(crate) trait Queue: Any + Send + Sync {
    /// Enqueues the work's commands. Never called during a capture.
    ///
    /// # Safety
    /// Each time the commands run, the memory that they name is alive, and nothing else touches
    /// what they write or writes what they read.
    unsafe fn enqueue(&self, work: &Work, ticket: Ticket) -> Result<()>;

    /// A fence that is done once everything enqueued so far is. Never called during a capture.
    fn record(&self, timed: bool) -> Result<Arc<dyn Fence>>;

    /// Holds later commands back until a fence of the same device is done.
    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()>;

    /// The queue as a driver's stream, which does its own capturing.
    fn native(&self) -> Option<&gpu::GpuQueue> {
        None
    }
}

pub(crate) trait Fence: Any + Send + Sync {
    /// Whether its queue is held on the host, so that the driver does not know of it yet.
    fn is_held(&self) -> bool {
        false
    }

    /// Blocks while it is held.
    fn await_release(&self) {}

    fn is_done(&self) -> Result<bool>;
    fn wait(&self) -> Result<()>;

    /// Both fences are timed and done. Zero if this one came first.
    fn elapsed_since(&self, start: &dyn Fence) -> Result<Duration>;
}

/// A graph that can be replayed.
pub(crate) trait Executable: Any + Send + Sync {}

/// Device memory, freed when `owner` drops.
pub(crate) struct Memory {
    pub address: usize,
    /// Of the device's own memory: zero for anything else.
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

    pub fn values(self) -> &'static values::Values {
        match self {
            Self::Cpu(cpu) => &cpu.values,
            Self::Gpu(gpu) => &gpu.values,
        }
    }

    pub fn create_queue(self) -> Result<Arc<dyn Queue>> {
        match self {
            Self::Cpu(cpu) => Ok(cpu.create_queue()),
            Self::Gpu(gpu) => gpu.create_queue(),
        }
    }
}

/// Recovers a back end's own type. The core never mixes devices, so the type always matches.
fn own<T: Any>(object: &dyn Any) -> &T {
    object.downcast_ref().expect("an object of this back end")
}
