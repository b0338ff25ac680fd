//! Transposition by counting sort.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result};

use crate::Index;
use crate::formats::{Pattern, sort_into_buckets};

pub(super) fn transpose<I: Index>(planner: &Planner, pattern: &Pattern<I>) -> Result<(Arc<Pattern<I>>, Buffer<I>)> {
    let mut offsets = planner.zeros::<I>(pattern.cols + 1)?;
    let (mut rows, mut sources) = (planner.zeros::<I>(pattern.nnz())?, planner.zeros::<I>(pattern.nnz())?);
    let arguments = (&pattern.offsets, &pattern.columns, &mut offsets, &mut rows, &mut sources);
    let longest = planner.compute_on_cpu(arguments, |_, (row_offsets, columns, offsets, rows, sources)| {
        let row_columns = row_offsets.windows(2).map(|row| &columns[row[0].as_position()..row[1].as_position()]);
        let entry_rows = row_columns.enumerate().flat_map(|(row, columns)| std::iter::repeat_n(row, columns.len()));
        let buckets = columns.iter().map(|column| column.as_position());
        sort_into_buckets(offsets, buckets, entry_rows.enumerate(), |at, (source, row)| {
            (rows[at], sources[at]) = (I::from_position(row), I::from_position(source));
        });
        Pattern::longest_of(offsets)
    })?;
    Ok((Pattern::new(pattern.rows(), offsets, rows, longest), sources))
}
