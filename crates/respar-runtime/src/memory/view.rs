//! Borrowed parts of buffers.

use std::ops::{Bound, RangeBounds};
use std::{any::TypeId, fmt, marker::PhantomData, sync::Arc};

use crate::backend::Element;
use crate::error;
use crate::error::Result;
use crate::memory::{Allocation, Buffer, Device, Region};

/// Consecutive elements of a [`Buffer`], for an operation to read. `&buffer` converts to one.
#[derive(Clone, Copy)]
pub struct View<'a, T> {
    allocation: &'a Arc<Allocation>,
    start: usize,
    len: usize,
    element: PhantomData<T>,
}

/// Consecutive elements of a [`Buffer`], for an operation to write. `&mut buffer` converts to one.
pub struct ViewMut<'a, T>(pub(crate) View<'a, T>);

impl<'a, T: Element> View<'a, T> {
    pub(crate) fn new(allocation: &'a Arc<Allocation>, len: usize) -> Self {
        let element = PhantomData;
        Self { allocation, start: 0, len, element }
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
    pub fn device(&self) -> &'a Device {
        &self.allocation.device
    }

    /// A part of this view.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&start) => start.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&end) => end.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len,
        };
        if start > end || end > self.len {
            let len = self.len;
            return Err(error!(InvalidArgument, "{start}..{end} is not a range within {len} elements"));
        }
        Ok(Self { start: self.start + start, len: end - start, ..self })
    }

    #[doc(hidden)]
    pub fn as_bytes(self) -> View<'a, u8> {
        self.reinterpret()
    }

    /// The same bytes as other elements, for which they must be aligned and of a whole number.
    #[doc(hidden)]
    pub fn reinterpret<U: Element>(self) -> View<'a, U> {
        let [start, len] = [self.start, self.len].map(|count| count * size_of::<T>());
        assert!([start, len, self.address()].iter().all(|bytes| bytes.is_multiple_of(size_of::<U>())) || len == 0);
        View {
            allocation: self.allocation,
            start: start / size_of::<U>(),
            len: len / size_of::<U>(),
            element: PhantomData,
        }
    }

    /// The same elements, for generic code that knows `U` to be `T`.
    #[doc(hidden)]
    pub fn as_type<U: Element>(self) -> Option<View<'a, U>> {
        let Self { allocation, start, len, .. } = self;
        (TypeId::of::<T>() == TypeId::of::<U>()).then_some(View { allocation, start, len, element: PhantomData })
    }

    pub(crate) fn is_pinned(&self) -> bool {
        self.allocation.is_pinned
    }

    pub(crate) fn address(&self) -> usize {
        self.allocation.address + self.start * size_of::<T>()
    }

    pub(crate) fn region(&self) -> Region {
        Region {
            allocation: self.allocation.clone(),
            addresses: self.address()..self.address() + self.len * size_of::<T>(),
        }
    }
}

impl<'a, T: Element> ViewMut<'a, T> {
    /// The number of elements.
    pub fn len(&self) -> usize {
        self.0.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.0.len == 0
    }

    /// The device that holds the memory.
    pub fn device(&self) -> &'a Device {
        self.0.device()
    }

    /// A part of this view.
    pub fn slice(self, range: impl RangeBounds<usize>) -> Result<Self> {
        self.0.slice(range).map(Self)
    }

    /// The elements before `middle` and the rest, so that an operation can read one part of a
    /// buffer and write another.
    pub fn split_at(self, middle: usize) -> Result<(Self, Self)> {
        Ok((Self(self.0.slice(..middle)?), Self(self.0.slice(middle..)?)))
    }

    /// As [`View::as_type`].
    #[doc(hidden)]
    pub fn as_type<U: Element>(self) -> Result<ViewMut<'a, U>, Self> {
        self.0.as_type().map(ViewMut).ok_or(self)
    }

    #[doc(hidden)]
    pub fn into_bytes(self) -> ViewMut<'a, u8> {
        self.reinterpret()
    }

    /// As [`View::reinterpret`].
    #[doc(hidden)]
    pub fn reinterpret<U: Element>(self) -> ViewMut<'a, U> {
        ViewMut(self.0.reinterpret())
    }
}

impl<'a, T: Element> From<&'a Buffer<T>> for View<'a, T> {
    fn from(buffer: &'a Buffer<T>) -> Self {
        buffer.view()
    }
}

impl<'a, T: Element> From<&'a mut Buffer<T>> for View<'a, T> {
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        buffer.view()
    }
}

impl<'a, T: Element> From<&'a ViewMut<'_, T>> for View<'a, T> {
    fn from(view: &'a ViewMut<'_, T>) -> Self {
        view.0
    }
}

impl<'a, T: Element> From<&'a mut Buffer<T>> for ViewMut<'a, T> {
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        buffer.view_mut()
    }
}

impl<'a, T: Element> From<&'a mut ViewMut<'_, T>> for ViewMut<'a, T> {
    fn from(view: &'a mut ViewMut<'_, T>) -> Self {
        Self(view.0)
    }
}

impl<T: Element> fmt::Debug for View<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {} on {}", self.len, std::any::type_name::<T>(), self.device())
    }
}

impl<T: Element> fmt::Debug for ViewMut<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
