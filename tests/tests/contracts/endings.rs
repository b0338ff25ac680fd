//! How solves end on singular, indefinite and badly scaled systems. T(n) is tridiag(−1, 2, −1).

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use respar::SolverMethod::{BiCgStab, Cg, Fgmres, Gmres, Lsmr, Lsqr, Minres, Richardson};
use respar::{
    Buffer, Complex32, Complex64, Csr, Device, ErrorKind, Handle, HostCsr, IndexBase, NullSpace, Outcome,
    PreconditionerKind, Report, Result, Solver, SolverMethod, Stop, System,
};
use respar_clients::harness::is_thorough;
use respar_clients::number::{Number, first_difference};
use respar_tests::*;

const FOR_SQUARE: [SolverMethod; 5] = [Cg, BiCgStab, Gmres(30), Minres, Fgmres(30)];
const ALL: [SolverMethod; 8] = [Cg, BiCgStab, Gmres(30), Minres, Fgmres(30), Lsqr, Lsmr, Richardson];

#[derive(Clone, Debug)]
struct Problem {
    entries: Vec<(usize, usize, Complex64)>,
    b: Vec<Complex64>,
    tolerance: f64,
    limit: usize,
    has_jacobi: bool,
    /// By the diagonal.
    scales_rows: bool,
    has_constant_null_space: bool,
}

struct Solved {
    x: Vec<Complex64>,
    outcome: Outcome,
}

fn norm(vector: impl IntoIterator<Item = f64>) -> f64 {
    vector.into_iter().fold(0.0, f64::hypot)
}

impl Problem {
    fn new(entries: impl IntoIterator<Item = (usize, usize, f64)>, b: &[f64]) -> Self {
        Self {
            entries: entries.into_iter().map(|(row, column, value)| (row, column, value.into())).collect(),
            b: b.iter().map(|&b| b.into()).collect(),
            tolerance: 1e-10,
            limit: 300,
            has_jacobi: false,
            scales_rows: false,
            has_constant_null_space: false,
        }
    }

    /// T(n), with this added to both corners. With −1 every row sums to zero.
    fn line(corners: f64, b: &[f64]) -> Self {
        let diagonal = (0..b.len()).map(|at| (at, at, 2.0 + if at % (b.len() - 1) == 0 { corners } else { 0.0 }));
        Self::new(diagonal.chain((1..b.len()).flat_map(|at| [(at, at - 1, -1.0), (at - 1, at, -1.0)])), b)
    }

    /// The 5-point Laplacian with this diagonal, and b = ones.
    fn grid(side: usize, diagonal: f64) -> Self {
        let links = (0..side * side)
            .flat_map(|at| [(at % side > 0).then(|| (at, at - 1)), (at >= side).then(|| (at, at - side))]);
        let links = links.flatten().flat_map(|(one, other)| [(one, other, -1.0), (other, one, -1.0)]);
        Self::new(links.chain((0..side * side).map(|at| (at, at, diagonal))), &vec![1.0; side * side])
    }

    fn scaled(mut self, matrix: f64, b: f64) -> Self {
        self.entries.iter_mut().for_each(|entry| entry.2 *= matrix);
        self.b.iter_mut().for_each(|element| *element *= b);
        self
    }

    fn solve<T: Number>(&self, method: SolverMethod) -> Result<Solved> {
        if device().kind() == respar::DeviceKind::Cpu {
            return self.solve_on::<T>(handle(), method);
        }
        let (solved, serial) =
            (self.solve_on::<T>(handle(), method)?, self.solve_on::<T>(Handle::new(&Device::cpu(1)?)?, method)?);
        assert_eq!(first_difference(&solved.x, &serial.x), None, "{method:?} differs from the CPU");
        assert_eq!(format!("{:?}", solved.outcome), format!("{:?}", serial.outcome));
        Ok(solved)
    }

