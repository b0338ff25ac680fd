//! Dense matrices, as views of buffers.

use std::ops::Range;

use respar_runtime::{Batch, Buffer, Element, Result, View, ViewMut, ensure};

/// How a dense matrix lies in a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DenseLayout {
    rows: usize,
    cols: usize,
    is_row_major: bool,
    leading: usize,
    batches: usize,
    batch_stride: usize,
}

impl DenseLayout {
    /// Each row's elements are consecutive, and so are the rows.
    pub fn row_major(rows: usize, cols: usize) -> Self {
        Self { rows, cols, is_row_major: true, leading: cols, batches: 1, batch_stride: 0 }
    }

    /// Each column's elements are consecutive, and so are the columns.
    pub fn column_major(rows: usize, cols: usize) -> Self {
        Self { rows, cols, is_row_major: false, leading: rows, batches: 1, batch_stride: 0 }
    }

    /// Sets the distance from one row's start to the next, or one column's. What lies between is never
    /// read or written.
    pub fn leading_dimension(self, leading: usize) -> Self {
        Self { leading, ..self }
    }

    /// Makes this `count` matrices, whose starts are `stride` elements apart. Those of an output must
    /// follow each other, or lie side by side within the leading dimension.
    pub fn batched(self, count: usize, stride: usize) -> Self {
        Self { batches: count, batch_stride: if count > 1 { stride } else { 0 }, ..self }
    }

    /// The layout of the transpose, in the same elements.
    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows, is_row_major: !self.is_row_major, ..self }
    }

    /// The number of matrices.
    pub fn batches(self) -> usize {
        self.batches
    }

    /// The number of rows.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The distances to the next row and to the next column.
    pub(crate) fn strides(self) -> (usize, usize) {
        if self.is_row_major { (self.leading, 1) } else { (1, self.leading) }
    }

    /// The distances to the next row, column and matrix. A single matrix serves a whole batch.
    pub(crate) fn kernel_strides(self) -> (usize, usize, usize) {
        let (row, column) = self.strides();
        (if self.rows > 1 { row } else { 0 }, if self.cols > 1 { column } else { 1 }, self.batch_stride)
    }

    /// Where some of its columns start, and their layout from there.
    pub(crate) fn columns(self, range: Range<usize>) -> (usize, Self) {
        (range.start * self.strides().1, Self { cols: range.len(), ..self })
    }

    /// Whether its elements are all of a view of `len`, with no padding.
    pub(crate) fn fills(self, len: usize) -> bool {
        self.rows().saturating_mul(self.cols()).saturating_mul(self.batches()) == len
    }

    pub(crate) fn is_empty(self) -> bool {
        self.rows == 0 || self.cols == 0 || self.batches == 0
    }

    /// The elements from the first to the last of one matrix, which fits a buffer.
    pub(crate) fn span(self) -> usize {
        let (row_stride, column_stride, _) = self.kernel_strides();
        if self.is_empty() { 0 } else { (self.rows - 1) * row_stride + (self.cols - 1) * column_stride + 1 }
    }

    fn check_fits(self, len: usize, is_output: bool) -> Result<()> {
        let Self { rows, cols, leading, batches, batch_stride, .. } = self;
        let (lines, line, name) = if self.is_row_major { (rows, cols, "row") } else { (cols, rows, "column") };
        ensure!(
            leading >= line,
            InvalidArgument,
            "a leading dimension of {leading} is less than a {name}'s {line} elements"
        );
        if self.is_empty() {
            return Ok(());
        }
        let needed = (lines as u128 - 1) * leading as u128 + line as u128;
        ensure!(
            needed <= len as u128,
            InvalidArgument,
            "a dense {rows} × {cols} matrix with a leading dimension of {leading} needs {needed} elements, but has {len}"
        );
        let last_start = (batches as u128 - 1) * batch_stride as u128;
        ensure!(
            last_start <= len as u128 - needed,
            InvalidArgument,
            "{batches} dense matrices with a stride of {batch_stride} need {} elements, but have {len}",
            last_start + needed
        );
        let are_side_by_side = batch_stride >= line && last_start + line as u128 <= leading as u128;
        ensure!(
            !is_output || batches == 1 || batch_stride as u128 >= needed || are_side_by_side,
            InvalidArgument,
            "the dense {rows} × {cols} matrices of an output overlap at a stride of {batch_stride}"
        );
        Ok(())
    }
}

