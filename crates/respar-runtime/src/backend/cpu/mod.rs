//! The CPU as an asynchronous device.
//!
//! A queue with work borrows one of the [`Runners`]. A kernel runs on its queue's runner, and
//! shares its loops with the device's [`Workers`].

mod graph;
mod memory;
mod queue;
mod task;
mod workers;

use std::sync::Arc;
use std::time::Duration;

use sysinfo::{CpuRefreshKind, RefreshKind, System};

pub(crate) use memory::{adopt, allocate, reclaim};
pub use workers::Workers;

use super::Queue;
use super::runners::Runners;
use crate::backend::Faults;
use crate::error::Result;

/// Only a write through a raw pointer has to be looked for.
const VALUE_POLL: Duration = Duration::from_millis(10);

pub(crate) struct Cpu {
    pub name: String,
    workers: Workers,
    pub(super) runners: Runners,
    faults: &'static Faults,
}

impl Cpu {
    pub fn open(threads: usize, faults: &'static Faults) -> Result<&'static Self> {
        let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let cpu: &Self = Box::leak(Box::new(Self {
            name: system.iter().flat_map(System::cpus).next().map_or("CPU", |cpu| cpu.brand().trim()).into(),
            workers: Workers::new(threads)?,
            runners: Runners::new(VALUE_POLL),
            faults,
        }));
        cpu.runners.start().map(|()| cpu)
    }

    pub fn create_queue(&'static self) -> Arc<dyn Queue> {
        Arc::new(queue::CpuQueue::new(self))
    }
}
