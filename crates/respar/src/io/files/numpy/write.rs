//! Writing NumPy's and SciPy's files.

use std::io::{self, BufWriter, Seek, Write};

use npyz::{AutoSerialize, DType, WriteOptions, WriterBuilder};
use num_complex::{Complex32, Complex64};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::io::contents::Contents;

pub(in crate::io::files) fn write_npy(
    out: &mut dyn Write,
    contents: &Contents,
    dimensions: &[usize],
) -> io::Result<()> {
    let (len, cols) = (contents.rows * contents.cols, contents.cols);
    let mut elements = (0..len).map(|at| contents.find(at / cols, at % cols).unwrap_or_default());
    write_values(out, contents, dimensions, &mut elements)
}

pub(in crate::io::files) fn write_npz(out: &mut dyn Write, contents: &Contents) -> io::Result<()> {
    let Contents { rows, cols, len, .. } = *contents;
    let entries = || contents.entries(0..len);
    // No array has more than 16 bytes for each of these. Deflate may add a little.
    let is_large = len.max(rows) >= 1 << 27;
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).large_file(is_large);
    let mut archive = Archive {
        zip: ZipWriter::new_stream(FailsOnce(Some(out))),
        options,
        is_wide: rows.max(cols).max(len) > i32::MAX as usize,
    };

    // COO needs no offsets, of which a matrix with no columns could have too many.
    let format = if contents.is_sparse() {
        archive.add_indices("indices", len, &mut entries().map(|(_, column, _)| column))?;
        archive.add_indices("indptr", rows + 1, &mut (0..=rows).map(|row| contents.row_start(row)))?;
        b"csr"
    } else {
        archive.add_indices("row", len, &mut entries().map(|(row, _, _)| row))?;
        archive.add_indices("col", len, &mut entries().map(|(_, column, _)| column))?;
        b"coo"
    };
    archive.add("format", |out| {
        let three_bytes = DType::Plain("|S3".parse().expect("the type is valid"));
        let mut array = WriteOptions::<[u8]>::new().dtype(three_bytes).shape(&[]).writer(out).begin_nd()?;
        array.push(format).and_then(|()| array.finish())
    })?;
    archive.add("shape", |out| write_array(out, &[2], [rows as i64, cols as i64].into_iter()))?;
    archive.add("data", |out| write_values(out, contents, &[len], &mut (0..len).map(|at| contents.value(at))))?;
    Ok(archive.zip.finish().map(drop)?)
}

/// Discards what follows an error. A `ZipWriter` that is dropped writes on, and would print a second error itself.
struct FailsOnce<'a>(Option<&'a mut dyn Write>);

impl Write for FailsOnce<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.0.as_mut().map_or(Ok(()), |out| out.write_all(bytes));
        written.map(|()| bytes.len()).inspect_err(|_| self.0 = None)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Archive<W: Write + Seek> {
    zip: ZipWriter<W>,
    options: SimpleFileOptions,
    /// Whether indices need 64 bits.
    is_wide: bool,
}

impl<W: Write + Seek> Archive<W> {
    fn add(&mut self, name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.zip.start_file(format!("{name}.npy"), self.options)?;
        write(&mut self.zip)
    }

    fn add_indices(&mut self, name: &str, len: usize, indices: &mut dyn Iterator<Item = usize>) -> io::Result<()> {
        match self.is_wide {
            true => self.add(name, |out| write_array(out, &[len], indices.map(|index| index as i64))),
            false => self.add(name, |out| write_array(out, &[len], indices.map(|index| index as i32))),
        }
    }
}

/// In the type that the contents have.
fn write_values(
    out: &mut dyn Write,
    contents: &Contents,
    dimensions: &[usize],
    values: &mut dyn Iterator<Item = Complex64>,
) -> io::Result<()> {
    match (contents.is_complex, contents.is_single()) {
        (false, true) => write_array(out, dimensions, values.map(|value| value.re as f32)),
        (false, false) => write_array(out, dimensions, values.map(|value| value.re)),
        (true, true) => write_array(out, dimensions, values.map(|it| Complex32::new(it.re as f32, it.im as f32))),
        (true, false) => write_array(out, dimensions, values),
    }
}

fn write_array<E: AutoSerialize>(
    out: &mut dyn Write,
    dimensions: &[usize],
    elements: impl Iterator<Item = E>,
) -> io::Result<()> {
    let dimensions: Vec<_> = dimensions.iter().map(|&len| len as u64).collect();
    let out = BufWriter::with_capacity(64 << 10, out);
    let mut array = WriteOptions::new().default_dtype().shape(&dimensions).writer(out).begin_nd()?;
    array.extend(elements).and_then(|()| array.finish())
}
