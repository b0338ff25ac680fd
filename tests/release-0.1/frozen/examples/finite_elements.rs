//! A nonlinear diffusion problem, −∇·((1 + u)∇u) = 0, on linear triangles. Each fixed-point step is one graph: it
//! computes the elements' matrices, assembles them, imposes the boundary values, refactors and solves.
//!
//! With u = 0 on the left of the unit square and u = 1 on the right, the solution is √(1 + 3x) − 1.

use respar::IndexBase::Zero;
use respar::kernel::{Out, Table};
use respar::{
    Buffer, Coo, Device, Elimination, Handle, Indices, Kernel, PreconditionerKind, Report, Solver, SolverMethod, System,
};

const SIDE: usize = 33;
const NODES: usize = SIDE * SIDE;
const STEPS: usize = 12;
/// Of a right isosceles triangle whose first corner has the right angle, with unit conductivity.
const STIFFNESS: [f64; 9] = [1.0, -0.5, -0.5, -0.5, 0.5, 0.0, -0.5, 0.0, 0.5];

/// One thread for each entry of each element's matrix.
const SOURCE: &str = r#"
extern "C" __global__ void elements(u64 count, const int* corners, u64, const double* stiffness, u64,
                                    const double* u, u64, double* entries) {
    u64 at = thread_index();
    if (at >= count) return;
    const int* own = corners + at / 9 * 3;
    entries[at] = (1.0 + (u[own[0]] + u[own[1]] + u[own[2]]) / 3.0) * stiffness[at % 9];
}
"#;

type Elements = Kernel<(Table<i32>, Table<f64>, Table<f64>, Out<f64>)>;

/// Two triangles for each square of the grid.
fn triangles() -> Vec<[i32; 3]> {
    let squares = (0..NODES - SIDE).filter(|node| node % SIDE < SIDE - 1);
    let halves = squares.flat_map(|at| [[at, at + 1, at + SIDE], [at + SIDE + 1, at + SIDE, at + 1]]);
    halves.map(|corners| corners.map(|node| node as i32)).collect()
}

fn main() -> respar::Result<()> {
    let on_cpu = Elements::new("elements", |items, (corners, stiffness, u, entries)| {
        for (at, entry) in items.zip(entries) {
            let [a, b, c] = [0, 1, 2].map(|corner| u[corners[at / 9 * 3 + corner] as usize]);
            *entry = (1.0 + (a + b + c) / 3.0) * stiffness[at % 9];
        }
    });
    // SAFETY: the parameters are those of `Elements`, there are nine items for each triangle, and corners are nodes.
    let elements = unsafe { on_cpu.with_source(SOURCE) };

    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let triangles = triangles();
    let (rows, columns): (Vec<_>, Vec<_>) =
        triangles.iter().flat_map(|corners| (0..9).map(|at| (corners[at / 3], corners[at % 3]))).unzip();
    let count = rows.len();
    let (rows, columns) = (Buffer::from_vec(&device, rows)?, Buffer::from_vec(&device, columns)?);
    let mut triplets = Coo::from_buffers((NODES, NODES), rows, columns, Buffer::zeros(&device, count)?, Zero)?;
    let (corners, stiffness) =
        (Buffer::from_vec(&device, triangles.concat())?, Buffer::from_slice(&device, &STIFFNESS)?);

    let (sides, heights): (Vec<_>, Vec<_>) =
        (0..NODES as i32).step_by(SIDE).flat_map(|left| [(left, 0.0), (left + SIDE as i32 - 1, 1.0)]).unzip();
    let (sides, heights) = (Indices::new(&device, NODES, &sides, Zero)?, Buffer::from_vec(&device, heights)?);

    // Planning needs only the pattern.
    let mut a = handle.to_csr(&triplets)?;
    let boundary = handle.plan_dirichlet(&a, &sides, Elimination::RowsAndColumns)?;
    let mut factors = handle.plan_preconditioner(&a, PreconditionerKind::Ic0)?;
    let (mut solver, mut report) = (Solver::new(&device, SolverMethod::Cg, NODES)?, Report::new(&device)?);
    let (mut u, mut b) = (Buffer::zeros(&device, NODES)?, Buffer::zeros(&device, NODES)?);

    let step = handle.capture(|h| {
        elements.launch(h.stream(), count, (&corners, &stiffness, &u, triplets.values_mut()))?;
        h.refresh(&mut a, &triplets)?;
        h.fill(0.0, &mut b)?;
        h.impose_dirichlet(&boundary, &heights, &mut a, &mut b)?;
        h.refresh(&mut factors, &a)?;
        let system = System::new(&a, &b).preconditioner(&factors).relative_tolerance(1e-10).max_iterations(100);
        h.solve(&mut solver, system.start_from_x(true), &mut u, &mut report)
    })?;
    for _ in 0..STEPS {
        step.launch(handle.stream())?;
    }

    let exact = |node: usize| (1.0 + 3.0 * (node % SIDE) as f64 / (SIDE - 1) as f64).sqrt() - 1.0;
    let error = handle.download(&u)?.iter().enumerate().map(|(node, u)| (u - exact(node)).abs()).fold(0.0, f64::max);
    println!("after {STEPS} steps on {device} the largest error at {NODES} nodes is {error:.1e}");
    assert!(report.read(&handle)?.converged() && error < 1e-3);
    Ok(())
}

#[test]
fn the_example_runs() -> respar::Result<()> {
    main()
}
