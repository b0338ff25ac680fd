//! The enums of a solver.

use respar::Stop;
use strum::FromRepr;

use crate::enums::numbered;
use resparSolverStop_t::*;

/// CG needs a Hermitian definite matrix, and MINRES a Hermitian one. LSQR and LSMR solve least squares, for a matrix of any
/// shape and with no preconditioner.
#[repr(C)]
#[derive(Clone, Copy, FromRepr)]
pub enum resparSolverMethod_t {
    RESPAR_SOLVER_CG = 0,
    RESPAR_SOLVER_BICGSTAB = 1,
    RESPAR_SOLVER_GMRES = 2,
    RESPAR_SOLVER_MINRES = 3,
    RESPAR_SOLVER_FGMRES = 4,
    RESPAR_SOLVER_LSQR = 5,
    RESPAR_SOLVER_LSMR = 6,
    RESPAR_SOLVER_RICHARDSON = 7,
    /// Solves with the last factorization, and refines. It takes CHOLESKY, LDLH, LDLT or LU, and NONE stands for LU.
    RESPAR_SOLVER_DIRECT = 8,
}

/// IC0 uses the lower triangle of a Hermitian matrix. ILUT chooses its pattern from the values at the analysis.
#[repr(C)]
#[derive(Clone, Copy, FromRepr)]
pub enum resparPreconditioner_t {
    RESPAR_PRECONDITIONER_NONE = 0,
    RESPAR_PRECONDITIONER_JACOBI = 1,
    RESPAR_PRECONDITIONER_BLOCK_JACOBI = 2,
    RESPAR_PRECONDITIONER_ILU0 = 3,
    RESPAR_PRECONDITIONER_IC0 = 4,
    RESPAR_PRECONDITIONER_ILUK = 5,
    RESPAR_PRECONDITIONER_ILUT = 6,
    RESPAR_PRECONDITIONER_CHEBYSHEV = 7,
    /// Classical multigrid, or smoothed aggregation after resparSolver_setCoordinates. The analysis coarsens by its values.
    RESPAR_PRECONDITIONER_AMG = 8,
    /// The complete factorizations: of a Hermitian positive definite matrix, a Hermitian one, a symmetric one, and any. The
    /// matrix stores both triangles. The analysis plans the pivots by its values.
    RESPAR_PRECONDITIONER_CHOLESKY = 9,
    RESPAR_PRECONDITIONER_LDLH = 10,
    RESPAR_PRECONDITIONER_LDLT = 11,
    RESPAR_PRECONDITIONER_LU = 12,
}

/// A solve has converged once |b - A x| <= max(relative * |b|, absolute), in the 2-norm.
#[repr(C)]
#[derive(Clone, Copy, FromRepr)]
pub enum resparSolverOption_t {
    /// By default 1e-8 in double precision, and 1e-5 in single.
    RESPAR_SOLVER_RELATIVE_TOLERANCE = 0,
    /// By default 0.
    RESPAR_SOLVER_ABSOLUTE_TOLERANCE = 1,
    /// By default 1,000, and 10 for DIRECT.
    RESPAR_SOLVER_MAX_ITERATIONS = 2,
    /// 1 to start from what x holds. By default 0, to start from zero.
    RESPAR_SOLVER_FIRST_GUESS = 3,
    /// For GMRES and FGMRES, from the next analysis on. By default 30.
    RESPAR_SOLVER_RESTART = 4,
    /// For block Jacobi, from the next analysis on: 1 to 32, and by default 4.
    RESPAR_SOLVER_BLOCK_SIZE = 5,
    /// For LSQR and LSMR, which then minimize |b - A x|^2 + damping^2 |x|^2. By default 0.
    RESPAR_SOLVER_DAMPING = 6,
    /// For ILUK, from the next analysis on: 0 to 32, and by default 1.
    RESPAR_SOLVER_FILL_LEVEL = 7,
    /// For ILUT, from the next analysis on. By default 1e-4.
    RESPAR_SOLVER_DROP_TOLERANCE = 8,
    /// For ILUT, from the next analysis on: 1 or more, and by default 10.
    RESPAR_SOLVER_FILL_FACTOR = 9,
    /// For IC0 and each ILU, which from the next analysis or refactoring on factor A + shift * diag(A). By default 0.
    RESPAR_SOLVER_DIAGONAL_SHIFT = 10,
    /// For CHEBYSHEV, from the next analysis on: 1 to 64, and by default 4.
    RESPAR_SOLVER_DEGREE = 11,
}

/// Why a solve stopped.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum resparSolverStop_t {
    /// The true residual meets the tolerance.
    RESPAR_STOP_CONVERGED = 1,
    RESPAR_STOP_ITERATION_LIMIT = 2,
    /// The method had to divide by zero.
    RESPAR_STOP_BREAKDOWN = 3,
    /// CG found that the matrix or the preconditioner is not definite.
    RESPAR_STOP_INDEFINITE = 4,
    RESPAR_STOP_NOT_FINITE = 5,
    /// The true residual has stopped falling.
    RESPAR_STOP_STAGNATION = 6,
}

numbered!(resparSolverMethod_t, resparPreconditioner_t, resparSolverOption_t);

pub(super) fn numbered_stop(stop: Stop) -> resparSolverStop_t {
    match stop {
        Stop::Converged => RESPAR_STOP_CONVERGED,
        Stop::IterationLimit => RESPAR_STOP_ITERATION_LIMIT,
        Stop::Indefinite => RESPAR_STOP_INDEFINITE,
        Stop::NotFinite => RESPAR_STOP_NOT_FINITE,
        Stop::Stagnation => RESPAR_STOP_STAGNATION,
        _ => RESPAR_STOP_BREAKDOWN,
    }
}
