//! The bidiagonalization that LSQR and LSMR share.
//!
//! G. Golub and W. Kahan, "Calculating the singular values and pseudo-inverse of a matrix", Journal of the Society for
//! Industrial and Applied Mathematics, Series B: Numerical Analysis 2(2), 1965.
//!
//! Damping is taken as further rows, `damping·I`, below the matrix. The papers rotate it away, which saves a vector, but
//! damps the change of x rather than x. That would be wrong after a restart, from a first guess, or with a preconditioner.

use respar_runtime::{Buffer, Device, Result};

use super::{Progress, Solve};
use crate::fused::{Expr, Formula, Reduction, ReductionKind::Norm};
use crate::handle::Handle;
use crate::numeric::Value;

/// `beta·u = A·v − alpha·u`, and `alpha·v = Aᴴ·u − beta·v`, where A includes the preconditioner. u is the solve's `r`.
pub(super) struct Bidiagonal<T: Value> {
    /// u's elements for the rows of the damping.
    lower_u: Buffer<T>,
    /// In the scale of an operand.
    v: Buffer<T>,
    /// alpha times the next v.
    next_v: Buffer<T>,
    /// Room for M⁻¹·v, and for the product of M⁻ᴴ.
    z: Buffer<T>,
    room: Buffer<T>,
    u_norm: Reduction<T>,
    lower_u_norm: Reduction<T>,
    v_norm: Reduction<T>,
    alpha: Buffer<T::Real>,
    beta: Buffer<T::Real>,
}

impl<T: Value> Bidiagonal<T> {
    pub fn new(device: &Device, rows: usize, cols: usize) -> Result<Self> {
        let (vector, norm) = (|| Buffer::zeros(device, cols), |len| Reduction::new(device, Norm, len));
        Ok(Self {
            lower_u: vector()?,
            v: vector()?,
            next_v: vector()?,
            z: vector()?,
            room: vector()?,
            u_norm: norm(rows)?,
            lower_u_norm: norm(cols)?,
            v_norm: norm(cols)?,
            alpha: Buffer::zeros(device, 1)?,
            beta: Buffer::zeros(device, 1)?,
        })
    }

    pub fn cols(&self) -> usize {
        self.v.len()
    }

    /// Begins the first step, from the residual. [`coefficients`](Self::coefficients) and [`turn`](Self::turn) end it.
    pub fn start(&mut self, h: &mut Handle, solve: &mut Solve<'_, T>) -> Result<()> {
        let Solve { rows, cols, damping, x, r: u, progress, .. } = solve;
        h.for_each("bidiagonal: first u", *rows, |f| {
            let first = progress.scale_row(f.load(&**u));
            f.store(&mut **u, first);
            f.accumulate(&mut self.u_norm, first);
        })?;
        h.for_each("bidiagonal: no v", *cols, |f| {
            f.store(&mut self.v, f.constant(T::ZERO));
            if let Some(damping) = *damping {
                let first = -f.load(&*x).scale(f.scalar(damping)).scale(f.constant(T::Real::ONE) / progress.unit(f));
                f.store(&mut self.lower_u, first);
                f.accumulate(&mut self.lower_u_norm, first);
            }
        })?;
        self.multiply_back(h, solve)
    }

    /// Begins a later step.
    pub fn advance(&mut self, h: &mut Handle, solve: &mut Solve<'_, T>) -> Result<()> {
        let Solve { rows, cols, a, preconditioner, damping, r: u, spare: product, progress, .. } = solve;
        let z = preconditioner.apply(h, &self.v, &mut self.z)?;
        a.apply(h, z, product.view_mut())?;
        h.for_each("bidiagonal: u", *rows, |f| {
            let product = progress.scale_row(f.load(&**product)).scale(progress.scales(f).product);
            let next = product - f.load(&**u).scale(f.scalar(&self.alpha));
            f.store(&mut **u, next);
            f.accumulate(&mut self.u_norm, next);
        })?;
        if let Some(damping) = *damping {
            h.for_each("bidiagonal: lower u", *cols, |f| {
                let product = f.load(z).scale(f.scalar(damping) * progress.scales(f).product);
                let next = product - f.load(&self.lower_u).scale(f.scalar(&self.alpha));
                f.store(&mut self.lower_u, next);
                f.accumulate(&mut self.lower_u_norm, next);
            })?;
        }
        self.multiply_back(h, solve)
    }

    /// Normalizes u, and makes the next v from it.
    fn multiply_back(&mut self, h: &mut Handle, solve: &mut Solve<'_, T>) -> Result<()> {
        let Solve { rows, cols, a, preconditioner, damping, r: u, spare: operand, progress, .. } = solve;
        h.on_scalars("bidiagonal: beta", |f| {
            let upper = f.total(&self.u_norm).re();
            let beta = if damping.is_some() { upper.hypot(f.total(&self.lower_u_norm).re()) } else { upper };
            f.store(&mut self.beta, beta);
        })?;
        h.for_each("bidiagonal: normalize u", *rows, |f| {
            let normalized = f.load(&**u).scale(reciprocal(f.scalar(&self.beta)));
            f.store(&mut **u, normalized);
            f.store(&mut **operand, progress.scale_row(normalized).scale(progress.scales(f).product));
        })?;
        a.apply_adjoint(h, operand.view(), self.next_v.view_mut())?;
        if let Some(damping) = *damping {
            h.for_each("bidiagonal: damp", *cols, |f| {
                let normalized = f.load(&self.lower_u).scale(reciprocal(f.scalar(&self.beta)));
                let sum = f.load(&self.next_v) + normalized.scale(f.scalar(damping) * progress.scales(f).product);
                f.store(&mut self.lower_u, normalized);
                f.store(&mut self.next_v, sum);
            })?;
        }
        preconditioner.apply_adjoint(h, &self.next_v, &mut self.room)?;
        let is_preconditioned = preconditioner.operator().is_some();
        h.for_each("bidiagonal: v", *cols, |f| {
            let scales = progress.scales(f);
            let product = f.load(if is_preconditioned { &self.room } else { &self.next_v }).scale(scales.operand);
            let next = product - f.load(&self.v).scale(scales.per_operand * f.scalar(&self.beta));
            f.store(&mut self.next_v, next);
            f.accumulate(&mut self.v_norm, next);
        })
    }

    /// The step's alpha and beta, in a formula on scalars.
    pub fn coefficients<'f>(&mut self, f: &'f Formula) -> (Expr<'f, T::Real>, Expr<'f, T::Real>) {
        let alpha = f.total(&self.v_norm).re();
        f.store(&mut self.alpha, alpha);
        (alpha, f.scalar(&self.beta))
    }

    /// The item's element of `M⁻¹·v`, for the v that the step began with. It must come before [`turn`](Self::turn).
    pub fn z<'f>(&self, f: &'f Formula, is_preconditioned: bool) -> Expr<'f, T> {
        f.load(if is_preconditioned { &self.z } else { &self.v })
    }

    /// Ends the step, in a formula on the columns.
    pub fn turn(&mut self, f: &Formula, progress: &Progress<'_, T>) {
        let normalized = f.load(&self.next_v).scale(reciprocal(f.scalar(&self.alpha)));
        f.store(&mut self.v, normalized.scale(progress.scales(f).operand));
    }
}

/// A vector whose norm is zero stays zero. The method has then found the solution.
fn reciprocal<R: Value>(norm: Expr<'_, R>) -> Expr<'_, R> {
    norm.is_zero().select(norm, norm.formula().constant(R::ONE) / norm)
}
