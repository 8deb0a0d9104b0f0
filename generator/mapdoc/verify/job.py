"""What the worker is asked to run for one record."""

from typing import NamedTuple

from mapdoc.catalogue.plan import Halves, RunPlan


class Job(NamedTuple):
    plan: RunPlan
    traits: frozenset[str]
    calls: tuple[str, ...] = ()
    """The torch calls that probes start from."""
    remedies: tuple[tuple[int, str], ...] = ()
    """For a caveat's place: its written remedy, after the shims that it uses."""
    derived_remedies: tuple[tuple[int, str], ...] = ()
    """The same for its example's torch half, converted with its fix."""


class ConvertedExample(NamedTuple):
    """It shows a spelling on another release of Paddle, where no probe can be made."""

    halves: Halves
    features: set[str]
    words: set[str]
    """The names and keywords in the calls of that spelling."""
    is_verified: bool
    """Converted for the catalogue's Paddle, it is the record's own half, and so must agree."""
