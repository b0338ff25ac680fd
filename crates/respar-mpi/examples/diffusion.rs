//! Steps heat through a square plate whose conductivity falls as it ages, on any number of ranks.
//!
//! ```sh
//! cargo build --release -p respar-mpi --example diffusion && mpirun -n 4 target/release/examples/diffusion
//! ```

use std::ops::Range;

use respar::{Buffer, Handle, IndexBase, MultigridOptions, Norm, Report, Result, SolverMethod, System};
use respar_mpi::{Communicator, Matrix, Multigrid, Solver, mpi};

const SIDE: usize = 96;

/// The rows, the columns and the values that some cells give to `I + conductivity·L`. A face between two cells belongs to
/// the first, so some entries are for another rank's rows.
fn entries(cells: Range<usize>, conductivity: f64) -> (Vec<i64>, Vec<i64>, Vec<f64>) {
    let mut all = Vec::new();
    for cell in cells {
        all.push((cell, cell, 1.0));
        let neighbours =
            [(cell % SIDE + 1 < SIDE).then_some(cell + 1), (cell / SIDE + 1 < SIDE).then_some(cell + SIDE)];
        for other in neighbours.into_iter().flatten() {
            all.extend([(cell, cell, conductivity), (other, other, conductivity)]);
            all.extend([(cell, other, -conductivity), (other, cell, -conductivity)]);
        }
    }
    all.into_iter().map(|(row, column, value)| (row as i64, column as i64, value)).collect()
}

pub(crate) fn main() -> Result<()> {
    let (universe, _) = mpi::initialize_with_threading(mpi::Threading::Multiple).expect("MPI starts once");
    let world = Communicator::new(&universe.world())?;
    let (device, cells) = (world.device(), world.partition(SIDE * SIDE)?);
    let mut handle = Handle::new(device)?;

    let (rows, columns, values) = entries(cells.own(), 50.0);
    let mut a = Matrix::from_triplets(&mut handle, (&cells, &cells), &rows, &columns, &values, IndexBase::Zero)?;
    let mut multigrid = Multigrid::new(&mut handle, &a, MultigridOptions::default())?;
    let (mut solver, mut report) = (Solver::new(SolverMethod::Cg, &cells)?, Report::new(device)?);

    // All the heat starts in one corner.
    let mut heat = Buffer::from_vec(device, cells.own().map(|cell| f64::from(cell == 0)).collect())?;
    let (mut next, mut total) = (cells.zeros()?, Buffer::zeros(device, 1)?);
    for step in 1..=3 {
        let (.., values) = entries(cells.own(), 50.0 / f64::from(step));
        a.set_values(&mut handle, &Buffer::from_vec(device, values)?)?;
        multigrid.refresh(&mut handle, &a)?;
        solver.solve(&mut handle, System::new(&a, &heat).preconditioner(&multigrid), &mut next, &mut report)?;
        std::mem::swap(&mut heat, &mut next);

        world.norm(&mut handle, Norm::One, &heat, &mut total)?;
        let (outcome, total) = (report.read(&handle)?, handle.download(&total)?[0]);
        assert!(outcome.converged() && (total - 1.0).abs() < 1e-5, "the plate is insulated, but has {total}");
        if world.rank() == 0 {
            println!("step {step}: {} iterations, and the heat sums to {total:.5}", outcome.iterations);
        }
    }
    Ok(())
}
