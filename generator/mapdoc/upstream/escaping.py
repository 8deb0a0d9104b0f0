"""Converting a record's text to Markdown and back.

In a record only code, maths and web links are markup, so everything else is escaped. "The
validator" is upstream's script that checks the pages.
"""

import re
from collections.abc import Iterator
from textwrap import dedent, indent
from typing import NamedTuple

from mapdoc.core.markdown import code_span, one_line
from mapdoc.upstream.grammar import BAR, FENCE_INDENT
from mapdoc.upstream.spans import CODE_SPAN, PUNCTUATION

_MATHS = r"(?P<maths>\$\$[^$`]+\$\$|\$[^$`\n]+\$)"
# What starts a heading, quotation, table, merge marker, fence, divider or link definition.
_STRUCTURE = r"[#>|]|<{7}|~~~|[-=:*_][-=:*_| \t]*$|\[[^][\n]*\]:"
_LIST_MARKS = r"(?:(?:[-+*]|\d{1,9}[.)])[ \t]++){0,20}?"
# Inline markup. Code spans and maths are matched first, so that their content is not escaped.
_MARKUP = re.compile(
    rf"{CODE_SPAN}|{_MATHS}|(?P<star>\*)"
    rf"|(?P<mark>\\(?={PUNCTUATION}|\n|$)|[`$]|<(?=[A-Za-z/!?])|&(?=#?\w{{1,32}};)|~(?=~)"
    r"|!(?=\[)|(?<=\])\((?!https?://))"
    r"|(?P<underscores>(?<!\w)_++(?=\S))",
)
_LINE_START = re.compile(
    rf"{_MATHS}|{CODE_SPAN}|\\{PUNCTUATION}|^(?P<items>{_LIST_MARKS})(?P<start>{_STRUCTURE})", re.M
)
# The positions in a formula where Markdown would start an HTML tag or a link.
_RISK_IN_MATHS = re.compile(r"(?<=<)(?=[A-Za-z/!?])|(?<=\])(?=[(:])")
# The start of a formula's line that would be read as a heading, a table or the like.
_LINE_IN_MATHS = re.compile(
    rf"^(?={_LIST_MARKS}(?:{_STRUCTURE}))(?!\|(?![-|: \t]*$|.*(?:Paddle|备注)))", re.M
)
_MARKUP_IN_NAME = re.compile(r"(?<!\w)_+|[][\\`*<|&~$]")
_CODE_OR_MATHS = re.compile(rf"{CODE_SPAN}|{_MATHS}")
_PARAMETERS = re.compile(r"\*{0,2}\w+(?:(?:, |、)\*{0,2}\w+)*")
_LEADING_UNDERSCORES = re.compile(r"(?<!\w)_+")
_BAR_HOLDERS = re.compile(rf"\\{PUNCTUATION}|{CODE_SPAN}|{_MATHS}|\|")
_STAR_RUN = re.compile(r"\*+")
_FENCED = re.compile(
    r"^[ \t]*```(?P<language>[\w+-]*)[ \t]*\n"
    r"(?P<code>(?>(?![ \t]*```[ \t]*$).*\n)*+)(?P<end>[ \t]*```[ \t]*$)?",
    re.M,
)
# Upstream's scripts read a page line by line, and would act on these even inside a fence.
_STRUCTURE_IN_CODE = re.compile(r"^\s*(?:#|```|-{97}|<{7}|={7}|>{7}|\|{7})", re.M)
_MAY_SPAN_LINES = re.compile(r"""'{3}|"{3}|\\$""", re.M)
_BLANK_LINES = re.compile(r"\n{3,}")
_ESCAPED = re.compile(
    rf"\\(?P<char>{PUNCTUATION})|{CODE_SPAN}|{_MATHS}|(?P<line_break><br ?/?>)"
    r"|(?P<tag></?(?i:font)\b[^<>]*>)|\*\*(?P<bold>[^\x00-\x7f][^*\n`$\\]{0,200})\*\*"
)


def escape_inline(text: str) -> str:
    """Escape the inline markup in a text, and leave its code, maths, links and line breaks."""
    has_emphasis = len(_STAR_RUN.findall(text)) > 1

    def escaped(match: re.Match[str]) -> str:
        if match["maths"]:
            # A backslash would change the TeX, and a space does not.
            return _RISK_IN_MATHS.sub(" ", match[0])
        if match["ticks"] or (match["star"] and not has_emphasis):
            return match[0]
        return "".join(f"\\{char}" for char in match[0])

    return _MARKUP.sub(escaped, text)


def escape_name(name: str) -> str:
    """Escape an API's name for a heading, a link's text or a table cell."""
    return _MARKUP_IN_NAME.sub(lambda marks: "\\" + "\\".join(marks[0]), one_line(name))


