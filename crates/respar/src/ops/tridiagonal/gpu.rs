//! Tridiagonal solves on the GPU.

use std::sync::Arc;

use num_complex::Complex64;
use respar_runtime::{Batch, Grid, Result, Scratch};

use super::{Systems, TridiagonalMethod};
use crate::numeric::Value;
use crate::primitives::grid::threads;
use crate::primitives::module::module;

module!(TRIDIAGONAL: DenseModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "ops/tridiagonal/systems.cuh", "ops/tridiagonal/cyclic.cu", "ops/tridiagonal/elimination.cu"]);

/// As in cyclic.cu.
const THREADS: usize = 128;
/// The shared memory of a block of systems. Several such blocks fit a multiprocessor, and one fits any.
const ON_CHIP_BYTES: usize = 32 << 10;
/// Small blocks spread few systems over more multiprocessors.
const ELIMINATING_THREADS: usize = 64;

pub(super) fn solve<T: Value>(
    batch: &mut Batch,
    method: TridiagonalMethod,
    mut systems: Systems<'_, T>,
    scratch: impl FnOnce(usize) -> Result<Arc<Scratch<Complex64>>>,
) -> Result<()> {
    let (device, (rows, count)) = (batch.device(), systems.shape());
    let kernel = |entry| TRIDIAGONAL.kernel::<T>(device, entry);
    // SAFETY: the layouts fit their buffers, no two elements of x coincide, and the scratch and the shared memory
    // have the sizes that the kernels describe.
    unsafe {
        batch.launch(kernel("clear_status")?, Grid::new(1, 1), &mut *systems.status)?;
        if systems.x.layout.is_empty() {
            return Ok(());
        }
        if method != TridiagonalMethod::CyclicReduction {
            let (entry, parts) =
                if method == TridiagonalMethod::Thomas { ("eliminate", 2) } else { ("eliminate_with_pivots", 3) };
            let (grid, scratch) = (Grid::covering(count, ELIMINATING_THREADS), scratch(parts * (rows - 1) * count)?);
            return batch.launch(kernel(entry)?, grid, (systems.as_argument(), &*scratch));
        }
        let capacity = ON_CHIP_BYTES / (4 * size_of::<T>());
        let levels = (0..).take_while(|level| rows >> level > capacity).count();
        let scratch = scratch(4 * count * (1..=levels).map(|level| rows >> level).sum::<usize>())?;
        for level in 0..levels {
            batch.launch(
                kernel("halve")?,
                threads(count * (rows >> (level + 1))),
                (systems.as_argument(), &*scratch, level),
            )?;
        }
        let bits = (capacity / (rows >> levels)).min(THREADS).min(count.next_power_of_two()).ilog2() as usize;
        let grid = Grid::new(count.div_ceil(1 << bits), THREADS)
            .with_shared_bytes((4 * size_of::<T>() * (rows >> levels)) << bits);
        batch.launch(kernel("solve_on_chip")?, grid, (systems.as_argument(), &*scratch, levels, bits))?;
        for level in (0..levels).rev() {
            let grid = threads(count * (rows >> level).div_ceil(2));
            batch.launch(kernel("restore")?, grid, (systems.as_argument(), &*scratch, level))?;
        }
        Ok(())
    }
}
