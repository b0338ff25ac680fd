//! A foreign matrix, or its transpose, as compressed rows whose entries keep their given order.

use std::sync::Arc;

use respar_runtime::{Buffer, DeviceKind, Planner, Result, Stream, View, ViewMut, ensure};

use super::{ForeignDenseKernels, ForeignIndexKernels, Form, Structure, check_value_count, from_zero};
use crate::handle::Handle;
use crate::matrix::{DenseMut, Pattern, SparseMut, SparseView};
use crate::numeric::{Index, IndexBase, Storage, Value};
use crate::primitives::grid::threads;
use crate::primitives::indexing::{self, Lowest};
use crate::primitives::partition::span;
use crate::primitives::sort::sort;

/// The pattern that SpMV, SpMM and SDDMM take. Only they, and `to_dense` here, accept unsorted rows.
pub struct UnsortedRows<I> {
    pattern: Arc<Pattern<I>>,
    /// Where each entry's value is, if the entries were moved.
    sources: Option<Buffer<I>>,
    block_size: usize,
    /// The arrays that an analysis was made from, counted from zero.
    analysed: Option<[Buffer<I>; 2]>,
}

impl<I: Index> Structure<I> {
    /// Whether the arrays are the rows as they stand.
    pub fn is_direct(&self, transpose: bool) -> bool {
        self.base == IndexBase::Zero && !self.needs_sorting(transpose)
    }

    fn needs_sorting(&self, transpose: bool) -> bool {
        self.form != if transpose { Form::Columns } else { Form::Rows }
    }

    /// Enqueues what finds the rows, and with them each entry's row if `lists_rows`. It can be captured.
    ///
    /// # Safety
    /// The result serves only work that runs after this has, which in a capture is work of the same graph.
    pub unsafe fn live_rows(&self, stream: &Stream, transpose: bool, lists_rows: bool) -> Result<UnsortedRows<I>> {
        Planner::on_stream(stream, |planner| {
            let arrays = [from_zero(planner, &self.major, self.base)?, from_zero(planner, &self.minor, self.base)?];
            let (cols, offsets, columns, sources) = self.compress(planner, &arrays, transpose)?;
            let entry_rows =
                lists_rows.then(|| indexing::expand(planner, offsets.view(), columns.len())).transpose()?;
            let pattern = Pattern::live(cols, offsets, columns, entry_rows);
            Ok(UnsortedRows { pattern, sources, block_size: self.block_size, analysed: None })
        })
    }

    /// Checks the indices as they are now, and keeps all that makes products fast. It blocks.
    pub fn analyse(&self, transpose: bool) -> Result<UnsortedRows<I>> {
        Planner::run(self.minor.device(), "a foreign matrix", |planner| {
            let arrays = self.checked(planner)?;
            let (cols, offsets, columns, sources) = self.compress(planner, &arrays, transpose)?;
            let pattern = Pattern::measured(planner, cols, offsets, columns)?;
            Ok(UnsortedRows { pattern, sources, block_size: self.block_size, analysed: Some(arrays) })
        })
    }

    /// Waits for the stream, and says whether an analysis of this matrix still has the right indices.
    pub fn matches(&self, stream: &Stream, rows: &UnsortedRows<I>) -> Result<bool> {
        Planner::on_stream(stream, |planner| {
            let mut found = Lowest::<I>::new(planner)?;
            for (given, kept) in [&self.major, &self.minor].into_iter().zip(rows.analysed.iter().flatten()) {
                ensure!(given.len() == kept.len(), InvalidArgument, "the analysis is of a matrix of another size");
                let kernel = ForeignIndexKernels::find_change();
                let arguments = (given, self.base as usize, kept, &mut found.0);
                // SAFETY: the lengths are as checked.
                unsafe {
                    indexing::run(planner, kernel, kept.len(), arguments, |(given, base, kept, found)| {
                        let changes = given
                            .iter()
                            .zip(kept)
                            .map(|(given, kept)| given.as_position() ^ (kept.as_position() + base));
                        if changes.fold(0, |all, change| all | change) != 0 {
                            Lowest::lower(found, 0);
                        }
                    })
                }?;
            }
            Ok(found.read(planner)?.is_none())
        })
    }

