//! Sorts the rows of a triangle into levels, each of which needs only those before it. It works on any device.

use respar_runtime::{Buffer, Fields, Planner, Result, View, parameters};

use super::grid::{WARP, task_grid, threads};
use super::indexing::{is_cpu, measure_on_gpu, offsets_of};
use super::module::kernels;
use super::partition::span;
use super::sort::sort;
use crate::numeric::Index;

kernels! {
    LevelKernels<I: Index> = ["primitives/indexing.cuh", "primitives/turns.cuh", "primitives/levels.cu"];

    forget_levels: fn(count: usize, levels: *mut I, ticket: *mut u64);
    find_levels: fn(
        rows: usize, offsets: *const I, columns: *const I, is_lower: bool, levels: *mut I, ticket: *mut u64,
    );
}

/// The fewest levels. Within one, the rows rise.
pub(crate) struct LevelSets<I> {
    /// The row at each position.
    pub order: Buffer<I>,
    /// The level at each position.
    pub levels: Buffer<I>,
    /// Each level's first position, and then the number of rows.
    pub bounds: Buffer<I>,
}

/// levels.cuh's `LevelSets`.
pub(crate) type LevelsParameter<I> = Fields<parameters!(order: *const I, levels: *const I, bounds: *const I)>;

impl<I: Index> LevelSets<I> {
    /// A row needs those that its columns name on one side of the diagonal.
    ///
    /// # Safety
    /// The arrays are the compressed rows of a square pattern, and each row's columns rise.
    pub unsafe fn of(planner: &Planner, offsets: View<'_, I>, columns: View<'_, I>, is_lower: bool) -> Result<Self> {
        let rows = offsets.len() - 1;
        let mut levels = planner.unfilled::<I>(rows)?;
        let deepest = if is_cpu(planner) {
            planner.compute_on_cpu((offsets, columns, &mut levels), move |_, (offsets, columns, levels)| {
                find_serially(offsets, columns, is_lower, levels)
            })?
        } else {
            let (mut ticket, grid) =
                (planner.unfilled::<u64>(1)?, task_grid(planner.device(), rows.div_ceil(WARP), 1)?);
            // SAFETY: the caller's promise. A row waits only for those before it, so the tickets let every wait end.
            unsafe {
                planner.launch(LevelKernels::forget_levels(), threads(rows), (rows, &mut levels, &mut ticket))?;
                let arguments = (rows, offsets, columns, is_lower, &mut levels, &mut ticket);
                planner.launch(LevelKernels::find_levels(), grid, arguments)?;
            }
            measure_on_gpu(planner, levels.view(), None)?.1
        };
        let count = rows.min(deepest + 1);
        let sorted = sort(planner, levels.view(), count)?;
        Ok(Self { bounds: offsets_of(planner, sorted.keys.view(), count)?, order: sorted.origins, levels: sorted.keys })
    }

    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// For a [`LevelsParameter`].
    pub fn as_argument(&self) -> Fields<(&Buffer<I>, &Buffer<I>, &Buffer<I>)> {
        Fields((&self.order, &self.levels, &self.bounds))
    }
}

/// Returns the greatest level.
fn find_serially<I: Index>(offsets: &[I], columns: &[I], is_lower: bool, levels: &mut [I]) -> usize {
    let (rows, mut deepest) = (levels.len(), 0);
    for row in (0..rows).map(|step| if is_lower { step } else { rows - 1 - step }) {
        let columns = columns[span(offsets, row)].iter().map(|column| column.as_position());
        let needs = columns.filter(|&column| column != row && (column < row) == is_lower);
        let level = needs.map(|need| levels[need].as_position() + 1).max().unwrap_or(0);
        levels[row] = I::from_position(level);
        deepest = deepest.max(level);
    }
    deepest
}

#[cfg(test)]
mod tests {
    use respar_runtime::Device;

    use super::*;

    /// Chains with breaks, needs within a warp and between warps, rows that a warp reads together, and empty rows.
    fn is_entry(row: usize, column: usize) -> bool {
        let (distance, hash) = (row.abs_diff(column), (row * 7919 + column * 104_729) % 1009);
        match row / 100 % 5 {
            0 => distance <= 1 && !row.is_multiple_of(23),
            1 => distance < 40 && hash < 100,
            2 => hash < 3 || row.is_multiple_of(41),
            3 => distance < 70 && hash < 700,
            _ => distance == 2 && row.is_multiple_of(2),
        }
    }

    #[test]
    fn each_row_comes_one_level_after_the_last_that_it_needs() -> Result<()> {
        let device = Device::default()?;
        for (rows, is_lower) in [(0, true), (1, false), (33, true), (1301, true), (1301, false)] {
            let (mut offsets, mut columns) = (vec![0], Vec::new());
            for row in 0..rows {
                columns.extend((0..rows).filter(|&column| is_entry(row, column)).map(|column| column as i32));
                offsets.push(columns.len() as i32);
            }
            let (offsets, columns) = (Buffer::from_vec(&device, offsets)?, Buffer::from_vec(&device, columns)?);
            // SAFETY: the pattern is square and sorted.
            let sets = Planner::run(&device, "levels", |planner| unsafe {
                LevelSets::of(planner, offsets.view(), columns.view(), is_lower)
            })?;
            let (order, bounds) = (sets.order.into_vec()?, sets.bounds.into_vec()?);
            let mut levels = vec![-1; rows];
            for (position, level) in sets.levels.into_vec()?.into_iter().enumerate() {
                assert!(span(&bounds, level as usize).contains(&position));
                levels[order[position] as usize] = level;
            }
            assert!(bounds.is_sorted_by(|a, b| a < b) && bounds.last() == Some(&(rows as i32)));
            for row in 0..rows {
                let needs = if is_lower { 0..row } else { row + 1..rows }.filter(|&column| is_entry(row, column));
                assert_eq!(levels[row], needs.map(|need| levels[need] + 1).max().unwrap_or(0), "row {row} of {rows}");
            }
        }
        Ok(())
    }
}
