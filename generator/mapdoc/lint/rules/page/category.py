"""Rules that check a page's folder, summary and table against the category in its title."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Variant
from mapdoc.lint.claims import label_claims, mentions
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, on_pages, rule
from mapdoc.lint.rules.record.category import category_advice
from mapdoc.lint.rules.record.table import missing_tables

_UNSUPPORTED = "功能缺失|无转写|不支持"


@on_pages("category/unknown")
def no_category(subject: PageSubject) -> Iterator[Hit]:
    title = subject.page.title
    if title and not subject.mapping.record.category:
        message = f"The title has no `[ category ]`. {category_advice(subject)}"
        yield Hit(title.heading.text.start, message)


@rule("category/missing-summary", "page")
def missing_summary(subject: PageSubject) -> Iterator[Hit]:
    """A page has no sentence that sums up the difference.

    Sample:
          ## [ 无参数 ]torch.seed
          ### [torch.seed](https://pytorch.org/docs/stable/generated/torch.seed.html)
          ```python
          torch.seed()
          ```
        + 两者功能一致，无参数。
    """
    if not subject.page.paragraphs:
        section = subject.page.sections[0]
        if block := section.paddle or section.torch:
            offset = section.table_heading.line.start if section.table_heading else None
            message = "Add a sentence below the signatures that sums up the difference."
            yield Hit(offset or block.heading.line.start, message)


@rule("category/wrong-folder", "page")
def wrong_folder(subject: PageSubject) -> Iterator[Hit]:
    """A page lies in the folder of another category.

    Bad (args_name_diff/torch.abs.md):
        ## [ torch 参数更多 ]torch.abs

    Good (torch_more_args/torch.abs.md):
        ## [ torch 参数更多 ]torch.abs
    """
    label, claims = subject.mapping.record.category, label_claims(subject)
    placed = subject.folder_category
    wanted = claims[-1].folder if claims else None
    if label and wanted and placed and placed not in claims:
        message = f"A page of this category belongs in `{wanted}`, not `{placed.folder}`. Move it."
        yield Hit(subject.source.offset(label), message)


@rule("category/written-alike", "page")
def written_alike(subject: PageSubject) -> Iterator[Hit]:
    """A page says that an attribute is called differently, but both frameworks write it alike.

    Code that reads an attribute does not name its class, so `Conv2d` and `Conv2D` change nothing.

    Sample:
          ## [ 仅 API 调用方式不一致 ]torch.nn.Module.training
          ### [torch.nn.Module.training](https://docs.pytorch.org/docs/stable/nn.html)
          ```python
          torch.nn.Module.training
          ```
          ### [paddle.nn.Layer.training](https://www.paddlepaddle.org.cn/)
          ```python
        - paddle.nn.Layer.training
        + paddle.nn.Layer.training()
          ```
    """
    label, variants = subject.mapping.record.category, subject.mapping.variants
    is_claimed = label_claims(subject) == (Category.CALL_DIFFERS,)
    if label and is_claimed and all(map(_is_alike_attribute, variants)):
        message = (
            "Both frameworks write this attribute alike. Delete the page, and list the API in the "
            f"index under `{Category.IDENTICAL.label}`."
        )
        yield Hit(subject.source.offset(label), message)


def _is_alike_attribute(variant: Variant) -> bool:
    section = variant.section
    if section.signature is not None:
        return False
    if section.paddle:
        return variant.category is Category.IDENTICAL
    # This category may leave out Paddle's signature, and then only the examples tell.
    return bool(section.examples) and all(
        example.torch and example.torch.replace("torch", "paddle") == example.paddle
        for example in section.examples
    )


@on_pages("table/missing")
def missing_table(subject: PageSubject) -> Iterator[Hit]:
    # Upstream's grammar forbids a table under this label, whatever the signatures say.
    if label_claims(subject) != (Category.CALL_DIFFERS,):
        variants = subject.mapping.variants
        supported = (one for one in variants if not mentions(one.section.prose, _UNSUPPORTED))
        yield from missing_tables(subject, supported)


@rule("table/missing-returns", "page")
def missing_returns(subject: PageSubject) -> Iterator[Hit]:
    """A page's category says that the results differ, but its table has no row for them.

    Sample:
          ## [ 返回参数类型不一致 ]torch.sort
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
          | input | x | 输入，仅参数名不一致。 |
        + | 返回值 | 返回值 | Paddle 不返回索引，需要转写。 |
    """
    sections = subject.mapping.record.sections
    has_row = any(section.returns for section in sections)
    if label_claims(subject) == (Category.RETURN_DIFFERS,) and sections[0].params and not has_row:
        yield Hit(sections[0].params[-1].at, "Add a `返回值` row that says how the results differ.")
