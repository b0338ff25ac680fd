//! How solves end, mostly on S = [[4, 1], [1, 3]] and c = [6, 7].

use respar::{
    Buffer, Csr, ErrorKind, GraphTest, Handle, InPlace, Outcome, PreconditionerKind, Report, Result, Solver,
    SolverMethod, Stop, Stream, System, View, ViewMut, operator,
};
use respar_tests::*;

const METHODS: [SolverMethod; 5] =
    [SolverMethod::Cg, SolverMethod::BiCgStab, SolverMethod::Gmres(30), SolverMethod::Minres, SolverMethod::Fgmres(30)];

fn s() -> Csr<f64> {
    sparse(&[&[4.0, 1.0], &[1.0, 3.0]])
}

fn assert_near(actual: &[f64], expected: &[f64]) {
    assert!(
        actual.iter().zip(expected).all(|(a, e)| (a - e).abs() <= 1e-13 * e.abs()),
        "{actual:?} is not {expected:?}"
    );
}

/// From a first guess of ones, if the system takes one.
fn solve(method: SolverMethod, rows: usize, system: System<'_, f64>) -> Result<(Vec<f64>, Outcome)> {
    let (mut handle, mut x, mut report) = (handle(), buffer(&vec![1.0; rows]), Report::with_history(&device(), 4)?);
    handle.solve(&mut Solver::new(&device(), method, rows)?, system, &mut x, &mut report)?;
    Ok((contents(&x), report.read(&handle)?))
}

fn stop_of(method: SolverMethod, a: &Csr<f64>, b: &[f64]) -> Result<Stop> {
    solve(method, b.len(), System::new(a, &buffer(b)).max_iterations(60)).map(|(_, outcome)| outcome.stop)
}

#[test]
fn a_captured_solve_replays_with_new_inputs_and_outlives_its_solver() -> Result<()> {
    for method in METHODS {
        let (mut handle, mut a, mut c, mut x) = (handle(), s(), buffer(&[6.0, 7.0]), buffer(&[f64::NAN; 2]));
        let (mut solver, mut report) = (Solver::new(&device(), method, 2)?, Report::new(&device())?);
        let graph =
            handle.capture(|h| h.solve(&mut solver, System::new(&a, &c).max_iterations(9), &mut x, &mut report))?;
        assert_fails(report.read(&handle), ErrorKind::InvalidArgument, &["no solve"]);
        drop(solver);
        graph.launch(handle.stream())?;
        assert_near(&contents(&x), &[1.0, 2.0]);
        handle.upload(&[5.0, 4.0], &mut c)?;
        graph.launch(&stream())?;
        assert_near(&contents(&x), &[1.0, 1.0]);
        handle.scale(0.5, a.values_mut())?;
        graph.launch(&stream())?;
        drop(graph);
        assert_near(&contents(&x), &[2.0, 2.0]);
        assert_eq!(
            [handle.download(report.stop())?, handle.download(report.iterations())?],
            [[Stop::Converged as u64], [2]]
        );
    }
    Ok(())
}

#[test]
fn a_solve_that_has_nothing_to_do_makes_no_iteration() -> Result<()> {
    let (a, empty) = (s(), sparse(&[]));
    for method in METHODS {
        let cases = [(&a, &[0.0, 0.0][..], &[0.0, 0.0][..]), (&a, &[5.0, 4.0], &[1.0, 1.0]), (&empty, &[], &[])];
        for (a, b, expected) in cases {
            let (x, outcome) = solve(method, b.len(), System::new(a, &buffer(b)).start_from_x(true))?;
            assert_eq!((&x[..], outcome.stop, outcome.iterations), (expected, Stop::Converged, 0));
            assert_eq!((outcome.relative_residual, outcome.history), (0.0, vec![0.0]));
        }
        let (x, outcome) = solve(method, 2, System::new(&a, &buffer(&[3.0, 4.0])).max_iterations(0))?;
        assert_eq!((x, outcome.stop, outcome.residual), (vec![0.0; 2], Stop::IterationLimit, 5.0));
        let (_, outcome) = solve(method, 2, System::new(&a, &buffer(&[3.0, 4.0])).absolute_tolerance(5.0))?;
        assert_eq!((outcome.stop, outcome.iterations), (Stop::Converged, 0));
    }
    Ok(())
}

#[test]
fn the_size_of_the_right_hand_side_does_not_matter() -> Result<()> {
    for (method, scale) in METHODS.into_iter().flat_map(|method| [(method, 1e-290), (method, 1e290)]) {
        let (x, outcome) = solve(method, 2, System::new(&s(), &buffer(&[6.0 * scale, 7.0 * scale])))?;
        assert_eq!((outcome.stop, outcome.iterations), (Stop::Converged, 2));
        assert_near(&x, &[scale, 2.0 * scale]);
    }
    Ok(())
}

