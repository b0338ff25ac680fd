//! Letting respar choose a solver.

use respar::automatic::{Approach, AutoOptions, AutoOutcome};
use respar::{Csr, FactorKind, Result};
use respar_tests::*;

use crate::direct::{floating, from_entries, generated, product, saddle_point, scrambled};

/// A grid's Laplacian, with each entry changed.
fn grid(width: usize, change: impl Fn(usize, usize, f64) -> f64) -> Result<Csr<f64>> {
    let grid = generated(&format!("stencil5:{width}"));
    from_entries(grid.rows(), grid.entries().map(|(row, column, value)| (row, column, change(row, column, value))))
}

fn solve(a: &Csr<f64>, b: &[f64], options: AutoOptions<'_, f64>) -> Result<(Vec<f64>, AutoOutcome)> {
    let mut x = buffer(b);
    let outcome = handle().solve_automatically(a, &buffer(b), &mut x, options)?;
    Ok((contents(&x), outcome))
}

#[test]
fn it_factors_a_small_system_and_knows_a_singular_one() -> Result<()> {
    let (unknowns, constraints, entries) = saddle_point(8);
    for (a, kind, is_singular) in [
        (from_entries(unknowns + constraints, entries)?, FactorKind::Ldlh, false),
        (floating(8)?, FactorKind::Cholesky, true),
        (sparse(&[&[1.0, 0.0, 0.0], &[2.0, 0.0, 0.0], &[1.0, 1.0, 1.0]]), FactorKind::Lu, true),
    ] {
        let in_range = product(&a, &(0..a.rows()).map(scrambled).collect::<Vec<_>>())?;
        for (b, converges) in [(in_range.repeat(2), true), (vec![1.0; a.rows()], !is_singular)] {
            let (_, outcome) = solve(&a, &b, AutoOptions::default())?;
            assert_eq!((outcome.converged(), outcome.is_singular, outcome.attempts.len()), (converges, is_singular, 1));
            assert!(matches!(outcome.kept().approach, Approach::Direct { summary, .. } if summary.kind == kind));
        }
    }
    Ok(())
}

#[test]
fn it_goes_on_after_an_overflow_but_not_after_a_nan() -> Result<()> {
    let ending = |diagonal: f64, upper: f64, b: [f64; 2]| -> Result<_> {
        let a = from_entries(2, [(0, 0, diagonal), (0, 1, upper), (1, 0, 1.0), (1, 1, diagonal)])?;
        let (_, outcome) = solve(&a, &b, AutoOptions::default())?;
        Ok((outcome.converged(), outcome.is_singular, outcome.attempts.len()))
    };
    // The diagonal is positive, so Cholesky comes first.
    assert_eq!(ending(1e-200, 1.0, [1.0, 2.0])?, (true, false, 2));
    assert_eq!(ending(2.0, f64::NAN, [1.0, 2.0])?, (false, false, 1));
    assert_eq!(ending(f64::NAN, 5.0, [1.0, 2.0])?, (false, false, 1));
    assert_eq!(ending(2.0, 1.0, [1.0, f64::NAN])?, (false, false, 1));
    Ok(())
}

#[test]
fn poor_pivots_that_solve_an_easy_b_do_not_pass_for_a_singular_matrix() -> Result<()> {
    let a = grid(16, |row, column, _| match row == column {
        true => 1e-30,
        false => scrambled(row * column * (row + column)) - 0.5,
    })?;
    let (_, outcome) = solve(&a, &vec![0.0; a.rows()], AutoOptions::default())?;
    assert_eq!((outcome.converged(), outcome.is_singular, outcome.attempts.len()), (true, false, 2));
    assert_eq!(outcome.kept(), &outcome.attempts[0]);
    Ok(())
}

#[test]
fn a_tolerance_beyond_the_precision_does_not_end_in_a_costly_factorization() -> Result<()> {
    const ROWS: usize = 12_000;
    // Links at random fill the factors, and the diagonal dominates them.
    let link = |at: usize| (at % ROWS, (scrambled(at * at) * ROWS as f64) as usize, scrambled(at));
    let a = from_entries(ROWS, (0..5 * ROWS).map(link).chain((0..ROWS).map(|row| (row, row, 20.0))))?;
    let b: Vec<_> = (0..ROWS).map(scrambled).collect();
    let options = AutoOptions::default().relative_tolerance(1e-18);
    let (_, outcome) = solve(&a, &b, options)?;
    assert!(!outcome.converged() && outcome.kept().relative_residual() < 1e-14, "{outcome:?}");
    assert!(matches!(&outcome.attempts[..], [only] if matches!(only.approach, Approach::Preconditioned { .. })));
    Ok(())
}

