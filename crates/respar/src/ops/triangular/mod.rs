//! Solves with one triangle of a sparse matrix.

mod cpu;
mod cpu_analysis;
mod cpu_cuts;
mod cpu_tasks;
#[cfg(test)]
mod cpu_tests;
pub(crate) mod gpu;
pub(crate) mod gpu_analysis;
pub(crate) mod schedule;
mod status;

use std::fmt;

use respar_runtime::{Device, Planner, Result, Scalar};

use crate::handle::Handle;
use crate::matrix::{CsrView, DenseMut, Origin, RightHandSide, orient};
use crate::numeric::{Index, Value};
use crate::ops::refresh::{MatrixValues, Refreshable, Snapshot};
use crate::primitives::precompiled::precompiled;
use schedule::{Operands, Schedule, Side};

pub use status::PivotStatus;

/// The part of a stored matrix that a solve uses. The other entries are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Triangle {
    /// The diagonal and what is below it.
    Lower,
    /// The diagonal and what is above it.
    Upper,
    /// What is below the diagonal, with ones on it.
    UnitLower,
    /// What is above the diagonal, with ones on it.
    UnitUpper,
}

/// A snapshot of a triangle, analysed for solves.
///
/// It borrows nothing, and later changes to the matrix's values reach it only through
/// [`Handle::refresh`].
pub struct Triangular<T, I = i32> {
    schedule: Schedule<T, I>,
    origin: Origin,
    conjugate: bool,
    status: PivotStatus,
}

impl Handle {
    /// Analyses a triangle of a square matrix, with the values that it has at this point in the stream.
    ///
    /// `triangle` is of the matrix as it is stored: `a.transposed()` with [`Triangle::Lower`] gives Lᵀ.
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn plan_triangular<'a, T: Value, I: Index>(
        &mut self,
        a: impl Into<CsrView<'a, T, I>>,
        triangle: Triangle,
    ) -> Result<Triangular<T, I>> {
        let a = a.into();
        self.check_square_to_plan("plan_triangular", a.matrix)?;
        let is_lower = matches!(triangle, Triangle::Lower | Triangle::UnitLower) != a.transpose;
        let is_unit = matches!(triangle, Triangle::UnitLower | Triangle::UnitUpper);
        let (oriented, device) = (orient(&a.matrix.pattern, a.transpose)?, self.device());
        let (schedule, status) = Planner::run(device, "plan_triangular", |planner| {
            let side = Side { matrix: &oriented, is_lower, is_unit };
            let schedule = precompiled!(T, I, |planner: &Planner, side: Side<I>| -> Result<Schedule<T, I>> {
                Schedule::plan(planner, side)
            })?;
            Ok((schedule, PivotStatus::new(device)?))
        })?;
        let triangular = Triangular { schedule, origin: Origin::of(a.matrix), conjugate: a.conjugate, status };
        self.take_first_values("plan_triangular", triangular, a.matrix)
    }

    /// Enqueues the solution of `T·x = alpha·b`.
    ///
    /// `b` and `x` are vectors, or dense matrices with a column for each right-hand side. `b` may be
    /// [`InPlace`](crate::InPlace). A zero `alpha` gives zeros and reads nothing. A zero pivot, which
    /// [`Triangular::status`] reports, gives infinities or NaN in its row and those that need it.
    ///
    /// # Order of summation
    /// `x[i] = (alpha·b[i] − sum) / T[i][i]`, where the sum is of the row's other entries times their
    /// elements of `x`, by rising column. Up to 64 are added in order, from zero. More are dealt out to 32
    /// lanes, which are then folded as in [`sum`](Self::sum).
    #[track_caller]
    pub fn solve_triangular<'a, T: Value, I: Index>(
        &mut self,
        alpha: impl Into<Scalar<'a, T>>,
        triangular: &Triangular<T, I>,
        b: impl Into<RightHandSide<'a, T>>,
        x: impl Into<DenseMut<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "solve_triangular";
        let operands = Operands { alpha: alpha.into(), b: b.into().0, x: x.into() };
        self.check_device(CALL, "the matrix", triangular.device())?;
        self.check_scalar((CALL, "alpha"), operands.alpha)?;
        let (x, needed) = (&operands.x, (triangular.rows(), operands.x.layout.cols()));
        for (name, matrix) in [("x", x.as_dense())].into_iter().chain(operands.b.map(|b| ("b", b))) {
            self.check_plain_dense((CALL, name), matrix, needed, "the matrix's rows by the columns of x")?;
        }
        // An empty matrix may have any number of columns.
        let is_empty = needed.0 == 0;
        self.enqueue(CALL, |batch| if is_empty { Ok(()) } else { triangular.schedule.solve(batch, operands) })
    }
}

impl<T: Value, I: Index> Triangular<T, I> {
    /// The number of rows, and of columns.
    pub fn rows(&self) -> usize {
        self.schedule.rows()
    }

    /// The longest chain of rows that each need the one before. It bounds a GPU's speed.
    pub fn levels(&self) -> usize {
        self.schedule.levels
    }

    /// The device that holds the snapshot.
    pub fn device(&self) -> &Device {
        self.schedule.device()
    }

    /// The lowest row whose diagonal entry is zero or missing, as of the last refresh.
    pub fn status(&self) -> &PivotStatus {
        &self.status
    }
}

impl<T: Value, I: Index> Snapshot<T, I> for Triangular<T, I> {}

impl<T: Value, I: Index> Refreshable<T, I> for Triangular<T, I> {
    fn provenance(&self) -> (&Device, Option<Origin>) {
        (self.device(), Some(self.origin))
    }

    fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()> {
        handle.enqueue(call, |batch| {
            self.schedule.take_values(batch, a.values, self.conjugate)?;
            self.schedule.find_zero_pivot(batch, &mut self.status)
        })
    }
}

impl<T: Value, I: Index> fmt::Debug for Triangular<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Triangular({} rows in {} levels on {})", self.rows(), self.levels(), self.device())
    }
}
