"""The signature parser. It also accepts forms that only manuals write, as `(*size, *, out)`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

ParameterKind = Literal["positional", "keyword", "args", "kwargs", "marker", "literal"]

_STRING = r"""(?<!\\)(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")"""
_TOKEN = re.compile(_STRING + r"""|<[A-Za-z][^<>\n]*>|[][(){},，（）=:'"]""")
_NAME = re.compile(r"\*{0,2}[A-Za-z_]\w*", re.ASCII)
_LITERAL = re.compile(r"""['"(\[\d.-]""")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ASCII = {"，": ",", "（": "(", "）": ")"}


class Parameter(NamedTuple):
    """One comma-separated item of a signature.

    `name` includes any `*` or `**`, and `offset` is where it starts in the signature's text.
    """

    name: str
    kind: ParameterKind
    default: str | None
    annotation: str | None
    offset: int

    @property
    def bare_name(self) -> str:
        return self.name.lstrip("*")

    @property
    def required(self) -> bool:
        return self.default is None and self.kind in ("positional", "keyword")


class Signature(NamedTuple):
    """A parsed signature.

    `parameters` has the named parameters, and `items` also has any `*`, `/` or literal. `problem`
    is the offset and cause of the first syntax error, if there is one.
    """

    items: tuple[Parameter, ...]
    parameters: dict[str, Parameter]
    problem: tuple[int, str] | None

    def get(self, name: str) -> Parameter | None:
        """The parameter of that name, with or without its stars."""
        return self.parameters.get(name.lstrip("*"))

    @property
    def positional(self) -> list[str]:
        return [item.name for item in self.parameters.values() if item.kind == "positional"]

    @property
    def takes_any_keyword(self) -> bool:
        return any(item.kind == "kwargs" for item in self.items)


def bare_names(names: Iterable[str]) -> tuple[str, ...]:
    """The names without a leading `*` or `**`, since a record may write `*size` or `size`."""
    return tuple(name.lstrip("*") for name in names)


@lru_cache(maxsize=8192)
def parse_signature(text: str) -> Signature:
    """Parse `(a, b=1)` as far as it goes. `problem` is the offset and cause of the first fault."""
    problems: list[tuple[int, str]] = []
    items = []
    parameters: dict[str, Parameter] = {}
    after_star = False
    for start, colon, equals, end in _split(text, problems):
        head = text[start : colon or equals or end]
        name = head.strip()
        offset = start + len(head) - len(head.lstrip())
        default = text[equals + 1 : end].strip() if equals else None
        annotation = text[colon + 1 : equals or end].strip() if colon else None
        kind = _kind(name, after_star)
        after_star = after_star or name.startswith("*")
        if kind is None:
            cause = f"`{name[:40]}` is not a parameter's name." if name else "A name is missing."
            problems.append((offset, cause))
            continue
        item = Parameter(name, kind, default, annotation, offset)
        items.append(item)
        if default == "":
            problems.append((equals, f"`{name}` has `=` but no default."))
        if kind not in ("marker", "literal"):
            if item.bare_name in parameters:
                problems.append((offset, f"`{name}` is listed twice."))
            parameters.setdefault(item.bare_name, item)
    return Signature(tuple(items), parameters, min(problems, default=None))


def _kind(name: str, after_star: bool) -> ParameterKind | None:
    if name in ("*", "/"):
        return "marker"
    if not _NAME.fullmatch(name):
        return "literal" if _LITERAL.match(name) else None
    if name.startswith("*"):
        return "kwargs" if name.startswith("**") else "args"
    return "keyword" if after_star else "positional"


def _split(text: str, problems: list[tuple[int, str]]) -> list[tuple[int, int, int, int]]:
    """Split a signature at its top-level commas, and add any syntax errors to `problems`.

    Each item is four offsets: its start, its `:`, its `=` and its end. An absent mark has 0.
    """
    start = len(text) - len(text.lstrip())
    if not text.startswith(("(", "（"), start):
        problems.append((start, "A signature starts with `(`: leave the API's name out."))
        start = text.find("(")
        if start < 0:
            return []
    spans = []
    awaited: list[str] = []
    colon = equals = 0
    end = len(text)
    for token in _TOKEN.finditer(text, start):
        mark, at = token[0], token.start()
        if mark in _ASCII:
            problems.append((at, f"`{mark}` is full-width. Write `{_ASCII[mark]}`."))
            mark = _ASCII[mark]
        if mark in _CLOSERS:
            awaited.append(_CLOSERS[mark])
        elif mark in (")", "]", "}"):
            if awaited.pop() != mark:
                problems.append((at, f"`{mark}` closes no bracket."))
            if not awaited:
                end = at
                break
        elif mark in ("'", '"'):
            problems.append((at, "This quote is never closed."))
        elif len(awaited) == 1:
            if mark == ",":
                spans.append((start + 1, colon, equals, at))
                start, colon, equals = at, 0, 0
            elif mark == "=" and equals:
                problems.append((at, "A comma is missing before this parameter."))
            elif mark == "=":
                equals = at
            elif mark == ":" and not colon and not equals:
                colon = at
    rest = text[end + 1 :].strip()
    if awaited:
        problems.append((len(text), f"`{awaited[-1]}` is missing."))
    elif rest and not rest.startswith(("->", "→")):
        problems.append((end + 1, "Text follows the closing bracket."))
    if text[start + 1 : end].strip():
        spans.append((start + 1, colon, equals, end))
    return spans
