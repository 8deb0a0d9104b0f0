"""A catalogue as Markdown documents: one for each API and namespace, and an index."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.load import Catalogue
from mapdoc.catalogue.mapping import Mapping
from mapdoc.conversion.resolving import resolve_api
from mapdoc.core.markdown import code_span, one_line
from mapdoc.records.naming import namespace_of
from mapdoc.records.project import Project
from mapdoc.sphinx.sources import PageSource
from mapdoc.upstream.escaping import escape_name, escape_paragraphs
from mapdoc.upstream.render.files import render_project
from mapdoc.views.addresses import HOME, Addresses
from mapdoc.views.label import LABELS, Grade, grade, label_of
from mapdoc.views.page import standing
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of
from mapdoc.views.summary import summary
from mapdoc.views.templating import environment, rendered, template_overrides
from mapdoc.website.listings import reading_order

_TITLE = re.compile(r"^#.*", re.MULTILINE)


class GeneratedPages(NamedTuple):
    pages: dict[str, PageSource]
    """The source of each document, by name."""
    document_of: dict[str, str]
    """The name of each API's document, by API."""


def generated_pages(
    project: Project, catalogue: Catalogue, folder: str, *, lists_all: bool
) -> GeneratedPages:
    """Render the documents, with names inside `folder`.

    With `lists_all`, each namespace's page has a toctree of its APIs' pages.
    """
    overrides = template_overrides(project)
    templates, phrases = environment(overrides), Phrases("zh", overrides)
    templates.globals["t"] = phrases
    templates.filters.update(name=escape_name, paragraphs=escape_paragraphs)
    addresses = Addresses(catalogue.mappings)
    document_of = {api: f"{folder}/{addresses.page(api)}" for api in catalogue.mappings}
    rendering = render_project(project, catalogue, catalogue.mappings)
    markdown = {api: rendering.files[path] for api, path in rendering.pages.items()}
    pages, members = {}, defaultdict(list)
    for api in sorted(catalogue.mappings, key=reading_order):
        mapping, real = catalogue.mappings[api], catalogue.canonical(api)
        label = label_of(resolve_api(project, mapping, real))
        graded = label and grade(label, phrases)
        members[namespace_of(api)].append((mapping, real and real.target, graded, document_of[api]))
        text = markdown.get(api) or rendered(
            templates,
            "sphinx/short.md.j2",
            mapping=mapping,
            real=real and real is not mapping and (real.api, document_of[real.api]),
            paragraphs=[
                *_short_text(mapping, phrases),
                *rendering.remarks[api].paragraphs(phrases),
            ],
        )
        pages[document_of[api]] = PageSource(_labelled(text, graded, phrases) if graded else text)
    namespaces, legend = [], [grade(label, phrases) for label in LABELS]
    for namespace, rows in members.items():
        name = f"{folder}/{addresses.namespace(namespace)}"
        text = rendered(
            templates, "sphinx/namespace.md.j2", namespace=namespace, rows=rows, legend=legend
        )
        pages[name] = PageSource(text, [document for *_, document in rows] if lists_all else [])
        namespaces.append((namespace, len(rows), name))
    text = rendered(
        templates,
        "sphinx/index.md.j2",
        title=text_of(project.settings.title, phrases) or phrases("site.title"),
        namespaces=namespaces,
    )
    pages[f"{folder}/{HOME}"] = PageSource(text, [document for *_, document in namespaces])
    return GeneratedPages(pages, document_of)


def _labelled(text: str, graded: Grade, phrases: Phrases) -> str:
    """Add the label and its meaning below a page's title. Upstream's format has no label."""
    line = escape_paragraphs(f"{graded.label}{phrases('mark.colon')}{graded.meaning}")
    return _TITLE.sub(lambda title: f"{title[0]}\n\n{line}\n", text, count=1)


def _short_text(mapping: Mapping, phrases: Phrases) -> Iterator[str]:
    """Yield the paragraphs of an API that has no page in upstream's format, only an index row."""
    record = mapping.record
    if not mapping.has_page:
        yield standing(record.state, record.alias_of, phrases)
    for variant in mapping.variants if mapping.has_page else ():
        section = variant.section
        yield code_span(one_line(mapping.api + (section.signature or "")))
        if section.paddle:
            yield code_span(one_line(section.paddle.api + (section.paddle.signature or "")))
        yield summary(mapping.api, variant, phrases)
    yield from (text.zh for text in (record.reason, record.description, record.main.prose) if text)
