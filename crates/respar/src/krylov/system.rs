//! A linear system, and when to stop solving it.

use std::fmt;

use respar_runtime::{Result, Scalar, View, ensure};

use crate::handle::Handle;
use crate::numeric::{Real, Value};
use crate::operator::{Builtin, Operator};

/// `A·x = b`, for [`Handle::solve`].
///
/// A solve has converged once `‖b − A·x‖₂ ≤ max(relative·‖b‖₂, absolute)`. Each tolerance is a value,
/// which a capture freezes, or a one-element buffer, where a negative number or NaN counts as zero.
#[must_use = "a system does nothing until it is solved"]
pub struct System<'a, T: Value> {
    pub(super) a: Box<dyn Operator<T> + 'a>,
    pub(super) preconditioner: Option<Box<dyn Operator<T> + 'a>>,
    pub(super) b: View<'a, T>,
    pub(super) relative: Scalar<'a, T::Real>,
    pub(super) absolute: Scalar<'a, T::Real>,
    pub(super) max_iterations: usize,
    pub(super) has_guess: bool,
}

impl<'a, T: Value> System<'a, T> {
    /// `a` is a matrix or any other [`Operator`].
    pub fn new(a: impl Operator<T> + 'a, b: impl Into<View<'a, T>>) -> Self {
        Self {
            a: Box::new(a),
            preconditioner: None,
            b: b.into(),
            relative: Scalar::Host(T::Real::DEFAULT_TOLERANCE),
            absolute: Scalar::Host(0.into()),
            max_iterations: 1000,
            has_guess: false,
        }
    }

    /// A [`&Preconditioner`](crate::Preconditioner), or any [`Operator`] that approximates A⁻¹. The default
    /// is none.
    pub fn preconditioner(self, inverse: impl Operator<T> + 'a) -> Self {
        Self { preconditioner: Some(Box::new(inverse)), ..self }
    }

    /// The default is 10⁻⁸ in double precision, and 10⁻⁵ in single.
    pub fn relative_tolerance(self, tolerance: impl Into<Scalar<'a, T::Real>>) -> Self {
        Self { relative: tolerance.into(), ..self }
    }

    /// The default is zero.
    pub fn absolute_tolerance(self, tolerance: impl Into<Scalar<'a, T::Real>>) -> Self {
        Self { absolute: tolerance.into(), ..self }
    }

    /// The default is 1,000. With zero, the solve only reports the first residual.
    pub fn max_iterations(self, max_iterations: usize) -> Self {
        Self { max_iterations, ..self }
    }

    /// Whether to start from what `x` holds. The default is to start from zero, and never read it.
    pub fn start_from_x(self, has_guess: bool) -> Self {
        Self { has_guess, ..self }
    }

    pub(super) fn check(&self, handle: &Handle, size: usize) -> Result<()> {
        for (name, operator) in [("the matrix", Some(&self.a)), ("the preconditioner", self.preconditioner.as_ref())] {
            let (rows, cols, device) = match operator.and_then(|operator| operator.builtin()) {
                Some(Builtin::Matrix(matrix)) => matrix.outline(),
                Some(Builtin::Preconditioner(inverse)) => inverse.outline(),
                None => continue,
            };
            handle.check_device("solve", name, device)?;
            let fits = (rows, cols) == (size, size);
            ensure!(fits, InvalidArgument, "solve: {name} is {rows} × {cols}, but the solver is for {size} × {size}");
        }
        for (name, tolerance) in [("the relative tolerance", self.relative), ("the absolute tolerance", self.absolute)]
        {
            handle.check_scalar(("solve", name), tolerance)?;
            if let Scalar::Host(value) = tolerance {
                ensure!(value >= 0.into(), InvalidArgument, "solve: {name} is {value}, but must be zero or more");
            }
        }
        handle.check_vector(("solve", "b"), self.b, size, "the solver's size")
    }
}

impl<T: Value> fmt::Debug for System<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { b, relative, absolute, max_iterations, .. } = self;
        write!(f, "System({b:?}, to {relative:?} or {absolute:?} in {max_iterations} iterations)")
    }
}
