//! What the command says of a solve.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use respar::automatic::{Approach, AutoOutcome};
use respar::direct::Flaw;
use respar::{MultigridSummary, Outcome, Stop};
use respar_clients::number::Number;
use respar_runtime::fallible;
use serde_json::{Value, json};

use super::method::{Choice, MethodName};
use super::preconditioner::{Findings, PreconditionerName};
use super::{Arguments, automatic, name_of};
use crate::output::{self, Setting};
use crate::{files, plot};

/// The criterion may hide the error if another measure of the residual is this many times the tolerance.
const HIDDEN: f64 = 1e4;
const NOT_CONVERGED: u8 = 3;

pub struct Solution<T> {
    /// The start of the first solution, with more elements than are shown.
    pub start_of_x: Vec<T>,
    pub rows: usize,
    pub cols: usize,
    pub nnz: usize,
    pub method: Choice,
    pub findings: Findings,
    /// One for each column.
    pub outcomes: Vec<Outcome>,
    /// If the library chose the method.
    pub automatic: Option<AutoOutcome>,
    /// The greatest relative residual on scaled rows, if the solve converged on plain ones.
    pub scaled_residual: Option<f64>,
    /// The greatest relative residual with its part in the null space, if the solve projected that out.
    pub unprojected_residual: Option<f64>,
    pub setup_time: Duration,
    pub solve_time: Duration,
}

/// The first that did not converge, or else the one that took longest.
pub fn worst(outcomes: &[Outcome]) -> &Outcome {
    let longest = || outcomes.iter().max_by_key(|outcome| outcome.iterations);
    outcomes.iter().find(|outcome| !outcome.converged()).or_else(longest).expect("there is a right-hand side")
}

impl<T: Number> Solution<T> {
    pub fn report(&self, arguments: &Arguments, setting: &Setting, as_json: bool) -> Result<ExitCode> {
        self.warn(arguments);
        let printed = if as_json { self.print_json(arguments, setting) } else { self.print(arguments, setting) };
        if worst(&self.outcomes).converged() {
            return printed.map(|()| ExitCode::SUCCESS);
        }
        output::diagnostic(&format!("error: {}", self.failure(arguments)));
        Ok(ExitCode::from(NOT_CONVERGED))
    }

    pub fn plot(&self, Arguments { matrix, preconditioner, rtol, plot, .. }: &Arguments) -> Result<()> {
        let Some(path) = plot else { return Ok(()) };
        let name = matrix.file_name().unwrap_or_default().display();
        let title = format!("{name}: {}, preconditioner {}", name_of(self.method.name), preconditioner.name());
        // The first guess is zero, so the first residual is b.
        let history = &worst(&self.outcomes).history;
        let b_norm = history[0].max(f64::MIN_POSITIVE);
        let history = fallible::collect(history.iter().map(|residual| residual / b_norm))?;
        files::write_text(path, &plot::residuals(&title, &history, *rtol)?)
    }

    fn warn(&self, arguments: &Arguments) {
        let Findings { broken_row, shift, is_broken, hierarchy, .. } = &self.findings;
        if let Some(row) = broken_row {
            let name = arguments.preconditioner.name();
            let cure = shift
                .filter(|_| !is_broken)
                .map_or(String::new(), |it| format!(", so its diagonal was shifted by {it}"));
            output::diagnostic(&format!(
                "warning: the preconditioner {name} broke down at the pivot of row {row}{cure}"
            ));
        }
        if hierarchy.as_ref().is_some_and(|hierarchy| !hierarchy.has_direct_solve) {
            output::diagnostic("warning: the matrix does not coarsen to a small level, so amg may be weak");
        }
        if let Some(singularity) = self.automatic.as_ref().filter(|it| it.converged()).and_then(automatic::singularity)
        {
            output::diagnostic(&format!("warning: {singularity}, so x may be one of many solutions"));
        } else if self.has_zero_default_b(arguments) {
            output::diagnostic(
                "warning: the matrix is singular, and takes the vector of ones to zero, so b and x are zero; give --rhs, \
                 or try --null-space constant",
            );
        }
        let is_hidden =
            |residual: &f64| worst(&self.outcomes).converged() && *residual > HIDDEN * arguments.rtol.max(T::EPSILON);
        if let Some(residual) = self.unprojected_residual.filter(is_hidden) {
            output::diagnostic(&format!(
                "warning: without the projection, the relative residual is {residual:.1e}: either b is not in the \
                 matrix's range, or the matrix does not take the vectors of --null-space to zero"
            ));
        }
        if let Some(residual) = self.scaled_residual.filter(is_hidden) {
            output::diagnostic(&format!(
                "warning: large rows may hide the error: with each row divided by its norm, the relative residual is \
                 {residual:.1e}; try --scale-rows"
            ));
        }
    }

