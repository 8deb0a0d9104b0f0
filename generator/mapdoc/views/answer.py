"""The top of a page: the calls, the label, and what to watch out for."""

from collections.abc import Sequence
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.views.calls import CallPair, plainest_calls
from mapdoc.views.examples import ExampleView
from mapdoc.views.hazards import Hazard, needs_rewriting
from mapdoc.views.label import Grade, finding, grade, label_from
from mapdoc.views.phrases import Phrases
from mapdoc.views.verdicts import instruction


class AnswerView(NamedTuple):
    calls: Sequence[CallPair]
    """The plainest call of each overload that converts."""
    instruction: str
    """What to write, or why a person must."""
    example: ExampleView | None
    """The first example, which stands in for calls that do not convert."""
    grade: Grade | None
    """None where there is nothing to compare."""
    finding: str
    """Why it has that label."""


def answer_view(
    resolved: Resolved, found: Sequence[Hazard], examples: Sequence[ExampleView], phrases: Phrases
) -> AnswerView:
    calls, label = plainest_calls(resolved), label_from(resolved, found)
    converted = list(dict.fromkeys(call for call in calls if call.paddle))
    pairs = (example for example in examples if example.torch and example.paddle)
    sentences = []
    if resolved.variants:
        sentences.append(_instruction(resolved, found, calls, phrases))
        if (why := calls[0].why) and why.reason not in ("no-recipe", "returns"):
            sentences.append(phrases(f"by-hand.{why.reason}", name=why.name))
    return AnswerView(
        converted,
        phrases("mark.space").join(sentences),
        None if converted else next(pairs, None),
        label and grade(label, phrases),
        finding(resolved, found, phrases),
    )


def _instruction(
    resolved: Resolved, found: Sequence[Hazard], calls: Sequence[CallPair], phrases: Phrases
) -> str:
    """One overload's does not stand for another's. Each section has its own."""
    has_recipe = any(variant.section.recipe for variant in resolved.variants)
    if has_recipe and all(call.is_copy for call in calls):
        return phrases("instruction.copy")
    api, is_fixed = resolved.mapping.api, needs_rewriting(resolved, found)
    first, *others = (instruction(api, v, phrases, is_fixed=is_fixed) for v in resolved.variants)
    if all(other == first for other in others) or not any(call.paddle for call in calls):
        return first
    return phrases("instruction.overloads")
