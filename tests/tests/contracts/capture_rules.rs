//! What a capture allows and refuses. The outcomes are a CUDA driver's, except where a test says
//! that respar departs from it.

use std::fmt::Debug;
use std::thread;

use respar::CaptureMode::{Global, Relaxed, ThreadLocal};
use respar::testing::{GraphHelper, Then};
use respar::{
    Buffer, CaptureMode, CaptureStatus, ErrorKind, Kernel, PinnedBuffer, Result, Stream, StreamValues, Until,
    kernel::Out,
};
use respar_tests::*;

const CAPTURE_MODES: [CaptureMode; 3] = [Global, ThreadLocal, Relaxed];

/// Asserts that a capture failed because of a call that this file made.
#[track_caller]
fn assert_blames<T: Debug>(outcome: Result<T>, call: &str) {
    assert_fails(outcome, ErrorKind::Capture, &[&format!("{call} at {}:", file!())]);
}

#[track_caller]
fn assert_works(stream: &Stream) {
    let mut counter = buffer(&[0]);
    assert_eq!(stream.capture_status(), Ok(CaptureStatus::None));
    increment(stream, &mut counter).and(stream.synchronize()).unwrap();
    assert_eq!(contents(&counter), [1]);
}

fn elsewhere<R: Send>(call: impl FnOnce() -> R + Send) -> R {
    thread::scope(|scope| scope.spawn(call).join().unwrap())
}

#[test]
fn a_capture_runs_nothing_and_each_replay_runs_it_all() -> Result<()> {
    for mode in CAPTURE_MODES {
        let (stream, mut counter) = (stream(), buffer(&[0]));
        let capture = stream.begin_capture(mode)?;
        increment(&stream, &mut counter)?;
        let graph = capture.end()?;
        assert_eq!(contents(&counter), [0]);
        (0..3).try_for_each(|_| graph.launch(&stream))?;
        drop(graph);
        assert_eq!(contents(&counter), [3]);
    }
    Ok(())
}

#[test]
fn the_default_stream_is_never_captured_and_works_during_a_capture() -> Result<()> {
    let (default, origin, event, mut counter) = (device().default_stream(), stream(), event(), buffer(&[0]));
    assert_fails(default.begin_capture(Global), ErrorKind::Capture, &["default stream"]);
    let capture = origin.begin_capture(Global)?;
    increment(&default, &mut counter)?;
    assert_eq!((capture.end()?.node_count(), contents(&counter)), (0, vec![1]));

    let capture = origin.begin_capture(Global)?;
    origin.record_event(&event)?;
    assert_fails(default.wait_event(&event), ErrorKind::Capture, &["default stream"]);
    assert_blames(capture.end(), "Stream::wait_event");
    Ok(())
}

#[test]
fn beginning_twice_or_ending_without_beginning_spoils_nothing() -> Result<()> {
    let (stream, mut counter) = (stream(), buffer(&[0]));
    assert_fails(GraphHelper::new(&stream).end(Then::Keep), ErrorKind::Capture, &["no capture"]);
    let capture = stream.begin_capture(Global)?;
    assert_fails(stream.begin_capture(Global), ErrorKind::Capture, &["already capturing"]);
    increment(&stream, &mut counter)?;
    assert_eq!(capture.end()?.node_count(), 1);
    Ok(())
}

#[test]
fn an_empty_capture_replays() -> Result<()> {
    let stream = stream();
    let graph = stream.begin_capture(Global)?.end()?;
    graph.launch(&stream)?;
    assert_eq!((graph.node_count(), stream.synchronize()), (0, Ok(())));
    Ok(())
}

#[test]
fn a_failed_capture_refuses_work_and_names_its_first_cause() -> Result<()> {
    let (stream, mut counter) = (stream(), buffer(&[0]));
    let capture = stream.begin_capture(Global)?;
    let (_ignored, line) = (stream.query(), line!());
    let _ = stream.synchronize();
    assert_eq!(stream.capture_status()?, CaptureStatus::Failed);
    assert_blames(increment(&stream, &mut counter), "Stream::query");
    assert_fails(capture.end(), ErrorKind::Capture, &[&format!("Stream::query at {}:{line}:", file!())]);
    assert_works(&stream);
    Ok(())
}

#[test]
fn a_replay_cannot_be_captured() -> Result<()> {
    let (origin, side, event) = (stream(), stream(), event());
    let graph = origin.begin_capture(Global)?.end()?;
    for target in [&origin, &side] {
        let capture = origin.begin_capture(Global)?;
        origin.record_event(&event).and(side.wait_event(&event))?;
        assert_blames(graph.launch(target), "Graph::launch");
        assert_blames(capture.end(), "Graph::launch");
    }
    Ok(())
}

