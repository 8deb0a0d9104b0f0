"""Gather a catalogue's links, fetch each page once, and judge every link."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple
from urllib.parse import unquote, urldefrag, urlsplit

from mapdoc.catalogue.link_lists import with_inventory_links
from mapdoc.catalogue.links import in_language, is_search, link_of, linked_sides
from mapdoc.catalogue.mapping import Mapping
from mapdoc.core.progress import progress
from mapdoc.link_check.fetch import Backoff, Fetched, fetch
from mapdoc.records.project import Project

LinkStatus = Literal["good", "broken", "not checked", "search"]


class CheckedLink(NamedTuple):
    url: str
    paths: list[str]
    """The records whose pages have this link."""
    status: LinkStatus
    cause: str = ""


def links_of(project: Project, mappings: Iterable[Mapping]) -> dict[str, list[str]]:
    """Map each link on a page, in any of the project's languages, to the paths of its records."""
    paths: dict[str, dict[str, None]] = defaultdict(dict)
    for mapping in mappings:
        for side in linked_sides(with_inventory_links(project, mapping).record):
            for language in ("zh", *project.settings.languages):
                if url := in_language(link_of(side), language):
                    paths[url][mapping.path] = None
    return {url: list(paths[url]) for url in sorted(paths)}


def check_links(
    links: dict[str, list[str]], mirrors: dict[str, str], jobs: int, timeout: float
) -> Iterator[CheckedLink]:
    """Fetch each page once, in `jobs` threads, and yield the status of every link.

    `mirrors` maps a URL prefix to the prefix that is fetched in its place.
    """
    backoffs: dict[str, Backoff] = {}

    def fetch_page(page: str) -> Fetched:
        start = max((start for start in mirrors if page.startswith(start)), key=len, default="")
        url = mirrors.get(start, "") + page.removeprefix(start)
        return fetch(url, timeout, backoffs.setdefault(urlsplit(page).netloc, Backoff()))

    pages = list(dict.fromkeys(urldefrag(url).url for url in links if not is_search(url)))
    pool = ThreadPoolExecutor(jobs)
    try:
        answers = progress(pool.map(fetch_page, pages), "Fetching pages", len(pages))
        by_page = dict(zip(pages, answers, strict=True))
    finally:
        pool.shutdown(cancel_futures=True)
    for url, paths in links.items():
        page, anchor = urldefrag(url)
        if is_search(url):
            yield CheckedLink(url, paths, "search")
        elif fault := by_page[page].fault:
            yield CheckedLink(
                url, paths, "broken" if by_page[page].is_gone else "not checked", fault
            )
        elif anchor and unquote(anchor) not in by_page[page].anchors:
            yield CheckedLink(url, paths, "broken", "the page has no such anchor")
        else:
            yield CheckedLink(url, paths, "good")
