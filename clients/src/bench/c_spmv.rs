//! The speed of the C library's SpMV with no preprocessing, in `f64`. The peer preprocesses.

use anyhow::{Result, ensure};
use respar::{Buffer, HostCsr};
use respar_runtime::fallible;

use super::c_library::{self, CProduct};
use super::checks::random_numbers;
use super::spmv::Operands;
use super::stopwatch::{Contender, race_blocking};
use super::{Bench, Record};
use crate::peers::Product;

/// The products between two waits. Ours may block, so both libraries are timed by the host's clock.
const BURST: usize = 20;

impl Bench {
    /// Measures the variants `csr`, `coo` and `transposed`.
    pub fn c_spmv(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        ensure!(matrix.nnz() > 0, "{name} has no entries, so there is nothing to measure");
        let (library, mut handle, device) = (c_library::load()?, self.handle()?, self.stream.device());
        let Operands { host, a, .. } = &Operands::new(&handle, matrix)?;
        let entry_rows = Buffer::from_vec(device, fallible::collect(host.entries().map(|(row, ..)| row as i32))?)?;
        let measure = |(variant, entry_rows, transpose): (_, Option<&Buffer<i32>>, bool)| {
            let view = if transpose { a.transposed() } else { a.into() };
            let x = Buffer::from_vec(device, random_numbers(view.cols(), 7)?)?;
            let [expected, y, peer_y] = [(); 3].map(|()| Buffer::<f64>::zeros(device, view.rows()));
            let (mut expected, y, peer_y) = (expected?, y?, peer_y?);
            handle.spmv(1.0, view, &x, 0.0, &mut expected)?;

            let product = Product { host, a, blocks: None, transpose, x: &x, y: &peer_y };
            // SAFETY: only the peer writes `peer_y`, nothing writes the rest, and each burst ends with a wait.
            let mut algorithms = self.checked_algorithms(
                |peer| unsafe { entry_rows.map_or_else(|| peer.spmv(product), |rows| peer.coo_spmv(product, rows)) },
                |who| self.check_agreement::<_, f64>(who, [expected.view(), peer_y.view()], 1e-11),
            )?;
            algorithms.retain(|algorithm| algorithm.takes_csr);
            self.finish()?;
            // SAFETY: likewise for `y`.
            let ours = unsafe { CProduct::new(library, (a, entry_rows), transpose, [&x, &y]) }?;

            let mut bursts: Vec<Box<dyn FnMut() -> Result<()>>> = vec![Box::new(|| ours.run(BURST))];
            for algorithm in &mut algorithms {
                bursts.push(Box::new(|| (0..BURST).try_for_each(|_| (algorithm.call)()).and(self.finish())));
            }
            let mut calls: Vec<_> = bursts.iter_mut().map(|burst| -> Contender { (&self.stream, burst) }).collect();
            let times: Vec<_> = race_blocking(&mut calls)?.into_iter().map(|time| time / BURST as f64).collect();
            drop(bursts);
            self.check_agreement::<_, f64>("its C library", [expected.view(), y.view()], 0.0)?;
            Ok(self.record("c-spmv", variant, name, times[0]).against(self.best_of(&algorithms, &times[1..])))
        };
        [("csr", None, false), ("coo", Some(&entry_rows), false), ("transposed", None, true)]
            .into_iter()
            .map(measure)
            .collect()
    }
}
