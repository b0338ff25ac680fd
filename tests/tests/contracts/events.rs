//! Events and host functions.

use std::sync::mpsc::channel;
use std::time::Duration;

use respar::{Buffer, ErrorKind, Event, GraphTest, Result};
use respar_tests::*;

#[test]
fn an_event_stands_for_the_work_before_its_latest_recording() -> Result<()> {
    let (stream, follower, early, late) = (stream(), stream(), event(), event());
    assert!(early.query()?);
    stream.record_event(&early)?;
    let stall = Stall::new(&stream)?;
    stream.record_event(&late)?;
    follower.wait_event(&late)?;
    early.synchronize()?;
    assert!(!late.query()? && !follower.query()?);
    respar_tests::stream().record_event(&late)?;
    late.synchronize()?;
    assert!(!follower.query()?);
    drop(stall);
    follower.synchronize()
}

#[test]
fn events_time_the_work_between_them() -> Result<()> {
    let (stream, start, end) = (stream(), event(), event());
    assert_fails(end.elapsed_since(&start), ErrorKind::InvalidArgument, &["not been recorded"]);
    stream.record_event(&start).and(delay(&stream, 40)).and(stream.record_event(&end))?;
    assert!(end.elapsed_since(&start)? >= Duration::from_millis(20));
    assert_eq!(start.elapsed_since(&end)?, Duration::ZERO);
    Ok(())
}

#[test]
fn an_event_serves_one_device() -> Result<()> {
    let foreign = Event::new(&other_device())?;
    assert_fails(stream().record_event(&foreign), ErrorKind::WrongDevice, &["the event"]);
    assert_fails(stream().wait_event(&foreign), ErrorKind::WrongDevice, &["the event"]);
    assert_fails(event().elapsed_since(&foreign), ErrorKind::WrongDevice, &["the start event"]);
    Ok(())
}

#[test]
fn host_functions_keep_their_place_in_the_stream() -> Result<()> {
    let (stream, (calls, called)) = (stream(), channel());
    let stall = Stall::new(&stream)?;
    for number in 0..3 {
        let calls = calls.clone();
        stream.call_on_host(move || calls.send(number).unwrap())?;
    }
    assert!(called.recv_timeout(Duration::from_millis(20)).is_err());
    drop(stall);
    stream.synchronize()?;
    assert_eq!(called.try_iter().collect::<Vec<_>>(), [0, 1, 2]);
    Ok(())
}

#[test]
fn a_panic_in_a_host_function_is_an_error_for_whoever_waits() -> Result<()> {
    let (mut handle, bystander) = (handle(), stream());
    let graph = handle.capture(|h| h.stream().call_on_host(|| panic!("on purpose")))?;
    for _ in 0..2 {
        graph.launch(handle.stream())?;
        delay(&bystander, 10).and(bystander.synchronize())?;
        assert_fails(handle.stream().synchronize(), ErrorKind::Kernel, &["host function", "on purpose"]);
    }
    handle.stream().synchronize()
}

#[test]
fn a_host_function_cannot_call_into_the_device() -> Result<()> {
    let (stream, (outcomes, received)) = (stream(), channel());
    let own = stream.clone();
    stream.call_on_host(move || {
        let calls = [own.synchronize(), own.call_on_host(|| ()), Buffer::<u8>::zeros(own.device(), 1).map(drop)];
        outcomes.send(calls).unwrap();
    })?;
    received
        .recv()
        .unwrap()
        .into_iter()
        .for_each(|outcome| assert_fails(outcome, ErrorKind::Unsupported, &["host function"]));
    Ok(())
}

#[test]
fn graph_testing_calls_a_host_function_once() -> Result<()> {
    let (mut handle, (calls, called)) = (handle_in(GraphTest::Strict), channel());
    let mut counter = buffer(&[0]);
    handle.begin_graph_test("calls")?;
    increment(handle.stream(), &mut counter)?;
    handle.stream().call_on_host(move || calls.send(()).unwrap())?;
    increment(handle.stream(), &mut counter)?;
    handle.end_graph_test(3)?;
    assert_eq!((called.try_iter().count(), handle.graphs_replayed()), (1, 1));
    Ok(())
}

#[test]
fn a_host_function_s_destructor_never_runs_inside_a_user_s_call() -> Result<()> {
    struct Guard(std::sync::mpsc::Sender<Option<String>>);
    impl Drop for Guard {
        fn drop(&mut self) {
            self.0.send(std::thread::current().name().map(String::from)).unwrap();
        }
    }
    let (stream, (drops, dropped)) = (stream(), channel());
    for _ in 0..20 {
        let guard = Guard(drops.clone());
        stream.call_on_host(move || _ = std::hint::black_box(&guard)).and(stream.synchronize())?;
        drop(buffer(&[0]));
    }
    assert!(dropped.iter().take(20).all(|thread| thread.as_deref() == Some("respar-collect")));
    Ok(())
}

#[test]
fn an_event_reports_a_panic_after_its_stream_is_dropped() -> Result<()> {
    let (stream, event) = (stream(), event());
    stream.call_on_host(|| panic!("on purpose")).and(stream.record_event(&event))?;
    drop(stream);
    std::thread::sleep(Duration::from_millis(100));
    assert_fails(event.synchronize(), ErrorKind::Kernel, &["on purpose"]);
    Ok(())
}
