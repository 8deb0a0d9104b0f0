"""Time `mapdoc new` and `mapdoc sync` on a project: `python syncing.py PROJECT [PYTHON]`.

PYTHON has torch and Paddle; without it, only `new` is timed. Nothing is written.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from measure import SCRIPTS, Cost, measure

MAPDOC = SCRIPTS / "mapdoc"


def costs(project: Path, python: Path | None = None, runs: int = 3) -> Iterator[tuple[str, Cost]]:
    yield "new", measure([MAPDOC, "new", "torch.nn.L1Loss", "--print"], project, runs=runs)
    for mode in ("--check", "--dry-run") if python else ():
        yield f"sync {mode}", measure([MAPDOC, "sync", mode, f"--python={python}"], project)


if __name__ == "__main__":
    for name, cost in costs(*(Path(argument).absolute() for argument in sys.argv[1:3])):
        print(f"{name:<20}{cost}")
