//! Host memory that a device copies to and from without the host.

use std::sync::atomic::Ordering;
use std::{fmt, ptr, slice, sync::Arc};

use crate::backend::Element;
use crate::ensure;
use crate::error::Result;
use crate::fallible::zeroed_vec;
use crate::memory::{Allocation, Device, Progress, View, ViewMut};
use crate::order::Scope;

/// An array in pinned host memory. Copies between it and a [`Buffer`](crate::Buffer) are
/// asynchronous, and a graph that captures one copies anew in each replay.
pub struct PinnedBuffer<T> {
    allocation: Arc<Allocation>,
    len: usize,
    element: std::marker::PhantomData<T>,
}

impl<T: Element> PinnedBuffer<T> {
    /// `len` zeros, for copies on `device`.
    #[track_caller]
    pub fn zeros(device: &Device, len: usize) -> Result<Self> {
        Scope::check_may_block("PinnedBuffer::zeros")?;
        Ok(Self { allocation: Allocation::on_host::<T>(device, len)?, len, element: std::marker::PhantomData })
    }

    /// Waits for the work that uses this buffer, and replaces its contents.
    #[track_caller]
    pub fn write(&mut self, data: &[T]) -> Result<()> {
        Scope::check_may_read("PinnedBuffer::write", None)?;
        let (given, len) = (data.len(), self.len);
        ensure!(given == len, InvalidArgument, "PinnedBuffer::write: the data has {given} elements, not {len}");
        // SAFETY: the buffer has this length, and nothing else uses it during the call.
        self.while_idle(true, |start| unsafe { slice::from_raw_parts_mut(start, len) }.copy_from_slice(data))
    }

    /// Waits for the last write to this buffer, and returns its contents.
    #[track_caller]
    pub fn to_vec(&self) -> Result<Vec<T>> {
        Scope::check_may_read("PinnedBuffer::to_vec", None)?;
        let mut data = zeroed_vec(self.len)?;
        // SAFETY: the buffer has this length, and nothing writes it during the call.
        self.while_idle(false, |start| data.copy_from_slice(unsafe { slice::from_raw_parts(start, self.len) }))?;
        Ok(data)
    }

    /// Runs `copy` once no conflicting work is pending. A graph that another thread launches
    /// meanwhile waits for it.
    fn while_idle(&self, writes: bool, copy: impl FnOnce(*mut T)) -> Result<()> {
        let (tracker, tracking) = (self.device().tracker(), &self.allocation.tracking);
        loop {
            let timelines = tracker.lock()?;
            // SAFETY: this is the ordering lock of the allocation's device.
            let conflicts: Vec<_> = unsafe { tracking.with(|uses| uses.conflicts(writes).collect()) };
            let is_idle = conflicts.iter().all(|&ticket| timelines.lanes.is_complete(ticket));
            tracking.host_copies.fetch_add(is_idle.into(), Ordering::Relaxed);
            drop(timelines);
            if is_idle {
                copy(ptr::with_exposed_provenance_mut(self.allocation.address));
                tracking.host_copies.fetch_sub(1, Ordering::Release);
                if writes {
                    self.device().faults().forget_memory(self.allocation.address);
                }
                return self.device().faults().check_memory(self.allocation.address);
            }
            conflicts.into_iter().try_for_each(|ticket| tracker.wait_quietly(ticket))?;
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device whose streams can use the buffer.
    pub fn device(&self) -> &Device {
        &self.allocation.device
    }

    /// The whole buffer, to be read.
    pub fn view(&self) -> View<'_, T> {
        View::new(&self.allocation, self.len)
    }

    /// The whole buffer, to be written.
    pub fn view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut(self.view())
    }
}

impl<'a, T: Element> From<&'a PinnedBuffer<T>> for View<'a, T> {
    fn from(buffer: &'a PinnedBuffer<T>) -> Self {
        buffer.view()
    }
}

impl<'a, T: Element> From<&'a mut PinnedBuffer<T>> for ViewMut<'a, T> {
    fn from(buffer: &'a mut PinnedBuffer<T>) -> Self {
        buffer.view_mut()
    }
}

impl<T: Element> fmt::Debug for PinnedBuffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PinnedBuffer({:?})", self.view())
    }
}
