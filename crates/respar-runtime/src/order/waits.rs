//! The host's waits for a device, all outside the ordering lock.

use super::{Checkpoint, LaneId, Lanes, Obstacle, Ticket, Timeline};
use crate::Result;
use crate::device::Shared;

impl Shared {
    pub fn wait_at(&self, obstacle: &Obstacle) -> Result<()> {
        match obstacle {
            Obstacle::Backlog(checkpoint) => self.wait_for_checkpoint(checkpoint)?,
            Obstacle::Held(checkpoint) => checkpoint.fence.await_release(),
        }
        Ok(())
    }

    fn wait_for_checkpoint(&self, checkpoint: &Checkpoint) -> Result<()> {
        checkpoint.fence.wait()?;
        self.order.lock().lanes.mark_complete(checkpoint.ticket);
        Ok(())
    }

    /// Blocks until the ticket is done, and leaves any fault for a user's wait to report.
    pub fn wait_quietly(&self, ticket: Ticket) -> Result<()> {
        let checkpoint = self.order.lock().lanes.checkpoint(ticket)?;
        checkpoint.map_or(Ok(()), |checkpoint| self.wait_for_checkpoint(&checkpoint))
    }

    /// Blocks while the host feeds a lane's work to the GPU, unless that may be waiting for the caller.
    /// Then a capture can begin on the lane's own native stream.
    pub fn outlast_feeding(&self, lane: LaneId) -> Result<()> {
        let is_held = self.order.lock().lanes.queue(lane).native().is_some_and(|queue| queue.is_held());
        if !is_held || self.has_unfinished(|lanes| lanes.stalls().collect()) {
            return Ok(());
        }
        let tail = self.order.lock().lanes.tail(lane);
        self.wait_quietly(tail)
    }

    /// Blocks until the ticket is done, and reports a fault in its lane or in those that it `gathers`.
    pub fn wait_for(&self, ticket: Ticket, gathers: &[LaneId]) -> Result<()> {
        self.wait_quietly(ticket)?;
        self.check_faults(ticket, gathers)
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

    /// As `poll`, and once the ticket is done reports as `wait_for` does.
    pub fn query(&self, ticket: Ticket, gathers: &[LaneId]) -> Result<bool> {
        if self.poll(ticket)? { self.check_faults(ticket, gathers).map(|()| true) } else { Ok(false) }
    }

    fn check_faults(&self, done: Ticket, gathers: &[LaneId]) -> Result<()> {
        self.faults
            .check_work(|at| gathers.contains(&at.lane) || (at.lane == done.lane && at.sequence <= done.sequence))
    }

    /// Whether any of the chosen tickets is unfinished. Polls them all.
    pub fn has_unfinished(&self, choose: impl FnOnce(&Lanes) -> Vec<Ticket>) -> bool {
        let tickets = choose(&self.order.lock().lanes);
        tickets.into_iter().filter(|&ticket| self.poll(ticket) == Ok(false)).count() > 0
    }
}
