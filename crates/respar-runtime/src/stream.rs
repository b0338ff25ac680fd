//! Queues of asynchronous work.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fmt, sync::Arc};

use smallvec::{SmallVec, smallvec};

use crate::backend::{Backend, Queue};
use crate::order::{DEFAULT_LANE, LaneId, Ticket};
use crate::retire::Retired;
use crate::scope::{self, Call};
use crate::{Device, Result, Scope};

/// Half of the hardware queues that CUDA has by default.
const OUT_OF_ORDER_LANES: usize = 4;

/// Whether a stream's commands may overlap each other. Results are the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StreamOrder {
    /// Each command starts when the one before has finished.
    #[default]
    InOrder,
    /// Up to four commands with no data in common may run at once, and are parallel branches when
    /// captured. Events, stream values and host functions keep their places among all commands.
    OutOfOrder,
}

/// A queue of work on one device, which runs without the host.
///
/// Work on different streams may overlap, unless it shares a buffer that either side writes: then
/// it runs in the order in which it was enqueued. Clones are the same stream, and dropping the last
/// one lets its work finish.
#[derive(Clone)]
pub struct Stream(Arc<Owner>);

struct Owner {
    device: Device,
    lanes: SmallVec<[LaneId; OUT_OF_ORDER_LANES]>,
    turn: AtomicUsize,
}

impl Drop for Owner {
    fn drop(&mut self) {
        let created = self.lanes.iter().filter(|&&lane| lane != DEFAULT_LANE);
        created.for_each(|&lane| self.device.shared().retire(Retired::Lane(lane)));
    }
}

impl Device {
    /// The stream that new handles use. It never waits for other streams on its own account.
    pub fn default_stream(&self) -> Stream {
        Stream(Arc::new(Owner { device: self.clone(), lanes: smallvec![DEFAULT_LANE], turn: AtomicUsize::new(0) }))
    }
}

impl Stream {
    /// Creates an in-order stream.
    pub fn new(device: &Device) -> Result<Self> {
        Self::with_order(device, StreamOrder::InOrder)
    }

    /// Creates a stream of either order.
    pub fn with_order(device: &Device, order: StreamOrder) -> Result<Self> {
        Scope::check_on_host("Stream::new")?;
        // Lets the new stream take the place of one that was dropped.
        device.shared().collect();
        let count = if order == StreamOrder::OutOfOrder { OUT_OF_ORDER_LANES } else { 1 };
        if let Backend::Gpu(gpu) = device.shared().backend {
            gpu.top_up_streams(device.shared())?;
        }
        let queues = (0..count).map(|_| device.shared().backend.create_queue());
        Ok(Self::on_queues(device, queues.collect::<Result<_>>()?))
    }

    pub(crate) fn on_queues(device: &Device, queues: Vec<Arc<dyn Queue>>) -> Self {
        let mut order = device.shared().order.lock();
        let lanes = queues.into_iter().map(|queue| order.lanes.open(queue)).collect();
        Self(Arc::new(Owner { device: device.clone(), lanes, turn: AtomicUsize::new(0) }))
    }

    /// The device that runs this stream's work.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// Whether this stream's commands may overlap.
    pub fn order(&self) -> StreamOrder {
        if self.lanes().len() > 1 { StreamOrder::OutOfOrder } else { StreamOrder::InOrder }
    }

    /// Blocks until everything enqueued so far is done. An error during a capture.
    #[track_caller]
    pub fn synchronize(&self) -> Result<()> {
        self.device().shared().wait_for(self.tail(Call::here("Stream::synchronize"))?, &self.lanes()[1..])
    }

    /// Whether everything enqueued so far is done. An error during a capture.
    #[track_caller]
    pub fn query(&self) -> Result<bool> {
        self.device().shared().query(self.tail(Call::here("Stream::query"))?, &self.lanes()[1..])
    }

    /// A ticket for the host to wait on.
    pub(crate) fn tail(&self, call: Call) -> Result<Ticket> {
        scope::refuse_blocking(call)?;
        self.device().shared().order.lock().tail_of(self, &call)
    }

    pub(crate) fn lanes(&self) -> &[LaneId] {
        &self.0.lanes
    }

    /// Each lane in turn.
    pub(crate) fn next_lane(&self) -> LaneId {
        self.lanes()[self.0.turn.fetch_add(1, Ordering::Relaxed) % self.lanes().len()]
    }
}

impl PartialEq for Stream {
    fn eq(&self, other: &Self) -> bool {
        self.device() == other.device() && self.lanes()[0] == other.lanes()[0]
    }
}

impl Eq for Stream {}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({} on {})", self.lanes()[0], self.device())
    }
}
