"""The Sphinx extension: a lean HTML builder for the manual and the generated pages.

Reading a source takes Sphinx longer than rendering a whole page takes us, so generated pages have
none. They join the build through `html-collect-pages`, as those of `sphinx.ext.viewcode` do.
"""

import re
from collections.abc import Collection, Iterator, Sequence, Set
from typing import Any

from docutils import nodes
from markupsafe import escape
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.typing import ExtensionMetadata

from mapdoc import __version__
from mapdoc.core.progress import progress
from mapdoc.views.addresses import MANUAL, source_copy
from mapdoc.views.fragment import Link
from mapdoc.website.frame import LANGUAGE_TAGS, Frames
from mapdoc.website.language_site import Document, LanguageSite
from mapdoc.website.references import refer_to_apis

_TEMPLATE = "page.html"
_HAN = re.compile("[\u4e00-\u9fff]")


class SiteBuilder(StandaloneHTMLBuilder):
    name = "mapdoc"
    # Sphinx's own search ranks API names badly and finds no Chinese words.
    search = False
    copysource = False
    use_message_catalog = False
    site: LanguageSite
    outdated: Sequence[Document]
    """The generated pages to write. The build folder vouches for the others."""
    chapters: Collection[str] | None
    """The manual's pages to write even if their sources are unchanged. None stands for all."""

    def get_outdated_docs(self) -> Iterator[str]:
        """With no document to write, Sphinx would not prepare to write generated pages."""
        yield MANUAL
        yield from self.env.found_docs if self.chapters is None else self.chapters

    def prepare_writing(self, docnames: Set[str]) -> None:
        super().prepare_writing(docnames)
        self._frames = Frames(self.site)
        self._note_apis()

    def get_doc_context(self, docname: str, body: str, metatags: str) -> dict[str, Any]:
        title = self.env.titles[docname].astext()
        context = {"body": body, "title": title, "frame": self._frames(docname)}
        chapters = [
            (Link(self.env.titles[name].astext(), self.get_relative_uri(docname, name)), name)
            for name in (MANUAL, *self.env.toctree_includes.get(MANUAL, ()))
            if name in self.env.titles
        ]
        language = LANGUAGE_TAGS["zh" if _HAN.search(title) else "en"]
        contents = _contents(self.env.tocs[docname])
        return context | {"chapters": chapters, "contents": contents, "body_language": language}

    def generated_pages(self) -> Iterator[tuple[str, dict[str, Any], str]]:
        label = f"Building pages ({self.site.language})"
        for document in progress(self.outdated, label, len(self.outdated)):
            self._copy_record(document)
            yield document.name, _context(document, self.site, self._frames), _TEMPLATE

    def dump_inventory(self) -> None:
        """Without Sphinx's labels for its own indexes and search, which this site lacks."""
        for label in ("genindex", "modindex", "py-modindex", "search"):
            self.env.domains.standard_domain.labels.pop(label, None)
            self.env.domains.standard_domain.anonlabels.pop(label, None)
        super().dump_inventory()

    def one_page(self, document: Document, site: LanguageSite) -> bytes:
        """A generated page after the build, from a site that may be newer than the build's."""
        self.handle_page(document.name, _context(document, site, Frames(site)), _TEMPLATE)
        return self.get_output_path(document.name).read_bytes()

    def _copy_record(self, document: Document) -> None:
        if text := record_copy(self.site, document):
            copy = self.outdir / source_copy(document.name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(text)

    def _note_apis(self) -> None:
        """Only after reading: the domain scans all its objects for each document that is read."""
        records, domain = self.site.records, self.env.domains.python_domain
        for api, summary in records.summaries.items():
            if api not in domain.objects:
                self.env.current_document.docname = records.addresses.page(api)
                domain.note_object(api, summary.role, "")


def record_copy(site: LanguageSite, document: Document) -> bytes | None:
    source = site.project.read(document.record) if document.record else None
    # Without the mark, a browser guesses the encoding of plain text.
    return source.text.encode("utf-8-sig") if source else None


def _context(document: Document, site: LanguageSite, frames: Frames) -> dict[str, Any]:
    frame = frames(document.name)
    return {
        "body": f"<h1>{escape(document.title)}</h1>\n{document.body(site.fragments)}",
        "title": document.title,
        "frame": frame,
        "trail": document.trail,
        "body_language": frame.language,
    }


def _contents(toc: nodes.Element) -> list[tuple[Link, list[Link]]]:
    """A page's second-level headings, each with those below it."""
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


def _highlight_leniently(app: Sphinx, doctree: nodes.document) -> None:
    """The rules' bad samples are broken YAML on purpose."""
    for block in doctree.findall(nodes.literal_block):
        block["force"] = True


def _let_tables_scroll(app: Sphinx, doctree: nodes.document) -> None:
    """A narrow screen would otherwise have to break a table's words."""
    for table in list(doctree.findall(nodes.table)):
        # A keyboard can scroll only what it can focus.
        start = nodes.raw("", '<div class="scrolls" tabindex="0">', format="html")
        table.parent.insert(table.parent.index(table), start)
        table.parent.insert(table.parent.index(table) + 1, nodes.raw("", "</div>", format="html"))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_builder(SiteBuilder)
    app.connect("doctree-read", _highlight_leniently)
    app.connect("doctree-read", refer_to_apis)
    app.connect("doctree-read", _let_tables_scroll)
    app.connect("html-collect-pages", lambda app: app.builder.generated_pages())
    return {"version": __version__}
