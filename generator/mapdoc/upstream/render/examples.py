"""A section's examples, under the headings that the page's category allows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.calls.syntax import names_read
from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.conversion.samples import sample_conversion
from mapdoc.core.markdown import one_line
from mapdoc.records.fields import Text
from mapdoc.records.model import Example
from mapdoc.records.signature import bare_names
from mapdoc.upstream.escaping import escape_inline, escape_paragraphs, escape_parameters
from mapdoc.upstream.example_choice import chosen_examples, rewritten_names
from mapdoc.upstream.render.code import example_code, fence_for
from mapdoc.upstream.render.sentences import sentence
from mapdoc.views.calls import sample_example
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of

_SHORT_OPENING = re.compile(r"[^。；：（`$\n]{2,28}(?=[。；：]|$)|[ ,A-Za-z'-]{2,60}(?=[.;:]|$)")


class MarkdownExample(NamedTuple):
    heading: str | None
    note: str | None
    fence: str
    code: str


def shown_examples(mapping: Mapping, variant: Variant) -> list[Example]:
    """The examples of one section: the record's own, and generated ones where it lacks any."""
    category, written = mapping.category, variant.section.examples
    examples = [
        _under_heading(written[place], names)
        for place, names in chosen_examples(variant, category).items()
    ]
    is_needed = category is Category.CALL_DIFFERS or variant.section.recipe
    if not examples and is_needed and category is not Category.RENAMED:
        derived = sample_example(mapping, variant) or _recipe_as_example(mapping.api, variant)
        if derived:
            section = variant.section._replace(examples=(derived,))
            return shown_examples(mapping, variant._replace(section=section))
    named = {name for example in examples for name in bare_names(example.for_)}
    unnamed = set(bare_names(rewritten_names(variant, category))) - named
    for pair in variant.pairs:
        names = pair.row.torch or pair.row.paddle
        if pair.action == "rewrite" and pair.convert and unnamed.issuperset(bare_names(names)):
            derived = sample_example(mapping, variant, names)
            examples += [derived._replace(for_=names)] if derived else []
    # An example with no heading would seem to belong to the one above it.
    return sorted(examples, key=lambda example: bool(example.for_))


def _under_heading(example: Example, names: tuple[str, ...]) -> Example:
    """The example, marked to go under a heading for the parameters `names`.

    If `names` is empty it gets no heading, so its own parameters are put in front of its title.
    """
    title, subject = example.title, [name for name in example.for_ if name != "returns"]
    if title and subject and not names:
        english = title.en and f"{', '.join(subject)}: {title.en}"
        title = Text(f"{'、'.join(subject)}：{title.zh}", english)
    return example._replace(for_=names, title=title)


def _recipe_as_example(api: str, variant: Variant) -> Example | None:
    """An example made of the recipe's own text, for a recipe too incomplete to convert a call."""
    recipe = variant.section.recipe
    if not recipe:
        return None
    torch = sample_conversion(api, variant, names_read(recipe)).torch
    receiver = torch.partition(".")[0]
    return Example(torch=torch, paddle=re.sub(r"\bself\b", receiver, recipe))


def example_views(
    examples: list[Example], variant: Variant, phrases: Phrases
) -> Iterator[MarkdownExample]:
    above: tuple[str, ...] = ()
    for example in examples:
        title, heading = one_line(text_of(example.title, phrases)), None
        note = text_of(example.note, phrases)
        if example.for_ and (title or example.for_ != above):
            heading = _heading(example, title or _default_title(example, variant, phrases), phrases)
        elif not example.for_ and (len(examples) > 1 or example.markdown):
            # A page's only example needs no title, and a heading is not allowed here.
            note = "\n\n".join(filter(None, [sentence(title, phrases), note]))
        code = example_code(example, phrases)
        yield MarkdownExample(heading, escape_paragraphs(note) or None, fence_for(code), code)
        above = example.for_


def _default_title(example: Example, variant: Variant, phrases: Phrases) -> str:
    """A title for an example that has none: the first clause of its parameter's note, or ""."""
    names = bare_names(example.for_)
    notes = [pair.note for pair in variant.pairs if bare_names(pair.row.torch) == names]
    clause = _SHORT_OPENING.match(text_of(notes[0], phrases)) if notes else None
    return clause[0].strip() if clause and not re.search("Paddle|Torch", clause[0]) else ""


def _heading(example: Example, title: str, phrases: Phrases) -> str:
    returns = phrases("page.returns")
    names = phrases("mark.list").join(returns if n == "returns" else n for n in example.for_)
    colon = phrases("mark.colon") * bool(title)
    if "*" not in names:
        return escape_inline(one_line(names) + colon + title)
    # A star in the title would close an emphasis that `*args` opens. The prefix gets it escaped.
    return (
        escape_parameters(one_line(names)) + colon + escape_inline(f"*：{title}").partition("：")[2]
    )
