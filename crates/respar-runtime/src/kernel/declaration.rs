//! The typed parameters of hand-written GPU kernels, which the arguments of each launch must match.
//!
//! | declared | the source has | the argument is |
//! | --- | --- | --- |
//! | `usize`, `bool` | `u64` | the same |
//! | `*const T` | `const T*` | what is read, or an `Option` of that |
//! | `*mut T` | `T*` | what is written, or an `Option` of that |
//! | [`Coefficient<T>`] | `Scalar<T>` | a `Scalar<T>` |
//! | [`Fields`] of parameters | a struct | `Fields` of their arguments |
//!
//! Either side may group its items in tuples as it likes, since both are flattened before they are compared.

use std::marker::PhantomData;

use super::Coefficient;
use super::argument::{Argument, BoundScalar, Fields, Read, Span, Write};
use crate::backend::{Declaration, Function, Module, ParameterKind};
use crate::error::Result;
use crate::memory::Device;

/// The type of a list of parameters, which is written as a function's is.
#[macro_export]
macro_rules! parameters {
    () => { () };
    ($name:ident: $type:ty $(, $($rest:tt)*)?) => { ($type, $crate::parameters!($($($rest)*)?)) };
}

/// One of a module's kernels, whose [parameters](crate::parameters) are `P`.
pub struct EntryPoint<P> {
    module: Module,
    name: &'static str,
    parameters: PhantomData<P>,
}

impl<P: Declared> EntryPoint<P> {
    /// The kernel of that name.
    ///
    /// # Safety
    /// The module's source is fit for [`Function::load`], and that kernel has these parameters.
    pub const unsafe fn new(module: Module, name: &'static str) -> Self {
        Self { module, name, parameters: PhantomData }
    }

    /// For the test that compares it with the source.
    pub const fn declaration(self) -> Declaration {
        Declaration { module: self.module, name: self.name, parameters: P::KIND }
    }

    /// The first call on a device compiles the module, and is allowed during a capture.
    pub(crate) fn load(self, device: &Device) -> Result<Function> {
        device.gpu()?.kernel(self.module, self.name, device.tracker())
    }
}

/// Arguments that fit the parameters `P`.
pub trait Fits<P>: Argument {}

impl<P: Declared, A: Argument<Bound: Flatten<Before<()> = P::Before<()>>>> Fits<P> for A {}

/// A parameter whose argument is that of `Given`, and which the source takes as `Taken`.
pub struct Cast<Given, Taken>(PhantomData<(Given, Taken)>);

/// A parameter, or a list of them.
pub trait Declared: Flatten {
    /// What the source must have.
    const KIND: ParameterKind;
}

macro_rules! declared {
    ($(<$($generic:ident $(: $bound:ident)?),*> $type:ty => $kind:expr;)*) => {$(
        impl<$($generic $(: $bound)?),*> Declared for $type {
            const KIND: ParameterKind = $kind;
        }
    )*};
}

declared! {
    <> usize => ParameterKind::Word;
    <> bool => ParameterKind::Word;
    <T> *const T => ParameterKind::Reads(size_of::<T>());
    <T> *mut T => ParameterKind::Writes(size_of::<T>());
    <T> Coefficient<T> => ParameterKind::Scalar(size_of::<T>());
    <P: Declared> Fields<P> => ParameterKind::Struct(&P::KIND);
    <Given: Declared, Taken: Declared> Cast<Given, Taken> => Taken::KIND;
    <> () => ParameterKind::List(&[]);
    <First: Declared, Rest: Declared> (First, Rest) => ParameterKind::List(&[First::KIND, Rest::KIND]);
}

/// Parameters or bound arguments, as the list `(first, (second, ...))`.
pub trait Flatten {
    /// The list of these, and then of `Tail`.
    type Before<Tail>;
}

macro_rules! flattened {
    ($(<$($generic:ident $(: $bound:ident)?),*> $type:ty => $list:ty;)*) => {$(
        impl<$($generic $(: $bound)?),*> Flatten for $type {
            type Before<Tail> = $list;
        }
    )*};
}

flattened! {
    <> usize => (usize, Tail);
    <> bool => (bool, Tail);
    <T> *const T => (*const T, Tail);
    <T> Span<T, Read> => (*const T, Tail);
    <T> *mut T => (*mut T, Tail);
    <T> Span<T, Write> => (*mut T, Tail);
    <T> Coefficient<T> => (Coefficient<T>, Tail);
    <T> BoundScalar<T> => (Coefficient<T>, Tail);
    <Pointer: Flatten> Option<Pointer> => Pointer::Before<Tail>;
    <Members: Flatten> Fields<Members> => (Fields<Members::Before<()>>, Tail);
    <Given: Flatten, Taken> Cast<Given, Taken> => Given::Before<Tail>;
    <> () => Tail;
    <First: Flatten, Second: Flatten> (First, Second) => First::Before<Second::Before<Tail>>;
}

macro_rules! flattened_tuples {
    ($(($first:ident, $($rest:ident),+))*) => {
        flattened! {$(
            <$first: Flatten, $($rest: Flatten),+> ($first, $($rest),+)
                => $first::Before<<($($rest),+) as Flatten>::Before<Tail>>;
        )*}
    };
}

flattened_tuples! {
    (A, B, C)
    (A, B, C, D)
    (A, B, C, D, E)
    (A, B, C, D, E, F)
    (A, B, C, D, E, F, G)
    (A, B, C, D, E, F, G, H)
}
