//! Solves a square system by whatever suits its matrix, and by the next choice if that fails.

mod attempts;
mod choice;
pub(crate) mod kept;
pub(crate) mod matched;
mod survey;

use std::fmt;
use std::time::Duration;

use respar_runtime::{Claim, Result, View, ViewMut, ensure};

use crate::direct::{FactorOutcome, FactorSummary};
use crate::handle::Handle;
use crate::krylov::{Outcome, SolverMethod};
use crate::matrix::Csr;
use crate::multigrid::{MultigridOptions, MultigridSummary};
use crate::numeric::{Index, Real, Value};
use crate::precondition::PreconditionerKind;
use crate::primitives::precompiled::precompiled;
use kept::Kept;

/// The settings of [`Handle::solve_automatically`].
#[derive(Clone, Copy)]
#[must_use = "options do nothing until a system is solved with them"]
pub struct AutoOptions<'a, T: Value> {
    tolerance: T::Real,
    row_scales: Option<View<'a, T::Real>>,
    multigrid: Option<MultigridOptions<'a, T>>,
    only_direct: bool,
}

impl<T: Value> Default for AutoOptions<'_, T> {
    fn default() -> Self {
        Self { tolerance: T::Real::DEFAULT_TOLERANCE, row_scales: None, multigrid: None, only_direct: false }
    }
}

impl<'a, T: Value> AutoOptions<'a, T> {
    /// As [`System::relative_tolerance`](crate::System::relative_tolerance), with the same default.
    pub fn relative_tolerance(self, tolerance: T::Real) -> Self {
        Self { tolerance, ..self }
    }

    /// As [`System::row_scales`](crate::System::row_scales).
    pub fn row_scales(self, scales: impl Into<View<'a, T::Real>>) -> Self {
        Self { row_scales: Some(scales.into()), ..self }
    }

    /// Says that multigrid with these options suits the matrix, as it does elasticity with its coordinates.
    pub fn multigrid(self, options: MultigridOptions<'a, T>) -> Self {
        Self { multigrid: Some(options), ..self }
    }

    /// Tries only factorizations, whatever they cost. One that does not fit the device is then an error.
    pub fn only_direct(self, only_direct: bool) -> Self {
        Self { only_direct, ..self }
    }
}

impl<T: Value> fmt::Debug for AutoOptions<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AutoOptions(to {:e}, only direct: {})", self.tolerance.into(), self.only_direct)
    }
}

/// A way to solve a system, with what its set-up found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Approach {
    /// A factorization and its refinement. If that falls short, GMRES goes on with the factors as its preconditioner.
    #[non_exhaustive]
    Direct {
        /// What it cost.
        summary: FactorSummary,
        /// How its pivots went.
        status: FactorOutcome,
        /// The greatest of any right-hand side, after refinement.
        backward_error: f64,
    },
    /// A Krylov method with multigrid.
    #[non_exhaustive]
    Multigrid {
        /// The method.
        method: SolverMethod,
        /// The hierarchy.
        summary: MultigridSummary,
    },
    /// A Krylov method with an incomplete factorization or with Jacobi.
    #[non_exhaustive]
    Preconditioned {
        /// The method.
        method: SolverMethod,
        /// The preconditioner.
        kind: PreconditionerKind,
        /// The shift of the diagonal, if it needed one.
        shift: Option<f64>,
    },
}

/// One approach that was tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Attempt {
    /// What was tried.
    pub approach: Approach,
    /// Why, in words that can follow "because".
    pub reason: String,
    /// How each right-hand side ended, by its true residual.
    pub outcomes: Vec<Outcome>,
}

impl Attempt {
    /// Whether every right-hand side met the tolerance.
    pub fn converged(&self) -> bool {
        self.outcomes.iter().all(Outcome::converged)
    }

    /// The greatest of any right-hand side. One that is NaN counts as infinite.
    pub fn relative_residual(&self) -> f64 {
        self.outcomes.iter().map(|outcome| outcome.relative_residual.min(f64::INFINITY)).fold(0.0, f64::max)
    }
}

/// What [`Handle::solve_automatically`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AutoOutcome {
    /// In the order that they were tried. There is at least one.
    pub attempts: Vec<Attempt>,
    kept: usize,
    /// Whether the factorizations found the matrix singular to working precision. Then x may be one of many solutions.
    /// Without a factorization it is false.
    pub is_singular: bool,
    /// The time that all the attempts spent on choosing, planning and factoring.
    pub setup_time: Duration,
    /// The rest of their time.
    pub solve_time: Duration,
}

impl AutoOutcome {
    /// The attempt that x is from: the first that converged, or else the one that came nearest. A factorization of a
    /// regular matrix whose backward error is only rounding counts as nearer than any iteration.
    pub fn kept(&self) -> &Attempt {
        &self.attempts[self.kept]
    }

    /// Whether every right-hand side met the tolerance.
    pub fn converged(&self) -> bool {
        self.kept().converged()
    }
}

impl Handle {
    /// Solves `A·x = b` for a square matrix, and chooses how: by a factorization if its predicted cost is modest, and
    /// otherwise by Jacobi, multigrid or an incomplete factorization. If one choice fails, it tries the next.
    ///
    /// `b` has one or more right-hand sides, one after another. Not converging is no error: x is then the best that was
    /// found. It plans, and so blocks, and keeps nothing. To solve again with the same pattern, plan what it chose yourself.
    #[track_caller]
    pub fn solve_automatically<'a, T: Value, I: Index>(
        &mut self,
        a: &Csr<T, I>,
        b: impl Into<View<'a, T>>,
        x: impl Into<ViewMut<'a, T>>,
        options: AutoOptions<'_, T>,
    ) -> Result<AutoOutcome> {
        Ok(solve_and_keep(self, a, b.into(), x.into(), options)?.0)
    }
}

type Solved<T, I> = (AutoOutcome, Option<Kept<T, I>>);

/// As [`Handle::solve_automatically`]. It also returns the plan of the last attempt, unless a later one ran out of memory.
#[doc(hidden)]
#[track_caller]
pub fn solve_and_keep<T: Value, I: Index>(
    h: &mut Handle,
    a: &Csr<T, I>,
    b: View<'_, T>,
    mut x: ViewMut<'_, T>,
    options: AutoOptions<'_, T>,
) -> Result<Solved<T, I>> {
    const CALL: &str = "solve_automatically";
    let rows = a.rows();
    h.check_square_to_plan(CALL, a)?;
    let columns = (b.len() / rows.max(1)).max(1);
    h.check_vector((CALL, "b"), b, columns * rows, "one for each row of each right-hand side")?;
    h.check_vector((CALL, "x"), &x, b.len(), "as many as b")?;
    options
        .row_scales
        .iter()
        .try_for_each(|&scales| h.check_vector((CALL, "the row scales"), scales, rows, "one for each row"))?;
    let overlaps = Claim::reading(b).conflicts_with(&Claim::writing((&mut x).into()));
    ensure!(!overlaps, InvalidArgument, "{CALL}: an output overlaps another argument: x shares memory with b");
    precompiled!(T, I, |h: &mut Handle,
                        a: &Csr<T, I>,
                        b: View<T>,
                        x: ViewMut<T>,
                        options: AutoOptions<T>|
     -> Result<Solved<T, I>> { choice::solve(attempts::Attempts::new(h, a, b, x, options)?) })
}
