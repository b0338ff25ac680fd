//! Iterative solvers.

use std::ffi::c_int;
use std::mem::MaybeUninit;

use respar::{DropRule, FactorKind, Handle, Outcome, PreconditionerKind, Result, SolverMethod, Stop};
use respar_dynamic::Recipe;
use respar_dynamic::solver::{Operand, Problem, Request, Settings, Solver, is_least_squares};
use respar_dynamic::{Matrix, Pattern, ValueType};
use respar_runtime::{ensure, error, fallible};
use strum::FromRepr;

use super::callbacks::Callback;
use crate::call::{Call, call, enqueue};
use crate::descriptors::{
    Layout, READ, WRITE, resparConstDnVecDescr_t, resparConstSpMatDescr_t, resparDnVecDescr_t, resparSpMatDescr,
};
use crate::enums::{Known, numbered};
use crate::handle::resparHandle_t;
use crate::pointers::{create, required, required_mut, store, take};
use crate::status::{guard, resparStatus_t};
use crate::types::check_uniform;
use {resparPreconditioner_t::*, resparSolverMethod_t::*, resparSolverOption_t::*, resparSolverStop_t::*};

/// CG needs a Hermitian definite matrix, and MINRES a Hermitian one. LSQR and LSMR solve least squares, for a matrix of any
/// shape and with no preconditioner.
#[repr(C)]
#[derive(Clone, Copy, FromRepr)]
pub enum resparSolverMethod_t {
    RESPAR_SOLVER_CG = 0,
    RESPAR_SOLVER_BICGSTAB = 1,
    RESPAR_SOLVER_GMRES = 2,
    RESPAR_SOLVER_MINRES = 3,
    RESPAR_SOLVER_FGMRES = 4,
    RESPAR_SOLVER_LSQR = 5,
    RESPAR_SOLVER_LSMR = 6,
    RESPAR_SOLVER_RICHARDSON = 7,
    /// Solves with the last factorization, and refines. It takes CHOLESKY, LDLH, LDLT or LU, and NONE stands for LU.
    RESPAR_SOLVER_DIRECT = 8,
}

/// IC0 uses the lower triangle of a Hermitian matrix. ILUT chooses its pattern from the values at the analysis.
#[repr(C)]
#[derive(Clone, Copy, FromRepr)]
pub enum resparPreconditioner_t {
    RESPAR_PRECONDITIONER_NONE = 0,
    RESPAR_PRECONDITIONER_JACOBI = 1,
    RESPAR_PRECONDITIONER_BLOCK_JACOBI = 2,
    RESPAR_PRECONDITIONER_ILU0 = 3,
    RESPAR_PRECONDITIONER_IC0 = 4,
    RESPAR_PRECONDITIONER_ILUK = 5,
    RESPAR_PRECONDITIONER_ILUT = 6,
    RESPAR_PRECONDITIONER_CHEBYSHEV = 7,
    /// Classical multigrid, or smoothed aggregation after resparSolver_setCoordinates. The analysis coarsens by its values.
    RESPAR_PRECONDITIONER_AMG = 8,
    /// The complete factorizations: of a Hermitian positive definite matrix, a Hermitian one, a symmetric one, and any. The
    /// matrix stores both triangles. The analysis plans the pivots by its values.
    RESPAR_PRECONDITIONER_CHOLESKY = 9,
    RESPAR_PRECONDITIONER_LDLH = 10,
    RESPAR_PRECONDITIONER_LDLT = 11,
    RESPAR_PRECONDITIONER_LU = 12,
}

