"""Fetch every manual page that the records link to, and check that it has the link's anchor.

A link is broken if its page is gone (404 or 410) or lacks the anchor. After any other failure it
is "not checked". A server's `Retry-After` is obeyed for up to two minutes. The exit code is 1 if a
link is broken or not checked, or a record does not load.

Example:
  mapdoc links 'torch.nn.*'
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from typing import get_args

from mapdoc.catalogue.links import is_web_url
from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.patterns import matching
from mapdoc.core.arguments import positive
from mapdoc.core.terminal import printable
from mapdoc.link_check.check import LinkStatus, check_links, links_of
from mapdoc.records.project import Project


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("apis", nargs="*", metavar="API", help="names or `*` patterns (default: all)")
    add(
        "--mirror",
        type=_mirror,
        action="append",
        default=[],
        metavar="FROM=TO",
        help="fetch addresses that start with FROM from TO instead",
    )
    add("-j", "--jobs", type=positive, default=4, help="how many pages to fetch at once (4)")
    add("--timeout", type=positive, default=30, help="seconds to wait for a server (30)")


def _mirror(text: str) -> tuple[str, str]:
    start, _, replacement = text.partition("=")
    if not (start and is_web_url(replacement)):
        raise ArgumentTypeError(f"`{text}` is not FROM=TO, with an http or https address as TO")
    return start, replacement


def run(options: Namespace) -> int:
    project = Project.current()
    catalogue = load_catalogue(project)
    catalogue.require_records(project)
    known = catalogue.mappings
    chosen = {api: known[api] for name in options.apis or ["*"] for api in matching(name, known)}
    for problem in catalogue.problems:
        print(printable(str(problem)))
    links = links_of(project, chosen.values())
    counts: Counter[LinkStatus] = Counter()
    for link in check_links(links, dict(options.mirror), options.jobs, options.timeout):
        counts[link.status] += 1
        if link.cause:
            more = f" (and {len(link.paths) - 1} more)" * (len(link.paths) > 1)
            print(printable(f"{link.paths[0]}{more}: {link.status}: {link.url} ({link.cause})"))
    print("Links:", ", ".join(f"{counts[name]} {name}" for name in get_args(LinkStatus)) + ".")
    return int(bool(counts["broken"] or counts["not checked"] or catalogue.problems))
