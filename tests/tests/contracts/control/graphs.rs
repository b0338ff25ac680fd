//! Replays, graph testing and pictures see into bodies.

use respar::kernel::Out;
use respar::{Buffer, Device, ErrorKind, Flag, GraphTest, Handle, Kernel, Result};
use respar_tests::*;

use super::{Nest, nest};

#[test]
fn each_replay_sees_the_flags_as_they_are_then() -> Result<()> {
    let (mut handle, mut state) = (handle(), Nest::new(0, 0));
    let graph = handle.capture(|h| nest(h, &mut state, (6, 6)))?;
    for (rounds, steps, expected) in [(2, 3, [6, 1, 1]), (0, 5, [6, 1, 1]), (9, 1, [12, 4, 4])] {
        handle.upload(&[rounds], &mut state.rounds_left)?;
        handle.upload(&[steps], &mut state.steps)?;
        handle.upload(&[rounds.into()], &state.outer)?;
        graph.launch(&stream())?;
        assert_eq!(state.counts(), expected);
    }
    Ok(())
}

#[test]
fn graph_testing_takes_a_loop_as_one_operation() -> Result<()> {
    for (mode, replays) in MODES.into_iter().zip([0, 1, 2]) {
        let (mut handle, mut state) = (handle_in(mode), Nest::new(3, 2));
        nest(&mut handle, &mut state, (4, 4))?;
        assert_eq!((state.counts(), handle.graphs_replayed()), ([6, 2, 1], replays));

        // The flags are outputs too, so they are restored between the replays.
        let mut state = Nest::new(3, 2);
        handle.begin_graph_test("nest")?;
        nest(&mut handle, &mut state, (4, 4))?;
        handle.end_graph_test(3)?;
        assert_eq!(state.counts(), [6, 2, 1]);
    }
    Ok(())
}

#[test]
fn strict_mode_finds_state_that_outlives_a_run_inside_a_body() -> Result<()> {
    let (cpu, calls) = (Device::cpu(1)?, std::sync::atomic::AtomicU32::new(0));
    let (mut handle, flag, mut out) = (Handle::new(&cpu)?, Flag::new(&cpu)?, Buffer::zeros(&cpu, 1)?);
    handle.set_graph_test_mode(GraphTest::Strict);
    handle.upload(&[1], &flag)?;
    let stateful = Kernel::<Out<u32>>::new("stateful", move |_, out| {
        out[0] = calls.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
    });
    let outcome = handle.run_if(&flag, |h| stateful.launch(h.stream(), 1, &mut out));
    assert_fails(outcome, ErrorKind::GraphTest, &["run_if", "other bits"]);
    Ok(())
}

#[test]
fn the_picture_of_a_graph_shows_what_is_in_each_body() -> Result<()> {
    let (flag, mut runs) = (flag(1), buffer(&[0]));
    let graph = handle().capture(|h| {
        h.upload(&[1], &flag)?;
        h.graph_test("step", |h| {
            h.repeat_while(&flag, 3, |h| {
                h.graph_test("a \"name\"", |h| increment(h.stream(), &mut runs))?;
                h.run_if_else(
                    &flag,
                    |h, is_set| if is_set { h.upload(&[0], &flag) } else { increment(h.stream(), &mut runs) },
                )
            })
        })
    })?;
    let expected = r#"digraph respar {
    node [shape=box];
    n0 [label="upload"];
    n1 [label="step / repeat_while"];
    subgraph cluster_in1_0 {
        label="while the flag is set, at most 3 times";
        in1_0_0 [label="a \"name\" / increment"];
        in1_0_1 [label="run_if_else"];
        subgraph cluster_in1_0_1_0 {
            label="if the flag is set";
            in1_0_1_0_0 [label="upload"];
        }
        in1_0_1 -> in1_0_1_0_0 [style=dotted];
        subgraph cluster_in1_0_1_1 {
            label="if the flag is clear";
            in1_0_1_1_0 [label="increment"];
        }
        in1_0_1 -> in1_0_1_1_0 [style=dotted];
        in1_0_0 -> in1_0_1;
    }
    n1 -> in1_0_0 [style=dotted];
    n0 -> n1;
}
"#;
    assert_eq!(graph.to_dot(), expected);
    Ok(())
}