    fn solve_on<T: Number>(&self, mut handle: Handle, method: SolverMethod) -> Result<Solved> {
        let (device, size) = (handle.device().clone(), self.b.len());
        let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) =
            self.entries.iter().map(|&(row, column, value)| (row as i32, column as i32, T::narrow(value))).collect();
        let a = Csr::new(&device, HostCsr::from_triplets((size, size), &rows, &columns, &values, IndexBase::Zero)?)?;
        let b = Buffer::from_vec(&device, self.b.iter().map(|&b| T::narrow(b)).collect())?;
        let scales = Buffer::from_vec(&device, self.row_scales().into_iter().map(T::narrow_real).collect())?;
        let jacobi = self.has_jacobi.then(|| handle.plan_preconditioner(&a, PreconditionerKind::Jacobi)).transpose()?;
        let null_space = self.has_constant_null_space.then(|| NullSpace::constant(&mut handle, size)).transpose()?;

        let system = System::new(&a, &b).relative_tolerance(T::narrow_real(self.tolerance)).max_iterations(self.limit);
        let system = null_space.iter().fold(jacobi.iter().fold(system, System::preconditioner), System::null_space);
        let system = if self.scales_rows { system.row_scales(&scales) } else { system };
        let (mut x, mut report) = (Buffer::zeros(&device, size)?, Report::new(&device)?);
        handle.solve(&mut Solver::new(&device, method, size)?, system, &mut x, &mut report)?;
        Ok(Solved { x: handle.download(&x)?.into_iter().map(T::widen).collect(), outcome: report.read(&handle)? })
    }

    fn row_scales(&self) -> Vec<f64> {
        let mut scales = vec![1.0; self.b.len()];
        let diagonal = self.entries.iter().filter(|entry| self.scales_rows && entry.0 == entry.1);
        diagonal.for_each(|&(row, _, value)| scales[row] = 1.0 / value.norm());
        scales
    }

    /// The true relative residual, and how far rounding in `T` may move it.
    fn residual<T: Number>(&self, x: &[Complex64]) -> (f64, f64) {
        let (mut r, mut terms) = (self.b.clone(), self.b.iter().map(|b| b.norm()).collect::<Vec<_>>());
        for &(row, column, value) in &self.entries {
            r[row] -= T::narrow(value).widen() * x[column];
            terms[row] += (value * x[column]).norm();
        }
        let scaled = |rows: Vec<f64>| norm(rows.into_iter().zip(self.row_scales()).map(|(row, scale)| row * scale));
        let [r, b] = [&r, &self.b].map(|vector| scaled(vector.iter().map(|it| it.norm()).collect()));
        (r / b, 16.0 * T::EPSILON * scaled(terms) / b)
    }
}

fn unit_vector(len: usize, at: usize, value: f64) -> Vec<f64> {
    (0..len).map(|index| if index == at { value } else { 0.0 }).collect()
}

fn error(x: &[Complex64], expected: impl Fn(f64) -> f64) -> f64 {
    norm(x.iter().enumerate().map(|(at, x)| (x - expected(at as f64)).norm()))
}

#[test]
fn a_tolerance_of_zero_ends_in_stagnation_at_the_precision() -> Result<()> {
    let problem = Problem { tolerance: 0.0, limit: 1000, ..Problem::grid(8, 4.0).scaled(0.001, 1.0) };
    for method in FOR_SQUARE {
        let Solved { x, outcome } = problem.solve::<f32>(method)?;
        assert_eq!(outcome.stop, Stop::Stagnation, "{method:?}");
        assert!(outcome.relative_residual < 3e-6 && problem.residual::<f32>(&x).0 < 3e-6, "{method:?}: {outcome:?}");
    }
    Ok(())
}

#[test]
fn the_largest_numbers_are_solved_for() -> Result<()> {
    for (method, b, has_jacobi) in
        ALL.into_iter().flat_map(|it| [(it, 1.0, false), (it, 1e308, false), (it, 1e308, true)])
    {
        let problem = Problem { has_jacobi, ..Problem::new([(0, 0, 1e308), (1, 1, 1e308)], &[b, b]) };
        let Solved { x, outcome } = problem.solve::<f64>(method)?;
        if has_jacobi || method != Richardson {
            assert!(outcome.converged() && (x[1].re * 1e308 / b - 1.0).abs() < 1e-9, "{method:?}, {b}: {outcome:?}");
        }
    }
    Ok(())
}

