//! From a file's entries to compressed rows, in parallel.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use respar_runtime::fallible::{self, Grow, zeroed_vec};
use respar_runtime::{Element, Result};

use super::parallel;
use crate::matrix::{HostCsr, sort_rows};
use crate::numeric::{Index, Value, check_fits};

/// Entries in a file's order. Their indices have been checked, and count from zero.
pub(super) struct Triplets<T, I> {
    pub rows: Vec<I>,
    pub columns: Vec<I>,
    pub values: Vec<T>,
}

impl<T, I> Default for Triplets<T, I> {
    fn default() -> Self {
        Self { rows: Vec::new(), columns: Vec::new(), values: Vec::new() }
    }
}

/// Makes the value across the diagonal from one that is listed.
pub(super) type Mirror<'a, T> = &'a (dyn Fn(T) -> T + Sync);

impl<T: Value, I: Index> Triplets<T, I> {
    /// Empty, with room for this many entries. Only the memory that is filled is touched.
    pub fn with_room(indices: usize, values: usize) -> Result<Self> {
        let mut all = Self { rows: zeroed_vec(indices)?, columns: zeroed_vec(indices)?, values: zeroed_vec(values)? };
        all.clear_for(0, 0).map(|()| all)
    }

    pub fn clear_for(&mut self, indices: usize, values: usize) -> Result<()> {
        self.rows.clear();
        self.columns.clear();
        self.values.clear();
        self.rows.make_room(indices)?;
        self.columns.make_room(indices)?;
        self.values.make_room(values)
    }

    /// There must be room. An array's entries have no indices.
    pub fn append(&mut self, other: &Self, entries: Range<usize>) {
        self.rows.extend_from_slice(other.rows.get(entries.clone()).unwrap_or_default());
        self.columns.extend_from_slice(other.columns.get(entries.clone()).unwrap_or_default());
        self.values.extend_from_slice(&other.values[entries]);
    }

    pub fn collect(mut entries: impl Iterator<Item = (usize, usize, T)>) -> Result<Self> {
        let mut all = Self::default();
        entries.try_for_each(|entry| all.push(entry)).map(|()| all)
    }

    pub fn push(&mut self, (row, column, value): (usize, usize, T)) -> Result<()> {
        self.rows.try_push(I::from_position(row))?;
        self.columns.try_push(I::from_position(column))?;
        self.values.try_push(value)
    }

    /// Duplicates are summed in the file's order, whatever the number of threads.
    pub fn assemble(self, shape: (usize, usize), mirror: Option<Mirror<T>>, threads: usize) -> Result<HostCsr<T, I>> {
        let Self { rows, mut columns, mut values } = self;
        let offsets = count_rows(shape.0, &rows, mirror.map(|_| &columns[..]))?;
        if let Some(mirror) = mirror {
            let place = Placement { offsets: &offsets, rows: &rows, mirrored_rows: Some(&columns), threads };
            values = place.scatter(|at| values[at], |at| mirror(values[at]))?;
            columns = place.scatter(|at| columns[at], |at| rows[at])?;
        } else if !rows.is_sorted() {
            // One array at a time, each freed as it is replaced, keeps the peak near twice the result.
            let place = Placement { offsets: &offsets, rows: &rows, mirrored_rows: None, threads };
            columns = place.scatter(|at| columns[at], |at| columns[at])?;
            values = place.scatter(|at| values[at], |at| values[at])?;
        }
        drop(rows);

        let has_duplicates = AtomicBool::new(false);
        let shares = split(&offsets, threads, &mut columns).zip(split(&offsets, threads, &mut values));
        parallel::for_each(threads, shares, |(Share { offsets, items: columns, .. }, values)| {
            sort_rows(offsets, columns, values.items).map(|found| _ = has_duplicates.fetch_or(found, Relaxed))
        })?;
        Ok(HostCsr::from_sorted_rows(shape.1, offsets, columns, values, has_duplicates.into_inner()))
    }
}

/// The offsets of the rows. An entry off the diagonal is also in its mirrored row, if it has one.
fn count_rows<I: Index>(extent: usize, rows: &[I], mirrored_rows: Option<&[I]>) -> Result<Vec<I>> {
    let mirrored = || mirrored_rows.unwrap_or_default().iter().zip(rows).filter(|(mirrored, row)| mirrored != row);
    check_fits::<I>(rows.len() as u128 + mirrored().count() as u128, "entries")?;
    let mut offsets: Vec<I> = zeroed_vec(extent + 1)?;
    let mut count = |row: &I| {
        let length = &mut offsets[row.as_position() + 1];
        *length = I::from_position(length.as_position() + 1);
    };
    rows.iter().for_each(&mut count);
    mirrored().for_each(|(row, _)| count(row));
    let mut end = 0;
    for offset in &mut offsets {
        end += offset.as_position();
        *offset = I::from_position(end);
    }
    Ok(offsets)
}

/// Some neighbouring rows, and an item for each of their entries.
struct Share<'a, I, E> {
    first_row: usize,
    /// One more than the rows.
    offsets: &'a [I],
    items: &'a mut [E],
}

/// Divides the rows into shares with about as many entries each.
fn split<'a, I: Index, E>(
    offsets: &'a [I],
    shares: usize,
    mut items: &'a mut [E],
) -> impl Iterator<Item = Share<'a, I, E>> {
    let (entries, mut first_row) = (items.len(), 0);
    (1..=shares).map(move |share| {
        let wanted = (entries as u128 * share as u128 / shares as u128) as usize;
        let end_row = offsets.partition_point(|offset| offset.as_position() < wanted);
        let offsets = &offsets[first_row..=end_row];
        let len = offsets[offsets.len() - 1].as_position() - offsets[0].as_position();
        let items = items.split_off_mut(..len).expect("the offsets count the items");
        Share { first_row: std::mem::replace(&mut first_row, end_row), offsets, items }
    })
}

/// Where each listed entry, and its mirror image, goes.
struct Placement<'a, I> {
    offsets: &'a [I],
    rows: &'a [I],
    mirrored_rows: Option<&'a [I]>,
    threads: usize,
}

impl<I: Index> Placement<'_, I> {
    /// Groups by row an item of each entry. Every thread looks through all the entries in order, for its own rows.
    fn scatter<E: Element>(
        &self,
        listed: impl Fn(usize) -> E + Sync,
        mirrored: impl Fn(usize) -> E + Sync,
    ) -> Result<Vec<E>> {
        let mut all = zeroed_vec(self.offsets[self.offsets.len() - 1].as_position())?;
        parallel::for_each(self.threads, split(self.offsets, self.threads, &mut all), |share| {
            let Share { first_row, offsets, items } = share;
            let starts =
                offsets[..offsets.len() - 1].iter().map(|start| start.as_position() - offsets[0].as_position());
            let mut cursors = fallible::collect(starts.map(I::from_position))?;
            let mut next_place = |row: I| {
                let cursor = cursors.get_mut(row.as_position().wrapping_sub(first_row))?;
                Some(std::mem::replace(cursor, I::from_position(cursor.as_position() + 1)).as_position())
            };
            for (at, &row) in self.rows.iter().enumerate() {
                if let Some(place) = next_place(row) {
                    items[place] = listed(at);
                }
                let mirrored_row = self.mirrored_rows.map(|rows| rows[at]).filter(|&mirrored| mirrored != row);
                if let Some(place) = mirrored_row.and_then(&mut next_place) {
                    items[place] = mirrored(at);
                }
            }
            Ok(())
        })?;
        Ok(all)
    }
}
