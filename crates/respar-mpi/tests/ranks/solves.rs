//! With our partition, and Jacobi or no preconditioner, every method has one device's bits.

use respar::{Complex32, NullSpace, PreconditionerKind, Report, Result, SolverMethod, System, compose};
use respar_mpi::{Preconditioner, Solver};

use crate::Check;
use crate::site::{Sample, Site, Triplets};

pub const ALL: &[Check] = &[
    |site| {
        use SolverMethod::*;
        [Cg, Minres, BiCgStab, Gmres(4), Fgmres(300), Richardson]
            .into_iter()
            .zip([false, true].into_iter().cycle())
            .try_for_each(|(method, has_jacobi)| solves_match::<f64>(site, method, has_jacobi, 25))
    },
    // Only the first rank has rows, and fewer than the restart.
    |site| [3, 1].into_iter().try_for_each(|side| solves_match::<f64>(site, SolverMethod::Gmres(30), true, side)),
    |site| solves_match::<Complex32>(site, SolverMethod::Cg, true, 25),
    // Large enough for the product to make most of the dot product on its way.
    |site| solves_match::<f64>(site, SolverMethod::Cg, true, 110),
    least_squares_match,
    a_null_space_is_projected_out,
];

const ITERATIONS: usize = 6;

fn solves_match<T: Sample>(site: &mut Site, method: SolverMethod, has_jacobi: bool, side: usize) -> Result<()> {
    println!("{method:?}, {has_jacobi}, {side}");
    let is_symmetric = matches!(method, SolverMethod::Cg | SolverMethod::Minres);
    let (whole, rows) =
        (Triplets::<T>::grid(side, if is_symmetric { 0.0 } else { 0.5 }), site.partition(side * side, None)?);
    let (a, single, b) = (whole.spread(site, (&rows, &rows))?, whole.on_one_device(site)?, T::numbers(1, side * side));
    let (own_b, whole_b, mut x, mut whole_x) = (site.part(&rows, &b), site.buffer(&b), rows.zeros()?, site.buffer(&b));
    let device = &site.world.device().clone();
    let [mut ours, mut theirs] = [Report::with_history(device, 10)?, Report::with_history(device, 10)?];

    let m = site.alone.plan_preconditioner(&single, PreconditionerKind::Jacobi)?;
    let system = System::new(&single, &whole_b).max_iterations(ITERATIONS);
    let system = if has_jacobi { system.preconditioner(&m) } else { system };
    site.alone.solve(&mut respar::Solver::new(device, method, side * side)?, system, &mut whole_x, &mut theirs)?;

    let (m, mut solver) =
        (Preconditioner::new(&mut site.handle, &a, PreconditionerKind::Jacobi)?, Solver::new(method, &rows)?);
    let system = System::new(&a, &own_b).max_iterations(ITERATIONS);
    let system = if has_jacobi { system.preconditioner(&m) } else { system };
    solver.solve(&mut site.handle, system, &mut x, &mut ours)?;
    assert_eq!(ours.read(&site.handle)?, theirs.read(&site.alone)?);
    site.assert_is_part(&x, &rows, &whole_x)
}

fn least_squares_match(site: &mut Site) -> Result<()> {
    let mut whole = Triplets::<f64>::grid(30, 0.5);
    whole.entries.retain(|&(_, column, _)| column < 600);
    whole.shape.1 = 600;
    let (rows, cols, b) = (site.partition(900, None)?, site.partition(600, None)?, f64::numbers(1, 900));
    let (a, single) = (whole.spread(site, (&rows, &cols))?, whole.on_one_device(site)?);
    let adjoint = a.conjugate_transpose(&mut site.handle)?;
    let (own_b, whole_b, mut x, mut whole_x) =
        (site.part(&rows, &b), site.buffer(&b), cols.zeros()?, site.buffer(&b[..600]));
    let device = &site.world.device().clone();
    let [mut ours, mut theirs] = [Report::new(device)?, Report::new(device)?];
    for method in [SolverMethod::Lsqr, SolverMethod::Lsmr] {
        let system = System::new(&single, &whole_b).damping(0.25).max_iterations(ITERATIONS);
        site.alone.solve(
            &mut respar::Solver::with_shape(device, method, (900, 600))?,
            system,
            &mut whole_x,
            &mut theirs,
        )?;
        let system = System::new(compose::with_adjoint(&a, &adjoint), &own_b).damping(0.25).max_iterations(ITERATIONS);
        Solver::with_shape(method, (&rows, &cols))?.solve(&mut site.handle, system, &mut x, &mut ours)?;
        assert_eq!(ours.read(&site.handle)?, theirs.read(&site.alone)?);
        site.assert_is_part(&x, &cols, &whole_x)?;
    }
    Ok(())
}

fn a_null_space_is_projected_out(site: &mut Site) -> Result<()> {
    let links =
        (1..600).flat_map(|row| [(row, row, 1.0), (row - 1, row - 1, 1.0), (row, row - 1, -1.0), (row - 1, row, -1.0)]);
    let (whole, rows, b) =
        (Triplets { shape: (600, 600), entries: links.collect() }, site.partition(600, None)?, f64::numbers(1, 600));
    let (a, single) = (whole.spread(site, (&rows, &rows))?, whole.on_one_device(site)?);
    let (own_b, whole_b, mut x, mut whole_x) = (site.part(&rows, &b), site.buffer(&b), rows.zeros()?, site.buffer(&b));
    let device = &site.world.device().clone();
    let (mut report, method) = (Report::new(device)?, SolverMethod::Cg);

    let space = NullSpace::constant(&mut site.alone, 600)?;
    let system = System::new(&single, &whole_b).null_space(&space).max_iterations(ITERATIONS).keep_last_iterate(true);
    site.alone.solve(&mut respar::Solver::new(device, method, 600)?, system, &mut whole_x, &mut report)?;
    let space = rows.constant_null_space(&mut site.handle)?;
    let system = System::new(&a, &own_b).null_space(&space).max_iterations(ITERATIONS).keep_last_iterate(true);
    Solver::new(method, &rows)?.solve(&mut site.handle, system, &mut x, &mut report)?;
    site.assert_is_part(&x, &rows, &whole_x)
}
