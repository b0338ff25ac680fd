"""Sparse linear algebra on the CPU and on GPUs that always replays and gives the same bits everywhere.

`csr_array` is a matrix on a device, `solve` solves a system with it, and `capture` records calls for replay.
`respar.linalg` has SciPy's solvers. `respar.torch` and `respar.jax` have gradients, and `respar.mpi` spans several
ranks. Those three are imported on first use.
"""

import atexit
import importlib
import importlib.metadata
import os
import sys
from types import ModuleType

from . import _native, linalg
from ._capture import Deferred, capture, graphs_replayed
from ._matrix import csr_array
from ._solve import solve

__all__ = ["Deferred", "capture", "csr_array", "graphs_replayed", "linalg", "solve"]

atexit.register(_native.prepare_for_exit)
# A relative one would load code from whatever folder the program is run in.
_native.set_package_folders([folder for folder in sys.path if os.path.isabs(folder)])


def __getattr__(name: str) -> ModuleType | str:
    if name in ("torch", "jax", "mpi"):
        return importlib.import_module(f"{__name__}.{name}")
    if name == "__version__":
        return importlib.metadata.version(__name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
