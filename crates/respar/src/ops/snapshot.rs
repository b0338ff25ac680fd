//! Whatever keeps a matrix's values in a form of its own, and takes new ones.

use std::sync::{Arc, Weak};

use respar_runtime::{Batch, Device, Result, ensure};

use super::mapped::gather;
use crate::formats::Pattern;
use crate::{Csr, Handle, Index, Value};

/// What was planned from a matrix, and takes its new values through [`Handle::refresh`]: a
/// [`Packed`](crate::Packed) matrix, a [`Triangular`](crate::Triangular) one, a
/// [`Preconditioner`](crate::Preconditioner) or a [permuted](Handle::permute_matrix) [`Csr`].
pub trait Snapshot<T: Value, I: Index>: Refill<T, I> {}

#[doc(hidden)]
pub trait Refill<T: Value, I: Index> {
    /// Its own device, and the matrix that it was planned from.
    fn provenance(&self) -> (&Device, Option<&Origin<I>>);
    fn take_values(&mut self, batch: &mut Batch, a: Planned<'_, T, I>) -> Result<()>;
}

/// The matrix that a snapshot was planned from. Kernels rely on that, so only this crate can make one.
#[doc(hidden)]
pub struct Planned<'a, T, I>(pub(crate) &'a Csr<T, I>);

/// Recognizes a matrix without keeping it alive.
#[doc(hidden)]
pub struct Origin<I>(Weak<Pattern<I>>);

impl<I> Origin<I> {
    pub(crate) fn of<T>(a: &Csr<T, I>) -> Self {
        Self(Arc::downgrade(&a.pattern))
    }
}

impl Handle {
    /// Enqueues the update of a snapshot with the values of `a`, which it was planned from, transposed
    /// and conjugated as they were then. A preconditioner is factored anew. It can be captured.
    #[track_caller]
    pub fn refresh<T: Value, I: Index>(&mut self, snapshot: &mut impl Snapshot<T, I>, a: &Csr<T, I>) -> Result<()> {
        let (device, origin) = snapshot.provenance();
        self.check_device("refresh", "the matrix", a.device())?;
        self.check_device("refresh", "the snapshot", device)?;
        let is_same = origin.is_some_and(|origin| origin.0.as_ptr() == Arc::as_ptr(&a.pattern));
        ensure!(is_same, InvalidArgument, "refresh: the snapshot was planned from another matrix");
        self.enqueue("refresh", |batch| snapshot.take_values(batch, Planned(a)))
    }

    /// Ends planning. That is never captured, so neither is this.
    #[track_caller]
    pub(crate) fn take_first_values<T: Value, I: Index, S: Snapshot<T, I>>(
        &self,
        call: &'static str,
        mut snapshot: S,
        a: &Csr<T, I>,
    ) -> Result<S> {
        let mut batch = Batch::new(self.stream(), call);
        snapshot.take_values(&mut batch, Planned(a))?;
        batch.submit().map(|()| snapshot)
    }
}

impl<T: Value, I: Index> Snapshot<T, I> for Csr<T, I> {}

impl<T: Value, I: Index> Refill<T, I> for Csr<T, I> {
    fn provenance(&self) -> (&Device, Option<&Origin<I>>) {
        (self.device(), self.derivation.as_ref().map(|(origin, _)| origin))
    }

    fn take_values(&mut self, batch: &mut Batch, Planned(a): Planned<'_, T, I>) -> Result<()> {
        let sources = self.derivation.as_ref().map(|(_, sources)| sources.view());
        gather(batch, sources, a.values(), false, self.values.view_mut())
    }
}
