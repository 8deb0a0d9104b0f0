"""The calls that a change converts in another way."""

import re
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.review.change import Change
from mapdoc.views.calls import sample_call
from mapdoc.views.phrases import Phrases

# Each call costs as much as its whole table, so a huge signature is not gone through.
_MOST_PARAMETERS = 64
_TOKEN = re.compile(r"[\w.]+|[^\s,]")


class ChangedCall(NamedTuple):
    api: str
    param: str | None
    """What the call passes beside the required arguments."""
    torch: str
    before: str
    """Paddle code, or a comment that says why there is none."""
    after: str

    @property
    def codes(self) -> tuple[str, str]:
        return self.before, self.after

    @property
    def edit(self) -> Hashable:
        """What is taken out and put in, which many calls may have in common."""
        old, new = (Counter(_TOKEN.findall(code)) for code in self.codes)
        moved = self.codes if old == new else None
        return frozenset((old - new).items()), frozenset((new - old).items()), moved

    def shows(self, change: Change) -> bool:
        """Whether it is the effect of that edit."""
        is_cause = change.kind in ("target", "decision", "default", "row")
        return is_cause and change.param == self.param and "returns" not in change.where


def changed_calls(before: Mapping, after: Mapping, phrases: Phrases) -> list[ChangedCall]:
    """The plainest call, and one for each parameter whose conversion changes on its own."""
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
    """Whether the plainest call has told it already."""
    refusals = {code for other in calls if other.param is None for code in other.codes}
    return call.edit in plain or any(c in refusals and c.startswith("#") for c in call.codes)


def _calls(api: str, mapping: Mapping, phrases: Phrases) -> dict[str, tuple[str | None, str]]:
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
