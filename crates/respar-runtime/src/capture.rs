//! Recording a stream's work into a graph. One state machine serves every back end.

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashSet;

use crate::allocation::{Access, Role};
use crate::backend::{Command, Commands, Recording};
use crate::order::DEFAULT_LANE;
use crate::{Error, Graph, Result, Scope, Snapshots, Stream, ensure, error, scope};

/// What a capturing lane has collected, under the ordering lock.
pub(crate) struct OpenCapture {
    scope: Arc<scope::State>,
    accesses: Vec<Access>,
    listed: FxHashSet<(Range<usize>, Role)>,
}

impl OpenCapture {
    /// Checks that a batch may join the capture, and collects its accesses.
    pub fn admit(&mut self, name: &str, accesses: &[Access], commands: &Commands) -> Result<()> {
        let own = self.scope.is_on_this_thread();
        ensure!(own, Capture, "{name}: another thread is capturing this stream");
        self.scope.check_healthy()?;
        if commands.iter().any(|command| matches!(command, Command::Replay(_))) {
            return Err(self.fail(error!(Capture, "{name} was called on a capturing stream")));
        }
        let new = |access: &&Access| self.listed.insert((access.region.addresses.clone(), access.role));
        self.accesses.extend(accesses.iter().filter(new).cloned());
        Ok(())
    }

    pub fn fail(&self, cause: Error) -> Error {
        self.scope.fail(cause)
    }
}

/// An open capture. Dropping it, as on an error or a panic, discards what it recorded and leaves
/// the stream usable.
pub struct Capture {
    stream: Stream,
    /// `None` once ended.
    scope: Option<Scope>,
}

impl Capture {
    /// Begins to record this thread's work on a created stream. `name` says what the capture is,
    /// in errors.
    pub fn begin(stream: &Stream, name: String) -> Result<Self> {
        let id = stream.lane();
        ensure!(id != DEFAULT_LANE, Capture, "the default stream cannot begin a capture");
        let scope = Scope::open(name, stream);
        let mut lanes = stream.device().shared().lanes.lock();
        ensure!(lanes.0[id].capture.is_none(), Capture, "the stream is already capturing");
        // Other streams may need to wait for the earlier work, and no fence can be recorded later.
        let tail = lanes.tail(id);
        lanes.checkpoint(tail)?;
        let lane = &mut lanes.0[id];
        lane.queue().begin_capture()?;
        lane.capture = Some(OpenCapture { scope: scope.0.clone(), accesses: Vec::new(), listed: FxHashSet::default() });
        Ok(Self { stream: stream.clone(), scope: Some(scope) })
    }

    /// Begins to record on a new stream, which first waits for the work enqueued on `original`.
    pub fn begin_after(original: &Stream, name: String) -> Result<Self> {
        let fresh = Stream::new(original.device())?;
        let mut lanes = original.device().shared().lanes.lock();
        let tail = lanes.tail(original.lane());
        lanes.order_after(fresh.lane(), tail)?;
        drop(lanes);
        Self::begin(&fresh, name)
    }

    /// Whether any thread is capturing the stream.
    pub fn is_open_on(stream: &Stream) -> bool {
        stream.device().shared().lanes.lock().0[stream.lane()].capture.is_some()
    }

    /// The stream that is recording.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }

    /// Until the capture ends, saves every output that this thread lists, on any stream, just
    /// before its first use.
    pub fn watch_outputs(&self) -> Snapshots {
        self.scope.as_ref().map(Scope::watch).cloned().unwrap_or_default()
    }

    /// Ends the capture and returns its graph, or the cause of its failure.
    pub fn end(mut self) -> Result<Graph> {
        let (recording, capture) = self.stop();
        self.scope.take().map_or(Ok(()), Scope::close)?;
        let recording = recording?;
        let nodes = recording.node_count()?;
        let accesses = capture.map(|capture| capture.accesses).unwrap_or_default();
        Ok(Graph::new(self.stream.device(), recording.instantiate()?, accesses, nodes))
    }

    /// Returns what was recorded, so that it drops outside the ordering lock.
    fn stop(&self) -> (Result<Box<dyn Recording>>, Option<OpenCapture>) {
        let mut lanes = self.stream.device().shared().lanes.lock();
        let lane = &mut lanes.0[self.stream.lane()];
        (lane.queue().end_capture(), lane.capture.take())
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        if self.scope.is_some() {
            drop(self.stop());
        }
    }
}