def escape_parameters(text: str) -> str:
    """Escape a cell of parameter names, leaving the stars of `*args` and `**kwargs` unescaped.

    Those stars are safe: a star that follows a separator and precedes a word closes no emphasis.
    """
    if not _PARAMETERS.fullmatch(text):
        return escape_cell(text)
    return _LEADING_UNDERSCORES.sub(lambda marks: "\\_" * len(marks[0]), text)


def escape_cell(text: str) -> str:
    """Escape a text for a table cell: lines are joined by `<br>`, and each `|` is replaced."""
    text = _CODE_OR_MATHS.sub(lambda match: one_line(match[0]), text)
    lines = filter(None, map(str.strip, text.splitlines()))
    return _BAR_HOLDERS.sub(_without_bars, "<br>".join(map(escape_inline, lines)))


def _without_bars(match: re.Match[str]) -> str:
    """Rewrite matched cell text so that it has no `|`.

    Upstream's validator ends a cell even at an escaped one. A code span would show the entity
    `&#124;` literally, so the span is split around it.
    """
    if match["maths"]:
        return match[0].replace("\\|", "\\Vert ").replace("|", "\\vert ")
    if match["ticks"] == "`" and "|" in match[0] and "`" not in (code := match[0][1:-1]):
        return BAR.join(piece and f"`{piece}`" for piece in code.split("|"))
    return BAR if match[0] == "|" else match[0].replace("|", "\\|")


def with_bars(markdown: str) -> str:
    """Turn each escaped bar in a table cell back into `|`, and rejoin the split code spans."""
    joined = markdown.replace(f"`{BAR}{BAR}`", "||").replace(f"`{BAR}`", "|")
    return re.sub(rf"\\\\|\\\||\\&|{BAR}", lambda m: "|" if m[0][-1] in "|;" else m[0], joined)


def escape_address(url: str) -> str:
    return re.sub("[|`()]", lambda mark: f"%{ord(mark[0]):02X}", url)


def escape_paragraphs(text: str) -> str:
    """Escape a text so that no line is read as a heading, a table or a divider.

    Fenced code is indented, which attaches it to the list item above and tells it from an example.
    """
    parts = [
        indent(part.text, FENCE_INDENT) if part.is_code else _escape_prose(part.text)
        for part in _split_at_fences("\n".join(text.splitlines()))
    ]
    return "\n\n".join(filter(None, parts))


def _escape_prose(text: str) -> str:
    def guarded(match: re.Match[str]) -> str:
        if match["maths"]:
            return _LINE_IN_MATHS.sub("{}", match[0])
        return f"{match['items']}\\{match['start']}" if match["start"] else match[0]

    text = "\n".join(map(str.strip, text.splitlines()))
    return _LINE_START.sub(guarded, escape_inline(_BLANK_LINES.sub("\n\n", text).strip()))


class _Part(NamedTuple):
    text: str
    is_code: bool


def _split_at_fences(text: str) -> Iterator[_Part]:
    """Split a text into prose and fenced code.

    Code that upstream's scripts would misread is turned into prose, with a code span for each line.
    """
    prose, done = "", 0
    for fence in filter(lambda fence: fence["end"], _FENCED.finditer(text)):
        prose += text[done : fence.start()]
        done = fence.end()
        lines = [line.rstrip() for line in fence["code"].splitlines()]
        code = _with_trailing_comments(dedent("\n".join(lines)).strip("\n"))
        if code and not _STRUCTURE_IN_CODE.search(code):
            yield _Part(prose, is_code=False)
            yield _Part(f"```{fence['language']}\n{code}\n```", is_code=True)
            prose = ""
        else:
            prose += "\n" + "".join(f"{code_span(line)}\n\n" for line in lines if line)
    yield _Part(prose + text[done:], is_code=False)


def _with_trailing_comments(code: str) -> str:
    """Move each comment line to the end of a line of code, or upstream would take it for a heading.

    A comment joins the next line of code, or the last one if none follows.
    """
    if "#" not in code or _MAY_SPAN_LINES.search(code):
        return code
    lines, comments = [], ""
    for line in code.split("\n"):
        if line.lstrip().startswith("#"):
            comments += f"  {line.strip()}"
        elif line:
            lines.append(line + comments)
            comments = ""
        elif lines and not comments:
            lines.append("")
    return dedent("\n".join(lines)).rstrip() + comments


def unescape(markdown: str) -> str:
    """Turn Markdown into a record's text. Code, maths and links keep their markup."""
    parts = [
        part.text if part.is_code else _unescape_prose(part.text)
        for part in _split_at_fences(markdown)
    ]
    return "\n\n".join(filter(None, parts))


def _unescape_prose(markdown: str) -> str:
    def shown(match: re.Match[str]) -> str:
        if match["line_break"] or match["tag"]:
            return "\n" if match["line_break"] else ""
        return match["char"] or match["bold"] or match[0]

    lines = _ESCAPED.sub(shown, markdown).splitlines()
    return "\n".join(map(str.strip, lines)).strip()


def unescape_cell(markdown: str) -> str:
    return unescape(with_bars(markdown))
