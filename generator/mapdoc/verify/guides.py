"""The Python in a Markdown guide, as one script."""

import re

from mapdoc.core.source import Source

_FENCE = re.compile(r"( *)(`{3,}|~{3,})\s*(.*)")
_PYTHON = re.compile(r"(\{code(-block)?\}\s*)?(python3?|py)\b")


def guide_script(guide: Source) -> str:
    """The guide with all but its Python blocks blanked, so that lines keep their numbers."""
    lines = []
    fence, indent, is_python = "", 0, False
    for line in guide.text.replace("\r\n", "\n").split("\n"):
        found = _FENCE.fullmatch(line.rstrip())
        if found and not fence:
            fence, indent, is_python = found[2], len(found[1]), bool(_PYTHON.match(found[3]))
            line = ""
        elif found and found[2].startswith(fence) and not found[3]:
            fence, is_python = "", False
        # A directive's options start with a colon, which no line of Python does.
        lines.append(line[indent:] if is_python and not line[indent:].startswith(":") else "")
    return "\n".join(lines)
