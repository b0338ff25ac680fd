//! Implicit steps of the heat equation on an insulated plate, under a moving heater. Each step is one
//! graph: a kernel of our own, a solve and a clock.

use respar::kernel::{Coefficient, In, Out};
use respar::{
    Buffer, Csr, Device, Handle, HostCsr, InPlace, IndexBase, Kernel, PreconditionerKind, Report, Solver, SolverMethod,
    System,
};

const SIDE: usize = 64;
const CELLS: usize = SIDE * SIDE;
const STEPS: usize = 40;
/// The diffusivity times the time step, over the square of the spacing. An explicit step needs under 1/4.
const DIFFUSION: f64 = 5.0;

/// The heater adds one unit to each cell of a column, and moves on by a column in each step.
const SOURCE: &str = r#"
extern "C" __global__ void heat(u64 count, Scalar<u64> side, Scalar<double> time, const double* u, double* b) {
    u64 cell = thread_index();
    if (cell < count) b[cell] = u[cell] + (cell % side.get() == time.get());
}
"#;

type Heater = Kernel<(Coefficient<u64>, Coefficient<f64>, In<f64>, Out<f64>)>;

/// I + DIFFUSION·L, from each pair of neighbours. Duplicates are summed.
fn step_matrix() -> respar::Result<HostCsr<f64>> {
    let across = (0..CELLS).filter(|cell| cell % SIDE > 0).map(|cell| (cell, cell - 1));
    let pairs = across.chain((SIDE..CELLS).map(|cell| (cell, cell - SIDE)));
    let flows = pairs.flat_map(|(a, b)| [(a, a, DIFFUSION), (b, b, DIFFUSION), (a, b, -DIFFUSION), (b, a, -DIFFUSION)]);
    let entries = flows.chain((0..CELLS).map(|cell| (cell, cell, 1.0)));
    let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) =
        entries.map(|(row, column, value)| (row as i32, column as i32, value)).collect();
    HostCsr::from_triplets((CELLS, CELLS), &rows, &columns, &values, IndexBase::Zero)
}

fn main() -> respar::Result<()> {
    let on_cpu = Heater::new("heat", |cells, (side, time, u, b)| {
        for (at, cell) in cells.enumerate() {
            b[at] = u[at] + f64::from((cell as u64 % side) as f64 == time);
        }
    });
    // SAFETY: the parameters are those of `Heater`, and each thread touches only its own cell.
    let heater = unsafe { on_cpu.with_source(SOURCE) };

    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let a = Csr::new(&device, step_matrix()?)?;
    let jacobi = handle.plan_preconditioner(&a, PreconditionerKind::Jacobi)?;
    let (mut solver, mut report) = (Solver::new(&device, SolverMethod::Cg, CELLS)?, Report::new(&device)?);
    let (mut u, mut b) = (Buffer::zeros(&device, CELLS)?, Buffer::zeros(&device, CELLS)?);
    let (mut time, mut worst) = (Buffer::zeros(&device, 1)?, Buffer::zeros(&device, 1)?);

    let step = handle.capture(|h| {
        heater.launch(h.stream(), CELLS, (SIDE as u64, &time, &u, &mut b))?;
        let system = System::new(&a, &b).preconditioner(&jacobi).relative_tolerance(1e-10).start_from_x(true);
        h.solve(&mut solver, system, &mut u, &mut report)?;
        h.maximum(InPlace, report.relative_residual(), &mut worst)?;
        h.add(InPlace, 1.0, &mut time)
    })?;
    for _ in 0..STEPS {
        step.launch(handle.stream())?;
    }

    let (u, worst) = (handle.download(&u)?, handle.download(&worst)?[0]);
    let (total, hottest) = (u.iter().sum::<f64>(), (0..SIDE).max_by(|&a, &b| u[a].total_cmp(&u[b])));
    println!(
        "after {STEPS} steps on {device} the plate holds {total:.4}; the last solve took {} iterations",
        report.read(&handle)?.iterations
    );
    assert!(worst <= 1e-10, "every solve converged");
    assert!((total - (STEPS * SIDE) as f64).abs() < 1e-4, "no heat is lost");
    assert!(hottest.is_some_and(|column| (STEPS - 10..STEPS).contains(&column)), "the peak trails the heater");
    Ok(())
}

#[test]
fn the_example_runs() -> respar::Result<()> {
    main()
}
