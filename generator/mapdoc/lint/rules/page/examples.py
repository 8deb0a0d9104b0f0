"""Rules on a page's examples: each rewrite has one, with valid torch code and Paddle code."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import attrgetter

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint import tables
from mapdoc.lint.claims import CONDITION, DIFFERENCES, label_claims, mentions
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.passages import code_of
from mapdoc.lint.rule import Hit, on_pages, rule
from mapdoc.lint.rules.record.example import (
    missing_for_result,
    missing_for_row,
    passed_parameters,
    rewritten_rows,
    unknown_names_in_for,
)
from mapdoc.lint.rules.record.example_code import other_frameworks, syntax_faults
from mapdoc.lint.snippets import bare, completed, has_word
from mapdoc.records.signature import bare_names
from mapdoc.upstream.grammar import PADDLE_MARKER, RETURNS, TORCH_MARKER
from mapdoc.upstream.read.page import ExampleBlock, Marker, PageSection

_PLACEHOLDER = re.compile(r"|\.\.\.|pass|import (?:torch|paddle)")
_MARKERS = {"torch": TORCH_MARKER, "paddle": PADDLE_MARKER}


def _shown_parameters(api: str, variant: Variant) -> set[str]:
    """The parameters that the section's examples name in their headings, or pass."""
    names: set[str] = set()
    for example in variant.section.examples:
        # A heading often names only the first of the parameters that its example shows.
        names.update(bare_names(example.for_), passed_parameters(api, variant, example))
        if example.code:
            # `example/missing-half` reports code that has no halves.
            names |= {pair.name for pair in variant.pairs if has_word(example.code, pair.name)}
    return names


@on_pages("example/missing")
def missing(subject: PageSubject) -> Iterator[Hit]:
    api = subject.mapping.api
    variants = subject.mapping.variants if subject.mapping.has_page else ()
    # A page may keep the examples of all its overloads at the end.
    at_end = _shown_parameters(api, variants[-1]) if len(variants) > 1 else set()
    for variant in variants:
        rows = rewritten_rows(variant)
        shown = at_end | _shown_parameters(api, variant) if rows else set()
        has_unlabelled = not all(example.for_ for example in variant.section.examples)
        for pair in rows:
            is_shown = shown.intersection(bare_names(pair.row.torch + pair.row.paddle))
            # An unlabelled example may show a paired parameter by leaving it out.
            if not (is_shown or (pair.row.paddle and has_unlabelled)):
                yield missing_for_row(pair)
        if not at_end:
            yield from missing_for_result(variant.section)


def _label_needs_example(subject: PageSubject) -> bool:
    record, claims = subject.mapping.record, set(label_claims(subject))
    if not claims or record.all_examples or mentions(record.main.prose, "无转写|无需转写"):
        return False
    actions = {pair.action for pair in tables.pairs(subject)}
    actions |= {section.returns.action for section in record.sections if section.returns}
    # A row that asks for a rewrite is reported by itself, and an unsupported one has no example.
    undecided = claims <= {*DIFFERENCES} and not actions & {"rewrite", "unsupported"}
    return undecided or claims <= {Category.COMPOSITE, Category.CALL_DIFFERS}


@on_pages("example/missing-recipe")
def missing_recipe(subject: PageSubject) -> Iterator[Hit]:
    label = subject.mapping.record.category
    if label and _label_needs_example(subject):
        yield Hit(subject.source.offset(label), f"A page of `{label}` needs a `转写示例`. Add one.")


@rule("example/contradicts-row", "page", needs="examples")
def contradicts_row(subject: PageSubject) -> Iterator[Hit]:
    """A page's note says that a parameter cannot be rewritten, and an example rewrites it.

    Sample:
          ## [ torch 参数更多 ]torch.abs
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | out | - | 输出，Paddle 无此参数，暂无转写方式。 |
        + | out | - | 输出，Paddle 无此参数，需要转写。 |
          #### out：指定输出
          ```python
          # PyTorch 写法
          torch.abs(x, out=y)
          # Paddle 写法
          paddle.assign(paddle.abs(x), y)
          ```
    """
    for variant in subject.mapping.variants:
        examples = (one for one in variant.section.examples if bare(one.paddle or "").strip())
        shown = {name for example in examples for name in example.for_}
        for pair in variant.pairs:
            is_contradicted = pair.action == "unsupported" and pair.name in shown
            if is_contradicted and not mentions(pair.row.note, CONDITION):
                message = f"The note gives up on `{pair.name}`, but an example rewrites it. "
                message += "Say `需要转写`, or delete the example."
                yield Hit(pair.row.at, message, pair.name)


@on_pages("example/missing-half")
def missing_half(subject: PageSubject) -> Iterator[Hit]:
    for section, variant in zip(subject.page.sections, subject.mapping.variants, strict=True):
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
    subject: PageSubject, section: PageSection, variant: Variant, block: ExampleBlock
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
    """A hit for each `# PyTorch 写法` or `# Paddle 写法` comment that lacks its counterpart.

    A pair may be split over two code blocks, and one torch half may have several of Paddle's.
    """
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


def _empty_halves(subject: PageSubject, block: ExampleBlock) -> Iterator[Hit]:
    """A hit for each half of an example that has no code.

    A comment such as "delete this call" is enough where another half of that side has code.
    """
    text = subject.page.source.text
    starts = [next(markers) for _, markers in groupby(block.markers, attrgetter("side"))]
    ends = [*(marker.line.start for marker in starts[1:]), block.fence.code.end]
    halves = [(one, text[one.line.end : end]) for one, end in zip(starts, ends, strict=False)]
    with_code = {marker.side for marker, half in halves if _has_code(half)}
    for marker, half in halves:
        if marker.side not in with_code or not half.strip():
            yield Hit(marker.line.start, "This half has no code. Show the call.")


def _has_code(half: str) -> bool:
    return not all(_PLACEHOLDER.fullmatch(line.strip()) for line in bare(half).splitlines())


@on_pages("example/unknown-parameter", needs="examples")
def unknown_parameter(subject: PageSubject) -> Iterator[Hit]:
    # Without a table, a heading need not be about a parameter.
    return unknown_names_in_for(subject, (one for one in subject.mapping.variants if one.pairs))


@on_pages("example/invalid-python", needs="examples")
def invalid_python(subject: PageSubject) -> Iterator[Hit]:
    for code in code_of(subject.mapping.record.examples):
        yield from syntax_faults(subject, code, completed(code))


@on_pages("example/wrong-framework", needs="examples")
def wrong_framework(subject: PageSubject) -> Iterator[Hit]:
    for example in subject.mapping.record.examples:
        # The code above the halves serves both, so it may use either framework.
        yield from other_frameworks(subject, example._replace(setup=None))
