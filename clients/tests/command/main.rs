//! The `respar` command, run as a user runs it.

mod files;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod outputs;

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
fn solve_takes_multigrid_a_polynomial_and_factors_with_fill() {
    let iterations = |options: &str| {
        let report = objects(&format!("solve {options} --json")).remove(0);
        assert_eq!(report["converged"], true, "{report}");
        report["iterations"].as_u64().unwrap()
    };
    let [plain, polynomial, ilu0, iluk, ilut, amg] =
        ["none", "chebyshev --degree 3", "ilu0", "iluk --fill-level 2", "ilut", "amg"]
            .map(|name| iterations(&format!("stencil5:30 --method gmres --restart 90 --precond {name}")));
    assert!(
        2 * polynomial < plain && iluk < ilu0 && ilut < iluk && amg <= 12,
        "{:?}",
        [plain, polynomial, ilu0, iluk, ilut, amg]
    );
    let report = objects("solve elastic:300 --precond amg --json").remove(0);
    assert!(
        report["iterations"].as_u64() <= Some(20) && report["operator_complexity"].as_f64() > Some(1.0),
        "{report}"
    );
    assert_eq!(report["levels"][0]["rows"], 900);
}

#[test]
fn solve_reads_coordinates_by_rows_or_by_columns() {
    let (folder, nodes) = (folder(), 0..216);
    let place = |node: usize| [node % 6, node / 6 % 6, node / 36].map(|at| at.to_string());
    let along = |axis: usize| nodes.clone().map(|node| place(node)[axis].clone()).collect::<Vec<_>>().join(" ");
    fs::write(
        folder.path().join("rows.csv"),
        nodes.clone().map(|node| place(node).join(",") + "\r\n").collect::<String>(),
    )
    .unwrap();
    fs::write(folder.path().join("columns.txt"), [0, 1, 2].map(along).join("\n")).unwrap();
    let [by_rows, by_columns] = ["rows.csv", "columns.txt"].map(|name| {
        let report: Value =
            serde_json::from_str(&stdout(folder.path(), &format!("solve fem3:6 --coordinates {name} --json"))).unwrap();
        assert!(
            report["precond"] == "amg" && report["levels"][1]["rows"].as_u64().unwrap().is_multiple_of(6),
            "{report}"
        );
        report["residual"].clone()
    });
    assert_eq!(by_rows, by_columns);
}

#[test]
fn solve_shifts_a_factorization_that_breaks_down() {
    // Kershaw's matrix is positive definite, but IC(0) meets a negative pivot in its last row.
    let (folder, entries) = (folder(), "1 1 3\n2 1 -2\n2 2 3\n3 2 -2\n3 3 3\n4 1 2\n4 3 -2\n4 4 3\n");
    fs::write(
        folder.path().join("k.mtx"),
        format!("%%MatrixMarket matrix coordinate real symmetric\n4 4 8\n{entries}"),
    )
    .unwrap();
    let output = run(folder.path(), "solve k.mtx --precond ic0 --json");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        [&report["precond_breakdown_row"], &report["precond_shift"], &report["method"]],
        [&json!(4), &json!(0.256), &json!("cg")]
    );
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("row 4, so its diagonal was shifted by 0.256")
    );
    let output = run(folder.path(), "solve k.mtx --precond ic0 --shift 0.5");
    assert!(output.stderr.is_empty() && String::from_utf8_lossy(&output.stdout).contains("diagonal shift"));

    // A zero on the diagonal is shifted too, unless most of them are zero.
    for (entries, status) in [("3 3 4\n1 2 1\n2 1 1\n2 2 1\n3 3 1\n", 0), ("3 3 3\n1 2 1\n2 1 1\n3 3 1\n", 3)] {
        let file = format!("%%MatrixMarket matrix coordinate real general\n{entries}");
        fs::write(folder.path().join("z.mtx"), file).unwrap();
        let output = run(folder.path(), "solve z.mtx --precond ilu0");
        assert_eq!(output.status.code(), Some(status));
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("most of the diagonal is zero"), status == 3);
        assert!(run(folder.path(), "solve z.mtx --precond ilu0 --shift 0.1").status.success());
    }
}

