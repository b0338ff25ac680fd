//! What a call costs when the matrix is small.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use respar::kernel::{In, Out};
use respar::{Buffer, DeviceKind, HostCsr, Kernel};

use super::bare::Captured;
use super::spmv::Operands;
use super::stopwatch::{Contender, race, race_on_host};
use super::{Bench, Record, bare};

/// The calls in one graph.
const CALLS: usize = 100;
const IDLE_TIME: Duration = Duration::from_millis(500);

impl Bench {
    /// Measures a packed product `in-graph`, against the peer's in a graph. Then the host's time for
    /// an `eager-call` and for the `replay` of one product, against the driver's own launch of the
    /// same kernels and of the same graph, and the driver's launch of an `empty-kernel`.
    pub fn launch(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        ensure!(matrix.nnz() > 0, "{name} has no entries, so there is nothing to measure");
        let mut handle = self.handle()?;
        let operands = Operands::new(&handle, matrix)?;
        let (vectors, packed) = (operands.vectors(false)?, handle.pack(&operands.a)?);
        let mut y = Buffer::zeros(handle.device(), packed.rows())?;
        let mut multiply = |handle: &mut respar::Handle| handle.spmv(1.0, &packed, &vectors.x, 0.0, &mut y);
        let (one, many) =
            (handle.capture(&mut multiply)?, handle.capture(|h| (0..CALLS).try_for_each(|_| multiply(h)))?);

        let (native, mut algorithms, mut peer_graphs, mut bare_one) =
            (bare::stream(&self.peer_stream)?, vec![], vec![], None);
        if let Some(native) = native {
            algorithms = self.peer_products(&operands, &vectors)?;
            peer_graphs =
                algorithms.iter_mut().map(|a| Captured::new(native, CALLS, &mut *a.call)).collect::<Result<_>>()?;
            let mut on_peer_stream = self.handle()?;
            on_peer_stream.set_stream(&self.peer_stream)?;
            // What keeps our memory alive in that graph slows its launch, so the kernels are captured again.
            let ours = Captured::new(native, 1, &mut || Ok(multiply(&mut on_peer_stream)?))?;
            bare_one = Some(Captured::new(native, 1, &mut ours.launcher()?)?);
        }

        let mut replay_many = || Ok(many.launch(&self.stream)?);
        let mut peer_replays: Vec<_> = peer_graphs.iter().map(|graph| || graph.replay()).collect();
        let mut graphs: Vec<Contender> = vec![(&self.stream, &mut replay_many)];
        graphs.extend(peer_replays.iter_mut().map(|replay| -> Contender { (&self.peer_stream, replay) }));
        let times: Vec<_> = race(&mut graphs, Duration::ZERO)?.iter().map(|time| time / CALLS as f64).collect();
        let in_graph = Record {
            nodes: Some(one.node_count()),
            dot: one.to_dot(),
            ..self.record("launch", "in-graph", name, times[0])
        };
        let in_graph = self.compare(in_graph, &algorithms, &times[1..]);

        let (mut call, mut replay) = (|| Ok(multiply(&mut handle)?), || Ok(one.launch(&self.stream)?));
        let mut bare_calls: Vec<Box<dyn FnMut() -> Result<()>>> = match native.zip(bare_one.as_ref()) {
            Some((native, one)) => {
                vec![Box::new(one.launcher()?), Box::new(|| one.replay()), Box::new(bare::launch_empty_kernel(native)?)]
            }
            None => Vec::new(),
        };
        let mut calls: Vec<Contender> = vec![(&self.stream, &mut call), (&self.stream, &mut replay)];
        calls.extend(bare_calls.iter_mut().map(|call| -> Contender { (&self.peer_stream, call) }));
        let times = race_on_host(&mut calls)?;
        self.check_result("respar", &y, &vectors)?;
        let on_host = |at: usize, variant, peer: &str| {
            self.record("launch", variant, name, times[at]).against(times.get(2 + at).map(|&time| (peer.into(), time)))
        };
        let mut records =
            vec![in_graph, on_host(0, "eager-call", "cuLaunchKernel"), on_host(1, "replay", "cuGraphLaunch")];
        records.extend(times.get(4).map(|&time| self.record("launch", "empty-kernel", name, time)));
        Ok(records)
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

        // Long enough for the collector to finish, and for idle threads to end.
        thread::sleep(3 * IDLE_TIME);
        let start = cpu_time::ProcessTime::try_now()?;
        thread::sleep(IDLE_TIME);
        let idle = start.try_elapsed()?.as_secs_f64() * 1e6 / IDLE_TIME.as_secs_f64();
        Ok(vec![self.record("launch", "node", "-", node), self.record("launch", "idle", "-", idle)])
    }
}
