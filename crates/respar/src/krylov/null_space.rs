//! A singular matrix's null space, which a solve projects out.

use std::fmt;

use respar_runtime::sync::Mutex;
use respar_runtime::{Buffer, Device, Result, Scope, View, ViewMut, ensure};

use crate::fused::{Reduction, ReductionKind::Sum};
use crate::handle::Handle;
use crate::matrix::{Dense, DenseLayout, DenseMut};
use crate::numeric::{Real, Value};

/// An orthonormal basis of the vectors that a matrix takes to zero, for [`System::null_space`](super::System::null_space).
///
/// Solves that share one run one at a time.
pub struct NullSpace<T> {
    basis: Buffer<T>,
    layout: DenseLayout,
    scratch: Mutex<Scratch<T>>,
}

const CALL: &str = "NullSpace::new";

type Across<'a> = &'a dyn Fn(&mut Handle, &mut dyn FnMut(&mut Handle) -> Result<()>) -> Result<()>;

struct Scratch<T> {
    sums: Reduction<T>,
    coefficients: Buffer<T>,
}

impl<T: Value> NullSpace<T> {
    /// The constant vectors, as of a Laplacian with no fixed boundary. This blocks, so it is an error during a capture.
    #[track_caller]
    pub fn constant(handle: &mut Handle, rows: usize) -> Result<Self> {
        Scope::check_may_block("NullSpace::constant")?;
        let mut ones = Buffer::zeros(handle.device(), rows)?;
        handle.fill(T::ONE, &mut ones)?;
        Self::new(handle, rows, &ones)
    }

    /// The span of `vectors`, which holds one or more of `rows` elements each, one after another. They must be finite
    /// and independent, and need not be orthogonal. This blocks, so it is an error during a capture.
    #[track_caller]
    pub fn new<'a>(handle: &mut Handle, rows: usize, vectors: impl Into<View<'a, T>>) -> Result<Self> {
        let vectors = vectors.into();
        let (len, count) = (vectors.len(), vectors.len().checked_div(rows).unwrap_or(0));
        let is_whole = count > 0 && count * rows == len;
        ensure!(is_whole, InvalidArgument, "{CALL}: {len} elements are not one or more vectors of {rows}");
        ensure!(count <= rows, InvalidArgument, "{CALL}: {count} vectors of {rows} elements cannot be independent");
        Self::for_part(handle, (rows, count), vectors, &|handle, step| step(handle))
    }

    /// For one process's rows of `count` vectors. `across` enqueues a step with its reductions over all processes.
    #[doc(hidden)]
    #[track_caller]
    pub fn for_part(
        handle: &mut Handle,
        (rows, count): (usize, usize),
        vectors: View<'_, T>,
        across: Across<'_>,
    ) -> Result<Self> {
        Scope::check_may_block(CALL)?;
        let (len, device) = (rows.saturating_mul(count), handle.device().clone());
        handle.check_vector((CALL, "the vectors"), vectors, len, "one for each row of each")?;
        let sums = Reduction::several(&device, Sum, rows, count)?;
        let scratch = Mutex::new(Scratch { sums, coefficients: Buffer::zeros(&device, count)? });
        let layout = DenseLayout::column_major(rows, count);
        let mut space = Self { basis: Buffer::zeros(&device, len)?, layout, scratch };
        let (mut vector, mut norm) = (Buffer::zeros(&device, rows)?, Buffer::zeros(&device, 1)?);
        for column in 0..count {
            // Gram-Schmidt, twice. The columns to come are zero, and take nothing away.
            handle.copy(vectors.slice(column * rows..(column + 1) * rows)?, &mut vector)?;
            across(handle, &mut |h| normalize(h, &mut vector, &mut norm))?;
            let whole = handle.download(&norm)?[0];
            ensure!(whole.is_finite(), InvalidArgument, "{CALL}: vector {column} is not finite");
            across(handle, &mut |h| {
                (0..2).try_for_each(|_| space.project(h, &mut vector))?;
                normalize(h, &mut vector, &mut norm)
            })?;
            let is_new = handle.download(&norm)?[0] > T::Real::DEFAULT_TOLERANCE;
            ensure!(is_new, InvalidArgument, "{CALL}: vector {column} is zero, or a combination of those before it");
            let basis = DenseMut::new(&mut space.basis, layout)?;
            handle.for_each("null space: basis", rows, |f| {
                f.store_column(basis, f.value(column as u64), f.load(&vector));
            })?;
        }
        Ok(space)
    }

    /// The elements in each vector.
    pub fn rows(&self) -> usize {
        self.layout.rows()
    }

    /// The number of vectors.
    pub fn dimension(&self) -> usize {
        self.layout.cols()
    }

    /// The device that holds the basis.
    pub fn device(&self) -> &Device {
        self.basis.device()
    }

    /// Enqueues `x = x − N·Nᴴ·x`.
    pub(super) fn project<'a>(&self, h: &mut Handle, x: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let Scratch { sums, coefficients } = &mut *self.scratch.lock();
        let (mut x, basis, count) = (x.into(), Dense::new(&self.basis, self.layout)?, self.dimension());
        h.for_each("null space: project", self.rows(), |f| {
            let x = f.load(&x);
            f.repeat(count as u64, |column| f.accumulate_at(sums, column, f.load_column(basis, column).conj() * x));
        })?;
        h.for_each("null space: coefficients", count, |f| f.store(&mut *coefficients, f.total(sums)))?;
        h.for_each("null space: subtract", self.rows(), |f| {
            let rest = f.variable(f.load(&x));
            f.repeat(count as u64, |column| {
                rest.set(rest.get() - f.gather(&*coefficients, column) * f.load_column(basis, column));
            });
            f.store(&mut x, rest.get());
        })
    }
}

/// `norm` gets the one that the vector had.
fn normalize<T: Value>(handle: &mut Handle, vector: &mut Buffer<T>, norm: &mut Buffer<T::Real>) -> Result<()> {
    handle.for_each("null space: norm", vector.len(), |f| f.norm(f.load(&*vector), &mut *norm))?;
    handle.for_each("null space: normalize", vector.len(), |f| {
        let normalized = f.load(&*vector) / f.scalar(&*norm).cast::<T>();
        f.store(vector, normalized);
    })
}

impl<T: Value> fmt::Debug for NullSpace<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NullSpace({} × {} on {})", self.rows(), self.dimension(), self.device())
    }
}