/// A solve has converged once |b - A x| <= max(relative * |b|, absolute), in the 2-norm.
#[repr(C)]
#[derive(Clone, Copy, FromRepr)]
pub enum resparSolverOption_t {
    /// By default 1e-8 in double precision, and 1e-5 in single.
    RESPAR_SOLVER_RELATIVE_TOLERANCE = 0,
    /// By default 0.
    RESPAR_SOLVER_ABSOLUTE_TOLERANCE = 1,
    /// By default 1,000, and 10 for DIRECT.
    RESPAR_SOLVER_MAX_ITERATIONS = 2,
    /// 1 to start from what x holds. By default 0, to start from zero.
    RESPAR_SOLVER_FIRST_GUESS = 3,
    /// For GMRES and FGMRES, from the next analysis on. By default 30.
    RESPAR_SOLVER_RESTART = 4,
    /// For block Jacobi, from the next analysis on: 1 to 32, and by default 4.
    RESPAR_SOLVER_BLOCK_SIZE = 5,
    /// For LSQR and LSMR, which then minimize |b - A x|^2 + damping^2 |x|^2. By default 0.
    RESPAR_SOLVER_DAMPING = 6,
    /// For ILUK, from the next analysis on: 0 to 32, and by default 1.
    RESPAR_SOLVER_FILL_LEVEL = 7,
    /// For ILUT, from the next analysis on. By default 1e-4.
    RESPAR_SOLVER_DROP_TOLERANCE = 8,
    /// For ILUT, from the next analysis on: 1 or more, and by default 10.
    RESPAR_SOLVER_FILL_FACTOR = 9,
    /// For IC0 and each ILU, which from the next analysis or refactoring on factor A + shift * diag(A). By default 0.
    RESPAR_SOLVER_DIAGONAL_SHIFT = 10,
    /// For CHEBYSHEV, from the next analysis on: 1 to 64, and by default 4.
    RESPAR_SOLVER_DEGREE = 11,
}

/// Why a solve stopped.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum resparSolverStop_t {
    /// The true residual meets the tolerance.
    RESPAR_STOP_CONVERGED = 1,
    RESPAR_STOP_ITERATION_LIMIT = 2,
    /// The method had to divide by zero.
    RESPAR_STOP_BREAKDOWN = 3,
    /// CG found that the matrix or the preconditioner is not definite.
    RESPAR_STOP_INDEFINITE = 4,
    RESPAR_STOP_NOT_FINITE = 5,
    /// The true residual has stopped falling.
    RESPAR_STOP_STAGNATION = 6,
}

numbered!(resparSolverMethod_t, resparPreconditioner_t, resparSolverOption_t);

pub struct resparSolverDescr {
    method: resparSolverMethod_t,
    preconditioner: resparPreconditioner_t,
    restart: usize,
    block_size: usize,
    fill_level: usize,
    degree: usize,
    /// Their dimension, and their values.
    coordinates: Option<(usize, Vec<f64>)>,
    drop_rule: DropRule,
    pub(crate) shift: Option<f64>,
    pub(crate) settings: Settings,
    /// With its rows and its type.
    pub(super) operator: Option<(Callback, usize, ValueType)>,
    pub(super) own_preconditioner: Option<Callback>,
    pub(crate) analysed: Option<Analysed>,
    /// In the place of `analysed`.
    #[cfg(feature = "mpi")]
    pub(crate) on_ranks: Option<Box<dyn respar_dynamic::ranks::Solver>>,
}

pub(crate) struct Analysed {
    pub solver: Box<dyn Solver>,
    matrix: Option<(Layout, Box<dyn Pattern>)>,
    operator: Option<Callback>,
    shape: (usize, usize),
    value_type: ValueType,
}

impl Analysed {
    /// The matrix with its current values, if one was analysed. It must be like that.
    unsafe fn matrix(&mut self, call: &mut Call, a: resparConstSpMatDescr_t) -> Result<Option<Matrix>> {
        let Some((analysed, pattern)) = &mut self.matrix else { return Ok(None) };
        let a = resparSpMatDescr::layout(a, "matA")?;
        a.check_like("matA", analysed)?;
        a.matrix(call, &mut **pattern).map(Some)
    }
}

/// A method with its options, its working memory and its last result, for one thread at a time.
pub type resparSolverDescr_t = *mut resparSolverDescr;

