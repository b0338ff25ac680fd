"""Approximate inverses, which respar's solvers apply on the device."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _arrays, _native
from .._libraries import Array, DType
from .._matrix import csr_array
from .._pattern import Operation, Pattern
from .._storage import Storage
from ._planned import PlannedInverse, SingularError

# The parts of the diagonal that are added to it in turn, until an incomplete factorization has all its pivots.
_SHIFTS = (0.01, 0.1, 1.0)


class Preconditioner(PlannedInverse[_native.Inverse]):
    """An approximate inverse, for the `M` of respar's solvers or of SciPy's. `amg`, `jacobi` and their kin make one."""

    _shifts: Sequence[float] = ()
    # If not, the adjoint is the same preconditioner of the adjoint matrix.
    _has_adjoint = False

    def __init__(self, a: Any, _kind: str, _numbers: Sequence[float] = (), /) -> None:
        self._recipe = (_kind, _numbers)
        super().__init__(a)

    def _new_plan(self, a: csr_array) -> _native.Inverse:
        plan = _native.Inverse(a._operand, *self._recipe)
        self._mend(plan, a)
        return plan

    def _refresh_plan(self, plan: _native.Inverse, a: csr_array) -> None:
        plan.refresh(a._operand)
        self._mend(plan, a)

    def _mend(self, plan: _native.Inverse, a: csr_array) -> None:
        shifts = iter(self._shifts)
        while (row := plan.broken_row()) is not None:
            if (shift := next(shifts, None)) is None:
                raise SingularError(f"the preconditioner is singular: row {row} has no usable pivot")
            plan.refresh(a._operand, shift)

    def _solve(self, b: Array, dtype: DType, operation: Operation) -> Array:
        is_adjoint = operation != Operation.PLAIN
        plan, b = self._plan(dtype, is_adjoint and not self._has_adjoint), _arrays.ready(b)
        is_adjoint &= self._has_adjoint
        columns = _arrays.result(b, b.shape[::-1], dtype)
        x = columns.T if b.ndim == 2 else columns
        conjugates = operation == Operation.TRANSPOSE and dtype.kind == "c"
        if b.ndim == 1 and _arrays.dtype_of(b) == dtype and not conjugates:
            plan.apply(is_adjoint, b, x)
            return x
        # The plan takes one contiguous vector of its own type, and has no plain transpose.
        _native.copy(self.device, b, x, None, conjugates)
        image = _native.Values(self.device, dtype.char, len(b))
        for column in columns if b.ndim == 2 else [columns]:
            plan.apply(is_adjoint, column, image)
            _native.copy(self.device, image, column, None, conjugates)
        return x


class IncompleteFactorization(Preconditioner):
    """A `Preconditioner` that is the inverse of `L @ U`, with its rows in the order that `perm_r` gives."""

    _shifts = _SHIFTS
    _has_adjoint = True

    def _factor(self, is_upper: bool) -> csr_array:
        pattern, values = self._plan(self.dtype).factor(is_upper)
        return csr_array._of(Storage(Pattern(pattern), self.dtype, values))

    @property
    def L(self) -> Any:
        """A copy of the lower factor, as SciPy's `csc_array`. Its diagonal has ones."""
        return self._factor(is_upper=False).to_scipy().tocsc()

    @property
    def U(self) -> Any:
        """A copy of the upper factor, as SciPy's `csc_array`."""
        return self._factor(is_upper=True).to_scipy().tocsc()

    @property
    def nnz(self) -> int:
        """The entries of both factors."""
        return self._factor(is_upper=False).nnz + self._factor(is_upper=True).nnz

    @property
    def perm_r(self) -> Array:
        """Row i of the matrix is row `perm_r[i]` of `L @ U`."""
        return np.array(self._plan(self.dtype).exchanged_rows() or self.perm_c, np.int32)

    @property
    def perm_c(self) -> Array:
        """The identity, since no columns are exchanged."""
        return np.arange(self.shape[0], dtype=np.int32)


def _checked_size(block_size: int) -> int:
    if operator.index(block_size) < 1:
        raise ValueError(f"block_size is {block_size}, but must be 1 or more")
    return block_size


def amg(A: Any, *, block_size: int | None = None, coordinates: ArrayLike | None = None) -> Preconditioner:
    """One V-cycle of algebraic multigrid. By default it is classical, which suits scalar diffusion.

    With `block_size`, the number of consecutive rows for each node, it is smoothed aggregation. For elasticity, give
    the nodes' `coordinates` instead, as an array with two or three columns.
    """
    if coordinates is None:
        recipe = ("classical", []) if block_size is None else ("aggregation", [_checked_size(block_size)])
        return Preconditioner(A, *recipe)
    points = _arrays.to_numpy(coordinates)
    if points.ndim != 2 or block_size not in (None, points.shape[1]):
        raise ValueError(f"the coordinates have the shape {points.shape}, but need a row for each node")
    return Preconditioner(A, "elasticity", [points.shape[1], *points.ravel().tolist()])


def jacobi(A: Any, *, block_size: int = 1) -> Preconditioner:
    """The inverse of the diagonal, or of the diagonal blocks of up to 32 rows."""
    return Preconditioner(A, "block_jacobi", [_checked_size(block_size)])


def ichol(A: Any) -> IncompleteFactorization:
    """The incomplete Cholesky factorization with no fill, from the lower triangle of a Hermitian definite matrix."""
    return IncompleteFactorization(A, "ic0")


def spilu(
    A: Any,
    drop_tol: float | None = None,
    fill_factor: float | None = None,
    drop_rule: str | None = None,
    permc_spec: str | None = None,
    diag_pivot_thresh: float | None = None,
    relax: int | None = None,
    panel_size: int | None = None,
    options: dict[str, Any] | None = None,
) -> IncompleteFactorization:
    """An incomplete LU factorization that drops fill below `drop_tol`, and has at most `fill_factor` times A's entries.

    The defaults are 1e-4 and 10. A fill factor of 1 gives ILU(0), which is the fastest to plan. The other arguments tune
    SuperLU, and are ignored. Rows are exchanged only beforehand, to put large entries on the diagonal. If a pivot
    fails all the same, the diagonal is raised by 1%, 10% or 100%.
    """
    if fill_factor == 1:
        return IncompleteFactorization(A, "ilu0")
    numbers = [1e-4 if drop_tol is None else drop_tol, 10 if fill_factor is None else fill_factor]
    return IncompleteFactorization(A, "ilut", numbers)
