"""What a traced program leaves in its folder: a log of these entries, and each sample's arrays."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from mapdoc.views.traced import SkipReason

LOG, COUNT = "log", "count"
NONE = "none"
"""In a sample's code, a variable that held None. The converter would drop a literal `None`."""

Through = Literal["name", "view", "data"]
"""How a tensor that is changed in place shares its memory with another."""

SharedAspect = Literal["base", "view-written", "view-read"]
"""A call's part in sharing memory.

`base`: it changed a tensor in place. `view-written`, `view-read`: it made the view that was written
to, or read.
"""
Aspect = Literal["result", "gradient"] | SharedAspect
"""What is compared of a call."""


class Site(NamedTuple):
    path: str
    line: int
    span: tuple[int, int, int, int] | None
    """As `ast` gives it: line, end line, column, end column. Python 3.10 has none."""

    @property
    def line_only(self) -> "Site":
        """The site without its span, so that the report offers no edit of the source text."""
        return self._replace(span=None)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Saved(NamedTuple):
    """What a saved array was in the program."""

    form: Literal["tensor", "list", "array", "picture"]
    dtype: str
    is_tracked: bool = False
    order: tuple[int, ...] = ()
    """For a view that is not its whole base: its dimensions, outermost in memory first."""
    gap: int | None = None
    """The index in `order` of a sliced dimension. `len(order)` if a last one was indexed away."""


class Step(NamedTuple):
    """One step of an optimiser."""

    gradients: tuple[tuple[int, int], ...]
    """For each parameter, the index of its array and that of its gradient's array."""
    rate: float
    """The learning rate, as a multiple of the constructor's.

    Absolute if all initial rates are 0.
    """


class Sample(NamedTuple):
    """One call, as torch code in which `t0`, `t1` and so on are its arrays."""

    site: Site
    api: str
    call: str
    use: str = ""
    """What is done with `m`, the layer, distribution or optimiser that `call` builds."""
    used_at: Site | None = None
    inner: tuple[tuple[str, Site], ...] = ()
    """The API and the site of each object that `call` builds among its arguments, inner first."""
    state: tuple[tuple[str, int], ...] = ()
    """The name of each of a layer's weights and buffers, with the index of its array."""
    is_training: bool = True
    steps: tuple[Step, ...] = ()
    """An optimiser's recorded steps. A call that clips gradients has one, for the gradients."""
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
    """Memory that sample `number` changed in place, or made a view of, was read by another name."""

    number: int
    aspect: SharedAspect
    read_at: Site


class UsedResult(NamedTuple):
    """A gradient came back through the result at index `at` of a sample with several results."""

    number: int
    at: int | None
    """None for an integer result that later code computed with, and that must pass no gradient."""


class Skipped(NamedTuple):
    site: Site
    api: str
    reason: "SkipReason"
    detail: str = ""


Entry = Sample | LaterRead | UsedResult | Skipped | str
"""A string is a remark on the whole run, such as `gpu`."""
