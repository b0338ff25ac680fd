import os
import subprocess
import sys
from pathlib import Path

import pytest

SETTINGS = [
    "OMPI_ALLOW_RUN_AS_ROOT",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM",
    "OMPI_MCA_mpi_yield_when_idle",
    "RESPAR_THREADS",
]


def launch(ranks, program, graph_test="off"):
    launcher = ["mpirun", "--oversubscribe", "--bind-to", "none", "--timeout", "600", "-n", str(ranks)]
    settings = os.environ | dict.fromkeys(SETTINGS, "1") | {"RESPAR_GRAPH_TEST": graph_test}
    return subprocess.run([*launcher, sys.executable, "-m", "mpi4py", *program], env=settings, check=False).returncode


@pytest.mark.parametrize(("ranks", "graph_test"), [(2, "strict"), (5, "off")])
def test_several_ranks_agree_with_one_device(ranks, graph_test):
    assert launch(ranks, [Path(__file__).with_name("checks.py")], graph_test) == 0


def test_the_manual_s_example_runs():
    page = (Path(__file__).parents[4] / "docs/mpi.md").read_text()
    assert launch(3, ["-c", page.split("```python\n")[1].split("```")[0]]) == 0
