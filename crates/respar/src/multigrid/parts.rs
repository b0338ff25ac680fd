//! A level's smoother and its coarsening, for a hierarchy that another crate spreads over several processes.

use respar_runtime::{Buffer, Planner, Result, View};

use super::chebyshev::choose_coefficients;
pub use super::classical::Overlap;
use super::classical::{self, Classical, Splitting};
use super::hierarchy::{Level, product};
pub use super::hierarchy::{is_worth_a_level, most_entries_for};
use super::options::{Coarsening, MultigridOptions, Smoother};
use super::scaling::Scaling;
use super::summary::{LevelSize, MultigridSummary};
use crate::fused::{Expr, Formula};
use crate::handle::Handle;
use crate::matrix::Csr;
use crate::numeric::{Real, Value};
use crate::operator::Operator;

/// The numbers in the sweeps `x = x + step·W·(b − A·x) + momentum·(x − the last x)`.
pub struct Sweeps<T: Value> {
    scaling: Scaling<T>,
    coefficients: Buffer<T::Real>,
    /// Whether the coefficients follow the whole spectrum, as a preconditioner's do.
    is_polynomial: bool,
    /// If not, every momentum is zero.
    pub has_momentum: bool,
}

impl<T: Value> Sweeps<T> {
    /// Those of a hierarchy's smoother. They are ready after an update.
    pub fn of_smoother(h: &Handle, rows: usize, options: MultigridOptions<'_, T>) -> Result<Self> {
        let coefficients = options.smoother.coefficients();
        let coefficients = coefficients.as_flattened().iter().map(|&coefficient| T::Real::rounded(coefficient));
        Ok(Self {
            scaling: Planner::on_stream(h.stream(), |planner| Scaling::new(planner, rows, options.needs_spectrum()))?,
            coefficients: Buffer::from_vec(h.device(), coefficients.collect())?,
            is_polynomial: false,
            has_momentum: matches!(options.smoother, Smoother::Chebyshev(_)),
        })
    }

    /// Those of a Chebyshev preconditioner.
    pub fn of_polynomial(h: &Handle, rows: usize, degree: usize) -> Result<Self> {
        let options = MultigridOptions::classical().smoother(Smoother::Chebyshev(degree));
        options.check(h, "a Chebyshev preconditioner", rows)?;
        Ok(Self { is_polynomial: true, ..Self::of_smoother(h, rows, options)? })
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.coefficients.len() / 2
    }

    /// Enqueues the update from some rows, whose diagonal entries are `shift` columns further on than in a square matrix.
    /// `whole` multiplies by them, and they are the rows from `first_row` on.
    pub fn update(
        &mut self,
        h: &mut Handle,
        (rows, shift): (&Csr<T>, usize),
        (whole, first_row): (&mut dyn Operator<T>, usize),
    ) -> Result<()> {
        self.scaling.weigh_rows(h, rows, shift)?;
        self.scaling.estimate(h, whole, first_row)?;
        if self.is_polynomial {
            choose_coefficients(h, &self.scaling, self.count(), &mut self.coefficients)?;
        }
        Ok(())
    }

    /// The item's `step·W·residual`.
    pub fn correction<'f>(&self, sweep: usize, residual: Expr<'f, T>) -> Expr<'f, T> {
        let f = residual.formula();
        (self.scaling.normalized(f) * residual).scale(self.coefficient(f, 2 * sweep + 1))
    }

    /// One sweep's.
    pub fn momentum<'f>(&self, f: &'f Formula, sweep: usize) -> Expr<'f, T::Real> {
        self.coefficient(f, 2 * sweep)
    }

    fn coefficient<'f>(&self, f: &'f Formula, at: usize) -> Expr<'f, T::Real> {
        f.scalar(self.coefficients.slice(at..=at).expect("there is such a sweep"))
    }
}

/// The coarse points of a square matrix.
pub struct CoarsePoints<T: Value> {
    scaling: Scaling<T>,
    splitting: Splitting<i32>,
}

/// What computes the values of an interpolation.
pub struct Weights<T: Value> {
    scaling: Scaling<T>,
    classical: Classical<T, i32>,
}

impl<T: Value> CoarsePoints<T> {
    /// By classical coarsening. It blocks.
    pub fn choose(h: &mut Handle, a: &Csr<T>, options: MultigridOptions<'_, T>, overlap: &dyn Overlap) -> Result<Self> {
        assert_eq!(a.rows(), a.cols());
        Planner::on_stream(&h.stream().clone(), |planner| {
            let mut scaling = Scaling::new(planner, a.rows(), false)?;
            scaling.update(h, a)?;
            let level = Level { a, scaling: &scaling };
            Ok(Self {
                splitting: classical::choose_points(h, planner, level, options.strength, Some(overlap))?,
                scaling,
            })
        })
    }

    /// For each point and for the end, how many before it are coarse.
    pub fn before(&self) -> View<'_, i32> {
        self.splitting.1.before.view()
    }

    /// `None` if it would take a product of more than `most_entries`. It blocks.
    ///
    /// # Safety
    /// `a` is the matrix that they were chosen for.
    pub unsafe fn interpolation(
        self,
        h: &mut Handle,
        a: &Csr<T>,
        most_entries: usize,
    ) -> Result<Option<(Weights<T>, Csr<T>)>> {
        let Self { scaling, splitting } = self;
        let planned = Planner::on_stream(&h.stream().clone(), |planner| {
            classical::interpolate(h, planner, Level { a, scaling: &scaling }, splitting, most_entries)
        })?;
        Ok(planned.map(|(classical, p)| (Weights { scaling, classical }, p)))
    }
}

impl<T: Value> Weights<T> {
    /// Enqueues new values for `p`.
    ///
    /// # Safety
    /// The matrices have the patterns that it was planned with.
    pub unsafe fn update(&mut self, h: &mut Handle, a: &Csr<T>, p: &mut Csr<T>) -> Result<()> {
        self.scaling.update(h, a)?;
        self.classical.update(h, Level { a, scaling: &self.scaling }, p)
    }
}

/// Checks the options, and returns whether their coarsening is classical.
pub fn is_classical<T: Value>(h: &Handle, options: MultigridOptions<'_, T>, rows: usize) -> Result<bool> {
    options.check(h, "multigrid", rows).map(|()| matches!(options.coarsening, Coarsening::Classical))
}

/// `None` if it would have more than `most_entries`. It blocks.
pub fn product_within<T: Value>(h: &mut Handle, a: &Csr<T>, b: &Csr<T>, most_entries: usize) -> Result<Option<Csr<T>>> {
    product(h, a.into(), b, most_entries)
}

/// One with no levels yet.
pub fn empty_summary() -> MultigridSummary {
    MultigridSummary { levels: Vec::new(), has_direct_solve: false, bytes: 0, refresh_bytes: 0 }
}

/// One with these fields.
pub fn level_size(rows: usize, nnz: usize) -> LevelSize {
    LevelSize { rows, nnz }
}
