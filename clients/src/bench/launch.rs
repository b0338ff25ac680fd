//! What a call costs when the matrix is small.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use respar::kernel::{In, Out};
use respar::{Buffer, DeviceKind, HostCsr, Kernel};

use super::spmv::Operands;
use super::stopwatch::{Contender, race, race_on_host};
use super::{Bench, Record, bare};

/// The calls in one graph.
const CALLS: usize = 100;
const IDLE_TIME: Duration = Duration::from_millis(500);

impl Bench {
    /// Measures a packed product `in-graph`, against the peer's in a graph; the host's time for an
    /// `eager-call`, against the launch of an empty kernel; and its time for the `replay` of one
    /// product, against the driver's launch of the same graph.
    pub fn launch(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        ensure!(matrix.nnz() > 0, "{name} has no entries, so there is nothing to measure");
        let mut handle = self.handle()?;
        let operands = Operands::new(&handle, matrix)?;
        let (vectors, packed) = (operands.vectors(false)?, handle.pack(&operands.a)?);
        let mut y = Buffer::zeros(handle.device(), packed.rows())?;
        let mut multiply = |handle: &mut respar::Handle| handle.spmv(1.0, &packed, &vectors.x, 0.0, &mut y);
        let (one, many) =
            (handle.capture(&mut multiply)?, handle.capture(|h| (0..CALLS).try_for_each(|_| multiply(h)))?);

        let (mut algorithms, mut peer_graphs, mut bare_calls) = (Vec::new(), Vec::new(), None);
        if let Some(native) = bare::stream(&self.peer_stream)? {
            algorithms = self.peer_products(&operands, &vectors)?;
            peer_graphs =
                algorithms.iter_mut().map(|a| bare::capture(native, CALLS, &mut *a.call)).collect::<Result<_>>()?;
            let mut on_peer_stream = self.handle()?;
            on_peer_stream.set_stream(&self.peer_stream)?;
            let replay = bare::capture(native, 1, &mut || Ok(multiply(&mut on_peer_stream)?))?;
            bare_calls = Some((bare::launch_empty_kernel(native)?, replay));
        }

        let mut replay_many = || Ok(many.launch(&self.stream)?);
        let mut graphs: Vec<Contender> = vec![(&self.stream, &mut replay_many)];
        graphs.extend(peer_graphs.iter_mut().map(|replay| -> Contender { (&self.peer_stream, replay) }));
        let times: Vec<_> = race(&mut graphs, Duration::ZERO)?.iter().map(|time| time / CALLS as f64).collect();
        let in_graph = Record {
            nodes: Some(one.node_count()),
            dot: one.to_dot(),
            sliced_ell_time_us: algorithms.iter().position(|a| !a.takes_csr).map(|at| times[1 + at]),
            ..self.record("launch", "in-graph", name, times[0])
        };
        let in_graph = in_graph.against(self.best_of(&algorithms, &times[1..]));

        let (mut call, mut replay) = (|| Ok(multiply(&mut handle)?), || Ok(one.launch(&self.stream)?));
        let mut calls: Vec<Contender> = vec![(&self.stream, &mut call), (&self.stream, &mut replay)];
        if let Some((launch, replay)) = &mut bare_calls {
            calls.extend([(&self.peer_stream, launch as _), (&self.peer_stream, replay as _)]);
        }
        let times = race_on_host(&mut calls)?;
        self.check_result("respar", &y, &vectors)?;
        let on_host = |at: usize, variant, peer: &str| {
            self.record("launch", variant, name, times[at]).against(times.get(2 + at).map(|&time| (peer.into(), time)))
        };
        Ok(vec![in_graph, on_host(0, "eager-call", "cuLaunchKernel"), on_host(1, "replay", "cuGraphLaunch")])
    }

    /// Measures the CPU device's own costs: a replay's time for each `node` with next to no work, and
    /// the processor time that the process uses in an `idle` second.
    pub fn cpu_overheads(&self) -> Result<Vec<Record>> {
        let device = self.stream.device();
        if device.kind() != DeviceKind::Cpu {
            return Ok(Vec::new());
        }
        let copy = Kernel::<(In<u32>, Out<u32>)>::new("copy", |_, (from, to)| to[0] = from[0]);
        let (from, mut to) = (Buffer::zeros(device, 1)?, Buffer::zeros(device, 1)?);
        let graph =
            self.handle()?.capture(|h| (0..CALLS).try_for_each(|_| copy.launch(h.stream(), 1, (&from, &mut to))))?;
        let node =
            race(&mut [(&self.stream, &mut || Ok(graph.launch(&self.stream)?))], Duration::ZERO)?[0] / CALLS as f64;

        thread::sleep(IDLE_TIME);
        let start = cpu_time::ProcessTime::try_now()?;
        thread::sleep(IDLE_TIME);
        let idle = start.try_elapsed()?.as_secs_f64() * 1e6 / IDLE_TIME.as_secs_f64();
        Ok(vec![self.record("launch", "node", "-", node), self.record("launch", "idle", "-", idle)])
    }
}
