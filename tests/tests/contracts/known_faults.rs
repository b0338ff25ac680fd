//! Kinds of fault that other libraries have shipped, on A = [[1, 2], [0, 3]] and x = [1, 1].

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use respar::{Buffer, Csr, ErrorKind, GraphTest, HostCsr, IndexBase, Result, Scalar};
use respar_tests::*;

fn ones() -> Buffer<f64> {
    buffer(&[1.0, 1.0])
}

fn sevens() -> Buffer<f64> {
    buffer(&[7.0, 7.0])
}

#[test]
fn the_capture_stream_does_not_run_ahead_of_the_original() -> Result<()> {
    let (mut handle, a, mut x, mut y) = (handle_in(GraphTest::Once), matrix(), sevens(), sevens());
    handle.spmv(1.0, &a, &x, 0.0, &mut y)?;
    delay(handle.stream(), 100)?;
    handle.upload(&[1.0, 1.0], &mut x)?;
    handle.spmv(1.0, &a, &x, 0.0, &mut y)?;
    assert_eq!(contents(&y), [3.0, 3.0]);
    Ok(())
}

#[test]
fn no_kernel_escapes_the_capture() -> Result<()> {
    let (mut handle, a, mut x, mut y) = (handle(), matrix(), ones(), sevens());
    let graph = handle.capture(|h| h.spmv(1.0, &a, &x, 0.0, &mut y))?;
    assert_eq!(handle.download(&y)?, [7.0, 7.0]);
    handle.upload(&[2.0, 0.0], &mut x)?;
    graph.launch(handle.stream())?;
    assert_eq!(handle.download(&y)?, [2.0, 0.0]);
    Ok(())
}

#[test]
fn a_device_scalar_is_not_frozen() -> Result<()> {
    let (mut handle, a, x, mut y, mut alpha) = (handle(), matrix(), ones(), sevens(), buffer(&[2.0]));
    let graph = handle.capture(|h| h.spmv(&alpha, &a, &x, 0.0, &mut y))?;
    handle.upload(&[5.0], &mut alpha)?;
    graph.launch(handle.stream())?;
    assert_eq!(contents(&y), [15.0, 15.0]);
    Ok(())
}

#[test]
fn a_graph_keeps_its_memory() -> Result<()> {
    let (mut handle, a, x, mut y) = (handle(), matrix(), ones(), sevens());
    let packed = handle.pack(&a)?;
    let mut capture = || handle.capture(|h| h.spmv(1.0, &packed, &x, 0.0, &mut y));
    let (dropped, kept) = (capture()?, capture()?);
    drop((dropped, packed, a, x));
    let _poison: Vec<_> = (0..200).map(|size| buffer(&vec![f64::NAN; size % 5])).collect();
    kept.launch(handle.stream())?;
    assert_eq!(contents(&y), [3.0, 3.0]);
    Ok(())
}

#[test]
fn a_drop_on_another_thread_kills_no_capture() -> Result<()> {
    let (mut handle, a, x, mut y, done) = (handle(), matrix(), ones(), sevens(), AtomicBool::new(false));
    thread::scope(|scope| {
        scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                drop((buffer(&[0u8; 4096]), stream()));
            }
        });
        let results = (0..1000).map(|_| {
            handle.upload(&[7.0, 7.0], &mut y)?;
            handle.capture(|h| h.spmv(1.0, &a, &x, 0.0, &mut y))?.launch(handle.stream())?;
            handle.download(&y)
        });
        let results: Result<Vec<_>> = results.collect();
        done.store(true, Ordering::Relaxed);
        assert_eq!(results?, [[3.0, 3.0]; 1000]);
        Ok(())
    })
}

#[test]
fn a_handled_error_does_not_come_back() -> Result<()> {
    assert_fails(Buffer::<u8>::zeros(&device(), 1 << 52), ErrorKind::OutOfMemory, &["4503599627370496 bytes"]);
    assert_fails(Buffer::<f64>::zeros(&device(), usize::MAX), ErrorKind::OutOfMemory, &[]);
    let mut y = sevens();
    handle().spmv(1.0, &matrix(), &ones(), 0.0, &mut y)?;
    assert_eq!(y.into_vec()?, [3.0, 3.0]);
    Ok(())
}

