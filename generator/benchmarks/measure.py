"""The cost of a command: CPU time and peak memory, its child processes included."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

SCRIPTS = Path(sys.executable).parent

# Linux counts the memory of whoever starts a program in that program's peak, so a bare
# interpreter starts it.
_LAUNCHER = """
import os, sys, time
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
started = time.perf_counter()
process = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(process, 0)
wall = time.perf_counter() - started
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss)
"""
_RSS_PER_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)

Command = Sequence[str | Path]


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    """The peak of the largest process."""


class Delay(NamedTuple):
    """What a person waits for from a program that is already running."""

    wall: float


class Patience(NamedTuple):
    """A command is repeated until it has had this many runs or this much time."""

    runs: int = 5
    seconds: float = 2


class Failed(Exception):
    """The command did not do its job, so its time means nothing."""


def measure(
    command: Command,
    folder: Path,
    patience: Patience,
    prepare: Callable[[], object] = lambda: None,
    exit_codes: Sequence[int] = (0, 1),
) -> Cost:
    """The median run by CPU time. `prepare` is called, untimed, before each."""
    costs: list[Cost] = []
    while len(costs) < patience.runs and sum(cost.wall for cost in costs) < patience.seconds:
        prepare()
        costs.append(run_once(command, folder, exit_codes))
    return sorted(costs)[len(costs) // 2]


def run_once(command: Command, folder: Path, exit_codes: Sequence[int] = (0, 1)) -> Cost:
    launched = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *command],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    # A crash exits with 1, as findings do.
    if "Traceback (most recent call last)" not in launched.stderr and not launched.returncode:
        code, cpu, wall, peak = map(float, launched.stdout.split())
        if code in exit_codes:
            return Cost(cpu, wall, peak / _RSS_PER_MEGABYTE)
    raise Failed(f"`{' '.join(map(str, command))}` failed:\n{launched.stderr[-2000:]}")
