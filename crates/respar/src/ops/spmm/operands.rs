//! The dense inputs and the outputs of SpMM and SDDMM, as `dense.cuh` and the CPU's kernels take them.

use std::ops::Range;

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Element, Fields, Result, Scalar, View, ViewMut, parameters};

use crate::matrix::{Dense, DenseLayout, DenseMut};
use crate::numeric::simd::prefetch_line;
use crate::numeric::{Arithmetic, Scaling, Storage, Value};
use crate::primitives::partition::Disjoint;

/// The distances to the next row, column and matrix.
type Strides = (usize, usize, usize);

/// The most bytes that a GPU thread loads at once.
pub(crate) const WIDE_LOAD: usize = 16;

/// dense.cuh's `Input`.
pub(crate) type InputParameter<T> = InputAt<*const T>;

/// The same, with its elements in another kind of memory.
pub(crate) type InputAt<Data> =
    Fields<parameters!(data: Data, strides: StrideParameters, conjugate: bool, row_bytes: usize)>;

/// dense.cuh's `OUTPUT_PARAMETERS`.
pub(crate) type OutputParameters<T, Sum = <T as Storage>::Sum> = parameters!(
    alpha: Coefficient<Sum>, beta: Coefficient<Sum>,
    c: Fields<parameters!(stored: *mut T, wide: *mut Sum, strides: StrideParameters)>,
);

type StrideParameters = parameters!(row_stride: usize, column_stride: usize, batch_stride: usize);

pub(crate) type InputArgument<Data> = Fields<(Data, Strides, bool, usize)>;

/// For an [`InputParameter`].
pub(crate) fn input<T: Element>(matrix: Dense<'_, T>) -> InputArgument<View<'_, T>> {
    let strides = matrix.layout.kernel_strides();
    Fields((matrix.data, strides, matrix.conjugate, strides.0.wrapping_mul(size_of::<T>())))
}

/// Whether each row is made of aligned groups of `count` elements, and is under 4 GiB from the next.
pub(crate) fn is_wide<T: Element>(data: View<'_, T>, layout: DenseLayout, count: usize) -> bool {
    let (row_stride, column_stride, batch_stride) = layout.kernel_strides();
    let is_aligned = data.as_ptr().addr().is_multiple_of(WIDE_LOAD.min(count * size_of::<T>()));
    let are_whole = [layout.cols(), row_stride, batch_stride].iter().all(|stride| stride.is_multiple_of(count));
    column_stride == 1 && is_aligned && are_whole && row_stride <= u32::MAX as usize / size_of::<T>()
}

/// A dense input on the CPU.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a, T> {
    pub data: &'a [T],
    pub row_stride: usize,
    pub column_stride: usize,
    pub conjugate: bool,
}

impl<'a, T: Storage> Input<'a, T> {
    /// One matrix of what `input` gives.
    pub fn of(
        (data, (row_stride, column_stride, batch_stride), conjugate, _): (&'a [T], Strides, bool, usize),
        batch: usize,
    ) -> Self {
        // An empty matrix needs no elements, whatever its stride.
        let data = batch.checked_mul(batch_stride).and_then(|start| data.get(start..)).unwrap_or_default();
        Self { data, row_stride, column_stride, conjugate }
    }

    /// Starts to load what `load` will. The row need not exist.
    #[inline(always)]
    pub fn prefetch<const W: usize, const STRIDED: bool>(&self, row: usize, column: usize) {
        let (stride, apart) = if STRIDED { (self.column_stride, 1) } else { (1, 64 / size_of::<T>()) };
        for line in 0..W.div_ceil(apart) {
            let start = self.data.as_ptr().wrapping_add(row.wrapping_mul(self.row_stride));
            prefetch_line(start.wrapping_add((column + line * apart) * stride));
        }
    }

    /// `W` elements of a row.
    ///
    /// # Safety
    /// They are in the matrix. Unless `STRIDED`, the column stride is one.
    #[inline(always)]
    pub unsafe fn load<const W: usize, const STRIDED: bool>(&self, row: usize, column: usize) -> [T::Sum; W] {
        let stride = if STRIDED { self.column_stride } else { 1 };
        let mut elements = [T::Sum::ZERO; W];
        for (at, element) in elements.iter_mut().enumerate() {
            // SAFETY: the caller's promise.
            let stored = unsafe { self.data.get_unchecked(row * self.row_stride + (column + at) * stride) };
            *element = stored.loaded().conjugate_if(self.conjugate);
        }
        elements
    }
}

/// Where sums go, with their coefficients. One of the views is there, and for a value type it is `wide`.
pub(crate) struct Output<'a, T: Storage> {
    pub alpha: Scalar<'a, T::Sum>,
    pub beta: Scalar<'a, T::Sum>,
    pub layout: DenseLayout,
    stored: Option<ViewMut<'a, T>>,
    wide: Option<ViewMut<'a, T::Sum>>,
}

type Written<'a, 'b, T> = (Option<&'b mut ViewMut<'a, T>>, Option<&'b mut ViewMut<'a, <T as Storage>::Sum>>, Strides);
type Factor<'a, T> = Scalar<'a, <T as Storage>::Sum>;

impl<'a, T: Storage> Output<'a, T> {
    /// `O` is a type that `T` yields.
    pub fn new<O: Element>(alpha: Factor<'a, T>, beta: Factor<'a, T>, matrix: DenseMut<'a, O>) -> Self {
        let (stored, wide) = match matrix.data.as_type() {
            Ok(wide) => (None, Some(wide)),
            Err(data) => (Some(data.as_type().expect("as Yields says")), None),
        };
        Self { alpha, beta, layout: matrix.layout, stored, wide }
    }

