//! The inputs of operations that may work in place.

use respar_runtime::{Buffer, Scalar, View};

use super::Dense;
use crate::numeric::Value;

/// As an input, stands for the operation's own output as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InPlace;

/// An input of an elementwise operation. A value, a buffer, a view, a [`Scalar`] and [`InPlace`] convert
/// to one.
///
/// A value, or a buffer of one element, stands for every element. A capture freezes the value, and each
/// replay reads the buffer.
#[derive(Clone, Copy, Debug)]
pub struct Operand<'a, T: Value>(pub(crate) Option<Scalar<'a, T>>);

/// What a direct solve starts from. A buffer, a view, a [`Dense`] matrix and [`InPlace`] convert to one.
#[derive(Clone, Copy, Debug)]
pub struct RightHandSide<'a, T: Value>(pub(crate) Option<Dense<'a, T>>);

impl<T: Value> From<InPlace> for Operand<'_, T> {
    fn from(_: InPlace) -> Self {
        Self(None)
    }
}

impl<T: Value> From<InPlace> for RightHandSide<'_, T> {
    fn from(_: InPlace) -> Self {
        Self(None)
    }
}

impl<T: Value> From<T> for Operand<'_, T> {
    fn from(value: T) -> Self {
        Self(Some(value.into()))
    }
}

impl<'a, T: Value> From<Scalar<'a, T>> for Operand<'a, T> {
    fn from(scalar: Scalar<'a, T>) -> Self {
        Self(Some(scalar))
    }
}

impl<'a, T: Value> From<Dense<'a, T>> for RightHandSide<'a, T> {
    fn from(matrix: Dense<'a, T>) -> Self {
        Self(Some(matrix))
    }
}

macro_rules! from_views {
    ($($view:ty),*) => {$(
        impl<'a, T: Value> From<$view> for Operand<'a, T> {
            fn from(view: $view) -> Self {
                Self(Some(Scalar::Device(view.into())))
            }
        }

        impl<'a, T: Value> From<$view> for RightHandSide<'a, T> {
            fn from(view: $view) -> Self {
                Self(Some(View::from(view).into()))
            }
        }
    )*};
}

from_views!(View<'a, T>, &'a Buffer<T>, &'a mut Buffer<T>, &'a respar_runtime::ViewMut<'_, T>);
