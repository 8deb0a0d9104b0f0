"""What a trace measured, and the report on it. `Output.write_run` prints that."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from mapdoc.core.markdown import code_span
from mapdoc.core.terminal import printable
from mapdoc.observed.differences import Effect
from mapdoc.reading.uses import Edit, JudgedUse
from mapdoc.records.model import Caveat
from mapdoc.scan.report import Wording, rank
from mapdoc.scan.work import Cause, Hint, Item, Report, Skipped, common_folder
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose
from mapdoc.views.quoting import clip
from mapdoc.views.warnings import GRAVE

_LONGEST_NAME = 500

SkipReason = Literal[
    "no-record",
    "no-conversion",
    "side-effects",
    "argument",
    "too-large",
    "no-room",
    "torch-rejects",
    "not-compared",
    "unknown-layer",
    "stopped",
    "failed",
]
Remark = Literal["gpu", "autocast", "processes", "tracer-replaced", "no-torch"]
Ending = Literal["finished", "failed", "interrupted", "time-limit"]


class Measured(NamedTuple):
    """One place and cause where a replayed call differed."""

    use: JudgedUse
    """Only its place, API and range count."""
    effect: Effect
    parts: tuple[str, ...]
    """`result`, `gradient of NAME`, `argument NAME`, `buffer NAME`, `update`, `base` or `rates`."""
    torch_result: str
    paddle_result: str
    note: Prose | None
    """The caveat. None for a new difference."""
    fixed: Edit
    """The call that agreed on the recorded data."""
    is_in_place: bool
    """`fixed` replaces the use's range. Otherwise it has parameter names and recorded values."""
    remedy: str | None
    used_at: str | None
    """`path:line` where the object built here was used, or where the other name was read."""
    script: str | None
    """For a new difference, if made-up data shows it too."""


class NotReplayed(NamedTuple):
    api: str
    reason: SkipReason
    detail: str
    places: list[str]


class Run(NamedTuple):
    differences: list[Measured]
    not_replayed: list[NotReplayed]
    calls: int
    replayed: int
    """Distinct calls that were compared in both frameworks."""
    places: int
    """Of the replayed calls."""
    cut_down: int
    """Replayed calls whose batch was cut down."""
    ending: Ending
    status: int
    """The program's exit status. Negative for a signal."""
    versions: dict[str, tuple[str, str]]
    """For each library that differs from the catalogue's: the version found, and that one."""
    remarks: frozenset[Remark]


def report_of(run: Run, wording: Wording) -> Report:
    t = wording.phrases
    places = [found.use.place.path for found in run.differences]
    places += [found.used_at for found in run.differences if found.used_at]
    folder = common_folder([*places, *(place for one in run.not_replayed for place in one.places)])
    groups: dict[tuple[Effect, Prose | str], list[Measured]] = defaultdict(list)
    for found in sorted(run.differences, key=lambda found: found.use.place):
        groups[found.effect, found.note or found.use.api].append(found)
    known: list[Cause] = []
    new: list[Cause] = []
    for group in groups.values():
        effect, note = group[0].effect, group[0].note
        items = [_item(found, folder, t) for found in group]
        hints = (hint for found in group for hint in _hints(found, folder, wording))
        cause = wording.cause(effect, note or Prose(t("trace.unexplained")), items, hints)
        (known if note else new).append(cause)
    known.sort(key=rank)
    limits = [t(f"trace.remark.{remark}") for remark in get_args(Remark) if remark in run.remarks]
    if run.cut_down:
        limits.append(wording.counted("trace.cut-down", count=run.cut_down))
    return Report(
        t("trace.title"),
        t("mark.space").join(_summary(run, wording)),
        folder,
        [cause for cause in known if cause.effect in GRAVE],
        [cause for cause in known if cause.effect not in GRAVE],
        new=sorted(new, key=rank),
        skipped=[*_skipped(run.not_replayed, t)],
        limits=[*limits, t("trace.never-seen")],
    )


def _item(found: Measured, folder: str, t: Phrases) -> Item:
    parts = t("mark.list").join(_part(part, t) for part in found.parts)
    sentences = [t("trace.differs", parts=parts)] * bool(parts)
    if found.used_at:
        key = "trace.read-at" if "base" in found.parts else "trace.used-at"
        sentences.append(t(key, place=_code(found.used_at.removeprefix(folder))))
    if not found.fixed.paddle:
        sentences.append(t("trace.no-fix"))
    return Item(
        found.use,
        found.fixed,
        t("trace.fixed" if found.is_in_place else "trace.fixed-like"),
        t("mark.space").join(sentences),
        results=[("PyTorch", found.torch_result), ("Paddle", found.paddle_result)],
    )


def _part(part: str, t: Phrases) -> str:
    kind, _, name = part.partition(" ")
    key = f"trace.part.{kind}"
    return t(key, name=_code(name.removeprefix("of "))) if t.get(key) else _code(part)


def _hints(found: Measured, folder: str, wording: Wording) -> list[Hint]:
    t, api = wording.phrases, found.use.api
    if found.note is None:
        place = _code(str(found.use.place).removeprefix(folder))
        key = "trace.script" if found.script else "trace.no-script"
        return [Hint(t(key, place=place), (found.script or "").strip("\n"))]
    if found.fixed.paddle or not found.remedy:
        return []
    caveats = (each.caveat for each in wording.reference.name(api).caveats)
    example = next((one.example for one in caveats if one.remedy == found.remedy), None)
    return wording.remedy(api, Caveat(example=example, remedy=found.remedy))


def _summary(run: Run, wording: Wording) -> Iterator[str]:
    t = wording.phrases
    if run.ending == "failed" and run.status < 0:
        yield t("trace.ending.signal", status=-run.status)
    elif run.ending != "finished":
        yield t(f"trace.ending.{run.ending}", status=run.status)
    yield wording.counted(
        "trace.summary", calls=run.calls, replayed=run.replayed, places=run.places
    )
    if run.differences:
        places = {found.use.place for found in run.differences}
        grave = {found.use.place for found in run.differences if found.effect in GRAVE}
        yield wording.counted("trace.verdict.differs", count=len(places), grave=len(grave))
    elif run.replayed:
        yield wording.counted("trace.verdict.none", count=run.replayed)
    else:
        yield t("trace.verdict.nothing")
    if skipped := {place for one in run.not_replayed for place in one.places}:
        yield wording.counted("trace.not-replayed", count=len(skipped))
    for library, (found, expected) in run.versions.items():
        yield t("trace.version", library=library, found=_code(found), expected=_code(expected))


def _skipped(calls: list[NotReplayed], t: Phrases) -> Iterator[Skipped]:
    for reason in get_args(SkipReason):
        own = sorted((one for one in calls if one.reason == reason), key=lambda c: -len(c.places))
        if own:
            apis = [(one.api, one.detail, one.places) for one in own]
            yield Skipped(t(f"trace.skipped.{reason}"), apis)


def _code(text: str) -> str:
    """A name from the user's program, which no backtick may let out of its span."""
    return code_span(clip(printable(text).replace("`", "<U+0060>"), _LONGEST_NAME))
