//! MINRES, for a Hermitian matrix that need not be definite, with a definite preconditioner.
//!
//! C. C. Paige and M. A. Saunders, "Solution of sparse indefinite systems of linear equations", SIAM Journal on
//! Numerical Analysis 12(4), 1975.
//!
//! The method minimizes the residual in the preconditioner's norm. The tolerance is on another norm, so the residual
//! itself is updated too.

use respar_runtime::{Buffer, Device, Result};

use super::{Method, Progress, Solve, Stop};
use crate::fused::{Expr, Formula, Reduction, ReductionKind::Sum};
use crate::handle::Handle;
use crate::numeric::Value;

pub(super) struct Minres<T: Value> {
    /// The newest Lanczos vector times beta, in the scale of an operand, and the one before it, normalized.
    v: Buffer<T>,
    last_v: Buffer<T>,
    /// M⁻¹·v, if there is a preconditioner.
    z: Buffer<T>,
    /// The newest direction times gamma, and the one before it.
    d: Buffer<T>,
    last_d: Buffer<T>,
    z_dot_q: Reduction<T>,
    v_dot_z: Reduction<T>,
    r_dot_r: Reduction<T>,
    scalars: Scalars<T>,
}

struct Scalars<T: Value> {
    /// −1 for a negative definite preconditioner, which is then negated, and otherwise 1.
    sign: Buffer<T::Real>,
    /// The tridiagonal matrix's newest column, and the greatest norm of any.
    alpha: Buffer<T::Real>,
    beta: Buffer<T::Real>,
    matrix_norm: Buffer<T::Real>,
    /// The newest column of its triangular factor, from the top down.
    epsilon: Buffer<T::Real>,
    delta: Buffer<T::Real>,
    gamma: Buffer<T::Real>,
    /// The newest rotation, and what the one before it left above the next diagonal entry.
    cosine: Buffer<T::Real>,
    sine: Buffer<T::Real>,
    delta_bar: Buffer<T::Real>,
    /// The residual in the preconditioner's norm, and in that of the tolerance.
    phi_bar: Buffer<T::Real>,
    norm: Buffer<T::Real>,
    /// What d is multiplied by in the step.
    length: Buffer<T::Real>,
    /// Estimates of the last two directions' norms, which grow as the factor nears singularity, and of their rounding
    /// errors over ε. Both have signs.
    sizes: [Buffer<T::Real>; 2],
    errors: [Buffer<T::Real>; 2],
}

impl<T: Value> Minres<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        let (vector, scalar) = (|| Buffer::zeros(device, rows), || Buffer::zeros(device, 1));
        let sum = || Reduction::new(device, Sum, rows);
        Ok(Self {
            v: vector()?,
            last_v: vector()?,
            z: vector()?,
            d: vector()?,
            last_d: vector()?,
            z_dot_q: sum()?,
            v_dot_z: sum()?,
            r_dot_r: sum()?,
            scalars: Scalars {
                sign: scalar()?,
                alpha: scalar()?,
                beta: scalar()?,
                matrix_norm: scalar()?,
                epsilon: scalar()?,
                delta: scalar()?,
                gamma: scalar()?,
                cosine: scalar()?,
                sine: scalar()?,
                delta_bar: scalar()?,
                phi_bar: scalar()?,
                norm: scalar()?,
                length: scalar()?,
                sizes: [scalar()?, scalar()?],
                errors: [scalar()?, scalar()?],
            },
        })
    }
}

impl<T: Value> Method<T> for Minres<T> {
    fn start(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, mut preconditioner, r, spare, mut progress, .. } = solve;
        h.for_each("minres: v = r", rows, |f| {
            let r = f.load(r);
            f.store(&mut self.v, r.scale(progress.scales(f).operand));
            f.accumulate(&mut self.v_dot_z, r.conj() * r);
            for vector in [&mut self.last_v, &mut self.d, &mut self.last_d] {
                f.store(vector, f.constant(T::ZERO));
            }
        })?;
        if let Some(m) = preconditioner.operator() {
            m.apply_and_dot(h, self.v.view(), spare.view_mut(), &mut self.v_dot_z)?;
            h.for_each("minres: first z", rows, |f| f.store(&mut self.z, f.load(spare)))?;
        }
        h.on_scalars("minres: first beta", |f| self.scalars.begin(f, &mut progress, f.total(&self.v_dot_z).re()))
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, a, mut preconditioner, mut x, r, spare: q, mut progress, .. } = solve;
        let Self { v, last_v, z, d, last_d, z_dot_q, v_dot_z, r_dot_r, scalars } = self;
        let m = preconditioner.operator();

        // q = A·z, and alpha = z·q / beta²
        a.apply_and_dot(h, if m.is_some() { z.view() } else { v.view() }, q.view_mut(), z_dot_q)?;
        h.on_scalars("minres: alpha", |f| scalars.begin_column(f, f.total(z_dot_q).re()))?;

        // v = (q − alpha·v) / beta − beta·last v, and gamma·d = z / beta − delta·d − epsilon·last d
        h.for_each("minres: v and d", rows, |f| {
            let (scales, one, beta) = (progress.scales(f), f.constant(T::Real::ONE), f.scalar(&scalars.beta));
            let for_z = f.scalar(&scalars.sign) / beta;
            let z = f.load(if m.is_some() { &*z } else { &*v }).scale(for_z);
            let old_v = f.load(&*v).scale(scales.per_operand / beta);
            let product = f.load(&*q).scale(scales.product * for_z);
            let new_v = product - f.load(&*last_v).scale(beta) - old_v.scale(f.scalar(&scalars.alpha));
            f.store(&mut *v, new_v.scale(scales.operand));
            f.store(last_v, old_v);
            if m.is_none() {
                f.accumulate(v_dot_z, new_v.conj() * new_v);
            }
            let old_d = f.load(&*d).scale(one / f.scalar(&scalars.gamma));
            let earlier = old_d.scale(f.scalar(&scalars.delta)) + f.load(&*last_d).scale(f.scalar(&scalars.epsilon));
            f.store(&mut *d, z - earlier);
            f.store(last_d, old_d);
        })?;

        // z = M⁻¹·v, and beta = √(v·z)
        if let Some(m) = m {
            m.apply_and_dot(h, v.view(), z.view_mut(), v_dot_z)?;
        }
        h.on_scalars("minres: rotate", |f| scalars.end_column(f, &mut progress, f.total(v_dot_z).re()))?;

        // r = sine²·r − length·v
        h.for_each("minres: r", rows, |f| {
            let (sine, length) = (f.scalar(&scalars.sine), f.scalar(&scalars.length));
            let new_r =
                f.load(&*r).scale(sine * sine) - f.load(&*v).scale(progress.scales(f).per_operand).scale(length);
            f.store(r, new_r);
            progress.accumulate_square(r_dot_r, new_r);
        })?;
        h.on_scalars("minres: count", |f| scalars.count(f, &mut progress, f.total(r_dot_r).re().sqrt()))?;

        // x = x + length·d
        h.for_each("minres: x", rows, |f| {
            progress.take_step(&mut x, f.load(&*d).scale(f.scalar(&scalars.length)).scale(progress.scales(f).step));
        })
    }
}

