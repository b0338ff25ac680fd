//! The direct solver: hard matrices, its status, its measures and its uses.

use respar::direct::{DirectOptions, DirectOutcome, FillOrdering, Flaw};
use respar::{
    Buffer, Complex64, Csr, ErrorKind, FactorKind, Factorization, HostCsr, IndexBase, MultigridOptions, Refinement,
    Report, Result, Solver, SolverMethod, System, compose,
};
use respar_clients::generators::Generator;
use respar_clients::number::Number;
use respar_tests::*;

type Entries = Vec<(usize, usize, f64)>;

pub fn generated(name: &str) -> HostCsr<f64> {
    Generator::parse(name).and_then(|it| it.and_then(Generator::generate).ok()).expect("it is a small generator")
}

pub fn from_entries<T: Number>(rows: usize, entries: impl IntoIterator<Item = (usize, usize, T)>) -> Result<Csr<T>> {
    let entries = entries.into_iter().map(|(row, column, value)| (row as i32, column as i32, value));
    let (down, across, values): (Vec<_>, Vec<_>, Vec<_>) = entries.collect();
    Csr::new(&device(), HostCsr::from_triplets((rows, rows), &down, &across, &values, IndexBase::Zero)?)
}

/// Between 0 and 1.
pub fn scrambled(number: usize) -> f64 {
    ((number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 11) as f64 / (1u64 << 53) as f64
}

/// A grid's Laplacian, with a constraint on each third pair of unknowns.
pub fn saddle_point(width: usize) -> (usize, usize, Entries) {
    let unknowns = width * width;
    let mut entries: Entries = generated(&format!("stencil5:{width}")).entries().collect();
    let constraints = unknowns / 3;
    for at in 0..constraints {
        for (column, value) in [(3 * at, 1.0), (3 * at + 1, -0.5 - scrambled(at))] {
            entries.extend([(unknowns + at, column, value), (column, unknowns + at, value)]);
        }
    }
    (unknowns, constraints, entries)
}

/// The Laplacian of a grid with no boundary, which takes the constants to zero.
pub fn floating(width: usize) -> Result<Csr<f64>> {
    let edges: Entries =
        generated(&format!("stencil5:{width}")).entries().filter(|(row, column, _)| row != column).collect();
    from_entries(
        width * width,
        edges.iter().flat_map(|&(row, column, value)| [(row, column, value), (row, row, -value)]),
    )
}

fn solve<T: Number>(factors: &Factorization<T>, b: &[T]) -> Result<(Vec<T>, DirectOutcome)> {
    let (mut h, mut x, mut refinement) = (handle(), buffer(b), Refinement::new(factors, 1)?);
    h.solve_direct(factors, &buffer(b), &mut x, &mut refinement)?;
    Ok((contents(&x), refinement.read(&h)?[0]))
}

pub fn product(a: &Csr<f64>, x: &[f64]) -> Result<Vec<f64>> {
    let mut b = buffer(x);
    handle().spmv(1.0, a, &buffer(x), 0.0, &mut b).map(|()| contents(&b))
}

/// Each element of the solution is found, however small it is.
#[track_caller]
fn assert_finds(a: &Csr<f64>, factors: &Factorization<f64>, wanted: &[f64]) -> Result<()> {
    let (x, outcome) = solve(factors, &product(a, wanted)?)?;
    assert!(outcome.is_solved && outcome.backward_error < 1e-13, "{outcome:?}");
    assert!(x.iter().zip(wanted).all(|(x, wanted)| (x / wanted - 1.0).abs() < 1e-8));
    Ok(())
}

fn flaw_of<T: Number>(factors: &Factorization<T>) -> Result<Option<(Flaw, usize)>> {
    Ok(factors.status().read(&handle())?[0].flaw)
}

#[test]
fn a_saddle_point_is_solved_with_its_inertia() -> Result<()> {
    let (unknowns, constraints, entries) = saddle_point(18);
    let a = from_entries(unknowns + constraints, entries)?;
    for kind in [FactorKind::Ldlh, FactorKind::Lu] {
        let factors = handle().plan_factorization(&a, kind)?;
        assert_eq!((flaw_of(&factors)?, factors.summary().matched_rows >= 2 * constraints), (None, true));
        assert_finds(&a, &factors, &vec![1.0; a.rows()])?;
    }
    let inertia = handle().plan_factorization(&a, FactorKind::Ldlt)?.inertia(&handle())?[0];
    assert_eq!([inertia.positive, inertia.negative, inertia.zero], [unknowns, constraints, 0]);
    Ok(())
}

#[test]
fn rows_and_columns_of_any_size_and_order_are_solved() -> Result<()> {
    let (rows, scale) = (225, |at: usize| 10f64.powi((scrambled(at) * 120.0) as i32 - 60));
    let grid = generated("stencil5:15");
    let shuffled = grid
        .entries()
        .map(|(row, column, value)| ((row * 7 + 1) % rows, column, value * scale(row) * scale(rows + column)));
    let a = from_entries(rows, shuffled)?;
    let wanted: Vec<_> = (0..rows).map(|column| 1.0 / scale(rows + column)).collect();
    assert_finds(&a, &handle().plan_factorization(&a, FactorKind::Lu)?, &wanted)?;

    let a = from_entries(
        rows,
        grid.entries().map(|(row, column, value)| (row, column, value * (scale(row) * scale(column)))),
    )?;
    let wanted: Vec<_> = (0..rows).map(|column| 1.0 / scale(column)).collect();
    [FactorKind::Cholesky, FactorKind::Ldlh]
        .into_iter()
        .try_for_each(|kind| assert_finds(&a, &handle().plan_factorization(&a, kind)?, &wanted))
}

#[test]
fn a_refresh_scales_anew_and_returns_to_the_first_bits() -> Result<()> {
    let (mut h, mut a) = (handle(), Csr::new(&device(), generated("stencil5:9"))?);
    let (mut factors, b) = (h.plan_factorization(&a, FactorKind::Lu)?, vec![1.0; a.rows()]);
    let first = solve(&factors, &b)?.0;
    let tiny = 0.5f64.powi(700);
    for (factor, unit) in [(tiny, 1.0 / tiny), (1.0 / tiny, 1.0)] {
        h.scale(factor, a.values_mut())?;
        h.refresh(&mut factors, &a)?;
        assert_eq!(solve(&factors, &b)?.0, first.iter().map(|x| x * unit).collect::<Vec<_>>());
    }
    Ok(())
}

#[test]
fn dense_rows_and_long_chains_fill_little() -> Result<()> {
    let rows = 3000;
    let arrow = (1..rows).flat_map(|at| [(at, at, 2.0), (0, at, 1.0), (at, 0, 1.0)]).chain([(0, 0, 2.0 * rows as f64)]);
    let chain = (1..rows).flat_map(|at| [(at, at, 3.0), (at - 1, at, -1.0), (at, at - 1, -1.0)]).chain([(0, 0, 3.0)]);
    for a in [from_entries(rows, arrow)?, from_entries(rows, chain)?] {
        let factors = handle().plan_factorization(&a, FactorKind::Cholesky)?;
        assert_eq!(factors.summary().entries, 2 * rows as u64 - 1);
        assert_finds(&a, &factors, &vec![1.0; rows])?;
    }
    Ok(())
}

#[test]
fn flaws_are_named_with_their_rows_and_mend_at_the_next_refresh() -> Result<()> {
    let (mut h, mut a) = (handle(), sparse(&[&[4.0, 1.0, 0.0], &[1.0, 3.0, 0.0], &[0.0, 0.0, 2.0]]));
    let mut factors = h.plan_factorization(&a, FactorKind::Cholesky)?;
    let refresh = h.capture(|h| h.refresh(&mut factors, &a))?;
    for (last, flaw) in [
        (-2.0, Some(Flaw::NotPositiveDefinite)),
        (0.0, Some(Flaw::Singular)),
        (f64::NAN, Some(Flaw::NotFinite)),
        (2.0, None),
    ] {
        h.upload(&[last], a.values_mut().slice(4..)?)?;
        refresh.launch(h.stream())?;
        assert_eq!(flaw_of(&factors)?, flaw.map(|flaw| (flaw, 2)));
        assert_eq!(h.download(factors.status().perturbed_pivots())?, [u64::from(last == 0.0)]);
        assert_eq!(solve(&factors, &[1.0; 3])?.1.is_solved, last.abs() == 2.0);
    }
    Ok(())
}

#[test]
fn a_singular_system_is_solved_only_if_it_has_a_solution() -> Result<()> {
    let no_second_row = sparse(&[&[1.0, 2.0, 0.0], &[0.0; 3], &[0.0, 1.0, 1.0]]);
    let two_rows_in_one_column = sparse(&[&[1.0, 0.0, 0.0], &[2.0, 0.0, 0.0], &[1.0, 1.0, 1.0]]);
    for (a, kind) in
        [(no_second_row, FactorKind::Lu), (two_rows_in_one_column, FactorKind::Lu), (floating(9)?, FactorKind::Ldlh)]
    {
        let factors = handle().plan_factorization(&a, kind)?;
        assert!(matches!(flaw_of(&factors)?, Some((Flaw::Singular, _))));
        assert!(!solve(&factors, &vec![1.0; a.rows()])?.1.is_solved);
        assert!(solve(&factors, &product(&a, &(0..a.rows()).map(scrambled).collect::<Vec<_>>())?)?.1.is_solved);
        assert_eq!(factors.log_determinant(&handle())?[0].sign, 0.0);
        assert_eq!(factors.estimate_condition(&mut handle())?, [f64::INFINITY]);
    }
    Ok(())
}

#[test]
fn analysing_again_mends_pivots_that_the_values_have_left() -> Result<()> {
    let rows = 200;
    let ring = |shift: usize| {
        (0..rows).flat_map(move |row| [0, 1].map(|step| (row, (row + step) % rows, f64::from(step == shift))))
    };
    let (mut h, mut a) = (handle(), from_entries(rows, ring(0))?);
    let mut factors = h.plan_factorization(&a, FactorKind::Lu)?;
    h.copy(from_entries(rows, ring(1))?.values(), a.values_mut())?;
    h.refresh(&mut factors, &a)?;
    assert!(flaw_of(&factors)?.is_some());
    factors = h.plan_factorization(&a, FactorKind::Lu)?;
    assert_eq!(flaw_of(&factors)?, None);
    assert_finds(&a, &factors, &vec![1.0; rows])
}

#[test]
fn a_rehearsal_finds_the_pivots_that_exact_cancellation_hides() -> Result<()> {
    let grid = generated("stencil7:9");
    let sign = |at: usize| if scrambled(at * at) < 0.5 { -1.0 } else { 1.0 };
    let a =
        from_entries(grid.rows(), grid.entries().enumerate().map(|(at, (row, column, _))| (row, column, sign(at))))?;
    assert!(flaw_of(&handle().plan_factorization(&a, FactorKind::Lu)?)?.is_some());
    let factors = handle().plan_factorization(&a, DirectOptions::new(FactorKind::Lu).rehearse(true))?;
    assert_eq!(flaw_of(&factors)?, None);
    assert_finds(&a, &factors, &vec![1.0; a.rows()])
}

/// By elimination with partial pivoting.
fn dense_determinant(mut rows: Vec<Vec<Complex64>>) -> Complex64 {
    let mut determinant = Complex64::ONE;
    while let Some(best) = (0..rows.len()).max_by(|&a, &b| rows[a][0].norm().total_cmp(&rows[b][0].norm())) {
        let pivot = rows.remove(best);
        determinant *= if best % 2 == 0 { pivot[0] } else { -pivot[0] };
        rows.iter_mut()
            .for_each(|row| *row = (1..row.len()).map(|at| row[at] - row[0] / pivot[0] * pivot[at]).collect());
    }
    determinant
}

#[test]
fn the_determinant_has_the_sign_of_every_exchange() -> Result<()> {
    for (rows, kind) in
        (41..45).flat_map(|rows| [FactorKind::Lu, FactorKind::Ldlh, FactorKind::Ldlt].map(|kind| (rows, kind)))
    {
        let entry = |row: usize, column: usize| {
            let at =
                if kind == FactorKind::Lu { row * rows + column } else { row.max(column) * rows + row.min(column) };
            let twist = if kind == FactorKind::Ldlh && row < column { -1.0 } else { 1.0 };
            Complex64::new(scrambled(at * at) - 0.5, twist * scrambled(at * at + 5))
                * f64::from(row != column && scrambled(at * at * at) > 0.3)
                * 1e3
        };
        let dense: Vec<Vec<_>> = (0..rows).map(|row| (0..rows).map(|column| entry(row, column)).collect()).collect();
        let entries = (0..rows * rows).map(|at| (at / rows, at % rows, dense[at / rows][at % rows]));
        let a = from_entries(rows, entries.filter(|entry| entry.2 != Complex64::ZERO))?;
        let (found, wanted) =
            (handle().plan_factorization(&a, kind)?.log_determinant(&handle())?[0], dense_determinant(dense));
        assert!((found.sign - wanted / wanted.norm()).norm() < 1e-8, "{kind} of {rows}: {found:?}, not {wanted}");
        assert!((found.log_abs - wanted.norm().ln()).abs() < 1e-8);
    }
    Ok(())
}

#[test]
fn the_condition_of_a_chain_is_estimated() -> Result<()> {
    let rows = 99;
    let a = from_entries(
        rows,
        (0..rows).flat_map(|at| [(at, at, 1.0), (at, at.saturating_sub(1), if at == 0 { 0.0 } else { -1.0 })]),
    )?;
    let estimate = handle().plan_factorization(&a, FactorKind::Lu)?.estimate_condition(&mut handle())?[0];
    assert!((estimate - 2.0 * rows as f64).abs() < 1e-9, "{estimate}");
    Ok(())
}

#[test]
fn the_best_ordering_fills_least_and_threads_that_plan_at_once_agree() -> Result<()> {
    let a = Csr::new(&device(), generated("stencil7:13"))?;
    let analyze = |ordering| {
        handle().analyze(&a, DirectOptions::new(FactorKind::Cholesky).ordering(ordering)).map(|it| *it.summary())
    };
    let natural: Vec<_> = (0..a.rows()).collect();
    let orderings = [
        FillOrdering::MinimumDegree,
        FillOrdering::NestedDissection,
        FillOrdering::Given(&natural),
        FillOrdering::Best,
    ];
    let [degree, dissection, given, best] = orderings.map(|ordering| analyze(ordering).expect("the matrix is valid"));
    assert!(best.entries == degree.entries.min(dissection.entries) && best.entries < given.entries);
    std::thread::scope(|scope| {
        let threads = [(); 3].map(|()| scope.spawn(|| analyze(FillOrdering::NestedDissection)));
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().expect("it does not panic").map(|it| assert_eq!(it, dissection)))
    })
}

