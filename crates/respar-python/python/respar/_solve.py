"""Solving a square system by whatever suits it."""

import importlib
import warnings
from typing import Any

from . import _arrays, _native
from ._capture import check_at_each_replay
from ._libraries import Array
from ._matrix import as_square, csr_array

DEFAULT_RTOL = 1e-8


def checked_tolerance(tolerance: float, name: str) -> float:
    if not tolerance >= 0:
        raise ValueError(f"{name} is {tolerance}, but must be zero or more")
    return float(tolerance)


def solve(a: Any, b: Array, *, rtol: float = DEFAULT_RTOL, device: Any = None) -> Array:
    """Solves `a @ x = b` for a vector or a matrix b, so that each column has ‖b − a @ x‖₂ ≤ rtol·‖b‖₂.

    It chooses a factorization if that is cheap, and otherwise Jacobi, multigrid or an incomplete factorization. The
    choice stays with the pattern of a `csr_array`, and serves later values and right-hand sides for as long as it
    succeeds. Single precision is solved in double, and then rounded.

    `a` is anything that `csr_array` takes, and is copied to `device` unless it is a `csr_array` that is there already.
    It raises `numpy.linalg.LinAlgError` if no method meets the tolerance.
    """
    rtol, library = checked_tolerance(rtol, "rtol"), _arrays.LIBRARIES[type(b)]
    matrix = as_square(a, library.gpu(b) if device is None else device)
    if device is not None and _arrays.open_device(device) != matrix.device:
        matrix = csr_array(matrix, device=device)
    if library.has_gradient(b):
        _arrays.check_rows(b, matrix.shape[0], "b")
        return importlib.import_module("respar.torch").solve(matrix, b, rtol=rtol)
    b = _arrays.operand(b, matrix.shape[0], "b")
    x = _arrays.result(b, b.shape, _arrays.promote(matrix.dtype, _arrays.dtype_of(b)))
    accept(matrix.device, _native.solve(matrix._operand, _arrays.ready(b), x, rtol))
    return x


def accept(device: str, success: tuple[bool, _native.Values | None], category: type[Warning] = RuntimeWarning) -> None:
    """Takes what a native solve returns."""
    is_singular, answer = success
    check_at_each_replay(device, answer)
    if is_singular:
        warnings.warn("the matrix is singular, so this is one of many solutions", category, stacklevel=3)
