//! What a solver keeps of a matrix.

use respar::direct::{FactorOutcome, FactorSummary, Inertia};
use respar::foreign::Canonical;
use respar::{
    Complex64, FactorKind, Factorization, Index, Multigrid, MultigridOptions, Outcome, Packed, Preconditioner,
    PreconditionerKind, Refinement, Report, Result, Solver, SolverMethod, System, Value, compose,
};

use respar_runtime::error;

use crate::call::Call;
use crate::descriptors::{Layout, READ, WRITE, resparDnVecDescr};

/// When a solve stops, and where it starts.
#[derive(Clone, Copy, Default)]
pub(super) struct Settings {
    pub relative_tolerance: Option<f64>,
    pub absolute_tolerance: f64,
    pub max_iterations: Option<usize>,
    pub has_guess: bool,
    pub damping: f64,
}

/// The preconditioner to plan.
#[derive(Clone, Copy)]
pub(super) enum Recipe<'a> {
    None,
    Factors(PreconditionerKind),
    Complete {
        kind: FactorKind,
        is_direct: bool,
    },
    /// With the dimension and the values of any coordinates.
    Multigrid(Option<&'a (usize, Vec<f64>)>),
}

pub(super) fn is_least_squares(method: SolverMethod) -> bool {
    matches!(method, SolverMethod::Lsqr | SolverMethod::Lsmr)
}

pub(super) trait Solve {
    unsafe fn refactor(&mut self, call: &mut Call, a: &Layout, shift: Option<f64>) -> Result<()>;
    unsafe fn solve(
        &mut self, call: &mut Call, a: &Layout, vectors: [&resparDnVecDescr; 2], settings: Settings,
    ) -> Result<()>;
    fn outcome(&self, call: &Call) -> Result<Outcome>;
    fn broken_row(&self, call: &Call) -> Result<Option<usize>>;
    fn factorization(&self) -> Result<&dyn Factored>;
    fn backward_error(&self, call: &Call) -> Result<f64>;
}

/// A complete factorization of any type.
pub(super) trait Factored {
    fn summary(&self) -> FactorSummary;
    fn outcome(&self, call: &Call) -> Result<FactorOutcome>;
    fn inertia(&self, call: &Call) -> Result<Inertia>;
    /// The sign, and the logarithm of the modulus.
    fn log_determinant(&self, call: &Call) -> Result<(Complex64, f64)>;
    fn condition(&self, call: &mut Call) -> Result<f64>;
}

impl<T: Value> Factored for Factorization<T> {
    fn summary(&self) -> FactorSummary {
        *self.summary()
    }

    fn outcome(&self, call: &Call) -> Result<FactorOutcome> {
        Ok(self.status().read(call.handle)?[0])
    }

    fn inertia(&self, call: &Call) -> Result<Inertia> {
        Ok(self.inertia(call.handle)?[0])
    }

    fn log_determinant(&self, call: &Call) -> Result<(Complex64, f64)> {
        let determinant = self.log_determinant(call.handle)?[0];
        let (re, im) = determinant.sign.re_im();
        Ok((Complex64::new(re.into(), im.into()), determinant.log_abs))
    }

    fn condition(&self, call: &mut Call) -> Result<f64> {
        Ok(self.estimate_condition(call.handle)?[0])
    }
}

struct Plan<T: Value, I> {
    canonical: Canonical<T, I>,
    packed: Packed<T, I>,
    /// Only for least squares.
    adjoint: Option<Packed<T, I>>,
    preconditioner: Option<Preconditioner<T, I>>,
    multigrid: Option<Multigrid<T, I>>,
    factorization: Option<Factorization<T>>,
    /// Only for a direct solve, which the solver then checks against the current values.
    refinement: Option<Refinement<T>>,
    solver: Solver<T>,
    report: Report<T>,
}

