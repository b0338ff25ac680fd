//! Kernels whose source, and whose number of arguments, are known only at run time.

use std::sync::Arc;

use crate::backend::{Element, Function, Grid, Workers};
use crate::error::Result;
use crate::kernel::argument::Accesses;
use crate::kernel::batch::Batch;
use crate::memory::{Access, Claim, Role, Scratch};
use crate::stream::Stream;

impl Claim {
    /// A claim to read and write scratch, for work on `stream`.
    pub fn scratch<T: Element>(scratch: &Scratch<T>, stream: &Stream) -> Result<Self> {
        let twin = scratch.twin_for(stream.foreign_branch()?)?;
        Ok(Self(Access { region: twin.as_ref().unwrap_or(&scratch.own).view().region(), role: Role::Scratch }))
    }
}

impl Batch<'_> {
    /// Adds a GPU kernel whose only parameter is a struct of these words. An empty grid adds nothing.
    ///
    /// # Safety
    /// As for [`launch`](Self::launch), where `function` was loaded on this device, and the claims stand for the
    /// arguments.
    pub unsafe fn launch_generated(
        &mut self,
        function: Function,
        grid: Grid,
        claims: &[Claim],
        words: &[u64],
    ) -> Result<()> {
        self.add_gpu_kernel(function, grid, &mut |accesses, parameters| {
            accesses.add_claims(claims);
            parameters.push(words);
        })
    }

    /// Adds a CPU kernel that knows its own addresses.
    ///
    /// # Safety
    /// The kernel touches only the claimed memory, as each claim allows.
    pub unsafe fn run_generated_on_cpu(
        &mut self,
        claims: &[Claim],
        kernel: impl Fn(&Workers) + Send + Sync + 'static,
    ) -> Result<()> {
        self.check_is_on_cpu()?;
        let first = self.accesses.list.len();
        self.accesses.add_claims(claims);
        self.check_command(first)?;
        self.add_cpu_kernel(Arc::new(kernel));
        Ok(())
    }
}

impl Accesses<'_> {
    pub(super) fn add_claims(&mut self, claims: &[Claim]) {
        self.list.extend(claims.iter().map(|claim| claim.0.clone()));
    }
}