#[test]
fn a_system_scaled_by_powers_of_two_is_solved_as_the_unscaled_one() -> Result<()> {
    fn check<T: Number>(far: i32, tolerance: f64) -> Result<()> {
        for (method, has_jacobi) in ALL.into_iter().flat_map(|method| [(method, false), (method, true)]) {
            if method == Richardson && !has_jacobi {
                continue;
            }
            let problem = Problem { tolerance, has_jacobi, ..Problem::grid(5, 6.0) };
            let plain = problem.solve::<T>(method)?;
            assert!(plain.outcome.converged(), "{method:?}: {:?}", plain.outcome);
            for (matrix, b) in [(far, far), (-far, -far), (far, 0), (-far, 0), (0, far), (0, -far)] {
                let scaled = problem.clone().scaled(2f64.powi(matrix), 2f64.powi(b)).solve::<T>(method)?;
                let case = format!("{method:?}, {has_jacobi}, 2^{matrix} and 2^{b}: {:?}", scaled.outcome);
                assert!(scaled.outcome.converged() && scaled.outcome.iterations == plain.outcome.iterations, "{case}");
                let pairs = scaled.x.iter().zip(&plain.x);
                assert!(
                    norm(pairs.map(|(x, plain)| (x * 2f64.powi(matrix - b) - plain).norm())) < 64.0 * T::EPSILON,
                    "{case}"
                );
            }
        }
        Ok(())
    }
    check::<f64>(980, 1e-10).and(check::<Complex32>(100, 1e-5))
}

#[test]
fn a_singular_system_keeps_its_good_iterate() -> Result<()> {
    let problem = Problem::line(-1.0, &unit_vector(10, 0, 1.0));
    for method in ALL {
        let Solved { x, outcome } = problem.solve::<f64>(method)?;
        let (residual, size) = (problem.residual::<f64>(&x).0, error(&x, |_| 0.0));
        let most = if matches!(method, Cg | BiCgStab | Richardson) { 1.0 } else { 0.32 };
        assert!(residual <= most && size < 1e6, "{method:?} leaves {residual} and an x of {size}: {outcome:?}");
        assert_eq!(outcome.converged(), matches!(method, Lsqr | Lsmr), "{method:?}");
    }
    Ok(())
}

#[test]
fn cg_goes_back_to_its_best_iterate_on_a_nearly_consistent_system() -> Result<()> {
    let b: Vec<f64> = (0..40).map(|at| (f64::from(at) - 19.5).powi(3) + 1e-2).collect();
    for (method, has_jacobi) in [(Cg, false), (Cg, true), (BiCgStab, false), (Minres, true)] {
        let problem = Problem { has_jacobi, ..Problem::line(-1.0, &b) };
        let Solved { x, outcome } = problem.solve::<f64>(method)?;
        assert!(!outcome.converged() && problem.residual::<f64>(&x).0 < 1e-3, "{method:?}: {outcome:?}");
    }
    Ok(())
}

#[test]
fn the_last_iterate_is_kept_only_on_request() -> Result<()> {
    // One step of CG raises this residual.
    let (mut handle, a, b, mut x) =
        (handle(), sparse(&[&[1.0, 0.0], &[0.0, 100.0]]), buffer(&[10.0, 1.0]), buffer(&[0.0; 2]));
    let (mut solver, mut report) = (Solver::new(&device(), Cg, 2)?, Report::new(&device())?);
    for (keeps, expected) in [(false, 0.0), (true, 0.505)] {
        handle.solve(
            &mut solver,
            System::new(&a, &b).max_iterations(1).keep_last_iterate(keeps),
            &mut x,
            &mut report,
        )?;
        assert_eq!((contents(&x)[1], report.read(&handle)?.relative_residual > 1.0), (expected, keeps));
    }
    Ok(())
}

