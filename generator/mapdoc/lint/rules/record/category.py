"""A claimed category or summary against the table, and records that fit no category."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.findings.finding import did_you_mean
from mapdoc.lint import supported_categories, tables
from mapdoc.lint.claims import label_claims
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.upstream.claims import summary_claims

_FOLDERS = {category.folder: category for category in Category}


def _advice(subject: Subject) -> str:
    mapping = subject.mapping
    category = mapping.category
    if subject.mapping.has_page and category > Category.CALL_DIFFERS:
        category = max(
            Category.CALL_DIFFERS,
            *(supported_categories.least(subject, each) for each in mapping.variants),
        )
    causes = [
        pair.name
        for variant in mapping.variants
        for pair in variant.pairs
        if supported_categories.certain(subject, variant, pair) is category
    ]
    cause = f", because of `{causes[0]}`" if causes and category > Category.CALL_DIFFERS else ""
    return f"Write `{category.label}`{cause}."


@rule("category/unknown", "record")
def unknown(subject: Subject) -> Iterator[Hit]:
    """The claimed category is none of the fixed ones, or a page claims none.

    A record need not claim a category: it is derived.

    Bad:
        api: torch.abs
        category: 仅参数名不同

    Good:
        api: torch.abs
        category: 仅参数名不一致
    """
    label = subject.mapping.record.category
    if label and not label_claims(subject):
        hint = did_you_mean(label, (category.label for category in Category))
        message = f"`{label[:40]}` is not a category.{hint or ' ' + _advice(subject)}"
        yield Hit(subject.source.offset(label), message)
    elif not label and subject.page and subject.page.title:
        message = f"The title has no `[ category ]`. {_advice(subject)}"
        yield Hit(subject.page.title.heading.text.start, message)


@rule("category/understated", "record")
def understated(subject: Subject) -> Iterator[Hit]:
    """The table holds a greater difference than the claimed category admits.

    A mapping gets the last of the categories that fit it.

    Bad:
        api: torch.abs
        category: 仅参数名不一致
        paddle: {api: paddle.abs}
        params: [{torch: input, paddle: x}, {torch: out}]

    Good:
        api: torch.abs
        category: torch 参数更多
        paddle: {api: paddle.abs}
        params: [{torch: input, paddle: x}, {torch: out}]
    """
    label = subject.mapping.record.category
    if label and supported_categories.is_understated(subject, label_claims(subject)):
        message = f"`{label}` understates the difference. {_advice(subject)}"
        yield Hit(subject.source.offset(label), message)


@rule("category/unfounded", "record")
def unfounded(subject: Subject) -> Iterator[Hit]:
    """Nothing in the table gives grounds for the claimed category.

    Bad:
        api: torch.abs
        category: torch 参数更多
        paddle: {api: paddle.abs}
        params: [{torch: input, paddle: x}]

    Good:
        api: torch.abs
        category: 仅参数名不一致
        paddle: {api: paddle.abs}
        params: [{torch: input, paddle: x}]
    """
    label = subject.mapping.record.category
    if label and supported_categories.is_unfounded(subject, label_claims(subject)):
        message = f"No row gives grounds for `{label}`. {_advice(subject)} Or add what differs."
        yield Hit(subject.source.offset(label), message)


@rule("category/has-parameters", "record")
def has_parameters(subject: Subject) -> Iterator[Hit]:
    """The category is the older `无参数`, but there are parameters.

    Bad:
        api: torch.Tensor.tril
        category: 无参数
        signature: (diagonal=0)
        paddle: {api: paddle.Tensor.tril, signature: (diagonal=0)}

    Good:
        api: torch.Tensor.tril
        category: API 完全一致
        signature: (diagonal=0)
        paddle: {api: paddle.Tensor.tril, signature: (diagonal=0)}
    """
    label = subject.mapping.record.category
    if label == "无参数" and not supported_categories.is_understated(
        subject, label_claims(subject)
    ):
        for variant in subject.mapping.variants:
            if parameter := next(tables.needing_rows(variant, "torch"), None):
                message = f"The API takes `{parameter.name}`. Choose the category by its table."
                yield Hit(subject.source.offset(label), message, parameter.name)
                break


@rule("category/wrong-summary", "record")
def wrong_summary(subject: Subject) -> Iterator[Hit]:
    """The summary contradicts the table.

    A record's summary is derived, so its `prose` need not say what differs.

    Bad:
        api: torch.abs
        paddle: {api: paddle.abs}
        prose: 两者功能一致，仅参数名不一致。
        params: [{torch: input, paddle: x}, {torch: out}]

    Good:
        api: torch.abs
        paddle: {api: paddle.abs}
        params: [{torch: input, paddle: x}, {torch: out}]
    """
    variants = [variant for variant in subject.mapping.variants if variant.section.prose]
    label = label_claims(subject) if variants else ()
    reported = label if supported_categories.is_wrong(subject, label) else None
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
        least = supported_categories.least(subject, variant)
        excludes_more = "仅" in words or "完全" in words or "无参数" in words
        too_low = excludes_more and max(*categories, Category.CALL_DIFFERS) < least
        # `参数不一致` is true of any difference.
        is_exact = len(categories) == 1 and categories[0] is not Category.COMPOSITE
        if too_low or (
            is_exact and not supported_categories.supports(subject, variant, categories[0])
        ):
            message = f"The table contradicts `{words}`. It shows `{least.label}`: say that."
            yield Hit(subject.source.offset(text, claim.start), message)


@rule("category/missing-summary", "page")
def missing_summary(subject: Subject) -> Iterator[Hit]:
    """A page has no sentence that sums up the difference.

    Bad:
        ## [ 无参数 ]torch.seed
        ### [torch.seed](https://pytorch.org/docs/stable/generated/torch.seed.html)
        ```python
        torch.seed()
        ```

    Good:
        ## [ 无参数 ]torch.seed
        ### [torch.seed](https://pytorch.org/docs/stable/generated/torch.seed.html)
        ```python
        torch.seed()
        ```
        两者功能一致，无参数。
    """
    if subject.page and not subject.page.paragraphs:
        section = subject.page.sections[0]
        if block := section.paddle or section.torch:
            offset = section.table_heading.line.start if section.table_heading else None
            message = "Add a sentence below the signatures that sums up the difference."
            yield Hit(offset or block.heading.line.start, message)


@rule("category/wrong-folder", "page")
def wrong_folder(subject: Subject) -> Iterator[Hit]:
    """A page lies in the folder of another category.

    Bad (args_name_diff/torch.abs.md):
        ## [ torch 参数更多 ]torch.abs

    Good (torch_more_args/torch.abs.md):
        ## [ torch 参数更多 ]torch.abs
    """
    label, claims = subject.mapping.record.category, label_claims(subject)
    folder = ["", *subject.mapping.path.replace("\\", "/").split("/")][-2]
    wanted = claims[-1].folder if claims else None
    if label and wanted and folder in _FOLDERS and _FOLDERS[folder] not in claims:
        message = f"A page of this category belongs in `{wanted}`, not `{folder}`. Move it."
        yield Hit(subject.source.offset(label), message)
