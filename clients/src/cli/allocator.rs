//! Ending with an error, and not an abort, when an allocation that nobody checks fails.
//!
//! Allocations whose size comes from the input are checked where they are made, and leave memory spare for the small
//! ones. That leaves the benchmarks, and a limit too low for the command to start.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static LARGEST_UNCHECKED: AtomicUsize = AtomicUsize::new(64 << 10);

/// For the benchmarks, whose references and peers allocate freely.
pub fn exit_on_any_failure() {
    LARGEST_UNCHECKED.store(usize::MAX, Relaxed);
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn checked(memory: *mut u8, bytes: usize) -> *mut u8 {
    if memory.is_null() && bytes <= LARGEST_UNCHECKED.load(Relaxed) {
        crate::signals::remove_draft();
        _ = writeln!(io::stderr(), "error: the host is out of memory: it cannot allocate {bytes} bytes");
        // SAFETY: it takes no memory. Unlike `exit`, it runs no handlers, which could allocate.
        unsafe { libc::_exit(1) }
    }
    memory
}

// SAFETY: every call goes to the system's allocator, under the same contract.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(memory, layout, bytes) }, bytes)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}
