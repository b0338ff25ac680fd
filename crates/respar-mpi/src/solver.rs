//! respar's Krylov methods, with their reductions taken over all ranks.

use std::fmt;

use respar::krylov::Method;
use respar::{Buffer, Handle, NullSpace, Report, Result, SolverMethod, System, Value, View, ViewMut};
use respar_runtime::ensure;

use crate::communicator::Communicator;
use crate::partition::Partition;

/// As [`respar::Solver`], for a system that is split among ranks.
pub struct Solver<T> {
    comm: Communicator,
    own: respar::Solver<T>,
}

impl<T: Value> Solver<T> {
    /// Allocates for square systems with these rows.
    #[track_caller]
    pub fn new(method: SolverMethod, rows: &Partition) -> Result<Self> {
        Self::with_shape(method, (rows, rows))
    }

    /// For systems with these rows and columns, which may differ only for least squares.
    #[track_caller]
    pub fn with_shape(method: SolverMethod, (rows, cols): (&Partition, &Partition)) -> Result<Self> {
        let comm = rows.communicator();
        comm.prepare("Solver::new", || {
            let shape = format!("{} and {}", rows.describe("rows"), cols.describe("columns"));
            comm.0.agreement.meet(&format!("a solver by {method:?} for {shape}"))?;
            let fits = rows == cols || matches!(method, SolverMethod::Lsqr | SolverMethod::Lsmr);
            ensure!(fits, InvalidArgument, "{method:?} needs one partition for the rows and the columns, not {shape}");
            let own =
                respar::Solver::for_part(comm.device(), method, (rows.own().len(), cols.own().len()), rows.total())?;
            Ok(Self { comm: comm.clone(), own })
        })
    }

    /// For a method of your own, which was made for this rank's device and rows.
    #[track_caller]
    pub fn with_method(method: impl Method<T> + 'static, rows: &Partition) -> Result<Self> {
        let comm = rows.communicator();
        comm.prepare("Solver::with_method", || {
            Ok(Self { comm: comm.clone(), own: respar::Solver::with_method(comm.device(), method, rows.own().len())? })
        })
    }

    /// The method that it was made for.
    pub fn method(&self) -> SolverMethod {
        self.own.method()
    }

    /// As [`Handle::solve`]. The vectors are this rank's parts, and every rank gets the same report.
    ///
    /// The system's operators take and give this rank's parts too. One that is not of this crate, such as a
    /// [`respar::Preconditioner`] of [the diagonal block](crate::Matrix::diagonal_block), works on this rank alone. Ranks
    /// whose settings differ get an error. A tolerance in a device's memory is not compared, and must be equal.
    ///
    /// A GPU's graph cannot loop around an exchange. So there a captured solve is unrolled, makes the exchanges of all
    /// its `max_iterations` in each replay, and takes a limit of at most 2,000.
    #[track_caller]
    pub fn solve<'a>(
        &mut self,
        handle: &mut Handle,
        system: System<'_, T>,
        x: impl Into<ViewMut<'a, T>>,
        report: &mut Report<T>,
    ) -> Result<()> {
        self.solve_columns(handle, system, x, std::slice::from_mut(report))
    }

    /// As [`Handle::solve_columns`].
    #[track_caller]
    pub fn solve_columns<'a>(
        &mut self,
        handle: &mut Handle,
        system: System<'_, T>,
        x: impl Into<ViewMut<'a, T>>,
        reports: &mut [Report<T>],
    ) -> Result<()> {
        self.comm.reduce(handle, "solve", |h| h.solve_columns(&mut self.own, system, x, reports))
    }
}

impl Partition {
    /// As [`NullSpace::constant`].
    #[track_caller]
    pub fn constant_null_space<T: Value>(&self, handle: &mut Handle) -> Result<NullSpace<T>> {
        self.communicator().plan(handle, "constant_null_space", |h| {
            let mut ones = Buffer::zeros(h.device(), self.own().len())?;
            h.fill(T::ONE, &mut ones)?;
            self.null_space(h, 1, &ones)
        })
    }

    /// As [`NullSpace::new`], from this rank's parts of `count` vectors, one after another.
    #[track_caller]
    pub fn null_space<'a, T: Value>(
        &self,
        handle: &mut Handle,
        count: usize,
        vectors: impl Into<View<'a, T>>,
    ) -> Result<NullSpace<T>> {
        let (comm, total) = (self.communicator(), self.total());
        comm.plan(handle, "null_space", |h| {
            comm.0.agreement.meet(&format!("a null space of {count} vectors"))?;
            ensure!(
                (1..=total).contains(&count),
                InvalidArgument,
                "null_space: there are {count} vectors, but must be from 1 to {total}"
            );
            NullSpace::for_part(h, (self.own().len(), count), vectors.into(), &|h, step| comm.across(h, step))
        })
    }
}

impl<T: Value> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({:?}, {:?})", self.own, self.comm)
    }
}
