//! Reading a file's entries.

use std::fmt;
use std::path::Path;

use respar_runtime::{Result, ensure, error, host_memory, zeroed_vec};

use super::header::{Object, read_header};
use super::lines::{Lines, fields};
use super::number::{parse_index, parse_value};
use super::{Field, Format, Header, Symmetry};
use crate::matrix::HostCsr;
use crate::numeric::{Index, IndexBase, Value, check_fits};
use crate::primitives::precompiled::precompiled;

/// An open file whose header has been read. Errors name the file, the line and the cause.
pub struct Reader {
    lines: Lines,
    object: Object,
    header: Header,
}

impl Reader {
    /// Opens a file, plain or gzipped, and reads its header.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut lines = Lines::open(path.as_ref())?;
        let (object, header) = read_header(&mut lines).map_err(|e| lines.locate(e))?;
        Ok(Self { lines, object, header })
    }

    /// What the file says of itself, from which a caller can choose the types to read.
    pub fn header(&self) -> Header {
        self.header
    }

    /// Reads the matrix: a triangle is mirrored, duplicates are summed and explicit zeros are kept.
    /// A complex file needs a complex type.
    pub fn read_matrix<T: Value, I: Index>(mut self) -> Result<HostCsr<T, I>> {
        let reader = &mut self;
        precompiled!(T, I, |reader: &mut Reader| -> Result<HostCsr<T, I>> {
            reader.read_triplets()?.assemble(reader.header)
        })
        .map_err(|e| self.lines.locate(e))
    }

    /// Reads a vector, or a matrix with one column or one row.
    pub fn read_vector<T: Value>(self) -> Result<Vec<T>> {
        let Header { rows, cols, .. } = self.header;
        if rows != 1 && cols != 1 {
            return Err(self
                .lines
                .locate(error!(Parse, "a vector has one column or one row, but this is {rows} × {cols}")));
        }
        self.read_dense()
    }

    /// Reads every element, row by row, with zeros where the file has none. The [header](Self::header) has the shape.
    pub fn read_dense<T: Value>(self) -> Result<Vec<T>> {
        let Header { rows, cols, .. } = self.header;
        let elements = check_limits::<T, i64>(self.header).and_then(|()| zeroed_vec(rows.saturating_mul(cols)));
        let mut elements = elements.map_err(|e| self.lines.locate(e))?;
        self.read_matrix::<T, i64>()?.entries().for_each(|(row, column, value)| elements[row * cols + column] = value);
        Ok(elements)
    }

    fn read_triplets<T: Value, I: Index>(&mut self) -> Result<Triplets<T, I>> {
        let Header { format, field, symmetry, rows, cols, entries } = self.header;
        check_limits::<T, I>(self.header)?;
        let mut names = match (format, self.object) {
            (Format::Array, _) => vec![],
            (Format::Coordinate, Object::Vector) => vec!["index"],
            (Format::Coordinate, Object::Matrix) => vec!["row index", "column index"],
        };
        let indices = names.len();
        names.extend_from_slice(match field {
            Field::Pattern => &[],
            Field::Complex => &["real part", "imaginary part"],
            Field::Real | Field::Integer => &["value"],
        });

        let mut triplets = Triplets { rows: Vec::new(), columns: Vec::new(), values: Vec::new() };
        let mut array_positions = (0..cols).flat_map(|c| (symmetry.first_stored_row(c)..rows).map(move |r| (r, c)));
        let mut first_off_diagonal = None;
        for count in 0..entries {
            let missing =
                || error!(Parse, "the file ends after {count} of the {entries} entries that its size line declares");
            let text = fields(self.lines.next_data()?.ok_or_else(missing)?, &names)
                .map_err(|e| error!(Parse, "the entry {e}"))?;
            let (row, column) = match indices {
                0 => array_positions.next().ok_or_else(missing)?,
                1 => (parse_index(text[0], rows, names[0])?, 0),
                _ => (parse_index(text[0], rows, names[0])?, parse_index(text[1], cols, names[1])?),
            };
            let part = |at: usize| parse_value(text[indices + at], field);
            let value = match field {
                Field::Pattern => T::from_re_im(1.into(), 0.into()),
                Field::Complex => T::from_re_im(part(0)?, part(1)?),
                Field::Real | Field::Integer => T::from_re_im(part(0)?, 0.into()),
            };
            triplets.push(row, column, value)?;

            if row == column {
                let allowed = symmetry != Symmetry::SkewSymmetric || value == T::ZERO;
                ensure!(allowed, Parse, "a skew-symmetric matrix has a zero diagonal, but this entry is {value:?}");
            } else if let Some(mirrored) = symmetry.mirror(value) {
                let (lower, line) = *first_off_diagonal.get_or_insert((row > column, self.lines.number()));
                ensure!(
                    lower == (row > column),
                    Parse,
                    "a {symmetry} file stores one triangle, but this entry and the one on line {line} are in both; \
                     if the file lists every entry, its banner should say general"
                );
                triplets.push(column, row, mirrored)?;
            }
        }
        let ended = self.lines.next_data()?.is_none();
        ensure!(ended, Parse, "the file has more than the {entries} entries that its size line declares");
        if (format, symmetry) == (Format::Array, Symmetry::SkewSymmetric) {
            (0..rows).try_for_each(|row| triplets.push(row, row, T::ZERO))?;
        }
        Ok(triplets)
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reader").field(&self.header).finish()
    }
}

fn check_limits<T: Value, I: Index>(header: Header) -> Result<()> {
    let wanted = std::any::type_name::<T>();
    let fits_type = header.field != Field::Complex || T::HAS_IMAGINARY;
    ensure!(fits_type, InvalidArgument, "the file is complex, so it cannot be read as {wanted}");
    let [rows, cols, listed] = [header.rows, header.cols, header.entries].map(|count| count as u128);
    check_fits::<I>(rows, "rows")?;
    check_fits::<I>(cols, "columns")?;
    // At least this many, since only the diagonal is not mirrored.
    let entries = if header.symmetry == Symmetry::General { listed } else { 2 * listed - listed.min(rows) };
    check_fits::<I>(entries, "entries")?;

    // The triplets and the matrix exist together.
    let [value, index] = [size_of::<T>(), size_of::<I>()].map(|size| size as u128);
    let (needed, memory) = (entries * (2 * value + 3 * index) + rows * (index + value) + cols * value, host_memory());
    let gigabytes = |bytes: u128| bytes as f64 / 1e9;
    ensure!(
        needed <= memory.into(),
        OutOfMemory,
        "a {rows} × {cols} matrix with {listed} entries needs {:.1} GB, but this machine has {:.1} GB of memory",
        gigabytes(needed),
        gigabytes(memory.into())
    );
    Ok(())
}

/// Grows with what is read, since the declared count may be false.
struct Triplets<T, I> {
    rows: Vec<I>,
    columns: Vec<I>,
    values: Vec<T>,
}

impl<T: Value, I: Index> Triplets<T, I> {
    fn push(&mut self, row: usize, column: usize, value: T) -> Result<()> {
        let room = self.rows.try_reserve(1).and(self.columns.try_reserve(1)).and(self.values.try_reserve(1));
        room.map_err(|_| error!(OutOfMemory, "the host is out of memory after {} entries", self.values.len()))?;
        self.rows.push(I::from_position(row));
        self.columns.push(I::from_position(column));
        self.values.push(value);
        Ok(())
    }

    fn assemble(self, header: Header) -> Result<HostCsr<T, I>> {
        HostCsr::from_triplets((header.rows, header.cols), &self.rows, &self.columns, &self.values, IndexBase::Zero)
    }
}
