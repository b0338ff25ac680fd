//! One notion of a linear operator, for matrices, preconditioners, solvers and users' own.

mod blocks;
pub mod compose;

use respar_runtime::{Device, Error, Result, View, ViewMut, ensure, error};

use crate::fused::Reduction;
use crate::handle::Handle;
use crate::matrix::{Bsr, Csr, CsrView, SparseView};
use crate::numeric::{Index, Value};
use crate::ops::pack::Packed;
use crate::ops::spmv::{Multiply, Operands};

/// A linear map `y = F·x`: a system's matrix, or its preconditioner's inverse.
///
/// Each [`SpmvMatrix`](crate::SpmvMatrix) type of values implements this, as do [`&Preconditioner`](crate::Preconditioner),
/// a solver's [`Inverse`](crate::krylov::Inverse), and a `&mut` or a box of any operator. [`operator`] makes one of a closure,
/// and [`compose`] makes one of others.
pub trait Operator<T: Value> {
    /// Enqueues, on `handle`, what overwrites all of `y` with `F·x`.
    ///
    /// A solve calls this a few times, to record it, and the device then repeats the recording. So it follows the
    /// rules of [a loop's body](Handle::repeat_while), which may hold any operation, another solve too. The recording
    /// may also run on stale vectors, as after convergence.
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()>;

    /// As [`apply`](Self::apply), with the conjugate transpose of F. Least squares needs it.
    ///
    /// By default it is an error, unless the operator [is diagonal](Self::as_diagonal). Every matrix but a packed one has
    /// it, as do factorizations, and [`with_adjoint`](compose::with_adjoint) gives it to any operator.
    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        apply_diagonal_adjoint(handle, self.as_diagonal(), x, y)
    }

    /// As [`apply`](Self::apply) for a square operator, and [accumulates](crate::fused::Formula::accumulate)
    /// `conj(x)·y` into `dot`. An operator that can do both in one pass overrides this.
    fn apply_and_dot(
        &mut self,
        handle: &mut Handle,
        x: View<'_, T>,
        mut y: ViewMut<'_, T>,
        dot: &mut Reduction<T>,
    ) -> Result<()> {
        self.apply(handle, x, (&mut y).into())?;
        accumulate_dot(handle, x, (&y).into(), dot)
    }

    /// The rows and the columns, if the operator knows them. A solve then checks them first.
    fn shape(&self) -> Option<(usize, usize)> {
        None
    }

    /// What each element is multiplied by, if that is all that the operator does. A method may then apply it inside its
    /// own formulas.
    fn as_diagonal(&self) -> Option<View<'_, T>> {
        None
    }

    /// The matrix that it multiplies by, if that is all that it does.
    #[doc(hidden)]
    fn as_packed(&self) -> Option<&Packed<T>> {
        None
    }

    #[doc(hidden)]
    #[expect(private_interfaces, reason = "other crates can neither call nor override it")]
    fn builtin(&self) -> Option<Builtin<'_, T>> {
        self.as_packed().map(|a| Builtin { device: a.device(), matrix: Some(a) })
    }
}

/// What a solver knows of respar's own operators, which hold no other library's work.
pub(crate) struct Builtin<'a, T: Value> {
    pub device: &'a Device,
    pub matrix: Option<&'a dyn Multiply<T>>,
}

fn no_adjoint(name: &str) -> Error {
    error!(Unsupported, "apply_adjoint: {name} has no adjoint; give it one with `compose::with_adjoint`")
}

/// An operator that is not diagonal is an error.
pub(crate) fn apply_diagonal_adjoint<T: Value>(
    handle: &mut Handle,
    diagonal: Option<View<'_, T>>,
    x: View<'_, T>,
    y: ViewMut<'_, T>,
) -> Result<()> {
    let diagonal = diagonal.ok_or_else(|| no_adjoint("the operator"))?;
    handle.for_each("apply_adjoint", diagonal.len(), |f| f.store(y, f.load(diagonal).conj() * f.load(x)))
}

