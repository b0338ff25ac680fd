//! Slow flow in a square cavity whose lid slides: the Stokes equations on a staggered grid.
//!
//! The system [[A, Bᵀ], [B, 0]] is symmetric but indefinite, so MINRES solves it. Its preconditioner is block-diagonal: a
//! cycle of multigrid for the velocities, and the identity for the pressures, since B·A⁻¹·Bᵀ is close to that. Neither
//! gets worse on a finer mesh, and so the iterations do not grow.

use respar::compose::{BlockPreconditioner, Blocks, diagonal};
use respar::{
    Buffer, Csr, Device, Handle, HostCsr, IndexBase, MultigridOptions, Report, Result, Smoother, Solver, SolverMethod,
    System,
};

/// The unknowns of a grid of n × n cells: a velocity across each inner face, and a pressure in each cell.
struct Cavity {
    n: usize,
}

impl Cavity {
    fn velocities(&self) -> usize {
        2 * self.n * (self.n - 1)
    }

    /// Each velocity's axis, its face along that axis, and its cell across it.
    fn faces(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        let n = self.n;
        (0..self.velocities()).map(move |number| (number / (n * (n - 1)), number % (n - 1), number / (n - 1) % n))
    }

    /// A wall is half a cell from the velocities beside it, and so pulls twice as hard as a neighbour.
    fn viscosity(&self) -> Result<HostCsr<f64>> {
        let (n, mut entries) = (self.n, Vec::new());
        for (row, (_, along, across)) in self.faces().enumerate() {
            entries.push((row, row, if across == 0 || across == n - 1 { 5.0 } else { 4.0 }));
            for (has_next, step) in [(along + 2 < n, 1), (across + 1 < n, n - 1)] {
                if has_next {
                    entries.extend([(row, row + step, -1.0), (row + step, row, -1.0)]);
                }
            }
        }
        matrix((self.velocities(), self.velocities()), entries)
    }

    /// What flows into each cell.
    fn inflow(&self) -> Result<HostCsr<f64>> {
        let (n, mut entries) = (self.n, Vec::new());
        for (column, (axis, along, across)) in self.faces().enumerate() {
            let cell = |along: usize| if axis == 0 { across * n + along } else { along * n + across };
            entries.extend([(cell(along), column, -1.0), (cell(along + 1), column, 1.0)]);
        }
        matrix((n * n, self.velocities()), entries)
    }

    /// The lid drags the horizontal velocities beneath it.
    fn right_hand_side(&self) -> Vec<f64> {
        let drag = self.faces().map(|(axis, _, across)| if axis == 0 && across == self.n - 1 { 2.0 } else { 0.0 });
        drag.chain(std::iter::repeat_n(0.0, self.n * self.n)).collect()
    }
}

fn matrix(shape: (usize, usize), entries: Vec<(usize, usize, f64)>) -> Result<HostCsr<f64>> {
    let entries = entries.into_iter().map(|(row, column, value)| (row as i32, column as i32, value));
    let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) = entries.collect();
    HostCsr::from_triplets(shape, &rows, &columns, &values, IndexBase::Zero)
}

/// Returns the iterations, and the horizontal velocity in the middle of the cavity.
fn solve(handle: &mut Handle, n: usize) -> Result<(usize, f64)> {
    let (device, cavity) = (handle.device().clone(), Cavity { n });
    let (a, b) = (Csr::new(&device, cavity.viscosity()?)?, Csr::new(&device, cavity.inflow()?)?);
    let sizes = [cavity.velocities(), n * n];
    let rhs = Buffer::from_vec(&device, cavity.right_hand_side())?;
    let (mut x, mut room) = (Buffer::zeros(&device, rhs.len())?, Buffer::zeros(&device, sizes[0])?);

    let multigrid = handle.plan_multigrid(&a, MultigridOptions::classical().smoother(Smoother::Chebyshev(2)))?;
    let ones = Buffer::from_vec(&device, vec![1.0; sizes[1]])?;
    let k = Blocks::new(&sizes, &sizes).block(0, 0, &a).block(0, 1, b.transposed()).block(1, 0, &b).room(&mut room);
    let m = BlockPreconditioner::new().inverse(sizes[0], &multigrid).inverse(sizes[1], diagonal(&ones));

    let (mut solver, mut report) = (Solver::new(&device, SolverMethod::Minres, rhs.len())?, Report::new(&device)?);
    handle.solve(&mut solver, System::new(k, &rhs).preconditioner(m).max_iterations(100), &mut x, &mut report)?;
    let (outcome, x) = (report.read(handle)?, handle.download(&x)?);
    assert!(outcome.converged(), "{outcome:?}");
    let on_middle_face = |across: usize| x[across * (n - 1) + n / 2 - 1];
    Ok((outcome.iterations, on_middle_face(n / 2 - 1).midpoint(on_middle_face(n / 2))))
}

fn main() -> Result<()> {
    let (mut handle, mut counts) = (Handle::new(&Device::default()?)?, Vec::new());
    for n in [20, 40, 80] {
        let (iterations, velocity) = solve(&mut handle, n)?;
        println!("{n} × {n} cells: {iterations} iterations, and the middle moves at {velocity:.4}");
        // The vortex carries the middle against the lid, at a fifth of its speed.
        assert!((velocity + 0.205).abs() < 0.005);
        counts.push(iterations);
    }
    assert!(10 * counts[2] <= 12 * counts[0], "sixteen times the cells take at most a fifth more iterations");
    Ok(())
}

#[test]
fn the_example_runs() -> Result<()> {
    main()
}
