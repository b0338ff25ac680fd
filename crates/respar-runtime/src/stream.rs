//! Queues of asynchronous work.

use std::{fmt, panic::Location, sync::Arc};

use crate::order::{DEFAULT_LANE, LaneId, Ticket};
use crate::retire::Retired;
use crate::{Device, Result, Scope, error};

/// A queue of work on one device, which runs in order and without the host.
///
/// Work on different streams may overlap, unless it shares a buffer that either side writes: then
/// it runs in the order in which it was enqueued. Clones are the same stream, and dropping the last
/// one lets its work finish.
#[derive(Clone)]
pub struct Stream(Arc<Owner>);

struct Owner {
    device: Device,
    lane: LaneId,
}

impl Drop for Owner {
    fn drop(&mut self) {
        if self.lane != DEFAULT_LANE {
            self.device.shared().retire(Retired::Lane(self.lane));
        }
    }
}

impl Device {
    /// The stream that new handles use. It never waits for other streams on its own account.
    pub fn default_stream(&self) -> Stream {
        Stream(Arc::new(Owner { device: self.clone(), lane: DEFAULT_LANE }))
    }
}

impl Stream {
    /// Creates a stream.
    pub fn new(device: &Device) -> Result<Self> {
        let shared = device.shared();
        // Lets the new stream take the slot of one that was dropped.
        shared.collect();
        let queue = shared.backend.create_queue()?;
        let lane = shared.lanes.lock().open(queue);
        Ok(Self(Arc::new(Owner { device: device.clone(), lane })))
    }

    /// The device that runs this stream's work.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// Blocks until everything enqueued so far is done. An error during a capture.
    #[track_caller]
    pub fn synchronize(&self) -> Result<()> {
        Scope::check_may_block("Stream::synchronize")?;
        self.device().shared().wait_for(self.tail("Stream::synchronize")?)
    }

    /// Whether everything enqueued so far is done. An error during a capture.
    #[track_caller]
    pub fn query(&self) -> Result<bool> {
        Scope::check_may_block("Stream::query")?;
        let (shared, tail) = (self.device().shared(), self.tail("Stream::query")?);
        let done = shared.poll(tail)?;
        if done {
            shared.check_panics(tail)?;
        }
        Ok(done)
    }

    /// The ticket of the latest work. A capturing stream has none, and asking fails its capture.
    #[track_caller]
    pub(crate) fn tail(&self, call: &str) -> Result<Ticket> {
        let lanes = self.device().shared().lanes.lock();
        match &lanes.0[self.lane()].capture {
            Some(capture) => {
                let at = Location::caller();
                Err(capture.fail(error!(Capture, "{call} at {at} was called on a capturing stream")))
            }
            None => Ok(lanes.tail(self.lane())),
        }
    }

    pub(crate) fn lane(&self) -> LaneId {
        self.0.lane
    }
}

impl PartialEq for Stream {
    fn eq(&self, other: &Self) -> bool {
        self.device() == other.device() && self.lane() == other.lane()
    }
}

impl Eq for Stream {}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({} on {})", self.lane(), self.device())
    }
}
