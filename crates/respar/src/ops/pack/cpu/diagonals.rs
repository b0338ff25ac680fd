//! Slices of eight consecutive rows that share their diagonals, and so read x in vectors.
//!
//! A step is the eight values of one slice's diagonal, with zeros where a row has no entry.

use std::array;
use std::ops::Range;

use respar_runtime::Result;
use respar_runtime::fallible::Grow;
use rustc_hash::FxHashMap;

use super::{LANES, PatternSlices};
use crate::numeric::simd::{Streaming, prefetch};
use crate::numeric::{Index, Real, Scaling, Value, scaled};
use crate::ops::runs::RUN;

/// A core reads a few sequential streams from memory faster than one, so steps are dealt out to
/// this many.
const STREAMS: usize = 4;
/// In place of an entry, marks padding.
const NO_ENTRY: usize = usize::MAX;

#[derive(Default)]
pub(super) struct Diagonals {
    slices: Vec<Slice>,
    /// The slices' tables. Slices with equal tables share one.
    tables: Vec<Diagonal>,
    /// The steps in each stream.
    stream_len: usize,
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
        order: &mut Vec<usize>,
        others: &mut Vec<usize>,
    ) -> Result<Self> {
        let (mut part, mut steps, mut table) = (Self::default(), Vec::new(), Vec::new());
        let mut known = FxHashMap::<Vec<Diagonal>, u32>::default();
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
        // An odd length keeps the streams in different cache sets.
        part.stream_len = if steps.is_empty() { 0 } else { steps.len().div_ceil(STREAMS) | 1 };
        let step_at = |place: usize| steps.get(place % part.stream_len * STREAMS + place / part.stream_len);
        order.make_room(part.slots())?;
        order.extend((0..STREAMS * part.stream_len).flat_map(|place| *step_at(place).unwrap_or(&[NO_ENTRY; LANES])));
        Ok(part)
    }

    pub fn slots(&self) -> usize {
        STREAMS * self.stream_len * LANES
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
        let streaming = (bypass_caches && scaling.beta == T::ZERO).then(Streaming::new);
        for slice in &self.slices {
            let (row, mut sums) = (usize::from(slice.row), [T::ZERO; LANES]);
            for diagonal in &self.tables[slice.table as usize..][..slice.width.into()] {
                let values = &steps[step % STREAMS * self.stream_len + step / STREAMS];
                prefetch(values, 512);
                step += 1;
                let column = (first_row + row).wrapping_add_signed(diagonal.offset as isize);
                // SAFETY: all eight columns of a diagonal exist.
                let inputs = unsafe { &*x.as_ptr().add(column).cast::<[T; LANES]>() };
                for lane in 0..LANES {
                    // Padding times an infinite input would be NaN.
                    let ((re, im), mask) = (inputs[lane].re_im(), diagonal.mask[lane]);
                    sums[lane] = sums[lane].plus(values[lane].times(T::from_re_im(re.masked(mask), im.masked(mask))));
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
    steps: &mut Vec<[usize; LANES]>,
) -> Result<bool> {
    let mut rows: [Range<usize>; LANES] = array::from_fn(|lane| pattern.entries(first + lane));
    if rows.iter().any(|row| row.len() > RUN) {
        return Ok(false);
    }
    let entries = rows[LANES - 1].end - rows[0].start;
    let most_diagonals = (entries + entries / 2) / LANES;
    table.clear();
    steps.make_room(most_diagonals + 1)?;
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
        if table.len() == most_diagonals || column < 0 || column as usize + LANES > pattern.cols {
            return Ok(false);
        }
        let step = array::from_fn(|lane| if next[lane] == column { rows[lane].next() } else { None });
        steps.push(step.map(|entry| entry.unwrap_or(NO_ENTRY)));
        let mask = step.map(|entry| -i8::from(entry.is_some()));
        let Ok(offset) = (column - first as i64).try_into() else { return Ok(false) };
        table.push(Diagonal { offset, mask });
    }
}
