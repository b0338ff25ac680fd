//! Restarted GMRES, preconditioned on the right.
//!
//! Y. Saad and M. H. Schultz, "GMRES: a generalized minimal residual algorithm for solving nonsymmetric linear systems",
//! SIAM Journal on Scientific and Statistical Computing 7(3), 1986.
//!
//! Each new vector is orthogonalized by classical Gram-Schmidt, twice. That is as stable as the modified form, and takes
//! two reductions instead of one for each vector of the basis.

use respar_runtime::{Buffer, Device, Result};

use super::{Method, Progress, Solve};
use crate::fused::ReductionKind::{Norm, Sum};
use crate::fused::{Expr, Formula, Reduction};
use crate::handle::Handle;
use crate::matrix::{Dense, DenseLayout, DenseMut};
use crate::numeric::Value;

pub(super) struct Gmres<T: Value> {
    restart: usize,
    /// V, with a column for each iteration of a cycle.
    basis: Buffer<T>,
    layout: DenseLayout,
    /// A copy of the newest column, in a fixed place for the operators.
    v: Buffer<T>,
    basis_dot_w: Reduction<T>,
    /// Vᴴ·w, from each round of Gram-Schmidt. Their sum is the Hessenberg matrix's new column.
    projections: [Buffer<T>; 2],
    w_squares: Reduction<T>,
    w_norm: Buffer<T::Real>,
    problem: LeastSquares<T>,
}

/// The problem of the least `‖g − R·y‖`, to which Givens rotations reduce that of the Hessenberg matrix.
struct LeastSquares<T: Value> {
    /// R, row by row.
    triangle: Buffer<T>,
    cosines: Buffer<T>,
    sines: Buffer<T::Real>,
    g: Buffer<T>,
    y: Buffer<T>,
}

impl<T: Value> Gmres<T> {
    pub fn new(device: &Device, rows: usize, restart: usize) -> Result<Self> {
        let (restart, zeros) = (restart.min(rows.max(1)), |len| Buffer::zeros(device, len));
        // Whole cache lines, and an odd number of them, so that the columns fall in different sets of a cache.
        let stride = (rows.div_ceil(32) | 1).saturating_mul(32);
        Ok(Self {
            restart,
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
            },
        })
    }
}

impl<T: Value> Method<T> for Gmres<T> {
    fn cycle(&self) -> Option<usize> {
        Some(self.restart)
    }

    fn start(&mut self, h: &mut Handle, Solve { progress, .. }: Solve<'_, T>) -> Result<()> {
        h.on_scalars("gmres: first g", |f| {
            f.store(&mut self.w_norm, progress.first_norm(f));
            f.scatter(&mut self.problem.g, f.constant(0u64), progress.first_norm(f).cast::<T>());
        })
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        // The first w is the residual.
        let Solve { rows, a, mut preconditioner, r: w, spare, mut progress, .. } = solve;

        // v = w / ‖w‖ is the basis's next column, and the next w is A·M⁻¹·v.
        let basis = DenseMut::new(&mut self.basis, self.layout)?;
        h.for_each("gmres: v", rows, |f| {
            let v = f.load(&*w) / f.scalar(&self.w_norm).cast::<T>();
            f.store(&mut self.v, v);
            f.store_column(basis, progress.steps(f), v);
        })?;
        let z = preconditioner.apply(h, &self.v, spare)?;
        a.apply(h, z, w.view_mut())?;

        // w = w − V·Vᴴ·w, twice
        let basis = Dense::new(&self.basis, self.layout)?;
        for projections in &mut self.projections {
            h.for_each("gmres: project", rows, |f| {
                let w = f.load(&*w);
                f.repeat(progress.steps(f) + 1, |column| {
                    f.accumulate_at(&mut self.basis_dot_w, column, f.load_column(basis, column).conj() * w);
                });
            })?;
            h.for_each("gmres: projections", self.restart, |f| f.store(&mut *projections, f.total(&self.basis_dot_w)))?;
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
            self.problem.add_column(f, &mut progress, |row| f.gather(first, row) + f.gather(second, row), norm);
        })
    }

    /// x = x + M⁻¹·V·y
    fn finish(&mut self, h: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let Solve { rows, mut preconditioner, mut x, spare, progress, .. } = solve;
        h.on_scalars("gmres: y", |f| self.problem.solve(f, progress.steps(f)))?;
        let basis = Dense::new(&self.basis, self.layout)?;
        h.for_each("gmres: V·y", rows, |f| {
            let sum = f.variable(T::ZERO);
            f.repeat(progress.steps(f), |column| {
                sum.set(sum.get() + f.gather(&self.problem.y, column) * f.load_column(basis, column));
            });
            f.store(&mut self.v, sum.get());
        })?;
        let change = preconditioner.apply(h, &self.v, spare)?;
        h.for_each("gmres: x", rows, |f| {
            f.when(!progress.steps(f).is_zero(), || {
                let new_x = f.load(&x) + f.load(change).scale(progress.unit(f));
                f.store(&mut x, new_x);
            });
        })
    }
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
        f.repeat(column, |row| {
            let (cosine, sine) = (f.gather(&self.cosines, row), f.gather(&self.sines, row));
            let (upper, lower) = (diagonal.get(), entry(row + 1));
            f.scatter(&mut self.triangle, row * width + column, cosine.conj() * upper + lower.scale(sine));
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
        progress.check_divisor(f, length);
        progress.count_iteration(f, g.scale(-sine).abs());
    }

    /// y = R⁻¹·g, for the first `columns`, from the last row up.
    fn solve(&mut self, f: &Formula, columns: Expr<'_, u64>) {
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
