//! Which bodies run, and how often.

use respar::{Buffer, ErrorKind, Flag, GraphTest, PinnedBuffer, Result};
use respar_tests::*;

use super::WAYS;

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
