//! Holds a queue's commands on the host while it waits for a value, a host function or a loop's flag.
//!
//! A wait inside the GPU takes up one of a few hardware queues, which the driver also gives to other
//! streams, and some driver calls wait for the whole device. Either can deadlock the stream that would
//! release it. So the host does the waiting, and then a runner feeds the driver what has piled up.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::GpuQueue;
use super::fence::GpuFence;
use crate::backend::runners::Job;
use crate::backend::{Command, Fence, HostFunction, Ticket, own};
use crate::error::Result;
use crate::sync::Mutex;

/// Nothing tells the host when a stream writes a value.
pub(super) const VALUE_POLL: Duration = Duration::from_micros(50);

pub(super) enum Deferred {
    Command(Box<Command>, Ticket),
    Record(Arc<GpuFence>),
    Wait(Arc<dyn Fence>),
}

#[derive(Default)]
pub(super) struct Feeder {
    /// Whether it is being fed, or waits to be. It changes only with `backlog` locked.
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
            self.gpu.runners.start()?;
            self.gpu.runners.schedule(self.itself.upgrade().expect("a queue in use is alive"));
            self.feeder.is_active.store(true, Ordering::Release);
        }
        backlog.push_back(deferred);
        Ok(())
    }
}

impl Job for GpuQueue {
    fn run(self: Arc<Self>, release: &dyn Fn()) {
        let runners = &self.gpu.runners;
        let mut recorded: Option<(Arc<GpuFence>, Result<()>)> = None;
        loop {
            let mut backlog = self.feeder.backlog.lock();
            let next = backlog.pop_front();
            self.feeder.is_active.store(next.is_some(), Ordering::Release);
            drop(backlog);
            // Only now, so that whoever has waited for the queue's last fence finds it no longer held.
            if let Some((fence, outcome)) = recorded.take() {
                fence.set_recorded(outcome);
            }
            let (outcome, ticket) = match next {
                Some(Deferred::Command(command, ticket)) => {
                    // SAFETY: promised when the command was enqueued, and its batch keeps a value alive.
                    unsafe {
                        let outcome = self.feed(&command);
                        if let Command::WaitValue(slot, until) = *command
                            && outcome.is_ok()
                            && !runners.wait_briefly(|| slot.is_met(until))
                        {
                            release();
                            return runners.schedule_after_value(self.clone(), slot, until);
                        }
                        (outcome, Some(ticket))
                    }
                }
                Some(Deferred::Wait(fence)) if fence.is_held() => {
                    self.feeder.backlog.lock().push_front(Deferred::Wait(fence.clone()));
                    release();
                    return own::<GpuFence>(&*fence).schedule_once_recorded(self);
                }
                Some(Deferred::Wait(fence)) => {
                    (own::<GpuFence>(&*fence).await_recording().and_then(|()| self.wait_now(&fence)), None)
                }
                Some(Deferred::Record(fence)) => {
                    recorded = Some((fence.clone(), self.record_now(&fence)));
                    continue;
                }
                None => return release(),
            };
            outcome.unwrap_or_else(|error| self.gpu.faults.report(ticket, error));
        }
    }
}

impl GpuQueue {
    /// Does all of a command but the wait for a value.
    ///
    /// # Safety
    /// As promised to `Queue::enqueue`.
    unsafe fn feed(&self, command: &Command) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            match *command {
                Command::Host(function) => {
                    self.drain().map(|()| self.gpu.runners.blocking(|| HostFunction::call(function)))
                }
                Command::WaitValue(..) => self.drain(),
                _ => self.issue(command),
            }
        }
    }
}