#[test]
fn solve_chooses_a_method_and_says_why() {
    let folder = folder();
    let indefinite = "%%MatrixMarket matrix coordinate real symmetric\n3 3 4\n1 1 1\n2 1 -3\n2 2 2\n3 3 5\n";
    fs::write(folder.path().join("indefinite.mtx"), indefinite).unwrap();
    let choices = [
        ("stencil5:9", "cg", "symmetric"),
        ("banded:90 --precond ILU0", "bicgstab", "not symmetric"),
        ("stencil5:9 --restart 40 --precond block-jacobi", "gmres", "--restart"),
        ("stencil5:30 --precond ilut --fill-factor 2", "bicgstab", "ilut is not symmetric"),
        ("indefinite.mtx", "minres", "cg found the matrix indefinite"),
        ("indefinite.mtx --precond jacobi", "gmres", "cg found the matrix or the preconditioner indefinite"),
    ];
    for (arguments, method, reason) in choices {
        let report: Value = serde_json::from_str(&stdout(folder.path(), &format!("solve {arguments} --json"))).unwrap();
        assert_eq!([&report["method"], &report["converged"]], [&json!(method), &json!(true)]);
        assert!(report["iterations"].as_u64() > Some(0) && report["relative_residual"].as_f64().unwrap() <= 1e-8);
        assert!(report["chosen_because"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
fn solve_names_the_true_cause_of_a_failure() {
    let folder = folder();
    fs::write(folder.path().join("k.txt"), "3 -2 0 2\n-2 3 -2 0\n0 -2 3 -2\n2 0 -2 3\n").unwrap();
    for (arguments, cause) in [
        ("k.txt --precond ic0 --max-iters 1", "raise --max-iters"),
        ("k.txt --precond ic0 --max-iters 1 --shift 0.001", "the preconditioner broke down;"),
        ("k.txt --method richardson", "the iteration diverged"),
        ("stencil5:9 --rtol 0", "raise --rtol, or"),
        ("banded:90 --method minres --max-iters 3", "minres needs a symmetric matrix"),
    ] {
        let output = run(folder.path(), &format!("solve {arguments}"));
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(3) && stderr.contains(cause), "{arguments}: {stderr}");
    }
}

#[test]
fn solve_drops_a_shift_that_cures_nothing() {
    // IC(0) is exact for this matrix, though its pivots are negative.
    let folder = folder();
    fs::write(folder.path().join("n.txt"), "-2 1 0\n1 -3 1\n0 1 -5\n").unwrap();
    let report: Value = serde_json::from_str(&stdout(folder.path(), "solve n.txt --precond ic0 --json")).unwrap();
    assert!(report["iterations"] == 1 && report["precond_shift"].is_null(), "{report}");
}

#[test]
fn solve_warns_if_the_projection_hides_the_residual() {
    let folder = folder();
    fs::write(folder.path().join("free.txt"), "1 -1 0\n-1 2 -1\n0 -1 1\n").unwrap();
    for (arguments, warns) in [("free.txt", false), ("free.txt --rhs x.mtx", true), ("stencil5:5", true)] {
        let output = run(folder.path(), &format!("solve {arguments} --null-space constant --json"));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.success(), "{report}");
        assert_eq!(report["unprojected_residual"].as_f64().unwrap() > 0.01, warns, "{report}");
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("without the projection"), warns);
    }
}

#[test]
fn solve_reads_writes_and_plots() {
    let (folder, name) = (folder(), "<d&\u{1}>.mtx");
    let diagonal = "%%MatrixMarket matrix coordinate real general\n3 3 3\n1 1 1\n2 2 2\n3 3 4\n";
    fs::write(folder.path().join(name), diagonal).unwrap();
    stdout(folder.path(), &format!("solve {name} --rhs x.mtx --precond jacobi --output y.mtx --plot y.svg"));
    assert!(fs::read_to_string(folder.path().join("y.mtx")).unwrap().ends_with("3 1\n1.0\n5.0\n25.0\n"));
    let plot = fs::read_to_string(folder.path().join("y.svg")).unwrap();
    assert!(plot.starts_with("<svg") && plot.contains("&lt;d&amp; &gt;.mtx: cg") && !plot.contains("NaN"), "{plot}");
}

#[test]
fn solve_takes_every_method_and_reports_its_times() {
    for method in ["minres", "fgmres --restart 9", "lsqr", "lsmr --precond jacobi", "richardson --precond ilu0"] {
        let line = format!("solve stencil5:6 --method {method} --json");
        let report: Value = serde_json::from_str(&stdout(folder().path(), &line)).unwrap();
        assert!(report["relative_residual"].as_f64().unwrap() <= 1e-8, "{report}");
        assert!(report["setup_seconds"].is_f64() && report["solve_seconds"].is_f64(), "{report}");
    }
}

#[test]
fn solve_fits_several_columns_and_projects_out_a_null_space() {
    let folder = folder();
    for (name, text) in [
        ("line.txt", "1 0\n1 1\n1 2\n"),
        ("free.txt", "1 -1 0\n-1 2 -1\n0 -1 1\n"),
        ("b.txt", "1 4\n2 1\n6 -2\n"),
        ("null.txt", "2\n2\n2\n"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let free = [-7.0 / 3.0, 3.0, -1.0 / 3.0, 0.0, 8.0 / 3.0, -3.0];
    for (arguments, expected) in [
        ("line.txt", &[0.5, 4.0, 2.5, -3.0][..]),
        ("line.txt --damping 1", &[0.8, 1.8, 29.0 / 15.0, -1.4]),
        ("free.txt --null-space constant", &free),
        ("free.txt --null-space null.txt --method minres", &free),
    ] {
        let line = format!("solve {arguments} --rhs b.txt --output y.txt --output-format txt --json");
        let report: Value = serde_json::from_str(&stdout(folder.path(), &line)).unwrap();
        assert_eq!(report["columns"].as_array().unwrap().len(), 2);
        let text = fs::read_to_string(folder.path().join("y.txt")).unwrap();
        let x: Vec<f64> = text.split_whitespace().map(|number| number.parse().unwrap()).collect();
        assert!(
            x.len() == expected.len() && x.iter().zip(expected).all(|(x, it)| (x - it).abs() < 1e-9),
            "{line}: {x:?}"
        );
    }
}

#[test]
fn solve_warns_if_large_rows_may_hide_the_error() {
    let folder = folder();
    fs::write(folder.path().join("penalty.txt"), "1e12 -1 0\n-1 2 -1\n0 -1 1e12\n").unwrap();
    fs::write(folder.path().join("b.txt"), "0\n0\n1e12\n").unwrap();
    for (option, warns) in [("", true), ("--scale-rows", false)] {
        let output = run(
            folder.path(),
            format!("solve penalty.txt --rhs b.txt --output y.txt --output-format txt {option}").trim(),
        );
        assert!(output.status.success());
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("--scale-rows"), warns);
        let text = fs::read_to_string(folder.path().join("y.txt")).unwrap();
        let middle: f64 = text.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert_eq!((middle - 0.5).abs() > 1e-6, warns);
    }
}

#[test]
fn a_solve_that_does_not_converge_reports_and_exits_with_3() {
    let output = run(folder().path(), "solve stencil5:30 --method gmres --max-iters 5 --json");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["converged"], &report["iterations"]),
        (Some(3), &json!(false), &json!(5))
    );
    assert!(
        report["relative_residual"].as_f64() > Some(0.01)
            && String::from_utf8_lossy(&output.stderr).contains("--max-iters")
    );
}

