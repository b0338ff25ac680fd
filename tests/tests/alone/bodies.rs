//! Another library's work in and around loops and conditions.

use std::ptr;

use anyhow::Result;
use cudarc::driver::result::{self as cuda, stream::StreamKind};
use cudarc::driver::sys::{self, CUevent_flags, CUevent_wait_flags, CUstream, CUstreamCaptureMode};
use respar::{Buffer, ErrorKind, GraphTest, Stream};
use respar_runtime::Call;
use respar_runtime::control::{self, Site, Skipping, has_device_loops};
use respar_tests::*;

use crate::foreign::fill;

/// Another library's copy of one counter.
///
/// # Safety
/// Both buffers outlive the work, and nothing else uses them meanwhile.
unsafe fn foreign_copy(stream: &Stream, from: &Buffer<u32>, to: &Buffer<u32>) -> respar::Result<()> {
    let [from, to] = [from, to].map(|buffer| buffer.view().as_ptr().addr() as u64);
    // SAFETY: the caller's promise.
    unsafe { sys::cuMemcpyAsync(to, from, size_of::<u32>(), stream.as_raw()?.cast()) }.result().unwrap();
    Ok(())
}

/// Holds `later` back behind `earlier`, with another library's event.
///
/// # Safety
/// Both streams are live.
unsafe fn chain(earlier: CUstream, later: CUstream) -> Result<()> {
    let event = cuda::event::create(CUevent_flags::CU_EVENT_DISABLE_TIMING)?;
    // SAFETY: the caller's promise, and the event is never destroyed.
    unsafe {
        cuda::event::record(event, earlier)?;
        Ok(cuda::stream::wait_event(later, event, CUevent_wait_flags::CU_EVENT_WAIT_DEFAULT)?)
    }
}

pub fn another_library_s_work_keeps_its_place_in_a_body_or_is_refused() -> Result<()> {
    for (mode, replays) in MODES.into_iter().zip([0, 1, 1]) {
        let (mut handle, flag, mut a, mut b) = (handle_in(mode), flag(1), buffer(&[0]), buffer(&[0]));
        // Each pass adds 1 + 2 + 1, if all four steps keep their order.
        let outcome = handle.repeat_while(&flag, 3, |h| {
            increment(h.stream(), &mut a)?;
            // SAFETY: the loop writes both buffers, and so keeps them alive and to itself.
            unsafe { foreign_copy(h.stream(), &a, &b) }?;
            h.repeat_while(&flag, 2, |h| increment(h.stream(), &mut b))?;
            // SAFETY: as above.
            unsafe { foreign_copy(h.stream(), &b, &a) }?;
            increment(h.stream(), &mut a)
        });
        if has_device_loops(&device()) {
            outcome?;
            assert_eq!((contents(&a), handle.graphs_replayed()), (vec![12], replays));
        } else {
            assert_fails(outcome, ErrorKind::Unsupported, &["another library", "cannot skip"]);
            assert_eq!(contents(&a), [0]);
        }

        // Asking for the stream is not using it.
        handle.upload(&[0], &mut b)?;
        handle.repeat_while(&flag, 3, |h| h.stream().as_raw().and(increment(h.stream(), &mut b)))?;
        assert_eq!(contents(&b), [3]);
    }
    Ok(())
}

/// A loop that may hold another library's work on any device.
fn tolerant<'a>(stream: &'a Stream, flag: &'a respar::Flag) -> Site<'a> {
    Site { stream, call: Call::here("tolerant"), flag, skipping: Skipping::ExceptForeignWork }
}

pub fn a_forked_stream_may_take_another_library_s_work_in_a_body() -> Result<()> {
    let (flag, side, event) = (flag(1), stream(), event());
    let (mut left, mut passes, copied, mut seen) = (buffer(&[3]), buffer(&[0]), buffer(&[0]), buffer(&[0]));
    let mut pass = |stream: &Stream| {
        increment(stream, &mut passes)?;
        stream.record_event(&event).and(side.wait_event(&event))?;
        // SAFETY: the loop uses both buffers, and nothing else does.
        unsafe { foreign_copy(&side, &passes, &copied) }?;
        side.record_event(&event).and(stream.wait_event(&event))?;
        respar_runtime::transfer::copy(stream, copied.view(), seen.view_mut())?;
        count_down(stream, &mut left, &flag)
    };
    let mut handle = handle();
    let graph = handle.capture(|h| tolerant(h.stream(), &flag).repeat_while(9, &mut pass))?;
    assert!(graph.to_dot().contains("[label=\"from outside respar\"]") && !graph.to_dot().contains("foreign"));
    if !has_device_loops(&device()) {
        let around = handle.run_if(&flag, |h| tolerant(h.stream(), &flag).repeat_while(9, &mut pass));
        assert_fails(around, ErrorKind::Unsupported, &["run_if", "another library"]);
    }
    graph.launch(handle.stream())?;
    assert_eq!([contents(&left), contents(&passes), contents(&seen)], [[0], [3], [3]]);
    Ok(())
}

