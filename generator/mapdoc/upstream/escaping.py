"""Between a record's text, where only code, maths and web links are markup, and Markdown."""

import re

from mapdoc.core.markdown import code_span, one_line
from mapdoc.upstream.grammar import BAR
from mapdoc.upstream.spans import CODE_SPAN, PUNCTUATION

_MATHS = r"(?P<maths>\$\$[^$`]+\$\$|\$[^$`\n]+\$)"
_STRUCTURE = r"[#>|]|<{7}|~~~|[-=:*_][-=:*_| \t]*$|\[[^][\n]*\]:"
_LIST_MARKS = r"(?:(?:[-+*]|\d{1,9}[.)])[ \t]++){0,20}?"
_MARKUP = re.compile(
    rf"{CODE_SPAN}|{_MATHS}|(?P<star>\*)"
    rf"|(?P<mark>\\(?={PUNCTUATION}|\n|$)|[`$]|<(?=[A-Za-z/!?])|&(?=#?\w{{1,32}};)|~(?=~)"
    r"|!(?=\[)|(?<=\])\((?!https?://))"
    r"|(?P<underscores>(?<!\w)_++(?=\S))",
)
_LINE_START = re.compile(
    rf"{_MATHS}|{CODE_SPAN}|\\{PUNCTUATION}|^(?P<items>{_LIST_MARKS})(?P<start>{_STRUCTURE})", re.M
)
_RISK_IN_MATHS = re.compile(r"(?<=<)(?=[A-Za-z/!?])|(?<=\])(?=[(:])")
_LINE_IN_MATHS = re.compile(
    rf"^(?={_LIST_MARKS}(?:{_STRUCTURE}))(?!\|(?![-|: \t]*$|.*(?:Paddle|备注)))", re.M
)
_MARKUP_IN_NAME = re.compile(r"(?<!\w)_+|[][\\`*<|&~$]")
_CODE_OR_MATHS = re.compile(rf"{CODE_SPAN}|{_MATHS}")
_PARAMETERS = re.compile(r"\*{0,2}\w+(?:(?:, |、)\*{0,2}\w+)*")
_LEADING_UNDERSCORES = re.compile(r"(?<!\w)_+")
_BAR_HOLDERS = re.compile(rf"\\{PUNCTUATION}|{CODE_SPAN}|{_MATHS}|\|")
_STAR_RUN = re.compile(r"\*+")
_FENCED = re.compile(r"^```[^`\n]*\n((?:(?!```$).*\n)*+)(?P<end>```$)?", re.M)
_BLANK_LINES = re.compile(r"\n{3,}")
_ESCAPED = re.compile(
    rf"\\(?P<char>{PUNCTUATION})|{CODE_SPAN}|{_MATHS}|(?P<line_break><br ?/?>)"
    r"|(?P<tag></?(?i:font)\b[^<>]*>)|\*\*(?P<bold>[^\x00-\x7f][^*\n`$\\]{0,200})\*\*"
)


def escape_inline(text: str) -> str:
    """Markdown that shows the text as it is. It may hold line breaks."""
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
    """An API's name, fit for a heading, a link's text or a cell."""
    return _MARKUP_IN_NAME.sub(lambda marks: "\\" + "\\".join(marks[0]), one_line(name))


def escape_parameters(text: str) -> str:
    """Names keep their stars bare. A star before a word and after none can close no emphasis."""
    if not _PARAMETERS.fullmatch(text):
        return escape_cell(text)
    return _LEADING_UNDERSCORES.sub(lambda marks: "\\_" * len(marks[0]), text)


def escape_cell(text: str) -> str:
    text = _CODE_OR_MATHS.sub(lambda match: one_line(match[0]), text)
    lines = filter(None, map(str.strip, text.splitlines()))
    return _BAR_HOLDERS.sub(_without_bars, "<br>".join(map(escape_inline, lines)))


def _without_bars(match: re.Match[str]) -> str:
    """The validator ends a cell even at `\\|`. Code shows no entity, so it closes round one."""
    if match["maths"]:
        return match[0].replace("\\|", "\\Vert ").replace("|", "\\vert ")
    if match["ticks"] == "`" and "|" in match[0] and "`" not in (code := match[0][1:-1]):
        return BAR.join(piece and f"`{piece}`" for piece in code.split("|"))
    return BAR if match[0] == "|" else match[0].replace("|", "\\|")


def with_bars(markdown: str) -> str:
    """A cell's text, or the code in it, with each `|` as it is meant."""
    joined = markdown.replace(f"`{BAR}{BAR}`", "||").replace(f"`{BAR}`", "|")
    return re.sub(rf"\\\\|\\\||\\&|{BAR}", lambda m: "|" if m[0][-1] in "|;" else m[0], joined)


def escape_paragraphs(text: str) -> str:
    """Markdown in which no line can be taken for a heading, a table, a fence or a divider."""

    def guarded(match: re.Match[str]) -> str:
        if match["maths"]:
            return _LINE_IN_MATHS.sub("{}", match[0])
        return f"{match['items']}\\{match['start']}" if match["start"] else match[0]

    text = "\n".join(map(str.strip, text.splitlines()))
    text = _FENCED.sub(_as_code_spans, text)
    return _LINE_START.sub(guarded, escape_inline(_BLANK_LINES.sub("\n\n", text).strip()))


def _as_code_spans(fence: re.Match[str]) -> str:
    if not fence["end"]:
        return fence[0]
    return "\n" + "".join(f"{code_span(line)}\n\n" for line in fence[1].splitlines() if line)


def unescape(markdown: str) -> str:
    """The text that Markdown shows, with code, maths and links still marked."""

    def shown(match: re.Match[str]) -> str:
        if match["line_break"] or match["tag"]:
            return "\n" if match["line_break"] else ""
        return match["char"] or match["bold"] or match[0]

    lines = _ESCAPED.sub(shown, markdown).splitlines()
    return "\n".join(map(str.strip, lines)).strip()


def unescape_cell(markdown: str) -> str:
    return unescape(with_bars(markdown))