#[test]
fn the_size_of_the_matrix_does_not_matter() -> Result<()> {
    for (method, scale) in METHODS.into_iter().flat_map(|method| [(method, 1e-200), (method, 1e200)]) {
        let a = sparse(&[&[4.0 * scale, scale], &[scale, 3.0 * scale]]);
        assert_near(&solve(method, 2, System::new(&a, &buffer(&[6.0, 7.0])))?.0, &[1.0 / scale, 2.0 / scale]);
    }
    Ok(())
}

#[test]
fn a_graph_can_act_on_the_report() -> Result<()> {
    let (mut handle, a, mut c, mut x, mut kept) =
        (handle(), s(), buffer(&[6.0, 7.0]), buffer(&[0.0; 2]), buffer(&[0.0; 2]));
    let (mut solver, mut report, mut stop) =
        (Solver::new(&device(), SolverMethod::Cg, 2)?, Report::new(&device())?, buffer(&[0.0]));
    let graph = handle.capture(|h| {
        h.solve(&mut solver, System::new(&a, &c).max_iterations(9), &mut x, &mut report)?;
        h.convert(report.stop(), &mut stop)?;
        h.compare(InPlace, respar::Comparison::Equal, Stop::Converged as u64 as f64, &mut stop)?;
        h.select(&stop, &x, InPlace, &mut kept)
    })?;
    graph.launch(handle.stream())?;
    handle.upload(&[f64::NAN, 1.0], &mut c)?;
    graph.launch(handle.stream())?;
    assert_near(&contents(&kept), &[1.0, 2.0]);
    Ok(())
}

#[test]
fn a_system_that_cannot_be_solved_says_why() -> Result<()> {
    for method in METHODS {
        assert_eq!(stop_of(method, &s(), &[f64::NAN, 1.0])?, Stop::NotFinite);
        assert_eq!(stop_of(method, &s(), &[f64::INFINITY, 1.0])?, Stop::NotFinite);
        assert_eq!(stop_of(method, &sparse(&[&[1.0, f64::NAN], &[0.0, 1.0]]), &[1.0, 1.0])?, Stop::NotFinite);
        assert_eq!(stop_of(method, &sparse(&[&[1.0, 0.0], &[0.0, 0.0]]), &[0.0, 1.0])?, Stop::Breakdown);
        assert_ne!(stop_of(method, &sparse(&[&[1.0, 1.0], &[1.0, 1.0]]), &[1.0, 2.0])?, Stop::Converged);
    }
    let (rotation, indefinite) = (sparse(&[&[0.0, 1.0], &[-1.0, 0.0]]), sparse(&[&[2.0, 0.0], &[0.0, -1.0]]));
    assert_eq!(stop_of(SolverMethod::Cg, &indefinite, &[1.0, 1.0])?, Stop::Indefinite);
    assert_eq!(stop_of(SolverMethod::Cg, &sparse(&[&[-4.0, 1.0], &[1.0, -3.0]]), &[1.0, 1.0])?, Stop::Converged);
    assert_eq!(stop_of(SolverMethod::BiCgStab, &rotation, &[1.0, 0.0])?, Stop::Breakdown);
    assert_eq!(stop_of(SolverMethod::Gmres(1), &rotation, &[1.0, 0.0])?, Stop::Stagnation);
    assert_eq!(stop_of(SolverMethod::Gmres(2), &rotation, &[1.0, 0.0])?, Stop::Converged);
    // The second residual is orthogonal to the first, which BiCGSTAB gets past by starting anew.
    let bidiagonal = sparse(&[&[2.0, 0.0, 0.0], &[1.0, 2.0, 0.0], &[0.0, 1.0, 2.0]]);
    assert_eq!(stop_of(SolverMethod::BiCgStab, &bidiagonal, &[1.0, 0.0, 0.0])?, Stop::Converged);
    Ok(())
}

#[test]
fn cg_notices_an_indefinite_preconditioner() -> Result<()> {
    let (a, m) = (sparse(&[&[1.0, 0.0], &[0.0, 1.0]]), sparse(&[&[1.0, 0.0], &[0.0, -1.0]]));
    let (_, outcome) = solve(SolverMethod::Cg, 2, System::new(&a, &buffer(&[2.0, 1.0])).preconditioner(&m))?;
    assert_eq!((outcome.stop, outcome.iterations), (Stop::Indefinite, 1));
    Ok(())
}

