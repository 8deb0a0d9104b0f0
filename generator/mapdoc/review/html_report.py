"""The review as one HTML file, with each page before and after and its edited words marked."""

import re
import sys
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from markupsafe import Markup

from mapdoc.review.change import Change
from mapdoc.review.entries import ReportItem, ReportSize, change_entry, grouped
from mapdoc.review.model import Review, Touched
from mapdoc.review.view import report_view
from mapdoc.views.fragment import page_fragment, stylesheet
from mapdoc.views.markup import inline_html
from mapdoc.views.quoting import visible
from mapdoc.views.templating import environment

_UNLIMITED = ReportSize(sys.maxsize, sys.maxsize, sys.maxsize)
_PAGES_SHOWN_OPEN = 20
_TAG = re.compile(r"(<[^>]*>)")
_WORD = re.compile(r"&#?\w+;|\w+|.", re.ASCII | re.DOTALL)
# Matching is quadratic at worst, so a longer run is marked as a whole.
_MOST_MATCHED = 2000


class _Sides(NamedTuple):
    language: str
    before: Markup | None
    after: Markup | None


class _Page(NamedTuple):
    api: str
    entries: list[ReportItem]
    sides: list[_Sides]
    open: bool


def html_report(review: Review) -> str:
    changes = grouped((change.api, change) for change in review.changes)
    pages = [
        _Page(
            item.api,
            [change_entry([change], _UNLIMITED) for change in changes[item.api]],
            _sides(item, changes[item.api], review.language, place),
            place < _PAGES_SHOWN_OPEN,
        )
        for place, item in enumerate(review.touched)
    ]
    jinja = environment()
    jinja.filters["inline"] = inline_html
    html = jinja.get_template("review/report.html.j2").render(
        report=report_view(review, _UNLIMITED),
        pages=pages,
        anchors={page.api: f"page-{place}" for place, page in enumerate(pages)},
        stylesheet=Markup(stylesheet()),
    )
    return visible(html)


def _sides(item: Touched, changes: list[Change], usual: str, place: int) -> list[_Sides]:
    """In the usual language if that page changed, and in the other if its own text did."""
    found: list[_Sides] = []
    is_english = any(change.where.endswith(".en") for change in changes)
    is_chinese = not all(change.where.endswith(".en") for change in changes)
    for language in dict.fromkeys((usual, "zh", "en")):
        if found and not (is_english if language == "en" else is_chinese):
            continue
        before, after = (
            page_fragment(version, language, f"{side}-{language}-{place}-")
            if version and version.mapping.has_page
            else ""
            for side, version in (("before", item.before), ("after", item.after))
        )
        if _TAG.split(before)[::2] == _TAG.split(after)[::2]:  # The text between the tags.
            continue
        if before and after:
            # A mark must not lie hidden in a closed part of the page.
            before, after = (h.replace("<details", "<details open") for h in marked(before, after))
        found.append(_Sides(language, Markup(before) or None, Markup(after) or None))
    return found


def marked(before: str, after: str) -> tuple[str, str]:
    """With `del` in the first and `ins` in the second. Tags stay as they are."""
    sides = _TAG.split(before), _TAG.split(after)
    places = [[at for at in range(0, len(side), 2) if side[at].strip()] for side in sides]
    old, new = ([side[at] for at in own] for side, own in zip(sides, places, strict=True))
    for runs in _differing_ranges(old, new):
        nodes = [own[run] for own, run in zip(places, runs, strict=True)]
        words = [
            [(at, word) for at in own for word in _WORD.findall(side[at])]
            for side, own in zip(sides, nodes, strict=True)
        ]
        edits = list(_differing_ranges(*([word for _, word in own] for own in words)))
        for turn, tag in enumerate(("del", "ins")):
            edited = {at for edit in edits for at in range(edit[turn].start, edit[turn].stop)}
            pieces: dict[int, list[str]] = {at: [] for at in nodes[turn]}
            for place, (at, word) in enumerate(words[turn]):
                pieces[at].append(f"<{tag}>{word}</{tag}>" if place in edited else word)
            for at, parts in pieces.items():
                sides[turn][at] = "".join(parts).replace(f"</{tag}><{tag}>", "")
    return "".join(sides[0]), "".join(sides[1])


def _differing_ranges(old: list[str], new: list[str]) -> Iterator[tuple[slice, slice]]:
    if max(len(old), len(new)) > _MOST_MATCHED:
        yield slice(0, len(old)), slice(0, len(new))
        return
    for verb, *ends in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if verb != "equal":
            yield slice(*ends[:2]), slice(*ends[2:])
