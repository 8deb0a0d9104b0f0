"""What a record can tell `mapdoc verify` about calling its API."""

from typing import Annotated as Key
from typing import Literal, NamedTuple

from mapdoc.records.fields import NO_ENTRIES, Entries, Text

Comparison = Literal["value", "magnitude", "shape"]


class Probe(NamedTuple):
    """Help for `mapdoc verify`, where generic calls do not fit."""

    calls: Key[
        tuple[str, ...],
        "Python, in torch: whole calls for the probes to start from. Without them, those of the "
        "packaged record or of the API's family are used. Write a method as "
        "`sample(2, 3).mv(sample(3))`, and a distribution with `.log_prob(…)` after it. Write a "
        "layer with its input, as `torch.nn.Linear(3, 2)(sample(2, 3))`. `sample(3, 3)` has "
        "distinct values between 0 and 1, and `signed(3, 3)` both signs. For torchvision there are "
        "`photo` (a tensor), `picture` (a PIL image), `boxes` and `rois`.",
    ] = ()
    inputs: Key[
        Entries,
        "Python, in torch: a value for each parameter named. `self` is a method's receiver, "
        "and `forward` what a layer is called with.",
    ] = NO_ENTRIES
    fixed: Key[tuple[str, ...], "Parameters that probes must not vary."] = ()
    compare: Key[Comparison | None, "What to compare, where signs or values are arbitrary."] = None
    skip: Key[Text | None, "Why the API is not called."] = None
    at: int = 0
