//! A forked child works on the CPU with new objects, and nothing that it inherited hangs.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use anyhow::{Result, ensure};
use respar::{
    Buffer, CaptureMode, Csr, Device, ErrorKind, Event, Handle, HostCsr, IndexBase, PinnedBuffer, Stream, StreamValues,
    Until,
};
use respar_tests::*;

/// Enough for the workers to share a product.
const ROWS: usize = 40_000;

fn in_a_child(work: impl FnOnce() -> Result<()>) -> Result<()> {
    // SAFETY: the child ends without returning to the caller, and an alarm ends one that hangs.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::alarm(120);
            libc::_exit(panic::catch_unwind(AssertUnwindSafe(|| work().unwrap())).is_err().into());
        }
        let mut status = 0;
        ensure!(libc::waitpid(child, &mut status, 0) == child && status == 0, "the child's status is {status}");
    }
    Ok(())
}

fn doubling(device: &Device) -> respar::Result<Csr<f64>> {
    let positions: Vec<_> = (0..ROWS as i32).collect();
    Csr::new(device, HostCsr::from_triplets((ROWS, ROWS), &positions, &positions, &[2.0; ROWS], IndexBase::Zero)?)
}

/// Uses the runners, the workers, the collector, planning, a graph and a formula.
fn work_on_new_objects() -> Result<()> {
    let device = Device::cpu(2)?;
    let (mut handle, a) = (Handle::new(&device)?, doubling(&device)?);
    let (x, mut y) = (Buffer::from_vec(&device, vec![1.0; ROWS])?, Buffer::zeros(&device, ROWS)?);
    let packed = handle.pack(&a)?;
    handle.capture(|h| h.spmv(1.0, &packed, &x, 0.0, &mut y))?.launch(handle.stream())?;
    handle.axpby(1.0, &x, 1.0, &mut y)?;
    ensure!(handle.download(&y)? == [3.0; ROWS]);
    Ok(())
}

fn assert_names_the_fork<T: std::fmt::Debug>(outcome: respar::Result<T>) {
    assert_fails(outcome, ErrorKind::DeviceUnavailable, &["fork"]);
}

pub fn a_child_works_on_the_cpu_and_is_refused_what_it_inherited() -> Result<()> {
    /// Other threads hold whatever locks they happen to, so each fork may meet others.
    const FORKS: usize = 8;
    let is_over = AtomicBool::new(false);
    let keep_busy = || (0..).take_while(|_| !is_over.load(Relaxed)).try_for_each(|_| work_on_new_objects());
    thread::scope(|scope| {
        let busy = scope.spawn(keep_busy);
        let outcome = panic::catch_unwind(|| (0..FORKS).try_for_each(|_| fork_with_one_of_everything()));
        is_over.store(true, Relaxed);
        outcome.expect("the parent does not panic").and(busy.join().expect("nor does its other thread"))
    })
}

fn fork_with_one_of_everything() -> Result<()> {
    let device = Device::cpu(2)?;
    let (mut handle, a, stream) = (Handle::new(&device)?, doubling(&device)?, Stream::new(&device)?);
    let (x, mut y) = (Buffer::from_vec(&device, vec![1.0; ROWS])?, Buffer::zeros(&device, ROWS)?);
    let graph = handle.capture(|h| h.spmv(1.0, &a, &x, 0.0, &mut y))?;
    let (event, values) = (Event::new(&device)?, StreamValues::<u32>::zeros(&device, 1)?);
    let (pinned, spare) = (PinnedBuffer::<f64>::zeros(&device, 1)?, Buffer::<u8>::zeros(&device, 1)?);
    stream.wait_value(&values, 0, Until::Equal(1))?;
    graph.launch(&stream)?;
    stream.record_event(&event)?;

    let in_the_child = (stream.clone(), graph.clone(), event.clone(), spare);
    in_a_child(|| {
        let (stream, graph, event, spare) = in_the_child;
        let outcomes = [
            handle.spmv(1.0, &a, &x, 0.0, &mut y),
            handle.fill(1.0, &mut y),
            handle.upload(&[1.0; ROWS], &mut y),
            handle.download(&y).map(drop),
            handle.pack(&a).map(drop),
            handle.capture(|_| Ok(())).map(drop),
            Handle::new(&device).map(drop),
            Handle::new(&Device::cpu(2)?)?.download(&x).map(drop),
            Stream::new(&device).map(drop),
            Buffer::<u8>::zeros(&device, 1).map(drop),
            Buffer::from_vec(&device, vec![1]).map(drop),
            stream.synchronize(),
            stream.call_on_host(|| ()),
            stream.begin_capture(CaptureMode::Relaxed).map(drop),
            graph.launch(&stream),
            event.synchronize(),
            values.set(0, 1),
            pinned.to_vec().map(drop),
            spare.into_vec().map(drop),
        ];
        outcomes.into_iter().for_each(assert_names_the_fork);
        drop((stream, graph, event));
        work_on_new_objects()?;
        in_a_child(work_on_new_objects)
    })?;
    values.set(0, 1)?;
    ensure!(handle.download(&y)? == [2.0; ROWS]);
    Ok(())
}

pub fn a_child_is_free_of_its_parent_s_capture() -> Result<()> {
    let mut capture = Some(Stream::new(&Device::cpu(2)?)?.begin_capture(CaptureMode::ThreadLocal)?);
    in_a_child(|| {
        work_on_new_objects()?;
        assert_names_the_fork(capture.take().expect("it is open").end());
        Ok(())
    })?;
    capture.expect("the parent's is still open").end()?;
    Ok(())
}

pub fn a_child_is_refused_the_gpu() -> Result<()> {
    let (device, mut handle, mut y) = (device(), handle(), buffer(&[1.0]));
    let mut dropped = Some((buffer(&[1.0]), stream(), handle.capture(|h| h.scale(2.0, &mut y))?));
    in_a_child(|| {
        assert_names_the_fork(Device::new(device.kind(), device.index()));
        assert_names_the_fork(Device::default());
        assert_names_the_fork(handle.scale(2.0, &mut y));
        drop(dropped.take());
        work_on_new_objects()
    })?;
    handle.scale(2.0, &mut y)?;
    ensure!(contents(&y) == [2.0]);
    Ok(())
}
