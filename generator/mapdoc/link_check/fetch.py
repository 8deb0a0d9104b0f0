"""One page's anchors, or why there are none."""

import time
from html.parser import HTMLParser
from http.client import HTTPException
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote, urldefrag, urljoin
from urllib.request import Request, urlopen

from mapdoc import __version__
from mapdoc.catalogue.links import is_web_url

MAX_PAGE_BYTES = 32 << 20
_GONE = (404, 410)
_MOST_FORWARDS = 3
_PAUSES = (0.0, 1.0)


class Fetched(NamedTuple):
    anchors: frozenset[str] = frozenset()
    fault: str | None = None
    is_gone: bool = False
    """The server says that there is no such page. Any other fault proves nothing."""


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.forward: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        keys = ("id", "name") if tag == "a" else ("id",)
        self.anchors.update(values[key] for key in keys if key in values)
        if tag == "meta" and values.get("http-equiv", "").lower() == "refresh":
            self.forward = values.get("content", "").partition("=")[2].strip("'\" ") or None


def fetch(url: str, timeout: float) -> Fetched:
    """A fault that may pass gets a second try."""
    for pause in _PAUSES:
        time.sleep(pause)
        fetched = _fetch_once(url, timeout)
        if fetched.is_gone or not fetched.fault:
            break
    return fetched


def _fetch_once(url: str, timeout: float) -> Fetched:
    # A static site forwards with `<meta http-equiv="refresh">`, as from `stable` to a version.
    for _ in range(_MOST_FORWARDS + 1):
        page = _Page()
        headers = {"User-Agent": f"mapdoc/{__version__}"}
        try:
            request = Request(quote(url, safe="%/:?&=+,;@"), headers=headers)
            with urlopen(request, timeout=timeout) as response:
                data, url = response.read(MAX_PAGE_BYTES + 1), response.url
        except HTTPError as error:
            return Fetched(fault=f"HTTP {error.code}", is_gone=error.code in _GONE)
        except (OSError, HTTPException, ValueError) as error:
            return Fetched(fault=str(getattr(error, "reason", error)) or type(error).__name__)
        if len(data) > MAX_PAGE_BYTES:
            return Fetched(fault=f"the page is over {MAX_PAGE_BYTES >> 20} MiB")
        page.feed(data.decode("utf-8", "replace"))
        url = urldefrag(urljoin(url, page.forward)).url if page.forward else ""
        if not is_web_url(url):
            return Fetched(frozenset(page.anchors))
    return Fetched(fault="the page forwards too many times")
