"""All that is known of one API. Pages, `show`, reviews and the downloads only print this."""

from typing import Literal, NamedTuple, get_args

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.exercised import passed_parameters, untried_parameters
from mapdoc.catalogue.load import canonical_by_name
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.observed.evidence import ORDINARY_INPUTS, Difference, Evidence, ExampleRun
from mapdoc.records.model import Caveat
from mapdoc.records.project import Project

Risk = Literal["ordinary", "caveat", "special", "other"]
"""Gravest first. The first three are other values with no error: on ordinary input, in a case that
a caveat shows, and on special input. `other` is an error on one side, or another dtype or shape."""
RISKS: tuple[Risk, ...] = get_args(Risk)
Effect = Literal["silent", "crash", "error", "form"]
Everyday = Literal["agrees", "differs", "untried"]


class MeasuredCaveat(NamedTuple):
    caveat: Caveat
    run: ExampleRun | None = None

    @property
    def effect(self) -> Effect | None:
        """None unless its example was run and showed a difference."""
        if self.run is None or self.run.kind is None:
            return None
        if self.run.kind == "error":
            results = (self.run.torch_result, self.run.paddle_result)
            return "crash" if any(text.startswith("crashes") for text in results) else "error"
        return "silent" if self.run.kind == "value" else "form"


class Resolved(NamedTuple):
    mapping: Mapping
    real: Mapping
    """The record that an alias leads to. Any other, or an alias that dangles, is its own."""
    evidence: Evidence
    """It has the status. An alias's includes that of its real record."""

    @property
    def variants(self) -> tuple[Variant, ...]:
        return self.real.variants if self.real.has_page else ()

    @property
    def targets(self) -> list[str]:
        targets = filter(None, (variant.section.paddle for variant in self.variants))
        return [*dict.fromkeys(str(target.api) for target in targets)]

    @property
    def unsupported(self) -> list[str]:
        """The parameters that have no conversion."""
        pairs = (pair for variant in self.variants for pair in variant.pairs)
        return [*dict.fromkeys(pair.name for pair in pairs if pair.action == "unsupported")]

    @property
    def caveats(self) -> list[MeasuredCaveat]:
        runs = iter(self.evidence.caveats)
        own = () if self.mapping is self.real else self.mapping.caveats
        return [MeasuredCaveat(c, next(runs, None)) for c in (*self.real.caveats, *own)]

    @property
    def differences(self) -> list[Difference]:
        """Silent wrong values first, and among them those on ordinary input."""
        return sorted(
            self.evidence.differences,
            key=lambda found: (found.kind != "value", found.inputs not in ORDINARY_INPUTS),
        )

    @property
    def risk(self) -> Risk | None:
        """It refines the status `differs`."""
        evidence = self.evidence
        inputs = {found.inputs for found in evidence.differences if found.kind == "value"}
        if inputs & {*ORDINARY_INPUTS} or any(run.kind == "value" for run in evidence.examples):
            return "ordinary"
        if any(caveat.effect == "silent" for caveat in self.caveats):
            return "caveat"
        if inputs:
            return "special"
        # A run that does not say how its halves differ may have given other values.
        runs = filter(None, (*evidence.examples, *evidence.caveats))
        is_vague = any(run.outcome == "differs" and not run.kind for run in runs)
        return "other" if evidence.status == "differs" and not is_vague else None

    @property
    def everyday(self) -> Everyday:
        """Whether usual calls on ordinary input agree. What the runs leave open is `untried`."""
        evidence, name = self.evidence, self.real.api.rpartition(".")[2]
        ordinary = [d for d in evidence.differences if d.inputs in ORDINARY_INPUTS]
        if any(self._is_plain(found.torch_code) for found in ordinary):
            return "differs"
        doubts = (
            # An optional argument may be a rare one, and a gradient may differ only at a kink.
            ordinary or any(found.inputs == "gradient" for found in evidence.differences),
            evidence.status == "unchecked" or evidence.has_failures or not evidence.calls,
            # A caveat that does not say when it applies may apply to any call.
            any(not (c.if_ or c.inputs or c.namesake) for c, _ in self.caveats),
            # Probes take no gradient of a layer's weights, or through a change in place.
            name[:1].isupper() or name.endswith("_"),
        )
        return "untried" if any(doubts) else "agrees"

    @property
    def untried(self) -> list[str]:
        """The mapped parameters that no run is known to have passed at other than their default."""
        return untried_parameters(self.real, self.evidence) if self.variants else []

    def _is_plain(self, code: str) -> bool:
        """Whether the code passes no optional argument."""
        passed = passed_parameters(self.real, code, self.mapping.api)
        return all(parameter.default is None for parameter in passed)


def resolve_api(project: Project, mapping: Mapping, real: Mapping | None = None) -> Resolved:
    """Pass `real` where an alias's record is at hand, since it may not be in its usual file."""
    real = real or canonical_by_name(project, mapping) or mapping
    return Resolved(mapping, real, current_evidence(project, mapping, real))
