//! What applies a hierarchy: its matrices rounded to single precision, and the steps of a V-cycle.
//!
//! Vectors and arithmetic keep their precision, so the cycle stays linear. Mirrored entries round alike, so it also stays
//! Hermitian. Every product has the order of summation of SpMV.

mod cpu;
pub(crate) mod gpu;
mod steps;

use std::ops::Range;
use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Planner, Result, Scratch, View, ViewMut};

use super::hierarchy::Hierarchy;
use crate::direct::Factorization;
use crate::direct::substitute::Vectors;
use crate::handle::Handle;
use crate::matrix::{Csr, Entries, Pattern, SparseView, orient};
use crate::numeric::{Index, Real, Value};
use crate::primitives::indexing::is_cpu;
use steps::{INPUT, Kind, Role, Schedule, Step};

/// A matrix of the cycle.
struct Stored<I> {
    level: usize,
    role: Role,
    pattern: Arc<Pattern<I>>,
    /// Its place among the rounded entries. The inverse has none.
    first_entry: usize,
}

pub(super) struct Cycle<T: Value, I> {
    steps: Vec<Step>,
    matrices: Vec<Stored<I>>,
    /// The parts of every entry. An operator's are in `unit`, which keeps them in the range of single precision.
    entries: Buffer<f32>,
    unit: Buffer<T::Real>,
    inverse: Buffer<T>,
    /// Each level's part of `scalings`, which has W over its spectral radius.
    levels: Vec<Range<usize>>,
    scalings: Buffer<T>,
    /// Each sweep's momentum and step.
    pub coefficients: Buffer<T::Real>,
    /// Each vector's part of `vectors`.
    places: Vec<Range<usize>>,
    vectors: Scratch<T>,
    launches: Option<gpu::Launches<I>>,
}

/// The numbers that store an entry.
const fn parts<T: Value>() -> usize {
    if T::HAS_IMAGINARY { 2 } else { 1 }
}

fn end_to_end(lengths: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    lengths.scan(0, |end, len| Some(std::mem::replace(end, *end + len)..*end)).collect()
}

impl<T: Value, I: Index> Cycle<T, I> {
    /// It has no values yet. `coefficients` has each sweep's momentum and step, for a spectrum that ends at one.
    pub fn plan(
        planner: &Planner,
        hierarchy: &Hierarchy<T, I>,
        a: &Csr<T, I>,
        coefficients: &[[f64; 2]],
        has_momentum: bool,
    ) -> Result<Self> {
        let rows: Vec<_> = hierarchy.levels(a).map(|level| level.a.rows()).collect();
        let solve =
            hierarchy.coarsest.as_ref().map(|_| Kind::Solve).or(hierarchy.factors.as_ref().map(|_| Kind::Substitute));
        let Schedule { steps, vectors, .. } = Schedule::new(&rows, solve, coefficients.len(), has_momentum);
        let (mut matrices, mut entries) = (Vec::<Stored<I>>::new(), 0);
        for (level, role) in steps.iter().filter_map(|step| Some((step.level, step.kind.matrix()?))) {
            if matrices.iter().all(|known| (known.level, known.role) != (level, role)) {
                let (matrix, is_transposed) = source(hierarchy, a, level, role);
                let pattern = orient(&matrix.pattern, is_transposed)?.pattern;
                let first_entry = entries;
                entries += if role == Role::Inverse { 0 } else { pattern.nnz() };
                matrices.push(Stored { level, role, pattern, first_entry });
            }
        }
        let coefficients = coefficients.as_flattened().iter().map(|&coefficient| T::Real::rounded(coefficient));
        let mut cycle = Self {
            steps,
            matrices,
            entries: planner.unfilled(entries * parts::<T>())?,
            unit: Buffer::from_slice(planner.device(), &[T::Real::ONE])?,
            inverse: hierarchy
                .coarsest
                .as_ref()
                .map_or_else(|| planner.zeros(0), |it| Ok(it.inverse.values.share()))?,
            scalings: planner.unfilled(rows.iter().sum())?,
            levels: end_to_end(rows.into_iter()),
            coefficients: Buffer::from_vec(planner.device(), coefficients.collect())?,
            vectors: Scratch::zeros(planner.device(), vectors.iter().sum())?,
            places: end_to_end([0, 0].into_iter().chain(vectors)),
            launches: None,
        };
        cycle.launches = (!is_cpu(planner)).then(|| gpu::Launches::plan(planner, &cycle)).transpose()?;
        Ok(cycle)
    }

