//! Adjoints, and operators that are made of others. A = [[1, 2], [0, 3]], and B = [[1, 1]].

use respar::compose::{self, BlockPreconditioner, Blocks};
use respar::{
    Complex64, Csr, ErrorKind, Operator, PreconditionerKind, Report, Result, Solver, SolverMethod, System, operator,
};
use respar_tests::*;

fn apply(mut f: impl Operator<f64>, x: &[f64], len: usize) -> Result<Vec<f64>> {
    let (mut handle, x, mut y) = (handle(), buffer(x), buffer(&vec![f64::NAN; len]));
    f.apply(&mut handle, x.view(), y.view_mut())?;
    Ok(contents(&y))
}

/// The products of the operator and of its adjoint with (1, 10, 100, …).
fn both_sides(mut f: impl Operator<f64>) -> Result<[Vec<f64>; 2]> {
    let (rows, cols) = f.shape().expect("its parts know theirs");
    let x = [1.0, 10.0, 100.0];
    Ok([apply(&mut f, &x[..cols], rows)?, apply(compose::adjoint(f), &x[..rows], cols)?])
}

fn b() -> Csr<f64> {
    sparse(&[&[1.0, 1.0]])
}

#[test]
fn sums_and_products_have_their_adjoints() -> Result<()> {
    let (a, b, d, mut room) = (matrix(), b(), buffer(&[2.0, 4.0]), buffer(&[f64::NAN; 3]));
    assert_eq!(both_sides(&a)?, [[21.0, 30.0], [1.0, 32.0]]);
    assert_eq!(both_sides(a.transposed())?, [[1.0, 32.0], [21.0, 30.0]]);
    assert_eq!(both_sides(compose::scaled(2.0, &a))?, [[42.0, 60.0], [2.0, 64.0]]);
    assert_eq!(both_sides(compose::sum(&a, compose::diagonal(&d), &mut room))?, [[23.0, 70.0], [3.0, 72.0]]);
    assert_eq!(both_sides(compose::product(&b, &a, &mut room))?, [vec![51.0], vec![1.0, 5.0]]);
    let (packed, transposed) = (handle().pack(&a)?, handle().pack(a.conjugate_transposed())?);
    assert_eq!(both_sides(compose::with_adjoint(&packed, &transposed))?, both_sides(&a)?);
    Ok(())
}

#[test]
fn an_incomplete_factorization_s_adjoint_follows_its_refresh() -> Result<()> {
    let (mut handle, mut a) = (handle(), sparse(&[&[1.0, 2.0], &[4.0, 10.0]]));
    let mut m = handle.plan_preconditioner(&a, PreconditionerKind::Ilu0)?;
    assert_eq!(both_sides(&m)?, [[-5.0, 3.0], [-15.0, 4.0]]);
    handle.scale(2.0, a.values_mut())?;
    handle.refresh(&mut m, &a)?;
    assert_eq!(both_sides(&m)?, [[-2.5, 1.5], [-7.5, 2.0]]);
    Ok(())
}

#[test]
fn an_adjoint_conjugates() -> Result<()> {
    let (mut handle, i, mut y) = (handle(), buffer(&[Complex64::I]), buffer(&[Complex64::ZERO]));
    let mut f = compose::scaled(Complex64::new(1.0, 2.0), compose::diagonal(&i));
    f.apply_adjoint(&mut handle, i.view(), y.view_mut())?;
    assert_eq!(contents(&y), [Complex64::new(1.0, -2.0)]);
    Ok(())
}

#[test]
fn blocks_multiply_and_substitute() -> Result<()> {
    let (a, b, d, half, mut room) = (matrix(), b(), buffer(&[2.0, 4.0]), buffer(&[0.5]), buffer(&[f64::NAN; 2]));
    let blocks = || Blocks::new(&[2, 1], &[2, 1]).block(0, 0, &a).block(0, 1, b.transposed());
    assert_eq!(both_sides(blocks().room(&mut room))?, [[121.0, 130.0, 0.0], [1.0, 32.0, 11.0]]);

    let diagonal = || BlockPreconditioner::new().inverse(2, compose::diagonal(&d)).inverse(1, compose::diagonal(&half));
    assert_eq!(both_sides(diagonal())?, [[2.0, 40.0, 50.0], [2.0, 40.0, 50.0]]);
    let (lower, upper) = ([2.0, 40.0, 29.0], [-98.0, -160.0, 50.0]);
    assert_eq!(both_sides(diagonal().block(1, 0, &b).room(&mut room))?, [lower, upper]);
    assert_eq!(both_sides(diagonal().block(0, 1, b.transposed()).room(&mut room))?, [upper, lower]);
    assert_eq!(apply(diagonal().block(1, 0, &b).block(1, 0, &b).room(&mut room), &[1.0, 10.0, 100.0], 3)?[2], 8.0);
    Ok(())
}

