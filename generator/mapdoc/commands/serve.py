"""Build the site, serve it on this machine alone, and reload open pages after each edit.

Example:
  mapdoc serve --port 8080 --lang zh
"""

import signal
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from mapdoc.commands.html import add_language_option
from mapdoc.core.errors import CannotRun
from mapdoc.core.stamps import stamps
from mapdoc.findings.finding import Unreadable
from mapdoc.records.project import MAPPINGS, Project
from mapdoc.website.inputs import Inputs
from mapdoc.website.server import LOOPBACK, Preview

POLL_SECONDS = 0.4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    add_language_option(parser)


def run(options: Namespace) -> int:
    root = Project.current().root
    # Being stopped should remove the scratch folder, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with TemporaryDirectory(prefix="mapdoc-serve-") as scratch:
        out = Path(scratch).resolve()
        # A process of its own sees edits to mapdoc itself, and gives its memory back.
        command = [sys.executable, "-P", "-m", "mapdoc", "html", "--out", str(out)]
        command += ["--lang", options.lang] if options.lang else []
        try:
            server = Preview(out, options.port)
        except (OSError, OverflowError) as error:
            message = f"cannot listen on port {options.port}: {error}. Try `--port`."
            raise CannotRun(message) from None
        with server:
            return _serve(
                server, root, partial(subprocess.call, command, stdout=subprocess.DEVNULL)
            )


def _serve(server: Preview, root: Path, build: Callable[[], int]) -> int:
    seen = _state(root)
    code = build()
    if code not in (0, 1):
        return 2
    server.announce(clean=code == 0)
    Thread(target=server.serve_forever, daemon=True).start()
    print(f"Serving http://{LOOPBACK}:{server.server_port}/ until Ctrl-C.", flush=True)
    while True:
        time.sleep(POLL_SECONDS)
        if (now := _state(root)) != seen:
            seen = now
            clean = build() == 0
            server.announce(clean=clean)
            print("Built again." if clean else "The build had problems.", flush=True)


def _state(root: Path) -> object:
    try:
        return vars(Inputs(Project(root)))
    except (CannotRun, Unreadable):
        # The settings are broken. The build will say how, and an edit may mend them.
        return stamps(root / MAPPINGS)
