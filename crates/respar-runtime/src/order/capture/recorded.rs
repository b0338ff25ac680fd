//! What a capture collects.

use std::{borrow::Cow, sync::Arc};

use smallvec::SmallVec;

use crate::backend::{Command, Commands, Footprint, GraphNode, PendingCalls};
use crate::memory::Access;
use crate::order::Effect;

/// What a capture collected.
#[derive(Default)]
pub(crate) struct Recorded {
    pub nodes: Vec<Node>,
    pub accesses: Vec<Access>,
    pub effect: Effect,
    pub host_functions: Vec<Arc<PendingCalls>>,
}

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
    /// Its place among its branch's positions.
    pub(super) position: usize,
    /// The earlier nodes that it directly follows.
    pub after: SmallVec<[usize; 2]>,
    pub commands: Commands,
    /// On the CPU.
    pub footprint: Option<Footprint>,
}

impl Node {
    /// The nodes that a driver makes of it.
    pub fn count(&self) -> usize {
        self.commands.iter().map(Command::node_count).sum()
    }

    pub fn plain(&self) -> GraphNode<'_> {
        GraphNode {
            branch: self.branch,
            after: &self.after,
            commands: &self.commands,
            footprint: self.footprint.as_ref(),
        }
    }
}
