"""The files that a commit deletes, which pre-commit does not pass to a hook."""

import os
from contextlib import suppress
from pathlib import Path

from mapdoc.core.errors import CannotRun
from mapdoc.core.git import listed_paths
from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.findings.baseline import BASELINE
from mapdoc.findings.finding import Unreadable
from mapdoc.findings.result import Result
from mapdoc.lint.rules import checks_in
from mapdoc.observed.listing import SNAPSHOT_FOLDER
from mapdoc.records.project import SHARED_FILES, Project


def deleted_files() -> list[Path]:
    """The files that the staged commit, or pre-commit's `--from-ref` range, deletes or renames."""
    start, end = (os.environ.get(f"PRE_COMMIT_{side}_REF") for side in ("FROM", "TO"))
    # As pre-commit does, compare the two ends where they have no merge base.
    changes = [f"{start}...{end}", f"{start}..{end}"] if start and end else ["--staged"]
    options = ("-z", "--name-only", "--relative", "--no-ext-diff", "--no-renames")
    here = Path.cwd()
    for change in changes:
        paths = listed_paths(here, "diff", *options, "--diff-filter=D", change, "--")
        if paths is not None:
            return [here / path for path in paths]
    raise CannotRun(f"`--hook` asks git what a commit deletes, and `git diff` fails in {here}.")


class ProjectWithout(Project):
    """A project that hides deleted files, since `git rm --cached` leaves them on disk."""

    def __init__(self, root: Path, deleted: list[Path]) -> None:
        super().__init__(root)
        inside = (file for file in deleted if file.is_relative_to(self.root))
        self._deleted = {file.relative_to(self.root).as_posix() for file in inside}

    def record_paths(self) -> list[str]:
        return [path for path in super().record_paths() if path not in self._deleted]

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> Source | None:
        return None if path in self._deleted else super().read(path, limit)


def bears_on_every_record(project: Project, path: str) -> bool:
    shared = [*SHARED_FILES, BASELINE]
    with suppress(Unreadable):
        shared += project.settings.link_lists
    return path in shared or path.startswith(f"{SNAPSHOT_FOLDER}/")


def across_files_only(result: Result) -> Result:
    """The result cut down to the rules that compare files, which a deleted file can affect."""
    rules = {check.name for check in checks_in("catalogue")}
    findings = [finding for finding in result.findings if finding.rule in rules]
    ignores = tuple(ignore for ignore in result.ignores if ignore[0] in rules)
    return result._replace(findings=findings, ran=result.ran & rules, ignores=ignores)
