"""All that is known of one API. Pages, `show`, reviews and the downloads only print this."""

from typing import Literal, NamedTuple, get_args

from mapdoc.catalogue.exercised import mapped_parameters
from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.plan import plan_of
from mapdoc.catalogue.release_target import ReleaseTarget, Spelling
from mapdoc.observed.differences import (
    ORDINARY_INPUTS,
    Difference,
    Effect,
    ExampleRun,
    is_missing_kernel,
)
from mapdoc.observed.evidence import Everyday, Evidence
from mapdoc.records.model import Caveat

Risk = Literal["ordinary", "caveat", "special", "other"]
"""The worst thing that was measured, gravest first.

The first three are other values with no error: on ordinary input, in a case that a caveat shows,
and on special input. `other` is an error on one side, or another dtype or shape.
"""
RISKS: tuple[Risk, ...] = get_args(Risk)
Badge = Literal[
    "silent",
    "differs",
    "cases",
    "exceptions",
    "agrees",
    "verified",
    "partial",
    "examples",
    "older",
    "unchecked",
]
"""A summary of the evidence, for JSON and reviews. Pages show the label of `views/label.py`."""


class MeasuredCaveat(NamedTuple):
    caveat: Caveat
    run: ExampleRun | None = None

    @property
    def effect(self) -> Effect | None:
        """What its example showed, or None if that was not run or showed no difference."""
        return self.run.effect if self.run else None


class Resolved(NamedTuple):
    mapping: Mapping
    real: Mapping
    """The record that an alias leads to. For another API, or a dangling alias, it is `mapping`."""
    evidence: Evidence
    """What was measured. An alias's evidence includes that of its real record."""
    paddle: str = ""
    """The catalogue's release of Paddle."""
    releases: tuple[str, ...] = ()
    """The other releases that were measured, oldest first."""
    spellings: tuple[list[Spelling], ...] = ()
    """For each section, the ways to write it for different releases. Empty without `releases`."""
    release: str | None = None
    """The release to write calls for, if not the catalogue's."""

    def asked_for(self, release: str | None) -> "Resolved":
        """The same API, with its calls written for `release`. None means the catalogue's."""
        return self._replace(release=None if release == self.paddle else release)

    @property
    def release_target(self) -> ReleaseTarget:
        return ReleaseTarget(self.real, self.paddle, self.releases, self.spellings, self.release)

    def spellings_of(self, variant: Variant | None) -> list[Spelling]:
        return self.release_target.spellings_of(variant)

    def was_run(self, variant: Variant) -> bool:
        """Whether a section was probed on the catalogue's release, or an example of it agreed."""
        if not self.evidence.was_run:
            return False
        if self.evidence.calls and variant in plan_of(self.real.api, self.real).probed:
            return True
        runs = zip(self.real.record.examples, self.evidence.examples, strict=False)
        agreeing = (example for example, run in runs if run.outcome == "agrees")
        return any(example in variant.section.examples for example in agreeing)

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

    def mends(self, caveat: Caveat) -> bool:
        """Whether the converted call that the page shows already avoids the caveat."""
        asides = (self.real.caveats[place] for place in self.evidence.asides)
        return caveat.avoided or (not caveat.is_aside and caveat in asides)

    @property
    def fixed(self) -> list[MeasuredCaveat]:
        """The caveats whose fixes are already applied in the converted call that the page shows."""
        return [each for each in self.caveats if each.caveat.fix and self.mends(each.caveat)]

    @property
    def differences(self) -> list[Difference]:
        """The measured differences: wrong values first, and among them those on ordinary input."""
        return sorted(
            self.evidence.differences,
            key=lambda found: (found.kind != "value", found.inputs not in ORDINARY_INPUTS),
        )

    @property
    def exceptions(self) -> list[MeasuredCaveat]:
        """The caveats that the page's call can meet, except those about a missing kernel."""
        return [
            measured
            for measured in self.caveats
            if not (measured.caveat.is_aside or self.mends(measured.caveat))
            and not (measured.run and is_missing_kernel(measured.run.paddle_result))
        ]

    @property
    def uncovered(self) -> list[Difference]:
        """The measured differences that no caveat describes, so that each needs its own warning."""
        # Older probes left some unjudged, and let a caveat about an error explain a wrong value.
        caveats = self.exceptions if self.evidence.is_older else []
        named = {(each.effect, kind) for each in caveats for kind in each.caveat.inputs}
        only_raises = {each.effect for each in caveats} == {"error"}
        return [
            found
            for found in self.differences
            if (found.effect, found.inputs) not in named
            and (not found.explained or (only_raises and found.effect in ("silent", "crash")))
        ]

    @property
    def risk(self) -> Risk | None:
        """The gravest kind of difference that was measured, or None if there is none."""
        evidence = self.evidence
        inputs = {found.inputs for found in evidence.differences if found.kind == "value"}
        if inputs & {*ORDINARY_INPUTS} or any(run.kind == "value" for run in evidence.examples):
            return "ordinary"
        if any(caveat.effect == "silent" for caveat in self.exceptions):
            return "caveat"
        if inputs:
            return "special"
        # A run that does not say how its halves differ may have given other values.
        runs = filter(None, (*evidence.examples, *evidence.caveats))
        is_vague = any(run.outcome == "differs" and not run.kind for run in runs)
        return "other" if evidence.status == "differs" and not is_vague else None

    @property
    def everyday(self) -> Everyday:
        """Whether the usual calls agree: on ordinary input, from equal weights, with gradients."""
        evidence = self.evidence
        if any(found.everyday for found in evidence.differences):
            return "differs"
        # Nobody knows which calls an unexplained difference reaches.
        return evidence.everyday if evidence.was_run and not evidence.unexplained else "untried"

    @property
    def badge(self) -> Badge:
        evidence, everyday = self.evidence, self.everyday
        if not evidence.was_run:
            return "unchecked"
        if everyday == "differs":
            effects = {found.effect for found in evidence.differences if found.everyday}
            return "silent" if "silent" in effects else "differs"
        if evidence.status == "differs":
            return "exceptions" if everyday == "agrees" and not evidence.is_older else "cases"
        if evidence.is_older:
            return "older"
        if everyday == "agrees" and self.exceptions:
            return "exceptions"
        if evidence.status == "verified" and not self.exceptions:
            return "verified"
        return "agrees" if everyday == "agrees" else "partial" if evidence.calls else "examples"

    @property
    def untried(self) -> list[str]:
        """The mapped parameters that no run passed at other than their default."""
        return [*self.evidence.untried] if self.evidence.was_run else mapped_parameters(self.real)