#[test]
fn a_short_time_step_is_solved_with_no_multigrid() -> Result<()> {
    const ROWS: usize = 70_000;
    for (mass, has_multigrid) in [(0.5, false), (0.001, true)] {
        let links = (1..ROWS).flat_map(|row| [(row, row - 1, -1.0), (row - 1, row, -1.0)]);
        let a = from_entries(ROWS, links.chain((0..ROWS).map(|row| (row, row, 2.0 + mass))))?;
        let b: Vec<_> = (0..ROWS).map(scrambled).collect();
        let (mut x, b, options) = (buffer(&b), buffer(&b), AutoOptions::default());
        let (outcome, kept) = respar::foreign::solve_and_keep(&mut handle(), &a, b.view(), x.view_mut(), options)?;
        assert!(outcome.converged() && outcome.attempts.len() == 1, "{outcome:?}");
        assert_eq!(matches!(outcome.kept().approach, Approach::Multigrid { .. }), has_multigrid);
        // Harder values must soon get a new choice.
        assert!(kept.and_then(|kept| kept.iteration).is_some_and(|(_, limit)| limit <= 600));
    }
    Ok(())
}

#[test]
fn the_right_x_is_kept_although_large_rows_give_it_a_large_residual() -> Result<()> {
    let scale = |row: usize| if row.is_multiple_of(2) { 2f64.powi(35) } else { 2f64.powi(-35) };
    let (plain, scaled) = (grid(10, |_, _, value| value)?, grid(10, |row, _, value| scale(row) * value)?);
    let b: Vec<_> = (0..plain.rows()).map(|row| 1.0 / scale(row)).collect();
    let (wanted, _) = solve(&plain, &b, AutoOptions::default())?;
    for only_direct in [false, true] {
        let (x, outcome) = solve(&scaled, &vec![1.0; b.len()], AutoOptions::default().only_direct(only_direct))?;
        assert!(outcome.kept().relative_residual() > 1.0 && !outcome.is_singular, "{outcome:?}");
        assert!(x.iter().zip(&wanted).all(|(x, wanted)| (x / wanted - 1.0).abs() < 1e-12));
    }
    Ok(())
}

#[test]
fn columns_of_very_different_sizes_do_not_pass_for_a_singular_matrix() -> Result<()> {
    let a = grid(20, |_, column, value| if column < 200 { value } else { 1e14 * value })?;
    let (_, outcome) = solve(&a, &vec![1.0; a.rows()], AutoOptions::default())?;
    assert!(outcome.converged() && !outcome.is_singular, "{outcome:?}");
    Ok(())
}

#[test]
fn strong_convection_keeps_its_diagonal_and_a_singular_case_gets_a_matching_too() -> Result<()> {
    let convection = |row: usize, column: usize, value: f64| 0.01 * value + f64::from(column.cmp(&row) as i8);
    let matched_rows = |outcome: &AutoOutcome| -> Vec<_> {
        let approaches = outcome.attempts.iter().map(|attempt| &attempt.approach);
        approaches
            .filter_map(|it| if let Approach::Direct { summary, .. } = it { Some(summary.matched_rows) } else { None })
            .collect()
    };
    let a = grid(80, convection)?;
    let (x, outcome) = solve(&a, &product(&a, &vec![1.0; a.rows()])?, AutoOptions::default())?;
    assert_eq!(matched_rows(&outcome), [0], "{outcome:?}");
    assert!(x.iter().all(|x| (x - 1.0).abs() < 1e-10));

    // Now each row sums to zero.
    let sums = product(&a, &vec![1.0; a.rows()])?;
    let a =
        grid(80, |row, column, value| convection(row, column, value) - if row == column { sums[row] } else { 0.0 })?;
    let (_, outcome) =
        solve(&a, &product(&a, &(0..a.rows()).map(scrambled).collect::<Vec<_>>())?, AutoOptions::default())?;
    assert!(outcome.converged() && outcome.is_singular, "{outcome:?}");
    assert!(matches!(matched_rows(&outcome)[..], [0, moved, ..] if moved > 0), "{outcome:?}");
    Ok(())
}
