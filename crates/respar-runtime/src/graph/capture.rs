//! Recording streams' work into a graph.

use std::fmt;

use crate::backend::CaptureMode;
use crate::error;
use crate::error::{Call, Result};
use crate::graph::Graph;
use crate::order::{Purpose, Recording, Rules, Scope};
use crate::stream::Stream;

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
        Capture::begin(self, mode, Scope::with_rules("the capture".into(), &self.0, rules)?, Purpose::Graph)
    }
}

impl Capture {
    pub(crate) fn begin(stream: &Stream, mode: CaptureMode, scope: Scope, purpose: Purpose) -> Result<Self> {
        let tracker = stream.tracker();
        tracker.outlast_feeding(stream.lanes()[0])?;
        let _no_device_wide_wait = tracker.exclude_device_wide_waits()?;
        let mut timelines = tracker.lock()?;
        timelines.enlist(&stream.0)?;
        let recording = Recording::begin(&timelines.lanes, &stream.0, mode, scope.0.clone(), purpose)?;
        timelines.captures.push(recording);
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
        Graph::new(self.finish(Call::here("Capture::end"))?)
    }

    pub(crate) fn finish(mut self, call: Call) -> Result<Recording> {
        self.stream.device().check_not_inherited()?;
        let mut recording = self.stop().ok_or_else(|| error!(Capture, "{call}: the capture has ended"))?;
        self.scope = None;
        recording.check_complete(&call).map(|()| recording)
    }

    /// Returns what was recorded, so that it drops outside the ordering lock.
    fn stop(&self) -> Option<Recording> {
        let mut timelines = self.stream.tracker().lock().ok()?;
        let at = timelines.captures.iter().position(|capture| capture.holds(&self.stream.0))?;
        let mut recording = timelines.captures.swap_remove(at);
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
