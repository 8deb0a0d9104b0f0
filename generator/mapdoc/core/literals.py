"""Which characters of a note may be meant letter for letter, rather than as prose.

`--fix` leaves them alone, and `review` shows any change to them. The patterns err towards
"literal": that costs a fix made by hand, where the opposite error changes what a note says.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

_HAN = "[\u3400-\u9fff]"
# Words that cannot end a clause, so that a mark after them is their object: `默认为 ,`.
_NEEDS_OBJECT = r"(?:(?<!行)为|是|或者?|(?<!可)以|按照?|如|即|(?<![求总之饱])和|(?<!参)与|及)"
_NEW_CLAUSE = (
    rf" *(?:(?i:paddle(?:paddle)?|pytorch|torch) ?{_HAN}|默认值?[为是 ]|可以|可直接|可选[项，)]"
    r"|需要|暂无|其[中余]|否则|因此|如果|至[少多]|一般|具体|[仅则但且])"
)
_FORMAT = (
    r"(?:(?:格式|形式|模板|名称?|[前后]缀|路径|信息|字符串)[为是如]|形如|如(?= )|写[作成为])[：:]?"
)
_SPANS = [
    # Quotations, subscripts and placeholders.
    r"“[^“”]*”|‘[^‘’]*’|「[^「」]*」|《[^《》]*》|\"[^\"]*\"|(?<![A-Za-z])'[^']*'",
    r"\[[^][]*\](?![(\3]):?|\{[^{}]*\}",
    # Code that is set off by other means than backticks.
    r"(?m:^(?: {4}|\t|>>> ).*)|(?s:~~~.*?(?:~~~|$))",
    # A tuple or a formula: `(批大小,)`, `(总数)/2`, `形状为 (批大小)`.
    rf"\((?=[^()]*?[-+*/=<>×,，;](?!{_NEW_CLAUSE}))[^()]*\)|\([^()]*\)(?= ?[-+*/=×])",
    rf"(?:{_NEEDS_OBJECT}|形状|元组|返回|[-+*/=×]) ?(?P<literal>\([^()]*\))",
    # A format, up to the end of its clause, or Chinese that a space sets off as a value.
    rf"(?:{_FORMAT} ?|(?<={_HAN}) (?={_HAN}))"
    rf"(?P<literal>(?:(?![,;.]{_NEW_CLAUSE}| [，。；])[^，。；\n])+)",
    # A space or an unseen character that is itself the value.
    rf"{_NEEDS_OBJECT}(?P<literal> ?[\xa0\xad\u2000-\u206f\u3000\ufeff]+ ?)(?:[，。或和时]|$)",
]
_WORD = re.compile(r"[^\s，。、；：（）]+")
_CODE_LIKE = re.compile(
    rf"{_HAN}[/\\=@_]|[/\\=@_]{_HAN}|://|%[A-Za-z]|(?i:yy|mm|dd|hh)[年月日时分]"
    r"|\.(?:pd[a-z]+|pth?|py|txt|csv|json|ya?ml|md|log|bin|np[yz]|png|jpe?g|zip)(?![A-Za-z(_])"
)

_MARKS = re.compile(r"(?<! ) *+(?:[，。、；：！？,.;:!?] *+)++")
_ABOUT_MARKS = re.compile(
    r"[分间]隔|[隔分]开|标点|[符逗句分冒问叹顿点]号|(?:通配|字|算|接|[结终][束止]|分割)符(?!串)"
    r"|[前后]缀|扩展名|正则(?![化项])|小数点|(?i:separat|delimit|punctuat|wildcard|prefix|suffix)"
)
_ENDS_OPEN = re.compile(rf"{_NEEDS_OBJECT}$")
_MAY_END_OPEN = re.compile(
    r"(?:[用含有加上成取到于在把将被由掉除的个写填（(]|其中|包括|支持|忽略|默认值?|传入|保留|^)$"
)
_MAY_GO_ON = re.compile(
    r"[或和与及的等时号为）)]|是(?!否)|开[头始]|结[尾束]|[分隔切拼连][隔割开分接]|作为|之?[前后间][的面]"
    r"|之[前后间]|代表|匹配|替换"
)
_OPENS_CLAUSE = re.compile(_NEW_CLAUSE)
_LABEL = re.compile(r"(?:^[\\*\w]+|如下|注意?|说明|示例|范围|[可选取]值)$", re.ASCII)


@lru_cache(maxsize=1024)
def literal_offsets(text: str) -> frozenset[int]:
    return frozenset(offset for span in _literal_spans(text) for offset in range(*span))


def _literal_spans(text: str) -> Iterator[tuple[int, int]]:
    for pattern in _SPANS:
        for found in re.finditer(pattern, text):
            yield found.span("literal" if "literal" in found.re.groupindex else 0)
    for word in _WORD.finditer(text):
        if _CODE_LIKE.search(word[0]):
            yield word.start(), word.start() + len(word[0].rstrip(",;"))
    about_marks = bool(_ABOUT_MARKS.search(text))
    yield from (run.span() for run in _MARKS.finditer(text) if _is_spoken_of(run, about_marks))


def _is_spoken_of(run: re.Match[str], about_marks: bool) -> bool:
    """Whether some marks may be what the sentence is about, rather than its punctuation."""
    marks = run[0].replace(" ", "")
    before = run.string[max(run.start() - 40, 0) : run.start()]
    after = run.string[run.end() : run.end() + 40]
    if _ENDS_OPEN.search(before):
        return marks != "："
    if not before and after.startswith(("表示", "是", "为")):
        return True
    hinted = bool(run[0][0] == " " or _MAY_END_OPEN.search(before) or _MAY_GO_ON.match(after))
    if not any(map(str.isascii, marks)):
        return about_marks and (hinted or marks not in (marks[0], "。，"))
    if _OPENS_CLAUSE.match(after):
        return hinted and (about_marks or (len(marks) > 1 and marks[0].isascii()))
    if about_marks or hinted or ".." in marks:
        return True
    if marks in ",;" or (marks == ":" and _LABEL.search(before)):
        return False
    # As in `时:分`, `模块.函数` and `n! 种`, the mark may belong to a word.
    joins_words = after[:1].strip() and run[0][-1] != " " and marks.isascii()
    return bool(joins_words or (marks in ".!?" and before[-1].isascii() and not after.isascii()))
