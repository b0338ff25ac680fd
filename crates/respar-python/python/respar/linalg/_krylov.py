"""What the iterative solvers share: SciPy's ways to give a system, and one native solve."""

import dataclasses
import enum
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _arrays, _native, _sources
from .._capture import Deferred, read_status
from .._libraries import Array, DType
from .._matrix import as_matrix, csr_array
from ._planned import PlannedInverse
from ._preconditioners import Preconditioner

# More would never be reached, and might not fit the native module's integers.
_MOST_ITERATIONS = 2**48


class Stop(enum.IntEnum):
    NOT_RUN = 0
    CONVERGED = 1
    ITERATION_LIMIT = 2
    BREAKDOWN = 3
    INDEFINITE = 4
    NOT_FINITE = 5
    STAGNATION = 6


class Outcome(NamedTuple):
    stop: Stop
    iterations: int
    residual: float
    optimality: float


@dataclasses.dataclass
class Goal:
    rtol: float
    atol: float
    maxiter: int
    damp: float = 0.0
    # Takes the bytes of x, and after an iteration those of the residual's norm.
    watch: Callable[[bytes, bytes | None], None] | None = None


@dataclasses.dataclass
class Solution:
    x: Array
    device: str
    # That of a captured solve stays on the device.
    status: _native.Values | list[float]

    @property
    def is_captured(self) -> bool:
        return not isinstance(self.status, list)

    def outcome(self) -> Outcome:
        numbers = self.status if isinstance(self.status, list) else read_status(self.device, self.status, 4).tolist()
        stop, iterations, residual, optimality = numbers
        if stop == Stop.NOT_RUN:
            raise RuntimeError("a captured solve has no outcome until it is replayed")
        return Outcome(Stop(int(stop)), int(iterations), residual, optimality)

    def number(self, of: Callable[[Outcome], int]) -> Any:
        return Deferred(lambda: of(self.outcome())) if self.is_captured else of(self.outcome())


def checked_count(count: int | None, default: int, name: str) -> int:
    if count is None:
        return default
    # SciPy's least squares take 1e4, for one.
    whole = int(min(count, _MOST_ITERATIONS)) if isinstance(count, float) else operator.index(count)
    if whole < 0:
        raise ValueError(f"{name} is {count}, but must be zero or more")
    return whole


def _is_function(a: Any) -> bool:
    return hasattr(a, "matvec") and not isinstance(a, csr_array)


class System:
    """The operator, the preconditioner and b, with their common device and type."""

    def __init__(self, A: Any, b: Any, M: Any = None) -> None:
        ours = [given.device for given in (A, M) if isinstance(given, csr_array | PlannedInverse)]
        # A function's vectors come to the host anyway.
        device = next(iter(ours), _arrays.gpu_of(b) or ("cpu" if _is_function(A) else None))
        self.a = A if _is_function(A) else as_matrix(A, device)
        self.device: str = str(device) if _is_function(A) else self.a.device
        self.m = M if M is None or _is_function(M) else as_matrix(M, self.device)
        self.shape = _sources.checked_shape(self.a.shape)
        if M is not None and tuple(self.m.shape) != (self.shape[1],) * 2:
            raise ValueError(f"the matrix has the shape {self.shape}, but the preconditioner {self.m.shape}")
        self.b = _arrays.vector(b, self.shape[0], "b")

        dtypes = [_arrays.dtype_of(self.b), _dtype_of_operator(self.a) or _arrays.dtype_of(self.b)]
        if (_dtype_of_operator(self.m) or np.dtype(float)).kind == "c":
            dtypes.append(np.dtype(np.complex64))
        self.dtype = _arrays.promote(*dtypes)

    def from_host(self, x: NDArray[Any]) -> Array:
        """In the library of b."""
        return _arrays.LIBRARIES[type(self.b)].from_numpy(self.b, x)

    def from_bytes(self, x: bytes) -> NDArray[Any]:
        return np.frombuffer(x, self.dtype).copy()

    def apply(self, function: Any, name: str, x: NDArray[Any]) -> NDArray[Any]:
        """Calls `matvec` or `rmatvec`, with an array of b's library unless the operator is SciPy's."""
        is_scipys = any(kind.__module__.startswith("scipy.") for kind in type(function).__mro__)
        y = _arrays.to_numpy(getattr(function, name)(x if is_scipys else self.from_host(x)))
        _arrays.check_fits(y, self.dtype, f"the result of {name}")
        return np.asarray(_arrays.vector(y, function.shape[name == "rmatvec"], f"the result of {name}"), self.dtype)

    def _native_form(self, given: Any) -> Any:
        if isinstance(given, csr_array):
            return given._operand
        if isinstance(given, Preconditioner):
            return given._plan(self.dtype)
        return tuple(
            lambda x, name=name: self.apply(given, name, self.from_bytes(x)).tobytes() for name in ("matvec", "rmatvec")
        )

    def solve(self, method: str, goal: Goal, x0: Any = None, restart: int = 0) -> Solution:
        a, m = (
            given.tocsr().astype(self.dtype, copy=False) if isinstance(given, csr_array) else given
            for given in (self.a, self.m)
        )
        guess = None if x0 is None else _arrays.vector(x0, self.shape[1], "x0")
        if guess is not None:
            _arrays.check_fits(guess, self.dtype, "x0")
            guess = _arrays.ready(guess)
        b, x = _arrays.ready(self.b), _arrays.result(self.b, self.shape[1:], self.dtype)
        goal = dataclasses.replace(goal, maxiter=min(goal.maxiter, _MOST_ITERATIONS))

        def new_solver() -> _native.Krylov:
            matrix = a._operand if isinstance(a, csr_array) else None
            return _native.Krylov(self.device, method, restart, self.shape, self.dtype.char, matrix)

        key = (method, restart, self.dtype)
        solver = a._pattern.take_workspace("krylov", key, new_solver) if isinstance(a, csr_array) else new_solver()
        preconditioner = None if m is None else self._native_form(m)
        solution = Solution(x, self.device, solver.solve(self._native_form(a), preconditioner, b, guess, x, goal))
        if isinstance(a, csr_array) and not solution.is_captured:
            a._pattern.return_workspace("krylov", key, solver)
        return solution


def _dtype_of_operator(a: Any) -> DType | None:
    dtype = getattr(a, "dtype", None)
    return None if dtype is None else np.dtype(dtype)
