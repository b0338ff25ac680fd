//! Iterative solvers that run, and stop, on the device, and what it takes to write a method of your own.
//!
//! A solve is two loops. The outer one computes the true residual, and alone ends the solve. The inner one repeats a
//! [`Method`]'s iteration until that asks for the check. The library's methods use nothing that yours cannot: the
//! example `own_method` adds one.

mod bicgstab;
mod cg;
mod driver;
mod gmres;
mod inverse;
mod method;
mod progress;
mod recorded;
mod report;
pub(crate) mod resident;
mod richardson;
mod system;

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
pub use progress::Progress;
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
    /// One of your own, from [`Solver::with_method`].
    Custom,
}

/// A method with its working memory, for systems of one size. Solves that share it run one at a time.
pub struct Solver<T> {
    method: SolverMethod,
    rows: usize,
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
        Scope::check_may_block("Solver::new")?;
        let algorithm: Box<dyn Algorithm<T>> = match method {
            SolverMethod::Cg => Box::new(resident::TunedCg::new(device, rows)?),
            SolverMethod::BiCgStab => Box::new(InLoops(bicgstab::BiCgStab::new(device, rows)?)),
            SolverMethod::Gmres(restart) => {
                ensure!(restart > 0, InvalidArgument, "GMRES restarts after at least 1 iteration, not 0");
                Box::new(InLoops(gmres::Gmres::new(device, rows, restart)?))
            }
            SolverMethod::Richardson => Box::new(InLoops(richardson::Richardson::new(device, rows)?)),
            SolverMethod::Custom => {
                return Err(error!(InvalidArgument, "Solver::new: a method of your own goes to Solver::with_method"));
            }
        };
        Self::with_algorithm(device, method, algorithm, rows)
    }

    /// As [`new`](Self::new), for a method of your own that was made for this device and size.
    #[track_caller]
    pub fn with_method(device: &Device, method: impl Method<T> + 'static, rows: usize) -> Result<Self> {
        Scope::check_may_block("Solver::with_method")?;
        Self::with_algorithm(device, SolverMethod::Custom, Box::new(InLoops(method)), rows)
    }

    fn with_algorithm(
        device: &Device,
        method: SolverMethod,
        algorithm: Box<dyn Algorithm<T>>,
        rows: usize,
    ) -> Result<Self> {
        let parts = Box::new(Parts { algorithm, workspace: Workspace::new(device, rows)? });
        Ok(Self { method, rows, device: device.clone(), parts, value: PhantomData })
    }

    /// The method that it was made for.
    pub fn method(&self) -> SolverMethod {
        self.method
    }

    /// The number of unknowns.
    pub fn rows(&self) -> usize {
        self.rows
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
    /// gives a zero `x`. Every device stops at the same iteration with the same bits.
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
        self.solve_problem(solver, &mut system.problem, (system.b, x.into()), report)
    }

    #[track_caller]
    fn solve_problem<T: Value>(
        &mut self,
        solver: &mut Solver<T>,
        problem: &mut Problem<'_, T>,
        (b, mut x): (View<'_, T>, ViewMut<'_, T>),
        report: &mut Report<T>,
    ) -> Result<()> {
        self.check_device("solve", "the solver", solver.device())?;
        self.check_device("solve", "the report", report.device())?;
        problem.check(self, solver.rows)?;
        self.check_vector(("solve", "b"), b, solver.rows, "the solver's size")?;
        self.check_vector(("solve", "x"), &x, solver.rows, "the solver's size")?;
        // No kernel has both, so none would notice.
        let overlaps = Claim::reading(b).conflicts_with(&Claim::writing((&mut x).into()));
        ensure!(!overlaps, InvalidArgument, "solve: an output overlaps another argument: x shares memory with b");

        let Parts { algorithm, workspace } = solver.parts.downcast_mut::<Parts<T>>().expect("they were made for T");
        let mut driver = Driver::new(workspace, problem, (b, x), report);
        self.as_one_operation("solve", &mut |handle| {
            driver.begin(handle)?;
            algorithm.run(handle, &mut driver)?;
            Ok(driver.updated())
        })
    }
}

impl<T: Value> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({:?} for {} rows on {})", self.method, self.rows(), self.device())
    }
}
