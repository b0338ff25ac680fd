//! The time to a solution by CG with multigrid, in `f64`.

use anyhow::{Result, ensure};
use respar::{
    Buffer, Csr, DeviceKind, Handle, HostCsr, Multigrid, Operator, Packed, Report, Solver, SolverMethod, System,
};

use super::spmv::{Operands, fill_at_random};
use super::stopwatch::median;
use super::{Bench, Record};
use crate::coordinates::Coordinates;
use crate::peers::hypre::{self, Times};

pub(super) const TOLERANCE: f64 = 1e-8;

/// All that a solve needs beside its vectors.
struct Prepared {
    multigrid: Multigrid<f64>,
    /// On the CPU, packing takes longer than a solve gains by it.
    packed: Option<Packed<f64>>,
}

impl Prepared {
    fn plan(handle: &mut Handle, a: &Csr<f64>, coordinates: Option<&Coordinates>) -> respar::Result<Self> {
        let packed = (a.device().kind() != DeviceKind::Cpu).then(|| handle.pack(a)).transpose()?;
        Ok(Self { multigrid: handle.plan_multigrid(a, Coordinates::options(coordinates))?, packed })
    }

    fn refresh(&mut self, handle: &mut Handle, a: &Csr<f64>) -> respar::Result<()> {
        self.packed.iter_mut().try_for_each(|packed| handle.refresh(packed, a))?;
        handle.refresh(&mut self.multigrid, a)
    }

    fn system<'a>(&'a self, a: &'a Csr<f64>, b: &'a Buffer<f64>) -> System<'a, f64> {
        let a = self.packed.as_ref().map_or(Box::new(a) as Box<dyn Operator<f64>>, |packed| Box::new(packed));
        System::new(a, b).preconditioner(&self.multigrid).relative_tolerance(TOLERANCE)
    }
}

impl Bench {
    /// Measures the variants `setup`, `refresh`, `solve`, `total` for the first and the third together, and `call` for a
    /// solve with no graph whose report is read. On the CPU it also says why there is no peer, if there is none.
    pub fn solve(
        &self,
        name: &str,
        matrix: HostCsr<f64>,
        coordinates: Option<&Coordinates>,
    ) -> Result<(Vec<Record>, Option<anyhow::Error>)> {
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let is_cpu = device.kind() == DeviceKind::Cpu;
        let runs = match (cfg!(debug_assertions), is_cpu) {
            (true, _) => 1,
            (false, true) => 3,
            (false, false) => 15,
        };
        let Operands { host, a, .. } = Operands::keeping_values(&handle, matrix)?;
        let (mut prepared, mut setups) = (Prepared::plan(&mut handle, &a, coordinates)?, Vec::new());
        for _ in 0..runs {
            drop(prepared);
            let time;
            (prepared, time) = self.timed(|| Prepared::plan(&mut handle, &a, coordinates))?;
            setups.push(time);
        }

        let mut host_b = vec![0.0; a.rows()];
        fill_at_random(&mut host_b, 7);
        let (b, mut x) = (Buffer::from_slice(device, &host_b)?, Buffer::zeros(device, a.rows())?);
        let (mut solver, mut report) = (Solver::new(device, SolverMethod::Cg, a.rows())?, Report::new(device)?);
        let refresh = handle.capture(|h| prepared.refresh(h, &a))?;
        let solve = handle.capture(|h| h.solve(&mut solver, prepared.system(&a, &b), &mut x, &mut report))?;
        let time_of = |graph: &respar::Graph| {
            let times = (0..=runs).map(|_| self.timed(|| graph.launch(&self.stream)).map(|((), time)| time));
            // The first launch also loads the graph.
            times.collect::<Result<Vec<_>>>().map(|times| median(times[1..].into()))
        };
        let (setup_time, refresh_time, solve_time) = (median(setups), time_of(&refresh)?, time_of(&solve)?);
        let outcome = report.read(&handle)?;
        let mut call = || {
            handle.solve(&mut solver, prepared.system(&a, &b), &mut x, &mut report).and_then(|()| report.read(&handle))
        };
        let calls = (0..=runs).map(|_| self.timed(&mut call).map(|(_, time)| time)).collect::<Result<Vec<_>>>()?;
        ensure!(
            outcome.converged(),
            "{name}: CG with multigrid stopped after {} iterations: {}",
            outcome.iterations,
            outcome.stop
        );

        let (summary, csr_bytes) = (prepared.multigrid.summary().clone(), 12 * a.nnz() + 4 * (a.rows() + 1));
        // The peer has the memory to itself.
        let (nodes, dots) = ([refresh.node_count(), solve.node_count()], [refresh.to_dot(), solve.to_dot()]);
        drop((prepared, refresh, solve, solver));
        let has_peer = is_cpu && coordinates.is_none();
        let peer =
            has_peer.then(|| hypre::solve(&host, &host_b, TOLERANCE, device.threads().unwrap_or(1), runs)).transpose();
        let settings = peer.as_ref().ok().and_then(Option::as_deref).unwrap_or_default();
        let best = settings.iter().min_by(|a, b| (a.setup + a.solve).total_cmp(&(b.setup + b.solve)));
        let record = |variant, time: f64, of: fn(&Times) -> f64| Record {
            best_peer: best.map(|best| best.name.clone()),
            best_peer_time_us: best.map(of),
            best_speedup: best.map(|best| of(best) / time),
            ..self
                .record("solve", variant, name, time)
                .against(settings.first().map(|first| (first.name.clone(), of(first))))
        };
        let [refresh_dot, solve_dot] = dots;
        let records = vec![
            Record {
                levels: Some(summary.levels.len()),
                operator_complexity: Some(summary.operator_complexity()),
                size_ratio: Some(summary.bytes as f64 / csr_bytes as f64),
                ..record("setup", setup_time, |peer| peer.setup)
            },
            Record {
                nodes: Some(nodes[0]),
                dot: refresh_dot,
                size_ratio: Some(summary.refresh_bytes as f64 / csr_bytes as f64),
                ..record("refresh", refresh_time, |peer| peer.setup)
            },
            Record {
                nodes: Some(nodes[1]),
                dot: solve_dot,
                iterations: Some(outcome.iterations),
                peer_iterations: settings.first().map(|first| first.iterations),
                ..record("solve", solve_time, |peer| peer.solve)
            },
            record("total", setup_time + solve_time, |peer| peer.setup + peer.solve),
            record("call", median(calls[1..].into()), |peer| peer.solve),
        ];
        Ok((records, peer.err()))
    }
}
