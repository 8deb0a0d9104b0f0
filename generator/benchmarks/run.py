"""Time every command beside its peers, and print the tables of the manual's benchmarks page.

Progress goes to stderr. The exit code is 1 if a command failed, and 0 if a target is only missed.
Ctrl-C ends the run, and keeps the figures measured so far.

Example:
  make bench BENCH="lint html --sizes catalogue large"
  make bench BENCH="--sizes large --write"
  make bench BENCH="--sizes upstream catalogue package --pages DIR --package timm --write"
"""

import shutil
import sys
import time
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from pathlib import Path
from tempfile import TemporaryDirectory

import cases
import scenes
from measure import Failed, Patience
from report import cell, figures, verdicts, with_figures
from results import Results
from scenes import LARGE, OWN_SIZES, PACKAGE, PROGRAM, UPSTREAM, Scene

from mapdoc.core.files import write_atomically

PAGE = scenes.REPOSITORY / "site/docs/benchmarks.md"
SIZES = (UPSTREAM, PACKAGE, PROGRAM, *OWN_SIZES)
_FOLDER_OPTIONS = {UPSTREAM: "pages", PACKAGE: "package"}
_STARTED = time.monotonic()


def main() -> int:
    options = _options()
    results = Results()
    try:
        _time_sizes(options, results)
    except KeyboardInterrupt:
        results.failures.append("The run was interrupted, so later cases are missing.")
    measured = figures(results, _command_line(options))
    print(measured, verdicts(results), sep="\n", end="")
    if options.write:
        page = PAGE.read_text(encoding="utf-8")
        write_atomically(PAGE, with_figures(page, measured, options.sizes))
    return 1 if results.failures else 0


def _time_sizes(options: Namespace, results: Results) -> None:
    with TemporaryDirectory(prefix="mapdoc-bench-") as scratch:
        product = Path(scratch, "product")
        scenes.freeze_product(product)
        for size in (size for size in SIZES if size in options.sizes):
            wanted = options.commands or cases.USUAL
            commands = [name for name in cases.possible_at(size) if name in wanted]
            option = _FOLDER_OPTIONS.get(size)
            if commands and option and not getattr(options, option):
                results.skipped.append(f"The size `{size}` was skipped: it needs `--{option} DIR`.")
            elif commands:
                root = Path(scratch, size)
                _time_commands(_scene(size, product, root, options), commands, results)
                shutil.rmtree(root)


def _scene(size: str, product: Path, root: Path, options: Namespace) -> Scene:
    if size == UPSTREAM:
        return scenes.upstream_scene(options.pages.resolve(), root)
    if size == PACKAGE:
        return scenes.package_scene(options.package.resolve(), root)
    if size == PROGRAM:
        root.mkdir()
        return Scene(size, root, Patience())
    return scenes.own_scene(size, product, root, options.records)


def _time_commands(scene: Scene, commands: list[str], results: Results) -> None:
    size = scene.size
    results.amounts[size] = scene.amount
    for command in commands:
        try:
            for case, cost in cases.COMMANDS[command](scene):
                results.costs[size, case] = cost
                _log(f"{size:<10}{case:<36}{cell(cost)}")
        except Failed as failure:
            results.failures.append(f"Timing `{command}` failed at the size `{size}`.")
            _log(str(failure))


def _log(message: str) -> None:
    minutes, seconds = divmod(int(time.monotonic() - _STARTED), 60)
    print(f"{minutes:2}:{seconds:02} {message}", file=sys.stderr, flush=True)


def _command_line(options: Namespace) -> str:
    """What repeats this run, without the paths on this machine."""
    words = [*options.commands]
    words += ["--sizes", *options.sizes] if options.sizes != SIZES else []
    words += ["--records", str(options.records)] if LARGE in options.sizes else []
    words += ["--pages", "DIR"] if options.pages else []
    words += ["--package", options.package.resolve().name] if options.package else []
    return f'make bench BENCH="{" ".join(words)}"'


def _options() -> Namespace:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    names = ", ".join(cases.COMMANDS)
    parser.add_argument(
        "commands", nargs="*", metavar="COMMAND", help=f"{names}; default: all but verify-all"
    )
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES, help="default: all")
    parser.add_argument("--records", type=int, default=25_000, help="in the large set (25000)")
    parser.add_argument("--pages", type=Path, metavar="DIR", help="upstream's Markdown pages")
    parser.add_argument(
        "--package", type=Path, metavar="DIR", help="torch code to scan, such as timm"
    )
    parser.add_argument("--write", action="store_true", help="put the tables in the manual")
    options = parser.parse_args()
    if unknown := set(options.commands) - set(cases.COMMANDS):
        parser.error(f"there is no benchmark `{min(unknown)}`; choose from {names}")
    for folder in (options.pages, options.package):
        if folder and not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return options


if __name__ == "__main__":
    sys.exit(main())
