//! Copies of runs in tiles, in one sweep for each panel of x, which then stays in the L2 cache.

use std::ops::Range;

use respar_runtime::{Batch, Buffer, Planner, Result, Scratch, View, ViewMut};

use super::{PackedTileKernels, TilePackKernels, bytes};
use crate::matrix::Pattern;
use crate::numeric::{Index, Value};
use crate::ops::runs::{LongRows, Runs};
use crate::ops::spmv::Operands;
use crate::ops::spmv::gpu::tiles::Tiles;
use crate::primitives::grid::threads;
use crate::primitives::indexing::expand;
use crate::primitives::scan::exclusive_scan;

pub(super) struct Panels<T, I> {
    panels: Vec<Panel<I>>,
    targets: Buffer<I>,
    /// Each run's sum between one panel and the next.
    carried: Option<Scratch<T>>,
    long_rows: Option<LongRows<I>>,
}

struct Panel<I> {
    /// Within the values of all the panels.
    values: Range<usize>,
    columns: Buffer<I>,
    tiles: Tiles<I>,
}

impl<T: Value, I: Index> Panels<T, I> {
    /// Lays out the runs in `count` panels, and fills in their `sources`.
    pub fn plan(
        planner: &Planner,
        pattern: &Pattern<I>,
        origins: Option<&Buffer<I>>,
        runs: Runs<I>,
        count: usize,
        mut sources: ViewMut<'_, I>,
    ) -> Result<Self> {
        let (width, mut panels) = (pattern.cols.div_ceil(count), Vec::<Panel<I>>::new());
        for number in 0..count {
            let (mut starts, mut offsets) = (planner.unfilled::<I>(runs.len())?, planner.zeros::<I>(runs.len() + 1)?);
            let whole = (runs.len(), &runs.starts, &runs.ends, &pattern.columns);
            let arguments = (whole, number * width, (number + 1) * width, &mut starts, &mut offsets);
            // SAFETY: the runs lie within the columns, and the outputs have an item for each.
            unsafe { planner.launch(TilePackKernels::clip_runs(), threads(runs.len()), arguments) }?;
            let entries = exclusive_scan(planner, &mut offsets)?;

            let first_value = panels.last().map_or(0, |panel| panel.values.end);
            let (values, mut columns) = (first_value..first_value + entries, planner.unfilled(entries)?);
            let entry_runs = expand(planner, offsets.view(), entries)?;
            let copies = (&mut columns, ViewMut::from(&mut sources).slice(values.clone())?);
            let arguments = (entries, &entry_runs, &offsets, &starts, &pattern.columns, origins, copies);
            // SAFETY: the outputs have an item for each entry that was just counted.
            unsafe { planner.launch(TilePackKernels::copy_clipped(), threads(entries), arguments) }?;

            let clipped = [offsets.slice(..runs.len())?, offsets.slice(1..)?];
            let tiles = Tiles::plan(planner, clipped, Some(&runs.targets), entries, pattern.longest_row)?;
            panels.push(Panel { values, columns, tiles });
        }
        let carried = (count > 1).then(|| Scratch::zeros(planner.device(), runs.len())).transpose()?;
        Ok(Self { panels, targets: runs.targets, carried, long_rows: runs.long_rows })
    }

    pub fn multiply(&self, batch: &mut Batch, values: View<'_, T>, mut operands: Operands<'_, T>) -> Result<()> {
        let long_rows = self.long_rows.as_ref();
        for (number, Panel { values: own, columns, tiles }) in self.panels.iter().enumerate() {
            let runs = (&tiles.tiles, &tiles.bounds, &self.targets, columns, values.slice(own.clone())?);
            let sums = (number > 0, number + 1 < self.panels.len(), self.carried.as_ref());
            let arguments = (runs, sums, operands.x, LongRows::output(long_rows, &mut operands));
            // SAFETY: the tiles lie within the panel, and that within the pattern's shape, which x and y fit.
            unsafe { batch.launch(PackedTileKernels::multiply_panel(), tiles.grid(), arguments) }?;
        }
        LongRows::finish(long_rows, batch, operands)
    }

    pub fn bytes(&self) -> usize {
        let panels = self.panels.iter().map(|panel| bytes(&panel.columns) + panel.tiles.bytes()).sum::<usize>();
        let scratch =
            self.carried.as_ref().map_or(0, Scratch::bytes) + self.long_rows.as_ref().map_or(0, LongRows::bytes);
        panels + bytes(&self.targets) + scratch
    }

    pub fn name(&self) -> &'static str {
        if self.panels.len() > 1 { "panels" } else { "tiles" }
    }
}
