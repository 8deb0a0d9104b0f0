"""What the extension does at each step of a build."""

import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.addnodes import pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError
from sphinx.util import logging
from sphinx.util.nodes import make_refnode

from mapdoc.catalogue.load import load_catalogue
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Unreadable
from mapdoc.records.project import Project
from mapdoc.sphinx.pages import generated_pages
from mapdoc.sphinx.parser import toctree
from mapdoc.sphinx.sources import ProjectWithPages
from mapdoc.views.addresses import HOME

ROLE = "mapdoc"

_LOGGER = logging.getLogger(__name__)
_FOLDER = re.compile(r"[\w-]+(/[\w-]+)*")
# Themes for these builders put the toctree on every page, so a long one is quadratic.
_BUILDERS_WITH_SIDEBARS = ("html", "dirhtml")


class BuildEvents:
    """The handlers of Sphinx's events, and the state that they share during one build."""

    index: str
    """The name of the generated index document."""
    generated: frozenset[str]
    """The names of all generated documents."""
    document_of: dict[str, str]
    """The name of each API's document, by API."""
    adds_index: bool
    """Whether the root document must link to the generated index, as no other page names it."""

    def connect(self, app: Sphinx) -> None:
        app.connect("builder-inited", self.generate)
        app.connect("env-get-outdated", self.outdated_root)
        app.connect("source-read", self.hide_source, priority=0)
        # Before Sphinx collects the toctrees.
        app.connect("doctree-read", self.add_index, priority=400)
        app.connect("env-updated", self.outdated_references)
        # Last, so that a link to the project's own objects or through intersphinx keeps its target.
        app.connect("missing-reference", self.resolve_reference, priority=999)
        app.connect("html-page-context", self.drop_edit_link)

    def generate(self, app: Sphinx) -> None:
        """Write the generated pages, and add them to Sphinx's sources."""
        folder = app.config.mapdoc_folder
        if not _FOLDER.fullmatch(str(folder)):
            raise ExtensionError(f"`mapdoc_folder` must be a name like `api/diff`, not {folder!r}.")
        project = Project.around(Path(app.confdir))
        if project is None:
            raise ExtensionError(
                f"mapdoc found no `mappings` folder in or above {app.confdir}. "
                "Start a project with `mapdoc init`."
            )
        lists_all = app.builder.name not in _BUILDERS_WITH_SIDEBARS
        try:
            catalogue = load_catalogue(project)
            catalogue.require_records(project)
            pages, self.document_of = generated_pages(
                project, catalogue, folder, lists_all=lists_all
            )
            sources = ProjectWithPages(app.project, Path(app.doctreedir, "mapdoc"), pages)
        except (CannotRun, Unreadable) as error:
            raise ExtensionError(f"mapdoc: {error}") from None
        for fault in catalogue.problems:
            place = f"{project.root / fault.path}:{fault.line}"
            _LOGGER.warning("%s: %s", fault.rule, fault.message, location=place, type="mapdoc")
        app.project = app.env.project = sources
        self.index, self.generated = f"{folder}/{HOME}", sources.generated

    def outdated_root(self, app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
        """Decide whether to add the index to the root document, and reread that if this changed."""
        own = (env.doc2path(name).read_bytes() for name in env.found_docs - self.generated)
        self.adds_index = not any(self.index.encode() in text for text in own)
        changed = _remember(env, "mapdoc_adds_index", self.adds_index)
        return [app.config.root_doc] if changed and app.config.root_doc in env.found_docs else []

    def hide_source(self, app: Sphinx, name: str, source: list[str]) -> None:
        """Blank a generated page's source, because many a `conf.py` runs sources through Jinja.

        `PageParser` reads the file itself.
        """
        if name in self.generated:
            source[0] = ""

    def add_index(self, app: Sphinx, doctree: nodes.document) -> None:
        """Add a toctree with the generated index to the root document, if `adds_index` says so."""
        name = app.env.docname
        if self.adds_index and name == app.config.root_doc and name not in self.generated:
            top = next(doctree.findall(nodes.section), doctree)
            top.append(toctree(name, [self.index], hidden=False))

    def outdated_references(self, app: Sphinx, env: BuildEnvironment) -> set[str]:
        """Make Sphinx rewrite the user's pages if an API's page was added, removed or moved."""
        changed = _remember(env, "mapdoc_documents", self.document_of)
        return env.found_docs - self.generated if changed else set()

    def resolve_reference(
        self, app: Sphinx, env: BuildEnvironment, reference: pending_xref, text: nodes.Element
    ) -> nodes.reference | None:
        """Link an unresolved reference to an API's page, if it names an API that has a record."""
        for api in _names_meant(reference):
            if api in self.document_of:
                page = self.document_of[api]
                return make_refnode(app.builder, reference["refdoc"], page, None, text, api)
        return None

    def drop_edit_link(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], *_: object
    ) -> None:
        """Hide the theme's edit link on a generated page, which is not in the user's repository."""
        if name in self.generated:
            context["page_source_suffix"] = ""


def _names_meant(reference: pending_xref) -> list[str]:
    """The full Python names that a reference may stand for, in the order that Sphinx tries."""
    if reference["reftype"] not in (ROLE, "any") and reference.get("refdomain") != "py":
        return []
    name = reference["reftarget"].removesuffix("()")
    module, owner = reference.get("py:module"), reference.get("py:class")
    scopes: list[list[str]] = [[], [owner], [module], [module, owner]]
    return [".".join([*scope, name]) for scope in scopes if all(scope)]


def _remember(env: BuildEnvironment, name: str, value: object) -> bool:
    """Store a value for the next build, and return whether it differs from the last build's."""
    changed = getattr(env, name, None) != value
    setattr(env, name, value)
    return changed
