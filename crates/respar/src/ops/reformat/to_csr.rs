//! Compressed rows from every format.

use std::sync::Arc;

use respar_runtime::{Planner, Result, Scope};

use super::ReformatKernels;
use crate::handle::Handle;
use crate::matrix::{
    Bsr, Coo, Csc, Csr, Dense, Ell, Groups, Origin, Pattern, ValueMap, check_batches, check_shape, derived,
};
use crate::numeric::{Index, Value, absent, check_fits};
use crate::ops::assemble::merge_triplets;
use crate::ops::extract::{flag_above, select};
use crate::ops::refresh::{MatrixSource, MatrixValues, StoredMatrix};
use crate::primitives::indexing::{self, Kept, pick, tabulate};
use crate::primitives::partition::span;
use crate::primitives::validate;

impl Handle {
    /// Converts a matrix, with the values that it has at this point in the stream. [`refresh`](Self::refresh)
    /// gives the result new ones, so for a [`Coo`] that is the reassembly.
    ///
    /// Indices are checked and may come in any order. Duplicates are summed in the order given. Explicit
    /// zeros are kept, those of a [`Bsr`]'s blocks too; a [`Dense`] matrix's zeros are left out.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn to_csr<T: Value, I: Index>(&mut self, matrix: &impl MatrixSource<T, I>) -> Result<Csr<T, I>> {
        Scope::check_may_read("to_csr", Some(self.stream()))?;
        self.check_device("to_csr", "the matrix", matrix.matrix_values().values.device())?;
        let converted = Planner::run(self.device(), "to_csr", |planner| matrix.plan_csr(planner))?;
        self.take_first_values("to_csr", converted, matrix)
    }
}

macro_rules! formats {
    ($($matrix:ident: |$it:ident| $identity:expr, $csr:expr;)*) => {$(
        impl<T: Value, I: Index> MatrixSource<T, I> for $matrix<T, I> {}

        impl<T: Value, I: Index> StoredMatrix<T, I> for $matrix<T, I> {
            fn matrix_values(&self) -> MatrixValues<'_, T, I> {
                let $it = self;
                MatrixValues { origin: Origin::Sparse($identity), values: self.values(), csr: $csr }
            }

            fn plan_csr(&self, planner: &Planner) -> Result<Csr<T, I>> {
                let (pattern, map) = self.plan_rows(planner)?;
                derived(planner, pattern, self.matrix_values().origin, map)
            }
        }
    )*};
}

formats! {
    Csr: |a| a.pattern.identity, Some(a);
    Bsr: |a| a.pattern.identity, None;
    Coo: |a| a.identity, None;
    Csc: |a| a.identity, None;
    Ell: |a| a.identity, None;
}

type CsrPlan<I> = Result<(Arc<Pattern<I>>, ValueMap<I>)>;

impl<T: Value, I: Index> Csr<T, I> {
    fn plan_rows(&self, _: &Planner) -> CsrPlan<I> {
        Ok((self.pattern.clone(), ValueMap::picking(None)))
    }
}

impl<T: Value, I: Index> Coo<T, I> {
    fn plan_rows(&self, planner: &Planner) -> CsrPlan<I> {
        let rows = validate::checked_indices(planner, self.row_indices(), self.base, (self.rows(), "row"))?;
        let columns = validate::checked_indices(planner, self.column_indices(), self.base, (self.cols(), "column"))?;
        merge_triplets(planner, self.shape, rows.view(), columns.view()).map(summing)
    }
}

impl<T: Value, I: Index> Csc<T, I> {
    fn plan_rows(&self, planner: &Planner) -> CsrPlan<I> {
        let count = self.values.len();
        let offsets = validate::checked_offsets(planner, self.column_offsets(), self.base, (count, "column"))?;
        let rows = validate::checked_indices(planner, self.row_indices(), self.base, (self.rows(), "row"))?;
        let columns = indexing::expand(planner, offsets.view(), count)?;
        merge_triplets(planner, self.shape, rows.view(), columns.view()).map(summing)
    }
}

impl<T: Value, I: Index> Ell<T, I> {
    fn plan_rows(&self, planner: &Planner) -> CsrPlan<I> {
        let slots = validate::checked_slots(planner, self.column_indices(), self.base, self.cols())?;
        let mut is_used = planner.zeros::<I>(slots.len() + 1)?;
        // SAFETY: there is a flag for each slot. The used ones are slots, and the members are used ones.
        unsafe {
            indexing::run(
                planner,
                ReformatKernels::flag_used(),
                slots.len(),
                (&slots, &mut is_used),
                |(slots, is_used)| {
                    tabulate(&mut is_used[..slots.len()], |at| (slots[at] != absent()).into());
                },
            )?;
            let used = Kept::of(planner, is_used)?;
            let ([_, rows], columns) = (
                indexing::divide(planner, used.positions(), self.rows())?,
                pick(planner, used.positions(), slots.view())?,
            );
            let (pattern, groups) = merge_triplets(planner, self.shape, rows.view(), columns.view())?;
            let members = pick(planner, groups.members.view(), used.positions())?;
            Ok(summing((pattern, Groups { members, inputs: slots.len(), ..groups })))
        }
    }
}

