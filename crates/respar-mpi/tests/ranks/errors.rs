//! A fault on the last rank is every rank's error, and the communicator works afterwards.

use std::fmt::Debug;

use respar::{
    Buffer, Error, ErrorKind, IndexBase, MultigridOptions, PreconditionerKind, Report, Result, SolverMethod, System,
};
use respar_mpi::{Matrix, Multigrid, Partition, Preconditioner, Solver};

use crate::Check;
use crate::site::{Site, Triplets};

pub const ALL: &[Check] =
    &[bad_input, faults_in_operations, short_memory, a_zero_pivot, ranks_that_disagree, a_capture_needs_threads];

fn is_last(site: &Site) -> bool {
    site.world.rank() + 1 == site.world.ranks()
}

#[track_caller]
fn assert_fails<R: Debug>(outcome: Result<R>, kind: ErrorKind, parts: &[&str]) {
    let error = outcome.expect_err("it must fail");
    assert!(error.kind() == kind && parts.iter().all(|part| error.to_string().contains(part)), "{error:?}");
}

#[track_caller]
fn assert_blames_the_last<R: Debug>(site: &Site, outcome: Result<R>, kind: ErrorKind, cause: &str) {
    assert_fails(outcome, kind, &[&format!("rank {}: ", site.world.ranks() - 1), cause]);
}

/// The first rank and the last share the rows.
fn grid(site: &mut Site) -> Result<(Partition, Matrix<f64>)> {
    let (rank, ranks) = (site.world.rank(), site.world.ranks());
    let rows =
        site.world.partition_by_counts(if ranks == 1 { 36 } else { 18 * usize::from(rank == 0 || is_last(site)) })?;
    Triplets::grid(6, 0.0).spread(site, (&rows, &rows)).map(|a| (rows, a))
}

fn bad_input(site: &mut Site) -> Result<()> {
    let (rows, spoil) = (site.world.partition_by_counts(1)?, i64::from(is_last(site)));
    let (shape, base, invalid) = ((&rows, &rows), IndexBase::Zero, ErrorKind::InvalidArgument);
    let outcome = Matrix::from_triplets(&mut site.handle, shape, &[0], &[99 * spoil], &[1.0], base);
    assert_blames_the_last(site, outcome, invalid, "the column at position 0 is 99");
    let outcome = Matrix::from_triplets(&mut site.handle, shape, &[-spoil], &[0], &[1.0], base);
    assert_blames_the_last(site, outcome, invalid, "the row at position 0 is -1");
    let outcome = Matrix::from_triplets(&mut site.handle, shape, &[0], &[0], &[1.0; 2][..=spoil as usize], base);
    assert_blames_the_last(site, outcome, invalid, "2 values");
    let outcome = Matrix::from_rows(&mut site.handle, shape, &[0, 1 + spoil], &[0], &[1.0], base);
    assert_blames_the_last(site, outcome, invalid, "the offsets must rise");
    assert_blames_the_last(site, site.world.partition_by_counts((spoil as usize) << 31), ErrorKind::Overflow, "32-bit");
    Ok(())
}

fn faults_in_operations(site: &mut Site) -> Result<()> {
    let ((rows, a), is_last) = (grid(site)?, is_last(site));
    let (x, mut y) = (site.part(&rows, &[1.0; 36]), rows.zeros()?);
    let too_long = site.buffer(&vec![1.0; x.len() + usize::from(is_last)]);
    let outcome = a.spmv(&mut site.handle, 1.0, &too_long, 0.0, &mut y);
    assert_blames_the_last(site, outcome, ErrorKind::InvalidArgument, "x has");
    assert!(site.handle.download(&y)?.iter().all(|&element| element == 0.0), "nothing was enqueued");

    // An operator that fails at each of its calls in turn does so between different meetings.
    let (mut solver, mut report) = (Solver::new(SolverMethod::Cg, &rows)?, Report::new(site.world.device())?);
    for failing_call in [1, 2, 3, 4, 0] {
        let mut calls = 0;
        let operator = respar::operator(|h, x, mut y| {
            calls += 1;
            match is_last && calls == failing_call {
                true => Err(Error::new(ErrorKind::Other, "an injected fault")),
                false => a.spmv(h, 1.0, x, 0.0, &mut y),
            }
        });
        let outcome = solver.solve(&mut site.handle, System::new(operator, &x).max_iterations(4), &mut y, &mut report);
        match failing_call {
            0 => outcome?,
            _ => assert_blames_the_last(site, outcome, ErrorKind::Other, "an injected fault"),
        }
    }
    assert_eq!(report.read(&site.handle)?.iterations, 4);
    Ok(())
}

