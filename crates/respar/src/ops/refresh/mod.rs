//! Whatever keeps a matrix's values in a form of its own, and takes new ones.

use respar_runtime::{Device, Planner, Result, View, ensure};

use crate::handle::{GraphTest, Handle};
use crate::matrix::{Bsr, Coo, Csc, Csr, Ell, Origin};
use crate::numeric::{Index, Value};

/// What was planned or converted from a matrix, and takes its new values through [`Handle::refresh`]: a
/// [`Packed`](crate::Packed) matrix, a [`Triangular`](crate::Triangular) one, a
/// [`Preconditioner`](crate::Preconditioner), a [`Multigrid`](crate::Multigrid) hierarchy, or a matrix in any sparse format.
#[expect(private_bounds, reason = "it seals the trait, and keeps its unchecked methods from other crates")]
pub trait Snapshot<T: Value, I: Index>: Refreshable<T, I> {}

/// A matrix on a device: a [`Csr`], a [`Csc`], a [`Coo`], a [`Bsr`], an [`Ell`] or a [`Dense`](crate::Dense).
#[expect(private_bounds, reason = "it seals the trait, and keeps its unchecked methods from other crates")]
pub trait MatrixSource<T: Value, I: Index>: StoredMatrix<T, I> {}

pub(crate) trait Refreshable<T: Value, I: Index> {
    /// Its own device, and the matrix that it was planned from.
    fn provenance(&self) -> (&Device, Option<Origin>);

    /// Enqueues one operation. `a` has the origin that `provenance` gives, and kernels index on the strength of that.
    #[track_caller]
    fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()>;
}

pub(crate) trait StoredMatrix<T: Value, I: Index> {
    fn matrix_values(&self) -> MatrixValues<'_, T, I>;

    /// The result has its derivation, but no values yet.
    fn plan_csr(&self, planner: &Planner) -> Result<Csr<T, I>>;
}

/// The values of a matrix in any format.
pub(crate) struct MatrixValues<'a, T, I> {
    pub origin: Origin,
    pub values: View<'a, T>,
    /// The matrix itself, if it has this format.
    pub csr: Option<&'a Csr<T, I>>,
}

impl Handle {
    /// Enqueues the update of a snapshot with the values of `a`, transposed, conjugated and summed as they
    /// were at first. A preconditioner is factored anew. It can be captured.
    ///
    /// `a` is the matrix that the snapshot was made from, one that [shares its pattern](Csr::zeros_like),
    /// or a dense one with the same layout.
    #[track_caller]
    pub fn refresh<T: Value, I: Index>(
        &mut self,
        snapshot: &mut impl Snapshot<T, I>,
        a: &impl MatrixSource<T, I>,
    ) -> Result<()> {
        let (device, origin) = snapshot.provenance();
        let a = a.matrix_values();
        self.check_device("refresh", "the matrix", a.values.device())?;
        self.check_device("refresh", "the snapshot", device)?;
        ensure!(origin.is_some(), InvalidArgument, "refresh: this matrix was not converted from another");
        ensure!(origin == Some(a.origin), InvalidArgument, "refresh: the snapshot was planned from another matrix");
        snapshot.take_values(self, "refresh", a)
    }

    /// Ends planning. That is never captured, so neither is this.
    #[track_caller]
    pub(crate) fn take_first_values<T: Value, I: Index, S: Snapshot<T, I>>(
        &self,
        call: &'static str,
        mut snapshot: S,
        a: &impl MatrixSource<T, I>,
    ) -> Result<S> {
        let mut untested = Self::on(self.stream().clone(), GraphTest::Off);
        snapshot.take_values(&mut untested, call, a.matrix_values()).map(|()| snapshot)
    }
}

macro_rules! derived_matrices {
    ($($matrix:ident),*) => {$(
        impl<T: Value, I: Index> Snapshot<T, I> for $matrix<T, I> {}

        impl<T: Value, I: Index> Refreshable<T, I> for $matrix<T, I> {
            fn provenance(&self) -> (&Device, Option<Origin>) {
                (self.device(), self.derivation.as_ref().map(|derivation| derivation.origin))
            }

            fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()> {
                handle.enqueue(call, |batch| {
                    self.derivation.iter().try_for_each(|derivation| derivation.apply(batch, a.values, self.values.view_mut()))
                })
            }
        }
    )*};
}

derived_matrices!(Csr, Csc, Coo, Bsr, Ell);
