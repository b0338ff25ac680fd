//! Kernel arguments. Binding one yields its address and lists its access, so the two agree.

use std::{marker::PhantomData, ptr, slice};

use smallvec::SmallVec;

use crate::backend::{Element, LaunchParameters};
use crate::error;
use crate::error::Error;
use crate::memory::{Access, Buffer, Role, Scalar, Scratch, View, ViewMut};
use crate::stream::Stream;

/// The accesses of a batch.
pub struct Accesses<'a> {
    stream: &'a Stream,
    pub(crate) list: SmallVec<[Access; 12]>,
    /// Why an argument could not be bound.
    pub(crate) failure: Option<Error>,
}

impl<'a> Accesses<'a> {
    pub(crate) fn new(stream: &'a Stream) -> Self {
        Self { stream, list: SmallVec::new(), failure: None }
    }

    fn add<T: Element, Mode>(&mut self, view: View<'_, T>, role: Role) -> Span<T, Mode> {
        self.add_bytes(view.as_bytes(), role);
        Span { address: view.address(), len: view.len(), kind: PhantomData }
    }

    /// Compiled once, rather than for each argument of each kernel in a user's crate.
    #[inline(never)]
    fn add_bytes(&mut self, view: View<'_, u8>, role: Role) {
        self.list.push(Access { region: view.region(), role });
    }
}

/// What a kernel can be given. Only this crate can implement it.
///
/// | argument | a CPU kernel gets | a GPU kernel gets |
/// | --- | --- | --- |
/// | `View<T>`, `&Buffer<T>` | `&[T]` | `const T*` |
/// | `ViewMut<T>`, `&mut Buffer<T>`, `&Scratch<T>` | `&mut [T]` | `T*` |
/// | an `Option` of those | an `Option` | the pointer, or null |
/// | `Scalar<T>` | `T` | `Scalar<T>` |
/// | `usize`, `bool` | the same | `u64` |
/// | a tuple | a tuple | one parameter for each member |
/// | [`Fields`] of a tuple | the tuple | one struct |
pub trait Argument: sealed::Sealed {
    /// The argument without its borrows.
    type Bound: Bound;

    #[doc(hidden)]
    fn bind(self, accesses: &mut Accesses) -> Self::Bound;
}

/// An [`Argument`] whose accesses have been listed. Only this crate can implement it.
pub trait Bound: sealed::SealedBound + Copy + Send + Sync + 'static {
    /// What a CPU kernel gets.
    type OnCpu<'a>;

    /// # Safety
    /// The memory is the host's, and for `'a` it is used only as the listed access allows.
    #[doc(hidden)]
    unsafe fn on_cpu<'a>(self) -> Self::OnCpu<'a>;

    #[doc(hidden)]
    fn on_gpu(self, parameters: &mut LaunchParameters);
}

mod sealed {
    pub trait Sealed {}
    pub trait SealedBound {}
}
use sealed::{Sealed, SealedBound};

#[derive(Clone, Copy)]
pub struct Span<T, Mode> {
    pub(crate) address: usize,
    len: usize,
    kind: PhantomData<(T, Mode)>,
}

impl<T, Mode> SealedBound for Span<T, Mode> {}

