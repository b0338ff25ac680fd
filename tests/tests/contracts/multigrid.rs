//! Multigrid converges in few iterations with its defaults, and does no harm where it cannot help.

use respar::{
    Buffer, Complex32, Complex64, Csr, Dense, DenseLayout, ErrorKind, HostCsr, IndexBase, Multigrid, MultigridOptions,
    Operator, Outcome, PreconditionerKind, Report, Result, Smoother, Solver, SolverMethod, System, rigid_body_modes,
};
use respar_clients::coordinates::Coordinates;
use respar_clients::generators::Generator;
use respar_clients::number::Number;
use respar_tests::*;

fn generator(name: &str) -> Generator {
    Generator::parse(name).expect("it is a generator").expect("it has a size")
}

fn generated<T: Number>(name: &str) -> Result<Csr<T>> {
    Csr::new(&device(), generator(name).generate().expect("it is small"))
}

fn from_entries(rows: usize, entries: impl IntoIterator<Item = (usize, usize, f64)>) -> Result<Csr<f64>> {
    let entries = entries.into_iter().map(|(row, column, value)| (row as i32, column as i32, value));
    let (down, across, values): (Vec<_>, Vec<_>, Vec<_>) = entries.collect();
    Csr::new(&device(), HostCsr::from_triplets((rows, rows), &down, &across, &values, IndexBase::Zero)?)
}

/// The entries of the Laplacian of a square grid, whose rows all sum to zero.
fn diffusion(width: usize, conductance: impl Fn(usize, usize) -> f64) -> Vec<(usize, usize, f64)> {
    let neighbours = |node: usize| [(node % width + 1 < width, node + 1), (node + width < width * width, node + width)];
    let edges =
        (0..width * width).flat_map(|a| neighbours(a).into_iter().filter(|edge| edge.0).map(move |(_, b)| (a, b)));
    edges
        .flat_map(|(a, b)| {
            [(a, a, 1.0), (b, b, 1.0), (a, b, -1.0), (b, a, -1.0)].map(|(i, j, sign)| (i, j, sign * conductance(a, b)))
        })
        .collect()
}

/// The right-hand side is in the matrix's range.
fn solve<T: Number>(a: &Csr<T>, m: impl Operator<T>, method: SolverMethod) -> Result<Outcome> {
    let (mut h, rows) = (handle(), a.rows());
    let mut x = buffer(&(0..rows).map(|row| T::real((row * row % 17) as f64 - 8.0)).collect::<Vec<_>>());
    let mut b = Buffer::zeros(&device(), rows)?;
    h.spmv(T::ONE, a, &x, T::ZERO, &mut b)?;
    let (mut solver, mut report) = (Solver::new(&device(), method, rows)?, Report::new(&device())?);
    h.solve(&mut solver, System::new(a, &b).preconditioner(m).max_iterations(100), &mut x, &mut report)?;
    report.read(&h)
}

#[track_caller]
fn iterations<T: Number>(a: &Csr<T>, m: impl Operator<T>) -> usize {
    let outcome = solve(a, m, SolverMethod::Cg).expect("the solve is valid");
    assert!(outcome.converged(), "{outcome:?}");
    outcome.iterations
}

fn classical<T: Number>(a: &Csr<T>) -> Result<Multigrid<T>> {
    handle().plan_multigrid(a, MultigridOptions::default())
}

fn cycle_of(m: &Multigrid<f64>, x: &[f64]) -> Result<Vec<f64>> {
    let mut y = Buffer::zeros(&device(), x.len())?;
    handle().apply_multigrid(m, &buffer(x), &mut y)?;
    Ok(contents(&y))
}

#[test]
fn the_defaults_take_few_iterations_on_smooth_jumping_and_anisotropic_problems() -> Result<()> {
    for name in [
        "stencil5:16",
        "stencil5:90",
        "stencil7:16",
        "stencil27:12",
        "aniso7:16",
        "jump7:18",
        "mesh2:4000",
        "mesh3:2500",
    ] {
        let a = generated::<f64>(name)?;
        let m = classical(&a)?;
        let summary = m.summary();
        assert!(
            summary.has_direct_solve && summary.levels.len() > 1 && summary.operator_complexity() < 3.5,
            "{name}:\n{summary}"
        );
        assert!(iterations(&a, &m) <= 14, "{name}");
    }
    Ok(())
}

