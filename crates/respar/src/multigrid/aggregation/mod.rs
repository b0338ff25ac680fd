//! Smoothed aggregation: each coarse node stands for the near-null vectors on a patch of fine nodes.
//!
//! P. Vaněk, J. Mandel and M. Brezina, "Algebraic multigrid by smoothed aggregation for second and fourth order elliptic
//! problems", Computing 56, 1996. The patches grow around roots that are at least three edges apart: N. Bell, S. Dalton
//! and L. N. Olson, "Exposing fine-grained parallelism in algebraic multigrid methods", SIAM Journal on Scientific
//! Computing 34(4), 2012.

mod rigid;
mod tentative;

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Buffer, Planner, Result, Scalar};

use super::graph::{Graph, Marked, Neighbours, Numbering, scrambled_index, until_decided};
use super::hierarchy::{Coarsened, Level, matrix_bytes, plan_product};
use super::rows::{run, update_entries};
use crate::handle::Handle;
use crate::matrix::{Csr, PatternParameter};
use crate::numeric::{Index, Real, Value};
use crate::primitives::module::kernels;
use crate::primitives::partition::span;

pub use rigid::rigid_body_modes;
pub(super) use tentative::NearNull;

kernels! {
    AggregationKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/indexing.cuh", "matrix/pattern.cuh",
        "multigrid/aggregation/kernels.cu",
    ];

    mark_strong_blocks: fn(
        count: usize, a: PatternParameter<I>, size: usize, values: *const T, factors: *const T,
        threshold: Coefficient<T::Real>, strengths: *mut T::Real, marks: *mut u8,
    );
    orthonormalize: fn(
        count: usize, bounds: *const I, size: usize, modes: usize, tolerance: Coefficient<T::Real>, basis: *mut T,
        coefficients: *mut T,
    );
    smooth_tentative: fn(
        count: usize, tentative: PatternParameter<I>, tentative_values: *const T, dampings: *const T,
        p: PatternParameter<I>, weights: *mut T,
    );
}

pub(super) struct Aggregation<T, I> {
    /// The interpolation before it is smoothed, which depends on no value of the matrix.
    tentative: Csr<T, I>,
    dampings: Buffer<T>,
}

impl<T: Value, I: Index> Aggregation<T, I> {
    /// If the level coarsens, `near_null` becomes the coarse level's.
    pub fn plan(
        h: &mut Handle,
        planner: &Planner,
        level: Level<'_, T, I>,
        (near_null, threshold): (&mut NearNull<T>, f64),
        most_entries: usize,
    ) -> Result<Coarsened<Self, T, I>> {
        let graph = strong_blocks(h, planner, level, near_null.block_size, threshold)?;
        let (labels, aggregates) = aggregate(h, planner, graph)?;
        if !level.shrinks_to(aggregates * near_null.modes) {
            return Ok(None);
        }
        let tentative = near_null.coarsen(h, planner, &labels, aggregates)?;
        let Some(mut p) = plan_product(h, level.a.into(), &tentative, most_entries)? else { return Ok(None) };
        let mut aggregation = Self { tentative, dampings: planner.unfilled(level.a.rows())? };
        aggregation.update(h, level, &mut p)?;
        Ok(Some((aggregation, p)))
    }

    /// P = (I − 4/3·W·A/ρ)·T. The level and `p` have the patterns that were planned.
    pub fn update(&mut self, h: &mut Handle, Level { a, scaling }: Level<'_, T, I>, p: &mut Csr<T, I>) -> Result<()> {
        let Self { tentative, dampings } = self;
        let damping = T::Real::rounded(4.0 / 3.0);
        h.for_each("aggregation: damping", a.rows(), |f| {
            f.store(&mut *dampings, scaling.normalized(f).scale(damping))
        })?;
        h.spgemm(T::ONE, a, &*tentative, T::ZERO, &mut *p)?;
        let known = (tentative.pattern.as_argument(), &tentative.values, &*dampings);
        let arguments = (known, p.pattern.as_argument(), &mut p.values);
        // SAFETY: both patterns have the level's rows, and a tentative row's columns are consecutive.
        unsafe {
            run(h, AggregationKernels::smooth_tentative(), a.rows(), arguments, |workers, arguments| {
                let ((tentative, tentative_values, dampings), (offsets, columns), weights) = arguments;
                update_entries(workers, offsets, weights, |row, weights| {
                    let own = span(tentative.0, row);
                    let first_column = tentative.1[own.clone()].first().map_or(0, |column| column.as_position());
                    for (weight, column) in weights.iter_mut().zip(&columns[span(offsets, row)]) {
                        let rough = tentative_values[own.clone()].get(column.as_position().wrapping_sub(first_column));
                        *weight = rough.unwrap_or(&T::ZERO).minus(dampings[row].times(*weight));
                    }
                });
            })
        }
    }

