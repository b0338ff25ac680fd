//! Preconditioners that span the ranks match one device's, and those of each rank's block give a solution.

use respar::{
    Buffer, GraphTest, IndexBase, MultigridOptions, Operator, PreconditionerKind, Report, Result, Smoother,
    SolverMethod, System,
};
use respar_mpi::{Matrix, Multigrid, Partition, Preconditioner, Solver};

use crate::Check;
use crate::site::{Sample, Site, Triplets};

pub const ALL: &[Check] = &[
    // Two levels span the ranks.
    |site| multigrid_matches(site, (112, None), MultigridOptions::classical()),
    |site| multigrid_matches(site, (66, Some(7)), MultigridOptions::classical().smoother(Smoother::Chebyshev(2))),
    // All are gathered.
    |site| multigrid_matches(site, (12, Some(1)), MultigridOptions::classical()),
    a_level_that_does_not_coarsen_is_smoothed,
    a_polynomial_matches,
    each_rank_s_block_preconditions_a_solve,
];

fn applied(site: &mut Site, mut m: impl Operator<f64>, rows: &Partition, x: &[f64]) -> Result<Vec<f64>> {
    let (x, mut y) = (site.part(rows, x), rows.zeros()?);
    m.apply(&mut site.handle, x.view(), y.view_mut())?;
    y.into_vec()
}

/// One device keeps a cycle's matrices in single precision.
fn assert_is_close(site: &mut Site, own: &[f64], rows: &Partition, mut m: impl Operator<f64>, x: &[f64]) -> Result<()> {
    let (x, mut y) = (site.buffer(x), site.buffer(x));
    m.apply(&mut site.alone, x.view(), y.view_mut())?;
    let whole = y.into_vec()?;
    let largest = whole.iter().fold(0.0, |largest, it| it.abs().max(largest));
    let misfit =
        own.iter().zip(&whole[rows.own()]).find(|&(own, whole)| (own - whole).abs() > 1e-3 * largest || own.is_nan());
    assert_eq!(misfit, None, "the largest is {largest}");
    Ok(())
}

fn set_values(site: &mut Site, a: &mut Matrix<f64>, whole: &Triplets<f64>) -> Result<()> {
    let values = site.buffer(&Triplets::lists(whole.share(site), IndexBase::Zero).2);
    a.set_values(&mut site.handle, &values)
}

fn multigrid_matches(
    site: &mut Site,
    (side, split): (usize, Option<u64>),
    options: MultigridOptions<'_, f64>,
) -> Result<()> {
    let (whole, rows, x) =
        (Triplets::grid(side, 0.0), site.partition(side * side, split)?, f64::numbers(1, side * side));
    let (mut a, mut single) = (whole.spread(site, (&rows, &rows))?, whole.on_one_device(site)?);
    let (mut ours, mut theirs) =
        (Multigrid::new(&mut site.handle, &a, options)?, site.alone.plan_multigrid(&single, options)?);
    assert_eq!(ours.summary().levels, theirs.summary().levels);
    let first = applied(site, &ours, &rows, &x)?;
    assert_is_close(site, &first, &rows, &theirs, &x)?;

    let windy = Triplets::grid(side, 0.25);
    set_values(site, &mut a, &windy)?;
    ours.refresh(&mut site.handle, &a)?;
    let new_values = windy.on_one_device(site)?;
    site.alone.copy(new_values.values(), single.values_mut())?;
    site.alone.refresh(&mut theirs, &single)?;
    let second = applied(site, &ours, &rows, &x)?;
    assert_is_close(site, &second, &rows, &theirs, &x)?;

    set_values(site, &mut a, &whole)?;
    ours.refresh(&mut site.handle, &a)?;
    assert_eq!(applied(site, &ours, &rows, &x)?, first);
    Ok(())
}

fn a_level_that_does_not_coarsen_is_smoothed(site: &mut Site) -> Result<()> {
    let (whole, rows) = (
        Triplets { shape: (5000, 5000), entries: (0..5000).map(|row| (row, row, 2.0)).collect() },
        site.partition(5000, None)?,
    );
    let a = whole.spread(site, (&rows, &rows))?;
    let m = Multigrid::new(&mut site.handle, &a, MultigridOptions::classical())?;
    assert_eq!((m.summary().levels.len(), m.summary().has_direct_solve), (1, false));
    assert_eq!(applied(site, &m, &rows, &[1.0; 5000])?, vec![0.75; rows.own().len()]);
    Ok(())
}

fn a_polynomial_matches(site: &mut Site) -> Result<()> {
    let (whole, rows, x) = (Triplets::grid(30, 0.0), site.partition(900, Some(3))?, f64::numbers(1, 900));
    let (a, single, kind) =
        (whole.spread(site, (&rows, &rows))?, whole.on_one_device(site)?, PreconditionerKind::Chebyshev(4));
    let (ours, theirs) =
        (Preconditioner::new(&mut site.handle, &a, kind)?, site.alone.plan_preconditioner(&single, kind)?);
    let own = applied(site, &ours, &rows, &x)?;
    assert_is_close(site, &own, &rows, &theirs, &x)
}

fn each_rank_s_block_preconditions_a_solve(site: &mut Site) -> Result<()> {
    let (whole, rows) = (Triplets::<f64>::grid(12, 0.0), site.partition(144, Some(5))?);
    let a = whole.spread(site, (&rows, &rows))?;
    let (ones, mut b, mut x) = (site.part(&rows, &[1.0; 144]), rows.zeros()?, rows.zeros()?);
    a.spmv(&mut site.handle, 1.0, &ones, 0.0, &mut b)?;
    let (device, block) = (&site.world.device().clone(), a.diagonal_block(&mut site.handle)?);
    let incomplete = Preconditioner::new(&mut site.handle, &a, PreconditionerKind::Ic0)?;
    let multigrid = site.handle.plan_multigrid(&block, MultigridOptions::classical())?;
    let (mut inner, mut inner_report) =
        (respar::Solver::new(device, SolverMethod::BiCgStab, block.rows())?, Report::new(device)?);
    // Its loops and its reductions are this rank's own.
    let inner_solve = respar::operator(|h, r, mut z| {
        h.solve(&mut inner, System::new(&block, r).max_iterations(3).keep_last_iterate(true), &mut z, &mut inner_report)
    });

    let (mut solver, mut report) = (Solver::new(SolverMethod::Fgmres(40), &rows)?, Report::new(device)?);
    // An unrolled graph would make all the exchanges of many cycles.
    let mode = site.handle.graph_test_mode();
    site.handle.set_graph_test_mode(if device.threads().is_some() { mode } else { GraphTest::Off });
    for m in [Box::new(&incomplete) as Box<dyn Operator<f64>>, Box::new(&multigrid), Box::new(inner_solve)] {
        solver.solve(
            &mut site.handle,
            System::new(&a, &b).preconditioner(m).relative_tolerance(1e-7),
            &mut x,
            &mut report,
        )?;
        let (outcome, x): (_, &Buffer<f64>) = (report.read(&site.handle)?, &x);
        assert!(outcome.converged() && outcome.iterations < 40, "{outcome:?}");
        assert!(site.handle.download(x)?.iter().all(|element| (element - 1.0).abs() < 1e-5));
    }
    site.handle.set_graph_test_mode(mode);
    Ok(())
}
