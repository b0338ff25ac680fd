//! The speed of a sparse matrix's square, in `f64`. Our times include planning and allocating.

use anyhow::{Result, ensure};
use respar::{Handle, HostCsr};

use super::blocks::dense_block_size;
use super::spmv::Operands;
use super::{Bench, Record};
use crate::peers::SparseResult;

impl Bench {
    /// Measures A·A: `both` phases, the `numeric` one alone, and both as `blocks` if the matrix consists of them.
    pub fn spgemm(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        let (rows, cols) = (matrix.rows(), matrix.cols());
        ensure!(rows == cols && matrix.nnz() > 0, "{name} is {rows} × {cols}, but must be square and have entries");
        let mut handle = self.handle()?;
        let Operands { host, a, .. } = &Operands::new(&handle, matrix)?;
        let square = |handle: &mut Handle| {
            let mut c = handle.plan_spgemm(a, a)?;
            handle.spgemm(1.0, a, a, 0.0, &mut c).map(|()| c)
        };
        let mut c = square(&mut handle)?;
        self.check_action(&c, &[a.into(), a.into()])?;
        let result_bytes = (c.nnz() * (size_of::<f64>() + size_of::<i32>()) + (rows + 1) * size_of::<i32>()) as f64;
        let peak = self
            .peer
            .as_ref()
            .ok()
            .and_then(|peer| peer.peak_memory(&mut || Ok(square(&mut handle).map(drop)?)))
            .transpose()?;

        // SAFETY: `race_to_make` keeps other work off the result, and nothing writes the matrix.
        let (time, peer) =
            self.race_to_make(&square, &c, &SparseResult::like(&c)?, |peer, result| unsafe { peer.spgemm(a, result) })?;
        let (numeric, _) = self.race_peer(&mut || Ok(handle.spgemm(1.0, a, a, 0.0, &mut c)?), &mut [])?;
        let workspace_ratio = peak.map(|peak| (peak as f64 / result_bytes - 1.0).max(0.0));
        let mut records = vec![
            Record { workspace_ratio, ..self.record("spgemm", "both", name, time) }.against(peer.clone()),
            Record {
                dot: handle.capture(|h| h.spgemm(1.0, a, a, 0.0, &mut c))?.to_dot(),
                ..self.record("spgemm", "numeric", name, numeric)
            },
        ];

        if let Some(size) = dense_block_size(host) {
            let (a, mut last) = (handle.to_bsr(a, size)?, None);
            let mut square = || {
                drop(last.take());
                let c = last.insert(handle.plan_block_spgemm(&a, &a)?);
                Ok(handle.spgemm(1.0, &a, &a, 0.0, c)?)
            };
            records.push(self.record("spgemm", "blocks", name, self.race_peer(&mut square, &mut [])?.0).against(peer));
            let scalars = handle.to_csr(&last.expect("the product was made"))?;
            self.check_agreement::<_, f64>("its blocks", [c.values(), scalars.values()], 0.0)?;
        }
        Ok(records)
    }
}
