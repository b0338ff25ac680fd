//! The timeline of one capture.
//!
//! Each lane in the capture is a branch, and a ticket names one of its positions. Conflicts between
//! branches become edges. A GPU's driver records the same commands, fences and waits on the real
//! streams; the CPU's graph is made from the nodes.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use crate::backend::gpu::GpuQueue;
use crate::backend::{Fence, LaneId, Ticket};
use crate::error::Result;
use crate::memory::Access;
use crate::order::{LaneSet, Node, Operation, Recording, Tickets, Timeline, Work, scope};

/// A place on a branch, with all that comes before it.
#[derive(Clone, Default)]
pub(super) struct Position {
    /// For each branch, its last position that this one is, or follows.
    seen: SmallVec<[usize; 4]>,
    /// The last nodes among those.
    frontier: SmallVec<[usize; 2]>,
    is_fenced: bool,
    /// On a GPU.
    fence: Option<Arc<dyn Fence>>,
}

impl Position {
    pub(super) fn has_seen(&self, branch: usize, position: usize) -> bool {
        self.seen.get(branch).is_some_and(|&seen| seen >= position)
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
}

impl Recording {
    /// A ticket for all that the stream has been given, other libraries' work included.
    pub fn mark(&mut self, stream: &LaneSet) -> Result<Ticket> {
        let lane = stream.lanes()[0];
        self.may_fork = true;
        self.gather(stream)?;
        self.advance(self.branch_of(lane));
        self.fence(lane).map(|()| self.tail(lane))
    }

    fn branch_of(&self, lane: LaneId) -> usize {
        self.branches.iter().position(|branch| branch.lane == lane).expect("the lane is in the capture")
    }

    pub(super) fn last_position(&self, branch: usize) -> &Position {
        &self.branches[branch].positions[self.branches[branch].positions.len() - 1]
    }

    fn advance(&mut self, branch: usize) -> &mut Position {
        let mut position = Position { is_fenced: false, fence: None, ..self.last_position(branch).clone() };
        position.seen.resize(self.branches.len(), 0);
        position.seen[branch] = self.branches[branch].positions.len();
        self.branches[branch].positions.push_mut(position)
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
        let (ours, nodes) = (self.last_position(branch), &self.recorded.nodes);
        let is_new_to = |position: &Position, node: usize| !position.has_seen(nodes[node].branch, nodes[node].position);
        let kept = ours.frontier.iter().filter(|&node| theirs.frontier.contains(node) || is_new_to(&theirs, *node));
        let frontier = kept.chain(theirs.frontier.iter().filter(|&&node| is_new_to(ours, node))).copied().collect();
        let merged = self.advance(branch);
        merged.frontier = frontier;
        merged.seen.iter_mut().zip(theirs.seen).for_each(|(ours, theirs)| *ours = theirs.max(*ours));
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
        let after = std::mem::replace(&mut self.advance(branch).frontier, smallvec![node]);
        let operation = match self.is_drawn() {
            true => Operation { label: scope::label(work.call.name).into(), bodies: work.bodies.to_vec() },
            false => Operation { label: work.call.name.into(), bodies: Vec::new() },
        };
        let (ticket, recorded) = (self.tail(lane), &mut self.recorded);
        let position = ticket.sequence as usize;
        recorded.nodes.push(Node { operation, branch, position, after, commands: work.commands.clone() });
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
