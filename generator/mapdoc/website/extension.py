"""The Sphinx extension: a directive for generated bodies, and a lean HTML builder.

A page's cost in Sphinx follows its number of nodes, so a generated body is a single node, which
becomes HTML only when the page is written.
"""

import re
from collections.abc import Iterator, Set
from typing import Any

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from sphinx.writers.html5 import HTML5Translator

from mapdoc import __version__
from mapdoc.views.addresses import HOME, MANUAL, source_copy
from mapdoc.views.fragment import Link
from mapdoc.website.frame import LANGUAGE_TAGS, Frames
from mapdoc.website.language_site import LanguageSite

_HAN = re.compile("[\u4e00-\u9fff]")


class generated_body(nodes.General, nodes.Element):
    pass


class BodyDirective(SphinxDirective):
    """Stands for the document's generated body. Its argument is the version of that body."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        # Indexes and search lead to it. A toctree of all pages would make the build quadratic.
        self.env.metadata[self.env.current_document.docname]["orphan"] = ""
        return [generated_body()]


class SiteBuilder(StandaloneHTMLBuilder):
    name = "mapdoc"
    # Sphinx's own search ranks API names badly and finds no Chinese words.
    search = False
    copysource = False
    use_message_catalog = False
    site: LanguageSite
    short_pages: list[str]
    """The documents without a source that are to be written."""

    def get_outdated_docs(self) -> Iterator[str]:
        """None but those that are read again: the build folder vouches for the other pages."""
        # With no document to write, Sphinx would not prepare to write the short pages.
        return iter([HOME] if self.short_pages else [])

    def prepare_writing(self, docnames: Set[str]) -> None:
        super().prepare_writing(docnames)
        self._frames = Frames(self.site)

    def write_doc(self, docname: str, doctree: nodes.document) -> None:
        super().write_doc(docname, doctree)
        document = self.site.documents.get(docname)
        source = document and document.record and self.site.records.project.read(document.record)
        if source:
            copy = self.outdir / source_copy(docname)
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Without the mark, a browser guesses the encoding of plain text.
            copy.write_bytes(source.text.encode("utf-8-sig"))

    def get_doc_context(self, docname: str, body: str, metatags: str) -> dict[str, Any]:
        if docname in self.site.documents:
            return self.generated_context(docname, body)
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

    def generated_context(self, docname: str, body: str) -> dict[str, Any]:
        document, frame = self.site.documents[docname], self._frames(docname)
        context = {"body": body, "title": document.title, "frame": frame}
        return context | {"trail": document.trail, "body_language": frame.language}

    def dump_inventory(self) -> None:
        """Objects are noted last: the domain scans all of them for each document that is read."""
        records = self.site.records
        for api, summary in records.summaries.items():
            self.env.current_document.docname = records.addresses.page(api)
            self.env.domains.python_domain.note_object(api, summary.role, "")
        super().dump_inventory()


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


def _short_pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    builder = app.builder
    assert isinstance(builder, SiteBuilder)
    for name in builder.short_pages:
        document = builder.site.documents[name]
        body = Markup("<h1>{}</h1>\n").format(document.title) + Markup(document.body())
        yield name, builder.generated_context(name, body), "page.html"


def _write_body(translator: HTML5Translator, node: generated_body) -> None:
    builder = translator.builder
    assert isinstance(builder, SiteBuilder)
    translator.body.append(builder.site.documents[builder.current_docname].body())
    raise nodes.SkipNode


def _note_manual(app: Sphinx, env: object) -> None:
    """The theme links to the manual from every page."""
    app.env.metadata[MANUAL]["orphan"] = ""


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
    app.add_directive("mapdoc-body", BodyDirective)
    app.add_node(generated_body, html=(_write_body, None))
    app.connect("doctree-read", _highlight_leniently)
    app.connect("doctree-read", _let_tables_scroll)
    app.connect("env-updated", _note_manual)
    app.connect("html-collect-pages", _short_pages)
    return {"version": __version__}
