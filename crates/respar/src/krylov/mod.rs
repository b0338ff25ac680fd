//! Iterative solvers that run, and stop, on the device, and what it takes to write a method of your own.
//!
//! A solve is two loops. The outer one computes the true residual, and alone ends the solve. The inner one repeats a
//! [`Method`]'s iteration until that asks for the check. The library's methods use nothing that yours cannot: the
//! example `own_method` adds one.

mod arnoldi;
mod bicgstab;
mod bidiagonal;
mod cg;
mod driver;
mod fgmres;
mod gmres;
mod inverse;
mod lsmr;
mod lsqr;
mod method;
mod minres;
mod null_space;
mod optimality;
pub(crate) mod pace;
mod progress;
mod recorded;
mod report;
pub(crate) mod resident;
mod richardson;
mod state;
mod system;
mod verdict;

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;

use respar_runtime::{Claim, Device, Result, Scope, View, ViewMut, ensure, error};

use crate::handle::Handle;
use crate::numeric::Value;
use driver::{Driver, Workspace};
use system::Problem;

pub use inverse::Inverse;
pub use method::{Method, Preconditioning, Solve};
pub use null_space::NullSpace;
pub use progress::{Progress, Scales};
pub use report::{Outcome, Report, Stop};
pub use system::System;

/// An iterative method.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolverMethod {
    /// Conjugate gradients, for a Hermitian definite matrix and preconditioner.
    Cg,
    /// BiCGSTAB, preconditioned on the right. An iteration takes two products.
    BiCgStab,
    /// GMRES, preconditioned on the right, and restarted after this many iterations. It keeps a vector
    /// for each.
    Gmres(usize),
    /// Richardson's iteration, `x = x + M⁻¹·r`, which makes a solver of a preconditioner such as multigrid.
    Richardson,
    /// MINRES, for a Hermitian matrix that need not be definite, and a definite preconditioner.
    Minres,
    /// As [`Gmres`](Self::Gmres), for a preconditioner that may differ at each call. It keeps two vectors for each
    /// iteration.
    Fgmres(usize),
    /// LSQR, for least squares with a matrix of any shape. An iteration takes a product with the matrix and one with its
    /// [adjoint](crate::Operator::apply_adjoint).
    Lsqr,
    /// As [`Lsqr`](Self::Lsqr), but `‖Aᴴ·r‖` falls at each iteration, so it can stop sooner.
    Lsmr,
    /// One of your own, from [`Solver::with_method`].
    Custom,
}

/// A method with its working memory, for systems of one size. Solves that share it run one at a time.
pub struct Solver<T> {
    method: SolverMethod,
    rows: usize,
    least_squares_cols: Option<usize>,
    device: Device,
    /// A `Parts<T>`, which cannot be named without a bound on `T`.
    parts: Box<dyn Any + Send + Sync>,
    value: PhantomData<T>,
}

struct Parts<T: Value> {
    algorithm: Box<dyn Algorithm<T>>,
    workspace: Workspace<T>,
}

/// What enqueues a solve that has begun: a method in the driver's loops, or a kernel that is tuned for it.
trait Algorithm<T: Value>: Send + Sync {
    fn run(&mut self, handle: &mut Handle, driver: &mut Driver<'_, T>) -> Result<()>;
}

struct InLoops<M>(M);

impl<T: Value, M: Method<T>> Algorithm<T> for InLoops<M> {
    fn run(&mut self, handle: &mut Handle, driver: &mut Driver<'_, T>) -> Result<()> {
        driver.run(handle, &mut self.0)
    }
}

impl<T: Value> Solver<T> {
    /// Allocates for systems of `rows` unknowns. This may block, so it is an error during a capture.
    #[track_caller]
    pub fn new(device: &Device, method: SolverMethod, rows: usize) -> Result<Self> {
        Self::with_shape(device, method, (rows, rows))
    }

