//! The pattern of a product, on the CPU. A row's columns are marked in a bitmap, which yields them sorted.

use std::mem;
use std::ops::Range;
use std::sync::Arc;

use respar_runtime::fallible::{self, Grow, zeroed_vec};
use respar_runtime::{Buffer, Planner, Result, Workers};

use super::{Limit, NumericPlan, cpu_values};
use crate::matrix::Pattern;
use crate::numeric::Index;
use crate::numeric::simd::prefetch_line;
use crate::primitives::indexing;
use crate::primitives::lookahead::ROWS_AHEAD;
use crate::primitives::partition::{row_tasks, span, try_map, update_each};

type PatternSlices<'a, I> = (&'a [I], &'a [I]);

pub(super) fn plan<I: Index>(
    planner: &Planner,
    a: &Pattern<I>,
    b: &Pattern<I>,
    limit: Limit,
) -> Result<(Arc<Pattern<I>>, NumericPlan<I>)> {
    let (cols, device) = (b.cols, planner.device());
    let multiply = move |workers: &Workers, (a, b): (PatternSlices<'_, I>, PatternSlices<'_, I>)| {
        let (offsets, columns) = product(workers, a, b, cols, limit)?;
        extents(workers, (&offsets, &columns)).map(|extents| (offsets, columns, extents))
    };
    let (offsets, columns, [longest_row, widest_row]) =
        planner.compute_on_cpu((a.as_argument(), b.as_argument()), multiply)??;
    let pattern =
        Pattern::new(cols, Buffer::from_vec(device, offsets)?, Buffer::from_vec(device, columns)?, longest_row);
    Ok((pattern, NumericPlan::Cpu(cpu_values::Plan::new(widest_row))))
}

/// The most entries in a row, and the most columns from a row's first to its last.
fn extents<I: Index>(workers: &Workers, (offsets, columns): PatternSlices<'_, I>) -> Result<[usize; 2]> {
    let greater = |a: [usize; 2], b: [usize; 2]| [a[0].max(b[0]), a[1].max(b[1])];
    let of_row = |row: &[I]| Some([row.len(), row.last()?.as_position() - row[0].as_position() + 1]);
    let of_rows =
        |rows: Range<usize>| rows.filter_map(|row| of_row(&columns[span(offsets, row)])).fold([0; 2], greater);
    let of_tasks = try_map(workers, row_tasks(workers, offsets, 1).into_iter(), |rows| Ok(of_rows(rows)))?;
    Ok(of_tasks.into_iter().fold([0; 2], greater))
}

fn product<I: Index>(
    workers: &Workers,
    a: PatternSlices<'_, I>,
    b: PatternSlices<'_, I>,
    cols: usize,
    limit: Limit,
) -> Result<(Vec<I>, Vec<I>)> {
    let tasks = row_tasks(workers, a.0, 1 + b.1.len() / b.0.len());
    let for_tasks = |work: &(dyn Fn(Range<usize>) -> Result<u64> + Sync)| {
        try_map(workers, tasks.iter().cloned(), work).map(|counts| counts.into_iter().fold(0, u64::saturating_add))
    };
    let lengths = |row: usize| a.1[span(a.0, row)].iter().map(|inner| span(b.0, inner.as_position()).len() as u64);
    let upper_bound = || for_tasks(&|rows| Ok(rows.map(|row| lengths(row).sum::<u64>().min(cols as u64)).sum()));
    // Counting is a pass of its own only if the bounds leave it open whether the result fits.
    let most = (a.1.len() as u64).saturating_mul(indexing::longest_of(b.0) as u64);
    if limit.check(most).is_err() && limit.check(upper_bound()?).is_err() {
        limit.check(for_tasks(&|rows| Ok(rows.map(|row| lengths(row).max().unwrap_or(0)).sum()))?)?;
        limit.check(for_tasks(&|rows| {
            let mut union = Union::new(b, cols)?;
            let (mut count, mut total) = (0, 0);
            for row in rows.clone() {
                if row == rows.start || shift_of(a, row) != Some(0) {
                    count = union.count(&a.1[span(a.0, row)])? as u64;
                }
                total += count;
            }
            Ok(total)
        })?)?;
    }

    let mut is_moved = fallible::filled(false, b.0.len() - 1)?;
    update_each(workers, &mut is_moved, |row, is_moved| *is_moved = row > 0 && shift_of(b, row) == Some(1));
    let mut offsets: Vec<I> = zeroed_vec(a.0.len())?;
    let mut ends = &mut offsets[1..];
    let with_ends = tasks.iter().map(|rows| (rows.clone(), crate::numeric::sums::take(&mut ends, rows.len())));
    let parts = try_map(workers, with_ends, |(rows, ends)| list_rows(a, Union::new(b, cols)?, &is_moved, rows, ends))?;

    let mut columns: Vec<I> = zeroed_vec(parts.iter().map(Vec::len).sum())?;
    let (mut rest, mut ends, mut start) = (&mut columns[..], &mut offsets[1..], 0);
    let placed = tasks.iter().zip(parts).map(|(rows, part)| {
        start += part.len();
        (
            start - part.len(),
            crate::numeric::sums::take(&mut ends, rows.len()),
            crate::numeric::sums::take(&mut rest, part.len()),
            part,
        )
    });
    workers.for_each(placed, |(start, ends, to, part)| {
        ends.iter_mut().for_each(|end| *end = I::from_position(start + end.as_position()));
        to.copy_from_slice(&part);
    });
    Ok((offsets, columns))
}

