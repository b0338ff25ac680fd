//! Conjugate gradients in one kernel, for a system with a thread for each row on the GPU at once. There
//! the steps' launches would take longer than their work.

use respar_runtime::{Batch, GpuProperties, Grid, Result};

use super::frame::Bindings;
use crate::matrix::Entries;
use crate::numeric::sums::CHUNK;
use crate::numeric::{Index, Value};
use crate::ops::spmv::ShortRows;
use crate::primitives::module::module;

module!(RESIDENT_CG: ValueModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "primitives/sweep.cuh", "krylov/frame.cuh", "krylov/verdict.cuh", "krylov/cg.cuh", "krylov/resident.cu"]);

/// The kernel's own shared memory, and the driver's.
const RESERVED_BYTES: usize = 2048;

/// Adds both loops.
pub(super) fn solve<T: Value>(batch: &mut Batch, a: ShortRows<'_, T>, bindings: &mut Bindings<'_, T>) -> Result<()> {
    match a {
        ShortRows::I32(a) => launch(batch, a, bindings),
        ShortRows::I64(a) => launch(batch, a, bindings),
    }
}

fn launch<T: Value, I: Index>(batch: &mut Batch, a: Entries<'_, T, I>, bindings: &mut Bindings<'_, T>) -> Result<()> {
    let Entries { pattern, sources, values, conjugate } = a;
    let device = batch.device();
    let (gpu, rows) = (GpuProperties::of(device)?, pattern.rows());
    let threads = rows.div_ceil(gpu.processors).next_multiple_of(CHUNK);
    let (term_bytes, entry_bytes) = (threads * 3 * size_of::<T>(), threads * (size_of::<T>() + size_of::<u32>()));
    let width = pattern.longest_row.min(gpu.shared_bytes.saturating_sub(RESERVED_BYTES + term_bytes) / entry_bytes);
    let grid = Grid::covering(rows, threads).with_shared_bytes(term_bytes + width * entry_bytes).cooperative();
    let matrix = (width, &pattern.offsets, &pattern.columns, sources, values, conjugate);
    // SAFETY: the matrix has the solver's size, each multiprocessor has at most one block, and the
    // partial sums have room for two rounds of three in each chunk of the grid.
    unsafe { batch.launch(RESIDENT_CG.kernel::<T, I>(device, "resident_cg")?, grid, (bindings.arguments(), matrix)) }
}
