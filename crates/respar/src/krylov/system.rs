//! A linear system, and when to stop solving it.

use std::fmt;

use respar_runtime::{Result, Scalar, View, ensure};

use super::pace::Pace;
use super::{NullSpace, Solver};
use crate::handle::Handle;
use crate::numeric::{Real, Value};
use crate::operator::Operator;

/// `A·x = b`, for [`Handle::solve`].
///
/// A solve has converged once `‖b − A·x‖₂ ≤ max(relative·‖b‖₂, absolute)`. Each tolerance is a value,
/// which a capture freezes, or a one-element buffer, where a negative number or NaN counts as zero.
#[must_use = "a system does nothing until it is solved"]
pub struct System<'a, T: Value> {
    pub(super) problem: Problem<'a, T>,
    pub(super) b: View<'a, T>,
}

/// All of a system but its right-hand side.
pub(super) struct Problem<'a, T: Value> {
    pub a: Box<dyn Operator<T> + 'a>,
    pub preconditioner: Option<Box<dyn Operator<T> + 'a>>,
    pub null_space: Option<&'a NullSpace<T>>,
    pub goal: Goal<'a, T>,
    pub pace: Option<Pace<'a, T>>,
}

/// Where a solve starts, and when it stops.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a, T: Value> {
    pub relative: Scalar<'a, T::Real>,
    pub absolute: Scalar<'a, T::Real>,
    pub max_iterations: usize,
    pub has_guess: bool,
    pub keeps_last_iterate: bool,
    pub row_scales: Option<View<'a, T::Real>>,
    pub damping: Option<Scalar<'a, T::Real>>,
    /// Whether the host looks at each iteration, and finds its estimate in the report's residual.
    pub is_watched: bool,
}

impl<T: Value> Default for Goal<'_, T> {
    fn default() -> Self {
        Self {
            relative: Scalar::Host(T::Real::DEFAULT_TOLERANCE),
            absolute: Scalar::Host(T::Real::ZERO),
            max_iterations: 1000,
            has_guess: false,
            keeps_last_iterate: false,
            row_scales: None,
            damping: None,
            is_watched: false,
        }
    }
}

impl<'a, T: Value> System<'a, T> {
    /// `a` is a matrix or any other [`Operator`].
    pub fn new(a: impl Operator<T> + 'a, b: impl Into<View<'a, T>>) -> Self {
        Self { problem: Problem::new(Box::new(a)), b: b.into() }
    }

    /// A [`&Preconditioner`](crate::Preconditioner), or any [`Operator`] that approximates A⁻¹. The default
    /// is none.
    pub fn preconditioner(mut self, inverse: impl Operator<T> + 'a) -> Self {
        self.problem.preconditioner = Some(Box::new(inverse));
        self
    }

    /// The default is 10⁻⁸ in double precision, and 10⁻⁵ in single.
    pub fn relative_tolerance(mut self, tolerance: impl Into<Scalar<'a, T::Real>>) -> Self {
        self.problem.goal.relative = tolerance.into();
        self
    }

    /// The default is zero.
    pub fn absolute_tolerance(mut self, tolerance: impl Into<Scalar<'a, T::Real>>) -> Self {
        self.problem.goal.absolute = tolerance.into();
        self
    }

    /// The default is 1,000. With zero, the solve only reports the first residual.
    pub fn max_iterations(mut self, max_iterations: usize) -> Self {
        self.problem.goal.max_iterations = max_iterations;
        self
    }

    /// Whether to start from what `x` holds. The default is to start from zero, and never read it.
    pub fn start_from_x(mut self, has_guess: bool) -> Self {
        self.problem.goal.has_guess = has_guess;
        self
    }

    /// Whether `x` is the last iterate when the iterations run out, as for a fixed number of steps. By default a solve
    /// that does not converge goes back to the iterate with the least residual.
    pub fn keep_last_iterate(mut self, keeps: bool) -> Self {
        self.problem.goal.keeps_last_iterate = keeps;
        self
    }

    /// Multiplies each row of `b` and of the residual by a positive number, wherever their norms are taken. With the
    /// reciprocals of the [rows' norms](Handle::row_norms), large rows cannot hide the error in the others.
    ///
    /// Least squares then minimizes the scaled residual.
    pub fn row_scales(mut self, scales: impl Into<View<'a, T::Real>>) -> Self {
        self.problem.goal.row_scales = Some(scales.into());
        self
    }

