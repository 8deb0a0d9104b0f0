"""PyYAML's errors, reworded to name the typing mistake that usually causes them."""

import re

import yaml

from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding

_CONFLICT = r"(?m)^(<{7}|>{7})( |\r?$)"
_ODD_SPACE = r"(?m)^[ -]*+(?:\w++:)?\xa0|^[ -]*+\w++:\u3000|[\x85\u2028\u2029]"
_NO_SPACE = r"(?m)^[ -]*+[a-z_]++:(?=[^\s/])|^ *+-(?=[a-z_]++: )"
_CONTROL = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"


def explain(source: Source, error: yaml.YAMLError) -> Finding:
    """The finding for a YAML error. It points at the likely mistake, and says how to correct it."""
    text = source.text
    if conflict := re.search(_CONFLICT, text):
        message = "A merge conflict is still marked here. Resolve it and delete the markers."
        return source.finding("format/merge-marker", conflict.start(), message)
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        control = re.search(_CONTROL, text)
        message = "YAML allows no control characters. Delete this one, or save the file as UTF-8."
        return source.finding("format/syntax", control.start() if control else 0, message)
    offset = min(error.problem_mark.index, len(text))
    opened = error.context_mark.index if error.context_mark else offset
    if error.problem == "could not find expected ':'" or "quoted scalar" in (error.context or ""):
        offset = opened
    line_start = text.rfind("\n", 0, offset) + 1
    line = text[line_start:].partition("\n")[0]
    # The parser stumbles over these only on the line after.
    previous = text.rfind("\n", 0, max(line_start - 1, 0)) + 1
    nearby = text, previous, line_start + len(line)
    if odd := re.compile(_ODD_SPACE).search(*nearby):
        message = f"U+{ord(odd[0][-1]):04X} looks like a space, but is none. Type an ordinary one."
        return source.finding("format/syntax", odd.end() - 1, message)
    needs_key = (error.problem or "").startswith(("mapping values", "could not find expected ':'"))
    if needs_key and (tight := re.compile(_NO_SPACE).search(*nearby)):
        message = f"A space must follow this `{tight[0][-1]}`."
        return source.finding("format/syntax", tight.end() - 1, message)
    return source.finding("format/syntax", offset, _cause(error, line, text[offset : offset + 1]))


def _cause(error: yaml.MarkedYAMLError, line: str, char: str) -> str:
    problem, context = error.problem or "", error.context or ""
    if "tab character" in problem or re.match(r" *\t", line):
        return "YAML does not allow a tab in an indent. Use spaces."
    if re.match(r"[ -]*\w+：", line):
        return "The colon after a key must be an ASCII `:` followed by a space, not `：`."
    if re.match(r" *\u3000", line):
        return "The indent holds a full-width space. Use ordinary spaces."
    if line.startswith("```"):
        return "This is a Markdown fence, copied along with the YAML. Delete the line."
    if "block scalar" in context and (opener := re.search(r": +([>|])", line)):
        char = opener[1]
    elif "anchor" in context or "tag" in context:
        char = "&" if "anchor" in context else "!"
    elif not (char and (char in "`@%" or (char in "-?," and re.search(rf": +\{char}", line)))):
        char = ""
    if char:
        return f"A plain value cannot start with {char}. Put the whole value in quotes."
    if "alias" in context:
        return "A plain value cannot start with `*`. Put the whole value in quotes."
    if problem.startswith("mapping values are not allowed"):
        return "A plain value cannot hold `: `. Put the whole value in quotes, or mend the indent."
    if problem == "could not find expected ':'":
        return "This line needs a key and `: `, or a deeper indent if it continues the line above."
    if "quoted scalar" in context and "escape" not in problem:
        return "This quote is never closed."
    if re.search(r": +['\"\[{]", line) and problem.startswith("did not find expected"):
        return (
            "A value that starts with a quote or bracket must end with it. Quote the whole value."
        )
    return f"This is not valid YAML: {problem} {context}".rstrip() + "."
