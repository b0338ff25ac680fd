//! NumPy's arrays, and the archives of them in which SciPy keeps a sparse matrix.

mod array;
mod npz;
mod sparse;
mod write;

use respar_runtime::{Result, error};

use super::other::Summary;
use crate::io::input::{Bytes, Input};
use crate::io::triplets::Triplets;
use crate::numeric::Value;
use array::Array;
pub(super) use npz::Npz;
pub(super) use write::{write_npy, write_npz};

/// A `.npy` file whose header has been read.
pub(super) struct Npy {
    array: Array,
    bytes: Bytes,
}

impl Npy {
    pub fn open(Input { mut bytes, declared, .. }: Input) -> Result<(Summary, Self)> {
        let array = Array::read_header(&mut bytes)?;
        let shape = match array.dimensions[..] {
            [] => (1, 1),
            [len] => (len, 1),
            [rows, cols] => (rows, cols),
            ref more => return Err(error!(Parse, "the array has {} dimensions, but a matrix has 2", more.len())),
        };
        declared.set(array.len());
        let summary = Summary { shape, is_complex: array.is_complex()?, max_entries: array.len(), vector_hint: "" };
        Ok((summary, Self { array, bytes }))
    }

    pub fn read_part<T: Value>(mut self, (part, parts): (usize, usize), cols: usize) -> Result<Triplets<T, i64>> {
        let len = self.array.len().div_ceil(parts);
        self.array.read_run(&mut self.bytes, part * len..(part + 1) * len, cols)
    }

    pub fn read_elements<T: Value>(mut self) -> Result<Vec<T>> {
        self.array.read_values(&mut self.bytes)
    }
}
