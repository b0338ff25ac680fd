//! The `respar` command, run as a user runs it.

mod files;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod outputs;
#[cfg(feature = "mpi")]
mod ranks;
mod solve;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

/// A folder with A = [[1, 2, 0], [0, 3, 4]] and x = [1, 10, 100].
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    let a = "%%MatrixMarket matrix coordinate real general\n2 3 4\n1 1 1\n1 2 2\n2 2 3\n2 3 4\n";
    fs::write(folder.path().join("a.mtx"), a).unwrap();
    fs::write(folder.path().join("x.mtx"), "%%MatrixMarket matrix array real general\n3 1\n1\n10\n100\n").unwrap();
    folder
}

/// A command line, whose leading `NAME=value` words set the environment.
fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_respar"));
    let (settings, arguments): (Vec<_>, Vec<_>) = line.split(' ').partition(|word| word.starts_with("RESPAR_"));
    command.current_dir(folder).env_remove("RESPAR_GRAPH_TEST").args(arguments);
    command.envs(settings.iter().filter_map(|setting| setting.split_once('=')));
    command
}

fn run(folder: &Path, line: &str) -> Output {
    command(folder, line).output().unwrap()
}

fn stdout(folder: &Path, line: &str) -> String {
    let output = run(folder, line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn objects(line: &str) -> Vec<Value> {
    stdout(folder().path(), line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn devices_lists_the_cpu_with_its_threads() {
    let devices = objects("devices --device cpu --threads 3 --json");
    assert_eq!(
        [&devices[0]["device"], &devices[0]["threads"], &devices[0]["default"]],
        [&json!("cpu"), &json!(3), &json!(true)]
    );
    for (flag, threads) in [("", 5), (" --threads 3", 3)] {
        assert_eq!(objects(&format!("RESPAR_THREADS=5 devices --device cpu --json{flag}"))[0]["threads"], threads);
    }
}

#[test]
fn a_kind_of_device_is_either_listed_or_explained_and_refused() {
    let listing = stdout(folder().path(), "devices --device cpu");
    for kind in ["cuda", "hip"] {
        let output = run(folder().path(), &format!("spmv a.mtx --device {kind}"));
        let is_listed = listing.contains(&format!("| {kind}:0"));
        assert_eq!(output.status.code(), Some(if is_listed { 0 } else { 1 }));
        let reason = String::from_utf8(output.stderr).unwrap();
        assert!(
            is_listed || (reason.contains(kind) && listing.contains(reason.trim_start_matches("error: "))),
            "{reason}"
        );
    }
    assert_eq!(listing.contains("--features hip"), !cfg!(feature = "hip"));
}

#[test]
fn info_describes_and_draws_a_matrix() {
    let info = &objects("info stencil5:4 --json")[0];
    assert_eq!([&info["rows"], &info["nnz"], &info["min_row_len"], &info["max_row_len"]], [16, 64, 3, 5]);
    assert!(stdout(folder().path(), "info a.mtx").ends_with("┌──────┐\n│████  │\n│  ████│\n└──────┘\n"));
}

#[test]
fn spmv_reads_and_writes_files() {
    let folder = folder();
    for (options, expected) in [("--x x.mtx", "2 1\n21.0\n430.0\n"), ("--transpose", "3 1\n1.0\n5.0\n4.0\n")] {
        stdout(folder.path(), &format!("spmv a.mtx {options} --output y.mtx"));
        assert!(fs::read_to_string(folder.path().join("y.mtx")).unwrap().ends_with(expected));
    }
}

#[test]
fn products_of_matrices_read_and_write_files() {
    let folder = folder();
    let array = "%%MatrixMarket matrix array real general\n3 2\n1\n10\n100\n0\n0\n2\n";
    let entries =
        "%%MatrixMarket matrix coordinate integer general\r\n3 2 4\r\n3 2 2\r\n1 1 1\r\n2 1 10\r\n3 1 100\r\n";
    let dense = "2 2\n21.0\n430.0\n0.0\n8.0\n";
    let products = [
        ("spmm a.mtx --b", array, dense),
        ("spmm a.mtx --b", entries, dense),
        ("spgemm a.mtx", entries, "2 2 3\n1 1 21.0\n2 1 430.0\n2 2 8.0\n"),
    ];
    for (command, b, expected) in products {
        fs::write(folder.path().join("b.mtx"), b).unwrap();
        let line = format!("{command} b.mtx --output c.mtx --graph-test once --json");
        let report: Value = serde_json::from_str(&stdout(folder.path(), &line)).unwrap();
        assert_eq!([&report["rows"], &report["graphs_replayed"]], [2, 1]);
        let written = fs::read_to_string(folder.path().join("c.mtx")).unwrap();
        assert!(written.ends_with(expected), "{written}");
    }
}

#[test]
fn dot_writes_the_operation_s_graph() {
    let folder = folder();
    for (line, name) in [("spmv a.mtx", "spmv"), ("bench write-value", "write_value")] {
        stdout(folder.path(), &format!("{line} --dot graph.dot"));
        let graph = fs::read_to_string(folder.path().join("graph.dot")).unwrap();
        assert!(graph.starts_with("digraph") && graph.contains(&format!("[label=\"{name}\"]")), "{graph}");
    }
}

#[test]
fn the_host_s_costs_are_measured() {
    let variants = |line| objects(line).iter().map(|r| format!("{} {}", r["variant"], r["matrix"])).collect::<Vec<_>>();
    let expected = ["4 KB", "4 MB", "16 MB"].map(|size| ["u32", "u64"].map(|width| format!("{width:?} {size:?}")));
    assert_eq!(variants("bench write-value --json"), expected.as_flattened());
    let expected = ["in-graph", "eager-call", "replay"].map(|variant| format!("{variant:?} \"stencil5:8\""));
    assert_eq!(variants("bench launch stencil5:8 --json")[..3], expected);
}

#[test]
fn the_flag_overrides_the_environment_s_mode() {
    let lines = [
        ("spmv a.mtx --json", 0),
        ("RESPAR_GRAPH_TEST=On spmv a.mtx --json", 1),
        ("RESPAR_GRAPH_TEST=1 spmv a.mtx --json --graph-test off", 0),
        ("--graph-test strict --json spmv a.mtx", 2),
    ];
    for (line, replays) in lines {
        let report = &objects(line)[0];
        assert_eq!([&report["rows"], &report["cols"], &report["nnz"], &report["graphs_replayed"]], [2, 3, 4, replays]);
    }
}

#[test]
fn bench_reports_each_variant_and_its_peer_or_the_lack_of_one() {
    let output = run(folder().path(), "bench spmv stencil5:40 --json");
    let lines = String::from_utf8(output.stdout).unwrap();
    let records: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(records.iter().map(|record| &record["variant"]).collect::<Vec<_>>(), ["packed", "csr", "transposed"]);
    let has_peer = !String::from_utf8_lossy(&output.stderr).contains("without a peer");
    for record in records {
        assert_eq!([&record["op"], &record["matrix"]], ["spmv", "stencil5:40"]);
        assert!(record["device"].is_string() && record["time_us"].as_f64() > Some(0.0));
        assert!(["peer", "peer_time_us", "speedup"].iter().all(|&key| record[key].is_null() != has_peer));
    }
}

#[test]
fn the_other_benchmarks_report_a_time() {
    let solvers = [
        ("cg", "iteration"),
        ("direct", "analysis"),
        ("spsv", "lower"),
        ("ilu0", "refactor"),
        ("tridiagonal", "strided"),
    ];
    let products = [("spmm", "8"), ("sddmm", "8"), ("spgemm", "both"), ("transpose", "both")];
    let formulas = [("fused", "triad"), ("bicgstab", "iteration"), ("gmres", "iteration")];
    for (op, variant) in [&solvers[..], &products, &formulas].concat() {
        let input = match op {
            "fused" => "1000",
            "gmres" => "stencil5:12",
            "direct" => "stencil5:3",
            _ => "stencil5:40",
        };
        let record = &objects(&format!("bench {op} {input} --json"))[0];
        assert!(
            [&record["op"], &record["variant"]] == [op, variant] && record["time_us"].as_f64() > Some(0.0),
            "{record}"
        );
    }
}

#[test]
fn bench_takes_tilings_and_the_irregular_generators() {
    let records = objects("bench spmv tiled:3:a.mtx elastic:40 lp:60 --json");
    let packed = records.iter().filter(|record| record["variant"] == "packed");
    assert_eq!(packed.map(|record| &record["matrix"]).collect::<Vec<_>>(), ["tiled:3:a.mtx", "elastic:40", "lp:60"]);
    assert!(records.iter().any(|record| record["variant"] == "blocks" && record["matrix"] == "elastic:40"));
    for record in records.iter().filter(|record| record["peer"].is_string()) {
        assert!(record["best_peer_time_us"].as_f64() <= record["peer_time_us"].as_f64(), "{record}");
    }
    // A peer's loop on blocks must give our iterates.
    assert!(objects("bench cg elastic:300 --json")[0]["time_us"].is_number());
}

#[test]
fn bench_times_the_parts_of_a_solve_with_multigrid() {
    let records = objects("bench solve jump7:9 elastic:200 --json");
    let variants: Vec<_> = records.iter().map(|record| &record["variant"]).collect();
    assert_eq!(variants, ["setup", "refresh", "solve", "total", "call"].repeat(2));
    for parts in records.chunks(5) {
        assert!(
            parts[0]["levels"].as_u64() > Some(1) && parts[0]["operator_complexity"].as_f64() > Some(1.0),
            "{parts:?}"
        );
        assert!(matches!(parts[2]["iterations"].as_u64(), Some(2..=20)), "{parts:?}");
    }
}

#[test]
fn bench_times_the_analyses_of_triangles_and_factors() {
    for op in ["spsv", "ilu0"] {
        let records = objects(&format!("bench {op} stencil5:6 --json"));
        assert!(records[1]["variant"] == "analysis" && records[1]["time_us"].is_number(), "{records:?}");
        assert_eq!(records[0]["plan_time_us"], records[1]["time_us"]);
    }
}

#[test]
fn bench_read_times_both_ways_and_measures_the_peak_of_memory() {
    let records = objects("bench read stencil5:10 a.mtx --json");
    assert_eq!(records.iter().map(|record| &record["variant"]).collect::<Vec<_>>(), ["read", "write", "read", "write"]);
    assert!(records.iter().all(|record| record["op"] == "read" && record["time_us"].as_f64() > Some(0.0)));
    assert_eq!(records[0]["workspace_ratio"].is_number(), cfg!(target_os = "linux"));
}

#[test]
fn failures_name_their_cause_and_set_the_exit_status() {
    let failures = [
        ("spmv absent.mtx", 1, "absent.mtx: no such file"),
        ("spmv a.mtx --x x.mtx --transpose", 1, "x has 3 elements, but the matrix has 2 rows"),
        ("spmv a.mtx --output absent/y.mtx", 1, "cannot write absent/y.mtx"),
        ("spmv tiled:2:absent.mtx", 1, "absent.mtx: no such file"),
        ("spmv tiled:2:tiled:2:a.mtx", 1, "cannot be tiled again"),
        ("solve stencil5:3 --coordinates a.mtx", 1, "a.mtx: the coordinates are 2 × 3"),
        ("solve stencil5:3 --coordinates a.mtx --precond ic0", 2, "only for --precond amg"),
        ("solve stencil5:3 --shift 0.1", 2, "only for --precond ilu0,"),
        ("spmv tiled:2:", 1, "needs a whole number and a matrix"),
        ("bench cg lp:5", 1, "5 × 30, but must be square"),
        ("spmv stencil7:100000", 1, "overflow 32-bit indices"),
        ("spmv a.mtx --device cuda:99", 1, "cuda"),
        ("RESPAR_DEVICE=tpu spmv a.mtx", 1, "RESPAR_DEVICE"),
        ("RESPAR_THREADS=many spmv a.mtx --device cpu", 2, "RESPAR_THREADS"),
        ("RESPAR_GRAPH_TEST=yes spmv a.mtx", 1, "RESPAR_GRAPH_TEST"),
        ("spmv a.mtx --device tpu", 2, "cpu, cuda[:N] or hip[:N]"),
        ("spmv a.mtx --graph-test twice", 2, "strict"),
        ("spmv a.mtx --threads 0", 2, "--threads"),
        ("spmv", 2, "MATRIX"),
        ("spmm a.mtx --b a.mtx", 1, "3 columns"),
        ("spmm a.mtx", 2, "--b"),
        ("convert a.mtx", 2, "--output"),
        ("spgemm a.mtx a.mtx", 1, "3 columns"),
        ("spgemm a.mtx absent.mtx", 1, "absent.mtx: no such file"),
        ("solve a.mtx", 1, "2 × 3, so it has many solutions"),
        ("solve a.mtx --method cg", 1, "2 × 3, but must be square"),
        ("solve a.mtx --method lsqr --precond ilu0", 1, "none or jacobi"),
        ("solve stencil5:2 --null-space x.mtx", 1, "x.mtx: the null space has 3 elements"),
        ("solve stencil5:2 --method cg --damping 1", 2, "--damping"),
        ("solve stencil5:2 --rhs x.mtx", 1, "x.mtx: the right-hand side has 3 elements"),
        ("spmv - --x -", 2, "only one file can be standard input"),
        ("spmv a.mtx --output-format npy", 2, "--output"),
        ("spmv a.mtx --output y --output-format mat", 2, "mtx, npy, npz, txt, csv"),
        ("solve stencil5:2 --block-size 2", 2, "block-jacobi"),
        ("solve stencil5:2 --rtol -1", 2, "zero or more"),
        ("solve stencil5:2 --method cg --restart 5", 2, "--restart"),
    ];
    for (line, status, cause) in failures {
        let output = run(folder().path(), line);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && stderr.contains(cause) && output.stdout.is_empty(),
            "{line}: {stderr}"
        );
    }
}

#[test]
fn bench_startup_times_new_processes() {
    let records = objects("bench startup --json");
    assert_eq!(records.iter().map(|record| &record["variant"]).collect::<Vec<_>>(), ["compiled", "cached"]);
    assert!(records.iter().all(|record| record["time_us"].as_f64().unwrap() > 0.0));
}
