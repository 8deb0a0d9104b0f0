"""A scan or a trace as JSON, as GitHub's annotations, and as a document in Markdown or HTML."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mapdoc.findings.finding import Finding
from mapdoc.findings.registry import RULES
from mapdoc.findings.reported import scan
from mapdoc.records.shims import separate_sources
from mapdoc.scan.report import Wording
from mapdoc.scan.uses import ScannedFile
from mapdoc.scan.work import Cause, Item, Report
from mapdoc.views.releases import release_data
from mapdoc.views.traced import Run
from mapdoc.views.warnings import GRAVE

_JOINER = "\u2060"


def json_rows(
    files: list[ScannedFile], wording: Wording, *, with_quiet: bool = True
) -> Iterator[dict[str, Any]]:
    for use in (use for file in files for use in file.uses):
        warnings = [each for each in wording.warnings(use) if with_quiet or not each.is_quiet]
        has_edit = use.paddle or any(each.fixed.paddle for each in warnings)
        yield {
            "path": use.place.path,
            "cell": use.place.cell,
            "line": use.place.line,
            "column": use.place.column,
            "range": use.range if has_edit else None,
            "api": use.api,
            "certain": use.certain,
            "paddle": use.paddle,
            "shims": separate_sources(use.shims),
            "why": wording.why(use),
            **release_data(use.why, use.spelt, wording.phrases),
            "repeated": use.repeated,
            "dropped": use.dropped,
            "unconverted": use.unconverted,
            "warnings": [
                each.as_data(wording.phrases) | {"quiet": each.is_quiet} for each in warnings
            ],
        }


def measured_rows(run: Run) -> Iterator[dict[str, Any]]:
    for found in sorted(run.differences, key=lambda found: found.use.place):
        yield {
            "path": found.use.place.path,
            "line": found.use.place.line,
            "column": found.use.place.column,
            "api": found.use.api,
            "effect": found.effect,
            "torch_result": found.torch_result,
            "paddle_result": found.paddle_result,
            "note": found.note and found.note.text,
            "paddle": found.fixed.paddle,
            "shims": separate_sources(found.fixed.shims),
            "range": found.use.range if found.fixed.paddle and found.replaces_text else None,
            "parts": found.parts,
            "used_at": found.used_at,
            "script": found.script,
        }


def annotations(report: Report, *, with_open: bool) -> Iterator[Finding]:
    """The report as findings, gravest first, since GitHub shows only ten of each severity."""
    causes = (*report.grave, *report.certain, *report.new)
    for cause in sorted(causes, key=lambda cause: cause.effect not in GRAVE):
        yield from _findings(
            f"scan/{cause.effect}" if cause.effect in GRAVE else "scan/differs", cause
        )
    yield from report.faults
    for task in report.absent:
        advice = task.advice.text if task.advice else ""
        certain = (item for item in task.items if item.use.certain)
        yield from (_finding("scan/no-counterpart", item, advice) for item in certain)
    for cause in (*report.possible, *report.quiet) if with_open else ():
        yield from _findings("scan/possible", cause)


def _findings(rule: str, cause: Cause) -> list[Finding]:
    return [_finding(rule, item, cause.note.text) for item in cause.items]


def _finding(rule: str, item: Item, note: str) -> Finding:
    api = item.use.api
    assert rule in scan.NAMES
    path, cell, line, column, _ = item.use.place
    # GitHub knows only the lines of a notebook's JSON.
    where, line, column = (f"Cell {cell}, line {line}: ", 1, 1) if cell else ("", line, column)
    results = (f"{framework}: {result}" for framework, result in item.results)
    fix = item.fix.paddle and item.lead + item.fix.paddle
    message = f"{where}`{api}`: " + "\n".join(filter(None, (note, item.reason, *results, fix)))
    return Finding(rule, RULES[rule].severity, path, line, column, api, None, message)


def document(
    form: str, report: Report, wording: Wording, site: str | None, overrides: Path | None
) -> str:
    """Render the report from its template. `form` is `md` or `html`."""
    from markupsafe import Markup

    from mapdoc.core.markdown import backticks_around, one_line
    from mapdoc.upstream.escaping import escape_inline
    from mapdoc.views.fragment import stylesheet
    from mapdoc.views.markup import inline_html, python_html
    from mapdoc.views.quoting import inert, inert_code, visible
    from mapdoc.views.templating import environment, rendered

    def fenced(code: str) -> str:
        """The code as a fenced Markdown block that can be pasted as it is.

        Unlike inline code, it gets no invisible U+2060 after `@`: that would break a decorator.
        """
        fence = backticks_around(code, 3)
        return f"{fence}python\n{visible(code)}\n{fence}"

    jinja = environment(overrides)
    jinja.filters.update(
        code=inert_code,
        fenced=fenced,
        inline=inline_html,
        python=python_html,
        visible=visible,
        words=lambda text: escape_inline(inert(one_line(text))),
        short=lambda place: str(place).removeprefix(report.folder),
        number="{:,}".format,
    )
    # The sandbox lets a template call functions that it is given, but no methods.
    words: dict[str, object] = {
        "summary": lambda report: report.summary,
        "heading": wording.heading,
        "label": wording.label,
        "why": wording.why,
        "unverified": wording.unverified,
        "remarks": wording.remarks,
    }
    views = {"report": report, "wording": words, "t": wording.phrases, "site": site}
    text = rendered(jinja, f"scan/report.{form}.j2", **views, stylesheet=Markup(stylesheet()))
    # In Markdown, `code` has put joiners after `@`, so that quoted code mentions nobody.
    return _JOINER.join(map(visible, text.split(_JOINER))) if form == "md" else visible(text)
