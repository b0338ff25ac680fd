//! Matrices and solvers that span MPI's ranks. A caller makes each call within [`Communicator::together`], since an
//! operand may have the wrong type on one rank alone.

mod solver;

use std::any::Any;

use respar::{Handle, IndexBase, Norm, Result, Value};
pub use respar_mpi::{Communicator, Partition};
use respar_runtime::error;

use crate::{Array, Coefficient, Operation, Typed, ValueType, with_value};
pub use solver::Solver;

/// A rank's entries, on the host.
#[derive(Clone, Copy)]
pub struct Entries<'a> {
    /// Whether `rows` has the offsets of this rank's rows, rather than each entry's row.
    pub is_compressed: bool,
    /// See `is_compressed`.
    pub rows: &'a [i64],
    /// In the whole matrix.
    pub columns: &'a [i64],
    /// Their bytes, aligned for their type.
    pub values: &'a [u8],
    /// That of the values.
    pub value_type: ValueType,
    /// What the indices count from.
    pub base: IndexBase,
}

/// A [`respar_mpi::Matrix`], with the transposes that have been asked for.
pub trait Matrix: Any + Send + Sync {
    /// How the rows and the columns are split.
    fn partitions(&self) -> [&Partition; 2];
    /// The entries of all ranks together.
    fn nnz(&self) -> usize;
    /// That of the values.
    fn value_type(&self) -> ValueType;
    /// Enqueues new values, in the order of the first ones.
    fn set_values(&mut self, handle: &mut Handle, values: &Array) -> Result<()>;
    /// Enqueues a product. The first with either transpose plans that, and so blocks.
    fn spmv(
        &mut self,
        handle: &mut Handle,
        op: Operation,
        factors: &[Coefficient; 2],
        x: &Array,
        y: &Array,
    ) -> Result<()>;
}

struct Forms<T> {
    plain: respar_mpi::Matrix<T>,
    /// The transpose, and the conjugate one.
    turned: [Option<respar_mpi::Matrix<T>>; 2],
}

impl dyn Matrix {
    /// It blocks.
    pub fn new(handle: &mut Handle, shape: (&Partition, &Partition), entries: Entries<'_>) -> Result<Box<Self>> {
        fn new<T: Value + Typed>(
            h: &mut Handle,
            shape: (&Partition, &Partition),
            entries: Entries<'_>,
        ) -> Result<Box<dyn Matrix>> {
            let values = bytemuck::try_cast_slice::<_, T>(entries.values).or_else(|_| match entries.values {
                [] => Ok(&[][..]),
                _ => Err(error!(InvalidArgument, "the values are not aligned for {:?}", T::TYPE)),
            })?;
            let build =
                if entries.is_compressed { respar_mpi::Matrix::from_rows } else { respar_mpi::Matrix::from_triplets };
            let plain = build(h, shape, entries.rows, entries.columns, values, entries.base)?;
            Ok(Box::new(Forms { plain, turned: [None, None] }))
        }
        with_value!(entries.value_type, new(handle, shape, entries))
    }

    /// The ranks that it spans.
    pub fn communicator(&self) -> &Communicator {
        self.partitions()[0].communicator()
    }

    fn forms<T: Value + Typed>(&mut self) -> Result<&mut Forms<T>> {
        let own = self.value_type();
        let mismatch = || error!(InvalidArgument, "the matrix has the type {own:?}, but needs {:?}", T::TYPE);
        (self as &mut dyn Any).downcast_mut().ok_or_else(mismatch)
    }
}

impl<T: Value> Forms<T> {
    /// The matrix, and the matrix after an operation.
    fn with_form(&mut self, handle: &mut Handle, op: Operation) -> Result<[&respar_mpi::Matrix<T>; 2]> {
        let (plain, conjugates) = (&self.plain, op == Operation::ConjugateTranspose && T::HAS_IMAGINARY);
        let turned = match &mut self.turned[usize::from(conjugates)] {
            _ if op == Operation::Plain => plain,
            Some(turned) => turned,
            place if conjugates => place.insert(plain.conjugate_transpose(handle)?),
            place => place.insert(plain.transpose(handle)?),
        };
        Ok([plain, turned])
    }
}

impl<T: Value + Typed> Matrix for Forms<T> {
    fn partitions(&self) -> [&Partition; 2] {
        [self.plain.rows(), self.plain.cols()]
    }

    fn nnz(&self) -> usize {
        self.plain.nnz()
    }

    fn value_type(&self) -> ValueType {
        T::TYPE
    }

    fn set_values(&mut self, handle: &mut Handle, values: &Array) -> Result<()> {
        self.plain.set_values(handle, &values.typed::<T>()?)?;
        self.turned.iter_mut().flatten().try_for_each(|turned| turned.refresh(handle, &self.plain))
    }

    fn spmv(
        &mut self,
        handle: &mut Handle,
        op: Operation,
        [alpha, beta]: &[Coefficient; 2],
        x: &Array,
        y: &Array,
    ) -> Result<()> {
        let (x, mut y, [_, a]) = (x.typed::<T>()?, y.typed::<T>()?, self.with_form(handle, op)?);
        alpha.with(|alpha| beta.with(|beta| a.spmv(handle, alpha, &x, beta, &mut y)))
    }
}

/// Enqueues the sum of `conj(x)·y` over all ranks into one element.
pub fn conjugate_dot(comm: &Communicator, handle: &mut Handle, [x, y, result]: [&Array; 3]) -> Result<()> {
    fn dot<T: Value + Typed>(comm: &Communicator, handle: &mut Handle, [x, y, result]: [&Array; 3]) -> Result<()> {
        comm.conjugate_dot(handle, &x.typed::<T>()?, &y.typed::<T>()?, &mut result.typed::<T>()?)
    }
    with_value!(x.value_type(), dot(comm, handle, [x, y, result]))
}

/// Enqueues x's 2-norm over all ranks into one real element.
pub fn norm(comm: &Communicator, handle: &mut Handle, [x, result]: [&Array; 2]) -> Result<()> {
    fn norm<T: Value<Real: Typed> + Typed>(
        comm: &Communicator,
        handle: &mut Handle,
        [x, result]: [&Array; 2],
    ) -> Result<()> {
        comm.norm(handle, Norm::Two, &x.typed::<T>()?, &mut result.typed::<T::Real>()?)
    }
    with_value!(x.value_type(), norm(comm, handle, [x, result]))
}
