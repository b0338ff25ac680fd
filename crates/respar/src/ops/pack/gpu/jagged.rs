//! The slices of runs sorted by length.

use std::ops::Range;

use respar_runtime::{Batch, Buffer, GpuProperties, Grid, Planner, Result, Scratch, View, ViewMut};

use super::strategy::{Reach, choose_reach};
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

pub(super) struct JaggedPart<T, I> {
    reach: Reach<I>,
    sweeps: Vec<Sweep<I>>,
    /// The sums between one sweep and the next.
    carried: Option<Scratch<T>>,
    long_rows: Option<LongRows<I>>,
    processors: usize,
}

/// The slices of one panel of columns.
struct Sweep<I> {
    /// Within the part's values.
    values: Range<usize>,
    first_values: Buffer<I>,
    lane_lengths: Buffer<u16>,
    lane_targets: Buffer<I>,
    /// One of these two, as the reach says.
    near_columns: Option<Buffer<u16>>,
    far_columns: Option<Buffer<I>>,
    /// With hot columns, the slices from the widest.
    order: Option<Buffer<I>>,
}

impl<T: Value, I: Index> JaggedPart<T, I> {
    /// Lays out the rows of the slices that are not `skipped`, and fills in their `sources`.
    pub fn plan(
        planner: &Planner,
        pattern: &Pattern<I>,
        origins: Option<&Buffer<I>>,
        skipped: Option<&Buffer<u8>>,
        mut sources: ViewMut<'_, I>,
    ) -> Result<Self> {
        let runs = Runs::plan(planner, pattern, skipped)?;
        let reach = choose_reach::<T, I>(planner, pattern, &runs)?;
        let panels = if let Reach::Far { panels } = reach { panels } else { 1 };
        let builder = SweepBuilder { planner, pattern, origins, runs: &runs, reach: &reach };
        let (width, mut sweeps) = (pattern.cols.div_ceil(panels), Vec::<Sweep<I>>::new());
        for panel in 0..panels {
            let first_value = sweeps.last().map_or(0, |sweep| sweep.values.end);
            sweeps.push(builder.build(panel * width..(panel + 1) * width, first_value, (&mut sources).into())?);
        }
        let targets = pattern.rows() + runs.long_rows.as_ref().map_or(0, |long| long.run_count);
        let carried = (panels > 1).then(|| Scratch::zeros(planner.device(), targets)).transpose()?;
        let processors = GpuProperties::of(planner.device())?.processors;
        Ok(Self { reach, sweeps, carried, long_rows: runs.long_rows, processors })
    }

    pub fn multiply(&self, batch: &mut Batch, values: View<'_, T>, mut operands: Operands<'_, T>) -> Result<()> {
        for (number, sweep) in self.sweeps.iter().enumerate() {
            let Sweep { first_values, lane_lengths, lane_targets, .. } = sweep;
            let (count, values) = (first_values.len() - 1, values.slice(sweep.values.clone())?);
            let (resumes, suspends) = (number > 0, number + 1 < self.sweeps.len());
            let slices =
                (count, first_values, lane_lengths, lane_targets, values, resumes, suspends, self.carried.as_ref());
            let (near, far) = (sweep.near_columns.as_ref(), sweep.far_columns.as_ref());
            let ends = (operands.x, LongRows::output(self.long_rows.as_ref(), &mut operands));
            // Large blocks reuse more of x in the L1 cache, but must be many enough to fill the GPU.
            let flat = Grid::covering(count * WARP, if count >= 128 * self.processors { 512 } else { 128 });
            let staging = |grid: Grid, elements: usize| grid.with_shared_bytes(elements * size_of::<T>());
            // SAFETY: the sweep was laid out for this reach, within the values and the pattern's
            // shape, which x and y fit. Each target belongs to one lane.
            unsafe {
                match &self.reach {
                    Reach::Far { .. } => batch.launch(PackedKernels::multiply_far(), flat, (slices, far, ends)),
                    Reach::Near { bases } => {
                        batch.launch(PackedKernels::multiply_near(), flat, (slices, near, bases, ends))
                    }
                    Reach::Staged { bases, spans, widest } => {
                        let grid = staging(Grid::new(bases.len(), 512), *widest);
                        batch.launch(PackedKernels::multiply_staged(), grid, (slices, near, bases, spans, ends))
                    }
                    Reach::Hot { columns } => {
                        let grid = staging(Grid::new(self.processors, 1024), columns.len());
                        let arguments = (slices, far, sweep.order.as_ref(), columns.len(), columns, ends);
                        batch.launch(PackedKernels::multiply_hot(), grid, arguments)
                    }
                }
            }?;
        }
        self.long_rows.as_ref().map_or(Ok(()), |long_rows| long_rows.finish(batch, operands))
    }

