"""The files of a preview, each made when it is asked for."""

from pathlib import Path
from typing import NamedTuple

from mapdoc.catalogue.load import canonical_by_name, load_mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.findings.finding import Unreadable
from mapdoc.views.addresses import language_folder, source_copy
from mapdoc.views.linked import resolve_with_links
from mapdoc.website.data import data_files
from mapdoc.website.extension import SiteBuilder, record_copy
from mapdoc.website.language_site import Document, LanguageSite, Subject, api_body
from mapdoc.website.markdown import RenderMarkdown, markdown_files
from mapdoc.website.preview.sources import Indexes, Shared
from mapdoc.website.sphinx_run import run_sphinx


class Place(NamedTuple):
    site: LanguageSite
    documents: dict[str, Document]
    path: str
    """From the top of that language."""

    @classmethod
    def of(cls, path: str, shared: Shared, indexes: Indexes) -> "Place":
        first = path.partition("/")[0]
        language = first if first in indexes.languages[1:] else indexes.languages[0]
        path = path.removeprefix(language_folder(language, indexes.languages))
        return cls(shared.applied_to(indexes.sites[language]), indexes.documents[language], path)

    @property
    def document(self) -> Document | None:
        name = self.path.removeprefix("_sources/")
        return self.documents.get(
            name.removesuffix(".yaml.txt" if name != self.path else Path(name).suffix)
        )


class Pages:
    def __init__(self, scratch: Path, render_markdown: RenderMarkdown) -> None:
        self._scratch, self._render_markdown = scratch, render_markdown
        self._builders: dict[str, tuple[str, SiteBuilder]] = {}
        self._chapters: dict[tuple[str, str], object] = {}
        self.warnings: dict[str, list[str]] = {}
        """Sphinx's, by the version of the manual that it read."""

    def make(self, place: Place, shared: Shared) -> bytes | None:
        """None where the site has no such file. Raises where a record or a template is broken."""
        site, document, path = place.site, place.document, place.path
        if document and path == f"{document.name}.html":
            if subject := document.subject:
                resolved = _resolved(site, subject)
                document = document._replace(
                    body=lambda parts: api_body(resolved, subject.around, parts)
                )
            return self._builder(site, shared).one_page(document, site)
        if document and path == source_copy(document.name):
            return record_copy(site, document)
        if document and document.subject and path == f"{document.name}.md":
            apis = [_resolved(site, document.subject)]
            return markdown_files(site, apis, self._render_markdown).get(path)
        if path.startswith(("data/", "llms.txt", "_static/search-index.js")):
            return data_files(site).get(path)
        if path.startswith("manual/") or path == "objects.inv":
            return self._from_sphinx(site, shared, path)
        builder = self._builder(site, shared)
        is_asset = path.startswith(("_static/", "_images/", "_downloads/"))
        return _read(Path(builder.outdir), path) if is_asset else None

    def _from_sphinx(self, site: LanguageSite, shared: Shared, path: str) -> bytes | None:
        name, key = path.removesuffix(".html"), (site.language, path)
        is_chapter = any(
            (site.manual.joinpath(name.removeprefix("manual/") + end)).is_file()
            for end in (".md", ".rst")
        )
        if not is_chapter and path != "objects.inv":
            return None
        made_from = (
            (shared.manual_version, shared.theme_version, shared.templates_version),
            (site.title, site.settings, hash(tuple(site.documents))),
        )
        if self._chapters.get(key) != made_from:
            self._run_sphinx(site, shared, [name] * is_chapter)
            self._chapters[key] = made_from
        return _read(self._scratch / site.language / "html", path)

    def _builder(self, site: LanguageSite, shared: Shared) -> SiteBuilder:
        if self._builders.get(site.language, ("",))[0] != shared.theme_version:
            self._run_sphinx(site, shared, [])
        return self._builders[site.language][1]

    def _run_sphinx(self, site: LanguageSite, shared: Shared, chapters: list[str]) -> None:
        builder, warnings = run_sphinx(site, self._scratch / site.language, (), chapters)
        self._builders[site.language] = (shared.theme_version, builder)
        version = shared.manual_version
        self.warnings = {version: sorted({*self.warnings.get(version, ()), *warnings})}


def _resolved(site: LanguageSite, subject: Subject) -> Resolved:
    """Read afresh, since the indexes follow an edit only later."""
    project = site.project
    mapping, findings = load_mapping(project, subject.path)
    if mapping is None:
        raise Unreadable(*findings)
    real = canonical_by_name(project, mapping)
    if real is None and (elsewhere := site.records.catalogue.canonical(subject.api)):
        real = load_mapping(project, elsewhere.path)[0]
    return resolve_with_links(project, mapping, real)


def _read(folder: Path, path: str) -> bytes | None:
    file = folder / path
    return file.read_bytes() if file.is_file() else None
