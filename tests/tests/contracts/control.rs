//! Loops and conditions that the device decides.

use std::panic::{self, AssertUnwindSafe};

use respar::kernel::{In, Out};
use respar::{Buffer, Device, ErrorKind, Flag, GraphTest, Handle, Kernel, PinnedBuffer, Result, StreamValues, Until};
use respar_tests::*;

/// How a test enqueues its work.
#[derive(Clone, Copy, Debug)]
enum Way {
    Eager(GraphTest),
    Captured,
}

const WAYS: [Way; 4] =
    [Way::Eager(GraphTest::Off), Way::Eager(GraphTest::Once), Way::Eager(GraphTest::Strict), Way::Captured];

impl Way {
    fn run(self, work: impl FnOnce(&mut Handle) -> Result<()>) -> Result<()> {
        match self {
            Self::Eager(mode) => work(&mut handle_in(mode)),
            Self::Captured => handle().capture(work)?.launch(&stream()),
        }
    }
}

#[test]
fn a_loop_runs_until_its_flag_is_cleared_or_its_limit_is_reached() -> Result<()> {
    // The last two are too long for one graph where loops are unrolled and not captured.
    let cases = [(3, 10), (10, 3), (4, 4), (1, 1), (5, 0), (0, 5), (211, 300), (300, 211)];
    for (way, (wanted, at_most)) in WAYS.into_iter().flat_map(|way| cases.map(|case| (way, case))) {
        let (flag, mut left, mut passes) = (flag(wanted.into()), buffer(&[wanted]), buffer(&[0]));
        way.run(|h| {
            h.repeat_while(&flag, at_most as usize, |h| {
                increment(h.stream(), &mut passes)?;
                count_down(h.stream(), &mut left, &flag)
            })
        })?;
        assert_eq!(contents(&passes), [wanted.min(at_most)], "{way:?}, {wanted} of at most {at_most}");
        assert_eq!(is_set(&flag), wanted > at_most);
    }
    Ok(())
}

#[test]
fn a_new_flag_is_clear_and_any_bit_sets_it() -> Result<()> {
    let (mut handle, flag, mut runs) = (handle(), Flag::new(&device())?, buffer(&[0]));
    handle.run_if(&flag, |h| increment(h.stream(), &mut runs))?;
    assert_eq!(contents(&runs), [0]);
    for value in [1, 1 << 32, 1 << 63] {
        handle.upload(&[value], &flag.clone())?;
        handle.run_if(&flag, |h| increment(h.stream(), &mut runs))?;
        handle.repeat_while(&flag, 10, |h| increment(h.stream(), &mut runs))?;
    }
    assert_eq!(contents(&runs), [33]);
    Ok(())
}

#[test]
fn only_one_branch_runs_even_if_it_flips_the_flag() -> Result<()> {
    for (way, was_set) in WAYS.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        let (flag, mut runs) = (flag(was_set.into()), [buffer(&[0]), buffer(&[0])]);
        way.run(|h| {
            h.run_if_else(&flag, |h, is_set| {
                h.upload(&[u64::from(!is_set)], &flag)?;
                increment(h.stream(), &mut runs[usize::from(is_set)])
            })
        })?;
        assert_eq!(runs.each_ref().map(|runs| contents(runs)[0] == 1), [!was_set, was_set], "{way:?}");
        assert_eq!(is_set(&flag), !was_set);
    }
    Ok(())
}

#[test]
fn a_body_or_a_branch_may_be_empty() -> Result<()> {
    for (way, value) in WAYS.into_iter().flat_map(|way| [(way, 0), (way, 1)]) {
        let (flag, mut runs) = (flag(value), buffer(&[0]));
        way.run(|h| {
            h.repeat_while(&flag, usize::MAX, |_| Ok(()))?;
            h.run_if(&flag, |_| Ok(()))?;
            h.run_if_else(&flag, |h, is_set| if is_set { Ok(()) } else { increment(h.stream(), &mut runs) })
        })?;
        assert_eq!(contents(&runs), [u32::from(value == 0)], "{way:?}");
    }
    Ok(())
}

