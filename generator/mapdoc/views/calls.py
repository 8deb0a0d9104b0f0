"""An example from the signatures and rows, for a page that has none."""

from collections.abc import Sequence

from mapdoc.catalogue.mapping import Variant
from mapdoc.conversion.operators import is_statement
from mapdoc.conversion.samples import sample_conversion
from mapdoc.records.model import Example
from mapdoc.records.signature import bare_names


def sample_example(api: str, variant: Variant, shown: Sequence[str] = ()) -> Example | None:
    """A call with the required arguments, those that moved, and those named in `shown`."""
    moved = [pair.name for pair in variant.pairs if pair.moved]
    for names in ([*shown, *moved], shown):
        torch, conversion = sample_conversion(api, variant, bare_names(names))
        if conversion.code:
            result = "" if is_statement(api) else "result = "
            return Example(torch=f"{result}{torch}", paddle=f"{result}{conversion.code}")
    return None
