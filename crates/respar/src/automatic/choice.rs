//! What is tried, and in which order. Only the device's memory can make it differ between devices.

use respar_runtime::Result;

use super::attempts::{Attempts, Verdict};
use super::survey::Survey;
use super::{Attempt, Solved};
use crate::direct::{Analysis, DirectOptions, FactorKind, FactorSummary, FillOrdering};
use crate::krylov::SolverMethod;
use crate::numeric::{Index, Value};
use crate::precondition::{DropRule, PreconditionerKind};

// The costs are in operations of a factorization. Those for each entry are for each entry of the matrix.
/// Any factorization with at most this many is modest.
const ALWAYS_MODEST: f64 = 1e10;
/// What multigrid costs for each entry, and what a method that may well fail is worth avoiding at.
const MULTIGRID_PER_ENTRY: f64 = 1e4;
const DOUBT_PER_ENTRY: f64 = 2e5;
/// What minimum degree costs for each entry.
const DEGREE_PER_ENTRY: f64 = 2e3;
/// What nested dissection costs for each entry, and the most that it is likely to divide the work by.
const DISSECTION_PER_ENTRY: f64 = 5e4;
const DISSECTION_GAIN: f64 = 8.0;
/// A rehearsal makes about 10⁹ in a second.
const MOST_TO_REHEARSE: f64 = 1e10;
/// The most that is spent once all else has failed.
const LAST_RESORT: f64 = 1e13;
/// Above this many entries, an analysis takes about as long as an iteration that is sure to converge.
const MOST_ENTRIES_TO_ANALYSE: usize = 2_000_000;
/// Above this many, multigrid solves diffusion sooner than a factorization, on grids and meshes in 2D and 3D.
const MOST_ENTRIES_TO_FACTOR_FIRST: usize = 200_000;
/// From this leak on, CG needs no more than Jacobi to finish before multigrid is set up, unless the coefficients jump.
const LEAST_LEAK_FOR_JACOBI: f64 = 0.015;

const LARGE: &str = "the matrix is large";
const NO_MULTIGRID: &str = "multigrid did not converge";

pub(super) fn solve<T: Value, I: Index>(mut attempts: Attempts<'_, T, I>) -> Result<Solved<T, I>> {
    let (survey, nnz) = (Survey::of(attempts.handle, attempts.a)?, attempts.a.nnz());
    attempts.is_hopeless |= !survey.is_finite;
    if attempts.options.only_direct {
        let analysis = analyze(&mut attempts, survey.kind, f64::INFINITY)?;
        factor(&mut attempts, analysis, "it was asked for".into())?;
        return attempts.finish();
    }

    let mut suits_multigrid = survey.is_diffusion || attempts.options.multigrid.is_some();
    let is_easy = suits_multigrid || survey.is_dominant;
    if survey.is_diffusion && nnz > MOST_ENTRIES_TO_FACTOR_FIRST {
        let suits_jacobi = survey.leak >= LEAST_LEAK_FOR_JACOBI && attempts.options.multigrid.is_none();
        let reason = format!("{LARGE}, and seems well conditioned");
        if suits_jacobi && attempts.if_it_fits(|attempts| attempts.jacobi(reason))? == Some(true) {
            return attempts.finish();
        }
        let reason = if attempts.outcome.attempts.is_empty() { LARGE } else { "Jacobi converged too slowly" };
        if multigrid(&mut attempts, reason)? {
            return attempts.finish();
        }
        suits_multigrid = false;
    }
    let has_tried = !attempts.outcome.attempts.is_empty();
    let (mut analysis, mut reason) = (None, if has_tried { NO_MULTIGRID } else { LARGE }.to_string());
    if !is_easy || nnz <= MOST_ENTRIES_TO_ANALYSE {
        let modest = ALWAYS_MODEST + nnz as f64 * if is_easy { MULTIGRID_PER_ENTRY } else { DOUBT_PER_ENTRY };
        analysis = attempts.if_it_fits(|attempts| analyze(attempts, survey.kind, modest))?;
        let cost = analysis.as_ref().map_or("too much memory".into(), |analysis| {
            format!(
                "{:.1e} operations and {:.1} MB",
                analysis.summary().operations,
                analysis.summary().bytes as f64 / 1e6
            )
        });
        reason = format!("a factorization would take {cost}");
        if let Some(cheap) = analysis.take_if(|analysis| is_within(&attempts, analysis, modest)) {
            let may_improve =
                attempts.if_it_fits(|attempts| factor(attempts, cheap, format!("its cost is modest: {cost}")))?;
            if may_improve != Some(false) && !attempts.outcome.attempts.iter().any(Attempt::converged) {
                let reason =
                    may_improve.map_or("a factorization did not fit in memory", |_| "the factorizations fell short");
                iterate(&mut attempts, survey, suits_multigrid && may_improve.is_none(), reason.into())?;
            }
            return attempts.finish();
        }
    }

    if !iterate(&mut attempts, survey, suits_multigrid, reason)? {
        attempts.if_it_fits(|attempts| {
            let dissected = analysis.filter(|it| it.summary().ordering == Some(FillOrdering::NestedDissection));
            let analysis = dissected.map_or_else(|| analyze(attempts, survey.kind, LAST_RESORT), Ok)?;
            let is_bearable = is_within(attempts, &analysis, LAST_RESORT);
            is_bearable.then(|| factor(attempts, analysis, "no iteration converged".into())).transpose()
        })?;
    }
    attempts.finish()
}

