//! One operation's commands, with the memory that they touch.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::backend::{
    Backend, Command, Commands, CpuKernel, Function, Grid, Launch, LaunchParameters, Overwrite, Workers,
};
use crate::ensure;
use crate::error::{Call, Error, Result};
use crate::kernel::argument::{Accesses, Argument, Bound};
use crate::kernel::declaration::{Declared, EntryPoint, Fits};
use crate::memory::{Device, check_accesses};
use crate::order::shortcuts::Shortcut;
use crate::order::{Work, shortcuts};
use crate::stream::Stream;

/// Commands that are ordered against other work as one unit. Nothing is enqueued until
/// [`submit`](Self::submit), so an error on the way leaves the stream untouched.
pub struct Batch<'a> {
    pub(crate) stream: &'a Stream,
    pub(crate) call: Call,
    /// Before the accesses, which must be the last to hold what the commands share with them.
    pub(crate) commands: Commands,
    pub(crate) accesses: Accesses<'a>,
    pub(crate) overwrites: SmallVec<[Overwrite; 2]>,
}

impl<'a> Batch<'a> {
    /// An empty batch for `stream`. Errors carry its name.
    #[track_caller]
    pub fn new(stream: &'a Stream, name: &'static str) -> Self {
        Self::for_call(stream, Call::here(name))
    }

    /// As `new`, from where the user's call is no longer tracked.
    pub fn for_call(stream: &'a Stream, call: Call) -> Self {
        Self { stream, call, accesses: Accesses::new(stream), commands: Commands::new(), overwrites: SmallVec::new() }
    }

