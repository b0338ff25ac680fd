//! Chooses layouts from a pattern's measured properties. No choice affects a result's bits.

use respar_runtime::fallible;
use respar_runtime::{Buffer, GpuProperties, Grid, Planner, Result};

use super::PackKernels;
use super::jagged::WINDOW;
use crate::matrix::Pattern;
use crate::numeric::{Index, Value};
use crate::ops::runs::{RUN, Runs};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::sort::sort;

/// A thread that walks a run pays the memory's latency every few entries. That is hidden only if
/// the whole product takes longer, which for each entry of the run needs about this many entries
/// on each multiprocessor.
const ENTRIES_TO_HIDE_A_STEP: usize = 128;

pub(super) fn prefers_rows<I: Index>(pattern: &Pattern<I>, gpu: GpuProperties) -> bool {
    // Either kernel waits for this many steps' loads anyway.
    const FREE_STEPS: usize = 16;
    let exposed = pattern.longest_row.min(RUN).saturating_sub(FREE_STEPS);
    pattern.nnz() <= exposed * ENTRIES_TO_HIDE_A_STEP * gpu.processors
}

/// Diagonal slices must hold most of the matrix, and keep half of their lanes busy.
pub(super) fn diagonals_pay(nnz: usize, entries: usize, steps: usize) -> bool {
    2 * entries >= nnz && 2 * entries >= steps * WARP && u32::try_from(steps).is_ok()
}

/// How jagged slices reach x.
pub(super) enum Reach<I> {
    /// With 16-bit columns, from each window's base.
    Near { bases: Buffer<I> },
    /// As `Near`, through a copy of each window's span in shared memory.
    Staged { bases: Buffer<I>, spans: Buffer<I>, widest: usize },
    /// With whole columns, except that the most used are in shared memory.
    Hot { columns: Buffer<I> },
    /// With whole columns, in one sweep for each panel of x, which then stays in the L2 cache.
    Far { panels: usize },
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Survey {
    first_column: u64,
    last_column: u64,
    entries: u64,
    jumps: u64,
}

impl Survey {
    fn base(&self) -> usize {
        self.first_column.min(self.last_column) as usize
    }

    fn span(&self) -> usize {
        (self.last_column + 1).saturating_sub(self.first_column) as usize
    }
}

pub(super) fn choose_reach<T: Value, I: Index>(
    planner: &Planner,
    pattern: &Pattern<I>,
    runs: &Runs<I>,
) -> Result<Reach<I>> {
    let gpu = GpuProperties::of(planner.device())?;
    let count = runs.len().div_ceil(WINDOW);
    let mut surveys = planner.zeros::<Survey>(count)?;
    let cached_columns = gpu.shared_bytes / size_of::<T>();
    let kernel = PackKernels::survey_windows();
    let arguments = (runs.len(), &runs.starts, &runs.ends, &pattern.columns, cached_columns, &mut surveys);
    // SAFETY: there is a survey for each window, and the runs lie within the columns.
    unsafe { planner.launch(kernel, Grid::new(count, 256), arguments) }?;
    let windows = planner.download(surveys.view())?;
    let total = |measure: fn(&Survey) -> usize| windows.iter().map(measure).sum::<usize>();
    let most = |measure: fn(&Survey) -> usize| windows.iter().map(measure).max().unwrap_or(0);
    let list = |measure: fn(&Survey) -> usize| {
        Buffer::from_vec(
            planner.device(),
            fallible::collect(windows.iter().map(|window| I::from_position(measure(window))))?,
        )
    };
    let (entries, widest) = (total(|window| window.entries as usize), most(Survey::span));

    if widest <= 1 << u16::BITS {
        // Two blocks share a multiprocessor, so that one multiplies while the other copies.
        let blocks = 2 * gpu.processors;
        let fits = widest * size_of::<T>() <= gpu.shared_bytes / 2 - 1024;
        let balanced = most(|window| window.entries as usize) * blocks <= 2 * entries;
        let reused = entries >= 2 * total(Survey::span);
        let bases = list(Survey::base)?;
        return Ok(match fits && balanced && reused {
            true => Reach::Staged { bases, spans: list(Survey::span)?, widest },
            false => Reach::Near { bases },
        });
    }
    // Scattered reads are bound by the number of requests that the L2 cache serves, not by bytes.
    if 4 * total(|window| window.jumps as usize) < runs.len() {
        return Ok(Reach::Far { panels: 1 });
    }
    if let Some(columns) = find_hot_columns::<T, I>(planner, pattern, gpu)? {
        return Ok(Reach::Hot { columns });
    }
    // A sweep costs each run about as much as a few entries.
    let (wanted, affordable) =
        ((3 * pattern.cols * size_of::<T>()).div_ceil(gpu.l2_bytes.max(1)), entries / runs.len() / 6);
    Ok(Reach::Far { panels: wanted.min(affordable).max(1) })
}

/// The most used columns that fit in shared memory, in order, if they spare a fifth of the reads.
fn find_hot_columns<T: Value, I: Index>(
    planner: &Planner,
    pattern: &Pattern<I>,
    gpu: GpuProperties,
) -> Result<Option<Buffer<I>>> {
    const MOST_USES: usize = (1 << 24) - 1;
    let (cols, nnz) = (pattern.cols, pattern.nnz());
    // The rest is left to the L1 cache, which holds the reads in flight.
    let count = cols.min(gpu.shared_bytes * 5 / 8 / size_of::<T>());
    let uses_needed = count * gpu.processors + nnz / 5;
    if nnz < uses_needed {
        return Ok(None);
    }
    let mut keys = planner.zeros::<I>(cols)?;
    // SAFETY: there is a key for each column.
    unsafe {
        planner.launch(PackKernels::count_column_uses(), threads(nnz), (nnz, &pattern.columns, &mut keys))?;
        planner.launch(PackKernels::rank_column_uses(), threads(cols), (cols, MOST_USES, &mut keys))?;
    }
    let ranked = sort(planner, keys.view(), MOST_USES + 1)?;
    let uses = planner.download(ranked.keys.slice(..count)?)?.into_iter().map(|key| MOST_USES - key.as_position());
    if uses.sum::<usize>() < uses_needed {
        return Ok(None);
    }
    let mut columns = planner.download(ranked.origins.slice(..count)?)?;
    columns.sort_unstable();
    Buffer::from_vec(planner.device(), columns).map(Some)
}
