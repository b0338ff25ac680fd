//! Saying which outputs a batch overwrites, so that they recover from a panic.
//!
//! A CPU kernel may read its outputs, or write only a part. So one that a panic has spoiled stays spoiled, unless its
//! batch says, just before it adds the kernel, that this writes all of it and reads none of what it held.

use std::ptr;

use crate::backend::{DeviceKind, Element, Overwrite, ZeroTest};
use crate::kernel::batch::Batch;
use crate::memory::{Access, Claim, Region, Role, Scalar, View};

/// An output that gets a scalar on the device times its old contents, which a zero does not read.
pub struct ScaledOutput {
    output: Region,
    beta: Region,
    is_zero: unsafe fn(usize) -> bool,
}

impl ScaledOutput {
    /// `None` unless `beta` has one element.
    pub fn new<T: Element, S: Element + PartialEq>(output: View<'_, T>, beta: View<'_, S>) -> Option<Self> {
        // SAFETY: `Overwrite` calls it with the address of `beta`, while nothing writes that.
        let is_zero = |address| unsafe { ptr::with_exposed_provenance::<S>(address).read() == S::zeroed() };
        (beta.len() == 1).then(|| Self { output: output.region(), beta: beta.region(), is_zero })
    }
}

impl Batch<'_> {
    /// Says that the next kernel overwrites this output.
    pub fn overwrites<'v, T: Element>(&mut self, output: impl Into<View<'v, T>>) {
        self.add_overwrite(&output.into().region(), None);
    }

    /// As `overwrites`, for a generated kernel.
    pub fn overwrites_claim(&mut self, output: &Claim) {
        self.add_overwrite(&output.0.region, None);
    }

    /// As `overwrites`, for an output that gets `beta` times its old contents.
    pub fn overwrites_if_zero<'v, T: Element, S: Element + PartialEq>(
        &mut self,
        output: impl Into<View<'v, T>>,
        beta: Scalar<'_, S>,
    ) {
        match beta {
            Scalar::Host(beta) if beta == S::zeroed() => self.overwrites(output),
            Scalar::Host(_) => {}
            Scalar::Device(beta) => ScaledOutput::new(output.into(), beta).into_iter().for_each(|it| self.scales(it)),
        }
    }

    /// As `overwrites_if_zero`, for a generated kernel.
    pub fn scales(&mut self, ScaledOutput { output, beta, is_zero }: ScaledOutput) {
        if beta.allocation.device == *self.device()
            && self.add_overwrite(&output, Some((beta.addresses.start, is_zero)))
        {
            self.accesses.list.push(Access { region: beta, role: Role::Input });
        }
    }

    /// Says that the batch's only kernel overwrites all its outputs.
    pub(crate) fn overwrites_all_outputs(&mut self) {
        let outputs = self.accesses.list.iter().filter(|access| access.role == Role::Output);
        self.overwrites.extend(outputs.map(|access| Overwrite { extent: access.region.extent(), if_zero: None }));
    }

    fn add_overwrite(&mut self, output: &Region, if_zero: Option<ZeroTest>) -> bool {
        // An earlier kernel may have read the old contents.
        let counts = self.device().kind() == DeviceKind::Cpu
            && !self.accesses.list.iter().any(|earlier| earlier.region.overlaps(output));
        self.overwrites.extend(counts.then(|| Overwrite { extent: output.extent(), if_zero }));
        counts
    }
}
