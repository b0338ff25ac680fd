//! Square matrices that can be solved with, or that fail in a known way.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use respar::{Csr, Result};

use crate::harness::Site;
use crate::number::{Number, Position};
use crate::patterns::{Band, Pattern, Values};
use crate::reference::Triplet;

/// A matrix whose diagonal dominates its rows, but for its flaws.
#[derive(Clone, Debug)]
pub struct Square {
    /// The entries off the diagonal.
    pub pattern: Pattern,
    /// Their values.
    pub values: Values,
    /// Whether they are mirrored and conjugated, which makes the matrix positive definite.
    pub is_hermitian: bool,
    /// Rows, modulo their number, whose diagonal entry is missing.
    pub missing: Vec<usize>,
    /// Likewise, those where it is zero in even rounds.
    pub zeros: Vec<usize>,
}

impl Square {
    /// One with no flaws.
    pub fn of(bands: Vec<(usize, Band)>, is_hermitian: bool) -> Self {
        let pattern = Pattern { cols: bands.iter().map(|band| band.0).sum(), bands };
        Self { pattern, values: Values::plain(1), is_hermitian, missing: Vec::new(), zeros: Vec::new() }
    }

    /// Reaches what [`Pattern::strategy`] does. One in three has flaws or special values.
    pub fn strategy() -> impl Strategy<Value = Self> {
        let rows = || vec(any::<u32>().prop_map(|row| row as usize), 0..3);
        let flaws = prop_oneof![2 => Just(None), 1 => (Values::strategy(), rows(), rows()).prop_map(Some)];
        (Pattern::strategy(), any::<bool>(), flaws).prop_map(|(pattern, is_hermitian, flaws)| {
            let sound = Self::of(pattern.bands, is_hermitian);
            flaws.into_iter().fold(sound, |sound, (values, missing, zeros)| Self { values, missing, zeros, ..sound })
        })
    }

    /// The number of rows, and of columns.
    pub fn rows(&self) -> usize {
        self.pattern.cols
    }

    /// Whether it has no flaws and no special values.
    pub fn is_sound(&self) -> bool {
        self.missing.is_empty() && self.zeros.is_empty() && self.values.specials.is_empty()
    }

    /// A round's entries, by row and column.
    pub fn entries<T: Number>(&self, round: usize) -> Vec<Triplet<T>> {
        let mut positions = self.pattern.positions();
        positions.retain(|(row, column)| row != column);
        if self.is_hermitian {
            positions.iter_mut().for_each(|at| *at = (at.0.max(at.1), at.0.min(at.1)));
            respar_inputs::sort(&mut positions);
            positions.dedup();
        }
        let (mut entries, mut sums) = (Vec::new(), vec![0.0; self.rows()]);
        for (&(row, column), value) in positions.iter().zip(self.values.generate::<T>(positions.len(), round)) {
            entries.push((row, column, value));
            entries.extend(self.is_hermitian.then(|| (column, row, value.conjugate())));
        }
        // Not `norm`, whose last bit depends on the system's C library.
        entries.iter().for_each(|&(row, _, value)| sums[row] += value.widen().norm_sqr().sqrt());
        let lists = |rows: &[usize], row| rows.iter().any(|listed| listed % self.rows() == row);
        for (row, sum) in sums.into_iter().enumerate().filter(|&(row, _)| !lists(&self.missing, row)) {
            let size = if round.is_multiple_of(2) && lists(&self.zeros, row) { 0.0 } else { 1.25 * sum + 50.0 };
            let phase = respar::Complex64::new(1.0, if self.is_hermitian { 0.0 } else { 0.25 });
            entries.push((row, row, T::narrow(phase * size)));
        }
        entries.sort_by_key(|&(row, column, _)| (row, column));
        entries
    }

    /// A round's values, as the matrix stores them.
    pub fn stored_values<T: Number>(&self, round: usize) -> Vec<T> {
        self.entries(round).into_iter().map(|(.., value)| value).collect()
    }

    /// Its pattern on a device, with zeros.
    pub fn allocate<T: Number, I: Position>(&self, site: &mut Site) -> Result<Csr<T, I>> {
        let positions: Vec<_> = self.entries::<f32>(0).into_iter().map(|(row, column, _)| (row, column)).collect();
        site.matrix((self.rows(), self.rows()), &positions)
    }
}

/// A pivot's status, as a result.
pub fn status_as_number<T: Number>(row: Option<usize>) -> T {
    T::real(row.map_or(-1.0, |row| row as f64))
}
