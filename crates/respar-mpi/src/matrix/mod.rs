//! A sparse matrix whose rows are split among ranks.

pub(crate) mod block;
mod chunks;
pub(crate) mod input;
mod product;

use std::fmt;
use std::sync::{Arc, Weak};

use once_cell::sync::OnceCell;
use respar::foreign::SharedPattern;
use respar::fused::Reduction;
use respar::{Buffer, Csr, Handle, IndexBase, Norm, Operator, Packed, Result, Scalar, Value, View, ViewMut};
use respar_runtime::fallible::collect;
use respar_runtime::{ensure, error};

use crate::communicator::Communicator;
use crate::halo::Halo;
use crate::partition::Partition;
use block::RowBlock;
use input::{Intake, Shape, checked_indices};
use product::Product;

/// A sparse matrix whose rows are split among ranks. `&matrix` is an [`Operator`] on each rank's parts of the vectors.
///
/// Its pattern is fixed, and it takes new values by [`set_values`](Self::set_values). A rank has fewer than 2³¹ entries.
pub struct Matrix<T> {
    pub(crate) block: RowBlock<T>,
    nnz: usize,
    intake: Intake<T>,
    product: Product<T>,
    /// If it is another's transpose: that one, and whether it is conjugated.
    source: Option<(Origin, bool)>,
    /// The diagonal block's pattern, and where each of its entries is.
    diagonal_block: OnceCell<(SharedPattern<i32>, Buffer<i32>)>,
}

/// Tells the matrix that a plan was made from, without keeping it alive.
pub(crate) struct Origin(Weak<Halo>);

impl Origin {
    pub fn of<T>(a: &Matrix<T>) -> Self {
        Self(Arc::downgrade(&a.block.columns))
    }

    pub fn check<T>(&self, a: &Matrix<T>) -> Result<()> {
        ensure!(self.0.ptr_eq(&Self::of(a).0), InvalidArgument, "refresh: this was planned from another matrix");
        Ok(())
    }
}

impl<T: Value> Matrix<T> {
    /// From this rank's own rows, compressed, with the columns that they have in the whole matrix. `shape` splits the rows
    /// and the columns, and so y and x. A row's entries may be in any order, and duplicates are added.
    #[track_caller]
    pub fn from_rows(
        handle: &mut Handle,
        shape: (&Partition, &Partition),
        row_offsets: &[i64],
        column_indices: &[i64],
        values: &[T],
        base: IndexBase,
    ) -> Result<Self> {
        Self::build(handle, "Matrix::from_rows", shape, values, |h| {
            input::from_rows(
                h,
                shape,
                row_offsets,
                checked_indices(column_indices, base, shape.1.total(), "column")?,
                base,
            )
        })
    }

    /// From triplets in any rows, which are sent to their owners. Duplicates are added in the order of the ranks, and then
    /// of their lists.
    #[track_caller]
    pub fn from_triplets(
        handle: &mut Handle,
        shape: (&Partition, &Partition),
        row_indices: &[i64],
        column_indices: &[i64],
        values: &[T],
        base: IndexBase,
    ) -> Result<Self> {
        Self::build(handle, "Matrix::from_triplets", shape, values, |h| {
            let (rows, columns) = (row_indices.len(), column_indices.len());
            ensure!(rows == columns, InvalidArgument, "there are {rows} row indices, but {columns} column indices");
            let rows = checked_indices(row_indices, base, shape.0.total(), "row")?;
            input::from_triplets(h, shape, rows, checked_indices(column_indices, base, shape.1.total(), "column")?)
        })
    }

    #[track_caller]
    fn build(
        h: &mut Handle,
        call: &'static str,
        (rows, cols): Shape<'_>,
        values: &[T],
        read: impl FnOnce(&mut Handle) -> Result<(RowBlock<T>, Intake<T>)>,
    ) -> Result<Self> {
        let comm = rows.communicator();
        comm.plan(h, call, |h| {
            ensure!(
                comm == cols.communicator(),
                InvalidArgument,
                "{call}: the two partitions are of different communicators"
            );
            let value = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
            let shape = format!("{} and {}", rows.describe("rows"), cols.describe("columns"));
            comm.0.agreement.meet(&format!("a matrix of {value} with {shape}"))?;
            let (block, intake) = read(h)?;
            Self::new(h, block, intake, Buffer::from_slice(comm.device(), values)?.view(), None)
        })
    }

