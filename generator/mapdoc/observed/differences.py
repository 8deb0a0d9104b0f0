"""How torch and Paddle differ in a probe or an example. The worker imports this module too."""

import re
from typing import Literal, NamedTuple

DifferenceKind = Literal["value", "dtype", "shape", "error"]
ExampleOutcome = Literal["agrees", "differs", "fails", "skipped"]

Effect = Literal["silent", "crash", "error", "form"]

FixOutcome = Literal["", "mends", "fails", "breaks"]
"""What happens to a call when it gets the fixes of the caveats that it meets.

`mends`: it now agrees. `fails`: it still differs. `breaks`: it agreed, and now differs.
"""

USUAL_DATA = ("ordinary", "negative", "batched", "unbatched", "ignored")
"""The classes of data on which every value and gradient is well defined."""
ORDINARY_INPUTS = (*USUAL_DATA, "gradient", "fresh-weights")
"""The classes of input that ordinary programs meet. The others are edge cases."""
RESULT, GRADIENT = "result", "gradient"
DEATHS = ("crashes ", "ends the process", "does not finish")
"""The first words of the result of a call that crashed, exited or hung."""
_MISSING_KERNEL = re.compile(
    r"kernel with key \(.*, (?!float32)\w+\) of kernel|Non-CUDA GPU placed Tensor does not have"
    r"|data type of input( Variable)? must be|input tensor's dtype must be"
)


def is_missing_kernel(result: str) -> bool:
    """Whether the error says that Paddle lacks the operation for a dtype."""
    return bool(_MISSING_KERNEL.search(result))


def effect_of(kind: DifferenceKind, *results: str) -> Effect:
    if kind != "error":
        return "silent" if kind == "value" else "form"
    return "crash" if any(result.startswith(DEATHS) for result in results) else "error"


class Difference(NamedTuple):
    """The smallest call found that shows one way in which torch and Paddle differ."""

    kind: DifferenceKind
    inputs: str
    """The class of input: `ordinary`, `negative`, `integer`, `nan` and so on."""
    torch_code: str
    paddle_code: str
    torch_result: str
    paddle_result: str
    everyday: bool = False
    explained: bool = False
    """Whether a caveat's fix removes it, or a caveat's example shows the same."""
    passed: tuple[str, ...] = ()
    """The parameters passed at other than their default."""
    places: tuple[str, ...] = ()
    """What differs: `result`, `result 1`, `gradient of weight`, or a buffer or argument's name."""
    caveats: tuple[int, ...] = ()
    """The indexes of the record's caveats that the call meets."""
    fix: FixOutcome = ""
    unsteady: str = ""
    """Why another run or processor may not show the difference. It is taken from a caveat."""

    @property
    def effect(self) -> Effect:
        return effect_of(self.kind, self.paddle_result)

    @property
    def needs_caveat(self) -> bool:
        """Whether the difference is unexplained, and serious enough that a caveat must describe it.

        An error or another dtype on an edge case is not, unless the call has a fix.
        """
        is_grave = self.effect in ("silent", "crash") or self.kind == "shape"
        return not self.explained and bool(is_grave or self.fix or self.inputs in ORDINARY_INPUTS)


class ExampleRun(NamedTuple):
    outcome: ExampleOutcome
    torch_result: str
    paddle_result: str
    kind: Literal[DifferenceKind, None] = None
    """How the halves differ, where the outcome is `differs`."""

    @property
    def effect(self) -> Effect | None:
        return self.kind and effect_of(self.kind, self.torch_result, self.paddle_result)
