//! Recording streams' work into a graph. One state machine serves every back end, and refuses what
//! would break a capture before a driver sees it.

mod body;
mod recording;

use std::fmt;

use body::BodyState;
pub(crate) use body::{Body, Surroundings};
pub(crate) use recording::{Cluster, Node, Operation, Recording};

use crate::order::{DEFAULT_LANE, Order, Timeline};
use crate::scope::{Call, Rules};
use crate::scratch::Branch;
use crate::{Device, Graph, Result, Scope, Stream, ensure, error};

/// Which threads a capture restricts.
///
/// In no mode do other threads' respar calls disturb it, unless they wait on its streams or events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureMode {
    /// As `ThreadLocal`, and CUDA also refuses other threads' own calls to it that may block.
    Global,
    /// The capturing thread may not allocate or wait, and only it may use or end the capture.
    #[default]
    ThreadLocal,
    /// Any thread may allocate, wait for other streams, add work and end the capture.
    Relaxed,
}

/// Whether a stream is recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureStatus {
    /// Work runs.
    None,
    /// Work is recorded.
    Active,
    /// A call has failed the capture. Work is refused until it ends.
    Failed,
}

/// An open capture. Dropping it, as on an error or a panic, discards what it recorded and leaves
/// its streams usable.
#[must_use = "dropping a capture discards it"]
pub struct Capture {
    stream: Stream,
    /// `None` once ended.
    scope: Option<Scope>,
}

impl Stream {
    /// Begins to record this stream's work instead of running it. Another stream joins the capture
    /// by [waiting](Self::wait_event) for an event recorded in it. The default stream cannot begin one.
    pub fn begin_capture(&self, mode: CaptureMode) -> Result<Capture> {
        let rules = if mode == CaptureMode::Relaxed { Rules::Relaxed } else { Rules::Strict };
        Capture::begin(self, mode, Scope::with_rules("the capture".into(), self, rules)?, false)
    }

    /// Where its work will end up. `call` says who asks.
    pub(crate) fn surroundings(&self, call: Call) -> Result<Surroundings> {
        Scope::check_on_host(call.name)?;
        self.device().shared().order.lock().surroundings(self)
    }

    pub(crate) fn foreign_branch(&self) -> Result<Option<Branch>> {
        Ok(self.device().shared().order.lock().surroundings(self)?.foreign_branch)
    }

    /// Whether the stream is in a capture, which another library may have begun.
    pub fn capture_status(&self) -> Result<CaptureStatus> {
        Scope::check_on_host("Stream::capture_status")?;
        let mut order = self.device().shared().order.lock();
        match order.capture_of(self) {
            Some(capture) => capture.status(),
            None => Ok(order.lanes.foreign_capture(self.lanes()[0])?.map_or(CaptureStatus::None, |c| c.status())),
        }
    }
}

/// How a body is recorded.
pub(crate) struct BodyRules {
    /// What it is, for errors.
    pub name: String,
    /// Those of the work in it.
    pub surroundings: Surroundings,
    /// Streams that refuse this thread's work meanwhile.
    pub closed_streams: Vec<Stream>,
    /// As in [`BodyState`].
    pub may_mingle: bool,
}

impl Body {
    /// Records what `record` enqueues on a private stream. `call` is the operation that the body is for.
    pub fn record(
        device: &Device,
        call: Call,
        rules: BodyRules,
        record: &mut dyn FnMut(&Stream) -> Result<()>,
    ) -> Result<Self> {
        let stream = Stream::new(device)?;
        let scope = Scope::for_body(rules.name, &stream, rules.closed_streams)?;
        let state = BodyState::new(Surroundings { is_in_body: true, ..rules.surroundings }, rules.may_mingle);
        let capture = Capture::begin_with(&stream, CaptureMode::ThreadLocal, scope, true, Some(state))?;
        record(&stream)?;
        capture.finish(call).map(Recording::into_body)
    }
}

impl Order {
    fn surroundings(&mut self, stream: &Stream) -> Result<Surroundings> {
        let captured = Surroundings { is_captured: true, ..Surroundings::default() };
        if let Some(recording) = self.capture_of(stream) {
            return Ok(recording.body.as_ref().map_or(captured, |body| body.surroundings));
        }
        let foreign_branch = self.lanes.foreign_capture(stream.lanes()[0])?.map(|capture| capture.branch());
        Ok(Surroundings { is_captured: foreign_branch.is_some(), foreign_branch, ..Surroundings::default() })
    }

    /// Readies a stream to enter a capture.
    pub fn enlist(&mut self, stream: &Stream) -> Result<()> {
        ensure!(stream.lanes()[0] != DEFAULT_LANE, Capture, "the default stream cannot be captured");
        let is_free = self.capture_of(stream).is_none() && self.lanes.foreign_capture(stream.lanes()[0])?.is_none();
        ensure!(is_free, Capture, "the stream is already capturing");
        // Other streams may need to wait for the earlier work, and no fence can be recorded later.
        stream.lanes().iter().try_for_each(|&lane| self.lanes.fence(lane))
    }
}

impl Capture {
    pub(crate) fn begin(stream: &Stream, mode: CaptureMode, scope: Scope, is_graph_test: bool) -> Result<Self> {
        Self::begin_with(stream, mode, scope, is_graph_test, None)
    }

    fn begin_with(
        stream: &Stream,
        mode: CaptureMode,
        scope: Scope,
        is_graph_test: bool,
        body: Option<BodyState>,
    ) -> Result<Self> {
        let shared = stream.device().shared();
        shared.outlast_feeding(stream.lanes()[0])?;
        let _no_device_wide_wait = shared.gate.read();
        let mut order = shared.order.lock();
        order.enlist(stream)?;
        let mut recording = Recording::begin(&order.lanes, stream, mode, scope.0.clone(), body)?;
        recording.is_graph_test = is_graph_test;
        order.captures.push(recording);
        Ok(Self { stream: stream.clone(), scope: Some(scope) })
    }

    /// The stream that began the capture.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }

    /// Ends the capture and returns its graph. If a call failed the capture, the error names that
    /// call and its place in the program. Either way, the streams work again.
    #[track_caller]
    pub fn end(self) -> Result<Graph> {
        self.finish(Call::here("Capture::end"))?.into_graph()
    }

    fn finish(mut self, call: Call) -> Result<Recording> {
        let mut recording = self.stop().ok_or_else(|| error!(Capture, "{call}: the capture has ended"))?;
        self.scope = None;
        recording.check_complete(&call).map(|()| recording)
    }

    /// Returns what was recorded, so that it drops outside the ordering lock.
    fn stop(&self) -> Option<Recording> {
        let mut order = self.stream.device().shared().order.lock();
        let at = order.captures.iter().position(|capture| capture.holds(&self.stream))?;
        let mut recording = order.captures.swap_remove(at);
        recording.stop();
        Some(recording)
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        if self.scope.is_some() {
            drop(self.stop());
        }
    }
}

impl fmt::Debug for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Capture({:?})", self.stream)
    }
}
