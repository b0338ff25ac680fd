//! What must go on while a stream waits.

use std::thread;

use anyhow::Result;
use respar::kernel::Out;
use respar::{Buffer, ErrorKind, Kernel, PinnedBuffer};
use respar_tests::*;

pub fn no_part_of_an_operation_uses_the_default_stream() -> Result<()> {
    let _stall = Stall::new(&device().default_stream())?;
    let (mut handle, a, x, mut y) = (handle(), matrix(), buffer(&[1.0, 1.0]), buffer(&[7.0, 7.0]));
    let packed = handle.pack(a.transposed())?;
    handle.spmv(1.0, &packed, &x, 0.0, &mut y)?;
    handle.spmv(1.0, &a, &x, 0.0, &mut y)?;
    assert_eq!(handle.download(&y)?, [3.0, 3.0]);
    Ok(())
}

pub fn a_graph_that_waits_holds_up_nothing_that_came_before_it() -> Result<()> {
    let (stream, mut before) = (stream(), buffer(&[0]));
    increment(&stream, &mut before)?;
    let _stall = Stall::in_graph(&stream)?;
    assert_eq!((contents(&before), stream.query()?), (vec![1], false));
    Ok(())
}

/// So much is retired that an allocation would wait for it, if that could end.
pub fn memory_behind_a_wait_blocks_no_allocation() -> Result<()> {
    let (mut handle, mut result) = (handle(), buffer(&[1u8]));
    let large = Buffer::<u8>::zeros(&device(), device().memory() as usize / 3)?;
    let stall = Stall::in_graph(handle.stream())?;
    handle.copy(large.slice(..1)?, &mut result)?;
    drop((large, PinnedBuffer::<u8>::zeros(&device(), 1 << 20)?));
    for _ in 0..6 {
        thread::sleep(std::time::Duration::from_millis(100));
        assert_eq!(contents(&buffer(&[5])), [5]);
    }
    drop(stall);
    assert_eq!(contents(&result), [0]);
    Ok(())
}

pub fn a_long_queue_behind_a_wait_blocks_no_other_stream() -> Result<()> {
    let (stalled, mut counter, mut other) = (stream(), buffer(&[0]), buffer(&[0]));
    let stall = Stall::new(&stalled)?;
    thread::scope(|scope| {
        let filler = scope.spawn(|| (0..3000).try_for_each(|_| increment(&stalled, &mut counter)));
        (0..3000).try_for_each(|_| increment(&device().default_stream(), &mut other))?;
        assert_eq!(contents(&other), [3000]);
        drop(stall);
        filler.join().unwrap()
    })?;
    assert_eq!(contents(&counter), [3000]);
    Ok(())
}

/// The driver's pools of streams and of graphs grow several times on the way.
pub fn making_streams_and_graphs_does_not_deadlock_a_thread_that_waits() -> Result<()> {
    let mut counter = buffer(&[0]);
    thread::scope(|scope| {
        let maker = scope.spawn(|| {
            let mut kept = Vec::new();
            for _ in 0..1000 {
                let (mut handle, mut own) = (handle(), buffer(&[0]));
                kept.push((handle.capture(|h| increment(h.stream(), &mut own))?, handle));
            }
            Ok(())
        });
        let (stalled, other, mut rounds) = (stream(), stream(), 0);
        while !maker.is_finished() {
            let _stall = Stall::in_graph(&stalled)?;
            increment(&other, &mut counter).and(other.synchronize())?;
            rounds += 1;
        }
        assert_eq!(contents(&counter), [rounds]);
        maker.join().unwrap()
    })
}

pub fn loading_a_kernel_while_a_graph_waits_is_an_error_not_a_deadlock() -> Result<()> {
    // SAFETY: it touches no memory.
    let kernel = unsafe { Kernel::<Out<u8>>::new("late", |_, _| ()).with_source("KERNEL late(u64, char*) {}") };
    let (stream, mut out) = (stream(), buffer(&[0]));
    let stall = Stall::in_graph(&stream)?;
    assert_fails(kernel.launch(&stream, 1, &mut out), ErrorKind::Unsupported, &["late", "first call"]);
    drop(stall);
    Ok(kernel.launch(&stream, 1, &mut out)?)
}
