//! Ending a benchmark with an error, and not an abort, when memory runs out.
//!
//! The benchmarks' references and peers allocate freely. Every other command checks its own allocations.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static EXITS_ON_FAILURE: AtomicBool = AtomicBool::new(false);

pub fn exit_when_memory_runs_out() {
    EXITS_ON_FAILURE.store(true, Relaxed);
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

fn checked(memory: *mut u8, bytes: usize) -> *mut u8 {
    if memory.is_null() && EXITS_ON_FAILURE.load(Relaxed) {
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
