"""The headings, fences and marks that give one of upstream's Markdown pages its structure."""

import re
from collections.abc import Iterator

from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, rule
from mapdoc.upstream import grammar


@rule("format/page-heading", "page", "warning")
def page_heading(subject: PageSubject) -> Iterator[Hit]:
    """A page's heading is missing, or at the wrong level.

    The title has `##`, the APIs, the table and the examples `###`, and each example `####`.

    Sample:
          ## [ 组合替代实现 ]torch.aminmax
        - #### 转写示例
        + ### 转写示例
    """
    page = subject.page
    levels = {page.title.heading: 2} if page.title else {}
    for section in page.sections:
        apis = [block.heading for block in (section.torch, section.paddle) if block]
        fixed = filter(None, (*apis, section.table_heading, section.examples_heading))
        levels |= dict.fromkeys(fixed, 3)
        pairs = [example for example in section.examples if example.markers]
        levels |= {example.heading: 4 for example in pairs if example.heading}
        if section.tables and not section.table_heading:
            yield Hit(section.tables[0].at, f"Put `### {grammar.TABLE_HEADING}` above this table.")
        if pairs and not section.examples_heading:
            message = f"Put `### {grammar.EXAMPLES_HEADING}` above the examples."
            yield Hit(pairs[0].fence.at, message)
    for heading, level in levels.items():
        if heading.level != level:
            yield Hit(heading.line.start, f"Start this heading with `{'#' * level}`.")


@rule("format/fence-language", "page", "warning")
def fence_language(subject: PageSubject) -> Iterator[Hit]:
    """A signature or an example is not in a `python` code block.

    Sample:
          ## [ 无参数 ]torch.seed
          ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        - ```
        + ```python
          torch.seed()
          ```
    """
    for section in subject.page.sections:
        fences = [block.fence for block in (section.torch, section.paddle) if block]
        fences += [example.fence for example in section.examples if example.markers]
        for fence in fences:
            if fence and fence.language != "python":
                yield Hit(fence.at, "Open this code block with ```python.")


@rule("punctuation/full-width-in-markup", "page")
def full_width_in_markup(subject: PageSubject) -> Iterator[Hit]:
    """A page's title, a link's brackets or a cell of names has a full-width mark.

    Sample:
          ## [ 输入参数用法不一致 ]torch.transpose
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | dim0，dim1 | perm | 要交换的两维，需要转写。 |
        + | dim0, dim1 | perm | 要交换的两维，需要转写。 |
    """
    page = subject.page
    parts = [page.title.heading.text] if page.title else []
    for section in page.sections:
        parts += [block.heading.text for block in (section.torch, section.paddle) if block]
        parts += [cell for row in section.rows if not row.is_returns for cell in row.cells[:2]]
    for part in parts:
        if not part.isascii() and (mark := re.search("[，、；：（）【】｜—－]", part)):
            message = f"`{mark[0]}` is full-width, where tools expect an ASCII mark."
            yield Hit(part.start + mark.start(), message)
