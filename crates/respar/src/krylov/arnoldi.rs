//! What GMRES and flexible GMRES share: an orthonormal basis, and the small problem of least squares that it gives.
//!
//! Each new vector is orthogonalized by classical Gram-Schmidt, twice. That is as stable as the modified form, and takes
//! two reductions instead of one for each vector of the basis.

use respar_runtime::{Buffer, Device, Result};

use super::{Progress, Solve};
use crate::fused::ReductionKind::{Norm, Sum};
use crate::fused::{Expr, Formula, Reduction};
use crate::handle::Handle;
use crate::matrix::{Dense, DenseLayout, DenseMut};
use crate::numeric::Value;

/// Rounding of less than one part in this of a step is no cause for a restart.
const PARTS: u8 = 64;
/// A step's rounding is taken as this many times its estimate.
const MARGIN: u8 = 8;

/// The solve's `r` holds w, the product that is being orthogonalized. The first w is the residual.
pub(super) struct Arnoldi<T: Value> {
    /// V, with a column for each iteration of a cycle.
    pub basis: Buffer<T>,
    pub layout: DenseLayout,
    /// The newest column as an operand, in a fixed place for the operators.
    pub v: Buffer<T>,
    basis_dot_w: Reduction<T>,
    /// Vᴴ·w, from each round of Gram-Schmidt. Their sum is the Hessenberg matrix's new column.
    projections: [Buffer<T>; 2],
    w_squares: Reduction<T>,
    w_norm: Buffer<T::Real>,
    pub problem: LeastSquares<T>,
}

/// The problem of the least `‖g − R·y‖`, to which Givens rotations reduce that of the Hessenberg matrix.
pub(super) struct LeastSquares<T: Value> {
    /// R, row by row.
    triangle: Buffer<T>,
    cosines: Buffer<T>,
    sines: Buffer<T::Real>,
    g: Buffer<T>,
    y: Buffer<T>,
    /// Estimates of the norms of R⁻¹'s columns, with signs, and the greatest entry on R's diagonal.
    inverse_sizes: Buffer<T>,
    greatest: Buffer<T::Real>,
}

impl<T: Value> Arnoldi<T> {
    pub fn new(device: &Device, rows: usize, restart: usize) -> Result<Self> {
        let zeros = |len| Buffer::zeros(device, len);
        // Whole cache lines, and an odd number of them, so that the columns fall in different sets of a cache.
        let stride = (rows.div_ceil(32) | 1).saturating_mul(32);
        Ok(Self {
            basis: zeros(stride.saturating_mul(restart))?,
            layout: DenseLayout::column_major(rows, restart).leading_dimension(stride),
            v: zeros(rows)?,
            basis_dot_w: Reduction::several(device, Sum, rows, restart)?,
            projections: [zeros(restart)?, zeros(restart)?],
            w_squares: Reduction::new(device, Norm, rows)?,
            w_norm: Buffer::zeros(device, 1)?,
            problem: LeastSquares {
                triangle: zeros(restart * restart)?,
                cosines: zeros(restart)?,
                sines: Buffer::zeros(device, restart)?,
                g: zeros(restart + 1)?,
                y: zeros(restart)?,
                inverse_sizes: zeros(restart)?,
                greatest: Buffer::zeros(device, 1)?,
            },
        })
    }

    pub fn start(&mut self, h: &mut Handle, solve: &mut Solve<'_, T>) -> Result<()> {
        scale_rows(h, solve)?;
        h.on_scalars("gmres: first g", |f| {
            let norm = solve.progress.first_norm(f);
            f.store(&mut self.w_norm, norm);
            f.store(&mut self.problem.greatest, f.constant(T::Real::ZERO));
            f.scatter(&mut self.problem.g, f.constant(0u64), norm.cast::<T>());
        })
    }

    /// What a combination of the basis is given to the operators as.
    ///
    /// The basis is of scaled rows. A preconditioner undoes the matrix's own scaling, so it gets plain rows.
    pub fn operand<'f>(v: Expr<'f, T>, progress: &Progress<'_, T>, is_preconditioned: bool) -> Expr<'f, T> {
        let f = v.formula();
        let row_scale = if is_preconditioned { progress.row_scale(f) } else { None };
        row_scale.map_or(v, |scale| v.scale(f.constant(T::Real::ONE) / scale)).scale(progress.scales(f).operand)
    }

    /// v = w / ‖w‖ is the basis's next column.
    pub fn add_vector(&mut self, h: &mut Handle, solve: &mut Solve<'_, T>) -> Result<()> {
        let Solve { rows, preconditioner, r: w, progress, .. } = solve;
        let basis = DenseMut::new(&mut self.basis, self.layout)?;
        h.for_each("gmres: v", *rows, |f| {
            let v = f.load(&**w) / f.scalar(&self.w_norm).cast::<T>();
            f.store(&mut self.v, Self::operand(v, progress, preconditioner.operator().is_some()));
            f.store_column(basis, progress.steps(f), v);
        })
    }