/// With no duplicates, a plain gather does the same with less memory.
fn summing<I: Index>((pattern, groups): (Arc<Pattern<I>>, Groups<I>)) -> (Arc<Pattern<I>>, ValueMap<I>) {
    let has_duplicates = groups.members.len() > pattern.nnz();
    (pattern, if has_duplicates { ValueMap::Sums(groups) } else { ValueMap::picking(Some(groups.members)) })
}

impl<T: Value, I: Index> Bsr<T, I> {
    fn plan_rows(&self, planner: &Planner) -> CsrPlan<I> {
        let (size, blocks) = (self.block_size, &*self.pattern);
        let mut offsets = planner.unfilled::<I>(self.rows() + 1)?;
        let (mut columns, mut sources) = (planner.unfilled::<I>(self.nnz())?, planner.unfilled::<I>(self.nnz())?);
        // SAFETY: there is an offset for each row and the end, and the blocks' values fill the rows exactly.
        unsafe {
            let arguments = (&blocks.offsets, size, &mut offsets);
            indexing::run(
                planner,
                ReformatKernels::spread_offsets(),
                self.rows() + 1,
                arguments,
                |(blocks, size, offsets)| {
                    let earlier_rows = |row: usize| {
                        if row.is_multiple_of(size) { 0 } else { row % size * span(blocks, row / size).len() }
                    };
                    tabulate(offsets, |row| (blocks[row / size].as_position() * size + earlier_rows(row)) * size);
                },
            )?;
            let block_rows = blocks.expand(planner)?;
            let arguments = (blocks.as_argument(), &block_rows, size, &offsets, &mut columns, &mut sources);
            indexing::run(
                planner,
                ReformatKernels::spread_blocks(),
                self.nnz(),
                arguments,
                |(blocks, rows, size, offsets, columns, sources)| {
                    for slot in 0..sources.len() {
                        let (block, row, column) = (slot / size / size, slot / size % size, slot % size);
                        let block_row = rows[block].as_position();
                        let place = block - blocks.0[block_row].as_position();
                        let at = offsets[block_row * size + row].as_position() + place * size + column;
                        columns[at] = I::from_position(blocks.1[block].as_position() * size + column);
                        sources[at] = I::from_position(slot);
                    }
                },
            )?;
        }
        Ok((Pattern::new(self.cols(), offsets, columns, blocks.longest_row * size), ValueMap::picking(Some(sources))))
    }
}

impl<T: Value, I: Index> MatrixSource<T, I> for Dense<'_, T> {}

impl<T: Value, I: Index> StoredMatrix<T, I> for Dense<'_, T> {
    fn matrix_values(&self) -> MatrixValues<'_, T, I> {
        MatrixValues { origin: Origin::Dense(self.layout, self.conjugate), values: self.data, csr: None }
    }

    fn plan_csr(&self, planner: &Planner) -> Result<Csr<T, I>> {
        let (rows, cols, (row_stride, column_stride, _)) =
            (self.layout.rows(), self.layout.cols(), self.layout.kernel_strides());
        check_batches(("to_csr", "the matrix"), self.layout.batches(), 1)?;
        check_shape::<I>((rows, cols), 0)?;
        check_fits::<I>(self.layout.span() as u128, "elements of a dense matrix")?;

        let (mut offsets, mut columns, mut places) = (
            planner.unfilled::<I>(rows + 1)?,
            planner.unfilled::<I>(rows * cols)?,
            planner.unfilled::<I>(rows * cols)?,
        );
        let arguments = ((rows, cols, row_stride, column_stride), &mut offsets, &mut columns, &mut places);
        // SAFETY: the kernel tests each thread against both lengths. The places are within the matrix, and the
        // kept positions are among them.
        unsafe {
            indexing::run(
                planner,
                ReformatKernels::list_dense(),
                (rows + 1).max(rows * cols),
                arguments,
                |(shape, offsets, columns, places)| {
                    let (_, cols, row_stride, column_stride) = shape;
                    tabulate(offsets, |row| row * cols);
                    tabulate(columns, |at| at % cols);
                    tabulate(places, |at| at / cols * row_stride + at % cols * column_stride);
                },
            )?;
            let flags = flag_above(planner, self.data, Some(places.view()), 0.into())?;
            let (pattern, kept) = select(planner, &Pattern::new(cols, offsets, columns, cols), flags)?;
            let sources = Some(pick(planner, kept.positions(), places.view())?);
            let origin = Origin::Dense(self.layout, self.conjugate);
            derived(planner, pattern, origin, ValueMap::Picks { sources, conjugate: self.conjugate })
        }
    }
}