impl<T: Value> Scalars<T> {
    fn begin(&mut self, f: &Formula, progress: &mut Progress<'_, T>, v_dot_z: Expr<'_, T::Real>) {
        let (zero, one, beta) = (f.constant(T::Real::ZERO), f.constant(T::Real::ONE), v_dot_z.abs().sqrt());
        progress.check_divisor(f, beta);
        f.store(&mut self.sign, v_dot_z.lt(zero).select(-one, one));
        f.store(&mut self.beta, beta);
        f.store(&mut self.phi_bar, beta);
        f.store(&mut self.norm, progress.first_norm(f));
        f.store(&mut self.cosine, -one);
        f.store(&mut self.gamma, one);
        let Self { matrix_norm, epsilon, sine, delta_bar, sizes, errors, .. } = self;
        for scalar in [matrix_norm, epsilon, sine, delta_bar].into_iter().chain(sizes).chain(errors) {
            f.store(scalar, zero);
        }
    }

    fn begin_column(&mut self, f: &Formula, z_dot_q: Expr<'_, T::Real>) {
        let alpha = z_dot_q / f.scalar(&self.beta) / f.scalar(&self.beta);
        f.store(&mut self.alpha, alpha);
        f.store(&mut self.delta, f.scalar(&self.cosine) * f.scalar(&self.delta_bar) + f.scalar(&self.sine) * alpha);
    }

    fn end_column(&mut self, f: &Formula, progress: &mut Progress<'_, T>, v_dot_z: Expr<'_, T::Real>) {
        let (zero, one, square) = (f.constant(T::Real::ZERO), f.constant(T::Real::ONE), f.scalar(&self.sign) * v_dot_z);
        progress.stop_if(f, square.lt(zero), Stop::Indefinite);
        let (alpha, beta) = (f.scalar(&self.alpha), square.sqrt());
        let (last_cosine, last_sine) = (f.scalar(&self.cosine), f.scalar(&self.sine));

        // The new rotation clears beta, below the diagonal.
        let gamma_bar = last_sine * f.scalar(&self.delta_bar) - last_cosine * alpha;
        let gamma = gamma_bar.hypot(beta);
        let (cosine, sine, phi_bar) = (gamma_bar / gamma, beta / gamma, f.scalar(&self.phi_bar));
        progress.check_divisor(f, gamma);

        // The directions' recurrence, on numbers. Each new term has the sign that makes the result largest.
        let (delta, epsilon) = (f.scalar(&self.delta), f.scalar(&self.epsilon));
        let advance = |[newest, last]: &mut [Buffer<T::Real>; 2], term| {
            let (old, older) = (f.scalar(&*newest), f.scalar(&*last));
            let earlier = delta * old + epsilon * older;
            let next = (earlier.lt(zero).select(one, -one) * term - earlier) / gamma;
            f.store(last, old);
            f.store(newest, next);
            (next, (delta * old).abs() + (epsilon * older).abs())
        };
        let (size, rounded) = advance(&mut self.sizes, one);
        _ = advance(&mut self.errors, one + rounded);
        let matrix_norm = f.scalar(&self.matrix_norm).max(alpha.hypot(beta));
        progress.prefer_restart_if(f, (size.abs() * matrix_norm * progress.epsilon(f)).gt(one));

        f.store(&mut self.beta, beta);
        f.store(&mut self.matrix_norm, matrix_norm);
        f.store(&mut self.epsilon, last_sine * beta);
        f.store(&mut self.delta_bar, -last_cosine * beta);
        f.store(&mut self.gamma, gamma);
        f.store(&mut self.cosine, cosine);
        f.store(&mut self.sine, sine);
        f.store(&mut self.length, cosine * phi_bar / gamma);
        f.store(&mut self.phi_bar, sine * phi_bar);
    }

    fn count(&mut self, f: &Formula, progress: &mut Progress<'_, T>, norm: Expr<'_, T::Real>) {
        let growth = f.scalar(&self.errors[0]) * f.scalar(&self.matrix_norm);
        let reach = (f.scalar(&self.cosine) * growth).abs() * f.scalar(&self.norm);
        f.store(&mut self.norm, norm);
        progress.announce_step(f, norm, reach);
        progress.count_iteration(f, norm);
        progress.restart_if(f, f.scalar(&self.beta).is_zero());
    }
}
