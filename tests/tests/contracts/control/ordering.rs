//! What a body uses is ordered against other streams, and kept alive.

use respar::{Buffer, ErrorKind, GraphTest, Handle, Result};
use respar_tests::*;

use super::WAYS;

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
