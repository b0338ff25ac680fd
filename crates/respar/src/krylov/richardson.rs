//! Richardson's iteration, `x = x + M⁻¹·r`, which makes a solver of any preconditioner.
//!
//! L. F. Richardson, "The approximate arithmetical solution by finite differences of physical problems involving
//! differential equations", Philosophical Transactions of the Royal Society A 210, 1911.

use respar_runtime::{Buffer, Device, Result};

use super::{Method, Solve};
use crate::fused::{Reduction, ReductionKind::Sum};
use crate::handle::Handle;
use crate::numeric::Value;

pub(super) struct Richardson<T> {
    /// Room for M⁻¹·r.
    z: Buffer<T>,
    r_dot_r: Reduction<T>,
}

impl<T: Value> Richardson<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        Ok(Self { z: Buffer::zeros(device, rows)?, r_dot_r: Reduction::new(device, Sum, rows)? })
    }
}

impl<T: Value> Method<T> for Richardson<T> {
    fn start(&mut self, _: &mut Handle, _: Solve<'_, T>) -> Result<()> {
        Ok(())
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, a, mut preconditioner, mut x, r, spare: q, mut progress, .. } = solve;

        // z = M⁻¹·r, and q = A·z
        let z = preconditioner.apply(h, r, &mut self.z)?;
        a.apply(h, z, q.view_mut())?;

        // x = x + z, and r = r − q
        let is_preconditioned = preconditioner.operator().is_some();
        h.for_each("richardson: x and r", rows, |f| {
            let z = f.load(if is_preconditioned { &self.z } else { &*r });
            let (new_x, new_r) = (f.load(&x) + z.scale(progress.unit(f)), f.load(&*r) - f.load(q));
            f.store(&mut x, new_x);
            f.store(r, new_r);
            f.accumulate(&mut self.r_dot_r, new_r.conj() * new_r);
        })?;
        h.on_scalars("richardson: count", |f| progress.count_iteration(f, f.total(&self.r_dot_r).re().sqrt()))
    }
}
