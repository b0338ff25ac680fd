//! Substitution and incomplete factorization, in the documented order.

use std::collections::BTreeMap;

use super::Triplet;
use super::arithmetic::{divide, scaled, sum_in_lanes};
use crate::number::Number;

/// Each row's entries by column.
pub type Rows<T> = Vec<BTreeMap<usize, T>>;

/// The rows of a matrix with this many.
pub fn rows_of<T: Number>(count: usize, entries: impl IntoIterator<Item = Triplet<T>>) -> Rows<T> {
    let mut rows = vec![BTreeMap::new(); count];
    entries.into_iter().for_each(|(row, column, value)| _ = rows[row].insert(column, value));
    rows
}

/// Solves with one triangle of `a` for `alpha·b`.
pub fn substitute<T: Number>(a: &Rows<T>, (is_lower, is_unit): (bool, bool), alpha: T, b: &[T]) -> Vec<T> {
    let mut x = vec![T::ZERO; b.len()];
    for step in (0..b.len()).filter(|_| alpha != T::ZERO) {
        let row = if is_lower { step } else { b.len() - 1 - step };
        let others = if is_lower { a[row].range(..row) } else { a[row].range(row + 1..) };
        let terms: Vec<T> = others.map(|(&column, &value)| value * x[column]).collect();
        let sum = if terms.len() > 64 { sum_in_lanes(&terms) } else { terms.into_iter().fold(T::ZERO, |a, b| a + b) };
        let rest = scaled(alpha, b[row]) - sum;
        x[row] = if is_unit { rest } else { divide(rest, a[row].get(&row).copied().unwrap_or_default()) };
    }
    x
}

/// Overwrites `a` and its diagonal with L and U. `fix` is given each row and its pivot, and returns the
/// pivot to use.
pub fn factor_incompletely<T: Number>(a: &mut Rows<T>, mut fix: impl FnMut(usize, T) -> T) {
    for number in 0..a.len() {
        let mut row = std::mem::take(&mut a[number]);
        row.entry(number).or_default();
        for other in row.range(..number).map(|(&column, _)| column).collect::<Vec<_>>() {
            let multiplier = divide(row[&other], a[other][&other]);
            row.insert(other, multiplier);
            for (column, &value) in a[other].range(other + 1..) {
                row.get_mut(column).into_iter().for_each(|own| *own = *own - multiplier * value);
            }
        }
        row.insert(number, fix(number, row[&number]));
        a[number] = row;
    }
}
