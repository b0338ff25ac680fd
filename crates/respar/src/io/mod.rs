//! Matrices in files.

mod contents;
mod dense;
mod draft;
pub mod files;
mod input;
mod limits;
mod lines;
pub mod matrix_market;
mod number;
mod output;
mod parallel;
mod triplets;

use std::path::Path;

use respar_runtime::{Device, Result, Scope};

use crate::matrix::Csr;
use crate::numeric::{Index, Value};
use matrix_market::Reader;

impl<T: Value, I: Index> Csr<T, I> {
    /// Reads a [Matrix Market](crate::matrix_market) file onto a device.
    #[track_caller]
    pub fn from_matrix_market(device: &Device, path: impl AsRef<Path>) -> Result<Self> {
        Scope::check_may_block("Csr::from_matrix_market")?;
        Self::new(device, Reader::open(path)?.read_matrix()?)
    }
}