fn is_within<T: Value, I: Index>(attempts: &Attempts<'_, T, I>, analysis: &Analysis, operations: f64) -> bool {
    let summary = analysis.summary();
    summary.operations <= operations && summary.bytes <= attempts.a.device().memory() / 4 * 3
}

/// By minimum degree, and by nested dissection too if that could repay its time and bring the work within `budget`.
fn analyze<T: Value, I: Index>(attempts: &mut Attempts<'_, T, I>, kind: FactorKind, budget: f64) -> Result<Analysis> {
    let first = analyze_by_degree(attempts, kind)?;
    let options = DirectOptions::new(kind).keep_diagonal(first.keeps_diagonal);
    let (operations, nnz) = (first.summary().operations, attempts.a.nnz() as f64);
    if operations <= DISSECTION_PER_ENTRY * nnz || operations > DISSECTION_GAIN * budget {
        return Ok(first);
    }
    let second = attempts.handle.analyze(attempts.a, options.ordering(FillOrdering::NestedDissection))?;
    Ok(if second.summary().entries < first.summary().entries { second } else { first })
}

/// A matching breaks a symmetric pattern. Where convection outweighs diffusion, the weak diagonal that it leaves fills far
/// less, and has the better pivots too.
fn analyze_by_degree<T: Value, I: Index>(attempts: &mut Attempts<'_, T, I>, kind: FactorKind) -> Result<Analysis> {
    let options = DirectOptions::new(kind).ordering(FillOrdering::MinimumDegree);
    let matched = attempts.handle.analyze(attempts.a, options)?;
    let FactorSummary { matched_rows, entries, operations, .. } = *matched.summary();
    let is_cheap = operations <= DEGREE_PER_ENTRY * attempts.a.nnz() as f64;
    if kind != FactorKind::Lu || matched_rows == 0 || is_cheap || matched.is_structurally_singular {
        return Ok(matched);
    }
    let unmatched = attempts.if_it_fits(|attempts| attempts.handle.analyze(attempts.a, options.keep_diagonal(true)))?;
    Ok(unmatched.filter(|it| 2 * it.summary().entries < entries).unwrap_or(matched))
}

/// Each further factorization has more freedom in its pivots. Returns whether an iteration might still do better.
fn factor<T: Value, I: Index>(
    attempts: &mut Attempts<'_, T, I>,
    mut analysis: Analysis,
    mut reason: String,
) -> Result<bool> {
    let mut is_rehearsed = false;
    loop {
        let (summary, kept_diagonal) = (*analysis.summary(), analysis.keeps_diagonal);
        let verdict = attempts.factor(analysis, reason)?;
        let can_rehearse = summary.operations <= MOST_TO_REHEARSE;
        let options = match (verdict, summary.kind) {
            _ if kept_diagonal && (attempts.outcome.is_singular || verdict != Verdict::Final) => {
                DirectOptions::new(FactorKind::Lu)
            }
            (Verdict::Final, _) => return Ok(false),
            _ if is_rehearsed => return Ok(!attempts.outcome.is_singular),
            (Verdict::IllConditioned, _) => return Ok(true),
            (_, FactorKind::Cholesky) => DirectOptions::new(FactorKind::Ldlh),
            (_, FactorKind::Lu) if !can_rehearse => return Ok(true),
            _ => {
                is_rehearsed = can_rehearse;
                DirectOptions::new(FactorKind::Lu).rehearse(is_rehearsed)
            }
        };
        reason = format!(
            "{} fell short{}",
            summary.kind,
            match (is_rehearsed, kept_diagonal) {
                (true, _) => ", so the pivots were rehearsed on the host",
                (_, true) => " with the diagonal's pivots",
                _ => "",
            }
        );
        let options = options.ordering(summary.ordering.unwrap_or(FillOrdering::MinimumDegree));
        analysis = match attempts.if_it_fits(|attempts| attempts.handle.analyze(attempts.a, options))? {
            Some(analysis) if is_within(attempts, &analysis, 100.0 * (ALWAYS_MODEST + summary.operations)) => analysis,
            _ => return Ok(true),
        };
    }
}

/// These two return whether the search is over.
fn multigrid<T: Value, I: Index>(attempts: &mut Attempts<'_, T, I>, reason: &str) -> Result<bool> {
    Ok(attempts.if_it_fits(|attempts| attempts.multigrid(format!("{reason}, and multigrid suits it")))? == Some(true))
}

fn iterate<T: Value, I: Index>(
    attempts: &mut Attempts<'_, T, I>,
    survey: Survey,
    suits_multigrid: bool,
    mut reason: String,
) -> Result<bool> {
    if suits_multigrid {
        if multigrid(attempts, &reason)? {
            return Ok(true);
        }
        reason = NO_MULTIGRID.into();
    }
    let without_fill = match survey.kind {
        _ if survey.lacks_diagonal => None,
        FactorKind::Cholesky => Some((SolverMethod::Cg, PreconditionerKind::Ic0)),
        _ => Some((SolverMethod::BiCgStab, PreconditionerKind::Ilu0)),
    };
    let with_fill = (SolverMethod::Gmres(50), PreconditionerKind::Ilut(DropRule::default()));
    for (method, kind) in without_fill.into_iter().chain([with_fill]) {
        let next_reason = "an incomplete factorization with no fill did not converge".into();
        let reason = std::mem::replace(&mut reason, next_reason);
        if attempts.if_it_fits(|attempts| attempts.incomplete(method, kind, reason))? == Some(true) {
            return Ok(true);
        }
    }
    Ok(false)
}
