//! A loop or a condition, as a command with commands inside it.

use std::sync::Arc;

use super::Command;
use super::gpu::Schedule;
use crate::backend::Function;

/// The most nodes that one loop may add to a graph where it is unrolled.
pub(crate) const MOST_UNROLLED_NODES: usize = 1 << 20;

pub(crate) struct Control {
    pub kind: ControlKind,
    pub form: ControlForm,
    /// The address of the `u64` that decides.
    pub flag: usize,
    /// The address of two `u64`s, which no command inside this one uses. A conditional node counts its passes in the
    /// first. Where it is unrolled, they are the gates of the two bodies.
    pub cells: usize,
    pub if_set: Vec<Command>,
    /// Empty in a loop.
    pub if_clear: Vec<Command>,
    /// On a GPU, what runs an outermost control outside a capture.
    pub schedule: Option<Schedule>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ControlKind {
    /// Tests the flag before each pass.
    Loop { at_most: usize },
    /// Tests the flag once, and runs one body or the other.
    Choice,
}

/// How a device decides.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ControlForm {
    OnCpu,
    /// With the kernel that sets the nodes' conditions.
    Conditional(Function),
    /// With the kernel that sets the gates. Every kernel in the bodies is gated.
    Unrolled(Function),
}

impl ControlKind {
    pub fn most_passes(self) -> usize {
        match self {
            Self::Loop { at_most } => at_most,
            Self::Choice => 1,
        }
    }
}

impl Control {
    /// The commands directly inside.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.if_set.iter().chain(&self.if_clear)
    }

    pub fn has_collective(&self) -> bool {
        self.commands().any(Command::has_collective)
    }

    /// The addresses of the gates of `if_set` and `if_clear`.
    pub fn gates(&self) -> [usize; 2] {
        [self.cells, self.cells + size_of::<u64>()]
    }

    /// The nodes that it adds to the graph that records it, apart from those inside conditional nodes.
    pub fn node_count(&self) -> usize {
        match self.form {
            ControlForm::OnCpu => 1,
            ControlForm::Conditional(_) => {
                1 + usize::from(!self.if_set.is_empty()) + usize::from(!self.if_clear.is_empty())
            }
            ControlForm::Unrolled(_) => self.unrolled_pass_nodes().saturating_mul(self.kind.most_passes()),
        }
    }

    /// The kernel that sets the gates, and the bodies.
    pub fn unrolled_pass_nodes(&self) -> usize {
        self.commands().map(Command::node_count).fold(1, usize::saturating_add)
    }

    /// Whether a thread of the host decides its passes, when it is not captured.
    pub fn is_fed(&self) -> bool {
        self.schedule.as_ref().is_some_and(Schedule::needs_host)
    }

    /// Whether a GPU's graph of one does the other's work. Kernels name only addresses, but a driver may tie a copy
    /// to its memory, which must then still be there.
    pub fn has_same_commands(&self, other: &Self, is_memory_alive: bool) -> bool {
        let same = |pair: (&Command, &Command)| match pair {
            (Command::Gpu(ours), Command::Gpu(theirs)) => ours == theirs,
            (Command::Control(ours), Command::Control(theirs)) => ours.has_same_commands(theirs, is_memory_alive),
            (Command::Copy { from, to, bytes }, Command::Copy { from: f, to: t, bytes: b }) => {
                is_memory_alive && (from, to, bytes) == (f, t, b)
            }
            (Command::Fork(ours), Command::Fork(theirs)) => Arc::ptr_eq(ours, theirs),
            (Command::Join, Command::Join) => true,
            _ => false,
        };
        let outline = |it: &Self| (it.kind, it.form, it.flag, it.cells, it.if_set.len(), it.if_clear.len());
        outline(self) == outline(other) && self.commands().zip(other.commands()).all(same)
    }
}
