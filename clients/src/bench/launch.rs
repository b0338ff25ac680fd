//! What a call costs when the matrix is small.

use std::time::{Duration, Instant};
use std::{ffi::CStr, ptr};

use anyhow::Result;
use cudarc::driver::{result as cuda, sys};
use respar::HostCsr;

use super::spmv::Operands;
use super::stopwatch::{Call, RUNS, median, microseconds_since};
use super::{Bench, Record};

/// The calls in one graph, or in one timed burst. A burst fits the driver's queue.
const CALLS: usize = 100;

const EMPTY_KERNEL: &CStr = c".version 7.0\n.target sm_50\n.address_size 64\n.visible .entry empty() { ret; }";

impl Bench {
    /// Measures a packed product `in-graph`, against the peer's in a graph, and the host's time for
    /// an `eager-call`, against the launch of an empty kernel.
    pub fn launch(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        let mut handle = self.handle()?;
        let operands = Operands::new(&handle, matrix)?;
        let (vectors, packed) = (operands.vectors(false)?, handle.pack(&operands.a)?);
        let mut y = respar::Buffer::zeros(handle.device(), packed.rows())?;
        let graph = handle.capture(|h| (0..CALLS).try_for_each(|_| h.spmv(1.0, &packed, &vectors.x, 0.0, &mut y)))?;

        // Only a GPU's peer can be captured.
        let native = self.stopwatch.cuda_stream();
        let mut algorithms = if native.is_some() { self.peer_products(&operands, &vectors)? } else { Vec::new() };
        let mut replays = Vec::new();
        for (stream, algorithm) in native.iter().cycle().zip(&mut algorithms) {
            replays.push(capture_natively(*stream, &mut *algorithm.call)?);
        }
        let mut replay_ours = || Ok(graph.launch(&self.stream)?);
        let mut calls: Vec<Call> = vec![&mut replay_ours];
        calls.extend(replays.iter_mut().map(|replay| replay as Call));
        let times: Vec<_> =
            self.stopwatch.race(&mut calls, Duration::ZERO)?.iter().map(|time| time / CALLS as f64).collect();
        self.check_result("respar", &y, &vectors)?;
        let in_graph = Record {
            nodes: Some(graph.node_count() / CALLS),
            sliced_ell_time_us: algorithms.iter().position(|a| !a.takes_csr).map(|at| times[1 + at]),
            ..self.record("launch", "in-graph", name, times[0])
        };

        let mut bare = native.map(launch_empty_kernel).transpose()?;
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..RUNS {
            ours.push(self.host_time(&mut || Ok(handle.spmv(1.0, &packed, &vectors.x, 0.0, &mut y)?))?);
            theirs.extend(bare.as_mut().map(|launch| self.host_time(launch)).transpose()?);
        }
        let eager = self.record("launch", "eager-call", name, median(ours));
        let bare = bare.map(|_| ("cuLaunchKernel".into(), median(theirs)));
        Ok(vec![in_graph.against(self.best_of(&algorithms, &times[1..])), eager.against(bare)])
    }

    /// The host's time for one call in a burst, without waiting for the device.
    fn host_time(&self, call: Call) -> Result<f64> {
        let start = Instant::now();
        (0..CALLS).try_for_each(|_| call())?;
        let time = microseconds_since(start) / CALLS as f64;
        self.stopwatch.finish().map(|()| time)
    }
}

/// Runs a function when dropped.
struct Cleanup<F: FnMut()>(F);

impl<F: FnMut()> Drop for Cleanup<F> {
    fn drop(&mut self) {
        self.0();
    }
}

/// Captures [`CALLS`] calls with the driver alone, and returns what replays them.
fn capture_natively(stream: sys::CUstream, call: Call) -> Result<impl FnMut() -> Result<()> + use<>> {
    let (mut graph, mut executable) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: the bench keeps the stream and the call's buffers alive while it replays.
    unsafe {
        sys::cuStreamBeginCapture_v2(stream, sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL).result()?;
        let recorded = (0..CALLS).try_for_each(|_| call());
        sys::cuStreamEndCapture(stream, &mut graph).result()?;
        let _graph = Cleanup(move || _ = sys::cuGraphDestroy(graph));
        recorded?;
        sys::cuGraphInstantiateWithFlags(&mut executable, graph, 0).result()?;
        let cleanup = Cleanup(move || _ = sys::cuGraphExecDestroy(executable));
        Ok(move || {
            let _owned = &cleanup;
            Ok(sys::cuGraphLaunch(executable, stream).result()?)
        })
    }
}

fn launch_empty_kernel(stream: sys::CUstream) -> Result<impl FnMut() -> Result<()>> {
    // SAFETY: the kernel takes no parameters and does nothing, and its module outlives its launches.
    unsafe {
        let module = cuda::module::load_data(EMPTY_KERNEL.as_ptr().cast())?;
        let cleanup = Cleanup(move || _ = cuda::module::unload(module));
        let function = cuda::module::get_function(module, c"empty".into())?;
        Ok(move || {
            let _owned = &cleanup;
            Ok(cuda::launch_kernel(function, (1, 1, 1), (32, 1, 1), 0, stream, &mut [])?)
        })
    }
}
