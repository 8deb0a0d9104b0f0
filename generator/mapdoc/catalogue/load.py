"""A project's records, loaded and resolved."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path

from mapdoc.catalogue.mapping import Mapping, resolve
from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.naming import api_of_file, is_api_name, record_path, slugs, stem_of
from mapdoc.records.project import CONFIG, MAPPINGS, Project
from mapdoc.records.reader import read_record
from mapdoc.records.settings import Settings


class Catalogue:
    """The records that load, sorted by API, and the findings about those that do not."""

    def __init__(self, mappings: Iterable[Mapping], problems: Iterable[Finding] = ()) -> None:
        self.problems = list(problems)
        self.mappings: dict[str, Mapping] = {}
        for mapping in sorted(mappings, key=lambda mapping: (mapping.api, mapping.path)):
            first = self.mappings.setdefault(mapping.api, mapping)
            if first is not mapping:
                message = f"`{mapping.api}` already has a record, {first.path}."
                source = Source(mapping.path, "")
                self.problems.append(source.finding("catalogue/repeated-api", 0, message))

    def require_records(self, project: Project) -> None:
        """Raise `CannotRun` if there is no record, so that empty output replaces no earlier one."""
        if not self.mappings:
            faults = "".join(f"\n{finding}" for finding in self.problems)
            raise CannotRun(
                f"there is no usable record in {project.root / MAPPINGS}. "
                f"Add one with `mapdoc new` or `mapdoc import`.{faults}"
            )

    @cached_property
    def slugs(self) -> dict[str, str]:
        return slugs(self.mappings)

    def canonical(self, api: str) -> Mapping | None:
        """The mapping that `api` leads to through any aliases; None if they dangle or circle."""
        return _follow_aliases(self.mappings.get(api), self.mappings.get)

    @cached_property
    def aliases(self) -> dict[str, list[str]]:
        """The other names of each API that has any."""
        names = defaultdict(list)
        for api in self.mappings:
            if (real := self.canonical(api)) and real.api != api:
                names[real.api].append(api)
        return dict(names)


def load_mapping(project: Project, path: str) -> tuple[Mapping | None, list[Finding]]:
    """The record at `path` from the project's root, and its `format` findings."""
    project = project.owner_of(api_of_file(path))
    try:
        source = project.read(path)
    except Unreadable as error:
        return None, list(error.findings)
    record, findings = read_record(source) if source else (None, [])
    return (resolve(record, path, project.glossary) if record else None), findings


def load_catalogue(project: Project) -> Catalogue:
    return load_records(project, project.record_paths())


def load_records(project: Project, paths: Iterable[str]) -> Catalogue:
    loaded = [load_mapping(project, path) for path in paths]
    return Catalogue(
        (mapping for mapping, _ in loaded if mapping),
        (finding for _, findings in loaded for finding in findings),
    )


def may_mention(project: Project, path: str, word: str) -> bool:
    """Whether a record's path or text has `word`, in any letter case, or the file is unreadable.

    Reading a file is ten times as fast as loading its record.
    """
    try:
        source = project.owner_of(api_of_file(path)).read(path)
    except Unreadable:
        return True
    return source is not None and word.lower() in f"{path} {source.text}".lower()


def load_by_name(project: Project, api: str) -> tuple[Mapping | None, list[Finding]]:
    """Load an API's record, with its findings, from the file where it would usually be.

    The record is None if it is not there, though a file with another name may still hold it.
    """
    if is_api_name(api):
        for path in project.likely_paths(api):
            mapping, findings = load_mapping(project, path)
            is_broken = mapping is None and bool(findings)
            if is_broken or (mapping and mapping.api == api):
                return mapping, findings
    return None, []


def canonical_by_name(project: Project, mapping: Mapping) -> Mapping | None:
    """The record that `mapping` leads to through any aliases, without loading the catalogue.

    None if the aliases form a circle, or name a record that is not in its usual file.
    """
    return _follow_aliases(mapping, lambda api: load_by_name(project, api)[0])


def load_real(project: Project, api: str) -> Mapping | None:
    """The record that this name leads to through any aliases."""
    mapping = load_by_name(project, api)[0]
    return mapping and canonical_by_name(project, mapping)


def load_enclosing(load: Callable[[str], Mapping | None], api: str) -> Mapping | None:
    """The record of the nearest module or class around `api`, if it says Paddle has no counterpart.

    So `torch.ops.aten` answers for `torch.ops.aten.cat.default`. `load` must follow aliases.
    """
    while "." in (api := api.rpartition(".")[0]):
        if mapping := load(api):
            return mapping if mapping.record.has_no_counterpart else None
    return None


@cache
def packaged_project() -> Project:
    return Project(bundled(MAPPINGS).parent)


@cache
def packaged_mapping(api: str) -> Mapping | None:
    return load_real(packaged_project(), api)


class _OverPackaged(Project):
    """A project's own records, and the packaged ones for all other APIs.

    A packaged record keeps the packaged glossary and versions, under which its evidence holds.
    """

    def __init__(self, own: Project, paths: list[str]) -> None:
        super().__init__(own.root)
        self._own, self._paths = own, paths
        self._misplaced = {
            mapping.api: path
            for path in paths
            if not _is_usual_path(path) and (mapping := load_mapping(own, path)[0])
        }
        self._apis = {*map(api_of_file, paths), *self._misplaced}

    def owner_of(self, api: str) -> Project:
        return self._own if api in self._apis else packaged_project()

    def likely_paths(self, api: str) -> list[str]:
        return [self._misplaced[api]] if api in self._misplaced else super().likely_paths(api)

    def record_paths(self) -> list[str]:
        packaged = packaged_project().record_paths()
        return sorted(self._paths + [one for one in packaged if api_of_file(one) not in self._apis])

    @cached_property
    def settings(self) -> Settings:
        own = self._own.settings
        return own._replace(left_out=own.left_out + packaged_project().settings.left_out)


def reference_project() -> Project:
    """The project that `show` and `scan` read.

    It is the nearest one with records, with the packaged catalogue supplying all other APIs.
    """
    for project in map(Project, (Path.cwd(), *Path.cwd().parents)):
        if project.root == packaged_project().root:
            break
        paths = project.record_paths() if (project.root / MAPPINGS).is_dir() else []
        # A folder of this name may hold anything. Ours has settings, or files named as APIs.
        if paths and ((project.root / CONFIG).exists() or any(map(_is_usual_path, paths))):
            return _OverPackaged(project, paths)
    return packaged_project()


def _is_usual_path(path: str) -> bool:
    return "." in (stem := stem_of(path)) and path == record_path(stem)


def _follow_aliases(
    mapping: Mapping | None, find: Callable[[str], Mapping | None]
) -> Mapping | None:
    seen = set()
    while mapping and mapping.record.alias_of and not mapping.record.state:
        if mapping.api in seen:
            return None
        seen.add(mapping.api)
        mapping = find(mapping.record.alias_of)
    return mapping