#[test]
fn spare_threads_do_not_change_the_order() -> Result<()> {
    // The cube deserves further attempts at its separators, and the square does not.
    for name in ["stencil7:14", "stencil5:60"] {
        let analyze = |threads| -> Result<_> {
            let device = respar::Device::cpu(threads)?;
            let options = DirectOptions::new(FactorKind::Cholesky).ordering(FillOrdering::NestedDissection);
            Ok(*respar::Handle::new(&device)?.analyze(&Csr::new(&device, generated(name))?, options)?.summary())
        };
        assert_eq!(analyze(1)?, analyze(13)?, "{name}");
    }
    Ok(())
}

#[test]
fn factors_that_are_too_large_are_refused_with_their_cost() -> Result<()> {
    let (mut h, a) = (handle(), Csr::new(&device(), generated("stencil5:20"))?);
    let analysis = h.analyze(&a, DirectOptions::new(FactorKind::Lu).batch(1 << 40))?;
    assert!(analysis.summary().bytes > 1 << 50);
    assert_fails(h.factor(analysis, &a), ErrorKind::OutOfMemory, &["too large", "entries", "operations"]);
    Ok(())
}

#[test]
fn bad_input_is_refused() -> Result<()> {
    let (mut h, a, invalid) = (handle(), matrix(), ErrorKind::InvalidArgument);
    let given = |order| DirectOptions::new(FactorKind::Lu).ordering(FillOrdering::Given(order));
    assert_fails(h.plan_factorization(&a, FactorKind::Cholesky), invalid, &["symmetric", "(0, 1)"]);
    assert_fails(h.plan_factorization(&sparse(&[&[1.0, 2.0]]), FactorKind::Lu), invalid, &["square"]);
    assert_fails(h.plan_factorization(&a, given(&[1, 1])), invalid, &["column 1 twice"]);
    assert_fails(h.plan_factorization(&a, given(&[0, 2])), invalid, &["column 2"]);
    assert_fails(h.plan_factorization(&a, given(&[0])), invalid, &["1 columns"]);
    assert_fails(h.plan_factorization(&a, given(&[0, 1]).batch(0)), invalid, &["batch"]);
    let analysis = h.analyze(&a, FactorKind::Lu)?;
    assert_fails(h.factor(analysis, &matrix()), invalid, &["another matrix"]);
    let mut factors = h.plan_factorization(&a, FactorKind::Lu)?;
    assert_fails(h.refresh(&mut factors, &matrix()), invalid, &["another matrix"]);
    assert_fails(h.refresh_batch(&mut factors, &buffer(&[1.0])), invalid, &["values"]);
    assert_fails(factors.inertia(&h), invalid, &["Hermitian"]);
    assert_fails(Refinement::new(&factors, 1)?.read(&h), invalid, &["no solve"]);
    let mut other = Refinement::new(&h.plan_factorization(&sparse(&[&[1.0]]), FactorKind::Lu)?, 2)?;
    assert_fails(
        h.solve_direct(&factors, &buffer(&[1.0; 2]), &mut buffer(&[1.0; 2]), &mut other),
        invalid,
        &["another size"],
    );
    Ok(())
}

