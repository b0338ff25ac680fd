"""`respar.solve`, and the direct solvers of `respar.linalg`."""

import os
from pathlib import Path
from typing import Any

import hypothesis.strategies as st
import numpy as np
import pytest
import scipy.sparse as sp
import scipy.sparse.linalg as spla
from hypothesis import given
from support import assert_close, dominant, numbers, poisson, residual, seeds, sizes, value_types

import respar
from respar import linalg

SINGULAR = sp.csr_array([[1.0, 2.0], [2.0, 4.0]])
widths = st.sampled_from([(), (1,), (3,)])


@given(seeds, sizes, value_types, value_types, widths, st.booleans())
def test_solve_is_numpy_s(seed: int, rows: int, of_a: Any, of_b: Any, width: Any, is_hermitian: bool) -> None:
    source, b = dominant(seed, rows, of_a, is_hermitian), numbers(seed, (rows, *width), of_b)
    a, dense = respar.csr_array(source), source.toarray()
    for matrix, expected in [(a.T, dense.T), (a, dense), (a, dense), (a.T, dense.T), (source.tocoo(), dense)]:
        assert_close(respar.solve(matrix, b), np.linalg.solve(expected, b))


def test_new_values_are_solved_whatever_was_chosen_for_the_old() -> None:
    a, b = respar.csr_array(poisson(6)), numbers(0, 36)
    for values in [a.data, 2 * a.data, -a.data, numbers(1, a.nnz), a.data, np.where(a.data > 0, 0, numbers(2, a.nnz))]:
        a.data = values
        assert residual(a.to_scipy(), respar.solve(a, b), b) <= 1e-8
        assert residual(a.to_scipy().T, respar.solve(a.T, b), b) <= 1e-8


@pytest.mark.skipif(not os.environ.get("RESPAR_TEST_THOROUGH"), reason="it needs an optimized build")
@pytest.mark.parametrize("wind", [0, 0.5])
def test_large_systems_keep_their_iteration(wind: float) -> None:
    upwind = sp.kron(sp.eye_array(70**2), sp.diags_array([-1.0, 1.0], offsets=[-1, 0], shape=(70, 70)))
    source = poisson(70, 3) + wind * upwind
    a, b = respar.csr_array(source), numbers(0, 70**3)
    for factor in [1, 1, 3]:
        assert residual(factor * source, respar.solve(factor * a, b), b) <= 1e-8
        assert residual(factor * source.T, respar.solve(factor * a.T, b), b) <= 1e-8


@pytest.mark.skipif("RESPAR_TEST_DATA" not in os.environ, reason="RESPAR_TEST_DATA is not set")
@pytest.mark.parametrize("name", ["west0479.mtx", "young1c.mtx", "orsirr_1.mtx"])
def test_real_files_are_solved(name: str) -> None:
    path = Path(os.environ["RESPAR_TEST_DATA"], "matrices", name)
    a = respar.csr_array(path).to_scipy()
    b = a @ np.ones(a.shape[0])
    assert residual(a, respar.solve(path, b, device="cpu"), b) <= 1e-8
    assert residual(a, linalg.spsolve(a, b), b) <= 1e-8
    assert linalg.gmres(a, b, M=linalg.spilu(a), maxiter=5)[1] == 0


def test_solve_raises_rather_than_give_a_wrong_answer() -> None:
    with pytest.raises(np.linalg.LinAlgError, match="singular"):
        respar.solve(SINGULAR, [1, 0])
    with pytest.warns(RuntimeWarning, match="one of many"):
        assert_close(SINGULAR @ respar.solve(SINGULAR, [1, 2]), np.array([1.0, 2.0]))
    with pytest.raises(np.linalg.LinAlgError, match="NaN"):
        respar.solve(np.eye(2), [1, np.nan])
    with pytest.raises(np.linalg.LinAlgError, match="single precision"):
        respar.solve(np.float32([[1e-30]]), np.float32([1e30]))
    with pytest.raises(np.linalg.LinAlgError, match="least relative residual"):
        respar.solve(poisson(5), numbers(0, 25), rtol=1e-30)
    a = respar.csr_array([[1.0, 2.0], [2.0, 5.0]])
    respar.solve(a, [1, 0])
    a.data = SINGULAR.data
    with pytest.raises(np.linalg.LinAlgError, match="singular"):
        respar.solve(a, [1, 0])
    for bad in [(np.ones((2, 3)), [1, 1], 1e-8), (np.eye(2), [1, 1, 1], 1e-8), (np.eye(2), [1, 1], np.nan)]:
        with pytest.raises(ValueError, match="square|mismatch|rtol"):
            respar.solve(*bad[:2], rtol=bad[2])


