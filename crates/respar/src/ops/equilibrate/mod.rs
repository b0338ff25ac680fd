//! The norms of a matrix's rows and columns, and scaling them.

use respar_runtime::{DeviceKind, Fields, Result, View, ViewMut};

use crate::handle::Handle;
use crate::matrix::{Csr, MatrixParameter, SparseView};
use crate::numeric::sums::{norm_of, squares_of};
use crate::numeric::{Index, Value};
use crate::ops::reduce::Norm;
use crate::primitives::grid::threads;
use crate::primitives::module::kernels;
use crate::primitives::partition::{span, update_each};

kernels! {
    EquilibrateKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "numeric/sums.cuh", "numeric/norms.cuh",
        "matrix/pattern.cuh", "matrix/matrix.cuh", "ops/equilibrate/kernels.cu",
    ];

    scale_entries: fn(count: usize, lines: *const I, factors: *const T, values: *mut T);
    row_norms: fn(kind: usize, rows: usize, a: MatrixParameter<T, I>, out: *mut T::Real);
}

/// The lanes that a row's terms are dealt out to, as in kernels.cu.
const LANES: usize = 8;

impl Handle {
    /// Enqueues `A[i][j] = factors[i]·A[i][j]`. The first call keeps each entry's row with the pattern.
    #[track_caller]
    pub fn scale_rows<'a, T: Value, I: Index>(
        &mut self,
        factors: impl Into<View<'a, T>>,
        a: &mut Csr<T, I>,
    ) -> Result<()> {
        self.scale_entries("scale_rows", factors.into(), a, true)
    }

    /// Enqueues `A[i][j] = factors[j]·A[i][j]`.
    #[track_caller]
    pub fn scale_columns<'a, T: Value, I: Index>(
        &mut self,
        factors: impl Into<View<'a, T>>,
        a: &mut Csr<T, I>,
    ) -> Result<()> {
        self.scale_entries("scale_columns", factors.into(), a, false)
    }

    #[track_caller]
    fn scale_entries<T: Value, I: Index>(
        &mut self,
        call: &'static str,
        factors: View<'_, T>,
        a: &mut Csr<T, I>,
        by_row: bool,
    ) -> Result<()> {
        self.check_device(call, "the matrix", a.device())?;
        let (needed, reason) = if by_row { (a.rows(), "one for each row") } else { (a.cols(), "one for each column") };
        self.check_vector((call, "factors"), factors, needed, reason)?;
        let (Csr { pattern, values, .. }, device) = (a, self.device().clone());
        self.enqueue(call, |batch| {
            let arguments = (if by_row { pattern.entry_rows()? } else { &pattern.columns }, factors, values);
            if device.kind() == DeviceKind::Cpu {
                return batch.run_on_cpu(arguments, |workers, (lines, factors, values)| {
                    update_each(workers, values, |at, value| *value = factors[lines[at].as_position()].times(*value));
                });
            }
            let (kernel, count) = (EquilibrateKernels::scale_entries(), pattern.nnz());
            // SAFETY: there is a thread for each entry, and a factor for each row or column.
            unsafe { batch.launch(kernel, threads(count), (count, arguments)) }
        })
    }

    /// Enqueues each row's norm, with the range and the treatment of NaN of [`norm`](Self::norm).
    ///
    /// # Order of summation
    /// A row's entries are dealt out to 8 lanes in turn. A lane adds its terms in order, from zero. Then the
    /// upper half of the lanes is added to the lower until one is left.
    #[track_caller]
    pub fn row_norms<'a, T: Value, I: Index>(
        &mut self,
        norm: Norm,
        a: &Csr<T, I>,
        out: impl Into<ViewMut<'a, T::Real>>,
    ) -> Result<()> {
        self.line_norms("row_norms", norm, a.into(), out.into())
    }

    /// As [`row_norms`](Self::row_norms) of the transpose, whose pattern the first call keeps with the matrix.
    #[track_caller]
    pub fn column_norms<'a, T: Value, I: Index>(
        &mut self,
        norm: Norm,
        a: &Csr<T, I>,
        out: impl Into<ViewMut<'a, T::Real>>,
    ) -> Result<()> {
        self.line_norms("column_norms", norm, a.transposed().into(), out.into())
    }

    #[track_caller]
    fn line_norms<T: Value, I: Index>(
        &mut self,
        call: &'static str,
        norm: Norm,
        a: SparseView<'_, T, I>,
        out: ViewMut<'_, T::Real>,
    ) -> Result<()> {
        self.check_device(call, "the matrix", a.pattern.device())?;
        let reason = if a.transpose { "one for each column" } else { "one for each row" };
        self.check_vector((call, "out"), &out, a.rows(), reason)?;
        self.enqueue(call, |batch| {
            let matrix = a.as_argument()?;
            if batch.device().kind() != DeviceKind::Cpu {
                let kernel = EquilibrateKernels::row_norms();
                // SAFETY: there is an element for each row.
                return unsafe {
                    batch.launch(kernel, threads(a.rows() * LANES), (norm as usize, a.rows(), matrix, out))
                };
            }
            let Fields((offsets, _, sources, values, _)) = matrix;
            batch.overwrites(&out);
            batch.run_on_cpu((offsets, sources, values, out), move |workers, (offsets, sources, values, out)| {
                update_each(workers, out, |row, out| {
                    let value = |at: usize| values[sources.map_or(at, |sources| sources[at].as_position())];
                    *out = row_norm(norm, span(offsets, row).map(value));
                });
            })
        })
    }
}

fn row_norm<T: Value>(norm: Norm, row: impl Iterator<Item = T> + Clone) -> T::Real {
    let moduli = row.clone().map(|value| T::from_real(value.modulus()));
    match norm {
        Norm::One => in_lanes(moduli, T::ZERO, T::plus).real_part(),
        Norm::Maximum => in_lanes(moduli, T::ZERO, crate::numeric::greater).real_part(),
        Norm::Two => norm_of(in_lanes(row.map(squares_of), [T::ZERO; 3], |a, b| [0, 1, 2].map(|k| a[k].plus(b[k])))),
    }
}

fn in_lanes<S: Copy>(terms: impl Iterator<Item = S>, zero: S, add: impl Fn(S, S) -> S) -> S {
    let mut lanes = [zero; LANES];
    terms.enumerate().for_each(|(at, term)| lanes[at % LANES] = add(lanes[at % LANES], term));
    for half in [4, 2, 1] {
        (0..half).for_each(|lane| lanes[lane] = add(lanes[lane], lanes[lane + half]));
    }
    lanes[0]
}
