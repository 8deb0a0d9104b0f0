"""What `mapdoc trace` adds to a program's time and memory. It reads `/proc`, so it needs Linux."""

import os
import re
import resource
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from measure import Command, Cost, Delay, Failed
from results import LONG_TRACE, REPORT, SHORT_TRACE, STEPS, TRACED, TRACED_STEPS, UNTRACED
from scenes import MAPDOC, REPOSITORY, Scene

from mapdoc.core.interpreter import find_interpreter

_PROGRAM = """
import pathlib, sys, time, torch, torchvision
from torch import nn

if sys.argv[1] == "resnet":
    model, shape = torchvision.models.resnet18(), (8, 3, 224, 224)
else:
    model = nn.Sequential(nn.Linear(16, 64), nn.LayerNorm(64), nn.GELU(), nn.Linear(64, 10))
    shape = (32, 16)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
started = time.time()
for step in range(int(sys.argv[2])):
    inputs = torch.randn(shape) * (1 + step / 1000)
    loss = nn.functional.cross_entropy(model(inputs), torch.randint(10, shape[:1]))
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
pathlib.Path("times").write_text(f"{started} {time.time()}")
"""
_RUNS, _SECONDS_BETWEEN_LOOKS = 3, 0.2


class _Run(NamedTuple):
    steps: float
    afterwards: float
    cost: Cost


def trace(scene: Scene) -> Iterator[tuple[str, Cost | Delay]]:
    python = find_interpreter(REPOSITORY)
    (scene.root / "train.py").write_text(_PROGRAM)

    def median(start: Command, *arguments: str) -> _Run:
        runs = (_run([*start, "train.py", *arguments], scene.root) for _ in range(_RUNS))
        return sorted(runs)[_RUNS // 2]

    tracer = [MAPDOC, "trace", "--python", python]
    plain, traced = median([python], "resnet", "10"), median(tracer, "resnet", "10")
    yield from {UNTRACED: plain.cost, TRACED: traced.cost}.items()
    yield from {STEPS: Delay(plain.steps), TRACED_STEPS: Delay(traced.steps)}.items()
    yield REPORT, Delay(traced.afterwards)
    yield SHORT_TRACE, median(tracer, "small", "100").cost
    yield LONG_TRACE, median(tracer, "small", "1000").cost


def _run(command: Command, folder: Path) -> _Run:
    """Its memory is that of all its processes together, and of the recorded data."""
    (temporary := folder / "temporary").mkdir(exist_ok=True)
    (folder / "times").unlink(missing_ok=True)
    before, started, peak = _cpu_of_children(), time.time(), 0
    environment = os.environ | {"TMPDIR": str(temporary)}
    with (folder / "output").open("w") as output:
        child = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
        while child.poll() is None:
            peak = max(peak, _memory_below(child.pid) + _size_of(temporary))
            with suppress(subprocess.TimeoutExpired):
                child.wait(_SECONDS_BETWEEN_LOOKS)
    ended, said = time.time(), (folder / "output").read_text()
    if child.returncode not in (0, 1) or "Traceback" in said:
        raise Failed(f"`{' '.join(map(str, command))}` failed:\n{said[-2000:]}")
    first, last = map(float, (folder / "times").read_text().split())
    cost = Cost(_cpu_of_children() - before, ended - started, peak / (1 << 20))
    return _Run(last - first, ended - last, cost)


def _cpu_of_children() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def _memory_below(process: int) -> int:
    """A page that several processes share counts once."""
    with suppress(OSError, TypeError):
        folder = Path(f"/proc/{process}")
        own = int(re.search(r"Pss: +(\d+)", (folder / "smaps_rollup").read_text())[1]) << 10
        children = " ".join(task.read_text() for task in folder.glob("task/*/children"))
        return own + sum(_memory_below(int(child)) for child in children.split())
    return 0


def _size_of(folder: Path) -> int:
    with suppress(OSError):
        return sum(file.stat().st_size for file in folder.rglob("*"))
    return 0
