//! The inverse of the coarsest matrix, by Gauss-Jordan exchanges with complete pivoting.
//!
//! The matrix is first scaled on both sides by √|W|. A pivot that is too small to tell from rounding counts as one. So a
//! singular matrix gets a generalized inverse, which stays Hermitian and definite if the matrix is semidefinite.
//!
//! Large jumps in the coefficients leave more rounding than the tolerance expects. A positive pivot of that kind does
//! little harm, but a negative one makes the cycle indefinite, so it must exceed the tolerance's square root.

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Buffer, DeviceKind, Grid, Planner, Result, Scalar, fallible};

use super::hierarchy::{Level, unfilled_matrix};
use crate::handle::Handle;
use crate::matrix::{Csr, Pattern, PatternParameter};
use crate::numeric::{Index, Real, Value};
use crate::primitives::module::kernels;
use crate::primitives::partition::span;

kernels! {
    CoarsestKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "matrix/pattern.cuh", "multigrid/coarsest.cu",
    ];

    invert: fn(
        rows: usize, a: PatternParameter<I>, values: *const T, factors: *const T, tolerance: Coefficient<T::Real>,
        table: *mut T, inverse: *mut T,
    );
}

// As in coarsest.cu.
pub(super) const MOST_ROWS: usize = 128;
const BLOCK: usize = 512;

pub(super) struct Coarsest<T: Value, I> {
    /// It has every entry.
    pub inverse: Csr<T, I>,
    table: Buffer<T>,
    tolerance: T::Real,
}

impl<T: Value, I: Index> Coarsest<T, I> {
    pub fn plan(h: &mut Handle, planner: &Planner, level: Level<'_, T, I>, finest_rows: usize) -> Result<Self> {
        let n = level.a.rows();
        let list = |len, item: &dyn Fn(usize) -> usize| {
            Buffer::from_vec(planner.device(), fallible::collect((0..len).map(|at| I::from_position(item(at))))?)
        };
        let pattern = Pattern::new(n, list(n + 1, &|row| row * n)?, list(n * n, &|at| at % n)?, n);
        // A coarse entry is what is left of sums over many fine ones, and has their errors.
        let epsilon = if size_of::<T::Real>() == 4 { f32::EPSILON.into() } else { f64::EPSILON };
        let tolerance = T::Real::rounded((4.0 * epsilon * finest_rows as f64).min(1e-3));
        let mut coarsest =
            Self { inverse: unfilled_matrix(planner, pattern)?, table: planner.unfilled(n * n)?, tolerance };
        coarsest.update(h, level).map(|()| coarsest)
    }

    pub fn update(&mut self, h: &mut Handle, Level { a, scaling }: Level<'_, T, I>) -> Result<()> {
        assert!(a.rows() == self.inverse.rows() && a.rows() <= MOST_ROWS);
        let inputs = (a.rows(), a.pattern.as_argument(), &a.values, &scaling.factors, Scalar::Host(self.tolerance));
        let arguments = (inputs, &mut self.table, &mut self.inverse.values);
        h.enqueue("multigrid", |batch| match batch.device().kind() {
            DeviceKind::Cpu => {
                batch.run_on_cpu(arguments, |_, ((_, pattern, values, factors, tolerance), table, inverse)| {
                    invert(pattern, values, factors, tolerance, table, inverse);
                })
            }
            // SAFETY: the sizes are as asserted.
            _ => unsafe { batch.launch(CoarsestKernels::invert(), Grid::new(1, BLOCK), arguments) },
        })
    }
}

fn invert<T: Value, I: Index>(
    (offsets, columns): (&[I], &[I]),
    values: &[T],
    factors: &[T],
    tolerance: T::Real,
    table: &mut [T],
    inverse: &mut [T],
) {
    let (n, zero) = (factors.len(), T::Real::ZERO);
    let negative_tolerance = tolerance.sqrt();
    let right = |row: usize| factors[row].modulus().sqrt();
    let left = |row: usize| if right(row) == zero { T::ZERO } else { factors[row].map_parts(|part| part / right(row)) };
    table.fill(T::ZERO);
    for (row, at) in (0..n).flat_map(|row| span(offsets, row).map(move |at| (row, at))) {
        let column = columns[at].as_position();
        table[row * n + column] = left(row).times(values[at]).times_real(right(column));
    }

    // The pivots' places. A row of the table then gives the unknown of its pivot's column.
    let (mut column_of, mut row_of) = ([None; MOST_ROWS], [None; MOST_ROWS]);
    for _ in 0..n {
        let (mut best, mut p, mut q) = (-T::Real::ONE, 0, 0);
        for row in (0..n).filter(|&row| column_of[row].is_none()) {
            for column in (0..n).filter(|&column| row_of[column].is_none()) {
                // Pivots on the diagonal keep a Hermitian matrix so.
                let size = table[row * n + column].modulus() * T::Real::from(1 + u8::from(row == column));
                let is_negative = row == column && table[row * n + column].real_part() < zero;
                let least = if is_negative { negative_tolerance } else { tolerance };
                let size = if size > least { size } else { zero };
                if size > best {
                    (best, p, q) = (size, row, column);
                }
            }
        }
        (column_of[p], row_of[q]) = (Some(q), Some(p));
        let (pivot, mut pivot_row) = (if best > zero { table[p * n + q] } else { T::ONE }, [T::ZERO; MOST_ROWS]);
        pivot_row.iter_mut().zip(&table[p * n..][..n]).for_each(|(scaled, element)| *scaled = element.over(pivot));
        for (row, elements) in table.chunks_mut(n).enumerate() {
            let in_pivot_column = if row == p { T::ONE } else { elements[q] };
            for (element, &scaled) in elements.iter_mut().zip(&pivot_row) {
                *element = if row == p { scaled.negated() } else { element.minus(in_pivot_column.times(scaled)) };
            }
            elements[q] = in_pivot_column.over(pivot);
        }
    }

    for (elements, row) in table.chunks(n.max(1)).zip(column_of.into_iter().flatten()) {
        for (element, column) in elements.iter().zip(row_of.into_iter().flatten()) {
            inverse[row * n + column] = element.times_real(right(row)).times(left(column));
        }
    }
}
