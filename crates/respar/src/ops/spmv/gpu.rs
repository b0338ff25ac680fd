//! The product from compressed rows, on the GPU.

use respar_runtime::{Argument, Batch, Grid, Result};

use super::Operands;
use crate::matrix::{Entries, Pattern};
use crate::numeric::{Index, Value};
use crate::ops::runs::{CHUNK, LongRows, RUN, SplitRows, THREADS};
use crate::primitives::grid::warps;
use crate::primitives::module::module;

module!(SPMV: ValueModule = ["numeric/arithmetic.cuh", "ops/runs/runs.cuh", "ops/spmv/output.cuh", "ops/spmv/kernels.cu"]);

/// The kernel takes rows of any length with no analysis, but one thread adds up a whole row.
const LONGEST_WHOLE_ROW: usize = 2 * RUN;

/// The analysis of a pattern that gains from one.
pub(crate) fn analysis<I: Index>(pattern: &Pattern<I>) -> Result<Option<&SplitRows<I>>> {
    (!pattern.is_live && pattern.longest_row > LONGEST_WHOLE_ROW).then(|| SplitRows::of(pattern)).transpose()
}

/// A block that overflows its chunk pays for a second, so uneven rows get a margin.
fn rows_per_block<I: Index>(pattern: &Pattern<I>) -> usize {
    let mean = pattern.nnz() as f64 / pattern.rows().max(1) as f64;
    ((CHUNK as f64 / (1.125 * mean).min(pattern.longest_row as f64)) as usize).clamp(1, THREADS)
}

pub(super) fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    a: Entries<'_, T, I>,
    mut operands: Operands<'_, T>,
) -> Result<()> {
    let Entries { pattern, sources, values, conjugate } = a;
    let entry = if sources.is_some() { "multiply_mapped_rows" } else { "multiply_rows" };
    let kernel = SPMV.kernel::<T, I>(batch.device(), entry)?;
    let (rows, split) = (pattern.rows(), analysis(pattern)?);
    let (blocks, pieces) = match split {
        Some(SplitRows { runs, tiles, .. }) => {
            (tiles.len() - 1, (runs.len(), 0, Some(tiles), runs.starts.view(), runs.ends.view(), Some(&runs.targets)))
        }
        None => {
            let per_block = rows_per_block(pattern);
            (
                rows.div_ceil(per_block),
                (rows, per_block, None, pattern.offsets.view(), pattern.offsets.slice(1..)?, None),
            )
        }
    };
    let long_rows = split.and_then(|split| split.runs.long_rows.as_ref());
    let (matrix, x) = ((&pattern.columns, sources, values, conjugate), operands.x);
    // SAFETY: the pieces are the pattern's rows or runs, at most `THREADS` to a block, and x and y fit
    // the pattern.
    unsafe {
        batch.launch(
            kernel,
            Grid::new(blocks, THREADS),
            (pieces, matrix, x, LongRows::output(long_rows, &mut operands)),
        )
    }?;
    long_rows.map_or(Ok(()), |long_rows| long_rows.finish(batch, operands))
}

impl<I: Index> LongRows<I> {
    /// The arguments for output.cuh's `OUTPUT_PARAMETERS`.
    pub fn output<'a, T: Value>(long_rows: Option<&'a Self>, operands: &'a mut Operands<'_, T>) -> impl Argument + 'a {
        (operands.alpha, operands.beta, operands.y.len(), &mut operands.y, long_rows.map(|long| &long.sums))
    }

    /// Adds the kernel that turns the runs' sums into rows of y.
    pub fn finish<T: Value>(&self, batch: &mut Batch, mut operands: Operands<'_, T>) -> Result<()> {
        let (kernel, count) = (SPMV.kernel::<T, I>(batch.device(), "finish_long_rows")?, self.rows.len());
        let arguments = (count, &self.rows, &self.offsets, Self::output(Some(self), &mut operands));
        // SAFETY: the rows are distinct rows of y, and the offsets lie within the sums.
        unsafe { batch.launch(kernel, warps(count), arguments) }
    }
}