pub(crate) fn accumulate_dot<T: Value>(
    handle: &mut Handle,
    x: View<'_, T>,
    y: View<'_, T>,
    dot: &mut Reduction<T>,
) -> Result<()> {
    handle.for_each("apply_and_dot", x.len(), |f| f.accumulate(dot, f.load(x).conj() * f.load(y)))
}

/// Some packed layouts sum each chunk while its results are at hand.
fn multiply_and_dot<T: Value>(
    handle: &mut Handle,
    a: &dyn Multiply<T>,
    (x, mut y): (View<'_, T>, ViewMut<'_, T>),
    dot: &mut Reduction<T>,
) -> Result<()> {
    const CALL: &str = "apply_and_dot";
    let (rows, cols, device) = a.outline();
    handle.check_device(CALL, "the matrix", device)?;
    ensure!(rows == cols, InvalidArgument, "{CALL}: the matrix is {rows} × {cols}, but must be square");
    handle.check_vector((CALL, "x"), x, cols, "one for each column")?;
    handle.check_vector((CALL, "y"), &y, rows, "one for each row")?;
    let mismatch = || error!(InvalidArgument, "{CALL}: the reduction must be one sum of {rows} terms");
    let partials = dot.chunk_sums(rows).ok_or_else(mismatch)?;
    handle.check_device(CALL, "the reduction", partials.device())?;
    let mut has_summed = false;
    handle.enqueue("spmv", |batch| {
        let operands = Operands { alpha: T::ONE.into(), x, beta: T::ZERO.into(), y: (&mut y).into() };
        a.multiply_and_sum(batch, operands, partials).map(|it| has_summed = it)
    })?;
    if has_summed { Ok(()) } else { accumulate_dot(handle, x, (&y).into(), dot) }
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

            fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
                (**self).apply_adjoint(handle, x, y)
            }

            fn apply_and_dot(
                &mut self,
                handle: &mut Handle,
                x: View<'_, T>,
                y: ViewMut<'_, T>,
                dot: &mut Reduction<T>,
            ) -> Result<()> {
                (**self).apply_and_dot(handle, x, y, dot)
            }

            fn shape(&self) -> Option<(usize, usize)> {
                (**self).shape()
            }

            fn as_diagonal(&self) -> Option<View<'_, T>> {
                (**self).as_diagonal()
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
    ($($matrix:ty: $adjoint:expr),*) => {$(
        impl<T: Value, I: Index> Operator<T> for $matrix {
            fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
                handle.spmv(T::ONE, *self, x, T::ZERO, &mut y)
            }

            fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
                $adjoint(*self)?.apply(handle, x, y)
            }

            fn apply_and_dot(
                &mut self,
                handle: &mut Handle,
                x: View<'_, T>,
                y: ViewMut<'_, T>,
                dot: &mut Reduction<T>,
            ) -> Result<()> {
                multiply_and_dot(handle, self, (x, y), dot)
            }

            fn shape(&self) -> Option<(usize, usize)> {
                let (rows, cols, _) = self.outline();
                Some((rows, cols))
            }

            #[expect(private_interfaces, reason = "as in the trait")]
            fn builtin(&self) -> Option<Builtin<'_, T>> {
                Some(Builtin { device: self.outline().2, matrix: Some(self) })
            }
        }
    )*};
}

matrices!(
    &Csr<T, I>: csr_adjoint,
    CsrView<'_, T, I>: csr_adjoint,
    &Packed<T, I>: |_| Err::<Self, _>(no_adjoint("a packed matrix")),
    &Bsr<T, I>: view_adjoint,
    SparseView<'_, T, I>: view_adjoint
);

fn csr_adjoint<'a, T: Value, I: Index>(a: impl Into<CsrView<'a, T, I>>) -> Result<CsrView<'a, T, I>> {
    let a = a.into();
    Ok(CsrView { transpose: !a.transpose, conjugate: !a.conjugate, ..a })
}

fn view_adjoint<'a, T: Value, I: Index>(a: impl Into<SparseView<'a, T, I>>) -> Result<SparseView<'a, T, I>> {
    let a = a.into();
    if a.sources.is_some() {
        return Err(no_adjoint("another library's matrix"));
    }
    Ok(SparseView { transpose: !a.transpose, conjugate: !a.conjugate, ..a })
}
