"""Build the site, serve it on this machine alone, and reload open pages after each edit.

Example:
  mapdoc serve --port 8080 --lang zh
"""

import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from threading import Thread

from mapdoc.catalogue.project import MAPPINGS, Project
from mapdoc.commands.html import add_language_option
from mapdoc.errors import CannotRun
from mapdoc.files import CACHE_FOLDER
from mapdoc.findings import Unreadable
from mapdoc.website.inputs import Inputs
from mapdoc.website.server import LOOPBACK, Preview
from mapdoc.website.stamps import stamps

POLL_SECONDS = 0.4


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    add_language_option(parser)


def run(options: Namespace) -> int:
    project = Project.current()
    out = project.file(f"{CACHE_FOLDER}/preview-{options.lang or 'all'}")
    # A process of its own sees edits to templates and to mapdoc itself, and gives memory back.
    build = [sys.executable, "-P", "-m", "mapdoc", "html", "--force", "--out", str(out)]
    build += ["--lang", options.lang] if options.lang else []
    try:
        server = Preview(out, options.port)
    except (OSError, OverflowError) as error:
        raise CannotRun(f"cannot listen on port {options.port}: {error}. Try `--port`.") from None
    with server:
        seen = _state(project.root)
        code = subprocess.run(build, stdout=subprocess.DEVNULL).returncode
        if code not in (0, 1):
            return 2
        server.announce(clean=code == 0)
        Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving http://{LOOPBACK}:{server.server_port}/ until Ctrl-C.", flush=True)
        while True:
            time.sleep(POLL_SECONDS)
            if (now := _state(project.root)) != seen:
                seen = now
                clean = subprocess.run(build, stdout=subprocess.DEVNULL).returncode == 0
                server.announce(clean=clean)
                print("Built again." if clean else "The build had problems.", flush=True)


def _state(root: Path) -> object:
    try:
        return vars(Inputs(Project(root)))
    except (CannotRun, Unreadable):
        # The settings are broken. The build will say how, and an edit may mend them.
        return stamps(root / MAPPINGS)
