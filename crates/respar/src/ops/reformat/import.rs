//! Compressed rows, of scalars or of blocks, from users' own arrays on a device.

use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Planner, Result, Scope, Stream, View, ensure};

use crate::matrix::{Bsr, Csr, Groups, Pattern, check_block_size, check_shape};
use crate::numeric::{Index, IndexBase, Value};
use crate::ops::assemble::merge_triplets;
use crate::primitives::{indexing, validate};

impl<T: Value, I: Index> Csr<T, I> {
    /// As [`HostCsr::from_csr`](crate::HostCsr::from_csr), from arrays on a device, which it waits for and copies.
    #[track_caller]
    pub fn from_views<'a>(
        shape: (usize, usize),
        row_offsets: impl Into<View<'a, I>>,
        column_indices: impl Into<View<'a, I>>,
        values: impl Into<View<'a, T>>,
        base: IndexBase,
    ) -> Result<Self> {
        let arrays = (row_offsets.into(), column_indices.into(), values.into());
        let (pattern, values) = import("Csr::from_views", shape, 1, arrays, base)?;
        Ok(Self { pattern, values, derivation: None })
    }
}

impl<T: Value, I: Index> Bsr<T, I> {
    /// As [`Csr::from_views`]. `shape` counts scalars, and the offsets and the indices count blocks.
    #[track_caller]
    pub fn from_views<'a>(
        shape: (usize, usize),
        block_size: usize,
        row_offsets: impl Into<View<'a, I>>,
        column_indices: impl Into<View<'a, I>>,
        values: impl Into<View<'a, T>>,
        base: IndexBase,
    ) -> Result<Self> {
        let arrays = (row_offsets.into(), column_indices.into(), values.into());
        let (pattern, values) = import("Bsr::from_views", shape, block_size, arrays, base)?;
        Ok(Self { pattern, block_size, values, derivation: None })
    }
}

#[track_caller]
fn import<T: Value, I: Index>(
    call: &'static str,
    shape: (usize, usize),
    size: usize,
    (offsets, columns, values): (View<'_, I>, View<'_, I>, View<'_, T>),
    base: IndexBase,
) -> Result<(Arc<Pattern<I>>, Buffer<T>)> {
    Scope::check_may_read(call, None)?;
    check_block_size(call, shape, size)?;
    check_shape::<I>(shape, values.len())?;
    let (device, unit, (rows, cols)) = (values.device(), size * size, (shape.0 / size, shape.1 / size));
    for other in [offsets.device(), columns.device()] {
        ensure!(other == device, WrongDevice, "{call}: the values belong to {device:?}, but the indices to {other:?}");
    }
    let (count, needed, len) = (columns.len(), columns.len() as u128 * unit as u128, values.len());
    ensure!(needed == len as u128, InvalidArgument, "{call}: {count} column indices need {needed} values, not {len}");
    let given = offsets.len();
    ensure!(given == rows + 1, InvalidArgument, "{call}: {rows} rows need {} offsets, not {given}", rows + 1);
    let (pattern, groups, mut merged) = Planner::run(device, call, |planner| {
        let offsets = validate::checked_offsets(planner, offsets, base, (count, "row"))?;
        let at_rows = indexing::expand(planner, offsets.view(), count)?;
        let at_columns = validate::checked_indices(planner, columns, base, (cols, "column"))?;
        let (pattern, groups) = merge_triplets(planner, (rows, cols), at_rows.view(), at_columns.view())?;
        let merged = planner.unfilled(pattern.nnz() * unit)?;
        Ok((pattern, Groups { unit, ..groups }, merged))
    })?;
    let stream = Stream::new(device)?;
    let mut batch = Batch::new(&stream, call);
    groups.sum(&mut batch, values, T::ZERO.into(), merged.view_mut())?;
    batch.submit().map(|()| (pattern, merged))
}
