"""The report on what a trace measured."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from mapdoc.core.markdown import code_span
from mapdoc.core.terminal import printable
from mapdoc.observed.differences import Effect
from mapdoc.records.model import Caveat
from mapdoc.scan.report import Wording, rank, release_note
from mapdoc.scan.work import Cause, Hint, Item, Report, Skipped, common_folder
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose
from mapdoc.views.quoting import clip
from mapdoc.views.traced import Measured, NotReplayed, Remark, Run, SkipReason
from mapdoc.views.warnings import GRAVE

_LONGEST_NAME = 500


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
    lead = ""
    if "paddle" in run.versions:
        installed = _code(run.versions["paddle"][0])
        lead = t("trace.release", found=installed, release=_code(run.written_for))
    return Report(
        t("trace.title"),
        t("mark.space").join(_summary(run, wording)),
        folder,
        [cause for cause in known if cause.effect in GRAVE],
        [cause for cause in known if cause.effect not in GRAVE],
        new=sorted(new, key=rank),
        skipped=[*_skipped(run.not_replayed, t)],
        limits=[*limits, t("trace.never-seen")],
        lead=lead,
    )


def _item(found: Measured, folder: str, t: Phrases) -> Item:
    parts = t("mark.list").join(_part(part, t) for part in found.parts)
    sentences = [t("trace.differs", parts=parts)] * bool(parts)
    if found.used_at:
        key = "trace.read-at" if {"base", "shared"} & {*found.parts} else "trace.used-at"
        sentences.append(t(key, place=_code(found.used_at.removeprefix(folder))))
    if not found.fixed.paddle:
        sentences.append(t("trace.no-fix"))
    return Item(
        found.use,
        found.fixed,
        t("trace.fixed" if found.replaces_text else "trace.fixed-like"),
        t("mark.space").join(sentences),
        remarks=[note] if (note := release_note(found.use, t)) else [],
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
    """A name from the user's program as a code span, with its backticks made harmless."""
    return code_span(clip(printable(text).replace("`", "<U+0060>"), _LONGEST_NAME))