#[test]
fn a_right_hand_side_whose_norm_overflows_does_not_make_any_residual_small() -> Result<()> {
    let (a, b) = (sparse(&[&[1e308, 0.0], &[0.0, 1e308]]), buffer(&[1.5e308; 2]));
    assert_eq!(solve(SolverMethod::Cg, 2, System::new(&a, &b).start_from_x(true))?.1.stop, Stop::NotFinite);
    Ok(())
}

#[test]
fn an_estimate_below_the_precision_is_no_convergence() -> Result<()> {
    let hilbert: Vec<Vec<f64>> =
        (0..7).map(|row| (0..7).map(|column| 1.0 / f64::from(row + column + 1)).collect()).collect();
    let (a, b) = (
        sparse(&hilbert.iter().map(Vec::as_slice).collect::<Vec<_>>()),
        buffer(&[1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 0.3]),
    );
    for method in METHODS {
        let (_, outcome) = solve(method, 7, System::new(&a, &b).relative_tolerance(1e-15))?;
        assert!(outcome.stop == Stop::Stagnation && (1e-15..1e-5).contains(&outcome.relative_residual), "{outcome:?}");
        assert_eq!(outcome.history.len(), 4);
    }
    Ok(())
}

#[test]
fn an_operator_may_use_copies_kernels_and_memory_of_its_own() -> Result<()> {
    for method in METHODS {
        let (a, c, mut half, mut calls) = (s(), buffer(&[12.0, 14.0]), buffer(&[0.0; 2]), buffer(&[0]));
        let twice = operator(|h, x, mut y| {
            h.copy(x, &mut half)?;
            h.add(InPlace, x, &mut half)?;
            increment(h.stream(), &mut calls)?;
            h.spmv(1.0, &a, &half, 0.0, &mut y)
        });
        let mut scaled = operator(|h, x, mut y| {
            h.upload(&[0.25, 0.5], &mut y)?;
            h.multiply(InPlace, x, &mut y)
        });
        let (x, outcome) = solve(method, 2, System::new(twice, &c).preconditioner(&mut scaled).max_iterations(9))?;
        assert!(outcome.converged() && contents(&calls)[0] >= 4);
        assert_near(&x, &[1.0, 2.0]);
    }
    Ok(())
}

#[test]
fn an_operator_that_does_anything_else_is_refused_and_nothing_runs() -> Result<()> {
    type Misuse = fn(&mut Handle, View<f64>, ViewMut<f64>) -> Result<()>;
    let misuses: [(Misuse, _, _); 4] = [
        (|h, x, _| h.download(x).map(drop), ErrorKind::Capture, "download"),
        (|h, _, _| Buffer::<f64>::zeros(h.device(), 1).map(drop), ErrorKind::Capture, "Buffer::zeros"),
        (|h, _, _| h.stream().call_on_host(|| ()), ErrorKind::Unsupported, "host function"),
        (|_, _, _| Ok(()), ErrorKind::InvalidArgument, "enqueued nothing"),
    ];
    let (mut handle, c, mut x) = (handle(), buffer(&[6.0, 7.0]), buffer(&[7.0, 7.0]));
    let (mut solver, mut report) = (Solver::new(&device(), SolverMethod::Cg, 2)?, Report::new(&device())?);
    for (misuse, kind, word) in misuses {
        assert_fails(handle.solve(&mut solver, System::new(operator(misuse), &c), &mut x, &mut report), kind, &[word]);
        assert_eq!(contents(&x), [7.0, 7.0]);
    }
    handle.solve(&mut solver, System::new(&s(), &c).max_iterations(9), &mut x, &mut report)?;
    assert_near(&contents(&x), &[1.0, 2.0]);
    Ok(())
}

#[test]
fn bad_settings_are_refused() -> Result<()> {
    let (a, c) = (s(), buffer(&[6.0, 7.0]));
    let refusals = [
        (solve(SolverMethod::Gmres(0), 2, System::new(&a, &c)), "at least 1"),
        (solve(SolverMethod::Cg, 3, System::new(&a, &c)), "the matrix is 2 × 2"),
        (solve(SolverMethod::Cg, 2, System::new(&sparse(&[&[1.0, 2.0]]), &c)), "the matrix is 1 × 2"),
        (
            solve(SolverMethod::Cg, 2, System::new(&a, &c).preconditioner(&sparse(&[&[1.0]]))),
            "the preconditioner is 1 × 1",
        ),
        (solve(SolverMethod::Cg, 2, System::new(&a, &c).relative_tolerance(-1.0)), "relative tolerance"),
        (solve(SolverMethod::Cg, 2, System::new(&a, &c).absolute_tolerance(f64::NAN)), "absolute tolerance"),
    ];
    refusals.into_iter().for_each(|(outcome, words)| assert_fails(outcome, ErrorKind::InvalidArgument, &[words]));
    assert_fails(
        Solver::<f64>::new(&device(), SolverMethod::Gmres(usize::MAX), usize::MAX),
        ErrorKind::OutOfMemory,
        &[],
    );
    Ok(())
}

