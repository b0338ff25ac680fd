"""Matrices and solvers that span the ranks of an mpi4py communicator.

A vector is an ordinary array with this rank's elements. Every call is collective: all ranks make it, and if it fails on
one, all raise that error with that rank's number. A wrong type is then a `ValueError`.
"""

import copy
import functools
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

import numpy as np

from . import _arrays, _native
from ._libraries import Array, DType
from ._pattern import Operation
from ._solve import DEFAULT_RTOL, checked_tolerance

__all__ = ["Communicator", "Matrix", "Solver"]

if not hasattr(_native, "Ranks"):
    raise ImportError('respar was built without MPI: install it with MATURIN_PEP517_ARGS="--features mpi"')


class _OnRanks:
    _ranks: _native.Ranks


_Owner = TypeVar("_Owner", bound=_OnRanks)
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _collective(
    method: Callable[Concatenate[_Owner, _Arguments], _Result],
) -> Callable[Concatenate[_Owner, _Arguments], _Result]:
    @functools.wraps(method)
    def together(self: _Owner, /, *arguments: _Arguments.args, **options: _Arguments.kwargs) -> _Result:
        return self._ranks.together(lambda: method(self, *arguments, **options))

    return together


def _own_part(x: object, length: int, dtype: DType, name: str) -> Array:
    array = _arrays.vector(x, length, f"this rank's {name}")
    _arrays.check_fits(array, dtype, name)
    return _arrays.ready(array, dtype)


def _count(number: object, name: str) -> int:
    if not isinstance(number, int | np.integer) or number < 0:
        raise ValueError(f"{name} must be an integer that is not negative, not {number!r}")
    return int(number)


def _indices(array: object) -> Array:
    given = _arrays.to_numpy(_arrays.adopt(array))
    if given.size and given.dtype.kind not in "iu":
        raise TypeError(f"indices must be integers, not {given.dtype}")
    return np.array(given, np.int64).ravel()


class Communicator(_OnRanks):
    """The ranks of an `mpi4py.MPI.Comm`, each with a device.

    `device` is as for `csr_array`. A machine's ranks take its GPUs in turn, unless the name has an index.
    """

    def __init__(self, comm: Any, device: str | None = None) -> None:
        if not any(base.__module__.startswith("mpi4py") for base in type(comm).__mro__):
            raise TypeError(f"comm must be a communicator of mpi4py, not {type(comm).__name__}")
        self._ranks = _native.Ranks(comm, device)
        self.rank, self.size, self.device, self.transport = self._ranks.describe()

    @_collective
    def partition(self, size: int) -> range:
        """This rank's share of so many rows, in the split that gives one device's bits."""
        return range(*self._ranks.partition(_count(size, "size")))

    @_collective
    def vdot(self, x: Array, y: Array) -> Array:
        """The sum of `conj(x) * y` over all ranks, as an array of no dimensions."""
        x, y = _arrays.adopt(x), _arrays.adopt(y)
        dtype = _arrays.promote(_arrays.dtype_of(x), _arrays.dtype_of(y))
        result = _arrays.result(x, (1,), dtype)
        self._ranks.dot(_own_part(x, len(x), dtype, "x"), _own_part(y, len(x), dtype, "y"), result)
        return result.reshape(())

    @_collective
    def norm(self, x: Array) -> Array:
        """The same for the 2-norm."""
        x = _arrays.adopt(x)
        dtype = _arrays.promote(_arrays.dtype_of(x))
        result = _arrays.result(x, (1,), np.finfo(dtype).dtype)
        self._ranks.norm(_own_part(x, len(x), dtype, "x"), result)
        return result.reshape(())

    @_collective
    def from_rows(self, own: Any, *, own_columns: int | None = None) -> "Matrix":
        """A matrix from each rank's rows: a SciPy matrix with all the columns. Ranks have their blocks in order.

        `own_columns` is this rank's number of elements in a product's x. By default a square matrix's columns are
        split as its rows are, and another's by `partition`. `set_values` takes the order of `own.tocsr().data`.
        """
        if not hasattr(own, "tocsr"):
            raise TypeError(f"a rank's rows must be a SciPy sparse matrix, not {type(own).__name__}")
        own = own.tocsr()
        rows, columns = own.shape
        self._ranks.check_same(f"rows with {columns} columns" + ("" if own_columns is None else ", and own_columns"))
        if own_columns is None:
            own_columns = rows if self._ranks.total(rows) == columns else len(self.partition(columns))
        if (total := self._ranks.total(own_columns)) != columns:
            raise ValueError(f"the rows have {columns} columns, but the ranks own {total}")
        return self._matrix((rows, own_columns), True, (own.indptr, own.indices, own.data))

    @_collective
    def from_triplets(self, values: Array, rows: Array, columns: Array, shape: tuple[int, int]) -> "Matrix":
        """A matrix of this whole shape, split by `partition`, from entries in any rows. Duplicates are added."""
        own_shape = (len(self.partition(shape[0])), len(self.partition(shape[1])))
        return self._matrix(own_shape, False, (rows, columns, values))

    def _matrix(self, own_shape: tuple[int, int], is_compressed: bool, arrays: tuple[Array, Array, Array]) -> "Matrix":
        values = _arrays.to_numpy(_arrays.adopt(arrays[2]))
        dtype = _arrays.promote(values.dtype)
        copies = (_indices(arrays[0]), _indices(arrays[1]), np.array(values, dtype).ravel().view(np.uint8))
        split = _native.SplitMatrix(self._ranks, own_shape, is_compressed, copies, dtype.char)
        return Matrix(self._ranks, split, dtype, values.size)


