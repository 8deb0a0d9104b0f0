"""What upstream's validator demands of a parameter table."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.core.source import Located
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, rule
from mapdoc.lint.rules.page.validator_layout import unescaped, validated_sections
from mapdoc.lint.tables import RECEIVERS
from mapdoc.records.signature import Signature, parse_signature
from mapdoc.upstream import grammar
from mapdoc.upstream.read.page import ApiBlock, TableRow

_COLUMNS = ("first", "second")
_DECISIONS = ("需要转写", "暂无转写方式", "可直接删除")


def _signature(block: ApiBlock | None) -> Signature | None:
    call = block and block.call
    return parse_signature(str(call.parameters or "()")) if call else None


def _spelling(name: str, signature: Signature | None) -> str:
    parameter = signature and signature.get(name)
    return parameter.name if parameter else name


def _param(row: TableRow) -> str | None:
    return next(iter(row.torch or row.paddle), None)


@rule("upstream/cell", "page", fixes="unsafe")
def cell(subject: PageSubject) -> Iterator[Hit]:
    """A cell holds more than a parameter's name, or spells it otherwise than the signature does.

    A name has no `<font>`, backticks or bold, and keeps its stars, with no backslash. Only Paddle's
    cell may list several, between commas. An absent side is one `-`.

    Sample:
          ## [ 仅参数名不一致 ]torch.abs
          ### [torch.abs](https://docs.pytorch.org/docs/stable/generated/torch.abs.html)
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | <font color='red'> input </font> | x | 输入，仅参数名不一致。 |
        + | input | x | 输入，仅参数名不一致。 |
    """
    for section, _ in validated_sections(subject):
        signatures = _signature(section.torch), _signature(section.paddle)
        for row in section.rows:
            if len(row.torch) > 1 and not row.is_returns:
                message = f"Give each of `{'`, `'.join(row.torch)}` a row of its own."
                yield Hit(row.cells[0].start, message, row.torch[0])
            sides = zip(row.cells, (row.torch, row.paddle), signatures, _COLUMNS, strict=False)
            for written, names, signature, column in list(sides)[len(row.torch) > 1 :]:
                if grammar.RETURNS not in written or "<" in written:
                    yield from _cell_faults(subject, written, names, signature, column)


def _cell_faults(
    subject: PageSubject,
    written: Located,
    names: tuple[Located, ...],
    signature: Signature | None,
    column: str,
) -> Iterator[Hit]:
    right = [_spelling(name, signature) for name in names] or [grammar.ABSENT]
    if [name.strip() for name in unescaped(written).split(",")] != right:
        plain = ", ".join(right)
        fix = subject.source.edit(written, 0, len(written), plain) if written else None
        yield Hit(written.start, f"Write just `{plain}` in the {column} cell.", right[0], fix)


@rule("upstream/rows", "page")
def rows(subject: PageSubject) -> Iterator[Hit]:
    """The rows are not the signatures' own parameters, each once and in the source's order.

    A keyword that `**kwargs` takes has no row. Describe it in the row for `**kwargs`.

    Sample:
          ## [ torch 参数更多 ]torch.load
          ### [torch.load](https://docs.pytorch.org/docs/stable/generated/torch.load.html)
          ```python
          torch.load(f, **pickle_load_args)
          ```
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | encoding | - | 编码，Paddle 无此参数，暂无转写方式。 |
        + | **pickle_load_args | - | 其他参数，Paddle 无此参数，暂无转写方式。 |
    """
    for section, _ in validated_sections(subject):
        torch, paddle = _signature(section.torch), _signature(section.paddle)
        place = -1
        for row in section.rows:
            for names, signature in ((row.torch, torch), (row.paddle, paddle)):
                for name in names if signature and not signature.problem else ():
                    is_listed = signature and signature.get(name)
                    if not (is_listed or name in RECEIVERS or "返回" in name):
                        message = f"The signature does not list `{name}`. Add it there."
                        yield Hit(name.start, message, name)
            if torch and row.torch and (parameter := torch.get(row.torch[0])):
                if parameter.offset <= place:
                    message = f"Give `{parameter.name}` one row, at its place in the signature."
                    yield Hit(row.line.start, message, row.torch[0])
                place = parameter.offset


@rule("upstream/signature", "page")
def signature(subject: PageSubject) -> Iterator[Hit]:
    """The block above a table holds more than one signature, or goes on after its `)`.

    The validator would find none of the table's parameters in it.

    Sample:
          ## [ 仅参数名不一致 ]torch.abs
          ### [torch.abs](https://docs.pytorch.org/docs/stable/generated/torch.abs.html)
          ```python
        - torch.abs(input) -> Tensor
        + torch.abs(input)
          ```
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
          | input | x | 输入，仅参数名不一致。 |
    """
    for section, _ in validated_sections(subject):
        for block in (section.torch, section.paddle) if section.rows else ():
            if not (block and block.fence and block.call and block.call.parameters):
                continue
            code, parameters = block.fence.code, block.call.parameters
            is_alone = code[code.find("(") :] == parameters and "#" not in parameters
            if not (is_alone and re.search(r"\)$", code) and not re.search(r"\) *(->|→)", code)):
                message = "Leave just one signature in this block, with nothing after its `)`."
                yield Hit(block.call.name.start, message)


@rule("upstream/note", "page")
def note(subject: PageSubject) -> Iterator[Hit]:
    """A note does not end in `。`, holds a `|`, or gives its decision in words of its own.

    Under `torch 参数更多`, the note on a parameter that Paddle lacks says `需要转写`,
    `暂无转写方式` or `可直接删除`, letter for letter.

    Sample:
          ## [ torch 参数更多 ]torch.abs
          ### [torch.abs](https://docs.pytorch.org/docs/stable/generated/torch.abs.html)
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | out | - | 输出，Paddle 无此参数，改用赋值即可实现，不支持直接传入。 |
        + | out | - | 输出，Paddle 无此参数，需要转写。 |
    """
    for section, category in validated_sections(subject):
        for row in section.rows:
            if len(row.cells) != 3 or not row.note:
                continue
            if (bar := row.note.find("|")) >= 0:
                message = "The validator ends a cell even at `\\|`. Write `&#124;`, or use words."
                yield Hit(row.note.start + bar, message, _param(row))
            elif not row.note.endswith("。"):
                yield Hit(row.note.end - 1, "End the note with `。`.", _param(row))
            lacking = category is Category.TORCH_MORE and row.torch and not row.paddle
            if lacking and not any(words in row.note for words in _DECISIONS):
                message = f"Say one of `{'`, `'.join(_DECISIONS)}`, letter for letter."
                yield Hit(row.note.start, message, _param(row))