    /// Projects the matrix's null space out of `x`. A method for square matrices also projects it out of the residual,
    /// so a part of `b` that lies in it is ignored.
    pub fn null_space(mut self, null_space: &'a NullSpace<T>) -> Self {
        self.problem.null_space = Some(null_space);
        self
    }

    /// Has least squares minimize `‖b − A·x‖₂² + damping²·‖x‖₂²`. The reported residual is the root of that sum.
    pub fn damping(mut self, damping: impl Into<Scalar<'a, T::Real>>) -> Self {
        self.problem.goal.damping = Some(damping.into());
        self
    }

    #[doc(hidden)]
    pub fn paced(mut self, pace: Pace<'a, T>) -> Self {
        self.problem.goal.is_watched = pace.block <= 1;
        self.problem.pace = Some(pace);
        self
    }
}

impl<'a, T: Value> Problem<'a, T> {
    pub fn new(a: Box<dyn Operator<T> + 'a>) -> Self {
        Self { a, preconditioner: None, null_space: None, goal: Goal::default(), pace: None }
    }

    /// What the processes that share a solve must agree on.
    pub fn settings(&self) -> String {
        let Goal { relative, absolute, max_iterations, has_guess, keeps_last_iterate, row_scales, damping, .. } =
            self.goal;
        let number = |scalar| match scalar {
            Scalar::Host(value) => format!("{value}"),
            _ => "a device's scalar".into(),
        };
        let extras = [
            (self.preconditioner.is_some(), "a preconditioner"),
            (self.null_space.is_some(), "a null space"),
            (row_scales.is_some(), "row scales"),
            (has_guess, "a first guess"),
            (keeps_last_iterate, "the last iterate kept"),
        ];
        let mut text = format!(
            "with a relative tolerance of {}, an absolute one of {}, at most {max_iterations} iterations",
            number(relative),
            number(absolute)
        );
        text.extend(damping.map(|damping| format!(", a damping of {}", number(damping))));
        text.extend(extras.iter().filter(|(is_given, _)| *is_given).map(|(_, extra)| format!(", {extra}")));
        text
    }

    pub fn check(&self, handle: &Handle, solver: &Solver<T>) -> Result<()> {
        let (Goal { relative, absolute, row_scales, damping, .. }, rows, cols) =
            (self.goal, solver.rows, solver.cols());
        for (name, operator, needed) in [
            ("the matrix", Some(&self.a), (rows, cols)),
            ("the preconditioner", self.preconditioner.as_ref(), (cols, cols)),
        ] {
            let Some(operator) = operator else { continue };
            if let Some(builtin) = operator.builtin() {
                handle.check_device("solve", name, builtin.device)?;
            }
            let (height, width) = operator.shape().unwrap_or(needed);
            let fits = (height, width) == needed;
            ensure!(
                fits,
                InvalidArgument,
                "solve: {name} is {height} × {width}, but the solver is for {rows} × {cols}"
            );
        }
        if let Some(null_space) = self.null_space {
            handle.check_device("solve", "the null space", null_space.device())?;
            let len = null_space.rows();
            ensure!(
                len == cols,
                InvalidArgument,
                "solve: the null space has vectors of {len} elements, but needs {cols}"
            );
        }
        if let Some(scales) = row_scales {
            handle.check_vector(("solve", "the vector of row scales"), scales, rows, "one for each row")?;
        }
        let (method, may_damp) = (solver.method, solver.least_squares_cols.is_some());
        ensure!(damping.is_none() || may_damp, InvalidArgument, "solve: damping is for least squares, not {method:?}");
        let tolerances = [("the relative tolerance", relative), ("the absolute tolerance", absolute)];
        for (name, scalar) in tolerances.into_iter().chain(damping.map(|damping| ("the damping", damping))) {
            handle.check_scalar(("solve", name), scalar)?;
            if let Scalar::Host(value) = scalar {
                ensure!(value >= 0.into(), InvalidArgument, "solve: {name} is {value}, but must be zero or more");
            }
        }
        Ok(())
    }
}

impl<T: Value> fmt::Debug for System<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (b, Goal { relative, absolute, max_iterations, .. }) = (self.b, self.problem.goal);
        write!(f, "System({b:?}, to {relative:?} or {absolute:?} in {max_iterations} iterations)")
    }
}
