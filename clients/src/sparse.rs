//! Short descriptions of sparse operands, of scalars or of blocks, and those operands on a device.

use proptest::prelude::{Just, Strategy, prop_oneof};
use respar::{
    Bsr, Buffer, Csr, Device, Handle, HostCsr, IndexBase, Result, SparseMut, SparseView, Storage, View, ViewMut,
};

use crate::number::{Number, Position};
use crate::patterns::{Band, Op, Pattern};
use crate::reference::Triplet;

/// A matrix of zeros at these positions.
pub fn zeros_at<T: Storage, I: Position>(
    device: &Device,
    shape: (usize, usize),
    positions: &[(usize, usize)],
) -> Result<Csr<T, I>> {
    let (rows, columns): (Vec<_>, Vec<_>) = positions.iter().map(|&(row, column)| (I::at(row), I::at(column))).unzip();
    Csr::new(device, HostCsr::from_triplets(shape, &rows, &columns, &vec![T::zeroed(); rows.len()], IndexBase::Zero)?)
}

/// The bounds of each row among sorted positions.
pub fn offsets_of(rows: usize, positions: &[(usize, usize)]) -> Vec<usize> {
    (0..=rows).map(|row| positions.partition_point(|position| position.0 < row)).collect()
}

/// Positions as indices on a device.
pub fn upload_indices<I: Position>(device: &Device, positions: impl IntoIterator<Item = usize>) -> Result<Buffer<I>> {
    Buffer::from_vec(device, positions.into_iter().map(I::at).collect())
}

