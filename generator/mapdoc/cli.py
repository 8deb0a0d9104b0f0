"""The command line: pick a command, load only that one, and turn failures into messages."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module

from mapdoc import __version__
from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Unreadable

COMMANDS = {
    "init": "start a project in this folder",
    "lint": "check records or Markdown pages (also `lint-mappings`)",
    "rule": "list the lint rules, or explain one",
    "show": "print one mapping",
    "scan": "say which differences your own code meets",
    "trace": "run a torch program, and say which lines differ in Paddle",
    "html": "build the site",
    "serve": "build the site, serve it and reload on edit",
    "new": "scaffold a record from the real signatures",
    "verify": "run records against the real frameworks",
    "sync": "take a new signature snapshot and update the records",
    "review": "say what a change means",
    "import": "turn upstream's Markdown pages into records",
    "render": "write records as upstream's Markdown pages",
    "links": "check the links to the manuals, over the network",
    "paconvert": "compare with, or write, PaConvert's rules",
    "schema": "print the JSON Schema of a record",
}


def main(argv: Sequence[str] | None = None) -> int:
    listing = "\n".join(f"  {name:<11}{job}" for name, job in COMMANDS.items())
    parser = _parser(
        "mapdoc",
        f"PyTorch to PaddlePaddle API mappings as data.\n\ncommands:\n{listing}\n\n"
        "Example:\n  mapdoc show torch.nn.Linear",
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the above")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="see `mapdoc COMMAND --help`")
    options = parser.parse_args(argv)
    return _run(options.command, f"mapdoc {options.command}", options.arguments, options.folder)


def lint_mappings(argv: Sequence[str] | None = None) -> int:
    return _run("lint", "lint-mappings", argv, None)


def _parser(program: str, description: str | None) -> argparse.ArgumentParser:
    # Without a width, argparse imports `shutil` to find one, which slows every start.
    formatter = partial(argparse.RawDescriptionHelpFormatter, width=80)
    parser = argparse.ArgumentParser(program, description=description, formatter_class=formatter)
    parser.add_argument("--version", action="version", version=f"mapdoc {__version__}")
    parser.add_argument("-C", dest="folder", metavar="DIR", help="run as if started in DIR")
    return parser


def _run(name: str, program: str, argv: Sequence[str] | None, folder: str | None) -> int:
    """Import and run the command `name`. Returns the exit code."""
    # Commands build large trees with few cycles; the default threshold rescans them constantly.
    gc.set_threshold(200_000, 20, 20)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8; a terminal keeps its own encoding.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    try:
        command = import_module(f"mapdoc.commands.{'import_' if name == 'import' else name}")
        parser = _parser(program, command.__doc__)
        command.add_arguments(parser)
        options = parser.parse_args(argv)
        for step in filter(None, (folder, options.folder)):
            os.chdir(step)
        code: int = command.run(options)
        sys.stdout.flush()
        # Skip garbage collection at exit, which would take a quarter of a site rebuild's time.
        gc.freeze()
    except BrokenPipeError:
        # Python flushes once more at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (CannotRun, Unreadable) as error:
        print(f"{program}: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"{program}: {place}{error.strerror or error}", file=sys.stderr)
        return 2
    except RuntimeError as error:
        # Before Python 3.13, this is how `Path.resolve` reports a link that leads to itself.
        if not str(error).startswith("Symlink loop"):
            raise
        print(f"{program}: {error}", file=sys.stderr)
        return 2
    return code
