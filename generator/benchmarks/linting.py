"""Time `lint-mappings` beside yamllint, on a copy of a project's records.

Example:
  python generator/benchmarks/linting.py PROJECT
"""

import argparse
import compileall
import shutil
import tempfile
import time
from itertools import count
from pathlib import Path

from measure import SCRIPTS, Cost, measure

import mapdoc

LINT, YAMLLINT = SCRIPTS / "lint-mappings", SCRIPTS / "yamllint"


def benchmark(root: Path, runs: int) -> None:
    records = sorted(root.glob("mappings/[!_]*/*.yaml"), key=lambda file: file.stat().st_size)
    # Larger than nine in ten, since the smallest records are stubs.
    edited = records[len(records) * 9 // 10]
    text, edits = edited.read_bytes(), count()
    folders = [path for path in root.glob("mappings/[!_.]*") if path.is_dir()]

    def edit() -> None:
        edited.write_bytes(text + f"# {next(edits)}\n".encode())

    def drop_cache() -> None:
        shutil.rmtree(root / ".mapdoc-cache", ignore_errors=True)

    def timed(label: str, *command: str | Path, runs: int = runs, prepare=lambda: None) -> Cost:
        cost = measure(command, root, runs=runs, prepare=prepare)
        print(f"{label:32}{cost}", flush=True)
        return cost

    print(f"{len(records):,} records; the edited one is {edited.name}")
    peer = timed("yamllint, all", YAMLLINT, *folders, runs=min(runs, 3))
    uncached = timed("all, --no-cache", LINT, "--no-cache")
    timed("one file, empty cache", LINT, edited, prepare=drop_cache)
    timed("all, empty cache", LINT, prepare=drop_cache)
    timed("all, cached", LINT)
    peer_one = timed("yamllint, one file", YAMLLINT, edited, runs=runs * 3)
    one = timed("one edited file", LINT, edited, runs=runs * 3, prepare=edit)
    print(f"All, uncached: {peer.cpu / uncached.cpu:.1f} times as fast as yamllint (target: 6)")
    print(f"One edited file: {one.cpu / peer_one.cpu:.2f} times yamllint's time (target: 1.5)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("project", nargs="?", type=Path, default=Path(), help="default: this one")
    parser.add_argument("--runs", type=int, default=5, help="the median of how many")
    options = parser.parse_args()
    # pip compiled yamllint when it installed it, which it does not do for an editable package.
    compileall.compile_dir(Path(mapdoc.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(options.project / "mappings", Path(scratch, "mappings"))
        # The cache reads files again that were written in the last two seconds.
        time.sleep(2)
        benchmark(Path(scratch), options.runs)


if __name__ == "__main__":
    main()
