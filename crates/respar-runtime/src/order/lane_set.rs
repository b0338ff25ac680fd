//! A stream, as far as ordering goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use smallvec::{SmallVec, smallvec};

use crate::backend::{LaneId, Queue};
use crate::error::Result;
use crate::memory::{Device, Retired};
use crate::order::{DEFAULT_LANE, Tracker};

/// The lanes of one stream, which are retired with the last clone.
#[derive(Clone)]
pub(crate) struct LaneSet(Arc<Owner>);

struct Owner {
    device: Device,
    /// The device's, at hand for each launch.
    tracker: &'static Tracker,
    lanes: SmallVec<[LaneId; 4]>,
    turn: AtomicUsize,
}

impl Drop for Owner {
    fn drop(&mut self) {
        let created = self.lanes.iter().filter(|&&lane| lane != DEFAULT_LANE);
        created.for_each(|&lane| self.device.state().retire(Retired::Lane(lane)));
    }
}

impl LaneSet {
    pub fn default_of(device: &Device) -> Self {
        Self::new(device, smallvec![DEFAULT_LANE])
    }

    /// A new lane for each queue.
    pub fn open(device: &Device, queues: Vec<Arc<dyn Queue>>) -> Result<Self> {
        let mut timelines = device.tracker().lock()?;
        Ok(Self::new(device, queues.into_iter().map(|queue| timelines.lanes.open(queue)).collect()))
    }

    fn new(device: &Device, lanes: SmallVec<[LaneId; 4]>) -> Self {
        Self(Arc::new(Owner { device: device.clone(), tracker: device.tracker(), lanes, turn: AtomicUsize::new(0) }))
    }

    pub fn device(&self) -> &Device {
        &self.0.device
    }

    pub fn tracker(&self) -> &'static Tracker {
        self.0.tracker
    }

    pub fn lanes(&self) -> &[LaneId] {
        &self.0.lanes
    }

    /// Each lane in turn.
    pub fn next_lane(&self) -> LaneId {
        self.lanes()[self.0.turn.fetch_add(1, Ordering::Relaxed) % self.lanes().len()]
    }
}

impl PartialEq for LaneSet {
    fn eq(&self, other: &Self) -> bool {
        self.device() == other.device() && self.lanes()[0] == other.lanes()[0]
    }
}

impl Eq for LaneSet {}
