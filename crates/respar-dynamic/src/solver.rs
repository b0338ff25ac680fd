//! A method with its preconditioner, for a system of any types.

use respar::foreign::{self, Look, Pace, PlannedInverse};
use respar::{
    Handle, Operator, Outcome, Packed, Refinement, Report, Result, SolverMethod, System, Value, View, ViewMut, compose,
    operator,
};
use respar_runtime::error;

use crate::{Array, Factored, IndexType, Inverse, Matrix, Recipe, Typed, TypedIndex, ValueType, with_types};

/// When a solve stops, and where it starts. The fields are those of a [`System`].
#[derive(Clone, Copy, Default)]
#[expect(missing_docs, reason = "`System` describes them")]
pub struct Settings {
    pub relative_tolerance: Option<f64>,
    pub absolute_tolerance: f64,
    pub max_iterations: Option<usize>,
    pub has_guess: bool,
    pub damping: f64,
}

impl Settings {
    pub(crate) fn apply<T: Value>(self, system: System<'_, T>) -> System<'_, T> {
        let real = foreign::real::<T>;
        let system = system.absolute_tolerance(real(self.absolute_tolerance)).start_from_x(self.has_guess);
        let system = if self.damping > 0.0 { system.damping(real(self.damping)) } else { system };
        let system = self.relative_tolerance.map(real).into_iter().fold(system, System::relative_tolerance);
        self.max_iterations.into_iter().fold(system, System::max_iterations)
    }
}

/// What [`respar::operator`] takes, for the bytes of x and y.
pub type Apply<'a> = &'a dyn Fn(&mut Handle, View<'_, u8>, ViewMut<'_, u8>) -> Result<()>;

/// The operator of a solve, or its preconditioner.
#[derive(Clone, Copy)]
pub enum Operand<'a> {
    /// With its current values. As the operator, it is the planned one.
    Matrix(&'a Matrix),
    /// One that has been planned apart from the solver.
    Inverse(&'a dyn Inverse),
    /// Any square one.
    Function(Apply<'a>),
    /// Any, with its adjoint.
    Functions([Apply<'a>; 2]),
}

/// A [`Pace`]. Its function gets the bytes of a [`Look`]'s x and estimate.
pub struct Watcher<'a> {
    /// As [`Pace::block`].
    pub block: usize,
    /// As [`Pace::look`].
    pub look: Watch<'a>,
}

type Watch<'a> = &'a dyn Fn(&mut Handle, View<'_, u8>, Option<View<'_, u8>>) -> Result<()>;

/// All that may change from one solve to the next, but the vectors.
pub struct Request<'a> {
    /// The operator.
    pub a: Operand<'a>,
    /// It takes the place of the planned one.
    pub preconditioner: Option<Operand<'a>>,
    /// When it stops.
    pub settings: Settings,
    /// With one, the solve blocks.
    pub watcher: Option<Watcher<'a>>,
}

/// Whether it takes a matrix of any shape.
pub fn is_least_squares(method: SolverMethod) -> bool {
    matches!(method, SolverMethod::Lsqr | SolverMethod::Lsmr)
}

/// A [`respar::Solver`], with its matrix packed, its preconditioner and its report.
pub trait Solver: Send + Sync {
    /// As [`Inverse::refactor`], if it has a preconditioner.
    fn refactor(&mut self, handle: &mut Handle, a: &Matrix, shift: Option<f64>) -> Result<()>;
    /// Enqueues a solve.
    fn solve(&mut self, handle: &mut Handle, request: Request<'_>, vectors: (&Array, &mut Array)) -> Result<()>;
    /// Waits for the last solve's.
    fn outcome(&self, handle: &Handle) -> Result<Outcome>;
    /// Enqueues a copy of its stop, iterations, residual and optimality to four `f64`.
    fn copy_outcome(&self, handle: &mut Handle, to: &mut Array) -> Result<()>;
    /// Waits for the first row in which the preconditioner broke down.
    fn broken_row(&self, handle: &Handle) -> Result<Option<usize>>;
    /// It is an error if the preconditioner is not one.
    fn factorization(&self) -> Result<&dyn Factored>;
    /// Waits for that of the last direct solve.
    fn backward_error(&self, handle: &Handle) -> Result<f64>;
}

/// What a solver is planned for.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    /// The operator's rows and columns.
    pub shape: (usize, usize),
    /// That of the vectors, and of any matrix.
    pub value_type: ValueType,
    /// What the preconditioner is made from.
    pub matrix: Option<&'a Matrix>,
    /// Whether that is the operator too.
    pub multiplies_by_matrix: bool,
    /// Whether a solve starts from the direct solver's solution, if the preconditioner is a complete factorization.
    pub is_direct: bool,
}

struct Plan<T: Value, I> {
    packed: Option<Packed<T, I>>,
    /// Only for least squares.
    adjoint: Option<Packed<T, I>>,
    inverse: Option<Box<dyn Inverse>>,
    /// Only for a direct solve, which the solver then checks against the current values.
    refinement: Option<Refinement<T>>,
    solver: respar::Solver<T>,
    report: Report<T>,
}

impl dyn Solver {
    /// Plans, and factors any preconditioner from the matrix's values. It blocks.
    pub fn plan(
        handle: &mut Handle,
        problem: Problem<'_>,
        method: SolverMethod,
        recipe: Option<Recipe<'_>>,
    ) -> Result<Box<Self>> {
        let index_type = problem.matrix.map_or(IndexType::I32, |a| a.index_type);
        with_types!(problem.value_type, index_type, plan(handle, problem, method, recipe))
    }
}

fn plan<T: Value + Typed, I: TypedIndex>(
    handle: &mut Handle,
    problem: Problem<'_>,
    method: SolverMethod,
    recipe: Option<Recipe<'_>>,
) -> Result<Box<dyn Solver>> {
    let a = || problem.matrix.ok_or_else(|| error!(InvalidArgument, "this preconditioner needs a matrix"));
    let (solver, report) =
        (respar::Solver::with_shape(handle.device(), method, problem.shape)?, Report::new(handle.device())?);
    let inverse = recipe.map(|recipe| <dyn Inverse>::plan(handle, a()?, recipe)).transpose()?;
    let refinement = match inverse.as_deref().map(<dyn Inverse>::typed::<T, I>).transpose()? {
        Some(PlannedInverse::Factors(factors)) if problem.is_direct => Some(Refinement::new(factors, 1)?),
        _ => None,
    };
    let a = problem.multiplies_by_matrix.then(|| a()?.typed::<T, I>()).transpose()?;
    let adjoint = a.filter(|_| is_least_squares(method)).map(|a| handle.pack(a.conjugate_transposed())).transpose()?;
    let packed = a.map(|a| handle.pack(a)).transpose()?;
    Ok(Box::new(Plan { packed, adjoint, inverse, refinement, solver, report }))
}

impl<'a> Operand<'a> {
    fn typed<T: Value + Typed>(self) -> Result<Box<dyn Operator<T> + 'a>> {
        let function =
            |apply: Apply<'a>| operator(move |handle, x: View<'_, T>, y| apply(handle, x.as_bytes(), y.into_bytes()));
        Ok(match self {
            Self::Matrix(a) if a.index_type == IndexType::I32 => Box::new(a.typed::<T, i32>()?),
            Self::Matrix(a) => Box::new(a.typed::<T, i64>()?),
            Self::Inverse(inverse) => inverse.operator()?,
            Self::Function(apply) => Box::new(function(apply)),
            Self::Functions([apply, adjoint]) => Box::new(compose::with_adjoint(function(apply), function(adjoint))),
        })
    }
}

impl<T: Value + Typed, I: TypedIndex> Solver for Plan<T, I> {
    fn refactor(&mut self, handle: &mut Handle, a: &Matrix, shift: Option<f64>) -> Result<()> {
        a.typed::<T, I>()?;
        self.inverse.iter_mut().try_for_each(|inverse| inverse.refactor(handle, a, shift))
    }

