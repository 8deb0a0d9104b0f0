"""The Markdown pages by API, for those who publish them at addresses of their own."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.records.project import Project
from mapdoc.upstream.render.files import render_files
from mapdoc.views.templating import template_overrides


def markdown_pages(project: Project, mappings: Iterable[Mapping]) -> dict[str, str]:
    """Each as `mapdoc render` writes it. An alias, or an API with no mapping, has none."""
    catalogue = Catalogue(mappings)
    files = render_files(catalogue, project.glossary, template_overrides(project))
    by_stem = {PurePosixPath(path).stem: text for path, text in files.items() if "/" in path}
    return {api: by_stem[stem] for api, stem in catalogue.slugs.items() if stem in by_stem}
