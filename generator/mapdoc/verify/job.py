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
    """Each written remedy, with its caveat's index. The code starts with the shims it uses."""
    derived_remedies: tuple[tuple[int, str], ...] = ()
    """As `remedies`, for each caveat's example converted with the caveat's fix."""


class ConvertedExample(NamedTuple):
    """An example whose Paddle half was converted with the spelling that is being measured."""

    halves: Halves
    features: set[str]
    words: set[str]
    """The names and keywords in the calls of that spelling."""
    is_verified: bool
    """Whether converting for the catalogue's Paddle gives the record's own half, which agrees."""


class SpellingJob(NamedTuple):
    """One spelling of one section, to measure on another release of Paddle."""

    job: Job
    variant: Variant
    examples: list[ConvertedExample]
