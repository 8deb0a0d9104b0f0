"""The formats. Templates are the packaged ones, never those of the project under review."""

import json
import sys
from typing import Any, NamedTuple

from markupsafe import Markup

from mapdoc.findings.output import finding_data
from mapdoc.review.change import Change
from mapdoc.review.entries import ReportItem, Size, Some, change_entry, grouped
from mapdoc.review.marking import marked, texts_of
from mapdoc.review.model import Review, Touched
from mapdoc.review.view import ReportView, report_view
from mapdoc.views.quoting import diff_block, fenced, inert_code, visible
from mapdoc.views.templating import environment

# GitHub takes 65,536 characters in a comment. Counting bytes is safe however it counts them.
MAX_COMMENT_BYTES = 65_000
# About a minute's reading. What is over goes into the folded parts.
MAX_OPEN_BYTES = 6_000
_OPEN_ENTRIES = (20, 12, 8, 5, 3)
_OPEN_NEW_MAPPINGS = 15
_SIZES = (
    Size(300, 100, 600),
    Size(150, 40, 300),
    Size(80, 20, 200),
    Size(40, 10, 120),
    Size(15, 5, 80),
    Size(5, 2, 60),
    Size(1, 1, 40),
)
_WHOLE = Size(sys.maxsize, sys.maxsize, sys.maxsize)
_PAGES_SHOWN_OPEN = 20


def as_markdown(review: Review) -> str:
    """In as much detail as fits a comment."""
    jinja = environment()
    jinja.filters.update(code=inert_code, cell=_cell, diff=diff_block, fenced=fenced)
    top, folds = (jinja.get_template(f"review/{name}.md.j2") for name in ("report", "folded"))
    for size in _SIZES:
        whole = report_view(review, size)
        for entries in _OPEN_ENTRIES:
            report = _folded_after(whole, entries)
            text = top.render(report=report, open_mappings=_OPEN_NEW_MAPPINGS)
            if len(text.encode()) < MAX_OPEN_BYTES:
                break
        text += folds.render(report=report)
        if len(text.encode()) <= MAX_COMMENT_BYTES:
            return text
    return top.render(report=whole._replace(sections=[], new=Some([], 0)))


def _folded_after(report: ReportView, entries: int) -> ReportView:
    """Each section's further entries become a folded one. One line stands for the fixable."""
    sections = []
    for section in report.sections:
        shown, more = section.entries
        if section.folded or not shown[entries:]:
            sections += [section] * (section.key != "fixable")
        else:
            rest = Some(shown[entries:], more)
            heading, total = f"{section.heading}: the rest", len(rest.shown) + more
            sections.append(section._replace(entries=Some(shown[:entries], 0), below=total))
            sections.append(
                section._replace(heading=heading, total=total, entries=rest, folded=True)
            )
    return report._replace(sections=sections)


def _cell(text: str) -> str:
    # In a table a bar ends the cell even within code, and a backslash before it may undo its own.
    return inert_code(text).replace("\\|", "\\\u2060|").replace("|", "\\|") if text else ""


def as_records(review: Review) -> str:
    """One path a line, for `mapdoc verify`."""
    return "".join(f"{path}\n" for path in review.to_run if "\n" not in path)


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
            for item in review.milder
        ],
        "findings": [finding_data(finding) for finding in added],
        "fixed": [finding_data(finding) for finding in fixed],
        "silenced": [finding_data(finding) for finding in silenced],
        "verification": [_status_data(item) for item in review.touched if item.after],
        "questions": [
            {"question": text, "about": names} for text, names in review.questions.items()
        ],
    }
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _change_data(change: Change) -> dict[str, Any]:
    return {**change._asdict(), "where": change.where or None, "risk": change.risk.name.lower()}


def _status_data(item: Touched) -> dict[str, Any]:
    assert item.after
    return {
        "api": item.api,
        "status": item.after.evidence.status,
        "reason": item.after.evidence.reason,
        "before": item.before and item.before.evidence.status,
        "badge": item.after.badge,
    }


class _Sides(NamedTuple):
    language: str
    before: Markup | None
    after: Markup | None


class _Page(NamedTuple):
    api: str
    entries: list[ReportItem]
    sides: list[_Sides]
    open: bool


def _sides(item: Touched, changes: list[Change], usual: str, place: int) -> list[_Sides]:
    """In the usual language if that page changed, and in the other if its own text did."""
    from mapdoc.views.fragment import page_fragment

    found: list[_Sides] = []
    is_english = any(change.where.endswith(".en") for change in changes)
    is_chinese = not all(change.where.endswith(".en") for change in changes)
    for language in dict.fromkeys((usual, "zh", "en")):
        if found and not (is_english if language == "en" else is_chinese):
            continue
        before, after = (
            page_fragment(version, language, f"{side}-{language}-{place}-")
            if version and version.mapping.has_page
            else ""
            for side, version in (("before", item.before), ("after", item.after))
        )
        if texts_of(before) == texts_of(after):
            continue
        if before and after:
            # A mark must not lie hidden in a closed part of the page.
            before, after = (h.replace("<details", "<details open") for h in marked(before, after))
        found.append(_Sides(language, Markup(before) or None, Markup(after) or None))
    return found


def as_html(review: Review) -> str:
    from mapdoc.views.fragment import stylesheet
    from mapdoc.views.markup import inline_html

    changes = grouped((change.api, change) for change in review.changes)
    pages = [
        _Page(
            item.api,
            [change_entry([change], _WHOLE) for change in changes[item.api]],
            _sides(item, changes[item.api], review.language, place),
            place < _PAGES_SHOWN_OPEN,
        )
        for place, item in enumerate(review.touched)
    ]
    jinja = environment()
    jinja.filters["inline"] = inline_html
    html = jinja.get_template("review/report.html.j2").render(
        report=report_view(review, _WHOLE),
        pages=pages,
        anchors={page.api: f"page-{place}" for place, page in enumerate(pages)},
        stylesheet=Markup(stylesheet()),
    )
    return visible(html)


FORMATS = {"markdown": as_markdown, "json": as_json, "html": as_html, "records": as_records}
