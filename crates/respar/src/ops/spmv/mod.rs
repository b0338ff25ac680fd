//! The product of a sparse matrix and a vector.

pub(crate) mod cpu;
pub(crate) mod gpu;
pub(crate) mod runs;

use respar_runtime::{Batch, Device, DeviceKind, Result, Scalar, View, ViewMut};

pub(crate) use runs::SplitRows;

use super::transpose::transpose;
use crate::formats::Entries;
use crate::solvers::{ShortRows, short_rows};
use crate::{Csr, CsrView, Handle, Index, Value};

/// A row is summed in runs of this many entries. Every kernel follows this, and runs.cuh repeats it.
///
/// Sums start from +0 and so are never −0. Adding +0 therefore changes nothing, which lets a kernel
/// replace both factors of an absent entry with zero.
pub(crate) const RUN: usize = 256;

/// A sparse operand of a product: a [`&Csr`](Csr), a [`CsrView`] or a [`&Packed`](crate::Packed).
pub trait Matrix<T: Value>: Multiply<T> + Copy {
    /// The number of rows, after any transposition.
    fn rows(&self) -> usize {
        self.outline().0
    }

    /// The number of columns, after any transposition.
    fn cols(&self) -> usize {
        self.outline().1
    }

    /// The device that holds the matrix.
    fn device(&self) -> &Device {
        self.outline().2
    }
}

#[doc(hidden)]
pub trait Multiply<T: Value> {
    /// The rows, the columns and the device.
    fn outline(&self) -> (usize, usize, &Device);

    /// The operands fit the outline.
    fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()>;

    /// As `multiply`, for a square matrix and a zero beta. Returns whether it also left each chunk's share
    /// of `conj(x)·y` in `partials`, which it need not if alpha is zero.
    fn multiply_and_sum(
        &self,
        batch: &mut Batch,
        operands: Operands<'_, T>,
        _partials: ViewMut<'_, T>,
    ) -> Result<bool> {
        self.multiply(batch, operands).map(|()| false)
    }

    /// The rows, if a solver can keep them on the GPU's chip.
    fn short_rows(&self) -> Result<Option<Box<dyn ShortRows<T> + '_>>>;
}

#[doc(hidden)]
pub struct Operands<'a, T: Value> {
    pub(crate) alpha: Scalar<'a, T>,
    pub(crate) x: View<'a, T>,
    pub(crate) beta: Scalar<'a, T>,
    pub(crate) y: ViewMut<'a, T>,
}

impl Handle {
    /// Enqueues `y = alpha·A·x + beta·y`.
    ///
    /// `a` is `&matrix`, `matrix.transposed()`, `matrix.conjugate_transposed()` or `&packed`. Each
    /// coefficient is a value or a one-element buffer. A zero `beta` never reads `y`, and a zero
    /// `alpha` never reads the matrix or `x`. A coefficient of one multiplies nothing.
    ///
    /// It can always be captured. A first call may block while it compiles kernels or analyses the
    /// pattern. The first transposed product keeps a transposed pattern with the matrix: two more
    /// indices for each entry.
    ///
    /// # Order of summation
    /// A row's entries, by rising column, are cut into runs of 256. Each run's products are rounded
    /// and added in order, from zero, and then so are the runs' sums. Nothing is fused. The bits are
    /// the same on every device, at any thread count, packed or not.
    #[track_caller]
    pub fn spmv<'a, T: Value>(
        &mut self,
        alpha: impl Into<Scalar<'a, T>>,
        a: impl Matrix<T>,
        x: impl Into<View<'a, T>>,
        beta: impl Into<Scalar<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let operands = Operands { alpha: alpha.into(), x: x.into(), beta: beta.into(), y: y.into() };
        let (rows, cols, device) = a.outline();
        self.check_device("spmv", "the matrix", device)?;
        self.check_vector(("spmv", "x"), operands.x, cols, "one for each column")?;
        self.check_vector(("spmv", "y"), &operands.y, rows, "one for each row")?;
        self.check_scalar(("spmv", "alpha"), operands.alpha)?;
        self.check_scalar(("spmv", "beta"), operands.beta)?;
        self.enqueue("spmv", |batch| a.multiply(batch, operands))
    }
}

pub(crate) fn multiply_rows<T: Value, I: Index>(
    batch: &mut Batch,
    a: Entries<'_, T, I>,
    operands: Operands<'_, T>,
) -> Result<()> {
    match batch.device().kind() {
        DeviceKind::Cpu => cpu::multiply(batch, a, operands),
        _ => gpu::multiply(batch, a, operands),
    }
}

impl<'a, T: Value, I: Index> CsrView<'a, T, I> {
    /// The first transposed use plans, and keeps the transposed pattern with the matrix.
    pub(crate) fn entries(self) -> Result<Entries<'a, T, I>> {
        let (pattern, values) = (&*self.matrix.pattern, self.matrix.values());
        let mut a = Entries { pattern, sources: None, values, conjugate: self.conjugate };
        if self.transpose {
            let transposed = pattern.transposed.get_or_try_init(|| transpose(pattern))?;
            a.pattern = &transposed.pattern;
            a.sources = transposed.sources.as_ref().map(|sources| sources.view());
        }
        Ok(a)
    }
}

impl<T: Value, I: Index> Matrix<T> for CsrView<'_, T, I> {}

impl<T: Value, I: Index> Multiply<T> for CsrView<'_, T, I> {
    fn outline(&self) -> (usize, usize, &Device) {
        (self.rows(), self.cols(), self.matrix.device())
    }

    fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()> {
        multiply_rows(batch, self.entries()?, operands)
    }

    fn short_rows(&self) -> Result<Option<Box<dyn ShortRows<T> + '_>>> {
        self.entries().and_then(short_rows)
    }
}

impl<T: Value, I: Index> Matrix<T> for &Csr<T, I> {}

impl<T: Value, I: Index> Multiply<T> for &Csr<T, I> {
    fn outline(&self) -> (usize, usize, &Device) {
        (Csr::rows(self), Csr::cols(self), Csr::device(self))
    }

    fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()> {
        CsrView::from(*self).multiply(batch, operands)
    }

    fn short_rows(&self) -> Result<Option<Box<dyn ShortRows<T> + '_>>> {
        CsrView::from(*self).entries().and_then(short_rows)
    }
}
