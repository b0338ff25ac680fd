//! The benchmarks that run on several ranks, in `f64`. A time is the slowest rank's, by the host's clock.

use std::time::Instant;

use anyhow::{Result, ensure};
use respar::{Buffer, DeviceKind, Handle, MultigridOptions, Report, SolverMethod, System};
use respar_mpi::{Communicator, Matrix, Multigrid, Partition, Solver};

use super::krylov::ITERATIONS;
use super::read::peak_memory;
use super::solve::TOLERANCE;
use super::spmv::{fill_at_random, random_values};
use super::stopwatch::{RUNS, median, microseconds_since};
use super::{Record, Spread};
use crate::source::Source;

/// A run repeats a short call until it takes about this long, in microseconds, which hides the ranks' uneven starts.
const SHORTEST_RUN: f64 = 20_000.0;

/// b and x, and CG with its report.
type Prepared = ([Buffer<f64>; 2], Solver<f64>, Report<f64>);
type Call<'a> = &'a mut dyn FnMut(&mut Handle) -> respar::Result<()>;

/// The ranks, ready to be measured on one matrix.
pub struct RankBench<'a> {
    /// The ranks.
    pub comm: &'a Communicator,
    /// This rank's.
    pub handle: &'a mut Handle,
    /// The matrix's.
    pub name: &'a str,
}

impl RankBench<'_> {
    /// Measures the variant `packed`, with random values.
    pub fn spmv(mut self, source: Source) -> Result<Vec<Record>> {
        let a = source.distribute(self.handle, self.comm, |values| fill_at_random(values, 6))?;
        let (x, mut y) = (self.random(a.cols())?, a.rows().zeros()?);
        Ok(vec![self.measure(("spmv", "packed"), RUNS, false, &mut |h| a.spmv(h, 1.0, &x, 0.0, &mut y))?])
    }

    /// Measures the variant `iteration`. The counts are of all its iterations.
    pub fn cg(mut self, source: Source) -> Result<Vec<Record>> {
        let a = source.distribute(self.handle, self.comm, |_| ())?;
        let ([b, mut x], mut solver, mut report) = self.prepare(&a)?;
        let record = self.measure(("cg", "iteration"), RUNS, true, &mut |h| {
            let system = System::new(&a, &b).relative_tolerance(0.0).max_iterations(ITERATIONS);
            solver.solve(h, system.keep_last_iterate(true), &mut x, &mut report)
        })?;
        let iterations = report.read(self.handle)?.iterations;
        ensure!(iterations == ITERATIONS, "{}: the solve stopped after {iterations} iterations", self.name);
        Ok(vec![Record { time_us: record.time_us / iterations as f64, iterations: Some(iterations), ..record }])
    }

    /// Measures the variants `setup`, `refresh`, `solve`, and `total` for the first and the third together.
    pub fn solve(mut self, source: Source) -> Result<Vec<Record>> {
        let a = source.distribute(self.handle, self.comm, |_| ())?;
        let ([b, mut x], mut solver, mut report) = self.prepare(&a)?;
        let runs = RUNS / if self.comm.device().kind() == DeviceKind::Cpu { 7 } else { 1 };
        let plan = |h: &mut Handle| Multigrid::new(h, &a, MultigridOptions::default());
        let setup = self.measure(("solve", "setup"), runs, false, &mut |h| plan(h).map(drop))?;
        let mut multigrid = plan(self.handle)?;
        let refresh = self.measure(("solve", "refresh"), runs, true, &mut |h| multigrid.refresh(h, &a))?;
        // Several GPUs' graph would make the exchanges of every iteration that is allowed.
        let replays = self.comm.ranks() == 1 || self.comm.device().kind() == DeviceKind::Cpu;
        let solve = self.measure(("solve", "solve"), runs, replays, &mut |h| {
            let system = System::new(&a, &b).preconditioner(&multigrid).relative_tolerance(TOLERANCE);
            solver.solve(h, system, &mut x, &mut report)
        })?;
        let (outcome, summary) = (report.read(self.handle)?, multigrid.summary());
        ensure!(outcome.converged(), "{}: CG with multigrid stopped: {}", self.name, outcome.stop);
        let total = Record { variant: "total", time_us: setup.time_us + solve.time_us, spread: None, ..solve.clone() };
        Ok(vec![
            Record {
                levels: Some(summary.levels.len()),
                operator_complexity: Some(summary.operator_complexity()),
                ..setup
            },
            refresh,
            Record { iterations: Some(outcome.iterations), ..solve },
            total,
        ])
    }

    fn prepare(&self, a: &Matrix<f64>) -> Result<Prepared> {
        let solver = Solver::with_shape(SolverMethod::Cg, (a.rows(), a.cols()))?;
        Ok(([self.random(a.rows())?, a.cols().zeros()?], solver, Report::new(self.comm.device())?))
    }

    /// This rank's part of the vector that one device's benchmarks have.
    fn random(&self, partition: &Partition) -> Result<Buffer<f64>> {
        let own = random_values(7).skip(partition.own().start).take(partition.own().len());
        Ok(Buffer::from_vec(self.comm.device(), own.collect())?)
    }

    fn greatest(&self, own: usize) -> Result<usize> {
        Ok(self.comm.gather(own)?.into_iter().max().unwrap_or(own))
    }

    fn time(&mut self, repeats: usize, call: Call) -> Result<f64> {
        self.comm.agree(self.handle.stream().synchronize())?;
        let start = Instant::now();
        (0..repeats).try_for_each(|_| call(self.handle))?;
        self.handle.stream().synchronize()?;
        Ok(self.greatest((microseconds_since(start) * 1e3) as usize)? as f64 / 1e3 / repeats as f64)
    }

    fn measure(
        &mut self,
        (op, variant): (&'static str, &'static str),
        runs: usize,
        replays: bool,
        call: Call,
    ) -> Result<Record> {
        let before = self.comm.traffic();
        self.time(1, call)?;
        let after = self.comm.traffic();
        let graph = replays.then(|| self.handle.capture(&mut *call)).transpose()?;
        let call: Call = &mut |h| match &graph {
            Some(graph) => graph.launch(h.stream()),
            None => call(h),
        };
        let repeats = (SHORTEST_RUN / self.time(1, call)?).ceil().min(200.0) as usize;
        let time_us = median((0..runs.max(1)).map(|_| self.time(repeats, call)).collect::<Result<_>>()?);
        let spread = Spread {
            ranks: self.comm.ranks(),
            messages: self.greatest((after.messages - before.messages) as usize)?,
            message_bytes: self.greatest((after.message_bytes - before.message_bytes) as usize)?,
            reductions: self.greatest((after.reductions - before.reductions) as usize)?,
            reduction_bytes: self.greatest((after.reduction_bytes - before.reduction_bytes) as usize)?,
            peak_bytes: self.greatest(peak_memory().unwrap_or(0.0) as usize)?,
        };
        let (matrix, device) = (self.name.into(), self.comm.device().to_string());
        Ok(Record { op, variant, matrix, device, time_us, spread: Some(spread), ..Record::default() })
    }
}
