"""The state of a served site. While a file is broken, each page keeps its last good content."""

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
from mapdoc.website.preview.sources import LoadedCatalogue, SharedInputs

Lint = Callable[[Project, list[str]], list[Finding]]

_FAULTS = (CannotRun, Unreadable, OSError)


class Linters(NamedTuple):
    """Two lint functions, which the command passes in as features may not import each other."""

    each_alone: Lint
    """Lints with only the rules that look at one file, which is quick."""
    in_catalogue: Lint
    """Lints with the rules that span files too, which is slower."""


class Response(NamedTuple):
    """What the server sends for one path."""

    content: bytes | None
    """The file's content, or None if the site has no such file."""
    version: str
    """A digest that changes whenever the browser should reload the page."""
    problems: list[str]


class LiveSite:
    """Answers requests from the files as they are now. It is safe to use from several threads.

    One thread calls `edited`, another `reload_catalogue`, and any number call `response` and
    `wait_for`.
    """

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
        self._loaded = LoadedCatalogue(self._shared)
        self._loaded.catalogue.require_records(self._shared.project)
        self._changed = Condition()
        self._responses: dict[str, Response] = {}
        self._last_good: dict[str, bytes] = {}
        self._edited: set[str] = set()
        self._edited_since_load: set[str] = set()
        """The files edited since the catalogue was loaded. Its findings in them may be stale."""
        self._catalogue_findings: list[Finding] = []
        self._load_faults: list[str] = []
        self.shared_faults: list[str] = []
        """Why the settings, the glossary or a template folder cannot be used."""

    @property
    def project(self) -> Project:
        """The project as it was when its settings could last be read."""
        return self._shared.project

    def edited(self, paths: set[str]) -> None:
        """Take note of an edit: read the shared inputs again, and wake the waiting requests.

        `paths` are the edited files that lint checks, relative to the project's root.
        """
        with self._changed:
            try:
                self._shared = SharedInputs(self._root, self._language, self._shared)
                self.shared_faults = []
            except _FAULTS as error:
                self.shared_faults = _error_lines(error)
            self._edited |= paths
            self._edited_since_load |= paths
            self._announce()

    def reload_catalogue(self) -> None:
        """Load the changed records and lint the edited files. Pages are served in the meantime."""
        with self._changed:
            shared, edited = self._shared, sorted(self._edited)
        loaded, findings, faults = self._loaded, [], []
        try:
            loaded = LoadedCatalogue(shared, loaded)
            with self._changed:
                self._loaded = loaded
                self._announce()
            loaded.catalogue.require_records(shared.project)
            findings = self._linters.in_catalogue(shared.project, edited) if edited else []
        except _FAULTS as error:
            faults = _error_lines(error)
        with self._changed:
            self._catalogue_findings, self._load_faults = findings, faults
            if shared is self._shared:
                self._edited_since_load.clear()
            self._announce()

    def problems(self) -> list[str]:
        """The problems that every page shows: unreadable files, and findings in edited files."""
        with self._changed:
            found = [*self._loaded.catalogue.problems, *self._catalogue_findings]
            known = [
                str(finding) for finding in found if finding.path not in self._edited_since_load
            ]
            warnings = self._pages.warnings.get(self._shared.manual_version, [])
            return [*dict.fromkeys([*self.shared_faults, *self._load_faults, *known, *warnings])]

    def response(self, path: str) -> Response:
        """The response for `path`, which is relative to the top of the site."""
        with self._changed:
            if path not in self._responses:
                self._responses[path] = self._make_response(path)
            return self._responses[path]

    def wait_for(self, path: str, is_news: Callable[[Response], bool], seconds: float) -> Response:
        """Return the response for `path` as soon as `is_news` accepts it, or after `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: is_news(self.response(path)), seconds)
            return self.response(path)

    def _announce(self) -> None:
        """Forget the cached responses, and wake the requests that wait for a change."""
        self._responses.clear()
        self._changed.notify_all()

    def _make_response(self, path: str) -> Response:
        shared, problems = self._shared, []
        place = SitePath.of(path, shared, self._loaded)
        try:
            if (content := self._pages.make(place, shared)) is not None:
                self._last_good[path] = content
        except _FAULTS as error:
            content, problems = self._last_good.get(path), _error_lines(error)
        if path.endswith(".html"):
            problems += [*self._findings(place), *self.problems()]
        version = blake2b((content or b"") + shared.theme_version.encode(), digest_size=8)
        return Response(content, version.hexdigest(), [*dict.fromkeys(problems)])

    def _findings(self, place: SitePath) -> list[str]:
        """Lint's findings in the record of a page, whether or not it was edited."""
        page = place.document and place.document.api_page
        try:
            found = self._linters.each_alone(self.project, [page.path]) if page else []
        except _FAULTS as error:
            return _error_lines(error)
        return list(map(str, found))


def _error_lines(error: Exception) -> list[str]:
    return list(map(str, error.findings)) if isinstance(error, Unreadable) else [str(error)]
