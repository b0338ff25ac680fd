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

/// An inner product is taken for rounding noise below this many times ε and its vectors' norms.
const NOISE: u8 = 16;

/// r and p are kept in the scale of an operand.
pub(super) struct BiCgStab<T: Value> {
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
    /// ‖shadow‖, the last ‖r‖, and the last |rho| over the norms of its terms.
    shadow_norm: Buffer<T::Real>,
    norm: Buffer<T::Real>,
    alignment: Buffer<T::Real>,
    /// The greatest ‖t‖ / ‖s‖ so far.
    matrix_norm: Buffer<T::Real>,
    shadow_dot_v: Reduction<T>,
    shadow_dot_r: Reduction<T>,
    p_dot_p: Reduction<T>,
    r_dot_r: Reduction<T>,
    s_dot_s: Reduction<T>,
    t_dot_s: Reduction<T>,
    /// A preconditioner of any size may be in t, so its plain squares may be out of range.
    t_norm: Reduction<T>,
}

impl<T: Value> BiCgStab<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        let (vector, scalar) = (|| Buffer::zeros(device, rows), || Buffer::zeros(device, 1));
        let (real, sum) = (|| Buffer::zeros(device, 1), || Reduction::new(device, Sum, rows));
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
            shadow_norm: real()?,
            norm: real()?,
            alignment: real()?,
            matrix_norm: real()?,
            shadow_dot_v: sum()?,
            shadow_dot_r: sum()?,
            p_dot_p: sum()?,
            r_dot_r: sum()?,
            s_dot_s: sum()?,
            t_dot_s: sum()?,
            t_norm: Reduction::new(device, Norm, rows)?,
        })
    }

    /// Counts the iteration, and restarts at a breakdown or near one.
    fn choose_beta(&mut self, f: &Formula, progress: &mut Progress<'_, T>) {
        let (rho, alpha, omega) = (f.total(&self.shadow_dot_r), f.scalar(&self.alpha), f.scalar(&self.omega));
        let [norm, p_norm, s_norm] = [&self.r_dot_r, &self.p_dot_p, &self.s_dot_s].map(|it| f.total(it).re().sqrt());
        let (epsilon, last_norm) = (progress.epsilon(f), f.scalar(&self.norm));
        f.store(&mut self.beta, rho / f.scalar(&self.rho) * (alpha / omega));
        f.store(&mut self.rho, rho);
        f.store(&mut self.norm, norm);

        // shadow·v was nearly zero, and the step would cost half of the digits.
        progress.prefer_restart_if(f, (norm * epsilon.sqrt()).gt(last_norm));
        let reach = f.scalar(&self.matrix_norm) * (alpha.abs() * p_norm + omega.abs() * s_norm);
        progress.announce_step(f, norm, reach);
        progress.count_iteration(f, norm);
        restart_at_zero(f, progress, omega);
        restart_at_zero(f, progress, rho);

        // In a long solve rho sinks into the noise gradually, and does no harm. A sudden fall is a breakdown.
        let alignment = rho.abs() / (f.scalar(&self.shadow_norm) * s_norm);
        let is_noise = alignment.lt(epsilon * f.constant(T::Real::from(NOISE)));
        progress.prefer_restart_if(f, is_noise & alignment.lt(f.scalar(&self.alignment) * epsilon.sqrt()));
        f.store(&mut self.alignment, alignment);
    }
}

