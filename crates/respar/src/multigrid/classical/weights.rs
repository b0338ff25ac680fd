//! Extended+i interpolation, in the form of a product of matrices, and cut to a few weights in each row.
//!
//! R. Li, B. Sjögreen and U. M. Yang, "A new class of AMG interpolation methods based on matrix-matrix multiplications",
//! SIAM Journal on Scientific Computing 43(5), 2021.
//!
//! A fine point i passes its link to a fine point k on to the coarse points that k needs and back to itself, in the
//! proportions of k's row. Its weak entries join its diagonal. The weights are then the row of `links · direct`, scaled.

use respar_runtime::{Buffer, Planner, Result};

use super::{ClassicalKernels, DIRECT, LINK, is_coarse, pull};
use crate::handle::Handle;
use crate::matrix::{Csr, find_entry};
use crate::multigrid::graph::{Marked, Numbering};
use crate::multigrid::hierarchy::{Coarsened, Level, matrix_bytes, product, unfilled_matrix};
use crate::multigrid::rows::{run, update_entries, update_rows};
use crate::numeric::{Index, Value};
use crate::primitives::lookahead::{ROWS_AHEAD, prefetch_row};
use crate::primitives::partition::span;

/// In a row of the interpolation, as in kernels.cu.
const MOST_WEIGHTS: usize = 4;

/// Some of A's entries, with values of their own.
struct Part<T, I> {
    matrix: Csr<T, I>,
    sources: Buffer<I>,
    /// One for each row.
    sums: Buffer<T>,
}

pub(in crate::multigrid) struct Classical<T, I> {
    numbers: Buffer<I>,
    /// The sums are those that the rows of the interpolation have before they are cut, and keep.
    links: Part<T, I>,
    /// Its columns are coarse points, each of which has a one.
    direct: Part<T, I>,
}

impl<T: Value, I: Index> Classical<T, I> {
    pub(super) fn plan(
        h: &mut Handle,
        planner: &Planner,
        level: Level<'_, T, I>,
        (marks, numbering): (Buffer<u8>, Numbering<I>),
        most_entries: usize,
    ) -> Result<Coarsened<Self, T, I>> {
        let mut part = |mask, numbering| {
            let marked = Marked { pattern: &level.a.pattern, marks: &marks, mask };
            let (pattern, sources) = marked.with_sources(h, planner, numbering)?;
            Ok(Part { matrix: unfilled_matrix(planner, pattern)?, sources, sums: planner.unfilled(level.a.rows())? })
        };
        let (links, direct) = (part(LINK, None)?, part(DIRECT, Some(&numbering))?);
        let mut classical = Self { numbers: numbering.before, links, direct };
        classical.weigh(h, level)?;

        let Some(uncut) = product(h, (&classical.links.matrix).into(), &classical.direct.matrix, most_entries)? else {
            return Ok(None);
        };
        let marks = mark_largest(h, planner, &uncut)?;
        let pattern = Marked { pattern: &uncut.pattern, marks: &marks, mask: 1 }.pattern(h, planner)?;
        let mut p = unfilled_matrix(planner, pattern)?;
        classical.interpolate(h, &mut p)?;
        Ok(Some((classical, p)))
    }

    /// The level and `p` have the patterns that were planned.
    pub fn update(&mut self, h: &mut Handle, level: Level<'_, T, I>, p: &mut Csr<T, I>) -> Result<()> {
        self.weigh(h, level)?;
        self.interpolate(h, p)
    }

    pub fn bytes(&self) -> usize {
        let part = |part: &Part<T, I>| {
            matrix_bytes(&part.matrix) + part.sources.len() * size_of::<I>() + part.sums.len() * size_of::<T>()
        };
        self.numbers.len() * size_of::<I>() + part(&self.links) + part(&self.direct)
    }

    fn weigh(&mut self, h: &mut Handle, Level { a, scaling }: Level<'_, T, I>) -> Result<()> {
        let Self { numbers, links, direct } = self;
        let outputs = (&mut direct.matrix.values, &mut direct.sums);
        let arguments = (&direct.matrix.pattern.offsets, &direct.sources, &a.values, &*numbers, outputs);
        // SAFETY: the sources are entries of the matrix, and the outputs have an item for each entry or each row.
        unsafe {
            run(h, ClassicalKernels::take_direct(), a.rows(), arguments, |workers, arguments| {
                let (offsets, sources, values, numbers, outputs) = arguments;
                update_rows(workers, offsets, outputs, |row, direct, sum| {
                    for (value, source) in direct.iter_mut().zip(&sources[span(offsets, row)]) {
                        *value = if is_coarse(numbers, row) { T::ONE } else { values[source.as_position()] };
                    }
                    *sum = direct.iter().copied().fold(T::ZERO, T::plus);
                });
            })
        }?;

        let matrix = (a.pattern.as_argument(), &a.values, &scaling.factors, &*numbers);
        let outputs = (&mut links.matrix.values, &mut links.sums);
        let arguments = (matrix, &links.matrix.pattern.offsets, &links.sources, &direct.sums, outputs);
        // SAFETY: as above. The matrix is square, and a coarse point has at most one link.
        unsafe {
            run(h, ClassicalKernels::weigh_links(), a.rows(), arguments, |workers, arguments| {
                let ((pattern, values, factors, numbers), offsets, sources, direct_sums, outputs) = arguments;
                let weighing = Weighing { pattern, values, factors, numbers, offsets, direct_sums };
                update_rows(workers, offsets, outputs, |row, links, sum| {
                    for later in sources.iter().skip(ROWS_AHEAD + span(offsets, row).start).take(links.len()) {
                        prefetch_row(pattern, values, pattern.1[later.as_position()].as_position());
                    }
                    *sum = weighing.weigh_row(row, &sources[span(offsets, row)], links);
                });
            })
        }
    }

