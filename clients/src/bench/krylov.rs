//! The speed of an iteration of each Krylov method, in `f64`.

use anyhow::{Result, ensure};
use respar::{Buffer, Csr, Graph, HostCsr, Report, Solver, SolverMethod, System};

use super::spmv::{Operands, fill_at_random};
use super::{Bench, Record};
use crate::peers::Iterations;

/// A time is a whole solve's over this, so ours includes its first and last true residual.
pub(super) const ITERATIONS: usize = 100;
/// Whole cycles of GMRES, and too few for BiCGSTAB to reach the limit of the precision on a small system.
const UNSYMMETRIC_ITERATIONS: usize = 60;
const RESTART: usize = 30;

/// A captured solve with a packed matrix, which has run once.
struct Solved {
    graph: Graph,
    b: Buffer<f64>,
    x: Vec<f64>,
}

impl Bench {
    fn solve_once(&self, name: &str, a: &Csr<f64>, method: SolverMethod, iterations: usize) -> Result<Solved> {
        ensure!(a.rows() == a.cols(), "{name} is {} × {}, but must be square", a.rows(), a.cols());
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let (packed, mut b) = (handle.pack(a)?, vec![0.0; a.rows()]);
        fill_at_random(&mut b, 7);
        let (b, mut x) = (Buffer::from_slice(device, &b)?, Buffer::zeros(device, a.rows())?);
        let (mut solver, mut report) = (Solver::new(device, method, a.rows())?, Report::new(device)?);
        let system =
            System::new(&packed, &b).relative_tolerance(0.0).max_iterations(iterations).keep_last_iterate(true);
        let graph = handle.capture(|handle| handle.solve(&mut solver, system, &mut x, &mut report))?;
        graph.launch(&self.stream)?;
        let outcome = report.read(&handle)?;
        let (made, stop) = (outcome.iterations, outcome.stop);
        ensure!(
            made == iterations,
            "{name}: the solve must make {iterations} iterations, but stopped after {made}: {stop}"
        );
        Ok(Solved { graph, b, x: handle.download(&x)? })
    }

    /// Measures the variant `iteration` of BiCGSTAB, as [`cg`](Self::cg) does but with no peer.
    pub fn bicgstab(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        self.iteration_alone("bicgstab", SolverMethod::BiCgStab, name, matrix)
    }

    /// The same for GMRES(30), as a mean over its cycle.
    pub fn gmres(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        self.iteration_alone("gmres", SolverMethod::Gmres(RESTART), name, matrix)
    }

    fn iteration_alone(
        &self,
        op: &'static str,
        method: SolverMethod,
        name: &str,
        matrix: HostCsr<f64>,
    ) -> Result<Vec<Record>> {
        let a = Operands::keeping_values(&self.handle()?, matrix)?.a;
        let Solved { graph, .. } = self.solve_once(name, &a, method, UNSYMMETRIC_ITERATIONS)?;
        let (time, _) = self.race_peer(&mut || Ok(graph.launch(&self.stream)?), &mut [])?;
        let record = self.record(op, "iteration", name, time / UNSYMMETRIC_ITERATIONS as f64);
        Ok(vec![Record { nodes: Some(graph.node_count()), dot: graph.to_dot(), ..record }])
    }

    /// Measures the variant `iteration`: a packed matrix, with the solve replayed as a graph.
    pub fn cg(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let operands = Operands::keeping_values(&handle, matrix)?.with_blocks(&mut handle)?;
        let a = &operands.a;
        let Solved { graph, b, x } = self.solve_once(name, a, SolverMethod::Cg, ITERATIONS)?;

        let zeros = || Buffer::zeros(device, a.rows());
        let [p, q, peer_x, r, zeros] = [zeros()?, zeros()?, zeros()?, zeros()?, zeros()?];
        let product = operands.product(false, &p, &q);
        let iterations = Iterations { count: ITERATIONS, product, b: &b, zeros: &zeros, x: &peer_x, r: &r };
        let check = |who: &str| {
            // Rounding moves the iterates of an ill-conditioned system far more than a product's.
            let size = x.iter().fold(0.0, |most: f64, x| most.max(x.abs()));
            let agrees = handle.download(&peer_x)?.iter().zip(&x).all(|(peer, own)| (peer - own).abs() <= 0.05 * size);
            ensure!(agrees, "{name}: the iterates of {who} and of respar differ");
            Ok(())
        };
        // SAFETY: only the peer uses its vectors, nothing writes the rest, and the stopwatch waits for it.
        let mut algorithms = self.checked_algorithms(|peer| unsafe { peer.cg(iterations) }, check)?;
        let (time, peer_times) = self.race_peer(&mut || Ok(graph.launch(&self.stream)?), &mut algorithms)?;
        let peer_times: Vec<_> = peer_times.iter().map(|time| time / ITERATIONS as f64).collect();
        let record =
            self.compare(self.record("cg", "iteration", name, time / ITERATIONS as f64), &algorithms, &peer_times);
        Ok(vec![Record { nodes: Some(graph.node_count()), dot: graph.to_dot(), ..record }])
    }
}
