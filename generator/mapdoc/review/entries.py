"""The entries of a report, and how they are shortened to fit its size."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from difflib import unified_diff
from typing import Generic, NamedTuple, TypeVar

from mapdoc.core.terminal import counted
from mapdoc.review.change import KINDS, Change
from mapdoc.review.sameness import split_edit
from mapdoc.views.quoting import clip

Item = TypeVar("Item")

_CONTEXT = 24
_MAX_LINES_COMPARED = 400
_ONE_LANGUAGE = ("Chinese changed, English did not", "English changed, Chinese did not")


class ReportSize(NamedTuple):
    """How much a report shows."""

    entries: int
    """The most entries in a section."""
    names: int
    """The most names in an entry. Removals get twenty times as many."""
    width: int
    """The most characters in a quoted value."""


class Truncated(NamedTuple, Generic[Item]):
    shown: Sequence[Item]
    more: int


class EditedText(NamedTuple):
    """A text, split around the part that was edited."""

    start: str
    edited: str
    end: str


class ReportItem(NamedTuple):
    title: str
    names: Truncated[str]
    where: str = ""
    before: EditedText | None = None
    after: EditedText | None = None
    diff: Sequence[str] = ()
    why: str = ""
    glossary: bool = False
    meaning: str = ""
    """An explanation in mapdoc's own words. It needs no quoting, unlike `why`."""
    other_language: str = ""
    """The text in the other language, if only one language was edited."""
    command: str = ""


def change_entry(group: list[Change], size: ReportSize) -> ReportItem:
    """The report's entry for a group of changes that make the same edit, as `edit_key` decides."""
    first = group[0]
    names = [change.api or change.path for change in group]
    limit = size.names * (20 if first.kind == "removed" else 1)
    entry = ReportItem(
        KINDS[first.kind].title,
        truncated_names(names, limit),
        clip(first.where, size.width) if len({change.where for change in group}) == 1 else "",
        why=clip(first.why or "", size.width),
        glossary=first.glossary,
    )
    if first.other_language:
        others = {change.other_language for change in group}
        entry = entry._replace(
            title=_ONE_LANGUAGE[first.language == "en"],
            other_language=clip(first.other_language, size.width) if len(others) == 1 else "",
        )
    before, after = first.before, first.after
    if len({(change.before, change.after) for change in group}) > 1:
        if before is None or after is None:
            return entry
        start, taken, put, _ = split_edit(before, after)
        # A bare insertion or deletion is shown after a few characters of the first text.
        lead = "…" if taken and put else f"…{start[-4:]}"
        old, new = (EditedText(lead, clip(text, size.width), "…") for text in (taken, put))
        return entry._replace(before=old, after=new)
    if "\n" in f"{before}{after}":
        return entry._replace(diff=line_diff(before or "", after or "", size))
    start, taken, put, end = split_edit(before or "", after or "")
    if max(len(before or ""), len(after or "")) > min(size.width, 160):
        start = start if len(start) <= _CONTEXT else f"…{start[-_CONTEXT:]}"
        end = clip(end, _CONTEXT)
    return entry._replace(
        before=EditedText(start, clip(taken, size.width), end) if before else None,
        after=EditedText(start, clip(put, size.width), end) if after else None,
    )


def edit_key(change: Change) -> Hashable:
    """A key that groups the changes to report as one, such as a word replaced in many notes."""
    if change.kind in ("removed", "added"):
        # Removals are read as one list of names, and additions by what they map to.
        return change.kind, change.after
    is_text = change.kind in ("note", "punctuation", "link") or change.other_language
    if is_text and change.before and change.after:
        _, taken, put, _ = split_edit(change.before, change.after)
        return change.kind, change.glossary, change.other_language and change.language, taken, put
    return change._replace(api=None, path="", offsets=None)


def line_diff(before: str, after: str, size: ReportSize) -> list[str]:
    old, new = (text.split("\n") if text else [] for text in (before, after))
    if max(len(old), len(new)) > _MAX_LINES_COMPARED:
        # Matching lines in order is quadratic at worst.
        lines = [f"-{line}" for line in (Counter(old) - Counter(new)).elements()]
        lines += [f"+{line}" for line in (Counter(new) - Counter(old)).elements()]
    else:
        lines = list(unified_diff(old, new, n=1, lineterm=""))[3:]
    shown, more = truncated(lines, max(size.width // 16, 2))
    kept = [" …" if line.startswith("@@") else clip(line, size.width) for line in shown]
    return [*kept, f" … and {counted(more, 'more line')}"] if more else kept


def truncated_names(names: list[str], limit: int) -> Truncated[str]:
    shown, more = truncated(list(dict.fromkeys(names)), limit)
    return Truncated([clip(name, 240) for name in shown], more)


def truncated(items: list[Item], limit: int) -> Truncated[Item]:
    return Truncated(items[:limit], max(len(items) - limit, 0))


Key = TypeVar("Key")


def grouped(items: Iterable[tuple[Key, Item]]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for key, item in items:
        groups[key].append(item)
    return groups
