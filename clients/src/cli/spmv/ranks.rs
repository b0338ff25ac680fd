//! `respar spmv` on several ranks.

use anyhow::{Result, ensure};
use respar::files::Reader;
use respar::{Buffer, Complex64, Handle};
use respar_clients::number::Number;
use respar_clients::ranks::read_vectors;
use respar_clients::reference::arithmetic::norm;
use respar_clients::source::Source;
use respar_runtime::fallible;

use super::{Arguments, Summary};
use crate::files;
use crate::ranks::{Rank, refuse_standard_input};

impl Arguments {
    pub fn check_usage_on_ranks(&self) {
        refuse_standard_input([&self.matrix].into_iter().chain(&self.x));
    }

    pub fn run_on_ranks(&self, rank: &mut Rank) -> Result<()> {
        rank.check_outputs(&[("--output", &self.result.output), ("--dot", &self.dot)])?;
        let source = rank.options.source(&self.matrix)?;
        let x = self.x.as_ref().map(|path| rank.options.reader(path)).transpose()?;
        if let Some((path, (rows, cols))) = self.x.as_ref().zip(x.as_ref().map(Reader::shape)) {
            ensure!(rows <= 1 || cols <= 1, "{}: x is {rows} × {cols}, but must be a vector", path.display());
            let shape = source.shape()?;
            self.check_len_of_x(rows * cols, if self.transpose { shape.0 } else { shape.1 })?;
        }
        let is_complex = source.is_complex() || x.as_ref().is_some_and(Reader::is_complex);
        if is_complex { self.multiply::<Complex64>(rank, source, x) } else { self.multiply::<f64>(rank, source, x) }
    }

    fn multiply<T: Number>(&self, rank: &mut Rank, source: Source, x: Option<Reader>) -> Result<()> {
        let (shape, is_first, handle) = (source.shape()?, rank.is_first(), &mut rank.handle);
        let a = source.distribute::<T>(handle, &rank.comm, |_| ())?;
        let a = if self.transpose { a.transpose(handle)? } else { a };
        let x = match x {
            Some(reader) => read_vectors(reader, a.cols())?,
            None => fallible::filled(T::ONE, a.cols().own().len())?,
        };
        let (x, mut y) = (Buffer::from_vec(handle.device(), x)?, a.rows().zeros()?);
        let mut multiply = |handle: &mut Handle| a.spmv(handle, T::ONE, &x, T::ZERO, &mut y);
        let graph = self.dot.as_ref().map(|_| handle.capture(&mut multiply)).transpose()?;
        if let Some((path, graph)) = self.dot.as_ref().zip(graph).filter(|_| is_first) {
            files::write_text(path, &graph.to_dot())?;
        }
        multiply(handle)?;
        let (y, mut length) = (y.into_vec()?, 0.0);
        a.rows().read_on_first_rank(1, &y, |element| {
            length = norm((0..a.rows().total()).map(|row| element(row, 0).widen()));
            Ok(())
        })?;
        let y = rank.write(&self.result, a.rows(), 1, &y)?;
        Summary { shape, nnz: a.nnz(), y: &y, norm: length }.print(self, rank.options, &rank.setting())
    }
}
