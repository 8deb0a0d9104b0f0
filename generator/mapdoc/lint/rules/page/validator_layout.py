"""Rules on the order of a page's lines, as upstream's own validation script demands it.

They apply to upstream's present layout, which has a folder for each category.
"""

import re
from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.core.source import Located, located
from mapdoc.findings.finding import Edit
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, once_per_file, rule
from mapdoc.upstream import grammar
from mapdoc.upstream.read.page import ApiBlock, PageSection

_LABELS = {category.label: category for category in Category if category.folder}
_NEXT_LINE = re.compile(r"\n\s*+([^\n]+)")
_OPTIONAL_TARGET = (Category.CALL_DIFFERS, Category.COMPOSITE)
_FREE_HEADINGS = (Category.PADDLE_MORE, Category.DEFAULT_DIFFERS)
_STARTS_WITH_HASH = re.compile(r"^[ \t]*+(#)", re.MULTILINE)


def _validated_as(subject: PageSubject) -> Category | None:
    """The category that upstream's validator would check the page as.

    It is that of the page's folder or, for a draft, of its title. None for what the validator never
    sees: the 2024 layout, and pages of `transformers`.
    """
    if subject.mapping.api.startswith("transformers"):
        return None
    if subject.folder_category:
        return subject.folder_category
    if grammar.PAGES_FOLDER in subject.mapping.path:
        return None
    return _LABELS.get(subject.mapping.record.category or "")


@once_per_file
def validated_sections(subject: PageSubject) -> Iterator[tuple[PageSection, Category]]:
    """The sections that upstream's validator reads, each with the category that it applies.

    A page in the wrong folder has none, since `category/wrong-folder` reports it.
    """
    category = _validated_as(subject)
    if category and _LABELS.get(subject.mapping.record.category or "", category) is category:
        yield from ((one, category) for one in subject.page.sections if one.torch)


def _line_after(subject: PageSubject, offset: int) -> Located:
    """The next line that is not blank. At the end of the file it is empty."""
    text = subject.page.source.text
    line = _NEXT_LINE.search(text, offset)
    return located(line[1].rstrip(), line.start(1)) if line else located("", len(text.rstrip()))


def _line_after_signature(subject: PageSubject, block: ApiBlock) -> Located | None:
    return block.fence and _line_after(subject, _line_after(subject, block.fence.code.end).start)


def unescaped(text: str) -> str:
    """The text with its underscores unescaped, the only escape that the validator knows."""
    return text.replace("\\_", "_")


@rule("upstream/title", "page")
def title(subject: PageSubject) -> Iterator[Hit]:
    """A page in a category's folder does not start with that category's title.

    Sample (api_difference/composite_implement/torch.seed.md):
        - 随机种子。
          ## [ 组合替代实现 ]torch.seed
    """
    page, category = subject.page, _validated_as(subject)
    if category and page.title:
        right = f"## [ {category.label} ]{subject.mapping.api}"
        first = page.source.text.lstrip().partition("\n")[0].rstrip()
        if unescaped(first) != right:
            yield Hit(page.title.heading.line.start, f"Make `{right}` the first line.")


@rule("upstream/overloads", "page", fixes="unsafe")
def overloads(subject: PageSubject) -> Iterator[Hit]:
    """Overloads are not announced below the title, or not set off by lines of 97 hyphens.

    The line below the title must contain `重载`, and the hyphens stand before every section.

    Bad:
        ## [ 组合替代实现 ]torch.max
        该 API 有多个重载。

        -----
        ### [torch.max](https://docs.pytorch.org/docs/stable/generated/torch.max.html)

    Good:
        ## [ 组合替代实现 ]torch.max
        ### [torch.max](https://docs.pytorch.org/docs/stable/generated/torch.max.html)
    """
    sections, title = validated_sections(subject), subject.page.title
    if not (sections and title):
        return
    second = _line_after(subject, title.heading.line.start)
    if "重载" not in second:
        if len(sections) > 1:
            yield Hit(second.start, "Below the title, say that the API has overloads (`重载`).")
        return
    for section, _ in sections:
        if not (divider := section.divider):
            yield Hit(section.at, "Put a line of 97 hyphens above this section.")
        elif divider != grammar.OVERLOAD_DIVIDER:
            fix = Edit(divider.start, divider.end, grammar.OVERLOAD_DIVIDER)
            yield Hit(divider.start, f"This line needs 97 hyphens, not {len(divider)}.", fix=fix)


@rule("upstream/api-heading", "page")
def api_heading(subject: PageSubject) -> Iterator[Hit]:
    """An API is not given as `### [api](url)`, with a block between three backticks below it.

    Sample:
          ## [ 组合替代实现 ]torch.seed
        - ### [torch.seed] (https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        + ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
    """
    text = subject.page.source.text
    for section, _ in validated_sections(subject):
        for block in filter(None, (section.torch, section.paddle)):
            if not re.fullmatch(r"\[.*\]\(.*\)", block.heading.text):
                yield Hit(block.heading.line.start, f"Write `### [{block.name}](url)`, exactly so.")
            if fence := block.fence:
                closing = _line_after(subject, fence.code.end)
                if fence.language == "python" and not text.startswith("```python", fence.at):
                    yield Hit(fence.at, "Open this code block with ```python, exactly so.")
                elif closing.startswith("````"):
                    yield Hit(closing.start, "Close this code block with three backticks.")


