"""Writing code in Markdown, with enough backticks that the code cannot close them."""

import re


def one_line(text: str) -> str:
    return " ".join(filter(None, map(str.strip, text.splitlines())))


def backticks_around(code: str, least: int) -> str:
    """At least `least` backticks, and more than the longest run of them in `code`."""
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def code_span(code: str) -> str:
    marks, padding = backticks_around(code, 1), " " * ("`" in code)
    return f"{marks}{padding}{one_line(code)}{padding}{marks}"
