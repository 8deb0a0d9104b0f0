"""What a browser with JavaScript finds in a page: its anchors, and where it forwards to."""

import re
from html.parser import HTMLParser

_REFRESH = re.compile(r"\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?(.*)", re.IGNORECASE | re.DOTALL)
# `html.unescape` raises on a character reference with thousands of digits.
_OVERLONG_REFERENCE = re.compile(r"&#\d{100,}")


class Page(HTMLParser):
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
