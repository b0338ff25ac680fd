//! The product from the CPU's packed layout.

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Result};

use super::{Columns, LANES, Layout, Window};
use crate::ops::spmv::Operands;
use crate::ops::spmv::cpu::sum_row;
use crate::simd::InstructionSet;
use crate::value::Scaling;
use crate::{Index, Value};

pub(in crate::ops::pack) fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    layout: &Arc<Layout<I>>,
    values: &Buffer<T>,
    Operands { alpha, x, beta, y }: Operands<'_, T>,
) -> Result<()> {
    let layout = layout.clone();
    batch.run_on_cpu((values, alpha, x, beta, y), move |workers, (mut values, alpha, x, beta, mut y)| {
        let scaling = Scaling { alpha, beta };
        if !scaling.uses_sums() {
            return scaling.scale(y);
        }
        let tasks = layout.windows.iter().map(|window| {
            let values = values.split_off(..window.sources.len()).unwrap_or_default();
            (window, values, y.split_off_mut(..window.rows).unwrap_or_default())
        });
        // SAFETY: x has an element for each column of the pattern that was packed.
        workers.for_each(tasks, |(window, values, y)| unsafe {
            window.multiply(InstructionSet::widest(), values, x, scaling, y)
        });
    })
}

impl<I: Index> Window<I> {
    /// # Safety
    /// `x` has an element for each column of the matrix.
    unsafe fn multiply<T: Value>(&self, set: InstructionSet, values: &[T], x: &[T], scaling: Scaling<T>, y: &mut [T]) {
        // SAFETY: the layout names only columns of the matrix.
        set.run(
            #[inline(always)]
            move || unsafe {
                let values = self.multiply_diagonals(values, x, scaling, y);
                match &self.columns {
                    Columns::Near { base, offsets } => {
                        let x = &x[*base..];
                        self.multiply_indexed(values, offsets, |at| *x.get_unchecked(usize::from(at)), scaling, y);
                    }
                    Columns::Far(columns) => {
                        self.multiply_indexed(values, columns, |at| *x.get_unchecked(at.as_position()), scaling, y);
                    }
                }
            },
        );
    }

    /// Returns the values that follow the diagonal slices'.
    #[inline(always)]
    unsafe fn multiply_diagonals<'a, T: Value>(
        &self,
        mut values: &'a [T],
        x: &[T],
        scaling: Scaling<T>,
        y: &mut [T],
    ) -> &'a [T] {
        for slice in &self.diagonal_slices {
            let (row, width, own);
            (row, width) = (usize::from(slice.row), usize::from(slice.width));
            (own, values) = values.split_at(width * LANES);
            let table = &self.diagonals[slice.table as usize..][..width];
            let mut sums = [T::NIL; LANES];
            for (diagonal, values) in table.iter().zip(own.as_chunks::<LANES>().0) {
                let column = (self.first_row + row).wrapping_add_signed(diagonal.offset as isize);
                // SAFETY: all eight columns of a diagonal exist.
                let inputs = unsafe { x.as_ptr().add(column).cast::<[T; LANES]>().read() };
                let inputs = keep_lanes(inputs, diagonal.mask);
                for lane in 0..LANES {
                    sums[lane] = sums[lane].plus(values[lane].times(inputs[lane]));
                }
            }
            scaling.store_all(&mut y[row..row + LANES], &sums);
        }
        values
    }

    #[inline(always)]
    fn multiply_indexed<T: Value, C: Copy>(
        &self,
        mut values: &[T],
        mut columns: &[C],
        input: impl Fn(C) -> T,
        scaling: Scaling<T>,
        y: &mut [T],
    ) {
        let mut take = |count: usize| {
            let taken = (&values[..count], &columns[..count]);
            (values, columns) = (&values[count..], &columns[count..]);
            taken
        };
        for slice in &self.jagged_slices {
            let shared = slice.lengths[LANES - 1];
            let (values, columns) = take(usize::from(shared) * LANES);
            let mut sums = [T::NIL; LANES];
            for (values, columns) in values.as_chunks::<LANES>().0.iter().zip(columns.as_chunks::<LANES>().0) {
                for lane in 0..LANES {
                    sums[lane] = sums[lane].plus(values[lane].times(input(columns[lane])));
                }
            }
            if slice.lengths[0] > shared {
                for (sum, length) in sums.iter_mut().zip(slice.lengths) {
                    let (values, columns) = take(usize::from(length - shared));
                    *sum = values.iter().zip(columns).fold(*sum, |sum, (value, &at)| sum.plus(value.times(input(at))));
                }
            }
            for (row, sum) in slice.rows.into_iter().zip(sums) {
                scaling.store(&mut y[usize::from(row)], sum);
            }
        }
        for single in &self.single_rows {
            let (values, columns) = take(single.length.as_position());
            // SAFETY: `sum_row` stays within the range, which is the length of both slices.
            let product = |k: usize| unsafe { values.get_unchecked(k).times(input(*columns.get_unchecked(k))) };
            scaling.store(&mut y[usize::from(single.row)], sum_row(0..values.len(), product));
        }
    }
}

