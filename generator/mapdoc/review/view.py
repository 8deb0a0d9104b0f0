"""A review arranged in sections, with what needs a decision first and identical edits grouped."""

from collections import Counter
from itertools import chain, zip_longest
from pathlib import PurePosixPath
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.core.terminal import counted
from mapdoc.core.versions import release_order
from mapdoc.findings.finding import Finding
from mapdoc.findings.reported.verify import UNEXPLAINED
from mapdoc.observed.differences import Difference
from mapdoc.records.naming import api_of_file
from mapdoc.review.change import Change, Risk
from mapdoc.review.conversions import ChangedCall
from mapdoc.review.entries import (
    ReportItem,
    ReportSize,
    Truncated,
    change_entry,
    edit_key,
    grouped,
    line_diff,
    truncated,
    truncated_names,
)
from mapdoc.review.evidence import OUTDATED
from mapdoc.review.markdown_pages import in_markdown, page_lines
from mapdoc.review.model import Review
from mapdoc.review.releases import newly_unmeasured
from mapdoc.review.tables import NewMapping, new_mapping
from mapdoc.review.verify_command import verify_command
from mapdoc.views.label import Label, label_of, why_unverified
from mapdoc.views.phrases import Phrases
from mapdoc.views.quoting import clip

_MOST_PAGE_DIFFS = 20
_RUNS_CODE = "The command runs the change's code, so read that first."
_DIFFERENCE_TITLES = {
    "value": "Other values",
    "shape": "Another shape",
    "dtype": "Another dtype",
    "error": "Raises",
}
_HEADINGS = {
    Risk.LOSS: "Removed or renamed",
    Risk.CHECKS: "Changes to what is checked",
    Risk.BEHAVIOUR: "Changes to the mapping",
    Risk.ADDITION: "Additions",
    Risk.WORDING: "Text and links",
    Risk.OTHER: "Other files",
    Risk.PUNCTUATION: "Punctuation, spelling and comments only",
}


class ReportSection(NamedTuple):
    key: str
    heading: str
    total: int
    entries: Truncated[ReportItem]
    folded: bool = False
    below: int = 0
    """How many further entries of this section were moved to a folded one."""


class ReportView(NamedTuple):
    base: str
    head: str
    summary: str
    alerts: list[str]
    sections: list[ReportSection]
    fixable: str
    """The line that sums up the findings that `--fix` mends."""
    new: Truncated[NewMapping]


def report_view(review: Review, size: ReportSize) -> ReportView:
    added, fixed, silenced = review.findings
    phrases = Phrases("en")
    calls = grouped((call.api, call) for call in review.conversions)
    new = {change.api for change in review.changes if change.kind == "added"}
    causes: list[Change] = []
    rest: list[Change] = []
    one_language: list[Change] = []
    for change in in_markdown(review.changes, review.touched):
        if change.other_language:
            one_language.append(change)
        elif any(call.shows(change) for call in calls.get(change.api or "", ())):
            causes.append(change)
        elif change.kind != "added":
            rest.append(change)
    by_risk = grouped((change.risk, change) for change in rest)
    changes = {risk: _change_section(risk, by_risk.get(risk, []), size) for risk in Risk}
    findings = grouped((_section_of(finding), finding) for finding in added)

    def listed(key: str, heading: str, *, folded: bool = False) -> ReportSection:
        return _finding_section(key, heading, findings.get(key, []), size)._replace(folded=folded)

    sections = [
        _unexplained_section(findings.get("unexplained", []), review, size),
        _outdated_section(findings.get("outdated", []), review, size),
        _conversion_section(review.conversions, size),
        changes.pop(Risk.LOSS),
        _reduced_warning_section(review, phrases, size),
        _change_section(Risk.WORDING, one_language, size)._replace(
            key="language", heading="Changed in one language only"
        ),
        listed("error", "New errors"),
        changes.pop(Risk.CHECKS),
        _finding_section("silenced", "Findings silenced, not fixed", silenced, size),
        listed("warning", "New warnings"),
        *(section for section in changes.values() if not section.folded),
        _finding_section("fixed", "Findings fixed", fixed, size)._replace(folded=len(fixed) > 5),
        _examples_section(review, size),
        _releases_section(review, size),
        _status_section(review, phrases, size),
        _question_section(review, size),
        _change_section(Risk.BEHAVIOUR, causes, size)._replace(
            key="causes", heading="The edits behind the changed conversions", folded=True
        ),
        _page_diff_section(review, size),
        listed("fixable", "What --fix mends", folded=True),
        changes[Risk.PUNCTUATION],
    ]
    mappings, more = truncated(
        [m.mapping for api, _, m, _ in review.touched if m and api in new], size.entries
    )
    return ReportView(
        review.base[:10],
        review.head[:10] if review.head else "the work tree",
        _summary(review),
        _alerts(review),
        [section for section in sections if section.total],
        _fixable_line(findings.get("fixable", [])),
        Truncated([new_mapping(mapping, size.width) for mapping in mappings], more),
    )


