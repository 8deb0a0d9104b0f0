"""The entries of the log that a traced program writes, beside its recorded arrays."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from mapdoc.views.traced import SkipReason

LOG, COUNT = "log", "count"
NONE = "none"
"""The name that stands for a variable holding None, in a sample's code.

A literal `None` would not do, since the converter drops it.
"""

Through = Literal["name", "view", "data"]
"""How a tensor that is changed in place shares its memory with another."""

SharedAspect = Literal["base", "view-written", "view-read"]
"""The role that a call played when shared memory was changed in place and later read.

`base`: it changed a tensor in place. `view-written`, `view-read`: it made the view that was written
to, or read.
"""
Aspect = Literal["result", "gradient"] | SharedAspect
"""What a replay compares: the call's result, its gradients, or its effect on shared memory."""


class Site(NamedTuple):
    path: str
    line: int
    span: tuple[int, int, int, int] | None
    """The call's line, end line, column and end column, as in `ast`. None on Python 3.10."""

    @property
    def line_only(self) -> "Site":
        """The site without its span, so that the report offers no edit of the source text."""
        return self._replace(span=None)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Saved(NamedTuple):
    """The type, dtype and memory layout that a saved array had in the traced program."""

    form: Literal["tensor", "list", "array", "picture"]
    dtype: str
    is_tracked: bool = False
    order: tuple[int, ...] = ()
    """For a view: its dimensions in memory order, outermost first. Empty for a plain layout."""
    gap: int | None = None
    """For a view that skips elements: the position in `order` of the dimension that was sliced.

    It is `len(order)` if the base's last dimension was indexed away, as in `x[..., 0]`.
    """


class Step(NamedTuple):
    """One step of an optimiser."""

    gradients: tuple[tuple[int, int], ...]
    """For each parameter, the index of its array and that of its gradient's array."""
    rate: float
    """The step's learning rate, as a multiple of the one given to the constructor.

    If all the initial rates were 0, it is the rate itself.
    """


class Sample(NamedTuple):
    """One call, as torch code in which `t0`, `t1` and so on are its arrays."""

    site: Site
    api: str
    call: str
    use: str = ""
    """Code that uses the object `m` that `call` builds, such as `m(t0)` or `m.step()`."""
    used_at: Site | None = None
    inner: tuple[tuple[str, Site], ...] = ()
    """The API and the site of each object that `call` builds among its arguments, inner first."""
    state: tuple[tuple[str, int], ...] = ()
    """The name of each of a layer's weights and buffers, with the index of its array."""
    is_training: bool = True
    steps: tuple[Step, ...] = ()
    """An optimiser's recorded steps. A gradient-clipping call stores its gradients as one step."""
    changed: int | None = None
    """The index of the array that the call changes in place."""
    through: Through | None = None
    number: int = 0
    """Identifies the sample. A later one in the log with the same number replaces it."""
    data: tuple[Saved, ...] = ()
    is_cut: bool = False
    default_dtype: str = "float32"

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(one.form for one in self.data)


class LaterRead(NamedTuple):
    """A log entry: memory that was changed in place was later read through another variable.

    Sample `number` either made the change, or made a view that was involved.
    """

    number: int
    aspect: SharedAspect
    read_at: Site


class UsedResult(NamedTuple):
    """A log entry: later code used one of the results of sample `number`."""

    number: int
    at: int | None
    """The index of the result through which a gradient came back.

    None means that an integer result was used to compute floats, and must pass no gradient.
    """


class Skipped(NamedTuple):
    site: Site
    api: str
    reason: "SkipReason"
    detail: str = ""


Entry = Sample | LaterRead | UsedResult | Skipped | str
"""One entry of the log. A plain string is a remark on the whole run, such as `gpu`."""
