"""A project's files as they are in one commit, or in the work tree."""

import hashlib
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from mapdoc.catalogue.load import Catalogue, load_mapping
from mapdoc.catalogue.mapping import Mapping, resolve
from mapdoc.core.outputs import MAX_BYTES, Digests, content_digest, manifest_name, parse_manifest
from mapdoc.core.source import MAX_FILE_BYTES, Source
from mapdoc.findings.baseline import BASELINE
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.glossary import Glossary
from mapdoc.records.project import MAPPINGS, Project, is_record_path, packaged_glossary
from mapdoc.records.settings import Settings
from mapdoc.review.git import LINK, REGULAR, GitFile, Repository
from mapdoc.upstream.read.page import Page
from mapdoc.upstream.recognition import could_be_page, is_page, is_site_copy

_NAME = re.compile(r"[\w.]+", re.ASCII)
_FEW_NAMES = 30
_RENDER_MANIFEST = manifest_name("render")

# A larger file in the work tree is not hashed, and counts as changed.
_MAX_HASHED_BYTES = 64 << 20


class Revision(Project):
    """A project read from git.

    If its settings or glossary cannot be read, the faults go into `problems`, and those of the
    `base` revision are used instead.
    """

    def __init__(
        self, repository: Repository, commit: str | None, base: "Revision | None" = None
    ) -> None:
        """With `commit=None`, read the work tree, untracked files included."""
        super().__init__(repository.folder)
        self.commit = commit
        self.problems: list[Finding] = []
        self.loaded: dict[str, Mapping] = {}
        """The mappings that `load` has read, by path."""
        self.pages: dict[str, Page] = {}
        """The parsed Markdown of each loaded mapping that is a page, by path."""
        self.broken: dict[str, Finding] = {}
        """The first fault of each file that `load` could not read."""
        self._repository = repository
        self._base = base
        self._on_disk: set[str] = set()
        self.entries = repository.tree(commit) if commit else self._scan_work_tree()
        # Read now, so that their faults are in `problems` even if nothing else needs them.
        _ = self.settings, self.glossary

    def record_paths(self) -> list[str]:
        return sorted(filter(is_record_path, self.entries))

    def read(self, path: str, limit: int = MAX_FILE_BYTES) -> Source | None:
        entry = self.entries.get(path)
        if entry is None:
            return None
        if entry.mode != REGULAR:
            message = "This is a link or a submodule, which a review does not follow."
            raise Unreadable(Source(path, "").finding("format/unreadable", 0, message))
        if path in self._on_disk:
            return super().read(path, limit)
        return Source.decode(path, self._repository.blob(entry.blob, limit), limit)

    def mappings_folder(self) -> list[str]:
        return list(
            {path.split("/")[1] for path in self.entries if path.startswith(f"{MAPPINGS}/")}
        )

    def is_page(self, path: str) -> bool:
        """Whether the file is a mapping page that the user wrote, and not mapdoc's output."""
        if path not in self.entries or not could_be_page(path):
            return False
        text = self.text(path)
        # A rendered page that has been edited is the user's.
        is_rendered = path in self._rendered and content_digest(text) in self._rendered[path]
        is_output = is_rendered or is_site_copy(path, self.entries.__contains__)
        return not is_output and is_page(path, text)

    @cached_property
    def _rendered(self) -> Digests:
        """The digests of the pages that `mapdoc render` made. A damaged manifest is ignored."""
        pages: Digests = {}
        manifests = [path for path in self.entries if path.rpartition("/")[2] == _RENDER_MANIFEST]
        # Where the records are kept elsewhere, the pages are all that there is to review.
        if not (manifests and any(map(_is_record_of_any_project, self.entries))):
            return pages
        for path in manifests:
            with suppress(Unreadable):
                if (source := self.read(path, MAX_BYTES)) and (manifest := parse_manifest(source)):
                    folder = path.removesuffix(_RENDER_MANIFEST)
                    pages |= {folder + page: digests for page, digests in manifest.files.items()}
        return pages

    def load(self, paths: Iterable[str]) -> None:
        """Read these records and pages into `loaded`, or else their faults into `broken`."""
        wanted = [path for path in paths if path in self.entries and path not in self.loaded]
        self.read_ahead(wanted)
        for path in wanted:
            if is_record_path(path):
                mapping, findings = load_mapping(self, path)
            else:
                mapping, findings = self._load_page(path)
            if mapping:
                self.loaded[path] = mapping
            elif findings:
                self.broken[path] = findings[0]

    def _load_page(self, path: str) -> tuple[Mapping | None, list[Finding]]:
        from mapdoc.upstream.read.reader import read_page

        try:
            source = self.read(path)
        except Unreadable as error:
            return None, list(error.findings)
        assert source
        self.pages[path] = page = read_page(source)
        return resolve(page.record, path, Glossary()), []

    def by_api(self) -> dict[str, Mapping]:
        """The loaded mappings by API. A record wins over a page for the same API."""
        pages = (mapping for path, mapping in self.loaded.items() if not is_record_path(path))
        records = (mapping for path, mapping in self.loaded.items() if is_record_path(path))
        return Catalogue(pages).mappings | Catalogue(records).mappings

    def records_with(self, names: set[str]) -> set[str]:
        """The paths of the records whose text may mention one of `names`. No record is parsed."""
        paths = self.record_paths() if names else []
        if not all(map(_NAME.fullmatch, names)):
            return set(paths)
        self.read_ahead(paths)
        return {path for path in paths if _has_any(self.text(path), names)}

    def read_ahead(self, paths: list[str]) -> None:
        """Fetch the blobs of these files in batches, which is faster than one by one."""
        entries = (self.entries.get(path) for path in paths if path not in self._on_disk)
        blobs = [entry.blob for entry in entries if entry and entry.mode == REGULAR]
        self._repository.fetch(blobs, MAX_FILE_BYTES)

    def text(self, path: str) -> str:
        """The file's text, or an empty string if the file is absent or unreadable."""
        with suppress(Unreadable):
            if source := self.read(path):
                return source.text
        return ""

    @cached_property
    def settings(self) -> Settings:
        try:
            return super().settings
        except Unreadable as error:
            self.problems += error.findings
            return self._base.settings if self._base else Settings()

    @cached_property
    def glossary(self) -> Glossary:
        try:
            return super().glossary
        except Unreadable as error:
            self.problems += error.findings
            return self._base.glossary if self._base else packaged_glossary()

    def _scan_work_tree(self) -> dict[str, GitFile]:
        # `git status` and `git diff` would run the filters that `.gitattributes` names.
        listed = self._repository.work_tree().items()
        entries = ((path, known or self._entry_on_disk(path)) for path, known in listed)
        return {path: entry for path, entry in entries if entry}

    def _entry_on_disk(self, path: str) -> GitFile | None:
        file = os.path.join(self.root, path)
        try:
            status = os.lstat(file)
            if stat.S_ISLNK(status.st_mode):
                return GitFile(LINK, self._blob_name(os.readlink(os.fsencode(file))))
            if not stat.S_ISREG(status.st_mode):
                return None
            with self.file(path).open("rb") as stream:
                self._on_disk.add(path)
                if status.st_size > _MAX_HASHED_BYTES:
                    return GitFile(REGULAR, "")
                if status.st_size > MAX_FILE_BYTES:
                    start = hashlib.new(self._repository.hash_name, b"blob %d\0" % status.st_size)
                    return GitFile(REGULAR, hashlib.file_digest(stream, lambda: start).hexdigest())
                data = stream.read()
        except (FileNotFoundError, NotADirectoryError, Unreadable):
            return None
        except PermissionError:
            self._on_disk.add(path)
            return GitFile(REGULAR, "")
        # Git on Windows checks files out with CRLF line ends, which is not an edit.
        old = self._base.entries.get(path) if self._base else None
        if old and b"\r\n" in data and old.blob == self._blob_name(data.replace(b"\r\n", b"\n")):
            return old
        return GitFile(REGULAR, self._blob_name(data))

    def _blob_name(self, data: bytes) -> str:
        return hashlib.new(
            self._repository.hash_name, b"blob %d\0%b" % (len(data), data)
        ).hexdigest()


def _is_record_of_any_project(path: str) -> bool:
    return is_record_path(f"{MAPPINGS}/" + f"/{path}".partition(f"/{MAPPINGS}/")[2])


def _has_any(text: str, names: set[str]) -> bool:
    # Looking for a few names is far cheaper than splitting the text into words.
    if len(names) <= _FEW_NAMES and not any(name in text for name in names):
        return False
    return not names.isdisjoint(_NAME.findall(text))


def open_revisions(
    repository: Repository, base_ref: str, head_ref: str | None
) -> tuple[Revision, Revision]:
    """The merge base and the head, for the project around the repository's current folder."""
    start = repository.merge_base(base_ref, "HEAD" if head_ref is None else head_ref)
    end = None if head_ref is None else repository.commit(head_ref)
    repository.climb_to((MAPPINGS, BASELINE), [start, end] if end else [start])
    base = Revision(repository, start)
    return base, Revision(repository, end, base)