#[test]
fn the_defaults_take_few_iterations_on_stretched_bilinear_elements() -> Result<()> {
    const WIDTH: usize = 50;
    let (stiffness, mass) = ([-1.0, 2.0, -1.0], [1.0, 4.0, 1.0]);
    let near = |at: usize| (0..3).filter(move |step| (1..=WIDTH).contains(&(at + step)));
    let entries = (0..WIDTH * WIDTH)
        .flat_map(|node| near(node % WIDTH).flat_map(move |x| near(node / WIDTH).map(move |y| (node, x, y))));
    let entry = |(node, x, y): (usize, usize, usize)| {
        (node, node + x + y * WIDTH - 1 - WIDTH, stiffness[x] * mass[y] + 1e-3 * mass[x] * stiffness[y])
    };
    let a = from_entries(WIDTH * WIDTH, entries.map(entry))?;
    assert!(iterations(&a, &classical(&a)?) <= 18);
    Ok(())
}

#[test]
fn cycles_alone_solve_a_system() -> Result<()> {
    let a = generated::<f64>("stencil7:14")?;
    let outcome = solve(&a, &classical(&a)?, SolverMethod::Richardson)?;
    assert!(outcome.converged() && outcome.iterations <= 30, "{outcome:?}");
    Ok(())
}

#[test]
fn every_type_coarsening_and_smoother_converges() -> Result<()> {
    fn check<T: Number>() -> Result<()> {
        let a = generated::<T>("stencil5:30")?;
        for options in [MultigridOptions::classical(), MultigridOptions::aggregation(1)] {
            let counts = [Smoother::L1Jacobi(1), Smoother::L1Jacobi(3), Smoother::Chebyshev(3)]
                .map(|smoother| handle().plan_multigrid(&a, options.smoother(smoother)).map(|m| iterations(&a, &m)));
            let [one, three, polynomial] = counts.map(|count| count.expect("it plans"));
            assert!(one <= 24 && three < one && polynomial <= three, "{options:?}: {one}, {three}, {polynomial}");
        }
        Ok(())
    }
    check::<f32>().and(check::<f64>()).and(check::<Complex32>()).and(check::<Complex64>())
}

#[test]
fn rigid_body_modes_are_null_vectors_and_speed_elasticity_up() -> Result<()> {
    let (a, coordinates) =
        (generated::<f64>("elastic:500")?, generator("elastic:500").coordinates().expect("it is small"));
    let Coordinates { values, .. } = coordinates.as_ref().expect("a truss has them");
    let (modes, mut forces) = (buffer(&rigid_body_modes::<f64>(values, 3)?), Buffer::zeros(&device(), 6 * a.rows())?);
    let (modes, layout) =
        (Dense::new(&modes, DenseLayout::column_major(a.rows(), 6))?, DenseLayout::row_major(a.rows(), 6));
    handle().spmm(1.0, &a, modes, 0.0, respar::DenseMut::new(&mut forces, layout)?)?;
    let forces = contents(&forces);
    let free = values.chunks(3).zip(forces.chunks(18)).filter(|(place, _)| place[0] >= 0.05);
    assert!(free.flat_map(|(_, forces)| forces).all(|force| force.abs() < 1e-12));

    let with = iterations(&a, &handle().plan_multigrid(&a, MultigridOptions::elasticity(values, 3))?);
    let without = iterations(&a, &handle().plan_multigrid(&a, MultigridOptions::aggregation(3))?);
    assert!(with <= 20 && with < without, "{with} and {without}");
    assert_eq!(
        rigid_body_modes::<f64>(&[0.0, 0.0, 2.0, 4.0], 2)?,
        [1., 0., 1., 0., 0., 1., 0., 1., 1., -0.5, -1., 0.5]
    );
    Ok(())
}

#[test]
fn a_refresh_follows_new_coefficients_and_returns_to_the_first_bits() -> Result<()> {
    let with = |contrast: f64| {
        let entries = diffusion(40, |a, _| 1.0 + contrast * (a / 40) as f64 * (a % 40) as f64);
        from_entries(1600, entries.into_iter().chain([(0, 0, 1.0)]))
    };
    for options in [MultigridOptions::classical(), MultigridOptions::aggregation(1)] {
        let (mut h, mut a, other, x) = (handle(), with(0.0)?, with(3.0)?, vec![1.0; 1600]);
        let (mut m, first_values) = (h.plan_multigrid(&a, options)?, h.download(a.values())?);
        let (first, summary) = (cycle_of(&m, &x)?, m.summary().clone());
        let refresh = h.capture(|h| h.refresh(&mut m, &a))?;
        h.copy(other.values(), a.values_mut())?;
        assert!(solve(&a, &m, SolverMethod::Cg)?.iterations > 60);
        refresh.launch(h.stream())?;
        assert!(iterations(&a, &m) <= 16 && *m.summary() == summary);
        h.upload(&first_values, a.values_mut())?;
        refresh.launch(h.stream())?;
        assert_eq!(cycle_of(&m, &x)?, first);
        assert_fails(h.refresh(&mut m, &other), ErrorKind::InvalidArgument, &["another matrix"]);
    }
    Ok(())
}

