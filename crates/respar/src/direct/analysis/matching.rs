//! A matching of rows to columns whose entries have the greatest product, and the scales that bring those entries to one.
//!
//! I. S. Duff and J. Koster, "On algorithms for permuting large entries to the diagonal of a sparse matrix", SIAM Journal
//! on Matrix Analysis and Applications 22(4), 2001. Costs are integers, so every machine finds the same matching.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use crate::direct::lists::Lists;
use crate::primitives::partition::span;

/// The steps of a cost for each factor of two.
const OCTAVE: i64 = 256;
/// A diagonal entry counts as four times its size, so a fair diagonal stays, and a symmetric pattern with it.
const DIAGONAL_BONUS: i64 = 2 * OCTAVE;
const NONE: usize = usize::MAX;
const UNREACHED: i64 = i64::MAX;
/// The distance of a column from which no free one can be reached. That never changes.
const DEAD: i64 = i64::MIN;

/// About −log₂ of an entry's size. `None` if it can be no pivot.
fn cost(size: f64, is_diagonal: bool) -> Option<i64> {
    let logarithm = (size.to_bits() >> (52 - OCTAVE.ilog2())) as i64 - 1023 * OCTAVE;
    (size > 0.0 && size.is_finite()).then(|| -logarithm - i64::from(is_diagonal) * DIAGONAL_BONUS)
}

/// An entry's cost is at least the sum of its row's price and its column's, and a matched entry's is just that.
pub(super) struct Matching {
    row_of: Vec<usize>,
    column_of: Vec<usize>,
    row_prices: Vec<i64>,
    column_prices: Vec<i64>,
}

/// A search for the cheapest path from a free row to a free column.
struct Search {
    distances: Vec<i64>,
    /// The row that each column was reached from.
    origins: Vec<usize>,
    reached: Vec<usize>,
    /// By distance, and then by age.
    queue: BinaryHeap<Reverse<(i64, u32, u32)>>,
}

#[derive(Clone, Copy)]
struct Costs<'a> {
    rows: &'a Lists,
    sizes: &'a [f64],
}

impl Costs<'_> {
    fn of(self, row: usize) -> impl Iterator<Item = (usize, i64)> {
        let entries = self.rows.of(row).zip(&self.sizes[span(&self.rows.offsets, row)]);
        entries.filter_map(move |(column, &size)| Some((column, cost(size, column == row)?)))
    }
}

impl Matching {
    /// `sizes` has each entry's magnitude. A structurally singular matrix leaves some rows free.
    pub fn find(rows: &Lists, sizes: &[f64]) -> Result<Self> {
        let (count, costs) = (rows.len(), Costs { rows, sizes });
        let mut matching = Self::of_cheapest_entries(costs)?;
        let mut search = Search {
            distances: fallible::filled(UNREACHED, count)?,
            origins: fallible::zeroed_vec(count)?,
            reached: fallible::with_capacity(count)?,
            // A search looks at each entry at most once.
            queue: fallible::with_capacity(sizes.len())?.into(),
        };
        for row in 0..count {
            if matching.column_of[row] == NONE {
                matching.add(costs, row, &mut search);
            }
        }
        Ok(matching)
    }

    fn of_cheapest_entries(costs: Costs<'_>) -> Result<Self> {
        let count = costs.rows.len();
        let cheapest = |row| costs.of(row).map(|(_, cost)| cost).min().unwrap_or(0);
        let (row_prices, mut column_prices) =
            (fallible::collect((0..count).map(cheapest))?, fallible::filled(UNREACHED, count)?);
        for (row, price) in row_prices.iter().enumerate() {
            costs.of(row).for_each(|(column, cost)| column_prices[column] = column_prices[column].min(cost - price));
        }
        column_prices.iter_mut().filter(|price| **price == UNREACHED).for_each(|price| *price = 0);

        let (mut row_of, mut column_of) = (fallible::filled(NONE, count)?, fallible::filled(NONE, count)?);
        for only_diagonal in [true, false] {
            for row in 0..count {
                let suits = |&(column, cost): &(usize, i64)| {
                    let is_free = column_of[row] == NONE && row_of[column] == NONE;
                    is_free && (column == row || !only_diagonal) && cost == row_prices[row] + column_prices[column]
                };
                if let Some((column, _)) = costs.of(row).find(suits) {
                    (row_of[column], column_of[row]) = (row, column);
                }
            }
        }
        Ok(Self { row_of, column_of, row_prices, column_prices })
    }

