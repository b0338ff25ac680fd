//! Slices of eight consecutive rows that share their diagonals, and so read x in vectors.
//!
//! A step is the eight values of one slice's diagonal, with zeros where a row has no entry.

use std::array;
use std::ops::Range;

use respar_runtime::Result;
use respar_runtime::fallible::Grow;
use rustc_hash::FxHashMap;

use super::{LANES, PatternSlices, STREAMS, Streams};
use crate::numeric::simd::Streaming;
use crate::numeric::{Index, Scaling, Value, absent, scaled};
use crate::ops::runs::RUN;

#[derive(Default)]
pub(super) struct Diagonals {
    slices: Vec<Slice>,
    /// The slices' tables. Slices with equal tables share one.
    tables: Vec<Diagonal>,
    streams: Streams,
}

struct Slice {
    /// Within the window.
    row: u16,
    width: u16,
    table: u32,
}

/// Lane `l` multiplies `x[first row + l + offset]`. All eight of those exist.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Diagonal {
    offset: i32,
    /// All ones for each lane that has an entry.
    mask: [i8; LANES],
}

impl Diagonals {
    /// Takes the window's slices that qualify. Appends each value's entry to `order`, and the rows
    /// that remain to `others`.
    pub fn plan<I: Index>(
        pattern: PatternSlices<'_, I>,
        rows: Range<usize>,
        order: &mut Vec<I>,
        others: &mut Vec<usize>,
    ) -> Result<Self> {
        let (mut part, mut steps, mut table) = (Self::default(), Vec::new(), Vec::new());
        let mut known = FxHashMap::<Vec<Diagonal>, u32>::default();
        steps.make_room(pattern.entries(rows.end - 1).end / LANES - pattern.entries(rows.start).start / LANES)?;
        for first in rows.clone().step_by(LANES) {
            let kept = steps.len();
            if first + LANES <= rows.end && find_diagonals(pattern, first, &mut table, &mut steps)? {
                let start = known.get(&table).copied().unwrap_or(part.tables.len() as u32);
                if start as usize == part.tables.len() {
                    part.tables.try_extend(table.iter().copied())?;
                    known.insert(table.clone(), start);
                }
                part.slices.try_push(Slice {
                    row: (first - rows.start) as u16,
                    width: table.len() as u16,
                    table: start,
                })?;
            } else {
                steps.truncate(kept);
                others.extend(first..rows.end.min(first + LANES));
            }
        }
        part.streams = Streams::deal(&steps, 1, STREAMS, order)?;
        Ok(part)
    }

    pub fn slots(&self) -> usize {
        self.streams.slots(1)
    }

    pub fn rows(&self) -> usize {
        self.slices.len() * LANES
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.slices[..]) + size_of_val(&self.tables[..])
    }

    /// `after_slice` gets each slice's first row in the matrix, and its sums.
    ///
    /// # Safety
    /// `x` has an element for each column of the matrix, and the window begins at `first_row`.
    #[inline(always)]
    pub unsafe fn multiply<T: Value>(
        &self,
        values: &[T],
        (x, first_row): (&[T], usize),
        scaling: Scaling<T>,
        y: &mut [T],
        bypass_caches: bool,
        mut after_slice: impl FnMut(usize, [T; LANES]),
    ) {
        let (steps, mut step) = (values.as_chunks::<LANES>().0, 0);
        let streaming = Streaming::new(bypass_caches && scaling.beta == T::ZERO);
        for slice in &self.slices {
            let (row, mut sums) = (usize::from(slice.row), [T::ZERO; LANES]);
            for diagonal in &self.tables[slice.table as usize..][..slice.width.into()] {
                let values = self.streams.read(steps, STREAMS, step);
                step += 1;
                let column = (first_row + row).wrapping_add_signed(diagonal.offset as isize);
                // SAFETY: all eight columns of a diagonal exist.
                let inputs = unsafe { &*x.as_ptr().add(column).cast::<[T; LANES]>() };
                for lane in 0..LANES {
                    // Padding times an infinite input would be NaN.
                    sums[lane] = sums[lane].plus(values[lane].times(inputs[lane].masked_parts(diagonal.mask[lane])));
                }
            }
            let y = &mut y[row..].as_chunks_mut::<LANES>().0[0];
            match &streaming {
                // SAFETY: nothing touches these rows again before `streaming` drops.
                Some(streaming) => unsafe { streaming.store(y, sums.map(|sum| scaled(scaling.alpha, sum))) },
                None => scaling.store_all(y, &sums),
            }
            after_slice(first_row + row, sums);
        }
    }
}

/// Merges a slice's rows by diagonal into `table`, and appends its steps' entries. Returns false once
/// padding would cost more than indices.
fn find_diagonals<I: Index>(
    pattern: PatternSlices<'_, I>,
    first: usize,
    table: &mut Vec<Diagonal>,
    steps: &mut Vec<[I; LANES]>,
) -> Result<bool> {
    let mut rows: [Range<usize>; LANES] = array::from_fn(|lane| pattern.entries(first + lane));
    // Rows with equal columns need no padding when they are stacked.
    if rows.iter().any(|row| row.len() > RUN) || (first + 1..first + LANES).any(|row| pattern.repeats_previous(row)) {
        return Ok(false);
    }
    let entries = rows[LANES - 1].end - rows[0].start;
    let mut allowed_padding = entries / 2;
    table.clear();
    steps.make_room((entries + allowed_padding) / LANES)?;
    loop {
        // Each row's next diagonal, as the column at which it meets the first row.
        let next: [i64; LANES] = array::from_fn(|lane| match rows[lane].is_empty() {
            true => i64::MAX,
            false => pattern.column(rows[lane].start) as i64 - lane as i64,
        });
        let column = next.into_iter().fold(i64::MAX, i64::min);
        if column == i64::MAX {
            return Ok(true);
        }
        let mask = next.map(|next| -i8::from(next == column));
        let padding = mask.iter().filter(|&&mask| mask == 0).count();
        if padding > allowed_padding || column < 0 || column as usize + LANES > pattern.cols {
            return Ok(false);
        }
        allowed_padding -= padding;
        steps.push(array::from_fn(|lane| {
            if next[lane] == column { rows[lane].next() } else { None }.map_or(absent(), I::from_position)
        }));
        let Ok(offset) = (column - first as i64).try_into() else { return Ok(false) };
        table.push(Diagonal { offset, mask });
    }
}
