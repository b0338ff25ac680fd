//! Streams and memory shared with another library, here `cudarc`.

use std::{ptr, thread, time::Duration};

use anyhow::Result;
use cudarc::driver::result::{self as cuda, stream::StreamKind};
use cudarc::driver::sys::{self, CUstream, CUstreamCaptureMode};
use respar::{
    Buffer, CaptureStatus, Csr, DeviceKind, ErrorKind, GraphTest, Handle, Report, Solver, SolverMethod, Stream,
    StreamValues, System, operator,
};
use respar_tests::*;

pub fn has_cuda_underneath() -> bool {
    device().kind() != DeviceKind::Cpu && DeviceKind::Cuda.count().is_ok()
}

/// # Safety
/// The stream is live, and the value's memory outlives the work.
pub unsafe fn fill(stream: CUstream, target: *mut u32, value: u32) -> Result<()> {
    // SAFETY: the caller's promise.
    Ok(unsafe { sys::cuMemsetD32Async(target.addr() as u64, value, 1, stream) }.result()?)
}

pub fn operations_join_a_capture_that_another_library_began() -> Result<()> {
    let (own, native) = (stream(), cuda::stream::create(StreamKind::NonBlocking)?);
    // SAFETY: the stream is never destroyed, and each replay is waited for.
    let imported = unsafe { Stream::from_raw(&device(), native.cast()) }?;
    for (stream, mode) in [(own, GraphTest::Off), (imported, GraphTest::Strict)] {
        let (mut handle, a, x, mut y) = (handle_in(mode), matrix(), buffer(&[1.0, 1.0]), buffer(&[7.0, 7.0]));
        handle.set_stream(&stream)?;
        let (raw, mut graph, mut executable) = (stream.as_raw()?.cast(), ptr::null_mut(), ptr::null_mut());
        // SAFETY: each handle is used while it lives.
        unsafe {
            sys::cuStreamBeginCapture_v2(raw, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL).result()?;
            assert_eq!(stream.capture_status()?, CaptureStatus::Active);
            // This plans the transpose, and so allocates and waits.
            handle.spmv(1.0, a.transposed(), &x, 0.0, &mut y)?;
            assert_fails(handle.download(&y), ErrorKind::Capture, &["download", "capturing"]);
            sys::cuStreamEndCapture(raw, &mut graph).result()?;
            sys::cuGraphInstantiateWithFlags(&mut executable, graph, 0).result()?;
            sys::cuGraphDestroy(graph).result()?;
            assert_eq!((contents(&y), handle.graphs_replayed()), (vec![7.0, 7.0], 0));

            drop((a, x));
            thread::sleep(Duration::from_millis(20));
            let _poison: Vec<_> = (0..200).map(|_| buffer(&[f64::NAN; 3])).collect();
            sys::cuGraphLaunch(executable, raw).result()?;
            sys::cuGraphExecDestroy(executable).result()?;
        }
        assert_eq!(handle.download(&y)?, [1.0, 5.0]);
    }
    Ok(())
}

pub fn an_imported_stream_is_ordered_and_may_be_destroyed() -> Result<()> {
    let native = cuda::stream::create(StreamKind::NonBlocking)?;
    // SAFETY: the stream is destroyed after our last call on it, and the memory after its last use.
    unsafe {
        let (stream, memory) = (Stream::from_raw(&device(), native.cast())?, cuda::malloc_sync(4)?);
        let mut counter = Buffer::from_raw(&device(), memory as *mut u32, 1)?;
        fill(native, counter.view_mut().as_mut_ptr(), 40)?;
        delay(&stream, 30).and(increment(&stream, &mut counter))?;
        cuda::stream::destroy(native)?;
        increment(&respar_tests::stream(), &mut counter)?;
        assert_eq!(counter.into_vec()?, [42]);
        Ok(cuda::free_sync(memory)?)
    }
}

pub fn another_library_s_work_joins_our_capture() -> Result<()> {
    let (mut handle, mut counter) = (handle_in(GraphTest::Strict), buffer(&[0]));
    let mut record = |h: &mut Handle| {
        // SAFETY: the graph keeps the counter alive, since it increments it.
        unsafe { fill(h.stream().as_raw()?.cast(), counter.view_mut().as_mut_ptr(), 5) }.unwrap();
        increment(h.stream(), &mut counter)
    };
    let graph = handle.capture(&mut record)?;
    assert!(graph.node_count() == 2 && graph.to_dot().contains("from outside respar: 1"));
    handle.graph_test("mixed", record)?;
    graph.launch(handle.stream())?;
    assert_eq!((contents(&counter), handle.graphs_replayed()), (vec![6], 1));
    Ok(())
}

