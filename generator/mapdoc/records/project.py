"""A folder with `mappings/` in it: its files, settings and glossary."""

import os
import re
import stat
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path

from mapdoc.core.errors import CannotRun
from mapdoc.core.resources import bundled
from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.decode import decode_whole
from mapdoc.records.glossary import Glossary, GlossaryFile, SharedCaveat
from mapdoc.records.libraries import FRAMEWORKS, LIBRARIES
from mapdoc.records.naming import UPPER, record_path
from mapdoc.records.settings import FORMAT, Settings
from mapdoc.records.shims import SHIMS, Shim, read_shims

MAPPINGS = "mappings"
CONFIG = "mappings/_config.yaml"
GLOSSARY = "mappings/_glossary.yaml"
SHARED_FILES = (CONFIG, GLOSSARY, SHIMS)
"""The files that affect every record of a project."""
OBSERVED = "mappings/_observed"
RECORD_SUFFIXES = (".yaml", ".yml")

_MEANT_AS = {"config": "_config.yaml", "settings": "_config.yaml", "glossary": "_glossary.yaml"}
_CAVEATS_KEY = "\ncaveats:"
_DATA_FILE = re.compile(r"[_.]*([a-z]\w*)(?:\.(?:ya?ml|json|toml|txt))+")


def is_record_path(path: str) -> bool:
    """Whether a path from the project's root, with `/` between its parts, names a record."""
    return (
        path.startswith(f"{MAPPINGS}/")
        and path.lower().endswith(RECORD_SUFFIXES)
        and "/_" not in path
        and "/." not in path
    )


def is_evidence_path(path: str) -> bool:
    return (
        path.startswith(f"{OBSERVED}/") and path.endswith(".json") and f"{OBSERVED}/_" not in path
    )


class Project:
    """A project's files. All reading goes through its methods, so a subclass can read from git."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._folder_is_inside: dict[str, bool] = {}

    @classmethod
    def around(cls, place: Path) -> "Project | None":
        """The nearest project at or above `place`."""
        place = place.absolute()
        folders = (place, *place.parents)
        return next((cls(folder) for folder in folders if (folder / MAPPINGS).is_dir()), None)

    @classmethod
    def current(cls) -> "Project":
        project = cls.around(Path.cwd())
        if project is None:
            raise CannotRun(
                f"there is no `mappings` folder in or above {Path.cwd()}. "
                "Name a project with `-C DIR`, or start one with `mapdoc init`."
            )
        return project

    def record_paths(self) -> list[str]:
        """Every record's path from the root, sorted.

        A folder that is a link or cannot be listed is returned in place of the records in it, so
        that reading that path reports the problem.
        """
        paths = []
        folders = [MAPPINGS]
        for folder in folders:
            try:
                entries = list(os.scandir(os.path.join(self.root, folder)))
            except OSError as error:
                paths += [] if isinstance(error, FileNotFoundError) else [folder]
                continue
            for entry in entries:
                name, path = entry.name, f"{folder}/{entry.name}"
                if name[0] in "_.":
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(path)
                elif name.lower().endswith(RECORD_SUFFIXES) or os.path.isdir(entry):
                    paths.append(path)
        return sorted(paths)

    def mappings_folder(self) -> list[str]:
        """The names of the files and folders directly inside `mappings`."""
        try:
            return os.listdir(self.root / MAPPINGS)
        except OSError:
            return []

    def owner_of(self, api: str) -> "Project":
        """The project that holds an API's record and evidence. A subclass may return another."""
        return self

    def likely_paths(self, api: str) -> list[str]:
        """The paths at which an API's record is normally found, going by its name alone."""
        return [record_path(api + UPPER), record_path(api)]

    def read_ahead(self, paths: list[str]) -> None:
        """Announce files that are about to be read. A subclass may fetch them in one go."""

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> Source | None:
        """The file at `path` from the root, or None if there is none. Raises `Unreadable`."""
        file, exists = self._checked(path)
        return Source.read(file, path, limit) if exists else None

    def file(self, path: str) -> Path:
        """Where `path` is on disk. Raises `Unreadable` if `..` or a link leads it outside."""
        return Path(self._checked(path)[0])

    def _checked(self, path: str) -> tuple[str, bool]:
        """The file's full path, and whether it exists. Raises `Unreadable` outside the project."""
        # Plain strings: for a small record, `Path` costs more than reading it.
        file = os.path.join(self.root, path)
        folder, _, name = path.rpartition("/")
        if folder not in self._folder_is_inside:
            self._folder_is_inside[folder] = self._holds(os.path.dirname(file))
        try:
            exists, is_link = True, stat.S_ISLNK(os.lstat(file).st_mode)
        except (OSError, ValueError) as error:
            # A file in a folder that may not be entered is unreadable rather than absent.
            exists, is_link = isinstance(error, PermissionError), False
        needs_own_check = is_link or name in ("", ".", "..") or "\0" in name
        if not (self._holds(file) if needs_own_check else self._folder_is_inside[folder]):
            message = "This path leads outside the project, so it is not followed."
            raise Unreadable(Source(path, "").finding("format/unreadable", 0, message))
        return file, exists

    def _holds(self, file: str) -> bool:
        return "\0" not in file and Path(os.path.realpath(file)).is_relative_to(self.root)

    @cached_property
    def settings(self) -> Settings:
        if misnamed := list(_misnamed_files(self.mappings_folder())):
            raise Unreadable(*misnamed)
        source = self.read(CONFIG)
        if source is None:
            return Settings()
        settings = decode_whole(Settings, source)
        if settings.format != FORMAT:
            message = f"This mapdoc reads format {FORMAT}, not {settings.format}. Upgrade mapdoc."
            offset = max(source.text.find("format:"), 0)
            raise Unreadable(source.finding("format/version", offset, message))
        for name in settings.frameworks.keys() - LIBRARIES.keys():
            alike = [known for known in FRAMEWORKS if known in name.lower()]
            if meant := max(alike, key=len, default=None):
                message = f"`{name}` would choose no version. Write `{meant}`."
                raise Unreadable(source.finding("format/unknown-key", source.offset(name), message))
        return settings._replace(languages=tuple(dict.fromkeys(settings.languages)) or ("zh",))

    @cached_property
    def glossary(self) -> Glossary:
        """The packaged glossary and shims, with the project's own entries taking precedence."""
        self.settings  # noqa: B018  Raises first if the project has a newer format.
        own = self.read(GLOSSARY)
        shims = self.read(SHIMS)
        own_shims = read_shims(shims) if shims and shims.text != _bundled_source(SHIMS).text else {}
        is_own = own and own.text != _bundled_source(GLOSSARY).text
        layers = [decode_whole(GlossaryFile, own)] if own and is_own else []
        if not (layers or own_shims):
            return packaged_glossary()
        layers.append(_packaged_terms())
        return Glossary(layers, _packaged_caveats, lambda: _packaged_shims() | own_shims)


