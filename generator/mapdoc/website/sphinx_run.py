"""Running Sphinx for one language, with an HTML builder for the manual and the generated pages.

Generated pages have no source file, because Sphinx takes longer to read a source than mapdoc takes
to render a whole page. They join the build through the `html-collect-pages` event, as the pages of
`sphinx.ext.viewcode` do.
"""

import io
import re
from collections.abc import Collection, Iterator, Sequence, Set
from pathlib import Path
from typing import Any

from docutils import nodes
from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.errors import SphinxError
from sphinx.locale import translators
from sphinx.util.console import nocolor
from sphinx.util.docutils import docutils_namespace, patch_docutils

from mapdoc.core.errors import CannotRun
from mapdoc.core.outputs import write_outputs
from mapdoc.core.progress import progress
from mapdoc.core.resources import bundled
from mapdoc.views.addresses import MANUAL, source_copy
from mapdoc.views.fragment import Link
from mapdoc.website.inputs import theme_overrides
from mapdoc.website.language_site import Document, LanguageSite
from mapdoc.website.manual import LANGUAGE_TAGS, PACKAGED, manual_files
from mapdoc.website.theme import FrameMaker, wrapped_context
from mapdoc.website.translations import chapter_context

_TEMPLATE = "page.html"
_SYSTEM_ERROR = re.compile(r"\[(Errno|WinError) \d+\]|OSError\(")


class SiteBuilder(StandaloneHTMLBuilder):
    """Sphinx's HTML builder, without its search. `run_sphinx` sets the three fields below."""

    name = "mapdoc"
    # Sphinx's own search ranks API names badly and finds no Chinese words.
    search = False
    copysource = False
    use_message_catalog = False
    site: LanguageSite
    outdated: Sequence[Document]
    """The generated pages to write. The others are already in the build folder."""
    chapters: Collection[str] | None
    """The manual's pages to write even if their sources are unchanged. None means all."""

    def get_outdated_docs(self) -> Iterator[str]:
        """Yield the manual's pages to write.

        Its first page is always among them: with nothing to write, Sphinx would skip
        `prepare_writing`, which the generated pages need.
        """
        yield MANUAL
        yield from self.env.found_docs if self.chapters is None else self.chapters

    def prepare_writing(self, docnames: Set[str]) -> None:
        super().prepare_writing(docnames)
        self._frame_for = FrameMaker(self.site)
        self._register_apis()

    def get_doc_context(self, docname: str, body: str, metatags: str) -> dict[str, Any]:
        title = self.env.titles[docname].astext()
        context = {"body": body, "title": title, "frame": self._frame_for(docname)}
        contents = _contents(self.env.tocs[docname])
        return context | {"contents": contents} | chapter_context(self, docname)

    def generated_pages(self) -> Iterator[tuple[str, dict[str, Any], str]]:
        """Yield the outdated pages for `html-collect-pages`, and copy their records to the site."""
        label = f"Building pages ({self.site.language})"
        for document in progress(self.outdated, label, len(self.outdated)):
            if text := self.site.record_copy(document):
                copy = self.outdir / source_copy(document.name)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(text)
            context = _context(document, self.site.body(document), self._frame_for)
            yield document.name, context, _TEMPLATE

    def dump_inventory(self) -> None:
        """Write `objects.inv`, without labels for Sphinx's index and search, which are off."""
        for label in ("genindex", "modindex", "py-modindex", "search"):
            self.env.domains.standard_domain.labels.pop(label, None)
            self.env.domains.standard_domain.anonlabels.pop(label, None)
        super().dump_inventory()

    def render_page(self, document: Document, body: str, site: LanguageSite) -> bytes:
        """Render one generated page after the build, for `serve`, with the newest `site`."""
        self.handle_page(document.name, _context(document, body, FrameMaker(site)), _TEMPLATE)
        return self.get_output_path(document.name).read_bytes()

    def _register_apis(self) -> None:
        """Register each API in Sphinx's Python domain, for cross-references and `objects.inv`.

        This must follow the reading phase, in which the domain scans all its objects for each
        document.
        """
        records, domain = self.site.records, self.env.domains.python_domain
        for api, summary in records.summaries.items():
            if api not in domain.objects:
                self.env.current_document.docname = records.addresses.page(api)
                domain.note_object(api, summary.role, "")


def _context(document: Document, body: str, frame_for: FrameMaker) -> dict[str, Any]:
    """The theme's variables for a generated page."""
    frame = frame_for(document.name)
    views = {
        "body": f"<h1>{escape(document.title)}</h1>\n{body}",
        "title": document.title,
        "frame": frame,
        "trail": document.trail,
        "body_language": frame.language,
    }
    return wrapped_context(views)


def _contents(toc: nodes.Element) -> list[tuple[Link, list[Link]]]:
    """A page's second-level headings, each with its third-level headings."""
    contents: list[tuple[Link, list[Link]]] = []
    for heading in toc.findall(nodes.reference):
        depth, above = 0, heading.parent
        while above := above.parent:
            depth += isinstance(above, nodes.list_item)
        link = Link(heading.astext(), heading["anchorname"])
        if depth == 2:
            contents.append((link, []))
        elif depth == 3:
            contents[-1][1].append(link)
    return contents


def run_sphinx(
    site: LanguageSite, folder: Path, outdated: Sequence[Document], chapters: Collection[str] | None
) -> tuple[SiteBuilder, list[str]]:
    """Build into `folder/html`, and return the builder and Sphinx's warnings.

    `outdated` and `chapters` say what to write: see `SiteBuilder`.
    """
    settings: dict[str, object] = {
        "project": site.title,
        "language": LANGUAGE_TAGS[site.language].replace("-", "_"),
    }
    if theme := theme_overrides(site.project):
        settings["templates_path"] = [str(theme)]
        settings["html_static_path"] = [str(static) for static in theme.glob("static")]
    write_outputs(folder / "source", manual_files(site.manual), maker="manual", force=True)
    warnings = io.StringIO()
    nocolor()
    # Sphinx caches its translations, so a second language would get those of the first.
    translators.clear()
    try:
        # `sphinx-build` wraps a build in the same two contexts.
        with patch_docutils(bundled("site")), docutils_namespace():
            app = Sphinx(
                folder / "source",
                bundled("site"),
                folder / "html",
                folder / "doctrees",
                SiteBuilder.name,
                settings,
                status=None,
                warning=warnings,
            )
            builder = app.builder
            assert isinstance(builder, SiteBuilder)
            builder.site, builder.outdated, builder.chapters = site, outdated, chapters
            app.build()
    except SphinxError as error:
        if isinstance(error.__cause__, CannotRun):
            raise error.__cause__ from None
        raise CannotRun(f"Sphinx stopped: {error}") from None
    manual = site.settings.manual or PACKAGED
    lines = warnings.getvalue().replace(f"{folder}/source/manual", manual).splitlines()
    # Sphinx only warns of a page that it could not write, and half a page must not be published.
    if failure := next(filter(_SYSTEM_ERROR.search, lines), None):
        raise CannotRun(f"Sphinx could not write the site: {failure}")
    return builder, lines
