"""The Sphinx extension: a directive for generated bodies, and a lean HTML builder.

A page's cost in Sphinx follows its number of nodes, so a generated body is a single node, which
becomes HTML only when the page is written.
"""

import re
from collections.abc import Iterator, Set
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata
from sphinx.writers.html5 import HTML5Translator

from mapdoc import __version__
from mapdoc.views.addresses import MANUAL, source_copy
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

    def get_outdated_docs(self) -> Iterator[str]:
        """None but those that are read again: the build folder vouches for the other pages."""
        return iter(())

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
        title, frame = self.env.titles[docname].astext(), self._frames(docname)
        context = {"body": body, "title": title, "frame": frame}
        if document := self.site.documents.get(docname):
            return context | {"trail": document.trail, "body_language": frame.language}
        chapters = [
            (Link(self.env.titles[name].astext(), self.get_relative_uri(docname, name)), name)
            for name in (MANUAL, *self.env.toctree_includes.get(MANUAL, ()))
            if name in self.env.titles
        ]
        language = LANGUAGE_TAGS["zh" if _HAN.search(title) else "en"]
        return context | {"chapters": chapters, "body_language": language}

    def dump_inventory(self) -> None:
        """Objects are noted last: the domain scans all of them for each document that is read."""
        records = self.site.records
        for api, summary in records.summaries.items():
            place = records.addresses.place(records.catalogue.mappings[api])
            self.env.current_document.docname, anchor = place
            self.env.domains.python_domain.note_object(api, summary.role, anchor)
        super().dump_inventory()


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


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_builder(SiteBuilder)
    app.add_directive("mapdoc-body", BodyDirective)
    app.add_node(generated_body, html=(_write_body, None))
    app.connect("doctree-read", _highlight_leniently)
    app.connect("env-updated", _note_manual)
    return {"version": __version__}
