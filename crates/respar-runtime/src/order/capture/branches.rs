//! The timeline of one capture.
//!
//! Each lane in the capture is a branch, and a ticket names one of its positions. Conflicts between
//! branches become edges. A GPU's driver records the same commands, fences and waits on the real
//! streams; the CPU's graph is made from the nodes.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::clock::Clock;
use crate::backend::gpu::GpuQueue;
use crate::backend::{DeviceKind, Fence, LaneId, Ticket};
use crate::error::Result;
use crate::memory::Access;
use crate::order::{LaneSet, Node, Operation, Recording, Tickets, Timeline, Work, scope};

/// A wider frontier keeps nodes that others in it follow. They cost an edge each, and finding them would cost more.
const WIDEST_PRUNED: usize = 64;

/// A place on a branch, with all that comes before it.
#[derive(Clone, Default)]
pub(super) struct Position {
    branch: usize,
    number: usize,
    /// For each other branch, its last position that this one follows.
    seen: Clock,
    /// The number of the branch's position at which `seen` last changed.
    seen_since: usize,
    /// The last nodes among all that it follows.
    frontier: SmallVec<[usize; 2]>,
    is_fenced: bool,
    /// On a GPU.
    fence: Option<Arc<dyn Fence>>,
}

impl Position {
    pub(super) fn start_of(branch: usize) -> Self {
        Self { branch, ..Self::default() }
    }

    pub(super) fn has_seen(&self, branch: usize, position: usize) -> bool {
        position <= if branch == self.branch { self.number } else { self.seen.get(branch) }
    }

    /// Makes it follow another branch's position too.
    fn follow(&mut self, theirs: &Self, nodes: &[Node]) {
        let is_new_to = |position: &Self, node: usize| !position.has_seen(nodes[node].branch, nodes[node].position);
        let added: SmallVec<[usize; 2]> =
            theirs.frontier.iter().copied().filter(|&node| is_new_to(self, node)).collect();
        if self.frontier.len() <= WIDEST_PRUNED {
            self.frontier.retain(|node| theirs.frontier.contains(node) || is_new_to(theirs, *node));
        }
        self.frontier.extend(added);
        if !self.has_seen(theirs.branch, theirs.seen_since) {
            self.seen.merge(&theirs.seen);
        }
        self.seen.raise(theirs.branch, theirs.number);
        self.seen_since = self.number;
    }
}

pub(super) struct Branch {
    pub(super) lane: LaneId,
    /// On a GPU.
    pub(super) queue: Option<Arc<GpuQueue>>,
    /// Position 0 is before the branch has joined.
    pub(super) positions: Vec<Position>,
}

impl Branch {
    pub(super) fn native(&self) -> Option<&GpuQueue> {
        self.queue.as_deref()
    }

    fn advance(&mut self) -> &mut Position {
        let number = self.positions.len();
        let last = &mut self.positions[number - 1];
        // Other branches follow only what is fenced, so nothing else is read again.
        let before = if last.is_fenced { last.clone() } else { std::mem::take(last) };
        self.positions.push_mut(Position { number, is_fenced: false, fence: None, ..before })
    }
}

impl Recording {
    /// A ticket for all that the stream has been given, other libraries' work included.
    pub fn mark(&mut self, stream: &LaneSet) -> Result<Ticket> {
        let lane = stream.lanes()[0];
        self.may_fork = true;
        self.gather(stream)?;
        let branch = self.branch_of(lane);
        self.branches[branch].advance();
        self.fence(lane).map(|()| self.tail(lane))
    }

    fn branch_of(&self, lane: LaneId) -> usize {
        self.branch_of_lane[&lane]
    }

    pub(super) fn last_position(&self, branch: usize) -> &Position {
        &self.branches[branch].positions[self.branches[branch].positions.len() - 1]
    }
}

impl Timeline for Recording {
    fn tail(&self, lane: LaneId) -> Ticket {
        Ticket { lane, sequence: self.branches[self.branch_of(lane)].positions.len() as u64 - 1 }
    }

    unsafe fn conflicts(&mut self, accesses: &[Access]) -> Tickets {
        self.recorded_conflicts(accesses)
    }

    fn order_after(&mut self, lane: LaneId, ticket: Ticket) -> Result<()> {
        let (branch, other, at) = (self.branch_of(lane), self.branch_of(ticket.lane), ticket.sequence as usize);
        if branch == other || at == 0 || self.last_position(branch).has_seen(other, at) {
            return Ok(());
        }
        if !self.branches[other].positions[at..].iter().any(|position| position.is_fenced) {
            self.fence(ticket.lane)?;
        }
        let theirs = self.branches[other].positions[at..]
            .iter()
            .find(|position| position.is_fenced)
            .cloned()
            .unwrap_or_default();
        if let (Some(queue), Some(fence)) = (self.branches[branch].native(), &theirs.fence) {
            queue.wait_in_capture(fence, self.origin().filter(|_| branch != 0 && other != 0))?;
        }
        self.branches[branch].advance().follow(&theirs, &self.recorded.nodes);
        Ok(())
    }

    fn fence(&mut self, lane: LaneId) -> Result<()> {
        let branch = self.branch_of(lane);
        let Branch { queue, positions, .. } = &mut self.branches[branch];
        if let Some(position) = positions.last_mut().filter(|position| !position.is_fenced) {
            position.fence = queue.as_deref().map(GpuQueue::record_in_capture).transpose()?;
            position.is_fenced = true;
        }
        Ok(())
    }

    unsafe fn append(&mut self, lane: LaneId, work: &Work) -> Result<()> {
        let (branch, node) = (self.branch_of(lane), self.recorded.nodes.len());
        let after = std::mem::replace(&mut self.branches[branch].advance().frontier, smallvec![node]);
        let operation = match self.is_drawn() {
            true => Operation { label: scope::label(work.call.name).into(), bodies: work.bodies.to_vec() },
            false => Operation { label: work.call.name.into(), bodies: Vec::new() },
        };
        let footprint = (self.device().kind() == DeviceKind::Cpu).then(|| work.footprint());
        let (ticket, recorded) = (self.tail(lane), &mut self.recorded);
        let position = ticket.sequence as usize;
        recorded.nodes.push(Node { operation, branch, position, after, commands: work.commands.clone(), footprint });
        recorded.effect = recorded.effect.max(work.effect);
        recorded.host_functions.extend_from_slice(work.host_functions);
        for access in work.accesses {
            self.uses.entry(access.identity()).or_default().publish(ticket, access.writes());
            if self.listed.insert((access.region.addresses.clone(), access.role)) {
                recorded.accesses.push(access.clone());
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
