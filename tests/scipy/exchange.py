"""Exchanges files between the command, whose path is the argument, and NumPy and SciPy."""

import itertools
import os
import subprocess
import sys
import tarfile
import tempfile
from typing import Any

import numpy as np
import scipy.io
import scipy.sparse as sp

COMMAND = os.path.abspath(sys.argv[1])
VALUE_TYPES = ["?", "i1", "u1", "<i2", "<u2", "<i4", "<u4", "<i8", "<u8", "<f4", "<f8", "<c8", "<c16"]
RANDOM = np.random.default_rng(1)


def respar(line: str, status: int = 0) -> str:
    """Runs the command, and returns its standard error."""
    done = subprocess.run([COMMAND, *line.split(), "--device", "cpu"], capture_output=True, text=True, check=False)
    assert done.returncode == status, f"{line}: {done.stderr}"
    return done.stderr


def numbers(shape: tuple[int, ...], dtype: str) -> Any:
    """Random numbers, about half of them zero."""
    values = RANDOM.uniform(1, 100, shape) * RANDOM.integers(0, 2, shape)
    return (values * (1 - 0.3j) if "c" in dtype else values).astype(dtype)


def as_read(name: str) -> Any:
    """The sparse matrix that respar reads, as a product with the identity that it writes."""
    respar(f"spgemm {name} identity.mtx --output out.npz")
    return sp.load_npz("out.npz")


def check_dense(name: str, expected: Any) -> None:
    respar(f"spmm identity.mtx --b {name} --output out.npy")
    assert np.array_equal(np.load("out.npy"), expected.reshape(6, -1)), f"{name}: {expected}"


def test_every_sparse_format_and_value_type_is_read() -> None:
    formats = ["csr", "csc", "coo", "bsr", "dia"]
    for number, (name, dtype) in enumerate(itertools.product(formats, VALUE_TYPES)):
        dense = numbers((4, 6), dtype)
        a = (sp.coo_array if number % 3 else sp.coo_matrix)(dense)
        a = a.tobsr(blocksize=(2, 3)) if name == "bsr" else a.asformat(name)
        sp.save_npz("a.npz", a, compressed=number % 2 == 0)
        assert np.array_equal(as_read("a.npz").toarray(), dense), f"{name} {dtype}"
        assert as_read("a.npz").nnz == a.tocsr().nnz, f"{name} {dtype}"


def test_any_index_type_byte_order_and_layout_is_read() -> None:
    dense = numbers((4, 6), "f8")
    matrices = [sp.csr_array(dense), sp.coo_array(dense), sp.bsr_array(dense, blocksize=(2, 3)), sp.dia_array(dense)]
    for a, index_type in itertools.product(matrices, [">i4", "<i8", ">i8", "<i2"]):
        sp.save_npz("a.npz", a)
        arrays = dict(np.load("a.npz"))
        for key in arrays.keys() & {"indices", "indptr", "row", "col", "offsets", "shape"}:
            arrays[key] = arrays[key].astype(index_type)
        arrays.update(data=np.asfortranarray(arrays["data"].astype(">f8")), format=np.array(a.format))
        np.savez("a.npz", **arrays)
        assert np.array_equal(as_read("a.npz").toarray(), dense), f"{a.format} {index_type}"


def test_unsorted_and_duplicate_entries_are_summed() -> None:
    values, lines, others = RANDOM.integers(1, 9, 60), np.arange(0, 61, 10), RANDOM.integers(0, 6, 60)
    matrices = [
        sp.csr_array((values, others, lines), shape=(6, 6)),
        sp.csc_array((values, others, lines), shape=(6, 6)),
        sp.coo_array((values, (others[::-1], others)), shape=(6, 6)),
        sp.bsr_array((values.reshape(10, 3, 2), others[:10] % 3, [0, 4, 10]), shape=(6, 6)),
        sp.dia_array((values.reshape(6, 10), [3, -9, 0, -2, 7, 1]), shape=(6, 6)),
        sp.dia_array((values.reshape(15, 4)[:2], [1, -1]), shape=(6, 6)),
        sp.csr_array((6, 6)),
    ]
    for a in matrices:
        sp.save_npz("a.npz", a)
        assert np.array_equal(as_read("a.npz").toarray(), a.toarray()), a.format


