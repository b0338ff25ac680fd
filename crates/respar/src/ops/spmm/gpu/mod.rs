//! SpMM on the GPU: which kernels take a product, and how a block shares out its columns.

mod blocks;
mod panels;
mod rows;

pub(crate) use blocks::BlockSpmmKernels;
use panels::Panels;
use respar_runtime::{Batch, Buffer, Fields, GpuProperties, Grid, Result, View, parameters};
pub(crate) use rows::SpmmKernels;

use super::{InputParameter, Output, OutputParameters, WIDE_LOAD, is_wide};
use crate::matrix::{Dense, DenseLayout, Entries, SparseView};
use crate::numeric::{Index, Storage};
use crate::ops::runs::THREADS;
use crate::primitives::grid::WARP;

/// tiling.cuh's `Sparse` and `Tiling`, and the dense operands.
type ProductParameters<T, I, B = InputParameter<T>> = parameters!(
    a: Fields<parameters!(
        offsets: *const I, columns: *const I, sources: *const I, values: *const T, conjugate: bool, batch_stride: usize,
    )>,
    tiling: TilingParameter, b: B, output: OutputParameters<T>,
);

type TilingParameter =
    Fields<parameters!(tiles: usize, column_tiles: usize, width: usize, lane_bits: usize, is_across: bool)>;

type SparseArgument<'a, T, I> = Fields<(&'a Buffer<I>, &'a Buffer<I>, Option<View<'a, I>>, View<'a, T>, bool, usize)>;
type TilingArgument = Fields<(usize, usize, usize, usize, bool)>;

pub(super) fn multiply<T: Storage, I: Index>(
    batch: &mut Batch,
    a: SparseView<'_, T, I>,
    b: Dense<'_, T>,
    c: Output<'_, T>,
) -> Result<()> {
    let Entries { pattern, sources, values, conjugate } = a.entries()?;
    let sparse = Fields((&pattern.offsets, &pattern.columns, sources, values, conjugate, a.batch_stride));
    let shared_bytes = GpuProperties::of(batch.device())?.shared_bytes;
    // Only the kernels for blocks take rows of any length with no analysis, and tiles of any size.
    if a.block_size > 1 || pattern.is_live || rows::tile_bytes::<T, I>() > shared_bytes {
        return blocks::multiply(batch, (pattern, a.block_size, sources.is_some()), shared_bytes, sparse, b, c);
    }
    match Panels::if_worthwhile(pattern, b)? {
        Some(panels) => panels.multiply(batch, pattern, sparse, b, c),
        None => rows::multiply(batch, pattern, sparse, rows::Source::InPlace(b), c),
    }
}

/// The columns that a thread takes in the wide kernels, as in tiling.cuh.
fn wide<T>() -> usize {
    (WIDE_LOAD / size_of::<T>()).min(4)
}

/// How a row's columns are shared out, as in tiling.cuh.
struct Lanes {
    /// The columns that each takes.
    each: usize,
    /// How many times over.
    parts: usize,
    count: usize,
    is_across: bool,
}

impl Lanes {
    fn new(each: usize, width: usize, is_across: bool) -> Self {
        let most = if is_across { THREADS / WARP } else { WARP };
        Self { each, parts: 1, count: width.div_ceil(each).next_power_of_two().min(most), is_across }
    }

    fn choose<T: Storage>(b: Dense<'_, T>, c: &Output<'_, T>, may_be_wide: bool) -> Self {
        let is_wide = may_be_wide && is_wide(b.data, b.layout, wide::<T>()) && c.is_wide(wide::<T>());
        Self::new(if is_wide { wide::<T>() } else { 1 }, b.layout.cols(), b.layout.kernel_strides().1 != 1)
    }

    fn groups(&self) -> usize {
        THREADS / self.count
    }

    /// The grid, and tiling.cuh's `Tiling`.
    fn tiling(&self, tiles: usize, layout: DenseLayout) -> (Grid, TilingArgument) {
        let width = layout.cols();
        let column_tiles = width.div_ceil(self.count * self.each * self.parts);
        let grid = Grid::new(tiles.saturating_mul(column_tiles).saturating_mul(layout.batches()), THREADS);
        (grid, Fields((tiles, column_tiles, width, self.count.ilog2() as usize, self.is_across)))
    }
}
