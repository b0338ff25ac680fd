//! How rows of scalars are tiled, for `rows.cu`.

use num_complex::Complex64;
use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Fields, Result, Scratch, parameters};

use super::{Lanes, ProductParameters, SparseArgument, TilingParameter, wide};
use crate::matrix::{Dense, Pattern};
use crate::numeric::{Index, Storage};
use crate::ops::runs::{CHUNK, RUN, SplitRows, THREADS};
use crate::ops::spmm::operands::{InputArgument, InputAt};
use crate::ops::spmm::{InputParameter, Output, OutputParameters, input};
use crate::primitives::grid::threads;
use crate::primitives::module::{ValueScratch, kernels};

kernels! {
    SpmmKernels<T: Storage, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "ops/spmm/dense.cuh", "ops/spmm/tiling.cuh",
        "ops/spmm/rows.cu", "ops/spmm/panels.cu",
    ];

    multiply_pairs, multiply_wide, multiply_narrow: fn(
        pieces: PiecesParameter<I>, run_sums: ValueScratch<*mut T::Sum>, product: ProductParameters<T, I>,
    );
    copy_panel: fn(
        rows: usize, tiling: TilingParameter, alpha: Coefficient<T::Sum>, b: InputParameter<T>,
        panel: ValueScratch<*mut T>,
    );
    multiply_panel: fn(
        pieces: PiecesParameter<I>, run_sums: ValueScratch<*mut T::Sum>,
        product: ProductParameters<T, I, InputAt<ValueScratch<*const T>>>,
    );
    sample_jumps: fn(rows: usize, offsets: *const I, columns: *const I, counts: *mut u64);
    finish_long_rows: fn(
        count: usize, long_count: usize, long_rows: *const I, offsets: *const I, run_count: usize, width: usize,
        run_sums: ValueScratch<*const T::Sum>, output: OutputParameters<T>,
    );
}

/// rows.cu's `Pieces`.
type PiecesParameter<I> = Fields<
    parameters!(
        count: usize, per_block: usize, tiles: *const I, starts: *const I, ends: *const I, targets: *const I,
        rows: usize, run_count: usize,
    ),
>;

/// No kernel in rows.cu has more entries in flight.
const MOST_IN_FLIGHT: usize = 8;

/// Where the kernel reads B.
pub(super) enum Source<'a, T: Storage> {
    InPlace(Dense<'a, T>),
    Copied(InputArgument<&'a Scratch<Complex64>>),
}

/// The shared memory that rows.cu needs. In the largest type, that is more than some GPUs have.
pub(super) fn tile_bytes<T: Storage, I: Index>() -> usize {
    THREADS * 2 * size_of::<I>() + (CHUNK + MOST_IN_FLIGHT) * (size_of::<T::Sum>() + size_of::<I>()).next_multiple_of(8)
}

pub(super) fn multiply<T: Storage, I: Index>(
    batch: &mut Batch,
    pattern: &Pattern<I>,
    sparse: SparseArgument<'_, T, I>,
    b: Source<'_, T>,
    mut c: Output<'_, T>,
) -> Result<()> {
    // Even rows fill a chunk with no analysis.
    let (rows, longest) = (pattern.rows(), pattern.longest_row.max(1));
    let per_block = (CHUNK / longest).min(THREADS);
    let is_even = longest <= RUN && (per_block == THREADS || 3 * pattern.nnz() >= 2 * rows * longest);
    let split = (!is_even).then(|| SplitRows::of(pattern)).transpose()?;
    let long_rows = split.and_then(|split| split.runs.long_rows.as_ref());
    let run_count = long_rows.map_or(0, |long| long.run_count);

    let lanes = match b {
        Source::InPlace(b) => match Lanes::choose(b, &c, true) {
            // Even rows keep twice the groups busy, each with twice the columns.
            lanes if is_even && lanes.each > 1 && c.layout.cols().is_multiple_of(16 * lanes.each) => {
                Lanes { parts: 2, count: 8, ..lanes }
            }
            lanes => lanes,
        },
        Source::Copied(_) => Lanes::new(wide::<T>(), c.layout.cols(), false),
    };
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

    let (grid, tiling) = lanes.tiling(tiles, c.layout);
    let grid = grid.with_shared_bytes(tile_bytes::<T, I>());
    let tiled = (Fields((pieces, rows, run_count)), run_sums.as_deref(), sparse, tiling);
    // SAFETY: a tile has at most `THREADS` pieces and `CHUNK` entries, the layouts fit the pattern and their
    // buffers, no two elements of C coincide, and wide loads are aligned. A panel's rows are padded for those.
    unsafe {
        match b {
            Source::InPlace(b) => {
                let kernel = match (lanes.parts, lanes.each) {
                    (2.., _) => SpmmKernels::multiply_pairs(),
                    (_, 2..) => SpmmKernels::multiply_wide(),
                    _ => SpmmKernels::multiply_narrow(),
                };
                batch.launch(kernel, grid, (tiled, input(b), c.as_argument()))
            }
            Source::Copied(panel) => batch.launch(SpmmKernels::multiply_panel(), grid, (tiled, panel, c.as_argument())),
        }
    }?;

    let Some(long) = long_rows else { return Ok(()) };
    let count = long.rows.len() * width * batches;
    let arguments =
        (count, (long.rows.len(), &long.rows, &long.offsets), run_count, width, run_sums.as_deref(), c.as_argument());
    // SAFETY: the long rows are distinct rows of C, and their offsets lie within the sums.
    unsafe { batch.launch(SpmmKernels::finish_long_rows(), threads(count), arguments) }
}
