//! A graph's life through the helper, its picture, and the comparison of calls with replays.

use respar::testing::{GraphHelper, Then, compare_calls_with_replays};
use respar::{Buffer, CaptureMode, ErrorKind, Handle, Result};
use respar_tests::*;

#[test]
fn a_helper_ends_launches_resets_and_captures_anew() -> Result<()> {
    let (stream, mut counter) = (stream(), buffer(&[0]));
    let mut helper = GraphHelper::new(&stream);
    assert_fails(helper.launch(), ErrorKind::Capture, &["no graph"]);
    for (nodes, then, total) in [(1, Then::Keep, 2), (2, Then::Launch, 8), (3, Then::LaunchAndWait, 17)] {
        helper.begin(CaptureMode::default())?;
        (0..nodes).try_for_each(|_| increment(&stream, &mut counter))?;
        helper.end(then)?;
        assert!(then != Then::LaunchAndWait || stream.query()?);
        assert_fails(helper.begin(CaptureMode::default()), ErrorKind::Capture, &["reset"]);
        assert_fails(helper.end(then), ErrorKind::Capture, &["no capture"]);
        helper.launch().and(helper.launch())?;
        assert_eq!(helper.graph()?.node_count(), nodes);
        helper.reset();
        assert_eq!(contents(&counter), [total]);
    }
    Ok(())
}

#[test]
fn conflicts_between_forked_streams_become_edges() -> Result<()> {
    let (mut handle, side, event) = (handle(), stream(), event());
    let (origin, mut shared, mut copy, mut other) = (handle.stream().clone(), buffer(&[0]), buffer(&[0]), buffer(&[0]));
    let graph = handle.capture(|h| {
        origin.record_event(&event).and(side.wait_event(&event))?;
        delay(&origin, 20).and(increment(&origin, &mut shared)).and(increment(&origin, &mut other))?;
        h.set_stream(&side)?;
        h.copy(&shared, &mut copy)?;
        side.record_event(&event).and(origin.wait_event(&event))
    })?;
    assert_eq!((edges(&graph), handle.stream()), (vec![(0, 1), (1, 2), (1, 3)], &origin));
    graph.launch(&origin)?;
    assert_eq!(contents(&copy), [1]);
    Ok(())
}

#[test]
fn the_picture_names_operations_and_keeps_names_as_text() -> Result<()> {
    let (a, x, mut y) = (matrix(), buffer(&[1.0, 1.0]), buffer(&[0.0, 0.0]));
    let graph = handle().capture(|h| {
        h.spmv(1.0, &a, &x, 0.0, &mut y)?;
        h.graph_test("a \"b\"]; \\N &lt;\n", |h| h.copy(&x, &mut y))
    })?;
    let expected = r#"digraph respar {
    node [shape=box];
    n0 [label="spmv"];
    n1 [label="a \"b\"]; \\N &amp;lt;\n / copy"];
    n0 -> n1;
}
"#;
    assert_eq!(graph.to_dot(), expected);
    Ok(())
}

#[test]
fn comparing_calls_with_replays_finds_a_frozen_value() -> Result<()> {
    struct Step {
        on_host: f64,
        on_device: Buffer<f64>,
    }
    let (a, x, mut y) = (matrix(), buffer(&[1.0, 1.0]), buffer(&[0.0, 0.0]));
    let mut step = Step { on_host: 0.0, on_device: buffer(&[0.0]) };
    let load = |h: &mut Handle, step: &mut Step, round: usize| {
        step.on_host = round as f64 + 1.0;
        h.upload(&[step.on_host], &mut step.on_device)
    };
    compare_calls_with_replays(&handle(), 3, &mut step, load, |h, step| h.spmv(&step.on_device, &a, &x, 1.0, &mut y))?;
    assert_eq!(contents(&y), [18.0, 18.0]);
    let frozen =
        compare_calls_with_replays(&handle(), 3, &mut step, load, |h, step| h.spmv(step.on_host, &a, &x, 1.0, &mut y));
    assert_fails(frozen, ErrorKind::GraphTest, &["round 1", "frozen"]);
    let idle = compare_calls_with_replays(&handle(), 3, &mut step, load, |_, _| Ok(()));
    assert_fails(idle, ErrorKind::InvalidArgument, &["nothing to compare"]);
    Ok(())
}

#[test]
fn comparing_calls_with_replays_finds_a_frozen_choice_of_output() {
    let (source, mut target) = (buffer(&[1]), buffer(&[0, 0]));
    let load = |_: &mut Handle, slot: &mut usize, round| {
        *slot = round;
        Ok(())
    };
    let outcome = compare_calls_with_replays(&handle(), 2, &mut 0, load, |h, &mut at| {
        h.copy(&source, target.slice_mut(at..=at)?)
    });
    assert_fails(outcome, ErrorKind::GraphTest, &["round 1"]);
}
