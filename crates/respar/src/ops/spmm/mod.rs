//! The product of a sparse matrix and a dense one.

mod cpu;
mod cpu_panels;
pub(crate) mod gpu;
mod operands;

pub(super) use operands::{Input, InputParameter, Output, OutputParameters, Target, WIDE_LOAD, input, is_wide};
use respar_runtime::{Batch, DeviceKind, Element, Result, Scalar};

use crate::handle::Handle;
use crate::matrix::{Dense, DenseMut, SparseView, check_batches};
use crate::numeric::{Index, Storage, Yields};

impl Handle {
    /// Enqueues `C = alpha·A·B + beta·C`, where B and C are dense.
    ///
    /// `a` is a [`&Csr`](crate::Csr) or a [`&Bsr`](crate::Bsr), transposed or not, and `b` may be
    /// [transposed](Dense::transposed) too. Half types are summed in `f32`, and `c` is of their type or of
    /// `f32`. If `c` is a [batch](crate::DenseLayout::batched), each of `a` and `b` is a batch of as many, or
    /// one matrix. Row-major operands are the fastest.
    ///
    /// The coefficients, capture and the order of summation are as in [`spmv`](Self::spmv), so each column has
    /// the bits of that product.
    #[track_caller]
    pub fn spmm<'a, T: Storage + Yields<O>, O: Element, I: Index>(
        &mut self,
        alpha: impl Into<Scalar<'a, T::Sum>>,
        a: impl Into<SparseView<'a, T, I>>,
        b: impl Into<Dense<'a, T>>,
        beta: impl Into<Scalar<'a, T::Sum>>,
        c: impl Into<DenseMut<'a, O>>,
    ) -> Result<()> {
        let (alpha, a, b, beta, c) = (alpha.into(), a.into(), b.into(), beta.into(), c.into());
        self.check_device("spmm", "the matrix", a.pattern.device())?;
        let width = b.layout.cols();
        self.check_dense(("spmm", "b"), b, (a.cols(), width), "a row for each column of the sparse matrix")?;
        self.check_dense(("spmm", "c"), c.as_dense(), (a.rows(), width), "the matrix's rows by the columns of b")?;
        check_batches(("spmm", "the matrix"), a.batches, c.layout.batches())?;
        check_batches(("spmm", "b"), b.layout.batches(), c.layout.batches())?;
        self.check_scalar(("spmm", "alpha"), alpha)?;
        self.check_scalar(("spmm", "beta"), beta)?;
        self.enqueue("spmm", |batch| multiply(batch, a, b, Output::new(alpha, beta, c)))
    }
}

/// The shapes fit.
pub(super) fn multiply<T: Storage, I: Index>(
    batch: &mut Batch,
    a: SparseView<'_, T, I>,
    b: Dense<'_, T>,
    c: Output<'_, T>,
) -> Result<()> {
    match batch.device().kind() {
        _ if c.layout.is_empty() => Ok(()),
        DeviceKind::Cpu => cpu::multiply(batch, a, b, c),
        _ => gpu::multiply(batch, a, b, c),
    }
}
