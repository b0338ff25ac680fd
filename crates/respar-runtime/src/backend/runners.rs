//! The threads that do a device's work on the host, one queue at a time.
//!
//! A queue that must wait for another, or for a value, gives its thread back. So the threads are bounded, however many
//! streams wait. Only a call that may block for good, such as a host function, has a thread beyond that bound.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::values::{Slot, Until, ValueWaits};
use crate::error::Result;
use crate::fallible;
use crate::sync::{Condvar, Mutex, MutexGuard};

const MOST_RUNNERS: usize = 64;
/// A runner with no work for this long ends, unless no other is idle.
const IDLE_LIFE: Duration = Duration::from_secs(1);
/// The standard library's default.
pub(super) const STACK_BYTES: usize = 2 << 20;

/// A queue that has work. It is scheduled again only after it has called `release`.
pub(crate) trait Job: Send + Sync {
    /// Works until nothing is left, or the rest must wait. Calls `release` once, when it has no more to do.
    fn run(self: Arc<Self>, release: &dyn Fn());
}

pub(crate) struct Runners {
    state: Mutex<State>,
    /// `state.ready.len()`, for spinning.
    ready_count: AtomicUsize,
    /// Whether a job is ready that no runner is free to take.
    is_crowded: AtomicBool,
    wake: Condvar,
    value_waits: ValueWaits<Arc<dyn Job>>,
    /// How often to look for a value that was written behind our back.
    poll: Duration,
}

#[derive(Default)]
struct State {
    ready: VecDeque<Arc<dyn Job>>,
    is_started: bool,
    working: usize,
    spinning: usize,
    sleeping: usize,
    /// Whether one of the sleepers will wake in time to look at the values.
    has_watcher: bool,
    last_look: Option<Instant>,
}

impl State {
    fn idle(&self) -> usize {
        self.spinning + self.sleeping
    }
}

pub(crate) fn start_thread(name: &str, work: impl FnOnce() + Send + 'static) -> Result<()> {
    let builder = thread::Builder::new().name(name.into());
    fallible::start_threads(1, STACK_BYTES, || builder.spawn(work)).map(drop)
}

/// Polls for about as long as sleeping and waking would take. Returns whether `ready` came true.
pub(super) fn spin_until(ready: impl Fn() -> bool) -> bool {
    const SPIN: Duration = Duration::from_micros(50);
    let start = Instant::now();
    while !ready() {
        if start.elapsed() > SPIN {
            return false;
        }
        thread::yield_now();
    }
    true
}

impl Runners {
    pub fn new(poll: Duration) -> Self {
        Self {
            state: Mutex::default(),
            ready_count: AtomicUsize::new(0),
            is_crowded: AtomicBool::new(false),
            wake: Condvar::default(),
            value_waits: ValueWaits::default(),
            poll,
        }
    }

    /// Must succeed before anything is scheduled. One runner then stays, so a thread that cannot start is no error.
    pub fn start(&'static self) -> Result<()> {
        let mut state = self.state.lock();
        if !state.is_started {
            self.add_runner(&mut state)?;
            state.is_started = true;
        }
        Ok(())
    }

    pub fn schedule(&'static self, job: Arc<dyn Job>) {
        let mut state = self.state.lock();
        state.ready.push_back(job);
        self.staff(&mut state);
    }

    /// # Safety
    /// The value is alive until the job runs.
    pub unsafe fn schedule_after_value(&'static self, job: Arc<dyn Job>, slot: Slot, until: Until<u64>) {
        // SAFETY: the caller's promise.
        unsafe { self.value_waits.add(slot, until, job) }.into_iter().for_each(|job| self.schedule(job));
    }

    /// # Safety
    /// The value is alive.
    pub unsafe fn write_value(&'static self, slot: Slot, value: u64) {
        // SAFETY: the caller's promise.
        unsafe { self.value_waits.write(slot, value) }.into_iter().for_each(|job| self.schedule(job));
    }

    /// Spins for `is_over`, unless a job could use the time. Returns whether it came true.
    pub fn wait_briefly(&self, is_over: impl Fn() -> bool) -> bool {
        spin_until(|| is_over() || self.ready_count.load(Ordering::Relaxed) > 0) && is_over()
    }

    /// Whether a job that could go on should let the others have a turn.
    pub fn is_crowded(&self) -> bool {
        self.is_crowded.load(Ordering::Relaxed)
    }

    /// Makes a job's call that may wait for other jobs, and does not unwind.
    pub fn blocking<R>(&'static self, call: impl FnOnce() -> R) -> R {
        let mut state = self.state.lock();
        state.working -= 1;
        self.staff(&mut state);
        drop(state);
        let outcome = call();
        self.state.lock().working += 1;
        outcome
    }

    /// Sees that each ready job has a runner on its way, and that one more watches the values.
    fn staff(&'static self, state: &mut State) {
        let (ready, has_waits) = (state.ready.len(), !self.value_waits.is_empty());
        self.ready_count.store(ready, Ordering::Release);
        if state.sleeping > 0 && ready + usize::from(has_waits && !state.has_watcher) > state.spinning {
            self.wake.notify_one();
        }
        if ready + usize::from(has_waits) > state.idle() && state.working + state.idle() < MOST_RUNNERS {
            // Without it, the job waits for a runner that there is.
            _ = self.add_runner(state);
        }
        self.is_crowded.store(ready > state.idle(), Ordering::Relaxed);
    }

    fn add_runner(&'static self, state: &mut State) -> Result<()> {
        start_thread("respar-stream", || self.serve()).map(|()| state.spinning += 1)
    }

    fn serve(&'static self) {
        super::callbacks::ON_DEVICE.set(true);
        while let Some(job) = self.next_job() {
            job.run(&|| {
                let mut state = self.state.lock();
                state.working -= 1;
                state.spinning += 1;
            });
        }
    }

    /// The caller is counted as spinning.
    fn next_job(&'static self) -> Option<Arc<dyn Job>> {
        spin_until(|| self.ready_count.load(Ordering::Acquire) > 0);
        let (mut state, mut has_idled) = (self.state.lock(), false);
        state.spinning -= 1;
        state.sleeping += 1;
        loop {
            self.look_at_values(&mut state);
            if let Some(job) = state.ready.pop_front() {
                state.sleeping -= 1;
                state.working += 1;
                self.staff(&mut state);
                return Some(job);
            }
            if !self.value_waits.is_empty() && !state.has_watcher {
                state = self.watch(state);
            } else if state.idle() == 1 {
                state = self.wake.wait(state);
            } else if has_idled {
                state.sleeping -= 1;
                return None;
            } else {
                (state, has_idled) = self.wake.wait_for(state, IDLE_LIFE);
            }
        }
    }

    fn watch<'a>(&self, mut state: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
        state.has_watcher = true;
        let (mut state, _) = self.wake.wait_for(state, self.poll);
        state.has_watcher = false;
        state
    }

    fn look_at_values(&self, state: &mut State) {
        if !self.value_waits.is_empty() && state.last_look.is_none_or(|last| last.elapsed() >= self.poll) {
            state.ready.extend(self.value_waits.take_met());
            state.last_look = Some(Instant::now());
        }
    }
}
