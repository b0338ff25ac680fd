//! One thread's task: consecutive rows, divided among the three parts.

use std::ops::Range;

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::{ByColumn, ByRow, Diagonals, LANES, PatternSlices, take};
use crate::numeric::sums::{self, CHUNK};
use crate::numeric::{Index, Scaling, Value, absent, scaled, simd};

/// The parts' values follow the order of the fields.
pub(super) struct Window<I> {
    pub rows: Range<usize>,
    diagonals: Diagonals,
    by_row: ByRow<I>,
    by_column: ByColumn,
    /// Where each value comes from. Padding has an index past the end.
    pub sources: Vec<I>,
}

impl<I: Index> Window<I> {
    pub fn plan(pattern: PatternSlices<'_, I>, sources: Option<&[I]>, rows: Range<usize>) -> Result<Self> {
        let (mut order, mut others) = (Vec::new(), fallible::with_capacity(rows.len())?);
        let diagonals = Diagonals::plan(pattern, rows.clone(), &mut order, &mut others)?;
        let mut by_column_order = Vec::new();
        let by_column = ByColumn::plan(pattern, rows.start, &mut others, &mut by_column_order)?;
        let by_row = ByRow::plan(pattern, rows.start, &others, &mut order)?;
        // Whole vectors keep the next window's aligned.
        let padding = by_column.slots().next_multiple_of(LANES) - by_column.slots();
        order.try_extend(by_column_order.into_iter().chain(std::iter::repeat_n(absent(), padding)))?;
        if let Some(sources) = sources {
            order.iter_mut().for_each(|entry| *entry = sources.get(entry.as_position()).copied().unwrap_or(absent()));
        }
        order.shrink_to_fit();
        Ok(Self { rows, diagonals, by_row, by_column, sources: order })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self) + self.diagonals.bytes() + self.by_column.bytes() + self.by_row.bytes()
    }

    pub fn parts(&self) -> impl Iterator<Item = &'static str> {
        let parts = [("diagonal", self.diagonals.slots()), ("columns", self.by_column.slots())];
        parts.into_iter().filter_map(|(name, slots)| (slots > 0).then_some(name)).chain(self.by_row.parts())
    }

    /// `y` is the window's part.
    ///
    /// # Safety
    /// `x` has an element for each column of the matrix, and `y` for each row of the window.
    pub unsafe fn multiply<T: Value>(
        &self,
        values: &[T],
        x: &[T],
        scaling: Scaling<T>,
        y: &mut [T],
        bypass_caches: bool,
    ) {
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise.
            move || unsafe { self.multiply_parts(values, x, scaling, y, bypass_caches) },
        );
    }

    /// As `multiply`, in the caller's instruction set.
    ///
    /// # Safety
    /// As for `multiply`.
    #[inline(always)]
    pub unsafe fn multiply_parts<T: Value>(
        &self,
        mut values: &[T],
        x: &[T],
        scaling: Scaling<T>,
        y: &mut [T],
        bypass_caches: bool,
    ) {
        let Self { diagonals, by_column, by_row, .. } = self;
        // SAFETY: the caller's promise.
        unsafe {
            let diagonal_values = take(&mut values, diagonals.slots());
            diagonals.multiply(diagonal_values, (x, self.rows.start), scaling, y, bypass_caches, |_, _| ());
            by_row.multiply(take(&mut values, by_row.slots()), x, scaling, y);
            by_column.multiply(values, x, scaling, y);
        }
    }

    /// As `multiply`, for a square matrix and a zero beta. It also leaves the share of `conj(x)·y` of each
    /// chunk that lies within the window in `partials`, which are those of the chunks that begin there.
    ///
    /// # Safety
    /// As for `multiply`.
    pub unsafe fn multiply_and_sum<T: Value>(
        &self,
        values: &[T],
        x: &[T],
        scaling: Scaling<T>,
        (y, partials): (&mut [T], &mut [T]),
        bypass_caches: bool,
    ) {
        let first_chunk = self.rows.start.div_ceil(CHUNK);
        if self.diagonals.rows() < self.rows.len() || self.rows.end == x.len() {
            // SAFETY: the caller's promise.
            unsafe { self.multiply(values, x, scaling, y, false) };
            let skipped = (first_chunk * CHUNK - self.rows.start).min(y.len());
            return sums::inner_products(&x[self.rows.clone()][skipped..], &y[skipped..], partials);
        }
        // The slices come in order, so y need not be read back.
        simd::vectorized(
            #[inline(always)]
            move || {
                let mut lanes = [T::ZERO; sums::LANES];
                // SAFETY: the caller's promise.
                unsafe {
                    self.diagonals.multiply(
                        values,
                        (x, self.rows.start),
                        scaling,
                        y,
                        bypass_caches,
                        #[inline(always)]
                        |row: usize, sums: [T; LANES]| {
                            let (own, x) = (
                                &mut lanes.as_chunks_mut::<LANES>().0[row % sums::LANES / LANES],
                                &x[row..row + LANES],
                            );
                            for lane in 0..LANES {
                                own[lane] =
                                    own[lane].plus(x[lane].conjugate_if(true).times(scaled(scaling.alpha, sums[lane])));
                            }
                            if (row + LANES).is_multiple_of(CHUNK) {
                                let partial = partials.get_mut((row / CHUNK).wrapping_sub(first_chunk));
                                partial.into_iter().for_each(|partial| *partial = sums::fold_lanes(lanes, T::plus));
                                lanes = [T::ZERO; sums::LANES];
                            }
                        },
                    )
                }
            },
        );
    }
}