    fn has_zero_default_b(&self, arguments: &Arguments) -> bool {
        let is_solved_by_zero = self.outcomes[0].residual == 0.0 && self.start_of_x.first() == Some(&T::ZERO);
        arguments.is_automatic(self.rows == self.cols)
            && arguments.rhs.is_none()
            && self.outcomes[0].iterations == 0
            && is_solved_by_zero
    }

    /// What failed, its cause, and what to try.
    fn failure(&self, arguments: &Arguments) -> String {
        let outcome = worst(&self.outcomes);
        let Some(automatic) = self.automatic.as_ref().filter(|_| outcome.stop != Stop::NotFinite) else {
            // Only on several ranks does the command make the choice itself.
            let cause = match arguments.is_automatic(self.rows == self.cols) && outcome.stop != Stop::NotFinite {
                true => "nothing that spans ranks solved it; try one rank, which can factor the matrix".into(),
                false => self.explain(),
            };
            return format!("no convergence by iteration {}: {cause}", outcome.iterations);
        };
        let is_stable =
            matches!(automatic.kept().approach, Approach::Direct { backward_error, .. } if backward_error < 1e-11);
        let cause = match automatic::singularity(automatic) {
            Some(singularity) => format!("{singularity}; try --null-space or --method lsqr"),
            None if is_stable || outcome.relative_residual < 16.0 * T::EPSILON => {
                let scaling = if arguments.scale_rows { "" } else { ", or try --scale-rows" };
                format!("x is as good as double precision allows for this matrix; raise --rtol{scaling}")
            }
            None if arguments.method.is_some() => "refinement could not mend the factors; try without --method".into(),
            None => "nothing that was tried converged; try --method and --precond with a higher --max-iters".into(),
        };
        format!("the relative residual stayed at {:.1e}: {cause}", outcome.relative_residual)
    }

    fn explain(&self) -> String {
        let outcome = worst(&self.outcomes);
        let other = if self.findings.name == PreconditionerName::None {
            "a preconditioner"
        } else {
            "another preconditioner, or none"
        };
        match outcome.stop {
            _ if self.findings.lacks_diagonal => {
                format!("the preconditioner broke down, and most of the diagonal is zero; try --shift 0.1, or {other}")
            }
            _ if self.findings.is_broken => format!("the preconditioner broke down; try {other}"),
            Stop::NotFinite if self.method.name == MethodName::Richardson && outcome.iterations > 0 => {
                format!("the iteration diverged; try {other} or another method")
            }
            Stop::NotFinite => "an input, or a number computed from them, is infinite or NaN".into(),
            Stop::Indefinite if self.method.name == MethodName::Minres => {
                "MINRES found that the preconditioner is not definite; try --method gmres".into()
            }
            Stop::Indefinite => {
                "CG found that the matrix or the preconditioner is not definite; try --method gmres".into()
            }
            Stop::Breakdown => {
                "the method broke down, as it may on a singular matrix; try --null-space or --method lsqr".into()
            }
            Stop::Stagnation if matches!(self.method.name, MethodName::Gmres | MethodName::Fgmres) => {
                format!("the residual stopped falling; raise --rtol or --restart, or try {other}")
            }
            Stop::Stagnation => format!("the residual stopped falling; raise --rtol, or try {other}"),
            _ if outcome.relative_residual >= 1.0 => {
                format!("the residual never fell; raise --max-iters, or try {other} or another method")
            }
            _ => format!("the limit was reached; raise --max-iters, or try {other}"),
        }
    }

    fn other_attempts(&self, arguments: &Arguments) -> Vec<String> {
        self.automatic.iter().flat_map(|outcome| automatic::other_attempts(outcome, arguments)).collect()
    }

