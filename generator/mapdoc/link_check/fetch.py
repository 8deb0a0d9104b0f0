"""Fetch one page and find its anchors, obeying the server's `Retry-After`."""

import re
import time
from email.message import Message
from email.utils import mktime_tz, parsedate_tz
from html.parser import HTMLParser
from http.client import HTTPException
from threading import Lock
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote, urldefrag, urljoin
from urllib.request import Request, urlopen

from mapdoc import __version__
from mapdoc.catalogue.links import is_web_url

MAX_PAGE_BYTES = 32 << 20
_GONE = (404, 410)
_MOST_FORWARDS = 3
_TRIES = 2
_TRIES_WITH_RETRY_AFTER = 4
_PAUSE_SECONDS = 1
MAX_WAIT_SECONDS = 120
_REFRESH = re.compile(r"\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?(.*)", re.IGNORECASE | re.DOTALL)
# `html.unescape` raises on a character reference with thousands of digits.
_OVERLONG_REFERENCE = re.compile(r"&#\d{100,}")


class Fetched(NamedTuple):
    """The result of requesting a page: its anchors, or else the `fault` that prevented it."""

    anchors: frozenset[str] = frozenset()
    fault: str | None = None
    is_gone: bool = False
    """Whether the server says that the page does not exist. Other faults may be temporary."""
    retry_after: float | None = None


class Backoff:
    """Tracks the `Retry-After` answers of one server, for all threads."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._resume_at = 0.0
        self._refusing_since: float | None = None

    def wait(self) -> bool:
        """Sleep until the server may be asked again, and return True.

        Returns False at once if the server's refusals would add up to over `MAX_WAIT_SECONDS`.
        """
        while True:
            with self._lock:
                now = time.monotonic()
                resume_at, since = self._resume_at, self._refusing_since or now
            if resume_at <= now:
                return True
            if resume_at - since > MAX_WAIT_SECONDS:
                return False
            time.sleep(resume_at - now)

    def note_answer(self, retry_after: float | None) -> None:
        with self._lock:
            now = time.monotonic()
            if retry_after is None:
                self._refusing_since = None
            else:
                self._refusing_since = self._refusing_since or now
                self._resume_at = max(self._resume_at, now + retry_after)


def fetch(url: str, timeout: float, backoff: Backoff) -> Fetched:
    """Fetch a page. A temporary fault is retried, after `Retry-After` or a short pause."""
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
        return _follow_refreshes(url, timeout)
    except HTTPError as error:
        is_gone = error.code in _GONE
        retry_after = None if is_gone else _retry_after_seconds(error.headers)
        return Fetched(fault=f"HTTP {error.code}", is_gone=is_gone, retry_after=retry_after)
    except (OSError, HTTPException, ValueError) as error:
        return Fetched(fault=str(getattr(error, "reason", error)) or type(error).__name__)


def _follow_refreshes(url: str, timeout: float) -> Fetched:
    """Fetch `url`, following `<meta http-equiv="refresh">` redirects.

    A manual may use one to send its `stable` address on to a numbered version.
    """
    headers = {"User-Agent": f"mapdoc/{__version__}"}
    for _ in range(_MOST_FORWARDS + 1):
        request = Request(quote(url, safe="%/:?&=+,;@"), headers=headers)
        with urlopen(request, timeout=timeout) as response:
            data, url = response.read(MAX_PAGE_BYTES + 1), response.url
        if len(data) > MAX_PAGE_BYTES:
            return Fetched(fault=f"the page is over {MAX_PAGE_BYTES >> 20} MiB")
        page = _PageParser(data.decode("utf-8", "replace"))
        url = urldefrag(urljoin(url, page.forward)).url if page.forward else ""
        if not is_web_url(url):
            return Fetched(frozenset(page.anchors))
    return Fetched(fault="the page forwards too many times")


def _retry_after_seconds(headers: Message) -> float | None:
    """The wait that `Retry-After` asks for, or None if the header is absent or malformed."""
    value = headers.get("Retry-After", "").strip()
    if value.isdecimal():
        return float(value)
    # A date is by the server's clock, which may differ from this machine's.
    then, now = _timestamp(value), _timestamp(headers.get("Date", "")) or time.time()
    return None if then is None else max(then - now, 0)


def _timestamp(date: str) -> float | None:
    try:
        parts = parsedate_tz(date)
        return float(mktime_tz(parts)) if parts else None
    except (ValueError, OverflowError):
        return None


class _PageParser(HTMLParser):
    """Collects a page's anchors and its refresh address, as a browser would see them."""

    # A tag inside one of these elements has no effect.
    CDATA_CONTENT_ELEMENTS = (  # type: ignore[misc]
        *("script", "style", "title", "textarea", "template"),
        *("noscript", "noembed", "noframes", "iframe", "xmp"),
    )

    def __init__(self, html: str) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.forward: str | None = None
        """The address in the first `<meta http-equiv="refresh">` that has one."""
        # HTML reads `<![` as the start of a comment, but older Pythons raise on most such text.
        self.feed(_OVERLONG_REFERENCE.sub("\ufffd", html).replace("<![", "<! ["))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {key: value or "" for key, value in attrs}
        keys = ("id", "name") if tag == "a" else ("id",)
        self.anchors.update(values[key] for key in keys if key in values)
        is_refresh = tag == "meta" and values.get("http-equiv", "").lower() == "refresh"
        if is_refresh and (refresh := _REFRESH.match(values.get("content", ""))):
            self.forward = self.forward or refresh[1].strip("'\" ")