impl resparSolverDescr {
    fn set(&mut self, option: resparSolverOption_t, value: f64) -> Result<()> {
        ensure!(value >= 0.0, InvalidArgument, "value is {value}, but must be zero or more");
        let whole = |least: usize, most: usize| {
            let is_valid = value.fract() == 0.0 && (least as f64..=most as f64).contains(&value);
            ensure!(is_valid, InvalidArgument, "value is {value}, but must be a whole number from {least} to {most}");
            Ok(value as usize)
        };
        match option {
            RESPAR_SOLVER_RELATIVE_TOLERANCE => self.settings.relative_tolerance = Some(value),
            RESPAR_SOLVER_ABSOLUTE_TOLERANCE => self.settings.absolute_tolerance = value,
            RESPAR_SOLVER_MAX_ITERATIONS => self.settings.max_iterations = Some(whole(0, 1 << 53)?),
            RESPAR_SOLVER_FIRST_GUESS => self.settings.has_guess = whole(0, 1)? == 1,
            RESPAR_SOLVER_RESTART => self.restart = whole(1, i32::MAX as usize)?,
            RESPAR_SOLVER_DEGREE => self.degree = whole(1, 64)?,
            RESPAR_SOLVER_FILL_LEVEL => self.fill_level = whole(0, 32)?,
            RESPAR_SOLVER_DROP_TOLERANCE => self.drop_rule = DropRule::new(value, self.drop_rule.fill_factor()),
            RESPAR_SOLVER_FILL_FACTOR => {
                ensure!(value >= 1.0, InvalidArgument, "value is {value}, but a fill factor must be 1 or more");
                self.drop_rule = DropRule::new(self.drop_rule.tolerance(), value);
            }
            RESPAR_SOLVER_DIAGONAL_SHIFT => {
                use PreconditionerKind::{Ic0, Ilu0, Iluk, Ilut};
                let is_allowed = matches!(self.choices().1, Some(Recipe::Factors(Ic0 | Ilu0 | Iluk(_) | Ilut(_))));
                ensure!(is_allowed, InvalidArgument, "a shift is only for an incomplete factorization");
                ensure!(value.is_finite(), InvalidArgument, "value is {value}, but a shift must be finite");
                self.shift = Some(value);
            }
            RESPAR_SOLVER_BLOCK_SIZE => self.block_size = whole(1, 32)?,
            RESPAR_SOLVER_DAMPING => {
                let is_allowed = value == 0.0 || is_least_squares(self.choices().0);
                ensure!(is_allowed, InvalidArgument, "damping is only for LSQR and LSMR");
                self.settings.damping = value;
            }
        }
        Ok(())
    }

    pub(crate) fn choices(&self) -> (SolverMethod, Option<Recipe<'_>>) {
        let method = match self.method {
            RESPAR_SOLVER_CG => SolverMethod::Cg,
            RESPAR_SOLVER_BICGSTAB => SolverMethod::BiCgStab,
            RESPAR_SOLVER_GMRES => SolverMethod::Gmres(self.restart),
            RESPAR_SOLVER_MINRES => SolverMethod::Minres,
            RESPAR_SOLVER_FGMRES => SolverMethod::Fgmres(self.restart),
            RESPAR_SOLVER_LSQR => SolverMethod::Lsqr,
            RESPAR_SOLVER_LSMR => SolverMethod::Lsmr,
            RESPAR_SOLVER_RICHARDSON | RESPAR_SOLVER_DIRECT => SolverMethod::Richardson,
        };
        let is_direct = matches!(self.method, RESPAR_SOLVER_DIRECT);
        let kind = match self.preconditioner {
            RESPAR_PRECONDITIONER_NONE if is_direct => Recipe::Complete(FactorKind::Lu),
            RESPAR_PRECONDITIONER_NONE => return (method, None),
            RESPAR_PRECONDITIONER_JACOBI => Recipe::Factors(PreconditionerKind::Jacobi),
            RESPAR_PRECONDITIONER_BLOCK_JACOBI => Recipe::Factors(PreconditionerKind::BlockJacobi(self.block_size)),
            RESPAR_PRECONDITIONER_ILU0 => Recipe::Factors(PreconditionerKind::Ilu0),
            RESPAR_PRECONDITIONER_IC0 => Recipe::Factors(PreconditionerKind::Ic0),
            RESPAR_PRECONDITIONER_ILUK => Recipe::Factors(PreconditionerKind::Iluk(self.fill_level)),
            RESPAR_PRECONDITIONER_ILUT => Recipe::Factors(PreconditionerKind::Ilut(self.drop_rule)),
            RESPAR_PRECONDITIONER_CHEBYSHEV => Recipe::Factors(PreconditionerKind::Chebyshev(self.degree)),
            RESPAR_PRECONDITIONER_AMG => self
                .coordinates
                .as_ref()
                .map_or(Recipe::Classical, |(dimension, values)| Recipe::Elasticity(*dimension, values)),
            RESPAR_PRECONDITIONER_CHOLESKY => Recipe::Complete(FactorKind::Cholesky),
            RESPAR_PRECONDITIONER_LDLH => Recipe::Complete(FactorKind::Ldlh),
            RESPAR_PRECONDITIONER_LDLT => Recipe::Complete(FactorKind::Ldlt),
            RESPAR_PRECONDITIONER_LU => Recipe::Complete(FactorKind::Lu),
        };
        (method, Some(kind))
    }

