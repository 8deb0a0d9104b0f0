"""The site in one language: the list of generated pages, and what each is rendered from."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.stamps import digest
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.project import Project
from mapdoc.views import addresses as at
from mapdoc.views.addresses import category_document, href
from mapdoc.views.fragment import Fragments, Link
from mapdoc.views.prose import prose, text_of
from mapdoc.website.api_pages import ApiPage, api_pages
from mapdoc.website.coverage import Coverage, coverage
from mapdoc.website.inputs import Inputs
from mapdoc.website.listings import (
    Listed,
    by_target,
    filters,
    legend,
    listed,
    lookalikes,
    reading_order,
)
from mapdoc.website.manual import Guides, chapter_for_language, manual_folder, markdown_chapters
from mapdoc.website.site_records import SiteRecords

_NAMESPACES_SHOWN = 16


class Document(NamedTuple):
    """A generated page: an API's if `api_page` is set, or else `template` rendered with `views`."""

    name: str
    """Its path in the site without a suffix, as in `api/torch.abs`."""
    title: str
    version: str
    """A digest that changes whenever the page's content would."""
    trail: tuple[Link, ...] = ()
    """The breadcrumb links above its title."""
    api_page: ApiPage | None = None
    template: str = ""
    views: Mapping[str, object] = {}


