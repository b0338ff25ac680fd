//! The slices of runs sorted by length.

use respar_runtime::{Batch, Buffer, GpuProperties, Grid, Planner, Result, View, ViewMut};

use super::strategy::Reach;
use super::{PackKernels, PackedKernels, bytes};
use crate::matrix::Pattern;
use crate::numeric::{Index, Value};
use crate::ops::runs::{LongRows, Runs};
use crate::ops::spmv::Operands;
use crate::primitives::grid::{WARP, threads, warps};
use crate::primitives::scan::exclusive_scan;
use crate::primitives::sort::sort;

/// As in layout.cuh.
pub(super) const WINDOW: usize = 2048;

pub(super) struct Jagged<I> {
    reach: Reach<I>,
    first_values: Buffer<I>,
    first_columns: Buffer<I>,
    leaders: Buffer<u32>,
    lane_lengths: Buffer<u16>,
    lane_targets: Buffer<I>,
    /// One of these two, as the reach says.
    near_columns: Option<Buffer<u16>>,
    hot_columns: Option<Buffer<I>>,
    /// With hot columns, the slices from the widest.
    order: Option<Buffer<I>>,
    long_rows: Option<LongRows<I>>,
    processors: usize,
}

impl<I: Index> Jagged<I> {
    /// Lays out all of a pattern's runs, and fills in their `sources`.
    pub fn plan(
        planner: &Planner,
        pattern: &Pattern<I>,
        origins: Option<&Buffer<I>>,
        runs: Runs<I>,
        reach: Reach<I>,
        sources: ViewMut<'_, I>,
    ) -> Result<Self> {
        let count = runs.len().div_ceil(WARP);
        let (mut lane_starts, mut lane_targets) = (planner.zeros::<I>(count * WARP)?, planner.zeros(count * WARP)?);
        let (mut lane_lengths, mut first_values) = (planner.zeros(count * WARP)?, planner.zeros(count + 1)?);
        let unsorted = (runs.len(), &runs.starts, &runs.ends, &runs.targets);
        let lanes = (&mut lane_starts, &mut lane_lengths, &mut lane_targets, &mut first_values);
        let grid = Grid::new(runs.len().div_ceil(WINDOW), 512);
        // SAFETY: the outputs have an item for each lane or each slice.
        unsafe { planner.launch(PackKernels::sort_runs(), grid, (unsorted, lanes)) }?;
        exclusive_scan(planner, &mut first_values)?;

        let (mut leaders, mut first_columns) = (planner.unfilled(count)?, planner.zeros(count + 1)?);
        let arguments = (count, &lane_starts, &lane_lengths, &pattern.columns, &mut leaders, &mut first_columns);
        // SAFETY: the lanes' runs lie within the columns, and the outputs have an item for each slice.
        unsafe { planner.launch(PackKernels::find_leaders(), warps(count), arguments) }?;
        let stored = exclusive_scan(planner, &mut first_columns)?;

        let firsts = (&first_values, &first_columns, &leaders);
        let slices = (count, firsts, &lane_starts, &lane_lengths, &pattern.columns, origins, sources);
        let (mut near_columns, mut hot_columns, mut order) = (None, None, None);
        match &reach {
            Reach::Near { bases } | Reach::Staged { bases, .. } => {
                let columns = near_columns.insert(planner.unfilled(stored)?);
                // SAFETY: there is a source for each entry, and a column for each of a leader's.
                unsafe { planner.launch(PackKernels::fill_near_slices(), warps(count), (slices, bases, columns)) }?;
            }
            Reach::Hot { columns: hot } => {
                let (mut places, columns) =
                    (planner.zeros(pattern.cols)?, hot_columns.insert(planner.unfilled(stored)?));
                // SAFETY: the hot columns are distinct columns of the pattern, and the outputs are as above.
                unsafe {
                    planner.launch(
                        PackKernels::mark_hot_columns(),
                        threads(hot.len()),
                        (hot.len(), hot, &mut places),
                    )?;
                    planner.launch(PackKernels::fill_hot_slices(), warps(count), (slices, &places, columns))?;
                }
                order = Some(widest_first(planner, &lane_lengths)?);
            }
        }
        let (long_rows, processors) = (runs.long_rows, GpuProperties::of(planner.device())?.processors);
        Ok(Self {
            reach,
            first_values,
            first_columns,
            leaders,
            lane_lengths,
            lane_targets,
            near_columns,
            hot_columns,
            order,
            long_rows,
            processors,
        })
    }

    pub fn multiply<T: Value>(
        &self,
        batch: &mut Batch,
        values: View<'_, T>,
        mut operands: Operands<'_, T>,
    ) -> Result<()> {
        let (count, near, long_rows) =
            (self.first_values.len() - 1, self.near_columns.as_ref(), self.long_rows.as_ref());
        let firsts = (&self.first_values, &self.first_columns, &self.leaders);
        let slices = (count, firsts, &self.lane_lengths, &self.lane_targets, values);
        let ends = (operands.x, LongRows::output(long_rows, &mut operands));
        let staging = |grid: Grid, elements: usize| grid.with_shared_bytes(elements * size_of::<T>());
        // SAFETY: the slices were laid out for this reach, within the values and the pattern's shape, which x and y
        // fit. Each target belongs to one lane.
        unsafe {
            match &self.reach {
                Reach::Near { bases } => {
                    let grid = Grid::covering(count * WARP, 512);
                    batch.launch(PackedKernels::multiply_near(), grid, (slices, near, bases, ends))
                }
                Reach::Staged { bases, spans, widest } => {
                    let grid = staging(Grid::new(bases.len(), 512), *widest);
                    batch.launch(PackedKernels::multiply_staged(), grid, (slices, near, bases, spans, ends))
                }
                Reach::Hot { columns } => {
                    let grid = staging(Grid::new(self.processors, 1024), columns.len());
                    let hot = (self.hot_columns.as_ref(), self.order.as_ref(), columns.len(), columns);
                    batch.launch(PackedKernels::multiply_hot(), grid, (slices, hot, ends))
                }
            }
        }?;
        LongRows::finish(long_rows, batch, operands)
    }

    pub fn bytes(&self) -> usize {
        let reach = match &self.reach {
            Reach::Near { bases } => bytes(bases),
            Reach::Staged { bases, spans, .. } => bytes(bases) + bytes(spans),
            Reach::Hot { columns } => bytes(columns),
        };
        let indices = [&self.first_values, &self.first_columns, &self.lane_targets];
        let indices = indices.into_iter().chain(&self.hot_columns).chain(&self.order);
        let short = self.near_columns.iter().chain([&self.lane_lengths]);
        let slices = indices.map(bytes).chain(short.map(bytes)).sum::<usize>();
        reach + slices + bytes(&self.leaders) + self.long_rows.as_ref().map_or(0, LongRows::bytes)
    }

    pub fn name(&self) -> &'static str {
        match self.reach {
            Reach::Near { .. } => "near",
            Reach::Staged { .. } => "staged",
            Reach::Hot { .. } => "hot",
        }
    }
}

fn widest_first<I: Index>(planner: &Planner, lane_lengths: &Buffer<u16>) -> Result<Buffer<I>> {
    let count = lane_lengths.len() / WARP;
    let mut keys = planner.zeros::<I>(count)?;
    // SAFETY: there is a key for each slice.
    unsafe { planner.launch(PackKernels::rank_slices(), threads(count), (count, lane_lengths, &mut keys)) }?;
    Ok(sort(planner, keys.view(), 1 << u8::BITS)?.origins)
}
