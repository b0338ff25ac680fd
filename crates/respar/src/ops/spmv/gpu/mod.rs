//! The product from compressed rows, on the GPU.

pub(crate) mod tiles;

use num_complex::Complex64;
use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, GpuProperties, Grid, Result, Scalar, Scratch, ViewMut, parameters};

use super::Operands;
use crate::matrix::{Entries, Pattern};
use crate::numeric::{Index, Value};
use crate::ops::runs::{CHUNK, LongRows, RUN, THREADS};
use crate::primitives::grid::warps;
use crate::primitives::module::{ValueScratch, kernels};
use tiles::{TileKernels, TiledRows};

kernels! {
    SpmvKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "ops/runs/runs.cuh", "ops/spmv/gpu/output.cuh", "ops/spmv/gpu/chunk.cuh",
        "ops/spmv/gpu/entries.cuh", "ops/spmv/gpu/row_product.cuh", "ops/spmv/gpu/rows.cu",
    ];

    multiply_rows, multiply_mapped_rows: fn(
        per_block: usize, offsets: *const I, entries: EntryParameters<T, I>, output: OutputParameters<T>,
    );
}

type EntryParameters<T, I> =
    parameters!(columns: *const I, sources: *const I, values: *const T, conjugate: bool, x: *const T);

/// output.cuh's `OUTPUT_PARAMETERS`.
pub(crate) type OutputParameters<T> =
    parameters!(alpha: Coefficient<T>, beta: Coefficient<T>, rows: usize, y: *mut T, run_sums: ValueScratch<*mut T>);
type OutputArguments<'a, T> = (Scalar<'a, T>, Scalar<'a, T>, usize, ViewMut<'a, T>, Option<&'a Scratch<Complex64>>);

/// The analysis of a pattern that gains from one.
pub(crate) fn analysis<I: Index>(pattern: &Pattern<I>) -> Result<Option<&TiledRows<I>>> {
    /// With no analysis, one thread adds up a whole row.
    const LONGEST_WHOLE_ROW: usize = 2 * RUN;
    /// A block has too few longer rows to even out their lengths, and so overflows or underfills its chunk.
    const LONGEST_SHORT_ROW: usize = 64;
    /// That only matters once each multiprocessor has several rounds of blocks.
    const BUSY_CHUNKS: usize = 16;
    let (longest, nnz) = (pattern.longest_row, pattern.nnz());
    let is_uneven = longest > LONGEST_SHORT_ROW && 4 * longest > 5 * nnz / pattern.rows();
    let gains = longest > LONGEST_WHOLE_ROW
        || is_uneven && nnz >= BUSY_CHUNKS * CHUNK * GpuProperties::of(pattern.device())?.processors;
    (!pattern.is_live && gains).then(|| TiledRows::of(pattern)).transpose()
}

/// A block that overflows its chunk pays for a second, so uneven rows get a margin.
pub(crate) fn rows_per_block<I: Index>(pattern: &Pattern<I>) -> usize {
    let mean = pattern.nnz() as f64 / pattern.rows().max(1) as f64;
    ((CHUNK as f64 / (1.125 * mean).min(pattern.longest_row as f64)) as usize).clamp(1, THREADS)
}

pub(super) fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    a: Entries<'_, T, I>,
    mut operands: Operands<'_, T>,
) -> Result<()> {
    let Entries { pattern, sources, values, conjugate } = a;
    if let Some(tiled) = analysis(pattern)? {
        return tiled.multiply(batch, a, operands);
    }
    let kernel = match sources {
        Some(_) => SpmvKernels::multiply_mapped_rows(),
        None => SpmvKernels::multiply_rows(),
    };
    let (per_block, entries) = (rows_per_block(pattern), (&pattern.columns, sources, values, conjugate, operands.x));
    let arguments = (per_block, &pattern.offsets, entries, LongRows::<I>::output(None, &mut operands));
    // SAFETY: a block has at most `THREADS` rows, and x and y fit the pattern.
    unsafe { batch.launch(kernel, Grid::new(pattern.rows().div_ceil(per_block), THREADS), arguments) }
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
    pub fn finish<T: Value>(long_rows: Option<&Self>, batch: &mut Batch, mut operands: Operands<'_, T>) -> Result<()> {
        let Some(Self { rows, offsets, .. }) = long_rows else { return Ok(()) };
        let arguments = (rows.len(), rows, offsets, Self::output(long_rows, &mut operands));
        // SAFETY: the rows are distinct rows of y, and the offsets lie within the sums.
        unsafe { batch.launch(TileKernels::finish_long_rows(), warps(rows.len()), arguments) }
    }
}
