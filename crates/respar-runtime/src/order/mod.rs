//! Orders conflicting work across streams.
//!
//! A stream is one in-order lane, or several if it is out of order, and each batch gets a ticket:
//! its lane and a sequence number. An allocation remembers its last writer's ticket and one reader's
//! ticket for each lane. A new batch makes its lane wait for the tickets that it conflicts with.
//!
//! A device has one [`Timeline`] for work that runs, and one for each open capture. All are under
//! its ordering lock.

mod gate;
mod lanes;
#[cfg(test)]
mod model;
pub(crate) mod shortcuts;
mod timeline;
mod uses;
mod waits;

use parking_lot::MutexGuard;

pub(crate) use lanes::{Checkpoint, DEFAULT_LANE, Lanes, Obstacle};
pub(crate) use timeline::{Effect, Tickets, Timeline, Work};
pub(crate) use uses::{LaneId, Ticket, Tracking, Uses};

use crate::capture::Recording;
use crate::{Result, Stream, error, scope};

/// The state under a device's ordering lock.
pub(crate) struct Order {
    pub lanes: Lanes,
    pub captures: Vec<Recording>,
}

impl Order {
    /// The capture that the stream began or joined.
    pub fn capture_of(&mut self, stream: &Stream) -> Option<&mut Recording> {
        self.captures.iter_mut().find(|capture| capture.holds(stream))
    }

    /// A ticket for all that the stream has been given. A capturing stream has none, and asking
    /// fails its capture. `call` says who asks.
    pub fn tail_of(&mut self, stream: &Stream, call: &dyn std::fmt::Display) -> Result<Ticket> {
        let refusal = || error!(Capture, "{call} was called on a capturing stream");
        if let Some(capture) = self.capture_of(stream) {
            return Err(capture.fail(refusal()));
        }
        let lane = stream.lanes()[0];
        if self.lanes.foreign_capture(lane)?.is_some() {
            return Err(refusal());
        }
        self.lanes.gather(stream)?;
        if self.lanes.is_exposed(lane) {
            // Another library may have added work since our last.
            self.lanes.mark(lane, false)?;
        }
        Ok(self.lanes.tail(lane))
    }
}

impl Stream {
    /// Enqueues one batch, or records it if the stream is capturing.
    ///
    /// # Safety
    /// The work's accesses are of this device, and cover all the memory that its commands touch.
    pub(crate) unsafe fn submit(&self, work: &Work) -> Result<()> {
        scope::announce(self, work)?;
        let shared = self.device().shared();
        loop {
            let no_device_wide_wait = (work.effect == Effect::WaitsOnValue).then(|| shared.gate.read());
            let mut order = shared.order.lock();
            if let Some(capture) = order.capture_of(self) {
                // SAFETY: the caller's promise.
                return unsafe { capture.admit(self, work) };
            }
            if let Some(capture) = order.lanes.foreign_capture(self.lanes()[0])? {
                // SAFETY: the caller's promise.
                return unsafe { capture.record(work) };
            }
            order.captures.iter().try_for_each(|capture| capture.check_not_overtaken(work))?;
            let is_exposed = order.lanes.is_exposed(self.lanes()[0]);
            // SAFETY: the caller's promise.
            let conflicts = if is_exposed { unsafe { order.lanes.conflicts(work.accesses) } } else { Tickets::new() };
            let Some(obstacle) = order.lanes.obstacle(self, &conflicts)? else {
                // SAFETY: the caller's promise.
                let outcome = unsafe { order.lanes.place(self, work) };
                shortcuts::unlock(order);
                return outcome;
            };
            drop((order, no_device_wide_wait));
            shared.wait_at(&obstacle)?;
        }
    }

    /// Takes the ordering lock once the stream can take a mark, or a wait for what `awaited` yields.
    pub(crate) fn lock_with_room(&self, awaited: impl Fn() -> Option<Ticket>) -> Result<MutexGuard<'static, Order>> {
        let shared = self.device().shared();
        loop {
            let mut order = shared.order.lock();
            let is_capturing = order.capture_of(self).is_some();
            let Some(obstacle) =
                (!is_capturing).then(|| order.lanes.obstacle(self, awaited().as_slice())).transpose()?.flatten()
            else {
                return Ok(order);
            };
            drop(order);
            shared.wait_at(&obstacle)?;
        }
    }
}
