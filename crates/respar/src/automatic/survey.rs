//! What a matrix's entries suggest about the methods that suit it.

use respar_runtime::Result;

use crate::direct::FactorKind;
use crate::matrix::HostCsr;
use crate::numeric::{Index, Value};
use crate::primitives::partition::span;

#[derive(Clone, Copy)]
pub(super) struct Survey {
    pub kind: FactorKind,
    /// Hermitian, with a diagonal of one sign that the other entries mostly oppose and do not outweigh.
    pub is_diffusion: bool,
    /// No row's other entries together outweigh its diagonal.
    pub is_dominant: bool,
    pub lacks_diagonal: bool,
    pub is_finite: bool,
}

impl Survey {
    pub fn of<T: Value, I: Index>(a: &HostCsr<T, I>) -> Result<Self> {
        /// For entries that were rounded when they were written.
        const SLACK: f64 = 1.001;
        let (mut signs, mut zeros, mut is_dominant, mut is_balanced) = ([false; 2], 0, true, true);
        let (mut opposed, mut all) = (0.0, 0.0);
        for row in 0..a.rows() {
            let entries = span(a.row_offsets(), row);
            let entries = a.column_indices()[entries.clone()].iter().zip(&a.values()[entries]);
            let diagonal =
                entries.clone().find(|(column, _)| column.as_position() == row).map_or(T::ZERO, |(_, &it)| it);
            let (own, sign): (f64, f64) = (diagonal.modulus().into(), diagonal.real_part().into().signum());
            let (mut sum, mut moduli) = (0.0, 0.0);
            for (_, value) in entries.filter(|(column, _)| column.as_position() != row) {
                sum += sign * value.real_part().into();
                moduli += value.modulus().into();
            }
            signs[usize::from(sign < 0.0)] = true;
            zeros += usize::from(own == 0.0);
            is_dominant &= moduli <= SLACK * own;
            is_balanced &= -sum <= SLACK * own;
            // Each row counts alike, whatever its size.
            if moduli > 0.0 {
                opposed -= sum / moduli;
                all += 1.0;
            }
        }
        let kind = FactorKind::suiting(a)?;
        let may_be_definite =
            matches!(kind, FactorKind::Cholesky | FactorKind::Ldlh) && zeros == 0 && signs != [true; 2];
        let is_diffusion = may_be_definite && is_balanced && opposed >= 0.5 * all;
        let is_finite = a.values().iter().all(|value| value.has_finite_parts());
        Ok(Self { kind, is_diffusion, is_dominant, is_finite, lacks_diagonal: 2 * zeros > a.rows() })
    }
}
