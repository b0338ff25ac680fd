//! The host's waits for a device, all outside the ordering lock.

use super::{Checkpoint, Ticket};
use crate::Result;
use crate::device::Shared;

impl Shared {
    pub fn wait_for_checkpoint(&self, checkpoint: &Checkpoint) -> Result<()> {
        checkpoint.fence.wait()?;
        self.order.lock().lanes.mark_complete(checkpoint.ticket);
        Ok(())
    }

    /// Blocks until the ticket is done, and leaves any panic for a user's wait to report.
    pub fn wait_quietly(&self, ticket: Ticket) -> Result<()> {
        let checkpoint = self.order.lock().lanes.checkpoint(ticket)?;
        checkpoint.map_or(Ok(()), |checkpoint| self.wait_for_checkpoint(&checkpoint))
    }

    /// Blocks until the ticket is done, and reports a panic on the way to it.
    pub fn wait_for(&self, ticket: Ticket) -> Result<()> {
        self.wait_quietly(ticket)?;
        self.check_panics(ticket)
    }

    /// Whether the ticket is done. Never blocks.
    pub fn poll(&self, ticket: Ticket) -> Result<bool> {
        let Some(checkpoint) = self.order.lock().lanes.checkpoint(ticket)? else {
            return Ok(true);
        };
        let done = checkpoint.fence.is_done()?;
        if done {
            self.order.lock().lanes.mark_complete(checkpoint.ticket);
        }
        Ok(done)
    }

    /// As `poll`, and reports a panic on the way to a ticket that is done.
    pub fn query(&self, ticket: Ticket) -> Result<bool> {
        if self.poll(ticket)? { self.check_panics(ticket).map(|()| true) } else { Ok(false) }
    }

    pub fn check_panics(&self, done: Ticket) -> Result<()> {
        let order = self.order.lock();
        self.panics.take(|at| order.lanes.leads_to(at, done))
    }

    /// Whether any work that may stall is unfinished.
    pub fn is_stalled(&self) -> bool {
        let stalls: Vec<_> = self.order.lock().lanes.stalls().collect();
        stalls.into_iter().filter(|&stall| self.poll(stall) == Ok(false)).count() > 0
    }
}
