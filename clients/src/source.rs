//! A matrix as a command line names it.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use respar::files::Reader;
use respar::{Complex64, HostCsr, IndexBase};
use respar_runtime::fallible;

use crate::coordinates::Coordinates;
use crate::generators::{self, Generator};
use crate::number::{Number, Position};

/// A file whose header has been read, or a generator.
pub enum Source {
    /// An open file.
    File(Reader),
    /// A generator.
    Generated(Generator),
    /// Copies of a file or a generator, named as in `tiled:40:a.mtx`.
    Tiled {
        /// The whole name.
        name: String,
        /// The copies on the diagonal.
        copies: usize,
        /// What is copied.
        tile: Box<Source>,
    },
}

fn after_tiled(text: &str) -> Option<&str> {
    text.split_once(':').filter(|(family, _)| family.eq_ignore_ascii_case("tiled")).map(|(_, rest)| rest)
}

impl Source {
    /// Opens the file of this name if there is one, or standard input for `-`, and otherwise takes it as a generator's.
    pub fn open(name: &Path) -> Result<Self> {
        if name == Path::new("-") || name.try_exists().unwrap_or(true) {
            return Ok(Self::File(Reader::open(name)?));
        }
        if let Some((text, rest)) = name.to_str().and_then(|text| Some((text, after_tiled(text)?))) {
            let (copies, tile) = rest
                .split_once(':')
                .filter(|(_, tile)| !tile.is_empty())
                .and_then(|(copies, tile)| Some((copies.parse().ok()?, tile)))
                .with_context(|| format!("{text}: it needs a whole number and a matrix, as in tiled:16:a.mtx"))?;
            ensure!(after_tiled(tile).is_none(), "{text}: a tiled matrix cannot be tiled again");
            return Ok(Self::Tiled { name: text.into(), copies, tile: Box::new(Self::open(tile.as_ref())?) });
        }
        match name.to_str().and_then(Generator::parse) {
            Some(generator) => Ok(Self::Generated(generator?)),
            None => bail!("{}: no such file, and not a generator ({})", name.display(), generators::names()),
        }
    }

    /// Sets the most threads with which a file is read, or 0 for every core.
    pub fn threads(self, threads: usize) -> Self {
        match self {
            Self::File(reader) => Self::File(reader.threads(threads)),
            Self::Tiled { name, copies, tile } => Self::Tiled { name, copies, tile: Box::new(tile.threads(threads)) },
            Self::Generated(_) => self,
        }
    }

    /// Whether the values need a complex type.
    pub fn is_complex(&self) -> bool {
        match self {
            Self::File(reader) => reader.is_complex(),
            Self::Tiled { tile, .. } => tile.is_complex(),
            Self::Generated(_) => false,
        }
    }

    /// Whether the matrix may need 64-bit indices.
    pub fn is_huge(&self) -> bool {
        let Self::File(reader) = self else { return false };
        let (rows, cols) = reader.shape();
        i32::try_from(reader.max_entries().max(rows).max(cols)).is_err()
    }

    /// The places of the nodes, if the source knows them.
    pub fn coordinates(&self) -> Result<Option<Coordinates>> {
        if let Self::Generated(generator) = self { generator.coordinates() } else { Ok(None) }
    }

    /// Reads or generates the matrix, with 32-bit indices.
    pub fn load<T: Number>(self) -> Result<HostCsr<T>> {
        match self {
            Self::File(reader) => Ok(reader.read_matrix()?),
            generated => {
                let rows = generated.shape()?.0;
                generated.generate_rows(0..rows)
            }
        }
    }

    /// The rows and the columns.
    pub fn shape(&self) -> Result<(usize, usize)> {
        match self {
            Self::File(reader) => Ok(reader.shape()),
            Self::Generated(generator) => generator.shape(),
            Self::Tiled { name, copies, tile } => generators::tiled_shape(name, *copies, tile.shape()?),
        }
    }

    pub(crate) fn generate_rows<T: Number>(self, rows: Range<usize>) -> Result<HostCsr<T>> {
        match self {
            Self::File(_) => bail!("a file is not generated"),
            Self::Generated(generator) => generator.generate_rows(rows),
            Self::Tiled { name, copies, tile } => generators::tiled(&name, copies, &tile.load()?, rows),
        }
    }

    /// Reads or generates the matrix.
    pub fn load_indexed<T: Number, I: Position>(self) -> Result<HostCsr<T, I>> {
        let a = match self {
            Self::File(reader) => return Ok(reader.read_matrix()?),
            generated => generated.load::<T>()?,
        };
        let [offsets, columns] = [a.row_offsets(), a.column_indices()]
            .map(|all| fallible::collect(all.iter().map(|&at| I::at(at as usize))));
        Ok(HostCsr::from_csr((a.rows(), a.cols()), &offsets?, &columns?, a.values(), IndexBase::Zero)?)
    }

    /// Loads the matrix with the narrowest types that hold it, and hands it to `job`.
    pub fn load_for<J: Job>(self, complex: bool, job: J) -> Result<J::Output> {
        match (complex || self.is_complex(), self.is_huge(), self) {
            (true, true, Self::File(reader)) => job.run(reader.read_matrix::<Complex64, i64>()?),
            (false, true, Self::File(reader)) => job.run(reader.read_matrix::<f64, i64>()?),
            (true, _, source) => job.run(source.load::<Complex64>()?),
            (false, _, source) => job.run(source.load::<f64>()?),
        }
    }

    /// Loads the matrix in `f64`, keeping only the real parts of a complex one.
    pub fn load_real(self) -> Result<HostCsr<f64>> {
        if !self.is_complex() {
            return self.load();
        }
        let a = self.load::<Complex64>()?;
        let values = fallible::collect(a.values().iter().map(|value| value.re))?;
        Ok(HostCsr::from_csr((a.rows(), a.cols()), a.row_offsets(), a.column_indices(), &values, IndexBase::Zero)?)
    }
}

/// Work on a matrix whose types are known only at run time.
pub trait Job {
    /// What it produces.
    type Output;

    /// Does the work.
    fn run<T: Number, I: Position>(self, matrix: HostCsr<T, I>) -> Result<Self::Output>;
}
