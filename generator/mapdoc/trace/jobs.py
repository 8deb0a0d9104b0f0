"""What a worker is asked to replay, and what it answers."""

from typing import TYPE_CHECKING, NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.observed.differences import Effect, ExampleRun
from mapdoc.trace.log import Aspect, Sample, SharedAspect

if TYPE_CHECKING:
    from mapdoc.views.traced import SkipReason


class Job(NamedTuple):
    """The samples of one API at one place."""

    samples: list[Sample]
    later_reads: dict[int, list[SharedAspect]]
    """By the number of each sample, as is `used_results`."""
    used_results: dict[int, list[int | None]]
    mappings: dict[str, Mapping]
    """For each name in their code, and for each record's own name."""
    examples: dict[tuple[str, int], ExampleRun | None]
    """What the example of each caveat shows."""
    traits: frozenset[str]
    returns_differ: bool
    """The record says that a person must rewrite the result."""


class Found(NamedTuple):
    number: int
    api: str
    """The sample's, or that of an object among its arguments."""
    nth: int
    """How many objects of that API the call builds before this one."""
    caveat: int | None
    effect: Effect
    parts: tuple[str, ...]
    torch_result: str
    paddle_result: str
    fixes: list[int]
    """The places of the caveats with whose fixes the call agrees."""
    paddle: str | None
    shims: list[str]
    aspect: Aspect
    lacking_dtype: str | None
    script: str | None


class Unusable(NamedTuple):
    """Why a sample was not compared."""

    reason: "SkipReason"
    detail: str = ""


class Answer(NamedTuple):
    found: list[Found]
    replayed: list[int]
    skipped: list[Unusable]
