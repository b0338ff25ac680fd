//! The command under `mpirun`, against the same on one device.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use crate::{folder, stdout};

fn launch(folder: &Path, ranks: usize, line: &str) -> Output {
    let mut command = Command::new("mpirun");
    // A rank that hangs is a failure too.
    command.args(["--oversubscribe", "--bind-to", "none", "--timeout", "600", "-n", &ranks.to_string()]);
    command.envs([("OMPI_ALLOW_RUN_AS_ROOT", "1"), ("OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1")]);
    command.envs([("OMPI_MCA_mpi_yield_when_idle", "1"), ("OMPI_MCA_odls_base_sigkill_timeout", "0")]);
    command.arg(env!("CARGO_BIN_EXE_respar")).args(line.split(' ')).current_dir(folder).output().unwrap()
}

/// The one object that the ranks print.
fn summary(folder: &Path, ranks: usize, line: &str) -> Value {
    let output = launch(folder, ranks, &format!("{line} --json"));
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn assert_same_as_alone(folder: &Path, ranks: usize, line: &str, extension: &str) {
    let alone: Value =
        serde_json::from_str(&stdout(folder, &format!("{line} --output alone.{extension} --json"))).unwrap();
    let together = summary(folder, ranks, &format!("{line} --output together.{extension}"));
    assert_eq!(together["ranks"], ranks, "{line}");
    for (name, value) in alone.as_object().unwrap() {
        let may_differ = name.ends_with("_seconds") || name.starts_with("graph");
        assert!(may_differ || together[name] == *value, "{line}: {name} is {}, but alone {value}", together[name]);
    }
    let [alone, together] =
        ["alone", "together"].map(|name| fs::read(folder.join(format!("{name}.{extension}"))).unwrap());
    assert!(alone == together, "{line}: the outputs differ");
}

/// A Hermitian tridiagonal matrix as people save one, whose diagonal is listed twice, and long enough for many blocks.
fn hermitian(rows: usize) -> String {
    let entries = (1..=rows).map(|row| {
        let below =
            if row > 1 { format!("{row} {} -1 0.{row}\r\n", row - 1) } else { "% the first row\r\n\r\n".into() };
        format!("{below}{row} {row} 3.{row} 0\r\n")
    });
    let again = (1..=rows).rev().map(|row| format!("{row}\t{row}\t0.1{row} 0\r\n"));
    let listed: String = entries.chain(again).collect();
    format!("%%MatrixMarket matrix coordinate complex hermitian\r\n{rows} {rows} {}\r\n{listed}", 3 * rows - 1)
}

fn columns(rows: usize, count: usize) -> String {
    let listed: String = (0..rows * count).map(|at| format!("{}\n", (at * 37 % 101) as f64 / 7.0)).collect();
    format!("%%MatrixMarket matrix array real general\n{rows} {count}\n{listed}")
}

#[test]
fn products_have_one_device_s_bits() {
    let folder = folder();
    let path = folder.path();
    fs::write(path.join("long.mtx"), hermitian(30_000)).unwrap();
    fs::write(path.join("row.csv"), (0..700).map(|at| format!("{at}.5")).collect::<Vec<_>>().join(",")).unwrap();
    assert_same_as_alone(path, 3, "spmv long.mtx", "mtx.gz");
    assert_same_as_alone(path, 2, "spmv lp:700 --transpose --x row.csv --dot graph.dot", "npy");
    fs::rename(path.join("alone.npy"), path.join("column.npy")).unwrap();
    assert_same_as_alone(path, 3, "spmv lp:700 --x column.npy", "mtx");
    // Two ranks own nothing.
    assert_same_as_alone(path, 3, "spmv a.mtx --x x.mtx --graph-test strict", "mtx");
}

#[test]
fn solves_have_one_device_s_bits() {
    let folder = folder();
    let path = folder.path();
    fs::write(path.join("long.mtx"), hermitian(900)).unwrap();
    fs::write(path.join("b.mtx"), columns(900, 3)).unwrap();
    assert_same_as_alone(path, 3, "solve long.mtx --precond jacobi --rhs b.mtx --plot residuals.svg", "mtx");
    assert_same_as_alone(path, 2, "solve banded:900 --restart 5 --rhs b.mtx --scale-rows", "npz");
    assert_same_as_alone(path, 2, "solve lp:300 --damping 0.5 --precond jacobi --rtol 1e-3", "mtx");
    assert_same_as_alone(path, 5, "solve stencil5:30 --null-space constant --rtol 1e-2", "mtx");
}

#[test]
fn with_no_options_a_solve_chooses_what_spans_ranks() {
    for (matrix, method, preconditioner) in [("stencil5:80", "cg", "amg"), ("rmat:10", "bicgstab", "ilu0")] {
        let solved = summary(folder().path(), 3, &format!("solve {matrix}"));
        assert_eq!([&solved["method"], &solved["precond"]], [method, preconditioner]);
        assert!(solved["relative_residual"].as_f64().unwrap() <= 1e-8);
    }
}

#[test]
fn a_solve_goes_on_when_no_rank_s_block_has_a_pivot() {
    let folder = folder();
    let entries: String = (1..=256).map(|row| format!("{} {row} 2\n", row + 256)).collect();
    for (symmetry, method) in [("symmetric", "minres"), ("skew-symmetric", "gmres")] {
        let text = format!("%%MatrixMarket matrix coordinate real {symmetry}\n512 512 256\n{entries}");
        fs::write(folder.path().join("crossed.mtx"), text).unwrap();
        let solved = summary(folder.path(), 2, "solve crossed.mtx");
        assert_eq!([&solved["method"], &solved["precond"]], [method, "none"]);
    }
}

#[test]
fn ranks_with_different_options_are_told_so() {
    for options in ["", "--precond ilu0 "] {
        let second = format!(": -n 1 {} solve stencil5:9 --precond jacobi", env!("CARGO_BIN_EXE_respar"));
        let output = launch(folder().path(), 1, &format!("solve stencil5:9 {options}{second}"));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && complaint.contains("the ranks disagree"), "{complaint}");
    }
}

