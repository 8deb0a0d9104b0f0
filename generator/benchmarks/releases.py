"""How many of the most used APIs have a call that was seen to work on each older release of Paddle.

  python generator/benchmarks/releases.py           the figures, from the stored results
  python generator/benchmarks/releases.py --gaps    also the APIs that have no such call

An API counts as working only if the plain call of each of its overloads that converts does.
"""

import json
from argparse import ArgumentParser
from collections import defaultdict

from mapdoc.catalogue.load import packaged_project
from mapdoc.observed.releases import stored_releases
from mapdoc.reading.reference import Reference
from mapdoc.views.calls import plainest_calls
from mapdoc.website.search_index import USAGE

_MOST_USED = 200


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("--gaps", action="store_true")
    options = parser.parse_args()
    uses = json.loads(USAGE.read_text())
    apis = sorted(uses, key=uses.get, reverse=True)[:_MOST_USED]
    for release in stored_releases(packaged_project()).torch_versions:
        reference, by_standing = Reference(packaged_project(), release), defaultdict(list)
        for api in apis:
            by_standing[standing(reference, api)].append(api)
        print(f"{release}:", ", ".join(f"{len(some)} {key}" for key, some in by_standing.items()))
        for key, some in by_standing.items() if options.gaps else ():
            if key != "work":
                print(f"  {key}:", *some)


def standing(reference: Reference, api: str) -> str:
    resolved = reference.name(api).resolved
    calls = plainest_calls(resolved) if resolved else []
    if any(call.why and call.why.reason == "needs-paddle" for call in calls):
        return "name the release that they need"
    tried = [call.spelt.is_tried for call in calls if call.spelt]
    return "have no call on any release" if not tried else "work" if all(tried) else "are not tried"


if __name__ == "__main__":
    main()
