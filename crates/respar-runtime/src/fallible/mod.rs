//! Vectors whose size comes from the input. Where the standard library would abort, these give an error.
//!
//! Under a limit on the process's memory they also leave some spare, so that the small allocations around them are not
//! the first to fail.
//! The standard library's stable sorts allocate too: sort a long slice unstably, by a key with no ties.

mod limits;

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use crate::error;
use crate::error::Result;
use crate::fork::PerProcess;
use crate::sync::Mutex;
use limits::Limits;

/// The bytes that must be left for allocations of a bounded size, which are not checked.
const SPARE: usize = 4 << 20;
/// The bytes that may be taken between two checks of the spare memory.
const CHECK_INTERVAL: usize = SPARE / 16;

/// The memory that this process can have, in bytes: the machine's, or its container's limit.
pub fn host_memory() -> u64 {
    static BYTES: PerProcess<u64> = PerProcess::new(|| {
        let ram = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
        let Ok(system) = System::new_with_specifics(ram) else { return isize::MAX as u64 };
        system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
    });
    *BYTES.get()
}

/// Runs `take`, which allocates `bytes` or returns `None`.
fn leaving_spare<R>(bytes: u128, take: impl FnOnce() -> Option<R>) -> Result<R> {
    static UNCHECKED: AtomicUsize = AtomicUsize::new(0);
    // A system that overcommits would grant more, and kill the process later.
    let taken = usize::try_from(bytes).ok().filter(|&bytes| bytes as u64 <= host_memory()).and_then(|bytes| {
        if UNCHECKED.fetch_add(bytes.min(CHECK_INTERVAL), Relaxed).saturating_add(bytes) < CHECK_INTERVAL {
            return take();
        }
        within_limits(bytes, take).inspect(|_| UNCHECKED.store(0, Relaxed))
    });
    taken.ok_or_else(|| error!(OutOfMemory, "the host is out of memory: it cannot allocate {bytes} bytes"))
}

/// Runs `start`, which starts `count` threads with such stacks, unless they would leave too little memory.
pub fn start_threads<R, E: Display>(
    count: usize,
    stack_bytes: usize,
    start: impl FnOnce() -> Result<R, E>,
) -> Result<R> {
    /// For its signal stack and its first allocations, whose failure aborts.
    const BESIDE_THE_STACK: usize = 64 << 10;
    let started = within_limits(count * (stack_bytes + BESIDE_THE_STACK), || Some(start()));
    let failure =
        |cause: &dyn Display| error!(OutOfMemory, "the host is out of memory: it cannot start a thread: {cause}");
    started.ok_or_else(|| failure(&"the process is at its limit"))?.map_err(|cause| failure(&cause))
}

/// It counts what is in use. To try an allocation instead would starve other threads for that moment.
fn within_limits<R>(bytes: usize, take: impl FnOnce() -> Option<R>) -> Option<R> {
    static TURN: PerProcess<Mutex<()>> = PerProcess::new(Mutex::default);
    let Some(limits) = Limits::of_this_process() else { return take() };
    let _turn = TURN.get().lock();
    limits.room().is_none_or(|room| room >= (bytes + SPARE) as u64).then(take).flatten()
}

fn bytes_of<T>(len: usize) -> u128 {
    len as u128 * size_of::<T>() as u128
}

/// An empty vector with room for `capacity` elements.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut vec = Vec::new();
    leaving_spare(bytes_of::<T>(capacity), || vec.try_reserve_exact(capacity).ok())?;
    Ok(vec)
}

/// A vector of zeros, whose pages are not touched.
pub fn zeroed_vec<T: bytemuck::Pod>(len: usize) -> Result<Vec<T>> {
    let mut vec = leaving_spare(bytes_of::<T>(len), || bytemuck::allocation::try_zeroed_vec(len).ok())?;
    advise_huge_pages(bytemuck::cast_slice_mut(&mut vec));
    Ok(vec)
}

/// As `vec![value; len]`.
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut vec = with_capacity(len)?;
    vec.resize(len, value);
    Ok(vec)
}

/// As `items.collect()`.
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let items = items.into_iter();
    let mut vec = with_capacity(items.size_hint().0)?;
    vec.try_extend(items)?;
    Ok(vec)
}

/// The methods of `Vec` that may make it grow.
pub trait Grow<T> {
    /// As `reserve`.
    fn make_room(&mut self, additional: usize) -> Result<()>;

    /// As `push`.
    fn try_push(&mut self, item: T) -> Result<()>;

    /// As `extend`.
    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<()>;
}

impl<T> Grow<T> for Vec<T> {
    #[inline]
    fn make_room(&mut self, additional: usize) -> Result<()> {
        if additional <= self.capacity() - self.len() { Ok(()) } else { grow(self, additional) }
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<()> {
        self.make_room(1).map(|()| self.push(item))
    }

    #[inline]
    fn try_extend(&mut self, items: impl IntoIterator<Item = T>) -> Result<()> {
        let mut items = items.into_iter();
        let (least, most) = items.size_hint();
        self.make_room(least)?;
        if most.is_some_and(|most| most <= self.capacity() - self.len()) {
            self.extend(items);
            return Ok(());
        }
        items.try_for_each(|item| self.try_push(item))
    }
}

#[cold]
fn grow<T>(vec: &mut Vec<T>, additional: usize) -> Result<()> {
    let capacity = vec.len().saturating_add(additional).max(vec.capacity() + vec.capacity() / 2).max(8);
    leaving_spare(bytes_of::<T>(capacity), || vec.try_reserve_exact(capacity - vec.len()).ok())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;

    #[test]
    fn too_much_is_an_error_that_leaves_the_vector_as_it_was() -> Result<()> {
        let mut vec = collect((0..100u64).filter(|n| n % 2 == 0))?;
        for len in [1 << 50, usize::MAX] {
            let outcomes = [
                with_capacity::<u64>(len).map(drop),
                zeroed_vec::<u64>(len).map(drop),
                filled(1u64, len).map(drop),
                vec.make_room(len),
                vec.try_extend(std::iter::repeat_n(0, len)),
            ];
            assert!(outcomes.into_iter().all(|outcome| outcome.unwrap_err().kind() == ErrorKind::OutOfMemory));
        }
        assert_eq!(vec, (0..100).step_by(2).collect::<Vec<_>>());
        Ok(())
    }
}
