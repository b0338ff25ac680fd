//! Stream values and pinned buffers.

use std::fmt::Debug;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{thread, time::Duration};

use respar::kernel::Out;
use respar::{ErrorKind, Kernel, PinnedBuffer, Result, StreamValues, Until, Word};
use respar_tests::*;

fn waits_end_when_met<T: Word + Debug + PartialEq + From<u8>>(largest: T) -> Result<()> {
    let n = T::from;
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
fn any_number_of_streams_may_wait_while_others_load_kernels_and_make_graphs() -> Result<()> {
    let waiting: Vec<_> = (0..40).map(|_| stream()).collect();
    let stalls = waiting.iter().map(Stall::new).collect::<Result<Vec<_>>>()?;
    let source = "KERNEL set(u64, u32* out) { if (thread_index() == 0) *out = 5; }";
    // SAFETY: a launch has at least one item, and one thread writes it.
    let set = unsafe { Kernel::<Out<u32>>::new("set", |_, out| out[0] = 5).with_source(source) };
    let (mut behind, mut free) = (buffer(&[0]), buffer(&[0]));
    set.launch(&waiting[0], 1, &mut behind)?;

    let capture = waiting[1].begin_capture(Default::default())?;
    set.launch(&waiting[1], 1, &mut free)?;
    capture.end()?.launch(&stream())?;
    assert_eq!((contents(&free), waiting[1].query()?), (vec![5], false));
    drop(stalls);
    assert_eq!(contents(&behind), [5]);
    Ok(())
}

#[test]
fn a_write_through_the_pointer_releases_a_stream() -> Result<()> {
    let (stream, values) = (stream(), StreamValues::<u32>::zeros(&device(), 1)?);
    stream.wait_value(&values, 0, Until::Equal(1))?;
    thread::sleep(Duration::from_millis(5));
    // SAFETY: the value is alive, and only ever accessed atomically.
    unsafe { AtomicU32::from_ptr(values.as_ptr()) }.store(1, Ordering::SeqCst);
    stream.synchronize()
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
    assert_fails(handle.copy(&input, &mut output), ErrorKind::InvalidArgument, &["both sides are pinned"]);
    assert_fails(input.write(&[1]), ErrorKind::InvalidArgument, &["1 elements, not 2"]);
    Ok(())
}
