"""The `--paddle` option: which measured release stands for the one that a reader has."""

import re
import sys
from argparse import ArgumentParser

from mapdoc.catalogue.load import packaged_project
from mapdoc.core.errors import CannotRun
from mapdoc.core.versions import release_order
from mapdoc.observed.releases import stored_releases
from mapdoc.records.project import Project

# Two or three numbers, and any suffix such as `.post118`.
_VERSION = re.compile(r"v?(\d{1,9}\.\d{1,9}(\.\d{1,9})?)([-.+]?[a-z][\w.+]*)?")


def add_paddle_option(parser: ArgumentParser) -> None:
    parser.add_argument("--paddle", metavar="VERSION", help="write calls for this release, as 3.2")


def chosen_release(project: Project, asked: str | None) -> str | None:
    """The release to write calls for, or None if every record is already written for it.

    A release that was not measured gets the last measured one before it, with a notice on stderr.
    """
    if asked is None:
        return None
    # A project's own records may describe another release than the packaged ones.
    projects = (packaged_project(), project)
    described = {one.settings.frameworks.get("paddle", "") for one in projects} - {""}
    measured = {release for one in projects for release in stored_releases(one).torch_versions}
    known = sorted(described | measured, key=release_order)

    version = _VERSION.fullmatch(asked.strip())
    wanted = release_order(version[1]) if version else ()
    # Cut to the same length, 3.2.2 counts as 3.2.
    not_newer = [one for one in known if wanted and release_order(one)[: len(wanted)] <= wanted]
    if not not_newer:
        raise CannotRun(
            f"`--paddle` takes a release from {known[0]} on. Measured: {', '.join(known)}."
        )
    chosen = not_newer[-1]
    if release_order(chosen)[: len(wanted)] != wanted:
        notice = f"Paddle {asked.strip()} is unmeasured. These calls are for {chosen}."
        print(notice, file=sys.stderr)
    return None if described == {chosen} else chosen
