//! Solves inside solves and loops, and what the solver makes of a method of one's own.

use respar::fused::Formula;
use respar::krylov::{Method, Progress, Solve};
use respar::{
    Buffer, Csr, ErrorKind, Handle, Operator, Outcome, Report, Result, Solver, SolverMethod, Stop, System, View,
    ViewMut, operator,
};
use respar_tests::*;

fn s() -> Csr<f64> {
    sparse(&[&[4.0, 1.0], &[1.0, 3.0]])
}

fn assert_near(actual: &[f64], expected: &[f64]) {
    assert!(actual.iter().zip(expected).all(|(a, e)| (a - e).abs() <= 1e-10), "{actual:?} is not {expected:?}");
}

#[test]
fn a_solve_can_be_another_s_matrix_or_preconditioner() -> Result<()> {
    let pairs = [(SolverMethod::Gmres(2), SolverMethod::Cg), (SolverMethod::Cg, SolverMethod::BiCgStab)];
    for ((outer, inner), mode) in pairs.into_iter().flat_map(|pair| MODES.map(|mode| (pair, mode))) {
        let (mut handle, a, c, mut x) = (handle_in(mode), s(), buffer(&[6.0, 7.0]), buffer(&[0.0; 2]));
        let (mut outer, mut inner) = (Solver::new(&device(), outer, 2)?, Solver::new(&device(), inner, 2)?);
        let (mut report, mut inner_report) = (Report::new(&device())?, Report::new(&device())?);

        let inverse = inner.inverse(&a, &mut inner_report).relative_tolerance(1e-14).max_iterations(3);
        handle.solve(&mut outer, System::new(&a, &c).preconditioner(inverse).max_iterations(2), &mut x, &mut report)?;
        let outcome = report.read(&handle)?;
        assert_eq!((outcome.stop, outcome.iterations), (Stop::Converged, 1));
        assert_near(&contents(&x), &[1.0, 2.0]);

        let inverse = inner.inverse(&a, &mut inner_report).relative_tolerance(1e-14).max_iterations(3);
        handle.solve(&mut outer, System::new(inverse, &c).max_iterations(2), &mut x, &mut report)?;
        assert!(report.read(&handle)?.converged() && inner_report.read(&handle)?.converged());
        assert_near(&contents(&x), &[31.0, 27.0]);
    }
    Ok(())
}

#[test]
fn an_inverse_of_the_wrong_size_is_refused() -> Result<()> {
    let (a, c, mut x) = (s(), buffer(&[6.0, 7.0]), buffer(&[0.0; 2]));
    let (mut outer, mut inner) =
        (Solver::new(&device(), SolverMethod::Cg, 2)?, Solver::new(&device(), SolverMethod::Cg, 3)?);
    let (mut report, mut inner_report) = (Report::new(&device())?, Report::new(&device())?);
    let system = System::new(&a, &c).preconditioner(inner.inverse(operator(|h, x, y| h.copy(x, y)), &mut inner_report));
    assert_fails(handle().solve(&mut outer, system, &mut x, &mut report), ErrorKind::InvalidArgument, &["is 3 × 3"]);
    assert_fails(Solver::<f64>::new(&device(), SolverMethod::Custom, 2), ErrorKind::InvalidArgument, &["with_method"]);
    Ok(())
}

#[test]
fn an_operator_s_own_diagonal_is_used_if_it_fits() -> Result<()> {
    struct Diagonal(Buffer<f64>);
    impl Operator<f64> for Diagonal {
        fn apply(&mut self, handle: &mut Handle, x: View<'_, f64>, mut y: ViewMut<'_, f64>) -> Result<()> {
            handle.multiply(x, &self.0, &mut y)
        }

        fn as_diagonal(&self) -> Option<View<'_, f64>> {
            Some(self.0.view())
        }
    }
    let (a, c, mut x) = (s(), buffer(&[6.0, 7.0]), buffer(&[0.0; 2]));
    let (mut solver, mut report) = (Solver::new(&device(), SolverMethod::Cg, 2)?, Report::new(&device())?);
    let mut solve = |diagonal: &[f64]| {
        let system = System::new(&a, &c).preconditioner(Diagonal(buffer(diagonal))).max_iterations(9);
        handle().solve(&mut solver, system, &mut x, &mut report)
    };
    assert_fails(solve(&[0.25]), ErrorKind::InvalidArgument, &["1 elements, but needs 2"]);
    solve(&[0.25, 0.5])?;
    assert_near(&contents(&x), &[1.0, 2.0]);
    Ok(())
}

