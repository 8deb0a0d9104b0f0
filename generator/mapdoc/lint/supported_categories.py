"""Which claimed categories a table gives grounds for, leaving out what other rules report."""

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.lint import tables
from mapdoc.lint.claims import mentions
from mapdoc.lint.rule import Subject

FOLDERS = {category.folder: category for category in Category}

_DIFFERENCES = (Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS)
_COMPARES = r"[Pp]addle|[Tt]orch|转写"


def certain(subject: Subject, variant: Variant, pair: Pair) -> Category:
    """A row's category, less what another rule reports: a silent default or a needless row."""
    row = pair.row
    if pair.default_differs and not (row.set or mentions(row.note, "默认值不[一同]")):
        return Category.RENAMED if pair.renamed and not row.keyword_alias else Category.IDENTICAL
    if not pair.name or tables.is_needless(pair, variant):
        return Category.IDENTICAL
    # Pages also say `需要转写` of a default that differs.
    if subject.page and pair.category in _DIFFERENCES and mentions(row.note, "默认"):
        return Category.DEFAULT_DIFFERS
    return pair.category


def least(subject: Subject, variant: Variant) -> Category:
    """The lowest category that the section can have."""
    if variant.category >= Category.RETURN_DIFFERS:
        return variant.category
    floor = Category.IDENTICAL if subject.page else min(variant.category, Category.CALL_DIFFERS)
    return max([floor, *(certain(subject, variant, pair) for pair in variant.pairs)])


def supports(subject: Subject, variant: Variant, category: Category) -> bool:
    """Whether anything in the section, or a row that it lacks, gives grounds for `category`."""
    if category is variant.category or any(pair.category is category for pair in variant.pairs):
        return True
    if category in (Category.TORCH_MORE, Category.PADDLE_MORE):
        return bool(tables.without_rows(variant, category.key.partition("-")[0]))
    if subject.page is None:
        return category is least(subject, variant)
    if category in _DIFFERENCES:
        return _describes_difference(variant, category)
    if category is Category.RENAMED:
        return any(pair.renamed for pair in variant.pairs) or not variant.pairs
    return category <= Category.CALL_DIFFERS


def _describes_difference(variant: Variant, category: Category) -> bool:
    """A page can describe a difference in any words, and as one row for each side."""
    section = variant.section
    if category is Category.RETURN_DIFFERS:
        return bool(section.returns) or mentions(section.prose, "返回|输出")
    own = {pair.name for pair in variant.pairs if tables.is_torch_only(pair)}
    return (
        any(tables.is_paired(pair) and mentions(pair.row.note, _COMPARES) for pair in variant.pairs)
        or any(pair.name and not pair.row.torch for pair in variant.pairs if own or pair.action)
        or any(own.isdisjoint(example.for_) for example in section.examples)
    )


def is_understated(subject: Subject, claims: tuple[Category, ...]) -> bool:
    if not claims or not subject.mapping.has_page:
        return bool(claims) and subject.mapping.category > max(claims)
    lowest = max(least(subject, variant) for variant in subject.mapping.variants)
    if subject.page and lowest is Category.TYPE_DIFFERS:
        # Pages do not say reliably whether it is the type or the usage that differs.
        lowest = Category.USAGE_DIFFERS
    return lowest > max(claims)


def is_unfounded(subject: Subject, claims: tuple[Category, ...]) -> bool:
    mapping = subject.mapping
    if not claims or mapping.category in claims or is_understated(subject, claims):
        return False
    return not any(
        supports(subject, variant, claim) for variant in mapping.variants for claim in claims
    )


def is_wrong(subject: Subject, claims: tuple[Category, ...]) -> bool:
    return is_understated(subject, claims) or is_unfounded(subject, claims)


def advice(subject: Subject) -> str:
    mapping = subject.mapping
    category = mapping.category
    if mapping.has_page and category > Category.CALL_DIFFERS:
        category = max(
            Category.CALL_DIFFERS,
            *(least(subject, each) for each in mapping.variants),
        )
    causes = [
        pair.name
        for variant in mapping.variants
        for pair in variant.pairs
        if certain(subject, variant, pair) is category
    ]
    cause = f", because of `{causes[0]}`" if causes and category > Category.CALL_DIFFERS else ""
    return f"Write `{category.label}`{cause}."
