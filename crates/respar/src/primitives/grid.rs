//! The shapes of launches that most GPU kernels take.

use respar_runtime::Grid;

/// The prelude's `WARP`.
pub(crate) const WARP: usize = 32;
/// The block size of kernels that ask for no other.
const THREADS: usize = 256;

/// A grid with a thread for each item.
pub(crate) fn threads(items: usize) -> Grid {
    Grid::covering(items, THREADS)
}

/// A grid with a warp for each item.
pub(crate) fn warps(items: usize) -> Grid {
    threads(items * WARP)
}
