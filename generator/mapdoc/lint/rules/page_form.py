"""The fixed words and spaces of upstream's Markdown pages."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mapdoc.catalogue.category import claimed_categories
from mapdoc.findings import Edit
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.naming import library_of
from mapdoc.source import Located
from mapdoc.upstream import grammar

if TYPE_CHECKING:
    from mapdoc.upstream.page import Page

_OLDER_LABELS = ("无参数", grammar.SAME)
_OTHER_RETURNS = re.compile(r"(?i:returns?(?: values?)?)|返回|返回参数|返回结果|输出值?")
_MARKER = r"#+ *(?:[A-Za-z]+|飞桨) *(?:中?的)?写法"


def _page(subject: Subject) -> "Page":
    assert subject.page is not None
    return subject.page


def _rewrite(subject: Subject, written: Located, right: str) -> Hit:
    fix = subject.source.edit(written, 0, len(written), right)
    return Hit(written.start, f"Write `{right}`, not `{written}`.", fix=fix)


@rule("spacing/heading", "page", "warning", fixes=True)
def heading_spaces(subject: Subject) -> Iterator[Hit]:
    """A title or heading is not spaced as the format requires.

    Upstream's tools match `## [ 类别 ]api` exactly, and one space follows every run of `#`.

    Bad:
        ## [无参数] torch.seed

    Good:
        ## [ 无参数 ]torch.seed
    """
    page = _page(subject)
    for heading in page.headings:
        start, end = heading.line.start + heading.level, heading.text.start
        right = " "
        if page.title and page.title.label and heading is page.title.heading:
            end, right = page.title.name.start, f" [ {page.title.label} ]"
        if heading.text and start <= end and subject.source.text[start:end] != right:
            message = f"Start this line with `{'#' * heading.level}{right}`, spaced exactly so."
            yield Hit(start, message, fix=Edit(start, end, right))


_TRAILING = r"[ \t](?<![ \t].)[ \t]*+(?=\r?\n|\Z)"


@rule("spacing/trailing", "page", "warning", fixes=True)
def trailing(subject: Subject) -> Iterator[Hit]:
    """A line of a page ends in white space.

    Code is not fixed. Two spaces that break a line inside a paragraph are right.

    Bad:
        ## [ 无参数 ]torch.seed␣

    Good:
        ## [ 无参数 ]torch.seed
    """
    page, text = _page(subject), subject.source.text
    found = {run.start(): run.end() for run in re.finditer(_TRAILING, text)}
    if not found:
        return

    def within(parts: Iterator[Located] | tuple[Located, ...]) -> set[int]:
        pattern = re.compile(_TRAILING)
        return {
            run.start() for part in parts for run in pattern.finditer(text, part.start, part.end)
        }

    in_code, in_paragraphs = within(fence.code for fence in page.fences), within(page.paragraphs)
    for start, end in found.items():
        if start not in in_paragraphs or end - start < 2:
            fix = None if start in in_code else Edit(start, end, "")
            yield Hit(start, "Delete the white space at the end of this line.", fix=fix)


@rule("wording/label", "page", "warning", fixes=True)
def label(subject: Subject) -> Iterator[Hit]:
    """A page's category is not named as in the fixed list.

    The older `无参数` and `参数完全一致` are accepted.

    Bad:
        ## [ Paddle 参数更多 ]torch.nn.LPPool2d

    Good:
        ## [ paddle 参数更多 ]torch.nn.LPPool2d
    """
    title = _page(subject).title
    if title is None or not title.label or title.label in _OLDER_LABELS:
        return
    usual = re.sub("不同|不一样", "不一致", title.label).replace("名称", "名")
    usual = re.sub("(?i)pytorch", "torch", re.sub("(?i)paddlepaddle", "paddle", usual))
    labels = [c.label for c in claimed_categories(usual) or claimed_categories(usual.lstrip("仅"))]
    if len(labels) == 1 and labels[0] != title.label:
        yield _rewrite(subject, title.label, labels[0])
    elif len(labels) > 1:
        yield Hit(title.label.start, f"Write one of `{'`, `'.join(labels)}`.")


@rule("wording/heading", "page", "warning", fixes=True)
def heading_words(subject: Subject) -> Iterator[Hit]:
    """The heading of the table or of the examples is not the fixed one.

    Bad:
        ## [ 组合替代实现 ]torch.aminmax
        ### 代码示例

    Good:
        ## [ 组合替代实现 ]torch.aminmax
        ### 转写示例
    """
    for section in _page(subject).sections:
        for heading, right in (
            (section.table_heading, grammar.TABLE_HEADING),
            (section.examples_heading, grammar.EXAMPLES_HEADING),
        ):
            if heading and heading.text != right:
                yield _rewrite(subject, heading.text, right)


@rule("wording/table-header", "page", "warning", fixes=True)
def table_header(subject: Subject) -> Iterator[Hit]:
    """The table is not headed `PyTorch | PaddlePaddle | 备注`.

    On another library's page, the first column has that library's name.

    Bad:
        ## [ 仅参数名不一致 ]torch.abs
        | PyTorch | Paddle | 备注 |
        | --- | --- | --- |

    Good:
        ## [ 仅参数名不一致 ]torch.abs
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
    """
    first = grammar.first_column(library_of(subject.mapping.api))
    for section in _page(subject).sections:
        for table in section.tables:
            if len(table.header) != 3:
                continue
            # Under swapped headers the columns may be swapped too, which a fix would hide.
            swapped = "paddle" in table.header[0].lower() or "torch" in table.header[1].lower()
            for cell, right in zip(table.header, (first, "PaddlePaddle", "备注"), strict=True):
                if cell != right:
                    hit = _rewrite(subject, cell, right)
                    yield hit._replace(fix=None) if swapped else hit


@rule("wording/returns-label", "page", "warning", fixes=True)
def returns_label(subject: Subject) -> Iterator[Hit]:
    """The row about the result is not labelled `返回值`.

    Bad:
        ## [ 返回参数类型不一致 ]torch.equal
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | return | return | 类型不一致，需要转写。 |

    Good:
        ## [ 返回参数类型不一致 ]torch.equal
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | 返回值 | 返回值 | 类型不一致，需要转写。 |
    """
    for section in _page(subject).sections:
        for row in section.rows:
            for cell in row.cells[:2]:
                if _OTHER_RETURNS.fullmatch(cell):
                    yield _rewrite(subject, cell, grammar.RETURNS)


@rule("wording/example-marker", "page", "warning", fixes=True)
def example_marker(subject: Subject) -> Iterator[Hit]:
    """A half of an example is not marked `# PyTorch 写法` or `# Paddle 写法`.

    Bad:
        ## [ 组合替代实现 ]torch.aminmax
        ### 转写示例
        ```python
        # Pytorch 写法
        torch.aminmax(x)
        ```

    Good:
        ## [ 组合替代实现 ]torch.aminmax
        ### 转写示例
        ```python
        # PyTorch 写法
        torch.aminmax(x)
        ```
    """
    own = f"# {library_of(subject.mapping.api)} 写法"
    for section in _page(subject).sections:
        for example in section.examples:
            for side, line, _ in example.markers:
                right = grammar.TORCH_MARKER if side == "torch" else grammar.PADDLE_MARKER
                written = re.match(_MARKER, line)
                if written and written[0] != right and (written[0] != own or own == "# torch 写法"):
                    fix = subject.source.edit(line, 0, written.end(), right)
                    yield Hit(line.start, f"Write `{right}`, not `{written[0]}`.", fix=fix)


@rule("format/page-heading", "page", "warning")
def page_heading(subject: Subject) -> Iterator[Hit]:
    """A page's heading is missing, or at the wrong level.

    The title has `##`, the APIs, the table and the examples `###`, and each example `####`.

    Bad:
        ## [ 组合替代实现 ]torch.aminmax
        #### 转写示例

    Good:
        ## [ 组合替代实现 ]torch.aminmax
        ### 转写示例
    """
    page = _page(subject)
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
def fence_language(subject: Subject) -> Iterator[Hit]:
    """A signature or an example is not in a `python` code block.

    Bad:
        ## [ 无参数 ]torch.seed
        ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        ```
        torch.seed()
        ```

    Good:
        ## [ 无参数 ]torch.seed
        ### [torch.seed](https://docs.pytorch.org/docs/stable/generated/torch.seed.html)
        ```python
        torch.seed()
        ```
    """
    for section in _page(subject).sections:
        fences = [block.fence for block in (section.torch, section.paddle) if block]
        fences += [example.fence for example in section.examples if example.markers]
        for fence in fences:
            if fence and fence.language != "python":
                yield Hit(fence.at, "Open this code block with ```python.")
