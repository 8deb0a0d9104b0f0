"""The parts of a page that a change alters, before and after."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from mapdoc.catalogue.resolved import Resolved
from mapdoc.observed.evidence import Evidence
from mapdoc.review.change import Change
from mapdoc.review.markdown_pages import page_lines
from mapdoc.review.marks import differing_ranges, marked
from mapdoc.review.model import Touched
from mapdoc.review.parts import Part, joined, markdown_parts, site_parts
from mapdoc.views.fragment import page_fragment

_MARK = re.compile(r"<(del|ins)>(.*?)</\1>", re.DOTALL)
_FOLD_WITH_MARK = re.compile(r"<details(?=(?:(?!</details>).)*?<(?:del|ins)>)", re.DOTALL)


class Excerpt(NamedTuple):
    language: str
    """`zh`, `en`, or `Markdown` for a page's source."""
    heading: str
    before: Markup
    after: Markup
    """The new HTML. It, or `before`, is empty if the part exists in only one version."""
    is_whole_page: bool = False
    is_repeat: bool = False
    """Whether an earlier excerpt under this heading marks the same words as changed."""


def excerpts(
    item: Touched, changes: list[Change], languages: tuple[str, ...], id_suffix: str
) -> list[Excerpt]:
    """The changed parts of the item's page, in each language that changed.

    An edit that reads the same in every language, such as one to code, is shown only once.
    """
    if item.is_markdown:
        old, new = (markdown_parts(page_lines(page)) for page in item.pages)
        return list(_differing_parts("Markdown", old, new, context=1))
    edited = [change.language for change in changes if change.language]
    versions = _without_results_if_stale(item.before, item.after)
    found: list[Excerpt] = []
    for language in dict.fromkeys((*languages, *edited)):
        pages = [
            page_fragment(version, language, f"{side}-{language}-{id_suffix}")
            if version and version.mapping.has_page
            else ""
            for side, version in zip(("before", "after"), versions, strict=True)
        ]
        if not all(pages):
            found += [Excerpt(language, "", Markup(pages[0]), Markup(pages[1]), True)] * any(pages)
            continue
        shown = set() if language in edited else set(map(_marks, found))
        parts = _differing_parts(language, site_parts(pages[0]), site_parts(pages[1]), context=0)
        found += _with_repeats_flagged(excerpt for excerpt in parts if _marks(excerpt) not in shown)
    return found


def _with_repeats_flagged(found: Iterable[Excerpt]) -> Iterator[Excerpt]:
    """Set `is_repeat` where an earlier excerpt marks the same words under the same heading."""
    seen = set()
    for excerpt in found:
        key = excerpt.heading, _marks(excerpt)
        yield excerpt._replace(is_repeat=key in seen)
        seen.add(key)


def _without_results_if_stale(
    before: Resolved | None, after: Resolved | None
) -> tuple[Resolved | None, Resolved | None]:
    """Hide the measured results on both sides while the new version's evidence is stale.

    The new page has no results, on any release, until `verify` runs. That would look like an edit.
    """
    if not (before and after and after.evidence.not_run == "stale"):
        return before, after
    old, new = (
        side._replace(
            evidence=Evidence("stale", asides=side.evidence.asides), releases=(), spellings=()
        )
        for side in (before, after)
    )
    return old, new


def _differing_parts(
    language: str, old: list[Part], new: list[Part], context: int
) -> Iterator[Excerpt]:
    """An excerpt for each run of differing parts, with `context` unchanged parts on each side."""
    if not (old and new):
        yield Excerpt(language, "", Markup(joined(old)), Markup(joined(new)), True)
        return
    ranges: list[tuple[slice, slice]] = []
    for edit in differing_ranges(*([part.text for part in side] for side in (old, new))):
        was, now = (slice(max(one.start - context, 0), one.stop + context) for one in edit)
        if context and ranges and was.start <= ranges[-1][0].stop:
            last = ranges.pop()
            was, now = slice(last[0].start, was.stop), slice(last[1].start, now.stop)
        ranges.append((was, now))
    for was, now in ranges:
        before, after = map(_with_marks_in_view, marked(joined(old[was]), joined(new[now])))
        parts = new[now] or old[was]
        heading = parts[min(context, len(parts) - 1)].heading
        yield Excerpt(language, heading, Markup(before), Markup(after))


def _with_marks_in_view(html: str) -> str:
    """Open each `details` element that contains a `del` or `ins` element."""
    return _FOLD_WITH_MARK.sub("<details open", html)


def _marks(excerpt: Excerpt) -> frozenset[tuple[str, str]]:
    return frozenset(_MARK.findall(excerpt.before + excerpt.after))
