"""Full-width marks where Python needs ASCII ones."""

import re
from collections.abc import Iterator

from mapdoc.lint.passages import code_of
from mapdoc.lint.prose import Prose
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import is_in_prose

_ASCII = dict(zip("，。、；：（）【】‘“", ",.,;:()[]'\"", strict=True))
_CODE_SPAN = re.compile(r"\x01+|\x05+")
_WIDE_IN_CODE = re.compile(
    r"""#[^\n]*|'''[^\0]*?'''|\"\"\"[^\0]*?\"\"\"|'[^'\n]*'|"[^"\n]*"|([，。、；：（）【】‘“])"""
)
_ONLY_CODE = re.compile(r"[\0-\x7f，、；：（）【】‘’“”]*")
_NAME_OR_NUMBER = re.compile("[A-Za-z0-9]")


@rule("punctuation/full-width-in-inline-code", "prose")
def full_width_in_inline_code(prose: Prose) -> Iterator[Hit]:
    """Code or a literal inside a sentence has a full-width mark.

    Bad:
        输入的形状为 `[N，C]`。

    Good:
        输入的形状为 `[N, C]`。
    """
    for span in prose.find(_CODE_SPAN, prose.text):
        code = prose.raw[span.start() : span.end()]
        if not code.isascii() and _ONLY_CODE.fullmatch(code) and _NAME_OR_NUMBER.search(code):
            for at, message in _wide_marks(code):
                yield prose.hit_at(span.start() + at, span.start() + at + 1, message)


@rule("punctuation/full-width-in-code", "record", needs="examples")
def full_width_in_code(subject: Subject) -> Iterator[Hit]:
    """An example has a full-width mark outside its strings and comments.

    Bad:
        api: torch.rand
        examples:
          - code: torch.rand(2，3)

    Good:
        api: torch.rand
        examples:
          - code: torch.rand(2, 3)
    """
    for code in code_of(subject.mapping.record.all_examples):
        if not code.isascii():
            for at, message in _wide_marks(code):
                if not is_in_prose(code, at):
                    yield Hit(subject.source.offset(code, at), message)


def _wide_marks(code: str) -> Iterator[tuple[int, str]]:
    for token in _WIDE_IN_CODE.finditer(code):
        if mark := token[1]:
            yield token.start(), f"`{mark}` is full-width, in code. Write `{_ASCII[mark]}`."
