"""How much a measured difference should worry a reader. It refines the status `differs`."""

from typing import Literal, get_args

from mapdoc.observed.evidence import ORDINARY_INPUTS, Difference, Evidence, ExampleRun

Risk = Literal["ordinary", "caveat", "special", "other"]
"""Gravest first. The first three are other values with no error: on ordinary input, in a case that
a caveat shows, and on special input. `other` is an error on one side, or another dtype or shape."""

RISKS: tuple[Risk, ...] = get_args(Risk)


def risk_of(evidence: Evidence) -> Risk | None:
    if evidence.status != "differs":
        return None
    inputs = {found.inputs for found in evidence.differences if found.kind == "value"}
    if inputs.intersection(ORDINARY_INPUTS) or any(map(is_silent, evidence.examples)):
        return "ordinary"
    if any(map(is_silent, evidence.caveats)):
        return "caveat"
    if inputs:
        return "special"
    # A run that does not say how its halves differ may have given other values.
    runs = filter(None, (*evidence.examples, *evidence.caveats))
    return None if any(run.outcome == "differs" and not run.kind for run in runs) else "other"


def gravest(*risks: Risk | None) -> Risk | None:
    return next((risk for risk in RISKS if risk in risks), None)


def is_silent(run: ExampleRun | None) -> bool:
    """Whether both halves ran, and gave other values."""
    return run is not None and run.kind == "value"


def gravity(difference: Difference) -> tuple[bool, bool]:
    """Sorts silent wrong values first, and among them those on ordinary input."""
    return difference.kind != "value", difference.inputs not in ORDINARY_INPUTS
