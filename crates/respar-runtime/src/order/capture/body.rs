//! What sets the recording of a body apart from a graph's: it becomes commands, for another batch to hold.
//!
//! The driver sees nothing of a body until one of its streams is handed to another library. From then on that stream
//! has a native capture of its own, which respar's next call ends and begins anew. What the library added meanwhile
//! becomes a child graph among the commands. So loops, which no child graph may hold, stay outside, and respar's own
//! kernels can be gated.

use std::sync::Arc;

use crate::backend::gpu::{ForeignBranch, GpuQueue};
use crate::backend::{CaptureMode, Command, Commands, LaneId};
use crate::ensure;
use crate::error::{Call, Error, Result};
use crate::memory::{Access, Role};
use crate::order::{Cluster, Effect, Node, Recording, Timeline, Work};

/// Where a stream's work will end up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings {
    /// In a graph, ours or another library's.
    pub is_captured: bool,
    /// Its place in another library's graph.
    pub foreign_branch: Option<ForeignBranch>,
    /// In a body of any kind.
    pub is_in_body: bool,
    /// In the body of a loop or a condition, at any depth.
    pub is_in_control: bool,
}

pub(crate) struct BodyState {
    pub surroundings: Surroundings,
    /// Whether respar's kernels and copies may join another library's work in a child graph, where no gate reaches
    /// them. That library can then keep its own streams forked across respar's calls.
    may_mingle: bool,
    listeners: Vec<Listener>,
}

/// A native capture, for what another library enqueues on one lane.
struct Listener {
    lane: LaneId,
    queue: Arc<GpuQueue>,
    /// The nodes of ours that it has captured too.
    mingled: Vec<usize>,
}

/// A finished body.
#[derive(Default)]
pub(crate) struct Body {
    /// In an order that keeps their dependencies. They drop before the accesses, which share objects with them.
    pub commands: Vec<Command>,
    pub accesses: Vec<Access>,
    pub has_foreign_work: bool,
    /// Its picture, if it will be in a graph.
    pub cluster: Cluster,
}

impl BodyState {
    pub fn new(surroundings: Surroundings, may_mingle: bool) -> Self {
        Self { surroundings, may_mingle, listeners: Vec::new() }
    }
}

fn broken_from_outside(error: Error) -> Error {
    let rule = "in a body, another library must join the streams that it forks before respar's next call";
    Error::new(error.kind(), format!("{error} ({rule})"))
}

impl Recording {
    /// Refuses what no device can repeat or skip.
    pub(super) fn check_fits_a_body(&self, work: &Work) -> Result<()> {
        let needs_a_stream = |command: &Command| {
            matches!(command, Command::Host(_) | Command::WriteValue(..) | Command::WaitValue(..) | Command::Replay(_))
        };
        if self.body.is_some() && work.commands.iter().any(needs_a_stream) {
            return Err(self.scope.refuse_in_body(work.call));
        }
        Ok(())
    }

    /// If this is a body, begins to capture what another library enqueues on the lane.
    pub fn listen(&mut self, lane: LaneId, queue: &GpuQueue) -> Result<()> {
        let Some(body) = self.body.as_mut().filter(|body| body.listeners.iter().all(|known| known.lane != lane)) else {
            return Ok(());
        };
        ensure!(!queue.is_held(), Unsupported, "a stream that waits on the host cannot be shared inside a body");
        let queue = queue.for_capture()?;
        queue.begin_capture(CaptureMode::Relaxed)?;
        body.listeners.push(Listener { lane, queue, mingled: Vec::new() });
        Ok(())
    }

    /// Whether the work can go into the native capture that is open on `lane`, rather than end it.
    pub(super) fn can_mingle(&self, lane: LaneId, work: &Work) -> bool {
        let is_plain = |command: &Command| matches!(command, Command::Gpu(_) | Command::Copy { .. });
        self.body.as_ref().is_some_and(|body| {
            body.may_mingle
                && matches!(&body.listeners[..], [only] if only.lane == lane)
                && work.commands.iter().all(is_plain)
        })
    }

    /// Gives the last node to the native capture too.
    ///
    /// # Safety
    /// Its work [can mingle](Self::can_mingle), and its accesses cover all that its commands touch.
    pub(super) unsafe fn mingle_last_node(&mut self) -> Result<()> {
        let last = self.recorded.nodes.len() - 1;
        let listener = &mut self.body.as_mut().expect("only a body mingles").listeners[0];
        listener.mingled.push(last);
        // SAFETY: nothing runs now, and the body keeps the accesses beside the child graph.
        unsafe { listener.queue.issue_all(&self.recorded.nodes[last].commands) }
    }

    /// Ends the native captures, and adds what other libraries put in them. They begin anew if the body `goes_on`.
    pub(super) fn collect_foreign_work(&mut self, goes_on: bool) -> Result<()> {
        let listeners = self.body.as_mut().map(|body| std::mem::take(&mut body.listeners)).unwrap_or_default();
        let mut outcome = Ok(());
        // Every capture must end, whatever became of the others.
        for listener in listeners {
            let collected = self.collect_from(&listener);
            let resumed =
                collected.and_then(|()| if goes_on { self.listen(listener.lane, &listener.queue) } else { Ok(()) });
            outcome = outcome.and(resumed);
        }
        outcome
    }

    fn collect_from(&mut self, Listener { lane, queue, mingled }: &Listener) -> Result<()> {
        // The capture's own failure is the one to report.
        let graph = queue.end_capture().inspect_err(|_| _ = queue.recover()).map_err(broken_from_outside)?;
        let nodes = &mut self.recorded.nodes;
        if graph.node_count()? <= mingled.iter().map(|&node| nodes[node].count()).sum() {
            return Ok(());
        }
        mingled.iter().for_each(|&node| nodes[node].commands.clear());
        let graph = Arc::new(graph);
        let accesses = [Access::keeping(self.device(), graph.clone(), Role::Input)];
        let commands = Commands::from_buf([Command::Child(graph)]);
        let work =
            Work { effect: Effect::External, ..Work::new(Call::here("from outside respar"), &accesses, &commands) };
        // SAFETY: the other library's caller orders that work, and the accesses of ours are listed already.
        unsafe { self.append(*lane, &work) }
    }

    pub fn into_body(self) -> Body {
        let is_drawn = self.is_drawn();
        let recorded = self.recorded;
        let mut body = Body { has_foreign_work: recorded.effect > Effect::None, ..Body::default() };
        body.commands.reserve(recorded.nodes.iter().map(|node| node.commands.len() + 1).sum());
        for Node { operation, commands, footprint, .. } in recorded.nodes {
            body.commands.extend(commands);
            body.commands.extend(footprint.map(Command::Settle));
            body.cluster.operations.extend(is_drawn.then_some(operation));
        }
        body.accesses = recorded.accesses;
        body
    }
}
