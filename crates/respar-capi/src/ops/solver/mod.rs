//! Iterative solvers.

mod choices;
mod descriptor;

use std::ffi::c_int;
use std::mem::MaybeUninit;

use respar_dynamic::solver::{Operand, Request};
use respar_runtime::{ensure, fallible};

use crate::call::{call, enqueue};
use crate::descriptors::{READ, WRITE, resparConstDnVecDescr_t, resparConstSpMatDescr_t, resparDnVecDescr_t};
use crate::enums::Known;
use crate::handle::resparHandle_t;
use crate::pointers::{create, required, required_mut, store, take};
use crate::status::{guard, resparStatus_t};
use crate::types::check_uniform;
use choices::*;
use descriptor::Analysed;
pub(crate) use descriptor::{resparSolverDescr, resparSolverDescr_t};

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_createDescr(
    descr: *mut resparSolverDescr_t, method: MaybeUninit<resparSolverMethod_t>,
    preconditioner: MaybeUninit<resparPreconditioner_t>,
) -> resparStatus_t {
    guard("resparSolver_createDescr", || {
        create(descr, "descr", || {
            Ok(resparSolverDescr::new(method.known("method")?, preconditioner.known("preconditioner")?))
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_destroyDescr(descr: resparSolverDescr_t) -> resparStatus_t {
    guard("resparSolver_destroyDescr", || take(descr, "descr").map(drop))
}

/// A capture freezes the options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_setOption(
    descr: resparSolverDescr_t, option: MaybeUninit<resparSolverOption_t>, value: f64,
) -> resparStatus_t {
    guard("resparSolver_setOption", || required_mut(descr, "descr")?.set(option.known("option")?, value))
}

/// Has later analyses treat A as elasticity, with `dimension` rows for each node. It copies that many coordinates for each
/// node in turn, from the host. Only AMG takes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_setCoordinates(
    descr: resparSolverDescr_t, nodes: i64, dimension: c_int, coordinates: *const f64,
) -> resparStatus_t {
    guard("resparSolver_setCoordinates", || {
        let descr = required_mut(descr, "descr")?;
        ensure!(
            matches!(descr.preconditioner, resparPreconditioner_t::RESPAR_PRECONDITIONER_AMG),
            InvalidArgument,
            "coordinates are only for AMG"
        );
        ensure!(matches!(dimension, 2 | 3), InvalidArgument, "dimension is {dimension}, but must be 2 or 3");
        ensure!((1..1 << 56).contains(&nodes), InvalidArgument, "nodes is {nodes}, but must be from 1 to 2^56");
        required(coordinates, "coordinates")?;
        let values = std::slice::from_raw_parts(coordinates, nodes as usize * dimension as usize);
        descr.coordinates = Some((dimension as usize, fallible::collect(values.iter().copied())?));
        Ok(())
    })
}

/// Analyses A's indices, and factors the preconditioner from its current values. It blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_analysis(
    handle: resparHandle_t, mat_a: resparConstSpMatDescr_t, descr: resparSolverDescr_t,
) -> resparStatus_t {
    call("resparSolver_analysis", handle, &mut |call| {
        let descr = required_mut(descr, "descr")?;
        call.plan(|call| descr.analyse(call, mat_a)).map(|analysed| descr.analysed = Some(analysed))
    })
}

/// Factors the preconditioner anew, from A's current values. It can be captured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_refactor(
    handle: resparHandle_t, mat_a: resparConstSpMatDescr_t, descr: resparSolverDescr_t,
) -> resparStatus_t {
    enqueue("resparSolver_refactor", handle, &mut |call| {
        let descr = required_mut(descr, "descr")?;
        let (shift, it) = (descr.shift, descr.analysed()?);
        it.matrix(call, mat_a)?.map_or(Ok(()), |a| it.solver.refactor(call.handle, &a, shift))
    })
}

/// Solves A * x = b with A's current values. The device ends it by itself, so it can be captured. Not converging is no
/// error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_solve(
    handle: resparHandle_t, mat_a: resparConstSpMatDescr_t, vec_b: resparConstDnVecDescr_t, vec_x: resparDnVecDescr_t,
    descr: resparSolverDescr_t,
) -> resparStatus_t {
    enqueue("resparSolver_solve", handle, &mut |call| {
        let (b, x, descr) = (required(vec_b, "vecB")?, required(vec_x, "vecX")?, required_mut(descr, "descr")?);
        let (settings, preconditioner, it) = (descr.settings, descr.own_preconditioner, descr.analysed()?);
        check_uniform(it.value_type, &[it.value_type, b.value_type, x.value_type])?;
        b.check_size("vecB", it.shape.0).and(x.check_size("vecX", it.shape.1))?;
        let (b, mut x) = (b.array(call, READ)?, x.array(call, WRITE)?);
        let matrix = if it.operator.is_none() { it.matrix(call, mat_a)? } else { None };
        let [operator, preconditioner] =
            [it.operator, preconditioner].map(|callback| callback.map(|it| it.into_function()));
        let a = operator.as_ref().map(|apply| Operand::Function(apply)).or(matrix.as_ref().map(Operand::Matrix));
        let preconditioner = preconditioner.as_ref().map(|apply| Operand::Function(apply));
        let request = Request { a: a.expect("one was analysed"), preconditioner, settings, watcher: None };
        it.solver.solve(call.handle, request, (&b, &mut x))
    })
}

/// Waits for the handle's stream, and writes how the last solve ended to the host. The residual is the true one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_getResult(
    handle: resparHandle_t, descr: resparSolverDescr_t, stop: *mut resparSolverStop_t, iterations: *mut i64,
    relative_residual: *mut f64,
) -> resparStatus_t {
    call("resparSolver_getResult", handle, &mut |call| {
        let outcome = required_mut(descr, "descr")?.outcome(call.handle)?;
        store!(
            stop = numbered_stop(outcome.stop),
            iterations = outcome.iterations as i64,
            relative_residual = outcome.relative_residual
        )
    })
}

/// Waits likewise, and writes the first row in which the preconditioner broke down, counted from A's base, or -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_getZeroPivot(
    handle: resparHandle_t, descr: resparSolverDescr_t, row: *mut i64,
) -> resparStatus_t {
    call("resparSolver_getZeroPivot", handle, &mut |call| {
        let Analysed { solver, matrix, .. } = required_mut(descr, "descr")?.analysed()?;
        let base = matrix.as_ref().map_or(0, |(a, _)| a.base as i64);
        store!(row = solver.broken_row(call.handle)?.map_or(-1, |row| row as i64 + base))
    })
}
