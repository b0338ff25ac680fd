//! Matrices that a GPU can keep on its chip, with a thread for each row, for a whole solve.

use std::any::Any;

use respar_runtime::{DeviceKind, GpuProperties, Result};

use crate::matrix::{Entries, Pattern};
use crate::numeric::sums::CHUNK;
use crate::numeric::{Index, Value};
use crate::ops::runs::RUN;

/// The chunks of a block of 1,024 threads.
const MOST_CHUNKS: usize = 4;

/// A matrix that [`fits_on_chip`], whatever its index type.
pub(crate) enum ShortRows<'a, T: Value> {
    I32(Entries<'a, T, i32>),
    I64(Entries<'a, T, i64>),
}

pub(crate) fn fits_on_chip<I: Index>(pattern: &Pattern<I>) -> Result<bool> {
    if pattern.device().kind() == DeviceKind::Cpu {
        return Ok(false);
    }
    let (gpu, rows) = (GpuProperties::of(pattern.device())?, pattern.rows());
    let has_threads = (1..=gpu.processors * MOST_CHUNKS * CHUNK).contains(&rows);
    // A thread that reads much of its row from memory is slower than the product's own kernels.
    let is_short = pattern.longest_row <= RUN && pattern.nnz() * 12 <= gpu.processors * gpu.shared_bytes;
    Ok(gpu.has_cooperative_launch && rows == pattern.cols && has_threads && is_short)
}

/// The matrix, if it fits.
pub(crate) fn short_rows<T: Value, I: Index>(a: Entries<'_, T, I>) -> Result<Option<ShortRows<'_, T>>> {
    if !fits_on_chip(a.pattern)? {
        return Ok(None);
    }
    Ok(with_index(a).map(ShortRows::I32).or_else(|| with_index(a).map(ShortRows::I64)))
}

/// The same matrix, if `J` is its index type.
fn with_index<T: Value, I: Index, J: Index>(a: Entries<'_, T, I>) -> Option<Entries<'_, T, J>> {
    let pattern = (a.pattern as &dyn Any).downcast_ref()?;
    let sources = a.sources.and_then(|sources| sources.as_type());
    Some(Entries { pattern, sources, values: a.values, conjugate: a.conjugate })
}