@cache
def packaged_glossary() -> Glossary:
    """The glossary that ships with mapdoc. It also serves records that belong to no project."""
    return Glossary([_packaged_terms()], _packaged_caveats, _packaged_shims)


def forget_packaged_glossary() -> None:
    """Clear the cached glossary and shims that ship with mapdoc, so that they are read again."""
    readers = (_bundled_source, _packaged_terms, _packaged_caveats, _packaged_shims)
    for remembered in (packaged_glossary, *readers):
        remembered.cache_clear()


@cache
def _bundled_source(path: str) -> Source:
    return Source.read(bundled(path), path)


@cache
def _packaged_shims() -> dict[str, Shim]:
    return read_shims(_bundled_source(SHIMS))


@cache
def _packaged_terms() -> GlossaryFile:
    """The packaged glossary without its caveats, which are most of it and often not needed."""
    source = _bundled_source(GLOSSARY)
    return decode_whole(GlossaryFile, Source(source.path, source.text.partition(_CAVEATS_KEY)[0]))


@cache
def _packaged_caveats() -> Mapping[str, SharedCaveat]:
    source = _bundled_source(GLOSSARY)
    above, key, rest = source.text.partition(_CAVEATS_KEY)
    # Blank lines keep the line numbers of any faults.
    text = "\n" * above.count("\n") + key + rest
    return decode_whole(GlossaryFile, Source(source.path, text)).caveats


def _misnamed_files(names: list[str]) -> Iterator[Finding]:
    """Findings for files that look like the settings or the glossary, but would not be read."""
    for name in sorted(set(names) - {*_MEANT_AS.values(), "_schema.json", "_observed"}):
        if not (parts := _DATA_FILE.fullmatch(name.lower())):
            continue
        from difflib import get_close_matches

        for word in get_close_matches(parts[1], _MEANT_AS, n=1, cutoff=0.81):
            right = _MEANT_AS[word]
            # Beside the real file, a name that is merely similar is a backup or a draft.
            if right not in names or name.lower().replace(".yml", ".yaml") == right:
                advice = "Merge it into" if right in names else "Rename it to"
                message = f"A file of this name is not read. {advice} `{right}`."
                yield Source(f"{MAPPINGS}/{name}", "").finding("format/misnamed", 0, message)
