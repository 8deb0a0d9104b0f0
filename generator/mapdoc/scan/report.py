"""Building a scan's report: uses are grouped by caveat or API, with the most serious first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from mapdoc.calls.operators import is_operator
from mapdoc.observed.differences import Effect
from mapdoc.reading.reference import Reference
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.records.model import Caveat
from mapdoc.records.naming import is_method, slugs
from mapdoc.scan.cells import UNREAD
from mapdoc.scan.hints import Hints
from mapdoc.scan.uses import ScannedFile
from mapdoc.scan.work import OPEN_PARTS, Cause, Hint, Item, Report, Step, Task, common_folder
from mapdoc.views.label import label_of
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, prose, text_of
from mapdoc.views.releases import release_remarks
from mapdoc.views.warnings import BY_GRAVITY, GRAVE, UseWarning, warnings_of

_NO_COUNTERPART = ("missing", "no-record")
_Met = tuple[JudgedUse, UseWarning]


class Wording:
    """Puts the results of a scan or a trace into words, in one language."""

    def __init__(self, reference: Reference, phrases: Phrases) -> None:
        self.reference, self.phrases = reference, phrases

    def warnings(self, use: JudgedUse) -> Iterator[UseWarning]:
        return warnings_of(use, self.reference, self.phrases)

    def why(self, use: JudgedUse) -> str | None:
        """The sentence that says why the use was not converted, or None if it was.

        A phrase under `scan.by-hand` is preferred to the general one under `by-hand`.
        """
        if use.why is None:
            return None
        if use.why.reason == "guess" and not is_method(use.api):
            return self.phrases("scan.guessed-class", name=use.why.name)
        resolved = self.reference.name(use.api).resolved
        if use.why.reason == "no-recipe" and resolved and resolved.real.record.reason:
            return text_of(resolved.real.record.reason, self.phrases)
        key = f"by-hand.{use.why.reason}"
        key = f"scan.{key}" if self.phrases.get(f"scan.{key}") else key
        return self.phrases(key, name=use.why.name)

    def heading(self, part: str) -> str:
        return self.phrases.get(f"trace.heading.{part}") or self.phrases(f"scan.heading.{part}")

    def label(self, step: Step) -> str:
        """The label of an entry in the by-file view. It says so if the caveat is uncertain."""
        is_open = step.part in OPEN_PARTS
        return self.phrases("scan.maybe", label=step.label) if is_open else step.label

    def unverified(self) -> str:
        """The words that introduce the list of unverified APIs."""
        label, meaning = self.phrases("label.unverified"), self.phrases("label-meaning.unverified")
        return self.phrases("scan.unverified", label=label, meaning=meaning)

    def remarks(self, use: JudgedUse) -> list[str]:
        """Notes on the edit: its arguments, the release, and a guessed type."""
        named = {"repeated": use.repeated, "dropped": use.dropped, "unconverted": use.unconverted}
        found = [self.phrases(f"scan.{key}", name=name) for key in named for name in named[key]]
        found += release_remarks(use.spelt, self.phrases)
        return found + [self.phrases("scan.guess")] * (not use.certain)

    def counted(self, key: str, **counts: int) -> str:
        return self.phrases(key, **{name: f"{count:,}" for name, count in counts.items()})

    def cause(
        self, effect: Effect | None, note: Prose, items: list[Item], hints: Iterable[Hint]
    ) -> Cause:
        label = self.phrases(f"scan.effect.{effect or 'not-run'}")
        pages = {api: _page(api) for api in dict.fromkeys(item.use.api for item in items)}
        return Cause(effect, label, note, pages, items, [*dict.fromkeys(hints)])

    def remedy(self, api: str, caveat: Caveat) -> list[Hint]:
        resolved = self.reference.name(api).resolved
        return Hints(resolved, self.phrases).for_caveat(caveat) if resolved else []

    def report(self, files: list[ScannedFile], *, with_quiet: bool) -> Report:
        uses = [use for file in files for use in file.uses]
        met: dict[str, list[_Met]] = defaultdict(list)
        for use in uses:
            for warning in self.warnings(use):
                if not warning.mended:
                    met["quiet" if warning.is_quiet else warning.applies].append((use, warning))
        certain = self._causes(met["yes"])
        changed = [use for use in uses if not use.changes_only_prefix]
        convertible = [use for use in changed if not has_no_counterpart(use)]
        left_out = 0 if with_quiet else len(met["quiet"])
        unread = sum(any(fault.rule == UNREAD for fault in file.faults) for file in files)
        report = Report(
            self.phrases("scan.title"),
            "",
            common_folder({use.place.path for use in uses}),
            [cause for cause in certain if cause.effect in GRAVE],
            [cause for cause in certain if cause.effect not in GRAVE],
            self._tasks(use for use in convertible if not use.paddle),
            self._tasks(filter(has_no_counterpart, changed)),
            self._tasks(use for use in convertible if use.paddle),
            self._causes(met["maybe"]),
            self._causes(met["quiet"]) if with_quiet else [],
            self.counted("scan.left-out", count=left_out) if left_out else "",
            self._unchecked(uses),
            list(dict.fromkeys(fault for file in files for fault in file.faults)),
            len(files) - unread,
            unread,
            len(uses),
            sum(not use.certain for use in uses),
            len(uses) - len(changed),
        )
        return report._replace(summary=self._summary(report))

    def _summary(self, report: Report) -> str:
        counts = {key: getattr(report, key) for key in ("files", "uses", "guesses", "prefix_only")}
        sentences = [self.counted("scan.summary", **counts)]
        if release := self.reference.release:
            sentences.append(self.phrases("release.chosen", release=release))
        if report.unread:
            sentences.append(self.counted("scan.unread", count=report.unread))
        verdict = "grave" if report.grave else "unread" if report.faults else "none"
        sentences.append(self.phrases(f"scan.verdict.{verdict}"))
        return self.phrases("mark.space").join(sentences)

    def _causes(self, met: list[_Met]) -> list[Cause]:
        groups: dict[tuple[Effect | None, Prose], list[_Met]] = defaultdict(list)
        for use, warning in met:
            groups[warning.effect, warning.note].append((use, warning))
        causes, lead = [], self.phrases("call.offer")
        for (effect, note), group in groups.items():
            items = [
                Item(use, each.fixed, lead, remarks=self._remarks_on_fix(use, each.fixed))
                for use, each in group
            ]
            unfixed = {use.api: each.caveat for use, each in group if not each.fixed.paddle}
            hints = (hint for api, caveat in unfixed.items() for hint in self.remedy(api, caveat))
            causes.append(self.cause(effect, note, items, hints))
        is_open = any(warning.applies == "maybe" for _, warning in met)
        return sorted(causes, key=lambda cause: rank(cause, is_open=is_open))

    def _remarks_on_fix(self, use: JudgedUse, fixed: Edit) -> list[str]:
        """The fix's release remarks, without the note that stands with the use's own edit."""
        told = release_note(use, self.phrases)
        return [text for text in release_remarks(fixed.spelt, self.phrases) if text != told]

    def _tasks(self, uses: Iterable[JudgedUse]) -> list[Task]:
        by_api = defaultdict(list)
        for use in uses:
            by_api[use.api].append(use)
        tasks = (self._task(api, own) for api, own in by_api.items())
        return sorted(tasks, key=lambda task: (not task.is_grave, -len(task.items), task.api))

    def _task(self, api: str, uses: list[JudgedUse]) -> Task:
        resolved, t = self.reference.name(api).resolved, self.phrases
        left_out = self.reference.project.settings.reason_left_out(api)
        advice = prose(resolved.real.record.reason if resolved else left_out, t.language)
        if not (advice or resolved):
            advice = Prose(t("scan.no-record"))
        release_notes = {release_note(use, t) for use in uses}
        shared_note = release_notes.pop() if len(release_notes) == 1 else ""
        items: list[Item] = []
        avoided: list[str] = []
        for use in uses:
            mended = sorted((w for w in self.warnings(use) if w.mended), key=lambda w: w.rank)
            grave = [each for each in mended if each.effect in GRAVE and not each.is_quiet]
            told = [*mended[:1], *(each for each in grave if each.applies == "yes")]
            avoided += (first_sentence(each.note).text for each in told)
            is_advised = advice and use.why and use.why.reason in (*_NO_COUNTERPART, "no-recipe")
            reason = "" if is_advised else self.why(use) or ""
            fix = Edit(use.paddle, use.shims)
            remarks = [text for text in self.remarks(use) if text != shared_note]
            items.append(Item(use, fix, "→ ", reason, remarks, (), bool(grave)))
        if shared_note:
            advice = Prose(
                t("mark.space").join(filter(None, (advice and advice.text, shared_note)))
            )
        note = (
            t("call.avoids", note=t("mark.space").join(dict.fromkeys(avoided))) if avoided else ""
        )
        reasons = [use.why for use in uses if use.why]
        hints = Hints(resolved, t).for_reasons(reasons) if resolved else []
        return Task(api, resolved and _page(api), advice, note, items, hints)

    def _unchecked(self, uses: list[JudgedUse]) -> dict[str, int]:
        counts = Counter(use.api for use in uses if not has_no_counterpart(use))
        return {
            api: count
            for api, count in counts.most_common()
            if (resolved := self.reference.name(api).resolved)
            and label_of(resolved) == "unverified"
        }


def rank(cause: Cause, *, is_open: bool = False) -> tuple[int, bool, int]:
    """A sort key for causes: the most serious first, and then those with the most places.

    Pass `is_open` when the caveats only might apply. Those of operators then come first among
    equally serious ones, because the scanned code suggests that they do apply.
    """
    is_hinted = is_open and any(map(is_operator, cause.pages))
    return BY_GRAVITY.index(cause.effect), not is_hinted, -len(cause.items)


def has_no_counterpart(use: JudgedUse) -> bool:
    return use.why is not None and use.why.reason in _NO_COUNTERPART


def release_note(use: JudgedUse, phrases: Phrases) -> str:
    """How the use's spelling for the `--paddle` release behaves differently, if it does."""
    return text_of(use.spelt and use.spelt.note, phrases)


def _page(api: str) -> str:
    return f"api/{slugs([api])[api]}.html"
