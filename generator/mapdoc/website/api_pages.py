"""What each API's page is made from, as far as that is the same in every language."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.links import is_web_url
from mapdoc.core.stamps import digest
from mapdoc.records.naming import namespace_of
from mapdoc.views.addresses import category_document, href, permalink, source_copy
from mapdoc.views.fragment import Link, Surroundings
from mapdoc.website.listings import related_apis
from mapdoc.website.site_records import SiteRecords


class ApiPage(NamedTuple):
    """The inputs of an API's page: the API, its record's path, and its links to other pages."""

    api: str
    path: str
    around: Surroundings
    namespace: Link
    copied: str | None
    """The path of a record to copy beside the page."""
    version: str
    """A digest of the links, and of the records and evidence that the page depends on."""


def api_pages(records: SiteRecords) -> Iterator[ApiPage]:
    """Yield each API's page, without its links to guides, which depend on the language."""
    mappings, addresses = records.catalogue.mappings, records.addresses
    related = related_apis(records.summaries[api] for api in mappings if mappings[api].has_page)
    links = {api: Link(api, href(addresses.page(api))) for api in mappings}
    # A page links to its record on the web, or failing that to a copy in the site.
    base = records.project.settings.source_url
    base = base.rstrip("/") if base and is_web_url(base) else None
    for api, outline in mappings.items():
        path, cached, name = outline.path, records.by_api[api], namespace_of(api)
        copied = path if outline.has_page and not base else None
        web = base and f"{base}/{quote(path, errors='replace')}"
        source = web or (copied and f"../{source_copy(addresses.page(api))}")
        around = Surroundings(
            category_url=href(category_document(outline.category)),
            aliases=tuple([links[other] for other in records.catalogue.aliases.get(api, ())]),
            related=tuple([links[other] for other in related.get(api, ())]),
            source=Link(path, source) if source else None,
            permalink=permalink(api),
            real=None if cached.summary.real == api else links[cached.summary.real],
            markdown=markdown_url(records, api),
        )
        namespace = Link(name, href(addresses.namespace(name)))
        version = digest(cached.own_version, cached.others_version, around, namespace)
        yield ApiPage(api, path, around, namespace, copied, version)


def markdown_url(records: SiteRecords, api: str) -> str | None:
    """The link from an API's page to its Markdown version, or None if it has none."""
    if not Category(records.summaries[api].category).folder:
        return None
    return f"../{records.addresses.page(api)}.md"
