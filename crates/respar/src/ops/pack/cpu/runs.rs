//! Finds the runs that go well together in a slice.

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::LANES;
use crate::numeric::Index;

/// Slices are sorted by length, so that the end of their loop is foreseen, but only this many at a time, so that
/// they still read the same parts of x.
const SORTED_TOGETHER: usize = 64;

/// Up to 256 entries of a row. In a stack, those of the other rows follow them.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub first_entry: usize,
    pub len: u16,
    /// The element of the output that gets the sum. Those of a stack's other rows follow it.
    pub output: u16,
}

/// What the runs of each slice have in common.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// They are eight and equally long, and their columns are within 16 bits of each other.
    Near,
    /// They are eight and equally long.
    Far,
    /// The first is the longest.
    Ragged,
}

/// Zeros if the runs are empty.
pub(super) fn first_and_last_column<I: Index>(columns: &[I], runs: &[Run]) -> (usize, usize) {
    let (mut first, mut last) = (usize::MAX, 0);
    for run in runs.iter().filter(|run| run.len > 0) {
        first = first.min(columns[run.first_entry].as_position());
        last = last.max(columns[run.first_entry + usize::from(run.len) - 1].as_position());
    }
    (first.min(last), last)
}

/// Puts neighbouring runs of one length together in eights. Those that are left over are the ragged ones.
pub(super) fn arrange<I: Index>(columns: &[I], runs: &[Run]) -> Result<[(Kind, Vec<Run>); 3]> {
    let lengths = runs.iter().map(|run| usize::from(run.len) + 1).max().unwrap_or(0);
    let mut waiting = fallible::filled(([Run::default(); LANES], 0), lengths)?;
    let (mut near, mut far) = (fallible::with_capacity(runs.len() / LANES)?, Vec::new());
    for &run in runs {
        let (eight, count) = &mut waiting[usize::from(run.len)];
        eight[*count] = run;
        *count = (*count + 1) % LANES;
        if *count == 0 {
            let (first, last) = first_and_last_column(columns, eight);
            if u16::try_from(last - first).is_ok() { &mut near } else { &mut far }.try_push(*eight)?;
        }
    }
    for eights in near.chunks_mut(SORTED_TOGETHER).chain(far.chunks_mut(SORTED_TOGETHER)) {
        eights.sort_by_cached_key(|eight| eight[0].len);
    }
    let ragged = fallible::collect(waiting.iter().rev().flat_map(|(eight, count)| &eight[..*count]).copied())?;
    Ok([(Kind::Near, near.into_flattened()), (Kind::Far, far.into_flattened()), (Kind::Ragged, ragged)])
}
