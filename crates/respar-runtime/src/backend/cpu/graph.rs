//! The CPU's graphs.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Cpu;
use super::queue::{CpuFence, CpuQueue};
use super::task::Task;
use crate::backend::{Command, Executable, GraphNode, Ticket};

pub(super) enum CpuGraph {
    /// Tasks that never wait, so that the replay's own queue can run them as one.
    Chain(Vec<Task>),
    Branched(Vec<BranchNode>),
}

pub(super) struct BranchNode {
    branch: usize,
    /// The nodes that it follows.
    after: SmallVec<[usize; 2]>,
    tasks: Vec<Task>,
}

impl Executable for CpuGraph {}

fn tasks_of(node: &GraphNode) -> impl Iterator<Item = Task> {
    node.commands.iter().map(Task::from).chain(node.footprint.cloned().map(Task::Settle))
}

impl Cpu {
    pub fn instantiate(&self, nodes: &[GraphNode]) -> Arc<dyn Executable> {
        let is_chain = nodes.iter().skip(1).enumerate().all(|(previous, node)| node.after.contains(&previous));
        let waits = nodes.iter().flat_map(|node| node.commands).any(|it| matches!(it, Command::WaitValue(..)));
        let on_its_branch = |node: &GraphNode| BranchNode {
            branch: node.branch,
            after: node.after.into(),
            tasks: tasks_of(node).collect(),
        };
        Arc::new(match is_chain && !waits {
            true => CpuGraph::Chain(nodes.iter().flat_map(tasks_of).collect()),
            false => CpuGraph::Branched(nodes.iter().map(on_its_branch).collect()),
        })
    }

    /// Gives each branch a queue, and returns a fence for the end of them all.
    pub(super) fn start_branches(&'static self, nodes: &[BranchNode], ticket: Option<Ticket>) -> CpuFence {
        let (mut queues, mut fences) = (vec![CpuQueue::new(self)], Vec::<CpuFence>::new());
        for BranchNode { branch, after, tasks } in nodes {
            queues.resize_with(queues.len().max(branch + 1), || CpuQueue::new(self));
            let waits = after.iter().map(|&earlier| Task::Wait(fences[earlier].clone()));
            queues[*branch].push(waits.chain(tasks.iter().cloned()), ticket);
            fences.push(queues[*branch].fence());
        }
        queues[0].push(queues[1..].iter().map(|other| Task::Wait(other.fence())).collect::<Vec<_>>(), None);
        queues[0].fence()
    }
}