    pub fn bytes(&self) -> usize {
        let reach = match &self.reach {
            Reach::Near { bases } => bytes(bases),
            Reach::Staged { bases, spans, .. } => bytes(bases) + bytes(spans),
            Reach::Hot { columns } => bytes(columns),
            Reach::Far { .. } => 0,
        };
        let sweep = |sweep: &Sweep<I>| {
            let indices =
                [&sweep.first_values, &sweep.lane_targets].into_iter().chain(&sweep.far_columns).chain(&sweep.order);
            indices.map(bytes).chain(sweep.near_columns.iter().chain([&sweep.lane_lengths]).map(bytes)).sum::<usize>()
        };
        let scratch =
            self.carried.as_ref().map_or(0, Scratch::bytes) + self.long_rows.as_ref().map_or(0, LongRows::bytes);
        reach + self.sweeps.iter().map(sweep).sum::<usize>() + scratch
    }

    pub fn name(&self) -> &'static str {
        match self.reach {
            Reach::Near { .. } => "near",
            Reach::Staged { .. } => "staged",
            Reach::Hot { .. } => "hot",
            Reach::Far { panels: 1 } => "far",
            Reach::Far { .. } => "panels",
        }
    }
}

struct SweepBuilder<'a, I> {
    planner: &'a Planner,
    pattern: &'a Pattern<I>,
    origins: Option<&'a Buffer<I>>,
    runs: &'a Runs<I>,
    reach: &'a Reach<I>,
}

impl<I: Index> SweepBuilder<'_, I> {
    fn build(&self, panel: Range<usize>, first_value: usize, sources: ViewMut<'_, I>) -> Result<Sweep<I>> {
        let &Self { planner, pattern, origins, runs, reach } = self;
        let count = runs.len().div_ceil(WARP);
        let (mut lane_starts, mut lane_targets) = (planner.zeros::<I>(count * WARP)?, planner.zeros(count * WARP)?);
        let (mut lane_lengths, mut first_values) = (planner.zeros(count * WARP)?, planner.zeros(count + 1)?);
        // Sweeps are bound by their requests to the L2 cache. There, rows of similar lengths lose
        // more by scattering their sums than they gain from being sorted.
        let in_panels = matches!(reach, Reach::Far { panels: 2.. });
        let group = if in_panels && pattern.longest_row * runs.len() <= 4 * pattern.nnz() { WARP } else { WINDOW };
        let unsorted = (runs.len(), &runs.starts, &runs.ends, &runs.targets, &pattern.columns);
        let lanes = (&mut lane_starts, &mut lane_lengths, &mut lane_targets, &mut first_values);
        let grid = Grid::new(runs.len().div_ceil(WINDOW), 512);
        // SAFETY: the outputs have an item for each lane or each slice.
        unsafe { planner.launch(PackKernels::sort_runs(), grid, (unsorted, panel.start, panel.end, group, lanes)) }?;
        let entries = exclusive_scan(planner, &mut first_values)?;

        let values = first_value..first_value + entries;
        let slices = (
            count,
            &first_values,
            &lane_starts,
            &lane_lengths,
            &pattern.columns,
            origins,
            sources.slice(values.clone())?,
        );
        let (mut near_columns, mut far_columns) = (None, None);
        // SAFETY: the outputs have an item for each entry that was just counted.
        unsafe {
            if let Reach::Near { bases } | Reach::Staged { bases, .. } = reach {
                let columns = near_columns.insert(planner.zeros(entries)?);
                planner.launch(PackKernels::fill_near_slices(), warps(count), (slices, bases, columns))
            } else {
                let (places, columns) = (self.hot_places()?, far_columns.insert(planner.zeros(entries)?));
                planner.launch(PackKernels::fill_far_slices(), warps(count), (slices, places.as_ref(), columns))
            }
        }?;
        let order = matches!(reach, Reach::Hot { .. }).then(|| self.widest_first(&lane_lengths)).transpose()?;
        Ok(Sweep { values, first_values, lane_lengths, lane_targets, near_columns, far_columns, order })
    }

    /// For each column, its marked place among the hot ones, or zero.
    fn hot_places(&self) -> Result<Option<Buffer<I>>> {
        let Reach::Hot { columns } = self.reach else { return Ok(None) };
        let mut places = self.planner.zeros(self.pattern.cols)?;
        let kernel = PackKernels::mark_hot_columns();
        // SAFETY: the hot columns are distinct columns of the pattern.
        unsafe { self.planner.launch(kernel, threads(columns.len()), (columns.len(), columns, &mut places)) }?;
        Ok(Some(places))
    }

    fn widest_first(&self, lane_lengths: &Buffer<u16>) -> Result<Buffer<I>> {
        let count = lane_lengths.len() / WARP;
        let mut keys = self.planner.zeros::<I>(count)?;
        let kernel = PackKernels::rank_slices();
        // SAFETY: there is a key for each slice.
        unsafe { self.planner.launch(kernel, threads(count), (count, lane_lengths, &mut keys)) }?;
        Ok(sort(self.planner, keys.view(), 1 << u8::BITS)?.origins)
    }
}
