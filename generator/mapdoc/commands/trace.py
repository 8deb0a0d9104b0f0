"""Run your torch program, replay its calls in Paddle, and say which lines differ.

Options come before the program; all that follows it is its own. The report follows the program's
output, unless `--out` names a file. The exit code is 1 for a silent error or a crash, or else 2
where the program failed, the replay did not finish, or nothing could be compared.

Floats agree within 1e-4 of the largest value plus ten times torch's own rounding error, or within
the tolerances of `verify`. The change in a running mean may be off by 1.2e-7 of the input's mean
magnitude. What torch leaves open, such as the gradient at a kink, is no difference unless a caveat
describes it.

Each call in your source keeps its first eight shapes, and up to 32 kinds of options and data.
Inputs of over a million elements lose rows of their batch. A call that still has over eight
million, or whose results have over five million, is not compared. Changed arguments are compared up
to 200,000 elements. Of the first eight optimisers that a line builds, up to 24 updates of a corner
of a few parameters are.

Example:
  mapdoc trace --lang en train.py --epochs 1
  mapdoc trace --timeout 60 --format html --out trace.html -m mypackage.train
"""

import math
import os
import signal
import subprocess
from argparse import REMAINDER, ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from mapdoc.catalogue.load import reference_project
from mapdoc.core.errors import CannotRun
from mapdoc.core.interpreter import (
    HOW_TO_GET_FRAMEWORKS,
    add_python_option,
    find_interpreter,
    interpreter_of_clone,
)
from mapdoc.reading.reference import Reference
from mapdoc.records.project import Project
from mapdoc.running.pool import require_fork
from mapdoc.scan.output import Output, add_report_arguments
from mapdoc.trace.dispatch import replay
from mapdoc.trace.recording import on_stop, record
from mapdoc.trace.results import run_of

# This must run on any Python. Like a worker, it ignores a folder named `paddle` in the current one.
_SAY_WHAT_IT_LACKS = """
import sys
if sys.version_info < (3, 10):
    sys.stdout.write("is older than Python 3.10")
    sys.exit()
from importlib.util import find_spec
sys.path = list(filter(None, sys.path))
lacking = [name for name in ("torch", "paddle") if not find_spec(name)]
sys.stdout.write("has no " + " and no ".join(lacking) if lacking else "")
"""


def add_arguments(parser: ArgumentParser) -> None:
    add_python_option(parser)
    add_report_arguments(parser)
    add = parser.add_argument
    add("--timeout", type=float, metavar="SECONDS", help="stop the program after this time")
    add("-m", dest="module", nargs=REMAINDER, help="MODULE [ARG...]: run it as `python -m` does")
    add("script", nargs=REMAINDER, metavar="SCRIPT [ARG...]", help="the program and its arguments")


def run(options: Namespace) -> int:
    program = _program(options)
    if options.timeout is not None and not 0 < options.timeout < math.inf:
        raise CannotRun("`--timeout` takes a number of seconds above 0.")
    reference = Reference(reference_project())
    # Fail on a broken glossary now, and not after the program has run.
    reference.name("torch.abs")
    output = Output(options, reference, [program[1] if options.script else os.curdir])
    project = Project.around(Path.cwd())
    python = find_interpreter(project.root if project else Path.cwd(), options.python)
    _require_frameworks(python)
    # Every stop signal raises KeyboardInterrupt, so that the recorded data is always deleted.
    with on_stop(signal.default_int_handler), TemporaryDirectory(prefix="mapdoc-trace-") as folder:
        recording = record(python, program, Path(folder), options.timeout)
        replayed = replay(python, reference, recording.entries, Path(folder))
    if replayed.release:
        reference = output.wording.reference = Reference(reference.project, replayed.release)
    traced = run_of(recording, replayed, reference, output.wording.phrases)
    has_gaps = any(one.reason in ("stopped", "failed") for one in traced.not_replayed)
    is_incomplete = traced.ending == "failed" or has_gaps or not traced.replayed
    return 1 if output.write_run(traced).is_grave else 2 if is_incomplete else 0


def _program(options: Namespace) -> list[str]:
    if options.module:
        return ["module", *options.module, *options.script]
    script = options.script[options.script[:1] == ["--"] :]
    if not script:
        raise CannotRun("name a script to run, or a module after `-m`.")
    if script[0].endswith(".ipynb"):
        raise CannotRun("it runs scripts. Export the notebook: `jupyter nbconvert --to script`.")
    if not os.path.isfile(script[0]):
        raise CannotRun(f"there is no file `{script[0]}`.")
    return ["script", *script]


def _require_frameworks(python: str) -> None:
    """Check the interpreter before the program runs, since that may take hours."""
    require_fork()
    command = [python, "-c", _SAY_WHAT_IT_LACKS]
    asked = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    if asked.returncode or asked.stdout.strip():
        fault = asked.stdout.decode(errors="replace").strip() or "has no torch"
        advice = "Name a newer one with `--python`." if "older" in fault else HOW_TO_GET_FRAMEWORKS
        if (other := interpreter_of_clone()) and other != python:
            advice += f" `make verify` installed one: `--python {other}`."
        raise CannotRun(f"{python} {fault}. {advice}")
