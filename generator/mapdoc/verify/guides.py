"""The Python in a Markdown guide, as one script."""

import re

from markdown_it import MarkdownIt

from mapdoc.core.source import Source

_PYTHON = re.compile(r"\s*(\{code(-block)?\}\s*)?(python3?|py)\b")


def guide_script(guide: Source) -> str:
    """The guide with all but its Python blocks blanked, so that lines keep their numbers."""
    script = ""
    for token in MarkdownIt().disable(["code", "html_block"]).parse(guide.text):
        if token.type == "fence" and token.map and _PYTHON.match(token.info):
            script += "\n" * (token.map[0] + 1 - script.count("\n")) + token.content
    # A directive's options start with a colon, which no line of Python does.
    return re.sub(r"(?m)^:.*", "", script)
