//! The checks of matrices that operations share. `call` and `name` are for the error.

use respar_runtime::{Element, Result, Scope, ensure};

use super::{Csr, Dense};
use crate::handle::Handle;
use crate::numeric::{Index, Value};

impl Handle {
    /// For a call that plans from a matrix, and so blocks.
    #[track_caller]
    pub(crate) fn check_may_plan<T: Value, I: Index>(&self, call: &'static str, a: &Csr<T, I>) -> Result<()> {
        Scope::check_may_read(call, Some(self.stream()))?;
        self.check_device(call, "the matrix", a.device())
    }

    #[track_caller]
    pub(crate) fn check_square_to_plan<T: Value, I: Index>(&self, call: &'static str, a: &Csr<T, I>) -> Result<()> {
        self.check_may_plan(call, a)?;
        let (rows, cols) = (a.rows(), a.cols());
        ensure!(rows == cols, InvalidArgument, "{call}: the matrix is {rows} × {cols}, but must be square");
        Ok(())
    }

    /// `reason` says why the matrix needs that shape.
    pub(crate) fn check_dense<T: Element>(
        &self,
        (call, name): (&str, &str),
        matrix: Dense<'_, T>,
        (rows, cols): (usize, usize),
        reason: &str,
    ) -> Result<()> {
        self.check_device(call, name, matrix.data.device())?;
        let actual = (matrix.layout.rows(), matrix.layout.cols());
        ensure!(
            actual == (rows, cols),
            InvalidArgument,
            "{call}: {name} is {} × {}, but must be {rows} × {cols}: {reason}",
            actual.0,
            actual.1
        );
        Ok(())
    }

    /// As `check_dense`, for an operation that takes neither batches nor conjugates.
    pub(crate) fn check_plain_dense<T: Value>(
        &self,
        (call, name): (&str, &str),
        matrix: Dense<'_, T>,
        shape: (usize, usize),
        reason: &str,
    ) -> Result<()> {
        self.check_dense((call, name), matrix, shape, reason)?;
        ensure!(!(matrix.conjugate && T::HAS_IMAGINARY), InvalidArgument, "{call}: {name} cannot be conjugated");
        check_batches((call, name), matrix.layout.batches(), 1)
    }
}

/// An input has as many matrices as the output, or one that serves them all.
pub(crate) fn check_batches((call, name): (&str, &str), count: usize, needed: usize) -> Result<()> {
    ensure!(count == 1 || needed != 1, InvalidArgument, "{call}: {name} is a batch of {count}, but must be one matrix");
    ensure!(
        count == needed || count == 1,
        InvalidArgument,
        "{call}: {name} is a batch of {count}, but must be one matrix or, as the output is, a batch of {needed}"
    );
    Ok(())
}
