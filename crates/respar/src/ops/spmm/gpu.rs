//! SpMM on the GPU: how the work is tiled, for `rows.cu`, `blocks.cu` and `block_vector.cu`.

use num_complex::Complex64;
use respar_runtime::{Batch, Buffer, Fields, GpuProperties, Grid, Result, View, parameters};

use super::{InputParameter, Output, OutputParameters, WIDE_LOAD, input, is_wide};
use crate::matrix::{Dense, Entries, Pattern, SparseView};
use crate::numeric::{Index, Storage};
use crate::ops::runs::{CHUNK, RUN, SplitRows, THREADS};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::module::{ValueScratch, kernels};

kernels! {
    SpmmKernels<T: Storage, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "ops/spmm/dense.cuh", "ops/spmm/tiling.cuh",
        "ops/spmm/rows.cu",
    ];

    multiply_pairs, multiply_wide, multiply_narrow: fn(
        pieces: PiecesParameter<I>, run_sums: ValueScratch<*mut T::Sum>, product: ProductParameters<T, I>,
    );
    finish_long_rows: fn(
        count: usize, long_count: usize, long_rows: *const I, offsets: *const I, run_count: usize, width: usize,
        run_sums: ValueScratch<*const T::Sum>, output: OutputParameters<T>,
    );
}

kernels! {
    BlockSpmmKernels<T: Storage, I: Index> = [
        "numeric/arithmetic.cuh", "ops/runs/runs.cuh", "ops/spmm/dense.cuh", "ops/spmm/tiling.cuh",
        "ops/spmm/blocks.cu", "ops/spmm/block_vector.cu",
    ];

    multiply_wide, multiply_narrow, multiply_small_wide, multiply_small_narrow,
    multiply_vector, multiply_mapped_vector: fn(
        rows: usize, per_block: usize, block_size: usize, capacity: usize, product: ProductParameters<T, I>,
    );
}

/// rows.cu's `Pieces`.
type PiecesParameter<I> = Fields<
    parameters!(
        count: usize, per_block: usize, tiles: *const I, starts: *const I, ends: *const I, targets: *const I,
        rows: usize, run_count: usize,
    ),
>;

/// tiling.cuh's `Sparse` and `Tiling`, and the dense operands.
type ProductParameters<T, I> = parameters!(
    a: Fields<parameters!(
        offsets: *const I, columns: *const I, sources: *const I, values: *const T, conjugate: bool, batch_stride: usize,
    )>,
    tiling: Fields<parameters!(tiles: usize, column_tiles: usize, width: usize, lane_bits: usize, is_across: bool)>,
    b: InputParameter<T>, output: OutputParameters<T>,
);

type SparseArgument<'a, T, I> = Fields<(&'a Buffer<I>, &'a Buffer<I>, Option<View<'a, I>>, View<'a, T>, bool, usize)>;
type TilingArgument = Fields<(usize, usize, usize, usize, bool)>;

/// No kernel in rows.cu has more entries in flight.
const MOST_IN_FLIGHT: usize = 8;
/// As in blocks.cu.
const UNIT: usize = 4;
/// For a tile of blocks. It leaves most of the multiprocessor's memory to the cache of B.
const STAGED_BYTES: usize = 32 << 10;

pub(super) fn multiply<T: Storage, I: Index>(
    batch: &mut Batch,
    a: SparseView<'_, T, I>,
    b: Dense<'_, T>,
    c: Output<'_, T>,
) -> Result<()> {
    let Entries { pattern, sources, values, conjugate } = a.entries()?;
    let sparse = Fields((&pattern.offsets, &pattern.columns, sources, values, conjugate, a.batch_stride));
    let shared_bytes = GpuProperties::of(batch.device())?.shared_bytes;
    match a.block_size {
        // Only the kernels for blocks take rows of any length with no analysis, and tiles of any size.
        1 if !pattern.is_live && row_tile_bytes::<T, I>() <= shared_bytes => {
            multiply_rows(batch, pattern, sparse, b, c)
        }
        size => multiply_blocks(batch, (pattern, size, sources.is_some()), shared_bytes, sparse, b, c),
    }
}

