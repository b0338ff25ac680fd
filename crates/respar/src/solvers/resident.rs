//! Conjugate gradients in one kernel, for a system with a thread for each row on the GPU at once. There
//! the steps' launches would take longer than their work.

use respar_runtime::{Batch, DeviceKind, GpuProperties, Grid, Result};

use super::frame::Bindings;
use crate::formats::{Entries, Pattern};
use crate::gpu::RESIDENT_CG;
use crate::ops::spmv::RUN;
use crate::sums::CHUNK;
use crate::{Index, Value};

/// Those of a block of 1,024 threads.
const MOST_CHUNKS: usize = 4;
/// The kernel's own shared memory, and the driver's.
const RESERVED_BYTES: usize = 2048;

/// A matrix that [`fits_on_chip`], whatever its index type.
#[doc(hidden)]
pub trait ShortRows<T: Value> {
    /// Adds both loops.
    fn solve(&self, batch: &mut Batch, bindings: &mut Bindings<'_, T>) -> Result<()>;
}

pub(crate) fn fits_on_chip<I: Index>(pattern: &Pattern<I>) -> Result<bool> {
    if pattern.device().kind() == DeviceKind::Cpu {
        return Ok(false);
    }
    let (gpu, rows) = (GpuProperties::of(pattern.device())?, pattern.rows());
    let has_threads = (1..=gpu.processors * MOST_CHUNKS * CHUNK).contains(&rows);
    // A thread that reads much of its row from memory is slower than the product's own kernels.
    let is_short = pattern.longest_row <= RUN && pattern.nnz() * 12 <= gpu.processors * gpu.shared_bytes;
    Ok(gpu.has_cooperative_launch && rows == pattern.cols && has_threads && is_short)
}

pub(crate) fn short_rows<'a, T: Value, I: Index>(a: Entries<'a, T, I>) -> Result<Option<Box<dyn ShortRows<T> + 'a>>> {
    Ok(fits_on_chip(a.pattern)?.then(|| Box::new(a) as _))
}

impl<T: Value, I: Index> ShortRows<T> for Entries<'_, T, I> {
    fn solve(&self, batch: &mut Batch, bindings: &mut Bindings<'_, T>) -> Result<()> {
        let (&Self { pattern, sources, values, conjugate }, device) = (self, batch.device());
        let (gpu, rows) = (GpuProperties::of(device)?, pattern.rows());
        let threads = rows.div_ceil(gpu.processors).next_multiple_of(CHUNK);
        let (term_bytes, entry_bytes) = (threads * 3 * size_of::<T>(), threads * (size_of::<T>() + size_of::<u32>()));
        let width = pattern.longest_row.min(gpu.shared_bytes.saturating_sub(RESERVED_BYTES + term_bytes) / entry_bytes);
        let grid = Grid::covering(rows, threads).with_shared_bytes(term_bytes + width * entry_bytes).cooperative();
        let matrix = (width, &pattern.offsets, &pattern.columns, sources, values, conjugate);
        // SAFETY: the matrix has the solver's size, each multiprocessor has at most one block, and the
        // partial sums have room for two rounds of three in each chunk of the grid.
        unsafe {
            batch.launch(RESIDENT_CG.kernel::<T, I>(device, "resident_cg")?, grid, (bindings.arguments(), matrix))
        }
    }
}
