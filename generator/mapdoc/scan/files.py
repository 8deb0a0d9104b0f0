"""From the paths on a command line to the Python files and notebooks below them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pathspec import GitIgnoreSpec

from mapdoc.core.errors import CannotRun
from mapdoc.core.source import MAX_FILE_BYTES, read_start

_SUFFIXES = (".py", ".pyw", ".ipynb")
_OTHERS_CODE = frozenset({"site-packages", "node_modules", "__pycache__"})
_SIGNS_OF_AN_ENVIRONMENT = frozenset({"pyvenv.cfg", "conda-meta"})

Ignores = list[tuple[str, GitIgnoreSpec]]
"""Each ignore file's patterns with the absolute folder that they start from, innermost first."""


def source_files(paths: Sequence[str]) -> list[str]:
    """A path that is named is always read. A folder that cannot be listed stands for its files."""
    if absent := [path for path in paths if not os.path.lexists(path)]:
        raise CannotRun(f"there is no `{absent[0]}`.")
    found: dict[str, str] = {}
    for path in map(os.path.normpath, paths):
        for file in _below(path, _ignores_above(path)) if os.path.isdir(path) else [path]:
            found.setdefault(os.path.abspath(file), Path(file).as_posix())
    return list(found.values())


def _below(top: str, outer: Ignores) -> Iterator[str]:
    folders = [(top, outer)]
    while folders:
        folder, ignores = folders.pop()
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            yield folder
            continue
        if folder != top and _SIGNS_OF_AN_ENVIRONMENT.intersection(e.name for e in entries):
            continue
        absolute = os.path.abspath(folder)
        ignores = _patterns(absolute, ".gitignore") + ignores
        inner = []
        for entry in entries:
            path, full = os.path.normpath(entry.path), os.path.join(absolute, entry.name)
            if entry.is_dir(follow_symlinks=False):
                is_others = entry.name.startswith(".") or entry.name in _OTHERS_CODE
                if not (is_others or _is_ignored(f"{full}/", ignores)):
                    inner.append((path, ignores))
            elif entry.name.lower().endswith(_SUFFIXES) and not _is_ignored(full, ignores):
                yield path
        folders += reversed(inner)


def _ignores_above(path: str) -> Ignores:
    """Those of the repository around a folder, unless they ignore the very folder named."""
    folder = Path(os.path.abspath(path))
    ignores: Ignores = []
    for place in (folder, *folder.parents):
        ignores += _patterns(str(place), ".gitignore") if place != folder else []
        if (place / ".git").exists():
            ignores += _patterns(str(place), ".git/info/exclude")
            return [] if _is_ignored(f"{folder}/", ignores) else ignores
    return []


def _patterns(folder: str, name: str) -> Ignores:
    try:
        text = read_start(os.path.join(folder, name), MAX_FILE_BYTES).decode("utf-8-sig", "replace")
    except OSError:
        return []
    spec = GitIgnoreSpec([])
    for line in text.splitlines():
        with suppress(ValueError):  # As git does, pass over a pattern that is malformed.
            spec += GitIgnoreSpec.from_lines([line])
    return [(os.path.join(folder, ""), spec)]


def _is_ignored(path: str, ignores: Ignores) -> bool:
    verdicts = (spec.check_file(path.removeprefix(folder)).include for folder, spec in ignores)
    return next((verdict for verdict in verdicts if verdict is not None), False)