    fn print_json(&self, arguments: &Arguments, setting: &Setting) -> Result<()> {
        let ending = |outcome: &Outcome| {
            json!({
                "converged": outcome.converged(),
                "stop": outcome.stop.to_string(),
                "iterations": outcome.iterations,
                "residual": outcome.residual,
                "relative_residual": outcome.relative_residual,
                "optimality": outcome.optimality,
            })
        };
        let hierarchy = self.findings.hierarchy.as_ref();
        let mut object = json!({
            "matrix": arguments.matrix.display().to_string(),
            "rows": self.rows,
            "cols": self.cols,
            "nnz": self.nnz,
            "method": name_of(self.method.name),
            "chosen_because": self.method.reason,
            "other_attempts": self.other_attempts(arguments),
            "singular": self.automatic.as_ref().is_some_and(|it| it.is_singular),
            "factorization": self.automatic.as_ref().and_then(|it| automatic::factorization_json(&it.kept().approach)),
            "precond": name_of(self.findings.name),
            "precond_breakdown_row": self.findings.broken_row,
            "precond_shift": self.findings.shift,
            "levels": hierarchy.map(|it| it.levels.iter().map(|it| json!({"rows": it.rows, "nnz": it.nnz})).collect::<Vec<_>>()),
            "operator_complexity": hierarchy.map(MultigridSummary::operator_complexity),
            "scaled_residual": self.scaled_residual,
            "unprojected_residual": self.unprojected_residual,
            "setup_seconds": self.setup_time.as_secs_f64(),
            "solve_seconds": self.solve_time.as_secs_f64(),
            "columns": self.outcomes.iter().map(ending).collect::<Vec<_>>(),
        });
        if let (Value::Object(fields), Value::Object(worst)) = (&mut object, ending(worst(&self.outcomes))) {
            fields.extend(worst);
        }
        setting.print_json(object)
    }

    fn print(&self, arguments: &Arguments, setting: &Setting) -> Result<()> {
        let Choice { name, reason } = &self.method;
        let each = |describe: &dyn Fn(&Outcome) -> Option<String>| {
            self.outcomes.iter().map(describe).collect::<Option<Vec<_>>>().map(|columns| columns.join(", "))
        };
        let method = reason.iter().fold(name_of(*name), |method, reason| format!("{method}, chosen because {reason}"));
        let scaling = if arguments.scale_rows { ", on scaled rows" } else { "" };
        let hierarchy = self.findings.hierarchy.as_ref();
        let direct = self.automatic.as_ref().and_then(|outcome| match outcome.kept().approach {
            Approach::Direct { summary, status, backward_error, .. } => Some((summary, status, backward_error)),
            _ => None,
        });
        let facts = [
            ("matrix", Some(arguments.matrix.display().to_string())),
            ("shape", Some(format!("{} × {}", self.rows, self.cols))),
            ("entries", Some(self.nnz.to_string())),
            ("right-hand sides", (self.outcomes.len() > 1).then(|| self.outcomes.len().to_string())),
            ("device", Some(setting.describe())),
            ("method", Some(method)),
            ("also tried", Some(self.other_attempts(arguments).join("; ")).filter(|all| !all.is_empty())),
            ("factorization", direct.map(|(summary, ..)| summary.to_string())),
            (
                "positive definite",
                direct
                    .and_then(|(_, status, _)| status.flaw)
                    .filter(|&(flaw, _)| flaw == Flaw::NotPositiveDefinite)
                    .map(|(_, row)| format!("no: the pivot of row {} is negative", row + 1)),
            ),
            (
                "perturbed pivots",
                direct.map(|(_, status, _)| status.perturbed_pivots).filter(|&it| it > 0).map(|it| it.to_string()),
            ),
            ("backward error", direct.map(|(.., error)| format!("{error:.1e}"))),
            ("preconditioner", direct.is_none().then(|| name_of(self.findings.name))),
            ("diagonal shift", self.findings.shift.map(|shift| shift.to_string())),
            (
                "rows of the levels",
                hierarchy.map(|it| it.levels.iter().map(|it| it.rows.to_string()).collect::<Vec<_>>().join(", ")),
            ),
            ("operator complexity", hierarchy.map(|it| format!("{:.2}", it.operator_complexity()))),
            ("stop", each(&|it| Some(it.stop.to_string()))),
            ("iterations", each(&|it| Some(it.iterations.to_string()))),
            ("relative residual", each(&|it| Some(format!("{:.3e}", it.relative_residual))).map(|it| it + scaling)),
            ("without the projection", self.unprojected_residual.map(|it| format!("{it:.3e}"))),
            ("optimality", each(&|it| Some(format!("{:.3e}", it.optimality?)))),
            ("set-up time", Some(format!("{:.2?}", self.setup_time))),
            ("solve time", Some(format!("{:.2?}", self.solve_time))),
            (if self.outcomes.len() > 1 { "first x" } else { "x" }, Some(output::vector(&self.start_of_x))),
            ("written to", arguments.result.output.as_ref().map(|path| path.display().to_string())),
            ("plotted in", arguments.plot.as_ref().map(|path| path.display().to_string())),
        ];
        output::facts(facts.into_iter().filter_map(|(name, value)| Some((name, value?))))
    }
}
