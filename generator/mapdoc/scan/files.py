"""Finding the Python files and notebooks below the paths on a command line."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from mapdoc.core.errors import CannotRun
from mapdoc.core.git import GIT, environment_outside_hook, repository_around

SUFFIXES = (".py", ".pyw", ".ipynb")
_OTHERS_CODE = frozenset({"site-packages", "node_modules", "__pycache__"})
_SIGNS_OF_AN_ENVIRONMENT = frozenset({"pyvenv.cfg", "conda-meta"})
# git waits for ever on an ignore file that is a pipe.
_GIT_SECONDS = 60


def source_files(paths: Sequence[str]) -> list[str]:
    """The Python files and notebooks below `paths`, and each file that is named directly.

    A folder that cannot be listed is returned itself, so that it is reported as unread.
    """
    if absent := [path for path in paths if not os.path.lexists(path)]:
        raise CannotRun(f"there is no `{absent[0]}`.")
    found: dict[str, str] = {}
    for path in map(os.path.normpath, paths):
        for file in sorted(set(_below(path)), key=os.path.split) if os.path.isdir(path) else [path]:
            found.setdefault(os.path.abspath(file), Path(file).as_posix())
    return list(found.values())


def _below(top: str) -> Iterator[str]:
    """The source files below `top`, possibly with repeats.

    A file that git ignores, or that belongs to an installed package, is left out unless git tracks
    it.
    """
    repositories = set()
    for path in _git_lists(top, "--cached"):
        if path.lower().endswith(SUFFIXES) and os.path.lexists(path) and not os.path.isdir(path):
            yield path
        elif os.path.exists(os.path.join(path, ".git")) and not os.path.islink(path):
            repositories.add(path)
    ignored = set(_git_lists(top, "--others", "--ignored", "--exclude-standard", "--directory"))
    folders = [top]
    for folder in folders:
        try:
            entries = list(os.scandir(folder))
        except OSError:
            yield folder
            continue
        names = {entry.name for entry in entries}
        if folder != top and names & _SIGNS_OF_AN_ENVIRONMENT:
            continue
        if folder != top and ".git" in names:
            repositories.add(folder)
            continue
        for entry in entries:
            if (path := os.path.normpath(entry.path)) in ignored:
                continue
            if entry.is_dir(follow_symlinks=False):
                if not (entry.name.startswith(".") or entry.name in _OTHERS_CODE):
                    folders.append(path)
            elif entry.name.lower().endswith(SUFFIXES):
                yield path
    for repository in repositories - {top}:
        yield from _below(repository)


def _git_lists(folder: str, *options: str) -> list[str]:
    """The paths from `git ls-files`. Empty if git cannot answer, so that no file is ignored."""
    if repository_around(Path(folder).resolve()) is None:
        return []
    # Forbid fetching: in a partial clone, that could run a command from the clone's configuration.
    environment = environment_outside_hook() | {"GIT_ALLOW_PROTOCOL": ""}
    try:
        listing = subprocess.run(
            [*GIT, "-C", folder, "ls-files", "-z", *options],
            env=environment,
            capture_output=True,
            check=True,
            timeout=_GIT_SECONDS,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    names = os.fsdecode(listing).split("\0")[:-1]
    return [os.path.normpath(os.path.join(folder, name)) for name in names]
