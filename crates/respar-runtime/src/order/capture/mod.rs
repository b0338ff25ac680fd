//! One open capture: its streams, who may add to it, and how it ends. One state machine serves every back end, and
//! refuses what would break a capture before a driver sees it.

mod body;
mod branches;
mod clock;
mod recorded;

use std::{ops::Range, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use body::{Body, BodyState, Surroundings};
use branches::{Branch, Position};
pub(crate) use recorded::{Cluster, Node, Operation, Recorded};

use crate::backend::gpu::{GpuQueue, NativeGraph};
use crate::backend::{CaptureMode, CaptureStatus, LaneId};
use crate::error::{Call, Error, ErrorKind, Result};
use crate::memory::{Access, Device, Role, Uses};
use crate::order::{LaneSet, Lanes, ScopeState, Tickets, Timeline, Work};
use crate::{ensure, error};

/// What a recording is for.
pub(crate) enum Purpose {
    Graph,
    GraphTest,
    Body(BodyState),
}

pub(crate) struct Recording {
    pub scope: Arc<ScopeState>,
    /// Whether its work stands for work that would run now, as a graph test's and a body's does.
    puts_work_off: bool,
    /// If it records a body rather than a graph.
    pub body: Option<BodyState>,
    mode: CaptureMode,
    /// The one that began first, and then each that joined, with the call that made it join.
    streams: Vec<(LaneSet, Option<Call>)>,
    branches: Vec<Branch>,
    branch_of_lane: FxHashMap<LaneId, usize>,
    /// Whether other branches may need to follow a node exactly.
    may_fork: bool,
    /// By the allocation's address on the host.
    uses: FxHashMap<usize, Uses>,
    listed: FxHashSet<(Range<usize>, Role)>,
    recorded: Recorded,
    unjoined: Option<Error>,
    native_graph: Option<Result<NativeGraph>>,
}

impl Recording {
    pub fn begin(
        lanes: &Lanes,
        stream: &LaneSet,
        mode: CaptureMode,
        scope: Arc<ScopeState>,
        purpose: Purpose,
    ) -> Result<Self> {
        let puts_work_off = !matches!(purpose, Purpose::Graph);
        let body = if let Purpose::Body(body) = purpose { Some(body) } else { None };
        let mut recording = Self {
            scope,
            puts_work_off,
            body,
            mode,
            streams: Vec::new(),
            branches: Vec::new(),
            branch_of_lane: FxHashMap::default(),
            may_fork: false,
            uses: FxHashMap::default(),
            listed: FxHashSet::default(),
            recorded: Recorded::default(),
            unjoined: None,
            native_graph: None,
        };
        recording.add_stream(lanes, stream, None)?;
        recording.origin().map_or(Ok(()), |queue| queue.begin_capture(mode))?;
        if stream.lanes().len() > 1 {
            let forked = recording.mark(stream).and_then(|start| recording.hold_back(stream, start));
            forked.inspect_err(|_| recording.stop())?;
        }
        Ok(recording)
    }

    /// The stream must then be held back behind a ticket of this capture.
    pub fn add_stream(&mut self, lanes: &Lanes, stream: &LaneSet, joined_by: Option<Call>) -> Result<()> {
        let native =
            |&lane| lanes.queue(lane).native().filter(|_| self.body.is_none()).map(GpuQueue::for_capture).transpose();
        let queues = stream.lanes().iter().map(native).collect::<Result<Vec<_>>>()?;
        for (&lane, queue) in stream.lanes().iter().zip(queues) {
            let branch = self.branches.len();
            self.branch_of_lane.insert(lane, branch);
            self.branches.push(Branch { lane, queue, positions: vec![Position::start_of(branch)] });
        }
        self.streams.push((stream.clone(), joined_by));
        let lane = stream.lanes()[0];
        let shared_queue = lanes.queue(lane).native().filter(|_| lanes.is_exposed(lane));
        shared_queue.map_or(Ok(()), |queue| self.listen(lane, queue))
    }

    pub fn device(&self) -> &Device {
        self.streams[0].0.device()
    }

    /// Whether its nodes will be in a graph's picture.
    pub(super) fn is_drawn(&self) -> bool {
        self.body.as_ref().is_none_or(|body| body.surroundings.is_captured)
    }

    pub fn records_on(&self, queue: &GpuQueue) -> bool {
        self.body.is_some() || self.branches.iter().filter_map(Branch::native).any(|own| std::ptr::eq(own, queue))
    }

    /// Work that is put off until the recording ends must not be passed unnoticed by later work.
    pub fn check_not_overtaken(&self, work: &Work) -> Result<()> {
        if !self.puts_work_off || !self.scope.is_enforced_here() || self.recorded_conflicts(work.accesses).is_empty() {
            return Ok(());
        }
        Err(self.fail(error!(
            Capture,
            "{} is on a stream outside the capture, but shares a buffer with work in it", work.call
        )))
    }

    fn recorded_conflicts(&self, accesses: &[Access]) -> Tickets {
        let known = accesses.iter().filter_map(|access| Some((self.uses.get(&access.identity())?, access.writes())));
        known.flat_map(|(uses, writes)| uses.conflicts(writes)).collect()
    }

    fn origin(&self) -> Option<&GpuQueue> {
        self.branches[0].native()
    }

    pub fn holds(&self, stream: &LaneSet) -> bool {
        self.branch_of_lane.contains_key(&stream.lanes()[0])
    }

    pub fn fail(&self, cause: Error) -> Error {
        self.scope.fail(cause)
    }

    pub fn status(&self) -> Result<CaptureStatus> {
        let native = self.origin().map_or(Ok(None), GpuQueue::foreign_capture)?;
        let is_healthy = native.is_none_or(|capture| capture.status() == CaptureStatus::Active);
        Ok(if is_healthy && self.scope.check_healthy().is_ok() { CaptureStatus::Active } else { CaptureStatus::Failed })
    }

    /// Checks that this thread may add to the capture, and fails the capture if `add` then fails.
    pub fn extend<R>(&mut self, call: Call, add: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        self.guarded(call, |recording| {
            recording.collect_foreign_work(true)?;
            add(recording)
        })
    }

    fn guarded<R>(&mut self, call: Call, add: impl FnOnce(&mut Self) -> Result<R>) -> Result<R> {
        let is_allowed = self.mode == CaptureMode::Relaxed || self.scope.is_on_this_thread();
        ensure!(is_allowed, Capture, "{call}: another thread is capturing this stream");
        self.scope.check_healthy()?;
        add(self).map_err(|e| self.fail(blame_outside_call(&call, e)))
    }

    /// # Safety
    /// The work's accesses cover all that its commands touch.
    pub unsafe fn admit(&mut self, stream: &LaneSet, work: &Work) -> Result<()> {
        self.check_fits_a_body(work)?;
        work.check_capturable()?;
        if self.can_mingle(stream.lanes()[0], work) {
            // SAFETY: the caller's promise.
            return self.guarded(work.call, |body| unsafe {
                body.place(stream, work)?;
                body.mingle_last_node()
            });
        }
        // SAFETY: the caller's promise.
        self.extend(work.call, |recording| unsafe { recording.place(stream, work) })
    }

    /// Takes every stream out of the capture. All branches are joined first, so that the driver ends
    /// a valid capture even if ours has failed.
    pub fn stop(&mut self) {
        if let Err(error) = self.collect_foreign_work(false) {
            self.fail(blame_outside_call(&"the end of the body", error));
        }
        let origin = self.streams[0].0.clone();
        let _ = self.gather(&origin);
        let end = self.last_position(0);
        if let Some(node) = self.recorded.nodes.iter().rfind(|node| !end.has_seen(node.branch, node.position)) {
            let lane = self.branches[node.branch].lane;
            let fork = self.streams.iter().find(|(stream, _)| stream.lanes().contains(&lane)).and_then(|s| s.1);
            self.unjoined = fork.map(|fork| {
                error!(
                    Capture,
                    "{} is on a stream that was forked by {fork} and never joined again", node.operation.label
                )
            });
        }
        for (stream, _) in self.streams.split_off(1) {
            let _ = self.mark(&stream).and_then(|tail| self.order_after(origin.lanes()[0], tail));
        }
        self.native_graph = self.origin().map(GpuQueue::end_capture);
        if matches!(self.native_graph, Some(Err(_))) {
            // The capture's own failure is the one to report.
            self.branches.iter().filter_map(Branch::native).for_each(|queue| _ = queue.recover());
        }
    }

    /// Reports the first thing that went wrong with a capture that has stopped.
    pub fn check_complete(&mut self, end: &Call) -> Result<()> {
        if self.mode != CaptureMode::Relaxed && !self.scope.is_on_this_thread() {
            self.fail(error!(Capture, "{end} was called on another thread than the one that began it"));
        }
        let native_failure = self.native_graph.as_ref().and_then(|graph| graph.as_ref().err().cloned());
        if let Some(cause) = self.unjoined.take().or(native_failure.map(|e| blame_outside_call(end, e))) {
            self.fail(cause);
        }
        self.scope.check_healthy()
    }

    /// What a complete capture collected and, on a GPU, the driver's graph of it.
    pub fn into_parts(self) -> Result<(Recorded, Option<NativeGraph>)> {
        Ok((self.recorded, self.native_graph.transpose()?))
    }
}

/// respar's own calls are refused before the driver sees them, so what the driver finds is not ours.
fn blame_outside_call(noticed_at: &dyn std::fmt::Display, error: Error) -> Error {
    match error.kind() {
        ErrorKind::Capture => {
            error!(Capture, "a call to the driver from outside respar broke it before {noticed_at}: {error}")
        }
        kind => Error::new(kind, format!("{noticed_at}: {error}")),
    }
}
