"""A scan's report as lines for a terminal."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from mapdoc.core.markdown import one_line
from mapdoc.core.terminal import paint, printable
from mapdoc.findings.finding import Severity
from mapdoc.findings.output import source_excerpt
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.records.shims import Shim, source_of
from mapdoc.scan.report import Cause, Report, Task, Wording

Item = TypeVar("Item")

_PLACES, _ENTRIES = 3, 12


class TextReport:
    def __init__(self, wording: Wording, site: str | None, whole: bool) -> None:
        """Unless `whole`, long lists are cut short."""
        self._wording, self._t, self._site, self._whole = wording, wording.phrases, site, whole
        self._shims: dict[Shim, None] = {}
        """Those of the Paddle calls that have been printed."""

    def lines(self, report: Report) -> Iterator[str]:
        yield from self._heading("grave", report.grave)
        for cause in report.grave:
            yield from self._cause(cause, "error")
        yield from self._heading("certain", report.certain)
        for cause in report.certain:
            yield from self._cause(cause, "warning")
        yield from self._heading("possible", report.possible)
        for cause in self._cut(report.possible, _ENTRIES):
            yield from self._possible(cause)
        yield from self._more(report.possible, _ENTRIES)
        for key, tasks in (("rewrites", report.rewrites), ("absent", report.absent)):
            yield from self._heading(key, tasks)
            for task in tasks:
                yield from self._task(task, with_code=key == "rewrites")
        yield from self._heading("shims", [*self._shims])
        if self._shims:
            yield from map(printable, source_of(self._shims).rstrip().split("\n"))
        yield from self._heading("unchecked", [*report.faults, *report.unchecked])
        yield from (printable(str(fault)) for fault in report.faults)
        if report.unchecked:
            yield self._wording.unverified() + ", ".join(self._cut([*report.unchecked], _ENTRIES))
            yield from self._more([*report.unchecked], _ENTRIES)
        yield ""
        yield self._wording.summary(report)

    def _heading(self, key: str, entries: Sequence[object]) -> list[str]:
        title = f"{self._t(f'scan.heading.{key}')} ({len(entries):,})"
        return ["", paint("strong", f"== {title}")] if entries else []

    def _cause(self, cause: Cause, severity: Severity) -> Iterator[str]:
        yield f"{paint(severity, f'{cause.label}:')} {_words(cause.note.text)}"
        for use, fix in zip(self._cut(cause.uses, _PLACES), cause.fixes, strict=False):
            yield from self._place(use, severity)
            yield from self._offer(fix)
        yield from self._more(cause.uses, _PLACES)
        pages = [f"{self._site}/{page}" for page in cause.pages.values()]
        yield "  " + (" ".join(pages) if self._site else f"mapdoc show {' '.join(cause.pages)}")

    def _possible(self, cause: Cause) -> Iterator[str]:
        yield f"{paint('faint', f'{cause.label}:')} {_words(cause.gist.text)}"
        places = [printable(str(use.place)) for use in self._cut(cause.uses, 1)]
        more = self._more(cause.uses, 1)
        yield f"  {', '.join(cause.pages)}: {', '.join(places)}{''.join(more)}"
        for use, fix in zip(self._cut(cause.uses, 1), cause.fixes, strict=False):
            yield from self._offer(fix, f"{use.place}  " * (len(places) > 1))

    def _offer(self, fix: Edit, place: str = "") -> Iterator[str]:
        self._shims |= dict.fromkeys(fix.shims)
        if fix.paddle:
            yield printable(f"  {place}{self._t('call.offer')}{fix.paddle}")

    def _task(self, task: Task, *, with_code: bool) -> Iterator[str]:
        advice = f": {_words(task.advice.text)}" if task.advice else ""
        yield paint("strong", printable(task.api)) + (
            advice or ("" if task.page else f": {self._t('scan.no-record')}")
        )
        if task.avoided:
            yield paint("faint", f"  {_words(task.avoided)}")
        for use in self._cut(task.uses, _PLACES):
            self._shims |= dict.fromkeys(use.shims)
            answer = f"→ {use.paddle}" if use.paddle else self._wording.why(use) or ""
            words = [answer, *self._wording.remarks(use)] if with_code else []
            yield printable(f"  {use.place}  {'  '.join(words)}".rstrip())
        yield from self._more(task.uses, _PLACES)

    def _place(self, use: JudgedUse, severity: Severity) -> list[str]:
        _, _, line, column, text = use.place
        return [printable(f"  {use.place}"), *source_excerpt(text, line, column, severity)]

    def _cut(self, items: Sequence[Item], most: int) -> Sequence[Item]:
        return items if self._whole else items[:most]

    def _more(self, items: Sequence[object], most: int) -> list[str]:
        hidden = 0 if self._whole else len(items) - most
        return [f"  {self._t('scan.more', count=f'{hidden:,}')}"] if hidden > 0 else []


def _words(text: str) -> str:
    return printable(one_line(text))
