"""Times SciPy's Matrix Market reader and writer for `respar bench read`."""

import json
import os
import statistics
import sys
import time
from collections.abc import Callable

import scipy
import scipy.io
import scipy.sparse


def median_microseconds(runs: int, prepare: Callable[[], object], call: Callable[[], object]) -> float:
    times = []
    for _ in range(runs):
        prepare()
        start = time.perf_counter()
        call()
        times.append(1e6 * (time.perf_counter() - start))
    return statistics.median(times)


def main(source: str, copy: str, runs: int, threads: int) -> None:
    def read() -> scipy.sparse.csr_matrix:
        return scipy.sparse.csr_matrix(scipy.io.mmread(source))

    def remove_copy() -> None:
        if os.path.exists(copy):
            os.remove(copy)

    # Its public way to set this needs another package. Before SciPy 1.12 there is one thread.
    if hasattr(scipy.io, "_fast_matrix_market"):
        scipy.io._fast_matrix_market.PARALLELISM = threads
    matrix = read()
    times = {
        "version": scipy.__version__,
        "nnz": matrix.nnz,
        "read": median_microseconds(runs, lambda: None, read),
        "write": median_microseconds(runs, remove_copy, lambda: scipy.io.mmwrite(copy, matrix, symmetry="general")),
    }
    print(json.dumps(times))


main(sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
