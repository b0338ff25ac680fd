//! The analysis of a triangle on a GPU. Only counts come back to the host.

use respar_runtime::{Buffer, Planner, Result};

use super::gpu::SyncFreeSolve;
use super::schedule::{Layout, Side};
use crate::matrix::{Oriented, PatternParameter};
use crate::numeric::{Index, Value};
use crate::primitives::grid::{threads, warps};
use crate::primitives::indexing::{ENTRIES_PER_THREAD, Kept};
use crate::primitives::levels::{LevelSets, LevelsParameter};
use crate::primitives::module::kernels;
use crate::primitives::scan::exclusive_scan;

kernels! {
    TrianglePlanKernels<I: Index> = [
        "primitives/indexing.cuh", "primitives/levels.cuh", "matrix/pattern.cuh", "ops/triangular/task.cuh",
        "ops/triangular/analysis.cu",
    ];

    measure_rows: fn(
        count: usize, order: *const I, a: PatternParameter<I>, is_lower: bool, positions: *mut I, firsts: *mut I,
        lengths: *mut I,
    );
    place_entries: fn(
        entries: usize, rows: usize, offsets: *const I, firsts: *const I, columns: *const I, given_sources: *const I,
        positions: *const I, needs: *mut I, sources: *mut I,
    );
    place_pivots: fn(count: usize, order: *const I, a: PatternParameter<I>, given_sources: *const I, sources: *mut I);
    cut_tasks: fn(rows: usize, sets: LevelsParameter<I>, offsets: *const I, starts_task: *mut I, places: *mut u16);
    describe_tasks: fn(count: usize, starts: *const I, sets: LevelsParameter<I>, offsets: *const I, tasks: *mut [I; 4]);
}

/// As in analysis.cu.
const SEGMENT: usize = 1024;

/// A side with its levels, which the kernels trust.
pub(crate) struct Levelled<'a, I> {
    side: Side<'a, I>,
    sets: LevelSets<I>,
}

impl<'a, I: Index> Levelled<'a, I> {
    pub fn new(planner: &Planner, side: Side<'a, I>) -> Result<Self> {
        let pattern = &side.matrix.pattern;
        assert_eq!(pattern.rows(), pattern.cols);
        // SAFETY: the pattern is square, and its rows are sorted.
        let sets = unsafe { LevelSets::of(planner, pattern.offsets.view(), pattern.columns.view(), side.is_lower) }?;
        Ok(Self { side, sets })
    }

    pub fn side(&self) -> Side<'a, I> {
        self.side
    }

    pub fn sets(&self) -> &LevelSets<I> {
        &self.sets
    }

    pub(super) fn analyse<T: Value>(&self, planner: &Planner) -> Result<(Layout<I>, SyncFreeSolve<T, I>)> {
        let (layout, offsets) = self.lay_out(planner)?;
        Ok((layout, self.cut_tasks(planner, &offsets)?))
    }

    /// Also gives the bounds of each position's entries.
    fn lay_out(&self, planner: &Planner) -> Result<(Layout<I>, Buffer<I>)> {
        let Side { matrix: Oriented { pattern, sources: given }, is_lower, is_unit } = self.side;
        let (rows, order, given) = (pattern.rows(), &self.sets.order, given.as_deref());
        let (mut positions, mut firsts) = (planner.unfilled::<I>(rows)?, planner.unfilled::<I>(rows)?);
        let mut offsets = planner.unfilled::<I>(rows + 1)?;
        let arguments = (rows, order, pattern.as_argument(), is_lower, &mut positions, &mut firsts, &mut offsets);
        // SAFETY: the order is a permutation of the rows.
        unsafe { planner.launch(TrianglePlanKernels::measure_rows(), threads(rows), arguments) }?;
        let entries = exclusive_scan(planner, &mut offsets)?;

        let pivots = if is_unit { 0 } else { rows };
        let (mut needs, mut sources) = (planner.unfilled::<I>(entries)?, planner.unfilled::<I>(entries + pivots)?);
        // SAFETY: each position's entries lie within its row, and the outputs have room for all.
        unsafe {
            let inputs = (entries, rows, &offsets, &firsts, &pattern.columns, given, &positions);
            let grid = threads(entries.div_ceil(ENTRIES_PER_THREAD));
            planner.launch(TrianglePlanKernels::place_entries(), grid, (inputs, &mut needs, &mut sources))?;
            let arguments = (pivots, order, pattern.as_argument(), given, sources.slice_mut(entries..)?);
            planner.launch(TrianglePlanKernels::place_pivots(), threads(pivots), arguments)?;
        }
        Ok((Layout { order: order.share(), needs, sources, levels: self.sets.count() }, offsets))
    }

    fn cut_tasks<T: Value>(&self, planner: &Planner, offsets: &Buffer<I>) -> Result<SyncFreeSolve<T, I>> {
        let (rows, sets) = (self.sets.order.len(), &self.sets);
        let (mut starts_task, mut places) = (planner.unfilled::<I>(rows + 1)?, planner.unfilled::<u16>(rows)?);
        let arguments = (rows, sets.as_argument(), offsets, &mut starts_task, &mut places);
        // SAFETY: the segments divide the positions between them.
        unsafe { planner.launch(TrianglePlanKernels::cut_tasks(), warps(rows.div_ceil(SEGMENT)), arguments) }?;
        let starts = Kept::of(planner, starts_task)?.bounds;
        let mut tasks = planner.unfilled::<[I; 4]>(starts.len())?;
        let arguments = (starts.len(), &starts, sets.as_argument(), offsets, &mut tasks);
        // SAFETY: the starts rise from the first position to the number of rows.
        unsafe { planner.launch(TrianglePlanKernels::describe_tasks(), threads(starts.len()), arguments) }?;
        SyncFreeSolve::new(planner.device(), tasks, places)
    }
}
