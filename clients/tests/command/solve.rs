//! `respar solve`.

use std::fs;

use serde_json::{Value, json};

use super::{folder, objects, run, stdout};

#[test]
fn solve_with_no_options_factors_what_is_cheap() {
    let folder = folder();
    fs::write(folder.path().join("hollow.txt"), "0 2 0\n0 0 1e-9\n3e9 1 0\n").unwrap();
    for (arguments, kind) in
        [("stencil5:9", "cholesky"), ("hollow.txt --rhs x.mtx", "lu"), ("hollow.txt --method direct", "lu")]
    {
        let report: Value = serde_json::from_str(&stdout(folder.path(), &format!("solve {arguments} --json"))).unwrap();
        assert_eq!(
            [&report["method"], &report["factorization"]["kind"], &report["singular"]],
            [&json!("direct"), &json!(kind), &json!(false)]
        );
        assert_eq!(
            report["chosen_because"].as_str().is_some_and(|why| why.contains("modest")),
            !arguments.contains("--method")
        );
    }
    assert_eq!(run(folder.path(), "solve stencil5:9 --method direct --precond ic0").status.code(), Some(2));
    assert_eq!(run(folder.path(), "solve a.mtx --method direct").status.code(), Some(1));
}

#[test]
fn solve_says_that_a_matrix_is_singular_and_succeeds_only_with_a_solution() {
    let folder = folder();
    fs::write(folder.path().join("singular.txt"), "1 2 0\n2 4 0\n0 1 1\n").unwrap();
    for (option, status, start) in
        [("", 0, "warning"), ("--rhs x.mtx", 3, "error"), ("--rhs x.mtx --method direct", 3, "error")]
    {
        let output = run(folder.path(), format!("solve singular.txt {option}").trim());
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && stderr.starts_with(start) && stderr.contains("is singular"),
            "{stderr}"
        );
    }
}

#[test]
fn solve_says_that_the_default_b_is_zero_and_that_cholesky_met_a_negative_pivot() {
    const ROWS: usize = 70_000;
    let folder = folder();
    let links = (2..=ROWS).map(|row| format!("{row} {0} -1\n{0} {0} 1\n{row} {row} 1\n", row - 1));
    let header = format!("%%MatrixMarket matrix coordinate real symmetric\n{ROWS} {ROWS} {}\n", 3 * (ROWS - 1));
    fs::write(folder.path().join("floating.mtx"), header + &links.collect::<String>()).unwrap();
    let output = run(folder.path(), "solve floating.mtx");
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("b and x are zero"));

    fs::write(folder.path().join("indefinite.txt"), "1 2\n2 1\n").unwrap();
    assert!(stdout(folder.path(), "solve indefinite.txt").contains("is negative"));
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
        ("stencil5:9 --precond none", "cg", "symmetric"),
        ("banded:90 --precond ILU0", "bicgstab", "not symmetric"),
        ("stencil5:9 --restart 40 --precond block-jacobi", "gmres", "--restart"),
        ("stencil5:30 --precond ilut --fill-factor 2", "bicgstab", "ilut is not symmetric"),
        ("indefinite.mtx --max-iters 9", "minres", "cg found the matrix indefinite"),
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
        ("stencil5:9 --rtol 0 --method cg", "raise --rtol, or"),
        ("stencil5:9 --rtol 0", "as good as double precision allows"),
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
            format!("solve penalty.txt --rhs b.txt --method cg --output y.txt --output-format txt {option}").trim(),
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
