"""The sentences that sum up a section, on a page in upstream's format."""

import re

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.core.markdown import code_span
from mapdoc.records.naming import is_method, is_same_member
from mapdoc.views.phrases import Phrases
from mapdoc.views.verdicts import names_of


def summary(api: str, variant: Variant, phrases: Phrases) -> str:
    """The section's category as a sentence.

    It depends only on what a Markdown page holds, so that `import` can recognise the sentence.
    """
    key, target = variant.category.key, variant.section.paddle
    if variant.category is Category.COMPOSITE and (
        target or _paddle_has_counterpart(api, variant, phrases)
    ):
        key = "composite-with-target"
    elif variant.category is Category.IDENTICAL and target and is_method(target.api):
        key = "identical-method"
    elif variant.category is Category.CALL_DIFFERS and target:
        key = _way_of_calling(api, target.api, variant)
    elif variant.category is Category.RENAMED and _differs_beyond_names(variant, phrases):
        key = "renamed-and-more"
    pairs = [pair for pair in variant.pairs if pair.category is variant.category]
    return phrases(f"summary.{key}", names=names_of(pairs, phrases))


def moved_sentence(variant: Variant, phrases: Phrases, *, with_table: bool) -> str:
    """The sentence that names the parameters whose position differs, or "" if there are none.

    A renamed parameter is given with Paddle's name too, unless Paddle also accepts torch's keyword
    and the page has a table (`with_table`).
    """
    names = [
        phrases("summary.paired", torch=code_span(pair.name), paddle=code_span(pair.row.paddle[0]))
        if pair.renamed and not (with_table and pair.row.keyword_alias)
        else code_span(pair.name)
        for pair in variant.pairs
        if pair.moved and variant.section.paddle
    ]
    text = phrases("summary.moved", names=phrases("mark.list").join(names))
    # A full-width bracket has its own space.
    return text.replace("） ", "）") if names else ""


def _paddle_has_counterpart(api: str, variant: Variant, phrases: Phrases) -> bool:
    """Whether the section's prose or examples mention a Paddle API that corresponds to `api`.

    If they do, the summary must not say that Paddle has no such API.
    """
    section, name = variant.section, rf"\._?{re.escape(api.rpartition('.')[2])}\b"
    prose = section.prose.zh if section.prose else ""
    return (
        phrases("markdown.built-on").partition("{")[0] in prose
        or re.search(rf"`paddle[\w.]*{name}", prose) is not None
        or any(re.search(name, example.paddle or "") for example in section.examples)
    )


def _differs_beyond_names(variant: Variant, phrases: Phrases) -> bool:
    """Whether the section has warnings or moved parameters, so that not only names differ."""
    prose = variant.section.prose.zh if variant.section.prose else ""
    return phrases("markdown.watch-for") in prose or any(pair.moved for pair in variant.pairs)


def _way_of_calling(api: str, target: str, variant: Variant) -> str:
    """The phrase key that says how the Paddle call is written, if nothing else differs."""
    if (variant.torch is None) != (variant.paddle is None):
        return "attribute-to-call" if variant.torch is None else "call-to-attribute"
    if variant.torch is None:
        return "other-name"
    if variant.receiver:
        return "method-to-function"
    if target == f"paddle{api.removeprefix('torch')}":
        return "same-name"
    if is_same_member(api, target):
        return "other-class"
    return (
        "call-differs" if variant.section.signature == _paddle_signature(variant) else "other-api"
    )


def _paddle_signature(variant: Variant) -> str | None:
    """Paddle's signature, without the `name=None` that nearly all its APIs take."""
    target = variant.section.paddle
    return target and target.signature and re.sub(r",? ?name=None", "", target.signature)
