"""The Markdown pages that the site publishes beside its own."""

from collections.abc import Callable, Iterable

from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.project import Project
from mapdoc.upstream.render.files import PageRenderer
from mapdoc.views.templating import template_overrides


def markdown_pages(
    project: Project, apis: Iterable[Resolved], language: str, link_to: Callable[[str], str]
) -> dict[str, str]:
    """By API. An alias, or an API with no mapping, has none."""
    renderer = PageRenderer(project.glossary, template_overrides(project), language, link_to)
    filed = ((resolved, renderer.filed(resolved)) for resolved in apis)
    return {one.api: renderer.page(resolved, one) for resolved, one in filed if one.category.folder}
