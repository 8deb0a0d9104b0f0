"""Prose prepared for rules to search: code, maths and URLs are masked, and offsets are kept."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from mapdoc.core.edits import apply_edits
from mapdoc.core.source import Source
from mapdoc.findings.finding import Edit
from mapdoc.lint.rule import Hit, ProseFix

# Stand-ins, one for each character. Rules spell them as escapes in their patterns.
BREAK = "\0"
CODE = "\1"
MATHS = "\2"
URL = "\3"
TAG = "\4"
LITERAL = "\5"
HAN = "汉"

_CONTROLS = re.compile(r"[\0-\5]")
_PROTECTED = re.compile(
    r"```[^\0]*?```|``[^\0]+?``|`[^`\0]+`"
    r"|\$\$[^\0]+?\$\$|\$[^$\n\0]+\$|\\\([^\n\0]{1,300}?\\\)"
    r"|(?:https?://|://|www\.)[^\s\0<>()，。、；：！？（）]*[^\s\0<>()，。、；：！？（）,.;]"
    r"|\((?<=\]\()(?>[^()\s\0]|\([^()\s\0]*+\))*+\)"
    r"|<(?:code|kbd|pre)>[^<\0]*+</(?:code|kbd|pre)>"
    r"|<!--[^<>\0]*+>|</?(?:font|br|[abip]|su[bp]|code|em|strong|img|span|div)\b[^<>\0]*+>"
    r"|&#?\w{2,8};|\\[][`$*<>()]"
)
_STAND_INS = {"`": CODE, "$": MATHS, "\\": MATHS, "<": TAG, "&": TAG}
_QUOTED = re.compile(
    r"""'(?<![A-Za-z]')[^'\n\0，。]{0,60}'(?![A-Za-z])|"[^"\n\0，。]{0,60}"|"""
    # A path or file name may hold Han beside Latin.
    r"[/\\](?<![^\s\0，：（.~][/\\])[\w.-]++[/\\][\w./\\-]*+",
)
_BRACKET = re.compile(r"[][(){}（）【】《》“”‘’「」]|\0\0")
_CLOSERS = dict(zip("([{（【《“‘「", ")]}）】》”’」", strict=True))
_SEPARATORS = str.maketrans(",;:.", LITERAL * 4)
_MAX_NESTING = 16

PassageKind = Literal["note", "paragraph", "title", "comment"]


class Passage(NamedTuple):
    """One piece of prose from a file, such as a row's note or a heading.

    A `note` must be whole sentences, while a `paragraph` may lead into a list or code.
    """

    text: str
    kind: PassageKind
    param: str | None = None
    english: bool = False
    fixable: bool = True


def is_untranslated(passage: Passage, shape: str) -> bool:
    """Whether a passage that should be Chinese has only words of another language.

    `shape` is its part of `Prose.shape`. A title or a paragraph may be a single name.
    """
    if HAN in shape or passage.english or passage.kind == "comment" or "TODO" in shape:
        return False
    word = r"(?<![\w.])[A-Za-z]{2,}(?![\w(]|\.\w)"
    return re.search(word if passage.kind == "note" else f"{word} {word}", shape) is not None


class _Shapes(dict[int, int]):
    def __missing__(self, code: int) -> int:
        self[code] = ord(HAN) if 0x3400 <= code <= 0x9FFF or 0x2E80 <= code <= 0x2FDF else code
        return self[code]


_SHAPES = _Shapes()


