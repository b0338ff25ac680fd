//! What a solver keeps of a matrix.

use respar::foreign::Canonical;
use respar::{
    Index, Multigrid, MultigridOptions, Outcome, Packed, Preconditioner, PreconditionerKind, Report, Result, Solver,
    SolverMethod, System, Value, compose,
};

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
}

struct Plan<T: Value, I> {
    canonical: Canonical<T, I>,
    packed: Packed<T, I>,
    /// Only for least squares.
    adjoint: Option<Packed<T, I>>,
    preconditioner: Option<Preconditioner<T, I>>,
    multigrid: Option<Multigrid<T, I>>,
    solver: Solver<T>,
    report: Report<T>,
}

pub(super) unsafe fn plan<T: Value, I: Index>(
    call: &mut Call, a: &Layout, method: SolverMethod, recipe: Recipe,
) -> Result<Box<dyn Solve>> {
    let (canonical, a) = a.canonical::<T, I>(call)?;
    let (solver, report) = (Solver::with_shape(a.device(), method, (a.rows(), a.cols()))?, Report::new(a.device())?);
    let (mut preconditioner, mut multigrid) = (None, None);
    match recipe {
        Recipe::None => {}
        Recipe::Factors(kind) => preconditioner = Some(call.handle.plan_preconditioner(&a, kind)?),
        Recipe::Multigrid(None) => multigrid = Some(call.handle.plan_multigrid(&a, MultigridOptions::classical())?),
        Recipe::Multigrid(Some((dimension, coordinates))) => {
            multigrid = Some(call.handle.plan_multigrid(&a, MultigridOptions::elasticity(coordinates, *dimension))?);
        }
    }
    let adjoint = is_least_squares(method).then(|| call.handle.pack(a.conjugate_transposed())).transpose()?;
    Ok(Box::new(Plan { canonical, packed: call.handle.pack(&a)?, adjoint, preconditioner, multigrid, solver, report }))
}

impl<T: Value, I: Index> Solve for Plan<T, I> {
    unsafe fn refactor(&mut self, call: &mut Call, a: &Layout, shift: Option<f64>) -> Result<()> {
        let a = a.csr(call, &mut self.canonical)?;
        self.multigrid.iter_mut().try_for_each(|multigrid| call.handle.refresh(multigrid, &a))?;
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
        self.preconditioner.as_ref().map_or(Ok(None), |factors| factors.status().read(call.handle))
    }
}