    pub fn bytes(&self) -> usize {
        matrix_bytes(&self.tentative) + self.dampings.len() * size_of::<T>()
    }
}

/// A block of √|W|·A·√|W| is strong if its Frobenius norm is at least `threshold` times the greatest off the diagonal in its row.
fn strong_blocks<T: Value, I: Index>(
    h: &mut Handle,
    planner: &Planner,
    Level { a, scaling }: Level<'_, T, I>,
    size: usize,
    threshold: f64,
) -> Result<Graph<I>> {
    let blocks = h.to_bsr(a, size)?;
    let (pattern, threshold) = (&*blocks.pattern, Scalar::Host(T::Real::rounded(threshold * threshold)));
    let (mut strengths, mut marks) = (planner.unfilled(pattern.nnz())?, planner.unfilled(pattern.nnz())?);
    let inputs = (pattern.as_argument(), size, &blocks.values, &scaling.factors, threshold);
    // SAFETY: there is a factor for each scalar row, and the outputs have an item for each block.
    unsafe {
        let kernel = AggregationKernels::mark_strong_blocks();
        run(h, kernel, pattern.rows(), (inputs, &mut strengths, &mut marks), |workers, (inputs, strengths, marks)| {
            let ((offsets, columns), size, values, factors, threshold) = inputs;
            update_entries(workers, offsets, strengths, |node, strengths| {
                for (strength, at) in strengths.iter_mut().zip(span(offsets, node)) {
                    let [down, across] = [node, columns[at].as_position()].map(|node| &factors[node * size..][..size]);
                    let mut square = T::Real::ZERO;
                    for (row, &left) in values[at * size * size..].chunks(size).zip(down) {
                        for (entry, &right) in row.iter().zip(across) {
                            square = square + entry.times(left).modulus() * entry.times(right).modulus();
                        }
                    }
                    *strength = if columns[at].as_position() == node { T::Real::ZERO } else { square };
                }
            });
            update_entries(workers, offsets, marks, |node, marks| {
                let strengths = &strengths[span(offsets, node)];
                let strongest = strengths.iter().fold(T::Real::ZERO, |most, &it| if most < it { it } else { most });
                for (mark, &strength) in marks.iter_mut().zip(strengths) {
                    *mark = u8::from(strength > T::Real::ZERO && strength >= threshold * strongest);
                }
            });
        })
    }?;
    Graph::new(h, planner, Marked { pattern, marks: &marks, mask: 1 })
}

/// Each node's aggregate, and their count. That is also the label of a node that needs no other, which the smoother solves.
fn aggregate<I: Index>(h: &mut Handle, planner: &Planner, graph: Graph<I>) -> Result<(Buffer<I>, usize)> {
    /// The key of a root. That of another decided node is zero.
    const ROOT: u64 = u64::MAX;
    let (nodes, vector) = (graph.points(), || planner.unfilled::<u64>(graph.points()));
    let (mut keys, mut near, mut far) = (vector()?, vector()?, vector()?);
    h.for_each("aggregation: keys", nodes, |f| {
        let [needs, _] = graph.degrees(f);
        f.store(&mut keys, needs.is_zero().select(0, scrambled_index(f) + 1));
    })?;
    until_decided(h, planner, &Ok, |h, undecided| {
        graph.spread(h, Neighbours::All, None, &keys, &mut near)?;
        graph.spread(h, Neighbours::All, Some(&keys), &near, &mut far)?;
        h.for_each("aggregation: roots", nodes, |f| {
            let (key, most) = (f.load(&keys), f.load(&far));
            let key = (!key.is_zero() & key.eq(most)).select(ROOT, most.eq(ROOT).select(0, key));
            f.store(&mut keys, key);
            f.sum((!key.is_zero() & key.ne(ROOT)).cast::<f32>(), undecided);
        })
    })?;

    // A node joins the root next to it, or else the aggregate of a neighbour. Here they count from one.
    let roots = Numbering::<I>::of(h, planner, nodes, |f| f.load(&keys).eq(ROOT))?;
    h.for_each("aggregation: seeds", nodes, |f| {
        let label = f.load(&keys).eq(ROOT).select(f.gather(&roots.before, f.index()).cast::<u64>() + 1, 0);
        f.store(&mut keys, label);
    })?;
    graph.spread(h, Neighbours::All, None, &keys, &mut near)?;
    graph.spread(h, Neighbours::All, None, &near, &mut far)?;
    let mut labels = planner.unfilled::<I>(nodes)?;
    h.for_each("aggregation: labels", nodes, |f| {
        let ([needs, _], near) = (graph.degrees(f), f.load(&near));
        let label = near.is_zero().select(f.load(&far), near) - 1;
        f.store(&mut labels, needs.is_zero().select(roots.count as u64, label).cast::<I>());
    })?;
    Ok((labels, roots.count))
}
