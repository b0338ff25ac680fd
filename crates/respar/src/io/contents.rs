//! What is to be written, in a form that has no type parameters, so that each writer is compiled once.

use std::io::{self, Write};
use std::ops::Range;

use num_complex::Complex64;
use respar_runtime::fallible::Grow;
use respar_runtime::{Result, ensure};

use super::parallel;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};

/// A sparse matrix, a dense one or a vector. Its entries are stored row by row.
pub(super) struct Contents<'a> {
    pub rows: usize,
    pub cols: usize,
    /// The number of stored entries.
    pub len: usize,
    pub is_complex: bool,
    parts: Parts<'a>,
    /// A sparse matrix's offsets and columns.
    pattern: Option<[Indices<'a>; 2]>,
}

/// The values' real and imaginary parts.
enum Parts<'a> {
    Single(&'a [f32]),
    Double(&'a [f64]),
    /// In double precision, by row and column.
    Fetched(Fetch<'a>),
}

pub(super) type Fetch<'a> = &'a (dyn Fn(usize, usize) -> Complex64 + Sync);

enum Indices<'a> {
    Narrow(&'a [i32]),
    Wide(&'a [i64]),
}

impl Indices<'_> {
    #[inline]
    fn get(&self, at: usize) -> usize {
        match self {
            Self::Narrow(indices) => indices[at] as usize,
            Self::Wide(indices) => indices[at] as usize,
        }
    }

    /// The first position in a range whose index is at least `least`, or else the range's end.
    fn search(&self, range: Range<usize>, least: usize) -> usize {
        range.start
            + match self {
                Self::Narrow(indices) => indices[range].partition_point(|&index| (index as usize) < least),
                Self::Wide(indices) => indices[range].partition_point(|&index| (index as usize) < least),
            }
    }
}

impl<'a> Contents<'a> {
    pub fn sparse<T: Value, I: Index>(matrix: &'a HostCsr<T, I>) -> Self {
        let pattern = [matrix.row_offsets(), matrix.column_indices()].map(|indices| match size_of::<I>() {
            4 => Indices::Narrow(bytemuck::cast_slice(indices)),
            _ => Indices::Wide(bytemuck::cast_slice(indices)),
        });
        Self::new((matrix.rows(), matrix.cols()), matrix.values(), Some(pattern))
    }

    pub fn dense<T: Value>((rows, cols): (usize, usize), elements: &'a [T]) -> Result<Self> {
        let len = elements.len();
        ensure!(
            rows.checked_mul(cols) == Some(len),
            InvalidArgument,
            "{len} elements are not a {rows} × {cols} matrix"
        );
        Ok(Self::new((rows, cols), elements, None))
    }

    pub fn fetched((rows, cols): (usize, usize), is_complex: bool, fetch: Fetch<'a>) -> Self {
        Self { rows, cols, len: rows * cols, is_complex, parts: Parts::Fetched(fetch), pattern: None }
    }

    fn new<T: Value>((rows, cols): (usize, usize), values: &'a [T], pattern: Option<[Indices<'a>; 2]>) -> Self {
        let parts = match size_of::<T::Real>() {
            4 => Parts::Single(bytemuck::cast_slice(values)),
            _ => Parts::Double(bytemuck::cast_slice(values)),
        };
        Self { rows, cols, len: values.len(), is_complex: T::HAS_IMAGINARY, parts, pattern }
    }

    pub fn is_sparse(&self) -> bool {
        self.pattern.is_some()
    }

    pub fn is_single(&self) -> bool {
        matches!(self.parts, Parts::Single(_))
    }

    pub fn value_bytes(&self) -> usize {
        (if self.is_single() { 4 } else { 8 }) * (if self.is_complex { 2 } else { 1 })
    }

    /// A stored entry's value, exactly.
    #[inline]
    pub fn value(&self, at: usize) -> Complex64 {
        match (&self.parts, self.is_complex) {
            (Parts::Single(parts), false) => f64::from(parts[at]).into(),
            (Parts::Single(parts), true) => Complex64::new(parts[2 * at].into(), parts[2 * at + 1].into()),
            (Parts::Double(parts), false) => parts[at].into(),
            (Parts::Double(parts), true) => Complex64::new(parts[2 * at], parts[2 * at + 1]),
            (Parts::Fetched(fetch), _) => fetch(at / self.cols, at % self.cols),
        }
    }

    #[inline]
    pub fn row_start(&self, row: usize) -> usize {
        self.pattern.as_ref().map_or_else(|| row * self.cols, |[offsets, _]| offsets.get(row))
    }

    /// The row, the column and the value of each stored entry in a range.
    pub fn entries(&self, range: Range<usize>) -> impl Iterator<Item = (usize, usize, Complex64)> {
        let mut row = match &self.pattern {
            Some([offsets, _]) => offsets.search(1..self.rows + 1, range.start + 1) - 1,
            None => range.start / self.cols.max(1),
        };
        range.map(move |at| {
            while self.row_start(row + 1) <= at {
                row += 1;
            }
            let column = self.pattern.as_ref().map_or_else(|| at - row * self.cols, |[_, columns]| columns.get(at));
            (row, column, self.value(at))
        })
    }

    /// The value at a position, if one is stored.
    pub fn find(&self, row: usize, column: usize) -> Option<Complex64> {
        let Some([offsets, columns]) = &self.pattern else { return Some(self.value(row * self.cols + column)) };
        let end = offsets.get(row + 1);
        let at = columns.search(offsets.get(row)..end, column);
        (at < end && columns.get(at) == column).then(|| self.value(at))
    }
}

/// Writes the text of `count` items in order. `format` appends the text of a range of them, on several threads.
pub(super) fn write_in_blocks(
    out: &mut (dyn Write + Send),
    count: usize,
    threads: usize,
    format: impl Fn(Range<usize>, &mut Vec<u8>) + Sync,
) -> io::Result<()> {
    const BLOCK_ITEMS: usize = 8192;
    /// Two indices and the 309 digits of the largest whole number, with room to spare.
    const LONGEST_ITEM: usize = 360;
    #[derive(Default)]
    struct Block {
        items: Range<usize>,
        text: Vec<u8>,
        failure: Option<respar_runtime::Error>,
    }
    let mut starts = (0..count).step_by(BLOCK_ITEMS);
    parallel::pipeline(
        parallel::threads_for(starts.len() / 2, threads).map_err(io::Error::other)?,
        |block: &mut Block| {
            starts.next().map(|start| block.items = start..start + BLOCK_ITEMS.min(count - start)).is_some()
        },
        |Block { items, text, failure }| {
            text.clear();
            *failure = text.make_room(items.len() * LONGEST_ITEM).map(|()| format(items.clone(), text)).err();
        },
        |block| block.failure.take().map_or_else(|| out.write_all(&block.text), |error| Err(io::Error::other(error))),
    )
}
