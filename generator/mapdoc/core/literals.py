"""Finding the characters of a note that may be a literal value, such as a path or a quotation.

`--fix` leaves these characters alone, and `review` shows any change to them. They are recognised by
their form, never by the meaning of the words around them. In doubt the patterns say "literal": then
an author has to fix a typo, whereas the opposite error would change the meaning.
"""

import re
from functools import lru_cache

HAN = "\u3400-\u9fff"
_ASCII_MARKS = ",.;:!?"
MARKS = f"，。、；：！？{_ASCII_MARKS}"

_LITERAL_PATTERNS = [
    # Quotations, subscripts and placeholders.
    r"“[^“”]*”|‘[^‘’]*’|「[^「」]*」|『[^『』]*』|《[^《》]*》|\"[^\"]*\"|(?<![A-Za-z])'[^']*'",
    r"\[[^][]*\](?![(\3]):?|\{[^{}]*\}|<[^<>\s]*>",
    # Code that is set off by other means than backticks.
    r"(?m:^(?: {4}|\t|>>> ).*)|(?s:~~~.*?(?:~~~|$))",
    # A Chinese value that a space separates from Chinese prose: `默认为 卷积层1`.
    rf"(?<=[{HAN}]) [{HAN}][^\s，。；]*",
    rf"(?<![^\s，。；])[^\s，。；]*+(?<=[{HAN}])(?= [{HAN}])",
    # A punctuation mark that stands alone.
    rf"(?<!\S)[{_ASCII_MARKS}]|(?<!\S)[{MARKS}](?=\s)|^[{MARKS}]",
    # Several marks in a row, except the typos `。，`, `。。` and `，，` straight after a word.
    rf"(?!(?<=\S)(?:。[，,。]|，，)(?![{MARKS}]))[{MARKS}](?> *+[{MARKS}])++",
    # A mark that may belong to a word: `时:分`, `模块.函数`, `n!`.
    rf"[.;:](?=[^\s{MARKS}])|[!?]",
    # A comma that may end a value: `写成 3,即可`.
    rf"(?<=\d),(?=[{HAN}])",
    # A comma in a tuple, or with too little on one side for a clause: `(高, 宽)`, `起点, 终点`.
    r",(?=[^()]{0,80}\))",
    rf"(?<![^{MARKS}（]{{2}})(?<!。),|(?<!。),(?! *+[^{MARKS}）]{{3}})",
]
_WORD = re.compile(r"[^\s，。、；：（）]+")
# A path, an address, an option or a format.
_CODE_LIKE = re.compile(
    rf"[{HAN}][/\\=_]|(?:[/\\=_#$]|--)[{HAN}]|@|://|%[A-Za-z]|(?i:yy|mm|dd|hh)[年月日时分]"
    # A file's name: it ends in a lower-case suffix, and is neither a call nor a framework's API.
    r"|(?<![\w.-])(?!torch|paddle)[\w.-]{0,80}\.[a-z][a-z0-9]*(?![\w(]|\.\w)",
    re.ASCII,
)


@lru_cache(maxsize=1024)
def literal_offsets(text: str) -> frozenset[int]:
    """The indexes of the characters in `text` that may belong to a literal value."""
    spans = [found.span() for pattern in _LITERAL_PATTERNS for found in re.finditer(pattern, text)]
    code = (word for word in _WORD.finditer(text) if _CODE_LIKE.search(word[0]))
    spans += [(word.start(), word.start() + len(word[0].rstrip(",;"))) for word in code]
    return frozenset(offset for span in spans for offset in range(*span))
