"""Quoting the changes to a Markdown page as Markdown, since its authors never see a YAML record."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.plan import plan_of
from mapdoc.review.change import Change
from mapdoc.review.model import Touched
from mapdoc.upstream.read.page import Page

# Changes of these kinds already quote the page's text.
_QUOTED_KINDS = ("note", "punctuation")


def page_lines(page: Page | None) -> list[str]:
    return _without_padding(page.source.text).split("\n") if page else []


def _without_padding(markdown: str) -> str:
    """Normalise the spacing of table rows, so that realigned columns compare equal."""
    lines = (line.rstrip() for line in markdown.strip().split("\n"))
    return "\n".join(
        re.sub("-{3,}", "---", " ".join(line.replace("|", " | ").split()))
        if line.startswith("|") and "\\|" not in line
        else line
        for line in lines
    )


def in_markdown(changes: list[Change], touched: list[Touched]) -> list[Change]:
    """The changes, with each row, example and overload of a page quoted as its Markdown."""
    pages = {item.api: item.pages for item in touched if all(item.pages)}
    shown = []
    for change in changes:
        if change.api in pages and change.offsets and change.kind not in _QUOTED_KINDS:
            before, after = (
                None if page is None or offset is None else _block_at(page, offset, change.kind)
                for page, offset in zip(pages[change.api], change.offsets, strict=True)
            )
            # A row's decision may also follow from the title or a signature.
            if before != after:
                change = change._replace(where=change.param or "", before=before, after=after)
        shown.append(change)
    return list(dict.fromkeys(shown))


def _block_at(page: Page, offset: int, kind: str) -> str:
    """The Markdown of the overload, example or row that starts at `offset`."""
    text = page.source.text
    if kind.startswith("overload"):
        ends = (section.at for section in page.sections if section.at > offset)
        block = text[offset : min(ends, default=len(text))]
    elif kind.startswith("example"):
        block = "\n".join(_example_at(page, offset))
    else:
        block = text[offset:].partition("\n")[0]
    return _without_padding(block)


def _example_at(page: Page, offset: int) -> Iterator[str]:
    """The lines of the example at `offset`: its part of the code block.

    The first example in a block also gets the heading and the text above the block.
    """
    starts = [example.at for example in page.record.examples]
    for block in (block for section in page.sections for block in section.examples):
        fence = block.fence
        if fence.at <= offset < fence.end:
            ends = [start for start in starts if offset < start < fence.end]
            if not any(fence.at <= start < offset for start in starts):
                yield from [block.heading.line] if block.heading else []
                yield from block.prose
                offset = fence.at
            yield page.source.text[offset : min(ends, default=fence.end)]
            return


def has_examples_to_run(item: Touched) -> bool:
    """Whether the item is a page with a new or edited example that `verify` can run."""
    if not (item.after and item.pages[1]):
        return False
    plan = plan_of(item.api, item.after.mapping)
    old = plan_of(item.api, item.before.mapping).examples if item.before else ()
    return not plan.need and any(halves and halves not in old for halves in plan.examples)