/// `rounds` times: a loop of `steps` passes, and then one branch or the other in turn.
fn nest(h: &mut Handle, state: &mut Nest, (rounds, steps): (usize, usize)) -> Result<()> {
    let Nest { outer, inner, is_odd, rounds_left, steps_left, steps: wanted, passes, branches } = state;
    h.repeat_while(outer, rounds, |h| {
        h.copy(&*wanted, &mut *steps_left)?;
        h.upload(&[1], &*inner)?;
        h.repeat_while(inner, steps, |h| {
            increment(h.stream(), passes)?;
            count_down(h.stream(), steps_left, inner)
        })?;
        h.run_if_else(is_odd, |h, odd| {
            h.upload(&[u64::from(!odd)], &*is_odd)?;
            increment(h.stream(), &mut branches[usize::from(odd)])
        })?;
        count_down(h.stream(), rounds_left, outer)
    })
}

struct Nest {
    outer: Flag,
    inner: Flag,
    is_odd: Flag,
    rounds_left: Buffer<u32>,
    steps_left: Buffer<u32>,
    steps: Buffer<u32>,
    passes: Buffer<u32>,
    branches: [Buffer<u32>; 2],
}

impl Nest {
    fn new(rounds: u32, steps: u32) -> Self {
        Self {
            outer: flag(1),
            inner: flag(0),
            is_odd: flag(0),
            rounds_left: buffer(&[rounds]),
            steps_left: buffer(&[0]),
            steps: buffer(&[steps]),
            passes: buffer(&[0]),
            branches: [buffer(&[0]), buffer(&[0])],
        }
    }

    /// The inner passes, the even rounds and the odd ones.
    fn counts(&self) -> [u32; 3] {
        [&self.passes, &self.branches[0], &self.branches[1]].map(|counter| contents(counter)[0])
    }
}

#[test]
fn loops_and_conditions_nest() -> Result<()> {
    // The inner loop ends by its flag, and then by its limit, which leaves its flag set in the skipped rounds.
    for (way, (limits, passes)) in WAYS.into_iter().flat_map(|way| [(way, ((8, 6), 20)), (way, ((40, 3), 15))]) {
        let mut state = Nest::new(5, 4);
        way.run(|h| nest(h, &mut state, limits))?;
        assert_eq!(state.counts(), [passes, 3, 2], "{way:?}");
    }
    Ok(())
}

#[test]
fn loops_that_are_not_captured_need_no_limit() -> Result<()> {
    let (mut handle, mut state, go) = (handle_in(GraphTest::Off), Nest::new(7, 100), flag(0));
    for (value, expected) in [(0, [0, 0, 0]), (1, [700, 4, 3])] {
        handle.upload(&[value], &go)?;
        handle.run_if(&go, |h| nest(h, &mut state, (usize::MAX, usize::MAX)))?;
        assert_eq!(state.counts(), expected);
    }
    Ok(())
}

#[test]
fn loops_on_one_flag_count_their_own_passes() -> Result<()> {
    for way in WAYS {
        let (flag, mut runs) = (flag(1), buffer(&[0]));
        way.run(|h| {
            h.repeat_while(&flag, 3, |h| {
                h.repeat_while(&flag, 5, |h| increment(h.stream(), &mut runs))?;
                h.run_if(&flag, |h| h.repeat_while(&flag, 2, |h| increment(h.stream(), &mut runs)))
            })
        })?;
        assert_eq!(contents(&runs), [21], "{way:?}");
    }
    Ok(())
}

#[test]
fn a_pass_goes_on_to_its_end_after_an_inner_loop_has_cleared_their_flag() -> Result<()> {
    for way in WAYS {
        let (flag, mut left, mut runs) = (flag(1), buffer(&[2]), buffer(&[0]));
        way.run(|h| {
            h.repeat_while(&flag, 3, |h| {
                h.repeat_while(&flag, 5, |h| count_down(h.stream(), &mut left, &flag))?;
                increment(h.stream(), &mut runs)
            })
        })?;
        assert_eq!([contents(&left), contents(&runs)], [[0], [1]], "{way:?}");
    }
    Ok(())
}

