"""Remedies: Paddle code that gives torch's result for a caveat's example.

A record may write one. Otherwise it is the example's torch half, converted with the caveat's fix.
"""

import ast
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mapdoc.calls.facts import Circumstances
from mapdoc.calls.syntax import free_names, parse_module
from mapdoc.catalogue.load import packaged_mapping
from mapdoc.catalogue.mapping import Mapping
from mapdoc.catalogue.traits import traits_of
from mapdoc.conversion.usual import convert_usual_code
from mapdoc.records.model import Caveat
from mapdoc.records.shims import Shim, shims_needed, source_of


class Remedy(NamedTuple):
    code: str
    shims: tuple[Shim, ...] = ()
    apis: frozenset[str] = frozenset()
    """The APIs whose records were used to convert the code."""

    @property
    def whole(self) -> str:
        return f"{source_of(self.shims)}\n\n{self.code}" if self.shims else self.code


def remedy_of(real: Mapping, caveat: Caveat) -> Remedy | None:
    """The remedy that the record writes, or else the one derived from the caveat's example."""
    if caveat.remedy:
        return Remedy(caveat.remedy.strip("\n"), shims_used(real.shims, caveat.remedy))
    return derived_remedy(real, caveat)


def shims_used(shims: Sequence[Shim], code: str | None) -> tuple[Shim, ...]:
    """The shims among these that the code needs in order to run."""
    tree = parse_module(code) if code and any(shim.name in code for shim in shims) else None
    return shims_needed(shims, free_names(tree)) if tree else ()


def derived_remedy(real: Mapping, caveat: Caveat) -> Remedy | None:
    """The caveat's example, converted. None unless the caveat has a fix or is avoided."""
    is_mendable = (caveat.fix or caveat.avoided) and caveat in real.caveats
    return converted_example(real, real.caveats.index(caveat)) if is_mendable else None


@lru_cache(maxsize=4096)
def converted_example(real: Mapping, place: int) -> Remedy | None:
    """The torch half of a caveat's example, converted with its fix. None if that fails."""
    caveat = real.caveats[place]
    if not (caveat.example and caveat.example.torch):
        return None
    certain = Caveat(fix=caveat.fix)
    forced = real._replace(caveats=tuple(certain if one is caveat else one for one in real.caveats))

    def load(api: str) -> Mapping | None:
        found = real if api == real.api else packaged_mapping(api)
        return forced if found and found.api == real.api else found

    if (tree := parse_module(caveat.example.torch)) is None:
        return None
    code = convert_usual_code(
        tree, load, lambda _, found: Circumstances(traits_of(found.api)), member=real.api
    )
    if code.why or not any(use.mapping is forced for use in code.uses):
        return None
    return Remedy(ast.unparse(code.tree), code.shims, frozenset(use.api for use in code.uses))
