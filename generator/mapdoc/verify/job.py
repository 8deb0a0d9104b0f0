"""What the worker is asked to run for one record."""

from typing import NamedTuple

from mapdoc.catalogue.plan import RunPlan


class Job(NamedTuple):
    plan: RunPlan
    traits: frozenset[str]
    calls: tuple[str, ...] = ()
    """The torch calls that probes start from."""
    remedies: tuple[tuple[int, str], ...] = ()
    """For a caveat's place: its written remedy, after the shims that it uses."""
    derived_remedies: tuple[tuple[int, str], ...] = ()
    """The same for its example's torch half, converted with its fix."""
