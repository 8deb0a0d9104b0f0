"""Finding the stock phrases in a page's notes and summaries, and what each one claims."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple, cast

from mapdoc.catalogue.category import Category
from mapdoc.core.source import Located, located
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.upstream.grammar import BAR, MOVED
from mapdoc.upstream.spans import masked

ClaimKind = Literal[
    "same",
    "renamed",
    "keyword-alias",
    "torch-only",
    "paddle-only",
    "keep-default",
    "default-differs",
    "same-default",
    "usage-differs",
    "type-differs",
    "rewrite",
    "drop",
    "unsupported",
    "set",
    "set-like-torch",
    "convert",
    "moved",
]


class Claim(NamedTuple):
    """A fixed phrase, such as `仅参数名不一致`, found at `start:end` of a row's note."""

    kind: ClaimKind
    start: int
    end: int
    whole: bool
    """Whether the phrase is a full clause with no condition, and so can be cut from the note."""
    value: Located | None = None
    """The code that the phrase quotes, for the kinds `set`, `convert` and `keyword-alias`."""


class SummaryClaim(NamedTuple):
    """A stock clause at `start:end` of a paragraph, and the categories that it is true of.

    `categories` is empty for a filler such as `具体如下`.
    """

    categories: tuple[Category, ...]
    start: int
    end: int


SEPARATORS = "，。；,;"

_STOPS = "。：:"
_COMMAS = "，；,;"
_OPENERS = "（("
_CLOSERS = "）)"
_BLANKS = " \t\u3000\xa0"
_MARKS_AFTER = re.compile(rf"(?s)[{_BLANKS}]*(?=(?P<next>.?))[{_STOPS}{_COMMAS}{_BLANKS}]*")

_PADDLE = r"(?:[Pp]addle(?:Paddle)?|飞桨) ?"
_TORCH = rf"(?:[Pp]y[Tt]orch|{SOURCE_PATTERN}|Torch(?:vision)?) ?"
_CODE = rf"`x+`(?:{BAR}`x+`)*"
_LITERAL = r"True|False|None|-?\d[\d.e-]*|'[^'\n]{0,80}'|\"[^\"\n]{0,80}\"|paddle\.[\w.]+(?:\(\))?"
_NEEDS = r"(?:需要?|应该?)"
_DIFFERS = r"(?:不一致|不同)"

# The first pattern that matches wins. A pattern's only capturing group is the claim's value.
_NOTE_PHRASES: dict[ClaimKind, str] = {
    "same-default": "默认值写法不同但效果相同|两者的默认值等效",
    "moved": MOVED,
    "keyword-alias": rf"Paddle 也接受 ({_CODE}) 作为关键字",
    "torch-only": rf"{_PADDLE}中?暂?(?:无|没有)[此该]参数",
    "paddle-only": rf"{_TORCH}中?暂?(?:无|没有)[此该]参数",
    "keep-default": rf"(?:{_PADDLE})?(?:保持|使用)默认值?即可",
    "set-like-torch": rf"(?:{_PADDLE})?{_NEEDS}(?:设置为?|保持)与 ?{_TORCH}(?:保持)?一致",
    "set": (
        rf"(?:(?:省略时 )?{_PADDLE}{_NEEDS}?|{_NEEDS})设置?[为成] ?({_CODE}|{_LITERAL})"
        rf"(?: ?(?:结果)?才与 ?{_TORCH}一致)?"
    ),
    "convert": rf"Paddle 需传入 ({_CODE})",
    "unsupported": rf"(?:{_PADDLE})?(?:暂时?)?(?:无转写方[式法]|无法转写)",
    "drop": r"(?:一般对(?:网络)?训练(?:结果)?影响不大 ?[，,。] ?)?(?<!不)可以?直接删除",
    "rewrite": rf"(?:{_PADDLE})?(?<![无不])需(?:要?(?:进行)?转写|要[^，。；]{{1,30}}?进行转写)",
    "renamed": rf"(?:两者)?仅?参数名称?{_DIFFERS}",
    "default-differs": rf"(?:两者)?仅?(?:参数)?默认值{_DIFFERS}",
    "usage-differs": rf"(?:两者)?(?:输入)?(?:参数)?用法{_DIFFERS}",
    "type-differs": rf"(?:两者)?(?:输入|返回)?(?:参数)?类型{_DIFFERS}",
    "same": r"(?:两者)?(?:参数(?:和用法)?(?:完全)?|完全)一致",
}
_KINDS = tuple(_NOTE_PHRASES)
# Every phrase has one of these words, so a note without any can be skipped.
_KEYWORDS = re.compile("一致|不同|参数|默认|转写|删除|设|传入|关键字")
_PLAIN_REWRITES = ("需转写", "需要转写", "需进行转写", "需要进行转写")
_OWN_WORDING = re.compile("设|保持与|不同$|没有|无该|使用默认|目前|直接对应|可以")
_CONDITION = re.compile(
    rf"(?:时|(?:^|(?<=[{SEPARATORS}])) ?(?:若|如果)[^{SEPARATORS}]*) ?[，,（(]$"
)
_ONLY_WHEN_WHOLE = ("same", "usage-differs", "type-differs", "keyword-alias", "convert")


