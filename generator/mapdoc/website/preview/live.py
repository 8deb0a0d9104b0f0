"""A site that follows edits, and keeps each page's last good state while something is broken."""

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from threading import Condition
from typing import NamedTuple

from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.records.project import Project
from mapdoc.website.data import RenderMarkdown
from mapdoc.website.preview.pages import PreviewFiles, SitePath
from mapdoc.website.preview.sources import Indexes, SharedInputs

Lint = Callable[[Project, list[str]], list[Finding]]

_FAULTS = (CannotRun, Unreadable, OSError)


class Linters(NamedTuple):
    each_alone: Lint
    in_catalogue: Lint
    """With the rules that span files, which takes longer."""


class Answer(NamedTuple):
    content: bytes | None
    """None where there is no such file."""
    version: str
    """Changes when a page has to be loaded again."""
    problems: list[str]


class LiveSite:
    """One thread calls `edited`, another `renew_indexes`, and any number ask for pages."""

    def __init__(
        self,
        root: Path,
        language: str | None,
        scratch: Path,
        markdown: RenderMarkdown,
        linters: Linters,
    ) -> None:
        self._root, self._language, self._linters = root, language, linters
        self._pages = PreviewFiles(scratch, markdown)
        self._shared = SharedInputs(root, language)
        self._indexes = Indexes(self._shared)
        self._indexes.catalogue.require_records(self._shared.project)
        self._changed = Condition()
        self._answers: dict[str, Answer] = {}
        self._last_good: dict[str, bytes] = {}
        self._edited: set[str] = set()
        self._unindexed: set[str] = set()
        """Edited since the indexes were made, so what those say of them may be untrue."""
        self._in_catalogue: list[Finding] = []
        self._index_faults: list[str] = []
        self.shared_faults: list[str] = []

    @property
    def project(self) -> Project:
        """As it was when its settings could last be read."""
        return self._shared.project

    def edited(self, paths: set[str]) -> None:
        """`paths` are those of the files that lint checks, from the project's root."""
        with self._changed:
            try:
                self._shared = SharedInputs(self._root, self._language, self._shared)
                self.shared_faults = []
            except _FAULTS as error:
                self.shared_faults = _lines(error)
            self._edited |= paths
            self._unindexed |= paths
            self._announce()

    def renew_indexes(self) -> None:
        """It may take seconds, during which pages are still served."""
        with self._changed:
            shared, edited = self._shared, sorted(self._edited)
        indexes, findings, faults = self._indexes, [], []
        try:
            indexes = Indexes(shared, indexes)
            with self._changed:
                self._indexes = indexes
                self._announce()
            indexes.catalogue.require_records(shared.project)
            findings = self._linters.in_catalogue(shared.project, edited) if edited else []
        except _FAULTS as error:
            faults = _lines(error)
        with self._changed:
            self._in_catalogue, self._index_faults = findings, faults
            if shared is self._shared:
                self._unindexed.clear()
            self._announce()

    def problems(self) -> list[str]:
        """What every page shows: what cannot be read, and the findings in edited files."""
        with self._changed:
            found = [*self._indexes.catalogue.problems, *self._in_catalogue]
            known = [str(finding) for finding in found if finding.path not in self._unindexed]
            warnings = self._pages.warnings.get(self._shared.manual_version, [])
            return [*dict.fromkeys([*self.shared_faults, *self._index_faults, *known, *warnings])]

    def answer(self, path: str) -> Answer:
        """`path` is from the top of the site."""
        with self._changed:
            if path not in self._answers:
                self._answers[path] = self._answer(path)
            return self._answers[path]

    def wait_for(self, path: str, is_news: Callable[[Answer], bool], seconds: float) -> Answer:
        with self._changed:
            self._changed.wait_for(lambda: is_news(self.answer(path)), seconds)
            return self.answer(path)

    def _announce(self) -> None:
        self._answers.clear()
        self._changed.notify_all()

    def _answer(self, path: str) -> Answer:
        shared, problems = self._shared, []
        place = SitePath.of(path, shared, self._indexes)
        try:
            if (content := self._pages.make(place, shared)) is not None:
                self._last_good[path] = content
        except _FAULTS as error:
            content, problems = self._last_good.get(path), _lines(error)
        if path.endswith(".html"):
            problems += [*self._findings(place), *self.problems()]
        version = blake2b((content or b"") + shared.theme_version.encode(), digest_size=8)
        return Answer(content, version.hexdigest(), [*dict.fromkeys(problems)])

    def _findings(self, place: SitePath) -> list[str]:
        """In the page's own record, even if it has not been edited."""
        page = place.document and place.document.api_page
        try:
            found = self._linters.each_alone(self.project, [page.path]) if page else []
        except _FAULTS as error:
            return _lines(error)
        return list(map(str, found))


def _lines(error: Exception) -> list[str]:
    return list(map(str, error.findings)) if isinstance(error, Unreadable) else [str(error)]
