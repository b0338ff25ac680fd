//! The diagonal matrix W that a smoother takes for A's inverse.
//!
//! Each row of W·A has a positive diagonal and an l1 norm of one, so that no eigenvalue exceeds one in modulus. W is
//! zero in an empty row. A. H. Baker, R. D. Falgout, T. V. Kolev and U. M. Yang, "Multigrid smoothers for ultraparallel
//! computing", SIAM Journal on Scientific Computing 33(5), 2011.

use respar_runtime::{Buffer, Planner, Result};

use super::rows::run;
use super::spectrum::Spectrum;
use crate::fused::{Expr, Formula};
use crate::handle::Handle;
use crate::matrix::{Csr, PatternParameter};
use crate::numeric::{Index, Value};
use crate::operator::Operator;
use crate::primitives::module::kernels;
use crate::primitives::partition::{span, update_each};

kernels! {
    ScalingKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/indexing.cuh", "matrix/pattern.cuh",
        "multigrid/scaling.cu",
    ];

    scale_by_l1: fn(count: usize, a: PatternParameter<I>, shift: usize, values: *const T, factors: *mut T);
}

pub(super) struct Scaling<T: Value> {
    /// W
    pub factors: Buffer<T>,
    /// That of W·A, where one is too loose a bound.
    pub spectrum: Option<Spectrum<T>>,
}

impl<T: Value> Scaling<T> {
    /// It has no values yet.
    pub fn new(planner: &Planner, rows: usize, has_spectrum: bool) -> Result<Self> {
        let spectrum = has_spectrum.then(|| Spectrum::new(planner.device(), rows)).transpose()?;
        Ok(Self { factors: planner.unfilled(rows)?, spectrum })
    }

    pub fn update<I: Index>(&mut self, h: &mut Handle, a: &Csr<T, I>) -> Result<()> {
        self.weigh_rows(h, a, 0)?;
        self.estimate(h, &mut &*a, 0)
    }

    /// The first half of an update. A row's diagonal entry is `shift` columns further on than in a square matrix.
    pub fn weigh_rows<I: Index>(&mut self, h: &mut Handle, a: &Csr<T, I>, shift: usize) -> Result<()> {
        assert_eq!(self.factors.len(), a.rows());
        let arguments = (a.pattern.as_argument(), shift, &a.values, &mut self.factors);
        // SAFETY: there is a factor for each row.
        unsafe {
            run(
                h,
                ScalingKernels::scale_by_l1(),
                a.rows(),
                arguments,
                |workers, ((offsets, columns), shift, values, factors)| {
                    update_each(workers, factors, |row, factor| {
                        let (mut norm, mut diagonal) = (T::Real::ZERO, T::ZERO);
                        for (column, &value) in columns[span(offsets, row)].iter().zip(&values[span(offsets, row)]) {
                            norm = norm + value.modulus();
                            diagonal = if column.as_position() == row + shift { value } else { diagonal };
                        }
                        let phase = match diagonal == T::ZERO {
                            true => T::ONE,
                            false => diagonal.conjugate_if(true).map_parts(|part| part / diagonal.modulus()),
                        };
                        *factor = if norm == T::Real::ZERO { T::ZERO } else { phase.map_parts(|part| part / norm) };
                    });
                },
            )
        }
    }

    /// The second half. `a` has the rows from `first_row` on.
    pub fn estimate(&mut self, h: &mut Handle, a: &mut dyn Operator<T>, first_row: usize) -> Result<()> {
        self.spectrum.iter_mut().try_for_each(|spectrum| spectrum.estimate(h, (a, first_row), &self.factors))
    }

    /// The item's factor, over the spectral radius.
    pub fn normalized<'f>(&self, f: &'f Formula) -> Expr<'f, T> {
        let factor = f.load(&self.factors);
        self.spectrum.as_ref().map_or(factor, |it| factor.scale(f.constant(T::Real::ONE) / f.scalar(&it.highest)))
    }

    pub fn bytes(&self) -> usize {
        let vectors = 1 + self.spectrum.as_ref().map_or(0, |_| Spectrum::<T>::VECTORS);
        vectors * self.factors.len() * size_of::<T>()
    }
}
