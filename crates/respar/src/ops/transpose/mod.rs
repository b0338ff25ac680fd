//! A matrix's transpose, as a matrix of its own.

use respar_runtime::{Planner, Result};

use crate::handle::Handle;
use crate::matrix::{Csr, Derivation, Oriented, Origin, Pattern, ValueMap, orient};
use crate::numeric::{Index, Value};

impl Handle {
    /// Makes Aᵀ, with the values that `a` has at this point in the stream. [`refresh`](Self::refresh) gives
    /// it new ones. Products take `a.transposed()` without this copy.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn transpose<T: Value, I: Index>(&mut self, a: &Csr<T, I>) -> Result<Csr<T, I>> {
        self.transposed_copy("transpose", a, false)
    }

    /// As [`transpose`](Self::transpose), for Aᴴ.
    #[track_caller]
    pub fn conjugate_transpose<T: Value, I: Index>(&mut self, a: &Csr<T, I>) -> Result<Csr<T, I>> {
        self.transposed_copy("conjugate_transpose", a, true)
    }

    #[track_caller]
    pub(super) fn transposed_copy<T: Value, I: Index>(
        &self,
        call: &'static str,
        a: &Csr<T, I>,
        conjugate: bool,
    ) -> Result<Csr<T, I>> {
        self.check_may_plan(call, a)?;
        let Oriented { pattern, sources } = orient(&a.pattern, true)?;
        // An identity of its own, whether or not the matrix already kept its transposed pattern.
        let pattern = Pattern::new(pattern.cols, pattern.offsets.share(), pattern.columns.share(), pattern.longest_row);
        let map = ValueMap::Picks { sources: sources.map(|sources| sources.share()), conjugate };
        let values = Planner::run(self.device(), call, |planner| planner.unfilled(a.nnz()))?;
        let derivation = Some(Derivation { origin: Origin::of(a), map });
        self.take_first_values(call, Csr { pattern, values, derivation }, a)
    }
}
