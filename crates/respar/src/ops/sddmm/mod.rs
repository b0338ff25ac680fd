//! The product of two dense matrices, sampled at a sparse one's entries.

mod cpu;

use respar_runtime::{Batch, DeviceKind, Fields, Grid, Result, Scalar, parameters};

use super::spmm::{InputParameter, Output, OutputParameters, input, is_wide};
use crate::handle::Handle;
use crate::matrix::{Dense, DenseLayout, DenseMut, Pattern, SparseMut, check_batches};
use crate::numeric::{Index, Storage, Yields, check_fits};
use crate::primitives::module::kernels;

kernels! {
    SddmmKernels<T: Storage, I: Index> = ["numeric/arithmetic.cuh", "ops/spmm/dense.cuh", "ops/sddmm/kernels.cu"];

    narrow, narrow_short, wide, wide_short, twos, twos_short, threes, threes_short, fours, fours_short: fn(
        work: WorkParameter<I>, a: InputParameter<T>, b: InputParameter<T>, output: OutputParameters<T>,
    );
}

/// kernels.cu's `Work`.
type WorkParameter<I> = Fields<
    parameters!(
        entries: usize, per_tile: usize, tiles: usize, depth: usize, block_size: usize, rows: *const I,
        columns: *const I,
    ),
>;

// As in kernels.cu.
const THREADS: usize = 256;
const TILE: usize = 4 * THREADS;
/// The most shared memory for a tile's results. It holds the largest block of the largest type.
const RESULT_BYTES: usize = 16 << 10;

impl Handle {
    /// Enqueues `C[i][j] = alpha·(A·B)[i][j] + beta·C[i][j]` for each stored entry of C, where A and B are dense.
    ///
    /// `c` is a [`&mut Csr`](crate::Csr), a [`&mut Bsr`](crate::Bsr) or a [batch](SparseMut::batched). Types,
    /// batches and coefficients are as in [`spmm`](Self::spmm). It is fastest when each row of A and each
    /// column of B is contiguous, as in `x` and `y.transposed()` for row-major `x` and `y`. On a GPU the first
    /// call keeps each entry's row with the pattern.
    ///
    /// # Order of summation
    /// An entry's products are added in fours, as `(p₀ + p₁) + (p₂ + p₃)`, and the fours are dealt out to 8 lanes
    /// in turn. A lane adds its terms in order, from zero. Then neighbouring lanes are added in pairs until one is left.
    #[track_caller]
    pub fn sddmm<'a, T: Storage + Yields<O>, O: Storage, I: Index>(
        &mut self,
        alpha: impl Into<Scalar<'a, T::Sum>>,
        a: impl Into<Dense<'a, T>>,
        b: impl Into<Dense<'a, T>>,
        beta: impl Into<Scalar<'a, T::Sum>>,
        c: impl Into<SparseMut<'a, O, I>>,
    ) -> Result<()> {
        let (alpha, a, b, beta, c) = (alpha.into(), a.into(), b.into(), beta.into(), c.into());
        self.check_device("sddmm", "the matrix", c.pattern.device())?;
        let ((rows, cols), depth) = (c.shape(), a.layout.cols());
        self.check_dense(("sddmm", "a"), a, (rows, depth), "a row for each of the sparse matrix's")?;
        self.check_dense(("sddmm", "b"), b, (depth, cols), "the columns of a by those of the sparse matrix")?;
        check_fits::<I>(depth as u128, "columns of a")?;
        check_batches(("sddmm", "a"), a.layout.batches(), c.batches)?;
        check_batches(("sddmm", "b"), b.layout.batches(), c.batches)?;
        self.check_scalar(("sddmm", "alpha"), alpha)?;
        self.check_scalar(("sddmm", "beta"), beta)?;

        let SparseMut { pattern, block_size: size, values, batches, batch_stride } = c;
        let layout = DenseLayout::column_major(pattern.nnz() * size * size, 1).batched(batches, batch_stride);
        let (factors, c) = ([a, b.transposed()], Output::new(alpha, beta, DenseMut { data: values, layout }));
        self.enqueue("sddmm", |batch| match batch.device().kind() {
            _ if layout.is_empty() => Ok(()),
            DeviceKind::Cpu => cpu::sample(batch, (pattern, size), factors, c),
            _ => sample_on_gpu(batch, (pattern, size), factors, c),
        })
    }
}

/// Both factors have a row for each index.
fn sample_on_gpu<T: Storage, I: Index>(
    batch: &mut Batch,
    (pattern, size): (&Pattern<I>, usize),
    factors: [Dense<'_, T>; 2],
    mut c: Output<'_, T>,
) -> Result<()> {
    let depth = factors[0].layout.cols();
    let are_wide = factors.iter().all(|factor| is_wide(factor.data, factor.layout, 4));
    let (side, for_any, for_short) = match size {
        _ if !are_wide => (1, SddmmKernels::narrow(), SddmmKernels::narrow_short()),
        _ if size.is_multiple_of(4) => (4, SddmmKernels::fours(), SddmmKernels::fours_short()),
        _ if size.is_multiple_of(3) => (3, SddmmKernels::threes(), SddmmKernels::threes_short()),
        _ if size.is_multiple_of(2) => (2, SddmmKernels::twos(), SddmmKernels::twos_short()),
        _ => (1, SddmmKernels::wide(), SddmmKernels::wide_short()),
    };
    // There is room for THREADS groups of entries.
    let values = THREADS * if side == 1 { 4 } else { side * side };
    let per_tile = values.min(RESULT_BYTES / size_of::<T::Sum>()) / (size * size);
    let tiles = pattern.nnz().div_ceil(per_tile);
    let shared = 2 * TILE * size_of::<I>() + (per_tile * size * size).next_multiple_of(4) * size_of::<T::Sum>();
    let grid = Grid::new(tiles.saturating_mul(c.layout.batches()), THREADS).with_shared_bytes(shared);
    let work = Fields((pattern.nnz(), per_tile, tiles, depth, size, pattern.entry_rows()?, &pattern.columns));
    let (kernel, [a, b]) = (if depth <= 8 { for_short } else { for_any }, factors.map(input));
    // SAFETY: the layouts fit the pattern and their buffers, each value has one writer, and wide loads are aligned.
    unsafe { batch.launch(kernel, grid, (work, a, b, c.as_argument())) }
}
