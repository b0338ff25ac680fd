//! How rows of blocks are tiled, for `blocks.cu` and `block_vector.cu`.

use respar_runtime::{Batch, Result};

use super::{Lanes, ProductParameters, SparseArgument};
use crate::matrix::{Dense, Pattern};
use crate::numeric::{Index, Storage};
use crate::ops::runs::{CHUNK, RUN, THREADS};
use crate::ops::spmm::{Output, input};
use crate::primitives::module::kernels;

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

/// As in blocks.cu.
const UNIT: usize = 4;
/// For a tile of blocks. It leaves most of the multiprocessor's memory to the cache of B.
const STAGED_BYTES: usize = 32 << 10;

pub(super) fn multiply<T: Storage, I: Index>(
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
    let (grid, tiling) = lanes.tiling(rows.div_ceil(per_block), c.layout);
    let arguments = ((rows, per_block, size, capacity), sparse, tiling, input(b), c.as_argument());
    // SAFETY: a tile has a thread or a group for each of its rows, and room for `capacity` blocks. The rest is
    // as for scalar rows.
    unsafe { batch.launch(kernel, grid.with_shared_bytes(shared), arguments) }
}