class Matrix(_OnRanks):
    """A sparse matrix whose rows are split among ranks. A `Communicator` makes one.

    `shape` and `nnz` are those of the whole. `own_rows` and `own_columns` are this rank's parts of y and of x in
    `y = a @ x`. Vectors take the matrix's `dtype`.
    """

    def __init__(self, ranks: _native.Ranks, split: _native.SplitMatrix, dtype: DType, given_values: int) -> None:
        self._ranks, self._split, self.dtype, self._given_values = ranks, split, dtype, given_values
        self._operation = Operation.PLAIN
        self.nnz, (rows, columns) = split.describe()
        self.shape, self.own_rows, self.own_columns = (rows[0], columns[0]), range(*rows[1:]), range(*columns[1:])

    @property
    def T(self) -> Self:
        """The transpose, which shares the values. The first product with it plans it."""
        turned = copy.copy(self)
        turned.shape, turned.own_rows, turned.own_columns = self.shape[::-1], self.own_columns, self.own_rows
        turned._operation = Operation.TRANSPOSE if self._operation == Operation.PLAIN else Operation.PLAIN
        return turned

    @_collective
    def __matmul__(self, x: Array) -> Array:
        x = _own_part(x, len(self.own_columns), self.dtype, "x")
        y = _arrays.result(x, (len(self.own_rows),), self.dtype)
        self._split.multiply(self._operation, x, y)
        return y

    @_collective
    def set_values(self, values: Array) -> None:
        """Takes new values, in the order in which this rank gave the first ones."""
        self._split.set_values(_own_part(values, self._given_values, self.dtype, "values"))


class Solver(_OnRanks):
    """A Krylov method with a preconditioner, planned for a matrix.

    `method` is cg, bicgstab, gmres, minres, lsqr or lsmr. `preconditioner` is amg, jacobi or chebyshev, or else ic0,
    ilu0 or ilut of each rank's diagonal block. `iterations` and `relative_residual` are those of the last solve.
    """

    def __init__(self, a: Matrix, method: str, preconditioner: str | None = None, *, restart: int = 30) -> None:
        if not isinstance(a, Matrix):
            raise TypeError(f"a must be a respar.mpi.Matrix, not {type(a).__name__}")

        def plan() -> _native.SplitSolver:
            if a._operation != Operation.PLAIN:
                raise ValueError("a solver takes a matrix as it was made, not its transpose")
            return _native.SplitSolver(a._split, method, restart, preconditioner)

        self._ranks, self._a, self.iterations, self.relative_residual = a._ranks, a, 0, float("nan")
        self._plan: _native.SplitSolver = a._ranks.together(plan)

    @_collective
    def refresh(self) -> None:
        """Updates the preconditioner from the matrix's current values."""
        self._plan.refresh(self._a._split)

    def solve(
        self, b: Array, x0: Array | None = None, *, rtol: float = DEFAULT_RTOL, atol: float = 0.0, maxiter: int = 1000
    ) -> Array:
        """This rank's part of x, with ‖b − a @ x‖₂ ≤ max(rtol·‖b‖₂, atol), or else of the least-squares solution.

        It raises `numpy.linalg.LinAlgError` if the method does not converge.
        """
        a = self._a

        def run() -> tuple[Array, tuple[str | None, int, float]]:
            own_b = _own_part(b, len(a.own_rows), a.dtype, "b")
            guess = None if x0 is None else _own_part(x0, len(a.own_columns), a.dtype, "x0")
            x = _arrays.result(own_b, (len(a.own_columns),), a.dtype)
            goal = (checked_tolerance(rtol, "rtol"), checked_tolerance(atol, "atol"), _count(maxiter, "maxiter"))
            return x, self._plan.solve(a._split, own_b, guess, x, goal)

        x, (stop, self.iterations, self.relative_residual) = self._ranks.together(run)
        if stop is not None:
            raise np.linalg.LinAlgError(
                f"no convergence by iteration {self.iterations} ({stop}): "
                f"the relative residual is {self.relative_residual:.1e}"
            )
        return x
