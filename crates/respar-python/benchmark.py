"""Times the Python package against its peers, and against the same calls from Rust.

    python benchmark.py [--command PATH] [PART ...]

The `respar` command generates the matrices and times the Rust calls. The part `cpu` needs SciPy and PyAMG. The others need
a GPU, CuPy, PyTorch and PyTorch Geometric. Each result is checked against the peer's.
"""

import argparse
import functools
import importlib
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import respar

LARGE = ["stencil5:2048", "mesh2:3000000"]
GRAPHS = ["rmat:20", "mesh3:1600000"]
COLUMNS = 64
TOLERANCE = 1e-8

load = importlib.import_module


def command(*words: str) -> list[Any]:
    done = subprocess.run([arguments.command, *words, "--json"], check=True, stdout=subprocess.PIPE, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


@functools.cache
def generated(name: str) -> Any:
    """As SciPy's matrix."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.mtx")
        command("convert", name, "--output", str(path))
        return respar.csr_array(path, device="cpu").to_scipy()


def wait_for_gpu() -> None:
    load("cupy").cuda.Device().synchronize()


def seconds(
    call: Callable[[], object], runs: int = 9, burst: int = 1, wait: Callable[[], None] = wait_for_gpu
) -> float:
    """The median for one call, after one that warms up."""

    def run() -> float:
        wait()
        start = time.perf_counter()
        for _ in range(burst):
            call()
        wait()
        return (time.perf_counter() - start) / burst

    run()
    return statistics.median(run() for _ in range(runs))


def report(what: str, ours: float, peer: str, theirs: float) -> None:
    print(f"| {what} | {ours * 1e6:,.1f} | {peer} | {theirs * 1e6:,.1f} | {theirs / ours:.2f}× |", flush=True)


def right_hand_side(a: Any) -> Any:
    return np.random.default_rng(0).uniform(-1, 1, a.shape[0])


def check_solves(a: Any, x: Any, b: Any) -> None:
    # The peers trust their own estimates of the residual.
    assert np.linalg.norm(a @ x - b) <= 2 * TOLERANCE * np.linalg.norm(b)


def host_cost(a: Any, x: Any, burst: int = 100) -> float:
    def run() -> float:
        wait_for_gpu()
        start = time.perf_counter()
        for _ in range(burst):
            a @ x
        return (time.perf_counter() - start) / burst

    return statistics.median(run() for _ in range(211))


def tiny() -> None:
    cupy, torch, source = load("cupy"), load("torch"), generated("stencil5:4")
    a, x = respar.csr_array(source, device="cuda"), cupy.ones(16)
    report("the host's cost of `a @ x`", host_cost(a, x), "CuPy", host_cost(a.to_cupy(), x))
    x = torch.ones(16, dtype=torch.float64, device="cuda")
    report("the same with a tensor", host_cost(a, x), "PyTorch", host_cost(a.to_torch(), x))


def against_rust(name: str) -> None:
    a = respar.csr_array(generated(name), device="cuda")
    b, m = load("cupy").asarray(right_hand_side(a)), respar.linalg.amg(a)

    def in_rust(benchmark: str) -> dict[str, float]:
        return {it["variant"]: it["time_us"] / 1e6 for it in command("bench", benchmark, name, "--device", "cuda")}

    def solve() -> Any:
        return respar.linalg.cg(a, b, rtol=TOLERANCE, M=m, maxiter=1000)[0]

    report(f"`a @ x`, {name}", seconds(lambda: a @ b, burst=200), "Rust", in_rust("spmv")["csr"])
    check_solves(generated(name), solve().get(), b.get())
    with respar.capture() as graph:
        solve()
    times = in_rust("solve")
    report(f"`cg` with `amg`, {name}", seconds(solve), "Rust", times["call"])
    report("the same, replayed", seconds(graph.replay), "Rust", times["solve"])


def solve_on_gpu(name: str) -> None:
    source, cg = generated(name), load("cupyx.scipy.sparse.linalg").cg
    a, b = load("cupyx.scipy.sparse").csr_matrix(source), load("cupy").asarray(right_hand_side(source))
    for x in (respar.solve(a, b), cg(a, b, rtol=TOLERANCE)[0]):
        check_solves(source, x.get(), b.get())
    ours, theirs = seconds(lambda: respar.solve(a, b), 5), seconds(lambda: cg(a, b, rtol=TOLERANCE), 1)
    report(f"`solve` from CuPy's matrix, {name}", ours, "CuPy's `cg`", theirs)


def solve_on_cpu() -> None:
    a, pyamg, spsolve = generated("stencil7:48"), load("pyamg"), load("scipy.sparse.linalg").spsolve
    b, timed = right_hand_side(a), functools.partial(seconds, runs=7, wait=lambda: None)
    ours = timed(lambda: check_solves(a, respar.solve(a, b, device="cpu"), b))

    def with_pyamg(set_up: Any) -> float:
        return timed(lambda: check_solves(a, set_up(a).solve(b, tol=TOLERANCE, accel="cg"), b))

    best = min(map(with_pyamg, [pyamg.ruge_stuben_solver, pyamg.smoothed_aggregation_solver]))
    report("`solve` on the CPU, stencil7:48", ours, "PyAMG, the better of two", best)
    start = time.perf_counter()
    check_solves(a, spsolve(a.tocsc(), b, permc_spec="MMD_AT_PLUS_A"), b)
    report("the same", ours, "SciPy's `spsolve`", time.perf_counter() - start)


def learning(name: str) -> None:
    torch, rt, geometric = load("torch"), load("respar.torch"), load("torch_geometric.utils")
    a = respar.csr_array(generated(name), dtype=np.float32, device="cuda")
    sparse, count = a.to_torch(), a.shape[0]
    targets, sources = sparse.to_sparse_coo().indices()
    values, offsets = sparse.values().clone().requires_grad_(), sparse.crow_indices().long()
    q, k, v = (torch.randn(count, COLUMNS, device="cuda").div(8).requires_grad_() for _ in range(3))
    seed = torch.randn(count, COLUMNS, device="cuda")

    def passes(forward: Callable[[], Any], *inputs: Any) -> Callable[[], Any]:
        return lambda: torch.autograd.grad(forward(), inputs, seed)

    def compare(what: str, ours: Callable[[], Any], peer: str, *ways: Callable[[], Any]) -> None:
        for way in ways:
            mine, theirs = ours()[0], way()[0]
            assert (mine - theirs).norm() <= 1e-4 * theirs.norm()
        report(f"{what}, {name}", seconds(ours), peer, min(map(seconds, ways)))

    ours = passes(lambda: rt.matmul(a, v), v)
    compare("SpMM and x's gradient", ours, "`torch.sparse`", passes(lambda: sparse @ v, v))
    learned = sparse.detach().requires_grad_()
    ours, theirs = (
        passes(lambda: rt.matmul(a, v, values), v, values),
        passes(lambda: torch.sparse.mm(learned, v), v, learned),
    )
    try:
        compare("SpMM and both gradients", ours, "`torch.sparse`", theirs)
    except torch.OutOfMemoryError:
        report(f"SpMM and both gradients, {name}", seconds(ours), "`torch.sparse` runs out of memory", np.nan)

    def gather_and_scatter(**grouping: Any) -> Any:
        shares = geometric.softmax((q.index_select(0, targets) * k.index_select(0, sources)).sum(dim=1), **grouping)
        return geometric.scatter(shares[:, None] * v.index_select(0, sources), targets, dim_size=count)

    groupings = [{"index": targets, "num_nodes": count}, {"ptr": offsets}]
    ways = [passes(functools.partial(gather_and_scatter, **grouping), q, k, v) for grouping in groupings]
    ours = passes(lambda: rt.matmul(a, v, rt.softmax(a, rt.sddmm(a, q, k))), q, k, v)
    compare("attention and its gradients", ours, "PyTorch Geometric", *ways)
    torch.cuda.empty_cache()


PARTS: dict[str, list[Callable[[], None]]] = {
    "tiny": [tiny],
    "rust": [functools.partial(against_rust, name) for name in LARGE],
    "solve": [functools.partial(solve_on_gpu, name) for name in LARGE],
    "learning": [functools.partial(learning, name) for name in GRAPHS],
    "cpu": [solve_on_cpu],
}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
parser.add_argument("--command", default="respar", help="the respar command (default: the one on PATH)")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"there is no part {min(unknown)}")
print("| what | respar, µs | peer | its µs | speedup |\n| --- | --- | --- | --- | --- |")
for part in arguments.parts or PARTS:
    for measure in PARTS[part]:
        measure()
