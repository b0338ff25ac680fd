//! Passes over vectors, a chunk at a time. `sweep.cuh` has the GPU's side.

use std::ops::Range;

use respar_runtime::{Grid, Workers};

use super::partition::task_size;
use crate::numeric::sums::{CHUNK, take};
use crate::numeric::{Value, simd};
use crate::primitives::grid::{WARP, warps};

/// For sweep.cuh's passes.
pub(crate) fn sweep_grid(len: usize) -> Grid {
    warps(len.div_ceil(CHUNK))
}

/// For `blocks` reductions by sums.cuh's `sum_partials`.
pub(crate) fn total_grid(blocks: usize, len: usize) -> Grid {
    Grid::new(blocks, WARP * len.div_ceil(CHUNK * CHUNK).clamp(1, 32))
}

/// Calls `visit` in parallel with each chunk of `len` elements and the outputs' parts there, and leaves
/// what it returns in `partials`. It must be `#[inline(always)]` to be vectorized widely.
#[inline(always)]
pub(crate) fn sweep<T: Value, const M: usize, const N: usize>(
    workers: &Workers,
    len: usize,
    mut outputs: [&mut [T]; M],
    mut partials: &mut [T],
    visit: impl Fn(Range<usize>, [&mut [T]; M]) -> [T; N] + Sync,
) {
    let size = task_size(workers, len).next_multiple_of(CHUNK);
    let tasks = (0..len).step_by(size).map(|first| {
        let count = size.min(len - first);
        let outputs = outputs.each_mut().map(|output| take(output, count));
        (first..first + count, outputs, take(&mut partials, N * count.div_ceil(CHUNK)))
    });
    workers.for_each(tasks, |(task, mut outputs, mut partials)| {
        simd::vectorized(
            #[inline(always)]
            || {
                for first in task.clone().step_by(CHUNK) {
                    let chunk = first..task.end.min(first + CHUNK);
                    let outputs = outputs.each_mut().map(|output| take(output, chunk.len()));
                    take(&mut partials, N).copy_from_slice(&visit(chunk, outputs));
                }
            },
        );
    });
}
