"""A scan as its reader gets it: each cause once, gravest first, in one language."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from mapdoc.calls.facts import Applies
from mapdoc.calls.operators import is_operator
from mapdoc.findings.finding import Finding
from mapdoc.observed.differences import Effect
from mapdoc.reading.reference import Reference
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.records.naming import slugs
from mapdoc.records.shims import source_of
from mapdoc.scan.cells import UNREAD
from mapdoc.scan.uses import ScannedFile
from mapdoc.views.label import label_of
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, prose
from mapdoc.views.warnings import BY_GRAVITY, GRAVE, UseWarning, warnings_of, what_is_avoided

_NO_COUNTERPART = ("missing", "no-record")


class Cause(NamedTuple):
    """One caveat, with the uses that meet it. APIs that share a caveat share its entry."""

    effect: Effect | None
    label: str
    note: Prose
    gist: Prose
    pages: dict[str, str]
    """Each API's address, from the root of the site."""
    uses: list[JudgedUse]
    fixes: list[Edit]
    """Each use with the caveat's fix."""


class Task(NamedTuple):
    """The uses of one API that need the same kind of work."""

    api: str
    page: str | None
    advice: Prose | None
    avoided: str
    """What its Paddle calls are written to avoid, if anything."""
    uses: list[JudgedUse]


class Report(NamedTuple):
    grave: list[Cause]
    """Silent errors and crashes that certainly apply."""
    certain: list[Cause]
    possible: list[Cause]
    rewrites: list[Task]
    absent: list[Task]
    unchecked: dict[str, int]
    """APIs whose label is `unverified`, with their number of uses."""
    faults: list[Finding]
    files: int
    """Those that were read in full."""
    unread: int
    """The other files."""
    uses: int
    guesses: int
    prefix_only: int
    shims: str
    """The source of those that its Paddle calls use."""


class Wording:
    def __init__(self, reference: Reference, phrases: Phrases) -> None:
        self._reference, self.phrases = reference, phrases

    def warnings(self, use: JudgedUse) -> Iterator[UseWarning]:
        return warnings_of(use, self._reference, self.phrases)

    def why(self, use: JudgedUse) -> str | None:
        return use.why and self.phrases(f"by-hand.{use.why.reason}", name=use.why.name)

    def unverified(self) -> str:
        """What stands before the list of such APIs."""
        label, meaning = self.phrases("label.unverified"), self.phrases("label-meaning.unverified")
        return self.phrases("scan.unverified", label=label, meaning=meaning)

    def remarks(self, use: JudgedUse) -> list[str]:
        """What the Paddle code alone does not show."""
        named = (("repeated", use.repeated), ("dropped", use.dropped))
        found = [self.phrases(f"scan.{key}", name=name) for key, names in named for name in names]
        return found + [self.phrases("scan.guess")] * (not use.certain)

    def report(self, files: list[ScannedFile]) -> Report:
        uses = [use for file in files for use in file.uses]
        causes = self._causes(uses)
        unread = sum(any(fault.rule == UNREAD for fault in file.faults) for file in files)
        changed = [use for use in uses if not use.changes_only_prefix]
        rewrites = self._tasks([use for use in changed if not has_no_counterpart(use)])
        edits = [use.shims for task in rewrites for use in task.uses]
        edits += [fix.shims for cause in (*causes["yes"], *causes["maybe"]) for fix in cause.fixes]
        return Report(
            [cause for cause in causes["yes"] if cause.effect in GRAVE],
            [cause for cause in causes["yes"] if cause.effect not in GRAVE],
            causes["maybe"],
            rewrites,
            self._tasks(list(filter(has_no_counterpart, changed))),
            self._unchecked(uses),
            list(dict.fromkeys(fault for file in files for fault in file.faults)),
            len(files) - unread,
            unread,
            len(uses),
            sum(not use.certain for use in uses),
            len(uses) - len(changed),
            source_of(chain(*edits)).rstrip(),
        )

    def summary(self, report: Report) -> str:
        counts = ("files", "uses", "guesses", "prefix_only")
        words = self.phrases("scan.summary", **{k: f"{getattr(report, k):,}" for k in counts})
        sentences = [words]
        if report.unread:
            sentences.append(self.phrases("scan.unread", count=f"{report.unread:,}"))
        verdict = "grave" if report.grave else "unread" if report.faults else "none"
        sentences.append(self.phrases(f"scan.verdict.{verdict}"))
        return self.phrases("mark.space").join(sentences)

    def _causes(self, uses: list[JudgedUse]) -> dict[Applies, list[Cause]]:
        found: dict[tuple[Applies, Effect | None, Prose], Cause] = {}
        for use in uses:
            for warning in self.warnings(use):
                _, effect, applies, note, mended, fixed, is_quiet = warning
                if mended or is_quiet:
                    continue
                if (key := (applies, effect, note)) not in found:
                    label = self.phrases(f"scan.effect.{effect or 'not-run'}")
                    found[key] = Cause(effect, label, note, first_sentence(note), {}, [], [])
                found[key].uses.append(use)
                found[key].fixes.append(fixed)
                if use.api not in found[key].pages:
                    found[key].pages[use.api] = _page(use.api)
        causes: dict[Applies, list[Cause]] = defaultdict(list)
        for key in sorted(found, key=lambda key: _rank(key[0], found[key])):
            causes[key[0]].append(found[key])
        return causes

    def _tasks(self, uses: list[JudgedUse]) -> list[Task]:
        by_api = defaultdict(list)
        for use in uses:
            by_api[use.api].append(use)
        tasks = []
        for api, own in sorted(by_api.items(), key=lambda entry: (-len(entry[1]), entry[0])):
            resolved = self._reference.name(api).resolved
            left_out = self._reference.project.settings.reason_left_out(api)
            advice = prose(
                resolved.real.record.reason if resolved else left_out, self.phrases.language
            )
            mended = (use for use in own if any(met.mended for met in use.caveats))
            avoided = what_is_avoided(chain(*map(self.warnings, mended)), self.phrases)
            tasks.append(Task(api, resolved and _page(api), advice, avoided, own))
        return tasks

    def _unchecked(self, uses: list[JudgedUse]) -> dict[str, int]:
        counts = Counter(use.api for use in uses if not has_no_counterpart(use))
        return {
            api: count
            for api, count in counts.most_common()
            if (resolved := self._reference.name(api).resolved)
            and label_of(resolved) == "unverified"
        }


def _rank(applies: Applies, cause: Cause) -> tuple[bool, int, int]:
    """An operator is reported only where the file hints at its data, so it is checked first."""
    is_hinted = applies == "maybe" and any(map(is_operator, cause.pages))
    return not is_hinted, BY_GRAVITY.index(cause.effect), -len(cause.uses)


def has_no_counterpart(use: JudgedUse) -> bool:
    return use.why is not None and use.why.reason in _NO_COUNTERPART


def _page(api: str) -> str:
    return f"api/{slugs([api])[api]}.html"
