"""Sample calls whose Paddle code differs between two versions of a mapping."""

import re
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.review.change import Change
from mapdoc.views.calls import sample_call
from mapdoc.views.phrases import Phrases

# Converting one call takes time in proportion to the table, so all calls take quadratic time.
_MOST_PARAMETERS = 64
_TOKEN = re.compile(r"[\w.]+|[^\s,]")


class ChangedCall(NamedTuple):
    api: str
    param: str | None
    """The optional parameter that the call passes.

    None for the call with required arguments only.
    """
    torch: str
    before: str
    """Paddle code, or a comment that says why there is none."""
    after: str

    @property
    def codes(self) -> tuple[str, str]:
        return self.before, self.after

    @property
    def edit(self) -> Hashable:
        """The tokens removed and added. Calls with an equal `edit` are reported together."""
        old, new = (Counter(_TOKEN.findall(code)) for code in self.codes)
        moved = self.codes if old == new else None
        return frozenset((old - new).items()), frozenset((new - old).items()), moved

    def shows(self, change: Change) -> bool:
        """Whether this call shows the effect of `change`."""
        is_cause = change.kind in ("target", "decision", "default", "row")
        return is_cause and change.param == self.param and "returns" not in change.where


def changed_calls(before: Mapping, after: Mapping, phrases: Phrases) -> list[ChangedCall]:
    """The sample calls that now convert differently.

    One call passes only the required arguments, and each of the others adds one parameter. Those
    others are left out if they show only the same edit as the first.
    """
    if before.record.alias_of or after.record.alias_of:
        return []
    old, new = (_calls(after.api, mapping, phrases) for mapping in (before, after))
    calls = [
        ChangedCall(after.api, param, torch, old[torch][1], code)
        for torch, (param, code) in new.items()
        if torch in old and old[torch][1] != code
    ]
    plain = {call.edit for call in calls if call.param is None}
    return [call for call in calls if call.param is None or not _follows(call, plain, calls)]


def _follows(call: ChangedCall, plain: set[Hashable], calls: list[ChangedCall]) -> bool:
    """Whether `call` only repeats the call with no optional arguments: the same edit or refusal."""
    refusals = {code for other in calls if other.param is None for code in other.codes}
    return call.edit in plain or any(c in refusals and c.startswith("#") for c in call.codes)


def _calls(api: str, mapping: Mapping, phrases: Phrases) -> dict[str, tuple[str | None, str]]:
    """For each sample torch call, the parameter that it adds and its Paddle code."""
    calls: dict[str, tuple[str | None, str]] = {}
    state = mapping.record.state
    for variant in mapping.variants:
        names = list(variant.torch.parameters if variant.torch else ())[:_MOST_PARAMETERS]
        for name in (None, *names):
            torch, code, why, _, _ = sample_call(api, mapping, variant, [name] if name else ())
            if state and not mapping.record.main.recipe:
                code = f"# {state}"
            elif why:
                code = "# " + phrases(f"by-hand.{why.reason}", name=why.name)
            # Overloads may be called alike, and a change to any of them counts.
            param, earlier = calls.get(torch, (name, ""))
            codes = dict.fromkeys([*earlier.splitlines(), *str(code).splitlines()])
            calls[torch] = param, "\n".join(codes)
    return calls
