//! A linear system, and when to stop solving it.

use std::fmt;

use respar_runtime::{Result, Scalar, View, ensure};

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
    pub goal: Goal<'a, T>,
}

/// Where a solve starts, and when it stops.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a, T: Value> {
    pub relative: Scalar<'a, T::Real>,
    pub absolute: Scalar<'a, T::Real>,
    pub max_iterations: usize,
    pub has_guess: bool,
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
}

impl<'a, T: Value> Problem<'a, T> {
    pub fn new(a: Box<dyn Operator<T> + 'a>) -> Self {
        let (relative, absolute) = (Scalar::Host(T::Real::DEFAULT_TOLERANCE), Scalar::Host(T::Real::ZERO));
        Self { a, preconditioner: None, goal: Goal { relative, absolute, max_iterations: 1000, has_guess: false } }
    }

    pub fn check(&self, handle: &Handle, size: usize) -> Result<()> {
        for (name, operator) in [("the matrix", Some(&self.a)), ("the preconditioner", self.preconditioner.as_ref())] {
            let Some(operator) = operator else { continue };
            if let Some(builtin) = operator.builtin() {
                handle.check_device("solve", name, builtin.device)?;
            }
            let (rows, cols) = operator.dimensions().unwrap_or((size, size));
            let fits = (rows, cols) == (size, size);
            ensure!(fits, InvalidArgument, "solve: {name} is {rows} × {cols}, but the solver is for {size} × {size}");
        }
        for (name, tolerance) in
            [("the relative tolerance", self.goal.relative), ("the absolute tolerance", self.goal.absolute)]
        {
            handle.check_scalar(("solve", name), tolerance)?;
            if let Scalar::Host(value) = tolerance {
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