    /// Takes the values of the hierarchy that it was planned for.
    pub fn update(&mut self, h: &mut Handle, hierarchy: &Hierarchy<T, I>, a: &Csr<T, I>) -> Result<()> {
        /// The largest entries are stored near this. Coarse ones may be larger, and most room is left for the smaller.
        const LARGEST_STORED: f64 = (1u128 << 80) as f64;
        for (number, (level, rows)) in hierarchy.levels(a).zip(&self.levels).enumerate() {
            let scalings = self.scalings.slice_mut(rows.clone())?;
            h.for_each("multigrid: scalings", rows.len(), |f| f.store(scalings, level.scaling.normalized(f)))?;
            if number == 0 && size_of::<T::Real>() > size_of::<f32>() {
                h.for_each("multigrid: largest row", rows.len(), |f| {
                    let factor = f.load(&level.scaling.factors).abs();
                    let norm = factor.gt(T::Real::ZERO).select(f.constant(T::Real::ONE) / factor, T::Real::ZERO);
                    f.maximum(norm, &mut self.unit);
                })?;
                h.on_scalars("multigrid: unit", |f| {
                    let unit = (f.scalar(&self.unit) / T::Real::rounded(LARGEST_STORED)).power_of_two();
                    f.store(&mut self.unit, unit);
                })?;
            }
        }
        for stored in self.matrices.iter().filter(|stored| stored.role != Role::Inverse) {
            let (matrix, is_transposed) = source(hierarchy, a, stored.level, stored.role);
            let view = SparseView::from(if is_transposed { matrix.conjugate_transposed() } else { matrix.into() });
            let (Entries { sources, values, .. }, count) = (view.entries()?, matrix.nnz());
            let entries = self.entries.slice_mut(stored.first_entry * parts::<T>()..)?.slice(..count * parts::<T>())?;
            h.for_each("multigrid: round", count, |f| {
                let entry = match sources {
                    Some(sources) => f.gather(values, f.load(sources)).conj(),
                    None if stored.role == Role::Operator => {
                        f.load(values).scale(f.constant(T::Real::ONE) / f.scalar(&self.unit))
                    }
                    None => f.load(values),
                };
                f.store_group(entries, &[entry.re().cast::<f32>(), entry.im().cast::<f32>()][..parts::<T>()]);
            })?;
        }
        Ok(())
    }

    /// `x` and `y` have the finest level's rows, and `factors` are the hierarchy's.
    pub fn apply(
        &self,
        batch: &mut Batch,
        factors: Option<&Factorization<T>>,
        x: View<'_, T>,
        mut y: ViewMut<'_, T>,
    ) -> Result<()> {
        assert!(x.len() == self.levels[0].len() && y.len() == x.len());
        match &self.launches {
            Some(launches) => launches.enqueue(batch, (self, factors), x, y),
            None => self.steps.iter().enumerate().try_for_each(|(number, &step)| {
                if step.kind == Kind::Substitute {
                    return self.substitute(batch, (step, factors), x, (&mut y).into());
                }
                // No step reads the output before one has written it.
                if number == 0 {
                    batch.overwrites(&y);
                }
                cpu::enqueue(batch, self, step, x, (&mut y).into())
            }),
        }
    }

    fn substitute(
        &self,
        batch: &mut Batch,
        (step, factors): (Step, Option<&Factorization<T>>),
        x: View<'_, T>,
        y: ViewMut<'_, T>,
    ) -> Result<()> {
        let vectors = match step.input {
            INPUT => Vectors::Views(x, y),
            _ => Vectors::Within(&self.vectors, [step.input, step.output].map(|vector| self.places[vector].start)),
        };
        factors.expect("the cycle was planned with them").substitute(batch, vectors)
    }

    fn matrix(&self, step: Step) -> Option<&Stored<I>> {
        self.matrices.iter().find(|stored| (stored.level, Some(stored.role)) == (step.level, step.kind.matrix()))
    }

    /// Without the finest pattern, which is the matrix's own.
    pub fn bytes(&self) -> usize {
        let own = self.matrices.iter().filter(|stored| (stored.level, stored.role) != (0, Role::Operator));
        let indices = own.map(|stored| stored.pattern.nnz() + stored.pattern.offsets.len()).sum::<usize>();
        let values =
            self.entries.len() * size_of::<f32>() + (self.inverse.len() + self.scalings.len()) * size_of::<T>();
        indices * size_of::<I>() + values + self.vectors.bytes() + self.launches.as_ref().map_or(0, |it| it.bytes(self))
    }
}

/// The matrix that has this role, and whether its conjugate transpose does.
fn source<'a, T: Value, I: Index>(
    hierarchy: &'a Hierarchy<T, I>,
    a: &'a Csr<T, I>,
    level: usize,
    role: Role,
) -> (&'a Csr<T, I>, bool) {
    match role {
        Role::Operator => (hierarchy.levels(a).nth(level).expect("the level exists").a, false),
        Role::Restriction | Role::Interpolation => (&hierarchy.coarse[level - 1].p, role == Role::Restriction),
        Role::Inverse => (&hierarchy.coarsest.as_ref().expect("the cycle has an inverse").inverse, false),
    }
}
