//! Benchmarks: respar and a peer in one process, on the same buffers, warmed up, in turn.

mod bandwidth;
mod bare;
mod blocks;
mod c_library;
mod c_spmv;
mod checks;
mod comparison;
mod dense_products;
mod direct;
mod fused;
mod krylov;
mod launch;
#[cfg(feature = "mpi")]
mod ranks;
mod read;
mod solve;
mod sparse_results;
mod spgemm;
mod spmv;
mod startup;
mod stopwatch;
mod transpose;
mod triangular;
mod tridiagonal;
mod write_value;

use std::time::{Duration, Instant};

use anyhow::Result;
use respar::{Device, GraphTest, Handle, Stream};
use serde::Serialize;

use crate::peers::{self, Algorithm, Peer};
#[cfg(feature = "mpi")]
pub use ranks::RankBench;
pub use read::peak_of_reading;
pub use startup::time_first_result;
use stopwatch::{Contender, microseconds_since, race};

/// One line of a benchmark's results. Times are medians, in microseconds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Record {
    /// The benchmark.
    pub op: &'static str,
    /// What of it was measured.
    pub variant: &'static str,
    /// The matrix's name, or the size of what stands in its place.
    pub matrix: String,
    /// The device, as `--device` takes it.
    pub device: String,
    /// Our time for one call.
    pub time_us: f64,
    /// The peer and its best algorithm for compressed rows.
    pub peer: Option<String>,
    /// Its time for one call.
    pub peer_time_us: Option<f64>,
    /// The peer's time over ours.
    pub speedup: Option<f64>,
    /// The time that this algorithm takes to plan.
    pub peer_plan_time_us: Option<f64>,
    /// The peer and its best algorithm in any format.
    pub best_peer: Option<String>,
    /// Its time for one call.
    pub best_peer_time_us: Option<f64>,
    /// That time over ours.
    pub best_speedup: Option<f64>,
    /// The time of the peer's sliced ELL.
    pub sliced_ell_time_us: Option<f64>,
    /// The bytes that we must move, over the time, as a share of the measured bandwidth.
    pub bandwidth_share: Option<f64>,
    /// The time to pack or to analyse, with kernels already compiled.
    pub plan_time_us: Option<f64>,
    /// The calls after which planning has paid for itself against the peer.
    pub break_even_calls: Option<f64>,
    /// The size of the packed matrix, of a hierarchy or of what its refresh keeps, over the CSR's.
    pub size_ratio: Option<f64>,
    /// The peak of the device's memory beyond the result, over the result's size.
    pub workspace_ratio: Option<f64>,
    /// The levels of a triangle, or of a hierarchy.
    pub levels: Option<usize>,
    /// A hierarchy's entries over the matrix's.
    pub operator_complexity: Option<f64>,
    /// The entries of a direct solver's factors.
    pub factor_entries: Option<u64>,
    /// Those of the peer's.
    pub peer_factor_entries: Option<u64>,
    /// The iterations of a solve, or its steps of refinement.
    pub iterations: Option<usize>,
    /// Those of the peer's.
    pub peer_iterations: Option<usize>,
    /// The graph nodes of one call.
    pub nodes: Option<usize>,
    /// Only under an MPI launcher.
    #[serde(flatten)]
    pub spread: Option<Spread>,
    /// The graph of one call, in the DOT language.
    #[serde(skip)]
    pub dot: String,
}

/// What one call costs the ranks. Each count is the greatest of any rank.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spread {
    /// How many there are.
    pub ranks: usize,
    /// Sent to single ranks.
    pub messages: usize,
    /// In those messages.
    pub message_bytes: usize,
    /// Over all ranks.
    pub reductions: usize,
    /// In those reductions.
    pub reduction_bytes: usize,
    /// Of a process's resident memory so far, or zero if the system does not tell.
    pub peak_bytes: usize,
}

