"""Links to the manuals. Where no page is known, the link is a search of the manual."""

import re

from mapdoc.records.libraries import library_for
from mapdoc.records.model import Alternative, Record, Target
from mapdoc.records.naming import is_api_name, is_method, namespace_of

SEARCH = "search"

_WEB_URL = re.compile(r"https?://[\w.-]+(:\d+)?([/?#][^\s<>\"\\]*)?")
_RELEASE = re.compile(r"/(?:docs|vision|audio)/(?:(?:zh|en)/(?:release/)?)?v?(\d+\.\d[\w.-]*)/")
_PADDLE_API_PAGE = re.compile(
    r"(?P<site>https://www\.paddlepaddle\.org\.cn/documentation/docs)/zh/"
    r"(?P<path>([\w.]+/)?api/paddle/[\w/]+)_cn\.html((?P<anchor>#paddle\.[\w.]+)|#.*)?"
)


def is_web_url(url: str) -> bool:
    return _WEB_URL.fullmatch(url) is not None


def link_of(side: Record | Target | Alternative) -> str | None:
    """The link to show for an API: always `http` or `https`, or None for an unknown library."""
    if side.url and is_web_url(side.url):
        return str(side.url)
    return search_link(side.api) if side.url == SEARCH else derived_link(side.api)


def in_language(url: str | None, language: str) -> str | None:
    """For English, turn a link to Paddle's Chinese manual into the English one. Others are kept."""
    if url is None or language != "en":
        return url
    if page := _PADDLE_API_PAGE.fullmatch(url):
        return f"{page['site']}/en/{page['path']}_en.html{page['anchor'] or ''}"
    return url.replace("/searchall?language=zh&", "/searchall?language=en&")


def derived_link(api: str) -> str | None:
    """The API's entry in its manual, or else a related API's, or else a search."""
    # Lint imports this module, and seldom derives a link.
    from mapdoc.catalogue.manual_pages import page_of

    manual = library_for(api).manual
    page = page_of(str(api)) if manual and is_api_name(api) else None
    return f"{manual}/{page}" if page else search_link(api)


def own_link(api: str) -> str | None:
    """The API's own entry in its manual, or None."""
    from mapdoc.catalogue.manual_pages import own_entry_of

    manual = library_for(api).manual
    page = own_entry_of(str(api)) if manual and is_api_name(api) else None
    return page and f"{manual}/{page}"


def pinned_release(url: str) -> str | None:
    """The release that a manual's URL names, or None if it follows the latest."""
    release = _RELEASE.search(url.partition("#")[0].partition("?")[0])
    return release[1] if release else None


def follows_from_name(api: str, url: str) -> bool:
    """Whether `url` says no more than the API's name does, so that the derived link is as good.

    Such are a search, the derived page, and the manuals' usual patterns with no anchor.
    """
    if url == SEARCH or (is_search(url) and url.endswith(f"q={api}")):
        return True
    page, manual = (derived_link(api) or "").partition("#")[0], library_for(api).manual
    documented = namespace_of(api) if is_method(api) else api
    return url in (
        page,
        f"{page}#{api}",
        f"{manual}/generated/{api}.html",
        f"{manual}/api/{documented.replace('.', '/')}_cn.html",
    )


def is_search(url: str) -> bool:
    return "?q=" in url or "&q=" in url


def linked_sides(record: Record) -> list[Record | Target | Alternative]:
    targets = (section.paddle for section in record.sections if section.paddle)
    return [record, *targets, *record.alternatives]


def search_link(api: str) -> str | None:
    prefix = library_for(api).search
    return prefix + api if prefix and is_api_name(api) else None
