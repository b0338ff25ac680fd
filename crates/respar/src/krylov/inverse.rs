//! A solver as an operator.

use std::fmt;

use respar_runtime::{Result, Scalar, View, ViewMut};

use super::system::Problem;
use super::{Report, Solver};
use crate::handle::Handle;
use crate::numeric::Value;
use crate::operator::Operator;

/// The operator `y = A⁻¹·x`, which a solve applies. It can be another solve's matrix or preconditioner.
///
/// Each solve starts from zero, and has the settings of a [`System`](super::System). An inexact solve is not quite
/// linear, so as a preconditioner it needs a tolerance well below the outer solve's, or costs restarts.
#[must_use = "an operator does nothing until it is applied"]
pub struct Inverse<'a, T: Value> {
    solver: &'a mut Solver<T>,
    problem: Problem<'a, T>,
    report: &'a mut Report<T>,
}

impl<T: Value> Solver<T> {
    /// The inverse of `a`, by this solver. `report` says how the last of its solves ended.
    pub fn inverse<'a>(&'a mut self, a: impl Operator<T> + 'a, report: &'a mut Report<T>) -> Inverse<'a, T> {
        Inverse { solver: self, problem: Problem::new(Box::new(a)), report }
    }
}

impl<'a, T: Value> Inverse<'a, T> {
    /// As [`System::preconditioner`](super::System::preconditioner).
    pub fn preconditioner(mut self, inverse: impl Operator<T> + 'a) -> Self {
        self.problem.preconditioner = Some(Box::new(inverse));
        self
    }

    /// As [`System::relative_tolerance`](super::System::relative_tolerance).
    pub fn relative_tolerance(mut self, tolerance: impl Into<Scalar<'a, T::Real>>) -> Self {
        self.problem.goal.relative = tolerance.into();
        self
    }

    /// As [`System::max_iterations`](super::System::max_iterations).
    pub fn max_iterations(mut self, max_iterations: usize) -> Self {
        self.problem.goal.max_iterations = max_iterations;
        self
    }
}

impl<T: Value> Operator<T> for Inverse<'_, T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        handle.solve_problem(self.solver, &mut self.problem, (x, y), self.report)
    }

    fn dimensions(&self) -> Option<(usize, usize)> {
        Some((self.solver.rows(), self.solver.rows()))
    }
}

impl<T: Value> fmt::Debug for Inverse<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Inverse(by {:?})", self.solver)
    }
}
