//! Substitution and incomplete factorization, in the documented order.

use std::collections::BTreeMap;

use respar::Complex64;

use super::Triplet;
use super::arithmetic::{divide, modulus, scaled, sum_in_lanes};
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

/// The largest modulus that is not NaN.
pub fn largest_modulus<T: Number>(row: &BTreeMap<usize, T>) -> f64 {
    row.values().map(|&value| modulus(value)).fold(0.0, f64::max)
}

/// Makes A + shift·diag(A), where the row's largest modulus stands in for a zero.
pub fn shift_diagonal<T: Number>(a: &mut Rows<T>, shift: f64) {
    let (shift, round) = (T::rounded(shift), T::rounded);
    for (number, row) in a.iter_mut().enumerate() {
        let (largest, diagonal) = (largest_modulus(row), row.entry(number).or_default());
        let Complex64 { re, im } = diagonal.widen();
        *diagonal = match *diagonal == T::ZERO {
            true => T::real(shift * largest),
            false => T::narrow(Complex64::new(re * round(1.0 + shift), im * round(1.0 + shift))),
        };
    }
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
