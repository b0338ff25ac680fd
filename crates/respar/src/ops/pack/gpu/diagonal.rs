//! The slices whose rows share their diagonals.

use respar_runtime::{Batch, Buffer, Grid, Planner, Result, View, ViewMut};

use super::{PackKernels, PackedKernels, bytes, strategy};
use crate::matrix::Pattern;
use crate::numeric::sums::CHUNK;
use crate::numeric::{Index, Value};
use crate::ops::runs::LongRows;
use crate::ops::spmv::Operands;
use crate::primitives::grid::{WARP, threads, warps};
use crate::primitives::scan::exclusive_scan;

/// Of the hash table that finds equal slices. A grid has a few dozen kinds.
const BUCKETS: usize = 1 << 14;

// layout.cuh's structs, which only the GPU reads.
pub(super) type DiagonalSlice = [u64; 2];
pub(super) type Diagonal = [u32; 2];

pub(super) struct DiagonalPart {
    pub entries: usize,
    /// One for every slice of the matrix.
    slices: Buffer<DiagonalSlice>,
    diagonals: Buffer<Diagonal>,
}

/// Which slices are diagonal.
pub(super) struct DiagonalChoice<I> {
    pub flags: Buffer<u8>,
    pub count: usize,
    /// Where each of the matrix's packed values comes from. Those of the diagonal slices are first, and are filled in.
    pub sources: Buffer<I>,
}

impl DiagonalPart {
    /// Lays out the diagonal slices, if there are enough.
    pub fn plan<I: Index>(
        planner: &Planner,
        pattern: &Pattern<I>,
        origins: Option<&Buffer<I>>,
    ) -> Result<Option<(Self, DiagonalChoice<I>)>> {
        let rows = (pattern.rows(), &pattern.offsets, &pattern.columns);
        let count = pattern.rows().div_ceil(WARP);
        let mut flags = planner.zeros::<u8>(count)?;
        let (mut tables, mut first_values) = (planner.zeros::<I>(count + 1)?, planner.zeros::<I>(count + 1)?);
        // SAFETY: each output has an item for each slice.
        unsafe {
            planner.launch(
                PackKernels::count_diagonals(),
                warps(count),
                (rows, &mut flags, &mut tables, &mut first_values),
            )
        }?;
        let (steps, entries) = (exclusive_scan(planner, &mut tables)?, exclusive_scan(planner, &mut first_values)?);
        if !strategy::diagonals_pay(pattern.nnz(), entries, steps) {
            return Ok(None);
        }

        let (mut slices, mut diagonals) = (planner.zeros(count)?, planner.zeros(steps)?);
        let (mut buckets, mut slice_buckets) = (planner.zeros::<I>(BUCKETS)?, planner.zeros::<u32>(count)?);
        let mut sources = planner.unfilled(pattern.nnz())?;
        let counted = (&flags, &tables, &first_values);
        // SAFETY: the outputs have the sizes that the same walk has just counted.
        unsafe {
            let arguments =
                (rows, origins, counted, &mut diagonals, &mut sources, BUCKETS, &mut buckets, &mut slice_buckets);
            planner.launch(PackKernels::fill_diagonals(), warps(count), arguments)?;
            let arguments = (count, counted, &diagonals, &buckets, &slice_buckets, &mut slices);
            planner.launch(PackKernels::describe_diagonal_slices(), threads(count), arguments)?;
        }
        let count = planner.download(flags.view())?.into_iter().map(usize::from).sum();
        Ok(Some((Self { entries, slices, diagonals }, DiagonalChoice { flags, count, sources })))
    }

    pub fn multiply<T: Value, I: Index>(
        &self,
        batch: &mut Batch,
        values: View<'_, T>,
        operands: &mut Operands<'_, T>,
        partials: Option<ViewMut<'_, T>>,
    ) -> Result<()> {
        let grid = Grid::covering(operands.y.len(), CHUNK);
        let arguments = (&self.slices, &self.diagonals, values, operands.x, LongRows::<I>::output(None, operands));
        // SAFETY: the layout stays within the values and the pattern's shape, which x and y fit. There is
        // a partial sum for each block.
        unsafe {
            match partials {
                None => batch.launch(PackedKernels::<T, I>::multiply_diagonal(), grid, arguments),
                Some(sums) => batch.launch(PackedKernels::<T, I>::multiply_diagonal_and_sum(), grid, (arguments, sums)),
            }
        }
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.slices) + bytes(&self.diagonals)
    }
}
