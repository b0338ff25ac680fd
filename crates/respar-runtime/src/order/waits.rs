//! The host's waits for a device, all outside the ordering lock.

use std::cell::Cell;
use std::thread::LocalKey;
use std::time::Duration;

use super::{Timeline, scope};
use crate::backend::{LaneId, StallLock, Ticket};
use crate::error::{Call, Result};
use crate::memory::Progress;
use crate::order::{Checkpoint, Lanes, Obstacle, Tracker};

const INTERRUPT_INTERVAL: Duration = Duration::from_millis(50);

/// Returns an error to end a wait.
type Interrupt = fn() -> Result<()>;

thread_local! {
    static INTERRUPT: Cell<Option<Interrupt>> = const { Cell::new(None) };
    static CHORE: Cell<Option<fn()>> = const { Cell::new(None) };
}

fn with_hook<H: Copy, R>(key: &'static LocalKey<Cell<H>>, hook: H, work: impl FnOnce() -> R) -> R {
    struct Restore<H: Copy + 'static>(&'static LocalKey<Cell<H>>, H);
    impl<H: Copy> Drop for Restore<H> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }
    let _restore = Restore(key, key.replace(hook));
    work()
}

/// Runs `work`, whose waits call `chore` over and over instead of sleeping. It is for a device's work that needs this
/// thread, and must not call respar.
pub fn with_chore<R>(chore: fn(), work: impl FnOnce() -> R) -> R {
    with_hook(&CHORE, Some(chore), work)
}

/// Runs `work`, whose long waits call any `interrupt` now and then. Its error ends the wait, but not what is awaited.
/// It may be called in the middle of planning, so it must not call respar.
pub fn with_interrupt<R>(interrupt: Option<Interrupt>, work: impl FnOnce() -> R) -> R {
    with_hook(&INTERRUPT, interrupt, work)
}

impl Tracker {
    pub fn wait_at(&self, obstacle: &Obstacle) -> Result<()> {
        match obstacle {
            Obstacle::Backlog(checkpoint) => self.wait_for_checkpoint(checkpoint)?,
            Obstacle::Held(checkpoint) => checkpoint.fence.await_release(),
        }
        Ok(())
    }

    fn wait_for_checkpoint(&self, checkpoint: &Checkpoint) -> Result<()> {
        if let Some(chore) = CHORE.get() {
            while !checkpoint.fence.is_done()? {
                chore();
            }
        }
        match INTERRUPT.get() {
            Some(interrupt) => {
                while !checkpoint.fence.wait_at_most(INTERRUPT_INTERVAL)? {
                    interrupt()?;
                }
            }
            None => checkpoint.fence.wait()?,
        }
        self.relock().lanes.mark_complete(checkpoint.ticket);
        Ok(())
    }

    /// Blocks while the host feeds a lane's work to the GPU, unless that may be waiting for the caller.
    /// Then a capture can begin on the lane's own native stream.
    pub fn outlast_feeding(&self, lane: LaneId) -> Result<()> {
        let is_held = self.lock()?.lanes.queue(lane).native().is_some_and(|queue| queue.is_held());
        if !is_held || self.has_unfinished(|lanes| lanes.stalls().collect()) {
            return Ok(());
        }
        let tail = self.relock().lanes.tail(lane);
        self.wait_quietly(tail)
    }

    /// Blocks until the ticket is done, and reports a fault in its lane or in those that it `gathers`.
    pub fn wait_for(&self, ticket: Ticket, gathers: &[LaneId]) -> Result<()> {
        self.wait_quietly(ticket)?;
        self.faults.check_work(ticket, gathers)
    }

    /// As `poll`, and once the ticket is done reports as `wait_for` does.
    pub fn query(&self, ticket: Ticket, gathers: &[LaneId]) -> Result<bool> {
        if self.poll(ticket)? { self.faults.check_work(ticket, gathers).map(|()| true) } else { Ok(false) }
    }

    /// Whether any of the chosen tickets is unfinished. Polls them all.
    pub fn has_unfinished(&self, choose: impl FnOnce(&Lanes) -> Vec<Ticket>) -> bool {
        let tickets = choose(&self.relock().lanes);
        tickets.into_iter().filter(|&ticket| self.poll(ticket) == Ok(false)).count() > 0
    }
}

impl Progress for Tracker {
    fn poll(&self, ticket: Ticket) -> Result<bool> {
        let Some(checkpoint) = self.lock()?.lanes.checkpoint(ticket)? else {
            return Ok(true);
        };
        let done = checkpoint.fence.is_done()?;
        if done {
            self.relock().lanes.mark_complete(checkpoint.ticket);
        }
        Ok(done)
    }

    fn wait_quietly(&self, ticket: Ticket) -> Result<()> {
        let checkpoint = self.lock()?.lanes.checkpoint(ticket)?;
        checkpoint.map_or(Ok(()), |checkpoint| self.wait_for_checkpoint(&checkpoint))
    }

    fn first_not_stalled(&self, tickets: &[Ticket]) -> Option<Ticket> {
        let is_any_stalled = self.has_unfinished(|lanes| lanes.stalls().collect());
        tickets.iter().copied().find(|&ticket| !is_any_stalled || !self.relock().lanes.may_stall(ticket))
    }

    fn tail(&self, lane: LaneId) -> Ticket {
        self.relock().lanes.tail(lane)
    }

    fn close_lane(&self, lane: LaneId) {
        // The queue may call the driver when it drops, so that is outside the lock.
        let queue = self.relock().lanes.close(lane);
        drop(queue);
    }

    fn if_quiet(&self, work: &dyn Fn()) {
        let no_stalls = self.try_exclude_stalls();
        if no_stalls.is_some() && self.relock().captures.is_empty() {
            work();
        }
    }

    fn check_may_block(&self, call: Call) -> Result<()> {
        scope::refuse_blocking(call)
    }
}
