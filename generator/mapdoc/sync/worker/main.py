"""The process that reads one framework. It writes its answer last, so a crash leaves none."""

import json
import sys
import warnings
from importlib import import_module
from pathlib import Path

from mapdoc.records.libraries import LIBRARIES
from mapdoc.sync.worker.walk import Walk


def main() -> None:
    framework, request, answer = sys.argv[1:]
    warnings.simplefilter("ignore")
    try:
        version = import_module(framework).__version__.partition("+")[0]
    except Exception as error:  # A library that was built for another torch may raise anything.
        installed = not (isinstance(error, ModuleNotFoundError) and error.name == framework)
        cause = f"{type(error).__name__}: {error}"
        Path(answer).write_text(json.dumps({"error": cause, "installed": installed}))
        return
    describe = import_module(f"mapdoc.sync.worker.{LIBRARIES[framework].read_as}_calls").describe
    entries = Walk(framework, describe).entries(json.loads(Path(request).read_bytes()))
    Path(answer).write_text(json.dumps({"version": version, "entries": entries}))