#[test]
fn a_saddle_point_is_solved_in_a_graph_with_an_inner_solver() -> Result<()> {
    // The Schur complement is −5/11. Exact blocks leave three eigenvalues, or in a triangle one that is repeated.
    let (s, b, rhs) = (sparse(&[&[4.0, 1.0], &[1.0, 3.0]]), b(), buffer(&[9.0, 10.0, 3.0]));
    for (method, schur, iterations) in [(SolverMethod::Minres, 2.2, 3), (SolverMethod::Fgmres(3), -2.2, 2)] {
        let (mut handle, schur, mut x) = (handle(), buffer(&[schur]), buffer(&[0.0; 3]));
        let (mut outer, mut inner) = (Solver::new(&device(), method, 3)?, Solver::new(&device(), SolverMethod::Cg, 2)?);
        let (mut report, mut inner_report) = (Report::new(&device())?, Report::new(&device())?);
        let (mut room, mut other_room) = (buffer(&[0.0; 2]), buffer(&[0.0; 2]));
        let graph = handle.capture(|h| {
            let k = Blocks::new(&[2, 1], &[2, 1]).block(0, 0, &s).block(0, 1, b.transposed()).block(1, 0, &b);
            let inverse = inner.inverse(&s, &mut inner_report).relative_tolerance(1e-14).max_iterations(2);
            let m = BlockPreconditioner::new().inverse(2, inverse).inverse(1, compose::diagonal(&schur));
            let m =
                if method == SolverMethod::Minres { m } else { m.block(0, 1, b.transposed()).room(&mut other_room) };
            let system = System::new(k.room(&mut room), &rhs).preconditioner(m).max_iterations(3);
            h.solve(&mut outer, system, &mut x, &mut report)
        })?;
        graph.launch(handle.stream())?;
        let outcome = report.read(&handle)?;
        assert!(outcome.converged() && outcome.iterations == iterations, "{method:?}: {outcome:?}");
        assert!(contents(&x).iter().zip([1.0, 2.0, 3.0]).all(|(x, expected)| (x - expected).abs() < 1e-10));
    }
    Ok(())
}

#[test]
fn parts_that_do_not_fit_are_refused() -> Result<()> {
    let (a, b, x, mut room) = (matrix(), b(), [1.0; 4], buffer(&[0.0]));
    let blocks = || Blocks::new(&[2], &[2, 2]).block(0, 0, &a);
    let two = || BlockPreconditioner::new().inverse(2, &a).inverse(2, &a);
    for (refused, words) in [
        (apply(compose::sum(&a, &a, &mut room), &x[..2], 2), "the room has 1 elements, but needs 2"),
        (apply(compose::product(&b, &a, &mut room), &x[..2], 1), "the room has 1"),
        (apply(blocks().block(0, 1, &a), &x, 2), "needs `room`"),
        (apply(blocks().block(1, 0, &a), &x, 2), "outside 1 × 2 blocks"),
        (apply(blocks().block(0, 1, &b), &x, 2), "block (0, 1) is 1 × 2, but must be 2 × 2"),
        (apply(blocks(), &x[..3], 2), "x has 3 elements"),
        (apply(two().block(0, 1, &a).block(1, 0, &a), &x, 4), "all be below the diagonal"),
        (apply(BlockPreconditioner::new().inverse(4, &a), &x, 4), "must be 4 × 4"),
    ] {
        assert_fails(refused, ErrorKind::InvalidArgument, &[words]);
    }
    assert_fails(
        apply(compose::adjoint(&handle().pack(&a)?), &x[..2], 2),
        ErrorKind::Unsupported,
        &["packed", "with_adjoint"],
    );
    assert_fails(
        apply(compose::adjoint(operator(|h, x, y| h.copy(x, y))), &x, 4),
        ErrorKind::Unsupported,
        &["with_adjoint"],
    );
    Ok(())
}
