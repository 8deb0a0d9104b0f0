"""What a page says between its first paragraph and its table."""

import re
from collections.abc import Collection, Container, Iterable, Iterator
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.remedies import shims_used
from mapdoc.core.markdown import code_span
from mapdoc.records.model import Example
from mapdoc.records.shims import Shim
from mapdoc.upstream.render.code import fenced
from mapdoc.upstream.render.sentences import sentence, sentences
from mapdoc.upstream.render.warnings import WarningItem, warnings
from mapdoc.views.calls import plainest_calls
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of

_MOST_SHIM_LINES = 8
_IMPORT_LINE = re.compile(r"^(?:import|from) .*\n", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^ *#.*\n", re.MULTILINE)


class Remarks(NamedTuple):
    """Plain text, as a record has it."""

    warnings: list[WarningItem]
    alternatives: list[str]
    shims: list[Shim]
    """Those whose source the page holds."""
    other_shims: str
    """A sentence that says where to find the rest."""

    def paragraphs(self, phrases: Phrases) -> Iterator[str]:
        yield from self.alternatives
        if self.warnings:
            yield phrases("markdown.watch-for")
        yield from (warning.as_item(phrases) for warning in self.warnings)
        if self.shims:
            yield phrases("markdown.shims")
            yield fenced(_as_one_block(self.shims))
        if self.other_shims:
            yield self.other_shims

    def in_one_line(self, phrases: Phrases) -> str:
        texts = (each.in_one_line(phrases) for each in self.warnings)
        return sentences([*texts, *self.alternatives, self.other_shims], phrases)


def _as_one_block(shims: list[Shim]) -> str:
    """With the imports first, and no comment lines, which upstream's scripts take for headings."""
    text = "\n".join(shim.source for shim in shims)
    imports = "".join(sorted(set(_IMPORT_LINE.findall(text))))
    return f"{imports}\n{_COMMENT_LINE.sub('', _IMPORT_LINE.sub('', text)).strip()}".strip()


def remarks(resolved: Resolved, examples: Collection[Example], phrases: Phrases) -> Remarks:
    """A page holds the shims of its own conversion, and those of a caveat if they are short."""
    items, own = warnings(resolved, examples, phrases), _own_shims(resolved, examples)
    held, others = list(own), list[Shim]()
    for item in items:
        lines = sum(shim.source.count("\n") for shim in item.shims if shim not in own)
        if lines <= _MOST_SHIM_LINES:
            held += item.shims
        else:
            others += item.named_shims
    where = _where_to_find(resolved, (shim for shim in others if shim not in held), phrases)
    # A record imported from a rendered page has them in its prose.
    prose = text_of(resolved.mapping.record.main.prose, phrases)
    new = [one for one in dict.fromkeys(held) if not re.search(rf"(def|class) {one.name}\b", prose)]
    return Remarks(items, list(_alternatives(resolved, phrases)), new, where)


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


def _own_shims(resolved: Resolved, examples: Collection[Example]) -> list[Shim]:
    """Those that the page's conversion needs. An alias links to the page that has them."""
    if not resolved.mapping.shims:
        return []
    codes = [call.paddle for call in plainest_calls(resolved)]
    codes += [example.paddle for example in examples]
    codes += [pair.row.convert for variant in resolved.variants for pair in variant.pairs]
    return [shim for code in codes for shim in shims_used(resolved.real.shims, code)]


def row_remarks(resolved: Resolved, listed: Container[str], phrases: Phrases) -> Remarks:
    """For a row of the index, which has no room for a shim."""
    items, texts = warnings(resolved, (), phrases), list(_alternatives(resolved, phrases))
    shims = [shim for item in items for shim in item.named_shims]
    # An alias of an API that is not listed has no page to link to.
    call = None if resolved.real.api in listed else plainest_calls(resolved)[0]
    if call and call.paddle:
        how = phrases("markdown.recipe", torch=code_span(call.torch), paddle=code_span(call.paddle))
        texts, shims = [how, *texts], [*call.shims, *shims]
    return Remarks(items, texts, [], _where_to_find(resolved, shims, phrases))
