"""An API's caveats as its page shows them, with the code that avoids each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.conversion.call import ForRelease
from mapdoc.conversion.remedies import Remedy, remedy_of
from mapdoc.conversion.scripts import Script, paddle_script
from mapdoc.records.model import Caveat, Example
from mapdoc.records.shims import Shim, source_of
from mapdoc.views.calls import CallPair, call_with_fix, plainest_calls
from mapdoc.views.conditions import Condition, condition_of, input_kinds, spaced, unstated_limits
from mapdoc.views.examples import ExampleView, example_view
from mapdoc.views.hazards import Hazard, prefix_trap_tag
from mapdoc.views.measured import run_view
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose, first_sentence, prose
from mapdoc.views.releases import fails_on_release

_SHORT_REMEDY_LINES = 2


class Offer(NamedTuple):
    """Code to copy that avoids a caveat: a call with its fix, or else its example, corrected."""

    shown: str
    """The code to display. For a small correction to an example, only the changed lines."""
    before: str
    after: str
    """`before` and `after` are hidden code around `shown`, which the copy button includes."""
    shims: tuple[Shim, ...]
    is_script: bool = False
    is_long: bool = False
    """Whether `shown` is the whole corrected example, too long for the list at the page's top."""
    spelt: ForRelease | None = None


class CaveatView(NamedTuple):
    anchor: str
    """The HTML id, such as `caveat-2`. It follows the record's order, not the order shown."""
    effect: str
    """The key of the caveat's tag among the `effect` phrases, such as `silent` or `namesake`."""
    condition: Condition
    note: Prose | None
    example: ExampleView | None
    remedy: str
    """Paddle code that gives the example's torch result: the record's, or derived from the fix."""
    remedy_script: Script | None
    remedy_shims: tuple[Shim, ...]
    fix: CallPair | None
    """A simple call that passes the parameters in the caveat's condition, with the fix applied."""
    is_avoided: bool
    """Whether the call at the top of the page avoids the caveat."""


class Pitfall(NamedTuple):
    """A line of the list at the top of a page: a caveat, or a difference that has no caveat."""

    anchor: str
    effect: str
    gist: Prose
    place: str = ""
    """Conditions that `gist` does not state, such as a GPU, a mode or an argument's value."""
    offer: Offer | None = None
    is_avoided: bool = False


def caveat_views(resolved: Resolved, found: Sequence[Hazard], phrases: Phrases) -> list[CaveatView]:
    return [_caveat(resolved, hazard, hazard.caveat, phrases) for hazard in found if hazard.caveat]


def pitfalls(
    resolved: Resolved, found: Sequence[Hazard], caveats: Sequence[CaveatView], phrases: Phrases
) -> list[Pitfall]:
    """The list of warnings at the top of a page. `caveats` is the result of `caveat_views`."""
    lines = [*_pitfalls(found, iter(caveats), phrases)]
    if resolved.unsupported:
        # The phrase has the outer backticks.
        names = f"`{phrases('mark.list')}`".join(resolved.unsupported)
        gist = Prose(phrases("by-hand.unsupported", name=names))
        lines.append(Pitfall("parameters", "unsupported", gist))
    # A page shows only the first few lines, so those that repeat a sentence go last.
    first = {pitfall.gist: pitfall for pitfall in reversed(lines)}
    return sorted(lines, key=lambda pitfall: first[pitfall.gist] is not pitfall)


def _pitfalls(
    found: Sequence[Hazard], views: Iterator[CaveatView], phrases: Phrases
) -> Iterator[Pitfall]:
    for hazard in found:
        if hazard.caveat is None:
            kinds = input_kinds(hazard.inputs, phrases)
            gist = Prose(spaced(phrases(f"measured.{hazard.effect}", inputs=kinds)))
            yield Pitfall("evidence", hazard.effect or "not-run", gist)
            continue
        view = next(views)
        gist = first_sentence(view.note or Prose(""))
        yield Pitfall(
            view.anchor,
            view.effect,
            gist,
            unstated_limits(hazard.caveat, gist.text, phrases),
            None if view.is_avoided else _offer(view),
            view.is_avoided,
        )


def _is_avoided(resolved: Resolved, hazard: Hazard) -> bool:
    """Whether the Paddle calls at the top of the page are already written to avoid the hazard."""
    if hazard.trap not in ("prefix", "mended"):
        return False
    calls = plainest_calls(resolved)
    # An older spelling that behaves differently may be the very API that the caveat warns of.
    if any(fails_on_release(call) or (call.spelt and call.spelt.note) for call in calls):
        return False
    return not all(call.is_copy for call in calls)


def _tag(api: str, hazard: Hazard, *, is_avoided: bool) -> str:
    """The phrase key for a caveat's tag: the wrong rewrite that it warns of, or else its effect."""
    if hazard.trap == "prefix":
        return prefix_trap_tag(api)
    if hazard.trap == "mended" and not is_avoided:
        return "converted"
    return hazard.trap or hazard.effect or "not-run"


def _caveat(resolved: Resolved, hazard: Hazard, caveat: Caveat, phrases: Phrases) -> CaveatView:
    example = caveat.example
    run = run_view(resolved.caveats[hazard.number - 1].run, phrases, of_caveat=True)
    remedy = remedy_of(resolved.real, caveat) or Remedy("")
    is_avoided = _is_avoided(resolved, hazard)
    return CaveatView(
        f"caveat-{hazard.number}",
        _tag(resolved.mapping.api, hazard, is_avoided=is_avoided),
        condition_of(caveat, phrases),
        prose(caveat.note, phrases.language),
        example_view(example, run, phrases) if example else None,
        remedy.code,
        paddle_script(example, remedy.code) if example and remedy.code else None,
        remedy.shims,
        call_with_fix(resolved, caveat),
        is_avoided,
    )


def _offer(view: CaveatView) -> Offer | None:
    if (fix := view.fix) and fix.paddle:
        return Offer(fix.paddle, _imports(fix.paddle, fix.shims), "", fix.shims, spelt=fix.spelt)
    if not view.remedy:
        return None
    script = view.remedy_script or Script("", "", view.remedy, "")
    changed = _few_changed_lines(view.example.paddle if view.example else "", view.remedy)
    is_long = not changed or changed not in script.body
    before, shown, after = script.text.rpartition(script.body if is_long else changed)
    return Offer(shown, before, after, view.remedy_shims, bool(view.remedy_script), is_long)


def _imports(code: str, shims: Sequence[Shim]) -> str:
    """The import lines that the code needs and its shims lack, with a blank line after them."""
    script, brought = paddle_script(Example(), code), source_of(shims).split("\n")
    lines = script.imports.split("\n") if script else []
    needed = "".join(f"{line}\n" for line in lines if line and line not in brought)
    return needed and f"{needed}\n"


def _few_changed_lines(faulty: str, remedy: str) -> str:
    """The lines that a remedy adds to the faulty code, or "" if they cannot be shown alone."""
    old = faulty.split("\n")
    changed = [line for line in remedy.split("\n") if line.strip() and line not in old]
    # A line of a block means nothing without the block's head.
    is_short = len(changed) <= _SHORT_REMEDY_LINES and not any(
        line[0].isspace() or line.endswith(":") for line in changed
    )
    return "\n".join(changed).removeprefix("result = ") if is_short else ""