    /// Some of its columns.
    pub fn columns(&mut self, range: Range<usize>) -> Result<Output<'_, T>> {
        let (start, layout) = self.layout.columns(range);
        let stored = self.stored.as_mut().map(|data| ViewMut::from(data).slice(start..)).transpose()?;
        let wide = self.wide.as_mut().map(|data| ViewMut::from(data).slice(start..)).transpose()?;
        Ok(Output { alpha: self.alpha, beta: self.beta, layout, stored, wide })
    }

    pub fn is_wide(&self, count: usize) -> bool {
        self.stored.iter().all(|data| is_wide(data.into(), self.layout, count))
            && self.wide.iter().all(|data| is_wide(data.into(), self.layout, count))
    }

    /// Says that the batch's next kernel overwrites the matrix if beta is zero.
    pub fn is_scaled_by(&self, batch: &mut Batch) {
        self.stored
            .iter()
            .filter(|data| self.layout.fills(data.len()))
            .for_each(|data| batch.overwrites_if_zero(data, self.beta));
        self.wide
            .iter()
            .filter(|data| self.layout.fills(data.len()))
            .for_each(|data| batch.overwrites_if_zero(data, self.beta));
    }

    /// For [`OutputParameters`].
    pub fn as_argument(&mut self) -> (Factor<'a, T>, Factor<'a, T>, Fields<Written<'a, '_, T>>) {
        (self.alpha, self.beta, Fields((self.stored.as_mut(), self.wide.as_mut(), self.layout.kernel_strides())))
    }
}

/// An [`Output`] on the CPU.
#[derive(Clone, Copy)]
pub(crate) struct Target<'a, T: Storage> {
    pub scaling: Scaling<T::Sum>,
    stored: Option<Disjoint<'a, T>>,
    pub wide: Disjoint<'a, T::Sum>,
    pub strides: Strides,
}

type OnCpu<'a, T, Sum> = (Sum, Sum, (Option<&'a mut [T]>, Option<&'a mut [Sum]>, Strides));

impl<'a, T: Storage> Target<'a, T> {
    pub fn new((alpha, beta, (stored, wide, strides)): OnCpu<'a, T, T::Sum>) -> Self {
        let (stored, wide) = (stored.map(Disjoint::new), Disjoint::new(wide.unwrap_or_default()));
        Self { scaling: Scaling { alpha, beta }, stored, wide, strides }
    }

    #[inline(always)]
    pub fn position(&self, batch: usize, row: usize, column: usize) -> usize {
        batch * self.strides.2 + row * self.strides.0 + column * self.strides.1
    }

    /// Whether sums replace consecutive elements of `wide`, with nothing read.
    #[inline(always)]
    pub fn is_overwritten(&self) -> bool {
        self.stored.is_none() && self.strides.1 == 1 && self.scaling.uses_sums() && self.scaling.beta == T::Sum::ZERO
    }

    /// Updates part of a row, from a position on.
    ///
    /// # Safety
    /// No other thread uses those elements.
    #[inline(always)]
    pub unsafe fn store<const W: usize>(&self, position: usize, sums: &[T::Sum; W]) {
        // SAFETY: the caller's promise.
        unsafe {
            let is_plain = (!T::TERM_TYPE.is_half() || self.stored.is_none()) && self.scaling.uses_sums();
            if is_plain && self.strides.1 == 1 {
                self.scaling.store_all(self.wide.part(position, W), sums);
            } else if is_plain && W <= 8 {
                for (at, &sum) in sums.iter().enumerate() {
                    self.scaling.store(&mut self.wide.part(position + at * self.strides.1, 1)[0], sum);
                }
            } else {
                // Copies, so that the originals can stay in registers.
                { *self }.store_each(position, &{ *sums });
            }
        }
    }

    /// Updates the same part of consecutive rows.
    ///
    /// # Safety
    /// As for `store`.
    #[inline(always)]
    pub unsafe fn store_rows<const W: usize>(&self, position: usize, sums: &[[T::Sum; W]]) {
        if self.stored.is_none() && self.scaling.uses_sums() && self.strides.0 == 1 {
            for at in 0..W {
                // SAFETY: the caller's promise.
                let column = unsafe { self.wide.part(position + at * self.strides.1, sums.len()) };
                for (y, sums) in column.iter_mut().zip(sums) {
                    self.scaling.store(y, sums[at]);
                }
            }
        } else {
            for (row, sums) in sums.iter().enumerate() {
                // SAFETY: the caller's promise.
                unsafe { self.store(position + row * self.strides.0, sums) };
            }
        }
    }

    /// # Safety
    /// As for `store`.
    #[inline(never)]
    unsafe fn store_each(&self, position: usize, sums: &[T::Sum]) {
        for (column, &sum) in sums.iter().enumerate() {
            let at = position + column * self.strides.1;
            let update = |y: &mut T::Sum| match self.scaling.uses_sums() {
                true => self.scaling.store(y, sum),
                false => self.scaling.scale(std::slice::from_mut(y)),
            };
            // SAFETY: the caller's promise.
            unsafe {
                let Some(stored) = &self.stored else {
                    update(&mut self.wide.part(at, 1)[0]);
                    continue;
                };
                let y = &mut stored.part(at, 1)[0];
                let mut wide = y.loaded();
                update(&mut wide);
                *y = T::stored(wide);
            }
        }
    }
}