#[test]
fn a_near_breakdown_restarts() -> Result<()> {
    for size in [10, 20] {
        let entries = (0..size).map(|at| (at, at, 1.0)).chain((1..size).map(|at| (at, at - 1, -1.0)));
        let Solved { x, outcome } = Problem::new(entries, &vec![1.0; size]).solve::<f64>(BiCgStab)?;
        assert!(outcome.converged() && error(&x, |at| at + 1.0) < 1e-7, "{outcome:?}");
    }
    Ok(())
}

#[test]
fn scaled_rows_show_the_error_that_large_rows_hide() -> Result<()> {
    let problem = Problem { tolerance: 1e-8, limit: 2000, ..Problem::line(1e9, &unit_vector(50, 49, 1e9)) };
    assert!(error(&problem.solve::<f64>(Cg)?.x, |at| at / 49.0) > 1.0);
    for (method, has_jacobi) in
        FOR_SQUARE.into_iter().flat_map(|it| [(it, false), (it, true)]).chain([(Lsqr, false), (Lsmr, false)])
    {
        let Solved { x, outcome } =
            Problem { scales_rows: true, has_jacobi, ..problem.clone() }.solve::<f64>(method)?;
        assert!(outcome.converged() && error(&x, |at| at / 49.0) < 1e-4, "{method:?}, {has_jacobi}: {outcome:?}");
    }
    Ok(())
}

#[test]
fn a_null_space_is_projected_out_of_x_and_b() -> Result<()> {
    // The residual of the solution is a constant 0.1.
    let expected = |at: f64| 2.85 - at + at * (at + 1.0) / 20.0;
    for (method, has_jacobi) in ALL[..7].iter().flat_map(|&method| [(method, false), (method, true)]) {
        let problem =
            Problem { has_constant_null_space: true, has_jacobi, ..Problem::line(-1.0, &unit_vector(10, 0, 1.0)) };
        let Solved { x, outcome } = problem.solve::<f64>(method)?;
        assert!(outcome.converged() && error(&x, expected) < 1e-7, "{method:?}, {has_jacobi}: {x:?}, {outcome:?}");
    }
    Ok(())
}

#[test]
fn a_null_space_may_have_several_vectors_that_are_not_orthogonal() -> Result<()> {
    let (mut handle, b, mut x) = (handle(), buffer(&[3.0, 1.0, 5.0]), buffer(&[9.0; 3]));
    let a = sparse(&[&[1.0, -1.0, 0.0], &[-1.0, 1.0, 0.0], &[0.0; 3]]);
    let null_space = NullSpace::new(&mut handle, 3, &buffer(&[1.0, 1.0, 1.0, 2.0, 2.0, 0.0]))?;
    let (mut solver, mut report) = (Solver::new(&device(), Cg, 3)?, Report::new(&device())?);
    handle.solve(&mut solver, System::new(&a, &b).null_space(&null_space).start_from_x(true), &mut x, &mut report)?;
    assert!(report.read(&handle)?.converged() && null_space.dimension() == 2);
    assert!(norm(contents(&x).iter().zip([0.5, -0.5, 0.0]).map(|(x, expected)| x - expected)) < 1e-12);

    for (vectors, words) in [
        (&[1.0, 2.0][..], "one or more vectors of 3"),
        (&[], "one or more"),
        (&[0.0; 3], "vector 0 is zero"),
        (&[1.0, 2.0, 3.0, 2.0, 4.0, 6.0], "vector 1 is zero, or a combination"),
        (&[1.0, f64::NAN, 0.0], "not finite"),
    ] {
        assert_fails(NullSpace::new(&mut handle, 3, &buffer(vectors)), ErrorKind::InvalidArgument, &[words]);
    }
    let short = NullSpace::constant(&mut handle, 2)?;
    let refused = handle.solve(&mut solver, System::new(&a, &b).null_space(&short), &mut x, &mut report);
    assert_fails(refused, ErrorKind::InvalidArgument, &["null space", "needs 3"]);
    Ok(())
}