    /// As [`new`](Self::new), for a matrix of these rows and columns. They may differ only for least squares.
    #[track_caller]
    pub fn with_shape(device: &Device, method: SolverMethod, shape: (usize, usize)) -> Result<Self> {
        Self::for_part(device, method, shape, shape.0)
    }

    /// For one process's part of a system that has `all_rows`.
    #[doc(hidden)]
    #[track_caller]
    pub fn for_part(
        device: &Device,
        method: SolverMethod,
        (rows, cols): (usize, usize),
        all_rows: usize,
    ) -> Result<Self> {
        use SolverMethod::*;
        let cycle = |restart: usize| restart.min(all_rows.max(1));
        Scope::check_may_block("Solver::new")?;
        ensure!(
            rows == cols || matches!(method, Lsqr | Lsmr | Custom),
            InvalidArgument,
            "Solver::with_shape: {method:?} needs a square matrix, not {rows} × {cols}; use Lsqr or Lsmr"
        );
        match method {
            Gmres(0) | Fgmres(0) => Err(error!(InvalidArgument, "GMRES restarts after at least 1 iteration, not 0")),
            Cg => Self::with_algorithm(device, method, Box::new(resident::TunedCg::new(device, rows)?), rows, None),
            BiCgStab => Self::in_loops(device, method, bicgstab::BiCgStab::new(device, rows)?, rows),
            Gmres(restart) => Self::in_loops(device, method, gmres::Gmres::new(device, rows, cycle(restart))?, rows),
            Richardson => Self::in_loops(device, method, richardson::Richardson::new(device, rows)?, rows),
            Minres => Self::in_loops(device, method, minres::Minres::new(device, rows)?, rows),
            Fgmres(restart) => Self::in_loops(device, method, fgmres::Fgmres::new(device, rows, cycle(restart))?, rows),
            Lsqr => Self::in_loops(device, method, lsqr::Lsqr::new(device, rows, cols)?, rows),
            Lsmr => Self::in_loops(device, method, lsmr::Lsmr::new(device, rows, cols)?, rows),
            Custom => Err(error!(InvalidArgument, "Solver::new: a method of your own goes to Solver::with_method")),
        }
    }

    /// As [`new`](Self::new), for a method of your own that was made for this device and size.
    #[track_caller]
    pub fn with_method(device: &Device, method: impl Method<T> + 'static, rows: usize) -> Result<Self> {
        Scope::check_may_block("Solver::with_method")?;
        Self::in_loops(device, SolverMethod::Custom, method, rows)
    }

    fn in_loops(device: &Device, name: SolverMethod, method: impl Method<T> + 'static, rows: usize) -> Result<Self> {
        let cols = method.least_squares_cols();
        Self::with_algorithm(device, name, Box::new(InLoops(method)), rows, cols)
    }

    fn with_algorithm(
        device: &Device,
        method: SolverMethod,
        algorithm: Box<dyn Algorithm<T>>,
        rows: usize,
        least_squares_cols: Option<usize>,
    ) -> Result<Self> {
        let parts = Box::new(Parts { algorithm, workspace: Workspace::new(device, rows, least_squares_cols)? });
        Ok(Self { method, rows, least_squares_cols, device: device.clone(), parts, value: PhantomData })
    }

    /// The method that it was made for.
    pub fn method(&self) -> SolverMethod {
        self.method
    }

    /// The number of equations.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of unknowns.
    pub fn cols(&self) -> usize {
        self.least_squares_cols.unwrap_or(self.rows)
    }

