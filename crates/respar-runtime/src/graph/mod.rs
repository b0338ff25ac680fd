//! Capturing work, and replaying it.

mod capture;
mod dot;
pub mod graph_test;
mod snapshots;

use std::{fmt, sync::Arc};

pub use capture::Capture;
pub use snapshots::Snapshots;

use crate::backend::{Backend, Command, Commands, StallLock};
use crate::error::{Call, ErrorKind, Result};
use crate::memory::{Access, Device, Role};
use crate::order::shortcuts::Shortcut;
use crate::order::{Effect, Node, Recorded, Recording, Work, scope, shortcuts};
use crate::stream::Stream;

/// Captured operations, which can be replayed any number of times on any stream of their device.
///
/// A graph borrows nothing. It keeps the buffers that it uses alive, and each replay sees what they
/// hold at that point in the stream.
#[derive(Clone)]
pub struct Graph(Arc<Owner>);

struct Owner {
    device: Device,
    /// One `Command::Replay`. It drops before the accesses, which hold the executable too.
    replay: Commands,
    recorded: Recorded,
    /// Nodes that another library added through the raw stream.
    foreign_nodes: usize,
}

impl Graph {
    /// Makes the graph of a capture that is complete.
    fn new(recording: Recording) -> Result<Self> {
        let device = &recording.device().clone();
        let (mut recorded, native) = recording.into_parts()?;
        let mut foreign_nodes = 0;
        let executable = match (native, device.backend()) {
            (Some(graph), _) => {
                foreign_nodes = graph.node_count()?.saturating_sub(recorded.nodes.iter().map(Node::count).sum());
                let _no_stalls = device.tracker().exclude_stalls("make a graph")?;
                graph.instantiate()?
            }
            (None, Backend::Cpu(cpu)) => cpu.instantiate(&recorded.nodes.iter().map(Node::plain).collect::<Vec<_>>()),
            (None, Backend::Gpu(_)) => unreachable!("a GPU's capture has a native graph"),
        };
        if foreign_nodes > 0 {
            recorded.effect = recorded.effect.max(Effect::External);
        }
        // Like memory, the executable is destroyed by the collector, and only after its last replay.
        recorded.accesses.push(Access::keeping(device, executable.clone(), Role::Input));
        let replay = Commands::from_buf([Command::Replay(executable)]);
        Ok(Self(Arc::new(Owner { device: device.clone(), replay, recorded, foreign_nodes })))
    }

    /// Enqueues one replay, ordered after earlier work on the same buffers. The stream must not be
    /// capturing.
    #[track_caller]
    pub fn launch(&self, stream: &Stream) -> Result<()> {
        let call = Call::here("Graph::launch");
        let Owner { device, replay, recorded, .. } = &*self.0;
        device.check_owns(stream.device(), call.name, "the stream")?;
        scope::refuse_replay(call, &stream.0)?;
        let accesses = if shortcuts::takes(Shortcut::UntrackedReplays) { &[][..] } else { &recorded.accesses };
        let work = Work {
            effect: recorded.effect,
            is_capturable: false,
            host_functions: &recorded.host_functions,
            has_batches: true,
            ..Work::new(call, accesses, replay)
        };
        // SAFETY: the capture collected the accesses of every command that it recorded.
        match unsafe { stream.0.submit(&work) } {
            // The stream is capturing. This fails that capture with the caller's place.
            Err(refusal) if refusal.kind() == ErrorKind::Capture => {
                device.tracker().lock()?.tail_of(&stream.0, &call).and(Err(refusal))
            }
            outcome => outcome,
        }
    }

    /// The device that replays this graph.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// The number of kernels, copies and other commands. An operation's share varies with the device.
    pub fn node_count(&self) -> usize {
        self.0.foreign_nodes + self.0.recorded.nodes.iter().map(Node::count).sum::<usize>()
    }

    fn effect(&self) -> Effect {
        self.0.recorded.effect
    }

    fn accesses(&self) -> &[Access] {
        &self.0.recorded.accesses
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Graph({} nodes on {})", self.node_count(), self.0.device)
    }
}
