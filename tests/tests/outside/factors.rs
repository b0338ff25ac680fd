//! The strength of incomplete factors on the real matrices in `RESPAR_TEST_DATA`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;
use respar::{
    Buffer, Csr, Device, DeviceKind, DropRule, GraphTest, Handle, PreconditionerKind as Kind, Report, Solver,
    SolverMethod, System,
};

const THRESHOLD: Kind = Kind::Ilut(DropRule::new(1e-4, 3.0));

/// A solve to 10⁻⁸ with b = A·1, by CG for IC(0) and otherwise by GMRES(30).
#[derive(Clone, Copy)]
struct Case {
    file: &'static str,
    kind: Kind,
    /// If there is one, the factorization breaks down without it.
    shift: Option<f64>,
    most_iterations: usize,
}

const CASES: &[(&str, Case)] = &[
    (
        "a_shift_mends_bcsstk09",
        Case { file: "bcsstk09.mtx.gz", kind: Kind::Ic0, shift: Some(0.2), most_iterations: 101 },
    ),
    (
        "a_shift_mends_bcsstk13",
        Case { file: "bcsstk13.mtx.gz", kind: Kind::Ic0, shift: Some(0.2), most_iterations: 400 },
    ),
    (
        "a_shift_mends_missing_diagonal_entries",
        Case { file: "adder_dcop_05.mtx.gz", kind: THRESHOLD, shift: Some(1e-3), most_iterations: 6 },
    ),
    ("fill_by_level", Case { file: "orsirr_1.mtx", kind: Kind::Iluk(2), shift: None, most_iterations: 20 }),
    ("fill_by_threshold", Case { file: "orsirr_1.mtx", kind: THRESHOLD, shift: None, most_iterations: 12 }),
];

pub fn trials() -> Vec<Trial> {
    let trial = |&(name, case): &(&str, Case)| {
        let root = env::var_os("RESPAR_TEST_DATA").map(PathBuf::from);
        respar_tests::trial(format!("factors::{name}"), root.is_some(), move || {
            check(&root.context("RESPAR_TEST_DATA is not set")?, case)
        })
    };
    CASES.iter().map(trial).collect()
}

fn check(root: &Path, Case { file, kind, shift, most_iterations }: Case) -> Result<()> {
    let device = Device::default()?;
    let (mut handle, a) = (Handle::new(&device)?, Csr::from_matrix_market(&device, root.join("matrices").join(file))?);
    if device.kind() == DeviceKind::Hip {
        // Its graphs cannot hold this many iterations.
        handle.set_graph_test_mode(GraphTest::Off);
    }
    let mut m = handle.plan_preconditioner::<f64, i32>(&a, kind)?;
    if let Some(shift) = shift {
        ensure!(m.status().read(&handle)?.is_some(), "the breakdown is not reported");
        m.set_diagonal_shift(shift)?;
        handle.refresh(&mut m, &a)?;
    }
    ensure!(m.status().read(&handle)?.is_none(), "the factorization broke down");

    let (mut x, mut b) = (Buffer::from_vec(&device, vec![1.0; a.rows()])?, Buffer::zeros(&device, a.rows())?);
    handle.spmv(1.0, &a, &x, 0.0, &mut b)?;
    let method = if kind == Kind::Ic0 { SolverMethod::Cg } else { SolverMethod::Gmres(30) };
    let (mut solver, mut report) = (Solver::new(&device, method, a.rows())?, Report::new(&device)?);
    handle.solve(&mut solver, System::new(&a, &b).preconditioner(&m), &mut x, &mut report)?;
    let outcome = report.read(&handle)?;
    ensure!(outcome.converged() && outcome.iterations <= most_iterations, "{outcome:?}");
    Ok(())
}
