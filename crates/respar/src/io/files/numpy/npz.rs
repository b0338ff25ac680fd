//! The arrays of a file that SciPy's `save_npz` wrote.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use respar_runtime::{Error, Result, ensure, error};
use zip::ZipArchive;
use zip::result::ZipError;

use super::array::Array;
use super::sparse::Layout;
use crate::io::files::other::Summary;
use crate::io::input::{unreadable, within};
use crate::io::limits::check_sparse_size;
use crate::io::lines::quote;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};

const MOST_LISTED: usize = 10;

/// A `.npz` file whose arrays' lengths agree with its format and its shape.
pub(in crate::io::files) struct Npz {
    arrays: Arrays,
    layout: Layout,
}

impl Npz {
    pub fn open(path: &Path) -> Result<(Summary, Self)> {
        // Opening a pipe again would wait for ever.
        ensure!(path.is_file(), Io, "a .npz file is read from its end, so it cannot be a pipe");
        let file = File::open(path).map_err(unreadable)?;
        let mut arrays = Arrays(ZipArchive::new(BufReader::new(file)).map_err(damaged)?);
        let format = arrays.read("format", Array::read_word)?;
        let dimensions = arrays.read("shape", |array, bytes| {
            ensure!(matches!(array.len(), 1 | 2), Parse, "there are {} dimensions, but a matrix has 2", array.len());
            let extent = |len: i64| usize::try_from(len).map_err(|_| error!(Parse, "a dimension is {len}"));
            array.read_indices::<i64>(bytes)?.into_iter().map(extent).collect::<Result<Vec<_>>>()
        })?;
        let is_complex = arrays.read("data", |array, _| array.is_complex())?;
        let layout = Layout::new(&format, &dimensions, &mut arrays)?;
        let summary = Summary { shape: layout.shape, is_complex, max_entries: layout.values, vector_hint: "" };
        Ok((summary, Self { arrays, layout }))
    }

    pub fn read_matrix<T: Value, I: Index>(mut self) -> Result<HostCsr<T, I>> {
        check_sparse_size::<T, I>(self.layout.shape, self.layout.values as u128)?;
        self.layout.read(&mut self.arrays).map_err(|error| match error.kind() {
            // The arguments were the file's.
            respar_runtime::ErrorKind::InvalidArgument => error!(Parse, "{error}"),
            _ => error,
        })
    }
}

pub(super) struct Arrays(ZipArchive<BufReader<File>>);

impl Arrays {
    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(&format!("{name}.npy")).is_some()
    }

    pub fn dimensions(&mut self, name: &str) -> Result<Vec<usize>> {
        self.read(name, |array, _| Ok(array.dimensions.clone()))
    }

    /// Calls `read` with an array's header and the bytes after it.
    pub fn read<R>(&mut self, name: &str, read: impl FnOnce(&Array, &mut dyn Read) -> Result<R>) -> Result<R> {
        if !self.has(name) {
            let names = self.0.file_names_raw().take(MOST_LISTED).map(quote).collect::<Vec<_>>().join(", ");
            let more = if self.0.len() > MOST_LISTED { ", …" } else { "" };
            return Err(error!(
                Parse,
                "not a sparse matrix from SciPy's save_npz: it has no \"{name}.npy\" among [{names}{more}]; \
                 save a dense array as a .npy file"
            ));
        }
        let member = self.0.by_name(&format!("{name}.npy")).map_err(damaged);
        let outcome = member.and_then(|mut bytes| read(&Array::read_header(&mut bytes)?, &mut bytes));
        outcome.map_err(|e| within(&format!("{name}.npy"), e))
    }
}

fn damaged(error: ZipError) -> Error {
    match error {
        ZipError::Io(error) => unreadable(error),
        _ => error!(Parse, "not a zip archive that can be read, or a damaged one: {error}"),
    }
}
