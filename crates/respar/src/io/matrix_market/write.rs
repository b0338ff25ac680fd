//! Writing files.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use respar_runtime::{Result, ensure, error};

use super::header::{check_banner, check_square};
use super::{Field, Format, Symmetry};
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

    /// Writes a matrix.
    pub fn write_matrix<T: Value, I: Index>(&self, path: impl AsRef<Path>, matrix: &HostCsr<T, I>) -> Result<()> {
        let entry = |row: usize, column: usize| {
            let range = matrix.row(row);
            let found = matrix.column_indices()[range.clone()].binary_search(&I::from_position(column));
            found.ok().map(|at| matrix.values()[range.start + at])
        };
        let (shape, format) = ((matrix.rows(), matrix.cols()), self.format.unwrap_or(Format::Coordinate));
        self.write(path.as_ref(), shape, format, || matrix.entries(), entry)
    }

    /// Writes a vector, as a matrix with one column.
    pub fn write_vector<T: Value>(&self, path: impl AsRef<Path>, vector: &[T]) -> Result<()> {
        self.write_dense(path, (vector.len(), 1), vector)
    }

    /// Writes a dense matrix, whose elements are given row by row. `shape` is (rows, columns).
    pub fn write_dense<T: Value>(&self, path: impl AsRef<Path>, shape: (usize, usize), elements: &[T]) -> Result<()> {
        let ((rows, cols), len) = (shape, elements.len());
        ensure!(
            rows.checked_mul(cols) == Some(len),
            InvalidArgument,
            "{len} elements are not a {rows} × {cols} matrix"
        );
        let entries = || elements.iter().enumerate().map(|(at, &value)| (at / cols, at % cols, value));
        let format = self.format.unwrap_or(Format::Array);
        self.write(path.as_ref(), shape, format, entries, |row, column| Some(elements[row * cols + column]))
    }

    fn write<T: Value, E: Iterator<Item = (usize, usize, T)>>(
        &self,
        path: &Path,
        (rows, cols): (usize, usize),
        format: Format,
        entries: impl Fn() -> E,
        entry: impl Fn(usize, usize) -> Option<T>,
    ) -> Result<()> {
        let field = self.field.unwrap_or(if T::HAS_IMAGINARY { Field::Complex } else { Field::Real });
        // The format calls a real Hermitian matrix symmetric.
        let symmetry = match self.symmetry.unwrap_or(Symmetry::General) {
            Symmetry::Hermitian if field != Field::Complex => Symmetry::Symmetric,
            symmetry => symmetry,
        };
        let check_entry = |(row, column, value): (usize, usize, T)| {
            let at = (row + 1, column + 1);
            ensure!(fits(field, value), InvalidArgument, "the entry at {at:?} is {value:?}, which is not {field}");
            let Some(expected) = symmetry.mirror(value) else { return Ok(()) };
            let across = entry(column, row).or((format == Format::Array).then_some(T::ZERO));
            let matches = across.is_some_and(|across| field == Field::Pattern || same(across, expected));
            let has_no_diagonal = symmetry != Symmetry::SkewSymmetric || row != column || value == T::ZERO;
            ensure!(
                matches && has_no_diagonal,
                InvalidArgument,
                "the matrix is not {symmetry}: see the entry at {at:?}"
            );
            Ok(())
        };
        let checked = check_banner(format, field, symmetry).and(check_square(symmetry, rows, cols));
        let checked = checked.and_then(|()| entries().try_for_each(check_entry));
        checked.map_err(|e| error!(InvalidArgument, "cannot write {}: {e}", path.display()))?;

        let write_text = |out: &mut dyn Write| {
            writeln!(out, "%%MatrixMarket matrix {format} {field} {symmetry}")?;
            if format == Format::Array {
                writeln!(out, "{rows} {cols}")?;
                let positions = (0..cols).flat_map(|c| (symmetry.first_stored_row(c)..rows).map(move |r| (r, c)));
                return positions
                    .into_iter()
                    .try_for_each(|(r, c)| write_value(out, "", field, entry(r, c).unwrap_or(T::ZERO)));
            }
            let stored = || entries().filter(|&(row, column, _)| row >= symmetry.first_stored_row(column));
            writeln!(out, "{rows} {cols} {}", stored().count())?;
            stored().try_for_each(|(row, column, value)| {
                write!(out, "{} {}", row + 1, column + 1)?;
                write_value(out, " ", field, value)
            })
        };
        replace_file(path, write_text).map_err(|e| error!(Io, "cannot write {}: {e}", path.display()))
    }
}

fn parts<T: Value>(value: T) -> [f64; 2] {
    let (re, im) = value.re_im();
    [re.into(), im.into()]
}

fn fits<T: Value>(field: Field, value: T) -> bool {
    let [re, im] = parts(value);
    match field {
        Field::Pattern | Field::Complex => true,
        Field::Real => im == 0.0,
        Field::Integer => im == 0.0 && re.fract() == 0.0,
    }
}

fn same<T: Value>(a: T, b: T) -> bool {
    parts(a).into_iter().zip(parts(b)).all(|(a, b)| a == b || (a.is_nan() && b.is_nan()))
}

/// Ends the line. `{:?}` gives the shortest text that reads back as the same number.
fn write_value<T: Value>(out: &mut dyn Write, space: &str, field: Field, value: T) -> io::Result<()> {
    let (re, im) = value.re_im();
    match field {
        Field::Pattern => writeln!(out),
        Field::Real => writeln!(out, "{space}{re:?}"),
        Field::Integer => writeln!(out, "{space}{re:.0}"),
        Field::Complex => writeln!(out, "{space}{re:?} {im:?}"),
    }
}

/// Writes beside the file and then renames, so that a failure leaves what was there.
fn replace_file(path: &Path, write_text: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let write_to = |file: &File| {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
            let mut out = BufWriter::new(GzEncoder::new(file, Compression::default()));
            write_text(&mut out)?;
            out.into_inner()?.finish().map(drop)
        } else {
            let mut out = BufWriter::new(file);
            write_text(&mut out)?;
            out.flush()
        }
    };
    let existing = fs::metadata(path).ok();
    // A pipe, a terminal or a link to nothing cannot be replaced, and `/dev/stdout` may be a log.
    let is_special =
        path.parent().is_some_and(|parent| ["/dev", "/dev/fd"].iter().any(|folder| parent == Path::new(folder)));
    if is_special || existing.as_ref().map_or(path.is_symlink(), |metadata| !metadata.is_file()) {
        return write_to(&File::options().append(true).create(true).open(path)?);
    }
    let target = if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let draft = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), |path| File::create_new(path));
    // The draft's own name would only confuse.
    let draft = draft.map_err(|e| match e.kind() {
        io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
        kind => kind.into(),
    })?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    write_to(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|e| e.error)
}