#[test]
fn streams_fork_and_join_through_events() -> Result<()> {
    let (origin, side, event, mut counter) = (stream(), stream(), event(), buffer(&[0]));
    let capture = origin.begin_capture(Global)?;
    origin.record_event(&event).and(side.wait_event(&event))?;
    assert_eq!(side.capture_status()?, CaptureStatus::Active);
    increment(&origin, &mut counter).and(increment(&side, &mut counter))?;
    side.record_event(&event).and(origin.wait_event(&event))?;
    let graph = capture.end()?;
    graph.launch(&origin)?;
    assert_eq!((graph.node_count(), contents(&counter)), (2, vec![2]));
    assert_works(&side);
    Ok(())
}

#[test]
fn a_fork_must_be_joined_only_if_it_has_work() -> Result<()> {
    let (origin, side, event, mut counter) = (stream(), stream(), event(), buffer(&[0]));
    for has_work in [false, true] {
        let capture = origin.begin_capture(Global)?;
        origin.record_event(&event).and(side.wait_event(&event))?;
        if has_work {
            increment(&side, &mut counter)?;
            assert_fails(capture.end(), ErrorKind::Capture, &["increment", "never joined", file!()]);
        } else {
            capture.end()?;
        }
        [&origin, &side].into_iter().for_each(assert_works);
    }
    Ok(())
}

#[test]
fn a_capture_waits_for_no_event_from_outside() -> Result<()> {
    let (origin, event) = (stream(), event());
    let capture = origin.begin_capture(Global)?;
    origin.wait_event(&event)?;
    capture.end()?;

    stream().record_event(&event)?;
    let capture = origin.begin_capture(Global)?;
    assert_fails(origin.wait_event(&event), ErrorKind::Capture, &["outside the capture"]);
    assert_blames(capture.end(), "Stream::wait_event");
    Ok(())
}

#[test]
fn two_captures_do_not_merge() -> Result<()> {
    let (first, second, event) = (stream(), stream(), event());
    let captures = [first.begin_capture(Global)?, second.begin_capture(Global)?];
    first.record_event(&event)?;
    assert_fails(second.wait_event(&event), ErrorKind::Capture, &["merge"]);
    captures.into_iter().for_each(|capture| assert_blames(capture.end(), "Stream::wait_event"));
    Ok(())
}

#[test]
fn the_host_cannot_ask_about_a_captured_event() -> Result<()> {
    let (stream, event) = (stream(), event());
    let calls: [(_, &dyn Fn() -> Result<()>); 2] =
        [("Event::synchronize", &|| event.synchronize()), ("Event::query", &|| event.query().map(drop))];
    for (name, call) in calls {
        let capture = stream.begin_capture(Relaxed)?;
        stream.record_event(&event)?;
        assert_blames(call(), name);
        assert_blames(capture.end(), name);
    }
    assert_fails(stream.wait_event(&event), ErrorKind::InvalidArgument, &["has ended"]);
    assert_fails(event.synchronize(), ErrorKind::InvalidArgument, &["has ended"]);
    stream.record_event(&event).and(event.synchronize())
}

#[test]
fn stream_values_are_written_and_awaited_at_replay() -> Result<()> {
    let (stream, narrow, wide) = (stream(), StreamValues::zeros(&device(), 1)?, StreamValues::zeros(&device(), 1)?);
    let capture = stream.begin_capture(Global)?;
    stream.write_value(&narrow, 0, 7u32)?;
    stream.wait_value(&narrow, 0, Until::Equal(7))?;
    stream.write_value(&wide, 0, 9u64 << 32)?;
    let graph = capture.end()?;
    stream.synchronize()?;
    assert_eq!((graph.node_count(), narrow.get(0)?, wide.get(0)?), (3, 0, 0));
    graph.launch(&stream).and(stream.synchronize())?;
    assert_eq!((narrow.get(0)?, wide.get(0)?), (7, 9 << 32));
    Ok(())
}

/// A driver would read the source again at replay.
#[test]
fn a_captured_upload_owns_its_data() -> Result<()> {
    let (mut handle, mut target, mut data) = (handle(), buffer(&[0]), vec![5]);
    let graph = handle.capture(|h| h.upload(&data, &mut target))?;
    data[0] = 6;
    graph.launch(handle.stream())?;
    assert_eq!(contents(&target), [5]);
    Ok(())
}

#[test]
fn a_captured_copy_to_the_host_happens_at_replay() -> Result<()> {
    let (mut handle, source, mut host) = (handle(), buffer(&[1]), PinnedBuffer::zeros(&device(), 1)?);
    let graph = handle.capture(|h| h.copy(&source, &mut host))?;
    assert_eq!(host.to_vec()?, [0]);
    graph.launch(handle.stream())?;
    assert_eq!(host.to_vec()?, [1]);
    Ok(())
}

#[test]
fn a_host_function_is_called_in_each_replay() -> Result<()> {
    let (stream, (calls, called)) = (stream(), std::sync::mpsc::channel());
    let capture = stream.begin_capture(Global)?;
    stream.call_on_host(move || calls.send(()).unwrap())?;
    let graph = capture.end()?;
    assert_eq!(called.try_iter().count(), 0);
    (0..2).try_for_each(|_| graph.launch(&stream))?;
    drop(graph);
    // This ends once the function has been dropped.
    assert_eq!(called.iter().count(), 2);
    Ok(())
}