def _section_of(finding: Finding) -> str:
    if finding.rule == UNEXPLAINED:
        return "unexplained"
    if finding.rule == OUTDATED:
        return "outdated"
    return "fixable" if finding.fix else finding.severity


def _fixable_line(findings: list[Finding]) -> str:
    files = counted(len({finding.path for finding in findings}), "file")
    return f"mends {len(findings)} of the new findings, in {files}." if findings else ""


def _section(key: str, heading: str, entries: list[ReportItem], size: ReportSize) -> ReportSection:
    return ReportSection(key, heading, len(entries), truncated(entries, size.entries))


def _outdated_section(findings: list[Finding], review: Review, size: ReportSize) -> ReportSection:
    entry = ReportItem(
        "Not verified",
        truncated_names([finding.api or finding.path for finding in findings], size.names),
        meaning="Each is an error until you verify it and commit the evidence. Some faults keep "
        f"verify from storing any, so mend what it reports. {_RUNS_CODE}",
        command=verify_command(review, [finding.path for finding in findings]),
    )
    heading = "Evidence that is stale or missing"
    return ReportSection("outdated", heading, len(findings), Truncated([entry], 0))


def _examples_section(review: Review, size: ReportSize) -> ReportSection:
    paths = review.pages_to_run
    entry = ReportItem(
        "Not run",
        truncated_names([PurePosixPath(path).name for path in paths], min(size.names, 5)),
        meaning=f"To run these pages' examples, you need torch and Paddle. {_RUNS_CODE}",
        command=verify_command(review, paths),
    )
    heading = "Pages with new or edited examples"
    return ReportSection("examples", heading, len(paths), Truncated([entry], 0))


def _releases_section(review: Review, size: ReportSize) -> ReportSection:
    unmeasured = newly_unmeasured(review)
    releases = sorted({one for each in unmeasured.values() for one in each}, key=release_order)
    entry = ReportItem(
        "Not measured",
        truncated_names([*map(api_of_file, unmeasured)], size.names),
        clip(f"Paddle {', '.join(releases)}", size.width),
        meaning="This is no error, but `--paddle` marks their calls as not tried. "
        f"Run this once for each release, with a `PYTHON` that has it. {_RUNS_CODE}",
        command=verify_command(review, [*unmeasured], "--release", "--python", "PYTHON"),
    )
    heading = "Results on other Paddle releases that are stale or missing"
    return ReportSection("releases", heading, len(unmeasured), Truncated([entry], 0))


def _page_diff_section(review: Review, size: ReportSize) -> ReportSection:
    altered = {change.api for change in review.changes if change.risk is not Risk.PUNCTUATION}
    edited = [item for item in review.touched if all(item.pages) and item.api in altered]
    shown, more = truncated(edited, min(size.entries, _MOST_PAGE_DIFFS))
    entries = []
    for item in shown:
        before, after = ("\n".join(page_lines(page)) for page in item.pages)
        diff = line_diff(before, after, size)
        entries.append(ReportItem("Page", truncated_names([item.api], 1), diff=diff))
    heading = "The edited pages, as Markdown"
    return ReportSection("markdown", heading, len(edited), Truncated(entries, more), folded=True)


def _unexplained_section(
    findings: list[Finding], review: Review, size: ReportSize
) -> ReportSection:
    measured = {api: after.evidence.unexplained for api, _, after in review.records}
    entries = []
    # The files take turns, so that one file's many differences do not push the others out of view.
    by_file = grouped((finding.path, finding) for finding in findings).values()
    for finding in filter(None, chain.from_iterable(zip_longest(*by_file))):
        names = truncated_names([finding.api or finding.path], 1)
        quoted = (
            d for d in measured.get(finding.api or "", ()) if f"`{d.torch_code}`" in finding.message
        )
        if found := next(quoted, None):
            title = "Crashes" if found.effect == "crash" else _DIFFERENCE_TITLES[found.kind]
            where = clip(f"inputs: {found.inputs}", size.width)
            entries.append(ReportItem(title, names, where, diff=_both_calls(found, " ", size)))
        else:
            why = clip(finding.message, max(size.width, 600))
            entries.append(ReportItem("Differs", names, why=why))
    return _section("unexplained", "New differences that no caveat explains", entries, size)


def _both_calls(found: Difference, mark: str, size: ReportSize) -> list[str]:
    sides = (found.torch_code, found.torch_result), (found.paddle_code, found.paddle_result)
    width = max(size.width, 300)  # A call that is cut short cannot be tried.
    return [f"{mark}{clip(code, width)}  # {clip(end, size.width)}" for code, end in sides]


def _conversion_section(calls: list[ChangedCall], size: ReportSize) -> ReportSection:
    entries = []
    for group in grouped((call.edit, call) for call in calls).values():
        first = group[0]
        codes = (" ", first.torch), ("-", first.before), ("+", first.after)
        lines = [clip(mark + line, size.width) for mark, code in codes for line in code.split("\n")]
        names = truncated_names([call.api for call in group], size.names)
        entries.append(ReportItem("Conversion", names, diff=lines))
    return _section("conversion", "Changed conversions", entries, size)


