//! A matrix, or its diagonal, written out in full.

use respar_runtime::{DeviceKind, Result, ViewMut};

use super::ExtractKernels;
use crate::handle::Handle;
use crate::matrix::{Csr, DenseMut, find_entry};
use crate::numeric::{Index, Value};
use crate::primitives::grid::threads;
use crate::primitives::partition::{span, update_each};

impl Handle {
    /// Enqueues `out[i] = A[i][i]`, which is zero where there is no entry.
    #[track_caller]
    pub fn diagonal<'a, T: Value, I: Index>(&mut self, a: &Csr<T, I>, out: impl Into<ViewMut<'a, T>>) -> Result<()> {
        let (out, len) = (out.into(), a.rows().min(a.cols()));
        self.check_device("diagonal", "the matrix", a.device())?;
        self.check_vector(("diagonal", "out"), &out, len, "the lesser of the rows and the columns")?;
        self.enqueue("diagonal", |batch| {
            batch.overwrites(&out);
            let arguments = (a.pattern.as_argument(), a.values(), out);
            if batch.device().kind() == DeviceKind::Cpu {
                return batch.run_on_cpu(arguments, |workers, (a, values, out)| {
                    update_each(workers, out, |row, out| {
                        *out = find_entry(a, row, row).map_or(T::ZERO, |at| values[at])
                    });
                });
            }
            // SAFETY: there is a thread for each element, and a row too.
            unsafe { batch.launch(ExtractKernels::diagonal(), threads(len), (len, arguments)) }
        })
    }

    /// Enqueues a copy of `a` into a dense matrix, with zeros where it has no entries.
    #[track_caller]
    pub fn to_dense<'a, T: Value, I: Index>(&mut self, a: &Csr<T, I>, out: impl Into<DenseMut<'a, T>>) -> Result<()> {
        let (out, (rows, cols)) = (out.into(), (a.rows(), a.cols()));
        self.check_device("to_dense", "the matrix", a.device())?;
        self.check_plain_dense(("to_dense", "out"), out.as_dense(), (rows, cols), "the sparse matrix's shape")?;
        let (is_empty, (row_stride, column_stride, _)) = (out.layout.is_empty(), out.layout.kernel_strides());
        self.enqueue("to_dense", |batch| {
            out.is_overwritten_by(batch);
            let arguments = ((rows, cols, row_stride, column_stride), a.pattern.as_argument(), a.values(), out.data);
            if is_empty {
                return Ok(());
            }
            if batch.device().kind() != DeviceKind::Cpu {
                let kernel = ExtractKernels::to_dense();
                // SAFETY: there is a thread for each element, and the layout fits the output.
                return unsafe { batch.launch(kernel, threads(rows * cols), arguments) };
            }
            batch.run_on_cpu(arguments, move |_, (_, (offsets, columns), values, out)| {
                let (lines, len, step) =
                    if column_stride == 1 { (rows, cols, row_stride) } else { (cols, rows, column_stride) };
                (0..lines).for_each(|line| out[line * step..][..len].fill(T::ZERO));
                for row in 0..rows {
                    span(offsets, row)
                        .for_each(|at| out[row * row_stride + columns[at].as_position() * column_stride] = values[at]);
                }
            })
        })
    }
}
