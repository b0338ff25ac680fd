//! Preconditioned conjugate gradients.
//!
//! M. R. Hestenes and E. Stiefel, "Methods of conjugate gradients for solving linear systems", Journal of Research of
//! the National Bureau of Standards 49(6), 1952.

use respar_runtime::{Buffer, Device, Result};

use super::{Method, Progress, Solve, Stop};
use crate::fused::{Expr, Formula, Reduction, ReductionKind::Sum};
use crate::handle::Handle;
use crate::numeric::Value;

pub(super) struct Cg<T: Value> {
    /// The direction.
    pub p: Buffer<T>,
    p_dot_q: Reduction<T>,
    r_dot_r: Reduction<T>,
    r_dot_z: Reduction<T>,
    pub scalars: Scalars<T>,
}

pub(super) struct Scalars<T: Value> {
    /// The step's length, times the scale of a product.
    pub alpha: Buffer<T::Real>,
    pub beta: Buffer<T::Real>,
    /// r·z
    rho: Buffer<T::Real>,
    /// p·q
    curvature: Buffer<T::Real>,
    /// For the rounding of a step: the greatest p·q / r·z so far, which is about ‖A‖, then p·p / r·z, and about ‖p‖.
    matrix_norm: Buffer<T::Real>,
    stretch: Buffer<T::Real>,
    p_norm: Buffer<T::Real>,
    reach: Buffer<T::Real>,
}

impl<T: Value> Cg<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        let (scalar, sum) = (|| Buffer::zeros(device, 1), || Reduction::new(device, Sum, rows));
        let scalars = Scalars {
            alpha: scalar()?,
            beta: scalar()?,
            rho: scalar()?,
            curvature: scalar()?,
            matrix_norm: scalar()?,
            stretch: scalar()?,
            p_norm: scalar()?,
            reach: scalar()?,
        };
        Ok(Self { p: Buffer::zeros(device, rows)?, p_dot_q: sum()?, r_dot_r: sum()?, r_dot_z: sum()?, scalars })
    }
}

impl<T: Value> Method<T> for Cg<T> {
    /// r is kept in the scale of an operand.
    fn start(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, mut preconditioner, r, spare: z, mut progress, .. } = solve;
        let m = preconditioner.operator();
        h.for_each("cg: first r", rows, |f| {
            let plain = f.load(&*r);
            let scaled = plain.scale(progress.scales(f).operand);
            f.store(&mut *r, scaled);
            if m.is_none() {
                f.store(&mut self.p, scaled);
                f.accumulate(&mut self.r_dot_z, plain.conj() * plain);
            }
        })?;
        if let Some(m) = m {
            m.apply(h, r.view(), z.view_mut())?;
            h.for_each("cg: p = z", rows, |f| {
                f.store(&mut self.p, f.load(&*z));
                f.accumulate(&mut self.r_dot_z, f.load(&*r).conj() * f.load(&*z));
            })?;
        }
        h.on_scalars("cg: first rho", |f| self.scalars.begin(f, &mut progress, f.total(&self.r_dot_z).re()))
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, a, mut preconditioner, mut x, r, spare, mut progress, .. } = solve;
        let Self { p, p_dot_q, r_dot_r, r_dot_z, scalars } = self;
        let mut m = preconditioner.operator();

        // q = A·p, and alpha = rho / p·q
        let q = spare;
        a.apply_and_dot(h, p.view(), q.view_mut(), p_dot_q)?;
        h.on_scalars("cg: alpha", |f| scalars.choose_alpha(f, &mut progress, f.total(p_dot_q).re()))?;

        // r = r − alpha·q, and z = M⁻¹·r. A diagonal M⁻¹ is applied wherever z is used.
        h.for_each("cg: r", rows, |f| {
            let scales = progress.scales(f);
            let new_r = f.load(&*r) - f.load(&*q).scale(f.scalar(&scalars.alpha)).scale(scales.operand);
            let plain = new_r.scale(scales.per_operand);
            f.store(&mut *r, new_r);
            progress.accumulate_square(r_dot_r, plain);
            if m.is_none() && progress.has_row_scales() {
                f.accumulate(r_dot_z, plain.conj() * plain);
            }
            if let Some(diagonal) = m.as_deref().and_then(|m| m.as_diagonal()) {
                f.accumulate(r_dot_z, new_r.conj() * (f.load(diagonal) * new_r));
            }
        })?;
        let z = q;
        if let Some(m) = m.as_deref_mut().filter(|m| (**m).as_diagonal().is_none()) {
            m.apply_and_dot(h, r.view(), z.view_mut(), r_dot_z)?;
        }

        // beta = r·z / rho
        h.on_scalars("cg: beta", |f| {
            let square = f.total(r_dot_r).re();
            let rho = if m.is_some() || progress.has_row_scales() { f.total(r_dot_z).re() } else { square };
            scalars.choose_beta(f, &mut progress, square, rho);
        })?;

        // x = x + alpha·p, and p = z + beta·p
        h.for_each("cg: x and p", rows, |f| {
            let old_p = f.load(&*p);
            let z = match m.as_deref().map(|m| m.as_diagonal()) {
                None => f.load(&*r),
                Some(Some(diagonal)) => f.load(diagonal) * f.load(&*r),
                Some(None) => f.load(&*z),
            };
            progress.take_step(&mut x, old_p.scale(f.scalar(&scalars.alpha) * progress.unit(f)));
            f.store(p, z + old_p.scale(f.scalar(&scalars.beta)));
        })
    }
}

