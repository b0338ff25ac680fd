//! Scalars on the host or on the device.

use crate::backend::Element;
use crate::memory::{Buffer, View, ViewMut};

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

macro_rules! from_views {
    ($($view:ty),*) => {$(
        impl<'a, T: Element> From<$view> for Scalar<'a, T> {
            fn from(view: $view) -> Self {
                Self::Device(view.into())
            }
        }
    )*};
}

from_views!(View<'a, T>, &'a Buffer<T>, &'a mut Buffer<T>, &'a ViewMut<'_, T>);
