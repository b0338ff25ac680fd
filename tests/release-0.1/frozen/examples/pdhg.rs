//! A linear program by the primal-dual hybrid gradient method: minimize c·x, where A·x ≥ b and x ≥ 0.
//! The step size, the projections and the test of optimality are all computed on the device.

#![forbid(unsafe_code)]

use respar::{Buffer, Csr, Device, Handle, HostCsr, InPlace, IndexBase, Norm};

/// Covers the edges of a ring with weights on its vertices. For an odd ring the one best cover is a half
/// on each.
const VERTICES: usize = 21;

fn main() -> respar::Result<()> {
    let ends = (0..VERTICES as i32).flat_map(|edge| [(edge, edge), (edge, (edge + 1) % VERTICES as i32)]);
    let (edges, vertices): (Vec<_>, Vec<_>) = ends.unzip();
    let host =
        HostCsr::from_triplets((VERTICES, VERTICES), &edges, &vertices, &vec![1.0; edges.len()], IndexBase::Zero)?;

    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let a = Csr::new(&device, host)?;
    let (b, c) = (Buffer::from_vec(&device, vec![1.0; a.rows()])?, Buffer::from_vec(&device, vec![1.0; a.cols()])?);
    let zeros = |len| Buffer::<f64>::zeros(&device, len);
    let mut x = Buffer::from_vec(&device, (0..a.cols()).map(|vertex| vertex as f64).collect())?;
    let (mut y, mut primal, mut dual) = (zeros(a.rows())?, zeros(a.cols())?, zeros(a.rows())?);
    let (mut step, mut error, mut part) = (zeros(1)?, zeros(1)?, zeros(1)?);

    // The step must be under 1/‖A‖₂, and power iteration finds that norm's square.
    handle.copy(&x, &mut primal)?;
    for _ in 0..30 {
        handle.spmv(1.0, &a, &primal, 0.0, &mut dual)?;
        handle.spmv(1.0, a.transposed(), &dual, 0.0, &mut primal)?;
        handle.norm(Norm::Two, &primal, &mut step)?;
        handle.divide(InPlace, &step, &mut primal)?;
    }
    handle.square_root(InPlace, &mut step)?;
    handle.divide(0.9, InPlace, &mut step)?;

    let mut extrapolated = zeros(a.cols())?;
    let hundred_iterations = handle.capture(|h| {
        for _ in 0..100 {
            // x = max(0, x + step·(Aᵀy − c))
            h.copy(&x, &mut extrapolated)?;
            h.copy(&c, &mut primal)?;
            h.spmv(1.0, a.transposed(), &y, -1.0, &mut primal)?;
            h.axpby(&step, &primal, 1.0, &mut x)?;
            h.maximum(InPlace, 0.0, &mut x)?;
            // y = max(0, y + step·(b − A·(2x − the last x)))
            h.axpby(2.0, &x, -1.0, &mut extrapolated)?;
            h.copy(&b, &mut dual)?;
            h.spmv(-1.0, &a, &extrapolated, 1.0, &mut dual)?;
            h.axpby(&step, &dual, 1.0, &mut y)?;
            h.maximum(InPlace, 0.0, &mut y)?;
        }
        // The error is the gap between the objectives, plus both sides' worst violations.
        h.dot(&c, &x, &mut error)?;
        h.dot(&b, &y, &mut part)?;
        h.subtract(&error, InPlace, &mut part)?;
        h.norm(Norm::One, &part, &mut error)?;
        for slack in [&mut primal, &mut dual] {
            h.maximum(InPlace, 0.0, &mut *slack)?;
            h.norm(Norm::Maximum, slack, &mut part)?;
            h.add(InPlace, &part, &mut error)?;
        }
        Ok(())
    })?;
    let mut replays = 0;
    while replays == 0 || handle.download(&error)?[0] > 1e-9 {
        hundred_iterations.launch(handle.stream())?;
        replays += 1;
    }

    let x = handle.download(&x)?;
    println!("after {} iterations on {device}, the cover weighs {:.6}", 100 * replays, x.iter().sum::<f64>());
    assert!(x.iter().all(|weight| (weight - 0.5).abs() < 1e-7));
    Ok(())
}

#[test]
fn the_example_runs() -> respar::Result<()> {
    main()
}
