"""Which fixes are safe. `--fix` makes these, and any other waits for `--unsafe-fixes`.

A safe fix changes no letter or digit, and no mark that stands alone, is repeated or ends the note.
The kinds that qualify are listed here, so a new rule's fix is unsafe until it is added.
"""

import re

from mapdoc.core.literals import HAN, MARKS, literal_offsets
from mapdoc.findings.finding import Edit

# With the stand-in for inline code, from `mapdoc.lint.prose`.
_LATIN = r"A-Za-z0-9%\x01"
_SCRIPT_BOUNDARY = re.compile(f"[{HAN}][{_LATIN}]|[{_LATIN}][{HAN}]")
_ENDS_CLAUSE = re.compile(rf"[^\s{MARKS}（(]")


def is_safe_in_prose(text: str, edit: Edit) -> bool:
    """`text` is one passage with its code, maths and URLs masked, and `edit` counts from there."""
    start, end, new = edit
    old, literal = text[start:end], literal_offsets(text)
    if (old.rstrip(" "), new) in (("。，", "。"), ("。,", "。"), (",", "，")):
        return start not in literal and _follows_word(text, start)
    if (old + new).strip(" ") or {start - 1, start} <= literal:
        return False
    left, right = text[max(start - 2, 0) : start].rstrip(" ")[-1:], text[end : end + 1]
    if left and left in "，。、；：！？":
        # One space after a full-width mark.
        return old == " " and _follows_word(text, start - 1) and right not in MARKS
    return bool(_SCRIPT_BOUNDARY.match(left + right))


def is_safe_in_layout(rule: str, text: str, edit: Edit) -> bool:
    """Of a page's headings, labels and tables, only the spacing is safe to change."""
    old, new = (part.replace(" ", "") for part in (text[edit.start : edit.end], edit.text))
    return rule.startswith("spacing/") and old == new


def _follows_word(text: str, offset: int) -> bool:
    return offset > 0 and bool(_ENDS_CLAUSE.match(text, offset - 1))
