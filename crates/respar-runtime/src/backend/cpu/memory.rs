//! Host memory.

use once_cell::sync::Lazy;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::backend::{Element, Memory};
use crate::error;
use crate::error::Result;

/// The memory that this process can have, in bytes: the machine's, or its container's limit.
pub fn host_memory() -> u64 {
    static BYTES: Lazy<u64> = Lazy::new(|| {
        let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
        let Ok(system) = System::new_with_specifics(ram) else { return isize::MAX as u64 };
        system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
    });
    *BYTES
}

/// A `Vec` of zeros, or an error if the host cannot hold it.
pub fn zeroed_vec<T: Element>(len: usize) -> Result<Vec<T>> {
    let fits = len as u128 * size_of::<T>() as u128 <= host_memory().into();
    let vec = fits.then(|| bytemuck::allocation::try_zeroed_vec(len).ok()).flatten();
    let mut vec =
        vec.ok_or_else(|| error!(OutOfMemory, "the host cannot allocate {len} elements of {} bytes", size_of::<T>()))?;
    advise_huge_pages(bytemuck::cast_slice_mut(&mut vec));
    Ok(vec)
}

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

/// Sparse kernels stream and gather over far more memory than the TLB covers in small pages.
#[cfg(target_os = "linux")]
fn advise_huge_pages(bytes: &mut [u8]) {
    const HUGE_PAGE: usize = 2 << 20;
    let skip = bytes.as_ptr().align_offset(HUGE_PAGE);
    if let Some(aligned) = bytes.get_mut(skip..).filter(|rest| rest.len() >= HUGE_PAGE) {
        let len = aligned.len() / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the pages are ours, and the advice changes no contents. A refusal costs only speed.
        unsafe { libc::madvise(aligned.as_mut_ptr().cast(), len, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn advise_huge_pages(_: &mut [u8]) {}
