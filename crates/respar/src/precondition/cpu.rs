//! The incomplete factorization on the CPU, row by row on one thread.

use std::cmp::Ordering;

use respar_runtime::{Batch, Result, View};

use super::pattern::Factors;
use super::pivot::PivotRule;
use crate::numeric::{Index, Value};
use crate::ops::triangular::PivotStatus;

pub(super) fn factor<T: Value, I: Index>(
    batch: &mut Batch,
    Factors { pattern, sources, pivots, values: factors }: &mut Factors<T, I>,
    values: View<'_, T>,
    rule: PivotRule<T::Real>,
    status: &mut PivotStatus,
) -> Result<()> {
    batch.overwrites(&*factors);
    batch.overwrites(&status.0);
    let arguments = (&pattern.offsets, &pattern.columns, &*pivots, sources.as_deref(), values, factors, &mut status.0);
    batch.run_on_cpu(arguments, move |_, (offsets, columns, pivots, sources, values, factors, status)| {
        status[0] = PivotStatus::NONE;
        for (row, (bounds, pivot)) in offsets.windows(2).zip(pivots).enumerate() {
            let (start, pivot, end) = (bounds[0].as_position(), pivot.as_position(), bounds[1].as_position());
            for entry in start..end {
                let value = values.get(sources.map_or(entry, |sources| sources[entry].as_position()));
                factors[entry] = value.map_or(T::ZERO, |value| value.conjugate_if(rule.is_definite && entry > pivot));
            }
            for entry in start..pivot {
                let other = columns[entry].as_position();
                let (theirs, their_end) = (pivots[other].as_position() + 1, offsets[other + 1].as_position());
                let multiplier = factors[entry].over(factors[theirs - 1]);
                factors[entry] = multiplier;
                for_common(&columns[entry + 1..end], &columns[theirs..their_end], |to, from| {
                    factors[entry + 1 + to] = factors[entry + 1 + to].minus(multiplier.times(factors[theirs + from]));
                });
            }
            let is_breakdown;
            (factors[pivot], is_breakdown) = rule.apply(factors[pivot]);
            if is_breakdown && status[0] == PivotStatus::NONE {
                status[0] = row as i64;
            }
        }
    })
}

/// Calls `visit` with the positions of each item that two rising lists share. The time follows the
/// shorter one, or a single dense row would cost every other row its length.
#[inline(always)]
fn for_common<I: Index>(a: &[I], b: &[I], mut visit: impl FnMut(usize, usize)) {
    const LOPSIDED: usize = 16;
    let (mut i, mut j) = (0, 0);
    let is_lopsided = a.len().max(b.len()) > LOPSIDED * a.len().min(b.len());
    let skip = |rest: &[I], wanted: I| if is_lopsided { rest.partition_point(|&item| item < wanted) } else { 1 };
    while i < a.len() && j < b.len() {
        match a[i].cmp(&b[j]) {
            Ordering::Less => i += skip(&a[i..], b[j]),
            Ordering::Greater => j += skip(&b[j..], a[i]),
            Ordering::Equal => {
                visit(i, j);
                (i, j) = (i + 1, j + 1);
            }
        }
    }
}
