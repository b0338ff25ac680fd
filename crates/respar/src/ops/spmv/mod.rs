//! The product of a sparse matrix and a vector.

pub(crate) mod cpu;
pub(crate) mod gpu;
mod on_chip;

use respar_runtime::{Batch, Device, DeviceKind, Element, Result, Scalar, View, ViewMut};

use super::spmm;
use crate::handle::Handle;
use crate::matrix::{Bsr, Csr, CsrView, Entries, SparseView, check_batches};
use crate::numeric::{Index, Storage, Value, Yields};
use crate::primitives::precompiled::precompiled;

pub(crate) use on_chip::{ShortRows, fits_on_chip, short_rows};

/// The sparse operand of [`Handle::spmv`]: a [`&Csr`](Csr), a [`CsrView`], a [`&Packed`](crate::Packed), a
/// [`&Bsr`](Bsr) or a [`SparseView`].
#[expect(private_bounds, reason = "it seals the trait, and keeps its unchecked methods from other crates")]
pub trait SpmvMatrix<T: Storage>: Multiply<T> + Copy {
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

pub(crate) trait Multiply<T: Storage> {
    /// The rows, the columns and the device.
    fn outline(&self) -> (usize, usize, &Device);

    /// The operands fit the outline.
    fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()>;

    /// As `multiply`, for half types alone.
    fn multiply_wide(&self, _: &mut Batch, _: Operands<'_, T, T::Sum>) -> Result<()> {
        unreachable!("only views hold half types")
    }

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
    fn short_rows(&self) -> Result<Option<ShortRows<'_, T::Sum>>>;
}

pub(crate) struct Operands<'a, T: Storage, O = T> {
    pub alpha: Scalar<'a, T::Sum>,
    pub x: View<'a, T>,
    pub beta: Scalar<'a, T::Sum>,
    pub y: ViewMut<'a, O>,
}

impl Handle {
    /// Enqueues `y = alpha·A·x + beta·y`.
    ///
    /// `a` is `&matrix`, `matrix.transposed()`, `matrix.conjugate_transposed()` or `&packed`. Half types
    /// are summed in `f32`, and `y` is of their type or of `f32`. Each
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
    /// the same on every device, at any thread count, packed or not. Those of a [`Bsr`] are those of
    /// a [`Csr`] with the same stored entries.
    #[track_caller]
    pub fn spmv<'a, T: Storage + Yields<O>, O: Element>(
        &mut self,
        alpha: impl Into<Scalar<'a, T::Sum>>,
        a: impl SpmvMatrix<T>,
        x: impl Into<View<'a, T>>,
        beta: impl Into<Scalar<'a, T::Sum>>,
        y: impl Into<ViewMut<'a, O>>,
    ) -> Result<()> {
        let (alpha, x, beta, y) = (alpha.into(), x.into(), beta.into(), y.into());
        let (rows, cols, device) = a.outline();
        self.check_device("spmv", "the matrix", device)?;
        self.check_vector(("spmv", "x"), x, cols, "one for each column")?;
        self.check_vector(("spmv", "y"), &y, rows, "one for each row")?;
        self.check_scalar(("spmv", "alpha"), alpha)?;
        self.check_scalar(("spmv", "beta"), beta)?;
        self.enqueue("spmv", |batch| match y.as_type() {
            Ok(y) => a.multiply(batch, Operands { alpha, x, beta, y }),
            Err(y) => a.multiply_wide(batch, Operands { alpha, x, beta, y: y.as_type().expect("as Yields says") }),
        })
    }
}

pub(crate) fn multiply_rows<T: Value, I: Index>(
    batch: &mut Batch,
    a: Entries<'_, T, I>,
    operands: Operands<'_, T>,
) -> Result<()> {
    precompiled!(T, I, |batch: &mut Batch, a: Entries<T, I>, operands: Operands<T>| -> Result<()> {
        match batch.device().kind() {
            DeviceKind::Cpu => cpu::multiply(batch, a, operands),
            _ => gpu::multiply(batch, a, operands),
        }
    })
}

impl<'a, T: Storage, I: Index> SparseView<'a, T, I> {
    /// The rows, if they are scalar and of a value type.
    fn scalar_rows(self) -> Result<Option<Entries<'a, T::Sum, I>>> {
        let Entries { pattern, sources, values, conjugate } = self.entries()?;
        let values = values.as_type().filter(|_| self.block_size == 1);
        Ok(values.map(|values| Entries { pattern, sources, values, conjugate }))
    }

    fn multiply_vector<O: Element, const MAY_HAVE_BLOCKS: bool>(
        self,
        batch: &mut Batch,
        operands: Operands<'_, T, O>,
    ) -> Result<()> {
        check_batches(("spmv", "the matrix"), self.batches, 1)?;
        let Operands { alpha, x, beta, y } = operands;
        match (self.scalar_rows()?, x.as_type()) {
            (Some(a), Some(x)) => multiply_rows(batch, a, Operands { alpha, x, beta, y: y.as_type().expect("as x") }),
            // SpMM takes long to compile, and this keeps it out of a program that cannot need it.
            _ if const { !MAY_HAVE_BLOCKS && size_of::<T>() == size_of::<T::Sum>() } => {
                unreachable!("the rows are scalar")
            }
            _ => spmm::multiply(batch, self, x.into(), spmm::Output::new(alpha, beta, y.into())),
        }
    }
}

macro_rules! views {
    ($($view:ty: $may_have_blocks:literal),*) => {$(
        impl<T: Storage, I: Index> SpmvMatrix<T> for $view {}

        impl<T: Storage, I: Index> Multiply<T> for $view {
            fn outline(&self) -> (usize, usize, &Device) {
                let view = SparseView::from(*self);
                (view.rows(), view.cols(), view.pattern.device())
            }

            fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()> {
                SparseView::from(*self).multiply_vector::<_, $may_have_blocks>(batch, operands)
            }

            fn multiply_wide(&self, batch: &mut Batch, operands: Operands<'_, T, T::Sum>) -> Result<()> {
                SparseView::from(*self).multiply_vector::<_, $may_have_blocks>(batch, operands)
            }

            fn short_rows(&self) -> Result<Option<ShortRows<'_, T::Sum>>> {
                let view = SparseView::from(*self);
                view.scalar_rows()?.filter(|_| view.batches == 1).map_or(Ok(None), short_rows)
            }
        }
    )*};
}

views!(&Csr<T, I>: false, CsrView<'_, T, I>: false, &Bsr<T, I>: true, SparseView<'_, T, I>: true);