/// Zeroes the lanes that have no entry, since padding times an infinite input would be NaN.
#[inline(always)]
fn keep_lanes<T: Value>(mut lanes: [T; LANES], mask: u32) -> [T; LANES] {
    let words: &mut [u32] = bytemuck::cast_slice_mut(&mut lanes);
    let per_lane = size_of::<T>() / size_of::<u32>();
    for (at, word) in words.iter_mut().enumerate() {
        *word &= if mask & (1 << (at / per_lane)) != 0 { u32::MAX } else { 0 };
    }
    lanes
}

#[cfg(test)]
mod tests {
    use super::super::plan::Rows;
    use super::*;
    use crate::{Complex32, Complex64, HostCsr, IndexBase};

    fn every_set_follows_the_order<T: Value>(spread: i32) {
        let number = |n: i32| T::from_re_im(((n % 251) as u8).into(), ((n % 241) as u8).into());
        let third = |n: i32| number(n).times(T::from_re_im("0.3".parse().ok().unwrap(), 0.into()));
        let row_columns = |row: i32| match row {
            0..100 => (row..row + 9).filter(|column| column % 7 != 0).collect(),
            150 => (0..1500).collect(),
            _ => (0..row % 23).map(|k| (row * k % 1500) * spread).collect::<Vec<_>>(),
        };
        let (rows, columns): (Vec<_>, Vec<_>) =
            (0..203).flat_map(|r| row_columns(r).into_iter().map(move |c| (r, c))).unzip();
        let values: Vec<T> = (0..rows.len() as i32).map(third).collect();
        let a =
            HostCsr::from_triplets((203, 1500 * spread as usize), &rows, &columns, &values, IndexBase::Zero).unwrap();
        let x: Vec<T> = (0..a.cols() as i32).map(third).collect();
        let scaling = Scaling { alpha: third(5), beta: third(7) };

        let mut expected = vec![third(2); a.rows()];
        for (row, y) in expected.iter_mut().enumerate() {
            scaling.store(y, sum_row(a.row(row), |k| a.values()[k].times(x[a.column_indices()[k] as usize])));
        }
        let window = Rows { cols: a.cols(), offsets: a.row_offsets(), columns: a.column_indices(), sources: None }
            .window(0..203);
        assert!(!window.diagonal_slices.is_empty() && !window.jagged_slices.is_empty());
        let value = |&source: &i32| a.values().get(source as usize).copied().unwrap_or(T::NIL);
        let packed: Vec<T> = window.sources.iter().map(value).collect();
        for set in InstructionSet::supported() {
            let mut y = vec![third(2); a.rows()];
            // SAFETY: x has `a.cols()` elements.
            unsafe { window.multiply(set, &packed, &x, scaling, &mut y) };
            assert_eq!(y, expected, "{set:?}");
        }
    }

    #[test]
    fn every_instruction_set_of_this_processor_gives_the_same_bits() {
        for spread in [1, 100] {
            every_set_follows_the_order::<f32>(spread);
            every_set_follows_the_order::<f64>(spread);
            every_set_follows_the_order::<Complex32>(spread);
            every_set_follows_the_order::<Complex64>(spread);
        }
    }
}
