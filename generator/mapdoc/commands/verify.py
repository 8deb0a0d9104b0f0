"""Run records against the real torch and Paddle, and store what was seen in mappings/_observed.

This runs the code in records: use it only on records that you would run yourself.
Of a Markdown mapping page it runs the examples, and stores nothing.

Against accidents, each run has a forked process, a scratch folder, 3 GiB of memory, a limit on CPU
time and no Python sockets. A probe may take a sixth of `--timeout`, and a guide five times it.
After 16 crashes or hangs, a record's probes stop.

`--check` forgives rounding, and calls that meet an `unsteady` caveat unless they are everyday
calls. A record must fail three times running to be a finding.

With `--release`, a parameter fails if any of its values does, and a lone variable passed for
`*sizes` is taken for a sequence. A fix whose caveat no probe meets is run only on the plain call.
Where no probe can be made, the examples are converted and run.

Example:
  mapdoc verify torch.fmod 'torch.nn.*Loss'
  mapdoc verify --release --python paddle-3.0/bin/python
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mapdoc.core.arguments import positive
from mapdoc.core.interpreter import add_python_option, find_interpreter
from mapdoc.records.project import Project
from mapdoc.upstream.recognition import could_be_page
from mapdoc.verify.releases.measuring import measure_release
from mapdoc.verify.verification import Options, Verification


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "apis",
        nargs="*",
        metavar="API",
        help="names, `*` patterns, records or Markdown pages (default: all, and the guides)",
    )
    add_python_option(parser)
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--check", action="store_true", help="run all again, write nothing, fail if stale")
    mode("--release", action="store_true", help="measure the other Paddle that --python has")
    add("--force", action="store_true", help="also run the records that have not changed")
    add("-q", "--quiet", action="store_true", help="print counts and findings, not differences")
    add("-j", "--jobs", type=positive, help="how many workers to start (default: by the work)")
    add(
        "--timeout",
        type=positive,
        default=30,
        help="CPU seconds for half an example (30); by the clock, four times as long",
    )


def run(options: Namespace) -> int:
    pages = [name for name in options.apis if could_be_page(name)]
    apis = [name for name in options.apis if name not in pages]
    has_records = bool(apis) or not pages
    # Pages need no project.
    project = Project.current() if has_records else Project.around(Path.cwd())
    project = project or Project(Path.cwd())
    python = find_interpreter(project.root, options.python)
    chosen = Options(
        apis, python, options.check, options.force, options.quiet, options.jobs, options.timeout
    )
    if options.release:
        return 1 if measure_release(project, chosen._replace(patterns=options.apis)) else 0
    findings = Verification(project, chosen).run() if has_records else 0
    findings += Verification(project, chosen).run_pages(pages) if pages else 0
    return 1 if findings else 0
