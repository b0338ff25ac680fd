//! The extreme eigenvalues of W·A, by a few steps of Lanczos's method on √|W|·A·√|W| with the phases of W.

use respar_runtime::{Buffer, Device, Result};

use super::graph::scrambled;
use crate::fused::{Expr, Formula, Reduction, ReductionKind::Sum};
use crate::handle::Handle;
use crate::numeric::{Real, Value};
use crate::operator::Operator;

const STEPS: usize = 10;
/// The greatest Ritz value approaches the eigenvalue from below, and a smoother amplifies what lies above its bound.
const MARGIN: f64 = 1.08;

pub(super) struct Spectrum<T: Value> {
    /// Bounds within (0, 1]. `lowest` may lie above some eigenvalues.
    pub lowest: Buffer<T::Real>,
    pub highest: Buffer<T::Real>,
    /// The last two vectors of the basis.
    v: Buffer<T>,
    last_v: Buffer<T>,
    /// √|W|·v, and then the next vector before it is orthogonal to v.
    w: Buffer<T>,
    product: Buffer<T>,
    v_dot_w: Reduction<T>,
    w_dot_w: Reduction<T>,
    /// The tridiagonal matrix. Beta j joins rows j − 1 and j, and is zero once the space has stopped growing.
    alphas: Buffer<T::Real>,
    betas: Buffer<T::Real>,
}

impl<T: Value> Spectrum<T> {
    pub const VECTORS: usize = 4;

    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        let (vector, reals) = (|| Buffer::zeros(device, rows), |len| Buffer::zeros(device, len));
        Ok(Self {
            lowest: reals(1)?,
            highest: reals(1)?,
            v: vector()?,
            last_v: vector()?,
            w: vector()?,
            product: vector()?,
            v_dot_w: Reduction::new(device, Sum, rows)?,
            w_dot_w: Reduction::new(device, Sum, rows)?,
            alphas: reals(STEPS + 1)?,
            betas: reals(STEPS + 1)?,
        })
    }

    pub fn estimate(
        &mut self,
        h: &mut Handle,
        (a, first_row): (&mut dyn Operator<T>, usize),
        factors: &Buffer<T>,
    ) -> Result<()> {
        let (rows, real) = (factors.len(), T::Real::rounded);
        h.for_each("lanczos: start", rows, |f| {
            let random = scrambled(f.index() + f.value(first_row as u64)).cast::<T::Real>() * real(0.5f64.powi(31))
                - T::Real::ONE;
            let w = f.load(factors).is_zero().select(T::ZERO, random.cast::<T>());
            f.store(&mut self.w, w);
            f.store(&mut self.v, T::ZERO);
            f.accumulate(&mut self.v_dot_w, f.constant(T::ZERO));
            f.accumulate(&mut self.w_dot_w, w.conj() * w);
        })?;
        self.extend(h, 0)?;
        for step in 0..STEPS {
            // v = (w − alpha·v) / beta
            let (alpha, beta) = (self.alphas.slice(step..=step)?, self.betas.slice(step..=step)?);
            h.for_each("lanczos: v", rows, |f| {
                let (last, beta) = (f.load(&self.v), f.scalar(beta));
                let shrink = beta.is_zero().select(beta, f.constant(T::Real::ONE) / beta);
                let v = (f.load(&self.w) - last.scale(f.scalar(alpha))).scale(shrink);
                f.store(&mut self.last_v, last);
                f.store(&mut self.v, v);
                f.store(&mut self.w, v.scale(f.load(factors).abs().sqrt()));
            })?;
            // w = B·v − beta·(the last v)
            a.apply(h, self.w.view(), self.product.view_mut())?;
            h.for_each("lanczos: w", rows, |f| {
                let factor = f.load(factors);
                let root = factor.is_zero().select(factor, factor / factor.abs().sqrt().cast::<T>());
                let w = root * f.load(&self.product) - f.load(&self.last_v).scale(f.scalar(beta));
                f.store(&mut self.w, w);
                f.accumulate(&mut self.v_dot_w, f.load(&self.v).conj() * w);
                f.accumulate(&mut self.w_dot_w, w.conj() * w);
            })?;
            self.extend(h, step + 1)?;
        }
        h.on_scalars("lanczos: bounds", |f| {
            let [lowest, highest] = [false, true].map(|is_highest| self.ritz_value(f, is_highest));
            // Any other estimate comes from a matrix that is not definite, or not finite.
            let highest = highest.gt(real(1e-3)).select((highest * real(MARGIN)).min(T::Real::ONE), T::Real::ONE);
            f.store(&mut self.lowest, lowest.gt(T::Real::ZERO).select(lowest.min(highest), T::Real::ZERO));
            f.store(&mut self.highest, highest);
        })
    }

    /// Stores the alpha of the vector before `step`, and the beta that normalizes that step's vector.
    fn extend(&mut self, h: &mut Handle, step: usize) -> Result<()> {
        /// Below this, the square of a beta is what rounding left.
        const LEAST_SQUARE: f64 = 1e-6;
        let (alpha, beta) = (self.alphas.slice_mut(step..=step)?, self.betas.slice_mut(step..=step)?);
        h.on_scalars("lanczos: alpha and beta", |f| {
            let projection = f.total(&self.v_dot_w).re();
            let square = f.total(&self.w_dot_w).re() - projection * projection;
            f.store(alpha, projection);
            f.store(beta, square.gt(T::Real::rounded(LEAST_SQUARE)).select(square.sqrt(), T::Real::ZERO));
        })
    }

    /// By bisection in [−1, 2], on the signs of the shifted matrix's pivots.
    fn ritz_value<'f>(&self, f: &'f Formula, is_highest: bool) -> Expr<'f, T::Real> {
        const HALVINGS: u64 = 16;
        let (zero, real) = (T::Real::ZERO, T::Real::rounded);
        let (low, high) = (f.variable(real(-1.0)), f.variable(real(2.0)));
        f.repeat(HALVINGS, |_| {
            let shift = (low.get() + high.get()) * real(0.5);
            // The shift is beyond the end of the spectrum if all pivots have that end's sign.
            let (pivot, is_beyond) = (f.variable(T::Real::ONE), f.variable(true));
            f.repeat(STEPS as u64, |step| {
                let beta = f.gather(&self.betas, step);
                let coupling = step.is_zero().select(zero, beta * beta / pivot.get());
                pivot.set(f.gather(&self.alphas, step + 1) - shift - coupling);
                let has_sign = if is_highest { pivot.get().lt(zero) } else { pivot.get().gt(zero) };
                is_beyond.set(is_beyond.get() & (has_sign | beta.is_zero()));
            });
            let is_above = is_beyond.get() ^ f.constant(!is_highest);
            low.set(is_above.select(low.get(), shift));
            high.set(is_above.select(shift, high.get()));
        });
        if is_highest { high.get() } else { low.get() }
    }
}
