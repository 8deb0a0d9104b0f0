"""Time `mapdoc paconvert` on a project: `python converting.py PROJECT [RULES]`.

RULES is the folder of PaConvert's JSON files. Without it, the project's own export is checked.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import SCRIPTS, Cost, measure

COMMAND = [SCRIPTS / "mapdoc", "paconvert"]


def costs(project: Path, rules: Path | None = None, runs: int = 3) -> Iterator[tuple[str, Cost]]:
    yield "paconvert export", measure([*COMMAND, "export"], project, runs=runs)
    with tempfile.TemporaryDirectory() as scratch:
        if rules is None:
            rules = Path(scratch)
            exported = subprocess.run([*COMMAND, "export"], cwd=project, capture_output=True)
            (rules / "api_mapping.json").write_bytes(exported.stdout)
        yield "paconvert check", measure([*COMMAND, "check", rules], project, runs=runs)


if __name__ == "__main__":
    for name, cost in costs(*(Path(argument).resolve() for argument in sys.argv[1:3])):
        print(f"{name:<20}{cost}")
