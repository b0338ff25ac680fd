//! One LU factorization on the host with pivoting among all the columns, of which only the choice of pivots is kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use respar_runtime::fallible::{self, Grow};
use respar_runtime::{Result, ensure};

use crate::direct::lists::Lists;
use crate::direct::{perturbation, scaled_by, size};
use crate::numeric::Value;
use crate::primitives::partition::span;

/// A row keeps its matched column unless another entry is this many times as large.
const PREFERENCE: f64 = 16.0;
const MOST_PRODUCTS: u64 = 50_000_000_000;
const FREE: u32 = u32::MAX;

/// Rows with their pivots' columns, in the order of elimination.
pub(super) type Pivots = Vec<(usize, usize)>;

/// Takes the rows in the planned order. Those that have no pivot come last, where they spoil no other.
pub(super) fn rehearse<T: Value>(pattern: &Lists, values: &[T], scales: &[f64], planned: &Pivots) -> Result<Pivots> {
    let count = pattern.len();
    let (mut chosen, mut left_over) = (fallible::with_capacity::<(usize, usize)>(count)?, Vec::new());
    // The rows of U over their pivots, and the step that took each column.
    let (mut starts, mut upper, mut steps) = (vec![0], Vec::<(u32, T)>::new(), fallible::filled(FREE, count)?);
    // The present row: its values, its free columns, and the steps that it has yet to subtract.
    let (mut sums, mut last_rows) = (fallible::zeroed_vec::<T>(count)?, fallible::filled(count, count)?);
    let (mut free, mut pending) = (fallible::with_capacity(count)?, BinaryHeap::from(fallible::with_capacity(count)?));
    let mut products = 0;
    for &(row, matched) in planned {
        let mut reach = |column: usize, sums: &mut [T], pending: &mut BinaryHeap<_>| {
            if std::mem::replace(&mut last_rows[column], row) != row {
                sums[column] = T::ZERO;
                if steps[column] == FREE { free.push(column) } else { pending.push(Reverse(steps[column])) }
            }
        };
        let entries = || pattern.of(row).zip(&values[span(&pattern.offsets, row)]);
        let largest =
            entries().fold(f64::MIN_POSITIVE, |largest, (column, &value)| largest.max(size(value) * scales[column]));
        for (column, &value) in entries() {
            reach(column, &mut sums, &mut pending);
            sums[column] = scaled_by(value, scales[column], 1.0 / largest);
        }
        while let Some(Reverse(step)) = pending.pop() {
            let (factor, terms) =
                (sums[chosen[step as usize].1], &upper[starts[step as usize]..starts[step as usize + 1]]);
            for &(column, term) in terms {
                reach(column as usize, &mut sums, &mut pending);
                sums[column as usize] = sums[column as usize].minus(factor.times(term));
            }
            products += terms.len() as u64;
        }
        ensure!(
            products <= MOST_PRODUCTS,
            Overflow,
            "a rehearsal may take up to 1e11 operations, and this one takes more"
        );

        let merit = |column: usize| size(sums[column]) * if column == matched { PREFERENCE } else { 1.0 };
        let candidates = free.iter().copied().filter(|&column| size(sums[column]) >= perturbation::<T>().0);
        if let Some(pivot) = candidates.max_by(|&a, &b| merit(a).total_cmp(&merit(b))) {
            let others = free.iter().filter(|&&column| column != pivot);
            upper.try_extend(others.map(|&column| (column as u32, sums[column].over(sums[pivot]))))?;
            starts.try_push(upper.len())?;
            steps[pivot] = chosen.len() as u32;
            chosen.push((row, pivot));
        } else {
            left_over.try_push(row)?;
        }
        free.clear();
    }
    chosen.extend(left_over.into_iter().zip((0..count).filter(|&column| steps[column] == FREE)));
    Ok(chosen)
}
