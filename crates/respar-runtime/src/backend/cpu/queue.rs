//! The CPU's queues and fences.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::Cpu;
use super::step::Step;
use crate::allocation::Role;
use crate::backend::{Command, Fence, Queue, own};
use crate::faults::drop_quietly;
use crate::order::{Ticket, Work};
use crate::{Result, error};

pub(super) struct CpuQueue(Arc<Progress>);

/// What a queue shares with its runner and its fences.
pub(super) struct Progress {
    cpu: &'static Cpu,
    state: Mutex<State>,
    /// The number of steps that have run.
    done: AtomicU64,
    /// The least count that a sleeping thread waits for.
    awaited: AtomicU64,
    advanced: Condvar,
}

#[derive(Default)]
struct State {
    pending: Vec<(Step, Option<Ticket>)>,
    enqueued: u64,
    has_runner: bool,
}

impl CpuQueue {
    pub fn new(cpu: &'static Cpu) -> Self {
        Self(Arc::new(Progress {
            cpu,
            state: Mutex::default(),
            done: AtomicU64::new(0),
            awaited: AtomicU64::new(u64::MAX),
            advanced: Condvar::new(),
        }))
    }

    pub fn push(&self, steps: impl IntoIterator<Item = Step>, ticket: Option<Ticket>) -> Result<()> {
        let mut state = self.0.state.lock();
        if !state.has_runner {
            self.0.cpu.runners.schedule(self.0.clone())?;
            state.has_runner = true;
        }
        for step in steps {
            state.pending.push((step, ticket));
            state.enqueued += 1;
        }
        Ok(())
    }

    pub fn fence(&self) -> CpuFence {
        CpuFence { queue: self.0.clone(), steps: self.0.state.lock().enqueued, time: None }
    }
}

impl Queue for CpuQueue {
    unsafe fn enqueue(&self, work: &Work, ticket: Ticket) -> Result<()> {
        let data =
            work.accesses.iter().filter(|access| access.role != Role::Scratch && !access.region.addresses.is_empty());
        let allocations = data.map(|access| (access.region.allocation.address, access.writes())).collect();
        let is_copy = matches!(work.commands[..], [Command::Copy { .. }]);
        let replaces = is_copy && work.accesses.iter().all(|access| !access.writes() || access.region.is_whole());
        let settle = Step::Settle(allocations, replaces);
        self.push(work.commands.iter().map(Step::from).chain([settle]), Some(ticket))
    }

    fn record(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        let time = timed.then(Arc::default);
        time.clone().map_or(Ok(()), |time| self.push([Step::Time(time)], None))?;
        Ok(Arc::new(CpuFence { time, ..self.fence() }))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        self.push([Step::Wait(own::<CpuFence>(&**fence).clone())], None)
    }
}

impl Progress {
    /// Runs steps until none is left. `release` frees the runner before the queue can want another.
    pub fn drain(&self, release: impl FnOnce()) {
        let mut steps = Vec::new();
        loop {
            let mut state = self.state.lock();
            mem::swap(&mut steps, &mut state.pending);
            if steps.is_empty() {
                state.has_runner = false;
                return release();
            }
            drop(state);
            for (step, ticket) in steps.drain(..) {
                // SAFETY: promised when the step was enqueued.
                unsafe { step.run(self.cpu, ticket) };
                drop_quietly(step);
                if self.done.fetch_add(1, SeqCst) + 1 >= self.awaited.load(SeqCst) {
                    let _state = self.state.lock();
                    self.awaited.store(u64::MAX, SeqCst);
                    self.advanced.notify_all();
                }
            }
        }
    }
}

#[derive(Clone)]
pub(super) struct CpuFence {
    queue: Arc<Progress>,
    steps: u64,
    time: Option<Arc<OnceLock<Instant>>>,
}

impl CpuFence {
    fn reached(&self) -> bool {
        self.queue.done.load(SeqCst) >= self.steps
    }

    pub fn block(&self) {
        if super::spin_until(|| self.reached()) {
            return;
        }
        let mut state = self.queue.state.lock();
        loop {
            // Announce, then look: the runner counts, then looks, so one sees the other.
            self.queue.awaited.fetch_min(self.steps, SeqCst);
            if self.reached() {
                return;
            }
            self.queue.advanced.wait(&mut state);
        }
    }
}

impl Fence for CpuFence {
    fn is_done(&self) -> Result<bool> {
        Ok(self.reached())
    }

    fn wait(&self) -> Result<()> {
        self.block();
        Ok(())
    }

    fn elapsed_since(&self, start: &dyn Fence) -> Result<Duration> {
        let time = |fence: &Self| fence.time.as_ref()?.get().copied();
        let times = time(self).zip(time(own(start)));
        times.map(|(end, start)| end - start).ok_or_else(|| error!(InvalidArgument, "the fence has no time"))
    }
}
