"""The top of a page: the two calls, whether everyday calls agree, and what to watch out for."""

from collections.abc import Sequence
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.shims import Shim
from mapdoc.views.calls import plainest_calls
from mapdoc.views.caveats import CaveatView, Pitfall, pitfalls
from mapdoc.views.examples import ExampleView
from mapdoc.views.phrases import Phrases
from mapdoc.views.verdicts import instruction


class AnswerView(NamedTuple):
    torch: str
    """The plainest call of each overload that converts, one a line."""
    paddle: str
    """Empty where a person must write the call."""
    instruction: str
    """What to write, or why a person must."""
    example: ExampleView | None
    """The first example, which stands in for calls that do not convert."""
    everyday: str
    """Whether everyday calls agree, as a sentence. Empty where there is nothing to compare."""
    pitfalls: Sequence[Pitfall]
    shims: tuple[Shim, ...]
    """Those that `paddle` uses."""


def answer_view(
    resolved: Resolved,
    examples: Sequence[ExampleView],
    caveats: Sequence[CaveatView],
    phrases: Phrases,
) -> AnswerView:
    calls = plainest_calls(resolved)
    converted = dict.fromkeys((call.torch, call.paddle) for call in calls if call.paddle)
    pairs = (example for example in examples if example.torch and example.paddle)
    sentences = []
    if resolved.variants:
        api, is_fixed = resolved.mapping.api, bool(resolved.fixed)
        sentences.append(instruction(api, resolved.variants[0], phrases, is_fixed=is_fixed))
        if (why := calls[0].why) and why.reason not in ("no-recipe", "returns"):
            sentences.append(phrases(f"by-hand.{why.reason}", name=why.name))
    return AnswerView(
        "\n".join(torch for torch, _ in converted) or calls[0].torch,
        "\n".join(paddle for _, paddle in converted),
        phrases("mark.space").join(sentences),
        None if converted else next(pairs, None),
        _everyday(resolved, phrases) if resolved.variants else "",
        pitfalls(resolved, caveats, phrases),
        tuple(dict.fromkeys(shim for call in calls for shim in call.shims)),
    )


def _everyday(resolved: Resolved, phrases: Phrases) -> str:
    if not resolved.evidence.was_run:
        return phrases(f"reason.{resolved.evidence.reason}")
    is_older = resolved.everyday == "agrees" and resolved.evidence.is_older
    return phrases("everyday.older" if is_older else f"everyday.{resolved.everyday}")
