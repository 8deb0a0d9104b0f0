"""Rules on the exact words and spacing of a page's title, headings and labels."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.category import claimed_categories
from mapdoc.core.source import Located, located
from mapdoc.findings.finding import Edit
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, rule
from mapdoc.records.libraries import library_for
from mapdoc.upstream import grammar

_OLDER_LABELS = ("无参数", grammar.SAME)
_OTHER_RETURNS = re.compile(r"(?i:returns?(?: values?)?)|返回|返回参数|返回结果|输出值?")
# A label that says more than these, such as a version or another library, is only reported.
_PLAIN_LABEL = re.compile(r"(?i)[# ]*(?:(?:py)?torch|(?:paddle)+|飞桨|备注|说明)[ 中的写法]*")
_MARKER = r"#+ *(?:[A-Za-z]+|飞桨) *(?:中?的)?写法"


def _differ_in_spaces_only(one: str, other: str) -> bool:
    return "".join(one.split()) == "".join(other.split())


def _respaced(label: str) -> str:
    known = (category.label for category in claimed_categories(label))
    return next((right for right in known if _differ_in_spaces_only(label, right)), label)


def _rewrite(subject: PageSubject, written: Located, right: str, certain: bool = True) -> Hit:
    fix = subject.source.edit(written, 0, len(written), right) if certain else None
    return Hit(written.start, f"Write `{right}`, not `{written}`.", fix=fix)


@rule("spacing/heading", "page", "warning", fixes="partly safe")
def heading_spaces(subject: PageSubject) -> Iterator[Hit]:
    """A title or heading is not spaced as the format requires.

    Upstream's tools match `## [ 类别 ]api` exactly, and one space follows every run of `#`. The
    2024 layout allowed a space before the API, so that is reported only in a category's folder.

    Bad:
        ## [无参数] torch.seed

    Good:
        ## [ 无参数 ]torch.seed
    """
    page = subject.page
    for heading in page.headings:
        start, end = heading.line.start + heading.level, heading.text.start
        right = " "
        if page.title and page.title.label and heading is page.title.heading:
            end, right = page.title.name.start, f" [ {_respaced(page.title.label)} ]"
        written = subject.source.text[start:end]
        if written == f"{right} " and right != " " and not subject.folder_category:
            continue
        if heading.text and start <= end and written != right:
            message = f"Start this line with `{'#' * heading.level}{right}`, spaced exactly so."
            yield Hit(start, message, fix=Edit(start, end, right))


@rule("wording/label", "page", "warning", fixes="unsafe")
def label(subject: PageSubject) -> Iterator[Hit]:
    """A page's category is not named as in the fixed list.

    The older `无参数` and `参数完全一致` are accepted.

    Bad:
        ## [ Paddle 参数更多 ]torch.nn.LPPool2d

    Good:
        ## [ paddle 参数更多 ]torch.nn.LPPool2d
    """
    title = subject.page.title
    if title is None or not title.label or title.label in _OLDER_LABELS:
        return
    usual = re.sub("不同|不一样", "不一致", title.label).replace("名称", "名")
    usual = re.sub("(?i)pytorch", "torch", re.sub("(?i)paddlepaddle", "paddle", usual))
    labels = [c.label for c in claimed_categories(usual) or claimed_categories(usual.lstrip("仅"))]
    if len(labels) == 1 and not _differ_in_spaces_only(labels[0], title.label):
        yield _rewrite(subject, title.label, labels[0])
    elif len(labels) > 1:
        yield Hit(title.label.start, f"Write one of `{'`, `'.join(labels)}`.")


@rule("wording/heading", "page", "warning", fixes="unsafe")
def heading_words(subject: PageSubject) -> Iterator[Hit]:
    """The heading of the table or of the examples is not the fixed one.

    Sample:
          ## [ 组合替代实现 ]torch.aminmax
        - ### 代码示例
        + ### 转写示例
    """
    for section in subject.page.sections:
        for heading, right in (
            (section.table_heading, grammar.TABLE_HEADING),
            (section.examples_heading, grammar.EXAMPLES_HEADING),
        ):
            if heading and heading.text != right:
                yield _rewrite(subject, heading.text, right)


@rule("wording/table-header", "page", "warning", fixes="unsafe")
def table_header(subject: PageSubject) -> Iterator[Hit]:
    """The table is not headed `PyTorch | PaddlePaddle | 备注`.

    On another library's page, the first column has that library's name.

    Sample:
          ## [ 仅参数名不一致 ]torch.abs
        - | PyTorch | Paddle | 备注 |
        + | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
    """
    first = library_for(subject.mapping.api).label
    for section in subject.page.sections:
        for table in section.tables:
            if len(table.header) != 3:
                continue
            # Under swapped headers the columns may be swapped too, which a fix would hide.
            swapped = "paddle" in table.header[0].lower() or "torch" in table.header[1].lower()
            for cell, right in zip(table.header, (first, "PaddlePaddle", "备注"), strict=True):
                if cell != right:
                    is_plain = bool(_PLAIN_LABEL.fullmatch(cell))
                    yield _rewrite(subject, cell, right, is_plain and not swapped)


@rule("wording/returns-label", "page", "warning", fixes="unsafe")
def returns_label(subject: PageSubject) -> Iterator[Hit]:
    """The row about the result is not labelled `返回值`.

    Sample:
          ## [ 返回参数类型不一致 ]torch.equal
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | return | return | 类型不一致，需要转写。 |
        + | 返回值 | 返回值 | 类型不一致，需要转写。 |
    """
    for section in subject.page.sections:
        for row in section.rows:
            for cell in row.cells[:2]:
                if _OTHER_RETURNS.fullmatch(cell):
                    # `returns` and `输出` may also stand for a parameter.
                    certain = row.is_returns or cell.lower() == "return"
                    yield _rewrite(subject, cell, grammar.RETURNS, certain)


@rule("wording/example-marker", "page", "warning", fixes="unsafe")
def example_marker(subject: PageSubject) -> Iterator[Hit]:
    """A half of an example is not marked `# PyTorch 写法` or `# Paddle 写法`.

    Sample:
          ## [ 组合替代实现 ]torch.aminmax
          ### 转写示例
          ```python
        - # Pytorch 写法
        + # PyTorch 写法
          torch.aminmax(x)
          ```
    """
    return (hit for hit, spaces_only in _odd_markers(subject) if not spaces_only)


@rule("spacing/example-marker", "page", "warning", fixes="safe")
def marker_spaces(subject: PageSubject) -> Iterator[Hit]:
    """An example's marker lacks a space, or has one too many.

    Sample:
          ## [ 组合替代实现 ]torch.aminmax
          ### 转写示例
          ```python
        - # PyTorch写法
        + # PyTorch 写法
          torch.aminmax(x)
          ```
    """
    return (hit for hit, spaces_only in _odd_markers(subject) if spaces_only)


def _odd_markers(subject: PageSubject) -> Iterator[tuple[Hit, bool]]:
    """A hit for each misspelt `# PyTorch 写法` or `# Paddle 写法` comment.

    It comes with whether only the spaces are wrong.
    """
    own = f"# {library_for(subject.mapping.api).label} 写法"
    for section in subject.page.sections:
        for side, line, _ in (marker for block in section.examples for marker in block.markers):
            right = grammar.TORCH_MARKER if side == "torch" else grammar.PADDLE_MARKER
            written = re.match(_MARKER, line)
            if written and written[0] not in (right, own):
                is_plain = bool(_PLAIN_LABEL.fullmatch(written[0]))
                hit = _rewrite(subject, located(written[0], line.start), right, is_plain)
                yield hit, _differ_in_spaces_only(written[0], right)