@cache
def _note_pattern() -> re.Pattern[str]:
    phrases = "|".join(f"(?P<k{n}>{phrase})" for n, phrase in enumerate(_NOTE_PHRASES.values()))
    # The lookahead lists the characters that can start a phrase, which rejects most positions fast.
    return re.compile(f"(?=[PpTtf飞默参保使需应暂无一可两仅输返用类完省])(?:{phrases})")


def is_own_wording(phrase: str) -> bool:
    """Whether a phrase is an author's wording of a claim, rather than the format's fixed one.

    Any phrase about setting a value counts, since the format fixes no wording for that.
    """
    return _OWN_WORDING.search(phrase) is not None


def note_claims(note: Located) -> tuple[Claim, ...]:
    """The stock phrases in a table row's note, in order. Code spans are not searched."""
    if not _KEYWORDS.search(note):
        return ()
    text = masked(note)
    claims = []
    for match in _note_pattern().finditer(text):
        number = cast(int, match.lastindex)
        kind = _KINDS[int(cast(str, match.lastgroup)[1:])]
        start, end = match.span()
        before = text[max(start - 80, 0) : start].rstrip()
        after = text[end : end + 12].lstrip()[:1]
        whole = before[-1:] in SEPARATORS + _OPENERS and after in SEPARATORS + _CLOSERS
        if kind in _ONLY_WHEN_WHOLE and not whole:
            continue
        if kind in ("rewrite", "drop", "unsupported", "set"):
            whole = whole and not _CONDITION.search(before)
            whole = whole and (kind != "rewrite" or match[0].endswith(_PLAIN_REWRITES))
        value = None
        if kind in ("set", "convert", "keyword-alias"):
            first, last = match.span(number + 1)
            code = note[first:last]
            bare = code.strip("`").strip()
            value = located(bare, note.start + first + code.find(bare))
        claims.append(Claim(kind, start, end, whole, value))
    return tuple(claims)


