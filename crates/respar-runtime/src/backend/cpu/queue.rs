//! The CPU's queues and fences.

use std::mem;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::Cpu;
use super::task::Task;
use crate::backend::{Command, Fence, Footprint, Queue, Ticket, drop_quietly, own};
use crate::error;
use crate::error::Result;

pub(super) struct CpuQueue(Arc<SharedQueue>);

/// What a queue shares with its runner and its fences.
pub(super) struct SharedQueue {
    cpu: &'static Cpu,
    state: Mutex<State>,
    /// The number of tasks that have run.
    done: AtomicU64,
    /// The least count that a sleeping thread waits for.
    awaited: AtomicU64,
    advanced: Condvar,
}

#[derive(Default)]
struct State {
    pending: Vec<(Task, Option<Ticket>)>,
    enqueued: u64,
    has_runner: bool,
}

impl CpuQueue {
    pub fn new(cpu: &'static Cpu) -> Self {
        Self(Arc::new(SharedQueue {
            cpu,
            state: Mutex::default(),
            done: AtomicU64::new(0),
            awaited: AtomicU64::new(u64::MAX),
            advanced: Condvar::new(),
        }))
    }

    pub fn push(&self, tasks: impl IntoIterator<Item = Task>, ticket: Option<Ticket>) -> Result<()> {
        let mut state = self.0.state.lock();
        if !state.has_runner {
            self.0.cpu.runners.schedule(self.0.clone())?;
            state.has_runner = true;
        }
        for task in tasks {
            state.pending.push((task, ticket));
            state.enqueued += 1;
        }
        Ok(())
    }

    pub fn fence(&self) -> CpuFence {
        CpuFence { queue: self.0.clone(), tasks: self.0.state.lock().enqueued, time: None }
    }
}

impl Queue for CpuQueue {
    unsafe fn enqueue(&self, commands: &[Command], ticket: Ticket, footprint: &dyn Fn() -> Footprint) -> Result<()> {
        self.push(commands.iter().map(Task::from).chain([Task::Settle(footprint())]), Some(ticket))
    }

    fn record(&self, timed: bool) -> Result<Arc<dyn Fence>> {
        let time = timed.then(Arc::default);
        time.clone().map_or(Ok(()), |time| self.push([Task::Time(time)], None))?;
        Ok(Arc::new(CpuFence { time, ..self.fence() }))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        self.push([Task::Wait(own::<CpuFence>(&**fence).clone())], None)
    }
}

impl SharedQueue {
    /// Runs tasks until none is left. `release` frees the runner before the queue can want another.
    pub fn drain(&self, release: impl FnOnce()) {
        let mut tasks = Vec::new();
        loop {
            let mut state = self.state.lock();
            mem::swap(&mut tasks, &mut state.pending);
            if tasks.is_empty() {
                state.has_runner = false;
                return release();
            }
            drop(state);
            for (task, ticket) in tasks.drain(..) {
                // SAFETY: promised when the task was enqueued.
                unsafe { task.run(self.cpu, ticket) };
                drop_quietly(task);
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
    queue: Arc<SharedQueue>,
    tasks: u64,
    time: Option<Arc<OnceLock<Instant>>>,
}

impl CpuFence {
    fn reached(&self) -> bool {
        self.queue.done.load(SeqCst) >= self.tasks
    }

    pub fn block(&self) {
        if super::spin_until(|| self.reached()) {
            return;
        }
        let mut state = self.queue.state.lock();
        loop {
            // Announce, then look: the runner counts, then looks, so one sees the other.
            self.queue.awaited.fetch_min(self.tasks, SeqCst);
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