    fn interpolate(&self, h: &mut Handle, p: &mut Csr<T, I>) -> Result<()> {
        let [links, direct] =
            [&self.links, &self.direct].map(|it| (it.matrix.pattern.as_argument(), &it.matrix.values));
        let (rows, arguments) = (p.rows(), (links, direct, &self.links.sums, p.pattern.as_argument(), &mut p.values));
        // SAFETY: the three patterns have a row for each point, and the links' columns are points.
        unsafe {
            run(h, ClassicalKernels::interpolate(), rows, arguments, |workers, arguments| {
                let ((links, link_values), (direct, direct_values), row_sums, (offsets, columns), weights) = arguments;
                update_entries(workers, offsets, weights, |row, weights| {
                    // The last sum takes the terms that were cut.
                    let (columns, mut sums) = (&columns[span(offsets, row)], [T::ZERO; MOST_WEIGHTS + 1]);
                    for link in span(links.0, row) {
                        for at in span(direct.0, links.1[link].as_position()) {
                            let places = columns.iter().enumerate();
                            let place =
                                places.fold(MOST_WEIGHTS, |found, (k, &it)| if it == direct.1[at] { k } else { found });
                            sums[place] = sums[place].plus(link_values[link].times(direct_values[at]));
                        }
                    }
                    let total = sums[..MOST_WEIGHTS].iter().copied().fold(T::ZERO, T::plus);
                    for (weight, sum) in weights.iter_mut().zip(sums) {
                        let scaled = sum.over(total).times(row_sums[row]);
                        *weight = if scaled.has_finite_parts() { scaled } else { T::ZERO };
                    }
                });
            })
        }
    }
}

struct Weighing<'a, T, I> {
    pattern: (&'a [I], &'a [I]),
    values: &'a [T],
    factors: &'a [T],
    numbers: &'a [I],
    /// The links'.
    offsets: &'a [I],
    direct_sums: &'a [T],
}

impl<T: Value, I: Index> Weighing<'_, T, I> {
    /// Returns the sum of the row's weights.
    fn weigh_row(&self, row: usize, sources: &[I], links: &mut [T]) -> T {
        if is_coarse(self.numbers, row) {
            links.fill(T::ONE);
            return T::ONE;
        }
        let (mut diagonal, mut total, mut link) = (T::ZERO, T::ZERO, 0);
        for at in span(self.pattern.0, row) {
            let (entry, point) = (self.values[at], self.pattern.1[at].as_position());
            if sources.get(link).is_none_or(|source| source.as_position() != at) {
                diagonal = diagonal.plus(entry);
                continue;
            }
            links[link] = T::ZERO;
            if is_coarse(self.numbers, point) {
                links[link] = entry;
                total = total.plus(entry);
            } else if !span(self.offsets, point).is_empty() {
                // The smoother removes the error of a point with no links, so only others get here.
                let mirror = find_entry(self.pattern, point, row).map(|at| self.values[at]);
                let back = mirror.filter(|&it| pull(it, self.factors[point]) > T::Real::ZERO).unwrap_or(T::ZERO);
                let weight = entry.over(self.direct_sums[point].plus(back));
                if weight.has_finite_parts() {
                    links[link] = weight;
                    diagonal = diagonal.plus(weight.times(back));
                    total = total.plus(weight.times(self.direct_sums[point]));
                } else {
                    diagonal = diagonal.plus(entry);
                }
            }
            link += 1;
        }
        total.negated().over(diagonal)
    }
}

/// Marks each row's largest entries that are not zero. Of equal ones, the first win.
fn mark_largest<T: Value, I: Index>(h: &mut Handle, planner: &Planner, uncut: &Csr<T, I>) -> Result<Buffer<u8>> {
    let mut marks = planner.zeros(uncut.nnz())?;
    let arguments = (&uncut.pattern.offsets, &uncut.values, &mut marks);
    // SAFETY: there is a mark for each entry.
    unsafe {
        run(h, ClassicalKernels::mark_largest(), uncut.rows(), arguments, |workers, (offsets, values, marks)| {
            update_entries(workers, offsets, marks, |row, marks| {
                let mut largest = [(T::Real::ZERO, 0); MOST_WEIGHTS];
                for (place, value) in values[span(offsets, row)].iter().enumerate() {
                    let (mut own, mut has_passed) = ((value.modulus(), place), false);
                    for other in &mut largest {
                        has_passed |= own.0 > other.0;
                        (own, *other) = if has_passed { (*other, own) } else { (own, *other) };
                    }
                }
                largest.iter().filter(|(size, _)| *size > T::Real::ZERO).for_each(|&(_, place)| marks[place] = 1);
            });
        })
    }?;
    Ok(marks)
}
