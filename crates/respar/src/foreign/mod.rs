//! Operands whose indices lie in a C program's memory. This is for `respar-capi` alone, and may change in any version.
//!
//! Such indices are trusted, may be unsorted, and may change between calls. So the products take them as
//! [`UnsortedRows`], which are found anew each time that the work runs, or analysed once. What needs sorted rows
//! takes a [`Canonical`] copy.

mod canonical;
mod rows;
mod watch;

pub use canonical::Canonical;
use respar_runtime::{Buffer, CaptureStatus, Planner, Result, Scope, Stream, View, ViewMut, ensure};

use crate::handle::{GraphTest, Handle};
use crate::matrix::{Indices, MatrixParameter};
use crate::numeric::{Index, IndexBase, Real, Value};
use crate::primitives::indexing::{self, tabulate};
use crate::primitives::module::kernels;
use crate::primitives::validate;

pub use rows::UnsortedRows;
pub use watch::Check;
pub(crate) use watch::GateKernels;

kernels! {
    ForeignIndexKernels<I: Index> = ["primitives/indexing.cuh", "primitives/rows_at.cuh", "foreign/indices.cu"];

    shift: fn(count: usize, from: *const I, by: usize, to: *mut I);
    compare_with_copy: fn(count: usize, indices: *const I, base: usize, copy: *const I, has_changed: *mut u32);
    compare_with_rows: fn(
        count: usize, indices: *const I, base: usize, rows: usize, offsets: *const I, stretches: *const [I; 2],
        has_changed: *mut u32,
    );
    find_disorder: fn(count: usize, rows: *const I, columns: *const I, found: *mut I);
}

kernels! {
    ForeignDenseKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "matrix/pattern.cuh", "matrix/matrix.cuh", "foreign/dense.cu",
    ];

    clear_dense: fn(rows: usize, cols: usize, row_stride: usize, column_stride: usize, out: *mut T);
    add_to_dense: fn(
        rows: usize, cols: usize, row_stride: usize, column_stride: usize, a: MatrixParameter<T, I>, out: *mut T,
    );
}

/// What a [`Structure`]'s two arrays hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The rows' offsets, and the entries' columns.
    Rows,
    /// The columns' offsets, and the entries' rows.
    Columns,
    /// The entries' rows, and their columns.
    Triplets,
}

/// A matrix's indices, as its owner has them. They count blocks.
pub struct Structure<I> {
    form: Form,
    shape: (usize, usize),
    block_size: usize,
    base: IndexBase,
    major: Buffer<I>,
    minor: Buffer<I>,
}

impl<I: Index> Structure<I> {
    /// # Safety
    /// The arrays have the lengths that the form and the shape give. Whenever they are read, they are valid for those.
    /// Only `Form::Rows` has blocks larger than one.
    pub unsafe fn new(
        (form, shape, block_size, base): (Form, (usize, usize), usize, IndexBase),
        [major, minor]: [Buffer<I>; 2],
    ) -> Result<Self> {
        let scalars = |blocks: usize| blocks.saturating_mul(block_size);
        let (rows, cols) = (scalars(shape.0), scalars(shape.1));
        crate::matrix::check_shape::<I>((rows, cols), scalars(scalars(minor.len())))?;
        crate::matrix::check_block_size("the matrix", (rows, cols), block_size)?;
        Ok(Self { form, shape, block_size, base, major, minor })
    }

    /// The lengths of the axes that `major` and `minor` index.
    fn extents(&self) -> (usize, usize) {
        if self.form == Form::Columns { (self.shape.1, self.shape.0) } else { self.shape }
    }

    /// Copies of both arrays, checked and counted from zero.
    fn checked(&self, planner: &Planner) -> Result<[Buffer<I>; 2]> {
        let ((lines, len), major) = (self.extents(), self.major.view());
        let [line, across] = if self.form == Form::Columns { ["column", "row"] } else { ["row", "column"] };
        let major = match self.form {
            Form::Triplets => validate::checked_indices(planner, major, self.base, (lines, line)),
            _ => validate::checked_offsets(planner, major, self.base, (self.minor.len(), line)),
        };
        Ok([major?, validate::checked_indices(planner, self.minor.view(), self.base, (len, across))?])
    }

    /// Each entry's position on the major axis, from that array counted from zero.
    fn lines(&self, planner: &Planner, major: &Buffer<I>) -> Result<Buffer<I>> {
        match self.form {
            Form::Triplets => Ok(major.share()),
            _ => indexing::expand(planner, major.view(), self.minor.len()),
        }
    }
}

fn check_value_count(given: usize, needed: usize) -> Result<()> {
    ensure!(given == needed, InvalidArgument, "the matrix has {given} values, but its indices need {needed}");
    Ok(())
}

/// `to = from + by`.
fn shift<I: Index>(planner: &Planner, from: View<'_, I>, by: isize, to: ViewMut<'_, I>) -> Result<()> {
    ensure!(from.len() == to.len(), InvalidArgument, "an array of {} cannot take {} indices", to.len(), from.len());
    // SAFETY: the lengths are as checked.
    unsafe {
        indexing::run(planner, ForeignIndexKernels::shift(), from.len(), (from, by as usize, to), |(from, by, to)| {
            tabulate(to, |at| from[at].as_position().wrapping_add(by));
        })
    }
}

/// The indices themselves if they count from zero.
fn from_zero<I: Index>(planner: &Planner, indices: &Buffer<I>, base: IndexBase) -> Result<Buffer<I>> {
    if base == IndexBase::Zero {
        return Ok(indices.share());
    }
    let mut copy = planner.unfilled(indices.len())?;
    shift(planner, indices.view(), -1, copy.view_mut()).map(|()| copy)
}

/// A sparse vector's positions, read each time that the work runs.
///
/// # Safety
/// Then they are within the extent, and they differ if the work writes through them. The result serves only work that
/// runs after what this enqueues.
pub unsafe fn indices<I: Index>(
    stream: &Stream,
    extent: usize,
    given: &Buffer<I>,
    base: IndexBase,
) -> Result<Indices<I>> {
    let positions = Planner::on_stream(stream, |planner| from_zero(planner, given, base))?;
    Ok(Indices { positions, extent, repeated: None })
}

/// A tolerance, rounded to a value's real type.
pub fn real<T: Value>(number: f64) -> T::Real {
    T::Real::rounded(number)
}

/// Whether the handle's work is being recorded, or would be with graph testing on.
pub fn is_recording(handle: &Handle) -> Result<bool> {
    handle.is_in_bracket()
}

/// Runs calls that block, on a handle of their own, after the work on `stream`. During a capture they cannot wait
/// for that, and see memory as it is.
pub fn plan<R>(stream: &Stream, work: impl FnOnce(&mut Handle) -> Result<R>) -> Result<R> {
    Scope::exempt(|| {
        if stream.capture_status()? == CaptureStatus::None {
            stream.synchronize()?;
        }
        let mut planner = Handle::on(Stream::new(stream.device())?, GraphTest::Off);
        let planned = work(&mut planner);
        // The caller may free its arrays next, even after an error.
        planner.stream().synchronize().and(planned)
    })
}
