//! SciPy's five formats.

use respar_runtime::fallible;
use respar_runtime::{Result, ensure, error};

use super::array::Array;
use super::npz::Arrays;
use crate::io::lines::quote;
use crate::io::triplets::Triplets;
use crate::matrix::{HostCsr, checked_positions, expand_offsets};
use crate::numeric::{Index, IndexBase, Value};

#[derive(Clone, Copy)]
enum Format {
    Csr,
    Csc,
    /// With the arrays `row` and `col`.
    Coo,
    /// With a row of the array `coords` for each dimension.
    Coords,
    /// With blocks of this height and width.
    Bsr(usize, usize),
    /// With diagonals of this length.
    Dia(usize),
}

pub(super) struct Layout {
    format: Format,
    pub shape: (usize, usize),
    /// The elements of the array `data`.
    pub values: usize,
}

impl Layout {
    /// Checks every array's dimensions from its header alone, so that none is expanded in vain.
    pub fn new(name: &str, dimensions: &[usize], arrays: &mut Arrays) -> Result<Self> {
        let (data, is_matrix) = (arrays.dimensions("data")?, dimensions.len() == 2);
        let (rows, cols) = (dimensions[0], if is_matrix { dimensions[1] } else { 1 });
        let compressed = |count: usize, lines: usize| vec![("indices", vec![count]), ("indptr", vec![lines + 1])];
        let (format, expected) = match (name, &data[..]) {
            ("csr", &[count]) if is_matrix => (Format::Csr, compressed(count, rows)),
            // A vector's one compressed row is our one column.
            ("csr" | "csc", &[count]) => (Format::Csc, compressed(count, cols)),
            ("coo", &[count]) if arrays.has("coords") => {
                (Format::Coords, vec![("coords", vec![dimensions.len(), count])])
            }
            ("coo", &[count]) => (Format::Coo, vec![("row", vec![count]), ("col", vec![count])]),
            ("bsr", &[count, height, width]) => {
                let divides = rows.checked_rem(height).zip(cols.checked_rem(width)) == Some((0, 0));
                ensure!(divides, Parse, "blocks of {height} × {width} do not divide a {rows} × {cols} matrix");
                (Format::Bsr(height, width), compressed(count, rows / height))
            }
            ("dia", &[count, len]) => (Format::Dia(len), vec![("offsets", vec![count])]),
            ("csr" | "csc" | "coo" | "bsr" | "dia", _) => {
                return Err(error!(Parse, "data.npy has the dimensions {data:?}, which do not suit the format {name}"));
            }
            _ => {
                return Err(error!(
                    Parse,
                    "unknown format {}: expected csr, csc, coo, bsr or dia",
                    quote(name.as_bytes())
                ));
            }
        };
        for (array, expected) in expected {
            let found = arrays.dimensions(array)?;
            ensure!(
                found == expected,
                Parse,
                "{array}.npy has the dimensions {found:?}, but a {rows} × {cols} matrix whose data.npy has {data:?} \
                 needs {expected:?}"
            );
        }
        Ok(Self { format, shape: (rows, cols), values: data.iter().product() })
    }

    pub fn read<T: Value, I: Index>(&self, arrays: &mut Arrays) -> Result<HostCsr<T, I>> {
        let (shape, base) = (self.shape, IndexBase::Zero);
        let values = arrays.read("data", Array::read_values::<T>)?;
        let mut indices = |name| arrays.read(name, Array::read_indices::<I>);
        match self.format {
            Format::Csr => HostCsr::from_csr(shape, &indices("indptr")?, &indices("indices")?, &values, base),
            Format::Csc => HostCsr::from_csc(shape, &indices("indptr")?, &indices("indices")?, &values, base),
            Format::Coo => HostCsr::from_triplets(shape, &indices("row")?, &indices("col")?, &values, base),
            Format::Coords => match indices("coords")?.split_at(values.len()) {
                (rows, []) => HostCsr::from_triplets(shape, rows, &fallible::zeroed_vec(rows.len())?, &values, base),
                (rows, columns) => HostCsr::from_triplets(shape, rows, columns, &values, base),
            },
            Format::Bsr(height, width) => {
                self.expand_blocks((height, width), indices("indptr")?, indices("indices")?, values)
            }
            Format::Dia(len) => self.expand_diagonals(len, arrays.read("offsets", Array::read_indices)?, values),
        }
    }

    fn expand_blocks<T: Value, I: Index>(
        &self,
        (height, width): (usize, usize),
        offsets: Vec<I>,
        block_columns: Vec<I>,
        values: Vec<T>,
    ) -> Result<HostCsr<T, I>> {
        let ((rows, cols), count) = (self.shape, block_columns.len());
        let block_rows = expand_offsets(&offsets, rows / height, count, IndexBase::Zero, "block row")?;
        let blocks =
            block_rows.zip(checked_positions(&block_columns, cols / width, count, IndexBase::Zero, "block column")?);
        let mut triplets = Triplets { values, ..Triplets::with_room(self.values, 0)? };
        for (block_row, block_column) in blocks {
            for at in 0..height * width {
                triplets.rows.push(I::from_position(block_row * height + at / width));
                triplets.columns.push(I::from_position(block_column * width + at % width));
            }
        }
        triplets.assemble(self.shape, None, 1)
    }

    /// A diagonal holds an element for each column. As in SciPy, its zeros and what lies outside are not entries.
    fn expand_diagonals<T: Value, I: Index>(
        &self,
        len: usize,
        offsets: Vec<i64>,
        values: Vec<T>,
    ) -> Result<HostCsr<T, I>> {
        let ((rows, cols), mut triplets) = (self.shape, Triplets::with_room(self.values, self.values)?);
        for (offset, diagonal) in offsets.into_iter().zip(values.chunks(len.max(1))) {
            for (column, &value) in diagonal.iter().enumerate().take(cols).filter(|&(_, &value)| value != T::ZERO) {
                if let Some(row) = (column as i64).checked_sub(offset).filter(|row| (0..rows as i64).contains(row)) {
                    triplets.rows.push(I::from_position(row as usize));
                    triplets.columns.push(I::from_position(column));
                    triplets.values.push(value);
                }
            }
        }
        drop(values);
        triplets.assemble(self.shape, None, 1)
    }
}
