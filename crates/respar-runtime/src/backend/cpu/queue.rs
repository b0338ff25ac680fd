//! The CPU's queues, fences and graphs.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::{mem, ptr};

use parking_lot::{Condvar, Mutex};

use super::Cpu;
use crate::backend::{Command, Commands, CpuKernel, Executable, Fence, Queue, Recording, own};
use crate::order::Ticket;
use crate::{Result, error};

/// A [`Command`] that the CPU can run, or a wait.
enum Step {
    Kernel { name: &'static str, kernel: CpuKernel },
    Copy { from: usize, to: usize, bytes: usize },
    Replay(Arc<dyn Executable>),
    Wait(CpuFence),
}

impl From<&Command> for Step {
    fn from(command: &Command) -> Self {
        match command {
            Command::Cpu { name, kernel } => Self::Kernel { name, kernel: kernel.clone() },
            &Command::Copy { from, to, bytes } => Self::Copy { from, to, bytes },
            Command::Replay(graph) => Self::Replay(graph.clone()),
            Command::Gpu { .. } => unreachable!("GPU kernels are loaded only on GPUs"),
        }
    }
}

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
    recording: Option<Vec<Step>>,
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

    fn push(&self, steps: impl ExactSizeIterator<Item = Step>, ticket: Option<Ticket>) -> Result<()> {
        let mut state = self.0.state.lock();
        if let Some(recording) = &mut state.recording {
            recording.extend(steps);
            return Ok(());
        }
        if !state.has_runner {
            self.0.cpu.runners.schedule(self.0.clone())?;
            state.has_runner = true;
        }
        state.enqueued += steps.len() as u64;
        state.pending.extend(steps.map(|step| (step, ticket)));
        Ok(())
    }
}

impl Queue for CpuQueue {
    unsafe fn enqueue(&self, commands: &Commands, ticket: Ticket) -> Result<()> {
        self.push(commands.iter().map(Step::from), Some(ticket))
    }

    fn record(&self) -> Result<Arc<dyn Fence>> {
        let steps = self.0.state.lock().enqueued;
        Ok(Arc::new(CpuFence { queue: self.0.clone(), steps }))
    }

    fn wait(&self, fence: &Arc<dyn Fence>) -> Result<()> {
        self.push([Step::Wait(own::<CpuFence>(&**fence).clone())].into_iter(), None)
    }

    fn begin_capture(&self) -> Result<()> {
        self.0.state.lock().recording = Some(Vec::new());
        Ok(())
    }

    fn end_capture(&self) -> Result<Box<dyn Recording>> {
        let steps = self.0.state.lock().recording.take();
        Ok(Box::new(CpuGraph(steps.unwrap_or_default())))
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
                self.run(&step, ticket);
                // A closure's destructor is the user's code too.
                let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(step)));
                if self.done.fetch_add(1, SeqCst) + 1 >= self.awaited.load(SeqCst) {
                    let _state = self.state.lock();
                    self.awaited.store(u64::MAX, SeqCst);
                    self.advanced.notify_all();
                }
            }
        }
    }

    fn run(&self, step: &Step, ticket: Option<Ticket>) {
        match step {
            Step::Kernel { name, kernel } => {
                let outcome = panic::catch_unwind(AssertUnwindSafe(|| kernel(&self.cpu.workers)));
                if let (Err(payload), Some(ticket)) = (outcome, ticket) {
                    let error = error!(Kernel, "{name} panicked: {}", panic_message(&*payload));
                    self.cpu.panics.lock().push((ticket, error));
                }
            }
            &Step::Copy { from, to, bytes } => {
                let from = ptr::with_exposed_provenance::<u8>(from);
                // SAFETY: promised to `enqueue`; a batch refuses a copy that overlaps itself.
                unsafe { from.copy_to_nonoverlapping(ptr::with_exposed_provenance_mut(to), bytes) }
            }
            Step::Replay(graph) => own::<CpuGraph>(&**graph).0.iter().for_each(|node| self.run(node, ticket)),
            Step::Wait(fence) => fence.block(),
        }
    }
}

fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}

#[derive(Clone)]
struct CpuFence {
    queue: Arc<Progress>,
    steps: u64,
}

impl CpuFence {
    fn reached(&self) -> bool {
        self.queue.done.load(SeqCst) >= self.steps
    }

    fn block(&self) {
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
}

struct CpuGraph(Vec<Step>);

impl Recording for CpuGraph {
    fn node_count(&self) -> Result<usize> {
        Ok(self.0.len())
    }

    fn instantiate(self: Box<Self>) -> Result<Arc<dyn Executable>> {
        Ok(Arc::new(*self))
    }
}

impl Executable for CpuGraph {}
