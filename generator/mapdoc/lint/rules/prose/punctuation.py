"""Rules on punctuation in prose.

In the patterns, control characters stand for masked code, URLs and so on: see `mapdoc.lint.prose`.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from mapdoc.lint.prose import BREAK, HAN, MATHS, TAG, URL, Passage, Prose, is_untranslated
from mapdoc.lint.rule import Hit, rule

_FULL_WIDTH = dict(zip(",;:?!.()", "，；：？！。（）", strict=True))
_ASCII = {wide: mark for mark, wide in _FULL_WIDTH.items()} | {"、": ","}

_RUN = re.compile(r"[，。、；：！？,.;:!?](?> *+[，。、；：！？,.;:!?])++")
_OWN_DOT = re.compile(r"(?:\d|\b(?:etc|e\.g|i\.e|al|vs))\.$", re.ASCII)
_NOT_DOUBLED = re.compile(r"[^.]? *\.{3,}[^.]?|[?!？！]{2}|::|[，、；：,;:] +[:!?]")


@rule("punctuation/doubled", "prose", fixes="partly safe")
def doubled(prose: Prose) -> Iterator[Hit]:
    """Two marks stand where one belongs.

    It happens when a verdict is pasted after a finished sentence. `……` and `）。` are right.

    Bad:
        默认为 True。，只在训练时生效。

    Good:
        默认为 True。只在训练时生效。
    """
    for run in prose.find(_RUN, prose.shape):
        start, end = run.span()
        start += bool(_OWN_DOT.search(prose.shape, max(start - 3, 0), start + 1))
        # As in `：.5`, `，.pdparams` and `，!=`, the last mark may begin the next word.
        following = prose.shape[end]
        end -= run[0][-1] in ".!" and following.isascii() and following > " "
        marks = prose.raw[start:end].replace(" ", "")
        if len(marks) < 2 or _NOT_DOUBLED.fullmatch(prose.raw[start:end]):
            continue
        kept = _one_of(marks, prose.passage_at(start).english)
        advice = f"Write `{kept}`." if kept else "Keep one."
        yield prose.hit_at(start, end, f"`{marks[:9]}` is more than one mark. {advice}", kept)


def _one_of(marks: str, english: bool) -> str | None:
    """The mark to keep of a run such as `。，`, or None if the choice could change the sense."""
    kinds = {_FULL_WIDTH.get(mark, mark) for mark in marks}
    if kinds == {"。"} and len(marks) > 2:
        return None
    if "。" in kinds and kinds <= set("。，、；"):
        kinds = {"。"}
    if len(kinds) > 1:
        return None
    return _ASCII[kinds.pop()] if english else kinds.pop()


_ASCII_MARK = re.compile(r"[,;:?!.](?<![，。、；：！？,.;:!?].)(?! *[，。、；：！？,.;:!?=]) *")
_NEW_CLAUSE = re.compile(r"(?i:paddle(?:paddle)?|pytorch|torch) ?汉")
_ENDS_IN_NAME = re.compile(r"(?i:paddle|torch)$")
_ENDS_IN_DEFAULT = re.compile(r"默认值?[为是：]? ?(?:[\w.-]+|[\1\5]+)$", re.ASCII)
_WORD_THEN_CLAUSE = re.compile(
    r"(?:[A-Za-z_]\w*+|\x01++) ?(?![或和与及等])[^\0-\x7f，。、；]", re.ASCII
)


@rule("punctuation/ascii", "prose", fixes="partly safe")
def ascii_mark(prose: Prose) -> Iterator[Hit]:
    """A Chinese sentence has an ASCII mark.

    Code, maths, URLs and literals such as `[N, C]`, `1,000` and `gpu:设备编号` are left alone.

    Bad:
        输入的 Tensor, 至少有两维(含批维)。

    Good:
        输入的 Tensor，至少有两维（含批维）。
    """
    for found in prose.find(_ASCII_MARK, prose.shape):
        start, end = found.span()
        if _is_in_chinese(prose, start, end):
            mark = found[0][0]
            message = f"`{mark}` is ASCII, in Chinese text. Write `{_FULL_WIDTH[mark]}`."
            # A full-width mark straight after a URL would become part of it.
            fixable = prose.shape[start - 1] != URL or prose.raw[start - 1] == ")"
            yield prose.hit_at(start, end, message, _FULL_WIDTH[mark] if fixable else None)
    for start, end in prose.ascii_asides:
        if start < prose.end:
            message = "These brackets are ASCII, round Chinese text. Write `（` and `）`."
            fixable = prose.shape[end - 1] != URL and prose.raw[start - 1] != "]"
            replacement = f"（{prose.raw[start + 1 : end]}）" if fixable else None
            yield prose.hit_at(start, end + 1, message, replacement)


def _is_in_chinese(prose: Prose, start: int, end: int) -> bool:
    shape, mark = prose.shape, prose.shape[start]
    before, after = shape[max(start - 3, 0) : start].rstrip(" ")[-1:], shape[end]
    spaced = end > start + 1
    if before in (BREAK, "\n") or prose.passage_at(start).english:
        return False
    if mark == ".":
        # The last stop of a note is `punctuation/final-stop`'s.
        if before == HAN:
            return shape[start - 1] == HAN and (after in (HAN, "\n") or (spaced and after != BREAK))
        owned = _OWN_DOT.search(shape, max(start - 3, 0), start + 1)
        return after == HAN and not owned and before.isalpha()
    if before in (HAN, "）"):
        return mark != "!" or not after.isascii() or after <= " "
    if mark == ":":
        is_title = prose.passage_at(start).kind == "title"
        return after == HAN and (spaced or is_title) and not before.isdigit()
    if after == HAN:
        return True
    if mark not in ",;":
        return False
    lead = max(start - 30, 0)
    if _NEW_CLAUSE.match(shape, end):
        return not _ENDS_IN_NAME.search(shape, lead, start)
    ends_default = _ENDS_IN_DEFAULT.search(prose.text, lead, start)
    return bool(ends_default and _WORD_THEN_CLAUSE.match(prose.text, end))


_NO_SENTENCE = re.compile(r"[-*+>|#] |\d+[.)、．]|[（(]\d|    |\*\*[^*]*\*\*$|\||[\1\2\3\4 ]*$")


@rule("punctuation/final-stop", "prose", fixes="unsafe")
def final_stop(prose: Prose) -> Iterator[Hit]:
    """A note or paragraph does not end in a full stop.

    A paragraph may also end in a colon, a list, a formula or code. Titles need no stop.

    Bad:
        输入的 Tensor

    Good:
        输入的 Tensor。
    """
    for passage, start in zip(prose.passages, prose.starts, strict=False):
        if passage.kind in ("note", "paragraph") and not passage.text.endswith("。"):
            shape = prose.shape[start : start + len(passage.text)].rstrip(f" \t\n{TAG}")
            if _lacks_stop(passage, shape) and not is_untranslated(passage, shape):
                yield _missing_stop(prose, passage, start + len(shape))


def _lacks_stop(passage: Passage, shape: str) -> bool:
    last_line = shape.rpartition("\n")[2]
    stops = ".!?" if passage.english else "。！？…"
    if passage.kind == "paragraph":
        stops += f"：:{MATHS}"
        if HAN not in last_line and not passage.english:
            return False
    if (passage.kind == "paragraph" or "\n" in shape) and _NO_SENTENCE.match(last_line):
        return False
    ending = passage.text[: len(shape)].rstrip("）)”’\"'*")[-1:]
    return ending not in (*stops, "", "-") and shape[-1] not in stops and "TODO" not in shape


def _missing_stop(prose: Prose, passage: Passage, end: int) -> Hit:
    stop = "." if passage.english else "：" if prose.text.endswith("如下", 0, end) else "。"
    last = prose.shape[end - 1]
    message = f"This does not end in `{stop}`. Add it."
    is_own_dot = _OWN_DOT.search(prose.shape, max(end - 4, 0), end)
    if last in ",;.，；、。" and not is_own_dot and prose.shape[end - 2] not in f".{URL}":
        return prose.hit_at(end - 1, end, f"This ends in `{last}`. Write `{stop}`.", stop)
    # A paragraph with no mark may be leading into what follows it.
    unsure = last in f":：?!{URL}" or (passage.kind == "paragraph" and stop == "。")
    # An ASCII stop would become part of a value such as `./` or `*`.
    unsure = unsure or (passage.english and last in "/\\*_-=~")
    return prose.hit_at(end, end, message, None if unsure else stop)


_MISPLACED = re.compile(r"[，。、；：,;](?:(?<=[\0（].)|(?<=[，、；,;])(?= *）))")


@rule("punctuation/misplaced", "prose", fixes="unsafe")
def misplaced(prose: Prose) -> Iterator[Hit]:
    """A mark starts a note or a bracket, or a comma ends a bracket.

    Bad:
        ，沿哪一维求和。

    Good:
        沿哪一维求和。
    """
    for mark in prose.find(_MISPLACED, prose.shape):
        # In a bracket, it may be the comma of a tuple, or a mark that is being named.
        stray = prose.shape[mark.start() - 1] == BREAK != prose.shape[mark.end()]
        message = f"`{mark[0]}` has nothing on one side of it. Delete it."
        yield prose.hit_at(*mark.span(), message, "" if stray else None)


_VERDICT = re.compile(
    r"Paddle (?:无此参数|保持默认即可)|PyTorch 无此参数"
    r"|仅参数名不一致|暂无转写方式|需要转写|可直接删除"
)
_RUNS_ON = re.compile(r"(?:无此参数|不一致|影响不大) ?$")
_JOINS = re.compile(r"(?:[但而且时于为即在中则因以果若是者和与此故]|Paddle|PyTorch|torch|API) ?$")


@rule("punctuation/missing-comma", "prose")
def missing_comma(prose: Prose) -> Iterator[Hit]:
    """A fixed phrase runs into the clause before it.

    Bad:
        是否缓存计算图 Paddle 无此参数，可直接删除。

    Good:
        是否缓存计算图，Paddle 无此参数，可直接删除。
    """
    for verdict in prose.find(_VERDICT, prose.text):
        start = verdict.start()
        if prose.text[start - 1] in "，。":
            continue
        before = prose.text[max(start - 10, 0) : start]
        opens_clause = verdict[0][0] in "P仅" and prose.passage_at(start).kind == "note"
        follows_word = before.rstrip(" ")[-1:].isalnum() and not _JOINS.search(before)
        if _RUNS_ON.search(before) or (opens_clause and follows_word):
            yield prose.hit_at(start, start, f"Nothing comes before `{verdict[0]}`. Add `，`.")


_LIST_LABEL = re.compile(r"(?<![\w.])(\d{1,2}|[a-z])[)）]", re.ASCII)
_OPENS_CLAUSE = re.compile(r"[\0\n\4，。；：;:] *$")
_HAS_TEXT = re.compile(r" *[^\s\0，。、；：！？,.;:!?）)]")
_BACKTICK = re.compile("`+")


def _without_list_labels(shape: str, brackets: list[int]) -> list[int]:
    """One passage's unmatched brackets, without those that end a list's label such as `1)`.

    A label has text after it. It also opens a clause, or stands in a passage with `1)` and `2)`.
    The passage may refer to it again anywhere.
    """
    found = (_LIST_LABEL.search(shape, max(at - 2, 0), at + 1) for at in brackets)
    labels = {at: one for at, one in zip(brackets, found, strict=True) if one and one.end() > at}
    items = {
        one[1]
        for one in labels.values()
        if _OPENS_CLAUSE.search(shape, max(one.start() - 8, 0), one.start())
        and _HAS_TEXT.match(shape, one.end())
    }
    names = {one[1] for one in labels.values()}
    if names >= {"1", "2"} or names >= {"a", "b"}:
        items |= {one[1] for one in labels.values() if _HAS_TEXT.match(shape, one.end())}
    return [at for at in brackets if at not in labels or labels[at][1] not in items]


@rule("punctuation/unbalanced", "prose")
def unbalanced(prose: Prose) -> Iterator[Hit]:
    """A bracket, quote or backtick has no partner.

    A half-open interval such as `[0, 1)` is right, and so is a list's label such as `1)`.

    Bad:
        填充的长度（默认为 0。

    Good:
        填充的长度（默认为 0）。
    """
    places = []
    for _, group in groupby(sorted(prose.unmatched), lambda at: id(prose.passage_at(at))):
        places += _without_list_labels(prose.shape, [at for at in group if at < prose.end])
    places += [tick.start() for tick in prose.find(_BACKTICK, prose.bare)]
    reported = set()
    for at in sorted(places):
        passage = id(prose.passage_at(at))
        if passage not in reported:
            reported.add(passage)
            mark = "This backtick" if prose.raw[at] == "`" else f"`{prose.raw[at]}`"
            yield prose.hit_at(at, at + 1, f"{mark} has no partner. Add one of the same width.")
