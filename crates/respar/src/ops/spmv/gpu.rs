//! The product from compressed rows, on the GPU.

use num_complex::Complex64;
use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Grid, Result, Scalar, Scratch, ViewMut, parameters};

use super::Operands;
use crate::matrix::{Entries, Pattern};
use crate::numeric::{Index, Value};
use crate::ops::runs::{CHUNK, LongRows, RUN, SplitRows, THREADS};
use crate::primitives::grid::warps;
use crate::primitives::module::{ValueScratch, kernels};

kernels! {
    SpmvKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "ops/runs/runs.cuh", "ops/spmv/output.cuh", "ops/spmv/kernels.cu",
    ];

    multiply_rows, multiply_mapped_rows: fn(
        pieces: usize, per_block: usize, tiles: *const I, starts: *const I, ends: *const I, targets: *const I,
        columns: *const I, sources: *const I, values: *const T, conjugate: bool, x: *const T,
        output: OutputParameters<T>,
    );
    finish_long_rows: fn(count: usize, long_rows: *const I, offsets: *const I, output: OutputParameters<T>);
}

/// output.cuh's `OUTPUT_PARAMETERS`.
pub(crate) type OutputParameters<T> =
    parameters!(alpha: Coefficient<T>, beta: Coefficient<T>, rows: usize, y: *mut T, run_sums: ValueScratch<*mut T>);
type OutputArguments<'a, T> = (Scalar<'a, T>, Scalar<'a, T>, usize, ViewMut<'a, T>, Option<&'a Scratch<Complex64>>);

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
    let kernel = match sources {
        Some(_) => SpmvKernels::multiply_mapped_rows(),
        None => SpmvKernels::multiply_rows(),
    };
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
    /// For [`OutputParameters`].
    pub fn output<'a, T: Value>(
        long_rows: Option<&'a Self>,
        operands: &'a mut Operands<'_, T>,
    ) -> OutputArguments<'a, T> {
        (operands.alpha, operands.beta, operands.y.len(), (&mut operands.y).into(), long_rows.map(|long| &long.sums))
    }

    /// Adds the kernel that turns the runs' sums into rows of y.
    pub fn finish<T: Value>(&self, batch: &mut Batch, mut operands: Operands<'_, T>) -> Result<()> {
        let (kernel, count) = (SpmvKernels::finish_long_rows(), self.rows.len());
        let arguments = (count, &self.rows, &self.offsets, Self::output(Some(self), &mut operands));
        // SAFETY: the rows are distinct rows of y, and the offsets lie within the sums.
        unsafe { batch.launch(kernel, warps(count), arguments) }
    }
}
