//! Captured work, ready to replay.

use std::{fmt, sync::Arc};

use crate::allocation::Access;
use crate::backend::{Command, Commands, Executable};
use crate::retire::Retired;
use crate::{Device, Result, Stream, scope};

/// Captured operations, which can be replayed any number of times on any stream of their device.
///
/// A graph borrows nothing. It keeps the buffers that it uses alive, and each replay sees what they
/// hold at that point in the stream.
#[derive(Clone)]
pub struct Graph(Arc<Owner>);

struct Owner {
    device: Device,
    /// One `Command::Replay`.
    replay: Commands,
    accesses: Vec<Access>,
    nodes: usize,
}

impl Drop for Owner {
    fn drop(&mut self) {
        if let Some(Command::Replay(executable)) = self.replay.pop() {
            self.device.shared().retire(Retired::Graph(executable));
        }
    }
}

impl Graph {
    pub(crate) fn new(device: &Device, executable: Arc<dyn Executable>, accesses: Vec<Access>, nodes: usize) -> Self {
        let replay = Commands::from_buf([Command::Replay(executable)]);
        Self(Arc::new(Owner { device: device.clone(), replay, accesses, nodes }))
    }

    /// Enqueues one replay, ordered after earlier work on the same buffers. The stream must not be
    /// capturing.
    #[track_caller]
    pub fn launch(&self, stream: &Stream) -> Result<()> {
        const NAME: &str = "Graph::launch";
        let Owner { device, replay, accesses, .. } = &*self.0;
        device.check_owns(stream.device(), NAME, "the stream")?;
        scope::check_may_replay(stream)?;
        scope::announce(NAME, accesses)?;
        // SAFETY: the capture collected the accesses of every command that it recorded.
        unsafe { device.shared().submit(stream.lane(), NAME, accesses, replay) }
    }

    /// The device that replays this graph.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// The number of kernels and copies in the graph. An operation's share varies with the device.
    pub fn node_count(&self) -> usize {
        self.0.nodes
    }

    pub(crate) fn accesses(&self) -> &[Access] {
        &self.0.accesses
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Graph({} nodes on {})", self.0.nodes, self.0.device)
    }
}
