//! The check of a solve of least squares, whose residual need not vanish: how near `Aᴴ·r − damping²·x` is to zero.

use respar_runtime::{Buffer, Device, Result, View};

use super::Solve;
use super::verdict::{Norms, Optimality};
use crate::fused::{Expr, Formula, Reduction, ReductionKind::Norm};
use crate::handle::Handle;
use crate::numeric::Value;

/// A computed residual is off by about this many times ε·(‖b‖ + ‖A‖·‖x‖).
const ROUNDINGS: u8 = 4;

pub(super) struct Gradient<T: Value> {
    gradient: Buffer<T>,
    preconditioned: Buffer<T>,
    norm: Reduction<T>,
    x_norm: Reduction<T>,
    /// With the damping's part.
    residual: Buffer<T::Real>,
}

type Total<'a, R> = &'a dyn for<'f> Fn(&'f Formula) -> Expr<'f, R>;

impl<T: Value> Gradient<T> {
    pub fn new(device: &Device, cols: usize) -> Result<Self> {
        Ok(Self {
            gradient: Buffer::zeros(device, cols)?,
            preconditioned: Buffer::zeros(device, cols)?,
            norm: Reduction::new(device, Norm, cols)?,
            x_norm: Reduction::new(device, Norm, cols)?,
            residual: Buffer::zeros(device, 1)?,
        })
    }

    /// Chooses the scales from `Aᴴ·b`.
    pub fn measure_matrix(&mut self, h: &mut Handle, solve: Solve<'_, T>, b: View<'_, T>) -> Result<()> {
        let Solve { rows, cols, a, mut preconditioner, damping, spare, mut progress, .. } = solve;
        h.for_each("solve: b for the adjoint", rows, |f| {
            let per_unit = f.constant(T::Real::ONE) / progress.unit(f);
            f.store(&mut *spare, for_adjoint(f.load(b), progress.goal.row_scales, per_unit));
        })?;
        a.apply_adjoint(h, spare.view(), self.gradient.view_mut())?;
        h.for_each("solve: norm of Aᴴ·b", cols, |f| f.accumulate(&mut self.norm, f.load(&self.gradient)))?;
        h.on_scalars("solve: scales", |f| {
            let size = damping.into_iter().fold(f.total(&self.norm).re(), |size, it| size.hypot(f.scalar(it)));
            progress.choose_scales(f, size, preconditioner.operator().is_some());
        })
    }

    /// The solve's `r` is `b − A·x`, and `r_norm` gives its norm with any row scales.
    pub fn judge(&mut self, h: &mut Handle, solve: Solve<'_, T>, r_norm: Total<'_, T::Real>) -> Result<()> {
        let Solve { rows, cols, a, mut preconditioner, damping, x, r, spare, mut progress } = solve;
        h.for_each("solve: norm of x", cols, |f| f.accumulate(&mut self.x_norm, f.load(&x)))?;
        h.on_scalars("solve: damped residual", |f| {
            let damped = damping.map(|damping| f.scalar(damping) * f.total(&self.x_norm).re());
            let residual = damped.into_iter().fold(r_norm(f), Expr::hypot);
            f.store(&mut self.residual, residual);
            f.store(&mut progress.state.unit, residual.power_of_two());
        })?;

        h.for_each("solve: r for the adjoint", rows, |f| {
            let operand = for_adjoint(f.load(r), progress.goal.row_scales, f.constant(T::Real::ONE) / progress.unit(f));
            f.store(&mut *spare, operand.scale(progress.scales(f).product));
        })?;
        a.apply_adjoint(h, spare.view(), self.gradient.view_mut())?;
        if let Some(damping) = damping {
            h.for_each("solve: damped gradient", cols, |f| {
                let damping = f.scalar(damping);
                let pull = f.load(&x).scale(damping).scale(f.constant(T::Real::ONE) / progress.unit(f));
                let gradient = f.load(&self.gradient) - pull.scale(damping * progress.scales(f).product);
                f.store(&mut self.gradient, gradient);
            })?;
        }
        let gradient = preconditioner.apply_adjoint(h, &self.gradient, &mut self.preconditioned)?;
        h.for_each("solve: norm of the gradient", cols, |f| {
            f.accumulate(&mut self.norm, f.load(gradient).scale(progress.scales(f).operand));
        })?;

        h.on_scalars("solve: verdict on least squares", |f| {
            let (residual, gradient) = (f.scalar(&self.residual), f.total(&self.norm).re());
            let ratio = gradient / (residual / progress.unit(f));
            let figure = gradient.is_zero().select(gradient, ratio / progress.raise_matrix_norm(f, ratio));
            let product = progress.scales(f).product;
            let terms =
                f.scalar(&progress.state.b_norm) / residual + f.total(&self.x_norm).re() / product / residual / product;
            let rounding = terms * progress.epsilon(f) * f.constant(T::Real::from(ROUNDINGS));
            progress.judge(f, Norms::same(residual), Some(Optimality { figure, rounding }));
        })
    }
}

/// A residual in its unit. Row scales are in both the residual and the matrix, so they come twice.
fn for_adjoint<'f, T: Value>(
    residual: Expr<'f, T>,
    row_scales: Option<View<'_, T::Real>>,
    per_unit: Expr<'f, T::Real>,
) -> Expr<'f, T> {
    match row_scales.map(|scales| residual.formula().load(scales)) {
        Some(scale) => residual.scale(scale).scale(per_unit).scale(scale),
        None => residual.scale(per_unit),
    }
}
