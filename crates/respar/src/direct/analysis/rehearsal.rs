//! One LU factorization on the host with pivoting among all the columns, of which only the choice of pivots is kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use respar_runtime::fallible::{self, Grow};
use respar_runtime::{Result, error};

use super::ordering::minimum_degree;
use crate::direct::lists::Lists;
use crate::direct::{perturbation, scaled_by, size};
use crate::numeric::Value;
use crate::primitives::partition::span;

/// A row keeps its matched column unless another entry is this many times as large.
const PREFERENCE: f64 = 16.0;
const MOST_PRODUCTS: u64 = 50_000_000_000;
/// The planned order is given up after this many times its predicted products, and this many more.
const OVERRUN: f64 = 4.0;
const FEW_PRODUCTS: f64 = 1e8;
/// For each entry of the matrix, the most edges between rows that share a column.
const EDGES_PER_ENTRY: usize = 100;
const FREE: u32 = u32::MAX;

/// Rows with their pivots' columns, in the order of elimination.
pub(super) type Pivots = Vec<(usize, usize)>;

/// The planned order fills little only while the pivots stay near the planned ones. If it far overruns its `predicted`
/// products, this starts again in another. With no prediction the order is kept.
pub(super) fn rehearse<T: Value>(
    pattern: &Lists,
    (values, scales): (&[T], &[f64]),
    planned: &Pivots,
    predicted: Option<f64>,
) -> Result<Pivots> {
    let patience = predicted.map_or(u64::MAX, |products| (OVERRUN * products + FEW_PRODUCTS) as u64);
    let mut pivots = eliminate(pattern, (values, scales), planned, patience.min(MOST_PRODUCTS))?;
    if pivots.is_none() && patience < MOST_PRODUCTS {
        pivots = eliminate(pattern, (values, scales), &order_for_any_pivots(pattern, planned)?, MOST_PRODUCTS)?;
    }
    pivots.ok_or_else(|| error!(Overflow, "a rehearsal may take up to 1e11 operations, and this one takes more"))
}

/// Orders the rows as for the Cholesky factor of A·Aᵀ, which holds the fill of every choice of columns. The longest
/// columns are left out, since each joins all its rows.
fn order_for_any_pivots(pattern: &Lists, planned: &Pivots) -> Result<Pivots> {
    let count = pattern.len();
    let columns = Lists::grouping(count, pattern.pairs().map(|(row, column)| (column, row)))?;
    let mut shortest = fallible::collect((0..count).map(|column| (columns.of(column).len(), column)))?;
    shortest.sort_unstable();
    let (mut edges, most_edges) = (0, pattern.items.len().saturating_mul(EDGES_PER_ENTRY).min(i32::MAX as usize));
    shortest.retain(|&(length, _)| {
        edges += length * length;
        edges <= most_edges
    });
    let sharing = shortest.iter().flat_map(|&(_, column)| {
        let rows = columns.of(column);
        rows.clone().enumerate().flat_map(move |(at, row)| rows.clone().take(at).map(move |other| (row, other)))
    });
    let order = minimum_degree(&Lists::graph(count, sharing)?)?;
    let mut matched = fallible::zeroed_vec(count)?;
    planned.iter().for_each(|&(row, column)| matched[row] = column);
    fallible::collect(order.iter().map(|&row| (row as usize, matched[row as usize])))
}

/// Takes the rows in order. Those that have no pivot come last, where they spoil no other. `None` if it takes too long.
fn eliminate<T: Value>(
    pattern: &Lists,
    (values, scales): (&[T], &[f64]),
    planned: &Pivots,
    most_products: u64,
) -> Result<Option<Pivots>> {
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
        if products > most_products {
            return Ok(None);
        }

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
    Ok(Some(chosen))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_order_keeps_a_dense_row_from_filling_the_rest() -> Result<()> {
        const ROWS: usize = 200;
        let band = (1..ROWS).flat_map(|row| [(row, row - 1), (row, row)]);
        let pattern = Lists::grouping(ROWS, (0..ROWS).map(|column| (0, column)).chain(band))?;
        let values: Vec<f64> = pattern.pairs().map(|(row, column)| if row == column { 1.0 } else { -0.5 }).collect();
        let is_quick = |order: &Pivots| -> Result<bool> {
            Ok(eliminate(&pattern, (&values, &[1.0; ROWS]), order, 5 * ROWS as u64)?.is_some())
        };
        let planned: Pivots = (0..ROWS).zip(0..).collect();
        let mut second = order_for_any_pivots(&pattern, &planned)?;
        assert!(!is_quick(&planned)? && is_quick(&second)?);
        second.sort_unstable();
        assert_eq!(second, planned);
        Ok(())
    }
}