def test_arrays_are_read() -> None:
    for dtype, order in itertools.product([*VALUE_TYPES, "<f2", ">f2", ">i4", ">f4", ">f8", ">c8", ">c16"], "CF"):
        dense = numbers((6, 4), dtype)
        np.save("b.npy", np.asfortranarray(dense) if order == "F" else dense)
        check_dense("b.npy", dense)
    vector = numbers((6,), "f8")
    for version in [(1, 0), (2, 0), (3, 0)]:
        with open("b.npy", "wb") as file:
            np.lib.format.write_array(file, vector, version=version)
        check_dense("b.npy", vector)
    for sparse in [sp.coo_array(vector), sp.csr_array(vector)]:
        sp.save_npz("b.npz", sparse)
        check_dense("b.npz", vector)


def test_tables_are_read() -> None:
    for dtype, shape, delimiter in itertools.product(["f8", "c16"], [(6,), (6, 3)], " ,;\t"):
        dense = numbers(shape, dtype)
        name = "b.txt.gz" if delimiter == " " else "b.csv"
        np.savetxt(name, dense, delimiter=delimiter, header="x, y\nz", footer="end")
        check_dense(name, dense)


def test_matrix_market_and_archives_are_read() -> None:
    half = numbers((6, 6), "c16")
    for dense in [half, half + half.T, half - half.T, half + half.conj().T]:
        scipy.io.mmwrite("b.mtx", dense)
        check_dense("b.mtx", dense)
        scipy.io.mmwrite("b.mtx", sp.coo_array(dense))
        with tarfile.open("b.tar.gz", "w:gz") as archive:
            archive.add("identity.mtx", "b/b_x.mtx")
            archive.add("b.mtx", "b/b.mtx")
        assert np.array_equal(as_read("b.tar.gz").toarray(), dense)


def test_what_is_written_is_read_by_numpy_and_scipy() -> None:
    for dtype in ["f8", "c16"]:
        vector, dense = numbers((6,), dtype), numbers((6, 3), dtype)
        np.save("x.npy", vector)
        np.save("b.npy", dense)
        jobs = {"spmv identity.mtx --x x.npy": vector, "spmm identity.mtx --b b.npy": dense}
        for line, expected in {**jobs, "spgemm identity.mtx b.npy": dense}.items():
            for kind in ["npy", "npz", "txt", "csv", "mtx"]:
                respar(f"{line} --output out.{kind} --output-format {kind}")
            loaded = [
                sp.load_npz("out.npz").toarray(),
                np.loadtxt("out.txt", dtype=dtype),
                np.loadtxt("out.csv", dtype=dtype, delimiter=","),
                sp.coo_array(scipy.io.mmread("out.mtx")).toarray(),
            ]
            assert np.array_equal(np.load("out.npy"), expected) and np.load("out.npy").dtype == dtype, line
            assert all(np.array_equal(back.reshape(expected.shape), expected) for back in loaded), line


def test_other_contents_are_refused() -> None:
    arrays = {
        "pickled": np.array([{}], dtype=object),
        "plain numbers": np.zeros(6, dtype=[("a", "f8")]),
        "3 dimensions": np.zeros((2, 2, 2)),
        "must hold numbers": np.array(["1"]),
    }
    for cause, array in arrays.items():
        np.save("b.npy", array)
        assert cause in respar("info b.npy", status=1)
    np.savez("b.npz", x=np.ones(6))
    assert "x.npy" in respar("info b.npz", status=1)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    scipy.io.mmwrite("identity.mtx", sp.eye_array(6))
    for test in [value for key, value in globals().items() if key.startswith("test_")]:
        test()
        print(f"test {test.__name__.removeprefix('test_')} ... ok")
