//! SDDMM on the CPU.

use respar_runtime::{Batch, Result};

use crate::matrix::{Dense, Pattern};
use crate::numeric::simd::{self, prefetch_line};
use crate::numeric::{Arithmetic, Index, Storage, Value};
use crate::ops::spmm::{Input, Output, Target, input};
use crate::primitives::partition::{row_tasks, span};

const LANES: usize = 8;
/// How many entries ahead a row of B is asked for.
const AHEAD: usize = 8;

/// Both factors have a row for each index.
pub(super) fn sample<T: Storage, I: Index>(
    batch: &mut Batch,
    (pattern, size): (&Pattern<I>, usize),
    [a, b]: [Dense<'_, T>; 2],
    mut c: Output<'_, T>,
) -> Result<()> {
    let (depth, batches) = (a.layout.cols(), c.layout.batches());
    c.is_scaled_by(batch);
    batch.run_on_cpu(
        (pattern.as_argument(), input(a), input(b), c.as_argument()),
        move |workers, (pattern, a, b, c)| {
            let ((offsets, columns), c) = (pattern, Target::new(c));
            let depth = if c.scaling.uses_sums() { depth } else { 0 };
            let tasks = row_tasks(workers, offsets, size * size * (1 + depth / LANES));
            workers.for_each(0..tasks.len() * batches, |task| {
                let batch = task / tasks.len();
                let (a, b) = (Input::of(a, batch), Input::of(b, batch));
                simd::vectorized(
                    #[inline(always)]
                    || {
                        for row in tasks[task % tasks.len()].clone() {
                            for at in span(offsets, row) {
                                if let Some(later) = columns.get(at + AHEAD) {
                                    let start = b
                                        .data
                                        .as_ptr()
                                        .wrapping_add((later.as_position() * size).wrapping_mul(b.row_stride));
                                    let lines = (depth * size_of::<T>()).div_ceil(64).min(4);
                                    (0..lines).for_each(|line| prefetch_line(start.wrapping_byte_add(64 * line)));
                                }
                                let (left, mut position) =
                                    (columns[at].as_position() * size, c.position(batch, at * size * size, 0));
                                for down in row * size..(row + 1) * size {
                                    for across in left..left + size {
                                        // SAFETY: the factors have these rows, and the value is this task's.
                                        unsafe { c.store(position, &[inner_product((&a, down), (&b, across), depth)]) };
                                        position += 1;
                                    }
                                }
                            }
                        }
                    },
                );
            });
        },
    )
}

/// # Safety
/// Each input has that row, with `depth` columns.
#[inline(always)]
unsafe fn inner_product<T: Storage>(
    (a, i): (&Input<'_, T>, usize),
    (b, j): (&Input<'_, T>, usize),
    depth: usize,
) -> T::Sum {
    let (mut lanes, mut at) = ([T::Sum::ZERO; LANES], 0);
    let four = |terms: &[T::Sum]| terms[0].plus(terms[1]).plus(terms[2].plus(terms[3]));
    // SAFETY: the caller's promise, and the columns are below `depth`.
    unsafe {
        if a.column_stride == 1 && b.column_stride == 1 {
            while at + 4 * LANES <= depth {
                let terms = terms::<T, { 4 * LANES }, false>((a, i), (b, j), at);
                (0..LANES).for_each(|lane| lanes[lane] = lanes[lane].plus(four(&terms[4 * lane..])));
                at += 4 * LANES;
            }
            for lane in &mut lanes {
                if at + 4 <= depth {
                    *lane = lane.plus(four(&terms::<T, 4, false>((a, i), (b, j), at)));
                    at += 4;
                }
            }
        }
        if at < depth {
            let mut rest = lanes;
            for first in (at..depth).step_by(4) {
                let term =
                    |at: usize| if at < depth { terms::<T, 1, true>((a, i), (b, j), at)[0] } else { T::Sum::ZERO };
                rest[first / 4 % LANES] = rest[first / 4 % LANES].plus(four(&[
                    term(first),
                    term(first + 1),
                    term(first + 2),
                    term(first + 3),
                ]));
            }
            lanes = rest;
        }
    }
    four(&lanes[..4]).plus(four(&lanes[4..]))
}

/// # Safety
/// As for [`Input::load`].
#[inline(always)]
unsafe fn terms<T: Storage, const W: usize, const STRIDED: bool>(
    (a, i): (&Input<'_, T>, usize),
    (b, j): (&Input<'_, T>, usize),
    column: usize,
) -> [T::Sum; W] {
    // SAFETY: the caller's promise.
    let (mut terms, right) = unsafe { (a.load::<W, STRIDED>(i, column), b.load::<W, STRIDED>(j, column)) };
    terms.iter_mut().zip(right).for_each(|(term, right)| *term = term.times(right));
    terms
}
