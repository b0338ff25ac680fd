//! Streams and memory that are shared with other libraries.
//!
//! The runtime does not see what they enqueue: the caller orders it and keeps its memory alive.

use std::{ffi::c_void, ptr, sync::Arc};

use crate::backend::{Backend, Element, Memory, check_on_host};
use crate::error::{Error, Result};
use crate::memory::{Allocation, Buffer, Device, Progress, View, ViewMut};
use crate::order::{LaneSet, Timeline};
use crate::stream::{Stream, StreamOrder};
use crate::{ensure, error};

impl Stream {
    /// Adopts a `CUstream` or a `hipStream_t`, which stays the caller's. Null is the driver's own
    /// default stream.
    ///
    /// Operations on it may be part of a capture that another library began. That graph keeps their
    /// buffers alive, but respar does not see its replays.
    ///
    /// # Safety
    /// `raw` is a stream of this device's primary context. It lives through every call that is given
    /// the result, and no other thread begins or ends its capture during one. The caller orders
    /// replays of such a capture against all other work on their buffers.
    pub unsafe fn from_raw(device: &Device, raw: *mut c_void) -> Result<Self> {
        check_on_host("Stream::from_raw")?;
        device.check_not_inherited()?;
        let Backend::Gpu(gpu) = device.backend() else { return Err(no_native_streams()) };
        gpu.top_up_streams(device.tracker())?;
        let stream = Self(LaneSet::open(device, vec![gpu.borrow_queue(raw)?])?);
        stream.as_raw().map(|_| stream)
    }

    /// The `CUstream` or `hipStream_t`, which is valid while this stream lives. Work that is enqueued
    /// on it during a capture joins the graph, and it may be captured as in [`from_raw`](Self::from_raw).
    ///
    /// This first waits for any host function, or wait on a value, that the stream has pending.
    /// From now on each operation on this stream also records an event. The CPU and out-of-order
    /// streams have no native stream.
    pub fn as_raw(&self) -> Result<*mut c_void> {
        check_on_host("Stream::as_raw")?;
        ensure!(self.order() == StreamOrder::InOrder, Unsupported, "an out-of-order stream is not one native stream");
        let (tracker, lane) = (self.device().tracker(), self.lanes()[0]);
        loop {
            let mut timelines = tracker.lock()?;
            let own = timelines.lanes.queue(lane).clone();
            let queue = own.native().ok_or_else(no_native_streams)?;
            let is_replaced = timelines.capture_of(&self.0).is_some_and(|capture| !capture.records_on(queue));
            ensure!(
                !is_replaced,
                Unsupported,
                "Stream::as_raw: the capture began behind a wait, so call this before that"
            );
            if !queue.is_held() {
                timelines.lanes.expose(lane)?;
                let raw = queue.hand_out();
                return timelines
                    .capture_of(&self.0)
                    .map_or(Ok(()), |capture| capture.listen(lane, queue))
                    .map(|()| raw);
            }
            let tail = timelines.lanes.tail(lane);
            drop(timelines);
            tracker.wait_quietly(tail)?;
        }
    }
}

fn no_native_streams() -> Error {
    error!(Unsupported, "the CPU has no native streams")
}

impl<T: Element> Buffer<T> {
    /// Adopts `len` elements of the device's memory, which stay the caller's.
    ///
    /// # Safety
    /// They are initialized, and no other buffer covers them. They stay allocated until this buffer
    /// and every graph that uses it are dropped and their work is done. The caller orders its own
    /// accesses against that work.
    pub unsafe fn from_raw(device: &Device, start: *mut T, len: usize) -> Result<Self> {
        Ok(Self::from_parts(adopt(device, start, len)?, len))
    }
}

pub(crate) fn adopt<T>(device: &Device, start: *mut T, len: usize) -> Result<Arc<Allocation>> {
    device.check_not_inherited()?;
    // A GPU loads a complex number whole.
    let alignment = if device.threads().is_none() && size_of::<T>().is_power_of_two() {
        size_of::<T>().min(16)
    } else {
        align_of::<T>()
    };
    ensure!(!start.is_null(), InvalidArgument, "a buffer's pointer is null");
    ensure!(start.addr().is_multiple_of(alignment), InvalidArgument, "{start:p} is not aligned to {alignment} bytes");
    let end = len.checked_mul(size_of::<T>()).and_then(|bytes| start.addr().checked_add(bytes));
    ensure!(end.is_some(), Overflow, "{len} elements overflow the address space");
    let memory = Memory { address: start.expose_provenance(), bytes: 0, owner: Box::new(()) };
    Ok(Allocation::adopt(device, memory))
}

impl<T: Element> View<'_, T> {
    /// The address of the first element in the device's memory. respar does not see accesses through it.
    pub fn as_ptr(&self) -> *const T {
        ptr::with_exposed_provenance(self.address())
    }
}

impl<T: Element> ViewMut<'_, T> {
    /// The address of the first element in the device's memory. respar does not see accesses through it.
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.0.as_ptr().cast_mut()
    }
}
