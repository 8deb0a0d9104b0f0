"""What the worker is asked to run for one record."""

from typing import NamedTuple

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.plan import Halves, RunPlan


class Job(NamedTuple):
    plan: RunPlan
    traits: frozenset[str]
    calls: tuple[str, ...] = ()
    """The torch calls that probes start from."""
    remedies: tuple[tuple[int, str], ...] = ()
    """The Paddle code that a caveat gives as its `remedy`, after that caveat's index.

    The code starts with the shims that it uses.
    """
    derived_remedies: tuple[tuple[int, str], ...] = ()
    """Each caveat's example converted with the caveat's fix, in the same form as `remedies`."""


class ConvertedExample(NamedTuple):
    """An example converted with the spelling (one way to write the call) being measured."""

    halves: Halves
    features: set[str]
    words: set[str]
    """The Paddle attribute names and keywords that this spelling writes into the calls."""
    is_verified: bool
    """Whether the record's own Paddle half is what conversion gives for the catalogue's release.

    That half is known to agree, so a difference can then be blamed on the measured release.
    """
    is_decisive: bool
    """Whether the record says that the spelling fails wherever this example does."""


class SpellingJob(NamedTuple):
    """A request to measure one way of writing a section's calls on another release of Paddle."""

    job: Job
    variant: Variant
    examples: list[ConvertedExample]