impl<T, Mode> Span<T, Mode> {
    pub(crate) fn part(self, items: std::ops::Range<usize>) -> Self {
        Self { address: self.address + items.start * size_of::<T>(), len: items.len(), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Read;

#[derive(Clone, Copy)]
pub struct Write;

impl<T: Element> Bound for Span<T, Read> {
    type OnCpu<'a> = &'a [T];

    unsafe fn on_cpu<'a>(self) -> &'a [T] {
        // SAFETY: the span lies in a `Vec<T>`, and the caller excludes writers.
        unsafe { slice::from_raw_parts(ptr::with_exposed_provenance(self.address), self.len) }
    }

    fn on_gpu(self, parameters: &mut LaunchParameters) {
        self.address.on_gpu(parameters);
    }
}

impl<T: Element> Bound for Span<T, Write> {
    type OnCpu<'a> = &'a mut [T];

    unsafe fn on_cpu<'a>(self) -> &'a mut [T] {
        let start = ptr::with_exposed_provenance_mut(self.address);
        // SAFETY: the span lies in a `Vec<T>`, and the caller excludes every other user.
        unsafe { slice::from_raw_parts_mut(start, self.len) }
    }

    fn on_gpu(self, parameters: &mut LaunchParameters) {
        self.address.on_gpu(parameters);
    }
}

macro_rules! memory_arguments {
    ($($type:ty: $mode:ident, $role:ident, |$it:ident| $view:expr;)*) => {$(
        impl<T: Element> Sealed for $type {}

        impl<T: Element> Argument for $type {
            type Bound = Span<T, $mode>;

            fn bind(self, accesses: &mut Accesses) -> Self::Bound {
                let $it = self;
                accesses.add($view, Role::$role)
            }
        }
    )*};
}

memory_arguments! {
    View<'_, T>: Read, Input, |view| view;
    &Buffer<T>: Read, Input, |buffer| buffer.view();
    ViewMut<'_, T>: Write, Output, |view| view.0;
    &mut ViewMut<'_, T>: Write, Output, |view| view.0;
    &mut Buffer<T>: Write, Output, |buffer| buffer.view();
}

impl<T: Element> Sealed for &Scratch<T> {}

impl<T: Element> Argument for &Scratch<T> {
    type Bound = Span<T, Write>;

    fn bind(self, accesses: &mut Accesses) -> Self::Bound {
        let twin = accesses.stream.foreign_branch().and_then(|branch| self.twin_for(branch)).unwrap_or_else(|error| {
            accesses.failure = Some(error);
            None
        });
        accesses.add(twin.as_ref().unwrap_or(&self.own).view(), Role::Scratch)
    }
}

impl<A: Argument> Sealed for Option<A> {}

impl<A: Argument> Argument for Option<A>
where
    A::Bound: Pointer,
{
    type Bound = Option<A::Bound>;

    fn bind(self, accesses: &mut Accesses) -> Self::Bound {
        self.map(|argument| argument.bind(accesses))
    }
}

/// A bound argument that a GPU kernel takes as one pointer, which can be null.
pub trait Pointer {}

impl<T, Mode> Pointer for Span<T, Mode> {}

impl<B> SealedBound for Option<B> {}

impl<B: Bound + Pointer> Bound for Option<B> {
    type OnCpu<'a> = Option<B::OnCpu<'a>>;

    unsafe fn on_cpu<'a>(self) -> Self::OnCpu<'a> {
        // SAFETY: the caller's promise.
        self.map(|span| unsafe { span.on_cpu() })
    }

    fn on_gpu(self, parameters: &mut LaunchParameters) {
        match self {
            Some(span) => span.on_gpu(parameters),
            None => parameters.push(&[0]),
        }
    }
}

#[derive(Clone, Copy)]
pub struct BoundScalar<T> {
    value: T,
    on_device: Option<Span<T, Read>>,
}

impl<T: Element> Sealed for Scalar<'_, T> {}

impl<T: Element> Argument for Scalar<'_, T> {
    type Bound = BoundScalar<T>;

    fn bind(self, accesses: &mut Accesses) -> Self::Bound {
        match self {
            Scalar::Host(value) => BoundScalar { value, on_device: None },
            Scalar::Device(view) => {
                if view.len() != 1 {
                    accesses.failure =
                        Some(error!(InvalidArgument, "a device scalar has 1 element, not {}", view.len()));
                }
                BoundScalar { value: T::zeroed(), on_device: Some(view.bind(accesses)) }
            }
        }
    }
}

impl<T> SealedBound for BoundScalar<T> {}

impl<T: Element> Bound for BoundScalar<T> {
    type OnCpu<'a> = T;

    unsafe fn on_cpu<'a>(self) -> Self::OnCpu<'a> {
        // SAFETY: the caller's promise.
        unsafe { self.on_device.on_cpu() }.map_or(self.value, |one| one[0])
    }

    /// Lays out the prelude's `Scalar<T>`: the value in 16 bytes, the pointer, and padding.
    fn on_gpu(self, parameters: &mut LaunchParameters) {
        const { assert!(size_of::<T>() <= 16, "a scalar has at most 16 bytes") };
        let mut words = [0, 0, self.on_device.map_or(0, |span| span.address as u64), 0];
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
        bytes[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&self.value));
        parameters.push(&words);
    }
}

macro_rules! plain_arguments {
    ($($type:ty),*) => {$(
        impl Sealed for $type {}

        impl Argument for $type {
            type Bound = Self;

            fn bind(self, _: &mut Accesses) -> Self {
                self
            }
        }

        impl SealedBound for $type {}

        impl Bound for $type {
            type OnCpu<'a> = Self;

            unsafe fn on_cpu<'a>(self) -> Self::OnCpu<'a> {
                self
            }

            fn on_gpu(self, parameters: &mut LaunchParameters) {
                parameters.push(&[self as u64]);
            }
        }
    )*};
}

plain_arguments!(usize, bool);

/// Arguments that a GPU kernel takes as one struct. Each must be a pointer or a `u64` there.
#[derive(Clone, Copy)]
pub struct Fields<A>(pub A);

impl<A: Argument> Sealed for Fields<A> {}

impl<A: Argument> Argument for Fields<A> {
    type Bound = Fields<A::Bound>;

    fn bind(self, accesses: &mut Accesses) -> Self::Bound {
        Fields(self.0.bind(accesses))
    }
}

impl<B> SealedBound for Fields<B> {}

impl<B: Bound> Bound for Fields<B> {
    type OnCpu<'a> = B::OnCpu<'a>;

    unsafe fn on_cpu<'a>(self) -> Self::OnCpu<'a> {
        // SAFETY: the caller's promise.
        unsafe { self.0.on_cpu() }
    }

    fn on_gpu(self, parameters: &mut LaunchParameters) {
        let before = parameters.len();
        self.0.on_gpu(parameters);
        parameters.merge_from(before);
    }
}

macro_rules! tuple_arguments {
    ($(($($member:ident $at:tt),+))*) => {$(
        impl<$($member: Argument),+> Sealed for ($($member,)+) {}

        impl<$($member: Argument),+> Argument for ($($member,)+) {
            type Bound = ($($member::Bound,)+);

            fn bind(self, accesses: &mut Accesses) -> Self::Bound {
                ($(self.$at.bind(accesses),)+)
            }
        }

        impl<$($member),+> SealedBound for ($($member,)+) {}

        impl<$($member: Bound),+> Bound for ($($member,)+) {
            type OnCpu<'a> = ($($member::OnCpu<'a>,)+);

            unsafe fn on_cpu<'a>(self) -> Self::OnCpu<'a> {
                // SAFETY: the caller's promise.
                unsafe { ($(self.$at.on_cpu(),)+) }
            }

            fn on_gpu(self, parameters: &mut LaunchParameters) {
                $(self.$at.on_gpu(parameters);)+
            }
        }
    )*};
}

// Tuples nest, for longer lists.
tuple_arguments! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6)
    (A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7)
}
