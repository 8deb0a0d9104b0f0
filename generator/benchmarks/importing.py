"""Time `mapdoc render` and `mapdoc import` on a project: `python importing.py PROJECT [PAGES]`.

PAGES is a folder of upstream's pages. Without it, the project's own pages are imported.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from measure import SCRIPTS, Cost, measure


def costs(project: Path, pages: Path | None = None, runs: int = 3) -> Iterator[tuple[str, Cost]]:
    with tempfile.TemporaryDirectory() as scratch:
        out, mappings = Path(scratch, "out"), Path(scratch, "mappings")
        for name, arguments, folder, made in (
            ("render", ["--out", out], project, out),
            ("import", [pages or out], Path(scratch), mappings),
        ):
            command = [SCRIPTS / "mapdoc", name, *arguments]
            clear = partial(shutil.rmtree, made, ignore_errors=True)
            yield f"{name}, cold", measure(command, folder, runs=runs, prepare=clear)
            yield f"{name}, unchanged", measure(command, folder, runs=runs)


if __name__ == "__main__":
    for name, cost in costs(*(Path(argument).resolve() for argument in sys.argv[1:3])):
        print(f"{name:<20}{cost}")
