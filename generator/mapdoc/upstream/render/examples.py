"""A section's examples, under the headings that the page's category allows."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.conversion.samples import sample_conversion
from mapdoc.core.markdown import backticks_around, one_line
from mapdoc.records.fields import Text
from mapdoc.records.model import Example
from mapdoc.upstream.escaping import escape_inline, escape_paragraphs, escape_parameters
from mapdoc.upstream.grammar import PADDLE_MARKER, RETURNS, TORCH_MARKER
from mapdoc.upstream.read.blocks import AFTER_FENCE
from mapdoc.upstream.render.table import sentence
from mapdoc.views.calls import sample_example

_WORD = re.compile(r"\w+", re.ASCII)


class MarkdownExample(NamedTuple):
    heading: str | None
    note: str | None
    fence: str
    code: str


def example_views(api: str, variant: Variant, category: Category) -> list[MarkdownExample]:
    examples = [example for example in variant.section.examples if _code(example)]
    if category is Category.RENAMED:
        return []
    if not examples and (category is Category.CALL_DIFFERS or variant.section.recipe):
        examples = list(filter(None, [sample_example(api, variant) or _outline(api, variant)]))
    if category is Category.CALL_DIFFERS or variant.section.paddle is None:
        return _views(map(_without_heading, examples))
    if category >= Category.TORCH_MORE:
        examples = _headed_by_rewrites(api, variant, examples)
    else:
        examples = [example if example.for_ else _without_heading(example) for example in examples]
    # An example with no heading would seem to belong to the one above it.
    return _views(sorted(examples, key=lambda example: bool(example.for_)))


def _outline(api: str, variant: Variant) -> Example | None:
    """A recipe that leaves a part to the reader converts no call, but still shows the way."""
    recipe = variant.section.recipe
    if not recipe:
        return None
    torch = sample_conversion(api, variant, _WORD.findall(recipe)).torch
    receiver = torch.partition(".")[0]
    return Example(torch=torch, paddle=re.sub(r"\bself\b", receiver, recipe))


def _headed_by_rewrites(api: str, variant: Variant, examples: list[Example]) -> list[Example]:
    """A heading names each parameter that needs rewriting, and there is no other heading."""
    pairs = [pair for pair in variant.pairs if pair.action == "rewrite"]
    rewrites = [name for pair in pairs for name in pair.row.torch or pair.row.paddle]
    if variant.section.returns and variant.section.returns.action == "rewrite":
        rewrites.append("returns")
    known = _bare(rewrites) | _bare(name for pair in pairs for name in pair.row.paddle)
    examples = [e if _bare(e.for_) & known else _without_heading(e) for e in examples]
    # The validator looks for a name with its stars.
    starred = {name.lstrip("*"): name for name in rewrites}
    examples = [
        e._replace(for_=tuple(starred.get(name.lstrip("*"), name) for name in e.for_))
        for e in examples
    ]
    named = _bare(name for example in examples for name in example.for_)
    unnamed = {name.lstrip("*"): name for name in rewrites if name.lstrip("*") not in named}
    for place, example in enumerate(examples):
        if not example.for_:
            used = set(
                _WORD.findall(" ".join(filter(None, [example.setup, example.torch, example.code])))
            )
            shown = [name for name in unnamed if name in used or len(rewrites) == 1]
            examples[place] = example._replace(for_=tuple(map(unnamed.pop, shown)))
    for pair in pairs:
        names = pair.row.torch or pair.row.paddle
        if pair.convert and _bare(names) <= unnamed.keys():
            made = sample_example(api, variant, names)
            examples += [made._replace(for_=names)] if made else []
    return examples


def _bare(names: Iterable[str]) -> set[str]:
    return {name.lstrip("*") for name in names}


def _without_heading(example: Example) -> Example:
    """What the heading would have said goes into the text above the code."""
    heading = sentence(_heading(example)) if example.title else None
    text = "\n\n".join(filter(None, [heading, example.note and example.note.zh]))
    return example._replace(for_=(), title=None, note=Text(text) if text else None)


def _heading(example: Example) -> str:
    names = "、".join(RETURNS if name == "returns" else name for name in example.for_)
    return one_line("：".join(filter(None, [names, example.title and example.title.zh])))


def _escaped_heading(example: Example) -> str:
    names, colon, title = _heading(example).partition("：")
    if not (example.for_ and "*" in names):
        return escape_inline(_heading(example))
    # After a star, even a lone star in the title is escaped.
    return escape_parameters(names) + colon + escape_inline(f"*：{title}").partition("：")[2]


def _views(examples: Iterable[Example]) -> list[MarkdownExample]:
    views = []
    above: tuple[str, ...] = ()
    for example in examples:
        is_new = example.title or example.for_ != above
        heading = _escaped_heading(example) if is_new else None
        note = escape_paragraphs(example.note.zh) if example.note else None
        code = _code(example)
        views.append(MarkdownExample(heading, note, fence_for(code), code))
        above = example.for_
    return views


def _code(example: Example) -> str:
    """`setup` stands above the two halves, since both read it."""
    setup, torch = _trimmed(example.setup or ""), _trimmed(example.torch or "")
    paddle = _trimmed(example.paddle or "")
    if not (torch and paddle):
        setup, torch = "", "\n".join(filter(None, [setup, torch]))
    halves = ((TORCH_MARKER, torch), (PADDLE_MARKER, paddle))
    parts = [setup, *(f"{marker}\n{code}" for marker, code in halves if code.strip())]
    return "\n\n".join(filter(None, [*parts, _trimmed(example.code or "")]))


def _trimmed(code: str) -> str:
    return "\n".join(line.rstrip() for line in code.splitlines()).strip("\n")


def fence_for(code: str) -> str:
    """Backticks that nothing in the code can be taken to close."""
    looks_closed = any(AFTER_FENCE.match(line.strip()) for line in code.split("\n"))
    return backticks_around(code, 3 + looks_closed)
