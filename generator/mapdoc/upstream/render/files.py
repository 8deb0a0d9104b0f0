"""A catalogue as the files of upstream's format."""

import json
from collections.abc import Iterable
from pathlib import Path

from mapdoc.catalogue.load import Catalogue
from mapdoc.core.progress import progress
from mapdoc.records.glossary import Glossary
from mapdoc.upstream.grammar import EXPORT_FILE, INDEX_FILE, PAGES_FOLDER
from mapdoc.upstream.render.export import export_entry
from mapdoc.upstream.render.index import index_view
from mapdoc.upstream.render.page import page_view, table_of
from mapdoc.upstream.render.table import with_plain_rows
from mapdoc.views.phrases import Phrases
from mapdoc.views.templating import environment, rendered


def render_files(
    catalogue: Catalogue, glossary: Glossary, overrides: Path | None
) -> dict[str, str]:
    """The text of each file, by its path."""
    catalogue = Catalogue(with_plain_rows(m, glossary) for m in catalogue.mappings.values())
    templates = environment(overrides)
    phrases = Phrases("zh", overrides)
    pages = {
        api: f"{PAGES_FOLDER}/{mapping.category.folder}/{catalogue.slugs[api]}.md"
        for api, mapping in catalogue.mappings.items()
        if mapping.category.folder
    }
    files = {}
    export = []
    for api, path in progress(pages.items(), "Rendering pages", len(pages)):
        mapping = catalogue.mappings[api]
        tables = [table_of(mapping, variant, phrases) for variant in mapping.variants]
        page = page_view(mapping, tables, phrases)
        files[path] = rendered(templates, "upstream/page.md.j2", page=page)
        export.append(export_entry(mapping, path, tables[0]))
    groups = index_view(catalogue, pages, phrases)
    files[INDEX_FILE] = rendered(templates, "upstream/index.md.j2", groups=groups)
    files[EXPORT_FILE] = json.dumps(export, indent=4, ensure_ascii=False) + "\n"
    return files


def incomplete_files(catalogue: Catalogue, files: Iterable[str]) -> set[str]:
    """Those that may lack something, because a record loaded in part or not at all."""
    faulty = {finding.path for finding in catalogue.problems}
    stems = {catalogue.slugs[api] for api, one in catalogue.mappings.items() if one.path in faulty}
    pages = {path for path in files if Path(path).stem in stems}
    return {INDEX_FILE, EXPORT_FILE, *pages} if faulty else set()
