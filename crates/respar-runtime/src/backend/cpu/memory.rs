//! Host memory.

use crate::backend::{Element, Memory};
use crate::error::Result;
use crate::fallible::zeroed_vec;

pub(crate) fn adopt<T: Element>(mut vec: Vec<T>) -> Memory {
    Memory { address: vec.as_mut_ptr().expose_provenance(), bytes: size_of_val(&vec[..]), owner: Box::new(vec) }
}

/// Memory that starts on a cache line if it is large, so that no row of a dense matrix takes a line more than it must.
/// It begins with `data`, and the rest of its `len` elements are zeros.
pub(crate) fn allocate<T: Element>(len: usize, data: &[T]) -> Result<Memory> {
    const LINE: usize = 64;
    let slack = if len.saturating_mul(size_of::<T>()) >= 64 * LINE { LINE / size_of::<T>() } else { 0 };
    let mut vec = zeroed_vec::<T>(len.saturating_add(slack))?;
    let skip = Some(vec.as_ptr().align_offset(LINE)).filter(|&skip| skip <= slack).unwrap_or(0);
    vec[skip..][..data.len()].copy_from_slice(data);
    vec.truncate(skip + len);
    let whole = adopt(vec);
    Ok(Memory { address: whole.address + skip * size_of::<T>(), bytes: len * size_of::<T>(), ..whole })
}

/// The last `len` elements of what [`adopt`] or [`allocate`] gave, in the same allocation.
pub(crate) fn reclaim<T: Element>(memory: Memory, len: usize) -> Option<Vec<T>> {
    let mut vec: Vec<T> = *memory.owner.downcast().ok()?;
    vec.drain(..vec.len() - len);
    Some(vec)
}