/// The shared memory that rows.cu needs. In the largest type, that is more than some GPUs have.
fn row_tile_bytes<T: Storage, I: Index>() -> usize {
    THREADS * 2 * size_of::<I>() + (CHUNK + MOST_IN_FLIGHT) * (size_of::<T::Sum>() + size_of::<I>()).next_multiple_of(8)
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
    fn choose<T: Storage>(b: Dense<'_, T>, c: &Output<'_, T>, may_be_wide: bool) -> Self {
        let (width, is_across) = (b.layout.cols(), b.layout.kernel_strides().1 != 1);
        let most = if is_across { THREADS / WARP } else { WARP };
        let taking =
            |each: usize| Self { each, parts: 1, count: width.div_ceil(each).next_power_of_two().min(most), is_across };
        let wide = taking((WIDE_LOAD / size_of::<T>()).min(4));
        let fits = is_wide(b.data, b.layout, wide.each) && c.is_wide(wide.each);
        if fits && may_be_wide { wide } else { taking(1) }
    }

    fn groups(&self) -> usize {
        THREADS / self.count
    }

    /// The grid, and tiling.cuh's `Tiling`.
    fn tiling<T: Storage>(&self, tiles: usize, c: &Output<'_, T>) -> (Grid, TilingArgument) {
        let width = c.layout.cols();
        let column_tiles = width.div_ceil(self.count * self.each * self.parts);
        let grid = Grid::new(tiles.saturating_mul(column_tiles).saturating_mul(c.layout.batches()), THREADS);
        (grid, Fields((tiles, column_tiles, width, self.count.ilog2() as usize, self.is_across)))
    }
}

fn multiply_rows<T: Storage, I: Index>(
    batch: &mut Batch,
    pattern: &Pattern<I>,
    sparse: SparseArgument<'_, T, I>,
    b: Dense<'_, T>,
    mut c: Output<'_, T>,
) -> Result<()> {
    // Even rows fill a chunk with no analysis.
    let (rows, longest) = (pattern.rows(), pattern.longest_row.max(1));
    let per_block = (CHUNK / longest).min(THREADS);
    let is_even = longest <= RUN && (per_block == THREADS || 3 * pattern.nnz() >= 2 * rows * longest);
    let split = (!is_even).then(|| SplitRows::of(pattern)).transpose()?;
    let long_rows = split.and_then(|split| split.runs.long_rows.as_ref());
    let run_count = long_rows.map_or(0, |long| long.run_count);

    let mut lanes = Lanes::choose(b, &c, true);
    // Even rows keep twice the groups busy, each with twice the columns.
    if is_even && lanes.each > 1 && c.layout.cols().is_multiple_of(16 * lanes.each) {
        (lanes.parts, lanes.count) = (2, 8);
    }
    let (tiles, pieces) = match split {
        Some(SplitRows { runs, tiles, .. }) => {
            (tiles.len() - 1, (runs.len(), 0, Some(tiles), runs.starts.view(), runs.ends.view(), Some(&runs.targets)))
        }
        None => {
            let per_block = if per_block > lanes.groups() { per_block - per_block % lanes.groups() } else { per_block };
            (
                rows.div_ceil(per_block),
                (rows, per_block, None, pattern.offsets.view(), pattern.offsets.slice(1..)?, None),
            )
        }
    };
    let (device, width, batches) = (batch.device(), c.layout.cols(), c.layout.batches());
    let sums = run_count.saturating_mul(width * batches).div_ceil(size_of::<Complex64>() / size_of::<T::Sum>());
    let run_sums = split.filter(|_| sums > 0).map(|split| split.wide_sums.at_least(device, sums)).transpose()?;

    let (grid, tiling) = lanes.tiling(tiles, &c);
    let arguments = (Fields((pieces, rows, run_count)), run_sums.as_deref(), sparse, tiling, input(b), c.as_argument());
    let kernel = if lanes.parts > 1 {
        SpmmKernels::multiply_pairs()
    } else if lanes.each > 1 {
        SpmmKernels::multiply_wide()
    } else {
        SpmmKernels::multiply_narrow()
    };
    // SAFETY: a tile has at most `THREADS` pieces and `CHUNK` entries, the layouts fit the pattern and their
    // buffers, no two elements of C coincide, and wide loads are aligned.
    unsafe { batch.launch(kernel, grid.with_shared_bytes(row_tile_bytes::<T, I>()), arguments) }?;

    let Some(long) = long_rows else { return Ok(()) };
    let count = long.rows.len() * width * batches;
    let arguments =
        (count, (long.rows.len(), &long.rows, &long.offsets), run_count, width, run_sums.as_deref(), c.as_argument());
    // SAFETY: the long rows are distinct rows of C, and their offsets lie within the sums.
    unsafe { batch.launch(SpmmKernels::finish_long_rows(), threads(count), arguments) }
}

