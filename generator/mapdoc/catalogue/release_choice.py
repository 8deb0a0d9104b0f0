"""The `--paddle` option: which measured release answers for the one that a reader has."""

import re
import sys
from argparse import ArgumentParser

from mapdoc.catalogue.load import packaged_project
from mapdoc.core.errors import CannotRun
from mapdoc.observed.releases import release_order, stored_releases
from mapdoc.records.project import Project


def add_paddle_option(parser: ArgumentParser) -> None:
    parser.add_argument("--paddle", metavar="VERSION", help="write calls for this release, as 3.2")


def chosen_release(project: Project, asked: str | None) -> str | None:
    """None for the catalogue's. One that was not measured gets the one before it, and a notice."""
    if asked is None:
        return None
    own = packaged_project().settings.frameworks["paddle"]
    stored = (stored_releases(each).torch_versions for each in (packaged_project(), project))
    known = sorted({own}.union(*stored), key=release_order)
    match = re.fullmatch(r"v?(\d{1,9}\.\d{1,9}(\.\d{1,9})?)([-.+]?[a-z][\w.+]*)?", asked.strip())
    wanted = release_order(match[1]) if match else ()
    before = [one for one in known if wanted and release_order(one)[: len(wanted)] <= wanted]
    if not before:
        raise CannotRun(
            f"`--paddle` takes a release from {known[0]} on. Measured: {', '.join(known)}."
        )
    if release_order(before[-1])[: len(wanted)] != wanted:
        print(
            f"Paddle {asked.strip()} is unmeasured. These calls are for {before[-1]}.",
            file=sys.stderr,
        )
    return None if before[-1] == own else before[-1]
