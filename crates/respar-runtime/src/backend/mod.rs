//! What the ordering core asks of a device: memory, launch, copy, fence and graph.
//!
//! Back ends track nothing. Their objects may call the driver when dropped, so the core drops them
//! only from its collector.

pub(crate) mod callbacks;
mod command;
mod control;
pub(crate) mod cpu;
mod faults;
mod footprint;
pub(crate) mod gpu;
mod kinds;
mod launch;
mod module;
mod runners;
mod values;

use std::{any::Any, sync::Arc, time::Duration};

pub(crate) use callbacks::{HostFunction, PendingCalls, check_on_host, with_flag};
pub(crate) use command::{Command, Commands, CpuKernel, Fork, GraphNode, LaneId, Ticket};
pub(crate) use control::{Control, ControlForm, ControlKind, MOST_UNROLLED_NODES};
pub use cpu::Workers;
pub(crate) use faults::{Faults, drop_quietly};
pub(crate) use footprint::{Extent, Footprint, Overwrite, Touch, ZeroTest};
pub use gpu::{Card, GpuProperties};
pub use kinds::{CaptureMode, CaptureStatus, DeviceKind, Element};
pub(crate) use launch::Launch;
pub use launch::{Function, Grid, LaunchParameters};
pub(crate) use module::WordKernel;
pub use module::{Declaration, Module, ParameterKind, Source};
pub(crate) use runners::start_thread;
pub(crate) use values::Slot;
pub use values::Until;

use crate::error::Result;
use crate::sync::RwLockWriteGuard;

/// No wait on a value can begin inside the device while this lives.
pub(crate) type NoStalls<'a> = RwLockWriteGuard<'a, ()>;

/// Keeps driver calls that may wait for the whole device away from waits on values inside it.
pub(crate) trait StallLock {
    fn try_exclude_stalls(&self) -> Option<NoStalls<'_>>;

    /// `action` says what would wait for the device, for the error.
    fn exclude_stalls(&self, action: &str) -> Result<NoStalls<'_>>;
}

/// An in-order queue. The core calls it under the ordering lock, so no method may block.
pub(crate) trait Queue: Any + Send + Sync {
    /// Enqueues one batch's commands. Never called during a capture. Only the CPU asks for the footprint.
    ///
    /// # Safety
    /// Each time the commands run, the memory that they name is alive, and nothing else touches
    /// what they write or writes what they read.
    unsafe fn enqueue(&self, commands: &[Command], ticket: Ticket, footprint: &dyn Fn() -> Footprint) -> Result<()>;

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

    /// Returns whether it is done. By default it spins, as a driver's own wait does.
    fn wait_at_most(&self, time: Duration) -> Result<bool> {
        let start = std::time::Instant::now();
        while !self.is_done()? {
            if start.elapsed() > time {
                return Ok(false);
            }
            std::thread::yield_now();
        }
        Ok(true)
    }

    /// Both fences are timed and done. Zero if this one came first.
    fn elapsed_since(&self, start: &dyn Fence) -> Result<Duration>;
}

/// A graph that can be replayed.
pub(crate) trait Executable: Any + Send + Sync {}

/// Device memory, freed when `owner` drops.
pub(crate) struct Memory {
    pub address: usize,
    /// Of the device's memory that dropping the owner frees: zero for anything else.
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
            Self::Gpu(gpu) => &gpu.description.card.name,
        }
    }

    pub fn memory(self) -> u64 {
        match self {
            Self::Cpu(_) => crate::fallible::host_memory(),
            Self::Gpu(gpu) => gpu.description.card.memory,
        }
    }

    /// # Safety
    /// The value is alive.
    pub unsafe fn write_value(self, slot: Slot, value: u64) {
        let runners = match self {
            Self::Cpu(cpu) => &cpu.runners,
            Self::Gpu(gpu) => &gpu.runners,
        };
        // SAFETY: the caller's promise.
        unsafe { runners.write_value(slot, value) }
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
