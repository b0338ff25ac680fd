//! Loops that a flag in the device's memory ends.
//!
//! The CPU and CUDA test the flag before each pass. A GPU with no conditional nodes runs a fixed number
//! of passes in a graph, and its feeder tests the flag of an outermost loop that is not captured.

use std::sync::{Arc, OnceLock, Weak};

use crate::allocation::{Access, Allocation, Role};
use crate::backend::{Backend, Command, Executable};
use crate::{Batch, CaptureStatus, Function, Result, View, ensure};

pub(crate) struct Loop {
    /// The address of a `u64`.
    pub flag: usize,
    pub body: Vec<Command>,
    pub form: Form,
    /// On a GPU, what runs the loop outside a capture: all of a conditional one, or else one pass.
    pub executable: OnceLock<Arc<dyn Executable>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    OnCpu,
    /// With the kernel that copies the flag to the node's condition.
    Conditional(Function),
    Unrolled {
        passes: usize,
    },
}

impl Loop {
    pub fn node_count(&self) -> usize {
        match self.form {
            Form::OnCpu => 1,
            Form::Conditional(_) => 2,
            Form::Unrolled { passes } => passes * self.body.iter().map(Command::node_count).sum::<usize>(),
        }
    }

    /// Kernels name only addresses. A driver may tie a copy to its memory, which must then still be there.
    fn has_same_commands(&self, other: &Self, is_memory_alive: bool) -> bool {
        let same = |pair: (&Command, &Command)| match pair {
            (Command::Gpu { function, grid, parameters }, Command::Gpu { function: f, grid: g, parameters: p }) => {
                (function, grid, parameters) == (f, g, p)
            }
            (Command::Loop(ours), Command::Loop(theirs)) => ours.has_same_commands(theirs, is_memory_alive),
            (Command::Copy { from, to, bytes }, Command::Copy { from: f, to: t, bytes: b }) => {
                is_memory_alive && (from, to, bytes) == (f, t, b)
            }
            _ => false,
        };
        (self.flag, self.form, self.body.len()) == (other.flag, other.form, other.body.len())
            && self.body.iter().zip(&other.body).all(same)
    }
}

/// Keeps a loop's graph from one call to the next, since making it takes as long as many passes.
#[derive(Default)]
pub struct LoopCache(Option<Cached>);

struct Cached {
    repeated: Arc<Loop>,
    /// Only the collector may drop what owns a driver's graph, so this outlasts `repeated`.
    keeper: Access,
    memory: Vec<Weak<Allocation>>,
}

/// A `u64` that a batch lists, for its loops.
#[derive(Clone, Copy)]
pub struct Flag(usize);

impl Batch<'_> {
    /// Lists a flag, which then borrows nothing, so that a loop's body can write it.
    pub fn flag(&mut self, flag: View<'_, u64>) -> Result<Flag> {
        ensure!(flag.len() == 1, InvalidArgument, "a loop's flag has 1 element, not {}", flag.len());
        Ok(Flag(self.bind(flag)?.address))
    }

    /// Adds a loop that runs the commands that `body` adds while `flag` is not zero.
    ///
    /// Where loops are [unrolled](Self::unrolls_loops), it may instead run exactly `passes` times. So a
    /// pass must change no result while the flag is zero, and the work must bear that count.
    /// An outermost loop has a `cache`, and one inside it has none.
    ///
    /// # Safety
    /// The flag is this batch's, and `body` only adds to the batch.
    pub unsafe fn repeat(
        &mut self,
        Flag(flag): Flag,
        passes: usize,
        cache: Option<&mut LoopCache>,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (device, first) = (self.device(), self.commands.len());
        let added = body(self);
        let body = self.commands.drain(first..).collect();
        added?;
        let form = match device.shared().backend {
            Backend::Cpu(_) => Form::OnCpu,
            Backend::Gpu(gpu) => gpu.condition_kernel(device)?.map_or(Form::Unrolled { passes }, Form::Conditional),
        };
        let mut repeated = Arc::new(Loop { flag, body, form, executable: OnceLock::new() });

        if let (Some(LoopCache(cache)), Backend::Gpu(gpu)) = (cache, device.shared().backend) {
            let cached = cache.take().filter(|cached| {
                cached
                    .repeated
                    .has_same_commands(&repeated, cached.memory.iter().all(|memory| memory.strong_count() > 0))
            });
            let cached = cache.insert(cached.unwrap_or_else(|| Cached {
                repeated: repeated.clone(),
                keeper: Access::keeping(device, repeated.clone(), Role::Input),
                memory: self.accesses.list.iter().map(|access| Arc::downgrade(&access.region.allocation)).collect(),
            }));
            repeated = cached.repeated.clone();
            self.accesses.list.push(cached.keeper.clone());
            if self.stream.capture_status()? == CaptureStatus::None {
                self.is_fed = matches!(form, Form::Unrolled { .. });
                if repeated.executable.get().is_none() {
                    let executable = gpu.instantiate_loop(device.shared(), &repeated)?;
                    repeated.executable.get_or_init(|| executable);
                }
            }
        }
        self.commands.push(Command::Loop(repeated));
        Ok(())
    }

    /// Whether an outermost loop would be recorded as all of its passes.
    pub fn unrolls_loops(&self) -> Result<bool> {
        let Backend::Gpu(gpu) = self.device().shared().backend else { return Ok(false) };
        Ok(!gpu.description.has_conditional_nodes && self.stream.capture_status()? != CaptureStatus::None)
    }

    /// Adds what `record` enqueues on the stream that it is given, which is capturing. That may be
    /// kernels and copies, other libraries' too. `what` says whose they are, in errors.
    ///
    /// Only a loop's body can take them. Returns whether there were any.
    pub fn include(&mut self, what: &str, record: impl FnOnce(&crate::Stream) -> Result<()>) -> Result<bool> {
        let (commands, accesses) = crate::capture::record_part(self.device(), what, record)?;
        let has_any = !commands.is_empty();
        self.commands.extend(commands);
        self.accesses.list.extend(accesses);
        Ok(has_any)
    }
}