/// A dense matrix for an operation to read. `&buffer` and a view convert to one column.
#[derive(Clone, Copy, Debug)]
pub struct Dense<'a, T: Element> {
    pub(crate) data: View<'a, T>,
    pub(crate) layout: DenseLayout,
    pub(crate) conjugate: bool,
}

/// A dense matrix for an operation to write. `&mut buffer` and a view convert to one column.
#[derive(Debug)]
pub struct DenseMut<'a, T: Element> {
    pub(crate) data: ViewMut<'a, T>,
    pub(crate) layout: DenseLayout,
}

impl<'a, T: Element> Dense<'a, T> {
    /// The matrix at the start of `data`, which must be long enough.
    pub fn new(data: impl Into<View<'a, T>>, layout: DenseLayout) -> Result<Self> {
        let data = data.into();
        layout.check_fits(data.len(), false).map(|()| Self { data, layout, conjugate: false })
    }

    /// How the matrix lies in its buffer.
    pub fn layout(&self) -> DenseLayout {
        self.layout
    }

    /// The transpose, as an operand.
    pub fn transposed(self) -> Self {
        Self { layout: self.layout.transposed(), ..self }
    }

    /// The conjugate transpose, as an operand of [`spmm`](crate::Handle::spmm) or
    /// [`sddmm`](crate::Handle::sddmm).
    pub fn conjugate_transposed(self) -> Self {
        Self { conjugate: !self.conjugate, ..self.transposed() }
    }
}

impl<'a, T: Element> DenseMut<'a, T> {
    /// The matrix at the start of `data`, which must be long enough.
    pub fn new(data: impl Into<ViewMut<'a, T>>, layout: DenseLayout) -> Result<Self> {
        let data = data.into();
        layout.check_fits(data.len(), true).map(|()| Self { data, layout })
    }

    /// How the matrix lies in its buffer.
    pub fn layout(&self) -> DenseLayout {
        self.layout
    }

    /// The same matrix, to be read.
    pub fn as_dense(&self) -> Dense<'_, T> {
        Dense { data: (&self.data).into(), layout: self.layout, conjugate: false }
    }

    /// Says that the batch's next kernel overwrites the matrix.
    pub(crate) fn is_overwritten_by(&self, batch: &mut Batch) {
        if self.layout.fills(self.data.len()) {
            batch.overwrites(&self.data);
        }
    }
}

impl<'a, T: Element> From<View<'a, T>> for Dense<'a, T> {
    fn from(data: View<'a, T>) -> Self {
        Self { layout: DenseLayout::column_major(data.len(), 1), data, conjugate: false }
    }
}

impl<'a, T: Element> From<&'a Buffer<T>> for Dense<'a, T> {
    fn from(buffer: &'a Buffer<T>) -> Self {
        buffer.view().into()
    }
}

impl<'a, T: Element> From<ViewMut<'a, T>> for DenseMut<'a, T> {
    fn from(data: ViewMut<'a, T>) -> Self {
        Self { layout: DenseLayout::column_major(data.len(), 1), data }
    }
}

impl<'a, T: Element> From<&'a mut DenseMut<'_, T>> for DenseMut<'a, T> {
    fn from(matrix: &'a mut DenseMut<'_, T>) -> Self {
        Self { data: (&mut matrix.data).into(), layout: matrix.layout }
    }
}

impl<'a, T: Element> From<&'a mut Buffer<T>> for DenseMut<'a, T> {
    fn from(buffer: &'a mut Buffer<T>) -> Self {
        buffer.view_mut().into()
    }
}

impl<'a, T: Element> From<&'a mut ViewMut<'_, T>> for DenseMut<'a, T> {
    fn from(view: &'a mut ViewMut<'_, T>) -> Self {
        ViewMut::from(view).into()
    }
}
