//! The native objects behind streams and buffers, for calling other libraries on them.
//!
//! The runtime does not see work that is enqueued this way: the caller orders it, waits for it and
//! keeps its memory alive.

use std::{any::Any, ffi::c_void, ptr};

use crate::backend::gpu::GpuQueue;
use crate::{Element, Stream, View};

/// The driver's stream, which is valid while `stream` lives. `None` on the CPU.
pub fn stream(stream: &Stream) -> Option<*mut c_void> {
    let lanes = stream.device().shared().lanes.lock();
    let queue: &dyn Any = &**lanes.0[stream.lane()].queue();
    queue.downcast_ref::<GpuQueue>().map(|queue| queue.stream.pointer())
}

/// The address of a view's first element in its device's memory.
pub fn pointer<T: Element>(view: View<'_, T>) -> *mut T {
    ptr::with_exposed_provenance_mut(view.address())
}
