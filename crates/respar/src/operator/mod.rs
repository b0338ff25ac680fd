//! What a solver knows of a matrix or a preconditioner.

use respar_runtime::{Batch, Device, Result, Scalar, View, ViewMut};

use crate::handle::Handle;
use crate::matrix::{Bsr, Csr, CsrView, SparseView};
use crate::numeric::{Index, Value};
use crate::ops::pack::Packed;
use crate::ops::spmv::Multiply;

/// A linear map `y = F·x`: a system's matrix, or its preconditioner's inverse.
///
/// Each [`SpmvMatrix`](crate::SpmvMatrix) type of values implements this, as do [`&Preconditioner`](crate::Preconditioner)
/// and a `&mut` or a box of any operator. [`operator`] makes one of a closure.
pub trait Operator<T: Value> {
    /// Enqueues, on `handle`, what overwrites all of `y` with `F·x`.
    ///
    /// A solve calls this a few times, to record it, and the device then repeats the recording. So it
    /// follows the rules of a capture, and may enqueue only kernels, copies and fills. That includes every
    /// operation but a solve. The recording may also run on stale vectors, as after convergence.
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()>;

    #[doc(hidden)]
    #[expect(private_interfaces, reason = "other crates can neither call nor override it")]
    fn builtin(&self) -> Option<Builtin<'_, T>> {
        None
    }
}

/// respar's own operators, which a solver can skip and fuse with.
#[derive(Clone, Copy)]
pub(crate) enum Builtin<'a, T: Value> {
    Matrix(&'a dyn Multiply<T>),
    Preconditioner(&'a dyn Invert<T>),
}

pub(crate) trait Invert<T: Value> {
    /// The rows, the columns and the device.
    fn outline(&self) -> (usize, usize, &Device);
    /// `gate` is one, or zero to skip the work and leave `y` undefined.
    fn invert(&self, batch: &mut Batch, gate: Scalar<'_, T>, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()>;
    /// What each element is multiplied by, if that is all.
    fn inverse_diagonal(&self) -> Option<View<'_, T>>;
}

/// Makes an [`Operator`] of a closure that does what [`Operator::apply`] does.
pub fn operator<T: Value>(
    apply: impl FnMut(&mut Handle, View<'_, T>, ViewMut<'_, T>) -> Result<()>,
) -> impl Operator<T> {
    struct Closure<F>(F);
    impl<T: Value, F: FnMut(&mut Handle, View<'_, T>, ViewMut<'_, T>) -> Result<()>> Operator<T> for Closure<F> {
        fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
            self.0(handle, x, y)
        }
    }
    Closure(apply)
}

macro_rules! pointers {
    ($($pointer:ty),*) => {$(
        impl<T: Value, O: Operator<T> + ?Sized> Operator<T> for $pointer {
            fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
                (**self).apply(handle, x, y)
            }

            #[expect(private_interfaces, reason = "as in the trait")]
            fn builtin(&self) -> Option<Builtin<'_, T>> {
                (**self).builtin()
            }
        }
    )*};
}

pointers!(&mut O, Box<O>);

macro_rules! matrices {
    ($($matrix:ty),*) => {$(
        impl<T: Value, I: Index> Operator<T> for $matrix {
            fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
                handle.spmv(T::ONE, *self, x, T::ZERO, &mut y)
            }

            #[expect(private_interfaces, reason = "as in the trait")]
            fn builtin(&self) -> Option<Builtin<'_, T>> {
                Some(Builtin::Matrix(self))
            }
        }
    )*};
}

matrices!(&Csr<T, I>, CsrView<'_, T, I>, &Packed<T, I>, &Bsr<T, I>, SparseView<'_, T, I>);
