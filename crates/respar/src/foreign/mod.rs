//! What respar's own bindings need of it. This may change in any version.
//!
//! Indices that lie in a C program's memory are trusted, may be unsorted, and may change between calls. So the products take them as
//! [`UnsortedRows`], which are found anew each time that the work runs, or analysed once. What needs sorted rows
//! takes a [`Canonical`] copy.

mod canonical;
mod rows;
mod shared;
pub mod spanning;
pub mod steps;
mod sum;
mod watch;

pub use canonical::Canonical;
use respar_runtime::{Buffer, CaptureStatus, Planner, Result, Scope, Stream, View, ensure};

use crate::handle::{GraphTest, Handle};
use crate::matrix::{Indices, MatrixParameter};
use crate::numeric::{Index, IndexBase, Real, Value};
use crate::primitives::indexing::{self, tabulate};
use crate::primitives::module::kernels;
use crate::primitives::validate;

pub use crate::automatic::kept::{Kept, PlannedInverse};
pub use crate::automatic::matched::MatchedFactors;
pub use crate::automatic::solve_and_keep;
pub use crate::krylov::pace::{Look, Pace};
pub use crate::ops::reorder::Colouring;
pub use crate::precondition::InPlaceFactors;
pub use rows::UnsortedRows;
pub use shared::SharedPattern;
pub use sum::Union;
pub use watch::Check;
pub(crate) use watch::GateKernels;

kernels! {
    ForeignIndexKernels<I: Index> = ["primitives/indexing.cuh", "primitives/rows_at.cuh", "foreign/indices.cu"];

    copy_from_zero: fn(count: usize, from: *const I, base: usize, end: *const I, filler: usize, to: *mut I);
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

/// A matrix's indices, as its owner has them. They count blocks. Entries past the last offset are no part of it.
pub struct Structure<I> {
    form: Form,
    shape: (usize, usize),
    block_size: usize,
    base: IndexBase,
    major: Buffer<I>,
    minor: Buffer<I>,
    /// Where each entry's value is, if not at its own position. Blocks are then stored by columns.
    sources: Option<Buffer<I>>,
    value_count: usize,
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
        let value_count = scalars(scalars(minor.len()));
        Ok(Self { form, shape, block_size, base, major, minor, sources: None, value_count })
    }

    /// For values that lie in another order.
    ///
    /// # Safety
    /// Each entry has a source of its own among so many values, and each one past the last offset has −1. With blocks, the
    /// matrix is not transposed. No analysis of the result is watched.
    pub unsafe fn picking(self, sources: Buffer<I>, value_count: usize) -> Self {
        Self { sources: Some(sources), value_count, ..self }
    }

    /// The lengths of the axes that `major` and `minor` index.
    fn extents(&self) -> (usize, usize) {
        if self.form == Form::Columns { (self.shape.1, self.shape.0) } else { self.shape }
    }

    /// Copies of both arrays, checked, counted from zero, and without what lies past the last offset.
    fn checked(&self, planner: &Planner) -> Result<[Buffer<I>; 2]> {
        let ((lines, len), major, mut entries) = (self.extents(), self.major.view(), self.minor.len());
        let [line, across] = if self.form == Form::Columns { ["column", "row"] } else { ["row", "column"] };
        let major = if self.form == Form::Triplets {
            validate::checked_indices(planner, major, self.base, (lines, line))?
        } else {
            let last = indexing::read_item(planner, major, lines)?.as_position();
            entries = entries.min(last.wrapping_sub(self.base as usize));
            validate::checked_offsets(planner, major, self.base, (entries, line))?
        };
        Ok([major, validate::checked_indices(planner, self.minor.slice(..entries)?, self.base, (len, across))?])
    }

    /// Each entry's position on the major axis, from that array counted from zero.
    fn lines(&self, planner: &Planner, major: &Buffer<I>, entries: usize) -> Result<Buffer<I>> {
        match self.form {
            Form::Triplets => Ok(major.share()),
            _ => indexing::expand(planner, major.view(), entries),
        }
    }
}

fn check_value_count(given: usize, needed: usize) -> Result<()> {
    ensure!(given == needed, InvalidArgument, "the matrix has {given} values, but its indices need {needed}");
    Ok(())
}

/// The indices, counted from zero: the same array, if that needs no change. With `slack`, which is the last offset and a
/// filler, those past that offset become the filler.
fn from_zero<I: Index>(
    planner: &Planner,
    indices: &Buffer<I>,
    base: IndexBase,
    slack: Option<(View<'_, I>, usize)>,
) -> Result<Buffer<I>> {
    if base == IndexBase::Zero && slack.is_none() {
        return Ok(indices.share());
    }
    let ((end, filler), mut copy) = (slack.unzip(), planner.unfilled(indices.len())?);
    let (kernel, arguments) =
        (ForeignIndexKernels::copy_from_zero(), (indices, base as usize, end, filler.unwrap_or(0), &mut copy));
    // SAFETY: the copy has the same length.
    unsafe {
        indexing::run(planner, kernel, indices.len(), arguments, |(from, base, end, filler, to)| {
            let end = end.map_or(usize::MAX, |end| end[0].as_position().wrapping_sub(base));
            tabulate(to, |at| if at < end { from[at].as_position().wrapping_sub(base) } else { filler });
        })
    }?;
    Ok(copy)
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
    let positions = Planner::on_stream(stream, |planner| from_zero(planner, given, base, None))?;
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
