//! The matrix that a factorization keeps, and the powers of two that bring its entries to at most about one.
//!
//! Each refresh finds the scales anew from the planned ones, so that a pivot's size keeps its meaning as the values move.

use std::ops::Range;

use respar_runtime::{Batch, Buffer, Device, DeviceKind, Fields, Result, View, Workers, parameters};

use super::layout::{CONJUGATED, Layout, UNREAD};
use super::lists::Lists;
use super::{FactorKind, scaled_by, size};
use crate::matrix::{Oriented, Pattern, orient};
use crate::numeric::Value;
use crate::primitives::grid::threads;
use crate::primitives::indexing::longest_of;
use crate::primitives::module::kernels;
use crate::primitives::partition::{Disjoint, row_tasks, span};

kernels! {
    ScaleKernels<T: Value> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/turns.cuh", "direct/layout/layout.cuh",
        "direct/rows.cuh", "direct/scaling.cu",
    ];

    find_scales: fn(
        count: usize, a: RowsParameter<T>, kind: usize, side: usize, planned: *const f64, scales: *mut f64,
    );
    scatter_scaled: fn(
        count: usize, a: RowsParameter<T>, sides: usize, scales: *const f64, slots: *const u32, scaled: *mut T,
    );
}

/// rows.cuh's `Rows`.
pub(crate) type RowsParameter<T> = Fields<
    parameters!(rows: usize, nnz: usize, offsets: *const i32, columns: *const i32, sources: *const i32, values: *const T),
>;
type RowsArgument<'a, T> = (usize, usize, &'a Buffer<i32>, &'a Buffer<i32>, Option<&'a Buffer<i32>>, &'a Buffer<T>);
type RowsSlices<'a, T> = (usize, usize, &'a [i32], &'a [i32], Option<&'a [i32]>, &'a [T]);

/// The rows of each matrix of a batch, or their columns, on the CPU.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a, T> {
    pub rows: usize,
    nnz: usize,
    offsets: &'a [i32],
    columns: &'a [i32],
    sources: Option<&'a [i32]>,
    values: &'a [T],
}

impl<'a, T: Value> Rows<'a, T> {
    pub fn new((rows, nnz, offsets, columns, sources, values): RowsSlices<'a, T>) -> Self {
        Self { rows, nnz, offsets, columns, sources, values }
    }

    /// Calls `visit` with each entry's number, column and value, in order.
    #[inline(always)]
    pub fn visit(self, matrix: usize, row: usize, mut visit: impl FnMut(usize, usize, T)) {
        let (entries, values) = (span(self.offsets, row), &self.values[matrix * self.nnz..]);
        let columns = entries.clone().zip(&self.columns[entries.clone()]);
        if let Some(sources) = self.sources {
            for ((at, &column), &source) in columns.zip(&sources[entries]) {
                visit(at, column as usize, values[source as usize]);
            }
        } else {
            for ((at, &column), &value) in columns.zip(&values[entries]) {
                visit(at, column as usize, value);
            }
        }
    }

    /// Calls `work` in parallel with each copy's number and the parts of the rows.
    pub fn for_each(self, workers: &Workers, copies: usize, work: impl Fn(usize, Range<usize>) + Sync) {
        let parts = row_tasks(workers, self.offsets, 2);
        workers.for_each(0..parts.len() * copies, |at| work(at / parts.len(), parts[at % parts.len()].clone()));
    }
}

pub(super) struct Scaling<T> {
    /// The pattern, and for LU its transpose.
    sides: Vec<Oriented<i32>>,
    pub values: Buffer<T>,
    planned: Buffer<f64>,
    /// For each matrix, those of the rows. For LU those of the columns follow.
    pub scales: Buffer<f64>,
    /// The scaled values, in the order of the layout's slots.
    pub scaled: Buffer<T>,
}

impl<T: Value> Scaling<T> {
    pub fn new(device: &Device, pattern: Lists, planned: Vec<f64>, kind: FactorKind, batch: usize) -> Result<Self> {
        let (rows, nnz, longest) = (pattern.len(), pattern.items.len(), longest_of(&pattern.offsets));
        let pattern = Pattern::new(
            rows,
            Buffer::from_vec(device, pattern.offsets)?,
            Buffer::from_vec(device, pattern.items)?,
            longest,
        );
        Ok(Self {
            sides: (0..kind.sides()).map(|side| orient(&pattern, side == 1)).collect::<Result<_>>()?,
            values: Buffer::zeros(device, nnz.saturating_mul(batch))?,
            planned: Buffer::from_vec(device, planned)?,
            scales: Buffer::zeros(device, (kind.sides() * rows).saturating_mul(batch))?,
            scaled: Buffer::zeros(device, nnz.saturating_mul(batch))?,
        })
    }

