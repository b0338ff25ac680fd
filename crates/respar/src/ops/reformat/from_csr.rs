//! Every format from compressed rows.

use respar_runtime::{Planner, Result};

use super::ReformatKernels;
use crate::handle::Handle;
use crate::matrix::{Bsr, Coo, Csc, Csr, Derivation, Ell, Identity, Origin, check_block_size, find_entry};
use crate::numeric::{Index, IndexBase, Value, check_fits};
use crate::ops::assemble::merge_triplets;
use crate::primitives::indexing::{self, tabulate};
use crate::primitives::partition::span;

const ZERO: IndexBase = IndexBase::Zero;

impl Handle {
    /// Converts a matrix, with the values that it has at this point in the stream. [`refresh`](Self::refresh)
    /// gives the result new ones. Its indices count from zero, and rise within each column.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn to_csc<T: Value, I: Index>(&mut self, a: &Csr<T, I>) -> Result<Csc<T, I>> {
        let Csr { pattern, values, derivation } = self.transposed_copy("to_csc", a, false)?;
        let (identity, shape) = (Identity::new(), (a.rows(), a.cols()));
        let (column_offsets, row_indices) = (pattern.offsets.share(), pattern.columns.share());
        Ok(Csc { identity, shape, column_offsets, row_indices, base: ZERO, values, derivation })
    }

    /// As [`to_csc`](Self::to_csc), for triplets in the order of `a`'s entries.
    #[track_caller]
    pub fn to_coo<T: Value, I: Index>(&mut self, a: &Csr<T, I>) -> Result<Coo<T, I>> {
        self.check_may_plan("to_coo", a)?;
        let (row_indices, values) = Planner::run(self.device(), "to_coo", |planner| {
            Ok((a.pattern.expand(planner)?, planner.unfilled(a.nnz())?))
        })?;
        let (identity, shape, column_indices) = (Identity::new(), (a.rows(), a.cols()), a.pattern.columns.share());
        let derivation = Some(Derivation::picking(Origin::of(a), None));
        let coo = Coo { identity, shape, row_indices, column_indices, base: ZERO, values, derivation };
        self.take_first_values("to_coo", coo, a)
    }

    /// As [`to_csc`](Self::to_csc), with as many slots for each row as the longest needs. Padding comes last,
    /// and its values are zero.
    #[track_caller]
    pub fn to_ell<T: Value, I: Index>(&mut self, a: &Csr<T, I>) -> Result<Ell<T, I>> {
        self.check_may_plan("to_ell", a)?;
        check_fits::<I>(a.rows() as u128 * a.pattern.longest_row as u128, "slots")?;
        let (identity, shape, slots) = (Identity::new(), (a.rows(), a.cols()), a.rows() * a.pattern.longest_row);
        let ell = Planner::run(self.device(), "to_ell", |planner| {
            let (mut column_indices, mut sources) = (planner.unfilled::<I>(slots)?, planner.unfilled::<I>(slots)?);
            let arguments = (a.pattern.as_argument(), a.rows(), &mut column_indices, &mut sources);
            // SAFETY: there is a thread for each slot.
            unsafe {
                indexing::run(
                    planner,
                    ReformatKernels::list_slots(),
                    slots,
                    arguments,
                    |(a, rows, columns, sources)| {
                        let source = |slot: usize| span(a.0, slot % rows).nth(slot / rows);
                        tabulate(sources, |slot| source(slot).unwrap_or(usize::MAX));
                        tabulate(columns, |slot| source(slot).map_or(usize::MAX, |at| a.1[at].as_position()));
                    },
                )
            }?;
            let derivation = Some(Derivation::picking(Origin::of(a), Some(sources)));
            Ok(Ell { identity, shape, column_indices, base: ZERO, values: planner.unfilled(slots)?, derivation })
        })?;
        self.take_first_values("to_ell", ell, a)
    }

    /// As [`to_csc`](Self::to_csc), for each block that has an entry, filled up with zeros. `block_size` is from
    /// 1 to 32, and divides the rows and the columns.
    #[track_caller]
    pub fn to_bsr<T: Value, I: Index>(&mut self, a: &Csr<T, I>, block_size: usize) -> Result<Bsr<T, I>> {
        self.check_may_plan("to_bsr", a)?;
        check_block_size("to_bsr", (a.rows(), a.cols()), block_size)?;
        let bsr = Planner::run(self.device(), "to_bsr", |planner| {
            let [rows, _] = indexing::divide(planner, a.pattern.expand(planner)?.view(), block_size)?;
            let [columns, _] = indexing::divide(planner, a.column_indices(), block_size)?;
            let shape = (a.rows() / block_size, a.cols() / block_size);
            let (pattern, _) = merge_triplets(planner, shape, rows.view(), columns.view())?;
            check_fits::<I>(pattern.nnz() as u128 * (block_size * block_size) as u128, "values in blocks")?;

            let (slots, block_rows) = (pattern.nnz() * block_size * block_size, pattern.expand(planner)?);
            let mut sources = planner.unfilled::<I>(slots)?;
            let arguments = (a.pattern.as_argument(), &block_rows, &pattern.columns, block_size, &mut sources);
            // SAFETY: there is a thread for each slot, and the blocks lie within the matrix.
            unsafe {
                indexing::run(
                    planner,
                    ReformatKernels::fill_blocks(),
                    slots,
                    arguments,
                    |(a, rows, columns, size, sources)| {
                        tabulate(sources, |slot| {
                            let corner = |axis: &[I]| axis[slot / size / size].as_position() * size;
                            find_entry(a, corner(rows) + slot / size % size, corner(columns) + slot % size)
                                .unwrap_or(usize::MAX)
                        });
                    },
                )
            }?;
            let derivation = Some(Derivation::picking(Origin::of(a), Some(sources)));
            Ok(Bsr { pattern, block_size, values: planner.unfilled(slots)?, derivation })
        })?;
        self.take_first_values("to_bsr", bsr, a)
    }
}
