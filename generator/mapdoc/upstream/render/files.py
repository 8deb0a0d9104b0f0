"""A catalogue as the files of upstream's format."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mapdoc.catalogue.link_lists import with_inventory_links
from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.resolved import Resolved, resolve_api
from mapdoc.core.progress import progress
from mapdoc.records.glossary import Glossary
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import Project
from mapdoc.upstream.grammar import EXPORT_FILE, INDEX_FILE
from mapdoc.upstream.render.export import export_entry
from mapdoc.upstream.render.filing import as_filed, page_paths
from mapdoc.upstream.render.index import index_view
from mapdoc.upstream.render.page import page_view, table_of
from mapdoc.upstream.render.remarks import remarks
from mapdoc.upstream.render.table import with_plain_rows
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import environment, rendered, template_overrides


class Rendering(NamedTuple):
    files: dict[str, str]
    """The text of each file, by its path."""
    pages: dict[str, str]
    """The path of each API that has a page."""
    remarks: dict[str, list[str]]


def render_project(project: Project, catalogue: Catalogue) -> Rendering:
    """With the project's evidence, inventories and templates."""
    linked = Catalogue(with_inventory_links(project, one) for one in catalogue.mappings.values())
    apis = [
        resolve_api(project, one, linked.canonical(api)) for api, one in linked.mappings.items()
    ]
    return render_apis(apis, project.glossary, template_overrides(project))


def render_apis(apis: list[Resolved], glossary: Glossary, overrides: Path | None) -> Rendering:
    templates = environment(overrides)
    phrases = Phrases("zh", overrides)
    said = {one.mapping.api: list(remarks(one, phrases)) for one in apis}
    catalogue = Catalogue(
        with_plain_rows(as_filed(one, glossary, phrases), glossary) for one in apis
    )
    pages = page_paths(catalogue.mappings.values())
    files = {}
    export = []
    for api, path in progress(pages.items(), "Rendering pages", len(pages)):
        mapping = catalogue.mappings[api]
        tables = [table_of(mapping, variant, phrases) for variant in mapping.variants]
        page = page_view(mapping, tables, said[api], phrases)
        files[path] = rendered(templates, "upstream/page.md.j2", page=page)
        export.append(export_entry(mapping, path, tables[0]))
    groups = index_view(catalogue, pages, said, phrases)
    files[INDEX_FILE] = rendered(templates, "upstream/index.md.j2", groups=groups)
    files[EXPORT_FILE] = json.dumps(export, indent=4, ensure_ascii=False) + "\n"
    return Rendering(files, pages, said)


def incomplete_files(catalogue: Catalogue, files: Iterable[str]) -> set[str]:
    """Those that may lack something, because a record loaded in part or not at all."""
    faulty = {finding.path for finding in catalogue.problems}
    apis = {api for api, one in catalogue.mappings.items() if one.path in faulty}
    pages = {path for path in files if api_of_file(path) in apis}
    return {INDEX_FILE, EXPORT_FILE, *pages} if faulty else set()
