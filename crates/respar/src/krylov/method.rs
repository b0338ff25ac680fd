//! What an iterative method is, and what it is given.

use std::fmt;

use respar_runtime::{Buffer, Result, Scalar, View, ViewMut};

use super::Progress;
use crate::handle::Handle;
use crate::numeric::Value;
use crate::operator::Operator;

/// An iterative method with its own vectors and scalars, for [`Solver::with_method`](super::Solver::with_method).
///
/// The solver computes the true residual, calls [`start`](Self::start), repeats [`iterate`](Self::iterate) until the
/// method's [`Progress`] says to stop, calls [`finish`](Self::finish), and computes the true residual again. That alone
/// ends the solve. If it does not, the method starts anew.
///
/// A solve calls each of these once, to record it, and the device repeats the recording. So they follow the rules of
/// [a loop's body](Handle::repeat_while).
pub trait Method<T: Value>: Send + Sync {
    /// Enqueues what prepares the first iteration from the residual.
    fn start(&mut self, handle: &mut Handle, solve: Solve<'_, T>) -> Result<()>;

    /// Enqueues one iteration, which [counts itself](Progress::count_iteration). It runs to its end even if the method
    /// stops on the way, so it changes `x` by [`take_step`](Progress::take_step), or [asks first](Progress::is_iterating).
    fn iterate(&mut self, handle: &mut Handle, solve: Solve<'_, T>) -> Result<()>;

    /// Enqueues what brings `x` up to date, if the iterations do not.
    fn finish(&mut self, handle: &mut Handle, solve: Solve<'_, T>) -> Result<()> {
        let _ = (handle, solve);
        Ok(())
    }

    /// The iterations after which the method always starts anew, if it does.
    fn cycle(&self) -> Option<usize> {
        None
    }

    /// The matrix's columns, if the method solves least squares. The solver then also tests `Aᴴ·r`, and the method
    /// calls [`check_optimality`](Progress::check_optimality).
    fn least_squares_cols(&self) -> Option<usize> {
        None
    }
}

/// A solve, as its [`Method`] sees it.
#[non_exhaustive]
pub struct Solve<'a, T: Value> {
    /// The number of equations, which is the length of `r` and `spare`.
    pub rows: usize,
    /// The number of unknowns, which differs only for least squares.
    pub cols: usize,
    /// The matrix.
    pub a: &'a mut dyn Operator<T>,
    /// What approximates the matrix's inverse.
    pub preconditioner: Preconditioning<'a, T>,
    /// The [damping](super::System::damping) of least squares.
    pub damping: Option<Scalar<'a, T::Real>>,
    /// The solution so far.
    pub x: ViewMut<'a, T>,
    /// At each start, `b − A·x` over [`Progress::unit`]. After that it is the method's to use.
    pub r: &'a mut Buffer<T>,
    /// A vector that keeps nothing from one call of the method to the next.
    ///
    /// Where loops are unrolled, another library's operator also runs in calls that are skipped. So `start` and `finish`
    /// should apply operators only into this, or another vector that keeps nothing.
    pub spare: &'a mut Buffer<T>,
    /// What counts the iterations, and stops them.
    pub progress: Progress<'a, T>,
}

/// A solve's preconditioner, if it has one.
pub struct Preconditioning<'a, T: Value>(pub(super) Option<&'a mut dyn Operator<T>>);

impl<T: Value> Preconditioning<'_, T> {
    /// Enqueues `M⁻¹·x`, and returns where that is: in `room`, or with no preconditioner in `x` itself.
    pub fn apply<'v>(&mut self, handle: &mut Handle, x: &'v Buffer<T>, room: &'v mut Buffer<T>) -> Result<View<'v, T>> {
        let Some(inverse) = &mut self.0 else { return Ok(x.view()) };
        inverse.apply(handle, x.view(), room.view_mut())?;
        Ok(room.view())
    }

    /// As [`apply`](Self::apply), with the adjoint of `M⁻¹`.
    pub fn apply_adjoint<'v>(
        &mut self,
        handle: &mut Handle,
        x: &'v Buffer<T>,
        room: &'v mut Buffer<T>,
    ) -> Result<View<'v, T>> {
        let Some(inverse) = &mut self.0 else { return Ok(x.view()) };
        inverse.apply_adjoint(handle, x.view(), room.view_mut())?;
        Ok(room.view())
    }

    /// The operator that applies `M⁻¹`.
    pub fn operator(&mut self) -> Option<&mut dyn Operator<T>> {
        self.0.as_mut().map(|inverse| &mut **inverse as _)
    }
}

impl<T: Value> fmt::Debug for Solve<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solve({} rows, {:?})", self.rows, self.preconditioner)
    }
}

impl<T: Value> fmt::Debug for Preconditioning<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "preconditioned" } else { "not preconditioned" })
    }
}
