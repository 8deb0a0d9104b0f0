"""Serve the site on this machine alone. Open pages follow each edit, and show what lint finds.

Example:
  mapdoc serve --port 8080 --lang zh
"""

import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from mapdoc.commands.html import add_language_option
from mapdoc.core.errors import CannotRun
from mapdoc.core.terminal import printable
from mapdoc.findings.baseline import Baseline
from mapdoc.findings.finding import Finding
from mapdoc.findings.result import without_ignored
from mapdoc.lint.check import Context, check_all
from mapdoc.lint.engine import Linter
from mapdoc.lint.merging import one_per_line
from mapdoc.lint.rules import checks_in
from mapdoc.records.project import Project
from mapdoc.upstream.render.files import markdown_pages
from mapdoc.website.build import require_site_libraries


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    add_language_option(parser)


def run(options: Namespace) -> int:
    root = Project.current().root
    require_site_libraries()  # Before the imports below, which fail without them.
    from mapdoc.website.preview.live import Linters, LiveSite
    from mapdoc.website.preview.server import LOOPBACK, Server
    from mapdoc.website.preview.watching import follow_edits

    try:
        server = Server(options.port)
    except (OSError, OverflowError) as error:
        raise CannotRun(f"cannot listen on port {options.port}: {error}. Try `--port`.") from None
    # SIGTERM must remove the scratch folder, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Switch threads often, so that requests stay quick while the catalogue is reloaded.
    sys.setswitchinterval(0.001)
    with server, TemporaryDirectory(prefix="mapdoc-serve-", ignore_cleanup_errors=True) as scratch:
        linters = Linters(_lint_each_alone, _lint_in_catalogue)
        server.site = LiveSite(root, options.lang, Path(scratch).resolve(), markdown_pages, linters)
        server.site.response("index.html")  # The first page starts Sphinx, which takes seconds.
        Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving http://{LOOPBACK}:{server.server_port}/ until Ctrl-C.", flush=True)
        follow_edits(server.site, _Terminal().report)
    return 0


class _Terminal:
    """Prints the list of problems whenever it differs from the one printed last."""

    def __init__(self) -> None:
        self._printed: list[str] = []

    def report(self, problems: list[str]) -> None:
        if problems != self._printed:
            print("\n".join(map(printable, problems)) or "No problems.", file=sys.stderr)
            self._printed = problems


def _lint_each_alone(project: Project, paths: list[str]) -> list[Finding]:
    """Lint the files without loading the catalogue, so without the rules that span files."""
    incomplete_rules = frozenset(check.name for check in checks_in("catalogue"))
    sources = list(filter(None, map(project.read, paths)))
    checked = check_all(sources, Context.of(project)._replace(incomplete_rules=incomplete_rules))
    results = (without_ignored(one.result) for one in checked if one.result)
    return one_per_line(Baseline.read(project).excuse(results))


def _lint_in_catalogue(project: Project, paths: list[str]) -> list[Finding]:
    """Lint the files with every rule, as `mapdoc lint` does."""
    linter = Linter(project, cached=True)
    results = linter.with_evidence(linter.results(paths))
    if linter.cache:
        linter.cache.save()
    return one_per_line(Baseline.read(project).excuse(results))
