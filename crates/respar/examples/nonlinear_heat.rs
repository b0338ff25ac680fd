//! Implicit steps of the heat equation on an insulated plate whose conductivity is `exp(u)`. Each step is one graph:
//! Newton's loop around the elements' formula, the assembly, a new factorization and a solve. The device decides how
//! many passes a step needs.
//!
//! An element is a link between two neighbouring cells, through which `exp(u[a]) − exp(u[b])` flows in a unit of time.

#![forbid(unsafe_code)]

use respar::IndexBase::Zero;
use respar::{Buffer, Coo, Device, Flag, Handle, PreconditionerKind, Report, Result, Solver, SolverMethod, System};

const SIDE: usize = 32;
const CELLS: usize = SIDE * SIDE;
const STEPS: usize = 10;
/// The time step over the square of the spacing.
const TIME_STEP: f64 = 2.0;
const TOLERANCE: f64 = 1e-10;
const MOST_NEWTON_PASSES: usize = 12;

/// Each pair of neighbours.
fn links() -> Vec<[i32; 2]> {
    let across = (0..CELLS).filter(|cell| cell % SIDE > 0).map(|cell| [cell, cell - 1]);
    across.chain((SIDE..CELLS).map(|cell| [cell, cell - SIDE])).map(|ends| ends.map(|cell| cell as i32)).collect()
}

fn main() -> Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let vector = |len| Buffer::<f64>::zeros(&device, len);

    // The Jacobian has a 2 × 2 matrix for each link, and then a one for each cell. Planning needs only its pattern.
    let links = links();
    let of_links = links.iter().flat_map(|&[a, b]| [(a, a), (a, b), (b, a), (b, b)]);
    let (rows, columns): (Vec<_>, Vec<_>) = of_links.chain((0..CELLS as i32).map(|cell| (cell, cell))).unzip();
    let ones = Buffer::from_vec(&device, vec![1.0; rows.len()])?;
    let (rows, columns) = (Buffer::from_vec(&device, rows)?, Buffer::from_vec(&device, columns)?);
    let mut triplets = Coo::from_buffers((CELLS, CELLS), rows, columns, ones, Zero)?;
    let mut jacobian = handle.to_csr(&triplets)?;
    let mut factors = handle.plan_preconditioner(&jacobian, PreconditionerKind::Ilu0)?;
    let ends = Buffer::from_vec(&device, links.concat())?;
    let into_cells = handle.plan_vector_assembly(CELLS, &ends, Zero)?;
    let (mut solver, mut report) = (Solver::new(&device, SolverMethod::BiCgStab, CELLS)?, Report::new(&device)?);

    // A hot square in one corner.
    let start: Vec<f64> = (0..CELLS).map(|cell| if cell % SIDE < 8 && cell / SIDE < 8 { 3.0 } else { 0.0 }).collect();
    let (mut u, mut last_u) = (Buffer::from_slice(&device, &start)?, vector(CELLS)?);
    let (mut flows, mut residual, mut change) = (vector(2 * links.len())?, vector(CELLS)?, vector(CELLS)?);
    let (mut largest_change, mut passes) = (vector(1)?, Buffer::<u64>::zeros(&device, 1)?);
    let is_unsettled = Flag::new(&device)?;

    let step = handle.capture(|h| {
        h.copy(&u, &mut last_u)?;
        h.on_scalars("begin the step", |f| {
            f.set_flag(&is_unsettled, true);
            f.store(&mut passes, 0);
        })?;
        h.repeat_while(&is_unsettled, MOST_NEWTON_PASSES, |h| {
            let link_matrices = triplets.values_mut().slice(..4 * links.len())?;
            h.for_each("links", links.len(), |f| {
                let [a, b] = f.load_group(&ends).map(|cell| TIME_STEP * f.gather(&u, cell).exp());
                f.store_group(&mut flows, &[a - b, b - a]);
                f.store_group(link_matrices, &[a, -b, -a, b]);
            })?;
            h.assemble(&into_cells, &flows, 0.0, &mut residual)?;
            h.for_each("residual", CELLS, |f| {
                let imbalance = f.load(&u) - f.load(&last_u) + f.load(&residual);
                f.store(&mut residual, imbalance);
            })?;

            h.refresh(&mut jacobian, &triplets)?;
            h.refresh(&mut factors, &jacobian)?;
            let system = System::new(&jacobian, &residual).preconditioner(&factors).max_iterations(40);
            h.solve(&mut solver, system, &mut change, &mut report)?;

            h.for_each("update", CELLS, |f| {
                let (old_u, change) = (f.load(&u), f.load(&change));
                f.store(&mut u, old_u - change);
                f.maximum(change.abs(), &mut largest_change);
            })?;
            h.on_scalars("test", |f| {
                let count = f.scalar(&passes) + 1;
                f.store(&mut passes, count);
                f.set_flag(&is_unsettled, !f.scalar(&largest_change).le(TOLERANCE));
            })
        })
    })?;

    let mut counts = Vec::new();
    for _ in 0..STEPS {
        step.launch(handle.stream())?;
        assert_eq!(handle.download(&is_unsettled)?, [0], "Newton's method converged");
        counts.push(handle.download(&passes)?[0]);
    }
    let u = handle.download(&u)?;
    println!("after {STEPS} steps on {device} the corner is at {:.6}; Newton's passes were {counts:?}", u[0]);
    assert!((u.iter().sum::<f64>() - start.iter().sum::<f64>()).abs() < 1e-8, "no heat is lost");
    assert!(u.iter().all(|&u| (0.0..=1.5).contains(&u)), "the heat has spread");
    assert!(counts[STEPS - 1] < counts[0], "a smoother plate takes fewer passes");
    Ok(())
}

#[test]
fn the_example_runs() -> Result<()> {
    main()
}
