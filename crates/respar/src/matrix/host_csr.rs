//! Validated matrices in host memory.

use std::ops::Range;

use respar_runtime::fallible::{Grow, collect, zeroed_vec};
use respar_runtime::{Result, ensure, error};

use crate::numeric::{Arithmetic, Index, IndexBase, Storage, check_fits};
use crate::primitives::sort_into_buckets;

/// A matrix in compressed sparse row form, in host memory.
///
/// Its indices start at zero and rise strictly within each row. The constructors take entries in
/// any order, sum duplicates in the order given, and keep explicit zeros.
#[derive(Clone, Debug, PartialEq)]
pub struct HostCsr<T, I = i32> {
    pub(super) cols: usize,
    pub(super) offsets: Vec<I>,
    pub(super) columns: Vec<I>,
    pub(super) values: Vec<T>,
}

impl<T: Storage, I: Index> HostCsr<T, I> {
    /// From compressed rows: row `r` has the entries from `row_offsets[r]` up to
    /// `row_offsets[r + 1]`. `shape` is (rows, columns).
    pub fn from_csr(
        shape: (usize, usize),
        row_offsets: &[I],
        column_indices: &[I],
        values: &[T],
        base: IndexBase,
    ) -> Result<Self> {
        check_shape::<I>(shape, values.len())?;
        check_offsets(row_offsets, shape.0, values.len(), base, "row")?;
        let positions = checked_positions(column_indices, shape.1, values.len(), base, "column")?;
        let (mut columns, mut own_values) = (zeroed_vec(values.len())?, zeroed_vec(values.len())?);
        columns.iter_mut().zip(positions).for_each(|(column, position)| *column = I::from_position(position));
        own_values.copy_from_slice(values);
        let offsets = collect(row_offsets.iter().map(|offset| I::from_position(offset.as_position() - base as usize)))?;
        let has_duplicates = sort_rows(&offsets, &mut columns, &mut own_values)?;
        Ok(Self::from_sorted_rows(shape.1, offsets, columns, own_values, has_duplicates))
    }

    /// From compressed columns: column `c` has the entries from `column_offsets[c]` up to
    /// `column_offsets[c + 1]`. `shape` is (rows, columns).
    pub fn from_csc(
        shape: (usize, usize),
        column_offsets: &[I],
        row_indices: &[I],
        values: &[T],
        base: IndexBase,
    ) -> Result<Self> {
        check_shape::<I>(shape, values.len())?;
        let columns = expand_offsets(column_offsets, shape.1, values.len(), base, "column")?;
        let rows = checked_positions(row_indices, shape.0, values.len(), base, "row")?;
        Self::assemble(shape, rows, columns, values)
    }

    /// From one row, column and value for each entry. `shape` is (rows, columns).
    pub fn from_triplets(
        shape: (usize, usize),
        row_indices: &[I],
        column_indices: &[I],
        values: &[T],
        base: IndexBase,
    ) -> Result<Self> {
        check_shape::<I>(shape, values.len())?;
        let rows = checked_positions(row_indices, shape.0, values.len(), base, "row")?;
        let columns = checked_positions(column_indices, shape.1, values.len(), base, "column")?;
        Self::assemble(shape, rows, columns, values)
    }

    /// The entries have been checked.
    fn assemble(
        (rows, cols): (usize, usize),
        entry_rows: impl Iterator<Item = usize> + Clone,
        entry_columns: impl Iterator<Item = usize>,
        entry_values: &[T],
    ) -> Result<Self> {
        let mut offsets: Vec<I> = zeroed_vec(rows + 1)?;
        let (mut columns, mut values) = (zeroed_vec(entry_values.len())?, zeroed_vec(entry_values.len())?);
        sort_into_buckets(&mut offsets, entry_rows, entry_columns.zip(entry_values), |at, (column, &value)| {
            (columns[at], values[at]) = (I::from_position(column), value);
        });
        let has_duplicates = sort_rows(&offsets, &mut columns, &mut values)?;
        Ok(Self::from_sorted_rows(cols, offsets, columns, values, has_duplicates))
    }

    /// From valid rows that have been through [`sort_rows`].
    pub(crate) fn from_sorted_rows(
        cols: usize,
        offsets: Vec<I>,
        columns: Vec<I>,
        values: Vec<T>,
        has_duplicates: bool,
    ) -> Self {
        let mut matrix = Self { cols, offsets, columns, values };
        if has_duplicates {
            matrix.sum_duplicates();
        }
        matrix.columns.shrink_to_fit();
        matrix.values.shrink_to_fit();
        matrix
    }