    fn new(
        h: &mut Handle,
        mut block: RowBlock<T>,
        intake: Intake<T>,
        values: View<'_, T>,
        source: Option<(Origin, bool)>,
    ) -> Result<Self> {
        let comm = block.comm().clone();
        let conjugates = source.as_ref().is_some_and(|(_, conjugates)| *conjugates);
        comm.operate(h, "a matrix's first values", |h| take(h, &intake, (values, conjugates), &mut block.local))?;
        let product = Product::plan(h, &block)?;
        let nnz = comm.0.agreement.gather("entries to count", block.local.nnz())?.into_iter().sum();
        Ok(Self { block, nnz, intake, product, source, diagonal_block: OnceCell::new() })
    }

    /// How its rows, and the y of a product, are split.
    pub fn rows(&self) -> &Partition {
        &self.block.rows
    }

    /// How its columns, and the x of a product, are split.
    pub fn cols(&self) -> &Partition {
        &self.block.columns.partition
    }

    /// The stored entries of all ranks together.
    pub fn nnz(&self) -> usize {
        self.nnz
    }

    pub(crate) fn comm(&self) -> &Communicator {
        self.block.comm()
    }

    /// Enqueues `y = alpha·A·x + beta·y`, as [`Handle::spmv`] does, on this rank's parts of x and y. Every rank gives the
    /// same coefficients. The bits are those of one device, with any partitions.
    #[track_caller]
    pub fn spmv<'a>(
        &self,
        handle: &mut Handle,
        alpha: impl Into<Scalar<'a, T>>,
        x: impl Into<View<'a, T>>,
        beta: impl Into<Scalar<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let coefficients = [alpha.into(), beta.into()];
        self.comm().operate(handle, "spmv", |h| {
            for coefficient in &coefficients {
                let bits = if let Scalar::Host(value) = coefficient { bytemuck::bytes_of(value) } else { &[] };
                self.comm().0.agreement.note_operand(bits);
            }
            self.product.multiply(h, coefficients, x.into(), &mut y.into())
        })
    }

    /// As [`Handle::row_norms`], for this rank's rows.
    #[track_caller]
    pub fn row_norms<'a>(&self, handle: &mut Handle, norm: Norm, out: impl Into<ViewMut<'a, T::Real>>) -> Result<()> {
        self.comm().operate(handle, "row_norms", |h| h.row_norms(norm, &self.block.local, out))
    }

    /// Enqueues new values, in the order in which this rank gave the first ones. It can be captured.
    #[track_caller]
    pub fn set_values<'a>(&mut self, handle: &mut Handle, values: impl Into<View<'a, T>>) -> Result<()> {
        self.comm().clone().operate(handle, "set_values", |h| {
            ensure!(self.source.is_none(), InvalidArgument, "set_values: a transpose takes its values by `refresh`");
            self.take_values(h, values.into(), false)
        })
    }

    fn take_values(&mut self, h: &mut Handle, values: View<'_, T>, conjugates: bool) -> Result<()> {
        take(h, &self.intake, (values, conjugates), &mut self.block.local)?;
        self.product.refresh(h, &self.block)
    }

    /// The transpose, as a matrix of its own whose rows are split as this one's columns. Its products have the bits of
    /// one device's transposed ones. It blocks.
    #[track_caller]
    pub fn transpose(&self, handle: &mut Handle) -> Result<Self> {
        self.turn(handle, "transpose", false)
    }

    /// As [`transpose`](Self::transpose), conjugated. [`with_adjoint`](respar::compose::with_adjoint) pairs it with this
    /// matrix, for least squares.
    #[track_caller]
    pub fn conjugate_transpose(&self, handle: &mut Handle) -> Result<Self> {
        self.turn(handle, "conjugate_transpose", true)
    }

    #[track_caller]
    fn turn(&self, h: &mut Handle, call: &'static str, conjugates: bool) -> Result<Self> {
        self.comm().plan(h, call, |h| {
            let (pattern, first) = (self.block.download(h)?, self.rows().own().start);
            let rows = collect((0..pattern.rows()).flat_map(|row| pattern.entries_of(row).map(move |_| first + row)))?;
            let columns =
                collect(pattern.columns.into_iter().map(|column| self.block.columns.global(column as usize)))?;
            let (block, intake) = input::from_triplets(h, (self.cols(), self.rows()), columns, rows)?;
            Self::new(h, block, intake, self.block.local.values(), Some((Origin::of(self), conjugates)))
        })
    }

    /// Enqueues a transpose's new values, from the matrix that it was made from. It can be captured.
    #[track_caller]
    pub fn refresh(&mut self, handle: &mut Handle, a: &Self) -> Result<()> {
        self.comm().clone().operate(handle, "refresh", |h| {
            let (origin, conjugates) = self
                .source
                .as_ref()
                .ok_or_else(|| error!(InvalidArgument, "refresh: this matrix is not a transpose"))?;
            origin.check(a)?;
            self.take_values(h, a.block.local.values(), *conjugates)
        })
    }

    /// The entries whose rows and columns are both this rank's, from which any of respar's preconditioners can be
    /// planned. It blocks.
    #[track_caller]
    pub fn diagonal_block(&self, handle: &mut Handle) -> Result<Csr<T>> {
        self.comm().plan(handle, "diagonal_block", |h| {
            let (pattern, sources) = self.diagonal_block.get_or_try_init(|| {
                let (pattern, own) = (self.block.download(h)?, &self.block.columns.own);
                let rows = (0..pattern.rows()).map(|row| pattern.entries_within(row, own));
                // SAFETY: these are the entries in the rank's own columns.
                unsafe { pattern.part(h, rows, own.len(), |column| column - own.start as i32) }
            })?;
            let mut block = pattern.with(Buffer::zeros(h.device(), sources.len())?)?;
            self.fill_diagonal_block(h, &mut block).map(|()| block)
        })
    }

    /// Enqueues this matrix's current values into its [diagonal block](Self::diagonal_block). It can be captured.
    #[track_caller]
    pub fn refresh_diagonal_block(&self, handle: &mut Handle, block: &mut Csr<T>) -> Result<()> {
        self.comm().operate(handle, "refresh_diagonal_block", |h| self.fill_diagonal_block(h, block))
    }

    fn fill_diagonal_block(&self, h: &mut Handle, block: &mut Csr<T>) -> Result<()> {
        let is_its_own =
            |(pattern, _): &&(SharedPattern<i32>, _)| pattern.indices()[0].as_ptr() == block.row_offsets().as_ptr();
        let (_, sources) = self
            .diagonal_block
            .get()
            .filter(is_its_own)
            .ok_or_else(|| error!(InvalidArgument, "the block is not this matrix's"))?;
        h.for_each("diagonal block", sources.len(), |f| {
            f.store(block.values_mut(), f.gather(self.block.local.values(), f.load(sources)))
        })
    }

    /// An error unless its rows and columns are split alike.
    pub(crate) fn check_square(&self, call: &str) -> Result<()> {
        let (rows, cols) = (self.rows(), self.cols());
        ensure!(
            rows == cols,
            InvalidArgument,
            "{call}: the matrix has {}, but {}",
            rows.describe("rows"),
            cols.describe("columns")
        );
        Ok(())
    }
}

