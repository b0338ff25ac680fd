//! The shapes of launches that most GPU kernels take.

use respar_runtime::{Device, GpuProperties, Grid, Result};

/// The prelude's `WARP`.
pub(crate) const WARP: usize = 32;
/// The block size of kernels that ask for no other.
const THREADS: usize = 256;
/// As in turns.cuh.
const TASKS_PER_BLOCK: usize = 4;

/// A grid with a thread for each item.
pub(crate) fn threads(items: usize) -> Grid {
    Grid::covering(items, THREADS)
}

/// A grid with a warp for each item.
pub(crate) fn warps(items: usize) -> Grid {
    threads(items * WARP)
}

/// For turns.cuh's `take_turn`.
pub(crate) fn task_grid(device: &Device, tasks: usize, copies: usize) -> Result<Grid> {
    Ok(Grid::new(tasks.div_ceil(TASKS_PER_BLOCK) * copies, TASKS_PER_BLOCK * GpuProperties::of(device)?.wave))
}