#[test]
fn nesting_has_a_limit() -> Result<()> {
    fn within(h: &mut Handle, flag: &Flag, depth: usize, runs: &mut Buffer<u32>) -> Result<()> {
        if depth == 0 { increment(h.stream(), runs) } else { h.run_if(flag, |h| within(h, flag, depth - 1, runs)) }
    }
    let (mut handle, flag, mut runs) = (handle(), flag(1), buffer(&[0]));
    within(&mut handle, &flag, 32, &mut runs)?;
    assert_fails(within(&mut handle, &flag, 33, &mut runs), ErrorKind::Unsupported, &["at most 32 deep"]);
    assert_eq!(contents(&runs), [1]);
    Ok(())
}

#[test]
fn a_skipped_body_changes_nothing_and_one_that_runs_does_everything() -> Result<()> {
    for (way, runs) in WAYS.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let (flag, mut a, x) = (flag(runs.into()), matrix(), buffer(&[1.0, 1.0]));
        let mut packed = handle().pack(&a)?;
        handle().upload(&[10.0, 20.0, 30.0], a.values_mut())?;
        let [mut product, mut uploaded, mut total] = [2, 2, 1].map(|len| buffer(&vec![7.0; len]));
        let (mut counter, bytes, mut copied) = (buffer(&[7]), buffer(&[1u8, 2, 3, 4]), buffer(&[7u8; 4]));
        let mut pinned = PinnedBuffer::zeros(&device(), 2)?;
        way.run(|h| {
            h.run_if(&flag, |h| {
                h.refresh(&mut packed, &a)?;
                h.spmv(1.0, a.transposed(), &x, 0.0, &mut product)?;
                h.sum(&product, &mut total)?;
                h.upload(&[5.0, 6.0], &mut uploaded)?;
                h.copy(bytes.slice(..3)?, copied.slice_mut(1..)?)?;
                h.copy(&x, &mut pinned)?;
                increment(h.stream(), &mut counter)
            })
        })?;
        let mut by_packed = buffer(&[0.0; 2]);
        handle().spmv(1.0, &packed, &x, 0.0, &mut by_packed)?;
        let numbers =
            [contents(&by_packed), contents(&product), contents(&total), contents(&uploaded), pinned.to_vec()?];
        let seen = (numbers.concat(), contents(&copied), contents(&counter));
        let expected = match runs {
            true => (vec![30.0, 30.0, 10.0, 50.0, 60.0, 5.0, 6.0, 1.0, 1.0], vec![7, 1, 2, 3], vec![8]),
            false => (vec![3.0, 3.0, 7.0, 7.0, 7.0, 7.0, 7.0, 0.0, 0.0], vec![7; 4], vec![7]),
        };
        assert_eq!(seen, expected, "{way:?}");
    }
    Ok(())
}

