//! Operations between a sparse vector, which is [`Indices`] with values `x`, and a dense vector `y`.

use respar_runtime::{DeviceKind, Result, Scalar, View, ViewMut};

use super::reduce::Reduction;
use crate::handle::Handle;
use crate::matrix::{Indices, gather};
use crate::numeric::sums::{CHUNK, partials_len, reduce_chunk, reduce_partials};
use crate::numeric::{Index, Scaling, Value, scaled};
use crate::ops::reduce::REDUCE;
use crate::primitives::grid::threads;
use crate::primitives::module::module;
use crate::primitives::sweep::{sweep, sweep_grid, total_grid};

module!(SPARSE_VECTOR: ValueModule = ["numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "primitives/sweep.cuh", "ops/sparse_vector/kernels.cu"]);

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
        self.enqueue("gather", |batch| gather(batch, Some(indices.positions()), y, false, x))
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
        let arguments = (indices.positions(), x, y);
        self.enqueue("scatter", |batch| {
            if batch.device().kind() == DeviceKind::Cpu {
                return batch.run_on_cpu(arguments, |_, (indices, x, y)| {
                    indices.iter().zip(x).for_each(|(index, &x)| y[index.as_position()] = x);
                });
            }
            // SAFETY: the indices are distinct positions in y, and x has a value for each.
            unsafe {
                batch.launch(
                    SPARSE_VECTOR.kernel::<T, I>(batch.device(), "scatter")?,
                    threads(x.len()),
                    (x.len(), arguments),
                )
            }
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
        self.enqueue(CALL, |batch| {
            if batch.device().kind() == DeviceKind::Cpu {
                return batch.run_on_cpu(
                    (alpha, indices.positions(), x, beta, y),
                    |_, (alpha, indices, x, beta, y)| {
                        if beta != T::ONE {
                            Scaling { alpha, beta }.scale(y);
                        }
                        for (index, &x) in indices.iter().zip(x).filter(|_| alpha != T::ZERO) {
                            y[index.as_position()] = y[index.as_position()].plus(scaled(alpha, x));
                        }
                    },
                );
            }
            let kernel = |entry| SPARSE_VECTOR.kernel::<T, I>(batch.device(), entry);
            let (scale, add, len) = (kernel("scale_dense")?, kernel("add_sparse")?, y.len());
            let keeps_y = matches!(beta, Scalar::Host(beta) if beta == T::ONE);
            // SAFETY: the indices are distinct positions in y, and x has a value for each.
            unsafe {
                batch.launch(scale, threads(if keeps_y { 0 } else { len }), (len, beta, &mut y))?;
                batch.launch(add, threads(x.len()), (x.len(), alpha, indices.positions(), x, y))
            }
        })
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
        let (count, arguments) = (x.len(), (c, s, indices.positions(), x, y));
        self.enqueue(CALL, |batch| {
            if batch.device().kind() == DeviceKind::Cpu {
                return batch.run_on_cpu(arguments, |_, (c, s, indices, x, y)| {
                    for (index, x) in indices.iter().zip(x) {
                        let y = &mut y[index.as_position()];
                        (*x, *y) = (c.times(*x).plus(s.times(*y)), c.times(*y).minus(s.times(*x)));
                    }
                });
            }
            // SAFETY: the indices are distinct positions in y, and x has a value for each.
            unsafe {
                batch.launch(
                    SPARSE_VECTOR.kernel::<T, I>(batch.device(), "rotate")?,
                    threads(count),
                    (count, arguments),
                )
            }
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
        let len = x.len();
        let partials = self.partials.at_least(self.device(), partials_len(len))?;
        let terms = (indices.positions(), x, conjugate, y, &*partials);
        self.enqueue(call, |batch| {
            let device = batch.device();
            if device.kind() != DeviceKind::Cpu {
                let (total, kind) = (REDUCE.kernel::<T>(device, "reduce_partials")?, Reduction::Sum as usize);
                // SAFETY: the indices are positions in y, x has a value for each, and the scratch has room.
                return unsafe {
                    batch.launch(SPARSE_VECTOR.kernel::<T, I>(device, "dot_chunks")?, sweep_grid(len), (len, terms))?;
                    batch.launch(total, total_grid(1, len), (kind, len, &*partials, result))
                };
            }
            batch.run_on_cpu((terms, result), move |workers, ((indices, x, conjugate, y, partials), result)| {
                let partials: &mut [T] = bytemuck::cast_slice_mut(partials);
                sweep(workers, len, [], partials, |at, []| {
                    let mut gathered = [T::ZERO; CHUNK];
                    gathered.iter_mut().zip(&indices[at.clone()]).for_each(|(to, index)| *to = y[index.as_position()]);
                    [reduce_chunk(
                        &x[at.clone()],
                        &gathered[..at.len()],
                        |x, y| x.conjugate_if(conjugate).times(y),
                        T::plus,
                    )]
                });
                [result[0]] = reduce_partials(partials, len, T::plus);
            })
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
