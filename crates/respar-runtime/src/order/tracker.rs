//! A device's ordering lock, and the timelines under it.

use std::{any::Any, sync::Arc};

use super::Timeline;
use crate::backend::{Faults, Queue, Ticket};
use crate::error::Result;
use crate::fork::Process;
use crate::memory::Device;
use crate::order::{DEFAULT_LANE, LaneSet, Lanes, Recording, Surroundings};
use crate::sync::{Mutex, MutexGuard, RwLock, RwLockReadGuard};
use crate::{ensure, error};

pub(crate) struct Tracker {
    pub(super) process: Process,
    timelines: Mutex<Timelines>,
    /// Written around a driver call that waits for the whole device, and read to begin what such a
    /// call must not meet. Taken before the ordering lock.
    pub(super) stall_lock: RwLock<()>,
    pub(super) faults: &'static Faults,
}

impl Device {
    pub(crate) fn tracker(&self) -> &'static Tracker {
        let progress: &dyn Any = &*self.state().progress;
        progress.downcast_ref().expect("a device is opened with a tracker")
    }
}

impl Tracker {
    pub(super) fn new(default_queue: Arc<dyn Queue>, faults: &'static Faults) -> Self {
        let timelines = Mutex::new(Timelines { lanes: Lanes::new(default_queue), captures: Vec::new() });
        Self { process: Process::current(), timelines, stall_lock: RwLock::default(), faults }
    }

    /// Takes the ordering lock.
    #[inline]
    pub fn lock(&self) -> Result<MutexGuard<'_, Timelines>> {
        self.process.check_is_current().map(|()| self.timelines.lock())
    }

    /// As `lock`, for a caller that has refused an inherited device.
    pub(super) fn relock(&self) -> MutexGuard<'_, Timelines> {
        self.timelines.lock()
    }

    /// Keeps calls that wait for the whole device away. Taken before the ordering lock.
    pub fn exclude_device_wide_waits(&self) -> Result<RwLockReadGuard<'_, ()>> {
        self.process.check_is_current().map(|()| self.stall_lock.read())
    }
}

/// The state under a device's ordering lock.
pub(crate) struct Timelines {
    pub lanes: Lanes,
    pub captures: Vec<Recording>,
}

impl Timelines {
    /// The capture that the stream began or joined.
    pub fn capture_of(&mut self, stream: &LaneSet) -> Option<&mut Recording> {
        self.captures.iter_mut().find(|capture| capture.holds(stream))
    }

    /// A ticket for all that the stream has been given. A capturing stream has none, and asking
    /// fails its capture. `call` says who asks.
    pub fn tail_of(&mut self, stream: &LaneSet, call: &dyn std::fmt::Display) -> Result<Ticket> {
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

    /// Where the stream's work will end up.
    pub fn surroundings(&mut self, stream: &LaneSet) -> Result<Surroundings> {
        let captured = Surroundings { is_captured: true, ..Surroundings::default() };
        if let Some(recording) = self.capture_of(stream) {
            return Ok(recording.body.as_ref().map_or(captured, |body| body.surroundings));
        }
        let foreign_branch = self.lanes.foreign_capture(stream.lanes()[0])?.map(|capture| capture.branch());
        Ok(Surroundings { is_captured: foreign_branch.is_some(), foreign_branch, ..Surroundings::default() })
    }

    /// Readies a stream to enter a capture.
    pub fn enlist(&mut self, stream: &LaneSet) -> Result<()> {
        ensure!(stream.lanes()[0] != DEFAULT_LANE, Capture, "the default stream cannot be captured");
        let is_free = self.capture_of(stream).is_none() && self.lanes.foreign_capture(stream.lanes()[0])?.is_none();
        ensure!(is_free, Capture, "the stream is already capturing");
        // Other streams may need to wait for the earlier work, and no fence can be recorded later.
        stream.lanes().iter().try_for_each(|&lane| self.lanes.fence(lane))
    }
}
