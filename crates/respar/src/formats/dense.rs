//! Dense matrices, as views of buffers.

use respar_runtime::{Buffer, Element, Result, View, ViewMut, ensure};

/// How a dense matrix lies in a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DenseLayout {
    rows: usize,
    cols: usize,
    is_row_major: bool,
    leading: usize,
}

impl DenseLayout {
    /// Each row's elements are consecutive, and so are the rows.
    pub fn row_major(rows: usize, cols: usize) -> Self {
        Self { rows, cols, is_row_major: true, leading: cols }
    }

    /// Each column's elements are consecutive, and so are the columns.
    pub fn column_major(rows: usize, cols: usize) -> Self {
        Self { rows, cols, is_row_major: false, leading: rows }
    }

    /// Sets the distance from one row's start to the next, or one column's. What lies between is never
    /// read or written.
    pub fn leading_dimension(self, leading: usize) -> Self {
        Self { leading, ..self }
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

    fn check_fits(self, len: usize) -> Result<()> {
        let Self { rows, cols, leading, .. } = self;
        let (lines, line, name) = if self.is_row_major { (rows, cols, "row") } else { (cols, rows, "column") };
        ensure!(
            leading >= line,
            InvalidArgument,
            "a leading dimension of {leading} is less than a {name}'s {line} elements"
        );
        let needed = if rows == 0 || cols == 0 { 0 } else { (lines as u128 - 1) * leading as u128 + line as u128 };
        ensure!(
            needed <= len as u128,
            InvalidArgument,
            "a dense {rows} × {cols} matrix with a leading dimension of {leading} needs {needed} elements, but has {len}"
        );
        Ok(())
    }
}

/// A dense matrix for an operation to read. A view converts to one column.
#[derive(Clone, Copy, Debug)]
pub struct Dense<'a, T: Element> {
    pub(crate) data: View<'a, T>,
    pub(crate) layout: DenseLayout,
}

/// A dense matrix for an operation to write. `&mut buffer` and a view convert to one column.
#[derive(Debug)]
pub struct DenseMut<'a, T: Element> {
    pub(crate) data: ViewMut<'a, T>,
    pub(crate) layout: DenseLayout,
}

macro_rules! constructors {
    ($($dense:ident: $view:ident),*) => {$(
        impl<'a, T: Element> $dense<'a, T> {
            /// The matrix at the start of `data`, which must be long enough.
            pub fn new(data: impl Into<$view<'a, T>>, layout: DenseLayout) -> Result<Self> {
                let data = data.into();
                layout.check_fits(data.len()).map(|()| Self { data, layout })
            }
        }

        impl<'a, T: Element> From<$view<'a, T>> for $dense<'a, T> {
            fn from(data: $view<'a, T>) -> Self {
                Self { layout: DenseLayout::column_major(data.len(), 1), data }
            }
        }
    )*};
}

constructors!(Dense: View, DenseMut: ViewMut);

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