fn take<T: Value>(
    h: &mut Handle,
    intake: &Intake<T>,
    (values, conjugates): (View<'_, T>, bool),
    local: &mut Csr<T>,
) -> Result<()> {
    intake.take(h, values, local)?;
    if !conjugates {
        return Ok(());
    }
    h.for_each("conjugate", local.nnz(), |f| {
        let value = f.load(local.values()).conj();
        f.store(local.values_mut(), value);
    })
}

impl<T: Value> Operator<T> for &Matrix<T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.spmv(handle, T::ONE, x, T::ZERO, &mut y)
    }

    fn apply_and_dot(
        &mut self,
        handle: &mut Handle,
        x: View<'_, T>,
        mut y: ViewMut<'_, T>,
        dot: &mut Reduction<T>,
    ) -> Result<()> {
        self.comm().operate(handle, "apply_and_dot", |h| self.product.multiply_and_dot(h, x, &mut y, dot))
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((self.rows().own().len(), self.cols().own().len()))
    }

    fn as_packed(&self) -> Option<&Packed<T>> {
        (self.comm().ranks() == 1).then_some(&self.product.interior)
    }
}

impl<T: Value> fmt::Debug for Matrix<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (self.rows(), self.cols().total());
        write!(
            f,
            "Matrix({} × {cols} with {} entries, of which this rank has rows {:?})",
            rows.total(),
            self.nnz,
            rows.own()
        )
    }
}