/// The columns of some rows of the product, with each one's end among them. `is_moved` says which rows of B are
/// the one before, moved by a column.
fn list_rows<I: Index>(
    a: PatternSlices<'_, I>,
    mut union: Union<'_, I>,
    is_moved: &[bool],
    rows: Range<usize>,
    ends: &mut [I],
) -> Result<Vec<I>> {
    let (mut part, mut previous) = (Vec::<I>::new(), 0..0);
    for (row, end) in rows.clone().zip(ends) {
        let (own, start) = (&a.1[span(a.0, row)], part.len());
        // On a grid most rows repeat the last one, or move it by one column. So do the rows of B that they
        // unite, and then so does the result.
        match (row > rows.start).then(|| shift_of(a, row)).flatten() {
            Some(shift) if shift == 0 || own.iter().all(|inner| is_moved[inner.as_position()]) => {
                part.make_room(previous.len())?;
                part.extend_from_within(previous);
                part[start..].iter_mut().for_each(|column| *column = I::from_position(column.as_position() + shift));
            }
            _ => {
                for later in a.1.iter().skip(ROWS_AHEAD + span(a.0, row).start).take(own.len()) {
                    prefetch_line(union.b.1.as_ptr().wrapping_add(union.b.0[later.as_position()].as_position()));
                }
                union.append(own, &mut part)?;
            }
        }
        previous = start..part.len();
        *end = I::from_position(part.len());
    }
    Ok(part)
}

/// Zero or one, if a row is the one before it with that added to each column.
#[inline]
fn shift_of<I: Index>((offsets, columns): PatternSlices<'_, I>, row: usize) -> Option<usize> {
    let (before, own) = (&columns[span(offsets, row - 1)], &columns[span(offsets, row)]);
    let shift = own.first()?.as_position().wrapping_sub(before.first()?.as_position());
    let follows = |(own, before): (&I, &I)| own.as_position() == before.as_position() + shift;
    (shift <= 1 && own.len() == before.len() && own.iter().zip(before).all(follows)).then_some(shift)
}

/// Unites rows of B.
struct Union<'a, I> {
    b: PatternSlices<'a, I>,
    /// A bit for each column, clear between calls. Empty if B has so few entries that sorting is cheaper.
    words: Vec<u64>,
    /// Room for the number of each word, and for one more.
    touched: Vec<usize>,
    unsorted: Vec<I>,
}

impl<'a, I: Index> Union<'a, I> {
    fn new(b: PatternSlices<'a, I>, cols: usize) -> Result<Self> {
        let words = Some(cols.div_ceil(64)).filter(|&words| words <= b.1.len()).unwrap_or(0);
        Ok(Self { b, words: zeroed_vec(words)?, touched: zeroed_vec(words + 1)?, unsorted: Vec::new() })
    }

    /// Leaves the union either in `unsorted`, now sorted, or in the bitmap. Returns how many words are not zero, whose
    /// numbers begin `touched`.
    fn unite(&mut self, rows: &[I]) -> Result<usize> {
        let Self { b, words, touched, unsorted } = self;
        let mut rows = rows.iter().map(|row| &b.1[span(b.0, row.as_position())]);
        unsorted.clear();
        if words.is_empty() || rows.len() == 1 {
            rows.try_for_each(|row| unsorted.try_extend(row.iter().copied()))?;
            unsorted.sort_unstable();
            unsorted.dedup();
            return Ok(0);
        }
        let (words, touched, mut count) = (&mut words[..], &mut touched[..], 0);
        for row in rows {
            for column in row.iter().map(|column| column.as_position()) {
                // Each word's number is written, and only a new one kept, which spares a branch.
                let word = &mut words[column / 64];
                touched[count] = column / 64;
                count += usize::from(*word == 0);
                *word |= 1 << (column % 64);
            }
        }
        Ok(count)
    }

    fn count(&mut self, rows: &[I]) -> Result<usize> {
        let count = self.unite(rows)?;
        let marked = self.touched[..count].iter().map(|&at| mem::take(&mut self.words[at]).count_ones() as usize);
        Ok(self.unsorted.len() + marked.sum::<usize>())
    }

    /// Appends the union's columns, sorted.
    fn append(&mut self, rows: &[I], columns: &mut Vec<I>) -> Result<()> {
        let count = self.unite(rows)?;
        columns.make_room(self.unsorted.len() + 64 * count)?;
        columns.extend_from_slice(&self.unsorted);
        self.touched[..count].sort_unstable();
        for &at in &self.touched[..count] {
            let mut word = mem::take(&mut self.words[at]);
            while word != 0 {
                columns.push(I::from_position(at * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        Ok(())
    }
}
