"""The scratch projects that commands are timed on. Nothing is written to the repository."""

import compileall
import os
import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from generate import grow
from measure import SCRIPTS, Command, Cost, Patience, measure, run_once

from mapdoc.observed.evidence import evidence_path
from mapdoc.records.naming import record_path
from mapdoc.records.project import MAPPINGS, Project, is_record_path

REPOSITORY = Path(__file__).resolve().parents[2]
MAPDOC = SCRIPTS / "mapdoc"
API = "torch.lerp"
"""The record that is shown, edited and verified alone."""

ONE, CATALOGUE, LARGE = OWN_SIZES = ("one", "catalogue", "large")
UPSTREAM, PACKAGE, PROGRAM = "upstream", "package", "program"
COPIES = 4
"""Of the package, to show how `scan` grows."""


class Scene(NamedTuple):
    size: str
    root: Path
    patience: Patience
    edited: Path | None = None
    pages: Path | None = None
    """What was imported, in the scene of upstream's pages."""

    @property
    def records(self) -> list[Path]:
        return [self.root / path for path in Project(self.root).record_paths()]

    @property
    def amount(self) -> int:
        """Of records, of a package's lines, or of programs."""
        if self.size == PROGRAM:
            return 1
        if self.size != PACKAGE:
            return len(self.records)
        return sum(file.read_bytes().count(b"\n") for file in self.root.glob("copies/0/**/*.py"))

    def time(
        self,
        command: Command,
        prepare: Callable[[], object] = lambda: None,
        exit_codes: Sequence[int] = (0, 1),
    ) -> Cost:
        return measure(command, self.root, self.patience, prepare, exit_codes)

    def remove(self, *paths: str | Path) -> None:
        for path in (self.root / path for path in paths):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def freeze_product(folder: Path) -> None:
    """Make commands run a compiled copy, since any edit of the work tree empties their caches."""
    unbuilt = shutil.ignore_patterns("_build", "__pycache__")
    for part in ("generator/mapdoc", "templates", "site", MAPPINGS):
        shutil.copytree(REPOSITORY / part, folder / part, ignore=unbuilt)
    compileall.compile_dir(folder / "generator", quiet=1)
    os.environ["PYTHONPATH"] = str(folder / "generator")


def own_scene(size: str, product: Path, root: Path, large_records: int) -> Scene:
    shutil.copytree(product / MAPPINGS, root / MAPPINGS)
    for guide in Project(product).settings.guides:
        (root / guide).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(product / guide, root / guide)
    if size == ONE:
        _keep_one_record(root)
    elif size == LARGE:
        grow(root, large_records)
    settle()
    return Scene(size, root, Patience(), root / record_path(API))


def upstream_scene(pages: Path, root: Path) -> Scene:
    root.mkdir()
    run_once([MAPDOC, "import", pages], root)
    files = (root / path for path in Project(root).record_paths())
    by_size = sorted(files, key=lambda file: (file.stat().st_size, file))
    settle()
    # A third of these records are stubs, so the edited one is larger than nine in ten.
    # Ratios to the peers are taken here, which is worth more runs.
    return Scene(UPSTREAM, root, Patience(15, 4), by_size[len(by_size) * 9 // 10], pages)


def package_scene(package: Path, root: Path) -> Scene:
    """No project, so the packaged catalogue answers, as it does for a user."""
    unbuilt = shutil.ignore_patterns("__pycache__")
    for number in range(COPIES):
        shutil.copytree(package, root / f"copies/{number}" / package.name, ignore=unbuilt)
    return Scene(PACKAGE, root, Patience(3, 10))


def settle() -> None:
    """Lint's cache does not trust the time of a file written in the last two seconds."""
    time.sleep(2.1)


def _keep_one_record(root: Path) -> None:
    for file in list((root / MAPPINGS).rglob("*.*")):
        path = file.relative_to(root).as_posix()
        is_evidence = file.suffix == ".json" and file.parent.name != MAPPINGS
        is_kept = path in (record_path(API), evidence_path(API))
        if (is_record_path(path) or is_evidence) and not is_kept:
            file.unlink()