#[test]
fn scaling_the_matrix_by_a_power_of_two_scales_the_cycle_exactly() -> Result<()> {
    let scaled = |scale: f64| {
        from_entries(900, diffusion(30, |a, b| scale * (1 + (a ^ b) % 5) as f64).into_iter().chain([(0, 0, scale)]))
    };
    let x: Vec<_> = (0..900).map(|row| f64::from(row % 7) - 3.0).collect();
    for options in [MultigridOptions::classical(), MultigridOptions::aggregation(1)] {
        let plain = cycle_of(&handle().plan_multigrid(&scaled(1.0)?, options)?, &x)?;
        for scale in [2f64.powi(900), -2f64.powi(-900)] {
            let y = cycle_of(&handle().plan_multigrid(&scaled(scale)?, options)?, &x)?;
            assert!(y.iter().map(|y| y * scale).eq(plain.iter().copied()), "{options:?} at {scale:e}");
        }
    }
    Ok(())
}

#[test]
fn singular_matrices_penalties_and_rows_that_stand_alone_converge() -> Result<()> {
    let grid = || diffusion(30, |_, _| 1.0).into_iter();
    let systems = [
        ("singular", from_entries(900, grid())?),
        ("singular and small", from_entries(25, diffusion(5, |_, _| 1.0))?),
        ("two pieces", from_entries(1800, grid().chain(grid().map(|(i, j, value)| (i + 900, j + 900, value))))?),
        ("penalties", from_entries(900, grid().chain((0..30).map(|row| (row, row, 1e30))))?),
        ("empty and isolated rows", from_entries(1400, grid().chain((1100..1400).map(|row| (row, row, 3.0))))?),
    ];
    for (name, a) in systems {
        for options in [MultigridOptions::classical(), MultigridOptions::aggregation(1)] {
            assert!(iterations(&a, &handle().plan_multigrid(&a, options)?) <= 14, "{name}, {options:?}");
        }
    }
    Ok(())
}

#[test]
fn the_cycle_of_a_singular_matrix_with_large_jumps_stays_definite() -> Result<()> {
    // The last pivot of the coarsest level is only rounding, and negative.
    for contrast in [1.2345e7, 2.469e7, 9.876e7] {
        let is_stiff = |node: usize| node / 40 % 5 > 2 && node % 5 > 2;
        let conductance =
            |a, b| (1.0 + (a * b % 13) as f64 / 130.0) * if is_stiff(a) && is_stiff(b) { contrast } else { 1.0 };
        let y = cycle_of(&classical(&from_entries(1600, diffusion(40, conductance))?)?, &[1.0; 1600])?;
        assert!(y.iter().sum::<f64>() > 0.0, "{contrast:e}");
    }
    Ok(())
}

#[test]
fn a_small_matrix_is_solved_directly_even_with_no_diagonal() -> Result<()> {
    let a = from_entries(3, [(0, 1, 2.0), (1, 2, -4.0), (2, 0, 0.25)])?;
    let y = cycle_of(&classical(&a)?, &[2.0, 4.0, 1.0])?;
    assert!(y.iter().zip([4.0, 1.0, -1.0]).all(|(y, expected)| (y - expected).abs() < 1e-14), "{y:?}");
    assert!(cycle_of(&classical(&from_entries(0, [])?)?, &[])?.is_empty());
    Ok(())
}

#[test]
fn convection_converges_with_gmres() -> Result<()> {
    let upwind = (0..1600usize)
        .flat_map(|row| [(row, row, 20.0), (row, row - usize::from(row % 40 > 0), -20.0 * f64::from(row % 40 > 0))]);
    let a = from_entries(1600, diffusion(40, |_, _| 1.0).into_iter().chain(upwind))?;
    let outcome = solve(&a, &classical(&a)?, SolverMethod::Gmres(30))?;
    assert!(outcome.converged() && outcome.iterations <= 25, "{outcome:?}");
    Ok(())
}

