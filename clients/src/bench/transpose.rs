//! The speed of transposition, in `f64`. Our time includes planning and allocating.

use anyhow::{Result, ensure};
use respar::HostCsr;

use super::spmv::Operands;
use super::{Bench, Record};
use crate::peers::SparseResult;

impl Bench {
    /// Measures making the transpose with its values, as `both`, and giving it new ones, as `refresh`.
    pub fn transpose(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        ensure!(matrix.nnz() > 0, "{name} has no entries, so there is nothing to measure");
        let mut handle = self.handle()?;
        let a = &Operands::new(&handle, matrix)?.a;
        let mut c = handle.transpose(a)?;
        // SAFETY: `race_to_make` keeps other work off the result, and nothing writes the matrix.
        let (time, peer) =
            self.race_to_make(&|handle| handle.transpose(a), &c, &SparseResult::like(&c)?, |peer, result| unsafe {
                peer.transpose(a, result)
            })?;
        // This keeps a transposed pattern with the matrix, so it comes after the race.
        self.check_action(&c, &[a.transposed()])?;
        let (refresh, _) = self.race_peer(&mut || Ok(handle.refresh(&mut c, a)?), &mut [])?;
        Ok(vec![
            self.record("transpose", "both", name, time).against(peer),
            Record {
                dot: handle.capture(|h| h.refresh(&mut c, a))?.to_dot(),
                ..self.record("transpose", "refresh", name, refresh)
            },
        ])
    }
}
