//! Classical coarsening: the coarse points are some of the fine ones, and the others interpolate from them.
//!
//! The points are split by PMIS. H. De Sterck, U. M. Yang and J. J. Heys, "Reducing complexity in parallel algebraic
//! multigrid preconditioners", SIAM Journal on Matrix Analysis and Applications 27(4), 2006.

mod weights;

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Buffer, Planner, Result, Scalar};

use super::graph::{Graph, Marked, Neighbours, Numbering, scrambled, until_decided};
use super::hierarchy::{Coarsened, Level};
use super::rows::{run, update_entries};
use crate::handle::Handle;
use crate::matrix::PatternParameter;
use crate::numeric::{Index, Real, Value};
use crate::primitives::module::kernels;
use crate::primitives::partition::span;

pub(super) use weights::Classical;

kernels! {
    ClassicalKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/indexing.cuh", "matrix/pattern.cuh",
        "multigrid/classical/kernels.cu",
    ];

    mark_strong: fn(
        count: usize, a: PatternParameter<I>, values: *const T, factors: *const T, threshold: Coefficient<T::Real>,
        dominance: Coefficient<T::Real>, marks: *mut u8,
    );
    mark_links: fn(count: usize, a: PatternParameter<I>, numbers: *const I, marks: *mut u8);
    take_direct: fn(
        count: usize, offsets: *const I, sources: *const I, values: *const T, numbers: *const I, direct: *mut T,
        direct_sums: *mut T,
    );
    weigh_links: fn(
        count: usize, a: PatternParameter<I>, values: *const T, factors: *const T, numbers: *const I, offsets: *const I,
        sources: *const I, direct_sums: *const T, links: *mut T, row_sums: *mut T,
    );
    mark_largest: fn(count: usize, offsets: *const I, values: *const T, marks: *mut u8);
    interpolate: fn(
        count: usize, links: PatternParameter<I>, link_values: *const T, direct: PatternParameter<I>,
        direct_values: *const T, row_sums: *const T, p: PatternParameter<I>, weights: *mut T,
    );
}

/// The mark of a strong connection.
const STRONG: u8 = 1;
/// The mark of a fine point's strong connections, and of a coarse point's diagonal.
const LINK: u8 = 2;
/// The mark of a link to a coarse point.
const DIRECT: u8 = 4;

/// How far an entry is opposite to its row's diagonal, given the row's scaling factor.
fn pull<T: Value>(entry: T, factor: T) -> T::Real {
    -entry.times(factor).real_part()
}

fn is_coarse<I: Index>(numbers: &[I], point: usize) -> bool {
    numbers[point + 1] != numbers[point]
}

/// For a matrix that has some of another process's points beside this one's own.
pub trait Overlap {
    /// What makes the number of one of this process's points its number among all, modulo 2⁶⁴.
    fn shift(&self) -> u64;
    /// Enqueues what replaces the items of other processes' points with those processes' own.
    fn share(&self, h: &mut Handle, items: &mut Buffer<u64>) -> Result<()>;
    /// Whether it holds for any process.
    fn any(&self, holds: bool) -> Result<bool>;
}

/// A level's strong entries and its coarse points.
pub(super) type Splitting<I> = (Buffer<u8>, Numbering<I>);

pub(super) fn plan<T: Value, I: Index>(
    h: &mut Handle,
    planner: &Planner,
    level: Level<'_, T, I>,
    threshold: f64,
    most_entries: usize,
) -> Result<Coarsened<Classical<T, I>, T, I>> {
    let splitting = choose_points(h, planner, level, threshold, None)?;
    if level.shrinks_to(splitting.1.count) { interpolate(h, planner, level, splitting, most_entries) } else { Ok(None) }
}

pub(super) fn choose_points<T: Value, I: Index>(
    h: &mut Handle,
    planner: &Planner,
    level: Level<'_, T, I>,
    threshold: f64,
    overlap: Option<&dyn Overlap>,
) -> Result<Splitting<I>> {
    let marks = mark_strong(h, planner, level, threshold)?;
    let graph = Graph::new(h, planner, Marked { pattern: &level.a.pattern, marks: &marks, mask: STRONG })?;
    Ok((marks, split(h, planner, graph, overlap)?))
}

pub(super) fn interpolate<T: Value, I: Index>(
    h: &mut Handle,
    planner: &Planner,
    level: Level<'_, T, I>,
    (mut marks, numbering): Splitting<I>,
    most_entries: usize,
) -> Result<Coarsened<Classical<T, I>, T, I>> {
    let pattern = &*level.a.pattern;
    let arguments = (pattern.as_argument(), &numbering.before, &mut marks);
    // SAFETY: the matrix is square, with a number for each point and the end, and a mark for each entry.
    unsafe {
        let kernel = ClassicalKernels::<T, I>::mark_links();
        run(h, kernel, pattern.rows(), arguments, |workers, ((offsets, columns), numbers, marks)| {
            update_entries(workers, offsets, marks, |row, marks| {
                for (mark, column) in marks.iter_mut().zip(&columns[span(offsets, row)]) {
                    let is_link =
                        if is_coarse(numbers, row) { column.as_position() == row } else { *mark & STRONG != 0 };
                    *mark = u8::from(is_link) * (LINK | (u8::from(is_coarse(numbers, column.as_position())) * DIRECT));
                }
            });
        })
    }?;
    Classical::plan(h, planner, level, (marks, numbering), most_entries)
}

