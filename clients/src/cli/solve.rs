//! `respar solve`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use respar::files::Reader;
use respar::{
    Buffer, Complex64, Csr, Handle, HostCsr, Outcome, PreconditionerKind, Report, Solver, SolverMethod, Stop, System,
};
use respar_clients::number::{Number, Position};
use respar_clients::source::Job;
use respar_runtime::fallible;
use serde_json::json;

use crate::files::{self, ResultFile};
use crate::output::Progress;
use crate::{Options, output, plot, usage_error};

const NOT_CONVERGED: u8 = 3;
const MOST_PLOTTED: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file or a generator
    matrix: PathBuf,
    /// The right-hand side [default: the matrix times ones]
    #[arg(long, value_name = "FILE")]
    rhs: Option<PathBuf>,
    /// The method [default: cg for a Hermitian matrix whose diagonal has one sign, else bicgstab; gmres if that fails]
    #[arg(long, ignore_case = true)]
    method: Option<MethodName>,
    /// The preconditioner
    #[arg(long, ignore_case = true, default_value = "none")]
    precond: PreconditionerName,
    /// The residual to reach, over the right-hand side, in the 2-norm
    #[arg(long, default_value = "1e-8", value_parser = parse_tolerance, allow_negative_numbers = true)]
    rtol: f64,
    /// The most iterations [default: ten times the rows, and at least 1000]
    #[arg(long, value_name = "N")]
    max_iters: Option<usize>,
    /// The iterations after which GMRES restarts; it implies that method [default: 30]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    restart: Option<u32>,
    /// The rows in a block of block-jacobi [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    block_size: Option<u8>,
    #[command(flatten)]
    result: ResultFile,
    /// Draw the residual of each iteration
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MethodName {
    Cg,
    Bicgstab,
    Gmres,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PreconditionerName {
    None,
    Jacobi,
    BlockJacobi,
    Ilu0,
    Ic0,
}

fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map_or_else(String::new, |value| value.get_name().into())
}

fn parse_tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value: &f64| value.is_finite() && *value >= 0.0)
        .ok_or("it must be a number, zero or more")
}

struct Solve<'a> {
    arguments: &'a Arguments,
    options: &'a Options,
    b: Option<Reader>,
    handle: Handle,
    progress: Progress,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    if arguments.restart.is_some() && arguments.method.is_some_and(|method| method != MethodName::Gmres) {
        usage_error("--restart is only for --method gmres");
    }
    if arguments.block_size.is_some() && arguments.precond != PreconditionerName::BlockJacobi {
        usage_error("--block-size is only for --precond block-jacobi");
    }
    files::check_inputs([&arguments.matrix].into_iter().chain(&arguments.rhs));
    files::check_outputs(&[("--output", &arguments.result.output), ("--plot", &arguments.plot)])?;
    let handle = options.handle()?;
    let progress = output::progress(3, format!("loading {}", arguments.matrix.display()));
    let (source, b) =
        (options.source(&arguments.matrix)?, arguments.rhs.as_ref().map(|path| options.reader(path)).transpose()?);
    let complex = b.as_ref().is_some_and(Reader::is_complex);
    source.load_for(complex, Solve { arguments, options, b, handle, progress })
}

fn value_at<T: Number, I: Position>(a: &HostCsr<T, I>, row: usize, column: usize) -> Complex64 {
    let (start, end) = (a.row_offsets()[row].position(), a.row_offsets()[row + 1].position());
    a.column_indices()[start..end].binary_search(&I::at(column)).map_or(T::ZERO, |at| a.values()[start + at]).widen()
}

/// Up to the rounding of assembly, which is relative to the diagonal.
fn is_hermitian<T: Number, I: Position>(a: &HostCsr<T, I>) -> Result<bool> {
    let scales = fallible::collect((0..a.rows()).map(|row| value_at(a, row, row).norm().sqrt()))?;
    Ok(a.entries().all(|(row, column, value)| {
        (value.widen().conj() - value_at(a, column, row)).l1_norm() <= 1e-13 * scales[row] * scales[column]
    }))
}

impl Arguments {
    /// The method to begin with and, unless it was given, why.
    fn first_method<T: Number, I: Position>(&self, a: &HostCsr<T, I>) -> Result<(MethodName, Option<String>)> {
        let has_sign = |sign: f64| (0..a.rows()).all(|row| sign * value_at(a, row, row).re > 0.0);
        let kind = if T::IS_COMPLEX { "Hermitian" } else { "symmetric" };
        let (method, reason) = match self.method {
            Some(given) => return Ok((given, None)),
            None if self.restart.is_some() => (MethodName::Gmres, "--restart is given".into()),
            None if !is_hermitian(a)? => (MethodName::Bicgstab, format!("the matrix is not {kind}")),
            None if has_sign(1.0) || has_sign(-1.0) => {
                (MethodName::Cg, format!("the matrix is {kind}, and its diagonal has one sign"))
            }
            None => (MethodName::Bicgstab, "the diagonal shows that the matrix is not definite".into()),
        };
        Ok((method, Some(reason)))
    }