    /// The device that holds its memory.
    pub fn device(&self) -> &Device {
        &self.device
    }
}

impl Handle {
    /// Enqueues the solution of `A·x = b`, as one operation that the device ends by itself.
    ///
    /// Not converging is no error here: `report` says why the solve stopped. It says
    /// [`Converged`](Stop::Converged) only if `b − A·x`, computed anew, meets the tolerance. A zero `b`
    /// gives a zero `x`. Otherwise a solve that does not converge leaves about the best `x` that it has seen.
    /// Every device stops at the same iteration with the same bits.
    ///
    /// HIP has no loops in graphs. There a captured solve is unrolled, and a limit of more than 2,000
    /// iterations is an error. An eager one on a stream that another library shares waits for its end.
    #[track_caller]
    pub fn solve<'a, T: Value>(
        &mut self,
        solver: &mut Solver<T>,
        mut system: System<'_, T>,
        x: impl Into<ViewMut<'a, T>>,
        report: &mut Report<T>,
    ) -> Result<()> {
        self.solve_problem(solver, &mut system.problem, (system.b, x.into()), std::slice::from_mut(report))
    }

    /// As [`solve`](Self::solve), for as many right-hand sides as there are reports. The system's `b` holds them one
    /// after another, and `x` their solutions.
    ///
    /// It is one operation. Each column takes its own iterations, and gets the bits of a solve by itself.
    #[track_caller]
    pub fn solve_columns<'a, T: Value>(
        &mut self,
        solver: &mut Solver<T>,
        mut system: System<'_, T>,
        x: impl Into<ViewMut<'a, T>>,
        reports: &mut [Report<T>],
    ) -> Result<()> {
        self.solve_problem(solver, &mut system.problem, (system.b, x.into()), reports)
    }

    #[track_caller]
    fn solve_problem<T: Value>(
        &mut self,
        solver: &mut Solver<T>,
        problem: &mut Problem<'_, T>,
        (b, mut x): (View<'_, T>, ViewMut<'_, T>),
        reports: &mut [Report<T>],
    ) -> Result<()> {
        let (rows, cols, count) = (solver.rows, solver.cols(), reports.len());
        self.check_device("solve", "the solver", solver.device())?;
        reports.iter().try_for_each(|report| self.check_device("solve", "the report", report.device()))?;
        problem.check(self, solver)?;
        let reason = if count == 1 { "the solver's size" } else { "the solver's size for each report" };
        self.check_vector(("solve", "b"), b, rows.saturating_mul(count), reason)?;
        self.check_vector(("solve", "x"), &x, cols.saturating_mul(count), reason)?;
        // No kernel has both, so none would notice.
        let written = Claim::writing((&mut x).into());
        let overlaps = Claim::reading(b).conflicts_with(&written);
        ensure!(!overlaps, InvalidArgument, "solve: an output overlaps another argument: x shares memory with b");
        let overlaps = problem.goal.row_scales.is_some_and(|scales| Claim::reading(scales).conflicts_with(&written));
        ensure!(!overlaps, InvalidArgument, "solve: an output overlaps another argument: x holds the row scales");

        if let Some(team) = &self.team {
            let (value, method) = (std::any::type_name::<T>(), solver.method);
            team.check_same(&format!("a solve in {value} by {method:?} of {count} columns, {}", problem.settings()))?;
        }

        let Parts { algorithm, workspace } = solver.parts.downcast_mut::<Parts<T>>().expect("they were made for T");
        let is_paced = problem.pace.is_some();
        let mut enqueue = |handle: &mut Self| {
            let mut updated = Vec::new();
            for (column, report) in reports.iter_mut().enumerate() {
                let b = b.slice(column * rows..(column + 1) * rows)?;
                let x = ViewMut::from(&mut x).slice(column * cols..(column + 1) * cols)?;
                let mut driver = Driver::new(workspace, problem, (b, x), report);
                driver.begin(handle)?;
                algorithm.run(handle, &mut driver)?;
                updated.extend(driver.updated());
            }
            Ok(updated)
        };
        if is_paced { enqueue(self).map(drop) } else { self.as_one_operation("solve", &mut enqueue) }
    }
}

impl<T: Value> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({:?} for {} rows on {})", self.method, self.rows(), self.device())
    }
}
