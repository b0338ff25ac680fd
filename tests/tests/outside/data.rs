//! Real matrices and the format's public test files, in the folder that `RESPAR_TEST_DATA` names.
//!
//! Each of its two folders has a `manifest.tsv` with checksums of y = A·x, where x[j] = 1 + (j mod 7)/8.
//! The matrices' also has the iterations of CG.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;
use respar::{
    Buffer, Complex64, Csr, Device, DeviceKind, GraphTest, Handle, HostCsr, Outcome, PreconditionerKind, Report,
    Solver, SolverMethod, System,
};
use respar_clients::harness::is_thorough;
use respar_clients::number::{Number, Position, first_difference};
use respar_clients::source::{Job, Source};

type Row = HashMap<String, String>;

/// A solve that multiplies more entries than this in all is left to a thorough run.
const MOST_PRODUCTS: f64 = 1e7;

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for folder in ["matrices", "matrix-market"] {
        let Some(root) = env::var_os("RESPAR_TEST_DATA") else {
            trials.push(respar_tests::trial(format!("data::{folder}"), false, || {
                anyhow::bail!("RESPAR_TEST_DATA is not set")
            }));
            continue;
        };
        let manifest = PathBuf::from(root).join(folder).join("manifest.tsv");
        let text = fs::read_to_string(&manifest).with_context(|| manifest.display().to_string())?;
        let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
        let header = lines.next().context("the manifest is empty")?;
        for row in lines.map(|cells| header.clone().zip(cells).collect::<Row>()) {
            let path = manifest.with_file_name(&row["file"]);
            trials.push(respar_tests::trial(format!("data::{folder}::{}", row["file"]), true, move || {
                check(&path, &row)
            }));
        }
    }
    Ok(trials)
}

fn check(path: &Path, row: &Row) -> Result<()> {
    let expectation = row.get("expect").map_or("read", String::as_str);
    match Source::open(path).and_then(|source| source.load_for(false, Multiply(row))) {
        Ok(checked) => {
            ensure!(expectation != "refuse", "the file was read, despite: {}", row["why"]);
            checked
        }
        Err(error) => {
            let is_located = error.to_string().contains(&format!("{}, line ", row["file"]));
            ensure!(expectation != "read" && is_located, "{error:#}");
            Ok(())
        }
    }
}

struct Multiply<'a>(&'a Row);

impl Job for Multiply<'_> {
    type Output = Result<()>;

    fn run<T: Number, I: Position>(self, a: HostCsr<T, I>) -> Result<Result<()>> {
        Ok(self.compare(a))
    }
}

impl Multiply<'_> {
    fn compare<T: Number, I: Position>(&self, a: HostCsr<T, I>) -> Result<()> {
        let listed = |column: &str| self.0[column].parse::<f64>();
        let counts = [a.rows(), a.cols(), a.nnz()].map(|count| count as f64);
        ensure!(counts == [listed("rows")?, listed("cols")?, listed("nnz")?], "the counts are {counts:?}");

        let (results, serial) = (products(&Device::default()?, &a)?, products(&Device::cpu(1)?, &a)?);
        for (form, result) in results.iter().enumerate() {
            let difference = first_difference(result, &serial[form / 2 * 2]);
            ensure!(difference.is_none(), "form {form} differs from the serial product at {difference:?}");
        }

        let sum: Complex64 = results[0].iter().map(|y| y.widen()).sum();
        let norm = results[0].iter().map(|y| y.widen().norm_sqr()).sum::<f64>().sqrt();
        for (column, actual) in [("sum_y_re", sum.re), ("sum_y_im", sum.im), ("norm2_y", norm)] {
            let expected = listed(column)?;
            let same = actual == expected || (actual.is_nan() && expected.is_nan());
            let close = expected.is_finite() && (actual - expected).abs() <= 1e-12 * listed("sum_abs")?;
            ensure!(same || close, "{column} is {actual}, not {expected}");
        }
        for (column, kind) in [("cg_iters", None), ("cg_jacobi_iters", Some(PreconditionerKind::Jacobi))] {
            let Some(expected) = self.0.get(column).and_then(|count| count.parse::<f64>().ok()) else { continue };
            if expected * a.nnz() as f64 > MOST_PRODUCTS && !is_thorough() {
                continue;
            }
            let (outcome, serial) = (cg(&Device::default()?, &a, kind)?, cg(&Device::cpu(1)?, &a, kind)?);
            // The order of summation moves a count by this much, and more on the worst conditioned.
            let slack = if expected > 5000.0 { 0.2 } else { 0.03 };
            let agrees = outcome.converged() && (outcome.iterations as f64 / expected - 1.0).abs() <= slack;
            ensure!(
                agrees && outcome == serial,
                "{column} is {expected}, but CG gives {outcome:?}, and serially {serial:?}"
            );
        }
        Ok(())
    }
}

/// To 10⁻⁸, with b = A·1.
fn cg<T: Number, I: Position>(device: &Device, a: &HostCsr<T, I>, kind: Option<PreconditionerKind>) -> Result<Outcome> {
    let (mut handle, a, mut report) = (Handle::new(device)?, Csr::new(device, a.clone())?, Report::new(device)?);
    if device.kind() == DeviceKind::Hip {
        // Its graphs cannot hold this many iterations.
        handle.set_graph_test_mode(GraphTest::Off);
    }
    let (mut x, mut b) = (Buffer::from_vec(device, vec![T::ONE; a.rows()])?, Buffer::zeros(device, a.rows())?);
    handle.spmv(T::ONE, &a, &x, T::ZERO, &mut b)?;
    let m = kind.map(|kind| handle.plan_preconditioner(&a, kind)).transpose()?;
    let system = m.iter().fold(System::new(&a, &b).max_iterations(20_000), System::preconditioner);
    handle.solve(&mut Solver::new(device, SolverMethod::Cg, a.rows())?, system, &mut x, &mut report)?;
    Ok(report.read(&handle)?)
}

/// A·x live and packed, and then Aᵀ·x likewise.
fn products<T: Number, I: Position>(device: &Device, a: &HostCsr<T, I>) -> Result<Vec<Vec<T>>> {
    let (mut handle, a, mut results) = (Handle::new(device)?, Csr::new(device, a.clone())?, Vec::new());
    for op in [(&a).into(), a.transposed()] {
        let packed = handle.pack(op)?;
        let x = Buffer::from_vec(device, (0..op.cols()).map(|j| T::real(1.0 + (j % 7) as f64 / 8.0)).collect())?;
        let (mut live, mut from_packed) = (Buffer::zeros(device, op.rows())?, Buffer::zeros(device, op.rows())?);
        handle.spmv(T::real(1.0), op, &x, T::default(), &mut live)?;
        handle.spmv(T::real(1.0), &packed, &x, T::default(), &mut from_packed)?;
        results.extend([live.into_vec()?, from_packed.into_vec()?]);
    }
    Ok(results)
}
