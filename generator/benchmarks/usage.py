"""How much of the torch in some packages the catalogue covers.

  python generator/benchmarks/usage.py PATH...           the figures
  python generator/benchmarks/usage.py PATH... --gaps    also what has no record or does not convert
  python generator/benchmarks/usage.py PATH... --write   also renew the counts that rank search hits

An imported name is one that is reached through an import, as opposed to a member of a value.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from functools import partial

from mapdoc.catalogue.load import packaged_project
from mapdoc.core.parallel import parallel_map
from mapdoc.reading.reference import Reference
from mapdoc.reading.uses import JudgedUse
from mapdoc.records.naming import is_method
from mapdoc.scan.files import source_files
from mapdoc.scan.uses import scan_file
from mapdoc.views.warnings import GRAVE
from mapdoc.website.search_index import USAGE


def main() -> None:
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--gaps", action="store_true")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    reference = Reference(packaged_project())
    files = parallel_map(partial(scan_file, reference), source_files(options.paths))
    uses = [use for file in files for use in file.uses]
    imported = [use for use in uses if not is_method(use.api)]
    names = Counter(use.api for use in imported)
    recorded = {api: count for api, count in names.items() if reference.name(api).resolved}
    calls = [use for use in uses if use.is_call]
    share("Uses of imported names with a record", sum(recorded.values()), len(imported))
    share("Imported names with a record", len(recorded), len(names))
    for label, some in (("Calls", calls), ("Calls of imported names", imported)):
        some = [use for use in some if use.is_call]
        share(f"{label} that convert", sum(use.paddle is not None for use in some), len(some))
    share("Uses with a certain warning", sum(bool(certain(use)) for use in uses), len(uses))
    warnings = Counter((use.api, place) for use in uses for place in certain(use))
    if options.gaps:
        stuck = Counter((u.api, *u.why) for u in uses if u.why and u.why.reason != "inner")
        for (api, reason, name), count in stuck.most_common():
            print(f"{count}\t{api}\t{reason}\t{name * (name != api)}")
        for (api, place), count in warnings.most_common(60):
            measured = reference.name(api).caveats[place]
            mark = "grave" if measured.effect in GRAVE else "warning"
            print(f"{count}\t{api}\t{mark}\t{(measured.caveat.note.en or '')[:100]}")
    if options.write:
        counts = Counter(use.api for use in uses if reference.name(use.api).resolved)
        USAGE.write_text(json.dumps(dict(sorted(counts.items())), indent=0) + "\n")


def certain(use: JudgedUse) -> list[int]:
    return [met.at for met in use.caveats if met.applies == "yes" and not met.mended]


def share(what: str, part: int, whole: int) -> None:
    print(f"{what}: {part:,} of {whole:,} ({part / max(whole, 1):.1%})")


if __name__ == "__main__":
    main()
