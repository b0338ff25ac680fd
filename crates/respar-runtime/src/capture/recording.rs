//! The timeline of one capture.
//!
//! Each lane in the capture is a branch, and a ticket names one of its steps. Conflicts between
//! branches become edges. A GPU's driver records the same commands, fences and waits on the real
//! streams; the CPU's graph is made from the nodes.

use std::{borrow::Cow, ops::Range, sync::Arc};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::body::BodyState;
use crate::allocation::{Access, Role};
use crate::backend::gpu::{GpuQueue, NativeGraph};
use crate::backend::{Backend, Command, Commands, Fence, StallGate};
use crate::graph::Contents;
use crate::order::{Effect, LaneId, Lanes, Ticket, Tickets, Timeline, Uses, Work};
use crate::scope::{self, Call};
use crate::{CaptureMode, CaptureStatus, Device, Error, ErrorKind, Graph, Result, Stream, ensure, error};

/// What a graph's picture shows of a batch.
#[derive(Clone)]
pub(crate) struct Operation {
    /// The names of the brackets around it, and then its own.
    pub label: Cow<'static, str>,
    pub bodies: Vec<Cluster>,
}

/// What it shows of a body: operations that run one after another.
#[derive(Clone, Default)]
pub(crate) struct Cluster {
    pub title: String,
    pub operations: Vec<Operation>,
}

/// One recorded batch.
pub(crate) struct Node {
    pub operation: Operation,
    pub branch: usize,
    /// Its place among its branch's steps.
    step: usize,
    /// The earlier nodes that it directly follows.
    pub after: SmallVec<[usize; 2]>,
    pub commands: Commands,
}

impl Node {
    /// The nodes that a driver makes of it.
    pub fn count(&self) -> usize {
        self.commands.iter().map(Command::node_count).sum()
    }
}

#[derive(Clone, Default)]
struct Step {
    /// For each branch, its last step that this one is, or follows.
    seen: SmallVec<[usize; 4]>,
    /// The last nodes among those.
    frontier: SmallVec<[usize; 2]>,
    is_fenced: bool,
    /// On a GPU.
    fence: Option<Arc<dyn Fence>>,
}

impl Step {
    fn has_seen(&self, branch: usize, step: usize) -> bool {
        self.seen.get(branch).is_some_and(|&seen| seen >= step)
    }
}

struct Branch {
    lane: LaneId,
    /// On a GPU.
    queue: Option<Arc<GpuQueue>>,
    /// Step 0 is before the branch has joined.
    steps: Vec<Step>,
}

impl Branch {
    fn native(&self) -> Option<&GpuQueue> {
        self.queue.as_deref()
    }
}

pub(crate) struct Recording {
    pub scope: Arc<scope::State>,
    pub is_graph_test: bool,
    /// If it records a body rather than a graph.
    pub body: Option<BodyState>,
    mode: CaptureMode,
    /// The one that began first, and then each that joined, with the call that made it join.
    streams: Vec<(Stream, Option<Call>)>,
    branches: Vec<Branch>,
    /// Whether other branches may need to follow a node exactly.
    may_fork: bool,
    /// By the allocation's address on the host.
    uses: FxHashMap<usize, Uses>,
    listed: FxHashSet<(Range<usize>, Role)>,
    pub(super) contents: Contents,
    unjoined: Option<Error>,
    native_graph: Option<Result<NativeGraph>>,
}