/// A graph's Laplacian, shifted to be singular, nearly so, indefinite or definite, and perhaps unsymmetric or badly scaled.
fn draw<T: Number>(random: &mut Xoshiro256PlusPlus) -> Problem {
    let size = random.random_range(2..24usize);
    let shift = [0.0, 8.0 * T::EPSILON, T::EPSILON.sqrt(), -0.7, 0.5][random.random_range(0..5)];
    let (drift, spread) = ([0.0, 0.0, 0.5][random.random_range(0..3)], [0, 0, 8][random.random_range(0..3)]);
    let phases: Vec<_> = (0..size).map(|at| Complex64::I.powi(if T::IS_COMPLEX { at as i32 } else { 0 })).collect();
    let sizes: Vec<_> = phases.iter().map(|phase| phase * 2f64.powi(random.random_range(-spread..=spread))).collect();
    let (mut diagonal, mut entries) = (vec![shift; size], Vec::new());
    for row in 1..size {
        let (column, weight) =
            (random.random_range(row.saturating_sub(3)..row), f64::from(random.random_range(1..16i32)) / 8.0);
        for (from, to, weight) in [(row, column, weight * (1.0 + drift)), (column, row, weight)] {
            entries.push((from, to, -weight));
            diagonal[from] += weight;
        }
    }
    entries.extend(diagonal.into_iter().enumerate().map(|(at, value)| (at, at, value)));
    let mut b: Vec<f64> = (0..size).map(|_| f64::from(random.random_range(-32..32i32)) + 0.5).collect();
    if random.random() {
        b[0] -= b.iter().sum::<f64>() - 1.0 / 64.0;
    }
    let mut problem = Problem::new(entries, &b);
    problem.entries.iter_mut().for_each(|(row, column, value)| *value *= sizes[*row] * sizes[*column].conj());
    problem.b.iter_mut().zip(&sizes).for_each(|(b, size)| *b *= size);
    let tolerance = T::rounded([0.0, T::EPSILON.sqrt()][random.random_range(0..2)]);
    let (limit, has_jacobi, scales_rows) = (random.random_range(1..80), random.random(), random.random_ratio(1, 4));
    let [matrix, b] = [(); 2].map(|()| 2f64.powi(random.random_range(-40..40)));
    Problem { tolerance, limit, has_jacobi, scales_rows, ..problem.scaled(matrix, b) }
}

#[test]
fn hard_systems_get_a_true_report_and_about_their_best_iterate() -> Result<()> {
    fn check<T: Number>(seed: u64) -> Result<()> {
        let problem = draw::<T>(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for method in ALL {
            let Solved { x, outcome } = problem.solve::<T>(method)?;
            let ((actual, rounding), reported) = (problem.residual::<T>(&x), outcome.relative_residual);
            let case = format!("seed {seed}, {}, {method:?}: {actual} ± {rounding}, {outcome:?}", T::NAME);
            assert!((actual - reported).abs() <= rounding && reported <= 1.0 + 16.0 * T::EPSILON, "{case}");
            assert!(outcome.optimality.is_some() || outcome.converged() == (reported <= problem.tolerance), "{case}");

            // A shorter solve returns one of the same iterates.
            let shorter = Problem { limit: outcome.iterations / 2, ..problem.clone() };
            let (earlier, doubt) = problem.residual::<T>(&shorter.solve::<T>(method)?.x);
            assert!(reported <= 4.0 * (earlier + doubt), "{case}, but it had {earlier} ± {doubt}");
        }
        Ok(())
    }
    let checks = [check::<f32>, check::<f64>, check::<Complex32>, check::<Complex64>];
    (0..if is_thorough() { 1000 } else { 24 }).try_for_each(|seed| checks[seed as usize % 4](seed))
}
