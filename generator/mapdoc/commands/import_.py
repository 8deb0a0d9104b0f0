"""Turn upstream's Markdown pages, old layout or new, and its index into records in `mappings/`.

Nothing is corrected silently: what stays prose, contradicts the table or will be supplied by the
glossary is reported with file and line. A record that you wrote or edited is kept. The exit code
is 1 if a file could not be imported or a record was kept, and 0 if there are only remarks.

A page may have up to 1 MiB, and the index 32 MiB.

Example:
  mapdoc import ../docs/docs/guides/model_convert/convert_from_pytorch
"""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from mapdoc.core.errors import CannotRun
from mapdoc.core.terminal import printable
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.upstream.importer.corpus import Corpus
from mapdoc.upstream.importer.store import store


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("pages", type=Path, metavar="DIR", help="a folder of pages, or one page")
    parser.add_argument("--force", action="store_true", help="overwrite records that were edited")


def run(options: Namespace) -> int:
    if not options.pages.exists():
        raise CannotRun(f"{options.pages} does not exist.")
    project = Project.around(Path.cwd()) or Project(Path.cwd())
    corpus = Corpus(options.pages, project.glossary)
    if not corpus.records and not corpus.findings:
        raise CannotRun(f"{options.pages} holds no mapping pages and no index entries.")
    outcome = store(project, corpus.records, force=options.force)
    for finding in corpus.findings:
        print(printable(str(finding)))
    for path in outcome.refused:
        print(f"{MAPPINGS}/{path}: kept, as you wrote or edited it. `--force` overwrites it.")
    sys.stdout.flush()
    for rule, count in Counter(finding.rule for finding in corpus.findings).most_common():
        print(f"{count:6} {rule}", file=sys.stderr)
    print(f"Records in {project.root / MAPPINGS}: {outcome}.", file=sys.stderr)
    return int(bool(outcome.refused) or any(f.severity == "error" for f in corpus.findings))
