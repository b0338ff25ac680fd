//! Snapshots of a matrix, laid out for fast products on their device.

mod cpu;
mod gpu;

use std::fmt;
use std::sync::{Arc, Weak};

use respar_runtime::{Batch, Buffer, Device, DeviceKind, Planner, Result, Scope, ensure};

use super::spmv::{Multiply, Operands};
use super::transpose::transpose;
use crate::formats::{Oriented, Pattern};
use crate::{Csr, CsrView, Handle, Index, Matrix, Value};

/// A snapshot of a matrix, or of its transpose, that multiplies faster and gives the same bits.
///
/// It borrows nothing, and later changes to the matrix's values reach it only through
/// [`Handle::refresh`].
pub struct Packed<T, I = i32> {
    rows: usize,
    cols: usize,
    nnz: usize,
    /// The pattern that it was packed from, to be recognized.
    origin: Weak<Pattern<I>>,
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
        Scope::check_may_read("pack", Some(self.stream()))?;
        let a = a.into();
        let origin = &a.matrix.pattern;
        self.check_device("pack", "the matrix", origin.device())?;
        let oriented = match (a.transpose, origin.transposed.get()) {
            (false, _) => Oriented { pattern: origin.clone(), sources: None },
            (true, Some(cached)) => cached.clone(),
            (true, None) => transpose(origin)?,
        };
        let (layout, values) = Planner::run(self.device(), |planner| {
            let (slots, layout) = if planner.device().kind() == DeviceKind::Cpu {
                let layout = cpu::Layout::plan(planner, &oriented)?;
                (layout.slots(), Layout::Cpu(Arc::new(layout)))
            } else {
                (origin.nnz(), Layout::Gpu(Box::new(gpu::Layout::plan(planner, oriented)?)))
            };
            Ok((layout, planner.zeros(slots)?))
        })?;
        let (rows, cols, nnz, origin) = (a.rows(), a.cols(), origin.nnz(), Arc::downgrade(origin));
        let mut packed = Packed { rows, cols, nnz, origin, conjugate: a.conjugate, layout, values };
        let mut batch = Batch::new(self.stream(), "pack");
        packed.take_values(&mut batch, a.matrix)?;
        batch.submit()?;
        Ok(packed)
    }

    /// Enqueues a copy of `a`'s values into a snapshot that was packed from `a`, transposed and
    /// conjugated as they were then. It can be captured.
    #[track_caller]
    pub fn refresh<T: Value, I: Index>(&mut self, packed: &mut Packed<T, I>, a: &Csr<T, I>) -> Result<()> {
        self.check_device("refresh", "the packed matrix", packed.device())?;
        self.check_device("refresh", "the matrix", a.device())?;
        let same = packed.origin.as_ptr() == Arc::as_ptr(&a.pattern);
        ensure!(same, InvalidArgument, "refresh: the snapshot was packed from another matrix");
        self.enqueue("refresh", |batch| packed.take_values(batch, a))
    }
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

    fn take_values(&mut self, batch: &mut Batch, a: &Csr<T, I>) -> Result<()> {
        match &self.layout {
            Layout::Cpu(layout) => cpu::refresh(batch, layout, a.values(), self.conjugate, &mut self.values),
            Layout::Gpu(layout) => layout.refresh(batch, a.values(), self.conjugate, &mut self.values),
        }
    }
}

impl<T: Value, I: Index> Matrix<T> for &Packed<T, I> {}

impl<T: Value, I: Index> Multiply<T> for &Packed<T, I> {
    fn outline(&self) -> (usize, usize, &Device) {
        (self.rows, self.cols, self.values.device())
    }

    fn multiply(&self, batch: &mut Batch, operands: Operands<'_, T>) -> Result<()> {
        match &self.layout {
            Layout::Cpu(layout) => cpu::multiply(batch, layout, &self.values, operands),
            Layout::Gpu(layout) => layout.multiply(batch, &self.values, operands),
        }
    }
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