pub fn another_library_s_work_stays_behind_our_waits() -> Result<()> {
    let (shared, private, mut counter, done) =
        (stream(), stream(), buffer(&[0]), StreamValues::<u32>::zeros(&device(), 1)?);
    increment(&private, &mut counter)?;
    // The first wait is on the host, since the stream is not shared yet.
    let raw = shared.call_on_host(|| thread::sleep(Duration::from_millis(20))).and(shared.as_raw())?.cast();
    for stalled in [&shared, &private] {
        let stall = Stall::new(stalled)?;
        increment(stalled, &mut counter)?;
        let flag = done.clone();
        let releaser = thread::spawn(move || {
            thread::sleep(Duration::from_millis(30));
            (flag.get(0), drop(stall)).0
        });
        increment(&shared, &mut counter)?;
        // SAFETY: the stream and the value are alive until the wait below.
        unsafe { sys::cuStreamWriteValue32_v2(raw, done.as_ptr().addr() as u64, 1, 0) }.result()?;
        shared.synchronize()?;
        assert_eq!((releaser.join().unwrap()?, done.get(0)?), (0u32, 1));
        done.set(0, 0)?;
    }
    assert_eq!(contents(&counter), [5]);
    Ok(())
}

pub fn another_library_s_mistake_fails_our_capture() -> Result<()> {
    let (stream, mut counter) = (stream(), buffer(&[0]));
    let capture = stream.begin_capture(Default::default())?;
    // SAFETY: the stream is live.
    assert!(unsafe { cuda::stream::synchronize(stream.as_raw()?.cast()) }.is_err());
    assert_eq!(stream.capture_status()?, CaptureStatus::Failed);
    assert_fails(capture.end(), ErrorKind::Capture, &["outside respar"]);
    increment(&stream, &mut counter)?;
    assert_eq!(contents(&counter), [1]);
    Ok(())
}

/// Solves S·x = c for a caller that may have begun a capture, with another library's copy in the operator.
fn solve_with_a_foreign_copy(
    handle: &mut Handle,
    solver: &mut (Solver<f64>, Report<f64>),
    system: &mut Operands,
) -> respar::Result<()> {
    let (a, c, copied, x) = system;
    let map = operator::<f64>(|h, x, mut y| {
        let (from, to) = (x.as_ptr().addr() as u64, copied.view_mut().as_mut_ptr().addr() as u64);
        // SAFETY: the solve uses both vectors, and so keeps them alive.
        unsafe { sys::cuMemcpyAsync(to, from, 16, h.stream().as_raw()?.cast()) }.result().unwrap();
        h.spmv(1.0, &*a, &*copied, 0.0, &mut y)
    });
    handle.solve(&mut solver.0, System::new(map, &*c).max_iterations(9), x, &mut solver.1)
}

/// The matrix, the right-hand side, the operator's copy and the solution.
type Operands = (Csr<f64>, Buffer<f64>, Buffer<f64>, Buffer<f64>);

pub fn a_solve_mixes_with_another_library_s_work_and_captures() -> Result<()> {
    let (mut handle, zeros) = (handle_in(GraphTest::Off), || buffer(&[0.0; 2]));
    let mut system = (sparse(&[&[4.0, 1.0], &[1.0, 3.0]]), buffer(&[6.0, 7.0]), zeros(), zeros());
    let mut solver = (Solver::new(&device(), SolverMethod::Cg, 2)?, Report::new(&device())?);
    // A solve that the host still feeds to the GPU does not keep the stream from another library.
    handle.solve(&mut solver.0, System::new(system.0.transposed(), &system.1), &mut system.2, &mut solver.1)?;
    handle.capture(|h| h.stream().as_raw().map(drop))?;
    let (raw, seen, mut graph, mut executable) =
        (handle.stream().as_raw()?.cast(), zeros(), ptr::null_mut(), ptr::null_mut());
    let is_near =
        |x: Vec<f64>, expected: [f64; 2]| x.iter().zip(expected).all(|(x, expected)| (x - expected).abs() < 1e-13);
    // SAFETY: each handle is used while it lives, and the stream's work is waited for.
    unsafe {
        solve_with_a_foreign_copy(&mut handle, &mut solver, &mut system)?;
        sys::cuMemcpyAsync(seen.view().as_ptr().addr() as u64, system.3.view().as_ptr().addr() as u64, 16, raw)
            .result()?;
        assert!(is_near(handle.download(&seen)?, [1.0, 2.0]));

        handle.upload(&[5.0, 4.0], &mut system.1)?;
        sys::cuStreamBeginCapture_v2(raw, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL).result()?;
        solve_with_a_foreign_copy(&mut handle, &mut solver, &mut system)?;
        sys::cuStreamEndCapture(raw, &mut graph).result()?;
        drop(solver);
        sys::cuGraphInstantiateWithFlags(&mut executable, graph, 0).result()?;
        sys::cuGraphDestroy(graph).result()?;
        sys::cuGraphLaunch(executable, raw).result()?;
        sys::cuGraphExecDestroy(executable).result()?;
    }
    assert!(is_near(handle.download(&system.3)?, [1.0, 1.0]));
    Ok(())
}