pub(super) unsafe fn plan<T: Value, I: Index>(
    call: &mut Call, a: &Layout, method: SolverMethod, recipe: Recipe,
) -> Result<Box<dyn Solve>> {
    let (canonical, a) = a.canonical::<T, I>(call)?;
    let (solver, report) = (Solver::with_shape(a.device(), method, (a.rows(), a.cols()))?, Report::new(a.device())?);
    let (mut preconditioner, mut multigrid, mut factorization, mut refinement) = (None, None, None, None);
    match recipe {
        Recipe::None => {}
        Recipe::Factors(kind) => preconditioner = Some(call.handle.plan_preconditioner(&a, kind)?),
        Recipe::Complete { kind, is_direct } => {
            let factors = factorization.insert(call.handle.plan_factorization(&a, kind)?);
            refinement = is_direct.then(|| Refinement::new(factors, 1)).transpose()?;
        }
        Recipe::Multigrid(None) => multigrid = Some(call.handle.plan_multigrid(&a, MultigridOptions::classical())?),
        Recipe::Multigrid(Some((dimension, coordinates))) => {
            multigrid = Some(call.handle.plan_multigrid(&a, MultigridOptions::elasticity(coordinates, *dimension))?);
        }
    }
    let adjoint = is_least_squares(method).then(|| call.handle.pack(a.conjugate_transposed())).transpose()?;
    Ok(Box::new(Plan {
        canonical,
        packed: call.handle.pack(&a)?,
        adjoint,
        preconditioner,
        multigrid,
        factorization,
        refinement,
        solver,
        report,
    }))
}

impl<T: Value, I: Index> Solve for Plan<T, I> {
    unsafe fn refactor(&mut self, call: &mut Call, a: &Layout, shift: Option<f64>) -> Result<()> {
        let a = a.csr(call, &mut self.canonical)?;
        self.multigrid.iter_mut().try_for_each(|multigrid| call.handle.refresh(multigrid, &a))?;
        self.factorization.iter_mut().try_for_each(|factors| call.handle.refresh(factors, &a))?;
        let Some(factors) = &mut self.preconditioner else { return Ok(()) };
        if let Some(shift) = shift {
            factors.set_diagonal_shift(respar::foreign::real::<T>(shift))?;
        }
        call.handle.refresh(factors, &a)
    }

    unsafe fn solve(
        &mut self, call: &mut Call, a: &Layout, [b, x]: [&resparDnVecDescr; 2], settings: Settings,
    ) -> Result<()> {
        let (b, mut x, a) =
            (b.borrow::<T>(call, READ)?, x.borrow::<T>(call, WRITE)?, a.csr(call, &mut self.canonical)?);
        call.handle.refresh(&mut self.packed, &a)?;
        let real = respar::foreign::real::<T>;
        let system = match &mut self.adjoint {
            Some(adjoint) => {
                call.handle.refresh(adjoint, &a)?;
                System::new(compose::with_adjoint(&self.packed, &*adjoint), &b)
            }
            None => System::new(&self.packed, &b),
        };
        let mut system = system.absolute_tolerance(real(settings.absolute_tolerance)).start_from_x(settings.has_guess);
        if let Some(factors) = &self.factorization {
            system = system.preconditioner(factors);
            if let Some(refinement) = &mut self.refinement {
                call.handle.solve_direct(factors, &b, &mut x, refinement)?;
                system = system.start_from_x(true).max_iterations(10);
            }
        }
        if settings.damping > 0.0 {
            system = system.damping(real(settings.damping));
        }
        if let Some(tolerance) = settings.relative_tolerance {
            system = system.relative_tolerance(real(tolerance));
        }
        if let Some(limit) = settings.max_iterations {
            system = system.max_iterations(limit);
        }
        if let Some(factors) = &self.preconditioner {
            system = system.preconditioner(factors);
        }
        if let Some(multigrid) = &self.multigrid {
            system = system.preconditioner(multigrid);
        }
        call.handle.solve(&mut self.solver, system, &mut x, &mut self.report)
    }

    fn outcome(&self, call: &Call) -> Result<Outcome> {
        self.report.read(call.handle)
    }

    fn broken_row(&self, call: &Call) -> Result<Option<usize>> {
        if let Ok(factors) = self.factorization() {
            return Ok(factors.outcome(call)?.flaw.map(|(_, row)| row));
        }
        self.preconditioner.as_ref().map_or(Ok(None), |factors| factors.status().read(call.handle))
    }

    fn factorization(&self) -> Result<&dyn Factored> {
        let factors = self.factorization.as_ref().map(|factors| factors as _);
        factors.ok_or_else(|| error!(InvalidArgument, "descr has no complete factorization"))
    }

    fn backward_error(&self, call: &Call) -> Result<f64> {
        let refinement =
            self.refinement.as_ref().ok_or_else(|| error!(InvalidArgument, "descr's method is not DIRECT"))?;
        Ok(refinement.read(call.handle)?[0].backward_error)
    }
}
