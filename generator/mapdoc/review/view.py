"""A review as a reader gets it: identical edits as one, in sections, cut to a size."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from difflib import unified_diff
from typing import Generic, NamedTuple, TypeVar

from mapdoc.core.terminal import counted
from mapdoc.findings.finding import Finding
from mapdoc.observed.evidence import Evidence
from mapdoc.review.change import KINDS, Change, Risk
from mapdoc.review.model import Review, Touched
from mapdoc.review.sameness import split_edit
from mapdoc.views.quoting import clip

Item = TypeVar("Item")

_HEADINGS = {
    Risk.LOSS: "Removed or renamed",
    Risk.CHECKS: "Changes to what is checked",
    Risk.BEHAVIOUR: "Changes to the mapping",
    Risk.ADDITION: "Additions",
    Risk.WORDING: "Text and links",
    Risk.OTHER: "Other files",
    Risk.PUNCTUATION: "Punctuation and spacing only",
}
_CONTEXT = 24
_MAX_LINES_COMPARED = 400


class Size(NamedTuple):
    entries: int
    """In a section."""
    names: int
    """In an entry. Removals get twenty times as many."""
    width: int
    """Of a value, in characters."""


class Some(NamedTuple, Generic[Item]):
    shown: Sequence[Item]
    more: int


class Value(NamedTuple):
    """A text, split around the part that was edited."""

    start: str
    edited: str
    end: str


class ReportItem(NamedTuple):
    title: str
    names: Some[str]
    where: str = ""
    before: Value | None = None
    after: Value | None = None
    diff: Sequence[str] = ()
    why: str = ""
    glossary: bool = False


class ReportSection(NamedTuple):
    key: str
    heading: str
    total: int
    entries: Some[ReportItem]
    folded: bool = False


class ReportView(NamedTuple):
    base: str
    head: str
    summary: str
    alerts: list[str]
    sections: list[ReportSection]


def report_view(review: Review, size: Size) -> ReportView:
    added, fixed, silenced = review.findings
    by_risk = grouped((change.risk, change) for change in review.changes)
    changes = {risk: change_section(risk, by_risk.get(risk, []), size) for risk in Risk}
    sections = [
        changes.pop(Risk.LOSS),
        _finding_section("new", "New findings", added, size),
        changes.pop(Risk.CHECKS),
        _finding_section("silenced", "Findings silenced, not fixed", silenced, size),
        *(section for section in changes.values() if not section.folded),
        _finding_section("fixed", "Findings fixed", fixed, size)._replace(folded=len(fixed) > 5),
        _status_section(review.touched, size),
        _question_section(review, size),
        changes[Risk.PUNCTUATION],
    ]
    head = review.head[:10] if review.head else "the work tree"
    shown = [section for section in sections if section.total]
    return ReportView(review.base[:10], head, _summary(review), _alerts(review), shown)


def change_section(risk: Risk, changes: list[Change], size: Size) -> ReportSection:
    groups = _some(
        list(grouped((_sameness(item), item) for item in changes).values()), size.entries
    )
    entries = Some([change_entry(group, size) for group in groups.shown], groups.more)
    folded = risk is Risk.PUNCTUATION
    return ReportSection(risk.name.lower(), _HEADINGS[risk], len(changes), entries, folded)


def change_entry(group: list[Change], size: Size) -> ReportItem:
    first = group[0]
    names = [change.api or change.path for change in group]
    limit = size.names * (20 if first.kind == "removed" else 1)
    entry = ReportItem(
        KINDS[first.kind].title,
        _names(names, limit),
        clip(first.where, size.width) if len({change.where for change in group}) == 1 else "",
        why=clip(first.why or "", size.width),
        glossary=first.glossary,
    )
    before, after = first.before, first.after
    if len({(change.before, change.after) for change in group}) > 1:
        if before is None or after is None:
            return entry
        start, taken, put, _ = split_edit(before, after)
        # An insertion alone says little, so the first text lends its words.
        lead = "…" if taken and put else f"…{start[-4:]}"
        old, new = (Value(lead, clip(text, size.width), "…") for text in (taken, put))
        return entry._replace(before=old, after=new)
    if "\n" in f"{before}{after}":
        return entry._replace(diff=_diff(before or "", after or "", size))
    start, taken, put, end = split_edit(before or "", after or "")
    if max(len(before or ""), len(after or "")) > min(size.width, 160):
        start = start if len(start) <= _CONTEXT else f"…{start[-_CONTEXT:]}"
        end = clip(end, _CONTEXT)
    return entry._replace(
        before=Value(start, clip(taken, size.width), end) if before else None,
        after=Value(start, clip(put, size.width), end) if after else None,
    )


def _sameness(change: Change) -> Hashable:
    """What identical edits have in common. One word replaced in many notes is one edit."""
    if change.kind in ("removed", "added"):
        # Removals are read as one list of names, and additions by what they map to.
        return change.kind, change.after
    if change.kind in ("note", "punctuation", "link") and change.before and change.after:
        _, taken, put, _ = split_edit(change.before, change.after)
        return change.kind, change.glossary, taken, put
    return change._replace(api=None, path="")


def _diff(before: str, after: str, size: Size) -> list[str]:
    old, new = (text.split("\n") if text else [] for text in (before, after))
    if max(len(old), len(new)) > _MAX_LINES_COMPARED:
        # Matching lines in order is quadratic at worst.
        lines = [f"-{line}" for line in (Counter(old) - Counter(new)).elements()]
        lines += [f"+{line}" for line in (Counter(new) - Counter(old)).elements()]
    else:
        lines = list(unified_diff(old, new, n=1, lineterm=""))[3:]
    shown, more = _some(lines, max(size.width // 16, 2))
    kept = [" …" if line.startswith("@@") else clip(line, size.width) for line in shown]
    return [*kept, f" … and {counted(more, 'more line')}"] if more else kept


def _finding_section(key: str, heading: str, findings: list[Finding], size: Size) -> ReportSection:
    groups = grouped(((item.severity, item.rule, item.message), item) for item in findings)
    shown, more = _some(list(groups.values()), size.entries)
    entries = [
        ReportItem(
            group[0].severity.capitalize(),
            _names([f"{item.path}:{item.line}" for item in group], size.names),
            group[0].rule,
            why=clip(group[0].message, max(size.width, 240)),
        )
        for group in shown
    ]
    return ReportSection(key, heading, len(findings), Some(entries, more))


def _status_section(touched: list[Touched], size: Size) -> ReportSection:
    states = []
    for api, before, after in touched:
        if after:
            was = before.evidence.status if before else after.evidence.status
            note = f", was {was}" if was != after.evidence.status else ""
            states.append((status_text(after.evidence) + note, api))
    groups = sorted(grouped(states).items())
    shown, more = _some(groups, max(size.entries, 10))
    entries = [ReportItem(status, _names(apis, size.names)) for status, apis in shown]
    return ReportSection("status", "Verification, as stored", len(states), Some(entries, more))


def status_text(evidence: Evidence) -> str:
    """Made of fixed words alone, as a change can put any text in an evidence file."""
    if evidence.status == "unchecked":
        return f"Not checked ({(evidence.reason or 'never-run').replace('-', ' ')})"
    kinds = ", ".join(dict.fromkeys(difference.kind for difference in evidence.differences))
    return evidence.status.capitalize() + (f" ({kinds})" if kinds else "")


def _question_section(review: Review, size: Size) -> ReportSection:
    limit = min(size.names, 8)
    entries = [ReportItem(text, _names(names, limit)) for text, names in review.questions.items()]
    return ReportSection("judge", "Left for you to judge", len(entries), Some(entries, 0))


def _summary(review: Review) -> str:
    added, fixed, _ = review.findings
    if not (review.changes or added or fixed):
        return "Nothing changes in meaning."
    mappings = counted(len({change.api for change in review.changes} - {None}), "mapping")
    errors = counted(review.new_errors, "new error")
    warnings = counted(len(added) - review.new_errors, "new warning")
    return f"{mappings} changed; {errors}, {warnings}, {counted(len(fixed), 'finding')} fixed."


def _alerts(review: Review) -> list[str]:
    kinds = Counter(change.kind for change in review.changes)
    counts = (
        (kinds["removed"], "API", "removed"),
        (kinds["unreadable"], "file", "cannot be loaded"),
        (len(review.findings.silenced), "finding", "silenced"),
        (kinds["settings"], "setting", "changed"),
    )
    return [f"{counted(count, noun)} {verb}." for count, noun, verb in counts if count]


def _names(names: list[str], limit: int) -> Some[str]:
    shown, more = _some(list(dict.fromkeys(names)), limit)
    return Some([clip(name, 240) for name in shown], more)


def _some(items: list[Item], limit: int) -> Some[Item]:
    return Some(items[:limit], max(len(items) - limit, 0))


Key = TypeVar("Key")


def grouped(items: Iterable[tuple[Key, Item]]) -> dict[Key, list[Item]]:
    groups = defaultdict(list)
    for key, item in items:
        groups[key].append(item)
    return groups
