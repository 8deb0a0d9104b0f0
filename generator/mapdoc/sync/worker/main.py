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
    version = import_module(framework).__version__.partition("+")[0]
    describe = import_module(f"mapdoc.sync.worker.{LIBRARIES[framework].read_as}_calls").describe
    entries = Walk(framework, describe).entries(json.loads(Path(request).read_bytes()))
    Path(answer).write_text(json.dumps({"version": version, "entries": entries}))