_EITHER = rf"(?:{_PADDLE}|{_TORCH})"
_NAMES = rf"(?:的? ?(?:{_CODE}[、 ]?)+ ?的?)?"
_LEAD = (
    rf"(?:其中|但是?|且)? ?(?:[两二]者|{_EITHER}(?:[和与]|相比) ?{_EITHER})? ?(?:API )?的?"
    r"(?:功能(?:[和与]用法)?一致[且但]?(?:参数用法一致)?)?"
)
_NO_DIFFERENCE = (Category.IDENTICAL, Category.CALL_DIFFERS)
_SUMMARY_PHRASES: dict[str, tuple[Category, ...]] = {
    rf"(?:其中|但)? ?{_TORCH}相?比 ?{_PADDLE}支持更多(?:其他)?参数": (Category.TORCH_MORE,),
    rf"(?:其中|但)? ?{_PADDLE}相?比 ?{_TORCH}支持更多(?:其他)?参数": (Category.PADDLE_MORE,),
    rf"{_LEAD} ?{_TORCH}参数更多": (Category.TORCH_MORE,),
    rf"{_LEAD}仅? ?{_PADDLE}参数更多": (Category.PADDLE_MORE,),
    rf"{_LEAD}(?:仅|部分)?参数名称?不一致": (Category.RENAMED,),
    rf"{_LEAD}{_NAMES}仅?参数默认值不一致": (Category.DEFAULT_DIFFERS,),
    rf"{_LEAD}{_NAMES}(?:输入)?参数用法不一致": (Category.USAGE_DIFFERS,),
    rf"{_LEAD}{_NAMES}(?:输入)?参数(?:所?支持的?)?(?:数据)?类型不一致": (Category.TYPE_DIFFERS,),
    rf"{_LEAD}返回(?:参数|值)?的?类型不一致": (Category.RETURN_DIFFERS,),
    rf"{_LEAD}参数不一致": (Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS),
    rf"{_LEAD}调用方式不一致": (Category.CALL_DIFFERS,),
    rf"{_LEAD}(?:[均都]?无参数|参数(?:[和与]用法)?(?:完全)?一致)": _NO_DIFFERENCE,
    rf"{_EITHER}参数[和与] ?{_EITHER}参数完全一致": _NO_DIFFERENCE,
    rf"{_PADDLE}(?:目前)?无(?:此|对应|直接对应的) ?API": (Category.COMPOSITE,),
    "需要组合实现|可使用如下代码组合实现(?:该 API)?": (Category.COMPOSITE,),
    rf"{_LEAD}|且?参数用法一致|(?:具体|分别)如下|该? ?(?:api|API) (?:存在重载情况|有多个重载)": (),
}
_CLAUSE = re.compile(rf"[^{SEPARATORS}：:\s][^{SEPARATORS}：:\n]*")


@cache
def _summary_pattern() -> re.Pattern[str]:
    return re.compile("|".join(f"({phrase})" for phrase in _SUMMARY_PHRASES))


def summary_claims(paragraph: str) -> list[SummaryClaim]:
    """The clauses of a paragraph that consist of a stock phrase and nothing else."""
    meanings = list(_SUMMARY_PHRASES.values())
    claims = []
    for clause in _CLAUSE.finditer(masked(paragraph)):
        words = clause[0].rstrip()
        if len(words) < 200 and (phrase := _summary_pattern().fullmatch(words)):
            categories = meanings[cast(int, phrase.lastindex) - 1]
            claims.append(SummaryClaim(categories, clause.start(), clause.start() + len(words)))
    return claims


def without_claims(text: str, claims: Iterable[Claim | SummaryClaim]) -> str:
    """Remove each claim and the punctuation after it. A sentence keeps its full stop.

    Brackets that hold nothing else go too.
    """
    kept: list[str] = []
    done = 0
    for claim in claims:
        if piece := text[done : claim.start].rstrip(_BLANKS):
            kept.append(piece)
        marks = cast(re.Match[str], _MARKS_AFTER.match(text, claim.end))
        done = marks.end()
        if kept and done < len(text) and text[done] in _CLOSERS:
            before = kept.pop().rstrip(_COMMAS + _BLANKS)
            if before.endswith(tuple(_OPENERS)):
                before, done = before[:-1].rstrip(_BLANKS), done + 1
                # The brackets may have been a whole clause, with a mark on each side.
                if not before or before[-1] in _COMMAS + _STOPS:
                    marks = cast(re.Match[str], _MARKS_AFTER.match(text, done))
                    done = marks.end()
            kept += [before] if before else []
        ends_sentence = marks["next"] in f"{_STOPS}\n"
        if ends_sentence and kept and kept[-1][-1] in _COMMAS:
            sentence = kept.pop().rstrip(_COMMAS + _BLANKS)
            kept += [sentence.removesuffix("。") + "。"] if sentence else []
    return ("".join(kept) + text[done:]).strip()
