//! The pattern of a threshold ILU, after Saad, "ILUT: a dual threshold incomplete LU factorization" (1994).
//!
//! It is chosen by an elimination whose values are then thrown away. Which rows a row needs is known only as it is
//! eliminated, so one thread of the host does this for every device.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use respar_runtime::fallible::{self, Grow};
use respar_runtime::{Planner, Result, View, ensure};

use super::Room;
use crate::matrix::{HostPattern, Oriented};
use crate::numeric::{Index, Real, Value, absent};

/// Later rows are eliminated with at most this many times the entries that the bound allows an average row. Otherwise
/// one dense row of U could cost every other row its length.
const LONGEST_ROW: f64 = 8.0;

/// What fill a [threshold ILU](crate::PreconditionerKind::Ilut) drops. The entries of A and the diagonal always stay.
///
/// By default the tolerance is 10⁻⁴ and the fill factor is 10.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DropRule {
    // As bits, which have an equality and a hash.
    tolerance: u64,
    fill_factor: u64,
}

impl DropRule {
    /// Drops the fill whose modulus would be at most `tolerance` if the rows of A, and then its columns, were scaled to
    /// have a largest modulus of 1. Of the rest, it keeps the largest, so that the factors have at most `fill_factor`
    /// times the entries of A and the diagonal.
    ///
    /// Planning refuses a tolerance below 0 and a fill factor below 1.
    pub const fn new(tolerance: f64, fill_factor: f64) -> Self {
        Self { tolerance: tolerance.to_bits(), fill_factor: fill_factor.to_bits() }
    }

    /// The size up to which fill is dropped.
    pub const fn tolerance(self) -> f64 {
        f64::from_bits(self.tolerance)
    }

    /// The most entries that the factors have for each one of A and the diagonal.
    pub const fn fill_factor(self) -> f64 {
        f64::from_bits(self.fill_factor)
    }
}

impl Default for DropRule {
    fn default() -> Self {
        Self::new(1e-4, 10.0)
    }
}

impl fmt::Debug for DropRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DropRule")
            .field("tolerance", &self.tolerance())
            .field("fill_factor", &self.fill_factor())
            .finish()
    }
}

/// `values` are the matrix's.
pub(in crate::precondition) fn above_threshold<T: Value, I: Index>(
    planner: &Planner,
    given: &Oriented<I>,
    values: View<'_, T>,
    rule: DropRule,
) -> Result<Oriented<I>> {
    const CALL: &str = "plan_preconditioner";
    let (tolerance, fill_factor) = (rule.tolerance(), rule.fill_factor());
    ensure!(tolerance >= 0.0, InvalidArgument, "{CALL}: the drop tolerance is {tolerance}, but must be zero or more");
    ensure!(fill_factor >= 1.0, InvalidArgument, "{CALL}: the fill factor is {fill_factor}, but must be 1 or more");
    let a = ScaledMatrix::new(HostPattern::download(planner, given)?, planner.download(values)?)?;
    let (rows, given_entries, room) = (a.pattern.rows(), given.pattern.nnz(), Room::on::<T, I>(planner.device()));
    let longest = (LONGEST_ROW * fill_factor * given_entries as f64 / rows as f64) as usize;

    let (mut chosen, mut upper) = (HostPattern::with_capacity(rows, given_entries)?, UpperFactor::new(rows)?);
    let (mut work, mut kept) = (WorkingRow::new(rows)?, fallible::with_capacity(rows)?);
    for row in 0..rows {
        work.eliminate(&a, row, &upper, tolerance);
        let sized = |column: usize| (a.size(row, column, work.values[column]), column);
        let own = a.pattern.entries(row);

        // The bound holds for the rows so far, so a row may use what earlier ones left.
        let allowed = ((fill_factor * own.end as f64) as usize).saturating_sub(chosen.columns.len() + own.len());
        kept.clear();
        kept.extend(
            work.columns[own.len()..].iter().map(|&column| sized(column)).filter(|&(size, _)| size > tolerance),
        );
        keep_largest(&mut kept, allowed);
        kept.extend(own.clone().map(|entry| sized(a.pattern.column(entry))));
        kept.sort_unstable_by_key(|&(_, column)| column);

        room.check((chosen.columns.len() + kept.len()) as u64)?;
        chosen.make_room(kept.len())?;
        let mut own = own.peekable();
        chosen.push_row(kept.iter().map(|&(_, column)| {
            let entry = own.next_if(|&entry| a.pattern.column(entry) == column);
            (I::from_position(column), entry.map_or(absent(), |entry| a.pattern.source(entry)))
        }));

        kept.retain(|&(size, column)| column > row && size > 0.0);
        keep_largest(&mut kept, longest);
        let entries = kept.iter().map(|&(_, column)| (I::from_position(column), work.values[column]));
        upper.push_row(a.usable_pivot(row, work.values[row]), entries)?;
    }
    drop((a, upper));
    chosen.upload(planner.device(), rows)
}

