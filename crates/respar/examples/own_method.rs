//! An iterative method of your own: the minimal residual iteration, which takes the best step along `M⁻¹·r`.
//!
//! The solver around it does the rest. It checks the true residual, restarts, fills in the report, and makes the whole
//! solve one operation that any device runs with the same bits.

#![forbid(unsafe_code)]

use respar::fused::{Reduction, ReductionKind::Sum};
use respar::krylov::{Method, Solve};
use respar::{
    Buffer, Csr, Device, Handle, HostCsr, IndexBase, PreconditionerKind, Report, Result, Solver, SolverMethod, System,
};

const ROWS: usize = 1000;

struct MinimalResidual {
    q: Buffer<f64>,
    alpha: Buffer<f64>,
    q_dot_r: Reduction<f64>,
    q_dot_q: Reduction<f64>,
    r_dot_r: Reduction<f64>,
}

impl MinimalResidual {
    fn new(device: &Device, rows: usize) -> Result<Self> {
        let sum = || Reduction::new(device, Sum, rows);
        let (q, alpha) = (Buffer::zeros(device, rows)?, Buffer::zeros(device, 1)?);
        Ok(Self { q, alpha, q_dot_r: sum()?, q_dot_q: sum()?, r_dot_r: sum()? })
    }
}

impl Method<f64> for MinimalResidual {
    /// It keeps nothing from one iteration to the next but the residual.
    fn start(&mut self, _: &mut Handle, _: Solve<'_, f64>) -> Result<()> {
        Ok(())
    }

    fn iterate(&mut self, h: &mut Handle, solve: Solve<'_, f64>) -> Result<()> {
        let Solve { rows, a, mut preconditioner, mut x, r, spare, mut progress, .. } = solve;

        // z = M⁻¹·r, q = A·z, and alpha = q·r / q·q
        let z = preconditioner.apply(h, r, spare)?;
        a.apply(h, z, self.q.view_mut())?;
        h.for_each("q·r and q·q", rows, |f| {
            let q = f.load(&self.q);
            f.accumulate(&mut self.q_dot_r, q * f.load(&*r));
            f.accumulate(&mut self.q_dot_q, q * q);
        })?;
        h.on_scalars("alpha", |f| {
            let square = f.total(&self.q_dot_q);
            progress.check_divisor(f, square);
            f.store(&mut self.alpha, f.total(&self.q_dot_r) / square);
        })?;

        // x = x + alpha·z, and r = r − alpha·q
        h.for_each("x", rows, |f| {
            let new_x = f.load(&x) + f.scalar(&self.alpha) * progress.unit(f) * f.load(z);
            f.when(progress.is_iterating(f), || f.store(&mut x, new_x));
        })?;
        h.for_each("r", rows, |f| {
            let new_r = f.load(&*r) - f.scalar(&self.alpha) * f.load(&self.q);
            f.store(r, new_r);
            f.accumulate(&mut self.r_dot_r, new_r * new_r);
        })?;
        h.on_scalars("count", |f| progress.count_iteration(f, f.total(&self.r_dot_r).sqrt()))
    }
}

/// Diffusion, with a drift to the right and a decay that grows along the line.
fn drift_matrix() -> Result<HostCsr<f64>> {
    let neighbours = (1..ROWS as i32).flat_map(|at| [(at, at - 1, -1.5), (at - 1, at, -0.5)]);
    let entries = neighbours.chain((0..ROWS as i32).map(|at| (at, at, 3.0 + f64::from(at) / 100.0)));
    let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) = entries.collect();
    HostCsr::from_triplets((ROWS, ROWS), &rows, &columns, &values, IndexBase::Zero)
}

fn main() -> Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let (a, b) = (Csr::new(&device, drift_matrix()?)?, Buffer::from_vec(&device, vec![1.0; ROWS])?);
    let jacobi = handle.plan_preconditioner(&a, PreconditionerKind::Jacobi)?;

    let own = Solver::with_method(&device, MinimalResidual::new(&device, ROWS)?, ROWS)?;
    let mut solutions = Vec::new();
    for (name, mut solver) in
        [("minimal residual", own), ("GMRES", Solver::new(&device, SolverMethod::Gmres(30), ROWS)?)]
    {
        let (mut x, mut report) = (Buffer::zeros(&device, ROWS)?, Report::new(&device)?);
        let system = System::new(&a, &b).preconditioner(&jacobi).relative_tolerance(1e-12).max_iterations(200);
        handle.solve(&mut solver, system, &mut x, &mut report)?;
        let outcome = report.read(&handle)?;
        println!("{name} on {device}: {} after {} iterations", outcome.stop, outcome.iterations);
        assert!(outcome.converged());
        solutions.push(handle.download(&x)?);
    }
    assert!(solutions[0].iter().zip(&solutions[1]).all(|(own, known)| (own - known).abs() < 1e-10));
    Ok(())
}

#[test]
fn the_example_runs() -> Result<()> {
    main()
}