    fn preconditioner(&self) -> Option<PreconditionerKind> {
        match self.precond {
            PreconditionerName::None => None,
            PreconditionerName::Jacobi => Some(PreconditionerKind::Jacobi),
            PreconditionerName::BlockJacobi => {
                Some(PreconditionerKind::BlockJacobi(self.block_size.unwrap_or(4).into()))
            }
            PreconditionerName::Ilu0 => Some(PreconditionerKind::Ilu0),
            PreconditionerName::Ic0 => Some(PreconditionerKind::Ic0),
        }
    }

    fn method(&self, name: MethodName) -> SolverMethod {
        match name {
            MethodName::Cg => SolverMethod::Cg,
            MethodName::Bicgstab => SolverMethod::BiCgStab,
            MethodName::Gmres => SolverMethod::Gmres(self.restart.unwrap_or(30) as usize),
        }
    }
}

/// What the command reports.
struct Solution<T> {
    x: Vec<T>,
    nnz: usize,
    method: MethodName,
    reason: Option<String>,
    /// The preconditioner's, from 1.
    broken_row: Option<usize>,
    outcome: Outcome,
    b_norm: f64,
}

impl Job for Solve<'_> {
    type Output = ExitCode;

    fn run<T: Number, I: Position>(mut self, matrix: HostCsr<T, I>) -> Result<ExitCode> {
        let solution = self.solve(matrix)?;
        let (Arguments { matrix, precond, rtol, .. }, outcome) = (self.arguments, &solution.outcome);
        self.progress.inc(1);
        self.arguments.result.write(self.options, |writer, path| writer.write_vector(path, &solution.x))?;
        if let Some(path) = &self.arguments.plot {
            let name = matrix.file_name().unwrap_or_default().display();
            let title = format!("{name}: {}, preconditioner {}", name_of(solution.method), name_of(*precond));
            let history = fallible::collect(outcome.history.iter().map(|residual| residual / solution.b_norm))?;
            files::write_text(path, &plot::residuals(&title, &history, *rtol)?)?;
        }
        self.progress.finish_and_clear();
        if let Some(row) = solution.broken_row {
            output::diagnostic(&format!(
                "warning: the preconditioner {} broke down at the pivot of row {row}",
                name_of(*precond)
            ));
        }
        let printed = self.print(&solution);
        if outcome.converged() {
            return printed.map(|()| ExitCode::SUCCESS);
        }
        output::diagnostic(&format!(
            "error: no convergence by iteration {}: {}",
            outcome.iterations,
            explain(&solution, *precond)
        ));
        Ok(ExitCode::from(NOT_CONVERGED))
    }
}

/// The cause of a failure, and what to try.
fn explain<T>(Solution { outcome, broken_row, .. }: &Solution<T>, precond: PreconditionerName) -> String {
    let other =
        if precond == PreconditionerName::None { "a preconditioner" } else { "another preconditioner, or none" };
    match outcome.stop {
        _ if broken_row.is_some() => format!("the preconditioner broke down; try {other}"),
        Stop::NotFinite => "an input, or a number computed from them, is infinite or NaN".into(),
        Stop::Indefinite => "CG found that the matrix or the preconditioner is not definite; try --method gmres".into(),
        Stop::Breakdown => "the method broke down, as it may on a singular matrix".into(),
        _ if outcome.relative_residual > 1.0 => format!("the residual grew; try {other}, or another method"),
        Stop::Stagnation => format!("the residual stopped falling; raise --rtol or GMRES's --restart, or try {other}"),
        _ => format!("the limit was reached; raise --max-iters, or try {other}"),
    }
}

