//! A foreign matrix as a [`Csr`], with sorted rows and no duplicates; and the way back.

use std::sync::Arc;

use respar_runtime::{Buffer, Planner, Result, Stream, ensure};

use super::{ForeignIndexKernels, Form, Structure, check_value_count, shift};
use crate::handle::Handle;
use crate::matrix::{Csr, Groups, Pattern};
use crate::numeric::{Index, Value};
use crate::ops::assemble::merge_triplets;
use crate::primitives::indexing::{self, Lowest};

/// A checked copy of a pattern, and how its values follow from the owner's.
pub struct Canonical<T, I> {
    pattern: Arc<Pattern<I>>,
    /// With room for the sums. `None` if the owner's values serve as they are.
    merged: Option<(Groups<I>, Buffer<T>)>,
}

impl<T: Value, I: Index> Canonical<T, I> {
    /// From the indices as they are now. It blocks.
    pub fn new(given: &Structure<I>) -> Result<Self> {
        ensure!(given.block_size == 1, Unsupported, "this takes CSR, CSC and COO, but not BSR");
        Planner::run(given.minor.device(), "a foreign matrix", |planner| {
            let [major, minor] = given.checked(planner)?;
            let lines = given.lines(planner, &major)?;
            if given.form == Form::Rows && are_sorted(planner, &lines, &minor)? {
                return Ok(Self { pattern: Pattern::measured(planner, given.shape.1, major, minor)?, merged: None });
            }
            let (rows, columns) = if given.form == Form::Columns { (&minor, &lines) } else { (&lines, &minor) };
            let (pattern, groups) = merge_triplets(planner, given.shape, rows.view(), columns.view())?;
            Ok(Self { merged: Some((groups, planner.zeros(pattern.nnz())?)), pattern })
        })
    }

    /// The pattern of a matrix that respar made.
    pub fn of(matrix: &Csr<T, I>) -> Self {
        Self { pattern: matrix.pattern.clone(), merged: None }
    }

    /// The number of entries.
    pub fn nnz(&self) -> usize {
        self.pattern.nnz()
    }

    /// The matrix with the owner's values, as they are at this point in the stream. It can be captured.
    pub fn with(&mut self, handle: &mut Handle, given: Buffer<T>) -> Result<Csr<T, I>> {
        check_value_count(given.len(), self.merged.as_ref().map_or(self.nnz(), |(groups, _)| groups.inputs))?;
        handle.check_device("a foreign matrix", "its pattern", self.pattern.device())?;
        handle.check_device("a foreign matrix", "the array of its values", given.device())?;
        let values = match &mut self.merged {
            Some((groups, sums)) => {
                handle.enqueue("merge", |batch| groups.sum(batch, given.view(), T::ZERO.into(), sums.view_mut()))?;
                sums.share()
            }
            None => given,
        };
        Ok(Csr { pattern: self.pattern.clone(), values, derivation: None })
    }

    /// Enqueues a copy of the pattern into its new owner's arrays, or of the offsets alone if those have no room for
    /// entries yet. For `Form::Columns` this is the transpose's pattern.
    ///
    /// # Safety
    /// `to` has this pattern's shape, so that its arrays stay valid.
    pub unsafe fn export(&self, stream: &Stream, to: &mut Structure<I>) -> Result<()> {
        let (pattern, base) = (&self.pattern, to.base as isize);
        Planner::on_stream(stream, |planner| {
            if !to.minor.is_empty() {
                shift(planner, pattern.columns.view(), base, to.minor.view_mut())?;
            }
            match to.form {
                _ if to.major.is_empty() => Ok(()),
                Form::Triplets => shift(planner, pattern.expand(planner)?.view(), base, to.major.view_mut()),
                _ => shift(planner, pattern.offsets.view(), base, to.major.view_mut()),
            }
        })
    }
}

/// Whether the columns rise strictly within each row.
fn are_sorted<I: Index>(planner: &Planner, rows: &Buffer<I>, columns: &Buffer<I>) -> Result<bool> {
    let mut found = Lowest::<I>::new(planner)?;
    // SAFETY: there is a row for each column.
    unsafe {
        indexing::run(
            planner,
            ForeignIndexKernels::find_disorder(),
            rows.len(),
            (rows, columns, &mut found.0),
            |(rows, columns, found)| {
                let falls = |&at: &usize| rows[at] == rows[at - 1] && columns[at] <= columns[at - 1];
                (1..rows.len()).find(falls).into_iter().for_each(|at| Lowest::lower(found, at));
            },
        )
    }?;
    Ok(found.read(planner)?.is_none())
}
