"""A report as lines for a terminal. Shortened lists still show every silent error and crash."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from textwrap import indent
from typing import TypeVar

from mapdoc.core.markdown import one_line
from mapdoc.core.terminal import paint, printable
from mapdoc.findings.finding import Severity
from mapdoc.findings.output import source_excerpt
from mapdoc.reading.uses import Place
from mapdoc.records.shims import Shim, source_of
from mapdoc.scan.report import Wording
from mapdoc.scan.work import OPEN_PARTS, Cause, FileWork, Hint, Item, Report, Task
from mapdoc.views.quoting import clip, visible
from mapdoc.views.warnings import GRAVE

Entry = TypeVar("Entry")

_PLACES, _ENTRIES, _WIDTH = 3, 12, 160


class TextReport:
    def __init__(self, report: Report, wording: Wording, site: str | None, whole: bool) -> None:
        """With `whole`, lists are printed in full. Otherwise long ones are cut short."""
        self._report, self._wording, self._t = report, wording, wording.phrases
        self._site, self._whole = site, whole
        self._shims: dict[Shim, None] = {}
        """The shims that the Paddle code printed so far needs."""

    def lines(self, *, by_file: bool) -> Iterator[str]:
        report = self._report
        if report.lead:
            yield report.lead
        if report.folder and (report.parts or report.skipped):
            yield self._t("scan.folder") + printable(report.folder)
        yield from self._by_file() if by_file else self._by_cause()
        if self._shims:
            yield from self._heading("shims", len(self._shims))
            yield visible(source_of(self._shims).rstrip())
        if count := len(report.faults) + len(report.unchecked):
            yield from self._heading("unchecked", count)
        yield from (printable(str(fault)) for fault in report.faults)
        if report.unchecked:
            yield self._wording.unverified() + ", ".join(self._cut([*report.unchecked], _ENTRIES))
            yield from self._more([*report.unchecked], _ENTRIES)
        yield from self.unseen()
        yield ""
        if report.parts:
            counts = (f"{self._wording.heading(k)} {n:,}" for k, n in report.places.items())
            yield self._t("scan.places") + self._t("mark.colon") + " · ".join(counts)
        yield from filter(None, (report.left_out, report.summary))

    def unseen(self) -> Iterator[str]:
        """The lines on what a trace did not replay, or cannot see."""
        if self._report.limits:
            yield from self._heading("unseen")
        for reason, apis in self._report.skipped:
            yield reason
            for api, detail, places in self._cut(apis, _PLACES):
                shown = ", ".join(map(self._short, self._cut(places, 1)))
                words = filter(None, (api, shown, *self._more(places, 1), one_line(detail)))
                yield printable("  " + "  ".join(map(str.strip, words)))
            yield from self._more(apis, _PLACES)
        yield from self._report.limits

    def _by_cause(self) -> Iterator[str]:
        for key, part in self._report.parts.items():
            yield from self._heading(key, len(part))
            hidden = 0
            for number, entry in enumerate(part):
                if isinstance(entry, Task):
                    yield from self._task(entry)
                elif key not in OPEN_PARTS:
                    yield from self._cause(entry)
                elif self._whole or number < _ENTRIES or entry.effect in GRAVE:
                    yield from self._possible(entry)
                else:
                    hidden += 1
            yield from self._more(range(hidden), 0)

    def _by_file(self) -> Iterator[str]:
        for file in self._report.by_file:
            yield from self._file(file)
        if hinted := [entry for entry in self._report.entries if entry.hints]:
            yield from ("", paint("strong", f"== {self._t('scan.hints')} ({len(hinted):,})"))
        for entry in hinted:
            yield _words(entry.api if isinstance(entry, Task) else entry.note.text)
            yield from self._hints(entry.hints)

    def _file(self, file: FileWork) -> Iterator[str]:
        yield from ("", paint("strong", f"== {self._short(file.path)} ({file.steps:,})"))
        for place, steps in file.lines:
            cell = f"cell {place.cell}:" if place.cell else ""
            yield paint("faint", f"{cell}{place.line} | ") + printable(
                clip(place.text.strip(), _WIDTH)
            )
            for step in steps:
                label, item = self._wording.label(step), step.item
                words = [*filter(None, (_words(step.gist), *self._answer(item)))]
                head = printable(item.use.api) + f" [{label}]" * bool(label)
                yield "  ".join(["", head, *words[:1]])
                yield from (f"    {line}" for line in words[1:])

    def _heading(self, key: str, count: int = 0) -> list[str]:
        return [
            "",
            paint("strong", f"== {self._wording.heading(key)}" + f" ({count:,})" * (count > 0)),
        ]

    def _cause(self, cause: Cause) -> Iterator[str]:
        severity: Severity = "error" if cause.effect in GRAVE else "warning"
        yield f"{paint(severity, f'{cause.label}:')} {_words(cause.note.text)}"
        is_measured = bool(cause.items[0].results)
        most = len(cause.items) if is_measured or cause.effect in GRAVE else _PLACES
        for item in self._cut(cause.items, most):
            yield f"  {self._short(item.use.place)}"
            yield from _source(item.use.place, severity)
            yield from (f"  {line}" for line in self._answer(item))
        yield from self._more(cause.items, most)
        yield from self._hints(cause.hints)
        pages = [f"{self._site}/{page}" for page in cause.pages.values()]
        yield "  " + (" ".join(pages) if self._site else f"mapdoc show {' '.join(cause.pages)}")

    def _possible(self, cause: Cause) -> Iterator[str]:
        is_whole = self._whole or cause.effect in GRAVE
        note = cause.note if is_whole else cause.gist
        yield f"{paint('faint', f'{cause.label}:')} {_words(note.text)}"
        items = cause.items if is_whole else cause.items[:1]
        more = self._more(cause.items, len(items))
        yield f"  {', '.join(cause.pages)}: {self._listed(items)}{''.join(more)}"
        for item in self._cut([item for item in items if item.fix.paddle], 1):
            place = f"{self._short(item.use.place)}  " * (len(items) > 1)
            yield from (f"  {place}{line}" for line in self._answer(item))
        yield from self._hints(cause.hints if is_whole else ())

    def _task(self, task: Task) -> Iterator[str]:
        advice = f"{self._t('mark.colon')}{_words(task.advice.text)}" if task.advice else ""
        yield paint("strong", printable(task.api)) + advice
        if task.avoided:
            yield paint("faint", f"  {_words(task.avoided)}")
        items = [
            item
            for number, item in enumerate(task.items)
            if self._whole or number < _PLACES or item.is_grave
        ]
        for item in items:
            yield "  ".join(["", self._short(item.use.place), *self._answer(item)])
        yield from self._more(task.items, len(items))
        yield from self._hints(task.hints)
        if self._site and task.page:
            yield f"  {self._site}/{task.page}"

    def _answer(self, item: Item) -> list[str]:
        self._shims |= dict.fromkeys(item.fix.shims)
        results = [f"{name + ':':<9}{one_line(result)}" for name, result in item.results]
        fix = item.lead + item.fix.paddle if item.fix.paddle else ""
        return [printable(line) for line in (item.reason, *results, fix, *item.remarks) if line]

    def _hints(self, hints: Sequence[Hint]) -> Iterator[str]:
        for text, code, shims in hints:
            self._shims |= dict.fromkeys(shims)
            yield from filter(None, (indent(_words(text), "  "), indent(visible(code), "    ")))

    def _listed(self, items: Sequence[Item]) -> str:
        """The items' places, with each file named once: `a.py:3:1, 9:5; b.py:2:1`."""
        files = groupby((item.use.place for item in items), lambda place: place.path)
        return "; ".join(
            f"{self._short(path)}:" + ", ".join(str(one)[len(path) + 1 :] for one in places)
            for path, places in files
        )

    def _short(self, place: object) -> str:
        return printable(str(place).removeprefix(self._report.folder))

    def _cut(self, entries: Sequence[Entry], most: int) -> Sequence[Entry]:
        return entries if self._whole else entries[:most]

    def _more(self, entries: Sequence[object], most: int) -> list[str]:
        hidden = 0 if self._whole else len(entries) - most
        return [f"  {self._wording.counted('scan.more', count=hidden)}"] if hidden > 0 else []


def _source(place: Place, severity: Severity) -> list[str]:
    """The source line to quote. A long one is cut to the part around the column."""
    if len(text := place.text.strip()) > _WIDTH:
        return source_excerpt(place.text, place.line, place.column, severity)
    return [paint("faint", f"{place.line:>5} | ") + printable(text)] if text else []


def _words(text: str) -> str:
    return printable(one_line(text))
