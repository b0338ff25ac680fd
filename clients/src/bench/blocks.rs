//! Finding the blocks in a matrix.

use anyhow::Result;
use respar::{Bsr, Csr, Handle, HostCsr, Storage, Value};

const SIZES: std::ops::RangeInclusive<usize> = 2..=8;

fn row<T: Storage>(a: &HostCsr<T>, row: usize) -> &[i32] {
    &a.column_indices()[a.row_offsets()[row] as usize..a.row_offsets()[row + 1] as usize]
}

fn sizes_that_divide<T: Storage>(a: &HostCsr<T>) -> impl DoubleEndedIterator<Item = usize> {
    SIZES.filter(|&size| a.rows().is_multiple_of(size) && a.cols().is_multiple_of(size))
}

/// The size of the dense blocks that a matrix consists of, if it does.
pub(super) fn dense_block_size<T: Storage>(a: &HostCsr<T>) -> Option<usize> {
    sizes_that_divide(a).rev().find(|&size| {
        let is_block = |run: &[i32]| {
            run.len() == size && (run[0] as usize).is_multiple_of(size) && run[size - 1] - run[0] == size as i32 - 1
        };
        (0..a.rows()).all(|at| row(a, at) == row(a, at - at % size) && row(a, at).chunks(size).all(is_block))
    })
}

/// For the peer: the matrix in the blocks that make it smallest, filled up with zeros, unless they make it much larger.
pub(super) fn smallest_blocks<T: Value>(handle: &mut Handle, host: &HostCsr<T>, a: &Csr<T>) -> Result<Option<Bsr<T>>> {
    const SAMPLED_ROWS: usize = 1009;
    const MOST_GROWTH: f64 = 1.25;
    let growth = |size: usize| {
        let (mut entries, mut blocks) = (0, 0);
        for block_row in (0..host.rows() / size).step_by(1 + host.rows() / size / SAMPLED_ROWS) {
            let rows = (block_row * size..).take(size);
            let mut columns: Vec<_> = rows.flat_map(|at| row(host, at)).map(|&column| column as usize / size).collect();
            entries += columns.len();
            columns.sort_unstable();
            columns.dedup();
            blocks += columns.len();
        }
        (blocks * (size * size * size_of::<T>() + 4)) as f64 / (entries * (size_of::<T>() + 4)) as f64
    };
    let candidates =
        sizes_that_divide(host).map(|size| (size, growth(size))).filter(|&(_, growth)| growth <= MOST_GROWTH);
    let best = candidates.min_by(|a, b| a.1.total_cmp(&b.1));
    Ok(best.map(|(size, _)| handle.to_bsr(a, size)).transpose()?)
}
