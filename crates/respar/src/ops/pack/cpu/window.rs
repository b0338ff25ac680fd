//! One thread's task: consecutive rows, divided among the three parts.

use std::ops::Range;

use respar_runtime::{Result, fallible};

use super::{ByColumn, ByRow, Diagonals, LANES, PatternSlices, take};
use crate::numeric::sums::{self, CHUNK};
use crate::numeric::{Index, Scaling, Value, scaled, simd};

/// The parts' values follow the order of the fields.
pub(super) struct Window<I> {
    pub rows: Range<usize>,
    diagonals: Diagonals,
    by_column: ByColumn,
    by_row: ByRow<I>,
    /// Where each value comes from. Padding has an index past the end.
    pub sources: Vec<I>,
}

impl<I: Index> Window<I> {
    pub fn plan(pattern: PatternSlices<'_, I>, sources: Option<&[I]>, rows: Range<usize>) -> Result<Self> {
        let (mut order, mut others) = (Vec::new(), fallible::with_capacity(rows.len())?);
        let diagonals = Diagonals::plan(pattern, rows.clone(), &mut order, &mut others)?;
        let by_column = ByColumn::plan(pattern, rows.start, &mut others, &mut order)?;
        let by_row = ByRow::plan(pattern, rows.start, others, &mut order)?;
        let source =
            |&entry: &usize| sources.and_then(|sources| sources.get(entry).copied()).unwrap_or(I::from_position(entry));
        Ok(Self { rows, diagonals, by_column, by_row, sources: fallible::collect(order.iter().map(source))? })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self) + self.diagonals.bytes() + self.by_column.bytes() + self.by_row.bytes()
    }

    pub fn parts(&self) -> impl Iterator<Item = &'static str> {
        let by_row = if self.by_row.is_near() { "near" } else { "far" };
        let parts =
            [("diagonal", self.diagonals.slots()), ("columns", self.by_column.slots()), (by_row, self.by_row.slots())];
        parts.into_iter().filter_map(|(name, slots)| (slots > 0).then_some(name))
    }

    /// `y` is the window's part.
    ///
    /// # Safety
    /// `x` has an element for each column of the matrix.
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
    unsafe fn multiply_parts<T: Value>(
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
            by_column.multiply(take(&mut values, by_column.slots()), x, scaling, y);
            by_row.multiply(values, x, scaling, y);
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

#[cfg(test)]
mod tests {
    use num_complex::{Complex32, Complex64};

    use super::*;
    use crate::matrix::HostCsr;
    use crate::numeric::IndexBase;
    use crate::ops::spmv::cpu::sum_row;

    fn every_set_follows_the_order<T: Value>(spread: i32, longest: i32, expected_parts: &[&str]) {
        let number = |n: i32| T::from_re_im(((n % 251) as u8).into(), ((n % 241) as u8).into());
        let inexact = |n: i32| number(n).times(T::from_re_im("0.3".parse().ok().unwrap(), 0.into()));
        let row_columns = |row: i32| match row {
            0..100 => (row..row + 9).filter(|column| column % 7 != 0).collect(),
            150 => (0..longest).map(|k| k * spread).collect(),
            _ => (0..row % 23).map(|k| (row * k % longest) * spread).collect::<Vec<_>>(),
        };
        let (rows, columns): (Vec<_>, Vec<_>) =
            (0..203).flat_map(|r| row_columns(r).into_iter().map(move |c| (r, c))).unzip();
        let values: Vec<T> = (0..rows.len() as i32).map(inexact).collect();
        let a = HostCsr::from_triplets((203, (longest * spread) as usize), &rows, &columns, &values, IndexBase::Zero)
            .unwrap();
        let x: Vec<T> = (0..a.cols() as i32).map(inexact).collect();

        let window = Window::plan(
            PatternSlices { cols: a.cols(), offsets: a.row_offsets(), columns: a.column_indices() },
            None,
            0..203,
        )
        .unwrap();
        assert_eq!(window.parts().collect::<Vec<_>>(), expected_parts);
        let value = |&source: &i32| a.values().get(source as usize).copied().unwrap_or(T::ZERO);
        let packed: Vec<T> = window.sources.iter().map(value).collect();
        for beta in [T::ZERO, inexact(7)] {
            let (scaling, mut expected) = (Scaling { alpha: inexact(5), beta }, vec![inexact(2); a.rows()]);
            for (row, y) in expected.iter_mut().enumerate() {
                scaling.store(y, sum_row(a.row(row), |k| a.values()[k].times(x[a.column_indices()[k] as usize])));
            }
            for misalignment in [0, 1] {
                for set in ["portable", "256 bits", "widest"] {
                    let mut padded = vec![inexact(2); a.rows() + misalignment];
                    let y = &mut padded[misalignment..];
                    // SAFETY: x has `a.cols()` elements.
                    unsafe {
                        match set {
                            "portable" => window.multiply_parts(&packed, &x, scaling, y, true),
                            "256 bits" => simd::vectorized_to_256_bits(
                                #[inline(always)]
                                || window.multiply_parts(&packed, &x, scaling, y, true),
                            ),
                            _ => window.multiply(&packed, &x, scaling, y, true),
                        }
                    }
                    assert_eq!(y, expected, "{set}");
                }
            }
        }
    }

    #[test]
    fn every_instruction_set_of_this_processor_gives_the_same_bits() {
        for (spread, longest, part) in [(1, 1500, "near"), (100, 1500, "far"), (9, 10_000, "columns")] {
            every_set_follows_the_order::<f32>(spread, longest, &["diagonal", part]);
            every_set_follows_the_order::<f64>(spread, longest, &["diagonal", part]);
            every_set_follows_the_order::<Complex32>(spread, longest, &["diagonal", part]);
            every_set_follows_the_order::<Complex64>(spread, longest, &["diagonal", part]);
        }
    }
}
