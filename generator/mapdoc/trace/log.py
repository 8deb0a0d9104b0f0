"""What a traced program leaves in its folder: a log of these entries, and each sample's arrays."""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from mapdoc.views.traced import SkipReason

LOG, COUNT = "log", "count"
NONE = "none"
"""Stands for a variable that held None. A conversion leaves out only a None that it can see."""

Through = Literal["name", "view", "data"]
"""How a tensor that is changed in place shares its memory with another."""

SharedAspect = Literal["base", "view-written", "view-read"]
"""`base` for a call that changed a tensor. Otherwise the call made the view written to, or read."""
Aspect = Literal["result", "gradient"] | SharedAspect
"""What is compared of a call."""


class Site(NamedTuple):
    path: str
    line: int
    span: tuple[int, int, int, int] | None
    """As `ast` gives it: line, end line, column, end column. Python 3.10 has none."""

    @property
    def line_only(self) -> "Site":
        """Without its span, it gets no edit."""
        return self._replace(span=None)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Saved(NamedTuple):
    """What an array stood for in the program."""

    form: Literal["tensor", "list", "array", "picture"]
    dtype: str
    is_tracked: bool = False
    order: tuple[int, ...] = ()
    """For a view that is not its whole base: its dimensions, outermost in memory first."""
    gap: int | None = None
    """The place in `order` of a dimension that was sliced. Past the end, it was indexed away."""


class Step(NamedTuple):
    gradients: tuple[tuple[int, int], ...]
    """The numbers of each parameter's array and of its gradient's."""
    rate: float
    """The learning rate, as a multiple of the constructor's, or of 1 where all of those are 0."""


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
    """A layer's weights and buffers, each with the number of its array."""
    is_training: bool = True
    steps: tuple[Step, ...] = ()
    """Of an optimiser. A call that clips gradients has one."""
    changed: int | None = None
    """The number of the tensor that the call changes in place."""
    through: Through | None = None
    number: int = 0
    """A later sample with the same number replaces it."""
    data: tuple[Saved, ...] = ()
    is_cut: bool = False
    default_dtype: str = "float32"

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(one.form for one in self.data)


class LaterRead(NamedTuple):
    """Another name read what was changed in place."""

    number: int
    aspect: SharedAspect
    read_at: Site


class UsedResult(NamedTuple):
    """A gradient came back through this one of a sample's several results."""

    number: int
    at: int | None
    """None for a result of integers that is computed with again, and must pass no gradient."""


class Skipped(NamedTuple):
    site: Site
    api: str
    reason: "SkipReason"
    detail: str = ""


Entry = Sample | LaterRead | UsedResult | Skipped | str
"""A string is a remark on the whole run, such as `gpu`."""
