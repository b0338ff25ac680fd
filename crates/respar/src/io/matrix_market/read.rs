//! Reading a file's entries.

use std::fmt;
use std::io::Cursor;
use std::path::Path;

use respar_runtime::Result;

use super::entries::Parser;
use super::header::{Object, first_line, is_banner, read_header};
use super::{Field, Format, Header, Symmetry, array};
use crate::io::input::Input;
use crate::io::limits::{check_dense_size, check_is_vector, check_sparse_size, check_value_type};
use crate::io::lines::Lines;
use crate::io::triplets::{Mirror, Triplets};
use crate::io::{dense, parallel};
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};
use crate::primitives::precompiled::precompiled;

const LONGEST_LINE: usize = 1 << 20;
/// The text that a thread parses at a time. With its entries, it fits a core's cache.
const BLOCK_LEN: usize = 256 << 10;

/// An open file whose header has been read. Errors name the file, the first bad line and the cause.
pub struct Reader {
    lines: Lines,
    object: Object,
    header: Header,
    threads: usize,
    block_len: usize,
}

/// Whether a file that begins with these bytes has the banner.
pub(in crate::io) fn has_banner(start: Vec<u8>) -> bool {
    let input = Input { name: String::new(), bytes: Box::new(Cursor::new(start)), declared: Default::default() };
    first_line(&mut Lines::new(input, LONGEST_LINE)).is_ok_and(|line| line.is_some_and(is_banner))
}

impl Reader {
    /// Opens a file, plain or gzipped, and reads its header.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::new(Input::open(path.as_ref())?, "; for other types of file, use respar::files")
    }

    /// `other_types` ends the message for a file with no banner.
    pub(in crate::io) fn new(input: Input, other_types: &str) -> Result<Self> {
        let (declared, mut lines) = (input.declared.clone(), Lines::new(input, LONGEST_LINE));
        let (object, header) = read_header(&mut lines, other_types).map_err(|e| lines.locate(e))?;
        declared.set(header.entries);
        Ok(Self { lines, object, header, threads: 0, block_len: BLOCK_LEN })
    }

    /// Sets the most threads to use. The default is 0, which means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// For tests, in which a small file must be many blocks.
    #[doc(hidden)]
    pub fn block_len(self, len: usize) -> Self {
        Self { block_len: len.max(1), ..self }
    }

    /// What the file says of itself, from which a caller can choose the types to read.
    pub fn header(&self) -> Header {
        self.header
    }

    /// Reads the matrix: a triangle is mirrored, duplicates are summed and explicit zeros are kept.
    /// A complex file needs a complex type.
    pub fn read_matrix<T: Value, I: Index>(mut self) -> Result<HostCsr<T, I>> {
        let reader = &mut self;
        precompiled!(T, I, |reader: &mut Reader| -> Result<HostCsr<T, I>> { reader.matrix() })
            .map_err(|e| self.lines.locate(e))
    }

    /// Reads a vector, or a matrix with one column or one row.
    pub fn read_vector<T: Value>(self) -> Result<Vec<T>> {
        check_is_vector((self.header.rows, self.header.cols)).map_err(|e| self.lines.locate(e))?;
        self.read_dense()
    }

    /// Reads every element, row by row, with zeros where the file has none. The [header](Self::header) has the shape.
    pub fn read_dense<T: Value>(mut self) -> Result<Vec<T>> {
        self.elements().map_err(|e| self.lines.locate(e))
    }

    /// One of `parts` runs of the listed entries, each followed by its mirror image.
    pub(in crate::io) fn read_part<T: Value>(mut self, (part, parts): (usize, usize)) -> Result<Triplets<T, i64>> {
        let Header { format, field, symmetry, rows, cols, entries } = self.header;
        let [start, end] = [part, part + 1].map(|part| (entries as u128 * part as u128 / parts as u128) as usize);
        let parser = Parser::new(self.object, self.header);
        let listed = check_value_type::<T>(field == Field::Complex)
            .and_then(|()| parser.read_some::<T>(&mut self.lines, self.block_len, start..end))
            .map_err(|e| self.lines.locate(e))?;
        let places: Box<dyn Iterator<Item = (usize, usize)>> = match format {
            Format::Coordinate if symmetry == Symmetry::General => return Ok(listed),
            Format::Coordinate => {
                Box::new(listed.rows.iter().zip(&listed.columns).map(|(&row, &column)| (row as usize, column as usize)))
            }
            Format::Array => {
                let down = move |column| (symmetry.first_stored_row(column)..rows).map(move |row| (row, column));
                Box::new((0..cols).flat_map(down).skip(start))
            }
        };
        Triplets::collect(listed.values.iter().zip(places).flat_map(|(&value, (row, column))| {
            let image = symmetry.mirror(value).filter(|_| row != column);
            [(row, column, value)].into_iter().chain(image.map(|image| (column, row, image)))
        }))
    }

    fn matrix<T: Value, I: Index>(&mut self) -> Result<HostCsr<T, I>> {
        let Header { format, field, symmetry, rows, cols, entries } = self.header;
        check_value_type::<T>(field == Field::Complex)?;
        let (is_general, listed) = (symmetry == Symmetry::General, entries as u128);
        let least_entries = match format {
            Format::Array => rows as u128 * cols as u128,
            Format::Coordinate if is_general => listed,
            // Only the diagonal is not mirrored.
            Format::Coordinate => 2 * listed - listed.min(rows as u128),
        };
        check_sparse_size::<T, I>((rows, cols), least_entries)?;

        let (triplets, threads) = self.triplets::<T, I>()?;
        if format == Format::Array {
            return dense::to_sparse((rows, cols), array::by_rows(self.header, triplets.values, threads)?, |_| true);
        }
        let mirror: Mirror<T> = &|value| symmetry.mirror(value).unwrap_or(value);
        triplets.assemble((rows, cols), (!is_general).then_some(mirror), threads)
    }

    fn elements<T: Value>(&mut self) -> Result<Vec<T>> {
        let Header { format, field, rows, cols, entries, .. } = self.header;
        check_value_type::<T>(field == Field::Complex)?;
        let len = check_dense_size((rows, cols), size_of::<T>())?;
        if format == Format::Coordinate && (len > 0 || entries > 0) {
            return dense::from_sparse(&self.matrix::<T, i64>()?);
        }
        let (triplets, threads) = self.triplets::<T, i64>()?;
        array::by_rows(self.header, triplets.values, threads)
    }

    /// The listed entries, and how many threads they are worth.
    fn triplets<T: Value, I: Index>(&mut self) -> Result<(Triplets<T, I>, usize)> {
        // Each thread's buffers are then small beside its share of the result.
        let threads = parallel::threads_for(self.header.entries / self.block_len.div_ceil(4), self.threads)?;
        Ok((Parser::new(self.object, self.header).read(&mut self.lines, self.block_len, threads)?, threads))
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Reader").field(&self.header).finish()
    }
}
