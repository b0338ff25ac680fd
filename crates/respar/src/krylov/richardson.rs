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
    /// r is kept in the scale of an operand.
    fn start(&mut self, h: &mut Handle, Solve { rows, r, progress, .. }: Solve<'_, T>) -> Result<()> {
        h.for_each("richardson: first r", rows, |f| {
            let scaled = f.load(&*r).scale(progress.scales(f).operand);
            f.store(r, scaled);
        })
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, a, mut preconditioner, mut x, r, spare: q, mut progress, .. } = solve;

        // z = M⁻¹·r, and q = A·z
        let z = preconditioner.apply(h, r, &mut self.z)?;
        a.apply(h, z, q.view_mut())?;
        h.for_each("richardson: norm", rows, |f| {
            let new_r = f.load(&*r) - f.load(&*q);
            progress.accumulate_square(&mut self.r_dot_r, new_r.scale(progress.scales(f).per_operand));
        })?;
        h.on_scalars("richardson: count", |f| {
            let norm = f.total(&self.r_dot_r).re().sqrt();
            progress.announce_step(f, norm, norm);
            progress.count_iteration(f, norm);
        })?;

        // x = x + z, and r = r − q
        let is_preconditioned = preconditioner.operator().is_some();
        h.for_each("richardson: x and r", rows, |f| {
            let (z, new_r) = (f.load(if is_preconditioned { &self.z } else { &*r }), f.load(&*r) - f.load(q));
            progress.take_step(&mut x, z.scale(progress.scales(f).per_operand * progress.unit(f)));
            f.store(r, new_r);
        })
    }
}
