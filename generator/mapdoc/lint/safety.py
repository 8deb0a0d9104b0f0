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
_ENDS_WORD = re.compile(rf"[^\s{MARKS}（(]")
# A note that names one mark may name its comma too: `是, 而不是 ;`.
_NAMED_MARK = re.compile(r"(?<!\S)[,;:]|[,;:][，。]")


def is_safe_in_prose(text: str, edit: Edit, is_english: bool) -> bool:
    """Whether the edit only mends a comma, or a space between Han and Latin text."""
    if is_english:
        return False  # Any Chinese in it is quoted.
    start, end, new = edit
    old = text[start:end]
    if (old.rstrip(" "), new) in (("。，", "。"), ("。,", "。"), (",", "，")):
        if new == "，" and _NAMED_MARK.search(text):
            return False
        ends_word = start > 0 and bool(_ENDS_WORD.match(text, start - 1))
        return ends_word and start not in literal_offsets(text)
    left, right = text[max(start - 2, 0) : start].rstrip(" ")[-1:], text[end : end + 1]
    if (old + new).strip(" ") or not _SCRIPT_BOUNDARY.match(left + right):
        return False
    return not {start - 1, start} <= literal_offsets(text)


def is_safe_in_layout(rule: str, text: str, edit: Edit) -> bool:
    """Whether a fix to a page's heading, label or table changes only spaces."""
    old, new = (part.replace(" ", "") for part in (text[edit.start : edit.end], edit.text))
    return rule.startswith("spacing/") and old == new
