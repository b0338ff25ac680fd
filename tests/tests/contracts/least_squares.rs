//! Least squares, mostly the line through (0, 1), (1, 2) and (2, 6), which is 0.5 + 2.5·t.

use respar::SolverMethod::{Cg, Lsmr, Lsqr};
use respar::{Csr, ErrorKind, Outcome, Report, Result, Solver, SolverMethod, System, compose};
use respar_tests::*;

fn line() -> Csr<f64> {
    sparse(&[&[1.0, 0.0], &[1.0, 1.0], &[1.0, 2.0]])
}

/// From a first guess of sevens, if the system takes one.
fn solve(method: SolverMethod, shape: (usize, usize), system: System<'_, f64>) -> Result<(Vec<f64>, Outcome)> {
    let (mut handle, mut x, mut report) = (handle(), buffer(&vec![7.0; shape.1]), Report::new(&device())?);
    handle.solve(&mut Solver::with_shape(&device(), method, shape)?, system.max_iterations(9), &mut x, &mut report)?;
    Ok((contents(&x), report.read(&handle)?))
}

#[track_caller]
fn assert_solved((x, outcome): (Vec<f64>, Outcome), expected: &[f64], square: f64) {
    assert!(x.iter().zip(expected).all(|(x, expected)| (x - expected).abs() < 1e-12), "{x:?}, {outcome:?}");
    assert!(outcome.converged() && (outcome.residual.powi(2) - square).abs() < 1e-12, "{outcome:?}");
    assert!(square == 0.0 || outcome.optimality.is_some_and(|it| it <= 1e-8), "{outcome:?}");
}

#[test]
fn the_minimum_does_not_depend_on_the_guess_or_the_preconditioner() -> Result<()> {
    let (a, b, m, one) = (line(), buffer(&[1.0, 2.0, 6.0]), matrix(), buffer(&[1.0]));
    for (method, has_guess) in [(Lsqr, false), (Lsqr, true), (Lsmr, false), (Lsmr, true)] {
        for is_preconditioned in [false, true] {
            let system = || {
                let system = System::new(&a, &b).start_from_x(has_guess);
                if is_preconditioned { system.preconditioner(&m) } else { system }
            };
            assert_solved(solve(method, (3, 2), system())?, &[0.5, 2.5], 1.5);
            assert_solved(solve(method, (3, 2), system().damping(&one))?, &[0.8, 29.0 / 15.0], 101.0 / 15.0);
            let scales = buffer(&[2.0, 1.0, 1.0]);
            assert_solved(solve(method, (3, 2), system().row_scales(&scales))?, &[6.0 / 7.0, 16.0 / 7.0], 12.0 / 7.0);
        }
    }
    Ok(())
}

#[test]
fn of_many_solutions_the_shortest_is_found() -> Result<()> {
    let (wide, deficient, empty) =
        (sparse(&[&[1.0, 2.0]]), sparse(&[&[1.0, 1.0], &[1.0, 1.0], &[0.0; 2]]), sparse(&[&[]]));
    for method in [Lsqr, Lsmr] {
        assert_solved(solve(method, (1, 2), System::new(&wide, &buffer(&[5.0])))?, &[1.0, 2.0], 0.0);
        assert_solved(solve(method, (3, 2), System::new(&deficient, &buffer(&[1.0, 3.0, 1.0])))?, &[1.0, 1.0], 3.0);
        assert_solved(solve(method, (3, 2), System::new(&deficient, &buffer(&[0.0, 0.0, 2.0])))?, &[0.0, 0.0], 4.0);
        assert_solved(solve(method, (1, 0), System::new(&empty, &buffer(&[2.0])))?, &[], 4.0);
    }
    Ok(())
}

#[test]
fn each_column_has_its_own_solution_and_report() -> Result<()> {
    let (mut handle, a, mut x) = (handle(), line(), buffer(&[f64::NAN; 6]));
    let b = buffer(&[1.0, 2.0, 6.0, 0.0, 0.0, 0.0, f64::NAN, 1.0, 1.0]);
    let (packed, adjoint) = (handle.pack(&a)?, handle.pack(a.conjugate_transposed())?);
    let mut solver = Solver::with_shape(&device(), Lsmr, (3, 2))?;
    let mut reports = [Report::new(&device())?, Report::new(&device())?, Report::new(&device())?];
    let system = || System::new(compose::with_adjoint(&packed, &adjoint), &b).max_iterations(9);
    handle.solve_columns(&mut solver, system(), &mut x, &mut reports)?;
    assert_solved((contents(&x)[..2].to_vec(), reports[0].read(&handle)?), &[0.5, 2.5], 1.5);
    assert_solved((contents(&x)[2..4].to_vec(), reports[1].read(&handle)?), &[0.0, 0.0], 0.0);
    assert_eq!(reports[2].read(&handle)?.stop, respar::Stop::NotFinite);
    let refused = handle.solve_columns(&mut solver, system(), &mut x, &mut reports[..2]);
    assert_fails(refused, ErrorKind::InvalidArgument, &["b has 9 elements, but needs 6", "each report"]);
    Ok(())
}

#[test]
fn settings_that_do_not_suit_the_method_are_refused() -> Result<()> {
    let (a, b, square, c) = (line(), buffer(&[1.0, 2.0, 6.0]), matrix(), buffer(&[1.0, 1.0]));
    for (refused, words) in [
        (solve(Cg, (3, 2), System::new(&a, &b)), "needs a square matrix"),
        (solve(Cg, (2, 2), System::new(&square, &c).damping(1.0)), "damping is for least squares"),
        (solve(Lsqr, (3, 2), System::new(&a, &b).damping(-1.0)), "the damping is -1"),
        (solve(Lsqr, (3, 2), System::new(&a, &b).row_scales(&c)), "row scales has 2 elements"),
        (solve(Lsqr, (3, 2), System::new(&a, &b).preconditioner(&a)), "the preconditioner is 3 × 2"),
    ] {
        assert_fails(refused, ErrorKind::InvalidArgument, &[words]);
    }
    assert_fails(solve(Lsqr, (3, 2), System::new(&handle().pack(&a)?, &b)), ErrorKind::Unsupported, &["with_adjoint"]);
    Ok(())
}
