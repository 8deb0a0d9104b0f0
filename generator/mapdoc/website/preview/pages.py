"""The files of a served site, each rendered when it is asked for."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from mapdoc.catalogue.load import canonical_by_name, load_mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.findings.finding import Unreadable
from mapdoc.views.addresses import language_folder, source_copy
from mapdoc.views.linked import resolve_with_links
from mapdoc.website.api_pages import ApiPage
from mapdoc.website.data import RenderMarkdown, data_files, markdown_files
from mapdoc.website.language_site import Document, LanguageSite
from mapdoc.website.manual import chapter_names
from mapdoc.website.preview.sources import LoadedCatalogue, SharedInputs
from mapdoc.website.sphinx_run import SiteBuilder, run_sphinx


class SitePath(NamedTuple):
    """A requested path, split into the site of its language and the path within that site."""

    site: LanguageSite
    path: str

    @classmethod
    def of(cls, path: str, shared: SharedInputs, loaded: LoadedCatalogue) -> "SitePath":
        first = path.partition("/")[0]
        language = first if first in loaded.languages[1:] else loaded.languages[0]
        path = path.removeprefix(language_folder(language, loaded.languages))
        return cls(shared.applied_to(loaded.sites[language]), path)

    @property
    def document(self) -> Document | None:
        """The generated document whose page, Markdown version or record copy is at this path."""
        suffix = ".yaml.txt" if self.path.startswith("_sources/") else Path(self.path).suffix
        return self.site.documents.get(self.path.removeprefix("_sources/").removesuffix(suffix))


class PreviewFiles:
    """Renders the site's files on request. Sphinx builds the theme and the manual in `scratch`."""

    def __init__(self, scratch: Path, render_markdown: RenderMarkdown) -> None:
        self._scratch, self._render_markdown = scratch, render_markdown
        self._builders: dict[str, tuple[str, SiteBuilder]] = {}
        self._made_from: dict[tuple[str, str], object] = {}
        self.warnings: dict[str, list[str]] = {}
        """Sphinx's warnings, by the version of the manual that caused them."""

    def make(self, place: SitePath, shared: SharedInputs) -> bytes | None:
        """The content of a file, or None if there is none. A broken record or template raises."""
        site, document, path = place.site, place.document, place.path
        if document and path == f"{document.name}.html":
            body = site.body(document, partial(_resolved, site))
            return self._builder(site, shared).render_page(document, body, site)
        if document and path == source_copy(document.name):
            return site.record_copy(document)
        if document and document.api_page and path == f"{document.name}.md":
            apis = [_resolved(site, document.api_page)]
            return markdown_files(site, apis, self._render_markdown).get(path)
        if path.startswith(("data/", "llms.txt", "_static/search-index.js")):
            return data_files(site).get(path)
        if path.startswith("manual/") or path == "objects.inv":
            return self._from_sphinx(site, shared, path)
        builder = self._builder(site, shared)
        is_asset = path.startswith(("_static/", "_images/", "_downloads/"))
        return _read(builder.outdir / path) if is_asset else None

    def _from_sphinx(self, site: LanguageSite, shared: SharedInputs, path: str) -> bytes | None:
        """The content of a manual page or of `objects.inv`. Sphinx runs again if it is outdated."""
        name, key = path.removesuffix(".html"), (site.language, path)
        is_chapter = name in chapter_names(site.manual)
        if not is_chapter and path != "objects.inv":
            return None
        made_from = (
            (shared.manual_version, shared.theme_version, shared.templates_version),
            (site.title, site.settings, hash(tuple(site.rows))),
        )
        if self._made_from.get(key) != made_from:
            self._run_sphinx(site, shared, [name] if is_chapter else [])
            self._made_from[key] = made_from
        return _read(self._scratch / site.language / "html" / path)

    def _builder(self, site: LanguageSite, shared: SharedInputs) -> SiteBuilder:
        """The Sphinx builder of a language, started anew if the theme has changed."""
        if self._builders.get(site.language, ("",))[0] != shared.theme_version:
            self._run_sphinx(site, shared, [])
        return self._builders[site.language][1]

    def _run_sphinx(self, site: LanguageSite, shared: SharedInputs, chapters: list[str]) -> None:
        builder, warnings = run_sphinx(site, self._scratch / site.language, (), chapters)
        self._builders[site.language] = (shared.theme_version, builder)
        version = shared.manual_version
        self.warnings = {version: sorted({*self.warnings.get(version, ()), *warnings})}


def _resolved(site: LanguageSite, page: ApiPage) -> Resolved:
    """Read a page's record from disk, since the loaded catalogue may predate the last edit."""
    project = site.project
    mapping, findings = load_mapping(project, page.path)
    if mapping is None:
        raise Unreadable(*findings)
    real = canonical_by_name(project, mapping)
    if real is None and (elsewhere := site.records.catalogue.canonical(page.api)):
        real = load_mapping(project, elsewhere.path)[0]
    return resolve_with_links(project, mapping, real)


def _read(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None
