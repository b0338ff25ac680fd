//! Typed device memory.

use std::{fmt, marker::PhantomData, ops::RangeBounds, sync::Arc};

use crate::backend::{Backend, Element, check_on_host, cpu};
use crate::error::{Call, Result};
use crate::fallible;
use crate::memory::{Allocation, Device, View, ViewMut};

/// An array in a device's memory.
///
/// Dropping a buffer is always safe: its memory lasts until every graph and every enqueued
/// operation that uses it is done. Making one may block, so it is an error during a capture.
pub struct Buffer<T> {
    allocation: Arc<Allocation>,
    len: usize,
    element: PhantomData<T>,
}

impl<T: Element> Buffer<T> {
    /// A buffer of `len` zeros.
    #[track_caller]
    pub fn zeros(device: &Device, len: usize) -> Result<Self> {
        device.state().progress.check_may_block(Call::here("Buffer::zeros"))?;
        Self::zeros_for_a_plan(device, len)
    }

    /// As `zeros`, but allowed during a capture.
    pub(crate) fn zeros_for_a_plan(device: &Device, len: usize) -> Result<Self> {
        check_on_host("Buffer::zeros")?;
        let size = size_of::<T>();
        let allocation = Allocation::new(device, len, size, &|| match device.backend() {
            Backend::Cpu(_) => cpu::allocate::<T>(len, &[]),
            Backend::Gpu(gpu) => gpu.allocate_zeroed(len * size),
        })?;
        Ok(Self::from_parts(allocation, len))
    }

    /// A buffer that holds a copy of `data`.
    #[track_caller]
    pub fn from_slice(device: &Device, data: &[T]) -> Result<Self> {
        device.state().progress.check_may_block(Call::here("Buffer::from_slice"))?;
        let size = size_of::<T>();
        let allocation = Allocation::new(device, data.len(), size, &|| match device.backend() {
            Backend::Cpu(_) => cpu::allocate(data.len(), data),
            Backend::Gpu(gpu) => gpu.allocate_from(bytemuck::cast_slice(data)),
        })?;
        Ok(Self::from_parts(allocation, data.len()))
    }

    /// A buffer that holds `data`. On the CPU nothing is copied.
    #[track_caller]
    pub fn from_vec(device: &Device, data: Vec<T>) -> Result<Self> {
        device.state().progress.check_may_block(Call::here("Buffer::from_vec"))?;
        match device.backend() {
            Backend::Cpu(_) => {
                device.state().make_room()?;
                let len = data.len();
                Ok(Self::from_parts(Allocation::adopt(device, cpu::adopt(data)), len))
            }
            Backend::Gpu(_) => Self::from_slice(device, &data),
        }
    }

    /// Waits for the work that uses this buffer, and returns its contents. If something else holds the memory too,
    /// returns the buffer.
    pub(crate) fn try_into_vec(self) -> Result<Result<Vec<T>>, Self> {
        match Arc::try_unwrap(self.allocation) {
            Ok(allocation) => Ok(Self::take_contents(allocation, self.len)),
            Err(shared) => Err(Self::from_parts(shared, self.len)),
        }
    }

    fn take_contents(mut allocation: Allocation, len: usize) -> Result<Vec<T>> {
        let device = allocation.device.state();
        device.process.check_is_current()?;
        for ticket in allocation.tracking.get_mut().conflicts(true) {
            device.progress.wait_quietly(ticket)?;
        }
        device.faults.check_memory(allocation.address)?;
        match device.backend {
            Backend::Cpu(_) => match allocation.memory.take().and_then(|memory| cpu::reclaim(memory, len)) {
                Some(vec) => Ok(vec),
                // SAFETY: imported memory has this length, and is idle.
                None => fallible::collect(
                    unsafe { std::slice::from_raw_parts(allocation.address as *const T, len) }.iter().copied(),
                ),
            },
            Backend::Gpu(gpu) => {
                let mut data = fallible::zeroed_vec(len)?;
                // SAFETY: the allocation has this size, is idle, and is ours alone.
                unsafe { gpu.read(allocation.address, bytemuck::cast_slice_mut(&mut data)) }?;
                Ok(data)
            }
        }
    }

    /// Another owner of the same memory, for arrays that never change. It can do no more harm than a graph that writes
    /// the buffer: what has been validated is never a buffer that users have held.
    #[doc(hidden)]
    pub fn share(&self) -> Self {
        Self::from_parts(self.allocation.clone(), self.len)
    }

    pub(crate) fn from_parts(allocation: Arc<Allocation>, len: usize) -> Self {
        const { assert!(size_of::<T>() > 0, "a buffer's elements have a size") };
        let element = PhantomData;
        Self { allocation, len, element }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device that holds the memory.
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

    /// A part of the buffer, to be read.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Result<View<'_, T>> {
        self.view().slice(range)
    }

    /// A part of the buffer, to be written.
    pub fn slice_mut(&mut self, range: impl RangeBounds<usize>) -> Result<ViewMut<'_, T>> {
        self.view_mut().slice(range)
    }
}

impl<T: Element> fmt::Debug for Buffer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Buffer({:?})", self.view())
    }
}
