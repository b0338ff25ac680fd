//! What a queue is given.

use std::ffi::c_void;
use std::sync::Arc;

use smallvec::SmallVec;

use super::gpu;
use crate::backend::{Control, Executable, Footprint, HostFunction, Launch, Slot, Until, Workers};
use crate::error::Result;

pub(crate) type CpuKernel = Arc<dyn Fn(&Workers) + Send + Sync>;
pub(crate) type Commands = SmallVec<[Command; 1]>;

/// One thing for a queue to do. Addresses are the device's own.
#[derive(Clone)]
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
    /// On a GPU, begins a collective beside the commands up to the next `Join`.
    Fork(Arc<Fork>),
    Join,
    /// On the CPU, ends one of the batches that a body was recorded as.
    Settle(Footprint),
}

pub(crate) enum Fork {
    Host(HostFunction),
    /// It is given a native stream.
    Stream(Box<dyn Fn(*mut c_void) -> Result<()> + Send + Sync>),
}

impl Command {
    /// Whether it is part of a GPU's collective, or holds one.
    pub fn has_collective(&self) -> bool {
        match self {
            Self::Control(control) => control.has_collective(),
            _ => matches!(self, Self::Fork(_) | Self::Join),
        }
    }

    /// The nodes that it adds to the graph that records it.
    pub fn node_count(&self) -> usize {
        match self {
            Self::Control(control) => control.node_count(),
            Self::Settle(_) | Self::Join => 0,
            _ => 1,
        }
    }
}

pub(crate) type LaneId = usize;

/// A place in the work of one in-order lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub lane: LaneId,
    pub sequence: u64,
}

/// A captured batch, as the CPU makes a graph of it.
pub(crate) struct GraphNode<'a> {
    pub branch: usize,
    /// The earlier nodes that it directly follows.
    pub after: &'a [usize],
    pub commands: &'a [Command],
    pub footprint: Option<&'a Footprint>,
}