#[test]
fn each_rank_lists_its_own_devices() {
    let listed = launch(folder().path(), 2, "devices --json").stdout;
    assert_eq!(listed.len(), 2 * stdout(folder().path(), "devices --json").len());
}

#[test]
fn a_failure_is_said_once_and_leaves_no_output() {
    let folder = folder();
    let path = folder.path();
    fs::write(path.join("bad.mtx"), hermitian(30_000).replace("\n5\t5\t", "\n5\tfive\t")).unwrap();
    let failures = [
        ("solve stencil5:9 --method direct", 2, "--method direct cannot be distributed"),
        ("spgemm a.mtx a.mtx", 2, "run on several ranks"),
        ("spmv bad.mtx --output y.mtx", 1, "rank 2: bad.mtx, line 89999"),
        ("spmv a.mtx --output missing/y.mtx", 1, "rank 0: "),
        ("solve stencil5:40 --max-iters 2", 3, "no convergence by iteration 2"),
    ];
    for (line, status, cause) in failures {
        let output = launch(path, 3, line);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), complaint.matches(cause).count()), (Some(status), 1), "{line}: {complaint}");
    }
    assert!(!path.join("y.mtx").exists());
}

#[test]
fn bench_counts_what_a_rank_sends() {
    let product = summary(folder().path(), 3, "bench spmv stencil5:32");
    // The middle rank sends a line of the grid to each side.
    assert_eq!([&product["messages"], &product["message_bytes"], &product["reductions"]], [2, 2 * 32 * 8, 0]);
    let solve = launch(folder().path(), 2, "bench solve stencil5:70");
    assert!(solve.status.success() && String::from_utf8_lossy(&solve.stdout).contains("| total"), "{solve:?}");
}
