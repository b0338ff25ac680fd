//! Work, memory and threads grow no faster than the number of buffers, streams and nodes.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Barrier};

use anyhow::{Result, ensure};
use respar::{Buffer, CaptureMode, Stream, StreamValues, Until};
use respar_tests::*;

use crate::heap::TOTAL_BYTES;
use crate::resources::usage;

fn follow(stream: &Stream, leader: &Stream) -> respar::Result<()> {
    let mark = event();
    leader.record_event(&mark)?;
    stream.wait_event(&mark)
}

pub fn waiting_streams_hold_no_threads() -> Result<()> {
    const STREAMS: u32 = 1500;
    let (turn, mut count) = (StreamValues::<u32>::zeros(&device(), 1)?, buffer(&[0]));
    // A GPU must load the kernel before anything waits.
    increment(&stream(), &mut count)?;
    let (before, streams) = (usage()?.threads, (0..STREAMS).map(|_| stream()).collect::<Vec<_>>());
    // Half of them wait for a value, and the others for the stream before.
    for (number, stream) in (1..).zip(&streams) {
        if number % 2 == 1 {
            stream.wait_value(&turn, 0, Until::AtLeast(number))?;
        }
        increment(stream, &mut count)?;
        stream.write_value(&turn, 0, number + 1)?;
    }
    let waiting = usage()?.threads;
    turn.set(0, 1)?;
    ensure!(contents(&count) == [1 + STREAMS]);
    let most = waiting.max(usage()?.threads);
    ensure!(most <= before + 64, "{before} threads became {most}");
    Ok(())
}

pub fn host_functions_that_wait_for_each_other_each_get_a_thread() -> Result<()> {
    const STREAMS: usize = 100;
    let (all_have_begun, streams) = (Arc::new(Barrier::new(STREAMS)), [(); STREAMS].map(|()| stream()));
    for (stream, barrier) in streams.iter().map(|stream| (stream, all_have_begun.clone())) {
        stream.call_on_host(move || _ = barrier.wait())?;
    }
    Ok(streams.iter().try_for_each(Stream::synchronize)?)
}

/// The bytes that are allocated along the way stand for the work, which a clock could not tell from noise.
fn assert_is_linear(usual: usize, job: impl Fn(usize) -> Result<()>) -> Result<()> {
    let bytes_for = |size| {
        let before = TOTAL_BYTES.load(Relaxed);
        job(size).map(|()| TOTAL_BYTES.load(Relaxed) - before)
    };
    job(2)?;
    let (small, large) = (bytes_for(usual)?, bytes_for(10 * usual)?);
    ensure!(large <= 20 * small, "{small} bytes for {usual}, but {large} for ten times as many");
    Ok(())
}

pub fn dropping_buffers_that_are_in_use_takes_linear_work() -> Result<()> {
    assert_is_linear(400, |count| {
        let (stream, mut held) = (stream(), (0..count).map(|_| buffer(&[0])).collect::<Vec<_>>());
        let capture = stream.begin_capture(CaptureMode::ThreadLocal)?;
        held.iter_mut().try_for_each(|counter| increment(&stream, counter))?;
        let (graph, _stall) = (capture.end()?, Stall::new(&stream)?);
        graph.launch(&stream)?;
        drop((graph, held));
        Ok((0..count).try_for_each(|_| Buffer::<u32>::zeros(&device(), 1).map(drop))?)
    })
}

pub fn a_chain_of_streams_takes_linear_work() -> Result<()> {
    assert_is_linear(300, |count| {
        let (streams, mut counter) = ((0..count).map(|_| stream()).collect::<Vec<_>>(), buffer(&[0]));
        let stall = Stall::new(&streams[0])?;
        streams.into_iter().try_for_each(|stream| increment(&stream, &mut counter))?;
        drop(stall);
        ensure!(contents(&counter) == [count as u32]);
        Ok(())
    })
}

/// Each branch forks from the origin, or from the branch before it.
pub fn a_capture_of_many_branches_takes_linear_work() -> Result<()> {
    let job = |count: usize, is_chain: bool| {
        let (origin, mut branches) = (stream(), (0..count).map(|_| (stream(), buffer(&[0]))).collect::<Vec<_>>());
        let (capture, mut leader) = (origin.begin_capture(CaptureMode::ThreadLocal)?, origin.clone());
        for (stream, counter) in &mut branches {
            follow(stream, if is_chain { &leader } else { &origin })?;
            increment(stream, counter)?;
            leader = stream.clone();
        }
        branches.iter().try_for_each(|(stream, _)| follow(&origin, stream))?;
        capture.end()?.launch(&origin)?;
        ensure!(branches.iter().all(|(_, counter)| contents(counter) == [1]));
        Ok(())
    };
    [false, true].into_iter().try_for_each(|is_chain| assert_is_linear(200, |count| job(count, is_chain)))
}
