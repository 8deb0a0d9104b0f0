"""From the paths on a command line to the files to lint, grouped by where they belong."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from mapdoc.core.errors import CannotRun
from mapdoc.core.source import read_start
from mapdoc.findings.baseline import BASELINE
from mapdoc.lint.check import is_markdown
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.records.naming import is_api_name
from mapdoc.records.project import CONFIG, GLOSSARY, RECORD_SUFFIXES, Project, is_record_path

Kind = Literal["records", "lone records", "pages"]

_PAGE_TITLE = r"\s*#+ *[\[【][^\n\]】]*(参数|一致|实现|API|功能)[^\n\]】]*[\]】] *[A-Za-z]"
_LIBRARY_NAME = rf"({SOURCE_PATTERN})\."


class Group:
    """Files that are linted together, by their paths from `files.root`."""

    def __init__(self, files: Project, kind: Kind) -> None:
        self.files = files
        self.kind = kind
        self.paths: set[str] = set()
        self.folders: list[Path] = []
        """The folders that were named as a whole."""

    def has_lost(self, path: str) -> bool:
        """Whether a file at `path` would have been linted with this group, and is gone."""
        kind = (
            "pages" if is_markdown(path) else "records" if is_record_path(path) else "lone records"
        )
        if path in self.paths or kind != self.kind:
            return False
        file = self.files.root / path
        return any(map(file.is_relative_to, self.folders)) and not os.path.lexists(file)


class Targets:
    def __init__(self, arguments: Sequence[str]) -> None:
        self.passed_over: list[str] = []
        self._groups: dict[tuple[Path, Kind], Group] = {}
        self._home = cache(_home)
        if not arguments:
            self._add_project(Project.current())
        for argument in arguments:
            if os.path.isdir(argument):
                self._add_folder(Path(argument).resolve(), argument)
            elif not os.path.lexists(argument):
                raise CannotRun(f"{argument}: there is no such file or folder.")
            elif not self._add_file(Path(argument).parent.resolve(), Path(argument).name, None):
                self.passed_over.append(argument)

    @property
    def groups(self) -> list[Group]:
        return list(self._groups.values())

    def _add_project(self, project: Project) -> None:
        group = self._groups[project.root, "records"] = Group(project, "records")
        group.paths.update([CONFIG, GLOSSARY, *project.record_paths()])
        group.folders.append(project.root)

    def _add_folder(self, top: Path, argument: str) -> None:
        added = [self._add_file(folder, name, top) for folder, name in _walk(top)]
        if not any(added):
            raise CannotRun(f"{argument}: there are no records or mapping pages in this folder.")

    def _add_file(self, folder: Path, name: str, top: Path | None) -> bool:
        """`top` is the folder in which the file was found, if it was not named itself."""
        project, root, prefix = self._home(folder)
        path = prefix + name
        is_yaml = name.lower().endswith(RECORD_SUFFIXES)
        kind: Kind
        if project and (is_record_path(path) or path in (CONFIG, GLOSSARY)):
            kind = "records"
        elif name[0] in "_." or (project and path.startswith("mappings/") and is_yaml):
            return False
        elif is_yaml and (top is None or _is_named_for_api(name)):
            kind = "lone records"
        elif is_markdown(name) and is_page(name, _opening(folder / name)):
            kind = "pages"
        else:
            return False
        if (root, kind) not in self._groups:
            files = project if kind == "records" else None
            loose = LooseFiles(root, project if kind == "pages" else None)
            self._groups[root, kind] = Group(files or loose, kind)
        group = self._groups[root, kind]
        if isinstance(group.files, LooseFiles):
            if top and not Path(os.path.realpath(folder / name)).is_relative_to(top):
                self.passed_over.append(str(folder / name))
                return False
            group.files.paths.add(path)
            group.files.complete |= top is not None and root.is_relative_to(top)
        group.paths.add(path)
        if top and top not in group.folders:
            group.folders.append(top)
        return True


def _home(folder: Path) -> tuple[Project | None, Path, str]:
    """A folder's project, the place of its baseline, and the way from there to the folder."""
    project = Project.around(folder)
    if project:
        root = project.root
    else:
        above = (folder, *folder.parents)
        root = next((place for place in above if (place / BASELINE).exists()), Path.cwd())
    way = Path(os.path.relpath(folder, root)).as_posix()
    return project, root, "" if way == "." else f"{way}/"


def _walk(top: Path) -> Iterator[tuple[Path, str]]:
    for place, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if name[0] not in "_."]
        folder = Path(place)
        yield from ((folder, name) for name in names)


def _is_named_for_api(name: str) -> bool:
    stem = name.rpartition(".")[0]
    return "." in stem and is_api_name(stem)


def is_page(name: str, opening: str) -> bool:
    """A page is known by its name or by its title, since either may be the thing that is wrong."""
    stem = name.rpartition(".")[0]
    if re.match(_LIBRARY_NAME, stem) or (_is_named_for_api(name) and f"[{stem}]" in opening):
        return True
    return re.match(_PAGE_TITLE, opening) is not None


def _opening(file: Path) -> str:
    with suppress(OSError):
        return read_start(file, 1000).decode("utf-8-sig", "replace")
    return ""
