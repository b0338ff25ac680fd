//! The pattern of a sum.

use std::iter;
use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result};

use super::{Sources, SpaddPlanKernels};
use crate::matrix::{Oriented, Pattern};
use crate::numeric::{Index, absent, check_fits};
use crate::primitives::grid::threads;
use crate::primitives::indexing::is_cpu;
use crate::primitives::partition::{Disjoint, row_tasks, span, update_each};
use crate::primitives::scan::exclusive_scan;

const COUNTED: &str = "entries in the sum";

/// The union of two patterns of one shape.
pub(crate) fn merge<I: Index>(planner: &Planner, [a, b]: &[Oriented<I>; 2]) -> Result<(Arc<Pattern<I>>, Sources<I>)> {
    assert_eq!((a.pattern.rows(), a.pattern.cols), (b.pattern.rows(), b.pattern.cols));
    let Sum { offsets, columns, from_a, from_b } =
        if is_cpu(planner) { on_cpu(planner, a, b) } else { on_gpu(planner, a, b) }?;
    Ok((Pattern::measured(planner, a.pattern.cols, offsets, columns)?, [from_a, from_b]))
}

struct Sum<I> {
    offsets: Buffer<I>,
    columns: Buffer<I>,
    from_a: Buffer<I>,
    from_b: Buffer<I>,
}

impl<I: Index> Sum<I> {
    fn unfilled(planner: &Planner, offsets: Buffer<I>, nnz: usize) -> Result<Self> {
        Ok(Self {
            offsets,
            columns: planner.unfilled(nnz)?,
            from_a: planner.unfilled(nnz)?,
            from_b: planner.unfilled(nnz)?,
        })
    }
}

/// An entry's place in the sum is the number of A's entries before it, plus those that B alone has.
fn on_gpu<I: Index>(planner: &Planner, a: &Oriented<I>, b: &Oriented<I>) -> Result<Sum<I>> {
    let (rows, a_rows, b_rows) = (a.pattern.rows(), a.pattern.expand(planner)?, b.pattern.expand(planner)?);
    let (a_pattern, b_pattern) = (a.pattern.as_argument(), b.pattern.as_argument());
    let mut extra = planner.zeros::<I>(b_rows.len() + 1)?;
    // SAFETY: the patterns have one shape, `extra` has an item for each entry of B and its end, and the places
    // are below `nnz`. Each is written once: by A's entry if there is one, and otherwise by B's.
    unsafe {
        let arguments = (b_rows.len(), a_pattern, &b_rows, &b.pattern.columns, &mut extra);
        planner.launch(SpaddPlanKernels::flag_extra(), threads(b_rows.len()), arguments)?;
        let nnz = a_rows.len() + exclusive_scan(planner, &mut extra)?;
        check_fits::<I>(nnz as u128, COUNTED)?;

        let mut sum = Sum::unfilled(planner, planner.unfilled(rows + 1)?, nnz)?;
        let arguments = (rows + 1, &a.pattern.offsets, &b.pattern.offsets, &extra, &mut sum.offsets);
        planner.launch(SpaddPlanKernels::add_offsets(), threads(rows + 1), arguments)?;
        for (is_a, entry_rows) in [(true, &a_rows), (false, &b_rows)] {
            let operands = (a_pattern, a.sources.as_deref(), b_pattern, b.sources.as_deref());
            let outputs = (&mut sum.columns, &mut sum.from_a, &mut sum.from_b);
            let arguments = (entry_rows.len(), is_a, entry_rows, operands, &extra, outputs);
            planner.launch(SpaddPlanKernels::place_entries(), threads(entry_rows.len()), arguments)?;
        }
        Ok(sum)
    }
}

fn on_cpu<I: Index>(planner: &Planner, a: &Oriented<I>, b: &Oriented<I>) -> Result<Sum<I>> {
    let (rows, patterns) = (a.pattern.rows(), (a.pattern.as_argument(), b.pattern.as_argument()));
    let mut offsets = planner.zeros::<I>(rows + 1)?;
    planner.run_on_cpu((patterns, offsets.slice_mut(..rows)?), |workers, ((a, b), lengths)| {
        update_each(workers, lengths, |row, length| *length = I::from_position(merged_row(a, b, row).count()));
    })?;
    // Two counts that fit the signed type cannot wrap the unsigned one.
    let nnz = exclusive_scan(planner, &mut offsets)?;
    check_fits::<I>(nnz as u128, COUNTED)?;

    let mut sum = Sum::unfilled(planner, offsets, nnz)?;
    let (sources, outputs) =
        ((a.sources.as_deref(), b.sources.as_deref()), (&mut sum.columns, &mut sum.from_a, &mut sum.from_b));
    planner.run_on_cpu(
        (patterns, sources, &sum.offsets, outputs),
        |workers, ((a, b), sources, offsets, outputs)| {
            let outputs = [outputs.0, outputs.1, outputs.2].map(Disjoint::new);
            let source = |sources: Option<&[I]>, entry: Option<usize>| {
                entry.map_or(absent(), |entry| sources.map_or(I::from_position(entry), |sources| sources[entry]))
            };
            workers.for_each(row_tasks(workers, offsets, 1).into_iter(), |rows| {
                for row in rows {
                    let own = span(offsets, row);
                    // SAFETY: these entries are this row's.
                    let [columns, from_a, from_b] = outputs.map(|output| unsafe { output.part(own.start, own.len()) });
                    for (at, (column, in_a, in_b)) in merged_row(a, b, row).enumerate() {
                        columns[at] = column;
                        from_a[at] = source(sources.0, in_a);
                        from_b[at] = source(sources.1, in_b);
                    }
                }
            });
        },
    )?;
    Ok(sum)
}

/// The columns that either pattern has in a row, with the entry at which each has it.
fn merged_row<I: Index>(
    (a_offsets, a_columns): (&[I], &[I]),
    (b_offsets, b_columns): (&[I], &[I]),
    row: usize,
) -> impl Iterator<Item = (I, Option<usize>, Option<usize>)> {
    let (mut in_a, mut in_b) = (span(a_offsets, row), span(b_offsets, row));
    iter::from_fn(move || {
        let (of_a, of_b) = (a_columns[in_a.clone()].first(), b_columns[in_b.clone()].first());
        let column = of_a.into_iter().chain(of_b).min()?;
        let from_a = if of_a == Some(column) { in_a.next() } else { None };
        let from_b = if of_b == Some(column) { in_b.next() } else { None };
        Some((*column, from_a, from_b))
    })
}
