//! The kinds of parameter that a user's kernel can have.

use std::{marker::PhantomData, ops::Range};

use crate::backend::Element;
use crate::error;
use crate::error::Result;
use crate::kernel::argument::{Argument, Bound, BoundScalar, Read, Span, Write};
use crate::memory::{Scalar, View, ViewMut};

/// A [kernel](crate::Kernel)'s input with `WIDTH` consecutive elements for each item: one, unless you say otherwise.
#[derive(Debug)]
pub struct In<T, const WIDTH: usize = 1>(PhantomData<T>);

/// A [kernel](crate::Kernel)'s output with `WIDTH` consecutive elements for each item, which it may also read.
#[derive(Debug)]
pub struct Out<T, const WIDTH: usize = 1>(PhantomData<T>);

/// A [kernel](crate::Kernel)'s input of any length, all of which every item may read.
#[derive(Debug)]
pub struct Table<T>(PhantomData<T>);

/// A [kernel](crate::Kernel)'s [`Scalar`], of up to 16 bytes.
#[derive(Debug)]
pub struct Coefficient<T>(PhantomData<T>);

mod sealed {
    pub trait Sealed {}

    pub trait Convert<'a, P: super::Parameters> {
        fn convert(self) -> P::Argument<'a>;
    }
}
use sealed::{Convert, Sealed};

/// A [kernel](crate::Kernel)'s parameter, or a tuple of them.
pub trait Parameters: Sealed + 'static {
    /// What the CPU's closure gets for one chunk.
    type Chunk<'a>;
    #[doc(hidden)]
    type Argument<'a>: Argument<Bound = Self::Bound>;
    #[doc(hidden)]
    type Bound: Bound;

    #[doc(hidden)]
    fn check_lengths(_: &Self::Argument<'_>, _kernel: &str, _count: usize) -> Result<()> {
        Ok(())
    }

    /// # Safety
    /// As for [`Bound::on_cpu`], for these items alone. They lie within the checked count.
    #[doc(hidden)]
    unsafe fn chunk<'a>(bound: Self::Bound, items: Range<usize>) -> Self::Chunk<'a>;

    #[doc(hidden)]
    fn gpu_sizes(sizes: &mut Vec<usize>) {
        sizes.push(size_of::<u64>());
    }
}

/// What a [kernel](crate::Kernel) with the parameters `P` can be launched with.
pub trait Arguments<'a, P: Parameters>: Convert<'a, P> {}

impl<'a, P: Parameters, A: Convert<'a, P>> Arguments<'a, P> for A {}

fn check_length(kernel: &str, len: usize, count: usize, width: usize) -> Result<()> {
    if count.checked_mul(width) == Some(len) {
        return Ok(());
    }
    let each = if width == 1 { String::new() } else { format!(" of {width} elements each") };
    Err(error!(InvalidArgument, "{kernel}: an argument has {len} elements, but there are {count} items{each}"))
}

macro_rules! per_item {
    ($($kind:ident: $view:ident, $mode:ident, $chunk:ty;)*) => {$(
        impl<T, const WIDTH: usize> Sealed for $kind<T, WIDTH> {}

        impl<T: Element, const WIDTH: usize> Parameters for $kind<T, WIDTH> {
            type Chunk<'a> = $chunk;
            type Argument<'a> = $view<'a, T>;
            type Bound = Span<T, $mode>;

            fn check_lengths(view: &$view<'_, T>, kernel: &str, count: usize) -> Result<()> {
                check_length(kernel, view.len(), count, WIDTH)
            }

            unsafe fn chunk<'a>(span: Self::Bound, items: Range<usize>) -> Self::Chunk<'a> {
                // SAFETY: the caller's promise, and the span has `WIDTH` elements for each item that was counted.
                unsafe { span.part(items.start * WIDTH..items.end * WIDTH).on_cpu() }
            }
        }

        impl<'a, T: Element, V: Into<$view<'a, T>>, const WIDTH: usize> Convert<'a, $kind<T, WIDTH>> for V {
            fn convert(self) -> $view<'a, T> {
                self.into()
            }
        }
    )*};
}

