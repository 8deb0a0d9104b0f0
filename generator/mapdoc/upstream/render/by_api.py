"""The Markdown pages by API, for those who publish them at addresses of their own."""

from collections.abc import Iterable

from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.records.project import Project
from mapdoc.upstream.render.files import render_project


def markdown_pages(project: Project, mappings: Iterable[Mapping]) -> dict[str, str]:
    """Each as `mapdoc render` writes it. An alias, or an API with no mapping, has none."""
    rendering = render_project(project, Catalogue(mappings))
    return {api: rendering.files[path] for api, path in rendering.pages.items()}