impl Record {
    /// For a peer that has one format.
    fn against(self, peer: Option<(String, f64)>) -> Self {
        let (peer, peer_time_us) = peer.unzip();
        let speedup = peer_time_us.map(|time| time / self.time_us);
        let (best_peer, best_peer_time_us, best_speedup) = (peer.clone(), peer_time_us, speedup);
        Self { peer, peer_time_us, speedup, best_peer, best_peer_time_us, best_speedup, ..self }
    }

    /// Call after `against`.
    fn planned_in(self, plan_time: f64) -> Self {
        let gain = self.peer_time_us.map(|peer| peer - self.time_us).filter(|&gain| gain > 0.0);
        Self { plan_time_us: Some(plan_time), break_even_calls: gain.map(|gain| (plan_time / gain).ceil()), ..self }
    }
}

/// A device, ready to be measured.
pub struct Bench {
    peer: Result<Box<dyn Peer>>,
    /// In bytes a microsecond.
    bandwidth: f64,
    stream: Stream,
    /// Apart from ours, since handing a stream out adds to the cost of our calls on it.
    peer_stream: Stream,
    mode: GraphTest,
}

impl Bench {
    /// Loads the peer and measures the memory's bandwidth.
    pub fn new(device: &Device, mode: GraphTest) -> Result<Self> {
        let (stream, peer_stream) = (Stream::new(device)?, Stream::new(device)?);
        let bandwidth = bandwidth::measure(&stream)?;
        Ok(Self { peer: peers::load(&peer_stream), bandwidth, stream, peer_stream, mode })
    }

    /// Why there is no peer, if there is none.
    pub fn missing_peer(&self) -> Option<&anyhow::Error> {
        self.peer.as_ref().err()
    }

    /// The measured bandwidth in GB/s: of a copy on a GPU, and of reading on the CPU.
    pub fn bandwidth(&self) -> f64 {
        self.bandwidth / 1e3
    }

    /// Waits for our work and the peer's.
    fn finish(&self) -> Result<()> {
        Ok(self.stream.synchronize().and_then(|()| self.peer_stream.synchronize())?)
    }

    fn handle(&self) -> Result<Handle> {
        let mut handle = Handle::new(self.stream.device())?;
        handle.set_stream(&self.stream)?;
        handle.set_graph_test_mode(self.mode);
        Ok(handle)
    }

    /// Our median time and each of the peer's algorithms', in turn.
    fn race_peer(&self, ours: &mut dyn FnMut() -> Result<()>, algorithms: &mut [Algorithm]) -> Result<(f64, Vec<f64>)> {
        let mut calls: Vec<Contender> = vec![(&self.stream, ours)];
        calls.extend(algorithms.iter_mut().map(|algorithm| -> Contender { (&self.peer_stream, &mut *algorithm.call) }));
        let mut times = race(&mut calls, self.peer.as_ref().map_or(Duration::ZERO, |peer| peer.settling_time()))?;
        Ok((times.remove(0), times))
    }

    /// The algorithms that `list` gives, each run once and checked. None if there is no peer.
    fn checked_algorithms<'a>(
        &'a self,
        list: impl FnOnce(&'a dyn Peer) -> Result<Vec<Algorithm<'a>>>,
        check: impl Fn(&str) -> Result<()>,
    ) -> Result<Vec<Algorithm<'a>>> {
        let Ok(peer) = &self.peer else { return Ok(Vec::new()) };
        self.finish()?;
        let mut algorithms = list(&**peer)?;
        for algorithm in &mut algorithms {
            (algorithm.call)()?;
            self.finish()?;
            check(&algorithm.name)?;
        }
        Ok(algorithms)
    }

    /// A plan, and the time that it took.
    fn timed<P>(&self, plan: impl FnOnce() -> respar::Result<P>) -> Result<(P, f64)> {
        self.finish()?;
        let start = Instant::now();
        let plan = plan()?;
        self.finish().map(|()| (plan, microseconds_since(start)))
    }

    fn record(&self, op: &'static str, variant: &'static str, matrix: &str, time_us: f64) -> Record {
        let (matrix, device) = (matrix.into(), self.stream.device().to_string());
        Record { op, variant, matrix, device, time_us, ..Record::default() }
    }
}
