//! Rows with indices. Short ones are sorted by length, so that eight at a time have nearly the same.

use std::cmp::Reverse;

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::{LANES, PatternSlices, take};
use crate::numeric::simd::prefetch;
use crate::numeric::{Index, Scaling, Value};
use crate::ops::runs::RUN;
use crate::ops::spmv::cpu::sum_row;

/// Row numbers are within the window. Values and columns follow the order of the fields.
pub(super) struct ByRow<I> {
    slices: Vec<Slice>,
    /// Each long or left-over row, with its length.
    singles: Vec<(u16, I)>,
    columns: Columns<I>,
}

/// Eight rows, longest first. Entries are interleaved as far as the shortest row goes; then each
/// row's remainder follows in turn.
struct Slice {
    rows: [u16; LANES],
    lengths: [u16; LANES],
}

enum Columns<I> {
    Near { base: usize, offsets: Vec<u16> },
    Far(Vec<I>),
}

impl<I: Index> ByRow<I> {
    /// Appends each value's entry to `order`.
    pub fn plan(
        pattern: PatternSlices<'_, I>,
        first_row: usize,
        mut rows: Vec<usize>,
        order: &mut Vec<usize>,
    ) -> Result<Self> {
        let (local, length, start) = (|row| (row - first_row) as u16, |row| pattern.entries(row).len(), order.len());
        order.make_room(rows.iter().map(|&row| length(row)).sum())?;
        rows.sort_by_key(|&row| Reverse(length(row)));
        let long = rows.partition_point(|&row| length(row) > RUN);
        let (singles, sliced) = rows.split_at(long + (rows.len() - long) % LANES);
        let to_slice = |slice: &[usize; LANES]| {
            let entries = slice.map(|row| pattern.entries(row));
            let shared = entries[LANES - 1].len();
            order.extend((0..shared).flat_map(|step| entries.iter().map(move |row| row.start + step)));
            order.extend(entries.iter().flat_map(|row| row.start + shared..row.end));
            Slice { rows: slice.map(local), lengths: entries.map(|row| row.len() as u16) }
        };
        let slices = fallible::collect(sliced.as_chunks().0.iter().map(to_slice))?;
        order.extend(singles.iter().flat_map(|&row| pattern.entries(row)));
        let singles = fallible::collect(singles.iter().map(|&row| (local(row), I::from_position(length(row)))))?;

        let columns = order[start..].iter().map(|&entry| pattern.column(entry));
        let (base, last) = (columns.clone().min().unwrap_or(0), columns.clone().max().unwrap_or(0));
        let columns = match u16::try_from(last - base) {
            Ok(_) => Columns::Near { base, offsets: fallible::collect(columns.map(|column| (column - base) as u16))? },
            Err(_) => Columns::Far(fallible::collect(columns.map(I::from_position))?),
        };
        Ok(Self { slices, singles, columns })
    }

    pub fn slots(&self) -> usize {
        match &self.columns {
            Columns::Near { offsets, .. } => offsets.len(),
            Columns::Far(columns) => columns.len(),
        }
    }

    pub fn is_near(&self) -> bool {
        matches!(self.columns, Columns::Near { .. })
    }

    pub fn bytes(&self) -> usize {
        let column = if self.is_near() { size_of::<u16>() } else { size_of::<I>() };
        size_of_val(&self.slices[..]) + size_of_val(&self.singles[..]) + self.slots() * column
    }

    /// # Safety
    /// `x` has an element for each column of the matrix.
    #[inline(always)]
    pub unsafe fn multiply<T: Value>(&self, values: &[T], x: &[T], scaling: Scaling<T>, y: &mut [T]) {
        // SAFETY: the layout names only columns of the matrix.
        unsafe {
            match &self.columns {
                Columns::Near { base, offsets } => {
                    let x = &x[*base..];
                    self.multiply_with(values, offsets, |at| *x.get_unchecked(usize::from(at)), scaling, y);
                }
                Columns::Far(columns) => {
                    self.multiply_with(values, columns, |at| *x.get_unchecked(at.as_position()), scaling, y)
                }
            }
        }
    }

    #[inline(always)]
    fn multiply_with<T: Value, C: Copy>(
        &self,
        mut values: &[T],
        mut columns: &[C],
        input: impl Fn(C) -> T,
        scaling: Scaling<T>,
        y: &mut [T],
    ) {
        let mut take = |count: usize| (take(&mut values, count), take(&mut columns, count));
        for slice in &self.slices {
            let (shared, mut sums) = (slice.lengths[LANES - 1], [T::ZERO; LANES]);
            let (values, columns) = take(usize::from(shared) * LANES);
            for (values, columns) in values.as_chunks::<LANES>().0.iter().zip(columns.as_chunks::<LANES>().0) {
                prefetch(values, 1024);
                for lane in 0..LANES {
                    sums[lane] = sums[lane].plus(values[lane].times(input(columns[lane])));
                }
            }
            if slice.lengths[0] > shared {
                for (sum, length) in sums.iter_mut().zip(slice.lengths) {
                    let (values, columns) = take(usize::from(length - shared));
                    *sum = values.iter().zip(columns).fold(*sum, |sum, (value, &at)| sum.plus(value.times(input(at))));
                }
            }
            for (row, sum) in slice.rows.into_iter().zip(sums) {
                scaling.store(&mut y[usize::from(row)], sum);
            }
        }
        for &(row, length) in &self.singles {
            let (values, columns) = take(length.as_position());
            // SAFETY: `sum_row` stays within the range, which is the length of both slices.
            let product = |k: usize| unsafe { values.get_unchecked(k).times(input(*columns.get_unchecked(k))) };
            scaling.store(&mut y[usize::from(row)], sum_row(0..values.len(), product));
        }
    }
}