#[test]
fn factors_precondition_in_single_precision_and_solve_multigrid_s_last_level() -> Result<()> {
    let (mut h, a) = (handle(), Csr::new(&device(), generated("stencil5:40"))?);
    let (b, mut x, mut report) = (buffer(&vec![1.0; a.rows()]), buffer(&vec![0.0; a.rows()]), Report::new(&device())?);
    let mut solver = Solver::new(&device(), SolverMethod::Cg, a.rows())?;

    let mut single = a.zeros_like::<f32>()?;
    h.convert(a.values(), single.values_mut())?;
    let (factors, mut room) =
        (h.plan_factorization(&single, FactorKind::Cholesky)?, Buffer::zeros(&device(), 2 * a.rows())?);
    let system = System::new(&a, &b).preconditioner(compose::converted(&factors, &mut room)).relative_tolerance(1e-11);
    h.solve(&mut solver, system, &mut x, &mut report)?;
    assert!(matches!(report.read(&h)?, outcome if outcome.converged() && outcome.iterations <= 4));

    for (rows, levels, most_iterations) in [(1000, 2, 12), (1600, 1, 1)] {
        let multigrid = h.plan_multigrid(&a, MultigridOptions::classical().factor_from(rows))?;
        assert!(multigrid.summary().has_direct_solve && multigrid.summary().levels.len() == levels);
        h.solve(&mut solver, System::new(&a, &b).preconditioner(&multigrid), &mut x, &mut report)?;
        assert!(matches!(report.read(&h)?, outcome if outcome.converged() && outcome.iterations <= most_iterations));
    }
    Ok(())
}
