"""What a record can tell `mapdoc verify` about calling its API."""

from typing import Annotated as Key
from typing import NamedTuple

from mapdoc.records.fields import NO_ENTRIES, Entries, Text


class Probe(NamedTuple):
    """Help for `mapdoc verify`, where generic calls do not fit."""

    inputs: Key[Entries, "Python, in torch: a value for each parameter named."] = NO_ENTRIES
    skip: Key[Text | None, "Why the API is not called."] = None
    at: int = 0