    /// The device that will run the batch.
    pub fn device(&self) -> &'a Device {
        self.stream.device()
    }

    /// Adds a CPU kernel. It has its slices for the length of each call, and a graph calls it once
    /// for each replay.
    pub fn run_on_cpu<A, F>(&mut self, arguments: A, kernel: F) -> Result<()>
    where
        A: Argument,
        F: for<'s> Fn(&Workers, <A::Bound as Bound>::OnCpu<'s>) + Send + Sync + 'static,
    {
        // SAFETY: the memory is the CPU's, no written argument overlaps another, and the kernel
        // runs only as part of a submission that lists these accesses.
        self.run_bound_on_cpu(arguments, move |workers, bound| kernel(workers, unsafe { bound.on_cpu() }))
    }

    /// As `run_on_cpu`, for a kernel that makes its own slices.
    pub(crate) fn run_bound_on_cpu<A: Argument>(
        &mut self,
        arguments: A,
        kernel: impl Fn(&Workers, A::Bound) + Send + Sync + 'static,
    ) -> Result<()> {
        self.check_is_on_cpu()?;
        let bound = self.bind(arguments)?;
        self.add_cpu_kernel(Arc::new(move |workers: &Workers| kernel(workers, bound)));
        Ok(())
    }

    pub(crate) fn check_is_on_cpu(&self) -> Result<()> {
        let (name, device) = (self.call.name, self.device());
        let on_cpu = matches!(device.backend(), Backend::Cpu(_));
        ensure!(on_cpu, WrongDevice, "{name}: a CPU kernel cannot run on {device}");
        Ok(())
    }

    /// Its accesses have been listed.
    pub(crate) fn add_cpu_kernel(&mut self, kernel: CpuKernel) {
        self.commands.push(Command::Cpu { name: self.call.name, kernel });
    }

    /// Adds a GPU kernel. An empty grid adds nothing.
    ///
    /// # Safety
    /// On this grid the kernel stays within the arguments' bounds, follows no null pointer, writes only what may be
    /// written, and has no data race.
    pub unsafe fn launch<P: Declared>(
        &mut self,
        kernel: EntryPoint<P>,
        grid: Grid,
        arguments: impl Fits<P>,
    ) -> Result<()> {
        let function = kernel.load(self.device())?;
        // SAFETY: the caller's promise.
        unsafe { self.launch_loaded(function, grid, arguments) }
    }

    /// # Safety
    /// As for `launch`, where `function` was loaded on this device and `arguments` match its parameters.
    pub(crate) unsafe fn launch_loaded(
        &mut self,
        function: Function,
        grid: Grid,
        arguments: impl Argument,
    ) -> Result<()> {
        let mut arguments = Some(arguments);
        self.add_gpu_kernel(function, grid, &mut |accesses, parameters| {
            if let Some(arguments) = arguments.take() {
                arguments.bind(accesses).on_gpu(parameters);
            }
        })
    }

    /// The part of a launch that is compiled once, rather than for each kernel in a user's crate.
    pub(crate) fn add_gpu_kernel(
        &mut self,
        function: Function,
        grid: Grid,
        bind: &mut dyn FnMut(&mut Accesses, &mut LaunchParameters),
    ) -> Result<()> {
        let Grid { blocks, .. } = grid;
        ensure!(blocks <= i32::MAX as usize, Overflow, "{}: {blocks} blocks exceed a grid", self.call.name);
        if blocks > 0 {
            let (first, mut parameters) = (self.accesses.list.len(), LaunchParameters::default());
            bind(&mut self.accesses, &mut parameters);
            self.check_command(first)?;
            self.commands.push(Command::Gpu(Launch { function, grid, parameters }));
        }
        Ok(())
    }

    /// Enqueues the batch, or records it if the stream is capturing.
    pub fn submit(&mut self) -> Result<()> {
        let submit = |commands: &Commands| {
            let work = Work { overwrites: &self.overwrites, ..Work::new(self.call, &self.accesses.list, commands) };
            // SAFETY: every address in a command came from binding an argument.
            unsafe { self.stream.0.submit(&work) }
        };
        let outcome = if self.commands.is_empty() || shortcuts::takes(Shortcut::SubmitEachKernel) {
            self.commands.iter().try_for_each(|command| submit(&Commands::from_buf([command.clone()])))
        } else {
            submit(&self.commands)
        };
        self.commands.clear();
        self.overwrites.clear();
        self.accesses.list.clear();
        outcome
    }

    pub(crate) fn bind<A: Argument>(&mut self, arguments: A) -> Result<A::Bound> {
        let first = self.accesses.list.len();
        let bound = arguments.bind(&mut self.accesses);
        self.check_command(first).map(|()| bound)
    }

    /// Checks the accesses from `first` on, which are one command's, and forgets them if refused.
    pub(crate) fn check_command(&mut self, first: usize) -> Result<()> {
        let name = self.call.name;
        let outcome = match self.accesses.failure.take() {
            Some(error) => Err(Error::new(error.kind(), format!("{name}: {error}"))),
            None => check_accesses(self.device(), name, &self.accesses.list[first..]),
        };
        outcome.inspect_err(|_| self.accesses.list.truncate(first))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;
    use crate::memory::{Buffer, Scalar, Scratch};
    use crate::stream::transfer;

    /// What the types allow, and would give a kernel a slice that aliases another or is not there.
    #[test]
    fn a_refused_kernel_adds_nothing() -> Result<()> {
        let (device, other) = (Device::cpu(1)?, Device::cpu(2)?);
        let (stream, mut y) = (Stream::new(&device)?, Buffer::from_vec(&device, vec![1, 2])?);
        let (alias, scratch, foreign) =
            (y.share(), Scratch::<i32>::zeros(&device, 1)?, Buffer::<i32>::zeros(&other, 1)?);
        let mut batch = Batch::new(&stream, "test");
        let refusals = [
            (batch.run_on_cpu((alias.slice(1..)?, &mut y), |_, (_, y)| y.fill(0)), ErrorKind::InvalidArgument),
            (batch.run_on_cpu((&scratch, &scratch, &mut y), |_, (_, _, y)| y.fill(0)), ErrorKind::InvalidArgument),
            (
                batch.run_on_cpu((Scalar::from(alias.slice(..0)?), &mut y), |_, (_, y)| y.fill(0)),
                ErrorKind::InvalidArgument,
            ),
            (batch.run_on_cpu((&foreign, &mut y), |_, (_, y)| y.fill(0)), ErrorKind::WrongDevice),
        ];
        for (outcome, kind) in refusals {
            assert_eq!(outcome.unwrap_err().kind(), kind);
        }
        batch.run_on_cpu((alias.slice(1..)?, y.slice_mut(..1)?), |_, (x, y)| y[0] += x[0])?;
        batch.submit()?;
        assert_eq!(transfer::download(&stream, y.view())?, [3, 2]);
        Ok(())
    }
}
