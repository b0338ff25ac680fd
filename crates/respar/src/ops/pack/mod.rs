//! Snapshots of a matrix, laid out for fast products on their device.

mod cpu;
pub(crate) mod gpu;

use std::fmt;
use std::sync::Arc;

use respar_runtime::{Batch, Buffer, Device, DeviceKind, Planner, Result, ViewMut};

use super::spmv::{Multiply, Operands};
use crate::handle::Handle;
use crate::matrix::{CsrView, Entries, Oriented, Origin, orient};
use crate::numeric::{Index, Value};
use crate::ops::refresh::{MatrixValues, Refreshable, Snapshot};
use crate::ops::spmv::{ShortRows, SpmvMatrix, short_rows};
use crate::primitives::precompiled::precompiled;

/// A snapshot of a matrix, or of its transpose, that multiplies faster and gives the same bits.
///
/// It borrows nothing, and later changes to the matrix's values reach it only through
/// [`Handle::refresh`].
pub struct Packed<T, I = i32> {
    rows: usize,
    cols: usize,
    nnz: usize,
    origin: Origin,
    conjugate: bool,
    layout: Layout<T, I>,
    values: Buffer<T>,
}

enum Layout<T, I> {
    Cpu(Arc<cpu::Layout<I>>),
    Gpu(Box<gpu::Layout<T, I>>),
}

impl Handle {
    /// Packs `&matrix`, `matrix.transposed()` or `matrix.conjugate_transposed()`, with the values
    /// that it has at this point in the stream.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn pack<'a, T: Value, I: Index>(&mut self, a: impl Into<CsrView<'a, T, I>>) -> Result<Packed<T, I>> {
        self.pack_part(a.into(), None)
    }

    /// A `part` takes the place of the matrix's pattern. Its sources are some of the matrix's entries.
    #[track_caller]
    pub(crate) fn pack_part<T: Value, I: Index>(
        &mut self,
        a: CsrView<'_, T, I>,
        part: Option<Oriented<I>>,
    ) -> Result<Packed<T, I>> {
        self.check_may_plan("pack", a.matrix)?;
        let packed = precompiled!(T, I, |a: CsrView<T, I>, part: Option<Oriented<I>>| -> Result<Packed<T, I>> {
            plan(a, part)
        })?;
        self.take_first_values("pack", packed, a.matrix)
    }
}

/// The result has no values yet.
fn plan<T: Value, I: Index>(a: CsrView<'_, T, I>, part: Option<Oriented<I>>) -> Result<Packed<T, I>> {
    let oriented = part.map_or_else(|| orient(&a.matrix.pattern, a.transpose), Ok)?;
    let (rows, cols, nnz) = (oriented.pattern.rows(), oriented.pattern.cols, oriented.pattern.nnz());
    let (layout, values) = Planner::run(a.matrix.device(), "pack", |planner| {
        let (slots, layout) = if planner.device().kind() == DeviceKind::Cpu {
            let layout = cpu::Layout::plan(planner, &oriented)?;
            (layout.slots(), Layout::Cpu(Arc::new(layout)))
        } else {
            (nnz, Layout::Gpu(Box::new(gpu::Layout::plan(planner, oriented, nnz == a.matrix.nnz())?)))
        };
        Ok((layout, planner.zeros(slots)?))
    })?;
    Ok(Packed { rows, cols, nnz, origin: Origin::of(a.matrix), conjugate: a.conjugate, layout, values })
}

impl<T: Value, I: Index> Packed<T, I> {
    /// The number of rows, after any transposition.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, after any transposition.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of stored entries.
    pub fn nnz(&self) -> usize {
        self.nnz
    }

    /// The device that holds the snapshot.
    pub fn device(&self) -> &Device {
        self.values.device()
    }

    /// The memory that products use, in bytes. The map for [`Handle::refresh`] takes up to one more
    /// index for each value.
    pub fn bytes(&self) -> usize {
        let layout = match &self.layout {
            Layout::Cpu(layout) => layout.bytes(),
            Layout::Gpu(layout) => layout.bytes(),
        };
        layout + self.values.len() * size_of::<T>()
    }
}

impl<T: Value, I: Index> Snapshot<T, I> for Packed<T, I> {}

impl<T: Value, I: Index> Refreshable<T, I> for Packed<T, I> {
    fn provenance(&self) -> (&Device, Option<Origin>) {
        (self.device(), Some(self.origin))
    }

    fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()> {
        handle.enqueue(call, |batch| {
            let packed = self;
            precompiled!(T, I, |packed: &mut Packed<T, I>, batch: &mut Batch, a: MatrixValues<T, I>| -> Result<()> {
                match &packed.layout {
                    Layout::Cpu(layout) => cpu::refresh(batch, layout, a.values, packed.conjugate, &mut packed.values),
                    Layout::Gpu(layout) => layout.refresh(batch, a.values, packed.conjugate, &mut packed.values),
                }
            })
        })
    }
}

impl<T: Value, I: Index> SpmvMatrix<T> for &Packed<T, I> {}

macro_rules! packed {
    ($($packed:ty),*) => {$(
        impl<T: Value, I: Index> Multiply<T> for $packed {
            fn outline(&self) -> (usize, usize, &Device) {
                (self.rows, self.cols, self.values.device())
            }

            fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()> {
                multiply(batch, self, operands, None).map(drop)
            }

            fn multiply_and_sum(&self, batch: &mut Batch, operands: Operands<'_, T>, partials: ViewMut<'_, T>) -> Result<bool> {
                multiply(batch, self, operands, Some(partials))
            }

            fn short_rows(&self) -> Result<Option<ShortRows<'_, T>>> {
                let Layout::Gpu(layout) = &self.layout else { return Ok(None) };
                let (rows, values) = (layout.rows(), self.values.view());
                rows.map_or(Ok(None), |(pattern, sources)| short_rows(Entries { pattern, sources, values, conjugate: false }))
            }
        }
    )*};
}

packed!(Packed<T, I>, &Packed<T, I>);

/// Returns whether it left partial sums, as `Multiply::multiply_and_sum` does.
fn multiply<T: Value, I: Index>(
    batch: &mut Batch,
    a: &Packed<T, I>,
    operands: Operands<'_, T>,
    partials: Option<ViewMut<'_, T>>,
) -> Result<bool> {
    precompiled!(T, I, |batch: &mut Batch,
                        a: &Packed<T, I>,
                        operands: Operands<T>,
                        partials: Option<ViewMut<T>>|
     -> Result<bool> {
        let sums = partials.is_some();
        match (&a.layout, partials) {
            (Layout::Cpu(layout), partials) => {
                cpu::multiply(batch, layout, &a.values, operands, partials).map(|()| sums)
            }
            (Layout::Gpu(layout), Some(partials)) => layout.multiply_and_sum(batch, &a.values, operands, partials),
            (Layout::Gpu(layout), None) => layout.multiply(batch, &a.values, operands).map(|()| false),
        }
    })
}

/// Names the layouts that were chosen. The text may change.
impl<T: Value, I: Index> fmt::Debug for Packed<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = match &self.layout {
            Layout::Cpu(layout) => layout.parts(),
            Layout::Gpu(layout) => layout.parts(),
        };
        write!(f, "Packed({} × {} on {}: {})", self.rows, self.cols, self.device(), parts.join(" + "))
    }
}
