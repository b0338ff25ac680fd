//! The one way in which work reaches a device or a capture.

use super::{Timeline, scope, shortcuts};
use crate::backend::{CaptureStatus, Ticket};
use crate::ensure;
use crate::error::Result;
use crate::order::{Effect, LaneSet, Tickets, Timelines, Work};
use crate::sync::MutexGuard;

impl LaneSet {
    /// Enqueues one batch, or records it if the stream is capturing.
    ///
    /// # Safety
    /// The work's accesses are of this device, and cover all the memory that its commands touch.
    pub unsafe fn submit(&self, work: &Work) -> Result<()> {
        scope::announce(self, work)?;
        let tracker = self.tracker();
        loop {
            let no_device_wide_wait =
                (work.effect == Effect::WaitsOnValue).then(|| tracker.exclude_device_wide_waits()).transpose()?;
            let mut timelines = tracker.lock()?;
            if let Some(capture) = timelines.capture_of(self) {
                // SAFETY: the caller's promise.
                return unsafe { capture.admit(self, work) };
            }
            if let Some(capture) = timelines.lanes.foreign_capture(self.lanes()[0])? {
                work.check_capturable()?;
                let is_active = capture.status() == CaptureStatus::Active;
                ensure!(is_active, Capture, "{}: the stream's capture has failed", work.call);
                // SAFETY: the caller's promise, and dropping an access only retires its memory.
                return unsafe { capture.record(work.commands, work.accesses.to_vec()) };
            }
            timelines.captures.iter().try_for_each(|capture| capture.check_not_overtaken(work))?;
            let conflicts = match timelines.lanes.is_exposed(self.lanes()[0]) {
                // SAFETY: the caller's promise.
                true => unsafe { timelines.lanes.conflicts(work.accesses) },
                false => Tickets::new(),
            };
            let Some(obstacle) = timelines.lanes.obstacle(self, &conflicts)? else {
                // SAFETY: the caller's promise.
                let outcome = unsafe { timelines.lanes.place(self, work) };
                shortcuts::unlock(timelines);
                return outcome;
            };
            drop((timelines, no_device_wide_wait));
            tracker.wait_at(&obstacle)?;
        }
    }

    /// Takes the ordering lock once the stream can take a mark, or a wait for what `awaited` yields.
    pub fn lock_with_room(&self, awaited: impl Fn() -> Option<Ticket>) -> Result<MutexGuard<'static, Timelines>> {
        let tracker = self.tracker();
        loop {
            let mut timelines = tracker.lock()?;
            let is_capturing = timelines.capture_of(self).is_some();
            let Some(obstacle) =
                (!is_capturing).then(|| timelines.lanes.obstacle(self, awaited().as_slice())).transpose()?.flatten()
            else {
                return Ok(timelines);
            };
            drop(timelines);
            tracker.wait_at(&obstacle)?;
        }
    }
}