fn multiply_blocks<T: Storage, I: Index>(
    batch: &mut Batch,
    (pattern, size, is_transposed): (&Pattern<I>, usize, bool),
    shared_bytes: usize,
    sparse: SparseArgument<'_, T, I>,
    b: Dense<'_, T>,
    mut c: Output<'_, T>,
) -> Result<()> {
    let (rows, units, value) = (pattern.rows(), size.div_ceil(UNIT), size_of::<T::Sum>());
    // A tile that overflows its chunk pays for a second, so uneven rows get a margin.
    let typical = (1.125 * pattern.nnz() as f64 / rows as f64).min(pattern.longest_row as f64).max(1.0);
    let rows_in = |capacity: usize| ((capacity as f64 / typical) as usize).max(1);

    let (kernel, lanes, per_block, capacity, shared) = if c.layout.cols() == 1 && size > 1 {
        let (capacity, lanes) = (CHUNK / (size * size), Lanes { each: 1, parts: 1, count: 1, is_across: false });
        let kernel = if is_transposed {
            BlockSpmmKernels::multiply_mapped_vector()
        } else {
            BlockSpmmKernels::multiply_vector()
        };
        (kernel, lanes, rows_in(capacity).min(THREADS / size), capacity, (CHUNK + capacity * size) * value)
    } else {
        let block_bytes = size * (units * UNIT * value + size_of::<I>());
        // A tile has too few rows for the many groups of a narrow product.
        let lanes = Lanes::choose(b, &c, c.layout.cols() > 16);
        let totals = if pattern.longest_row * size > RUN { THREADS * UNIT * lanes.each * value } else { 0 };
        let other_bytes = 3 * size_of::<I>() + totals;
        let room = STAGED_BYTES.min(shared_bytes - other_bytes) / block_bytes;
        let per_block = rows_in(room).min(lanes.groups() / units);
        let longest = if pattern.is_live { 2 * typical as usize } else { pattern.longest_row };
        let capacity = room.min(per_block * longest).max(1);
        let kernel = match (size <= 3, lanes.each > 1) {
            (true, true) => BlockSpmmKernels::multiply_small_wide(),
            (true, false) => BlockSpmmKernels::multiply_small_narrow(),
            (false, true) => BlockSpmmKernels::multiply_wide(),
            (false, false) => BlockSpmmKernels::multiply_narrow(),
        };
        (kernel, lanes, per_block, capacity, capacity * block_bytes + other_bytes)
    };
    let (grid, tiling) = lanes.tiling(rows.div_ceil(per_block), &c);
    let arguments = ((rows, per_block, size, capacity), sparse, tiling, input(b), c.as_argument());
    // SAFETY: a tile has a thread or a group for each of its rows, and room for `capacity` blocks. The rest is
    // as for scalar rows.
    unsafe { batch.launch(kernel, grid.with_shared_bytes(shared), arguments) }
}
