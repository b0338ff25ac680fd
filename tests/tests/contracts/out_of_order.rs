//! Streams whose commands may overlap.

use std::sync::{Arc, Barrier};

use respar::kernel::Out;
use respar::{Buffer, Device, DeviceKind, Handle, Kernel, Result, Stream, StreamOrder, StreamValues};
use respar_tests::*;

fn unordered() -> Result<Handle> {
    let mut handle = handle();
    handle.set_stream(&Stream::with_order(&device(), StreamOrder::OutOfOrder)?).map(|()| handle)
}

#[test]
fn every_kind_of_device_has_streams_of_every_order() -> Result<()> {
    for &kind in DeviceKind::ALL.iter().filter(|kind| kind.count().is_ok()) {
        for order in [StreamOrder::InOrder, StreamOrder::OutOfOrder] {
            let device = Device::new(kind, 0)?;
            let (stream, mut counter) = (Stream::with_order(&device, order)?, Buffer::zeros(&device, 1)?);
            assert_eq!((stream.device(), stream.order()), (&device, order));
            stream.synchronize().and(increment(&stream, &mut counter)).and(stream.synchronize())?;
            assert!(stream.query()?);
            increment(&stream, &mut counter)?;
            drop(stream);
            assert_eq!(counter.into_vec()?, [2]);
        }
    }
    Ok(())
}

#[test]
fn a_command_overtakes_one_that_it_shares_nothing_with() -> Result<()> {
    let (handle, other, mut held, mut free) = (unordered()?, stream(), buffer(&[0]), buffer(&[0]));
    let stall = Stall::new(&other)?;
    increment(&other, &mut held)?;
    increment(handle.stream(), &mut held).and(increment(handle.stream(), &mut free))?;
    assert_eq!((contents(&free), handle.stream().query()?), (vec![1], false));
    drop(stall);
    assert_eq!(handle.download(&held)?, [2]);
    Ok(())
}

#[test]
fn the_host_waits_for_a_command_wherever_it_was_placed() -> Result<()> {
    for earlier in 0..4 {
        let (handle, other, mut held) = (unordered()?, stream(), buffer(&[0]));
        (0..earlier).try_for_each(|_| increment(handle.stream(), &mut buffer(&[0])))?;
        let stall = Stall::new(&other)?;
        increment(&other, &mut held).and(increment(handle.stream(), &mut held))?;
        assert_waits(handle.stream())?;
        drop(stall);
        assert_eq!(handle.download(&held)?, [2]);
    }
    Ok(())
}

#[test]
fn a_captured_write_follows_the_reads_on_every_branch() -> Result<()> {
    let (mut source, mut first, mut second) = (buffer(&[1]), buffer(&[0]), buffer(&[0]));
    let graph = unordered()?.capture(|h| {
        h.copy(&source, &mut first).and(h.copy(&source, &mut second))?;
        increment(h.stream(), &mut source)
    })?;
    assert_eq!(edges(&graph), [(0, 2), (1, 2)]);
    Ok(())
}

#[test]
fn independent_commands_are_captured_as_parallel_branches() -> Result<()> {
    let (mut handle, mut a, mut b) = (unordered()?, buffer(&[0]), buffer(&[10]));
    let graph = handle.capture(|h| {
        increment(h.stream(), &mut a).and(increment(h.stream(), &mut b))?;
        increment(h.stream(), &mut a)?;
        h.copy(&a, &mut b)
    })?;
    assert_eq!(edges(&graph), [(0, 2), (1, 3), (2, 3)]);
    graph.launch(handle.stream())?;
    assert_eq!(contents(&b), [2]);
    Ok(())
}

#[test]
fn the_cpu_replays_branches_at_the_same_time() -> Result<()> {
    let (cpu, meeting) = (Device::cpu(1)?, Arc::new(Barrier::new(2)));
    let meet = Kernel::<Out<u8>>::new("meet", move |_, is_leader| is_leader[0] = meeting.wait().is_leader().into());
    let (stream, mut a, mut b) =
        (Stream::with_order(&cpu, StreamOrder::OutOfOrder)?, Buffer::zeros(&cpu, 1)?, Buffer::zeros(&cpu, 1)?);
    let capture = stream.begin_capture(Default::default())?;
    meet.launch(&stream, 1, &mut a).and(meet.launch(&stream, 1, &mut b))?;
    capture.end()?.launch(&stream)?;
    assert_eq!(a.into_vec()?[0] + b.into_vec()?[0], 1);
    Ok(())
}

#[test]
fn stream_values_keep_their_place_among_all_commands() -> Result<()> {
    let (mut handle, done, mut counters) =
        (unordered()?, StreamValues::<u32>::zeros(&device(), 1)?, [0; 4].map(|n| buffer(&[n])));
    let [a, b, c, d] = &mut counters;
    let graph = handle.capture(|h| {
        increment(h.stream(), a).and(increment(h.stream(), b))?;
        h.stream().write_value(&done, 0, 1)?;
        increment(h.stream(), c).and(increment(h.stream(), d))
    })?;
    assert_eq!(edges(&graph), [(0, 2), (1, 2), (2, 3), (2, 4)]);

    let (other, event) = (stream(), event());
    let stall = Stall::new(&other)?;
    increment(&other, a).and(increment(handle.stream(), b)).and(increment(handle.stream(), a))?;
    handle.stream().record_event(&event).and(handle.stream().write_value(&done, 0, 2))?;
    assert_eq!((contents(b), event.query()?, done.get(0)?), (vec![1], false, 0));
    drop(stall);
    handle.stream().synchronize()?;
    assert_eq!(done.get(0)?, 2);
    Ok(())
}
