//! Factors a panel's diagonal tile on the CPU, as diagonal.cuh does. All pivoting happens here, among the tile's rows.
//!
//! LU swaps rows. The symmetric forms use rook pivoting: C. Ashcraft, R. G. Grimes and J. G. Lewis, "Accurate symmetric
//! indefinite linear equation solvers", SIAM Journal on Matrix Analysis and Applications 20(2), 1998.

use super::product::{Square, subtract_multiple};
use crate::direct::layout::{Link, Pivot, TILE};
use crate::direct::{FactorKind, Flaw, perturbation, size};
use crate::numeric::{Real, Value};

/// A pivot stays on the diagonal unless another entry of its column is this many times as large.
const PREFERENCE: f64 = 4.0;

pub(super) struct Diagonal<'a, T> {
    pub kind: FactorKind,
    /// It ends as L below the diagonal.
    pub tile: &'a mut Square<T>,
    /// For LU it gets Uᵀ, by columns. Otherwise it is empty.
    pub upper: &'a mut [T],
    pub pivots: &'a mut [Pivot<T>],
    pub links: &'a mut [Link],
}

impl<T: Value> Diagonal<'_, T> {
    #[inline(always)]
    pub fn factor<const ROWS: usize>(mut self) {
        for (row, link) in (0..).zip(&mut *self.links) {
            *link = Link { origins: [row; 2], partner: row, flaw: 0 };
        }
        let mut k = 0;
        while k < self.links.len() {
            let own = PREFERENCE * size(self.tile[k][k]);
            let below = self.tile[k][k + 1..self.links.len()].iter();
            let bar = own.max(perturbation::<T>().0);
            let is_weak =
                self.kind != FactorKind::Cholesky && below.fold(false, |any, &entry| any | (size(entry) > bar));
            if is_weak && self.choose(k) {
                self.eliminate_pair::<ROWS>(k);
                k += 2;
            } else {
                self.eliminate::<ROWS>(k);
                k += 1;
            }
        }
    }

    /// The first of a column's largest entries from row `k` on, but for its diagonal.
    fn largest(&self, k: usize, column: usize) -> (f64, usize) {
        let sizes = (k..self.links.len()).filter(|&row| row != column).map(|row| (size(self.tile[column][row]), row));
        sizes.fold((0.0, k), |largest, other| if other.0 > largest.0 { other } else { largest })
    }

    /// Moves a better pivot to row `k`, and returns whether it takes the next row too.
    #[inline(never)]
    fn choose(&mut self, k: usize) -> bool {
        let (mut bar, mut row) = self.largest(k, k);
        if self.kind == FactorKind::Lu {
            self.swap(k, row);
            return false;
        }
        for column in k..self.links.len() {
            for row in column + 1..self.links.len() {
                self.tile[row][column] = self.tile[column][row].conjugate_if(self.kind.is_hermitian());
            }
        }
        let mut column = k;
        loop {
            let (largest, next) = self.largest(k, row);
            if PREFERENCE * size(self.tile[row][row]) >= largest {
                self.swap(k, row);
                return false;
            }
            if largest <= bar {
                self.swap(k, column);
                self.swap(k + 1, row);
                return true;
            }
            (column, row, bar) = (row, next, largest);
        }
    }

    fn swap(&mut self, a: usize, b: usize) {
        self.tile.iter_mut().for_each(|column| column.swap(a, b));
        let origins = [self.links[a].origins[0], self.links[b].origins[0]];
        let sides = if self.kind == FactorKind::Lu { 1 } else { 2 };
        self.links[a].origins[..sides].fill(origins[1]);
        self.links[b].origins[..sides].fill(origins[0]);
        if self.kind != FactorKind::Lu {
            self.tile.swap(a, b);
        }
    }

    #[inline(always)]
    fn on_diagonal(&self, k: usize) -> T {
        if self.kind.is_hermitian() { T::from_real(self.tile[k][k].real_part()) } else { self.tile[k][k] }
    }

    #[inline(always)]
    fn eliminate<const ROWS: usize>(&mut self, k: usize) {
        let (mut diagonal, (tiny, replacement), len) = (self.on_diagonal(k), perturbation::<T>(), self.links.len());
        if !diagonal.has_finite_parts() {
            self.links[k].flaw = Flaw::NotFinite as u8;
        } else if size(diagonal) < tiny {
            self.links[k].flaw = Flaw::Singular as u8;
            diagonal = T::from_real(T::Real::rounded(replacement));
        } else if self.kind == FactorKind::Cholesky && diagonal.real_part() < T::Real::ZERO {
            self.links[k].flaw = Flaw::NotPositiveDefinite as u8;
        }
        let inverse = T::ONE.over(diagonal);
        self.pivots[k] = Pivot { diagonal, coupling: T::ZERO, inverse, inverse_coupling: T::ZERO };

        let mut row = self.mirrored(k);
        if self.kind == FactorKind::Lu {
            for (column, entry) in (k + 1..len).zip(&mut row[k + 1..]) {
                *entry = self.tile[column][k];
                self.upper[k * len + column] = entry.times(inverse);
            }
        }
        self.tile[k].iter_mut().for_each(|entry| *entry = entry.times(inverse));
        self.subtract::<ROWS>(k, k + 1, &row);
    }

    fn eliminate_pair<const ROWS: usize>(&mut self, k: usize) {
        let (first, second, lower) = (self.on_diagonal(k), self.on_diagonal(k + 1), self.tile[k][k + 1]);
        let upper = lower.conjugate_if(self.kind.is_hermitian());
        let determinant = first.times(second).minus(upper.times(lower));
        let flaw = if determinant.has_finite_parts() { 0 } else { Flaw::NotFinite as u8 };
        for (at, partner, diagonal, other, coupling) in
            [(k, k + 1, first, second, upper), (k + 1, k, second, first, lower)]
        {
            let (inverse, inverse_coupling) = (other.over(determinant), coupling.negated().over(determinant));
            self.pivots[at] = Pivot { diagonal, coupling, inverse, inverse_coupling };
            self.links[at] = Link { partner: partner as u8, flaw, ..self.links[at] };
        }

        let (rows, columns) = ([self.mirrored(k), self.mirrored(k + 1)], [self.tile[k], self.tile[k + 1]]);
        for (own, other) in [(0, 1), (1, 0)] {
            let (inverse, coupling) = (self.pivots[k + own].inverse, self.pivots[k + other].inverse_coupling);
            self.tile[k + own] =
                std::array::from_fn(|at| columns[own][at].times(inverse).plus(columns[other][at].times(coupling)));
        }
        self.tile[k][k + 1] = T::ZERO;
        self.subtract::<ROWS>(k, k + 2, &rows[0]);
        self.subtract::<ROWS>(k + 1, k + 2, &rows[1]);
    }

    /// The row that a column of a symmetric tile implies.
    #[inline(always)]
    fn mirrored(&self, k: usize) -> [T; TILE] {
        let mut row = self.tile[k];
        row.iter_mut().for_each(|entry| *entry = entry.conjugate_if(self.kind.is_hermitian()));
        row
    }

    /// Takes column `k` times a row from what lies from `first` on. The rows above that are spoiled.
    #[inline(always)]
    fn subtract<const ROWS: usize>(&mut self, k: usize, first: usize, row: &[T; TILE]) {
        let (terms, len) = (self.tile[k], self.links.len());
        for (chunk, terms) in terms.as_chunks::<ROWS>().0.iter().enumerate().take(len.div_ceil(ROWS)).skip(first / ROWS)
        {
            let end = if self.kind == FactorKind::Lu { len } else { len.min((chunk + 1) * ROWS) };
            for (column, &factor) in self.tile[first..end].iter_mut().zip(&row[first..]) {
                subtract_multiple(&mut column.as_chunks_mut::<ROWS>().0[chunk], terms, factor);
            }
        }
    }
}