    /// Matches a free row if it can be, by Dijkstra's method.
    fn add(&mut self, costs: Costs<'_>, start: usize, search: &mut Search) {
        let Search { distances, origins, reached, queue } = search;
        let (mut next, mut end, mut length, mut age) = (Some((start, 0)), NONE, UNREACHED, 0);
        while let Some((row, so_far)) = next {
            for (column, cost) in costs.of(row) {
                let distance = so_far + cost - self.row_prices[row] - self.column_prices[column];
                if distance >= distances[column].min(length) {
                    continue;
                }
                reached.extend((distances[column] == UNREACHED).then_some(column));
                (distances[column], origins[column]) = (distance, row);
                if self.row_of[column] == NONE {
                    (end, length) = (column, distance);
                } else {
                    age += 1;
                    queue.push(Reverse((distance, age, column as u32)));
                }
            }
            next = std::iter::from_fn(|| queue.pop())
                .map(|Reverse((distance, _, column))| (column as usize, distance))
                .find(|&(column, distance)| distance == distances[column])
                .filter(|&(_, distance)| distance < length)
                .map(|(column, distance)| (self.row_of[column], distance));
        }
        queue.clear();
        if end == NONE {
            return reached.drain(..).for_each(|column| distances[column] = DEAD);
        }

        self.row_prices[start] += length;
        for column in reached.drain(..) {
            let gain = length - std::mem::replace(&mut distances[column], UNREACHED);
            if gain > 0 {
                self.column_prices[column] -= gain;
                self.row_prices[self.row_of[column]] += gain;
            }
        }
        while end != NONE {
            self.row_of[end] = origins[end];
            end = std::mem::replace(&mut self.column_of[origins[end]], end);
        }
    }

    pub fn has_free_rows(&self) -> bool {
        self.column_of.contains(&NONE)
    }

    /// Each column's row. Free rows go to the free columns in order.
    pub fn rows(&self) -> Result<Vec<i32>> {
        let mut free = (0..self.column_of.len()).filter(|&row| self.column_of[row] == NONE);
        let row_of = |&row: &usize| if row == NONE { free.next().expect("as many rows are free") } else { row };
        fallible::collect(self.row_of.iter().map(row_of).map(|row| row as i32))
    }

    /// Powers of two, after which each row's matched entry is about its largest.
    pub fn column_scales(&self) -> Result<Vec<f64>> {
        fallible::collect(self.column_prices.iter().map(|&price| power_of_two(price)))
    }

    /// As `column_scales`, for both sides of a symmetric matrix.
    pub fn symmetric_scales(&self) -> Result<Vec<f64>> {
        let prices = self.row_prices.iter().zip(&self.column_prices);
        fallible::collect(prices.map(|(row, column)| power_of_two(row.midpoint(*column))))
    }

    /// For a symmetric matrix, the unknowns that must be pivots together: each chain of matches is cut into pairs, and
    /// the last pair takes any that is left over.
    ///
    /// I. S. Duff and S. Pralet, "Strategies for scaling and pivoting for sparse symmetric indefinite problems", SIAM
    /// Journal on Matrix Analysis and Applications 27(2), 2005.
    pub fn groups(&self) -> Result<Lists> {
        let count = self.row_of.len();
        let (mut offsets, mut items) = (vec![0], fallible::with_capacity(count)?);
        let mut is_taken = fallible::filled(false, count)?;
        // A chain that is no cycle begins at a free column.
        for first in (0..count).filter(|&column| self.row_of[column] == NONE).chain(0..count) {
            let (start, mut next) = (items.len(), first);
            while next != NONE && !std::mem::replace(&mut is_taken[next], true) {
                items.push(next as i32);
                next = self.column_of[next];
            }
            let cuts = (start + 2..items.len().saturating_sub(1)).step_by(2);
            offsets.try_extend(cuts.chain((items.len() > start).then_some(items.len())).map(|end| end as i32))?;
        }
        Ok(Lists { offsets, items })
    }
}

fn power_of_two(price: i64) -> f64 {
    const MOST: i64 = 1000;
    f64::from_bits((((price + OCTAVE / 2).div_euclid(OCTAVE).clamp(-MOST, MOST) + 1023) as u64) << 52)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(dense: &[&[f64]]) -> Result<Matching> {
        let count = dense.len();
        let rows = Lists::grouping(count, (0..count * count).map(|at| (at / count, at % count)))?;
        Matching::find(&rows, &dense.concat())
    }

    #[test]
    fn the_greatest_product_wins_over_the_greatest_entries() -> Result<()> {
        let matching = find(&[&[0.0, 100.0, 90.0], &[1e-3, 0.0, 100.0], &[100.0, 100.0, 0.0]])?;
        assert_eq!(matching.rows()?, [2, 0, 1]);
        assert_eq!(matching.groups()?.offsets, [0, 3]);
        Ok(())
    }

    #[test]
    fn a_fair_diagonal_stays_and_a_singular_pattern_is_completed() -> Result<()> {
        assert_eq!(find(&[&[1.0, 3.0], &[3.0, 1.0]])?.rows()?, [0, 1]);
        assert_eq!(find(&[&[1.0, 5.0], &[5.0, 1.0]])?.rows()?, [1, 0]);
        assert_eq!(find(&[&[0.0, 0.0, 1.0], &[0.0, 0.0, 1.0], &[0.0, 0.0, 0.0]])?.rows()?, [1, 2, 0]);
        Ok(())
    }
}