class Prose:
    """The prose of many files joined into one string, so that a rule scans it all in one go.

    The string comes in four versions, called views, which have the same offsets. `raw` is as
    written. `bare` masks code, maths, URLs and tags. `text` also masks literals such as `[N, C]`
    and `'mean'`. `shape` is `text` with every Han character as `HAN`. Comments in code come last,
    from `end` on, because most rules leave them alone.

    Two `BREAK`s stand between passages. No rule may look past them.
    """

    def __init__(self, files: Mapping[Source, list[Passage]]) -> None:
        self.sources = list(files)
        entries = [(passage, source) for source, own in files.items() for passage in own]
        entries.sort(key=lambda entry: entry[0].kind == "comment")
        self.passages = passages = [passage for passage, _ in entries]
        self._owners = [source for _, source in entries]
        self.starts = list(accumulate((len(p.text) + 2 for p in passages), initial=2))
        self.end = self.starts[sum(passage.kind != "comment" for passage in passages)]
        # Text may hold the stand-ins' own codes, which are then as inert as any lost character.
        texts = (_CONTROLS.sub("\ufffd", passage.text) for passage in passages)
        self.raw = (BREAK * 2).join(["", *texts, ""])
        self.bare = _PROTECTED.sub(_masked, self.raw)
        self.text = _QUOTED.sub(lambda quoted: LITERAL * len(quoted[0]), self.bare)
        self.shape = self.text.translate(_SHAPES)
        self.unmatched: list[int] = []
        """Brackets and quotes that have no partner."""
        self.ascii_asides: list[tuple[int, int]] = []
        """The two ends of each ASCII bracket pair that holds Chinese prose."""
        masks = [self._mask(*span) for span in self._match_brackets()]
        self.text = apply_edits(self.text, masks)
        self.shape = self.text.translate(_SHAPES)
        self._masked: dict[int, str] = {}
        """A cache of each passage's part of `bare`, by the passage's index."""

    def find(self, pattern: re.Pattern[str], view: str) -> Iterator[re.Match[str]]:
        """The pattern's matches in one of the views, leaving out code comments."""
        return pattern.finditer(view, 0, self.end)

    def passage_at(self, index: int) -> Passage:
        return self.passages[bisect_right(self.starts, index) - 1]

    def source_at(self, index: int) -> Source:
        return self._owners[bisect_right(self.starts, index) - 1]

    def around(self, start: int, end: int) -> tuple[str, str]:
        """The text just before a span and just after it, within its passage."""
        before, after = self.text[max(start - 40, 0) : start], self.text[end : end + 40]
        return before.rpartition(BREAK)[2], after.partition(BREAK)[0]

    def hit_at(self, start: int, end: int, message: str, replacement: str | None = None) -> Hit:
        """A `Hit` for `start:end` of the joined text, placed in the file that the text is from.

        With a `replacement`, the hit has a fix, unless the passage must not be edited.
        """
        number = bisect_right(self.starts, start) - 1
        passage, source, first = self.passages[number], self._owners[number], self.starts[number]
        start, end = start - first, end - first
        hit = Hit(source.offset(passage.text, start), message, passage.param, source=source)
        if replacement is None or not passage.fixable:
            return hit
        if number not in self._masked:
            self._masked[number] = self.bare[first : first + len(passage.text)]
        in_prose = ProseFix(self._masked[number], Edit(start, end, replacement), passage.english)
        return hit._replace(fix=source.edit(passage.text, *in_prose.edit), in_prose=in_prose)

    def _match_brackets(self) -> list[tuple[int, int]]:
        """Pair the brackets, and return the spans that are expressions rather than prose.

        Also fills `unmatched` and `ascii_asides`.
        """
        shape = self.shape
        expressions: list[tuple[int, int]] = []
        opened: list[int] = []
        for bracket in _BRACKET.finditer(shape):
            mark, at = bracket[0][0], bracket.start()
            if mark == BREAK:
                self.unmatched += opened
                opened.clear()
            elif mark in _CLOSERS:
                if len(opened) < _MAX_NESTING:
                    opened.append(at)
            elif opened and self._closes(opened[-1], at):
                start = opened.pop()
                if self._is_expression(start, at):
                    expressions.append((start, at + 1))
                elif shape[start] == "(":
                    self.ascii_asides.append((start, at))
            elif mark != "’" or not (shape[at - 1].isascii() and shape[at - 1].isalpha()):
                self.unmatched.append(at)
        return expressions

    def _closes(self, start: int, end: int) -> bool:
        pair = self.shape[start] + self.shape[end]
        return pair in ("[)", "(]") or _CLOSERS[pair[0]] == pair[1]

    def _is_expression(self, start: int, end: int) -> bool:
        opener, before = self.shape[start], self.shape[start - 1]
        if opener == "[" and self.shape[end + 1] == URL:
            return False
        if opener != "(":
            return opener in "[{"
        is_call = before.isascii() and (before.isalnum() or before == "_")
        return is_call or self.shape[end] == "]" or self.shape.find(HAN, start, end) < 0

    def _mask(self, start: int, end: int) -> Edit:
        # Words inside an expression are still words: only its separators are syntax.
        if HAN in self.shape[start:end]:
            return Edit(start, end, self.text[start:end].translate(_SEPARATORS))
        return Edit(start, end, LITERAL * (end - start))


def _masked(span: re.Match[str]) -> str:
    return _STAND_INS.get(span[0][0], URL) * len(span[0])
