//! The graph-testing modes and their brackets.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};

use respar::GraphTest::{Off, Once, Strict};
use respar::{Error, ErrorKind, GraphTest, Handle, Kernel, Result, kernel::Out};
use respar_tests::*;

const REPLAYS: [(GraphTest, u64); 3] = [(Off, 0), (Once, 1), (Strict, 2)];

#[test]
fn modes_parse_in_any_letter_case() {
    let spellings: [(_, &[_]); 3] =
        [(Off, &["", "0", "false", "OFF"]), (Once, &["1", "True", "on", "ONCE"]), (Strict, &["strict", "Strict"])];
    for (mode, spellings) in spellings {
        spellings.iter().for_each(|text| assert_eq!(text.parse(), Ok(mode)));
    }
    let listed = ["\"2\"", "0", "false", "off", "1", "true", "on", "once", "strict"];
    assert_fails("2".parse::<GraphTest>(), ErrorKind::InvalidArgument, &listed);
}

#[test]
fn a_bracket_swaps_the_stream_runs_once_and_restores_it() -> Result<()> {
    for (mode, replays) in REPLAYS {
        for original in [stream(), device().default_stream()] {
            let (mut handle, mut counter) = (handle_in(mode), buffer(&[0]));
            handle.set_stream(&original)?;
            let inside =
                handle.graph_test("add", |h| increment(h.stream(), &mut counter).map(|()| h.stream().clone()))?;
            assert_eq!(inside == original, mode == Off);
            assert_eq!((handle.stream(), handle.graphs_replayed()), (&original, replays));
            assert_eq!(contents(&counter), [1]);
        }
    }
    Ok(())
}

#[test]
fn with_the_mode_on_an_operation_waits_for_the_original_stream_and_for_itself() -> Result<()> {
    let (mut handle, mut counter) = (handle_in(Once), buffer(&[0]));
    delay(handle.stream(), 100)?;
    let inside = handle.graph_test("add", |h| increment(h.stream(), &mut counter).map(|()| h.stream().clone()))?;
    assert!(handle.stream().query()? && inside.query()?);
    Ok(())
}

#[test]
fn nested_brackets_and_operations_join_the_outermost() -> Result<()> {
    for (mode, replays) in REPLAYS {
        let (mut handle, a, x, mut y) = (handle_in(mode), matrix(), buffer(&[1.0, 1.0]), buffer(&[0.0, 0.0]));
        handle.graph_test("outer", |h| {
            let outer = h.stream().clone();
            h.graph_test("inner", |h| h.spmv(1.0, &a, &x, 1.0, &mut y).map(|()| assert_eq!(*h.stream(), outer)))?;
            h.begin_graph_test("pair")?;
            h.spmv(1.0, &a, &x, 1.0, &mut y)?;
            h.end_graph_test(5)
        })?;
        assert_eq!((contents(&y), handle.graphs_replayed()), (vec![6.0, 6.0], replays));
    }
    Ok(())
}

#[test]
fn inside_a_capture_operations_are_only_recorded() -> Result<()> {
    let (mut handle, a, x, mut y) = (handle_in(Strict), matrix(), buffer(&[1.0, 1.0]), buffer(&[7.0, 7.0]));
    // A second handle on the capturing stream has no bracket of its own to tell it.
    let mut second = handle_in(Strict);
    let graph = handle.capture(|h| {
        h.graph_test("own", |h| h.spmv(1.0, &a, &x, 0.0, &mut y))?;
        second.set_stream(h.stream())?;
        second.spmv(1.0, &a, &x, 1.0, &mut y)
    })?;
    assert_eq!((contents(&y), handle.graphs_replayed(), second.graphs_replayed()), (vec![7.0, 7.0], 0, 0));
    graph.launch(handle.stream())?;
    assert_eq!(contents(&y), [6.0, 6.0]);
    Ok(())
}

#[test]
fn several_replays_amount_to_one_run() -> Result<()> {
    for (mode, replays) in [(Off, 0), (Once, 4), (Strict, 4)] {
        let (mut handle, mut counters, mut copy) = (handle_in(mode), buffer(&[0, 10, 20]), buffer(&[0]));
        handle.begin_graph_test("add")?;
        increment(handle.stream(), &mut counters)?;
        handle.copy(counters.slice(..1)?, &mut copy)?;
        handle.copy(&copy, counters.slice_mut(2..)?)?;
        handle.end_graph_test(4)?;
        assert_eq!((contents(&counters), handle.graphs_replayed()), (vec![1, 11, 1], replays));
    }
    Ok(())
}

#[test]
fn a_misused_pair_is_an_error_that_leaves_the_handle_usable() -> Result<()> {
    for mode in MODES {
        let (mut handle, mut counter) = (handle_in(mode), buffer(&[0]));
        let original = handle.stream().clone();
        assert_fails(handle.end_graph_test(1), ErrorKind::Capture, &["without a matching begin"]);
        handle.begin_graph_test("first")?;
        assert_fails(handle.begin_graph_test("second"), ErrorKind::Capture, &["again", "first"]);
        increment(handle.stream(), &mut counter)?;
        assert_fails(handle.end_graph_test(0), ErrorKind::InvalidArgument, &["at least one"]);
        handle.end_graph_test(1)?;
        assert_fails(handle.graph_test("outer", |h| h.begin_graph_test("lost")), ErrorKind::Capture, &["lost"]);
        assert_eq!((handle.download(&counter)?, handle.stream()), (vec![1], &original));
    }
    Ok(())
}

