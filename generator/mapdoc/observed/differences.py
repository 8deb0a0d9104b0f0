"""How the two sides part, in a probe or an example. The worker imports this too."""

import re
from typing import Literal, NamedTuple

DifferenceKind = Literal["value", "dtype", "shape", "error"]
ExampleOutcome = Literal["agrees", "differs", "fails", "skipped"]

Effect = Literal["silent", "crash", "error", "form"]

ORDINARY_INPUTS = ("ordinary", "negative", "batched", "unbatched", "ignored", "gradient")
"""The classes of input that ordinary programs meet. The others are edge cases."""
_MISSING_KERNEL = re.compile(
    r"kernel with key \(.*, (?!float32)\w+\) of kernel|Non-CUDA GPU placed Tensor does not have"
    r"|data type of input( Variable)? must be|input tensor's dtype must be"
)


def is_missing_kernel(result: str) -> bool:
    """Whether Paddle only lacks the operation for that dtype, which the dtype table is for."""
    return bool(_MISSING_KERNEL.search(result))


def _effect(kind: DifferenceKind, *results: str) -> Effect:
    if kind != "error":
        return "silent" if kind == "value" else "form"
    deaths = ("crashes ", "ends the process", "does not finish")
    return "crash" if any(result.startswith(deaths) for result in results) else "error"


class Difference(NamedTuple):
    """The smallest call found for one way in which the two sides part."""

    kind: DifferenceKind
    inputs: str
    """The class of input: `ordinary`, `negative`, `integer`, `nan` and so on."""
    torch_code: str
    paddle_code: str
    torch_result: str
    paddle_result: str
    everyday: bool = False
    explained: bool = False
    """Whether a caveat covers the calls that it stands for. Asked only on ordinary input."""
    passed: tuple[str, ...] = ()
    """The parameters passed at other than their default."""

    @property
    def effect(self) -> Effect:
        return _effect(self.kind, self.paddle_result)

    @property
    def needs_caveat(self) -> bool:
        is_grave = self.effect in ("silent", "crash")
        return is_grave and self.inputs in ORDINARY_INPUTS and not self.explained


class ExampleRun(NamedTuple):
    outcome: ExampleOutcome
    torch_result: str
    paddle_result: str
    kind: Literal[DifferenceKind, None] = None
    """How the halves differ, where the outcome is `differs`."""

    @property
    def effect(self) -> Effect | None:
        return self.kind and _effect(self.kind, self.torch_result, self.paddle_result)
