//! Kernels whose source, and whose number of arguments, are known only at run time.

use std::sync::Arc;

use crate::backend::{Element, Function, Grid, Workers};
use crate::error::Result;
use crate::kernel::argument::Accesses;
use crate::kernel::batch::Batch;
use crate::memory::{Access, Device, Role, Scratch, View, ViewMut};
use crate::stream::Stream;

/// Memory that a generated kernel reads or writes. It borrows nothing, and keeps the memory alive.
#[derive(Clone)]
pub struct Claim(Access);

impl Claim {
    /// A claim to read a view.
    pub fn reading<T: Element>(view: View<'_, T>) -> Self {
        Self(Access { region: view.region(), role: Role::Input })
    }

    /// A claim to read and write a view.
    pub fn writing<T: Element>(view: ViewMut<'_, T>) -> Self {
        Self(Access { region: view.0.region(), role: Role::Output })
    }

    /// A claim to read and write scratch, for work on `stream`.
    pub fn scratch<T: Element>(scratch: &Scratch<T>, stream: &Stream) -> Result<Self> {
        let twin = scratch.twin_for(stream.foreign_branch()?)?;
        Ok(Self(Access { region: twin.as_ref().unwrap_or(&scratch.own).view().region(), role: Role::Scratch }))
    }

    /// The address of the first byte, in the device's memory.
    pub fn address(&self) -> usize {
        self.0.region.addresses.start
    }

    /// The device that holds the memory.
    pub fn device(&self) -> &Device {
        &self.0.region.allocation.device
    }

    /// Whether the memory may be written.
    pub fn writes(&self) -> bool {
        self.0.writes()
    }

    /// Whether both are for the same bytes of the same buffer.
    pub fn is_same_memory(&self, other: &Self) -> bool {
        self.0.identity() == other.0.identity() && self.0.region.addresses == other.0.region.addresses
    }

    /// Whether the two have a byte in common, and one of them may write it.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        (self.writes() || other.writes()) && self.0.region.overlaps(&other.0.region)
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
    fn add_claims(&mut self, claims: &[Claim]) {
        self.list.extend(claims.iter().map(|claim| claim.0.clone()));
    }
}
