"""Matrices, strategies and helpers that the tests share. They run on the device that RESPAR_DEVICE names."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

import hypothesis.strategies as st
import numpy as np
import pytest
import scipy.sparse as sp
from numpy.typing import NDArray

import respar

PACKAGE = Path(__file__).parents[1]
VALUE_TYPES = [np.float32, np.float64, np.complex64, np.complex128]
DEVICE = respar.csr_array((1, 1)).device
needs_gpu = pytest.mark.skipif(DEVICE == "cpu", reason="there is no GPU")


def numbers(seed: int, shape: Any, dtype: Any = float) -> NDArray[Any]:
    random, dtype = np.random.default_rng(seed), np.dtype(dtype)
    if dtype.kind in "biu":
        return random.integers(0, 2 if dtype.kind == "b" else 9, shape).astype(dtype)
    real = random.uniform(-1, 1, shape)
    return (real + 1j * random.uniform(-1, 1, shape) if dtype.kind == "c" else real).astype(dtype)


def scattered(seed: int, shape: tuple[int, int], density: float = 0.3, dtype: Any = float) -> Any:
    is_stored = np.random.default_rng(seed).random(shape) < density
    return sp.csr_array(numbers(seed + 1, shape, dtype) * is_stored)


def dominant(seed: int, rows: int, dtype: Any = float, is_hermitian: bool = False) -> Any:
    a = scattered(seed, (rows, rows), min(0.3, 8 / max(rows, 1)), dtype)
    a = a + a.conj().T if is_hermitian else a
    return sp.csr_array(a + sp.diags_array(abs(a).sum(axis=1) + 1), dtype=dtype)


def poisson(side: int, dimension: int = 2) -> Any:
    line = a = sp.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(side, side))
    for _ in range(dimension - 1):
        a = sp.kronsum(a, line)
    return sp.csr_array(a)


seeds = st.integers(0, 2**32)
sizes = st.integers(0, 3) | st.integers(4, 40)
value_types = st.sampled_from(VALUE_TYPES)


@st.composite
def matrices(draw: st.DrawFn, shape: tuple[int, int] | None = None) -> Any:
    shape = shape or (draw(sizes), draw(sizes))
    return scattered(draw(seeds), shape, draw(st.sampled_from([0, 0.1, 0.5, 1])), draw(value_types))


def assert_close(actual: Any, expected: Any, slack: float = 200) -> None:
    """Also of one type and shape. The elements are sums of up to a few dozen terms of about one."""
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    scale = max(1, np.abs(expected).max(initial=0))
    np.testing.assert_allclose(actual, expected, rtol=0, atol=slack * scale * np.finfo(expected.dtype).eps)


def residual(a: Any, x: NDArray[Any], b: NDArray[Any]) -> float:
    return float(np.linalg.norm(b - a.astype(complex) @ x) / np.linalg.norm(b))


def run_python(*arguments: str, **environment: str) -> str:
    """Returns the output of an interpreter of its own, which must end well and print no complaint."""
    done = subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, ""), f"status {done.returncode}: {done.stderr}"
    return done.stdout


def run_program(program: str, **environment: str) -> str:
    """It has `np`, `respar` and this module's `poisson`."""
    start = f"import sys; sys.path.append({os.path.dirname(__file__)!r})\nimport numpy as np, respar\n"
    return run_python("-c", f"{start}from support import poisson\n{textwrap.dedent(program)}", **environment)


def run_manual(page: str, module: str = "respar") -> None:
    """Runs the page's programs that import a module."""
    programs = re.findall(r"^```python\n(.*?)^```", (PACKAGE.parents[1] / page).read_text(), re.DOTALL | re.MULTILINE)
    programs = [program for program in programs if f"import {module}\n" in program or f"from {module}." in program]
    assert programs
    for program in programs:
        run_python("-c", program)
