"""What two signatures show to differ, on a page whose category allows it no table."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.drift import accepted_as
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint import tables
from mapdoc.lint.rule import Subject
from mapdoc.records.naming import is_method
from mapdoc.records.signature import Parameter


class Gap(NamedTuple):
    category: Category
    cause: str


def signature_gaps(subject: Subject, variant: Variant) -> Iterator[Gap]:
    """Each way in which a valid torch call would not carry over. Paddle's aliases count."""
    target = variant.section.paddle
    if variant.pairs or not (target and variant.torch and variant.paddle):
        return
    if not (tables.is_whole(variant.torch) and tables.is_whole(variant.paddle)):
        return
    torch = list(tables.needing_rows(variant, "torch"))
    paddle = list(tables.needing_rows(variant, "paddle"))
    if is_method(target.api) and not is_method(subject.mapping.api):
        # The first argument becomes the receiver.
        torch = torch[1:]
    by_name = {one.bare_name: one for one in paddle}
    spare = [one for one in paddle if not variant.torch.get(one.bare_name)]
    for ours in torch:
        theirs = by_name.get(ours.bare_name)
        if theirs is None:
            real = subject.snapshot.usable(target.api)
            alias = accepted_as(real, ours.bare_name) if real else None
            if alias or variant.paddle.get(ours.name):
                spare = [one for one in spare if one.bare_name != alias]
                theirs = by_name.get(alias or "")
            elif spare and ours.kind != "keyword":
                theirs = spare.pop(0)
                # No call spells the name of `*args`.
                if ours.kind != "args":
                    yield Gap(Category.RENAMED, f"`{ours.name}` is `{theirs.name}` in Paddle")
            else:
                yield Gap(Category.TORCH_MORE, f"Paddle lacks `{ours.name}`")
        if theirs and _default_differs(ours, theirs):
            yield Gap(Category.DEFAULT_DIFFERS, f"the default of `{ours.name}` differs")
    for theirs in spare:
        if theirs.required:
            yield Gap(Category.PADDLE_MORE, f"only Paddle has `{theirs.name}`")


def _default_differs(torch: Parameter, paddle: Parameter) -> bool:
    """`None` may act as the other default does, and such a page has no row to say so."""
    if torch.default is None or paddle.default is None:
        return torch.default is not None
    is_open = "None" in (torch.default, paddle.default)
    return not (is_open or same_default(torch.default, paddle.default))
