import os
import subprocess
import sys
from pathlib import Path

import pytest

SETTINGS = ["OMPI_ALLOW_RUN_AS_ROOT", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "OMPI_MCA_mpi_yield_when_idle", "RESPAR_THREADS"]


@pytest.mark.parametrize(("ranks", "graph_test"), [(2, "strict"), (5, "off")])
def test_several_ranks_agree_with_one_device(ranks, graph_test):
    launcher = ["mpirun", "--oversubscribe", "--bind-to", "none", "--timeout", "600", "-n", str(ranks)]
    program = [sys.executable, "-m", "mpi4py", Path(__file__).with_name("checks.py")]
    settings = os.environ | dict.fromkeys(SETTINGS, "1") | {"RESPAR_GRAPH_TEST": graph_test}
    subprocess.run(launcher + program, env=settings, check=True)