/// Arrays of indices, one after the other, as numbers.
pub fn download_indices<T: Number, I: Position>(handle: &Handle, arrays: &[View<'_, I>]) -> Result<Vec<T>> {
    let arrays = arrays.iter().map(|&array| handle.download(array)).collect::<Result<Vec<_>>>()?;
    Ok(arrays.concat().into_iter().map(|index| T::real(Into::<i64>::into(index) as f64)).collect())
}

/// What `download_indices` gives for the offsets and the columns of these sorted positions.
pub fn compressed<T: Number>(rows: usize, positions: &[(usize, usize)]) -> Vec<T> {
    let columns = positions.iter().map(|position| position.1);
    offsets_of(rows, positions).into_iter().chain(columns).map(|index| T::real(index as f64)).collect()
}

/// A sparse operand.
#[derive(Clone, Debug)]
pub struct Operand {
    /// That of the blocks of op(A), so that transposed products meet long rows too.
    pub pattern: Pattern,
    /// `None` for a `Csr`.
    pub block_size: Option<usize>,
    /// What is done to the stored matrix.
    pub op: Op,
}

impl Operand {
    /// Reaches each kind of block that kernels treat apart.
    pub fn block_sizes() -> impl Strategy<Value = Option<usize>> {
        prop_oneof![8 => Just(None), 6 => (1..6usize).prop_map(Some), 2 => (6..33usize).prop_map(Some)]
    }

    /// Reaches what [`Pattern::strategy`] does, with fewer blocks the larger they are.
    pub fn strategy() -> impl Strategy<Value = Self> {
        (Pattern::strategy(), Self::block_sizes(), Op::strategy()).prop_map(|(pattern, block_size, op)| Self {
            pattern: pattern.shrunk(block_size.unwrap_or(1)),
            block_size,
            op,
        })
    }

    /// Scalar rows.
    pub fn of(cols: usize, bands: Vec<(usize, Band)>, op: Op) -> Self {
        Self { pattern: Pattern { cols, bands }, block_size: None, op }
    }

    /// The same pattern, of blocks.
    pub fn in_blocks(self, size: usize) -> Self {
        Self { block_size: Some(size), ..self }
    }

    /// The block size, which is one for scalars.
    pub fn size(&self) -> usize {
        self.block_size.unwrap_or(1)
    }

    /// The rows and the columns of op(A).
    pub fn shape(&self) -> (usize, usize) {
        (self.pattern.rows() * self.size(), self.pattern.cols * self.size())
    }

    fn stored_blocks(&self) -> Vec<(usize, usize)> {
        let positions = self.pattern.positions();
        if self.op == Op::Plain { positions } else { respar_inputs::transposed(&positions) }
    }

    /// The scalar positions of A itself, in the order of its values.
    pub fn stored_positions(&self) -> Vec<(usize, usize)> {
        spread(&self.stored_blocks(), self.size())
    }

    /// The entries of op(A), sorted by row and column.
    pub fn entries<T: Number>(&self, values: &[T]) -> Vec<Triplet<T>> {
        let mut stored: Vec<_> =
            self.stored_positions().into_iter().zip(values).map(|((r, c), &value)| (r, c, value)).collect();
        stored.sort_by_key(|&(row, ..)| row);
        self.op.apply(stored)
    }

    fn stored_shape(&self) -> (usize, usize) {
        let (rows, cols) = self.shape();
        if self.op == Op::Plain { (rows, cols) } else { (cols, rows) }
    }

    /// A matrix of zeros, in scalar rows.
    pub fn allocate_scalars<T: Storage, I: Position>(&self, device: &Device) -> Result<Csr<T, I>> {
        zeros_at(device, self.stored_shape(), &self.stored_positions())
    }

    /// A matrix of zeros.
    pub fn allocate<T: Storage, I: Position>(&self, device: &Device) -> Result<Sparse<T, I>> {
        let Some(size) = self.block_size else { return self.allocate_scalars(device).map(Sparse::Scalars) };
        let (shape, blocks) = (self.stored_shape(), self.stored_blocks());
        let offsets = upload_indices::<I>(device, offsets_of(shape.0 / size, &blocks))?;
        let columns = upload_indices::<I>(device, blocks.iter().map(|block| block.1))?;
        let values = Buffer::<f32>::zeros(device, blocks.len() * size * size)?;
        Bsr::from_views(shape, size, &offsets, &columns, &values, IndexBase::Zero)?.zeros_like().map(Sparse::Blocks)
    }
}

/// The scalar positions of blocks, in the order of their values.
pub fn spread(blocks: &[(usize, usize)], size: usize) -> Vec<(usize, usize)> {
    let scalars = |&(row, column): &(usize, usize)| {
        (0..size * size).map(move |at| (row * size + at / size, column * size + at % size))
    };
    blocks.iter().flat_map(scalars).collect()
}

/// A matrix on a device.
pub enum Sparse<T, I> {
    /// Of scalars.
    Scalars(Csr<T, I>),
    /// Of blocks.
    Blocks(Bsr<T, I>),
}

impl<T: Storage, I: Position> Sparse<T, I> {
    /// The operand.
    pub fn view(&self, op: Op) -> SparseView<'_, T, I> {
        match (self, op) {
            (Self::Scalars(a), _) => op.of(a).into(),
            (Self::Blocks(a), Op::Plain) => a.into(),
            (Self::Blocks(a), Op::Transposed) => a.transposed(),
            (Self::Blocks(a), Op::ConjugateTransposed) => a.conjugate_transposed(),
        }
    }

    /// The output.
    pub fn view_mut(&mut self) -> SparseMut<'_, T, I> {
        match self {
            Self::Scalars(a) => a.into(),
            Self::Blocks(a) => a.into(),
        }
    }

    /// The offsets, the columns and the values.
    pub fn arrays(&self) -> ([View<'_, I>; 2], View<'_, T>) {
        match self {
            Self::Scalars(a) => ([a.row_offsets(), a.column_indices()], a.values()),
            Self::Blocks(a) => ([a.row_offsets(), a.column_indices()], a.values()),
        }
    }

    /// The values.
    pub fn values(&self) -> View<'_, T> {
        self.arrays().1
    }

    /// The values, to be written.
    pub fn values_mut(&mut self) -> ViewMut<'_, T> {
        match self {
            Self::Scalars(a) => a.values_mut(),
            Self::Blocks(a) => a.values_mut(),
        }
    }
}