fn short_memory(site: &mut Site) -> Result<()> {
    let len = if is_last(site) { (1 << 31) - 2 } else { 1 };
    let outcome = site.world.agree(Buffer::<f64>::zeros(site.world.device(), len * len / 16));
    assert_blames_the_last(site, outcome, ErrorKind::OutOfMemory, "cannot allocate");
    let rows = site.world.partition_by_counts(len)?;
    let outcome = rows.zeros::<[[f64; 64]; 64]>();
    assert_blames_the_last(site, outcome, ErrorKind::OutOfMemory, "cannot allocate");
    Ok(())
}

fn a_zero_pivot(site: &mut Site) -> Result<()> {
    let (rows, row) = (site.world.partition_by_counts(1)?, site.world.rank() as i64);
    let mut a = Matrix::from_triplets(&mut site.handle, (&rows, &rows), &[row], &[row], &[1.0], IndexBase::Zero)?;
    let (mut m, cause) = (
        Preconditioner::new(&mut site.handle, &a, PreconditionerKind::Ilu0)?,
        format!("no usable pivot in row {}", rows.total() - 1),
    );
    let values = site.buffer(&[f64::from(!is_last(site))]);
    a.set_values(&mut site.handle, &values)?;
    m.refresh(&mut site.handle, &a)?;
    assert_blames_the_last(site, m.check_pivots(&site.handle), ErrorKind::InvalidArgument, &cause);
    let outcome = Preconditioner::new(&mut site.handle, &a, PreconditionerKind::Jacobi);
    assert_blames_the_last(site, outcome, ErrorKind::InvalidArgument, &cause);
    Ok(())
}

fn ranks_that_disagree(site: &mut Site) -> Result<()> {
    if site.world.ranks() == 1 {
        return Ok(());
    }
    let ((rows, a), is_last) = (grid(site)?, is_last(site));
    let last = format!("but rank {} has", site.world.ranks() - 1);
    let check = |outcome: Result<()>, cause: &str| {
        assert_fails(outcome, ErrorKind::InvalidArgument, &["the ranks disagree", &last, cause])
    };
    let (world, h) = (&site.world, &mut site.handle);
    check(world.partition(if is_last { 11 } else { 10 }).map(drop), "11 rows");
    check(Solver::<f64>::new(SolverMethod::Gmres(if is_last { 11 } else { 10 }), &rows).map(drop), "Gmres(11)");
    check(
        Preconditioner::new(h, &a, if is_last { PreconditionerKind::Ic0 } else { PreconditionerKind::Jacobi })
            .map(drop),
        "Ic0",
    );
    check(
        Multigrid::new(h, &a, MultigridOptions::classical().strength(if is_last { 0.5 } else { 0.3 })).map(drop),
        "0.5",
    );

    let (b, mut x, mut report) = (rows.zeros()?, rows.zeros()?, Report::new(world.device())?);
    let system = System::new(&a, &b).relative_tolerance(if is_last { 0.5 } else { 0.25 });
    check(Solver::new(SolverMethod::Cg, &rows)?.solve(h, system, &mut x, &mut report), "tolerance of 0.5");
    check(if is_last { a.transpose(h).map(drop) } else { a.spmv(h, 1.0, &b, 0.0, &mut x) }, "transpose");

    let (other, polynomial) = (a.transpose(h)?, Preconditioner::new(h, &a, PreconditionerKind::Chebyshev(2))?);
    let factors = Preconditioner::new(h, &a, PreconditionerKind::Ic0)?;
    let system = System::new(&a, &b).preconditioner(if is_last { &polynomial } else { &factors });
    let outcomes = [
        if is_last { &other } else { &a }.spmv(h, 1.0, &b, 0.0, &mut x),
        a.spmv(h, f64::from(is_last), &b, 0.0, &mut x),
        Solver::new(SolverMethod::Cg, &rows)?.solve(h, system, &mut x, &mut report),
    ];
    for outcome in outcomes {
        assert_fails(outcome, ErrorKind::InvalidArgument, &["the ranks disagree", "has another matrix"]);
    }
    a.spmv(h, 1.0, &b, 0.0, &mut x)
}

fn a_capture_needs_threads(site: &mut Site) -> Result<()> {
    let (rows, a) = grid(site)?;
    let (x, mut y) = (rows.zeros()?, rows.zeros()?);
    let outcome = site.handle.capture(|h| a.spmv(h, 1.0, &x, 0.0, &mut y));
    match site.can_capture || site.world.ranks() == 1 {
        // The work may still be running when MPI is finalized.
        true => outcome?.launch(site.handle.stream())?,
        false => assert_fails(outcome, ErrorKind::Unsupported, &["MPI_THREAD_MULTIPLE"]),
    }
    Ok(())
}
