//! hypre's multigrid on the CPU. It uses several cores only through MPI, so it runs as a program of its own.

use std::fs;
use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use respar::HostCsr;
use serde::Deserialize;

/// One setting's median times, in microseconds.
#[derive(Deserialize)]
pub struct Times {
    pub name: String,
    pub iterations: usize,
    pub setup: f64,
    pub solve: f64,
}

/// The settings that converge. The first that is tried has respar's coarsening and smoother.
pub fn solve(a: &HostCsr<f64>, b: &[f64], tolerance: f64, ranks: usize, runs: usize) -> Result<Vec<Times>> {
    let folder = tempfile::tempdir()?;
    let [source, program, system] = ["solve.c", "solve", "system"].map(|name| folder.path().join(name));
    fs::write(&source, include_str!("hypre_solve.c"))?;
    // Debian has the headers in a folder of their own.
    let flags = ["-O2", "-I/usr/include/hypre", "-lHYPRE", "-o"];
    output_of(Command::new("mpicc").arg(&source).args(flags).arg(&program)).context("mpicc and hypre are needed")?;

    let mut file = fs::File::create(&system)?;
    file.write_all(bytemuck::cast_slice(a.row_offsets()))?;
    file.write_all(bytemuck::cast_slice(a.column_indices()))?;
    file.write_all(bytemuck::cast_slice(a.values()))?;
    file.write_all(bytemuck::cast_slice(b))?;
    let mut launch = Command::new("mpirun");
    launch.args(["-n", &ranks.to_string()]).args([program, system]);
    launch.args([a.rows(), a.nnz(), runs].map(|count| count.to_string())).arg(tolerance.to_string());
    let lines = output_of(launch.env("OMP_NUM_THREADS", "1")).context("mpirun failed")?;
    Ok(serde_json::Deserializer::from_slice(&lines).into_iter().collect::<Result<_, _>>()?)
}

fn output_of(process: &mut Command) -> Result<Vec<u8>> {
    let output = process.output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{}",
        complaint.lines().find(|line| line.contains(' ')).unwrap_or("it gave no reason")
    );
    Ok(output.stdout)
}
