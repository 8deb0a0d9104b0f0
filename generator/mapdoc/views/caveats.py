"""What to watch out for, gravest first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.remedies import Remedy, remedy_of, shims_used
from mapdoc.conversion.scripts import Script, paddle_script
from mapdoc.records.shims import Shim
from mapdoc.views.calls import CallPair, call_with_fix
from mapdoc.views.conditions import condition_of, input_kinds
from mapdoc.views.examples import ExampleView, example_view
from mapdoc.views.measured import run_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, prose

# A caveat that was not run may describe anything, so it comes before those known to be loud.
_GRAVITY = ("silent", "crash", "not-run", "error", "unsupported", "form", "namesake", "mended")
_SHORT_REMEDY_LINES = 2
_SHORT_FIX = 200


class CaveatView(NamedTuple):
    anchor: str
    """It goes by the caveat's place in the record, which a new run does not change."""
    effect: str
    """A key of the phrases under `effect`. It is `mended` where the page's call avoids it."""
    condition: str
    """Code is in backticks. Empty where the record names none."""
    note: Prose | None
    example: ExampleView | None
    remedy: str
    """For the example: written, or derived from the fix."""
    remedy_script: Script | None
    remedy_shims: tuple[Shim, ...]
    fix: CallPair | None
    """The plain call, with the parameters that the condition reads and with the fix."""
    short_remedy: str
    """The fix, or else the lines that a written remedy changes. Empty where that is long."""


class Pitfall(NamedTuple):
    """A line of the list at the top of a page: a caveat, or what was measured without one."""

    anchor: str
    effect: str
    condition: str
    gist: Prose | None = None
    has_remedy: bool = False
    short_remedy: str = ""
    shims: tuple[Shim, ...] = ()
    """Those that `short_remedy` uses."""


def caveat_views(resolved: Resolved, phrases: Phrases) -> list[CaveatView]:
    views = (_caveat(resolved, each, n, phrases) for n, each in enumerate(resolved.caveats, 1))
    return sorted(views, key=lambda view: _GRAVITY.index(view.effect))


def gravity(measured: MeasuredCaveat) -> int:
    """A key that sorts the gravest first."""
    return _GRAVITY.index(_effect(measured))


def _effect(measured: MeasuredCaveat) -> str:
    return "namesake" if measured.caveat.namesake else measured.effect or "not-run"


def pitfalls(resolved: Resolved, caveats: Sequence[CaveatView], phrases: Phrases) -> list[Pitfall]:
    found = [*map(_pitfall, caveats), *_measured(resolved, phrases)]
    if resolved.unsupported:
        names = phrases("mark.list").join(f"`{name}`" for name in resolved.unsupported)
        found.append(Pitfall("parameters", "unsupported", phrases("condition.passed", value=names)))
    # Only the first few show, so one that repeats another's sentence gives way.
    first = {pitfall.gist: pitfall for pitfall in reversed(found)}
    return sorted(found, key=lambda one: (_GRAVITY.index(one.effect), first[one.gist] is not one))


def _caveat(resolved: Resolved, measured: MeasuredCaveat, n: int, phrases: Phrases) -> CaveatView:
    caveat, example = measured.caveat, measured.caveat.example
    run = run_view(measured.run, phrases, of_caveat=True)
    remedy, fix = remedy_of(resolved.real, caveat) or Remedy(""), call_with_fix(resolved, caveat)
    if caveat.fix:
        short = fix.paddle if fix and len(fix.paddle or "") <= _SHORT_FIX else ""
    else:
        short = _few_changed_lines(example and example.paddle, remedy.code)
    return CaveatView(
        f"caveat-{n}",
        "mended" if resolved.mends(caveat) else _effect(measured),
        condition_of(caveat, phrases),
        prose(caveat.note, phrases.language),
        example_view(example, run, phrases) if example else None,
        remedy.code,
        paddle_script(example, remedy.code) if example and remedy.code else None,
        remedy.shims,
        fix,
        short or "",
    )


def _few_changed_lines(faulty: str | None, remedy: str) -> str:
    old = (faulty or "").split("\n")
    changed = [line for line in remedy.split("\n") if line.strip() and line not in old]
    # A line of a block means nothing without the block's head.
    is_short = len(changed) <= _SHORT_REMEDY_LINES and not any(
        line[0].isspace() or line.endswith(":") for line in changed
    )
    return "\n".join(changed).removeprefix("result = ") if is_short else ""


def _pitfall(view: CaveatView) -> Pitfall:
    line = Pitfall(
        view.anchor, view.effect, view.condition, view.note and first_sentence(view.note)
    )
    if view.effect == "mended" or not (view.fix or view.remedy):
        return line
    shims = shims_used(view.fix.shims if view.fix else view.remedy_shims, view.short_remedy)
    return line._replace(has_remedy=True, short_remedy=view.short_remedy, shims=shims)


def _measured(resolved: Resolved, phrases: Phrases) -> Iterator[Pitfall]:
    """One line for each effect that no caveat explains, with the kinds of input that show it."""
    kinds: dict[str, dict[str, None]] = defaultdict(dict)
    for found in resolved.uncovered:
        kinds[found.effect][found.inputs] = None
    for effect, names in kinds.items():
        condition = phrases("condition.measured", value=input_kinds(list(names), phrases))
        yield Pitfall("evidence", effect, condition)