@rule("upstream/stray-text", "page")
def stray_text(subject: PageSubject) -> Iterator[Hit]:
    """Something stands where the format has no place for it.

    The title, the two APIs and their signatures follow one another at once. So do the table's
    heading, the table and the examples' heading. Free text goes in the summary, with no heading.

    Sample:
          ## [ 组合替代实现 ]torch.seed
        - 设置随机种子。
          ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
    """
    title, sections = subject.page.title, validated_sections(subject)
    strays = []
    for number, (section, category) in enumerate(sections):
        if number and section.divider:
            strays += _stray_between(subject, section.divider.start, section.at)
        elif title and len(sections) == 1 and "重载" not in _line_after(subject, title.name.start):
            strays += _stray_between(subject, title.name.start, section.at)
        strays += _strays_in_section(subject, section, category)
    for offset in strays:
        yield Hit(offset, "Nothing may stand here. Move it into the summary, as plain text.")


def _stray_between(subject: PageSubject, above: int, below: int) -> list[int]:
    """The offset of any line between two that must be adjacent, in a list that is else empty."""
    line = _line_after(subject, above)
    return [line.start] if line.start < below and "|" not in line else []


def _strays_in_section(
    subject: PageSubject, section: PageSection, category: Category
) -> Iterator[int]:
    blocks: list[ApiBlock] = list(filter(None, (section.torch, section.paddle)))
    for block in blocks:
        if block.fence:
            yield from _stray_between(subject, block.heading.line.start, block.fence.at)
    following = _line_after_signature(subject, blocks[0])
    if section.paddle and following and following.start < section.paddle.heading.line.start:
        yield following.start
    table, examples = section.table_heading, section.examples_heading
    if (heading := table or examples) and (summary := _line_after_signature(subject, blocks[-1])):
        text = subject.page.source.text
        start = text.rfind("\n", 0, summary.start) + 1
        if mark := _STARTS_WITH_HASH.search(text, start, heading.line.start):
            yield mark.start(1)
    if table and section.tables:
        yield from _stray_between(subject, table.line.start, section.tables[0].at)
    if examples and section.rows and _rewritten(section, category):
        yield from _stray_between(subject, section.rows[-1].line.start, examples.line.start)
    if examples and section.examples and category is Category.CALL_DIFFERS:
        yield from _stray_between(subject, examples.line.start, section.examples[0].fence.at)


@rule("upstream/category-parts", "page")
def category_parts(subject: PageSubject) -> Iterator[Hit]:
    """A page lacks a part that its category requires, or has one that it forbids.

    `仅 API 调用方式不一致` has an example and no table. `组合替代实现` has a table exactly when it
    names a Paddle API. All others have both of these, and `仅参数名不一致` has no example.

    Sample:
          ## [ 组合替代实现 ]torch.seed
          ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        - ### 参数映射
    """
    for section, category in validated_sections(subject):
        page = f"A page of `{category.label}`"
        has_table = category is not Category.CALL_DIFFERS and section.paddle is not None
        examples = section.examples_heading
        if not section.paddle and category not in _OPTIONAL_TARGET:
            yield Hit(section.at, f"{page} names a Paddle API. Add its heading and signature.")
        elif has_table and not (section.table_heading or section.tables):
            yield Hit(section.at, f"{page} needs `### {grammar.TABLE_HEADING}` here. Add it.")
        elif section.table_heading and not has_table:
            cause = " without a Paddle API" * (category is Category.COMPOSITE)
            yield Hit(section.table_heading.line.start, f"{page}{cause} has no table. Delete it.")
        if examples and category is Category.RENAMED:
            yield Hit(examples.line.start, f"{page} has no example. Delete it.")
        elif category is Category.CALL_DIFFERS and not section.examples:
            label = subject.source.offset(subject.mapping.record.category or "")
            yield Hit(label, f"{page} needs an example in every section. Add one.")


def _rewritten(section: PageSection, category: Category) -> dict[str, int]:
    """The source parameter and offset of each row that needs a heading among the examples."""
    rows = section.rows if category >= Category.TORCH_MORE else []
    return {row.torch[0]: row.line.start for row in rows if "需要转写" in row.note and row.torch}


@rule("upstream/example-heading", "page")
def example_heading(subject: PageSubject) -> Iterator[Hit]:
    """The `####` headings are not those of the parameters whose notes say `需要转写`.

    The name keeps its star, as in `#### *size：形状`. The heading for the result says `返回值`.

    Sample:
          ## [ torch 参数更多 ]torch.abs
          ### [torch.abs](https://docs.pytorch.org/docs/stable/generated/torch.abs.html)
          ### 参数映射
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
          | out | - | 输出，Paddle 无此参数，需要转写。 |
          ### 转写示例
        + #### out：指定输出
          ```python
          torch.abs(x, out=y)
          ```
    """
    sections = validated_sections(subject)
    ends = [section.at for section, _ in sections[1:]] + [len(subject.source.text)]
    for (section, category), end in zip(sections, ends, strict=False):
        if category <= Category.RENAMED or category in _FREE_HEADINGS:
            continue
        start = section.examples_heading.line.start if section.examples_heading else end
        headings = [
            heading
            for heading in subject.page.headings
            if heading.level == 4 and start < heading.line.start < end
        ]
        heading_texts = "\n".join(unescaped(heading.text) for heading in headings)
        rewritten = _rewritten(section, category)
        for name, offset in rewritten.items():
            if name not in heading_texts:
                yield Hit(offset, f"Put `#### {name}：…` above this row's example.", name)
        if headings and not rewritten:
            message = "No source parameter's note says `需要转写`. Say so, or delete this heading."
            yield Hit(headings[0].line.start, message)
