//! A solve whose method the library chooses.

use respar::automatic::{Approach, Attempt, AutoOptions, AutoOutcome};
use respar::direct::Flaw;
use respar::{PreconditionerKind, SolverMethod};
use respar_clients::number::Number;
use serde_json::{Value, json};

use super::method::{Choice, MethodName};
use super::preconditioner::{Findings, PreconditionerName};
use super::{Arguments, name_of};

impl Arguments {
    /// Whether no option leaves the method to the command's older rules.
    pub(super) fn is_automatic(&self, is_square: bool) -> bool {
        let steers =
            self.max_iters.is_some() || self.restart.is_some() || self.plot.is_some() || self.preconditioner.is_given();
        let needs_iterations = self.null_space.is_some() || self.damping.is_some();
        is_square && self.method.map_or(!steers && !needs_iterations, |method| method == MethodName::Direct)
    }

    pub(super) fn auto_options<'a, T: Number>(&self) -> AutoOptions<'a, T> {
        AutoOptions::default().relative_tolerance(T::narrow_real(self.rtol)).only_direct(self.method.is_some())
    }
}

/// An attempt, in the terms of the command's options.
pub fn describe(Attempt { approach, reason, .. }: &Attempt, arguments: &Arguments) -> (Choice, Findings) {
    let name_for = |method: &SolverMethod| match method {
        SolverMethod::Cg => MethodName::Cg,
        SolverMethod::BiCgStab => MethodName::Bicgstab,
        _ => MethodName::Gmres,
    };
    let (name, findings) = match approach {
        Approach::Multigrid { method, summary: hierarchy, .. } => (
            name_for(method),
            Findings { name: PreconditionerName::Amg, hierarchy: Some(hierarchy.clone()), ..Findings::default() },
        ),
        Approach::Preconditioned { method, kind, shift, .. } => {
            let name = match kind {
                PreconditionerKind::Jacobi => PreconditionerName::Jacobi,
                PreconditionerKind::Ic0 => PreconditionerName::Ic0,
                PreconditionerKind::Ilu0 => PreconditionerName::Ilu0,
                _ => PreconditionerName::Ilut,
            };
            (name_for(method), Findings { name, shift: *shift, ..Findings::default() })
        }
        _ => (MethodName::Direct, Findings::default()),
    };
    (Choice { name, reason: arguments.method.is_none().then(|| reason.clone()) }, findings)
}

/// The attempts that x is not from, in a few words each.
pub fn other_attempts(outcome: &AutoOutcome, arguments: &Arguments) -> Vec<String> {
    let others = outcome.attempts.iter().filter(|&attempt| !std::ptr::eq(attempt, outcome.kept()));
    let line = |attempt: &Attempt| {
        let (choice, findings) = describe(attempt, arguments);
        let what = match attempt.approach {
            Approach::Direct { summary, .. } => summary.kind.to_string(),
            _ => format!("{} with {}", name_of(choice.name), name_of(findings.name)),
        };
        format!("{what}, to {:.1e}", attempt.relative_residual())
    };
    others.map(line).collect()
}

/// What the factorizations found, with the row of a zero pivot, counted from 1.
pub fn singularity(outcome: &AutoOutcome) -> Option<String> {
    let row = outcome.attempts.iter().find_map(|attempt| match attempt.approach {
        Approach::Direct { status, .. } => {
            status.flaw.filter(|&(flaw, _)| flaw == Flaw::Singular).map(|(_, row)| row + 1)
        }
        _ => None,
    });
    let place = row.map_or(String::new(), |row| format!(", with a zero pivot in row {row}"));
    outcome.is_singular.then(|| format!("the matrix is singular to working precision{place}"))
}

pub fn factorization_json(approach: &Approach) -> Option<Value> {
    let Approach::Direct { summary, status, backward_error, .. } = approach else { return None };
    Some(json!({
        "kind": format!("{:?}", summary.kind).to_lowercase(),
        "ordering": summary.ordering.map(|ordering| ordering.to_string()),
        "entries": summary.entries,
        "operations": summary.operations,
        "bytes": summary.bytes,
        "flaw": status.flaw.map(|(flaw, _)| flaw.to_string()),
        "flaw_row": status.flaw.map(|(_, row)| row + 1),
        "perturbed_pivots": status.perturbed_pivots,
        "backward_error": backward_error,
    }))
}