#[test]
fn a_matrix_that_does_not_coarsen_gets_a_weak_preconditioner_in_bounded_memory() -> Result<()> {
    let mut random =
        (1..).map(|draw: u64| (draw.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_pow(2) >> 33) as usize % 12_000);
    let edges: Vec<_> = (0..12_000 * 6).map(|edge| (edge / 6, random.next().expect("it has no end"))).collect();
    let graph = edges.iter().flat_map(|&(a, b)| [(a, a, 1.001), (b, b, 1.001), (a, b, -1.0), (b, a, -1.0)]);
    for a in [from_entries(12_000, graph)?, from_entries(500, (0..500).map(|row| (row, row, 2.0)))?] {
        for options in [MultigridOptions::classical(), MultigridOptions::aggregation(1)] {
            let m = handle().plan_multigrid(&a, options)?;
            assert!(m.summary().operator_complexity() < 7.5 && iterations(&a, &m) <= 40, "{}", m.summary());
        }
        let summary = classical(&a)?.summary().to_string();
        assert!(summary.contains("does not coarsen"), "{summary}");
    }
    let spoiled = from_entries(900, diffusion(30, |a, _| if a % 100 == 7 { f64::NAN } else { 1.0 }))?;
    assert_eq!(solve(&spoiled, &classical(&spoiled)?, SolverMethod::Cg)?.stop, respar::Stop::NotFinite);
    Ok(())
}

#[test]
fn small_levels_share_a_launch_on_a_gpu() -> Result<()> {
    let (mut h, a) = (handle(), generated::<f64>("stencil5:90")?);
    let (m, x, mut y) = (classical(&a)?, Buffer::zeros(&device(), 8100)?, Buffer::zeros(&device(), 8100)?);
    let nodes = h.capture(|h| h.apply_multigrid(&m, &x, &mut y))?.node_count();
    // The CPU's nodes are calls of functions.
    let steps = 4 * (m.summary().levels.len() - 1) + 2;
    assert_eq!(nodes, if device().kind() == respar::DeviceKind::Cpu { steps } else { 2 });
    Ok(())
}

#[test]
fn a_chebyshev_polynomial_finds_its_own_interval() -> Result<()> {
    let polynomial = |a: &Csr<f64>, degree| handle().plan_preconditioner(a, PreconditionerKind::Chebyshev(degree));
    let a = generated::<f64>("stencil5:24")?;
    let [first, fourth] = [1, 4].map(|degree| iterations(&a, &polynomial(&a, degree).expect("it plans")));
    assert!(3 * fourth <= first + 3, "{first} and {fourth}");
    // A narrow spectrum lets the polynomial be nearly the inverse.
    let mass = from_entries(900, diffusion(30, |_, _| 1.0).into_iter().chain((0..900).map(|row| (row, row, 8.0))))?;
    assert!(iterations(&mass, &polynomial(&mass, 8)?) <= 2);
    assert_fails(polynomial(&a, 0), ErrorKind::InvalidArgument, &["degree", "not 0"]);
    Ok(())
}

#[test]
fn bad_options_are_refused() -> Result<()> {
    let (a, vectors) = (generated::<f64>("stencil5:4")?, Buffer::zeros(&device(), 16 * 33)?);
    let near_null = |rows, modes| Dense::new(&vectors, DenseLayout::row_major(rows, modes));
    let (classical, aggregation) = (MultigridOptions::classical(), MultigridOptions::aggregation);
    let refusals = [
        (classical.strength(f64::NAN), "strength is NaN"),
        (classical.smoother(Smoother::Chebyshev(0)), "sweeps, not 0"),
        (classical.near_null(near_null(16, 1)?), "only aggregation"),
        (MultigridOptions::elasticity(&[0.0; 14], 2), "14 coordinates"),
        (aggregation(0), "block size is 0"),
        (aggregation(3), "does not divide"),
        (aggregation(2).near_null(near_null(15, 1)?), "must be 16 × 1"),
        (aggregation(2).near_null(near_null(16, 33)?), "33 near-null vectors"),
    ];
    for (options, cause) in refusals {
        assert_fails(handle().plan_multigrid(&a, options), ErrorKind::InvalidArgument, &["plan_multigrid", cause]);
    }
    assert_fails(rigid_body_modes::<f64>(&[0.0; 4], 3), ErrorKind::InvalidArgument, &["4 coordinates"]);
    assert_fails(rigid_body_modes::<f64>(&[0.0, 1.0, f64::NAN, 0.0], 2), ErrorKind::InvalidArgument, &["node 1"]);
    Ok(())
}
