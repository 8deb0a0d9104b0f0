"""A claimed category or summary against the table, and records that fit no category."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.claims import label_claims
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.supported_categories import (
    advice,
    is_understated,
    is_unfounded,
    is_wrong,
    least,
    supports,
)
from mapdoc.upstream.claims import summary_claims


@rule("category/unknown", "record")
def unknown(subject: Subject) -> Iterator[Hit]:
    """The claimed category is none of the fixed ones, or a page claims none.

    A record need not claim a category: it is derived.

    Sample:
          api: torch.abs
        - category: 仅参数名不同
        + category: 仅参数名不一致
    """
    label = subject.mapping.record.category
    if label and not label_claims(subject):
        hint = did_you_mean(label, (category.label for category in Category))
        message = f"`{label[:40]}` is not a category.{hint or ' ' + advice(subject)}"
        yield Hit(subject.source.offset(label), message)


@rule("category/understated", "record")
def understated(subject: Subject) -> Iterator[Hit]:
    """The table holds a greater difference than the claimed category admits.

    A mapping gets the last of the categories that fit it.

    Sample:
          api: torch.abs
        - category: 仅参数名不一致
        + category: torch 参数更多
          paddle: {api: paddle.abs}
          params: [{torch: input, paddle: x}, {torch: out}]
    """
    label = subject.mapping.record.category
    if label and is_understated(subject, label_claims(subject)):
        message = f"`{label}` understates the difference. {advice(subject)}"
        yield Hit(subject.source.offset(label), message)


@rule("category/unfounded", "record")
def unfounded(subject: Subject) -> Iterator[Hit]:
    """Nothing in the table gives grounds for the claimed category.

    Sample:
          api: torch.abs
        - category: torch 参数更多
        + category: 仅参数名不一致
          paddle: {api: paddle.abs}
          params: [{torch: input, paddle: x}]
    """
    label = subject.mapping.record.category
    if label and is_unfounded(subject, label_claims(subject)):
        message = f"No row gives grounds for `{label}`. {advice(subject)} Or add what differs."
        yield Hit(subject.source.offset(label), message)


@rule("category/has-parameters", "record")
def has_parameters(subject: Subject) -> Iterator[Hit]:
    """The category is the older `无参数`, but there are parameters.

    Sample:
          api: torch.Tensor.tril
        - category: 无参数
        + category: API 完全一致
          signature: (diagonal=0)
          paddle: {api: paddle.Tensor.tril, signature: (diagonal=0)}
    """
    label = subject.mapping.record.category
    if label == "无参数" and not is_understated(subject, label_claims(subject)):
        for variant in subject.mapping.variants:
            if parameter := next(tables.needing_rows(variant, "torch"), None):
                message = f"The API takes `{parameter.name}`. Choose the category by its table."
                yield Hit(subject.source.offset(label), message, parameter.name)
                break


@rule("category/wrong-summary", "record")
def wrong_summary(subject: Subject) -> Iterator[Hit]:
    """The summary contradicts the table.

    A record's summary is derived, so its `prose` need not say what differs.

    Sample:
          api: torch.abs
          paddle: {api: paddle.abs}
        - prose: 两者功能一致，仅参数名不一致。
          params: [{torch: input, paddle: x}, {torch: out}]
    """
    variants = [variant for variant in subject.mapping.variants if variant.section.prose]
    label = label_claims(subject) if variants else ()
    reported = label if is_wrong(subject, label) else None
    for variant in variants:
        text = variant.section.prose.zh if variant.section.prose else ""
        found = summary_claims(text) if "参数" in text or "不一致" in text else ()
        claims = [claim for claim in found if claim.categories]
        if not claims or tables.is_recipe(variant):
            continue
        claim = max(claims, key=lambda claim: claim.categories)
        words, categories = text[claim.start : claim.end], claim.categories
        if categories == reported:
            continue
        lowest = least(subject, variant)
        excludes_more = "仅" in words or "完全" in words or "无参数" in words
        too_low = excludes_more and max(*categories, Category.CALL_DIFFERS) < lowest
        # `参数不一致` is true of any difference.
        is_exact = len(categories) == 1 and categories[0] is not Category.COMPOSITE
        if too_low or (is_exact and not supports(subject, variant, categories[0])):
            message = f"The table contradicts `{words}`. It shows `{lowest.label}`: say that."
            yield Hit(subject.source.offset(text, claim.start), message)
