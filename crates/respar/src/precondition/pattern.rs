//! The pattern of incomplete factors, on any device.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result};

use super::{FactorPlanKernels, PreconditionerKind, fill};
use crate::matrix::{Csr, Oriented, Pattern, find_entry, orient};
use crate::numeric::{Index, Value, absent, check_fits};
use crate::primitives::grid::threads;
use crate::primitives::indexing::{ENTRIES_PER_THREAD, Lowest, is_cpu, measure_on_gpu};
use crate::primitives::partition::{Disjoint, span, update_each};
use crate::primitives::scan::exclusive_scan;

/// Both factors in one matrix, whose diagonal is full and belongs to the upper.
pub(super) struct Factors<T, I> {
    pub pattern: Arc<Pattern<I>>,
    /// Where each entry is in the matrix, if not at its own position.
    pub sources: Option<Arc<Buffer<I>>>,
    /// Each row's diagonal entry.
    pub pivots: Buffer<I>,
    pub values: Buffer<T>,
}

impl<T: Value, I: Index> Factors<T, I> {
    /// `a` is square. For IC(0), the factors' upper triangle is the mirror image of its lower.
    pub fn plan(planner: &Planner, a: &Csr<T, I>, kind: PreconditionerKind) -> Result<Self> {
        let (is_hermitian, mut pivots) = (kind == PreconditionerKind::Ic0, planner.unfilled::<I>(a.rows())?);
        let given = match !is_hermitian && find_pivots(planner, &a.pattern, &mut pivots)? {
            true => orient(&a.pattern, false)?,
            false => complete(planner, &a.pattern, &orient(&a.pattern, is_hermitian)?, &mut pivots)?,
        };
        let filled = match kind {
            PreconditionerKind::Iluk(level @ 1..) => Some(fill::up_to_level::<T, I>(planner, &given, level)?),
            PreconditionerKind::Ilut(rule) => Some(fill::above_threshold(planner, &given, a.values(), rule)?),
            _ => None,
        };
        if let Some(filled) = &filled {
            find_pivots(planner, &filled.pattern, &mut pivots)?;
        }
        let Oriented { pattern, sources } = filled.unwrap_or(given);
        Ok(Self { values: planner.zeros(pattern.nnz())?, pattern, sources, pivots })
    }
}

/// Returns whether every row has one.
fn find_pivots<I: Index>(planner: &Planner, a: &Pattern<I>, pivots: &mut Buffer<I>) -> Result<bool> {
    if is_cpu(planner) {
        return planner.compute_on_cpu((a.as_argument(), pivots), |workers, (a, pivots)| {
            update_each(workers, pivots, |row, pivot| {
                *pivot = find_entry(a, row, row).map_or(absent(), I::from_position)
            });
            !pivots.contains(&absent())
        });
    }
    let (rows, mut missing) = (a.rows(), Lowest::<I>::new(planner)?);
    // SAFETY: there is a pivot for each row.
    unsafe {
        planner.launch(FactorPlanKernels::find_pivots(), threads(rows), (rows, a.as_argument(), pivots, &mut missing.0))
    }?;
    Ok(missing.read(planner)?.is_none())
}

/// What `a` has below and on the diagonal, what `upper` has above it, and the rest of the diagonal.
fn complete<I: Index>(
    planner: &Planner,
    a: &Pattern<I>,
    upper: &Oriented<I>,
    pivots: &mut Buffer<I>,
) -> Result<Oriented<I>> {
    let rows = a.rows();
    let (offsets, entries) = offsets_of_factors(planner, a, &upper.pattern)?;
    let (mut columns, mut sources) = (planner.unfilled::<I>(entries)?, planner.unfilled::<I>(entries)?);
    let given = (a.as_argument(), upper.pattern.as_argument(), upper.sources.as_deref());
    if is_cpu(planner) {
        let arguments = (given, &offsets, pivots, &mut columns, &mut sources);
        planner.run_on_cpu(arguments, |workers, ((a, upper, upper_sources), offsets, pivots, columns, sources)| {
            let (columns, sources) = (Disjoint::new(columns), Disjoint::new(sources));
            update_each(workers, pivots, |row, pivot| {
                let (own, below) = (span(offsets, row), span(a.0, row).start..first_from(a, row, row));
                let above = first_from(upper, row, row + 1)..span(upper.0, row).end;
                *pivot = I::from_position(own.start + below.len());
                let below = below.map(|at| (a.1[at], I::from_position(at)));
                let diagonal = (I::from_position(row), find_entry(a, row, row).map_or(absent(), I::from_position));
                let above = above.map(|at| (upper.1[at], upper_sources.map_or(I::from_position(at), |all| all[at])));
                // SAFETY: these entries are this row's.
                let (columns, sources) =
                    unsafe { (columns.part(own.start, own.len()), sources.part(own.start, own.len())) };
                below
                    .chain([diagonal])
                    .chain(above)
                    .enumerate()
                    .for_each(|(at, entry)| (columns[at], sources[at]) = entry);
            });
        })?;
    } else {
        // SAFETY: the offsets were measured from these two patterns.
        unsafe {
            let arguments = (rows, a.as_argument(), &offsets, &mut *pivots);
            planner.launch(FactorPlanKernels::place_factor_pivots(), threads(rows), arguments)?;
            let arguments = (entries, given, rows, &offsets, &*pivots, &mut columns, &mut sources);
            planner.launch(
                FactorPlanKernels::fill_factors(),
                threads(entries.div_ceil(ENTRIES_PER_THREAD)),
                arguments,
            )?;
        }
    }
    Ok(Oriented { pattern: Pattern::measured(planner, rows, offsets, columns)?, sources: Some(Arc::new(sources)) })
}

/// With the number of entries.
fn offsets_of_factors<I: Index>(planner: &Planner, a: &Pattern<I>, upper: &Pattern<I>) -> Result<(Buffer<I>, usize)> {
    let rows = a.rows();
    let mut offsets = planner.zeros::<I>(rows + 1)?;
    let arguments = (a.as_argument(), upper.as_argument(), offsets.slice_mut(..rows)?);
    let entries = if is_cpu(planner) {
        planner.compute_on_cpu(arguments, |workers, (a, upper, lengths)| {
            update_each(workers, lengths, |row, length| {
                let below = first_from(a, row, row) - span(a.0, row).start;
                *length = I::from_position(below + 1 + span(upper.0, row).end - first_from(upper, row, row + 1));
            });
            lengths.iter().map(|length| length.as_position() as u64).sum()
        })?
    } else {
        // SAFETY: both patterns have that many rows.
        unsafe { planner.launch(FactorPlanKernels::measure_factors(), threads(rows), (rows, arguments)) }?;
        measure_on_gpu(planner, offsets.view(), None)?.0
    };
    check_fits::<I>(entries.into(), "entries of the factors")?;
    exclusive_scan(planner, &mut offsets).map(|entries| (offsets, entries))
}

/// As in pattern.cuh.
fn first_from<I: Index>((offsets, columns): (&[I], &[I]), row: usize, column: usize) -> usize {
    let entries = span(offsets, row);
    entries.start + columns[entries].partition_point(|other| other.as_position() < column)
}
