"""Rendering a catalogue as the files of upstream's format: pages, index and JSON export."""

import json
from collections.abc import Callable, Collection, Container, Iterable
from pathlib import Path
from typing import NamedTuple

from mapdoc.catalogue.links import is_web_url
from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.errors import CannotRun
from mapdoc.core.progress import progress
from mapdoc.records.glossary import Glossary
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import Project
from mapdoc.upstream.grammar import EXPORT_FILE, INDEX_FILE
from mapdoc.upstream.render.export import export_entry
from mapdoc.upstream.render.filing import as_filed, page_paths
from mapdoc.upstream.render.index import index_view
from mapdoc.upstream.render.page import page_view
from mapdoc.upstream.render.remarks import Remarks, row_remarks
from mapdoc.upstream.render.table import MarkdownRow, table_rows
from mapdoc.views.addresses import Addresses
from mapdoc.views.linked import resolve_with_links
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import environment, rendered, template_overrides

LinkTo = Callable[[str], str]
"""Gives the address of an API's page on the site."""


class Rendering(NamedTuple):
    files: dict[str, str]
    """The text of each file, by its path."""
    pages: dict[str, str]
    """The path of each page, by its API."""
    remarks: dict[str, Remarks]
    """The warnings and advice for each API that has no page, to go in its row of the index."""


class PageRenderer:
    def __init__(
        self, glossary: Glossary, overrides: Path | None, language: str, link_to: LinkTo | None
    ) -> None:
        self.templates, self.phrases = environment(overrides), Phrases(language, overrides)
        self.glossary, self.link_to = glossary, link_to or (lambda api: "")

    def page(self, resolved: Resolved, filed: Mapping) -> tuple[str, list[MarkdownRow]]:
        """Return the page's text, and the rows of its first table for the JSON export."""
        tables = [table_rows(variant, filed.category, self.phrases) for variant in filed.variants]
        page = page_view(resolved, filed, tables, self.link_to(filed.api), self.phrases)
        return rendered(self.templates, "upstream/page.md.j2", page=page), tables[0]


def markdown_pages(
    project: Project, apis: Iterable[Resolved], language: str, link_to: LinkTo
) -> dict[str, str]:
    """The text of each API's Markdown page, for the site. Some categories have no page."""
    renderer = PageRenderer(project.glossary, template_overrides(project), language, link_to)
    filed = ((one, as_filed(one, project.glossary, renderer.phrases)) for one in apis)
    return {page.api: renderer.page(one, page)[0] for one, page in filed if page.category.folder}


def render_project(project: Project, catalogue: Catalogue, chosen: Collection[str]) -> Rendering:
    """Render the `chosen` APIs, with the project's evidence, link inventories and templates."""
    # A page's file name depends on any API that differs only in case, even one that is not chosen.
    lowered = {api.lower() for api in chosen}
    apis = [
        resolve_with_links(project, one, catalogue.canonical(api))
        for api, one in catalogue.mappings.items()
        if api.lower() in lowered
    ]
    link_to = _site_links(project.settings.site_url, catalogue)
    renderer = PageRenderer(project.glossary, template_overrides(project), "zh", link_to)
    return render_apis(apis, chosen, renderer)


def _site_links(site_url: str | None, catalogue: Catalogue) -> LinkTo | None:
    if site_url is None:
        return None
    if not is_web_url(site_url):
        raise CannotRun(f"the settings give `{site_url}` for `site_url`, which is no web address.")
    addresses = Addresses(catalogue.mappings)
    return lambda api: f"{site_url.rstrip('/')}/{addresses.url(api)}"


def render_apis(apis: list[Resolved], chosen: Container[str], renderer: PageRenderer) -> Rendering:
    """Render the pages, the index and the JSON export for those of `apis` that are `chosen`."""
    phrases = renderer.phrases
    resolved = {one.mapping.api: one for one in apis if one.mapping.api in chosen}
    filed = [as_filed(one, renderer.glossary, phrases) for one in apis]
    catalogue = Catalogue(one for one in filed if one.api in chosen)
    pages = {api: path for api, path in page_paths(filed).items() if api in chosen}
    files = {}
    export = []
    for api, path in progress(pages.items(), "Rendering pages", len(pages)):
        files[path], table = renderer.page(resolved[api], catalogue.mappings[api])
        export.append(export_entry(catalogue.mappings[api], path, table))
    rows = ((api, one) for api, one in resolved.items() if api not in pages)
    remarks = {api: row_remarks(one, resolved, phrases) for api, one in rows}
    groups = index_view(catalogue, pages, remarks, phrases)
    files[INDEX_FILE] = rendered(renderer.templates, "upstream/index.md.j2", groups=groups)
    files[EXPORT_FILE] = json.dumps(export, indent=4, ensure_ascii=False) + "\n"
    return Rendering(files, pages, remarks)


def incomplete_files(catalogue: Catalogue, files: Iterable[str]) -> set[str]:
    """The rendered files that may be incomplete, because a record failed to load in full."""
    faulty = {finding.path for finding in catalogue.problems}
    apis = {api for api, one in catalogue.mappings.items() if one.path in faulty}
    pages = {path for path in files if api_of_file(path) in apis}
    return {INDEX_FILE, EXPORT_FILE, *pages} if faulty else set()