    /// For a [`RowsParameter`], or for [`Rows::new`].
    pub fn rows(&self, side: usize) -> Fields<RowsArgument<'_, T>> {
        rows_of(&self.sides[side], &self.values)
    }

    pub fn columns(&self) -> View<'_, i32> {
        self.sides[0].pattern.columns.view()
    }

    /// Enqueues the scales and the scaled values, from the values that it holds.
    pub fn enqueue(&mut self, batch: &mut Batch, layout: &Layout, copies: usize) -> Result<()> {
        let (shape, is_cpu) = (layout.shape, batch.device().kind() == DeviceKind::Cpu);
        let (count, sides) = (copies * shape.rows as usize, shape.sides as usize);
        for side in 0..sides {
            let a = rows_of(&self.sides[side], &self.values);
            let arguments = (a, shape.kind as usize, side, &self.planned, &mut self.scales);
            if is_cpu {
                batch.run_on_cpu(arguments, move |workers, (a, kind, side, planned, scales)| {
                    find_scales(workers, (Rows::new(a), copies), FactorKind::ALL[kind], side, planned, scales);
                })?;
            } else {
                // SAFETY: there is a scale for each row of each side and copy, and a thread writes only its own.
                unsafe { batch.launch(ScaleKernels::find_scales(), threads(count), (count, arguments)) }?;
            }
        }
        let arguments = (rows_of(&self.sides[0], &self.values), sides, &self.scales, &layout.slots, &mut self.scaled);
        if !is_cpu {
            // SAFETY: the slots are distinct, and fewer than the entries.
            return unsafe { batch.launch(ScaleKernels::scatter_scaled(), threads(count), (count, arguments)) };
        }
        batch.run_on_cpu(arguments, move |workers, (a, sides, scales, slots, scaled)| {
            let (a, scaled) = (Rows::<T>::new(a), Disjoint::new(scaled));
            a.for_each(workers, copies, |matrix, rows| {
                let (own, others) =
                    (&scales[matrix * sides * a.rows..], &scales[((matrix + 1) * sides - 1) * a.rows..]);
                for row in rows {
                    a.visit(matrix, row, |at, column, value| {
                        if slots[at] != UNREAD {
                            // SAFETY: the slots are distinct.
                            let to = unsafe { scaled.part(matrix * a.nnz + (slots[at] & !CONJUGATED) as usize, 1) };
                            to[0] =
                                scaled_by(value, own[row], others[column]).conjugate_if(slots[at] & CONJUGATED != 0);
                        }
                    });
                }
            });
        })
    }
}

fn rows_of<'a, T: Value>(
    Oriented { pattern, sources }: &'a Oriented<i32>,
    values: &'a Buffer<T>,
) -> Fields<RowsArgument<'a, T>> {
    Fields((pattern.rows(), pattern.nnz(), &pattern.offsets, &pattern.columns, sources.as_deref(), values))
}

/// LU scales the rows under the planned scales of the columns, and then the columns. The symmetric forms share each row's
/// scale with its column, and Cholesky's looks only at the diagonal.
fn find_scales<T: Value>(
    workers: &Workers,
    (a, copies): (Rows<'_, T>, usize),
    kind: FactorKind,
    side: usize,
    planned: &[f64],
    scales: &mut [f64],
) {
    let scales = Disjoint::new(scales);
    a.for_each(workers, copies, |matrix, rows| {
        let first = matrix * kind.sides() * a.rows;
        // SAFETY: the rows' scales were found before the columns', and each task has its own part of those that it finds.
        let (others, own) = unsafe {
            let others = if side == 1 { scales.finished(first..first + a.rows) } else { planned };
            (others, scales.part(first + side * a.rows + rows.start, rows.len()))
        };
        for (row, scale) in rows.zip(own) {
            let mut largest = 0.0f64;
            a.visit(matrix, row, |_, column, value| {
                let own = size(value) * others[column];
                largest = if (own > largest) & (kind != FactorKind::Cholesky || column == row) { own } else { largest };
            });
            *scale = match kind {
                _ if largest == 0.0 || !largest.is_finite() => 1.0,
                FactorKind::Lu => power_of_two(1.0 / largest),
                _ => power_of_two(planned[row].sqrt() / largest.sqrt()),
            };
        }
    });
}

/// The greatest that is no greater, among the normal numbers.
fn power_of_two(number: f64) -> f64 {
    f64::from_bits((number.to_bits() >> 52).clamp(1, 2046) << 52)
}
