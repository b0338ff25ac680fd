//! What the benchmarks of operations that make a sparse matrix share.

use anyhow::Result;
use respar::{Buffer, Csr, CsrView, Handle};

use super::Bench;
use super::checks::random_numbers;
use crate::peers::{Algorithm, Peer, SparseResult};

type Make<'a> = &'a dyn Fn(&mut Handle) -> respar::Result<Csr<f64>>;

impl Bench {
    /// Our time and the peer's, whose result must be `expected`.
    pub(super) fn race_to_make<'a>(
        &'a self,
        make: Make<'_>,
        expected: &Csr<f64>,
        result: &'a SparseResult,
        list: impl FnOnce(&'a dyn Peer, &'a SparseResult) -> Result<Vec<Algorithm<'a>>>,
    ) -> Result<(f64, Option<(String, f64)>)> {
        let check = |who: &str| {
            self.check_agreement::<_, f64>(who, [expected.row_offsets(), result.offsets.view()], 0.0)?;
            self.check_agreement::<_, f64>(who, [expected.column_indices(), result.columns.view()], 0.0)?;
            self.check_agreement::<_, f64>(who, [expected.values(), result.values.view()], 1e-12)
        };
        let (mut algorithms, mut handle, mut last) =
            (self.checked_algorithms(|peer| list(peer, result), check)?, self.handle()?, None);
        // As in a loop that replaces a matrix, each call frees the last one's result.
        let mut ours = || {
            drop(last.take());
            Ok(make(&mut handle).map(|made| last = Some(made))?)
        };
        let (time, peer_times) = self.race_peer(&mut ours, &mut algorithms)?;
        Ok((time, self.best_of(&algorithms, &peer_times)))
    }

    /// A matrix must do to a random vector what its factors do.
    pub(super) fn check_action(&self, matrix: &Csr<f64>, factors: &[CsrView<'_, f64>]) -> Result<()> {
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let mut apply = |factors: &[CsrView<'_, f64>]| {
            factors.iter().rev().try_fold(Buffer::from_vec(device, random_numbers(matrix.cols(), 7)?)?, |x, &factor| {
                let mut y = Buffer::zeros(device, factor.rows())?;
                handle.spmv(1.0, factor, &x, 0.0, &mut y)?;
                anyhow::Ok(y)
            })
        };
        self.check_agreement::<_, f64>("its factors", [apply(&[matrix.into()])?.view(), apply(factors)?.view()], 1e-11)
    }
}
