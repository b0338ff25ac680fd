//! Every nonsingular square matrix in `RESPAR_TEST_DATA` is solved with no options.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;
use respar::automatic::AutoOptions;
use respar::{Buffer, Complex64, Csr, Device, Handle, HostCsr};
use respar_clients::harness::is_thorough;
use respar_clients::number::{Number, Position};
use respar_clients::source::{Job, Source};

/// Those after the first eight take long in a build with no optimization.
const FILES: [&str; 16] = [
    "west0479.mtx",
    "adder_dcop_05.mtx.gz",
    "1138_bus.mtx",
    "young1c.mtx",
    "mhd1280b.mtx.gz",
    "orsirr_1.mtx",
    "add32.mtx.gz",
    "OPF_6000.mtx.gz",
    "bayer10.mtx.gz",
    "bcsstk09.mtx.gz",
    "ani4.mtx.gz",
    "bcsstk13.mtx.gz",
    "bcsstk16.mtx.gz",
    "dw8192.mtx.gz",
    "epb1.mtx.gz",
    "t2d_q9_A_01.mtx.gz",
];

pub fn trials() -> Vec<Trial> {
    let trial = |&file: &&'static str| {
        let root = env::var_os("RESPAR_TEST_DATA").map(PathBuf::from);
        respar_tests::trial(format!("automatic::{file}"), root.is_some(), move || {
            check(&root.context("RESPAR_TEST_DATA is not set")?.join("matrices").join(file))
        })
    };
    FILES[..if is_thorough() { FILES.len() } else { 8 }].iter().map(trial).collect()
}

fn check(path: &Path) -> Result<()> {
    Source::open(path)?.load_for(false, Solve)
}

struct Solve;

impl Job for Solve {
    type Output = ();

    fn run<T: Number, I: Position>(self, host: HostCsr<T, I>) -> Result<()> {
        let times = |x: &[T]| {
            let mut product = vec![Complex64::ZERO; x.len()];
            host.entries().for_each(|(row, column, value)| product[row] += value.widen() * x[column].widen());
            product
        };
        let (device, b) = (Device::default()?, times(&vec![T::ONE; host.rows()]));
        let (mut handle, a) = (Handle::new(&device)?, Csr::new(&device, host.clone())?);
        let (on_device, mut x) =
            (Buffer::from_vec(&device, b.iter().map(|&b| T::narrow(b)).collect())?, Buffer::zeros(&device, b.len())?);
        let outcome = handle.solve_automatically(&a, &on_device, &mut x, AutoOptions::default())?;
        ensure!(outcome.converged() && outcome.attempts.len() == 1, "{outcome:?}");

        let residual = times(&handle.download(&x)?).iter().zip(&b).map(|(ax, b)| (b - ax).norm_sqr()).sum::<f64>();
        ensure!(
            residual <= 1e-16 * b.iter().map(Complex64::norm_sqr).sum::<f64>(),
            "the true residual is {:e}",
            residual.sqrt()
        );
        Ok(())
    }
}
