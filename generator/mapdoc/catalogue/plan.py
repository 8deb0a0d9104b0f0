"""All that a run of `mapdoc verify` sees of a record, so all that its evidence is tied to."""

import json
import re
from typing import Literal, NamedTuple

from mapdoc.catalogue.mapping import Mapping, Pair, Variant
from mapdoc.records.model import Example
from mapdoc.records.probe import Comparison, Probe
from mapdoc.records.signature import Signature, bare_names

Need = Literal["needs-gpu", "needs-network", "needs-processes"]

_NEEDS: dict[Need, str] = {
    "needs-network": r"torch\.(hub|utils\.model_zoo)\.",
    "needs-processes": r"torch\.(distributed\.|multiprocessing\.spawn|nn\.parallel\.)",
    "needs-gpu": r"torch\.(cuda|xpu|mps|mtia|backends\.(cuda|cudnn))\.(?!is_available|is_built"
    r"|device_count)|torch\.(Tensor|nn\.Module)\.(cuda|xpu|pin_memory|record_stream)$",
}


class Slot(NamedTuple):
    """A parameter, without what only a reader needs."""

    name: str
    kind: str
    default: str | None
    by_position_only: bool


class Rule(NamedTuple):
    """How a row carries arguments over. With `by_hand`, only an example can."""

    torch: tuple[str, ...]
    paddle: tuple[str, ...]
    set: str | None = None
    convert: str | None = None
    keyword_alias: bool = False
    type_differs: bool = False
    by_hand: bool = False


class Table(NamedTuple):
    """A section from which calls can be built. An attribute has no slots."""

    target: str
    torch: tuple[Slot, ...] | None
    paddle: tuple[Slot, ...] | None
    receiver: str | None
    rules: tuple[Rule, ...]
    returns_differ: bool
    inputs: dict[str, str]
    fixed: tuple[str, ...]
    compare: Comparison | None


class Halves(NamedTuple):
    setup: str
    torch: str
    paddle: str


class Plan(NamedTuple):
    api: str
    real_api: str
    """What `api` is an alias of, or else itself."""
    tables: tuple[Table, ...]
    examples: tuple[Halves | None, ...]
    caveats: tuple[Halves | None, ...]

    @property
    def need(self) -> Need | None:
        """What the API needs that a run does not have."""
        return next((need for need, names in _NEEDS.items() if re.match(names, self.api)), None)

    @property
    def runs(self) -> bool:
        return not self.need and any((*self.tables, *self.examples, *self.caveats))

    @property
    def fingerprint(self) -> str:
        from hashlib import sha256

        return sha256(json.dumps(self, sort_keys=True).encode()).hexdigest()[:16]


def plan_of(api: str, real: Mapping) -> Plan:
    """An alias is probed under its own name by the real record's tables, without its examples."""
    tables = tuple(filter(None, map(_table, real.variants)))
    if api != real.api:
        return Plan(api, real.api, tables, (), ())
    caveats = tuple(
        _halves(caveat.example) if "cpu" in caveat.when.get("device", "cpu").lower() else None
        for caveat in real.record.caveats
    )
    return Plan(api, api, tables, tuple(map(_halves, real.record.examples)), caveats)


def _halves(example: Example | None) -> Halves | None:
    if example is None or example.skip or not (example.torch and example.paddle):
        return None
    codes = (example.setup or "", example.torch, example.paddle)
    return Halves(*(str(code).strip() for code in codes))


def _table(variant: Variant) -> Table | None:
    section = variant.section
    probe = section.probe or Probe()
    if section.paddle is None or section.composite or probe.skip:
        return None
    return Table(
        str(section.paddle.api),
        _slots(variant.torch),
        _slots(variant.paddle),
        variant.receiver.name if variant.receiver else None,
        tuple(map(_rule, variant.pairs)),
        bool(section.returns and section.returns.action),
        {name.lstrip("*"): str(value) for name, value in probe.inputs.items()},
        bare_names(probe.fixed),
        probe.compare,
    )


def _slots(signature: Signature | None) -> tuple[Slot, ...] | None:
    if signature is None:
        return None
    slash = next((item.offset for item in signature.items if item.name == "/"), 0)
    return tuple(
        Slot(name, item.kind, item.default, item.offset < slash)
        for name, item in signature.parameters.items()
        if item.kind != "kwargs" and name != "self"
    )


def _rule(pair: Pair) -> Rule:
    row = pair.row
    one_to_one = len(row.torch) == len(row.paddle) == 1
    type_differs = one_to_one and row.differs == "type" and not row.convert
    carried = row.convert or type_differs or (one_to_one and not pair.action)
    return Rule(
        bare_names(row.torch),
        bare_names(row.paddle),
        row.set and str(row.set),
        row.convert and str(row.convert),
        row.keyword_alias,
        type_differs,
        by_hand=bool(row.torch) and not carried and pair.action != "drop",
    )
