//! BiCGSTAB, preconditioned on the right.
//!
//! H. A. van der Vorst, "Bi-CGSTAB: a fast and smoothly converging variant of Bi-CG for the solution of nonsymmetric
//! linear systems", SIAM Journal on Scientific and Statistical Computing 13(2), 1992.

use respar_runtime::{Buffer, Device, Result};

use super::{Method, Progress, Solve, Stop};
use crate::fused::ReductionKind::{Norm, Sum};
use crate::fused::{Expr, Formula, Reduction};
use crate::handle::Handle;
use crate::numeric::Value;

pub(super) struct BiCgStab<T> {
    /// The first residual, which later ones are projected on.
    shadow: Buffer<T>,
    /// The direction, and A·M⁻¹ times it.
    p: Buffer<T>,
    v: Buffer<T>,
    /// Room for M⁻¹·p and M⁻¹·s.
    y: Buffer<T>,
    z: Buffer<T>,
    /// shadow·r
    rho: Buffer<T>,
    alpha: Buffer<T>,
    beta: Buffer<T>,
    omega: Buffer<T>,
    shadow_dot_v: Reduction<T>,
    shadow_dot_r: Reduction<T>,
    r_dot_r: Reduction<T>,
    t_dot_s: Reduction<T>,
    /// t has the size of the matrix's entries, whose plain squares may be out of range.
    t_norm: Reduction<T>,
}

impl<T: Value> BiCgStab<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        let (vector, scalar) = (|| Buffer::zeros(device, rows), || Buffer::zeros(device, 1));
        let reduction = |kind| Reduction::new(device, kind, rows);
        Ok(Self {
            shadow: vector()?,
            p: vector()?,
            v: vector()?,
            y: vector()?,
            z: vector()?,
            rho: scalar()?,
            alpha: scalar()?,
            beta: scalar()?,
            omega: scalar()?,
            shadow_dot_v: reduction(Sum)?,
            shadow_dot_r: reduction(Sum)?,
            r_dot_r: reduction(Sum)?,
            t_dot_s: reduction(Sum)?,
            t_norm: reduction(Norm)?,
        })
    }
}

impl<T: Value> Method<T> for BiCgStab<T> {
    fn start(&mut self, h: &mut Handle, Solve { rows, r, progress, .. }: Solve<'_, T>) -> Result<()> {
        h.for_each("bicgstab: p = shadow = r", rows, |f| {
            let r = f.load(r);
            f.store(&mut self.p, r);
            f.store(&mut self.shadow, r);
        })?;
        h.on_scalars("bicgstab: first rho", |f| {
            let norm = progress.first_norm(f);
            f.store(&mut self.rho, (norm * norm).cast::<T>());
        })
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, a, mut preconditioner, mut x, r, spare: t, mut progress, .. } = solve;

        // v = A·M⁻¹·p, and alpha = rho / shadow·v
        let y = preconditioner.apply(h, &self.p, &mut self.y)?;
        a.apply(h, y, self.v.view_mut())?;
        h.for_each("bicgstab: shadow·v", rows, |f| {
            f.accumulate(&mut self.shadow_dot_v, f.load(&self.shadow).conj() * f.load(&self.v));
        })?;
        h.on_scalars("bicgstab: alpha", |f| {
            let projection = f.total(&self.shadow_dot_v);
            let alpha = f.scalar(&self.rho) / projection;
            restart_at_zero(f, &mut progress, projection);
            restart_at_zero(f, &mut progress, alpha);
            f.store(&mut self.alpha, alpha);
        })?;

        // s = r − alpha·v, in the place of r
        h.for_each("bicgstab: s", rows, |f| {
            let s = f.load(&*r) - f.scalar(&self.alpha) * f.load(&self.v);
            f.store(&mut *r, s);
        })?;
        let s = &*r;

        // t = A·M⁻¹·s, and omega = t·s / t·t. A zero t, as when the half step has solved the system, leaves just that.
        let z = preconditioner.apply(h, s, &mut self.z)?;
        a.apply(h, z, t.view_mut())?;
        h.for_each("bicgstab: t·s", rows, |f| {
            let t = f.load(&*t);
            f.accumulate(&mut self.t_dot_s, t.conj() * f.load(s));
            f.accumulate(&mut self.t_norm, t);
        })?;
        h.on_scalars("bicgstab: omega", |f| {
            let norm = f.total(&self.t_norm);
            let omega = norm.is_zero().select(norm, f.total(&self.t_dot_s) / norm / norm);
            progress.stop_if(f, !(omega.is_finite() & norm.is_finite()), Stop::NotFinite);
            f.store(&mut self.omega, omega);
        })?;

        // x = x + alpha·y + omega·z, and r = s − omega·t
        let is_preconditioned = preconditioner.operator().is_some();
        h.for_each("bicgstab: x and r", rows, |f| {
            let (alpha, omega, s) = (f.scalar(&self.alpha), f.scalar(&self.omega), f.load(&*r));
            let step = alpha * f.load(y) + omega * if is_preconditioned { f.load(&self.z) } else { s };
            let new_x = f.load(&x) + step.scale(progress.unit(f));
            f.when(progress.is_iterating(f), || f.store(&mut x, new_x));
            let new_r = s - omega * f.load(t);
            f.store(&mut *r, new_r);
            f.accumulate(&mut self.r_dot_r, new_r.conj() * new_r);
            f.accumulate(&mut self.shadow_dot_r, f.load(&self.shadow).conj() * new_r);
        })?;

        // beta = (new rho / rho)·(alpha / omega), and p = r + beta·(p − omega·v)
        h.on_scalars("bicgstab: beta", |f| {
            let (rho, omega) = (f.total(&self.shadow_dot_r), f.scalar(&self.omega));
            f.store(&mut self.beta, rho / f.scalar(&self.rho) * (f.scalar(&self.alpha) / omega));
            f.store(&mut self.rho, rho);
            progress.count_iteration(f, f.total(&self.r_dot_r).re().sqrt());
            restart_at_zero(f, &mut progress, omega);
            restart_at_zero(f, &mut progress, rho);
        })?;
        h.for_each("bicgstab: p", rows, |f| {
            let turned = f.load(&self.p) - f.scalar(&self.omega) * f.load(&self.v);
            f.store(&mut self.p, f.load(r) + f.scalar(&self.beta) * turned);
        })
    }
}

/// A new shadow residual may get past a breakdown.
fn restart_at_zero<T: Value>(f: &Formula, progress: &mut Progress<'_, T>, divisor: Expr<'_, T>) {
    progress.stop_if(f, !divisor.is_finite(), Stop::NotFinite);
    progress.restart_if(f, divisor.is_zero());
}