#[test]
fn two_operations_share_no_scratch() -> Result<()> {
    let (a, x, mut handles) = (matrix(), ones(), [handle(), handle()]);
    for other in [0, 1] {
        let mut results: Vec<_> = (0..50).map(|_| (sevens(), sevens())).collect();
        for (plain, transposed) in &mut results {
            handles[0].spmv(1.0, &a, &x, 0.0, plain)?;
            handles[other].spmv(1.0, a.transposed(), &x, 0.0, transposed)?;
        }
        assert!(results.iter().all(|(p, t)| contents(p) == [3.0, 3.0] && contents(t) == [1.0, 5.0]));
    }
    Ok(())
}

#[test]
fn long_rows_of_one_matrix_multiply_on_two_streams_at_once() -> Result<()> {
    let columns: Vec<i32> = (0..100_000).collect();
    let host = HostCsr::from_csr((1, 100_000), &[0, 100_000], &columns, &vec![1.0; 100_000], IndexBase::Zero)?;
    let (a, mut handles) = (Csr::new(&device(), host)?, [handle(), handle()]);
    let inputs = [1.0, 2.0].map(|value| buffer(&vec![value; 100_000]));
    let mut results: Vec<_> = (0..60).map(|_| buffer(&[0.0])).collect();
    for (turn, y) in results.iter_mut().enumerate() {
        handles[turn % 2].spmv(1.0, &a, &inputs[turn % 2], 0.0, y)?;
    }
    assert!(results.chunks(2).all(|pair| contents(&pair[0]) == [1e5] && contents(&pair[1]) == [2e5]));
    Ok(())
}

#[test]
fn nan_does_not_survive_a_zero_beta() -> Result<()> {
    let (mut handle, a, x, zero) = (handle(), matrix(), ones(), buffer(&[0.0]));
    for beta in [Scalar::Host(0.0), Scalar::from(&zero)] {
        for (op, expected) in [((&a).into(), [3.0, 3.0]), (a.transposed(), [1.0, 5.0])] {
            let (mut live, mut from_packed) = (buffer(&[f64::NAN, f64::INFINITY]), buffer(&[f64::NAN, f64::INFINITY]));
            let packed = handle.pack(op)?;
            handle.spmv(1.0, op, &x, beta, &mut live)?;
            handle.spmv(1.0, &packed, &x, beta, &mut from_packed)?;
            assert_eq!([contents(&live), contents(&from_packed)], [expected; 2]);
        }
    }
    Ok(())
}

#[test]
fn nan_does_not_pass_a_zero_alpha() -> Result<()> {
    let (mut handle, a, x, zero) = (handle(), matrix(), buffer(&[f64::NAN, f64::INFINITY]), buffer(&[0.0]));
    for alpha in [Scalar::Host(0.0), Scalar::from(&zero)] {
        let mut y = sevens();
        handle.spmv(alpha, &a, &x, 2.0, &mut y)?;
        assert_eq!(contents(&y), [14.0, 14.0]);
    }
    Ok(())
}

#[test]
fn an_empty_product_still_scales() -> Result<()> {
    let a = Csr::<f64>::new(&device(), HostCsr::from_triplets((2, 0), &[], &[], &[], IndexBase::Zero)?)?;
    let (mut handle, x, mut y) = (handle(), buffer(&[]), buffer(&[4.0, 6.0]));
    handle.spmv(1.0, &a, &x, 0.5, &mut y)?;
    assert_eq!(contents(&y), [2.0, 3.0]);
    let packed = handle.pack(&a)?;
    handle.spmv(1.0, &packed, &x, 0.5, &mut y)?;
    assert_eq!(contents(&y), [1.0, 1.5]);
    Ok(())
}

#[test]
fn the_order_of_triplets_does_not_change_the_answer() -> Result<()> {
    let host = HostCsr::from_triplets((2, 2), &[1, 0, 0, 0], &[1, 1, 0, 1], &[3.0, 1.0, 1.0, 1.0], IndexBase::Zero)?;
    let mut y = sevens();
    handle().spmv(1.0, &Csr::new(&device(), host)?, &ones(), 0.0, &mut y)?;
    assert_eq!(contents(&y), [3.0, 3.0]);
    Ok(())
}

#[test]
fn a_view_needs_no_alignment() -> Result<()> {
    let (x, mut y) = (buffer(&[9.0, 1.0, 1.0]), buffer(&[9.0; 4]));
    handle().spmv(1.0, &matrix(), x.slice(1..)?, 0.0, y.slice_mut(1..3)?)?;
    assert_eq!(contents(&y), [9.0, 3.0, 3.0, 9.0]);
    Ok(())
}
