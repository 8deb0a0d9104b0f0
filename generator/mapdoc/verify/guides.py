"""The Python in a Markdown guide, as one script."""

import re

from markdown_it import MarkdownIt

from mapdoc.core.source import Source

_PYTHON = re.compile(r"\s*(\{code(-block)?\}\s*)?(python3?|py)\b")


def guide_script(guide: Source) -> str:
    """The guide with all but its Python blocks blanked, so that lines keep their numbers.

    If the code reads `tables`, the first line sets that variable to the guide's tables.
    """
    script = ""
    for token in MarkdownIt().disable(["code", "html_block"]).parse(guide.text):
        if token.type == "fence" and token.map and _PYTHON.match(token.info):
            script += "\n" * (token.map[0] + 1 - script.count("\n")) + token.content
    # A directive's options start with a colon, which no line of Python does.
    script = re.sub(r"(?m)^:.*", "", script)
    return f"tables = {_tables(guide)!r}{script}" if re.search(r"\btables\b", script) else script


def _tables(guide: Source) -> list[list[list[str]]]:
    """Each table's rows, the heading first. A cell is its text, without markup."""
    tables: list[list[list[str]]] = []
    previous = ""
    for token in MarkdownIt().enable("table").parse(guide.text):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append([])
        elif previous in ("th_open", "td_open"):
            tables[-1][-1].append("".join(child.content for child in token.children or ()))
        previous = token.type
    return tables
