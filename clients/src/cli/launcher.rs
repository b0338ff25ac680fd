//! Whether an MPI launcher started this process, which is known before MPI is.

use std::env;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The variables for a process's rank and for their number: Open MPI's, MPICH's and Slurm's with PMI-2.
const VARIABLES: [[&str; 2]; 2] = [["OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"], ["PMI_RANK", "PMI_SIZE"]];
/// Slurm's with PMIx.
const PMIX: [&str; 2] = ["PMIX_RANK", "SLURM_STEP_NUM_TASKS"];

static WORKS_ALONE: AtomicBool = AtomicBool::new(false);

/// From now on, this process takes no notice of the other ranks.
pub fn work_alone() {
    WORKS_ALONE.store(true, Relaxed);
}

/// This process's rank, and how many there are.
pub fn place() -> Option<(usize, usize)> {
    let number = |name| env::var(name).ok().filter(|_| !WORKS_ALONE.load(Relaxed))?.parse().ok();
    VARIABLES.into_iter().chain([PMIX]).find_map(|[rank, ranks]| number(rank).zip(number(ranks)))
}

/// Whether the command runs as one of several ranks.
pub fn has_company() -> bool {
    cfg!(feature = "mpi") && place().is_some_and(|(_, ranks)| ranks > 1)
}

/// Only the first rank prints.
pub fn is_silent() -> bool {
    has_company() && place().is_some_and(|(rank, _)| rank > 0)
}
