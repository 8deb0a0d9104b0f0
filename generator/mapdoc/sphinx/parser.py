"""The Markdown parser for generated pages.

They hold the text of records, so roles, directives and HTML are off whatever `conf.py` says.
"""

import re
from pathlib import Path
from urllib.parse import unquote

from docutils import nodes
from markdown_it.tree import SyntaxTreeNode
from myst_parser.config.main import MdParserConfig
from myst_parser.mdit_to_docutils.sphinx_ import SphinxRenderer
from myst_parser.parsers.mdit import create_md_parser
from sphinx import addnodes
from sphinx.parsers import Parser

from mapdoc.catalogue.links import is_web_url
from mapdoc.sphinx.sources import PageSource
from mapdoc.views.markup import add_maths_rule
from mapdoc.views.maths import mathml

_LINE_BREAK = re.compile(r"<br ?/?>")


class PageParser(Parser):
    supported = ("mapdoc",)

    def parse(self, inputstring: str, document: nodes.document) -> None:
        """Parse the document's file. `inputstring` is empty: see `BuildEvents.hide_source`."""
        page = PageSource.load(Path(document["source"]).read_text("utf-8"))
        parser = create_md_parser(MdParserConfig(commonmark_only=True), _Renderer)
        parser.enable("table").disable(["html_block", "image", "reference"])
        add_maths_rule(parser)
        parser.options["document"] = document
        parser.render(page.markdown)
        env = document.settings.env
        # The index tables link to every page, so Sphinx need not warn of one in no toctree.
        env.metadata[env.docname]["orphan"] = ""
        for section in document.findall(nodes.section):
            section["support_smartquotes"] = False
        for title in document.findall(nodes.title):
            # autosectionlabel makes a label of `rawsource`. `torch.nn` would hide torch's.
            title.rawsource, title["translatable"] = env.docname, False
        if page.toctree:
            top = next(document.findall(nodes.section), document)
            top.append(toctree(env.docname, list(page.toctree), hidden=True))


def toctree(parent: str, documents: list[str], *, hidden: bool) -> nodes.Element:
    """The node that a `toctree` directive would make of these document names."""
    tree = addnodes.toctree(
        parent=parent,
        entries=[(None, name) for name in documents],
        includefiles=documents,
        maxdepth=1,
        caption=None,
        glob=False,
        hidden=hidden,
        includehidden=False,
        numbered=0,
        titlesonly=False,
    )
    return nodes.compound("", tree, classes=["toctree-wrapper"])


class _Renderer(SphinxRenderer):
    def render_heading(self, token: SyntaxTreeNode) -> None:
        """Make the first heading the title, and the others rubrics.

        The others recur on every page, and as sections they would become clashing labels.
        """
        if self.current_node is self.document:
            assert token.nester_tokens
            token.nester_tokens.opening.tag = "h1"
            super().render_heading(token)
            return
        rubric = nodes.rubric("", "", **{"heading-level": max(int(token.tag[1]) - 1, 2)})
        with self.current_node_context(rubric, append=True):
            self.render_children(token)

    def render_hr(self, token: SyntaxTreeNode) -> None:
        """Drop a horizontal rule. docutils allows a transition only in some places."""

    def render_fence(self, token: SyntaxTreeNode) -> None:
        code, language = token.content.rstrip("\n"), "python" if token.info == "python" else "text"
        # A signature need not be valid Python.
        self.current_node.append(nodes.literal_block(code, code, language=language, force=True))

    def render_table(self, token: SyntaxTreeNode) -> None:
        """Drop a table that has only a header, on which docutils' writers fail."""
        if len(token.children) > 1:
            super().render_table(token)

    def render_link(self, token: SyntaxTreeNode) -> None:
        """Keep web links and `doc:` links to other documents. Any other link becomes plain text."""
        url, inner = str(token.attrs["href"]), nodes.inline()
        with self.current_node_context(inner):
            self.render_children(token)
        link: nodes.Element = inner
        if is_web_url(url):
            link = nodes.reference("", "", inner, refuri=url)
        elif url.startswith("doc:"):
            link = addnodes.pending_xref(
                "",
                inner,
                refdomain="std",
                reftype="doc",
                reftarget=f"/{unquote(url.removeprefix('doc:'))}",
                refexplicit=True,
            )
        self.current_node.append(link)

    def render_html_inline(self, token: SyntaxTreeNode) -> None:
        """Show HTML as text, except for `<br>`."""
        if _LINE_BREAK.fullmatch(token.content):
            self.render_hardbreak(token)
            self.current_node.append(nodes.Text("\n"))
        else:
            self.current_node.append(nodes.Text(token.content))

    def render_maths(self, token: SyntaxTreeNode) -> None:
        """Write a formula as MathML in HTML, and as code in other formats.

        Sphinx's own maths is avoided, because MathJax and LaTeX would obey `\\href` and `\\input`.
        """
        code = nodes.literal(token.content, token.content)
        if drawn := mathml(token.content.strip("$"), display=token.content.startswith("$$")):
            self.current_node.append(nodes.raw("", drawn, format="html"))
            self.current_node.append(addnodes.only("", code, expr="not html"))
        else:
            self.current_node.append(code)
