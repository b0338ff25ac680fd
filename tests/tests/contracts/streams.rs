//! Streams, and the order of work across them.

use std::thread;

use respar::{Buffer, Device, ErrorKind, Handle, Result, Stream};
use respar::{Kernel, kernel::Out};
use respar_tests::*;

#[test]
fn a_handle_starts_on_the_default_stream_and_takes_only_its_own_device_s() -> Result<()> {
    let (mut handle, created) = (Handle::new(&device())?, stream());
    assert_eq!(*handle.stream(), device().default_stream());
    handle.set_stream(&created)?;
    assert_fails(handle.set_stream(&Stream::new(&other_device())?), ErrorKind::WrongDevice, &["set_stream"]);
    assert_eq!((handle.stream(), created.device()), (&created, &device()));
    Ok(())
}

#[test]
fn work_runs_while_the_host_goes_on() -> Result<()> {
    let stream = stream();
    assert!(stream.query()?);
    let stall = Stall::new(&stream)?;
    assert!(!stream.query()?);
    drop(stall);
    stream.synchronize()?;
    assert!(stream.query()?);
    Ok(())
}

#[test]
fn a_read_waits_for_a_write_on_another_stream() -> Result<()> {
    let (writer, mut reader, mut counter, mut copy) = (stream(), handle(), buffer(&[0]), buffer(&[0]));
    increment(&writer, &mut counter)?;
    let stall = Stall::new(&writer)?;
    increment(&writer, &mut counter)?;
    reader.copy(&counter, &mut copy)?;
    assert_waits(reader.stream())?;
    drop(stall);
    assert_eq!(contents(&copy), [2]);
    Ok(())
}

#[test]
fn a_write_waits_for_the_readers_on_every_stream() -> Result<()> {
    for held in 0..3 {
        let (mut source, mut copies) = (buffer(&[1]), [buffer(&[0]), buffer(&[0]), buffer(&[0])]);
        let (mut readers, writer) = ([handle(), handle(), handle()], stream());
        // The held stream reads once before it is held too, and the write must follow its later read.
        readers[held].copy(&source, &mut copies[held])?;
        let stall = Stall::new(readers[held].stream())?;
        for (reader, copy) in readers.iter_mut().zip(&mut copies) {
            reader.copy(&source, copy)?;
        }
        increment(&writer, &mut source)?;
        assert_waits(&writer)?;
        drop(stall);
        assert_eq!(copies.each_ref().map(contents), [[1]; 3]);
    }
    Ok(())
}

#[test]
fn an_upload_takes_the_data_as_it_was() -> Result<()> {
    let (mut handle, mut target, mut data) = (handle(), buffer(&[0]), vec![5]);
    let stall = Stall::new(handle.stream())?;
    handle.upload(&data, &mut target)?;
    data[0] = 6;
    drop(stall);
    assert_eq!(contents(&target), [5]);
    Ok(())
}

#[test]
fn dropped_streams_and_buffers_finish_their_work() -> Result<()> {
    let (mut handle, mut result) = (handle(), buffer(&[0; 500]));
    let stall = Stall::new(handle.stream())?;
    handle.copy(&buffer(&[7; 500]), &mut result)?;
    drop(handle);
    let _reused: Vec<_> = (0..20).map(|_| buffer(&[-1; 500])).collect();
    drop(stall);
    assert_eq!(contents(&result), [7; 500]);
    Ok(())
}

#[test]
fn threads_that_replay_one_graph_lose_no_update() -> Result<()> {
    let mut counter = buffer(&[0]);
    let graph = handle().capture(|h| increment(h.stream(), &mut counter))?;
    let replay = || {
        let own = stream();
        (0..1500).try_for_each(|_| graph.launch(&own))
    };
    thread::scope(|s| {
        [s.spawn(replay), s.spawn(replay), s.spawn(replay)].into_iter().try_for_each(|t| t.join().unwrap())
    })?;
    assert_eq!(contents(&counter), [4500]);
    Ok(())
}

#[test]
fn a_panic_on_a_worker_is_an_error_for_whoever_waits() -> Result<()> {
    let cpu = Device::cpu(3)?;
    let (stream, bystander, mut output) = (Stream::new(&cpu)?, Stream::new(&cpu)?, Buffer::<u32>::zeros(&cpu, 64_000)?);
    let faulty = Kernel::<Out<u32>>::new("faulty", |items, _| assert!(!items.contains(&40_000), "item 40000"));
    faulty.launch(&stream, output.len(), &mut output)?;
    bystander.synchronize()?;
    assert_fails(Handle::new(&cpu)?.download(&output), ErrorKind::Kernel, &["faulty panicked", "item 40000"]);
    Handle::new(&cpu)?.upload(&vec![0; 64_000], &mut output).and(increment(&stream, &mut output))?;
    assert_eq!(output.into_vec()?, [1; 64_000]);
    Ok(())
}

#[test]
fn a_panic_spoils_all_that_is_computed_from_it_whoever_hears_of_it_first() -> Result<()> {
    let cpu = Device::cpu(2)?;
    let (first, mut second) = (Stream::new(&cpu)?, Handle::new(&cpu)?);
    let (mut output, mut copy) = (Buffer::<u32>::zeros(&cpu, 1)?, Buffer::zeros(&cpu, 1)?);
    Kernel::<Out<u32>>::new("faulty", |_, _| panic!("on purpose")).launch(&first, 1, &mut output)?;
    increment(&first, &mut output).and(second.copy(&output, &mut copy))?;
    second.stream().synchronize()?;
    assert_fails(first.synchronize(), ErrorKind::Kernel, &["faulty"]);
    increment(&first, &mut copy)?;
    drop(first);
    for spoiled in [&output, &copy, &copy] {
        assert_fails(second.download(spoiled), ErrorKind::Kernel, &["faulty"]);
    }
    second.upload(&[3], &mut copy)?;
    assert_eq!(second.download(&copy)?, [3]);
    Ok(())
}
