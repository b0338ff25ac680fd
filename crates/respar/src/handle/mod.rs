//! The handle: a stream to enqueue on, and a graph-testing mode.

mod bracket;
mod checks;
mod control;
mod mode;
mod replay;
mod scratch;
pub(crate) mod team;

use std::fmt;
use std::sync::Arc;

use respar_runtime::{Batch, Call, CaptureMode, Device, Element, Result, Stream, View, ViewMut, transfer};

pub use mode::GraphTest;
pub(crate) use scratch::ReductionScratch;

/// Enqueues operations on a stream.
///
/// A handle is cheap and `Send`: use one for each thread. Dropping it neither waits for its work
/// nor cancels it, except that an open graph test discards what it has recorded.
pub struct Handle {
    stream: Stream,
    mode: GraphTest,
    capture_mode: CaptureMode,
    /// Open captures and graph-testing brackets, outermost first.
    brackets: Vec<bracket::Bracket>,
    graphs_replayed: u64,
    pub(crate) reduction_scratch: ReductionScratch,
    pub(crate) team: Option<Arc<dyn team::Team>>,
}

impl Handle {
    /// A handle on the device's default stream, in the mode that `RESPAR_GRAPH_TEST` names.
    pub fn new(device: &Device) -> Result<Self> {
        device.check_not_inherited()?;
        Ok(Self::on(device.default_stream(), GraphTest::from_environment()?))
    }

    pub(crate) fn on(stream: Stream, mode: GraphTest) -> Self {
        let (capture_mode, brackets, reduction_scratch) = Default::default();
        Self { stream, mode, capture_mode, brackets, graphs_replayed: 0, reduction_scratch, team: None }
    }

    /// The device that runs this handle's operations.
    pub fn device(&self) -> &Device {
        self.stream.device()
    }

    /// The stream that operations go to. Inside a capture or a graph test, the one that records.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }

    /// Sends later operations to another stream of the same device. Inside a capture or a
    /// graph-testing bracket, as for a forked stream, the change lasts until that ends.
    pub fn set_stream(&mut self, stream: &Stream) -> Result<()> {
        self.check_device("set_stream", "the stream", stream.device())?;
        self.stream = stream.clone();
        Ok(())
    }

    /// How operations are graph-tested.
    pub fn graph_test_mode(&self) -> GraphTest {
        self.mode
    }

    /// Overrides `RESPAR_GRAPH_TEST` for this handle. A bracket that is open keeps its mode.
    pub fn set_graph_test_mode(&mut self, mode: GraphTest) {
        self.mode = mode;
    }

    /// The mode of this handle's captures, graph testing's included.
    pub fn capture_mode(&self) -> CaptureMode {
        self.capture_mode
    }

    /// Sets the mode of later captures. Graph testing refuses calls that may block in any mode.
    pub fn set_capture_mode(&mut self, mode: CaptureMode) {
        self.capture_mode = mode;
    }

    /// How many replays graph testing has made on this handle.
    pub fn graphs_replayed(&self) -> u64 {
        self.graphs_replayed
    }

    /// Enqueues a copy of `data`, as it is now, into `to`. A graph that captures this keeps its own
    /// copy of the data.
    #[track_caller]
    pub fn upload<'a, T: Element>(&mut self, data: &[T], to: impl Into<ViewMut<'a, T>>) -> Result<()> {
        transfer::upload(&self.stream, data, to.into())
    }

    /// Enqueues a copy within the device's memory, or to or from a [`PinnedBuffer`](crate::PinnedBuffer).
    #[track_caller]
    pub fn copy<'a, T: Element>(&mut self, from: impl Into<View<'a, T>>, to: impl Into<ViewMut<'a, T>>) -> Result<()> {
        transfer::copy(&self.stream, from.into(), to.into())
    }

    /// Waits for the stream and for the last write to `from`, on any stream, and returns its
    /// contents. An error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn download<'a, T: Element>(&self, from: impl Into<View<'a, T>>) -> Result<Vec<T>> {
        transfer::download(&self.stream, from.into())
    }

    /// Runs one operation, whose arguments have been checked, as one batch.
    #[track_caller]
    pub(crate) fn enqueue(&mut self, name: &'static str, fill: impl FnOnce(&mut Batch) -> Result<()>) -> Result<()> {
        let mut fill = Some(fill);
        self.enqueue_erased(name, &mut |batch| fill.take().map_or(Ok(()), |fill| fill(batch)))
    }

    /// Compiled once, rather than for each operation and type.
    #[track_caller]
    fn enqueue_erased(&mut self, name: &'static str, fill: &mut dyn FnMut(&mut Batch) -> Result<()>) -> Result<()> {
        let call = Call::here(name);
        self.graph_tested(name, &mut |handle| {
            let mut batch = Batch::for_call(&handle.stream, call);
            fill(&mut batch)?;
            batch.submit()
        })
    }

    /// Runs one operation: through a graph if the mode is on, unless a bracket is open already.
    #[track_caller]
    fn graph_tested(&mut self, name: &str, run: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.mode == GraphTest::Off || self.is_in_bracket()? { run(self) } else { self.graph_test(name, run) }
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handle").field("stream", &self.stream).field("mode", &self.mode).finish_non_exhaustive()
    }
}