    fn sum_duplicates(&mut self) {
        let Self { offsets, columns, values, .. } = self;
        let (mut at, mut kept) = (0, 0);
        for offset in &mut offsets[1..] {
            while at < offset.as_position() {
                let (column, first) = (columns[at], values[at]);
                let count = columns[at..offset.as_position()].iter().take_while(|&&same| same == column).count();
                let sum = values[at + 1..at + count].iter().fold(first.loaded(), |sum, value| sum.plus(value.loaded()));
                columns[kept] = column;
                values[kept] = if count == 1 { first } else { T::stored(sum) };
                at += count;
                kept += 1;
            }
            *offset = I::from_position(kept);
        }
        columns.truncate(kept);
        values.truncate(kept);
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of stored entries.
    pub fn nnz(&self) -> usize {
        self.values.len()
    }

    /// Where each row's entries start, and then [`nnz`](Self::nnz).
    pub fn row_offsets(&self) -> &[I] {
        &self.offsets
    }

    /// Each entry's column.
    pub fn column_indices(&self) -> &[I] {
        &self.columns
    }

    /// Each entry's value.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Each entry's value, to be changed.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Each entry's row, column and value, row by row.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, T)> {
        let row_entries =
            move |row| self.row(row).map(move |at| (row, self.columns[at].as_position(), self.values[at]));
        (0..self.rows()).flat_map(row_entries)
    }

    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        self.offsets[row].as_position()..self.offsets[row + 1].as_position()
    }
}

/// Sorts each of some neighbouring rows by column, and keeps duplicates in their order. The entries begin with the
/// first of these rows. Returns whether there are duplicates.
pub(crate) fn sort_rows<T: Copy, I: Index>(offsets: &[I], columns: &mut [I], values: &mut [T]) -> Result<bool> {
    let (first, mut has_duplicates, mut unsorted) = (offsets[0].as_position(), false, Vec::new());
    for bounds in offsets.windows(2) {
        let row = bounds[0].as_position() - first..bounds[1].as_position() - first;
        let (columns, values) = (&mut columns[row.clone()], &mut values[row]);
        if columns.is_sorted_by(|a, b| a < b) {
            continue;
        }
        unsorted.clear();
        unsorted.try_extend((0..columns.len()).map(|at| ((columns[at], I::from_position(at)), values[at])))?;
        unsorted.sort_unstable_by_key(|&(key, _)| key);
        for (at, &((column, _), value)) in unsorted.iter().enumerate() {
            (columns[at], values[at]) = (column, value);
        }
        has_duplicates |= !columns.is_sorted_by(|a, b| a < b);
    }
    Ok(has_duplicates)
}

pub(crate) fn check_shape<I: Index>((rows, cols): (usize, usize), entries: usize) -> Result<()> {
    check_fits::<I>(rows as u128, "rows")?;
    check_fits::<I>(cols as u128, "columns")?;
    check_fits::<I>(entries as u128, "entries")
}

/// Checks the entries' indices along one axis, and yields them from zero.
pub(crate) fn checked_positions<I: Index>(
    indices: &[I],
    extent: usize,
    entries: usize,
    base: IndexBase,
    axis: &str,
) -> Result<impl Iterator<Item = usize> + Clone> {
    let (count, base) = (indices.len(), base as usize);
    ensure!(count == entries, InvalidArgument, "there are {count} {axis} indices for {entries} values");
    let valid = base as i128..base as i128 + extent as i128;
    if let Some(at) = indices.iter().position(|&index| !valid.contains(&i128::from(index.into()))) {
        let index = indices[at];
        return Err(error!(
            InvalidArgument,
            "the {axis} index at position {at} is {index}, but there are {extent} {axis}s, numbered from {base}"
        ));
    }
    Ok(indices.iter().map(move |index| index.as_position() - base))
}

/// Checks the offsets along a compressed axis, and yields each entry's position on it.
pub(crate) fn expand_offsets<I: Index>(
    offsets: &[I],
    extent: usize,
    entries: usize,
    base: IndexBase,
    axis: &str,
) -> Result<impl Iterator<Item = usize> + Clone> {
    check_offsets(offsets, extent, entries, base, axis)?;
    let lengths = offsets.windows(2).map(|pair| pair[1].as_position() - pair[0].as_position());
    Ok(lengths.enumerate().flat_map(|(position, length)| std::iter::repeat_n(position, length)))
}

fn check_offsets<I: Index>(offsets: &[I], extent: usize, entries: usize, base: IndexBase, axis: &str) -> Result<()> {
    let (count, base) = (offsets.len(), base as i64);
    ensure!(count == extent + 1, InvalidArgument, "{extent} {axis}s need {} offsets, not {count}", extent + 1);
    let (first, last, end) = (offsets[0], offsets[extent], entries as i64 + base);
    ensure!(first.into() == base, InvalidArgument, "the first {axis} offset is {first}, but the base is {base}");
    if let Some(at) = offsets.windows(2).position(|pair| pair[0] > pair[1]) {
        let (from, to) = (offsets[at], offsets[at + 1]);
        return Err(error!(InvalidArgument, "the {axis} offsets fall from {from} to {to} at position {}", at + 1));
    }
    ensure!(
        last.into() == end,
        InvalidArgument,
        "the last {axis} offset is {last}, but {entries} values make it {end}"
    );
    Ok(())
}
