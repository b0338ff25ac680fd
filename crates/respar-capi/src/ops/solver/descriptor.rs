//! What a solver's descriptor holds, and its analysis.

use respar::{DropRule, FactorKind, Handle, Outcome, PreconditionerKind, Result, SolverMethod};
use respar_dynamic::Recipe;
use respar_dynamic::solver::{Problem, Settings, Solver, is_least_squares};
use respar_dynamic::{Matrix, Pattern, ValueType};
use respar_runtime::{ensure, error};

use super::choices::*;
use crate::call::Call;
use crate::descriptors::{Layout, resparConstSpMatDescr_t, resparSpMatDescr};
use crate::ops::callbacks::Callback;
use {resparPreconditioner_t::*, resparSolverMethod_t::*, resparSolverOption_t::*};

pub struct resparSolverDescr {
    method: resparSolverMethod_t,
    pub(super) preconditioner: resparPreconditioner_t,
    restart: usize,
    block_size: usize,
    fill_level: usize,
    degree: usize,
    /// Their dimension, and their values.
    pub(super) coordinates: Option<(usize, Vec<f64>)>,
    drop_rule: DropRule,
    pub(crate) shift: Option<f64>,
    pub(crate) settings: Settings,
    /// With its rows and its type.
    pub(in crate::ops) operator: Option<(Callback, usize, ValueType)>,
    pub(in crate::ops) own_preconditioner: Option<Callback>,
    pub(crate) analysed: Option<Analysed>,
    /// In the place of `analysed`.
    #[cfg(feature = "mpi")]
    pub(crate) on_ranks: Option<Box<dyn respar_dynamic::ranks::Solver>>,
}

pub(crate) struct Analysed {
    pub solver: Box<dyn Solver>,
    pub(super) matrix: Option<(Layout, Box<dyn Pattern>)>,
    pub(super) operator: Option<Callback>,
    pub(super) shape: (usize, usize),
    pub(super) value_type: ValueType,
}

impl Analysed {
    /// The matrix with its current values, if one was analysed. It must be like that.
    pub(super) unsafe fn matrix(&mut self, call: &mut Call, a: resparConstSpMatDescr_t) -> Result<Option<Matrix>> {
        let Some((analysed, pattern)) = &mut self.matrix else { return Ok(None) };
        let a = resparSpMatDescr::layout(a, "matA")?;
        a.check_like("matA", analysed)?;
        a.matrix(call, &mut **pattern).map(Some)
    }
}

/// A method with its options, its working memory and its last result, for one thread at a time.
pub type resparSolverDescr_t = *mut resparSolverDescr;

impl resparSolverDescr {
    pub(super) fn new(method: resparSolverMethod_t, preconditioner: resparPreconditioner_t) -> Self {
        Self {
            method,
            preconditioner,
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
        }
    }

    pub(super) fn set(&mut self, option: resparSolverOption_t, value: f64) -> Result<()> {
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

    pub(super) fn outcome(&mut self, handle: &Handle) -> Result<Outcome> {
        #[cfg(feature = "mpi")]
        if let (None, Some(solver)) = (&self.analysed, &self.on_ranks) {
            return solver.outcome(handle);
        }
        self.analysed()?.solver.outcome(handle)
    }

    pub(in crate::ops) fn analysed(&mut self) -> Result<&mut Analysed> {
        self.analysed
            .as_mut()
            .ok_or_else(|| error!(InvalidArgument, "descr has not been through resparSolver_analysis"))
    }

    pub(super) unsafe fn analyse(&self, call: &mut Call, a: resparConstSpMatDescr_t) -> Result<Analysed> {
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
