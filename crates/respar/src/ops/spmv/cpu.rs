//! The product from compressed rows, on the CPU.

use std::ops::Range;

use respar_runtime::{Batch, Result, Workers};

use super::Operands;
use crate::matrix::Entries;
use crate::numeric::{Index, Scaling, Value, simd};
use crate::ops::runs::RUN;
use crate::primitives::partition::{end_of_task, task_size};

pub(super) fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    a: Entries<'_, T, I>,
    operands: Operands<'_, T>,
) -> Result<()> {
    let (Operands { alpha, x, beta, y }, conjugate) = (operands, a.conjugate);
    batch.overwrites_if_zero(&y, beta);
    let arguments = (&a.pattern.offsets, &a.pattern.columns, a.sources, a.values, alpha, x, beta, y);
    batch.run_on_cpu(arguments, move |workers, (offsets, columns, sources, values, alpha, x, beta, y)| {
        let scaling = Scaling { alpha, beta };
        if !scaling.uses_sums() {
            return scaling.scale(y);
        }
        // SAFETY: `entry` is within a row, the pattern's columns are below `cols`, and x has `cols`
        // elements.
        let input = |entry: usize| unsafe { *x.get_unchecked(columns.get_unchecked(entry).as_position()) };
        match sources {
            None => multiply_in_tasks(workers, offsets, scaling, y, |k| {
                // SAFETY: there is a value for each entry.
                let value = unsafe { values.get_unchecked(k) };
                value.conjugate_if(conjugate).times(input(k))
            }),
            Some(sources) => multiply_in_tasks(workers, offsets, scaling, y, |k| {
                values[sources[k].as_position()].conjugate_if(conjugate).times(input(k))
            }),
        }
    })
}

fn multiply_in_tasks<T: Value, I: Index>(
    workers: &Workers,
    offsets: &[I],
    scaling: Scaling<T>,
    mut y: &mut [T],
    product: impl Fn(usize) -> T + Sync + Copy,
) {
    let rows = y.len();
    let work = task_size(workers, offsets[rows].as_position() + rows);
    let (mut tasks, mut first) = (Vec::new(), 0);
    while first < rows {
        let end = end_of_task(offsets, first, work);
        let part;
        (part, y) = y.split_at_mut(end - first);
        tasks.push((&offsets[first..=end], part));
        first = end;
    }
    workers.for_each(tasks.into_iter(), |(offsets, y)| {
        simd::vectorized(
            #[inline(always)]
            move || {
                for (y, row) in y.iter_mut().zip(offsets.windows(2)) {
                    scaling.store(y, sum_row(row[0].as_position()..row[1].as_position(), product));
                }
            },
        );
    });
}

/// Sums one row's products in the documented order.
#[inline(always)]
pub(crate) fn sum_row<T: Value>(row: Range<usize>, product: impl Fn(usize) -> T) -> T {
    /// Runs that are summed side by side, since one alone waits on each addition.
    const ABREAST: usize = 4;
    let sum_run = |run: Range<usize>| run.fold(T::ZERO, |sum, entry| sum.plus(product(entry)));
    if row.len() <= RUN {
        return sum_run(row);
    }
    let (mut total, mut start) = (T::ZERO, row.start);
    while row.end - start >= ABREAST * RUN {
        let mut sums = [T::ZERO; ABREAST];
        for entry in start..start + RUN {
            for (run, sum) in sums.iter_mut().enumerate() {
                *sum = sum.plus(product(entry + run * RUN));
            }
        }
        total = sums.into_iter().fold(total, T::plus);
        start += ABREAST * RUN;
    }
    while start < row.end {
        total = total.plus(sum_run(start..row.end.min(start + RUN)));
        start += RUN;
    }
    total
}
