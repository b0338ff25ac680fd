//! Stream values and pinned buffers.

use std::fmt::Debug;
use std::{thread, time::Duration};

use respar::{ErrorKind, PinnedBuffer, Result, StreamValues, Until, Word};
use respar_tests::*;

fn waits_end_when_met<T: Word + Debug + PartialEq + From<u8>>(largest: T) -> Result<()> {
    let (n, _turn) = (T::from, turn_to_stall());
    let cases = [
        (Until::Equal(n(3)), n(4), n(3)),
        (Until::AtLeast(n(3)), n(2), n(5)),
        (Until::AtLeast(n(1)), largest, n(1)),
        (Until::AnyBit(n(6)), n(9), n(4)),
    ];
    assert!(StreamValues::<T>::is_supported(&device()));
    for (until, unmet, met) in cases {
        let (waiter, writer, values) = (stream(), stream(), StreamValues::zeros(&device(), 3)?);
        values.set(1, unmet)?;
        waiter.wait_value(&values, 1, until).and(waiter.write_value(&values, 2, largest))?;
        thread::sleep(Duration::from_millis(5));
        let early = values.get(2)?;
        writer.write_value(&values, 1, met).and(waiter.synchronize())?;
        assert_eq!([early, values.get(0)?, values.get(1)?, values.get(2)?], [n(0), n(0), met, largest], "{until:?}");
    }
    Ok(())
}

#[test]
fn a_stream_waits_until_another_writes() -> Result<()> {
    waits_end_when_met(u32::MAX).and(waits_end_when_met(u64::MAX))
}

#[test]
fn a_write_follows_the_stream_s_earlier_work() -> Result<()> {
    let (stream, values) = (stream(), StreamValues::<u32>::zeros(&device(), 1)?);
    let stall = Stall::new(&stream)?;
    stream.write_value(&values, 0, 1)?;
    thread::sleep(Duration::from_millis(5));
    assert_eq!(values.get(0)?, 0);
    drop(stall);
    stream.synchronize()?;
    assert_eq!(values.get(0)?, 1);
    Ok(())
}

#[test]
fn bad_values_are_refused() -> Result<()> {
    let (values, foreign) =
        (StreamValues::<u64>::zeros(&device(), 2)?, StreamValues::<u64>::zeros(&other_device(), 2)?);
    assert_fails(values.get(2), ErrorKind::InvalidArgument, &["no value 2 among 2"]);
    assert_fails(stream().write_value(&values, 2, 1), ErrorKind::InvalidArgument, &["write_value"]);
    assert_fails(stream().wait_value(&values, 0, Until::AnyBit(0)), ErrorKind::InvalidArgument, &["never end"]);
    assert_fails(stream().wait_value(&foreign, 0, Until::Equal(0)), ErrorKind::WrongDevice, &["wait_value"]);
    assert_fails(StreamValues::<u64>::zeros(&device(), usize::MAX), ErrorKind::OutOfMemory, &[]);
    Ok(())
}

#[test]
fn a_wait_holds_up_nothing_that_came_before_it() -> Result<()> {
    let (stalled, follower) = (stream(), stream());
    let (mut before, mut also_before, mut behind) = (buffer(&[0]), buffer(&[0]), buffer(&[0]));
    increment(&stalled, &mut before).and(increment(&follower, &mut also_before))?;
    let stall = Stall::new(&stalled)?;
    increment(&stalled, &mut behind).and(increment(&follower, &mut behind))?;
    assert_eq!([contents(&before), contents(&also_before)], [[1], [1]]);
    drop(stall);
    assert_eq!(contents(&behind), [2]);
    Ok(())
}

#[test]
fn a_graph_that_waits_holds_up_nothing_that_came_before_it() -> Result<()> {
    let (mut handle, go, mut before) = (handle(), StreamValues::<u32>::zeros(&device(), 1)?, buffer(&[0]));
    let graph = handle.capture(|h| h.stream().wait_value(&go, 0, Until::Equal(1)))?;
    let _turn = turn_to_stall();
    increment(handle.stream(), &mut before).and(graph.launch(handle.stream()))?;
    assert_eq!((contents(&before), handle.stream().query()?), (vec![1], false));
    go.set(0, 1).and(handle.stream().synchronize())
}

#[test]
fn pinned_copies_are_asynchronous_and_replay_with_new_contents() -> Result<()> {
    let (mut handle, mut counters) = (handle(), buffer(&[0, 0]));
    let (mut input, mut output) = (PinnedBuffer::zeros(&device(), 2)?, PinnedBuffer::zeros(&device(), 2)?);
    let graph = handle.capture(|h| {
        h.copy(&input, &mut counters)?;
        increment(h.stream(), &mut counters)?;
        h.copy(&counters, &mut output)
    })?;
    for round in [10, 20] {
        input.write(&[round, round + 5])?;
        delay(handle.stream(), 20).and(graph.launch(handle.stream()))?;
        // The write waits for the replay that reads the buffer.
        input.write(&[0, 0])?;
        assert_eq!(output.to_vec()?, [round + 1, round + 6]);
    }
    let _stall = Stall::new(handle.stream())?;
    handle.copy(&input, &mut counters).and(handle.copy(&counters, &mut output))?;
    assert_fails(input.write(&[1]), ErrorKind::InvalidArgument, &["1 elements, not 2"]);
    Ok(())
}
