//! Loops and conditions inside each other.

use respar::{Buffer, ErrorKind, Flag, GraphTest, Handle, Result};
use respar_tests::*;

use super::{Nest, WAYS, nest};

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
