"""What a worker is asked to replay, and what it answers."""

from typing import TYPE_CHECKING, NamedTuple

from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.release_target import ReleaseTarget
from mapdoc.observed.differences import Effect, ExampleRun
from mapdoc.trace.log import Aspect, Sample, SharedAspect

if TYPE_CHECKING:
    from mapdoc.views.traced import SkipReason


class Job(NamedTuple):
    """A worker's task: the recorded calls of one API at one place in the program."""

    samples: list[Sample]
    later_reads: dict[int, list[SharedAspect]]
    """By sample number: the ways in which the call's shared memory was later read."""
    used_results: dict[int, list[int | None]]
    """By sample number: which of the call's results were used later, as in `UsedResult.at`."""
    mappings: dict[str, Mapping]
    """The mapping of each API in the samples' code, under that name and under its real name."""
    for_release: dict[str, ReleaseTarget]
    """By real name, the APIs whose calls must be rewritten for the installed release of Paddle."""
    examples: dict[tuple[str, int], ExampleRun | None]
    """The stored run of each caveat's example, by API and the caveat's index."""
    traits: frozenset[str]
    returns_differ: bool
    """Whether the record says that the result differs, and must be adapted by hand."""


class Found(NamedTuple):
    """A difference that a worker found in sample `number`."""

    number: int
    api: str
    """The API to blame: that of the sample, or of an object built among its arguments."""
    nth: int
    """How many objects of that API the call builds before this one."""
    caveat: int | None
    effect: Effect
    parts: tuple[str, ...]
    torch_result: str
    paddle_result: str
    fixes: list[int]
    """The indices of the caveats whose fixes make the call agree."""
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
