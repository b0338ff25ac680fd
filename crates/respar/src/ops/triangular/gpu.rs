//! Triangular solves on a GPU, where each warp takes a task and waits only for the rows that it needs.

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Buffer, Device, Grid, GrowingScratch, Result, Scratch, View, parameters};

use super::PivotStatus;
use super::schedule::{Operands, Schedule};
use crate::numeric::{Index, Value};
use crate::primitives::grid::{task_grid, threads};
use crate::primitives::module::kernels;

kernels! {
    TriangularKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "primitives/turns.cuh",
        "ops/triangular/waiting.cuh", "ops/triangular/task.cuh", "ops/triangular/kernels.cu",
    ];

    mark_unready: fn(marks: MarkParameters<T>);
    solve_tasks: fn(
        rows: usize, count: usize, tasks: *const [I; 4], places: *const u16, order: *const I, needs: *const I,
        values: *const T, diagonal: *const T, alpha: Coefficient<T>, first_column: usize, width: usize, b: *const T,
        b_row_stride: usize, b_column_stride: usize, x: *mut T, x_row_stride: usize, x_column_stride: usize,
        solved: *mut T, ticket: *mut u64,
    );
    clear_status: fn(status: *mut i64);
    find_zero_pivot: fn(count: usize, diagonal: *const T, order: *const I, status: *mut i64);
}

/// Those of waiting.cuh's `mark_unready`, which every module that includes it has.
pub(crate) type MarkParameters<T> = parameters!(gate: Coefficient<T>, count: usize, results: *mut T, ticket: *mut u64);

/// The right-hand sides of one launch, which hide each other's waits. Each needs a vector of scratch.
const PANEL: usize = 16;

/// For waiting.cuh's `mark_unready`.
pub(crate) fn marking_grid(len: usize) -> Grid {
    threads(len.div_ceil(4).max(1))
}

pub(super) struct SyncFreeSolve<T, I> {
    /// task.cuh's `Task`, and one more for the last one's end.
    tasks: Buffer<[I; 4]>,
    /// For each position, where its entries end within its task, and above that its level there.
    places: Buffer<u16>,
    /// The solution by position, which is what tasks wait for.
    solved: GrowingScratch<T>,
    ticket: Scratch<u64>,
}

impl<T: Value, I: Index> SyncFreeSolve<T, I> {
    pub fn new(device: &Device, tasks: Buffer<[I; 4]>, places: Buffer<u16>) -> Result<Self> {
        Ok(Self { tasks, places, solved: GrowingScratch::default(), ticket: Scratch::zeros(device, 1)? })
    }

    pub fn solve(&self, batch: &mut Batch, schedule: &Schedule<T, I>, operands: Operands<'_, T>) -> Result<()> {
        let (Operands { alpha, b, mut x }, device) = (operands, batch.device());
        let (rows, cols, count) = (schedule.rows(), x.layout.cols(), self.tasks.len() - 1);
        let solved = self.solved.at_least(device, rows * cols.min(PANEL))?;
        let (values, diagonal) = (schedule.values.view(), schedule.values.slice(schedule.needs.len()..)?);
        let diagonal = (!schedule.is_unit).then_some(diagonal);
        let triangle = (rows, count, &self.tasks, &self.places, &schedule.order, &schedule.needs, values, diagonal);
        for first in (0..cols).step_by(PANEL) {
            let (width, b_strides) = (PANEL.min(cols - first), b.map_or(x.layout, |b| b.layout).strides());
            let sides = (alpha, first, width, b.map(|b| b.data), b_strides, &mut x.data, x.layout.strides());
            // SAFETY: the layouts fit their views, and the scratch has `width` vectors. A task needs only
            // earlier positions, so the tickets' order lets every wait end.
            unsafe {
                let marked = rows * width;
                batch.launch(
                    TriangularKernels::<T, I>::mark_unready(),
                    marking_grid(marked),
                    (alpha, marked, &*solved, &self.ticket),
                )?;
                batch.launch(
                    TriangularKernels::solve_tasks(),
                    task_grid(device, count, width)?,
                    (triangle, sides, &*solved, &self.ticket),
                )?;
            }
        }
        Ok(())
    }
}

pub(super) fn find_zero_pivot<T: Value, I: Index>(
    batch: &mut Batch,
    diagonal: View<'_, T>,
    order: &Buffer<I>,
    status: &mut PivotStatus,
) -> Result<()> {
    clear_status::<T, I>(batch, status)?;
    let (kernel, count) = (TriangularKernels::find_zero_pivot(), diagonal.len());
    // SAFETY: each pivot has its row.
    unsafe { batch.launch(kernel, threads(count), (count, diagonal, order, &mut status.0)) }
}

pub(crate) fn clear_status<T: Value, I: Index>(batch: &mut Batch, status: &mut PivotStatus) -> Result<()> {
    let kernel = TriangularKernels::<T, I>::clear_status();
    // SAFETY: the status has one element.
    unsafe { batch.launch(kernel, Grid::new(1, 1), &mut status.0) }
}