    /// The number of columns, the offsets, the columns and the sources. It reads nothing back.
    #[expect(clippy::type_complexity, reason = "both callers take it apart at once")]
    fn compress(
        &self,
        planner: &Planner,
        [major, minor]: &[Buffer<I>; 2],
        transpose: bool,
    ) -> Result<(usize, Buffer<I>, Buffer<I>, Option<Buffer<I>>)> {
        let (rows, cols) = if transpose { (self.shape.1, self.shape.0) } else { self.shape };
        if !self.needs_sorting(transpose) {
            return Ok((cols, major.share(), minor.share(), None));
        }
        let lines = self.lines(planner, major)?;
        let (keys, others) = if self.form == Form::Triplets && !transpose { (&lines, minor) } else { (minor, &lines) };
        let sorted = sort(planner, keys.view(), rows)?;
        // SAFETY: the origins are a permutation of the entries.
        let columns = unsafe { indexing::pick(planner, sorted.origins.view(), others.view()) }?;
        Ok((cols, indexing::offsets_of(planner, sorted.keys.view(), rows)?, columns, Some(sorted.origins)))
    }
}

impl<I: Index> UnsortedRows<I> {
    /// The matrix with the owner's values.
    ///
    /// # Safety
    /// It goes only to SpMV or SpMM, as it is. Other operations index on the strength of sorted rows.
    pub unsafe fn with<'a, T: Storage>(&'a self, values: View<'a, T>, conjugate: bool) -> Result<SparseView<'a, T, I>> {
        let view = SparseView {
            pattern: &self.pattern,
            sources: self.sources.as_ref().map(Buffer::view),
            block_size: self.block_size,
            values,
            batches: 1,
            batch_stride: 0,
            transpose: false,
            conjugate,
        };
        check_value_count(values.len(), view.nnz()).map(|()| view)
    }

    /// The matrix with the owner's values, as an output.
    ///
    /// # Safety
    /// It goes only to SDDMM.
    pub unsafe fn with_mut<'a, T: Storage>(&'a self, values: ViewMut<'a, T>) -> Result<SparseMut<'a, T, I>> {
        ensure!(self.sources.is_none(), InvalidArgument, "the entries of a sparse output must be stored by rows");
        check_value_count(values.len(), self.pattern.nnz() * self.block_size * self.block_size)?;
        Ok(SparseMut { pattern: &self.pattern, block_size: self.block_size, values, batches: 1, batch_stride: 0 })
    }

    /// As [`Handle::to_dense`], for scalar rows. Duplicates are summed.
    pub fn to_dense<T: Value>(&self, handle: &mut Handle, values: View<'_, T>, mut out: DenseMut<'_, T>) -> Result<()> {
        const CALL: &str = "to_dense";
        ensure!(self.block_size == 1, Unsupported, "{CALL}: this takes CSR, CSC and COO, but not BSR");
        // SAFETY: the kernels below take rows in any order.
        let a = unsafe { self.with(values, false) }?;
        let (rows, cols) = (a.rows(), a.cols());
        handle.check_plain_dense((CALL, "the dense matrix"), out.as_dense(), (rows, cols), "the sparse one's shape")?;
        let (count, (row_stride, column_stride, _)) = (rows * cols, out.layout.kernel_strides());
        let layout = (rows, cols, row_stride, column_stride);
        handle.enqueue(CALL, |batch| {
            if batch.device().kind() != DeviceKind::Cpu {
                let (clear, add) =
                    (ForeignDenseKernels::<T, I>::clear_dense(), ForeignDenseKernels::<T, I>::add_to_dense());
                // SAFETY: the layout fits the output, and each row has one thread.
                return unsafe {
                    batch.launch(clear, threads(count), (layout, &mut out.data))?;
                    batch.launch(add, threads(rows), (layout, a.as_argument()?, out.data))
                };
            }
            out.is_overwritten_by(batch);
            batch.run_on_cpu((a.as_argument()?, out.data), move |_, ((offsets, columns, sources, values, _), out)| {
                for row in 0..rows {
                    (0..cols).for_each(|column| out[row * row_stride + column * column_stride] = T::ZERO);
                    for at in span(offsets, row) {
                        let element = &mut out[row * row_stride + columns[at].as_position() * column_stride];
                        let value = values[sources.map_or(at, |sources| sources[at].as_position())];
                        *element = if *element == T::ZERO { value } else { element.plus(value) };
                    }
                }
            })
        })
    }
}
