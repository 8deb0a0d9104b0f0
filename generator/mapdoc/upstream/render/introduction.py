"""The paragraphs below a section's signatures: what the API does, and how the call changes."""

import re

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.conversion.remedies import shims_used
from mapdoc.conversion.samples import sample_conversion
from mapdoc.core.markdown import code_span
from mapdoc.records.fields import Text
from mapdoc.upstream.escaping import escape_paragraphs
from mapdoc.upstream.example_choice import has_table
from mapdoc.upstream.grammar import ARGUMENT_ORDER
from mapdoc.upstream.render.code import LONGEST_SPAN, fenced
from mapdoc.upstream.render.sentences import sentences
from mapdoc.views.calls import sample_call, sample_example
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of
from mapdoc.views.summary import moved_sentence, summary


def introduction(
    mapping: Mapping, variant: Variant, description: str, remarks: list[str], phrases: Phrases
) -> list[str]:
    """The section's paragraphs, as Markdown. `variant` holds the examples that the page shows.

    A record that was imported from a rendered page has some of these sentences in its `prose`. They
    are not added a second time.
    """
    section = variant.section
    prose, with_table = text_of(section.prose, phrases), has_table(variant, mapping.category)
    # The summary depends on the prose. Import reads all these texts as prose, and must derive the
    # same summary from them.
    all_text = Text("\n".join([description, prose, *remarks]))
    as_read = variant._replace(section=section._replace(prose=all_text))
    opening, rest = summary(mapping.api, as_read, phrases), [description]
    if "\n" not in description:
        opening, rest = sentences([description, opening], phrases), []
    states_order = _prose_states_order(variant)
    moved = "" if states_order else moved_sentence(variant, phrases, with_table=with_table)
    if not with_table and phrases("verdict.moved") not in prose and not states_order:
        rest += [moved, _keywords(variant, phrases)]
    if not section.examples and phrases("markdown.as-function").partition("{")[0] not in prose:
        rest.append(_as_function(mapping, variant, prose, phrases))
    rest += [prose, _recipe(mapping, variant, phrases), *remarks]
    # Import stores the rest as one text, so it is escaped as one.
    texts = [opening, moved * with_table, "\n\n".join(filter(None, rest))]
    return [escape_paragraphs(text) for text in texts if text]


def _prose_states_order(variant: Variant) -> bool:
    """Whether the author's prose on the arguments' order replaces the derived sentence."""
    prose = variant.section.prose
    return not variant.section.by_keyword and bool(prose and re.search(ARGUMENT_ORDER, prose.zh))


def _as_function(mapping: Mapping, variant: Variant, prose: str, phrases: Phrases) -> str:
    """A sentence showing that a torch method becomes a Paddle function, or "" if it does not."""
    if variant.section.recipe or not variant.receiver:
        return ""
    torch, paddle, *_ = sample_call(mapping.api, mapping, variant)
    # An imported page has its recipe in the prose.
    if not paddle or (code_span(torch) in prose and f"`{paddle.partition('(')[0]}(" in prose):
        return ""
    return phrases("markdown.as-function", torch=code_span(torch), paddle=code_span(paddle))


def _keywords(variant: Variant, phrases: Phrases) -> str:
    """A sentence saying that Paddle accepts torch's keywords, for a page that has no table."""
    names = [code_span(pair.name.lstrip("*")) for pair in variant.pairs if pair.renamed]
    if not names or not variant.section.paddle:
        return ""
    return phrases("markdown.keywords", names=phrases("mark.list").join(names))


def _recipe(mapping: Mapping, variant: Variant, phrases: Phrases) -> str:
    """A sentence with the converted call, if it uses a recipe or fix that no example shows."""
    recipe, shown = variant.section.recipe, [one.paddle for one in variant.section.examples]
    is_hidden = recipe and mapping.category is Category.RENAMED
    has_fixes = any(caveat.fix for caveat in mapping.caveats)
    is_fixed = has_fixes and sample_conversion(mapping.api, variant).fixed(mapping).fixes
    is_needed = is_hidden or is_fixed or _has_unshown_shim(mapping, variant)
    call = sample_example(mapping, variant) if is_needed else None
    if not (call and call.torch and call.paddle) or call.paddle in shown:
        return ""
    torch, paddle = (code.removeprefix("result = ") for code in (call.torch, call.paddle))
    if len(paddle) > LONGEST_SPAN:
        return f"{phrases('markdown.recipe-below', torch=code_span(torch))}\n\n{fenced(paddle)}"
    return phrases("markdown.recipe", torch=code_span(torch), paddle=code_span(paddle))


def _has_unshown_shim(mapping: Mapping, variant: Variant) -> bool:
    """Whether the recipe uses a shim that none of the examples shows."""
    if not (variant.section.recipe and mapping.shims):
        return False
    codes = (example.paddle for example in variant.section.examples)
    shown = {shim for code in codes for shim in shims_used(mapping.shims, code)}
    return not shown.issuperset(sample_call(mapping.api, mapping, variant).shims)
