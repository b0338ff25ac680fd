//! The near-null vectors, and the interpolation that reproduces them on each aggregate.

use respar_runtime::{Buffer, Planner, Result, Scalar, ensure};

use super::AggregationKernels;
use super::rigid::modes_by_rows;
use crate::handle::Handle;
use crate::matrix::{Csr, Dense, Pattern};
use crate::multigrid::graph::Numbering;
use crate::multigrid::rows::run;
use crate::numeric::sums::take;
use crate::numeric::{Index, Real, Value};
use crate::primitives::indexing::{offsets_of, read_item};
use crate::primitives::partition::{row_tasks, span};
use crate::primitives::sort::sort;

pub(in crate::multigrid) struct NearNull<T> {
    /// The rows of a node.
    pub block_size: usize,
    pub modes: usize,
    /// Row-major, with a column for each mode.
    vectors: Buffer<T>,
}

impl<T: Value> NearNull<T> {
    /// The default has a constant for each of a node's rows.
    pub fn new(
        h: &mut Handle,
        planner: &Planner,
        rows: usize,
        block_size: usize,
        given: Option<Dense<'_, T>>,
    ) -> Result<Self> {
        let modes = given.map_or(block_size, |given| given.layout.cols());
        let mut vectors = planner.unfilled(rows * modes)?;
        h.for_each("aggregation: near-null vectors", vectors.len(), |f| {
            let (row, mode) = (f.index() / modes as u64, f.index() % modes as u64);
            let element = given.map(|Dense { data, layout, conjugate }| {
                let (down, across) = layout.strides();
                let element = f.gather(data, row * down as u64 + mode * across as u64);
                if conjugate { element.conj() } else { element }
            });
            f.store(&mut vectors, element.unwrap_or_else(|| (row % modes as u64).eq(mode).select(T::ONE, T::ZERO)));
        })?;
        Ok(Self { block_size, modes, vectors })
    }

    pub fn of_body(planner: &Planner, coordinates: &[f64], dimension: usize) -> Result<Self> {
        let vectors = Buffer::from_vec(planner.device(), modes_by_rows(coordinates, dimension)?)?;
        Ok(Self { block_size: dimension, modes: 3 * (dimension - 1), vectors })
    }

    /// Factors the vectors as T·C, and keeps C. T has orthonormal or zero columns, `modes` on each aggregate. The nodes whose
    /// label is `aggregates` are in none.
    pub(super) fn coarsen<I: Index>(
        &mut self,
        h: &mut Handle,
        planner: &Planner,
        labels: &Buffer<I>,
        aggregates: usize,
    ) -> Result<Csr<T, I>> {
        let (size, modes, rows) = (self.block_size, self.modes, labels.len() * self.block_size);
        let per_node = (size * modes) as u64;
        let entries = rows * modes;
        ensure!(
            entries as u64 <= I::LIMIT,
            Overflow,
            "the near-null vectors have {entries} elements, which overflow the indices"
        );

        // The basis has the vectors' rows aggregate by aggregate.
        let members = sort(planner, labels.view(), aggregates + 1)?;
        let bounds = offsets_of(planner, members.keys.view(), aggregates)?;
        let gathered = read_item(planner, bounds.view(), aggregates)?.as_position();
        let mut basis = planner.unfilled::<T>(gathered * size * modes)?;
        h.for_each("aggregation: basis", basis.len(), |f| {
            let node = f.gather(&members.origins, f.index() / per_node).cast::<u64>();
            f.store(&mut basis, f.gather(&self.vectors, node * per_node + f.index() % per_node));
        })?;
        let mut coefficients = planner.zeros::<T>(aggregates * modes * modes)?;
        let tolerance = Scalar::Host(T::Real::DEFAULT_TOLERANCE);
        let arguments = (&bounds, size, modes, tolerance, &mut basis, &mut coefficients);
        // SAFETY: the bounds lie within the basis, and each aggregate has a square of coefficients.
        unsafe {
            run(h, AggregationKernels::orthonormalize(), aggregates, arguments, |workers, arguments| {
                let (bounds, size, modes, tolerance, mut basis, mut coefficients) = arguments;
                let tasks = row_tasks(workers, bounds, size * modes * modes).into_iter().map(|task| {
                    let nodes = bounds[task.end].as_position() - bounds[task.start].as_position();
                    (take(&mut basis, nodes * size * modes), take(&mut coefficients, task.len() * modes * modes), task)
                });
                workers.for_each(tasks, |(mut basis, coefficients, task)| {
                    for (aggregate, coefficients) in task.zip(coefficients.chunks_mut(modes * modes)) {
                        let own = take(&mut basis, span(bounds, aggregate).len() * size * modes);
                        orthonormalize(own, modes, tolerance, coefficients);
                    }
                });
            })
        }?;

        // T has them node by node. Sorting by node undoes the first sort.
        let members = sort(planner, members.origins.slice(..gathered)?, labels.len())?;
        let kept = Numbering::<I>::of(h, planner, rows, |f| {
            f.gather(labels, f.index() / size as u64).cast::<u64>().ne(aggregates as u64)
        })?;
        let (mut offsets, mut columns) = (planner.unfilled::<I>(rows + 1)?, planner.unfilled::<I>(basis.len())?);
        let mut values = planner.unfilled::<T>(basis.len())?;
        h.for_each("aggregation: offsets", rows + 1, |f| {
            f.store(&mut offsets, f.load(&kept.before) * I::from_position(modes));
        })?;
        h.for_each("aggregation: tentative", basis.len(), |f| {
            let member = f.index() / per_node;
            let label = f.gather(labels, f.gather(&members.keys, member)).cast::<u64>();
            f.store(&mut columns, (label * modes as u64 + f.index() % modes as u64).cast::<I>());
            let first = f.gather(&members.origins, member).cast::<u64>() * per_node;
            f.store(&mut values, f.gather(&basis, first + f.index() % per_node));
        })?;
        *self = Self { block_size: modes, modes, vectors: coefficients };
        Ok(Csr { pattern: Pattern::new(aggregates * modes, offsets, columns, modes), values, derivation: None })
    }
}

/// Modified Gram-Schmidt, twice. A column that loses all but `tolerance` of its norm becomes zero.
fn orthonormalize<T: Value>(basis: &mut [T], modes: usize, tolerance: T::Real, coefficients: &mut [T]) {
    let dot = |basis: &[T], left: usize, right: usize| {
        basis.chunks(modes).fold(T::ZERO, |sum, row| sum.plus(row[left].conjugate_if(true).times(row[right])))
    };
    for mode in 0..modes {
        let first_norm = dot(basis, mode, mode).real_part().sqrt();
        for other in (0..mode).chain(0..mode) {
            let projection = dot(basis, other, mode);
            coefficients[other * modes + mode] = coefficients[other * modes + mode].plus(projection);
            basis.chunks_mut(modes).for_each(|row| row[mode] = row[mode].minus(projection.times(row[other])));
        }
        let norm = dot(basis, mode, mode).real_part().sqrt();
        let is_new = norm > tolerance * first_norm;
        coefficients[mode * modes + mode] = if is_new { T::from_real(norm) } else { T::ZERO };
        for row in basis.chunks_mut(modes) {
            row[mode] = if is_new { row[mode].map_parts(|part| part / norm) } else { T::ZERO };
        }
    }
}
