"""The halves of a page's examples, which `# PyTorch 写法` and `# Paddle 写法` mark."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint.claims import label_claims
from mapdoc.lint.rule import Hit, Subject
from mapdoc.lint.snippets import bare, has_word
from mapdoc.upstream.grammar import PADDLE_MARKER, RETURNS, TORCH_MARKER
from mapdoc.upstream.read.page import ExampleBlock, Marker, PageSection

_MARKERS = {"torch": TORCH_MARKER, "paddle": PADDLE_MARKER}


def lacking_halves(subject: Subject) -> Iterator[Hit]:
    for section, variant in zip(subject.as_page.sections, subject.mapping.variants, strict=True):
        for _, group in groupby(section.examples, attrgetter("heading")):
            blocks = list(group)
            yield from _lone_halves(blocks)
            if not _shows_rewrite(subject, section, variant, blocks[0]):
                continue
            if not any(block.markers for block in blocks):
                advice = f"Give the code under `{TORCH_MARKER}`, and under `{PADDLE_MARKER}`."
                yield Hit(blocks[0].fence.at, f"This rewrite has no halves. {advice}")
            for block in blocks:
                yield from _empty_halves(subject, block)


def _shows_rewrite(
    subject: Subject, section: PageSection, variant: Variant, block: ExampleBlock
) -> bool:
    """Whether a row or the page's category relies on the example that starts with this block."""
    names = [pair.name.lstrip("*") for pair in variant.pairs if pair.action == "rewrite"]
    returns = variant.section.returns
    names += [RETURNS] if returns and returns.action == "rewrite" else []
    if block.heading and any(has_word(block.heading.text, name) for name in names):
        return True
    is_only_one = all(other.heading is block.heading for other in section.examples)
    needs_one = label_claims(subject) in ((Category.CALL_DIFFERS,), (Category.COMPOSITE,))
    return is_only_one and bool(names or needs_one)


def _lone_halves(blocks: list[ExampleBlock]) -> Iterator[Hit]:
    """A pair may be split over two code blocks, and one torch half may have several of Paddle's."""
    marked = [block.markers for block in blocks if block.markers]
    if marked and marked[0][0].side == "paddle":
        if not _is_reversed(marked):
            yield _lone(marked[0][0], "torch")
        return
    for markers, following in pairwise([*marked, ()]):
        if markers[-1].side == "torch" and not (following and following[0].side == "paddle"):
            yield _lone(markers[-1], "paddle")


def _is_reversed(marked: list[tuple[Marker, ...]]) -> bool:
    sides = [marker.side for markers in marked for marker in markers]
    return sides == ["paddle", "torch"] * (len(sides) // 2)


def _lone(marker: Marker, lacking: str) -> Hit:
    message = f"This half has no partner marked `{_MARKERS[lacking]}`. Add it, or correct the mark."
    return Hit(marker.line.start, message)


def _empty_halves(subject: Subject, block: ExampleBlock) -> Iterator[Hit]:
    text = subject.as_page.source.text
    ends = [*(marker.line.start for marker in block.markers[1:]), block.fence.code.end]
    filled = {
        marker.side
        for marker, end in zip(block.markers, ends, strict=False)
        if bare(text[marker.line.end : end]).strip()
    }
    for side, marker in {marker.side: marker for marker in block.markers}.items():
        if side not in filled:
            yield Hit(marker.line.start, "This half has no code. Show the call.")
