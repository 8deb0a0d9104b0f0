"""A catalogue as the files of upstream's format."""

import json
from collections.abc import Callable, Container, Iterable
from pathlib import Path
from typing import NamedTuple

from mapdoc.catalogue.link_lists import with_inventory_links
from mapdoc.catalogue.links import is_web_url
from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.resolved import Resolved, resolve_api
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
from mapdoc.upstream.render.table import with_plain_rows
from mapdoc.views.addresses import Addresses
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import environment, rendered, template_overrides

LinkTo = Callable[[str], str]
"""Gives the address of an API's page on the site."""


class Rendering(NamedTuple):
    files: dict[str, str]
    """The text of each file, by its path."""
    pages: dict[str, str]
    """The path of each API that has a page."""
    remarks: dict[str, Remarks]
    """For each API that has only a row of the index."""


class PageRenderer:
    def __init__(
        self, glossary: Glossary, overrides: Path | None, language: str, link_to: LinkTo | None
    ) -> None:
        self.templates, self.phrases = environment(overrides), Phrases(language, overrides)
        self._glossary, self._link_to = glossary, link_to

    def filed(self, resolved: Resolved) -> Mapping:
        return with_plain_rows(as_filed(resolved, self._glossary, self.phrases), self._glossary)

    def page(self, resolved: Resolved, filed: Mapping) -> str:
        address = self._link_to(filed.api) if self._link_to else None
        page = page_view(resolved, filed, address, self.phrases)
        return rendered(self.templates, "upstream/page.md.j2", page=page)


def render_project(project: Project, catalogue: Catalogue, chosen: Container[str]) -> Rendering:
    """With the project's evidence, inventories and templates."""
    linked = Catalogue(with_inventory_links(project, one) for one in catalogue.mappings.values())
    apis = [
        resolve_api(project, one, linked.canonical(api))
        for api, one in linked.mappings.items()
        if api in chosen
    ]
    link_to = _site_links(project.settings.site_url, catalogue)
    renderer = PageRenderer(project.glossary, template_overrides(project), "zh", link_to)
    return render_apis(apis, renderer, _letter_case_twins(linked, chosen, project, renderer))


def _letter_case_twins(
    catalogue: Catalogue, chosen: Container[str], project: Project, renderer: PageRenderer
) -> list[Mapping]:
    """A page's file name depends on its twin's, whether or not that is rendered too."""
    lowered = {api.lower() for api in catalogue.mappings if api in chosen}
    return [
        renderer.filed(resolve_api(project, one, catalogue.canonical(api)))
        for api, one in catalogue.mappings.items()
        if api not in chosen and api.lower() in lowered
    ]


def _site_links(site_url: str | None, catalogue: Catalogue) -> LinkTo | None:
    if site_url is None:
        return None
    if not is_web_url(site_url):
        raise CannotRun(f"the settings give `{site_url}` for `site_url`, which is no web address.")
    addresses = Addresses(catalogue.mappings)
    return lambda api: f"{site_url.rstrip('/')}/{addresses.url(api)}"


def render_apis(
    apis: list[Resolved], renderer: PageRenderer, twins: Iterable[Mapping] = ()
) -> Rendering:
    phrases, resolved = renderer.phrases, {one.mapping.api: one for one in apis}
    catalogue = Catalogue(map(renderer.filed, apis))
    paths = page_paths([*catalogue.mappings.values(), *twins])
    pages = {api: path for api, path in paths.items() if api in resolved}
    files = {}
    export = []
    for api, path in progress(pages.items(), "Rendering pages", len(pages)):
        files[path] = renderer.page(resolved[api], catalogue.mappings[api])
        export.append(export_entry(catalogue.mappings[api], path, phrases))
    rows = (one for api, one in resolved.items() if api not in pages)
    said = {one.mapping.api: row_remarks(one, resolved, phrases) for one in rows}
    groups = index_view(catalogue, pages, said, phrases)
    files[INDEX_FILE] = rendered(renderer.templates, "upstream/index.md.j2", groups=groups)
    files[EXPORT_FILE] = json.dumps(export, indent=4, ensure_ascii=False) + "\n"
    return Rendering(files, pages, said)


def incomplete_files(catalogue: Catalogue, files: Iterable[str]) -> set[str]:
    """Those that may lack something, because a record loaded in part or not at all."""
    faulty = {finding.path for finding in catalogue.problems}
    apis = {api for api, one in catalogue.mappings.items() if one.path in faulty}
    pages = {path for path in files if api_of_file(path) in apis}
    return {INDEX_FILE, EXPORT_FILE, *pages} if faulty else set()
