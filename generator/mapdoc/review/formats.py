"""The output formats. They use the packaged templates, never those of the reviewed project."""

import json

from mapdoc.findings.output import finding_data
from mapdoc.review.change import Change
from mapdoc.review.entries import ReportSize, Truncated
from mapdoc.review.model import Review
from mapdoc.review.verify_command import as_argument
from mapdoc.review.view import ReportView, report_view
from mapdoc.views.label import label_of
from mapdoc.views.quoting import diff_block, fenced, inert_code
from mapdoc.views.templating import environment

# GitHub takes 65,536 characters in a comment. Counting bytes is safe however it counts them.
MAX_COMMENT_BYTES = 65_000
# The unfolded part should take about a minute to read. The rest is folded.
MAX_OPEN_BYTES = 6_000
_OPEN_ENTRIES = (20, 12, 8, 5, 3)
_OPEN_NEW_MAPPINGS = 15
_LEVELS_OF_DETAIL = (
    ReportSize(300, 100, 600),
    ReportSize(150, 40, 300),
    ReportSize(80, 20, 200),
    ReportSize(40, 10, 120),
    ReportSize(15, 5, 80),
    ReportSize(5, 2, 60),
    ReportSize(1, 1, 40),
)


def as_markdown(review: Review) -> str:
    """The report in as much detail as fits a GitHub comment."""
    jinja = environment()
    jinja.filters.update(code=inert_code, cell=_cell, diff=diff_block, fenced=fenced)
    top, folds = (jinja.get_template(f"review/{name}.md.j2") for name in ("report", "folded"))
    for size in _LEVELS_OF_DETAIL:
        whole = report_view(review, size)
        for entries in _OPEN_ENTRIES:
            report = _folded_after(whole, entries)
            text = top.render(report=report, open_mappings=_OPEN_NEW_MAPPINGS)
            if len(text.encode()) < MAX_OPEN_BYTES:
                break
        text += folds.render(report=report)
        if len(text.encode()) <= MAX_COMMENT_BYTES:
            return text
    return top.render(report=whole._replace(sections=[], new=Truncated([], 0)))


def _folded_after(report: ReportView, entries: int) -> ReportView:
    """Move each section's entries after the first `entries` into a collapsed section of their own.

    The section of findings that `--fix` mends is dropped.
    """
    sections = []
    for section in report.sections:
        shown, more = section.entries
        if section.folded or not shown[entries:]:
            sections += [section] * (section.key != "fixable")
        else:
            rest = Truncated(shown[entries:], more)
            heading, total = f"{section.heading}: the rest", len(rest.shown) + more
            sections.append(section._replace(entries=Truncated(shown[:entries], 0), below=total))
            sections.append(
                section._replace(heading=heading, total=total, entries=rest, folded=True)
            )
    return report._replace(sections=sections)


def _cell(text: str) -> str:
    # In a table, `|` ends the cell even within code, so it is escaped. U+2060 keeps a backslash
    # that stood before it from cancelling that escape.
    return inert_code(text).replace("\\|", "\\\u2060|").replace("|", "\\|") if text else ""


def as_records(review: Review) -> str:
    """The paths to give to `mapdoc verify`, one on each line."""
    paths = (*review.to_run, *review.pages_to_run)
    return "".join(f"{as_argument(path)}\n" for path in paths if "\n" not in path)


def as_json(review: Review) -> str:
    added, fixed, silenced = review.findings
    data = {
        "format": 1,
        "base": review.base,
        "head": review.head,
        "changes": [_change_data(change) for change in review.changes],
        "conversions": [call._asdict() for call in review.conversions],
        "milder": [
            item._asdict() | {"lost": [found._asdict() for found in item.lost]}
            for item in review.reduced_warnings
        ],
        "findings": [finding_data(finding) for finding in added],
        "fixed": [finding_data(finding) for finding in fixed],
        "silenced": [finding_data(finding) for finding in silenced],
        "verification": [
            {
                "api": api,
                "status": after.evidence.status,
                "reason": after.evidence.reason,
                "before": before and before.evidence.status,
                "badge": after.badge,
                "label": label_of(after),
            }
            for api, before, after in review.records
        ],
        "questions": [
            {"question": text, "about": names} for text, names in review.questions.items()
        ],
    }
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _change_data(change: Change) -> dict[str, object]:
    data = change._asdict() | {"where": change.where or None, "risk": change.risk.name.lower()}
    del data["offsets"]
    return data


def as_html(review: Review) -> str:
    from mapdoc.review.html_report import html_report  # Slow to import.

    return html_report(review)


FORMATS = {"markdown": as_markdown, "json": as_json, "html": as_html, "records": as_records}
