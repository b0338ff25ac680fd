//! Transposition by a stable sort of the entries' columns.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result};

use crate::Index;
use crate::formats::Pattern;
use crate::gpu::{self, TRANSPOSE, threads};

pub(super) fn transpose<I: Index>(planner: &Planner, pattern: &Pattern<I>) -> Result<(Arc<Pattern<I>>, Buffer<I>)> {
    let kernel = |entry| TRANSPOSE.kernel::<I>(planner.device(), entry);
    let (rows, cols, nnz) = (pattern.rows(), pattern.cols, pattern.nnz());
    let sorted = gpu::sort(planner, pattern.columns.view(), cols)?;
    let (mut indices, sources) = (sorted.keys, sorted.origins);
    let (mut offsets, mut entry_rows) = (planner.zeros::<I>(cols + 1)?, planner.zeros::<I>(nnz)?);
    let mut longest = planner.zeros::<I>(1)?;
    // SAFETY: each buffer has the length that its kernel is told, and `sources` is a permutation.
    unsafe {
        planner.launch(kernel("find_offsets")?, threads(cols + 1), (cols, nnz, &indices, &mut offsets))?;
        planner.launch(kernel("find_longest")?, threads(cols), (cols, &offsets, &mut longest))?;
        planner.launch(kernel("find_rows")?, threads(nnz), (rows, nnz, &pattern.offsets, &mut entry_rows))?;
        planner.launch(kernel("gather_rows")?, threads(nnz), (nnz, &entry_rows, &sources, &mut indices))?;
    }
    let longest = planner.download(longest.view())?[0].as_position();
    Ok((Pattern::new(rows, offsets, indices, longest), sources))
}