impl Recording {
    pub fn begin(
        lanes: &Lanes,
        stream: &Stream,
        mode: CaptureMode,
        scope: Arc<scope::State>,
        body: Option<BodyState>,
    ) -> Result<Self> {
        let mut recording = Self {
            scope,
            is_graph_test: false,
            body,
            mode,
            streams: Vec::new(),
            branches: Vec::new(),
            may_fork: false,
            uses: FxHashMap::default(),
            listed: FxHashSet::default(),
            contents: Contents::default(),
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
    pub fn add_stream(&mut self, lanes: &Lanes, stream: &Stream, joined_by: Option<Call>) -> Result<()> {
        let branch = |&lane| {
            let queue =
                lanes.queue(lane).native().filter(|_| self.body.is_none()).map(GpuQueue::for_capture).transpose()?;
            Ok(Branch { lane, queue, steps: vec![Step::default()] })
        };
        self.branches.extend(stream.lanes().iter().map(branch).collect::<Result<Vec<_>>>()?);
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

    /// A graph test puts its work off until its end, which must not let later work pass it unnoticed.
    pub fn check_not_overtaken(&self, work: &Work) -> Result<()> {
        if !self.is_graph_test || !self.scope.is_enforced_here() || self.recorded_conflicts(work.accesses).is_empty() {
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

    pub fn holds(&self, stream: &Stream) -> bool {
        self.streams.iter().any(|(own, _)| own == stream)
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
    pub unsafe fn admit(&mut self, stream: &Stream, work: &Work) -> Result<()> {
        self.check_fits_a_body(work)?;
        work.check_capturable()?;
        if self.can_mingle(stream.lanes()[0], work) {
            // SAFETY: the caller's promise.
            return self
                .guarded(work.call, |body| unsafe { body.place(stream, work).and_then(|()| body.mingle_last_node()) });
        }
        // SAFETY: the caller's promise.
        self.extend(work.call, |recording| unsafe { recording.place(stream, work) })
    }

    /// A ticket for all that the stream has been given, other libraries' work included.
    pub fn mark(&mut self, stream: &Stream) -> Result<Ticket> {
        let lane = stream.lanes()[0];
        self.may_fork = true;
        self.gather(stream)?;
        self.push_step(self.branch_of(lane));
        self.fence(lane).map(|()| self.tail(lane))
    }

    fn branch_of(&self, lane: LaneId) -> usize {
        self.branches.iter().position(|branch| branch.lane == lane).expect("the lane is in the capture")
    }

    fn last_step(&self, branch: usize) -> &Step {
        &self.branches[branch].steps[self.branches[branch].steps.len() - 1]
    }

    fn push_step(&mut self, branch: usize) -> &mut Step {
        let mut step = Step { is_fenced: false, fence: None, ..self.last_step(branch).clone() };
        step.seen.resize(self.branches.len(), 0);
        step.seen[branch] = self.branches[branch].steps.len();
        self.branches[branch].steps.push_mut(step)
    }

    /// Takes every stream out of the capture. All branches are joined first, so that the driver ends
    /// a valid capture even if ours has failed.
    pub fn stop(&mut self) {
        if let Err(error) = self.collect_foreign_work(false) {
            self.fail(blame_outside_call(&"the end of the body", error));
        }
        let origin = self.streams[0].0.clone();
        let _ = self.gather(&origin);
        let end = self.last_step(0);
        if let Some(node) = self.contents.nodes.iter().rfind(|node| !end.has_seen(node.branch, node.step)) {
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

    pub fn into_graph(mut self) -> Result<Graph> {
        let device = self.streams[0].0.device();
        let own = self.contents.nodes.iter().map(Node::count).sum();
        let executable = match (self.native_graph.transpose()?, device.shared().backend) {
            (Some(graph), _) => {
                self.contents.foreign_nodes = graph.node_count()?.saturating_sub(own);
                let _no_stalls = device.shared().exclude_stalls("make a graph")?;
                graph.instantiate()?
            }
            (None, Backend::Cpu(cpu)) => cpu.instantiate(&self.contents.nodes),
            (None, Backend::Gpu(_)) => unreachable!("a GPU's capture has a native graph"),
        };
        if self.contents.foreign_nodes > 0 {
            self.contents.effect = self.contents.effect.max(Effect::External);
        }
        Ok(Graph::new(device, executable, self.contents))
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

impl Timeline for Recording {
    fn tail(&self, lane: LaneId) -> Ticket {
        Ticket { lane, sequence: self.branches[self.branch_of(lane)].steps.len() as u64 - 1 }
    }

    unsafe fn conflicts(&mut self, accesses: &[Access]) -> Tickets {
        self.recorded_conflicts(accesses)
    }

    fn order_after(&mut self, lane: LaneId, ticket: Ticket) -> Result<()> {
        let (branch, other, at) = (self.branch_of(lane), self.branch_of(ticket.lane), ticket.sequence as usize);
        if branch == other || at == 0 || self.last_step(branch).has_seen(other, at) {
            return Ok(());
        }
        if !self.branches[other].steps[at..].iter().any(|step| step.is_fenced) {
            self.fence(ticket.lane)?;
        }
        let theirs = self.branches[other].steps[at..].iter().find(|step| step.is_fenced).cloned().unwrap_or_default();
        if let (Some(queue), Some(fence)) = (self.branches[branch].native(), &theirs.fence) {
            queue.wait_in_capture(fence, self.origin().filter(|_| branch != 0 && other != 0))?;
        }
        let (ours, nodes) = (self.last_step(branch), &self.contents.nodes);
        let is_new_to = |step: &Step, node: usize| !step.has_seen(nodes[node].branch, nodes[node].step);
        let kept = ours.frontier.iter().filter(|&node| theirs.frontier.contains(node) || is_new_to(&theirs, *node));
        let frontier = kept.chain(theirs.frontier.iter().filter(|&&node| is_new_to(ours, node))).copied().collect();
        let merged = self.push_step(branch);
        merged.frontier = frontier;
        merged.seen.iter_mut().zip(theirs.seen).for_each(|(ours, theirs)| *ours = theirs.max(*ours));
        Ok(())
    }

    fn fence(&mut self, lane: LaneId) -> Result<()> {
        let branch = self.branch_of(lane);
        let Branch { queue, steps, .. } = &mut self.branches[branch];
        if let Some(step) = steps.last_mut().filter(|step| !step.is_fenced) {
            (step.fence, step.is_fenced) = (queue.as_deref().map(GpuQueue::record_in_capture).transpose()?, true);
        }
        Ok(())
    }

    unsafe fn append(&mut self, lane: LaneId, work: &Work) -> Result<()> {
        let (branch, node) = (self.branch_of(lane), self.contents.nodes.len());
        let after = std::mem::replace(&mut self.push_step(branch).frontier, smallvec![node]);
        let operation = match self.is_drawn() {
            true => Operation { label: scope::label(work.call.name).into(), bodies: work.bodies.to_vec() },
            false => Operation { label: work.call.name.into(), bodies: Vec::new() },
        };
        let (ticket, contents) = (self.tail(lane), &mut self.contents);
        let step = ticket.sequence as usize;
        contents.nodes.push(Node { operation, branch, step, after, commands: work.commands.clone() });
        contents.effect = contents.effect.max(work.effect);
        contents.host_functions.extend_from_slice(work.host_functions);
        for access in work.accesses {
            self.uses.entry(access.identity()).or_default().publish(ticket, access.writes());
            if self.listed.insert((access.region.addresses.clone(), access.role)) {
                contents.accesses.push(access.clone());
            }
        }
        if let Some(queue) = self.branches[branch].native() {
            // SAFETY: nothing runs now. The graph keeps the accesses alive, and submits them with
            // each replay.
            unsafe { queue.issue_all(work.commands) }?;
        }
        if self.may_fork { self.fence(lane) } else { Ok(()) }
    }
}