per_item! {
    In: View, Read, &'a [T];
    Out: ViewMut, Write, &'a mut [T];
}

impl<T> Sealed for Table<T> {}

impl<T: Element> Parameters for Table<T> {
    type Chunk<'a> = &'a [T];
    type Argument<'a> = (View<'a, T>, usize);
    type Bound = (Span<T, Read>, usize);

    unsafe fn chunk<'a>((span, _): Self::Bound, _: Range<usize>) -> Self::Chunk<'a> {
        // SAFETY: the caller's promise.
        unsafe { span.on_cpu() }
    }

    fn gpu_sizes(sizes: &mut Vec<usize>) {
        sizes.extend([size_of::<u64>(); 2]);
    }
}

impl<'a, T: Element, V: Into<View<'a, T>>> Convert<'a, Table<T>> for V {
    fn convert(self) -> (View<'a, T>, usize) {
        let view = self.into();
        (view, view.len())
    }
}

impl<T> Sealed for Coefficient<T> {}

impl<T: Element> Parameters for Coefficient<T> {
    type Chunk<'a> = T;
    type Argument<'a> = Scalar<'a, T>;
    type Bound = BoundScalar<T>;

    unsafe fn chunk<'a>(scalar: Self::Bound, _: Range<usize>) -> Self::Chunk<'a> {
        // SAFETY: the caller's promise.
        unsafe { scalar.on_cpu() }
    }

    fn gpu_sizes(sizes: &mut Vec<usize>) {
        sizes.push(size_of::<[u64; 4]>());
    }
}

impl<'a, T: Element, V: Into<Scalar<'a, T>>> Convert<'a, Coefficient<T>> for V {
    fn convert(self) -> Scalar<'a, T> {
        self.into()
    }
}

macro_rules! tuples {
    ($(($($parameter:ident $argument:ident $at:tt),+))*) => {$(
        impl<$($parameter: Parameters),+> Sealed for ($($parameter,)+) {}

        impl<$($parameter: Parameters),+> Parameters for ($($parameter,)+) {
            type Chunk<'a> = ($($parameter::Chunk<'a>,)+);
            type Argument<'a> = ($($parameter::Argument<'a>,)+);
            type Bound = ($($parameter::Bound,)+);

            fn check_lengths(arguments: &Self::Argument<'_>, kernel: &str, count: usize) -> Result<()> {
                $($parameter::check_lengths(&arguments.$at, kernel, count)?;)+
                Ok(())
            }

            unsafe fn chunk<'a>(bound: Self::Bound, items: Range<usize>) -> Self::Chunk<'a> {
                // SAFETY: the caller's promise.
                unsafe { ($($parameter::chunk(bound.$at, items.clone()),)+) }
            }

            fn gpu_sizes(sizes: &mut Vec<usize>) {
                $($parameter::gpu_sizes(sizes);)+
            }
        }

        impl<'a, $($parameter: Parameters, $argument: Convert<'a, $parameter>),+> Convert<'a, ($($parameter,)+)>
            for ($($argument,)+)
        {
            fn convert(self) -> ($($parameter::Argument<'a>,)+) {
                ($(self.$at.convert(),)+)
            }
        }
    )*};
}

tuples! {
    (A S 0, B T 1)
    (A S 0, B T 1, C U 2)
    (A S 0, B T 1, C U 2, D V 3)
    (A S 0, B T 1, C U 2, D V 3, E W 4)
    (A S 0, B T 1, C U 2, D V 3, E W 4, F X 5)
    (A S 0, B T 1, C U 2, D V 3, E W 4, F X 5, G Y 6)
    (A S 0, B T 1, C U 2, D V 3, E W 4, F X 5, G Y 6, H Z 7)
}