impl<T: Value> Method<T> for BiCgStab<T> {
    fn start(&mut self, h: &mut Handle, Solve { rows, r, progress, .. }: Solve<'_, T>) -> Result<()> {
        h.for_each("bicgstab: p = shadow = r", rows, |f| {
            let plain = f.load(&*r);
            let scaled = plain.scale(progress.scales(f).operand);
            f.store(r, scaled);
            f.store(&mut self.p, scaled);
            f.store(&mut self.shadow, plain);
            f.accumulate(&mut self.p_dot_p, plain.conj() * plain);
        })?;
        h.on_scalars("bicgstab: first rho", |f| {
            let square = f.total(&self.p_dot_p);
            f.store(&mut self.rho, square);
            f.store(&mut self.shadow_norm, square.re().sqrt());
            f.store(&mut self.norm, progress.first_norm(f));
            f.store(&mut self.alignment, f.constant(T::Real::ONE));
            f.store(&mut self.matrix_norm, f.constant(T::Real::ZERO));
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
            let projection = f.total(&self.shadow_dot_v).scale(progress.scales(f).product);
            let alpha = f.scalar(&self.rho) / projection;
            restart_at_zero(f, &mut progress, projection);
            restart_at_zero(f, &mut progress, alpha);
            f.store(&mut self.alpha, alpha);
        })?;

        // s = r − alpha·v, in the place of r
        h.for_each("bicgstab: s", rows, |f| {
            let scales = progress.scales(f);
            let change = f.scalar(&self.alpha).scale(scales.product) * f.load(&self.v);
            let s = f.load(&*r).scale(scales.per_operand) - change;
            f.store(&mut *r, s.scale(scales.operand));
            f.accumulate(&mut self.s_dot_s, s.conj() * s);
        })?;
        let s = &*r;

        // t = A·M⁻¹·s, and omega = t·s / t·t. A zero t, as when the half step has solved the system, leaves just that.
        let z = preconditioner.apply(h, s, &mut self.z)?;
        a.apply(h, z, t.view_mut())?;
        h.for_each("bicgstab: t·s", rows, |f| {
            let t = f.load(&*t);
            f.accumulate(&mut self.t_dot_s, t.conj() * f.load(s).scale(progress.scales(f).per_operand));
            f.accumulate(&mut self.t_norm, t);
        })?;
        h.on_scalars("bicgstab: omega", |f| {
            let product = progress.scales(f).product;
            let norm = f.total(&self.t_norm).scale(product);
            let omega = norm.is_zero().select(norm, f.total(&self.t_dot_s).scale(product) / norm / norm);
            progress.stop_if(f, !(omega.is_finite() & norm.is_finite()), Stop::NotFinite);
            f.store(&mut self.omega, omega);
            let gain = norm.re() / f.total(&self.s_dot_s).re().sqrt();
            f.when(gain.gt(f.scalar(&self.matrix_norm)), || f.store(&mut self.matrix_norm, gain));
        })?;

        // r = s − omega·t. It is stored later, since the step still needs s.
        h.for_each("bicgstab: sums of r", rows, |f| {
            let new_r = next_residual(f, &progress, &self.omega, s, t);
            progress.accumulate_square(&mut self.r_dot_r, new_r);
            f.accumulate(&mut self.shadow_dot_r, f.load(&self.shadow).conj() * new_r);
        })?;

        // beta = (new rho / rho)·(alpha / omega)
        h.on_scalars("bicgstab: beta", |f| self.choose_beta(f, &mut progress))?;

        // x = x + alpha·y + omega·z, and p = r + beta·(p − omega·v)
        let is_preconditioned = preconditioner.operator().is_some();
        h.for_each("bicgstab: x, r and p", rows, |f| {
            let (scales, alpha, omega) = (progress.scales(f), f.scalar(&self.alpha), f.scalar(&self.omega));
            let (y, z) = if is_preconditioned { (&self.y, &self.z) } else { (&self.p, &*r) };
            progress.take_step(&mut x, (alpha * f.load(y) + omega * f.load(z)).scale(scales.step));
            let new_r = next_residual(f, &progress, &self.omega, r, t);
            let turned = f.load(&self.p).scale(scales.per_operand) - omega.scale(scales.product) * f.load(&self.v);
            let new_p = new_r + f.scalar(&self.beta) * turned;
            f.store(r, new_r.scale(scales.operand));
            f.store(&mut self.p, new_p.scale(scales.operand));
            f.accumulate(&mut self.p_dot_p, new_p.conj() * new_p);
        })
    }
}

fn next_residual<'f, T: Value>(
    f: &'f Formula,
    progress: &Progress<'_, T>,
    omega: &Buffer<T>,
    s: &Buffer<T>,
    t: &Buffer<T>,
) -> Expr<'f, T> {
    let scales = progress.scales(f);
    f.load(s).scale(scales.per_operand) - f.scalar(omega).scale(scales.product) * f.load(t)
}

/// A new shadow residual may get past a breakdown.
fn restart_at_zero<T: Value>(f: &Formula, progress: &mut Progress<'_, T>, divisor: Expr<'_, T>) {
    progress.stop_if(f, !divisor.is_finite(), Stop::NotFinite);
    progress.restart_if(f, divisor.is_zero());
}
