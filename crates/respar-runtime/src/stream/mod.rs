//! Queues of asynchronous work, and what they take besides kernels: copies, events, values and host functions.

mod event;
mod host_function;
mod pinned;
mod scope;
pub mod transfer;
mod values;

use std::fmt;

pub use event::Event;
pub use pinned::PinnedBuffer;
pub use values::{StreamValues, Word};

use crate::backend::gpu::ForeignBranch;
use crate::backend::{Backend, CaptureStatus, LaneId, Ticket, check_on_host};
use crate::error::{Call, Result};
use crate::memory::Device;
use crate::order::scope::refuse_blocking;
use crate::order::{LaneSet, Surroundings, Tracker};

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
#[derive(Clone, PartialEq, Eq)]
pub struct Stream(pub(crate) LaneSet);

impl Device {
    /// The stream that new handles use. It never waits for other streams on its own account.
    pub fn default_stream(&self) -> Stream {
        Stream(LaneSet::default_of(self))
    }
}

impl Stream {
    /// Creates an in-order stream.
    pub fn new(device: &Device) -> Result<Self> {
        Self::with_order(device, StreamOrder::InOrder)
    }

    /// Creates a stream of either order.
    pub fn with_order(device: &Device, order: StreamOrder) -> Result<Self> {
        check_on_host("Stream::new")?;
        // Lets the new stream take the place of one that was dropped.
        device.state().collect_in_passing()?;
        let count = if order == StreamOrder::OutOfOrder { OUT_OF_ORDER_LANES } else { 1 };
        if let Backend::Gpu(gpu) = device.backend() {
            gpu.top_up_streams(device.tracker())?;
        }
        let queues = (0..count).map(|_| device.backend().create_queue());
        LaneSet::open(device, queues.collect::<Result<_>>()?).map(Self)
    }

    /// The device that runs this stream's work.
    pub fn device(&self) -> &Device {
        self.0.device()
    }

    /// Whether this stream's commands may overlap.
    pub fn order(&self) -> StreamOrder {
        if self.lanes().len() > 1 { StreamOrder::OutOfOrder } else { StreamOrder::InOrder }
    }

    /// Blocks until everything enqueued so far is done. An error during a capture.
    #[track_caller]
    pub fn synchronize(&self) -> Result<()> {
        self.tracker().wait_for(self.tail(Call::here("Stream::synchronize"))?, &self.lanes()[1..])
    }

    /// Whether everything enqueued so far is done. An error during a capture.
    #[track_caller]
    pub fn query(&self) -> Result<bool> {
        self.tracker().query(self.tail(Call::here("Stream::query"))?, &self.lanes()[1..])
    }

    /// A ticket for the host to wait on.
    pub(crate) fn tail(&self, call: Call) -> Result<Ticket> {
        refuse_blocking(call)?;
        self.tracker().lock()?.tail_of(&self.0, &call)
    }

    pub(crate) fn lanes(&self) -> &[LaneId] {
        self.0.lanes()
    }

    pub(crate) fn tracker(&self) -> &'static Tracker {
        self.0.tracker()
    }

    /// Where its work will end up. `call` says who asks.
    pub(crate) fn surroundings(&self, call: Call) -> Result<Surroundings> {
        check_on_host(call.name)?;
        self.tracker().lock()?.surroundings(&self.0)
    }

    pub(crate) fn foreign_branch(&self) -> Result<Option<ForeignBranch>> {
        Ok(self.tracker().lock()?.surroundings(&self.0)?.foreign_branch)
    }

    /// Whether the stream is in a capture, which another library may have begun.
    pub fn capture_status(&self) -> Result<CaptureStatus> {
        check_on_host("Stream::capture_status")?;
        let mut timelines = self.tracker().lock()?;
        match timelines.capture_of(&self.0) {
            Some(capture) => capture.status(),
            None => Ok(timelines.lanes.foreign_capture(self.lanes()[0])?.map_or(CaptureStatus::None, |c| c.status())),
        }
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Stream({} on {})", self.lanes()[0], self.device())
    }
}
