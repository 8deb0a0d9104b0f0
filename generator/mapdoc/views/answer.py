"""The top of an API's page: the torch and Paddle calls, what to write, and the label."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.naming import is_method
from mapdoc.views.calls import CallPair, plainest_calls
from mapdoc.views.examples import ExampleView
from mapdoc.views.hazards import Hazard, needs_rewriting, parameters_with_caveats
from mapdoc.views.label import Grade, finding, grade, label_from
from mapdoc.views.phrases import Phrases
from mapdoc.views.releases import (
    RELEASE_REASONS,
    Support,
    fails_on_release,
    release_remarks,
    supports,
)
from mapdoc.views.verdicts import instruction


class AnswerView(NamedTuple):
    calls: Sequence[CallPair]
    """For each overload that converts, its simplest torch call and the Paddle call for it."""
    instruction: str
    """What to write in Paddle, or why the call must be converted by hand."""
    example: ExampleView | None
    """The first example, shown in place of `calls` when none converts."""
    grade: Grade | None
    """The API's label, such as "Agrees". None if the API has no mapping."""
    finding: str
    """Sentences that say why the API has its label."""
    supports: dict[str, Support]
    """For each torch call, the releases of Paddle that its conversion works on."""


def answer_view(
    resolved: Resolved, found: Sequence[Hazard], examples: Sequence[ExampleView], phrases: Phrases
) -> AnswerView:
    """Build the top of an API's page. `found` is the result of `hazards(resolved)`."""
    calls, label = plainest_calls(resolved), label_from(resolved, found)
    converted = list(dict.fromkeys(call for call in calls if call.paddle))
    pairs = (example for example in examples if example.torch and example.paddle)
    # An example is written for the catalogue's release, so it cannot replace a call that fails.
    needs_example = not (converted or any(map(fails_on_release, calls)))
    supported = [] if resolved.release else supports(resolved, phrases)
    return AnswerView(
        converted,
        phrases("mark.space").join(dict.fromkeys(_sentences(resolved, found, calls, phrases))),
        next(pairs, None) if needs_example else None,
        label and grade(label, phrases),
        finding(resolved, found, phrases),
        {each.call.torch: each for each in supported},
    )


def _sentences(
    resolved: Resolved, found: Sequence[Hazard], calls: Sequence[CallPair], phrases: Phrases
) -> Iterator[str]:
    """The text below the calls: what to write, why a call does not convert, and release remarks."""
    if resolved.variants:
        # The instruction describes the catalogue's call, which another release may not take.
        if not resolved.release:
            yield _instruction(resolved, found, calls, phrases)
        # The plainest call has no values, so a sentence about "these values" would not fit it.
        why = calls[0].why
        if why and why.reason not in ("no-recipe", "returns", "value", *RELEASE_REASONS):
            yield phrases(f"by-hand.{why.reason}", name=why.name)
    for call in calls:
        texts = release_remarks(call.spelt, phrases)
        if fails_on_release(call):
            texts = [call.worded(phrases)["why"]]
        subject = f"`{call.torch}`{phrases('mark.colon')}" if len(calls) > 1 else ""
        yield from (subject + text for text in texts)


def _instruction(
    resolved: Resolved, found: Sequence[Hazard], calls: Sequence[CallPair], phrases: Phrases
) -> str:
    """The sentences that say what to write in Paddle.

    If the overloads need different instructions, the text only says that they do.
    """
    api, has_recipe = resolved.mapping.api, any(v.section.recipe for v in resolved.variants)
    if has_recipe and all(call.is_copy for call in calls):
        return phrases("instruction.copy-method" if is_method(api) else "instruction.copy")
    if has_recipe and all(call.why and call.why.reason == "value" for call in calls):
        return phrases("instruction.by-value")
    is_fixed, with_caveats = needs_rewriting(resolved, found), parameters_with_caveats(found)
    first, *others = (
        instruction(api, variant, phrases, is_fixed=is_fixed, with_caveats=with_caveats)
        for variant in resolved.variants
    )
    if all(other == first for other in others) or not any(call.paddle for call in calls):
        return first
    return phrases("instruction.overloads")
