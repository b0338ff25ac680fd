"""What each rank checks against one device. `test_ranks.py` launches it."""

import numpy as np
import pytest
import scipy.sparse
from mpi4py import MPI

import respar
import respar.mpi

world = respar.mpi.Communicator(MPI.COMM_WORLD)
random = np.random.default_rng(5)
SIZE = 700
# A GPU's graph makes the exchanges of every iteration that is allowed.
LIMIT = 40


def on_rank_1(there, elsewhere):
    return there if world.rank == 1 else elsewhere


def products_have_one_device_s_bits():
    whole = scipy.sparse.random_array((SIZE, 1100), density=0.02, format="csr", dtype=np.complex64, rng=random)
    x, y = (random.standard_normal(size).astype(np.complex64) for size in (1100, SIZE))
    alone, a = respar.csr_array(whole), world.from_rows(whole[world.partition(SIZE)])
    assert (a.shape, a.nnz, a.dtype, a.T.shape) == (whole.shape, whole.nnz, whole.dtype, (1100, SIZE))
    np.testing.assert_array_equal(a @ x[a.own_columns], (alone @ x)[a.own_rows])
    np.testing.assert_array_equal(a.T @ y[a.own_rows], (alone.T @ y)[a.own_columns])
    np.testing.assert_allclose(world.vdot(1j * y[a.own_rows], y[a.own_rows]), np.vdot(1j * y, y), rtol=1e-5)
    np.testing.assert_allclose(world.norm(y[a.own_rows]), np.linalg.norm(y), rtol=1e-5)


def solves_follow_new_values():
    whole = scipy.sparse.diags_array([-1, 3.0, -1], offsets=[-1, 0, 1], shape=(SIZE, SIZE)).tocoo()
    some = slice(world.rank, None, world.size)
    a, b = world.from_triplets(whole.data[some], whole.row[some], whole.col[some], whole.shape), random.random(SIZE)
    alone, _ = respar.linalg.cg(whole, b, rtol=1e-8)
    np.testing.assert_array_equal(respar.mpi.Solver(a, "cg").solve(b[a.own_rows], maxiter=LIMIT), alone[a.own_rows])
    for method, preconditioner in [("cg", "amg"), ("gmres", "ilu0"), ("lsqr", None)]:
        a.set_values(whole.data[some])
        solver = respar.mpi.Solver(a, method, preconditioner)
        a.set_values(2 * whole.data[some])
        solver.refresh()
        x = solver.solve(b[a.own_rows], rtol=1e-8 if preconditioner else 1e-3, maxiter=LIMIT)
        np.testing.assert_allclose(2 * x, alone[a.own_rows], rtol=1e-5 if preconditioner else 1e-2)
    solver = respar.mpi.Solver(a, "cg")
    solver.solve(b[a.own_rows], alone[a.own_rows] / 2, rtol=1e-7, maxiter=LIMIT)
    assert solver.iterations == 0
    with pytest.raises(np.linalg.LinAlgError, match="by iteration 3"):
        solver.solve(b[a.own_rows], maxiter=3)


def one_rank_s_error_is_everyone_s():
    own = scipy.sparse.eye_array(SIZE, format="csr")[world.partition(SIZE)]
    a, x = world.from_rows(own), np.ones(own.shape[0])
    with pytest.raises(ValueError, match="rank 1: dimension mismatch"):
        a @ on_rank_1(x[1:], x)
    with pytest.raises(ValueError, match="rank 1: a rank's rows must be"):
        world.from_rows(on_rank_1(None, own))
    with pytest.raises(ValueError, match="the ranks disagree"):
        respar.mpi.Solver(a, on_rank_1("gmres", "cg"))
    with pytest.raises(ValueError, match="rank 1: the preconditioner has no usable pivot"):
        respar.mpi.Solver(world.from_rows(on_rank_1(0.0, 1.0) * own), "cg", "jacobi")
    np.testing.assert_array_equal(a @ x, x)


products_have_one_device_s_bits()
solves_follow_new_values()
one_rank_s_error_is_everyone_s()
