//! Iterative solvers that run, and stop, on the device.
//!
//! Every method is two loops. The outer one computes the true residual, and alone ends the solve. The
//! inner one iterates until its own estimate asks for that check. Each step is a kernel on a frame,
//! written once for the CPU and once for GPUs, and does nothing outside its phase.

mod bicgstab;
mod cg;
mod frame;
mod gmres;
pub(crate) mod program;
mod report;
pub(crate) mod resident;
mod system;
mod verdict;

use std::fmt;

use respar_runtime::{Device, LoopCache, Result, Scope, ViewMut, ensure};

use crate::handle::{Handle, Partials};
use crate::numeric::Value;
use frame::Workspace;

pub use report::{Outcome, Report, Stop};
pub use system::System;

/// The iterations that a graph may hold where it has no loops.
const MOST_UNROLLED: usize = 2000;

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
}

/// A method with its working memory, for systems of one size. Solves that share it run one at a time.
pub struct Solver<T> {
    method: SolverMethod,
    workspace: Workspace<T>,
    cache: LoopCache,
    /// For users' operators, so that each solve records the same kernels and finds them cached.
    partials: Partials,
}

impl<T: Value> Solver<T> {
    /// Allocates for systems of `rows` unknowns. This may block, so it is an error during a capture.
    #[track_caller]
    pub fn new(device: &Device, method: SolverMethod, rows: usize) -> Result<Self> {
        Scope::check_may_block("Solver::new")?;
        let (vectors, restart) = match method {
            SolverMethod::Cg => (cg::VECTORS, 0),
            SolverMethod::BiCgStab => (bicgstab::VECTORS, 0),
            SolverMethod::Gmres(restart) => {
                ensure!(restart > 0, InvalidArgument, "GMRES restarts after at least 1 iteration, not 0");
                let restart = restart.min(rows.max(1));
                (gmres::BASIS.saturating_add(restart), restart)
            }
        };
        let (cache, partials) = Default::default();
        Ok(Self { method, workspace: Workspace::new(device, rows, vectors, restart)?, cache, partials })
    }

    /// The method that it was made for.
    pub fn method(&self) -> SolverMethod {
        self.method
    }

    /// The number of unknowns.
    pub fn rows(&self) -> usize {
        self.workspace.rows
    }

    /// The device that holds its memory.
    pub fn device(&self) -> &Device {
        self.workspace.partials.device()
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
        let (mut x, rows) = (x.into(), solver.rows());
        self.check_device("solve", "the solver", solver.device())?;
        self.check_device("solve", "the report", report.device())?;
        system.check(self, rows)?;
        self.check_vector(("solve", "x"), &x, rows, "the solver's size")?;
        self.enqueue("solve", |batch| {
            let limit = system.max_iterations;
            ensure!(
                limit <= MOST_UNROLLED || !batch.unrolls_loops()?,
                Unsupported,
                "solve: a graph on {} has no loops and holds at most {MOST_UNROLLED} iterations, but the limit is {limit}",
                batch.device()
            );
            program::add_solve(batch, solver, &mut system, (&mut x).into(), report)
        })
    }
}

impl<T: Value> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({:?} for {} rows on {})", self.method, self.rows(), self.device())
    }
}
