"""Compare the written category and summary with the table."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import tables
from mapdoc.lint.claims import DIFFERENCES, label_claims, mentions
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.upstream.claims import summary_claims


def _row_category(subject: Subject, variant: Variant, pair: Pair) -> Category:
    """The category that one row calls for.

    An unmentioned default or a needless row does not raise it, since other rules report those.
    """
    row = pair.row
    if pair.default_differs and not (row.set or mentions(row.note, "默认值不[一同]")):
        return Category.RENAMED if pair.renamed and not row.keyword_alias else Category.IDENTICAL
    if not pair.name or tables.is_needless(pair, variant):
        return Category.IDENTICAL
    # Pages also say `需要转写` of a default that differs.
    if pair.category in DIFFERENCES and subject.says(row.note, "默认"):
        return Category.DEFAULT_DIFFERS
    return pair.category


def _lowest_category(subject: Subject, variant: Variant) -> Category:
    """The mildest category that the section's differences allow. Categories rise in severity."""
    if variant.category >= Category.RETURN_DIFFERS:
        return variant.category
    floor = subject.category_floor(variant)
    return max([floor, *(_row_category(subject, variant, pair) for pair in variant.pairs)])


def _supports(subject: Subject, variant: Variant, category: Category) -> bool:
    """Whether anything in the section, or a row that it lacks, gives grounds for `category`."""
    if category is variant.category or any(pair.category is category for pair in variant.pairs):
        return True
    if category in (Category.TORCH_MORE, Category.PADDLE_MORE):
        return bool(tables.without_rows(variant, category.key.partition("-")[0]))
    return subject.has_other_grounds(variant, category, _lowest_category(subject, variant))


def is_understated(subject: Subject, claims: tuple[Category, ...]) -> bool:
    """Whether the table needs a higher category than any that is claimed."""
    if not claims or not subject.mapping.has_page:
        return bool(claims) and subject.mapping.category > max(claims)
    lowest = max(_lowest_category(subject, variant) for variant in subject.mapping.variants)
    return subject.mildest_label(lowest) > max(claims)


def _is_unfounded(subject: Subject, claims: tuple[Category, ...]) -> bool:
    mapping = subject.mapping
    if not claims or mapping.category in claims or is_understated(subject, claims):
        return False
    return not any(
        _supports(subject, variant, claim) for variant in mapping.variants for claim in claims
    )


def category_advice(subject: Subject) -> str:
    """A sentence that names the right category, and the parameter that causes it."""
    mapping = subject.mapping
    category = mapping.category
    if mapping.has_page and category > Category.CALL_DIFFERS:
        category = max(
            Category.CALL_DIFFERS, *(_lowest_category(subject, one) for one in mapping.variants)
        )
    causes = [
        pair.name
        for variant in mapping.variants
        for pair in variant.pairs
        if _row_category(subject, variant, pair) is category
    ]
    cause = f", because of `{causes[0]}`" if causes and category > Category.CALL_DIFFERS else ""
    return f"Write `{category.label}`{cause}."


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
        message = f"`{label[:40]}` is not a category.{hint or ' ' + category_advice(subject)}"
        yield Hit(subject.source.offset(label), message)


@rule("category/understated", "record")
def understated(subject: Subject) -> Iterator[Hit]:
    """The table holds a greater difference than the claimed category admits.

    A mapping gets the last of the categories that fit it. A page of `仅 API 调用方式不一致` has no
    table, so there the two signatures are compared.

    Sample:
          api: torch.abs
        - category: 仅参数名不一致
        + category: torch 参数更多
          paddle: {api: paddle.abs}
          params: [{torch: input, paddle: x}, {torch: out}]
    """
    label = subject.mapping.record.category
    if label and is_understated(subject, label_claims(subject)):
        message = f"`{label}` understates the difference. {category_advice(subject)}"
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
    if label and _is_unfounded(subject, label_claims(subject)):
        message = (
            f"No row gives grounds for `{label}`. {category_advice(subject)} Or add what differs."
        )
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
    is_wrong = is_understated(subject, label) or _is_unfounded(subject, label)
    for variant in variants:
        text = variant.section.prose.zh if variant.section.prose else ""
        found = summary_claims(text) if "参数" in text or "不一致" in text else ()
        claims = [claim for claim in found if claim.categories]
        if not claims or tables.is_recipe(variant):
            continue
        claim = max(claims, key=lambda claim: claim.categories)
        words, categories = text[claim.start : claim.end], claim.categories
        if is_wrong and categories == label:
            continue
        lowest = _lowest_category(subject, variant)
        excludes_more = "仅" in words or "完全" in words or "无参数" in words
        too_low = excludes_more and max(*categories, Category.CALL_DIFFERS) < lowest
        # `参数不一致` is true of any difference.
        is_exact = len(categories) == 1 and categories[0] is not Category.COMPOSITE
        if too_low or (is_exact and not _supports(subject, variant, categories[0])):
            message = f"The table contradicts `{words}`. It shows `{lowest.label}`: say that."
            yield Hit(subject.source.offset(text, claim.start), message)
