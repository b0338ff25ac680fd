//! A solver's descriptor, on a matrix that is split among ranks.

use respar::Result;
use respar_dynamic::ranks::Solver;
use respar_runtime::{ensure, error};

use super::collective;
use super::matrix::{ranks_with, resparMpiMat_t};
use crate::descriptors::{READ, WRITE, resparConstDnVecDescr_t, resparDnVecDescr_t};
use crate::handle::resparHandle_t;
use crate::ops::solver::{resparSolverDescr, resparSolverDescr_t};
use crate::pointers::{required, required_mut};
use crate::status::resparStatus_t;

fn analysed(descr: &mut resparSolverDescr) -> Result<&mut Box<dyn Solver>> {
    let solver = descr.on_ranks.as_mut().filter(|_| descr.analysed.is_none());
    solver.ok_or_else(|| error!(InvalidArgument, "descr has not been through resparMpiSolver_analysis"))
}

/// As resparSolver_analysis, with no complete factorization, coordinates or callbacks. A zero pivot is an error.
/// resparSolver_getResult gives every rank the same result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiSolver_analysis(
    handle: resparHandle_t, mat_a: resparMpiMat_t, descr: resparSolverDescr_t,
) -> resparStatus_t {
    collective("resparMpiSolver_analysis", handle, ranks_with(mat_a), &mut |call| {
        let (a, descr) = (&mut *required_mut(mat_a, "matA")?.0, required_mut(descr, "descr")?);
        ensure!(!descr.has_functions(), Unsupported, "a solver on several ranks takes no callbacks");
        descr.on_ranks = Some(<dyn Solver>::plan(call.handle, a, descr.choices(), descr.shift)?);
        descr.analysed = None;
        Ok(())
    })
}

/// As resparSolver_refactor, with the shift of the analysis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiSolver_refactor(
    handle: resparHandle_t, mat_a: resparMpiMat_t, descr: resparSolverDescr_t,
) -> resparStatus_t {
    collective("resparMpiSolver_refactor", handle, ranks_with(mat_a), &mut |call| {
        analysed(required_mut(descr, "descr")?)?.refactor(call.handle, &mut *required_mut(mat_a, "matA")?.0)
    })
}

/// Waits for the last refactoring. A zero pivot on any rank is an error that names the rank and the row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiSolver_checkPivots(
    handle: resparHandle_t, mat_a: resparMpiMat_t, descr: resparSolverDescr_t,
) -> resparStatus_t {
    collective("resparMpiSolver_checkPivots", handle, ranks_with(mat_a), &mut |call| {
        analysed(required_mut(descr, "descr")?)?.check_pivots(call.handle)?;
        ranks_with(mat_a)?.agree(Ok(()))
    })
}

/// As resparSolver_solve, on this rank's parts of b and x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiSolver_solve(
    handle: resparHandle_t, mat_a: resparMpiMat_t, vec_b: resparConstDnVecDescr_t, vec_x: resparDnVecDescr_t,
    descr: resparSolverDescr_t,
) -> resparStatus_t {
    collective("resparMpiSolver_solve", handle, ranks_with(mat_a), &mut |call| {
        let (a, descr) = (&mut *required_mut(mat_a, "matA")?.0, required_mut(descr, "descr")?);
        let (b, x) = (required(vec_b, "vecB")?.array(call, READ)?, required(vec_x, "vecX")?.array(call, WRITE)?);
        let settings = descr.settings;
        analysed(descr)?.solve(call.handle, a, settings, &b, &x)
    })
}
