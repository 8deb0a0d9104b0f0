"""Turning the paths on a command line into groups of files to lint together."""

import os
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from mapdoc.core.errors import CannotRun
from mapdoc.findings.baseline import BASELINE
from mapdoc.lint.check import Context
from mapdoc.lint.deletions import ProjectWithout, bears_on_every_record
from mapdoc.lint.discovery import is_lone_record, is_page_file, our_project_at, tracked_markdown
from mapdoc.lint.outside_project import LooseFiles
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import (
    CONFIG,
    GLOSSARY,
    MAPPINGS,
    SHARED_FILES,
    Project,
    is_evidence_path,
    is_record_path,
)
from mapdoc.records.shims import SHIMS
from mapdoc.upstream.recognition import could_be_page

GroupKind = Literal["records", "lone records", "pages"]


class Group:
    """Files that are linted together, by their paths from `files.root`."""

    def __init__(self, files: Project, kind: GroupKind) -> None:
        self.files = files
        self.kind = kind
        self.paths: set[str] = set()
        self.folders: list[Path] = []
        """The folders that the user asked to lint as a whole."""
        self.deleted: set[str] = set()
        """Files that the commit deletes, and that others of this group may depend on."""
        self.cached = kind == "records"

    def dependents(self) -> tuple[set[str], set[str]]:
        """The files to lint again because of the deleted ones, as two sets.

        The first needs every rule, and the second only the rules that compare files.
        """
        if not self.deleted:
            return set(), set()
        files = set(self.files.record_paths()) - self.paths
        if self.kind == "pages":
            baselines = (path for path in self.deleted if path.endswith(BASELINE))
            folders = tuple(path.removesuffix(BASELINE) for path in baselines)
            whole = {path for path in files if path.startswith(folders)}
            if not self.files.file(BASELINE).exists():
                # No page refers to another, so only a baseline's entries can be left stale.
                return whole, set()
        elif any(bears_on_every_record(self.files, path) for path in self.deleted):
            whole = files | ({CONFIG, GLOSSARY} - self.paths)
        else:
            apis = {api_of_file(path) for path in self.deleted if is_evidence_path(path)}
            whole = {path for path in files if api_of_file(path) in apis}
        return whole, files - whole

    def has_lost(self, path: str) -> bool:
        """Whether a file at `path` would have been linted with this group, and is gone."""
        kind = "records" if is_record_path(path) else "lone records"
        kind = "pages" if could_be_page(path) else kind
        if path in self.paths or kind != self.kind:
            return False
        if path in self.deleted:
            return True
        file = self.files.root / path
        return any(map(file.is_relative_to, self.folders)) and not os.path.lexists(file)


class Targets:
    def __init__(self, arguments: Sequence[str], deleted: list[Path] | None = None) -> None:
        """Group the files that `arguments` name.

        No arguments mean the whole project, except in a commit hook, which passes `deleted`.
        """
        self._deleted = deleted or []
        self.passed_over: list[str] = []
        self._groups: dict[tuple[Path, GroupKind], Group] = {}
        self._placement = cache(self._find_placement)
        self._project_at = cache(self._find_project)
        if not arguments and deleted is None:
            project = Project.current()
            self._add_project(project).folders.append(project.root)
        for argument in arguments:
            if os.path.isdir(argument):
                self._add_folder(Path(argument).resolve(), argument)
            elif not os.path.lexists(argument):
                raise CannotRun(f"{argument}: there is no such file or folder.")
            elif not self._add_file(Path(argument).parent.resolve(), Path(argument).name, None):
                self.passed_over.append(argument)
        for file in self._deleted:
            self._add_deleted(file)
        self.groups = list(self._groups.values())
        for group in self.groups:
            if group.kind == "pages" and not group.folders:
                self._add_tracked_pages(group)

    def _group(self, project: Project | None, root: Path, kind: GroupKind) -> Group:
        if (root, kind) not in self._groups:
            loose = LooseFiles(root, project if kind == "pages" else None)
            files = project if project and kind == "records" else loose
            self._groups[root, kind] = Group(files, kind)
        return self._groups[root, kind]

    def _add_project(self, project: Project) -> Group:
        group = self._group(project, project.root, "records")
        group.paths.update([CONFIG, GLOSSARY, *project.record_paths()])
        return group

    def _add_folder(self, top: Path, argument: str) -> None:
        added = [self._add_file(folder, name, top) for folder, name in _walk(top)]
        if not any(added):
            raise CannotRun(f"{argument}: there are no records or mapping pages in this folder.")

    def _add_file(self, folder: Path, name: str, top: Path | None) -> bool:
        """Add the file to its group, and return whether it is one that mapdoc lints.

        `top` is the named folder in which the file was found, or None if the file itself was named.
        """
        project, root, prefix = self._placement(folder)
        path = prefix + name
        kind: GroupKind
        if project and path.startswith(f"{MAPPINGS}/") and not could_be_page(name):
            # The faults of the shims come with the glossary's.
            path = GLOSSARY if path == SHIMS else path
            if path in SHARED_FILES:
                if path not in self._group(project, root, "records").paths:
                    self._add_project(project)
            elif not (
                is_record_path(path) or is_evidence_path(path) or _is_misnamed(project, path)
            ):
                return False
            kind = "records"
        elif is_lone_record(folder / name, was_named=top is None):
            kind = "lone records"
        elif is_page_file(f"{folder}/{name}"):
            kind = "pages"
        else:
            return False
        group = self._group(project, root, kind)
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

    def _add_deleted(self, file: Path) -> None:
        project, root, prefix = self._placement(file.parent)
        path = prefix + file.name
        if project and (
            is_record_path(path) or is_evidence_path(path) or bears_on_every_record(project, path)
        ):
            self._group(project, root, "records").deleted.add(path)
        if file.name == BASELINE or (could_be_page(path) and (root / BASELINE).exists()):
            self._group(project, root, "pages").deleted.add(path)

    def _add_tracked_pages(self, group: Group) -> None:
        """Add the repository's other pages for comparison, since a hook passes files in batches."""
        files = group.files
        assert isinstance(files, LooseFiles)
        tracked = {}
        folder_of = cache(Path)
        for file in tracked_markdown(files.root):
            folder, name = os.path.split(file)
            _, root, prefix = self._placement(folder_of(folder))
            if root == files.root:
                tracked[prefix + name] = file
        if group.deleted or group.paths & tracked.keys():
            for path, file in tracked.items():
                if os.path.isfile(file) and not os.path.islink(file) and is_page_file(file):
                    files.paths.add(path)
            files.complete = group.cached = True

    def _find_project(self, root: Path) -> Project | None:
        project = our_project_at(root)
        return ProjectWithout(root, self._deleted) if project and self._deleted else project

    def _find_placement(self, folder: Path) -> tuple[Project | None, Path, str]:
        """A folder's project, the root that holds its baseline, and its path from that root."""
        above = (folder, *folder.parents)
        project = next(filter(None, map(self._project_at, above)), None)
        baselines = (place for place in above if (place / BASELINE).exists())
        root = project.root if project else next(baselines, Path.cwd())
        relative = Path(os.path.relpath(folder, root)).as_posix()
        return project, root, "" if relative == "." else f"{relative}/"


def _walk(top: Path) -> Iterator[tuple[Path, str]]:
    for place, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if name[0] not in "_."]
        folder = Path(place)
        yield from ((folder, name) for name in names)


def _is_misnamed(project: Project, path: str) -> bool:
    return path.count("/") == 1 and any(f.path == path for f in Context.of(project).faults)
