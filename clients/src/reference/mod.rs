//! Plain serial versions of the operations, which share nothing with the kernels.

pub mod arithmetic;
pub mod factors;
pub mod fill;

use respar::Complex64;

use crate::number::Number;

/// A row, a column and a value.
pub type Triplet<T> = (usize, usize, T);

/// What one element of a result should be.
#[derive(Clone, Copy, Debug)]
pub struct Expected {
    /// The value, computed in double precision.
    pub value: Complex64,
    /// How far rounding in any order can move it.
    pub tolerance: f64,
}

impl Expected {
    /// An element that nothing changes.
    pub fn exactly<T: Number>(value: T) -> Self {
        Self { value: value.widen(), tolerance: if value.widen().is_finite() { 0.0 } else { f64::INFINITY } }
    }

    /// Whether `actual` is within the tolerance, or is not finite where an input was not.
    pub fn admits<T: Number>(&self, actual: T) -> bool {
        let actual = actual.widen();
        if self.tolerance.is_finite() { (actual - self.value).norm() <= self.tolerance } else { !actual.is_finite() }
    }
}

/// `alpha·A·x + beta·y`, with a bound built on `|A||x|` and each row's length.
pub fn spmv<T: Number>(alpha: T, a: impl IntoIterator<Item = Triplet<T>>, x: &[T], beta: T, y: &[T]) -> Vec<Expected> {
    let mut rows = vec![(Complex64::ZERO, 0.0, 0); y.len()];
    let mut add = |row: usize, term: Complex64| {
        let (sum, magnitude, terms) = &mut rows[row];
        (*sum, *magnitude, *terms) = (*sum + term, *magnitude + term.l1_norm(), *terms + 1);
    };
    if alpha != T::default() {
        a.into_iter().for_each(|(row, column, value)| add(row, alpha.widen() * value.widen() * x[column].widen()));
    }
    if beta != T::default() {
        y.iter().enumerate().for_each(|(row, y)| add(row, beta.widen() * y.widen()));
    }
    // The last term allows for products that underflow, and that another factor then enlarges.
    let floor = if T::EPSILON > f64::EPSILON { f32::MIN_POSITIVE.into() } else { f64::MIN_POSITIVE };
    let expect = |(value, magnitude, terms)| Expected {
        value,
        tolerance: 2.0 * f64::from(terms + 4) * T::EPSILON * (magnitude + 1024.0 * floor),
    };
    rows.into_iter().map(expect).collect()
}

/// The same, in the order and precision that `Handle::spmv` documents. `a` is sorted by row and column.
pub fn spmv_in_documented_order<T: Number>(alpha: T, a: &[Triplet<T>], x: &[T], beta: T, y: &[T]) -> Vec<T> {
    let zero = T::default();
    let mut sums = vec![zero; y.len()];
    for row in a.chunk_by(|a, b| a.0 == b.0) {
        let runs = row.chunks(256).map(|run| run.iter().fold(zero, |sum, &(_, column, value)| sum + value * x[column]));
        sums[row[0].0] = runs.fold(zero, |total, run| total + run);
    }
    sums.into_iter().zip(y).map(|(sum, &y)| arithmetic::axpby(alpha, sum, beta, y)).collect()
}
