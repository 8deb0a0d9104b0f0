"""One page's anchors, or why there are none."""

import time
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote, urldefrag, urljoin
from urllib.request import Request, urlopen

from mapdoc import __version__
from mapdoc.catalogue.links import is_web_url
from mapdoc.link_check.backoff import MAX_WAIT_SECONDS, Backoff, retry_after_seconds
from mapdoc.link_check.page import Page

MAX_PAGE_BYTES = 32 << 20
_GONE = (404, 410)
_MOST_FORWARDS = 3
_TRIES = 2
_TRIES_WITH_RETRY_AFTER = 4
_PAUSE_SECONDS = 1


class Fetched(NamedTuple):
    anchors: frozenset[str] = frozenset()
    fault: str | None = None
    is_gone: bool = False
    """The server says that there is no such page. Any other fault proves nothing."""
    retry_after: float | None = None


def fetch(url: str, timeout: float, backoff: Backoff) -> Fetched:
    """A fault that may pass is tried again: when the server says, or else after a pause."""
    tries = 0
    while backoff.wait():
        fetched = _fetch_once(url, timeout)
        backoff.note_answer(fetched.retry_after)
        tries += 1
        most_tries = _TRIES if fetched.retry_after is None else _TRIES_WITH_RETRY_AFTER
        if fetched.is_gone or not fetched.fault or tries >= most_tries:
            return fetched
        if not fetched.retry_after:
            time.sleep(_PAUSE_SECONDS)
    return Fetched(fault=f"the server asks for a wait of over {MAX_WAIT_SECONDS} s")


def _fetch_once(url: str, timeout: float) -> Fetched:
    try:
        return _follow_forwards(url, timeout)
    except HTTPError as error:
        is_gone = error.code in _GONE
        retry_after = None if is_gone else retry_after_seconds(error.headers)
        return Fetched(fault=f"HTTP {error.code}", is_gone=is_gone, retry_after=retry_after)
    except (OSError, HTTPException, ValueError) as error:
        return Fetched(fault=str(getattr(error, "reason", error)) or type(error).__name__)


def _follow_forwards(url: str, timeout: float) -> Fetched:
    """A static site forwards with `<meta http-equiv="refresh">`, as from `stable` to a version."""
    headers = {"User-Agent": f"mapdoc/{__version__}"}
    for _ in range(_MOST_FORWARDS + 1):
        request = Request(quote(url, safe="%/:?&=+,;@"), headers=headers)
        with urlopen(request, timeout=timeout) as response:
            data, url = response.read(MAX_PAGE_BYTES + 1), response.url
        if len(data) > MAX_PAGE_BYTES:
            return Fetched(fault=f"the page is over {MAX_PAGE_BYTES >> 20} MiB")
        page = Page(data.decode("utf-8", "replace"))
        url = urldefrag(urljoin(url, page.forward)).url if page.forward else ""
        if not is_web_url(url):
            return Fetched(frozenset(page.anchors))
    return Fetched(fault="the page forwards too many times")
