//! cuSPARSE's sliced ELL format.

use respar::HostCsr;

pub(super) const SLICE: usize = 32;

/// Slice offsets, columns and values, or `None` if padding would more than triple the matrix.
pub(super) fn sliced_ell(a: &HostCsr<f64>) -> Option<(Vec<i32>, Vec<i32>, Vec<f64>)> {
    let lengths: Vec<_> = a.row_offsets().windows(2).map(|row| (row[1] - row[0]) as usize).collect();
    let (mut offsets, mut size) = (vec![0], 0);
    for slice in lengths.chunks(SLICE) {
        size += SLICE * slice.iter().max()?;
        offsets.push(i32::try_from(size).ok().filter(|_| size <= 3 * a.nnz())?);
    }
    let (mut columns, mut values) = (vec![-1; size], vec![0.0; size]);
    for (entry, (row, column, value)) in a.entries().enumerate() {
        let at = offsets[row / SLICE] as usize + (entry - a.row_offsets()[row] as usize) * SLICE + row % SLICE;
        (columns[at], values[at]) = (column as i32, value);
    }
    Some((offsets, columns, values))
}