#[test]
fn the_other_benchmarks_report_a_time() {
    let solvers = [("cg", "iteration"), ("spsv", "lower"), ("ilu0", "refactor"), ("tridiagonal", "strided")];
    let products = [("spmm", "8"), ("sddmm", "8"), ("spgemm", "both"), ("transpose", "both")];
    let formulas = [("fused", "triad"), ("bicgstab", "iteration"), ("gmres", "iteration")];
    for (op, variant) in [&solvers[..], &products, &formulas].concat() {
        let input = match op {
            "fused" => "1000",
            "gmres" => "stencil5:12",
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
    assert_eq!(variants, ["setup", "refresh", "solve", "total"].repeat(2));
    for parts in records.chunks(4) {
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
        ("solve stencil5:3 --shift 0.1", 2, "only for --precond ilu0 or"),
        ("spmv tiled:2:", 1, "needs a whole number and a matrix"),
        ("bench cg lp:5", 1, "5 × 30, but must be square"),
        ("spmv stencil7:100000", 1, "overflow 32-bit indices"),
        ("spmv a.mtx --device cuda:99", 1, "cuda"),
        ("RESPAR_DEVICE=tpu spmv a.mtx", 1, "RESPAR_DEVICE"),
        ("RESPAR_GRAPH_TEST=yes spmv a.mtx", 1, "RESPAR_GRAPH_TEST"),
        ("spmv a.mtx --device tpu", 2, "cpu, cuda[:N] or hip[:N]"),
        ("spmv a.mtx --graph-test twice", 2, "strict"),
        ("spmv a.mtx --threads 0", 2, "--threads"),
        ("spmv", 2, "MATRIX"),
        ("spmm a.mtx --b a.mtx", 1, "3 columns"),
        ("spmm a.mtx", 2, "--b"),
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
