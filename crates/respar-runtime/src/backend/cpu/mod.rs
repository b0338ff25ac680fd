//! The CPU as an asynchronous device.
//!
//! A queue with work borrows a runner thread, so a stalled stream holds up no other. A kernel runs
//! on its queue's runner, and shares its loops with the device's [`Workers`].

mod memory;
mod queue;
mod runners;
mod task;
mod workers;

use std::sync::Arc;
use std::time::{Duration, Instant};

use sysinfo::{CpuRefreshKind, RefreshKind, System};

pub(crate) use memory::{adopt, allocate, reclaim};
pub use workers::Workers;

use super::Queue;
use crate::backend::Faults;
use crate::error::Result;

pub(crate) struct Cpu {
    pub name: String,
    workers: Workers,
    runners: runners::Runners,
    pub values: super::values::Values,
    faults: &'static Faults,
}

impl Cpu {
    pub fn open(threads: usize, faults: &'static Faults) -> Result<&'static Self> {
        let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        Ok(Box::leak(Box::new(Self {
            name: system.iter().flat_map(System::cpus).next().map_or("CPU", |cpu| cpu.brand().trim()).into(),
            workers: Workers::new(threads)?,
            runners: runners::Runners::default(),
            values: super::values::Values::default(),
            faults,
        })))
    }

    pub fn create_queue(&'static self) -> Arc<dyn Queue> {
        Arc::new(queue::CpuQueue::new(self))
    }
}

/// Polls for about as long as sleeping and waking would take. Returns whether `ready` came true.
pub(super) fn spin_until(ready: impl Fn() -> bool) -> bool {
    const SPIN: Duration = Duration::from_micros(50);
    let start = Instant::now();
    while !ready() {
        if start.elapsed() > SPIN {
            return false;
        }
        std::thread::yield_now();
    }
    true
}
