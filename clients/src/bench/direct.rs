//! The direct solver, in `f64`.

use anyhow::{Result, ensure};
use respar::direct::DirectOptions;
use respar::{Buffer, Csr, FactorKind, Handle, HostCsr, Refinement};

use super::checks::random_numbers;
use super::stopwatch::median;
use super::{Bench, Record};
use crate::peers::{Algorithm, DirectSolver, Product};

/// A matrix with up to this many rows is also measured as a batch of so many copies.
const BATCHED_ROWS: usize = 2000;
const BATCH: usize = 1000;

impl Bench {
    /// Measures the variants `analysis`, `refactor` and `solve`, and for a small matrix `batch`. The solve checks its backward
    /// error, and refines if it must.
    pub fn direct(&self, name: &str, host: HostCsr<f64>) -> Result<Vec<Record>> {
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let (a, mut kind) = (Csr::new(device, host.clone())?, FactorKind::suiting(&host)?);
        let mut factorization = handle.plan_factorization(&a, kind)?;
        if kind == FactorKind::Cholesky && factorization.status().read(&handle)?[0].flaw.is_some() {
            kind = FactorKind::Ldlh;
        }
        let mut plan_times = Vec::new();
        while plan_times.len() < 5 && plan_times.iter().sum::<f64>() < 2e6 {
            drop(factorization);
            let time;
            (factorization, time) = self.timed(|| handle.plan_factorization(&a, kind))?;
            plan_times.push(time);
        }

        let mut x = Buffer::from_vec(device, random_numbers(a.rows(), 8)?)?;
        let (mut b, peer_x) = (Buffer::zeros(device, a.rows())?, Buffer::zeros(device, a.rows())?);
        handle.spmv(1.0, &a, &x, 0.0, &mut b)?;
        let mut refinement = Refinement::new(&factorization, 1)?;
        let refactor = handle.capture(|h| h.refresh(&mut factorization, &a))?;
        let solve = handle.capture(|h| h.solve_direct(&factorization, &b, &mut x, &mut refinement))?;
        solve.launch(&self.stream)?;
        let outcome = refinement.read(&handle)?[0];
        ensure!(outcome.is_solved, "{name}: the backward error stayed at {:e}", outcome.backward_error);

        self.finish()?;
        let product = Product { host: &host, a: &a, blocks: None, transpose: false, x: &b, y: &peer_x };
        // SAFETY: nothing else writes these vectors now, and the peer's calls end before they drop.
        let mut peer = self.peer.as_ref().ok().and_then(|peer| unsafe { peer.direct(product, kind) }).transpose()?;
        let measure = |variant, graph: &respar::Graph, theirs: Option<&mut Algorithm>| -> Result<_> {
            let theirs = theirs.map_or(&mut [][..], std::slice::from_mut);
            let (time, peer_times) = self.race_peer(&mut || Ok(graph.launch(&self.stream)?), theirs)?;
            let record = Record {
                nodes: Some(graph.node_count()),
                dot: graph.to_dot(),
                ..self.record("direct", variant, name, time)
            };
            Ok(record.against(theirs.first().map(|algorithm| (algorithm.name.clone(), peer_times[0]))))
        };
        let refactor = measure("refactor", &refactor, peer.as_mut().map(|peer| &mut peer.refactor))?;
        let solve = Record {
            iterations: Some(outcome.steps),
            ..measure("solve", &solve, peer.as_mut().map(|peer| &mut peer.solve))?
        };
        let mut peer =
            peer.map(|DirectSolver { entries, analysis_time, solve, .. }| (entries, (solve.name, analysis_time)));
        if let Some((_, (who, _))) = &mut peer {
            handle.spmv(1.0, &a, &peer_x, 0.0, &mut x)?;
            // With no refinement it gets some hard matrices wrong. Its times still say something.
            if self.check_agreement::<f64, f64>(who, [b.view(), x.view()], 1e-6).is_err() {
                *who += ", whose solution is wrong";
            }
        }

        // Planning ends in a first factorization.
        let analysis = self.record("direct", "analysis", name, median(plan_times) - refactor.time_us);
        let (peer_factor_entries, peer_analysis) = peer.unzip();
        let analysis = Record {
            factor_entries: Some(factorization.summary().entries),
            peer_factor_entries,
            ..analysis.against(peer_analysis)
        };
        let singly = BATCH as f64 * (refactor.time_us + solve.time_us);
        let batch = (a.rows() <= BATCHED_ROWS).then(|| self.batch(&mut handle, (&a, kind), &b)).transpose()?;
        let batch = batch
            .map(|time| self.record("direct", "batch", name, time).against(Some(("one at a time".into(), singly))));
        Ok([analysis, refactor, solve].into_iter().chain(batch).collect())
    }

    /// The time to factor and solve the copies together.
    fn batch(&self, handle: &mut Handle, (a, kind): (&Csr<f64>, FactorKind), b: &Buffer<f64>) -> Result<f64> {
        let mut factorization = handle.plan_factorization(a, DirectOptions::new(kind).batch(BATCH))?;
        let copies = |one: respar::View<f64>| Buffer::from_vec(a.device(), handle.download(one)?.repeat(BATCH));
        let (values, b, mut x) = (copies(a.values())?, copies(b.view())?, copies(b.view())?);
        let mut refinement = Refinement::new(&factorization, 1)?;
        let graph = handle.capture(|h| {
            h.refresh_batch(&mut factorization, &values)?;
            h.solve_direct(&factorization, &b, &mut x, &mut refinement)
        })?;
        let (time, _) = self.race_peer(&mut || Ok(graph.launch(&self.stream)?), &mut [])?;
        ensure!(refinement.read(handle)?.iter().all(|outcome| outcome.is_solved), "a copy of the batch was not solved");
        Ok(time)
    }
}
