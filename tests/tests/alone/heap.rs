//! An allocator that counts, and that can refuse.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub static HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);
pub static PEAK_HEAP_BYTES: AtomicUsize = AtomicUsize::new(0);
/// All that has been allocated, freed or not.
pub static TOTAL_BYTES: AtomicUsize = AtomicUsize::new(0);

/// The least size that can be refused. Planning has some unchecked allocations of a fixed size below this.
pub const LARGE: usize = 256 << 10;
/// How many more large allocations succeed.
pub static LARGE_ALLOWED: AtomicUsize = AtomicUsize::new(usize::MAX);

fn admit(layout: Layout, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let size = layout.size();
    let is_refused = size >= LARGE && LARGE_ALLOWED.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_err();
    let start = if is_refused { ptr::null_mut() } else { allocate() };
    if !start.is_null() {
        TOTAL_BYTES.fetch_add(size, Relaxed);
        PEAK_HEAP_BYTES.fetch_max(HEAP_BYTES.fetch_add(size, Relaxed) + size, Relaxed);
    }
    start
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator, or fails.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        admit(layout, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        admit(layout, || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        HEAP_BYTES.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(start, layout) }
    }
}