    /// Ends an iteration whose product is in w.
    pub fn orthogonalize(&mut self, h: &mut Handle, solve: &mut Solve<'_, T>) -> Result<()> {
        scale_rows(h, solve)?;
        let (rows, w, progress) = (solve.rows, &mut *solve.r, &mut solve.progress);

        // w = w − V·Vᴴ·w, twice
        let basis = Dense::new(&self.basis, self.layout)?;
        for projections in &mut self.projections {
            h.for_each("gmres: project", rows, |f| {
                let w = f.load(&*w);
                f.repeat(progress.steps(f) + 1, |column| {
                    f.accumulate_at(&mut self.basis_dot_w, column, f.load_column(basis, column).conj() * w);
                });
            })?;
            h.for_each("gmres: projections", self.layout.cols(), |f| {
                f.store(&mut *projections, f.total(&self.basis_dot_w))
            })?;
            h.for_each("gmres: subtract", rows, |f| {
                let rest = f.variable(f.load(&*w));
                f.repeat(progress.steps(f) + 1, |column| {
                    rest.set(rest.get() - f.gather(&*projections, column) * f.load_column(basis, column));
                });
                f.store(&mut *w, rest.get());
            })?;
        }

        h.for_each("gmres: norm of w", rows, |f| f.accumulate(&mut self.w_squares, f.load(w)))?;
        h.on_scalars("gmres: rotate", |f| {
            let (norm, [first, second]) = (f.total(&self.w_squares).re(), &self.projections);
            f.store(&mut self.w_norm, norm);
            let product = progress.scales(f).product;
            let entry = |row| (f.gather(first, row) + f.gather(second, row)).scale(product);
            self.problem.add_column(f, progress, entry, norm * product);
        })
    }
}

fn scale_rows<T: Value>(h: &mut Handle, Solve { rows, r: w, progress, .. }: &mut Solve<'_, T>) -> Result<()> {
    if !progress.has_row_scales() {
        return Ok(());
    }
    h.for_each("gmres: scale rows", *rows, |f| {
        let scaled = progress.scale_row(f.load(&**w));
        f.store(&mut **w, scaled);
    })
}

impl<T: Value> LeastSquares<T> {
    /// Rotates the Hessenberg matrix's new column into R. `entry` gives it down to the diagonal, and `below` is the rest.
    fn add_column<'f>(
        &mut self,
        f: &'f Formula,
        progress: &mut Progress<'_, T>,
        entry: impl Fn(Expr<'f, u64>) -> Expr<'f, T>,
        below: Expr<'f, T::Real>,
    ) {
        let (column, width) = (progress.steps(f), self.y.len() as u64);
        let diagonal = f.variable(entry(f.constant(0)));
        let earlier = f.variable(f.constant(T::ZERO));
        f.repeat(column, |row| {
            let (cosine, sine) = (f.gather(&self.cosines, row), f.gather(&self.sines, row));
            let (upper, lower) = (diagonal.get(), entry(row + 1));
            let rotated = cosine.conj() * upper + lower.scale(sine);
            f.scatter(&mut self.triangle, row * width + column, rotated);
            earlier.set(earlier.get() + rotated * f.gather(&self.inverse_sizes, row));
            diagonal.set(cosine * lower - upper.scale(sine));
        });

        // The new rotation clears what is below the diagonal, and g's last element is then the residual.
        let length = diagonal.get().abs().hypot(below);
        let (cosine, sine, g) = (diagonal.get() / length.cast::<T>(), below / length, f.gather(&self.g, column));
        f.scatter(&mut self.triangle, column * width + column, length.cast::<T>());
        f.scatter(&mut self.cosines, column, cosine);
        f.scatter(&mut self.sines, column, sine);
        f.scatter(&mut self.g, column, cosine.conj() * g);
        f.scatter(&mut self.g, column + 1, g.scale(-sine));

        // The next element of a solution of Rᵀ·s = ±1, with the sign that makes it largest. If R is so nearly singular
        // that this step's rounding would outweigh its gain, the cycle ends without it.
        let (zero, one) = (f.constant(T::Real::ZERO), f.constant(T::ONE));
        let size = (earlier.get().re().lt(zero).select(one, -one) - earlier.get()) / length.cast::<T>();
        let greatest = f.scalar(&self.greatest).max(length);
        f.scatter(&mut self.inverse_sizes, column, size);
        f.store(&mut self.greatest, greatest);
        let rounding = size.abs() * greatest * progress.epsilon(f) * f.constant(T::Real::from(MARGIN));
        let harmless = f.constant(T::Real::ONE / T::Real::from(PARTS));
        progress.prefer_restart_if(f, rounding.gt(cosine.abs().max(harmless)));

        progress.check_divisor(f, length);
        progress.count_iteration(f, g.scale(-sine).abs());
    }

    /// Enqueues `y = R⁻¹·g`, for the iterations that were counted.
    pub fn solve(&mut self, h: &mut Handle, progress: &Progress<'_, T>) -> Result<()> {
        h.on_scalars("gmres: y", |f| self.substitute(f, progress.steps(f)))
    }

    /// The item's element of `vectors·y`.
    pub fn combine<'f>(&self, f: &'f Formula, progress: &Progress<'_, T>, vectors: Dense<'_, T>) -> Expr<'f, T> {
        let sum = f.variable(T::ZERO);
        f.repeat(progress.steps(f), |column| {
            sum.set(sum.get() + f.gather(&self.y, column) * f.load_column(vectors, column));
        });
        sum.get()
    }

    /// From the last row up.
    fn substitute(&mut self, f: &Formula, columns: Expr<'_, u64>) {
        let (last, width) = (columns - 1, self.y.len() as u64);
        f.repeat(columns, |solved| {
            let row = last - solved;
            let (start, rest) = (row * width, f.variable(f.gather(&self.g, row)));
            f.repeat(solved, |from_last| {
                let column = last - from_last;
                rest.set(rest.get() - f.gather(&self.triangle, start + column) * f.gather(&self.y, column));
            });
            f.scatter(&mut self.y, row, rest.get() / f.gather(&self.triangle, start + row));
        });
    }
}
