//! Scalars on the host or on the device.

use crate::{Buffer, Element, View};

/// A coefficient of an operation. A plain value and a one-element buffer both convert to one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Scalar<'a, T: Element> {
    /// A value that is fixed when the operation is enqueued or captured.
    Host(T),
    /// One element of device memory, read each time the operation runs.
    Device(View<'a, T>),
}

impl<T: Element> From<T> for Scalar<'_, T> {
    fn from(value: T) -> Self {
        Self::Host(value)
    }
}

impl<'a, T: Element> From<View<'a, T>> for Scalar<'a, T> {
    fn from(view: View<'a, T>) -> Self {
        Self::Device(view)
    }
}

impl<'a, T: Element> From<&'a Buffer<T>> for Scalar<'a, T> {
    fn from(buffer: &'a Buffer<T>) -> Self {
        Self::Device(buffer.view())
    }
}