/// A definite form keeps its sign, which may be negative.
fn has_turned<'f, R: Value>(form: Expr<'f, R>, last: Expr<'f, R>) -> Expr<'f, bool> {
    let zero = form.formula().constant(R::ZERO);
    form.lt(zero) ^ last.lt(zero)
}

impl<T: Value> Scalars<T> {
    pub fn begin(&mut self, f: &Formula, progress: &mut Progress<'_, T>, rho: Expr<'_, T::Real>) {
        progress.check_divisor(f, rho);
        f.store(&mut self.rho, rho);
        f.store(&mut self.matrix_norm, f.constant(T::Real::ZERO));
        f.store(&mut self.stretch, f.constant(T::Real::ONE));
        f.store(&mut self.p_norm, progress.first_norm(f));
    }

    pub fn choose_alpha(&mut self, f: &Formula, progress: &mut Progress<'_, T>, curvature: Expr<'_, T::Real>) {
        let alpha = f.scalar(&self.rho) / curvature;
        let is_indefinite = !progress.steps(f).is_zero() & has_turned(curvature, f.scalar(&self.curvature));
        progress.check_divisor(f, curvature);
        progress.stop_if(f, is_indefinite, Stop::Indefinite);
        progress.check_divisor(f, alpha);
        f.store(&mut self.alpha, alpha * progress.scales(f).product);
        f.store(&mut self.curvature, curvature);

        // The one-kernel solve waits for this logic, so most iterations only multiply here.
        let (length, one) = (alpha.abs(), f.constant(T::Real::ONE));
        f.when((length * f.scalar(&self.matrix_norm)).lt(one), || f.store(&mut self.matrix_norm, one / length));
        f.store(&mut self.reach, length * f.scalar(&self.matrix_norm) * f.scalar(&self.p_norm));
    }

    /// `square` is r·r.
    pub fn choose_beta<'f>(
        &mut self,
        f: &'f Formula,
        progress: &mut Progress<'_, T>,
        square: Expr<'f, T::Real>,
        rho: Expr<'f, T::Real>,
    ) {
        let last_rho = f.scalar(&self.rho);
        let (beta, norm) = (rho / last_rho, square.sqrt());
        let stretch = f.constant(T::Real::ONE) + beta * f.scalar(&self.stretch);
        f.store(&mut self.beta, beta);
        f.store(&mut self.rho, rho);
        f.store(&mut self.stretch, stretch);
        f.store(&mut self.p_norm, (square * stretch).sqrt());
        progress.announce_step(f, norm, f.scalar(&self.reach));
        progress.count_iteration(f, norm);
        progress.check_divisor(f, rho);
        progress.stop_if(f, has_turned(rho, last_rho), Stop::Indefinite);
    }
}
