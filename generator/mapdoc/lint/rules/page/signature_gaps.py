"""Compare the two signatures on a page whose category allows no table."""

from collections.abc import Iterator
from typing import NamedTuple

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.drift import accepted_as
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint import tables
from mapdoc.lint.claims import label_claims
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, on_pages
from mapdoc.lint.rules.record.category import is_understated
from mapdoc.records.naming import is_method
from mapdoc.records.signature import Parameter


class Gap(NamedTuple):
    category: Category
    cause: str


@on_pages("category/understated")
def understated(subject: PageSubject) -> Iterator[Hit]:
    label, claims = subject.mapping.record.category, label_claims(subject)
    if not label or claims != (Category.CALL_DIFFERS,) or is_understated(subject, claims):
        return
    gaps = [gap for variant in subject.mapping.variants for gap in _gaps(subject, variant)]
    if gap := max(gaps, key=lambda gap: gap.category, default=None):
        advice = f"Write `{gap.category.label}` and add a table, because {gap.cause}."
        yield Hit(subject.source.offset(label), f"`{label}` understates the difference. {advice}")


def _gaps(subject: PageSubject, variant: Variant) -> Iterator[Gap]:
    """Each difference between the signatures' parameters. A keyword alias is no difference."""
    target = variant.section.paddle
    if variant.pairs or not (target and variant.torch and variant.paddle):
        return
    if variant.torch.problem or not tables.is_complete(variant.paddle):
        return
    torch = list(tables.needing_rows(variant, "torch"))
    paddle = list(tables.needing_rows(variant, "paddle"))
    if is_method(target.api) and not is_method(subject.mapping.api):
        # The first argument becomes the receiver.
        torch = torch[1:]
    by_name = {one.bare_name: one for one in paddle}
    unmatched = [one for one in paddle if not variant.torch.get(one.bare_name)]
    for source in torch:
        counterpart = by_name.get(source.bare_name)
        if counterpart is None:
            real = subject.snapshot.usable(target.api)
            alias = accepted_as(real, source.bare_name) if real else None
            if alias or variant.paddle.get(source.name):
                unmatched = [one for one in unmatched if one.bare_name != alias]
                counterpart = by_name.get(alias or "")
            elif unmatched and source.kind != "keyword":
                counterpart = unmatched.pop(0)
                # No call spells the name of `*args`.
                if source.kind != "args":
                    yield Gap(
                        Category.RENAMED, f"`{source.name}` is `{counterpart.name}` in Paddle"
                    )
            else:
                yield Gap(Category.TORCH_MORE, f"Paddle lacks `{source.name}`")
        if counterpart and _default_differs(source, counterpart):
            yield Gap(Category.DEFAULT_DIFFERS, f"the default of `{source.name}` differs")
    # The source's `**kwargs` may take whatever else Paddle lists.
    for counterpart in unmatched if tables.is_complete(variant.torch) else ():
        yield Gap(Category.PADDLE_MORE, f"only Paddle has `{counterpart.name}`")


def _default_differs(torch: Parameter, paddle: Parameter) -> bool:
    """Whether the defaults surely differ. `None` may act as the other default does."""
    if torch.default is None or paddle.default is None:
        return torch.default is not None
    is_open = "None" in (torch.default, paddle.default)
    return not (is_open or same_default(torch.default, paddle.default))
