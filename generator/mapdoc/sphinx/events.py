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
from mapdoc.sphinx.pages import documents
from mapdoc.sphinx.parser import toctree
from mapdoc.sphinx.sources import ProjectWithPages
from mapdoc.views.addresses import HOME

ROLE = "mapdoc"

_LOGGER = logging.getLogger(__name__)
_FOLDER = re.compile(r"[\w-]+(/[\w-]+)*")
# Their themes put the toctree on every page, so thousands of entries make a build quadratic.
_BUILDERS_WITH_SIDEBARS = ("html", "dirhtml")


class BuildEvents:
    index: str
    generated: frozenset[str]
    of_api: dict[str, str]
    """The name of each API's document."""
    adds_index: bool
    """Whether the root document gets a toctree, because no page of the user's names the index."""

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
            pages, self.of_api = documents(project, catalogue, folder, lists_all=lists_all)
            sources = ProjectWithPages(app.project, Path(app.doctreedir, "mapdoc"), pages)
        except (CannotRun, Unreadable) as error:
            raise ExtensionError(f"mapdoc: {error}") from None
        for fault in catalogue.problems:
            place = f"{project.root / fault.path}:{fault.line}"
            _LOGGER.warning("%s: %s", fault.rule, fault.message, location=place, type="mapdoc")
        app.project = app.env.project = sources
        self.index, self.generated = f"{folder}/{HOME}", sources.generated

    def outdated_root(self, app: Sphinx, env: BuildEnvironment, *_: set[str]) -> list[str]:
        own = (env.doc2path(name).read_bytes() for name in env.found_docs - self.generated)
        self.adds_index = not any(self.index.encode() in text for text in own)
        changed = _remember(env, "mapdoc_adds_index", self.adds_index)
        return [app.config.root_doc] if changed and app.config.root_doc in env.found_docs else []

    def hide_source(self, app: Sphinx, name: str, source: list[str]) -> None:
        """Many a conf.py runs each source through Jinja, which a record's text must not reach."""
        if name in self.generated:
            source[0] = ""

    def add_index(self, app: Sphinx, doctree: nodes.document) -> None:
        name = app.env.docname
        if self.adds_index and name == app.config.root_doc and name not in self.generated:
            top = next(doctree.findall(nodes.section), doctree)
            top.append(toctree(name, [self.index], hidden=False))

    def outdated_references(self, app: Sphinx, env: BuildEnvironment) -> set[str]:
        """Returns the user's documents, if a reference in them may now lead elsewhere."""
        changed = _remember(env, "mapdoc_documents", self.of_api)
        return env.found_docs - self.generated if changed else set()

    def resolve_reference(
        self, app: Sphinx, env: BuildEnvironment, reference: pending_xref, text: nodes.Element
    ) -> nodes.reference | None:
        for api in _names_meant(reference):
            if api in self.of_api:
                page = self.of_api[api]
                return make_refnode(app.builder, reference["refdoc"], page, None, text, api)
        return None

    def drop_edit_link(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], *_: object
    ) -> None:
        """Themes make it from the suffix, and the user's repository has no such file."""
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
    """Keep a value for the next build. Returns whether the last one had another."""
    changed = getattr(env, name, None) != value
    setattr(env, name, value)
    return changed
