//! A rectifier stepped in time: a sine drives a ladder of diodes, capacitors and loads. Each step is one graph, with
//! Newton's loop around the diodes' formula, the assembly, a new LU factorization and a solve.
//!
//! The unknowns are the nodes' voltages, and last the current through the source. That has a zero on the diagonal, as
//! modified nodal analysis always does, and a diode's conductance ranges over twelve orders of magnitude.

#![forbid(unsafe_code)]

use respar::IndexBase::Zero;
use respar::{Buffer, Coo, Device, FactorKind, Flag, Handle, Refinement, Result};

const DIODES: usize = 6;
const NODES: usize = DIODES + 1;
const UNKNOWNS: usize = NODES + 1;
const STEPS_PER_PERIOD: usize = 40;
const PERIODS: usize = 2;
const MOST_NEWTON_PASSES: usize = 60;

// In volts, amperes and siemens.
const AMPLITUDE: f64 = 10.0;
const THERMAL_VOLTAGE: f64 = 0.026;
const SATURATION_CURRENT: f64 = 1e-12;
const LOAD: f64 = 1e-5;
/// A capacitance over the time step.
const STORAGE: f64 = 1e-2;
/// The most that a diode may be turned on by in one pass. More would overflow its exponential.
const MOST_RISE: f64 = 0.1;
const KNEE: f64 = 0.5;

fn main() -> Result<()> {
    let device = Device::default()?;
    let mut handle = Handle::new(&device)?;
    let vector = |len| Buffer::<f64>::zeros(&device, len);

    // Each diode has a 2 × 2 matrix. Then come each later node's capacitor and load, and the source at node 0.
    let ends: Vec<[i32; 2]> = (0..DIODES as i32).map(|anode| [anode, anode + 1]).collect();
    let of_diodes = ends.iter().flat_map(|&[a, b]| [(a, a, LOAD), (a, b, -LOAD), (b, a, -LOAD), (b, b, LOAD)]);
    let of_nodes = (1..NODES as i32).map(|node| (node, node, STORAGE + LOAD));
    let of_source = [(0, NODES as i32, 1.0), (NODES as i32, 0, 1.0)];
    let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) = of_diodes.chain(of_nodes).chain(of_source).collect();
    let (rows, columns) = (Buffer::from_vec(&device, rows)?, Buffer::from_vec(&device, columns)?);
    let mut triplets =
        Coo::from_buffers((UNKNOWNS, UNKNOWNS), rows, columns, Buffer::from_vec(&device, values)?, Zero)?;
    let mut jacobian = handle.to_csr(&triplets)?;
    let mut factors = handle.plan_factorization(&jacobian, FactorKind::Lu)?;
    let mut refinement = Refinement::new(&factors, 1)?;
    let ends = Buffer::from_vec(&device, ends.concat())?;
    let into_nodes = handle.plan_vector_assembly(UNKNOWNS, &ends, Zero)?;

    let (mut unknowns, mut history, mut b) = (vector(UNKNOWNS)?, vector(UNKNOWNS)?, vector(UNKNOWNS)?);
    // Each diode is replaced by its tangent at its bias.
    let (mut biases, mut currents) = (vector(DIODES)?, vector(2 * DIODES)?);
    let (mut source, mut largest_change) = (vector(1)?, vector(1)?);
    let is_unsettled = Flag::new(&device)?;

    let step = handle.capture(|h| {
        h.for_each("history", UNKNOWNS, |f| {
            let stored = f.index().is_zero().select(0.0, STORAGE * f.load(&unknowns));
            f.store(&mut history, f.index().eq(NODES as u64).select(f.scalar(&source), stored));
        })?;
        h.on_scalars("begin the step", |f| f.set_flag(&is_unsettled, true))?;
        h.repeat_while(&is_unsettled, MOST_NEWTON_PASSES, |h| {
            let matrices = triplets.values_mut().slice(..4 * DIODES)?;
            h.for_each("diodes", DIODES, |f| {
                let bias = f.load(&biases);
                let forward = SATURATION_CURRENT * (bias / THERMAL_VOLTAGE).exp();
                let conductance = forward / THERMAL_VOLTAGE;
                let offset = forward - SATURATION_CURRENT - conductance * bias;
                f.store_group(matrices, &[conductance, -conductance, -conductance, conductance]);
                f.store_group(&mut currents, &[-offset, offset]);
            })?;
            h.copy(&history, &mut b)?;
            h.assemble(&into_nodes, &currents, 1.0, &mut b)?;
            h.refresh(&mut jacobian, &triplets)?;
            h.refresh(&mut factors, &jacobian)?;
            h.solve_direct(&factors, &b, &mut unknowns, &mut refinement)?;

            h.for_each("biases", DIODES, |f| {
                let ([anode, cathode], old) =
                    (f.load_group(&ends).map(|node| f.gather(&unknowns, node)), f.load(&biases));
                f.store(&mut biases, (anode - cathode).min(old.max(KNEE) + MOST_RISE));
                f.maximum((anode - cathode - old).abs(), &mut largest_change);
            })?;
            // A solve that cannot be trusted does not end the loop.
            h.on_scalars("test", |f| {
                let is_settled = f.scalar(&largest_change).le(1e-9) & f.scalar(refinement.solved()).eq(1);
                f.set_flag(&is_unsettled, !is_settled);
            })
        })
    })?;

    for time in 1..=PERIODS * STEPS_PER_PERIOD {
        let phase = std::f64::consts::TAU * time as f64 / STEPS_PER_PERIOD as f64;
        handle.upload(&[AMPLITUDE * phase.sin()], &mut source)?;
        step.launch(handle.stream())?;
        assert_eq!(handle.download(&is_unsettled)?, [0], "Newton's method converged");
    }
    let voltages = handle.download(unknowns.slice(1..NODES)?)?;
    println!("after {PERIODS} periods on {device}, the capacitors hold {voltages:.3?} volts");
    let mut drops = std::iter::once(&AMPLITUDE).chain(&voltages).zip(&voltages).map(|(before, after)| before - after);
    assert!(drops.all(|drop| (0.3..1.3).contains(&drop)), "each holds the peak before it, less a diode's drop");
    assert_eq!(factors.status().read(&handle)?[0].flaw, None);
    Ok(())
}

#[test]
fn the_example_runs() -> Result<()> {
    main()
}
