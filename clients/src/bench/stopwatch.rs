//! Timing: by device events on a GPU, and by the host's clock on the CPU.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use respar::{DeviceKind, Event, Stream};

/// A debug build's times mean nothing, so it spends little on them.
pub(super) const RUNS: usize = if cfg!(debug_assertions) { 3 } else { 21 };
/// A run repeats a short call until it takes about this long, in microseconds.
const SHORTEST_RUN: f64 = 500.0;
/// A call this long, in microseconds, needs no other just before it to warm up.
const LONG_CALL: f64 = 20_000.0;
/// The calls in one burst, which fits the driver's queue.
const BURST: usize = 100;

/// A call, and the stream that it enqueues on.
pub(super) type Contender<'a> = (&'a Stream, &'a mut dyn FnMut() -> Result<()>);

pub(super) fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub(super) fn microseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e6
}

/// Each contender's median time for one call, in microseconds. They take turns, with a pause after each.
pub(super) fn race(contenders: &mut [Contender], pause: Duration) -> Result<Vec<f64>> {
    let run = |contender: &mut Contender, estimate: f64| {
        if estimate < LONG_CALL {
            contender.1()?;
        }
        device_time(contender, (SHORTEST_RUN / estimate).ceil().min(200.0) as usize).inspect(|_| thread::sleep(pause))
    };
    let estimates = contenders.iter_mut().map(|contender| run(contender, SHORTEST_RUN)).collect::<Result<Vec<_>>>()?;
    in_turn(contenders, RUNS, |at, contender| run(contender, estimates[at]))
}

/// Each contender's median time on the host for one call in a burst, without waiting for the device.
pub(super) fn race_on_host(contenders: &mut [Contender]) -> Result<Vec<f64>> {
    // A burst is short, and the host's speed varies more than the device's.
    in_turn(contenders, 10 * RUNS, |_, (stream, call)| {
        call()?;
        let start = Instant::now();
        (0..BURST).try_for_each(|_| call())?;
        let time = microseconds_since(start) / BURST as f64;
        Ok(stream.synchronize().map(|()| time)?)
    })
}

/// Each contender's median time on the host for one call that blocks. What the call leaves enqueued is not counted.
pub(super) fn race_blocking(contenders: &mut [Contender]) -> Result<Vec<f64>> {
    in_turn(contenders, RUNS, |_, (stream, call)| {
        call()?;
        stream.synchronize()?;
        let start = Instant::now();
        call()?;
        let time = microseconds_since(start);
        Ok(stream.synchronize().map(|()| time)?)
    })
}

fn in_turn(
    contenders: &mut [Contender],
    runs: usize,
    time: impl Fn(usize, &mut Contender) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..runs {
        for (at, contender) in contenders.iter_mut().enumerate() {
            times[at].push(time(at, contender)?);
        }
    }
    Ok(times.into_iter().map(median).collect())
}

/// The time of one call among `repeats`.
fn device_time((stream, call): &mut Contender, repeats: usize) -> Result<f64> {
    // The CPU's peer works on this thread, where events would not see it.
    if stream.device().kind() == DeviceKind::Cpu {
        stream.synchronize()?;
        let start = Instant::now();
        (0..repeats).try_for_each(|_| call())?;
        stream.synchronize()?;
        return Ok(microseconds_since(start) / repeats as f64);
    }
    let (start, end) = (Event::new(stream.device())?, Event::new(stream.device())?);
    stream.record_event(&start)?;
    (0..repeats).try_for_each(|_| call())?;
    stream.record_event(&end)?;
    Ok(end.elapsed_since(&start)?.as_secs_f64() * 1e6 / repeats as f64)
}