/// A driver fails the capture for a free, in some modes.
#[test]
fn dropping_never_fails_a_capture() -> Result<()> {
    for (mode, on_own_thread) in CAPTURE_MODES.into_iter().flat_map(|mode| [(mode, true), (mode, false)]) {
        let (origin, mut used) = (stream(), buffer(&[0]));
        let others = (stream(), event(), PinnedBuffer::<u8>::zeros(&device(), 1)?, handle().capture(|_| Ok(()))?);
        let capture = origin.begin_capture(mode)?;
        increment(&origin, &mut used)?;
        let drop_all = move || drop((others, used, origin));
        if on_own_thread {
            drop_all()
        } else {
            elsewhere(drop_all)
        }
        let stream = stream();
        capture.end()?.launch(&stream).and(stream.synchronize())?;
    }
    Ok(())
}

#[test]
fn asking_about_a_capturing_stream_fails_its_capture_from_any_thread() -> Result<()> {
    let stream = stream();
    let calls: [(_, &(dyn Fn() -> Result<()> + Sync)); 2] =
        [("Stream::synchronize", &|| stream.synchronize()), ("Stream::query", &|| stream.query().map(drop))];
    for (mode, (name, call)) in CAPTURE_MODES.into_iter().flat_map(|mode| calls.map(|call| (mode, call))) {
        for on_own_thread in [true, false] {
            let capture = stream.begin_capture(mode)?;
            assert_blames(if on_own_thread { call() } else { elsewhere(call) }, name);
            assert_blames(capture.end(), name);
            assert_works(&stream);
        }
    }
    Ok(())
}

/// A driver lets the download through with stale data, and in global mode refuses the other calls
/// on every thread.
#[test]
fn blocking_calls_concern_only_the_capturing_thread() -> Result<()> {
    let (origin, other, earlier, data) = (stream(), stream(), event(), buffer(&[1]));
    other.record_event(&earlier)?;
    let calls: [(_, &(dyn Fn() -> Result<()> + Sync)); 5] = [
        ("Stream::synchronize", &|| other.synchronize()),
        ("Event::synchronize", &|| earlier.synchronize()),
        ("Buffer::zeros", &|| Buffer::<u8>::zeros(&device(), 1 << 20).map(drop)),
        ("PinnedBuffer::zeros", &|| PinnedBuffer::<u8>::zeros(&device(), 1 << 20).map(drop)),
        ("download", &|| handle().download(&data).map(drop)),
    ];
    for (mode, (name, call)) in CAPTURE_MODES.into_iter().flat_map(|mode| calls.map(|call| (mode, call))) {
        let capture = origin.begin_capture(mode)?;
        elsewhere(call).and(capture.end())?;

        let capture = origin.begin_capture(mode)?;
        if mode == Relaxed && name != "download" {
            call().and(capture.end())?;
        } else {
            assert_blames(call(), name);
            assert_blames(capture.end(), name);
        }
    }
    Ok(())
}

#[test]
fn any_thread_may_load_a_kernel_during_a_capture() -> Result<()> {
    for (mode, on_own_thread) in CAPTURE_MODES.into_iter().flat_map(|mode| [(mode, true), (mode, false)]) {
        let source =
            format!("// {mode:?} {on_own_thread}\nKERNEL one(u64, u32* out) {{ if (thread_index() == 0) *out = 1; }}");
        // SAFETY: a launch has at least one item, and one thread writes it.
        let kernel = unsafe { Kernel::<Out<u32>>::new("one", |_, out| out[0] = 1).with_source(source) };
        let (origin, other, mut out) = (stream(), stream(), buffer(&[0]));
        let capture = origin.begin_capture(mode)?;
        let mut launch = || kernel.launch(&other, 1, &mut out);
        if on_own_thread { launch() } else { elsewhere(launch) }.and(capture.end())?;
        assert_eq!(contents(&out), [1]);
    }
    Ok(())
}

#[test]
fn only_a_relaxed_capture_is_open_to_other_threads() -> Result<()> {
    for mode in CAPTURE_MODES {
        let (stream, mut counter) = (stream(), buffer(&[0]));
        let capture = stream.begin_capture(mode)?;
        let added = elsewhere(|| increment(&stream, &mut counter));
        assert_eq!(stream.capture_status()?, CaptureStatus::Active);
        let ended = elsewhere(|| capture.end());
        if mode == Relaxed {
            assert_eq!(added.and(ended)?.node_count(), 1);
        } else {
            assert_fails(added, ErrorKind::Capture, &["another thread"]);
            assert_blames(ended, "Capture::end");
        }
        assert_works(&stream);
    }
    Ok(())
}
