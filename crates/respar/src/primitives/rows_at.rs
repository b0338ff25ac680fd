//! The rows of entries that come in any order, on any device.

use respar_runtime::{Buffer, Planner, Result, View};

use super::grid::threads;
use super::indexing::{ENTRIES_PER_THREAD, IndexingKernels, expand, is_cpu, pick};
use crate::numeric::Index;

/// As in rows_at.cu.
const STRETCH: usize = 32;

/// The row of each entry in `entries`.
///
/// # Safety
/// The offsets never fall, and run from 0 to the length of `entries`, whose items are less than that.
pub(crate) unsafe fn rows_at<I: Index>(
    planner: &Planner,
    offsets: View<'_, I>,
    entries: View<'_, I>,
) -> Result<Buffer<I>> {
    let count = entries.len();
    if is_cpu(planner) || count == 0 {
        // SAFETY: the caller's promise.
        return unsafe { pick(planner, entries, expand(planner, offsets, count)?.view()) };
    }
    let mut stretches = planner.unfilled::<[I; 2]>(count.div_ceil(STRETCH) + 1)?;
    let mut entry_rows = planner.unfilled::<I>(count)?;
    // SAFETY: each entry has its stretch, and one more follows.
    unsafe {
        let (grid, lengths) = (threads(stretches.len()), (stretches.len(), offsets.len() - 1));
        planner.launch(IndexingKernels::describe_stretches(), grid, (lengths, offsets, &mut stretches))?;
        let grid = threads(count.div_ceil(ENTRIES_PER_THREAD));
        planner.launch(
            IndexingKernels::look_up_rows(),
            grid,
            (count, entries, offsets, &stretches, &mut entry_rows),
        )?;
    }
    Ok(entry_rows)
}
