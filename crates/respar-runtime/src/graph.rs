//! Captured work, ready to replay.

use std::{fmt, sync::Arc};

use crate::allocation::{Access, Role};
use crate::backend::{Command, Commands, Executable};
use crate::capture::{Node, Operation};
use crate::host_function::Calls;
use crate::order::shortcuts::{self, Shortcut};
use crate::order::{Effect, Work};
use crate::scope::{self, Call};
use crate::{Device, ErrorKind, Result, Stream};

/// Captured operations, which can be replayed any number of times on any stream of their device.
///
/// A graph borrows nothing. It keeps the buffers that it uses alive, and each replay sees what they
/// hold at that point in the stream.
#[derive(Clone)]
pub struct Graph(Arc<Owner>);

/// What a capture collected.
#[derive(Default)]
pub(crate) struct Contents {
    pub nodes: Vec<Node>,
    /// Nodes that another library added through the raw stream.
    pub foreign_nodes: usize,
    pub accesses: Vec<Access>,
    pub effect: Effect,
    pub host_functions: Vec<Arc<Calls>>,
}

struct Owner {
    device: Device,
    /// One `Command::Replay`. It drops before the contents, which hold the executable too.
    replay: Commands,
    contents: Contents,
}

impl Graph {
    pub(crate) fn new(device: &Device, executable: Arc<dyn Executable>, mut contents: Contents) -> Self {
        // Like memory, the executable is destroyed by the collector, and only after its last replay.
        contents.accesses.push(Access::keeping(device, executable.clone(), Role::Input));
        Self(Arc::new(Owner {
            device: device.clone(),
            replay: Commands::from_buf([Command::Replay(executable)]),
            contents,
        }))
    }

    /// Enqueues one replay, ordered after earlier work on the same buffers. The stream must not be
    /// capturing.
    #[track_caller]
    pub fn launch(&self, stream: &Stream) -> Result<()> {
        let call = Call::here("Graph::launch");
        let Owner { device, replay, contents } = &*self.0;
        device.check_owns(stream.device(), call.name, "the stream")?;
        scope::refuse_replay(call, stream)?;
        let work = Work {
            call,
            accesses: if shortcuts::takes(Shortcut::UntrackedReplays) { &[] } else { &contents.accesses },
            commands: replay,
            effect: contents.effect,
            host_functions: &contents.host_functions,
            bodies: &[],
        };
        // SAFETY: the capture collected the accesses of every command that it recorded.
        match unsafe { stream.submit(&work) } {
            // The stream is capturing. This fails that capture with the caller's place.
            Err(refusal) if refusal.kind() == ErrorKind::Capture => {
                device.shared().order.lock().tail_of(stream, &call).and(Err(refusal))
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
        let Contents { nodes, foreign_nodes, .. } = &self.0.contents;
        foreign_nodes + nodes.iter().map(Node::count).sum::<usize>()
    }

    /// The graph in Graphviz's DOT language: a box for each operation, with its name after those of
    /// the graph-testing brackets around it, and an arrow for each dependency. The operations inside a
    /// loop, a condition or a solve are in a cluster, to which a dotted line leads from its box.
    pub fn to_dot(&self) -> String {
        let Contents { nodes, foreign_nodes, .. } = &self.0.contents;
        let mut lines = vec!["node [shape=box];".to_string()];
        for (number, node) in nodes.iter().enumerate() {
            draw(&format!("n{number}"), &format!("in{number}"), &node.operation, &mut lines);
            lines.extend(node.after.iter().map(|earlier| format!("n{earlier} -> n{number};")));
        }
        if *foreign_nodes > 0 {
            lines.push(format!("foreign [label=\"from outside respar: {foreign_nodes}\", style=dashed];"));
        }
        format!("digraph respar {{\n    {}\n}}\n", lines.join("\n    "))
    }

    pub(crate) fn effect(&self) -> Effect {
        self.0.contents.effect
    }

    pub(crate) fn accesses(&self) -> &[Access] {
        &self.0.contents.accesses
    }
}

/// Adds the box `id`, and a cluster for each body. The names of the boxes in those begin with `inner`.
fn draw(id: &str, inner: &str, operation: &Operation, lines: &mut Vec<String>) {
    lines.push(format!("{id} [label=\"{}\"];", escape_label(&operation.label)));
    for (number, body) in operation.bodies.iter().enumerate().filter(|(_, body)| !body.operations.is_empty()) {
        let name = |at: usize| format!("{inner}_{number}_{at}");
        let mut contents = vec![format!("label=\"{}\";", escape_label(&body.title))];
        for (at, operation) in body.operations.iter().enumerate() {
            draw(&name(at), &name(at), operation, &mut contents);
            contents.extend(at.checked_sub(1).map(|before| format!("{} -> {};", name(before), name(at))));
        }
        lines.push(format!("subgraph cluster_{inner}_{number} {{"));
        lines.extend(contents.iter().map(|line| format!("    {line}")));
        lines.push("}".into());
        lines.push(format!("{id} -> {} [style=dotted];", name(0)));
    }
}

/// Graphviz expands both backslash escapes and HTML entities in a label.
fn escape_label(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n");
    text.replace(char::is_control, " ")
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Graph({} nodes on {})", self.node_count(), self.0.device)
    }
}
