//! Holds a queue's commands on the host while it waits for a value, a host function or a loop's flag.
//!
//! A wait inside the GPU takes up one of a few hardware queues, which the driver also gives to other
//! streams, and some driver calls wait for the whole device. Either can deadlock the stream that would
//! release it. So a thread does the waiting, and then feeds the driver what has piled up.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{thread, time::Duration};

use parking_lot::Mutex;

use super::GpuQueue;
use super::fence::GpuFence;
use crate::backend::{Command, Fence, HostFunction, Ticket, own};
use crate::error;
use crate::error::Result;

/// Nothing tells the host when a stream writes a value.
const POLL: Duration = Duration::from_micros(50);

pub(super) enum Deferred {
    Command(Box<Command>, Ticket),
    Record(Arc<GpuFence>),
    Wait(Arc<dyn Fence>),
}

#[derive(Default)]
pub(super) struct Feeder {
    /// Whether a thread is feeding. It changes only with `backlog` locked.
    is_active: AtomicBool,
    backlog: Mutex<VecDeque<Deferred>>,
}

impl GpuQueue {
    /// If not, it stays so while the caller has the ordering lock.
    pub fn is_held(&self) -> bool {
        self.feeder.is_active.load(Ordering::Acquire)
    }

    pub(super) fn hold(&self, deferred: Deferred) -> Result<()> {
        let mut backlog = self.feeder.backlog.lock();
        if !self.is_held() {
            let queue = self.itself.upgrade().expect("a queue in use is alive");
            let started = thread::Builder::new().name("respar-feeder".into()).spawn(move || queue.feed());
            started.map_err(|e| error!(OutOfMemory, "cannot start a thread: {e}"))?;
            self.feeder.is_active.store(true, Ordering::Release);
        }
        backlog.push_back(deferred);
        Ok(())
    }

    fn feed(&self) {
        let mut recorded: Option<(Arc<GpuFence>, Result<()>)> = None;
        loop {
            let mut backlog = self.feeder.backlog.lock();
            let next = backlog.pop_front();
            self.feeder.is_active.store(next.is_some(), Ordering::Release);
            drop(backlog);
            // Only now, so that whoever has waited for the queue's last fence finds it no longer held.
            if let Some((fence, outcome)) = recorded.take() {
                fence.recording.get_or_init(|| outcome);
            }
            let (outcome, ticket) = match next {
                // SAFETY: promised when the command was enqueued.
                Some(Deferred::Command(command, ticket)) => (unsafe { self.run(&command) }, Some(ticket)),
                Some(Deferred::Wait(fence)) => {
                    (own::<GpuFence>(&*fence).await_recording().and_then(|()| self.wait_now(&fence)), None)
                }
                Some(Deferred::Record(fence)) => {
                    recorded = Some((fence.clone(), self.record_now(&fence)));
                    continue;
                }
                None => return,
            };
            outcome.unwrap_or_else(|error| self.gpu.faults.report(ticket, error));
        }
    }

    /// # Safety
    /// As promised to `Queue::enqueue`.
    unsafe fn run(&self, command: &Command) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            match *command {
                Command::Host(function) => self.drain().map(|()| HostFunction::call(function)),
                Command::WaitValue(slot, until) => self.drain().map(|()| self.gpu.values.wait(slot, until, POLL)),
                _ => self.issue(command),
            }
        }
    }
}
