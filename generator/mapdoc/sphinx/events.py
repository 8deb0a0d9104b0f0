"""What the extension does at each step of a build."""

import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import ExtensionError
from sphinx.util import logging

from mapdoc.catalogue.load import load_catalogue
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Unreadable
from mapdoc.records.project import Project
from mapdoc.sphinx.pages import documents
from mapdoc.sphinx.parser import toctree
from mapdoc.sphinx.sources import ProjectWithPages
from mapdoc.views.addresses import HOME
from mapdoc.website.summary import object_role

_LOGGER = logging.getLogger(__name__)
_FOLDER = re.compile(r"[\w-]+(/[\w-]+)*")
# Their themes put the toctree on every page, so thousands of entries make a build quadratic.
_BUILDERS_WITH_SIDEBARS = ("html", "dirhtml")


class Pages:
    index: str
    generated: frozenset[str]
    objects: dict[str, tuple[str, str]]
    """Each API's document, and its kind of Python object."""
    adds_index: bool
    """Whether the root document gets a toctree, because no page of the user's names the index."""

    def connect(self, app: Sphinx) -> None:
        app.connect("builder-inited", self.generate)
        app.connect("env-get-outdated", self.outdated_root)
        app.connect("source-read", self.hide_source, priority=0)
        # Before Sphinx collects the toctrees.
        app.connect("doctree-read", self.add_index, priority=400)
        app.connect("env-updated", self.note_objects)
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
            pages, of_api = documents(project, catalogue, folder, lists_all=lists_all)
            sources = ProjectWithPages(app.project, Path(app.doctreedir, "mapdoc"), pages)
        except (CannotRun, Unreadable) as error:
            raise ExtensionError(f"mapdoc: {error}") from None
        for fault in catalogue.problems:
            place = f"{project.root / fault.path}:{fault.line}"
            _LOGGER.warning("%s: %s", fault.rule, fault.message, location=place, type="mapdoc")
        app.project = app.env.project = sources
        self.index, self.generated = f"{folder}/{HOME}", sources.generated
        self.objects = {
            api: (of_api[api], object_role(mapping)) for api, mapping in catalogue.mappings.items()
        }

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

    def note_objects(self, app: Sphinx, env: BuildEnvironment) -> set[str]:
        """Returns the user's documents, if a reference in them may now lead elsewhere."""
        domain = env.domains.python_domain
        for api, (name, role) in self.objects.items():
            if api not in domain.objects:
                env.current_document.docname = name
                # An alias gives way, with no warning, to the user's own description of that name.
                domain.note_object(api, role, "", aliased=True)
        changed = _remember(env, "mapdoc_objects", self.objects)
        return env.found_docs - self.generated if changed else set()

    def drop_edit_link(
        self, app: Sphinx, name: str, template: str, context: dict[str, Any], *_: object
    ) -> None:
        """Themes make it from the suffix, and the user's repository has no such file."""
        if name in self.generated:
            context["page_source_suffix"] = ""


def _remember(env: BuildEnvironment, name: str, value: object) -> bool:
    """Keep a value for the next build. Returns whether the last one had another."""
    changed = getattr(env, name, None) != value
    setattr(env, name, value)
    return changed
