//! Writing files.

use std::io::{self, Write};
use std::path::Path;

use num_complex::Complex64;
use respar_runtime::{ErrorKind, Result, ensure};

use super::header::{check_banner, check_square};
use super::{Field, Format, Symmetry};
use crate::io::contents::{Contents, write_in_blocks};
use crate::io::number::{push_count, push_integer, push_real};
use crate::io::output::Output;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};

/// How to write a file. By default a matrix is general and in coordinate form, a dense matrix or a
/// vector is an array, and the field is the value type's.
///
/// A path that ends in `.gz` is compressed. The file appears whole or not at all. A field or a
/// symmetry that would change a value is an error, except that a pattern leaves the values out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Writer {
    format: Option<Format>,
    field: Option<Field>,
    symmetry: Option<Symmetry>,
    threads: usize,
}

impl Writer {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how the entries are listed.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Sets what the values are written as.
    pub fn field(self, field: Field) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Writes only the lower triangle of a matrix that has this symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry: Some(symmetry), ..self }
    }

    /// Sets the most threads to use. The default is 0, which means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Writes a matrix.
    pub fn write_matrix<T: Value, I: Index>(&self, path: impl AsRef<Path>, matrix: &HostCsr<T, I>) -> Result<()> {
        self.write(Output::file(path.as_ref()), &Contents::sparse(matrix))
    }

    /// Writes a vector, as a matrix with one column.
    pub fn write_vector<T: Value>(&self, path: impl AsRef<Path>, vector: &[T]) -> Result<()> {
        self.write_dense(path, (vector.len(), 1), vector)
    }

    /// Writes a dense matrix, whose elements are given row by row. `shape` is (rows, columns).
    pub fn write_dense<T: Value>(&self, path: impl AsRef<Path>, shape: (usize, usize), elements: &[T]) -> Result<()> {
        self.write(Output::file(path.as_ref()), &Contents::dense(shape, elements)?)
    }

    pub(in crate::io) fn write(&self, output: Output, contents: &Contents) -> Result<()> {
        let format = self.format.unwrap_or(if contents.is_sparse() { Format::Coordinate } else { Format::Array });
        let field = self.field.unwrap_or(if contents.is_complex { Field::Complex } else { Field::Real });
        // The format calls a real Hermitian matrix symmetric.
        let symmetry = match self.symmetry.unwrap_or(Symmetry::General) {
            Symmetry::Hermitian if field != Field::Complex => Symmetry::Symmetric,
            symmetry => symmetry,
        };
        let listing = Listing { contents, format, field, symmetry };
        let mut checked = listing.check_header();
        if self.field.is_some() || self.symmetry.is_some() {
            checked =
                checked.and_then(|()| contents.entries(0..contents.len).try_for_each(|it| listing.check_entry(it)));
        }
        checked.map_err(|e| output.refusal(ErrorKind::InvalidArgument, e))?;
        output.write(|out| listing.write(out, self.threads))
    }
}

/// A matrix, and the banner that it is to be written under.
#[derive(Clone, Copy)]
struct Listing<'a> {
    contents: &'a Contents<'a>,
    format: Format,
    field: Field,
    symmetry: Symmetry,
}

impl Listing<'_> {
    fn check_header(&self) -> Result<()> {
        let Contents { rows, cols, .. } = *self.contents;
        let can_count = self.format == Format::Coordinate || rows.checked_mul(cols).is_some();
        ensure!(can_count, InvalidArgument, "{rows} × {cols} entries are too many to count");
        check_banner(self.format, self.field, self.symmetry).and(check_square(self.symmetry, rows, cols))
    }

    fn check_entry(&self, (row, column, value): (usize, usize, Complex64)) -> Result<()> {
        let (Self { contents, format, field, symmetry }, at) = (*self, (row + 1, column + 1));
        let fits = match field {
            Field::Pattern | Field::Complex => true,
            Field::Real => value.im == 0.0,
            Field::Integer => value.im == 0.0 && value.re.fract() == 0.0,
        };
        let shown: &dyn std::fmt::Debug = if contents.is_complex { &value } else { &value.re };
        ensure!(fits, InvalidArgument, "the entry at {at:?} is {shown:?}, which is not {field}");
        let Some(expected) = symmetry.mirror(value) else { return Ok(()) };
        let across = contents.find(column, row).or((format == Format::Array).then_some(Complex64::ZERO));
        let matches = across.is_some_and(|across| field == Field::Pattern || same(across, expected));
        let has_no_diagonal = symmetry != Symmetry::SkewSymmetric || row != column || value == Complex64::ZERO;
        ensure!(matches && has_no_diagonal, InvalidArgument, "the matrix is not {symmetry}: see the entry at {at:?}");
        Ok(())
    }

    fn write(&self, out: &mut (dyn Write + Send), threads: usize) -> io::Result<()> {
        let Self { contents, format, field, symmetry } = *self;
        let Contents { rows, cols, len, .. } = *contents;
        let is_listed = |row: usize, column: usize| row >= symmetry.first_stored_row(column);
        writeln!(out, "%%MatrixMarket matrix {format} {field} {symmetry}")?;
        if format == Format::Array {
            writeln!(out, "{rows} {cols}")?;
            return write_in_blocks(out, rows * cols, threads, |range, text| {
                for (row, column) in range.map(|at| (at % rows, at / rows)).filter(|&(r, c)| is_listed(r, c)) {
                    self.push_value(text, contents.find(row, column).unwrap_or_default());
                    text.push(b'\n');
                }
            });
        }
        let listed = |range| contents.entries(range).filter(|&(row, column, _)| is_listed(row, column));
        writeln!(out, "{rows} {cols} {}", if symmetry == Symmetry::General { len } else { listed(0..len).count() })?;
        write_in_blocks(out, len, threads, |range, text| {
            for (row, column, value) in listed(range) {
                push_count(text, row + 1);
                text.push(b' ');
                push_count(text, column + 1);
                if field != Field::Pattern {
                    text.push(b' ');
                    self.push_value(text, value);
                }
                text.push(b'\n');
            }
        })
    }

    fn push_value(&self, text: &mut Vec<u8>, value: Complex64) {
        if self.field == Field::Integer {
            return push_integer(text, value.re);
        }
        push_real(text, value.re, self.contents.is_single());
        if self.field == Field::Complex {
            text.push(b' ');
            push_real(text, value.im, self.contents.is_single());
        }
    }
}

fn same(a: Complex64, b: Complex64) -> bool {
    [(a.re, b.re), (a.im, b.im)].into_iter().all(|(a, b)| a == b || (a.is_nan() && b.is_nan()))
}