#[test]
fn a_long_copy_in_a_body_reaches_its_end() -> Result<()> {
    for len in [100_003, 4_500_000] {
        let data: Vec<u32> = (0..len).collect();
        let (flag, from, mut to) = (flag(1), buffer(&data), Buffer::zeros(&device(), data.len())?);
        handle().run_if(&flag, |h| h.copy(&from, &mut to))?;
        assert!(contents(&to) == data);
    }
    Ok(())
}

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
fn a_flag_serves_many_different_loops_in_turn() -> Result<()> {
    let (mut handle, flag) = (handle_in(GraphTest::Off), flag(1));
    let mut counters: Vec<_> = (0..6).map(|_| buffer(&[0])).collect();
    for (used, at_most) in [(2, 1), (2, 1), (2, 10), (6, 100), (6, 100)] {
        for counter in &mut counters[..used] {
            handle.repeat_while(&flag, at_most, |h| increment(h.stream(), counter))?;
        }
    }
    assert_eq!(counters.iter().flat_map(contents).collect::<Vec<_>>(), [212, 212, 200, 200, 200, 200]);
    // The copy's source is new each time, though it may have the address of the last.
    for value in 0..20 {
        handle.run_if(&flag, |h| h.upload(&[value], &mut counters[0]))?;
        assert_eq!(contents(&counters[0]), [value]);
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
fn a_loop_is_ordered_against_other_streams_by_its_flag_and_by_all_in_its_body() -> Result<()> {
    let (mut first, mut second, flag) = (handle_in(GraphTest::Off), handle_in(GraphTest::Off), flag(0));
    let (one, mut source, mut seen) = (buffer(&[1]), buffer(&[0]), buffer(&[0]));
    let mut copy_in_a_nest = |h: &mut Handle, source: &Buffer<u32>| {
        h.repeat_while(&flag, 2, |h| h.run_if(&flag, |h| h.copy(source, &mut seen)))
    };
    // Loads the kernels and makes the graph.
    copy_in_a_nest(&mut second, &source)?;
    increment(first.stream(), &mut source)?;

    // It waits for the flag's writer, and then for the writer of what its body reads.
    for is_flag_written in [true, false] {
        let stall = Stall::new(first.stream())?;
        if is_flag_written { first.copy(&one, &flag) } else { increment(first.stream(), &mut source) }?;
        copy_in_a_nest(&mut second, &source)?;
        assert_waits(second.stream())?;
        drop(stall);
        second.stream().synchronize()?;
    }

    // Those who overwrite either wait for it.
    let (stall, mut third) = (Stall::new(second.stream())?, handle_in(GraphTest::Off));
    copy_in_a_nest(&mut second, &source)?;
    first.upload(&[0], &flag)?;
    third.upload(&[9], &mut source)?;
    assert_waits(first.stream())?;
    assert_waits(third.stream())?;
    drop(stall);
    assert_eq!(contents(&seen), [2]);
    Ok(())
}

#[test]
fn a_body_may_fork_a_stream_if_it_joins_it_again() -> Result<()> {
    for (way, joins) in WAYS.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        let (flag, side, event, mut runs) = (flag(1), stream(), event(), buffer(&[0]));
        let outcome = way.run(|h| {
            h.repeat_while(&flag, 3, |h| {
                h.stream().record_event(&event).and(side.wait_event(&event))?;
                increment(h.stream(), &mut runs)?;
                increment(&side, &mut runs)?;
                if joins { side.record_event(&event).and(h.stream().wait_event(&event)) } else { Ok(()) }
            })
        });
        match joins {
            true => outcome?,
            false => assert_fails(outcome, ErrorKind::Capture, &["never joined"]),
        }
        increment(&side, &mut runs)?;
        assert_eq!(contents(&runs), [if joins { 7 } else { 1 }], "{way:?}");
    }
    Ok(())
}

#[test]
fn what_a_loop_uses_may_be_dropped_before_it_runs() -> Result<()> {
    for is_captured in [false, true] {
        let (mut handle, mut passes) = (handle_in(GraphTest::Off), buffer(&[0]));
        let (flag, mut left) = (flag(1), buffer(&[5]));
        let mut enqueue = |h: &mut Handle| {
            h.repeat_while(&flag, 9, |h| {
                increment(h.stream(), &mut passes).and(count_down(h.stream(), &mut left, &flag))
            })
        };
        let graph = handle.capture(&mut enqueue)?;
        let stall = Stall::new(handle.stream())?;
        if is_captured { graph.launch(handle.stream()) } else { enqueue(&mut handle) }?;
        drop((graph, flag, left));
        // Each allocation first frees what can be freed, and so would get that memory.
        let _others: Vec<_> = (0..100).map(|_| (buffer(&[0u64]), buffer(&[1u32]))).collect();
        drop(stall);
        assert_eq!(contents(&passes), [5]);
    }
    Ok(())
}

#[test]
fn a_failed_body_enqueues_nothing_and_leaves_the_handle_usable() -> Result<()> {
    type Misuse<'a> = &'a dyn Fn(&mut Handle) -> Result<()>;
    let (flag, values, elsewhere) = (flag(1), StreamValues::<u32>::zeros(&device(), 1)?, Flag::new(&other_device())?);
    let graph = handle().capture(|h| h.upload(&[1], &flag))?;
    let misuses: [(Misuse, _, _); 11] = [
        (&|_| Err(respar::Error::new(ErrorKind::Other, "my own")), ErrorKind::Other, "my own"),
        (&|h| h.download(&flag).map(drop), ErrorKind::Capture, "download"),
        (&|h| Flag::new(h.device()).map(drop), ErrorKind::Capture, "Flag::new"),
        (&|h| h.capture(|_| Ok(())).map(drop), ErrorKind::Capture, "cannot begin inside"),
        (&|h| h.stream().call_on_host(|| ()), ErrorKind::Unsupported, "host function"),
        (&|h| h.stream().write_value(&values, 0, 1), ErrorKind::Unsupported, "write_value"),
        (&|h| h.stream().wait_value(&values, 0, Until::Equal(1)), ErrorKind::Unsupported, "wait_value"),
        (&|h| graph.launch(h.stream()), ErrorKind::Unsupported, "Graph::launch"),
        (&|h| h.stream().call_on_host(|| ()).or(Ok(())), ErrorKind::Capture, "host function"),
        (&|h| h.run_if(&elsewhere, |_| Ok(())), ErrorKind::WrongDevice, "the flag"),
        (&|h| h.copy(&flag, &flag), ErrorKind::InvalidArgument, "overlaps"),
    ];
    for mode in MODES {
        let (mut handle, mut runs) = (handle_in(mode), buffer(&[0]));
        let original = handle.stream().clone();
        let mut attempt = |handle: &mut Handle, misuse: Misuse| {
            handle.repeat_while(&flag, 2, |h| {
                increment(h.stream(), &mut runs)?;
                h.run_if_else(&flag, |h, is_set| if is_set { increment(h.stream(), &mut runs) } else { misuse(h) })
            })
        };
        for (misuse, kind, word) in misuses {
            assert_fails(attempt(&mut handle, misuse), kind, &[word]);
        }
        assert!(panic::catch_unwind(AssertUnwindSafe(|| attempt(&mut handle, &|_| panic!("on purpose")))).is_err());
        assert_eq!(handle.stream(), &original);
        attempt(&mut handle, &|_| Ok(()))?;
        assert_eq!(handle.download(&runs)?, [4]);
    }
    Ok(())
}

#[test]
fn work_that_a_body_sends_to_a_stream_around_it_is_an_error() -> Result<()> {
    for (way, depth) in WAYS.into_iter().flat_map(|way| [(way, 0), (way, 1)]) {
        let (flag, mut runs) = (flag(1), buffer(&[0]));
        let outcome = way.run(|h| {
            let outermost = h.stream().clone();
            h.repeat_while(&flag, 2, |h| {
                let around = [h.stream().clone(), outermost];
                h.run_if(&flag, |_| increment(&around[depth], &mut runs))
            })
        });
        assert_fails(outcome, ErrorKind::Capture, &["increment", "outside the body", "run once"]);
        assert_eq!(contents(&runs), [0]);
    }
    Ok(())
}

#[test]
fn a_panic_in_a_cpu_kernel_ends_every_loop_around_it_and_reaches_the_reader() -> Result<()> {
    let cpu = Device::cpu(1)?;
    let (mut handle, flag, mut out) = (Handle::new(&cpu)?, Flag::new(&cpu)?, Buffer::<u32>::zeros(&cpu, 1)?);
    handle.set_stream(&respar::Stream::new(&cpu)?)?;
    handle.set_graph_test_mode(GraphTest::Off);
    handle.upload(&[1], &flag)?;
    let broken = Kernel::<(In<u64>, Out<u32>)>::new("broken", |_, _| panic!("on purpose"));
    handle.repeat_while(&flag, usize::MAX, |h| {
        h.run_if(&flag, |h| h.repeat_while(&flag, usize::MAX, |h| broken.launch(h.stream(), 1, (&flag, &mut out))))
    })?;
    assert_fails(handle.download(&out), ErrorKind::Kernel, &["broken", "on purpose"]);
    handle.run_if(&flag, |h| h.upload(&[0], &flag))?;
    assert_eq!(handle.download(&flag)?, [0]);
    Ok(())
}

#[test]
fn only_a_graph_with_no_loops_limits_the_passes() -> Result<()> {
    let (flag, mut left) = (flag(1), buffer(&[3]));
    let captured =
        handle().capture(|h| h.repeat_while(&flag, usize::MAX, |h| count_down(h.stream(), &mut left, &flag)));
    if respar_runtime::control::has_device_loops(&device()) {
        let graph = captured?;
        graph.launch(&stream())?;
        assert!(graph.node_count() <= 2 && contents(&left) == [0]);
    } else {
        assert_fails(captured, ErrorKind::Unsupported, &["repeat_while", "has no loops", "1048576"]);
    }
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