/// Of sizes with their columns, in any order. The lower column wins a tie.
fn keep_largest(entries: &mut Vec<(f64, usize)>, count: usize) {
    if count < entries.len() {
        entries.select_nth_unstable_by(count, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        entries.truncate(count);
    }
}

/// A matrix, with the scales by which its fill is judged.
struct ScaledMatrix<T, I> {
    pattern: HostPattern<I>,
    values: Vec<T>,
    /// Each row's largest modulus.
    row_scales: Vec<f64>,
    /// Each column's, once the rows are divided by theirs.
    column_scales: Vec<f64>,
}

impl<T: Value, I: Index> ScaledMatrix<T, I> {
    fn new(pattern: HostPattern<I>, values: Vec<T>) -> Result<Self> {
        let rows = pattern.rows();
        let (mut row_scales, mut column_scales) = (fallible::zeroed_vec(rows)?, fallible::zeroed_vec::<f64>(rows)?);
        let a = Self { pattern, values, row_scales: Vec::new(), column_scales: Vec::new() };
        for (row, scale) in row_scales.iter_mut().enumerate() {
            *scale = a.row(row).map(|(_, value)| value.modulus().into()).fold(0.0, f64::max);
            for (column, value) in a.row(row) {
                column_scales[column] = column_scales[column].max(value.modulus().into() / *scale);
            }
        }
        Ok(Self { row_scales, column_scales, ..a })
    }

    fn row(&self, row: usize) -> impl Iterator<Item = (usize, T)> {
        let value = |entry| self.values.get(self.pattern.source(entry).as_position()).copied().unwrap_or(T::ZERO);
        self.pattern.entries(row).map(move |entry| (self.pattern.column(entry), value(entry)))
    }

    /// If this is NaN, the entry exceeds no tolerance.
    fn size(&self, row: usize, column: usize, value: T) -> f64 {
        value.modulus().into() / self.row_scales[row] / self.column_scales[column]
    }

    /// After a breakdown the rest of the pattern still matters, since a shift or a boost may mend it.
    fn usable_pivot(&self, row: usize, pivot: T) -> T {
        let stand_in = T::from_real(T::Real::rounded(self.row_scales[row]));
        [pivot, stand_in].into_iter().find(|&pivot| pivot != T::ZERO && pivot.has_finite_parts()).unwrap_or(T::ONE)
    }
}

/// The finished rows of U.
struct UpperFactor<T, I> {
    pivots: Vec<T>,
    offsets: Vec<usize>,
    /// Those after the diagonal, with their columns.
    entries: Vec<(I, T)>,
}

impl<T: Value, I: Index> UpperFactor<T, I> {
    fn new(rows: usize) -> Result<Self> {
        let mut offsets = fallible::with_capacity(rows + 1)?;
        offsets.push(0);
        Ok(Self { pivots: fallible::with_capacity(rows)?, offsets, entries: Vec::new() })
    }

    fn push_row(&mut self, pivot: T, entries: impl Iterator<Item = (I, T)>) -> Result<()> {
        self.entries.try_extend(entries)?;
        self.pivots.push(pivot);
        self.offsets.push(self.entries.len());
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Absent,
    Given,
    Fill,
}

/// One row, spread out by column. Every list has room for all the columns.
struct WorkingRow<T> {
    /// Those before the diagonal are not divided by their pivots.
    values: Vec<T>,
    presence: Vec<Presence>,
    /// The given ones, and then the fill's.
    columns: Vec<usize>,
    /// The columns before the diagonal that are still to be eliminated.
    pending: BinaryHeap<Reverse<usize>>,
}

impl<T: Value> WorkingRow<T> {
    fn new(len: usize) -> Result<Self> {
        Ok(Self {
            values: fallible::zeroed_vec(len)?,
            presence: fallible::filled(Presence::Absent, len)?,
            columns: fallible::with_capacity(len)?,
            pending: fallible::with_capacity(len)?.into(),
        })
    }

    /// Becomes a row of `a`, less multiples of the rows of U. Fill within the tolerance makes no more fill.
    fn eliminate<I: Index>(&mut self, a: &ScaledMatrix<T, I>, row: usize, upper: &UpperFactor<T, I>, tolerance: f64) {
        self.columns.drain(..).for_each(|column| self.presence[column] = Presence::Absent);
        a.row(row).for_each(|(column, value)| self.insert(row, column, value, Presence::Given));
        while let Some(Reverse(other)) = self.pending.pop() {
            let is_kept = self.presence[other] == Presence::Given || a.size(row, other, self.values[other]) > tolerance;
            if !is_kept {
                continue;
            }
            let multiplier = self.values[other].over(upper.pivots[other]);
            for &(column, theirs) in &upper.entries[upper.offsets[other]..upper.offsets[other + 1]] {
                let column = column.as_position();
                if self.presence[column] == Presence::Absent {
                    self.insert(row, column, T::ZERO, Presence::Fill);
                }
                self.values[column] = self.values[column].minus(multiplier.times(theirs));
            }
        }
    }

    fn insert(&mut self, row: usize, column: usize, value: T, presence: Presence) {
        self.values[column] = value;
        self.presence[column] = presence;
        self.columns.push(column);
        if column < row {
            self.pending.push(Reverse(column));
        }
    }
}
