"""What `mapdoc verify` runs of a record."""

from typing import Literal, NamedTuple, get_args

from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.traits import has_trait
from mapdoc.records.model import Caveat, Example
from mapdoc.records.probe import Probe

Need = Literal["needs-gpu", "needs-network", "needs-processes"]
_NEVER_CALLED = {
    "changes-process": "it changes the state of the whole process",
    "lazy-weights": "its weights do not exist until it is called",
    "uses-files": "it reads or writes files",
    "describes-process": "its result describes the process, not the API",
}


class Halves(NamedTuple):
    setup: str
    torch: str
    paddle: str


class RunPlan(NamedTuple):
    api: str
    real: Mapping
    """The record that `api` is an alias of, or else its own."""
    probed: tuple[Variant, ...]
    examples: tuple[Halves | None, ...]
    caveats: tuple[Halves | None, ...]

    @property
    def need(self) -> Need | None:
        """What the API needs that a run does not have."""
        return next((need for need in get_args(Need) if has_trait(self.api, need)), None)

    @property
    def asides(self) -> tuple[int, ...]:
        """The indexes of the caveats that do not count against the mapping.

        Either the conversion avoids them, or they only warn of a tempting wrong rewrite or say that
        torch lacks the API.
        """
        caveats = enumerate(self.real.caveats)
        return tuple(place for place, one in caveats if one.is_aside or one.avoided)

    @property
    def runs(self) -> bool:
        return not self.need and any((*self.probed, *self.examples, *self.caveats))


def plan_of(api: str, real: Mapping) -> RunPlan:
    """What to run for `api`. An alias is probed by the real record's tables, with no examples."""
    probed = () if real.record.is_gone else tuple(filter(_is_probed, real.variants))
    if api != real.api:
        return RunPlan(api, real, probed, (), ())
    examples = tuple(map(_halves, real.record.examples))
    return RunPlan(api, real, probed, examples, tuple(map(halves_of_caveat, real.caveats)))


def halves_of_caveat(caveat: Caveat) -> Halves | None:
    return _halves(caveat.example) if _holds_on_cpu(caveat) else None


def _holds_on_cpu(caveat: Caveat) -> bool:
    return "cpu" in caveat.when.get("device", "cpu").lower()


def can_explain(caveat: Caveat) -> bool:
    """Whether the caveat could explain a probe's difference.

    It must be about this mapping, on a CPU, in uncompiled code.
    """
    is_compiled = caveat.when.get("mode") in ("compiled", "pir", "static")
    return _holds_on_cpu(caveat) and not (is_compiled or caveat.is_aside)


def reason_not_to_call(traits: frozenset[str], has_inputs: bool) -> str | None:
    """Why probes must not call an API with these traits, or None if they may.

    Outside the namespaces known to have no side effects, the record must give calls or inputs.
    """
    for trait, reason in _NEVER_CALLED.items():
        if trait in traits:
            return reason
    if not (has_inputs or "no-side-effects" in traits):
        return "generic calls are made only in namespaces without side effects"
    return None


def probe_of(variant: Variant) -> Probe:
    return variant.section.probe or Probe()


def own_calls(mapping: Mapping) -> tuple[str, ...]:
    """The `probe.calls` of all sections. Each is used for every section whose signature it fits."""
    return tuple(code for variant in mapping.variants for code in probe_of(variant).calls)


def _is_probed(variant: Variant) -> bool:
    section = variant.section
    # A scheduler's recipe is always the same: it takes the rate in place of the optimiser.
    is_scheduler = section.paddle and has_trait(section.paddle.api, "paddle-scheduler")
    converts = section.recipe or (section.paddle and (is_scheduler or not section.composite))
    return bool(converts) and not probe_of(variant).skip


def _halves(example: Example | None) -> Halves | None:
    if example is None or example.skip or not (example.torch and example.paddle):
        return None
    codes = (example.setup or "", example.torch, example.paddle)
    return Halves(*(str(code).strip() for code in codes))
