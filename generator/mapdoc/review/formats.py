"""The three formats. Templates are the packaged ones, never those of the project under review."""

import json
import sys
from typing import Any, NamedTuple

from markupsafe import Markup

from mapdoc.catalogue.resolved import Resolved
from mapdoc.findings.finding import Finding
from mapdoc.review.change import Change
from mapdoc.review.model import Review, Touched
from mapdoc.review.view import ReportItem, Size, change_entry, grouped, report_view
from mapdoc.views.quoting import diff_block, inert_code, visible
from mapdoc.views.templating import environment

# GitHub takes 65,536 characters in a comment. Counting bytes is safe however it counts them.
MAX_COMMENT_BYTES = 65_000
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
    jinja.filters.update(code=inert_code, diff=diff_block)
    template = jinja.get_template("review/report.md.j2")
    for size in _SIZES:
        text = template.render(report=report_view(review, size))
        if len(text.encode()) <= MAX_COMMENT_BYTES:
            return text
    return template.render(report=report_view(review, _SIZES[-1])._replace(sections=[]))


def as_json(review: Review) -> str:
    added, fixed, silenced = review.findings
    data = {
        "format": 1,
        "base": review.base,
        "head": review.head,
        "changes": [_change_data(change) for change in review.changes],
        "findings": [_finding_data(finding) for finding in added],
        "fixed": [_finding_data(finding) for finding in fixed],
        "silenced": [_finding_data(finding) for finding in silenced],
        "verification": [_status_data(item) for item in review.touched if item.after],
        "questions": [
            {"question": text, "about": names} for text, names in review.questions.items()
        ],
    }
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _change_data(change: Change) -> dict[str, Any]:
    return {**change._asdict(), "where": change.where or None, "risk": change.risk.name.lower()}


def _finding_data(finding: Finding) -> dict[str, Any]:
    return {key: value for key, value in finding._asdict().items() if key != "fix"}


def _status_data(item: Touched) -> dict[str, Any]:
    assert item.after
    return {
        "api": item.api,
        "status": item.after.evidence.status,
        "reason": item.after.evidence.reason,
        "before": item.before and item.before.evidence.status,
    }


class _Page(NamedTuple):
    api: str
    entries: list[ReportItem]
    before: Markup | None
    after: Markup | None
    open: bool


def as_html(review: Review) -> str:
    from mapdoc.views.fragment import page_fragment, stylesheet
    from mapdoc.views.markup import inline_html

    def fragment(version: Resolved | None, id_prefix: str) -> Markup | None:
        if version is None or not version.mapping.has_page:
            return None
        return Markup(page_fragment(version, review.language, id_prefix))

    changes = grouped((change.api, change) for change in review.changes)
    pages = [
        _Page(
            api,
            [change_entry([change], _WHOLE) for change in changes[api]],
            fragment(before, f"before-{place}-"),
            fragment(after, f"after-{place}-"),
            place < _PAGES_SHOWN_OPEN,
        )
        for place, (api, before, after) in enumerate(review.touched)
    ]
    jinja = environment()
    jinja.filters["inline"] = inline_html
    html = jinja.get_template("review/report.html.j2").render(
        report=report_view(review, _WHOLE),
        pages=pages,
        anchors={page.api: f"page-{place}" for place, page in enumerate(pages)},
        language=review.language,
        stylesheet=Markup(stylesheet()),
    )
    return visible(html)


FORMATS = {"markdown": as_markdown, "json": as_json, "html": as_html}