class LanguageSite:
    """Lists the generated pages of one language in `documents`, and renders them on request."""

    def __init__(
        self,
        records: SiteRecords,
        covered: Coverage,
        pages: Iterable[ApiPage],
        fragments: Fragments,
        languages: tuple[str, ...],
    ) -> None:
        self.records = records
        self.addresses = records.addresses
        self.coverage, self._total = covered.namespaces, covered.total
        self.fragments = fragments
        self.languages = languages
        self.phrases = phrases = fragments.phrases
        self.language = phrases.language
        self.project = records.project
        self.settings = records.project.settings
        self.manual = manual_folder(records.project)
        title = text_of(self.settings.title, phrases) or phrases("site.title")
        self.title = " ".join(title.split())
        self.left_out = [
            (prose(reason, self.language), apis) for reason, apis in covered.left_out.items()
        ]
        self.rows = {
            api: listed(records.by_api[api], self.addresses, phrases)
            for api in sorted(records.summaries, key=reading_order)
        }
        self.legend = legend(self.rows.values())
        self.documents = {
            document.name: document
            for document in (*self._overviews(), *self._indexes(), *self._api_documents(pages))
        }

    def body(self, document: Document, resolve: Callable[[ApiPage], Resolved] | None = None) -> str:
        """Render the HTML below a page's title.

        An API's page uses the record as it was loaded. `serve` passes `resolve` to read it again.
        """
        page = document.api_page
        if page is None:
            return self.fragments.render(document.template, **document.views)
        resolved = resolve(page) if resolve else self.records.resolved(page.api)
        template = "mapping" if resolved.mapping.has_page else "short"
        return self.fragments.mapping(resolved, page.around, template=template)

    def record_copy(self, document: Document) -> bytes | None:
        """The record to publish beside a page, or None if the page links to no copy."""
        path = document.api_page and document.api_page.copied
        source = self.project.read(path) if path else None
        # Without a byte order mark, a browser guesses the encoding of plain text.
        return source.text.encode("utf-8-sig") if source else None

    def _overviews(self) -> Iterator[Document]:
        """Yield the home page, and the pages of coverage, silent differences and Paddle names."""
        phrases, summaries = self.phrases, self.records.summaries
        silent = lookalikes(summaries, self.rows, phrases)
        silent_rows = [
            row for api, row in self.rows.items() if summaries[api].silent_reach is not None
        ]
        total = self._total
        yield _template_document(
            at.HOME,
            self.title,
            "home",
            versions=dict(self.settings.frameworks),
            records=len(summaries),
            legend=self.legend,
            guides=self._first_guides(),
            lookalikes=len(silent_rows),
            coverage=self.coverage[:_NAMESPACES_SHOWN],
        )
        yield _template_document(
            at.COVERAGE,
            phrases("title.coverage"),
            "coverage",
            coverage=self.coverage,
            total=total,
            legend=self.legend,
            left_out=self.left_out,
        )
        yield _template_document(
            at.DIFFERENCES,
            phrases("title.differences"),
            "differences",
            groups=silent,
            filters=filters(silent_rows, phrases, only=("namespace",)),
            unchecked=total["unverified"],
        )
        targets = sorted(by_target(summaries.values(), self.rows).items())
        title = phrases("title.paddle")
        yield _template_document(
            at.FROM_PADDLE, title, "paddle", targets=targets, legend=self.legend
        )

    def _first_guides(self) -> dict[str, str]:
        """The URLs of the guides that the home page recommends, for those that the manual has."""
        chapters = markdown_chapters(self.manual)
        names = {
            guide: chapter_for_language(f"manual/{guide}", self.language, chapters)
            for guide in ("scanning", "tracing", "porting")
        }
        return {guide: f"{name}.html" for guide, name in names.items() if name in chapters}

    def _indexes(self) -> Iterator[Document]:
        """Yield the lists of APIs (all, by namespace, by category) and the page of categories."""
        phrases = self.phrases
        by_namespace, by_category = defaultdict(list), defaultdict(list)
        for row in self.rows.values():
            by_namespace[row.namespace].append(row)
            by_category[row.category].append(row)
        largest = [
            Link(row.namespace, href(row.document)) for row in self.coverage if row.document
        ][:_NAMESPACES_SHOWN]
        rows = list(self.rows.values())
        yield self._index(at.ALL, phrases("nav.all"), rows, phrases("intro.all"), largest)
        everything = (Link(phrases("nav.all"), href(at.ALL)),)
        for namespace, rows in by_namespace.items():
            name = self.addresses.namespace(namespace)
            yield self._index(name, namespace, rows)._replace(trail=everything)
        overview = (Link(phrases("nav.categories"), href(at.CATEGORIES)),)
        cards = []
        for category in Category:
            name, rows = category_document(category), by_category[category.key]
            label, lead = phrases(f"category.{category.key}"), phrases(f"meaning.{category.key}")
            cards.append((Link(label, href(name)), lead, len(rows)))
            yield self._index(name, label, rows, lead=lead)._replace(trail=overview)
        yield _template_document(
            at.CATEGORIES, phrases("title.categories"), "categories", cards=cards
        )

    def _index(
        self, name: str, title: str, rows: list[Listed], lead: str = "", links: Sequence[Link] = ()
    ) -> Document:
        views = {"filters": filters(rows, self.phrases), "legend": legend(rows)}
        return _template_document(name, title, "index", rows=rows, lead=lead, links=links, **views)

    def _api_documents(self, pages: Iterable[ApiPage]) -> Iterator[Document]:
        guides = Guides(self.manual, self.language)
        everything = Link(self.phrases("nav.all"), href(at.ALL))
        for page in pages:
            if about := guides.about(page.api):
                page = page._replace(around=page.around._replace(guides=about))
            name, trail = self.addresses.page(page.api), (everything, page.namespace)
            yield Document(name, page.api, page.version, trail, page)


def _template_document(name: str, title: str, template: str, **views: object) -> Document:
    return Document(name, title, digest(views), template=template, views=views)


def language_sites(
    project: Project, inputs: Inputs, fragments: dict[str, Fragments], memory: dict[str, Any]
) -> dict[str, LanguageSite]:
    """Load the records, and return the site of each language in `fragments`.

    `memory` is a cache that this call reads and updates. It is valid only for as long as
    `inputs.shared` stays the same.
    """
    phrases = [each.phrases for each in fragments.values()]
    records = SiteRecords(project, inputs, memory.get("records", {}), phrases)
    memory["records"] = records.cacheable
    if "public" not in memory:
        memory["public"] = load_snapshot(project).public_names
    covered, languages = coverage(records, memory["public"]), tuple(fragments)
    pages = list(api_pages(records))
    return {
        key: LanguageSite(records, covered, pages, fragments[key], languages) for key in languages
    }