#[test]
fn only_a_graph_with_no_loops_limits_the_iterations() -> Result<()> {
    let (mut handle, a, c, mut x) = (handle_in(GraphTest::Off), s(), buffer(&[6.0, 7.0]), buffer(&[0.0; 2]));
    let (mut solver, mut report) = (Solver::new(&device(), SolverMethod::BiCgStab, 2)?, Report::new(&device())?);
    let mut solve =
        |h: &mut Handle, limit| h.solve(&mut solver, System::new(&a, &c).max_iterations(limit), &mut x, &mut report);
    solve(&mut handle, usize::MAX)?;
    handle.capture(|h| solve(h, 2000))?.launch(handle.stream())?;
    match handle.capture(|h| solve(h, 2001)) {
        refused if !respar_runtime::control::has_device_loops(&device()) => {
            assert_fails(refused, ErrorKind::Unsupported, &["2000", "2001"])
        }
        graph => assert!(graph?.node_count() < 20),
    }
    assert_near(&contents(&x), &[1.0, 2.0]);
    Ok(())
}

#[test]
fn solves_on_several_streams_share_a_solver_without_waiting_on_the_host() -> Result<()> {
    let (mut handle, a, mut report) = (handle_in(GraphTest::Off), s(), Report::new(&device())?);
    let (m, mut solver) =
        (handle.plan_preconditioner(&a, PreconditionerKind::Ilu0)?, Solver::new(&device(), SolverMethod::Cg, 2)?);
    let (mut solutions, mut stall) = (Vec::new(), None);
    for scale in 1..20 {
        let (c, mut x) = (buffer(&[6.0 * f64::from(scale), 7.0 * f64::from(scale)]), buffer(&[0.0; 2]));
        handle.set_stream(&Stream::new(&device())?)?;
        if scale == 2 {
            stall = Some(Stall::new(handle.stream())?);
        }
        handle.solve(&mut solver, System::new(&a, &c).preconditioner(&m), &mut x, &mut report)?;
        solutions.push(x);
    }
    drop(stall);
    (1..).zip(&solutions).for_each(|(scale, x)| assert_near(&contents(x), &[f64::from(scale), 2.0 * f64::from(scale)]));
    Ok(())
}

#[test]
fn one_solver_follows_changing_operands_and_operators() -> Result<()> {
    let (mut handle, mut solver, mut report) =
        (handle(), Solver::new(&device(), SolverMethod::Gmres(2), 2)?, Report::new(&device())?);
    let (mut total, mut copy, mut x, c) = (buffer(&[0.0]), buffer(&[0.0; 2]), buffer(&[0.0; 2]), buffer(&[4.0, 5.0]));
    for (round, weight) in [1.0, 1.0, 1.0, 4.0, 4.0].into_iter().enumerate() {
        if round == 2 {
            copy = buffer(&[0.0; 2]);
        }
        let map = operator(|h, x, y| {
            h.copy(x, &mut copy)?;
            h.sum(&copy, &mut total)?;
            h.scale(weight, &mut total)?;
            h.add(x, &total, y)
        });
        handle.solve(&mut solver, System::new(map, &c).max_iterations(4), &mut x, &mut report)?;
        let (x, shift) = (contents(&x), 9.0 * weight / (1.0 + 2.0 * weight));
        assert_near(&[x[0] + shift, x[1] + shift], &[4.0, 5.0]);
    }
    Ok(())
}

#[test]
fn a_panic_in_an_operator_ends_the_solve_and_reaches_the_reader() -> Result<()> {
    let cpu = respar::Device::cpu(1)?;
    let (mut handle, c, mut x) = (Handle::new(&cpu)?, Buffer::from_slice(&cpu, &[6.0, 7.0])?, Buffer::zeros(&cpu, 2)?);
    handle.set_stream(&Stream::new(&cpu)?)?;
    handle.set_graph_test_mode(GraphTest::Off);
    let (mut solver, mut report) = (Solver::new(&cpu, SolverMethod::Cg, 2)?, Report::new(&cpu)?);
    let broken = respar::Kernel::<respar::kernel::Out<f64>>::new("broken", |_, _| panic!("on purpose"));
    let system = System::new(operator(|h, _, y| broken.launch(h.stream(), 2, y)), &c).max_iterations(usize::MAX);
    handle.solve(&mut solver, system, &mut x, &mut report)?;
    assert_fails(report.read(&handle), ErrorKind::Kernel, &["on purpose"]);
    Ok(())
}
