//! Memory and threads are given back.

use std::sync::atomic::Ordering::Relaxed;
use std::{thread, time::Duration, time::Instant};

use anyhow::{Context, Result};
use respar::{Buffer, Csr, Device, DeviceKind, ErrorKind, Handle, HostCsr, IndexBase};
use respar_clients::harness::is_thorough;
use respar_tests::*;

use crate::heap::{HEAP_BYTES, PEAK_HEAP_BYTES};

#[derive(Debug)]
pub struct Usage {
    heap: usize,
    /// The driver's own memory shows only here.
    resident: u64,
    device: usize,
    pub threads: usize,
}

pub fn usage() -> Result<Usage> {
    let (heap, pid) = (HEAP_BYTES.load(Relaxed), sysinfo::get_current_pid().ok().context("no process")?);
    let mut system = sysinfo::System::new()?;
    let kinds = sysinfo::ProcessRefreshKind::nothing().with_memory().with_tasks();
    system.refresh_processes_specifics(sysinfo::ProcessesToUpdate::Some(&[pid]), false, kinds);
    let process = system.process(pid).context("no process")?;
    let (free, total) =
        if crate::foreign::has_cuda_underneath() { cudarc::driver::result::mem_get_info()? } else { (0, 0) };
    Ok(Usage {
        heap,
        resident: process.memory(),
        device: total - free,
        threads: process.tasks().map_or(0, |tasks| tasks.len()),
    })
}

pub fn many_rounds_leave_memory_and_threads_flat() -> Result<()> {
    let (a, rounds) = (matrix(), if is_thorough() { 100_000 } else { 20_000 });
    let round = |_| {
        let (mut handle, x, mut y) = (handle(), buffer(&[1.0, 1.0]), buffer(&[0.0, 0.0]));
        handle.capture(|h| h.spmv(1.0, &a, &x, 0.0, &mut y))?.launch(handle.stream())?;
        y.into_vec().map(|y| assert_eq!(y, [3.0, 3.0]))
    };
    (0..2000).try_for_each(round)?;
    // The collector and the idle threads end meanwhile. If they take longer, the test is only more lenient.
    thread::sleep(Duration::from_millis(1500));
    let before = usage()?;
    (0..rounds).try_for_each(round)?;
    // Less than a byte a round on the heap, and no more elsewhere than allocators keep at hand.
    let is_flat = |after: &Usage| {
        after.heap < before.heap + rounds
            && after.resident < before.resident + (8 << 20)
            && after.device <= before.device + (2 << 20)
            && after.threads <= before.threads
    };
    // A leak stays however long the collector is given.
    let start = Instant::now();
    while !is_flat(&usage()?) {
        assert!(start.elapsed() < Duration::from_secs(60), "{before:?}, {:?}", usage()?);
        thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}

pub fn running_out_of_memory_is_an_error_that_passes() -> Result<()> {
    let (device, mut handle) = (device(), handle());
    let memory = device.memory() as usize;
    assert_fails(Buffer::<u8>::zeros(&device, memory + 1), ErrorKind::OutOfMemory, &["cannot allocate"]);
    // A host promises more than it has, so only a GPU can be filled.
    if device.kind() != DeviceKind::Cpu {
        let mut held = Vec::new();
        let refusal = (0..9).try_for_each(|_| Buffer::<u8>::zeros(&device, memory / 8).map(|eighth| held.push(eighth)));
        assert_fails(refusal, ErrorKind::OutOfMemory, &["cannot allocate"]);
        // Only a buffer that is dropped but still in use can make room.
        delay(handle.stream(), 100)?;
        handle.upload(&[1], held.pop().context("nothing fitted")?.slice_mut(..1)?)?;
        held.push(Buffer::zeros(&device, memory / 8)?);
    }
    let mut y = buffer(&[0.0, 0.0]);
    handle.spmv(1.0, &matrix(), &buffer(&[1.0, 1.0]), 0.0, &mut y)?;
    assert_eq!(contents(&y), [3.0, 3.0]);
    Ok(())
}

/// The square of a full matrix has far more products than entries. Only the CPU's memory can be counted here.
pub fn a_sparse_product_needs_no_room_for_its_terms() -> Result<()> {
    const SIDE: usize = 200;
    let device = Device::cpu(2)?;
    let (rows, columns): (Vec<_>, Vec<_>) = (0..SIDE * SIDE).map(|at| ((at / SIDE) as i32, (at % SIDE) as i32)).unzip();
    let ones = HostCsr::from_triplets((SIDE, SIDE), &rows, &columns, &vec![1.0; SIDE * SIDE], IndexBase::Zero)?;
    let (mut handle, a) = (Handle::new(&device)?, Csr::<f64>::new(&device, ones)?);
    handle.set_graph_test_mode(respar::GraphTest::Off);

    let before = HEAP_BYTES.load(Relaxed);
    PEAK_HEAP_BYTES.store(before, Relaxed);
    let mut square = handle.plan_spgemm(&a, &a)?;
    handle.spgemm(1.0, &a, &a, 0.0, &mut square)?;
    assert_eq!(handle.download(square.values().slice(..1)?)?, [SIDE as f64]);
    let (used, result) = (PEAK_HEAP_BYTES.load(Relaxed) - before, 12 * square.nnz());
    assert!(used <= 2 * result, "{used} bytes for a result of {result}");
    Ok(())
}
