//! Matrices and vectors from generators and files, of which each rank makes or reads only a part.

use anyhow::Result;
use respar::files::Reader;
use respar::{Handle, IndexBase};
use respar_mpi::{Communicator, Matrix, Partition};
use respar_runtime::fallible;

use crate::number::Number;
use crate::source::Source;

impl Source {
    /// Reads or generates the matrix, on the communicator's own partitions. `adjust` may change this rank's values.
    pub fn distribute<T: Number>(
        self,
        handle: &mut Handle,
        comm: &Communicator,
        adjust: impl FnOnce(&mut [T]),
    ) -> Result<Matrix<T>> {
        let (rows, cols) = self.shape()?;
        let shape = (&comm.partition(rows)?, &comm.partition(cols)?);
        if let Self::File(reader) = self {
            let (rows, columns, mut values) = reader.read_part((comm.rank(), comm.ranks()))?;
            adjust(&mut values);
            return Ok(Matrix::from_triplets(handle, shape, &rows, &columns, &values, IndexBase::Zero)?);
        }
        let mut own = self.generate_rows(shape.0.own())?;
        adjust(own.values_mut());
        let [offsets, columns] =
            [own.row_offsets(), own.column_indices()].map(|all| fallible::collect(all.iter().map(|&at| at.into())));
        Ok(Matrix::from_rows(handle, shape, &offsets?, &columns?, own.values(), IndexBase::Zero)?)
    }
}

/// This rank's parts of a file's columns, one after another. A file of one row counts as a column, unless there is to be
/// one row. The file's shape has been checked.
pub fn read_vectors<T: Number>(reader: Reader, partition: &Partition) -> Result<Vec<T>> {
    let (comm, own, (rows, cols)) = (partition.communicator(), partition.own(), reader.shape());
    comm.check_same(&format!("a file of {rows} × {cols} elements"))?;
    let (mut row_of, mut vector_of, values) = reader.read_part((comm.rank(), comm.ranks()))?;
    let is_turned = rows != partition.total();
    if is_turned {
        std::mem::swap(&mut row_of, &mut vector_of);
    }
    let mut elements = fallible::filled(None, own.len().saturating_mul(if is_turned { 1 } else { cols.max(1) }))?;
    for (row, vector, value) in partition.deal::<T>(&row_of, &vector_of, &values)? {
        let element = &mut elements[vector * own.len() + row - own.start];
        *element = Some(element.map_or(value, |sum| sum + value));
    }
    Ok(fallible::collect(elements.into_iter().map(Option::unwrap_or_default))?)
}

/// Whether it holds on every rank.
pub fn holds_everywhere(comm: &Communicator, holds: bool) -> Result<bool> {
    Ok(!comm.gather(holds.into())?.contains(&0))
}
