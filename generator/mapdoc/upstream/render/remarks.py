"""The remarks above a page's table: alternative APIs, warnings, and the source of shims."""

import re
from collections.abc import Collection, Container, Iterable, Iterator
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.remedies import shims_used
from mapdoc.core.markdown import code_span
from mapdoc.records.model import Example
from mapdoc.records.naming import is_api_name
from mapdoc.records.shims import Shim, shims_needed, source_of
from mapdoc.upstream.render.code import LONGEST_SPAN, fenced
from mapdoc.upstream.render.sentences import sentence, sentences
from mapdoc.upstream.render.table import MarkdownRow
from mapdoc.upstream.render.warnings import WarningItem, named_in, warnings
from mapdoc.views.calls import plainest_calls
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of
from mapdoc.views.releases import Support, minor, supports

_MOST_SHIM_LINES = 8
# Upstream's scripts take these for headings.
_COMMENT_LINE = re.compile(r"^[ \t]*#.*\n", re.MULTILINE)


class Remarks(NamedTuple):
    """The warnings, alternatives and shims for one API, as text that is not yet escaped."""

    warnings: list[WarningItem]
    alternatives: list[str]
    shims: list[Shim]
    """The shims whose source the page includes."""
    other_shims: str
    """A sentence that says where to find the other shims."""

    def paragraphs(self, phrases: Phrases) -> Iterator[str]:
        yield from self.alternatives
        if self.warnings:
            yield phrases("markdown.watch-for")
        yield from (warning.as_item(phrases) for warning in self.warnings)
        if self.shims:
            yield phrases("markdown.shims")
            yield fenced(_COMMENT_LINE.sub("", source_of(self.shims)).strip())
        if self.other_shims:
            yield self.other_shims

    def in_one_line(self, phrases: Phrases) -> str:
        texts = (each.in_one_line(phrases) for each in self.warnings)
        return sentences([*texts, *self.alternatives, self.other_shims], phrases)


def remarks(
    resolved: Resolved, examples: Collection[Example], rows: Iterable[MarkdownRow], phrases: Phrases
) -> Remarks:
    """The remarks for a page with these examples and rows.

    The page includes the shims of its examples and rows, and those of its advice if they are short.
    A plain call that has fixes, or that stands in for an example, counts as an example.
    """
    items, shims = warnings(resolved, examples, phrases), resolved.real.shims
    in_rows = named_in(" ".join(row.verdict for row in rows), shims)
    own = [shim for example in examples for shim in shims_used(shims, example.paddle)]
    own += shims_needed(shims, (shim.name for shim in in_rows))
    advice = [(item.shims, item.named_shims) for item in items]
    calls = plainest_calls(resolved) if shims else []
    for call, variant in zip(calls, resolved.real.variants, strict=False):
        if resolved.fixed or not examples:
            own += call.shims
        elif variant.section.recipe:
            advice.append((call.shims, named_in(call.paddle or "", call.shims)))
    held, others = list(own), list[Shim]()
    for needed, named in advice:
        if sum(shim.source.count("\n") for shim in needed if shim not in own) <= _MOST_SHIM_LINES:
            held += needed
        else:
            others += named
    where = _where_to_find(resolved, (shim for shim in others if shim not in held), phrases)
    # A record imported from a rendered page has them in its prose.
    prose = text_of(resolved.mapping.record.main.prose, phrases)
    new = [one for one in dict.fromkeys(held) if not re.search(rf"(def|class) {one.name}\b", prose)]
    return Remarks(items, _releases_and_alternatives(resolved, phrases), new, where)


def _releases_and_alternatives(resolved: Resolved, phrases: Phrases) -> list[str]:
    """Sentences on the release of Paddle that the calls need, and on alternative APIs."""
    # A record that was imported from a rendered page already has the former in its prose.
    prose = text_of(resolved.mapping.record.main.prose, phrases)
    needed = (one for one in supports(resolved, phrases) if one.fails_before)
    needs = dict.fromkeys(_release_needed(resolved, one, phrases) for one in needed)
    return [*(text for text in needs if text not in prose), *_alternatives(resolved, phrases)]


def _release_needed(resolved: Resolved, support: Support, phrases: Phrases) -> str:
    """Sentences that say which Paddle release a call needs, and what to write on an older one."""
    api, since, paddle = resolved.mapping.api, support.since or "", support.call.paddle or ""
    if len(paddle) > LONGEST_SPAN:
        paddle = paddle.partition("(")[0]
        paddle = paddle if is_api_name(paddle) else api
    texts = [phrases("release.needs", call=code_span(paddle), release=minor(since), tried=since)]
    if support.older:
        releases, older, note = support.older[0]
        key, code = "write", older.paddle or ""
        if older.shims or len(code) > LONGEST_SPAN:
            key, code = "look-up", f"mapdoc show {api} --paddle {minor(releases[-1])}"
        listed = phrases("mark.list").join(releases)
        texts += [phrases(f"release.{key}", releases=listed, code=code_span(code)), note]
    return sentences(texts, phrases)


def _alternatives(resolved: Resolved, phrases: Phrases) -> Iterator[str]:
    for other in resolved.mapping.record.alternatives:
        note = text_of(other.note, phrases)
        # A note with a colon of its own reads better as a sentence than after another colon.
        key = "alternative-note" if note and not {"：", ":"} & set(note) else "alternative"
        yield sentence(phrases(f"markdown.{key}", api=code_span(other.api), note=note), phrases)


def _where_to_find(resolved: Resolved, shims: Iterable[Shim], phrases: Phrases) -> str:
    names = phrases("mark.list").join(code_span(shim.name) for shim in dict.fromkeys(shims))
    command = code_span(f"mapdoc show {resolved.mapping.api}")
    return names and phrases("markdown.other-shims", names=names, command=command)


def row_remarks(resolved: Resolved, listed: Container[str], phrases: Phrases) -> Remarks:
    """The remarks for a row of the index, which names shims but has no room for their source."""
    items, texts = warnings(resolved, (), phrases), _releases_and_alternatives(resolved, phrases)
    shims = [shim for item in items for shim in item.named_shims]
    # An alias of an API that is not listed has no page to link to.
    call = None if resolved.real.api in listed else plainest_calls(resolved)[0]
    if call and call.paddle:
        how = phrases("markdown.recipe", torch=code_span(call.torch), paddle=code_span(call.paddle))
        texts, shims = [how, *texts], [*named_in(call.paddle, call.shims), *shims]
    return Remarks(items, texts, [], _where_to_find(resolved, shims, phrases))
