//! Products with a column-major B, which `panels.cu` copies to row-major scratch a few columns at a time.

use std::sync::Arc;

use num_complex::Complex64;
use respar_runtime::{Batch, ErrorKind, Fields, GpuProperties, GrowingScratch, Planner, Result, Scratch};

use super::rows::{self, Source, SpmmKernels};
use super::{Lanes, SparseArgument, wide};
use crate::matrix::{Dense, Pattern};
use crate::numeric::{Index, Storage};
use crate::ops::spmm::{Output, input};
use crate::primitives::grid::threads;

/// With fewer, a panel's rows are mostly padding.
const FEWEST_COLUMNS: usize = 3;
/// From this many entries in a mean row, reading A costs more than writing C.
const LONG_ROW: usize = 12;

/// The scratch that is kept with a pattern.
#[derive(Default)]
struct PanelScratch(GrowingScratch<Complex64>);

pub(super) struct Panels {
    scratch: Arc<Scratch<Complex64>>,
    /// The columns of each but the last.
    width: usize,
}

impl Panels {
    /// `None` if B is better read where it is, or there is no memory for a copy.
    pub fn if_worthwhile<T: Storage, I: Index>(pattern: &Pattern<I>, b: Dense<'_, T>) -> Result<Option<Self>> {
        let is_column_major = b.layout.kernel_strides().1 != 1;
        if !is_column_major || b.layout.cols() < FEWEST_COLUMNS || !copy_pays::<T, I>(pattern)? {
            return Ok(None);
        }
        // Wider panels read A fewer times, but a warp then has fewer rows, and writes C in shorter pieces.
        let lanes = if pattern.nnz() >= LONG_ROW * pattern.rows() { 8 } else { 4 };
        let width = b.layout.cols().div_ceil(wide::<T>()).min(lanes) * wide::<T>();
        let bytes = (pattern.cols * width * size_of::<T>()).saturating_mul(b.layout.batches());
        let PanelScratch(scratch) = pattern.plans.get_or_plan(|| Ok(PanelScratch::default()))?;
        match scratch.at_least(pattern.device(), bytes.div_ceil(size_of::<Complex64>())) {
            Err(error) if error.kind() == ErrorKind::OutOfMemory => Ok(None),
            scratch => Ok(Some(Self { scratch: scratch?, width })),
        }
    }

    pub fn multiply<T: Storage, I: Index>(
        &self,
        batch: &mut Batch,
        pattern: &Pattern<I>,
        sparse: SparseArgument<'_, T, I>,
        b: Dense<'_, T>,
        mut c: Output<'_, T>,
    ) -> Result<()> {
        for first in (0..b.layout.cols()).step_by(self.width) {
            let columns = first..b.layout.cols().min(first + self.width);
            let (start, layout) = b.layout.columns(columns.clone());
            let part = Dense { data: b.data.slice(start..)?, layout, ..b };
            let lanes = Lanes::new(wide::<T>(), columns.len(), false);
            let (grid, tiling) = lanes.tiling(pattern.cols.div_ceil(lanes.groups()), layout);
            let arguments = (pattern.cols, tiling, c.alpha, input(part), &*self.scratch);
            // SAFETY: the layout fits its buffer, and the scratch has room for its padded rows.
            unsafe { batch.launch(SpmmKernels::<T, I>::copy_panel(), grid, arguments) }?;

            let padded = columns.len().next_multiple_of(wide::<T>());
            let strides = (padded, 1, if layout.batches() > 1 { pattern.cols * padded } else { 0 });
            let panel = Fields((&*self.scratch, strides, b.conjugate, padded * size_of::<T>()));
            rows::multiply(batch, pattern, sparse, Source::Copied(panel), c.columns(columns)?)?;
        }
        Ok(())
    }
}

/// Whether the entries gain more than the copy costs. They gain most where neighbouring rows read far apart in B.
fn copy_pays<T: Storage, I: Index>(pattern: &Pattern<I>) -> Result<bool> {
    // These count in what an entry gains if it reads next to its neighbour. They were fitted on an H200.
    const ROW_COST: usize = 8;
    const LAUNCH_COST_PER_PROCESSOR: usize = 2048;
    const JUMP_GAIN: f64 = 16.0;

    let launch_cost = LAUNCH_COST_PER_PROCESSOR * GpuProperties::of(pattern.device())?.processors;
    let cost = ROW_COST.saturating_mul(pattern.cols).saturating_add(launch_cost) as f64;
    let pays_with = |jumps: f64| pattern.nnz() as f64 * (1.0 + JUMP_GAIN * jumps) >= cost;
    Ok(pays_with(0.0) || (pays_with(1.0) && pays_with(Jumps::of::<T, I>(pattern)?.share)))
}

/// A measure of how scattered a pattern's columns are. It decides only the speed, so it may outlive those columns.
struct Jumps {
    /// Of the entries, those that are far from their neighbour in the row before.
    share: f64,
}

impl Jumps {
    /// The first call plans, and keeps the result with the pattern, which must have rows.
    fn of<T: Storage, I: Index>(pattern: &Pattern<I>) -> Result<&Self> {
        const SAMPLED_ROWS: usize = 4096;
        let sample = |planner: &Planner| {
            let mut counts = planner.zeros::<u64>(2)?;
            let arguments = (pattern.rows(), &pattern.offsets, &pattern.columns, &mut counts);
            // SAFETY: the offsets lie within the columns, which are only compared.
            unsafe { planner.launch(SpmmKernels::<T, I>::sample_jumps(), threads(SAMPLED_ROWS), arguments) }?;
            let counts = planner.download(counts.view())?;
            Ok(Self { share: counts[1] as f64 / counts[0].max(1) as f64 })
        };
        pattern.plans.get_or_plan(|| Planner::run(pattern.device(), "scattered columns", sample))
    }
}