#[test]
fn a_solve_in_a_skipped_body_changes_nothing() -> Result<()> {
    for method in [SolverMethod::Cg, SolverMethod::BiCgStab, SolverMethod::Gmres(2)] {
        let (mut handle, a, c, mut x, is_due) = (handle(), s(), buffer(&[6.0, 7.0]), buffer(&[7.0; 2]), flag(0));
        let (mut solver, mut report) = (Solver::new(&device(), method, 2)?, Report::new(&device())?);
        let graph = handle.capture(|h| {
            h.run_if(&is_due, |h| h.solve(&mut solver, System::new(&a, &c).max_iterations(4), &mut x, &mut report))
        })?;
        graph.launch(handle.stream())?;
        assert_eq!((contents(&x), handle.download(report.stop())?), (vec![7.0; 2], vec![0]));
        handle.upload(&[1], &is_due)?;
        graph.launch(handle.stream())?;
        assert_near(&contents(&x), &[1.0, 2.0]);
    }
    Ok(())
}

/// Solves `x = 1` by steps that each multiply the residual by `factor`, and then tells the solver what `claim` says.
struct Scripted {
    factor: f64,
    claim: fn(&Formula, &mut Progress<'_, f64>),
    cycle: Option<usize>,
}

impl Method<f64> for Scripted {
    fn start(&mut self, _: &mut Handle, _: Solve<'_, f64>) -> Result<()> {
        Ok(())
    }

    fn iterate(&mut self, h: &mut Handle, Solve { mut x, r, mut progress, .. }: Solve<'_, f64>) -> Result<()> {
        h.on_scalars("step", |f| {
            let (old_x, old_r) = (f.scalar(&x), f.scalar(&*r));
            f.store(&mut x, old_x + old_r * (1.0 - self.factor) * progress.unit(f));
            f.store(r, old_r * self.factor);
            (self.claim)(f, &mut progress);
        })
    }

    fn cycle(&self) -> Option<usize> {
        self.cycle
    }
}

fn outcome_of(method: Scripted) -> Result<Outcome> {
    let (mut handle, a, b, mut x) = (handle(), sparse(&[&[1.0]]), buffer(&[1.0]), buffer(&[0.0]));
    let (mut solver, mut report) = (Solver::with_method(&device(), method, 1)?, Report::new(&device())?);
    let system = System::new(&a, &b).relative_tolerance(2f64.powi(-10)).max_iterations(20);
    handle.solve(&mut solver, system, &mut x, &mut report)?;
    let outcome = report.read(&handle)?;
    assert_eq!(outcome.residual, (1.0 - contents(&x)[0]).abs(), "the residual is the true one");
    Ok(outcome)
}

#[test]
fn the_true_residual_alone_decides_how_a_solve_ends() -> Result<()> {
    type Claim = fn(&Formula, &mut Progress<'_, f64>);
    let goes_on: Claim = |f, progress| progress.count_iteration(f, f.value(1e9));
    let has_converged: Claim = |f, progress| progress.count_iteration(f, f.value(0.0));
    let restarts: Claim = |f, progress| {
        progress.count_iteration(f, f.value(1e9));
        progress.restart_if(f, f.value(true));
    };
    let restarts_at_once: Claim = |f, progress| progress.restart_if(f, f.value(true));
    let gives_up: Claim = |f, progress| {
        progress.stop_if(f, f.value(true), Stop::Indefinite);
        progress.check_divisor(f, f.value(0.0));
    };
    for (factor, claim, cycle, stop, iterations) in [
        (0.5, goes_on, Some(1), Stop::Converged, 10),
        (0.5, goes_on, None, Stop::Converged, 20),
        (0.75, goes_on, None, Stop::IterationLimit, 20),
        (0.75, goes_on, Some(3), Stop::IterationLimit, 20),
        (1.0, goes_on, Some(3), Stop::Stagnation, 3),
        (0.5, has_converged, None, Stop::Stagnation, 6),
        (0.25, has_converged, None, Stop::Converged, 5),
        (1.0, has_converged, None, Stop::Stagnation, 2),
        (2.0, restarts, None, Stop::Breakdown, 6),
        (0.5, restarts_at_once, None, Stop::Breakdown, 0),
        (0.5, gives_up, None, Stop::Indefinite, 0),
        (0.0, gives_up, None, Stop::Converged, 0),
        (f64::INFINITY, gives_up, None, Stop::NotFinite, 0),
    ] {
        let outcome = outcome_of(Scripted { factor, claim, cycle })?;
        assert_eq!((outcome.stop, outcome.iterations), (stop, iterations), "a factor of {factor}");
    }
    // A method that never counts still ends.
    assert_ne!(outcome_of(Scripted { factor: 0.999, claim: |_, _| (), cycle: None })?.stop, Stop::Converged);
    assert_fails(
        outcome_of(Scripted { factor: 0.5, claim: goes_on, cycle: Some(0) }),
        ErrorKind::InvalidArgument,
        &["cycle"],
    );
    Ok(())
}
