//! Builds the CPU's packed layout from a pattern.

use std::cmp::Reverse;
use std::ops::Range;

use respar_runtime::{Planner, Result, Workers};
use rustc_hash::FxHashMap;

use super::{Columns, Diagonal, DiagonalSlice, JaggedSlice, LANES, Layout, SingleRow, Window};
use crate::Index;
use crate::formats::Oriented;
use crate::ops::spmv::RUN;
use crate::ops::spmv::cpu::{end_of_task, task_size};

/// A window's part of y stays in cache while its sorted rows write all over it.
const MOST_ROWS: usize = 8192;
const MOST_WORK: usize = 256 << 10;

#[derive(Clone, Copy)]
pub(super) struct Rows<'a, I> {
    pub cols: usize,
    pub offsets: &'a [I],
    pub columns: &'a [I],
    pub sources: Option<&'a [I]>,
}

impl<I: Index> Layout<I> {
    pub fn plan(planner: &Planner, Oriented { pattern, sources }: &Oriented<I>) -> Result<Self> {
        let (cols, arguments) = (pattern.cols, (&pattern.offsets, &pattern.columns, sources.as_deref()));
        planner.compute_on_cpu(arguments, move |workers, (offsets, columns, sources)| {
            Rows { cols, offsets, columns, sources }.layout(workers)
        })
    }
}

impl<I: Index> Rows<'_, I> {
    fn layout(self, workers: &Workers) -> Layout<I> {
        let rows = self.offsets.len() - 1;
        let work = task_size(workers, self.columns.len() + rows).min(MOST_WORK);
        let (mut windows, mut first) = (Vec::new(), 0);
        while first < rows {
            let end = end_of_task(self.offsets, first, work).next_multiple_of(LANES).min(first + MOST_ROWS).min(rows);
            windows.push((first..end, None));
            first = end;
        }
        workers.for_each(windows.iter_mut(), |(rows, window)| *window = Some(self.window(rows.clone())));
        Layout { windows: windows.into_iter().filter_map(|(_, window)| window).collect() }
    }

    fn entries(self, row: usize) -> Range<usize> {
        self.offsets[row].as_position()..self.offsets[row + 1].as_position()
    }

    fn source(self, entry: usize) -> I {
        self.sources.map_or(I::from_position(entry), |sources| sources[entry])
    }

    pub(super) fn window(self, rows: Range<usize>) -> Window<I> {
        let local = |row: usize| (row - rows.start) as u16;
        let (mut diagonal_slices, mut diagonals, mut sources) = (Vec::new(), Vec::new(), Vec::new());
        let (mut table, mut tables, mut others) = (Vec::new(), FxHashMap::<Vec<Diagonal>, u32>::default(), Vec::new());
        for first in rows.clone().step_by(LANES) {
            let kept = sources.len();
            if first + LANES <= rows.end && self.find_diagonals(first, &mut table, &mut sources).is_some() {
                let start = tables.get(&table).copied().unwrap_or_else(|| {
                    let start = diagonals.len() as u32;
                    diagonals.extend_from_slice(&table);
                    tables.insert(table.clone(), start);
                    start
                });
                diagonal_slices.push(DiagonalSlice { row: local(first), width: table.len() as u16, table: start });
            } else {
                sources.truncate(kept);
                others.extend(first..rows.end.min(first + LANES));
            }
        }

        others.sort_by_key(|&row| Reverse(self.entries(row).len()));
        let long = others.partition_point(|&row| self.entries(row).len() > RUN);
        let (singles, slices) = others.split_at(long + (others.len() - long) % LANES);
        let mut order = Vec::new();
        let to_slice = |slice: &[usize; LANES]| {
            let entries = slice.map(|row| self.entries(row));
            let shared = entries[LANES - 1].len();
            order.extend((0..shared).flat_map(|step| entries.iter().map(move |row| row.start + step)));
            order.extend(entries.iter().flat_map(|row| row.start + shared..row.end));
            JaggedSlice { rows: slice.map(local), lengths: entries.map(|row| row.len() as u16) }
        };
        let jagged_slices = slices.as_chunks().0.iter().map(to_slice).collect();
        order.extend(singles.iter().flat_map(|&row| self.entries(row)));
        let to_single = |&row: &usize| SingleRow { row: local(row), length: I::from_position(self.entries(row).len()) };
        let single_rows = singles.iter().map(to_single).collect();

        sources.extend(order.iter().map(|&entry| self.source(entry)));
        sources.shrink_to_fit();
        let (first_row, rows, columns) = (rows.start, rows.len(), self.compress_columns(&order));
        Window { first_row, rows, diagonal_slices, diagonals, jagged_slices, single_rows, columns, sources }
    }

    /// Merges the slice's rows by diagonal into `table`, and appends its values' sources. Gives up
    /// once padding would cost more than indices.
    fn find_diagonals(self, first: usize, table: &mut Vec<Diagonal>, sources: &mut Vec<I>) -> Option<()> {
        let mut rows: [Range<usize>; LANES] = std::array::from_fn(|lane| self.entries(first + lane));
        if rows.iter().any(|row| row.len() > RUN) {
            return None;
        }
        let entries = rows[LANES - 1].end - rows[0].start;
        let most_diagonals = (entries + entries / 2) / LANES;
        table.clear();
        loop {
            // Each row's next diagonal, as the column at which it meets the first row.
            let next: [i64; LANES] = std::array::from_fn(|lane| match rows[lane].is_empty() {
                true => i64::MAX,
                false => self.columns[rows[lane].start].into() - lane as i64,
            });
            let column = next.into_iter().min()?;
            if column == i64::MAX {
                return Some(());
            }
            if table.len() == most_diagonals || column < 0 || column as usize + LANES > self.cols {
                return None;
            }
            let mut mask = 0;
            for (lane, row) in rows.iter_mut().enumerate() {
                let entry = if next[lane] == column { row.next() } else { None };
                mask |= u32::from(entry.is_some()) << lane;
                sources.push(entry.map_or(I::from_position(usize::MAX), |entry| self.source(entry)));
            }
            table.push(Diagonal { offset: (column - first as i64).try_into().ok()?, mask });
        }
    }

    fn compress_columns(self, entries: &[usize]) -> Columns<I> {
        let columns = entries.iter().map(|&entry| self.columns[entry]);
        let base = columns.clone().min().map_or(0, I::as_position);
        let near = columns.clone().map(|column| u16::try_from(column.as_position() - base).ok());
        match near.collect::<Option<Vec<_>>>() {
            Some(mut offsets) => {
                offsets.shrink_to_fit();
                Columns::Near { base, offsets }
            }
            None => Columns::Far(columns.collect()),
        }
    }
}
