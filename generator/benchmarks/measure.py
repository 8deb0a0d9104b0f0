"""The cost of a command: CPU time and peak memory, its child processes included."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

SCRIPTS = Path(sys.executable).parent


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.cpu:7.3f} s CPU {self.wall:7.3f} s wall {self.megabytes:5.0f} MB"


def measure(
    command: Sequence[str | Path],
    folder: Path,
    *,
    runs: int = 1,
    prepare: Callable[[], object] = lambda: None,
    exit_codes: Sequence[int] = (0, 1),
) -> Cost:
    """The median run by CPU time. `prepare` is called, untimed, before each."""
    costs = []
    for _ in range(runs):
        prepare()
        started = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in exit_codes:
            raise subprocess.CalledProcessError(process.returncode, command)
        megabytes = usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
        costs.append(
            Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, megabytes)
        )
    return sorted(costs)[len(costs) // 2]
