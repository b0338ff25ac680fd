//! Timing: by device events on a GPU, and by the host's clock on the CPU.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use cudarc::driver::{result as cuda, sys};
use respar::{DeviceKind, Stream};
use respar_runtime::raw;

pub(super) const RUNS: usize = 21;
/// A run repeats a short call until it takes about this long, in microseconds.
const SHORTEST_RUN: f64 = 500.0;

pub(super) type Call<'a> = &'a mut dyn FnMut() -> Result<()>;

pub(super) struct Stopwatch {
    stream: Stream,
    cuda: Option<(sys::CUstream, [sys::CUevent; 2])>,
}

pub(super) fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub(super) fn microseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e6
}

impl Stopwatch {
    pub fn new(stream: &Stream) -> Result<Self> {
        let event = || cuda::event::create(sys::CUevent_flags::CU_EVENT_DEFAULT);
        let cuda = match raw::stream(stream).filter(|_| stream.device().kind() == DeviceKind::Cuda) {
            Some(native) => Some((native.cast(), [event()?, event()?])),
            None => None,
        };
        Ok(Self { stream: stream.clone(), cuda })
    }

    /// The driver's stream, on CUDA.
    pub fn cuda_stream(&self) -> Option<sys::CUstream> {
        self.cuda.map(|(stream, _)| stream)
    }

    /// Waits for our work and a peer's.
    pub fn finish(&self) -> Result<()> {
        // SAFETY: `self` keeps the stream alive.
        self.cuda_stream().map_or(Ok(()), |stream| unsafe { cuda::stream::synchronize(stream) })?;
        Ok(self.stream.synchronize()?)
    }

    /// Each call's median time, in microseconds. They take turns, with a pause after each.
    pub fn race(&self, calls: &mut [Call], pause: Duration) -> Result<Vec<f64>> {
        let run = |call: Call, repeats| self.time(call, repeats).inspect(|_| thread::sleep(pause));
        let mut contenders = Vec::new();
        for call in calls {
            let repeats = (SHORTEST_RUN / run(*call, 1)?).ceil().min(200.0) as usize;
            contenders.push((call, repeats, Vec::new()));
        }
        for _ in 0..RUNS {
            for (call, repeats, times) in &mut contenders {
                times.push(run(**call, *repeats)?);
            }
        }
        Ok(contenders.into_iter().map(|(.., times)| median(times)).collect())
    }

    /// The time of one call among `repeats`, after one more to warm up.
    fn time(&self, call: Call, repeats: usize) -> Result<f64> {
        call()?;
        let Some((stream, [start, end])) = self.cuda else {
            self.finish()?;
            let start = Instant::now();
            (0..repeats).try_for_each(|_| call())?;
            self.finish()?;
            return Ok(microseconds_since(start) / repeats as f64);
        };
        // SAFETY: the stream and the events live as long as `self`.
        unsafe {
            cuda::event::record(start, stream)?;
            (0..repeats).try_for_each(|_| call())?;
            cuda::event::record(end, stream)?;
            self.finish()?;
            Ok(f64::from(cuda::event::elapsed(start, end)?) * 1e3 / repeats as f64)
        }
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        // SAFETY: this is the events' last use.
        self.cuda.iter().flat_map(|(_, events)| events).for_each(|&event| _ = unsafe { cuda::event::destroy(event) });
    }
}
