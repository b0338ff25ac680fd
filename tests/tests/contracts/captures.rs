//! `Handle::capture` and the graphs that it makes.

use std::panic::{AssertUnwindSafe, catch_unwind};

use respar::{Buffer, Error, ErrorKind, Handle, Result, Stream};
use respar_tests::*;

#[test]
fn a_graph_replays_many_times_on_any_stream_of_its_device() -> Result<()> {
    for mut handle in [handle(), Handle::new(&device())?] {
        let (original, mut counter) = (handle.stream().clone(), buffer(&[0]));
        let graph = handle.capture(|h| increment(h.stream(), &mut counter))?;
        assert_eq!((contents(&counter), graph.node_count(), handle.stream()), (vec![0], 1, &original));
        [original, stream(), device().default_stream()].iter().try_for_each(|stream| graph.launch(stream))?;
        assert_fails(graph.launch(&Stream::new(&other_device())?), ErrorKind::WrongDevice, &["Graph::launch"]);
        assert_eq!(contents(&counter), [3]);
    }
    Ok(())
}

#[test]
fn a_call_that_may_block_fails_the_capture_even_if_its_error_is_ignored() -> Result<()> {
    let (mut handle, a, mut counter) = (handle(), matrix(), buffer(&[0]));
    type Call<'a> = &'a dyn Fn(&mut Handle) -> Result<()>;
    let calls: [(&str, Call); 4] = [
        ("Buffer::zeros", &|h| Buffer::<u8>::zeros(h.device(), 1).map(drop)),
        ("download", &|h| h.download(a.values()).map(drop)),
        ("Stream::synchronize", &|h| h.stream().synchronize()),
        ("pack", &|h| h.pack(&a).map(drop)),
    ];
    for (name, call) in calls {
        let outcome = handle.capture(|h| {
            increment(h.stream(), &mut counter)?;
            assert_fails(call(h), ErrorKind::Capture, &[name]);
            Ok(())
        });
        assert_fails(outcome, ErrorKind::Capture, &[name, file!()]);
    }
    increment(handle.stream(), &mut counter)?;
    assert_eq!(contents(&counter), [1]);
    Ok(())
}

#[test]
fn an_error_or_a_panic_discards_the_recording() -> Result<()> {
    let (mut handle, mut counter) = (handle(), buffer(&[0]));
    let own = Error::new(ErrorKind::Io, "mine");
    let failed = handle.capture(|h| increment(h.stream(), &mut counter).and(Err(own.clone())));
    assert_eq!(failed.unwrap_err(), own);
    let panicked = catch_unwind(AssertUnwindSafe(|| {
        handle.capture(|h| increment(h.stream(), &mut counter).map(|()| panic!("on purpose")))
    }));
    assert!(panicked.is_err());
    increment(handle.stream(), &mut counter)?;
    assert_eq!(handle.download(&counter)?, [1]);
    Ok(())
}

#[test]
fn a_replay_is_a_writer_of_a_buffer_that_it_first_reads() -> Result<()> {
    let (mut handle, mut reader) = (handle(), handle());
    let (mut counter, mut before, mut after) = (buffer(&[0]), buffer(&[9]), buffer(&[9]));
    let graph = handle.capture(|h| h.copy(&counter, &mut before).and(increment(h.stream(), &mut counter)))?;
    let stall = Stall::new(handle.stream())?;
    graph.launch(handle.stream())?;
    reader.copy(&counter, &mut after)?;
    assert_waits(reader.stream())?;
    drop(stall);
    assert_eq!([contents(&before), contents(&after)], [[0], [1]]);
    Ok(())
}

#[test]
fn captures_do_not_nest() -> Result<()> {
    let (mut handle, other, mut counter) = (handle(), stream(), buffer(&[0]));
    let graph = handle.capture(|h| {
        assert_fails(h.capture(|_| Ok(())), ErrorKind::Capture, &["inside a capture"]);
        increment(h.stream(), &mut counter)
    })?;
    graph.launch(&other)?;
    assert_eq!(contents(&counter), [1]);
    Ok(())
}

#[test]
fn other_streams_wait_for_work_from_before_a_capture() -> Result<()> {
    let (mut handle, other, mut counter, mut copy) = (handle(), stream(), buffer(&[0]), buffer(&[0]));
    increment(handle.stream(), &mut counter)?;
    delay(handle.stream(), 30)?;
    increment(handle.stream(), &mut counter)?;
    handle.capture(|_| respar_runtime::transfer::copy(&other, counter.view(), copy.view_mut()))?;
    assert_eq!(contents(&copy), [2]);
    Ok(())
}
