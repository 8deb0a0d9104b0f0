"""The site's Sphinx extension: it adds the builder, and adjusts the manual's doctrees."""

import re

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from mapdoc import __version__
from mapdoc.catalogue.names import usual_names
from mapdoc.website.sphinx_run import SiteBuilder

_DOTTED_NAME = re.compile(r"(\w+)((?:\.\w+)+)")
_NOT_FOR_LINKS = (nodes.title, nodes.reference, addnodes.pending_xref)


def _highlight_leniently(app: Sphinx, doctree: nodes.document) -> None:
    """Highlight code even if it does not parse: the rule reference shows broken YAML on purpose."""
    for block in doctree.findall(nodes.literal_block):
        block["force"] = True


def _let_tables_scroll(app: Sphinx, doctree: nodes.document) -> None:
    """Wrap each table in a box that scrolls, so that a narrow screen need not break its words."""
    for table in list(doctree.findall(nodes.table)):
        # A keyboard can scroll only what it can focus.
        start = nodes.raw("", '<div class="scrolls" tabindex="0">', format="html")
        table.parent.insert(table.parent.index(table), start)
        table.parent.insert(table.parent.index(table) + 1, nodes.raw("", "</div>", format="html"))


def _link_api_names(app: Sphinx, doctree: nodes.document) -> None:
    """Link inline code that is an API's name to that API's page.

    A guide can then stay plain Markdown. Sphinx leaves the code unlinked if the API has no record.
    """
    imports = usual_names()["imports"]
    for code in list(doctree.findall(nodes.literal)):
        name = _DOTTED_NAME.fullmatch(code.astext())
        if name and name[1] in imports and _may_link(code):
            reference = addnodes.pending_xref(
                "", refdomain="py", reftype="obj", reftarget=imports[name[1]] + name[2]
            )
            code.parent.replace(code, reference)
            reference.append(code)


def _may_link(node: nodes.Element) -> bool:
    """Whether the node is outside every heading and link."""
    return not isinstance(node, _NOT_FOR_LINKS) and (node.parent is None or _may_link(node.parent))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_builder(SiteBuilder)
    app.connect("doctree-read", _highlight_leniently)
    app.connect("doctree-read", _link_api_names)
    app.connect("doctree-read", _let_tables_scroll)
    app.connect("html-collect-pages", lambda app: app.builder.generated_pages())
    return {"version": __version__}
