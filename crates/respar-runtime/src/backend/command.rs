//! What a queue is given.

use std::sync::Arc;

use smallvec::SmallVec;

use super::gpu;
use crate::backend::{Control, Executable, Launch, Slot, Until, Workers};

pub(crate) type CpuKernel = Arc<dyn Fn(&Workers) + Send + Sync>;
pub(crate) type Commands = SmallVec<[Command; 1]>;

/// One thing for a queue to do. Addresses are the device's own.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a launch must not allocate")]
pub(crate) enum Command {
    Cpu {
        name: &'static str,
        kernel: CpuKernel,
    },
    Gpu(Launch),
    Copy {
        from: usize,
        to: usize,
        bytes: usize,
    },
    /// The address of a `HostFunction`.
    Host(usize),
    WriteValue(Slot, u64),
    WaitValue(Slot, Until<u64>),
    Replay(Arc<dyn Executable>),
    Control(Arc<Control>),
    /// What a GPU's driver recorded of another library's work. Only in a body or in a capture.
    Child(Arc<gpu::NativeGraph>),
}

impl Command {
    /// The nodes that it adds to the graph that records it.
    pub fn node_count(&self) -> usize {
        if let Self::Control(control) = self { control.node_count() } else { 1 }
    }
}

pub(crate) type LaneId = usize;

/// A place in the work of one in-order lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub lane: LaneId,
    pub sequence: u64,
}

/// The allocations that a batch reads and writes, along which a CPU kernel's fault spreads.
#[derive(Clone)]
pub(crate) struct Footprint {
    /// Each allocation's address, and whether it is an output.
    pub allocations: SmallVec<[(usize, bool); 6]>,
    /// Whether the batch overwrites its outputs whole.
    pub replaces: bool,
}

/// A captured batch, as the CPU makes a graph of it.
pub(crate) struct GraphNode<'a> {
    pub branch: usize,
    /// The earlier nodes that it directly follows.
    pub after: &'a [usize],
    pub commands: &'a [Command],
}
