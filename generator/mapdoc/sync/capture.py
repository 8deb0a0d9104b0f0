"""Taking a snapshot: one process for each framework, side by side."""

import json
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from mapdoc.core.errors import CannotRun
from mapdoc.core.interpreter import HOW_TO_GET_FRAMEWORKS, worker_command
from mapdoc.core.parallel import parallel_map
from mapdoc.core.source import Source
from mapdoc.observed.listing import Listing, listing_path, listing_text
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import FRAMEWORKS
from mapdoc.records.naming import is_api_name, library_of

TIME_LIMIT_SECONDS = 600


def take_snapshot(python: str, also: Iterable[str]) -> Snapshot:
    """What `python` has installed. `also` names what to look up besides the usual namespaces."""
    names = sorted({str(name) for name in also if is_api_name(name)})
    listings = parallel_map(lambda framework: _scan(python, framework, names), FRAMEWORKS)
    return Snapshot(dict(zip(FRAMEWORKS, listings, strict=True)))


def _scan(python: str, framework: str, names: list[str]) -> Listing:
    worker = worker_command(python, "mapdoc.sync.worker.main", "main")
    with TemporaryDirectory(prefix="mapdoc-") as scratch:
        request, answer = Path(scratch, "request.json"), Path(scratch, "answer.json")
        request.write_text(json.dumps([name for name in names if library_of(name) == framework]))
        try:
            process = subprocess.run(
                [*worker, framework, request, answer],
                cwd=scratch,
                env={**os.environ, "PYTHONHASHSEED": "0"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=TIME_LIMIT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise CannotRun(f"reading {framework} took over {TIME_LIMIT_SECONDS} s.") from None
        if not answer.exists():
            lines = process.stderr.strip().splitlines() or [f"it ended with {process.returncode}"]
            raise CannotRun(
                f"{python} could not read {framework}: {lines[-1]}. {HOW_TO_GET_FRAMEWORKS}"
            )
        found = json.loads(answer.read_bytes())
    text = listing_text(framework, found["version"], found["entries"])
    return Listing(Source(listing_path(framework), text))
