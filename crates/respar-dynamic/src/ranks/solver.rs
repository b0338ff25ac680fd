//! A method with its preconditioner, on several ranks.

use respar::{Handle, MultigridOptions, Outcome, Report, Result, SolverMethod, System, Value, compose, foreign};
use respar_mpi::{Multigrid, Preconditioner};
use respar_runtime::error;

use super::Matrix;
use crate::solver::{Settings, is_least_squares};
use crate::{Array, Operation, Recipe, Typed, with_value};

/// A [`respar_mpi::Solver`], with its preconditioner and its report. Each call takes the matrix that it was planned for.
pub trait Solver: Send + Sync {
    /// Enqueues the preconditioner's update from the matrix's current values.
    fn refactor(&mut self, handle: &mut Handle, a: &mut dyn Matrix) -> Result<()>;
    /// Enqueues a solve.
    fn solve(
        &mut self,
        handle: &mut Handle,
        a: &mut dyn Matrix,
        settings: Settings,
        b: &Array,
        x: &Array,
    ) -> Result<()>;
    /// Waits for the last solve's. It is not collective.
    fn outcome(&self, handle: &Handle) -> Result<Outcome>;
    /// Waits for the last factorization, whose zero pivot on any rank is an error.
    fn check_pivots(&self, handle: &Handle) -> Result<()>;
}

enum Planned<T: Value> {
    None,
    Factors(Preconditioner<T>),
    Multigrid(Multigrid<T>),
}

struct Plan<T: Value> {
    preconditioner: Planned<T>,
    /// What else of the matrix the method needs.
    form: Operation,
    solver: respar_mpi::Solver<T>,
    report: Report<T>,
}

impl dyn Solver {
    /// Plans, and factors any preconditioner. `shift` is for an incomplete factorization's diagonal. It blocks.
    pub fn plan(
        handle: &mut Handle,
        a: &mut dyn Matrix,
        (method, recipe): (SolverMethod, Option<Recipe<'_>>),
        shift: Option<f64>,
    ) -> Result<Box<Self>> {
        with_value!(a.value_type(), plan(handle, a, (method, recipe), shift))
    }
}

fn plan<T: Value + Typed>(
    handle: &mut Handle,
    a: &mut dyn Matrix,
    (method, recipe): (SolverMethod, Option<Recipe<'_>>),
    shift: Option<f64>,
) -> Result<Box<dyn Solver>> {
    let form = if is_least_squares(method) { Operation::ConjugateTranspose } else { Operation::Plain };
    let (report, [a, _]) = (Report::new(handle.device())?, a.forms::<T>()?.with_form(handle, form)?);
    let preconditioner = match recipe {
        None => Planned::None,
        Some(_) if form != Operation::Plain => {
            return Err(error!(InvalidArgument, "LSQR and LSMR take no preconditioner"));
        }
        Some(Recipe::Factors(kind)) => Planned::Factors(Preconditioner::with_settings(handle, a, kind, |own| {
            shift.map_or(Ok(()), |shift| own.set_diagonal_shift(foreign::real::<T>(shift)))
        })?),
        Some(Recipe::Classical) => Planned::Multigrid(Multigrid::new(handle, a, MultigridOptions::default())?),
        Some(_) => return Err(error!(Unsupported, "complete factorizations and aggregation do not span ranks")),
    };
    let solver = respar_mpi::Solver::with_shape(method, (a.rows(), a.cols()))?;
    Ok(Box::new(Plan { preconditioner, form, solver, report }))
}

impl<T: Value + Typed> Solver for Plan<T> {
    fn refactor(&mut self, handle: &mut Handle, a: &mut dyn Matrix) -> Result<()> {
        let a = &a.forms::<T>()?.plain;
        match &mut self.preconditioner {
            // Another rank may have come with an error.
            Planned::None => a.rows().communicator().agree(Ok(())),
            Planned::Factors(factors) => factors.refresh(handle, a),
            Planned::Multigrid(multigrid) => multigrid.refresh(handle, a),
        }
    }

    fn solve(
        &mut self,
        handle: &mut Handle,
        a: &mut dyn Matrix,
        settings: Settings,
        b: &Array,
        x: &Array,
    ) -> Result<()> {
        let (b, mut x) = (b.typed::<T>()?, x.typed::<T>()?);
        let system = settings.apply(match a.forms::<T>()?.with_form(handle, self.form)? {
            [a, _] if self.form == Operation::Plain => System::new(a, &b),
            [a, adjoint] => System::new(compose::with_adjoint(a, adjoint), &b),
        });
        let system = match &self.preconditioner {
            Planned::None => system,
            Planned::Factors(factors) => system.preconditioner(factors),
            Planned::Multigrid(multigrid) => system.preconditioner(multigrid),
        };
        self.solver.solve(handle, system, &mut x, &mut self.report)
    }

    fn outcome(&self, handle: &Handle) -> Result<Outcome> {
        self.report.read(handle)
    }

    fn check_pivots(&self, handle: &Handle) -> Result<()> {
        if let Planned::Factors(factors) = &self.preconditioner { factors.check_pivots(handle) } else { Ok(()) }
    }
}
