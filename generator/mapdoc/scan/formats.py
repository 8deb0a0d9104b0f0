"""A scan as JSON, as GitHub's annotations, and as a porting report in Markdown or HTML."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mapdoc.findings.finding import Finding
from mapdoc.findings.registry import RULES
from mapdoc.findings.reported import scan
from mapdoc.reading.uses import JudgedUse
from mapdoc.records.shims import separate_sources
from mapdoc.scan.report import Report, Wording
from mapdoc.scan.uses import ScannedFile
from mapdoc.views.warnings import GRAVE


def json_rows(files: list[ScannedFile], wording: Wording) -> Iterator[dict[str, Any]]:
    for use in (use for file in files for use in file.uses):
        yield {
            "path": use.place.path,
            "cell": use.place.cell,
            "line": use.place.line,
            "column": use.place.column,
            "api": use.api,
            "certain": use.certain,
            "paddle": use.paddle,
            "shims": separate_sources(use.shims),
            "why": wording.why(use),
            "repeated": use.repeated,
            "dropped": use.dropped,
            "warnings": [warning.as_data() for warning in wording.warnings(use)],
        }


def annotations(report: Report, wording: Wording) -> list[Finding]:
    """What certainly needs attention. GitHub shows ten of each severity, so the gravest lead."""
    findings = [
        _finding(
            f"scan/{cause.effect if cause.effect in GRAVE else 'differs'}", use, cause.note.text
        )
        for cause in (*report.grave, *report.certain)
        for use in cause.uses
    ]
    return (
        findings
        + report.faults
        + [
            _finding(
                "scan/no-counterpart",
                use,
                (task.advice and task.advice.text) or wording.why(use) or "",
            )
            for task in report.absent
            for use in task.uses
            if use.certain
        ]
    )


def _finding(rule: str, use: JudgedUse, note: str) -> Finding:
    assert rule in scan.NAMES
    path, cell, line, column, _ = use.place
    # GitHub knows only the lines of a notebook's JSON.
    where, line, column = (f"Cell {cell}, line {line}: ", 1, 1) if cell else ("", line, column)
    message = f"{where}`{use.api}`: {note}"
    return Finding(rule, RULES[rule].severity, path, line, column, use.api, None, message)


def document(
    form: str, report: Report, wording: Wording, site: str | None, overrides: Path | None
) -> str:
    """`form` is the template's ending, `md` or `html`."""
    from markupsafe import Markup

    from mapdoc.core.markdown import one_line
    from mapdoc.upstream.escaping import escape_inline
    from mapdoc.views.fragment import stylesheet
    from mapdoc.views.markup import inline_html, python_html
    from mapdoc.views.quoting import fenced, inert_code, visible
    from mapdoc.views.templating import environment, rendered

    jinja = environment(overrides)
    jinja.filters.update(code=inert_code, fenced=fenced, inline=inline_html, python=python_html)
    jinja.filters["words"] = lambda text: escape_inline(one_line(text))
    # The sandbox lets a template call functions that it is given, but no methods.
    words: dict[str, object] = {
        "summary": wording.summary,
        "why": wording.why,
        "unverified": wording.unverified,
        "remarks": wording.remarks,
    }
    views = {"report": report, "wording": words, "t": wording.phrases, "site": site}
    return visible(
        rendered(jinja, f"scan/report.{form}.j2", **views, stylesheet=Markup(stylesheet()))
    )
