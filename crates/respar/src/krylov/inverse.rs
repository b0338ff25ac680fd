//! A solver as an operator.

use std::fmt;

use respar_runtime::{Result, Scalar, View, ViewMut};

use super::system::Problem;
use super::{NullSpace, Report, Solver};
use crate::handle::Handle;
use crate::numeric::Value;
use crate::operator::Operator;

/// The operator `y = A⁻¹·x`, which a solve applies. It can be another solve's matrix or preconditioner.
///
/// Each solve starts from zero, has the settings of a [`System`](super::System), and keeps its last iterate if the
/// iterations run out. An inexact solve is not quite linear, so as a preconditioner it needs
/// [flexible GMRES](super::SolverMethod::Fgmres) around it, or a tolerance well below the outer solve's.
#[must_use = "an operator does nothing until it is applied"]
pub struct Inverse<'a, T: Value> {
    solver: &'a mut Solver<T>,
    problem: Problem<'a, T>,
    report: &'a mut Report<T>,
}

impl<T: Value> Solver<T> {
    /// The inverse of `a`, by this solver. `report` says how the last of its solves ended.
    pub fn inverse<'a>(&'a mut self, a: impl Operator<T> + 'a, report: &'a mut Report<T>) -> Inverse<'a, T> {
        let mut problem = Problem::new(Box::new(a));
        problem.goal.keeps_last_iterate = true;
        Inverse { solver: self, problem, report }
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

    /// As [`System::null_space`](super::System::null_space).
    pub fn null_space(mut self, null_space: &'a NullSpace<T>) -> Self {
        self.problem.null_space = Some(null_space);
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
        handle.solve_problem(self.solver, &mut self.problem, (x, y), std::slice::from_mut(self.report))
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((self.solver.cols(), self.solver.rows()))
    }
}

impl<T: Value> fmt::Debug for Inverse<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Inverse(by {:?})", self.solver)
    }
}