    fn solve(&mut self, handle: &mut Handle, request: Request<'_>, (b, x): (&Array, &mut Array)) -> Result<()> {
        let Request { a, preconditioner, mut settings, watcher } = request;
        let (b, mut x) = (b.typed::<T>()?, x.typed::<T>()?);
        let mut look = |handle: &mut Handle, Look { x, estimate }: Look<'_, T>| {
            watcher.iter().try_for_each(|watcher| (watcher.look)(handle, x.as_bytes(), estimate.map(View::as_bytes)))
        };
        if let Operand::Matrix(a) = a {
            self.packed
                .iter_mut()
                .chain(&mut self.adjoint)
                .try_for_each(|it| handle.refresh(it, a.typed::<T, I>()?))?;
        }
        let system = match (a, &self.packed, &self.adjoint) {
            (Operand::Matrix(_), Some(packed), Some(adjoint)) => {
                System::new(compose::with_adjoint(packed, adjoint), &b)
            }
            (Operand::Matrix(_), Some(packed), None) => System::new(packed, &b),
            (Operand::Matrix(_), None, _) => {
                return Err(error!(InvalidArgument, "the solver was planned for a function, not a matrix"));
            }
            _ => System::new(a.typed()?, &b),
        };
        let planned = self.inverse.as_deref().map(<dyn Inverse>::typed::<T, I>).transpose()?;
        if let (Some(PlannedInverse::Factors(factors)), Some(refinement)) = (planned, &mut self.refinement) {
            handle.solve_direct(&**factors, &b, &mut x, refinement)?;
            (settings.has_guess, settings.max_iterations) = (true, settings.max_iterations.or(Some(10)));
        }
        let mut system = settings.apply(system);
        if let Some(preconditioner) = preconditioner.or(self.inverse.as_deref().map(Operand::Inverse)) {
            system = system.preconditioner(preconditioner.typed()?);
        }
        if let Some(Watcher { block, .. }) = watcher {
            system = system.paced(Pace { block, look: &mut look });
        }
        handle.solve(&mut self.solver, system, &mut x, &mut self.report)
    }

    fn outcome(&self, handle: &Handle) -> Result<Outcome> {
        self.report.read(handle)
    }

    fn copy_outcome(&self, handle: &mut Handle, to: &mut Array) -> Result<()> {
        let (report, mut to) = (&self.report, to.typed::<f64>()?);
        handle.for_each("copy an outcome", 1, |f| {
            let counts = [report.stop(), report.iterations()].map(|count| f.scalar(count).cast::<f64>());
            let norms = [report.residual(), report.optimality()].map(|norm| f.scalar(norm).cast::<f64>());
            f.store_group(&mut to, &[counts, norms].concat());
        })
    }

    fn broken_row(&self, handle: &Handle) -> Result<Option<usize>> {
        self.inverse.as_ref().map_or(Ok(None), |inverse| inverse.broken_row(handle))
    }

    fn factorization(&self) -> Result<&dyn Factored> {
        let factors = self.inverse.as_ref().and_then(|inverse| inverse.factorization());
        factors.ok_or_else(|| error!(InvalidArgument, "the solver has no complete factorization"))
    }

    fn backward_error(&self, handle: &Handle) -> Result<f64> {
        let refinement = self.refinement.as_ref().ok_or_else(|| error!(InvalidArgument, "the method is not DIRECT"))?;
        Ok(refinement.read(handle)?[0].backward_error)
    }
}
