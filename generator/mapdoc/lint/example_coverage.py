"""What needs an example, and what the examples show."""

from collections.abc import Iterator

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.lint import tables
from mapdoc.lint.rule import Hit, Subject
from mapdoc.lint.snippets import calls
from mapdoc.lint.usage import passes


def needing_examples(variant: Variant) -> list[Pair]:
    needy = [pair for pair in variant.pairs if pair.action == "rewrite" or pair.row.convert]
    if not needy or tables.is_recipe(variant):
        return []
    if variant.section.examples and variant.torch and tables.is_whole(variant.torch):
        # No example can match a misspelled name, which is the table's fault.
        return [pair for pair in needy if pair.torch or not pair.row.torch]
    return needy


def shown_parameters(subject: Subject, variant: Variant, *, labels_suffice: bool) -> set[str]:
    """Those in each example's `for`, and those that it uses unless its `for` is to suffice."""
    names: set[str] = set()
    target = variant.section.paddle
    for example in variant.section.examples:
        names.update(name.lstrip("*") for name in example.for_)
        if not (labels_suffice and example.for_):
            torch, paddle = example.torch or example.code, example.paddle or example.code
            names |= passes(subject.mapping.api, variant.torch, torch)
            names |= passes(target.api, variant.paddle, paddle) if target else set()
            names.update(name for call in calls(torch or "") for name in call.keywords)
    return names


def is_shown(pair: Pair, names: set[str]) -> bool:
    return any(name.lstrip("*") in names for name in (*pair.row.torch, *pair.row.paddle))


def unshown_row(pair: Pair) -> Hit:
    message = f"`{pair.name}` must be rewritten. Add an example that shows how."
    return Hit(pair.row.at, message, pair.name)


def unshown_result(variant: Variant) -> Iterator[Hit]:
    returns = variant.section.returns
    if returns and returns.action == "rewrite" and not variant.section.examples:
        yield Hit(returns.at, "The result must be rewritten. Add an example that shows how.")