#[test]
fn dropping_a_handle_inside_a_pair_frees_its_thread() -> Result<()> {
    for mode in MODES {
        handle_in(mode).begin_graph_test("abandoned")?;
        assert_eq!(contents(&buffer(&[1])), [1]);
    }
    Ok(())
}

#[test]
fn the_stream_is_restored_after_an_error_or_a_panic() -> Result<()> {
    for mode in MODES {
        let (mut handle, mut counter, own) = (handle_in(mode), buffer(&[0]), Error::new(ErrorKind::Io, "mine"));
        let original = handle.stream().clone();
        let failed = handle.graph_test("fails", |h| increment(h.stream(), &mut counter).and(Err::<(), _>(own.clone())));
        assert_eq!((failed, handle.stream()), (Err(own), &original));
        let panics = |_: &mut Handle| -> Result<()> { panic!("on purpose") };
        assert!(catch_unwind(AssertUnwindSafe(|| handle.graph_test("panics", panics))).is_err());
        assert_eq!((handle.download(&counter)?, handle.stream()), (vec![1], &original));
    }
    Ok(())
}

#[test]
fn blocking_inside_a_bracket_is_an_error_in_every_mode() {
    for mode in MODES {
        let (mut handle, counter) = (handle_in(mode), buffer(&[0]));
        let outcome = handle.graph_test("peeks", |h| Ok(h.download(&counter).is_ok()));
        assert_fails(outcome, ErrorKind::Capture, &["peeks", "download", file!()]);
    }
}

#[test]
fn strict_mode_catches_work_that_escapes_the_capture() -> Result<()> {
    for mode in MODES {
        let (mut handle, mut counter) = (handle_in(mode), buffer(&[0]));
        let stale = handle.stream().clone();
        let outcome = handle.graph_test("escapes", |_| increment(&stale, &mut counter));
        match mode {
            Strict => assert_fails(outcome, ErrorKind::GraphTest, &["escapes", "increment", "before the replay"]),
            _ => outcome?,
        }
    }
    Ok(())
}

#[test]
fn strict_mode_catches_state_that_outlives_a_run() -> Result<()> {
    let runs = AtomicU32::new(0);
    let count_runs = Kernel::<Out<u32>>::new("count_runs", move |_, out| out[0] = runs.fetch_add(1, Ordering::Relaxed));
    let source = "__device__ u32 runs; KERNEL count_runs(u64, u32* out) { if (thread_index() == 0) *out = runs++; }";
    // SAFETY: one thread touches the memory, and these launches are in order.
    let count_runs = unsafe { count_runs.with_source(source) };
    for mode in MODES {
        let (mut handle, mut output) = (handle_in(mode), buffer(&[0]));
        let outcome = handle.graph_test("remembers", |h| count_runs.launch(h.stream(), 1, &mut output));
        match mode {
            Strict => assert_fails(outcome, ErrorKind::GraphTest, &["remembers", "other bits"]),
            _ => outcome?,
        }
    }
    Ok(())
}

#[test]
fn work_that_would_overtake_the_bracket_s_is_an_error() {
    for mode in [Once, Strict] {
        let (mut handle, mut counter, mut copy) = (handle_in(mode), buffer(&[0]), buffer(&[0]));
        let outcome = handle.graph_test("split", |h| {
            increment(h.stream(), &mut counter)?;
            h.set_stream(&stream()).and(h.copy(&counter, &mut copy))
        });
        assert_fails(outcome, ErrorKind::Capture, &[concat!("copy at ", file!()), "outside the capture"]);
    }
}

#[test]
fn two_handles_brackets_may_interleave_on_one_thread() -> Result<()> {
    let (mut handles, mut counters) = ([handle_in(Strict), handle_in(Strict)], [buffer(&[0]), buffer(&[0])]);
    handles.iter_mut().try_for_each(|handle| handle.begin_graph_test("one of two"))?;
    handles.iter().zip(&mut counters).try_for_each(|(handle, counter)| increment(handle.stream(), counter))?;
    handles.iter_mut().try_for_each(|handle| handle.end_graph_test(1))?;
    assert_eq!(counters.each_ref().map(contents), [[1], [1]]);
    Ok(())
}

#[test]
fn ending_a_pair_on_another_thread_is_blamed_on_that_call() -> Result<()> {
    let mut handle = handle_in(Once);
    handle.begin_graph_test("moves")?;
    let outcome = std::thread::spawn(move || handle.end_graph_test(1)).join().unwrap();
    assert_fails(outcome, ErrorKind::Capture, &["another thread", file!()]);
    Ok(())
}

#[test]
fn an_operation_that_fails_a_bracket_is_named_with_its_place() {
    let (mut handle, mut other, a, x, mut y) =
        (handle_in(Once), handle_in(Off), matrix(), buffer(&[1.0; 2]), buffer(&[0.0; 2]));
    let outcome = handle.graph_test("split", |h| {
        h.spmv(1.0, &a, &x, 0.0, &mut y)?;
        Ok(other.spmv(1.0, &a, &x, 1.0, &mut y).is_ok())
    });
    assert_fails(outcome, ErrorKind::Capture, &[concat!("spmv at ", file!())]);
}