    #[cfg(feature = "mpi")]
    pub(crate) fn has_functions(&self) -> bool {
        self.operator.is_some() || self.own_preconditioner.is_some()
    }

    fn outcome(&mut self, handle: &Handle) -> Result<Outcome> {
        #[cfg(feature = "mpi")]
        if let (None, Some(solver)) = (&self.analysed, &self.on_ranks) {
            return solver.outcome(handle);
        }
        self.analysed()?.solver.outcome(handle)
    }

    pub(super) fn analysed(&mut self) -> Result<&mut Analysed> {
        self.analysed
            .as_mut()
            .ok_or_else(|| error!(InvalidArgument, "descr has not been through resparSolver_analysis"))
    }

    unsafe fn analyse(&self, call: &mut Call, a: resparConstSpMatDescr_t) -> Result<Analysed> {
        let is_left_out = a.is_null() && self.operator.is_some();
        let a = (!is_left_out).then(|| resparSpMatDescr::layout(a, "matA")?.single("matA")).transpose()?;
        let outlines = [
            a.map(|a| (a.shape(), a.value_type)),
            self.operator.map(|(_, rows, value_type)| ((rows, rows), value_type)),
        ];
        let outline @ (shape @ (rows, cols), value_type) = outlines[0].or(outlines[1]).expect("one is given");
        ensure!(
            outlines[1].is_none_or(|other| other == outline),
            InvalidArgument,
            "matA and the operator differ in shape or type"
        );
        let (method, recipe) = self.choices();
        let is_direct = matches!(self.method, RESPAR_SOLVER_DIRECT);
        let lacks_factors = is_direct && !matches!(recipe, Some(Recipe::Complete(_)));
        ensure!(!lacks_factors, InvalidArgument, "DIRECT takes a complete factorization: CHOLESKY, LDLH, LDLT or LU");
        if is_least_squares(method) {
            ensure!(recipe.is_none(), InvalidArgument, "LSQR and LSMR take no preconditioner");
            ensure!(
                self.operator.is_none(),
                Unsupported,
                "least squares needs a matrix, since a function has no adjoint"
            );
        } else {
            ensure!(rows == cols, InvalidArgument, "matA is {rows} × {cols}, but must be square");
        }

        let mut matrix = a.map(|a| a.pattern(call).map(|pattern| (a, pattern))).transpose()?;
        let values = matrix.as_mut().map(|(a, pattern)| a.matrix(call, &mut **pattern)).transpose()?;
        let problem = Problem {
            shape,
            value_type,
            matrix: values.as_ref(),
            multiplies_by_matrix: self.operator.is_none(),
            is_direct,
        };
        let mut solver = <dyn Solver>::plan(call.handle, problem, method, recipe)?;
        // A plan's first factorization has no shift.
        if let Some((a, shift)) = values.zip(self.shift) {
            solver.refactor(call.handle, &a, Some(shift))?;
        }
        Ok(Analysed { solver, matrix, operator: self.operator.map(|(callback, ..)| callback), shape, value_type })
    }
}

fn numbered_stop(stop: Stop) -> resparSolverStop_t {
    match stop {
        Stop::Converged => RESPAR_STOP_CONVERGED,
        Stop::IterationLimit => RESPAR_STOP_ITERATION_LIMIT,
        Stop::Indefinite => RESPAR_STOP_INDEFINITE,
        Stop::NotFinite => RESPAR_STOP_NOT_FINITE,
        Stop::Stagnation => RESPAR_STOP_STAGNATION,
        _ => RESPAR_STOP_BREAKDOWN,
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_createDescr(
    descr: *mut resparSolverDescr_t, method: MaybeUninit<resparSolverMethod_t>,
    preconditioner: MaybeUninit<resparPreconditioner_t>,
) -> resparStatus_t {
    guard("resparSolver_createDescr", || {
        create(descr, "descr", || {
            Ok(resparSolverDescr {
                method: method.known("method")?,
                preconditioner: preconditioner.known("preconditioner")?,
                restart: 30,
                block_size: 4,
                fill_level: 1,
                degree: 4,
                coordinates: None,
                drop_rule: DropRule::default(),
                shift: None,
                settings: Settings::default(),
                operator: None,
                own_preconditioner: None,
                analysed: None,
                #[cfg(feature = "mpi")]
                on_ranks: None,
            })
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
            matches!(descr.preconditioner, RESPAR_PRECONDITIONER_AMG),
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