def _reduced_warning_section(review: Review, phrases: Phrases, size: ReportSize) -> ReportSection:
    entries = []
    for api, _, _, lost, (before, after) in review.reduced_warnings:
        title = f"{_label(before, phrases)} → {_label(after, phrases)}"
        if not _warns_less(before, after):
            title = "No longer reported" if lost else "A milder difference"
        shown, more = truncated(lost, max(size.width // 300, 1))
        lines = [line for found in shown for line in _both_calls(found, "-", size)]
        lines += [f" … and {counted(more, 'more difference')}"] * bool(more)
        entries.append(ReportItem(title, truncated_names([api], 1), diff=lines))
    return _section("milder", "Evidence that got milder", entries, size)


def _change_section(risk: Risk, changes: list[Change], size: ReportSize) -> ReportSection:
    groups = grouped((edit_key(change), change) for change in changes)
    shown, more = truncated(list(groups.values()), size.entries)
    entries = Truncated([change_entry(group, size) for group in shown], more)
    folded = risk is Risk.PUNCTUATION
    return ReportSection(risk.name.lower(), _HEADINGS[risk], len(changes), entries, folded)


def _finding_section(
    key: str, heading: str, findings: list[Finding], size: ReportSize
) -> ReportSection:
    places = grouped(
        ((item.severity, item.rule, item.message), f"{PurePosixPath(item.path).name}:{item.line}")
        for item in findings
    )
    shown, more = truncated(list(places.items()), size.entries)
    entries = []
    for (severity, rule, message), files in shown:
        names, why = truncated_names(files, size.names), clip(message, max(size.width, 240))
        entries.append(ReportItem(severity.capitalize(), names, rule, why=why))
    return ReportSection(key, heading, len(findings), Truncated(entries, more))


def _status_section(review: Review, phrases: Phrases, size: ReportSize) -> ReportSection:
    states = []
    for api, before, after in review.records:
        label, status = label_of(after), _status(after, phrases)
        if before and label_of(before) != label:
            status += f", was: {_label(label_of(before), phrases)}"
        states.append(((status, phrases(f"label-meaning.{label}") if label else ""), api))
    entries = [
        ReportItem(status, truncated_names(apis, size.names), meaning=meaning)
        for (status, meaning), apis in sorted(grouped(states).items())
    ]
    shown = truncated(entries, max(size.entries, 10))
    return ReportSection("status", "Verification, as stored", len(states), shown)


def _status(version: Resolved, phrases: Phrases) -> str:
    """The record's label in words, with the reason if it is "Unverified" or an example fails.

    It uses only fixed phrases, because the evidence's own text comes from the untrusted change.
    """
    label = label_of(version)
    why = why_unverified(version) if label == "unverified" else None
    if version.evidence.has_failures:
        why = "example-fails"
    return _label(label, phrases) + (f" ({phrases(f'why.{why}')})" if why else "")


def _warns_less(before: Label | None, after: Label | None) -> bool:
    gravity: dict[Label | None, int] = {"raises": 1, "cases": 2, "differs": 3}
    return gravity.get(after, 0) < gravity.get(before, 0)


def _label(label: Label | None, phrases: Phrases) -> str:
    return phrases(f"label.{label}") if label else "No mapping"


def _question_section(review: Review, size: ReportSize) -> ReportSection:
    limit = min(size.names, 3)
    entries = [
        ReportItem(text, truncated_names(names, limit)) for text, names in review.questions.items()
    ]
    return ReportSection("judge", "Left for you to judge", len(entries), Truncated(entries, 0))


def _summary(review: Review) -> str:
    added, fixed, _ = review.findings
    changes = [change for change in review.changes if change.risk is not Risk.PUNCTUATION]
    if not (changes or added or fixed):
        return "Nothing changes in meaning."
    mappings = counted(len({change.api for change in changes} - {None}), "mapping")
    errors = counted(review.new_errors, "new error")
    warnings = counted(len(added) - review.new_errors, "new warning")
    return f"{mappings} changed; {errors}, {warnings}, {counted(len(fixed), 'finding')} fixed."


def _alerts(review: Review) -> list[str]:
    kinds = Counter(change.kind for change in review.changes)
    counts = (
        (kinds["removed"], "API", "removed"),
        (kinds["unreadable"], "file", "cannot be loaded"),
        (len(review.findings.silenced), "finding", "silenced"),
        (sum(map(_may_turn_off_check, review.changes)), "setting", "changed"),
    )
    return [f"{counted(count, noun)} {verb}." for count, noun, verb in counts if count]


def _may_turn_off_check(change: Change) -> bool:
    """Whether the change may turn off a check: any change to the settings but a new version."""
    return change.kind == "settings" and change.where.partition(",")[0] != "frameworks"
