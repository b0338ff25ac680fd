//! Operations between a sparse vector, which is [`Indices`] with values `x`, and a dense vector `y`.

use respar_runtime::{Result, Scalar, View, ViewMut};

use super::elementwise::{branch_on_zero, scaled, store_scaled};
use crate::handle::Handle;
use crate::matrix::Indices;
use crate::numeric::{Index, Value};

impl Handle {
    /// Enqueues `x[k] = y[indices[k]]`.
    #[track_caller]
    pub fn gather<'a, T: Value, I: Index>(
        &mut self,
        indices: &Indices<I>,
        y: impl Into<View<'a, T>>,
        x: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (y, x) = (y.into(), x.into());
        self.check_sparse_vector("gather", indices, (&x).into(), y)?;
        self.for_each("gather", x.len(), |f| f.store(x, f.gather(y, f.load(indices.positions()))))
    }

    /// Enqueues `y[indices[k]] = x[k]`, and leaves the rest of `y`. The indices must differ.
    #[track_caller]
    pub fn scatter<'a, T: Value, I: Index>(
        &mut self,
        indices: &Indices<I>,
        x: impl Into<View<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        let (x, y) = (x.into(), y.into());
        self.check_sparse_vector("scatter", indices, x, (&y).into())?;
        indices.check_distinct("scatter")?;
        self.for_each("scatter", x.len(), |f| {
            // SAFETY: the indices are distinct.
            unsafe { f.scatter_distinct(y, f.load(indices.positions()), f.load(x)) }
        })
    }

    /// Enqueues `y = beta·y` for all of `y`, and then `y[indices[k]] += alpha·x[k]`. The indices must differ, and
    /// the coefficients behave as in [`spmv`](Self::spmv).
    #[track_caller]
    pub fn sparse_axpby<'a, T: Value, I: Index>(
        &mut self,
        alpha: impl Into<Scalar<'a, T>>,
        indices: &Indices<I>,
        x: impl Into<View<'a, T>>,
        beta: impl Into<Scalar<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "sparse_axpby";
        let (alpha, x, beta, mut y) = (alpha.into(), x.into(), beta.into(), y.into());
        self.check_sparse_vector(CALL, indices, x, (&y).into())?;
        self.check_scalar((CALL, "alpha"), alpha)?;
        self.check_scalar((CALL, "beta"), beta)?;
        indices.check_distinct(CALL)?;
        let scale = match beta {
            Scalar::Host(beta) if beta == T::ONE => None,
            _ => Some(self.record_formula(CALL, Some(y.len()), |f| store_scaled(f, beta, &mut y))?),
        };
        let add = self.record_formula(CALL, Some(x.len()), |f| {
            branch_on_zero(f, alpha, &mut |alpha| {
                let Some(alpha) = alpha else { return };
                let index = f.load(indices.positions());
                let sum = f.gather(&y, index) + scaled(alpha, f.load(x));
                // SAFETY: the indices are distinct.
                unsafe { f.scatter_distinct(&mut y, index, sum) }
            });
        })?;
        self.enqueue_formulas(CALL, &mut [scale, Some(add)])
    }

    /// Enqueues `result = Σ x[k]·y[indices[k]]`, in the order of [`sum`](Self::sum).
    #[track_caller]
    pub fn sparse_dot<'a, T: Value, I: Index>(
        &mut self,
        indices: &Indices<I>,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.dot_at("sparse_dot", indices, (x.into(), false), y.into(), result.into())
    }

    /// Enqueues `result = Σ conj(x[k])·y[indices[k]]`, in the order of [`sum`](Self::sum).
    #[track_caller]
    pub fn sparse_conjugate_dot<'a, T: Value, I: Index>(
        &mut self,
        indices: &Indices<I>,
        x: impl Into<View<'a, T>>,
        y: impl Into<View<'a, T>>,
        result: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        self.dot_at("sparse_conjugate_dot", indices, (x.into(), true), y.into(), result.into())
    }

    /// Enqueues the Givens rotation `(x[k], y[i]) = (c·x[k] + s·y[i], c·y[i] − s·x[k])` for each `i = indices[k]`.
    /// Nothing is conjugated. The indices must differ.
    #[track_caller]
    pub fn sparse_rotate<'a, T: Value, I: Index>(
        &mut self,
        c: impl Into<Scalar<'a, T>>,
        s: impl Into<Scalar<'a, T>>,
        indices: &Indices<I>,
        x: impl Into<ViewMut<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "sparse_rotate";
        let (c, s, x, y) = (c.into(), s.into(), x.into(), y.into());
        self.check_sparse_vector(CALL, indices, (&x).into(), (&y).into())?;
        self.check_scalar((CALL, "c"), c)?;
        self.check_scalar((CALL, "s"), s)?;
        indices.check_distinct(CALL)?;
        self.for_each(CALL, x.len(), |f| {
            let (c, s, index) = (f.scalar(c), f.scalar(s), f.load(indices.positions()));
            let (sparse, dense) = (f.load(&x), f.gather(&y, index));
            f.store(x, c * sparse + s * dense);
            // SAFETY: the indices are distinct.
            unsafe { f.scatter_distinct(y, index, c * dense - s * sparse) }
        })
    }

    #[track_caller]
    fn dot_at<T: Value, I: Index>(
        &mut self,
        call: &'static str,
        indices: &Indices<I>,
        (x, conjugate): (View<'_, T>, bool),
        y: View<'_, T>,
        result: ViewMut<'_, T>,
    ) -> Result<()> {
        self.check_sparse_vector(call, indices, x, y)?;
        self.check_vector((call, "the result"), &result, 1, "it is a scalar")?;
        self.for_each(call, x.len(), |f| {
            let (x, y) = (f.load(x), f.gather(y, f.load(indices.positions())));
            f.sum(if conjugate { x.conj() } else { x } * y, result);
        })
    }

    fn check_sparse_vector<T: Value, I: Index>(
        &self,
        call: &str,
        indices: &Indices<I>,
        x: View<'_, T>,
        y: View<'_, T>,
    ) -> Result<()> {
        self.check_device(call, "the indices", indices.device())?;
        self.check_vector((call, "x"), x, indices.positions().len(), "one for each index")?;
        self.check_vector((call, "y"), y, indices.extent(), "the extent of the indices")
    }
}
