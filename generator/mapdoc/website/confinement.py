"""A Sphinx extension that keeps the manual's pages from running code or reading outside files.

Sphinx reads a copy of the manual that holds no symbolic links. Anything refused is left out of the
page, with a warning at its line.
"""

from os.path import abspath, realpath
from pathlib import Path
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst.directives.misc import Raw
from docutils.parsers.rst.languages import zh_cn
from markdown_it.tree import SyntaxTreeNode
from myst_parser.config.main import TopmatterReadError, merge_file_level, read_topmatter
from myst_parser.mdit_to_docutils.sphinx_ import SphinxRenderer
from myst_parser.parsers.mdit import create_md_parser
from myst_parser.parsers.sphinx_ import MystParser
from myst_parser.warnings_ import create_warning
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.directives.code import LiteralInclude
from sphinx.directives.other import Include
from sphinx.directives.patches import CSVTable
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

_LOGGER = logging.getLogger(__name__)


def _outside_message(name: str) -> str:
    return f"`{name}` is outside the manual's folder, so it is left out."


def _is_within(path: Path | str, folder: Path) -> bool:
    """Whether `path` is inside `folder`, both with and without symbolic links resolved.

    Some of docutils' directives resolve `..` before following links, and some after.
    """
    if len(str(path).splitlines()) > 1:
        return False  # docutils joins the lines, which could make `..` of an innocent name.
    return all(Path(way(path)).is_relative_to(folder) for way in (abspath, realpath))


def _is_in_manual(env: BuildEnvironment, name: str) -> bool:
    return _is_within(env.relfn2path(name)[1], env.srcdir)


def _may_include(env: BuildEnvironment, name: str) -> bool:
    """Whether `name` is in the manual, or is a standard file of docutils such as `<isonum.txt>`."""
    if name.startswith("<") and name.endswith(">"):
        return name[1:-1] in {file.name for file in Path(Include.standard_include_path).iterdir()}
    return _is_in_manual(env, name)


class _LiteralInclude(LiteralInclude):
    def run(self) -> list[nodes.Node]:
        for name in filter(None, (self.arguments[0], self.options.get("diff"))):
            if not _is_in_manual(self.env, name):
                raise self.warning(_outside_message(name))
        return super().run()


class _Include(Include):
    # Without the `parser` option, which names a module to import.
    option_spec: ClassVar[dict[str, Any]] = {
        name: check for name, check in (Include.option_spec or {}).items() if name != "parser"
    }

    def run(self) -> Any:
        if not _may_include(self.env, self.arguments[0]):
            raise self.warning(_outside_message(self.arguments[0]))
        return super().run()


def _check_file_and_url(directive: SphinxDirective) -> None:
    """Refuse a directive that has a `:url:`, or a `:file:` outside the manual."""
    if url := directive.options.get("url"):
        raise directive.warning(_outside_message(url))
    if name := directive.options.get("file"):
        page = Path(directive.state.document.current_source or "")
        if not _is_within(page.parent / name, directive.env.srcdir):
            raise directive.warning(_outside_message(name))


class _Raw(Raw, SphinxDirective):
    def run(self) -> Any:
        _check_file_and_url(self)
        return super().run()


class _CSVTable(CSVTable, SphinxDirective):
    def run(self) -> Any:
        _check_file_and_url(self)
        return super().run()


class _Renderer(SphinxRenderer):
    def run_directive(
        self, name: str, first_line: str, content: str, position: int, *more: Any, **options: Any
    ) -> list[nodes.Element]:
        """Run a directive, but refuse to `include` a file outside the manual.

        MyST runs its own `include`, and not the `_Include` that is registered.
        """
        is_include = zh_cn.directives.get(name.lower(), name.lower()) == "include"
        if is_include and not _may_include(self.sphinx_env, first_line.strip()):
            return [self.reporter.warning(_outside_message(first_line.strip()), line=position)]
        return super().run_directive(name, first_line, content, position, *more, **options)

    def render_substitution(self, token: SyntaxTreeNode, inline: bool) -> None:
        """Render `{{ key }}` only for a defined key. MyST would run anything else as Jinja code."""
        if token.content.strip() in self.md_config.substitutions:
            super().render_substitution(token, inline)
        else:
            message = "A substitution must be a key of `substitutions`, so this one is left out."
            self.reporter.warning(message, line=token.map[0] if token.map else None)


class _MarkdownParser(MystParser):
    """MyST's parser, with `_Renderer` in place of MyST's own renderer."""

    def parse(self, inputstring: str, document: nodes.document) -> None:
        config = document.settings.env.myst_config
        try:
            front_matter = read_topmatter(inputstring) or {}
        except TopmatterReadError:
            front_matter = {}  # The renderer warns of it.

        def warn(kind: Any, message: str) -> None:
            create_warning(document, message, kind, line=1, append_to=document)

        parser = create_md_parser(merge_file_level(config, front_matter, warn), _Renderer)
        parser.options["document"] = document
        parser.render(inputstring)


def _is_foreign_file(env: BuildEnvironment, address: str) -> bool:
    """Whether `address` is a file outside the manual. A URL is not: Sphinx only links to it."""
    return "://" not in address and not _is_in_manual(env, address)


def _leave_out_foreign_files(app: Sphinx, doctree: nodes.document) -> None:
    """Remove images and downloads that are outside the manual, before Sphinx lists them to copy."""
    for image in list(doctree.findall(nodes.image)):
        # To embed an image, docutils opens its address, which may be a `file:` one.
        if image.get("loading") == "embed":
            del image["loading"]
        if not image["uri"].startswith("data:") and _is_foreign_file(app.env, image["uri"]):
            _LOGGER.warning(_outside_message(image["uri"]), location=image)
            image.replace_self(nodes.inline(text=image.get("alt", "")))
    for link in list(doctree.findall(addnodes.download_reference)):
        if _is_foreign_file(app.env, link["reftarget"]):
            _LOGGER.warning(_outside_message(link["reftarget"]), location=link)
            link.replace_self(link.children)


def setup(app: Sphinx) -> None:
    confined: dict[str, type[SphinxDirective]] = {
        "literalinclude": _LiteralInclude,
        "include": _Include,
        "raw": _Raw,
        "csv-table": _CSVTable,
    }
    # A directive's Chinese name would lead to docutils' own class, so register those names too.
    confined |= {name: confined[one] for name, one in zh_cn.directives.items() if one in confined}
    for name, directive in confined.items():
        app.add_directive(name, directive, override=True)
    app.add_source_parser(_MarkdownParser, override=True)
    app.connect("doctree-read", _leave_out_foreign_files, priority=100)