/// An entry is strong if its pull is at least `threshold` times the row's greatest.
fn mark_strong<T: Value, I: Index>(
    h: &mut Handle,
    planner: &Planner,
    Level { a, scaling }: Level<'_, T, I>,
    threshold: f64,
) -> Result<Buffer<u8>> {
    /// A row that sums to more than this part of its diagonal is left to the smoother.
    const DOMINANCE: f64 = 0.9;
    let mut marks = planner.unfilled(a.nnz())?;
    let [threshold, dominance] = [threshold, DOMINANCE].map(|share| Scalar::Host(T::Real::rounded(share)));
    let arguments = (a.pattern.as_argument(), &a.values, &scaling.factors, threshold, dominance, &mut marks);
    // SAFETY: there is a factor for each row, and a mark for each entry.
    unsafe {
        run(h, ClassicalKernels::mark_strong(), a.rows(), arguments, |workers, arguments| {
            let ((offsets, columns), values, factors, threshold, dominance, marks) = arguments;
            update_entries(workers, offsets, marks, |row, marks| {
                let entries = || columns[span(offsets, row)].iter().zip(&values[span(offsets, row)]);
                let (mut diagonal, mut sum, mut strongest) = (T::ZERO, T::ZERO, T::Real::ZERO);
                for (column, &value) in entries() {
                    let (is_diagonal, own) = (column.as_position() == row, pull(value, factors[row]));
                    sum = sum.plus(value);
                    diagonal = if is_diagonal { value } else { diagonal };
                    strongest = if !is_diagonal & (strongest < own) { own } else { strongest };
                }
                let has_links = diagonal != T::ZERO && sum.modulus() <= dominance * diagonal.modulus();
                for (mark, (column, &value)) in marks.iter_mut().zip(entries()) {
                    let own = pull(value, factors[row]);
                    let is_strong = (own > T::Real::ZERO) & (own >= threshold * strongest);
                    *mark = u8::from(has_links & (column.as_position() != row) & is_strong) * STRONG;
                }
            });
        })
    }?;
    Ok(marks)
}

/// Numbers the coarse points. Each of them needs some other point, and so has a diagonal entry.
fn split<I: Index>(
    h: &mut Handle,
    planner: &Planner,
    graph: Graph<I>,
    overlap: Option<&dyn Overlap>,
) -> Result<Numbering<I>> {
    let share = |h: &mut Handle, items: &mut Buffer<u64>| overlap.map_or(Ok(()), |overlap| overlap.share(h, items));
    let points = graph.points();
    // A key ranks an undecided point by how many need it, and is zero for any other.
    let (mut keys, mut most) = (planner.unfilled::<u64>(points)?, planner.unfilled::<u64>(points)?);
    let mut coarse = planner.zeros::<u64>(points)?;
    h.for_each("pmis: keys", points, |f| {
        let [needs, needed_by] = graph.degrees(f);
        let key = needed_by.min(u64::from(u32::MAX)) * (1 << 32)
            + scrambled(f.index() + f.value(overlap.map_or(0, Overlap::shift)));
        f.store(&mut keys, (needs.is_zero() | needed_by.is_zero()).select(0, key));
    })?;
    until_decided(
        h,
        planner,
        &|is_left| overlap.map_or(Ok(is_left), |overlap| overlap.any(is_left)),
        |h, undecided| {
            share(h, &mut keys)?;
            // A point that outranks its undecided neighbours is coarse, and the points that need it are fine.
            graph.spread(h, Neighbours::All, Some(&keys), &keys, &mut most)?;
            h.for_each("pmis: coarse", points, |f| {
                let (key, was_coarse) = (f.load(&keys), f.load(&coarse));
                f.store(&mut coarse, was_coarse + (!key.is_zero() & key.eq(f.load(&most))).cast::<u64>());
            })?;
            share(h, &mut coarse)?;
            graph.spread(h, Neighbours::Needed, Some(&keys), &coarse, &mut most)?;
            h.for_each("pmis: fine", points, |f| {
                let key = f.load(&most).is_zero().select(f.load(&keys), 0);
                f.store(&mut keys, key);
                f.sum((!key.is_zero()).cast::<f32>(), undecided);
            })
        },
    )?;
    Numbering::of(h, planner, points, |f| !f.load(&coarse).is_zero())
}
