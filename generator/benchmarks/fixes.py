"""How many of the caveats that can be mended have a fix.

  python generator/benchmarks/fixes.py           the figures
  python generator/benchmarks/fixes.py --gaps    also the most used that have only a written remedy

A caveat counts if it concerns the call itself, and has a fix, is avoided or has a written remedy.
Its weight is the use count of its API, as `usage.py --write` stores it.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.records.model import Caveat, LaterUse
from mapdoc.website.search_index import USAGE


class WeightedCaveat(NamedTuple):
    api: str
    uses: int
    caveat: Caveat

    @property
    def is_mended(self) -> bool:
        return bool(self.caveat.fix or self.caveat.avoided)


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("--gaps", action="store_true")
    options = parser.parse_args()
    caveats = mendable_caveats()
    share("With a fix, or avoided", caveats)
    share("With a fix, of those not avoided", [one for one in caveats if not one.caveat.avoided])
    if options.gaps:
        gaps = [one for one in caveats if not one.is_mended]
        for api, uses, caveat in sorted(gaps, key=lambda one: -one.uses)[:60]:
            print(f"{uses}\t{api}\t{(caveat.note.en or '')[:160]}")


def mendable_caveats() -> list[WeightedCaveat]:
    """The uses of an alias count for its real record."""
    catalogue = load_catalogue(packaged_project())
    counts = json.loads(USAGE.read_text())
    uses: Counter[str] = Counter()
    for mapping in catalogue.mappings.values():
        uses[(catalogue.canonical(mapping.api) or mapping).api] += counts.get(mapping.api, 0)
    return [
        WeightedCaveat(mapping.api, uses[mapping.api], caveat)
        for mapping in catalogue.mappings.values()
        for caveat in mapping.caveats
        if concerns_the_call(caveat) and (caveat.fix or caveat.avoided or caveat.remedy)
    ]


def concerns_the_call(caveat: Caveat) -> bool:
    is_only_later = bool(caveat.inputs) and {*caveat.inputs} <= {*get_args(LaterUse)}
    return not (caveat.is_aside or is_only_later)


def share(what: str, caveats: Sequence[WeightedCaveat]) -> None:
    mended = [one for one in caveats if one.is_mended]
    by_use = sum(one.uses for one in mended) / sum(one.uses for one in caveats)
    counted = f"{len(mended):,} of {len(caveats):,} ({len(mended) / len(caveats):.1%})"
    print(f"{what}: {by_use:.1%} by use, {counted}")


if __name__ == "__main__":
    main()
