"""The review as one HTML file, with the changed parts of each page before and after."""

import sys
from typing import NamedTuple

from markupsafe import Markup

from mapdoc.review.entries import ReportItem, ReportSize, change_entry, grouped
from mapdoc.review.excerpts import Excerpt, excerpts
from mapdoc.review.markdown_pages import in_markdown
from mapdoc.review.model import Review
from mapdoc.review.view import report_view
from mapdoc.views.fragment import stylesheet
from mapdoc.views.markup import inline_html
from mapdoc.views.quoting import visible
from mapdoc.views.templating import environment

_UNLIMITED = ReportSize(sys.maxsize, sys.maxsize, sys.maxsize)
_PAGES_SHOWN_OPEN = 20


class _Page(NamedTuple):
    api: str
    entries: list[ReportItem]
    excerpts: list[Excerpt]
    open: bool


def html_report(review: Review) -> str:
    changes = grouped((one.api, one) for one in in_markdown(review.changes, review.touched))
    pages = [
        _Page(
            item.api,
            # For a Markdown page, the entries would only repeat the excerpts.
            [change_entry([one], _UNLIMITED) for one in changes[item.api] if not item.is_markdown],
            excerpts(item, changes[item.api], review.languages, f"{place}-"),
            place < _PAGES_SHOWN_OPEN,
        )
        for place, item in enumerate(review.touched)
    ]
    jinja = environment()
    jinja.filters["inline"] = inline_html
    html = jinja.get_template("review/report.html.j2").render(
        report=report_view(review, _UNLIMITED),
        pages=pages,
        anchors={page.api: f"page-{place}" for place, page in enumerate(pages)},
        stylesheet=Markup(stylesheet()),
    )
    return visible(html)