@given(seeds, st.integers(1, 30), value_types, value_types, widths)
def test_splu_and_spsolve_are_scipy_s(seed: int, rows: int, of_a: Any, of_b: Any, width: Any) -> None:
    a, b = dominant(seed, rows, of_a).tocsc(), numbers(seed, (rows, *width), of_b)
    lu, reference = linalg.splu(a), spla.splu(a.astype(np.result_type(a, b)))
    for trans in "NTH":
        assert_close(lu.solve(b, trans), reference.solve(b, trans))
    assert_close(linalg.spsolve(a, b), spla.spsolve(a, b))
    assert_close(linalg.spsolve(respar.csr_array(a).T, b), spla.spsolve(a.T, b))
    np.testing.assert_allclose(lu.slogdet(), np.linalg.slogdet(a.toarray()), rtol=1e-4, atol=1e-4)
    assert lu.shape == a.shape and lu.nnz >= rows


def test_a_factorization_takes_new_values() -> None:
    source, b = poisson(5), numbers(0, 25)
    a = respar.csr_array(source)
    lu, before = linalg.splu(a), linalg.factorized(a)
    a.data = numbers(1, a.nnz)
    assert residual(source, before(b), b) < 1e-13 and residual(source, before(1j * b), 1j * b) < 1e-13
    lu.refresh(a)
    np.testing.assert_allclose(lu.slogdet(), np.linalg.slogdet(a.toarray()))
    assert residual(a.to_scipy(), lu.solve(b), b) < 1e-10
    lu.refresh(3 * source.tocsc())
    assert residual(3 * source, lu.solve(b), b) < 1e-13
    with pytest.raises(ValueError, match="another pattern"):
        lu.refresh(sp.eye_array(25))


def test_singular_matrices_are_reported_as_scipy_does() -> None:
    with pytest.raises(RuntimeError, match="singular"):
        linalg.splu(SINGULAR)
    with pytest.warns(spla.MatrixRankWarning):
        assert np.isnan(linalg.spsolve(SINGULAR, [1, 0])).all()
    with pytest.warns(spla.MatrixRankWarning, match="one of many"):
        assert_close(SINGULAR @ linalg.spsolve(SINGULAR, [1, 2]), np.array([1.0, 2.0]))
    with pytest.raises(np.linalg.LinAlgError, match="row 1"):
        linalg.spsolve_triangular(sp.csr_array([[1.0, 0.0], [1.0, 0.0]]), [1, 1])


def test_spsolve_takes_an_ill_conditioned_matrix_and_a_sparse_b() -> None:
    hilbert = sp.csr_array(1 / (1.0 + np.add.outer(np.arange(9), np.arange(9))))
    np.testing.assert_allclose(linalg.spsolve(hilbert, np.eye(9)[8]), spla.spsolve(hilbert, np.eye(9)[8]), rtol=1e-3)
    a = dominant(0, 6)
    assert_close(linalg.spsolve(a, sp.eye_array(6, format="csc")).toarray(), np.linalg.inv(a.toarray()))


@given(seeds, st.integers(1, 30), value_types, widths, st.booleans(), st.booleans())
def test_triangles_are_scipy_s(seed: int, rows: int, dtype: Any, width: Any, lower: bool, is_unit: bool) -> None:
    source = sp.csr_array((sp.tril if lower else sp.triu)(dominant(seed, rows, dtype)))
    a, b = respar.csr_array(source), numbers(seed, (rows, *width), dtype)
    for ours, theirs, side in [(a, source, lower), (2 * a, 2 * source, lower), (a.T, source.T, not lower)]:
        expected = spla.spsolve_triangular(theirs, b, side, unit_diagonal=is_unit)
        assert_close(linalg.spsolve_triangular(ours, b, side, unit_diagonal=is_unit), expected.astype(dtype))
