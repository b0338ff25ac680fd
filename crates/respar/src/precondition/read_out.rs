//! Copies of an incomplete factorization's factors, as matrices.

use respar_runtime::{Planner, Result};

use super::{FactorKernels, Preconditioner};
use crate::handle::Handle;
use crate::matrix::Csr;
use crate::numeric::{Index, Value};
use crate::ops::triangular::Triangle;
use crate::primitives::indexing;

impl Handle {
    /// Copies L and U out of an incomplete factorization M = L·U, as they are at this point in the stream.
    ///
    /// Both have a full diagonal, and L's holds ones. For IC(0), U is D·Lᴴ, up to rounding.
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn incomplete_factors<T: Value, I: Index>(
        &mut self,
        m: &Preconditioner<T, I>,
    ) -> Result<(Csr<T, I>, Csr<T, I>)> {
        const CALL: &str = "incomplete_factors";
        self.check_device(CALL, "the preconditioner", m.device())?;
        let factors = &m.incomplete(CALL)?.factors;
        let both = Csr { pattern: factors.pattern.clone(), values: factors.values.share(), derivation: None };
        self.check_may_plan(CALL, &both)?;
        // With no fill the pattern is A's own, and a refresh from A would pass for one from the factors.
        let detached = |part| Csr { derivation: None, ..part };
        let mut lower = detached(self.triangle(&both, Triangle::Lower)?);
        let upper = detached(self.triangle(&both, Triangle::Upper)?);
        Planner::run(self.device(), CALL, |planner| {
            let (kernel, arguments) = (FactorKernels::end_rows_with_one(), (&lower.pattern.offsets, &mut lower.values));
            // SAFETY: each row ends with its diagonal entry.
            unsafe {
                indexing::run(planner, kernel, m.rows, arguments, |(offsets, values)| {
                    offsets[1..].iter().for_each(|end| values[end.as_position() - 1] = T::ONE);
                })
            }
        })?;
        Ok((lower, upper))
    }
}
