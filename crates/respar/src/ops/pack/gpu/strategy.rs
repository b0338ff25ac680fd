//! Chooses layouts from a pattern's measured properties. No choice affects a result's bits.

use respar_runtime::fallible;
use respar_runtime::{Buffer, GpuProperties, Grid, Planner, Result};

use super::PackKernels;
use super::jagged::WINDOW;
use super::paged::Scatter;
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

/// Diagonal slices must hold most of the matrix, and keep three fifths of their lanes busy to be faster than tiles.
pub(super) fn diagonals_pay(nnz: usize, entries: usize, steps: usize) -> bool {
    2 * entries >= nnz && 5 * entries >= 3 * steps * WARP && u32::try_from(steps).is_ok()
}

/// How jagged slices reach x.
pub(super) enum Reach<I> {
    /// With 16-bit columns, from each window's base.
    Near { bases: Buffer<I> },
    /// As `Near`, through a copy of each window's span in shared memory.
    Staged { bases: Buffer<I>, spans: Buffer<I>, widest: usize },
    /// With whole columns, except that the most used are in shared memory.
    Hot { columns: Buffer<I> },
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Survey {
    first_column: u64,
    last_column: u64,
    entries: u64,
}

impl Survey {
    fn base(&self) -> usize {
        self.first_column.min(self.last_column) as usize
    }

    fn span(&self) -> usize {
        (self.last_column + 1).saturating_sub(self.first_column) as usize
    }
}

/// A layout for a pattern that has no diagonals.
pub(super) enum Choice<I> {
    Rows,
    Paged,
    Jagged(Runs<I>, Reach<I>),
    Panels(Runs<I>, usize),
}

pub(super) fn choose<T: Value, I: Index>(
    planner: &Planner,
    pattern: &Pattern<I>,
    scatter: Scatter,
) -> Result<Choice<I>> {
    const RESIDENT_THREADS: usize = 2048;
    let (gpu, nnz) = (GpuProperties::of(planner.device())?, pattern.nnz());
    let runs = || Runs::plan(planner, pattern, None);
    if 2 * scatter.wide as usize > nnz {
        // Scattered reads are bound by the number of requests that the L2 cache serves, not by bytes.
        if let Some(columns) = find_hot_columns::<T, I>(planner, pattern, gpu)? {
            return Ok(Choice::Jagged(runs()?, Reach::Hot { columns }));
        }
        // A sweep costs each row about as much as a few entries.
        let wanted = pattern.cols.saturating_mul(2 * size_of::<T>()).div_ceil(gpu.l2_bytes.max(1));
        let panels = wanted.min(nnz / pattern.rows() / 6);
        let pays = panels > 1 && 8 * scatter.far as usize >= nnz;
        return Ok(if pays { Choice::Panels(runs()?, panels) } else { Choice::Rows });
    }
    // A tile's read of x takes a cycle for each line of the cache. Shared memory has no lines.
    let shares_no_lines = 4 * scatter.lines > 3 * scatter.sampled;
    // A thread for each row spares the products' trip through shared memory, but pays for each row. It needs rows
    // that are long and even, and enough of them to fill the GPU twice.
    let suits_threads = nnz >= 32 * pattern.rows()
        && pattern.longest_row <= 4 * nnz / pattern.rows()
        && pattern.rows() >= 2 * RESIDENT_THREADS * gpu.processors;
    if shares_no_lines || suits_threads {
        let runs = runs()?;
        match survey_reach::<T, I>(planner, pattern, &runs, gpu)? {
            Some(reach @ Reach::Staged { .. }) => return Ok(Choice::Jagged(runs, reach)),
            Some(reach) if suits_threads => return Ok(Choice::Jagged(runs, reach)),
            _ => {}
        }
    }
    Ok(Choice::Paged)
}

/// `None` if some window's columns span more than 16 bits.
fn survey_reach<T: Value, I: Index>(
    planner: &Planner,
    pattern: &Pattern<I>,
    runs: &Runs<I>,
    gpu: GpuProperties,
) -> Result<Option<Reach<I>>> {
    let count = runs.len().div_ceil(WINDOW);
    let mut surveys = planner.zeros::<Survey>(count)?;
    let kernel = PackKernels::survey_windows();
    let arguments = (runs.len(), &runs.starts, &runs.ends, &pattern.columns, &mut surveys);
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

    if widest > 1 << u16::BITS {
        return Ok(None);
    }
    // Two blocks share a multiprocessor, so that one multiplies while the other copies.
    let blocks = 2 * gpu.processors;
    let fits = widest * size_of::<T>() <= gpu.shared_bytes / 2 - 1024;
    let balanced = most(|window| window.entries as usize) * blocks <= 2 * entries;
    let reused = entries >= 2 * total(Survey::span);
    let bases = list(Survey::base)?;
    Ok(Some(match fits && balanced && reused {
        true => Reach::Staged { bases, spans: list(Survey::span)?, widest },
        false => Reach::Near { bases },
    }))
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