impl Solve<'_> {
    fn solve<T: Number, I: Position>(&mut self, matrix: HostCsr<T, I>) -> Result<Solution<T>> {
        let (arguments, handle, (rows, cols)) = (self.arguments, &mut self.handle, (matrix.rows(), matrix.cols()));
        ensure!(rows == cols, "{}: the matrix is {rows} × {cols}, but must be square", arguments.matrix.display());
        if arguments.precond == PreconditionerName::Ic0 && !is_hermitian(&matrix)? {
            self.progress.suspend(|| {
                output::diagnostic("warning: ic0 reads only the lower triangle, but the upper is not its mirror image")
            });
        }
        let ((mut method, mut reason), device) = (arguments.first_method(&matrix)?, handle.device().clone());
        let (a, mut x, mut b) =
            (Csr::new(&device, matrix)?, Buffer::zeros(&device, rows)?, Buffer::zeros(&device, rows)?);
        let packed = handle.pack(&a)?;
        if let Some((reader, path)) = self.b.take().zip(arguments.rhs.as_ref()) {
            let given = reader.read_vector::<T>()?;
            let len = given.len();
            ensure!(
                len == rows,
                "{}: the right-hand side has {len} elements, but the matrix has {rows} rows",
                path.display()
            );
            handle.upload(&given, &mut b)?;
        } else {
            handle.fill(T::ONE, &mut x)?;
            handle.spmv(T::ONE, &packed, &x, T::ZERO, &mut b)?;
        }
        self.progress.inc(1);
        self.progress.set_message(format!("solving on {device}"));

        let m = arguments.preconditioner().map(|kind| handle.plan_preconditioner(&a, kind)).transpose()?;
        let broken_row = m.as_ref().map(|m| m.status().read(handle)).transpose()?.flatten().map(|row| row + 1);
        let limit = arguments.max_iters.unwrap_or(rows.saturating_mul(10).max(1000));
        let mut report =
            Report::with_history(&device, 1 + arguments.plot.as_ref().map_or(0, |_| limit.min(MOST_PLOTTED)))?;
        loop {
            let system =
                System::new(&packed, &b).relative_tolerance(T::narrow_real(arguments.rtol)).max_iterations(limit);
            let system = m.iter().fold(system, System::preconditioner);
            handle.solve(&mut Solver::new(&device, arguments.method(method), rows)?, system, &mut x, &mut report)?;
            let outcome = report.read(handle)?;
            let has_diverged = method == MethodName::Bicgstab && !(0.0..=1.0).contains(&outcome.relative_residual);
            let has_failed = has_diverged || matches!(outcome.stop, Stop::Breakdown | Stop::Indefinite);
            if reason.is_none() || method == MethodName::Gmres || !has_failed {
                // The first guess is zero, so the first residual is b.
                let b_norm = outcome.history[0].max(f64::MIN_POSITIVE);
                return Ok(Solution { x: x.into_vec()?, nnz: a.nnz(), method, reason, broken_row, outcome, b_norm });
            }
            (method, reason) = (
                MethodName::Gmres,
                Some(format!(
                    "{} {}",
                    name_of(method),
                    match outcome.stop {
                        Stop::Indefinite => "found the matrix or the preconditioner indefinite",
                        Stop::Breakdown => "broke down",
                        _ => "diverged",
                    }
                )),
            );
        }
    }

    fn print<T: Number>(
        &self,
        Solution { x, nnz, method, reason, broken_row, outcome, .. }: &Solution<T>,
    ) -> Result<()> {
        let (arguments, handle, device) = (self.arguments, &self.handle, self.handle.device());
        let (matrix, method, precond) =
            (arguments.matrix.display().to_string(), name_of(*method), name_of(arguments.precond));
        if self.options.json {
            return output::json(&json!({
                "matrix": matrix,
                "rows": x.len(),
                "nnz": nnz,
                "device": device.to_string(),
                "graph_test": handle.graph_test_mode().to_string(),
                "graphs_replayed": handle.graphs_replayed(),
                "method": method,
                "chosen_because": reason,
                "precond": precond,
                "precond_breakdown_row": broken_row,
                "converged": outcome.converged(),
                "stop": outcome.stop.to_string(),
                "iterations": outcome.iterations,
                "residual": outcome.residual,
                "relative_residual": outcome.relative_residual,
            }));
        }
        let facts = [
            ("matrix", matrix),
            ("shape", format!("{0} × {0}", x.len())),
            ("entries", nnz.to_string()),
            ("device", format!("{device:?}, {}", device.name())),
            ("method", reason.iter().fold(method, |method, reason| format!("{method}, chosen because {reason}"))),
            ("preconditioner", precond),
            ("stop", outcome.stop.to_string()),
            ("iterations", outcome.iterations.to_string()),
            ("relative residual", format!("{:.3e}", outcome.relative_residual)),
            ("x", output::vector(x)),
        ];
        let files = [("written to", &arguments.result.output), ("plotted in", &arguments.plot)];
        let files = files.into_iter().filter_map(|(name, path)| Some((name, path.as_ref()?.display().to_string())));
        output::facts(facts.into_iter().chain(files))
    }
}
