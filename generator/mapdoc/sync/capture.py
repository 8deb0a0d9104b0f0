"""Taking a snapshot, with one worker process for each framework."""

import json
import os
import subprocess
from collections.abc import Collection, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mapdoc.core.errors import CannotRun
from mapdoc.core.interpreter import HOW_TO_GET_FRAMEWORKS, worker_command
from mapdoc.core.markdown import one_line
from mapdoc.core.parallel import parallel_map
from mapdoc.core.source import Source
from mapdoc.observed.listing import Listing, listing_path, listing_text
from mapdoc.observed.snapshot import Snapshot
from mapdoc.records.libraries import FRAMEWORKS, LIBRARIES
from mapdoc.records.naming import is_api_name, library_of
from mapdoc.records.project import CONFIG

TIME_LIMIT_SECONDS = 600


class _ReadFailure(NamedTuple):
    """Why a library could not be read."""

    cause: str
    installed: bool = True


def take_snapshot(
    python: str, also: Iterable[str], chosen: Collection[str]
) -> tuple[Snapshot, list[str]]:
    """Read the frameworks installed in `python`. Returns the snapshot and any warnings.

    `also` names APIs to look up outside the usual namespaces. An unreadable framework raises
    `CannotRun`. An add-on such as torchvision is skipped instead, unless it is in `chosen`.
    """
    names = sorted({str(name) for name in also if is_api_name(name)})
    results = parallel_map(lambda framework: _read_framework(python, framework, names), FRAMEWORKS)
    listings, warnings = {}, []
    for name, result in zip(FRAMEWORKS, results, strict=True):
        if isinstance(result, Listing):
            listings[name] = result
            continue
        message = f"{python} could not read {name}: {result.cause.rstrip('.')}."
        leader = LIBRARIES[name].follows
        if leader is None:
            raise CannotRun(f"{message} {HOW_TO_GET_FRAMEWORKS}")
        message += f" Install the {name} that was built for its {leader}, from the same index"
        if name in chosen:
            raise CannotRun(f"{message}, or take `{name}` out of `frameworks` in {CONFIG}.")
        if result.installed:
            warnings.append(f"{message}. Until then the snapshot is without it.")
    return Snapshot(listings), warnings


def _read_framework(python: str, framework: str, names: list[str]) -> Listing | _ReadFailure:
    worker = worker_command(python, "mapdoc.sync.worker.walk", "main")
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
            return _ReadFailure(f"it took over {TIME_LIMIT_SECONDS} s")
        if not answer.exists():
            lines = process.stderr.strip().splitlines() or [f"it ended with {process.returncode}"]
            return _ReadFailure(lines[-1])
        found = json.loads(answer.read_bytes())
    if "error" in found:
        return _ReadFailure(one_line(found["error"]), found["installed"])
    text = listing_text(framework, found["version"], found["entries"])
    return Listing(Source(listing_path(framework), text))