pub fn another_library_s_open_fork_fails_a_body_but_not_an_operator() -> Result<()> {
    let (mut handle, flag, mut ours, mut theirs) = (handle_in(GraphTest::Off), flag(1), buffer(&[0]), buffer(&[0]));
    let mut straddle = |stream: &Stream| {
        let (raw, side) = (stream.as_raw()?.cast(), cuda::stream::create(StreamKind::NonBlocking).unwrap());
        // SAFETY: the streams are never destroyed during the work, and the buffer outlives it.
        unsafe {
            chain(raw, side).and(fill(side, theirs.view_mut().as_mut_ptr(), 5)).unwrap();
            increment(stream, &mut ours)?;
            chain(side, raw).unwrap();
        }
        Ok(())
    };
    assert_fails(handle.run_if(&flag, |h| straddle(h.stream())), ErrorKind::Capture, &["outside respar", "must join"]);
    tolerant(handle.stream(), &flag).run_if(&mut |stream| {
        control::include_opaque(stream, Call::here("an operator"), &mut straddle).map(|work| assert!(work.is_some()))
    })?;
    assert_eq!([handle.download(&ours)?, handle.download(&theirs)?], [[1], [5]]);
    Ok(())
}

pub fn a_loop_joins_a_capture_that_another_library_began() -> Result<()> {
    let (mut handle, flag, mut left, mut passes) = (handle(), flag(1), buffer(&[3]), buffer(&[0]));
    let (raw, mut graph, mut executable) = (handle.stream().as_raw()?.cast(), ptr::null_mut(), ptr::null_mut());
    // SAFETY: each handle is used while it lives, and the replay is waited for.
    unsafe {
        sys::cuStreamBeginCapture_v2(raw, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL).result()?;
        handle.repeat_while(&flag, 9, |h| {
            h.run_if(&flag, |h| increment(h.stream(), &mut passes))?;
            count_down(h.stream(), &mut left, &flag)
        })?;
        sys::cuStreamEndCapture(raw, &mut graph).result()?;
        sys::cuGraphInstantiateWithFlags(&mut executable, graph, 0).result()?;
        sys::cuGraphDestroy(graph).result()?;
        // This also waits for the flag's first value, which respar cannot order before the replay.
        assert!(contents(&passes) == [0] && is_set(&flag));

        drop((flag, left));
        let _others: Vec<_> = (0..100).map(|_| (buffer(&[0u64]), buffer(&[1u32]))).collect();
        sys::cuGraphLaunch(executable, raw).result()?;
        sys::cuGraphExecDestroy(executable).result()?;
    }
    assert_eq!(handle.download(&passes)?, [3]);
    Ok(())
}

pub fn another_library_s_work_on_a_shared_stream_follows_a_loop() -> Result<()> {
    let (mut handle, flag, mut passes, seen) = (handle_in(GraphTest::Off), flag(1), buffer(&[0]), buffer(&[0]));
    let raw = handle.stream().as_raw()?.cast();
    // Where there are no conditional nodes, the host feeds a loop this long.
    handle.repeat_while(&flag, 1000, |h| increment(h.stream(), &mut passes))?;
    let [from, to] = [&passes, &seen].map(|buffer| buffer.view().as_ptr().addr() as u64);
    // SAFETY: the stream and the buffers are alive until the wait below.
    unsafe { sys::cuMemcpyAsync(to, from, size_of::<u32>(), raw) }.result()?;
    assert_eq!(handle.download(&seen)?, [1000]);
    Ok(())
}

pub fn an_operation_that_is_not_captured_may_hold_another_library_s_work() -> Result<()> {
    let (handle, flag, mut a, mut b) = (handle(), flag(1), buffer(&[0]), buffer(&[0]));
    control::as_one_operation(handle.stream(), Call::here("mixed"), &mut |stream| {
        increment(stream, &mut a)?;
        // SAFETY: the operation writes both buffers, and so keeps them alive and to itself.
        unsafe { foreign_copy(stream, &a, &b) }?;
        tolerant(stream, &flag).repeat_while(400, &mut |stream| increment(stream, &mut b))?;
        // SAFETY: as above.
        unsafe { foreign_copy(stream, &b, &a) }.map(|()| Vec::new())
    })?;
    assert_eq!(contents(&a), [401]);
    Ok(())
}
