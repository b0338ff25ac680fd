//! Sparse matrices and solvers that span MPI's ranks, on CPUs and GPUs.
//!
//! Each rank owns a block of rows, as a [`Partition`] says. A vector is an ordinary [`Buffer`](respar::Buffer) with
//! that rank's elements.
//!
//! ```no_run
//! use respar::{Buffer, Handle, IndexBase, Report, SolverMethod, System};
//! use respar_mpi::{Communicator, Matrix, Solver, mpi};
//!
//! let (universe, _) = mpi::initialize_with_threading(mpi::Threading::Multiple).expect("MPI starts once");
//! let world = Communicator::new(&universe.world())?;
//! let mut handle = Handle::new(world.device())?;
//!
//! let rows = world.partition(10_000)?;
//! let diagonal: Vec<i64> = rows.own().map(|row| row as i64).collect();
//! let twos = vec![2.0; diagonal.len()];
//! let a = Matrix::from_triplets(&mut handle, (&rows, &rows), &diagonal, &diagonal, &twos, IndexBase::Zero)?;
//!
//! let (b, mut x) = (Buffer::from_vec(world.device(), twos)?, rows.zeros()?);
//! let mut report = Report::new(world.device())?;
//! Solver::new(SolverMethod::Cg, &rows)?.solve(&mut handle, System::new(&a, &b), &mut x, &mut report)?;
//! assert!(report.read(&handle)?.converged());
//! # Ok::<(), respar::Error>(())
//! ```
//!
//! # Calls are collective
//! Every rank makes the same calls in the same order, one at a time, apart from those that only ask for a size or a
//! setting. If a call fails on one rank, every rank gets that error with that rank's number, and nothing is enqueued.
//! Every rank also launches a graph that holds such calls, at the same place in that order.

mod agreement;
mod communicator;
mod device;
mod exchange;
mod halo;
mod matrix;
mod multigrid;
mod partition;
mod preconditioner;
mod reduction;
mod route;
mod selection;
mod solver;
mod transport;
mod vectors;

pub use communicator::Communicator;
pub use exchange::Traffic;
pub use matrix::Matrix;
/// The version that [`Communicator::new`] takes. With another, use [`Communicator::from_fortran`].
pub use mpi;
pub use multigrid::Multigrid;
pub use partition::Partition;
pub use preconditioner::Preconditioner;
pub use solver::Solver;
pub use transport::Transport;
