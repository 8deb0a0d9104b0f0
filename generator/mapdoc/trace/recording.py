"""Running the user's program until it ends or is stopped, and reading what it recorded."""

import os
import pickle
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from mapdoc.core.interpreter import worker_command
from mapdoc.trace.launch import time_limit_signal
from mapdoc.trace.log import COUNT, LOG, Entry
from mapdoc.views.traced import Ending

_SECONDS_TO_END = 10
# Dynamo would try to compile the hooks.
_ENVIRONMENT = {"TORCH_COMPILE_DISABLE": "1", "TORCHDYNAMO_DISABLE": "1"}


class Recording(NamedTuple):
    entries: list[Entry]
    calls: int
    ending: Ending
    status: int


def record(python: str, program: list[str], folder: Path, seconds: float | None) -> Recording:
    """Run the program on this terminal with the recorder, and read its log.

    `program` is the word `script` or `module`, then the name, then the arguments.
    """
    (folder / COUNT).write_bytes(bytes(8))
    (folder / LOG).touch()
    command = [*worker_command(python, "mapdoc.trace.launch", "main"), str(folder), *program]
    child = subprocess.Popen(command, env=os.environ | _ENVIRONMENT)
    ending: Ending | None = None

    def pass_on(number: int, _: Any) -> None:
        nonlocal ending
        ending = "interrupted"
        # A terminal also sends Ctrl-C to the program, and a second one would abort its clean-up.
        if number != signal.SIGINT or not _has_terminal():
            child.send_signal(number)

    with on_stop(pass_on):
        try:
            child.wait(seconds)
        except subprocess.TimeoutExpired:
            ending = "time-limit"
            # As after Ctrl-C, the program gets time to flush its files and to end its children.
            child.send_signal(time_limit_signal())
            with suppress(subprocess.TimeoutExpired):
                child.wait(_SECONDS_TO_END)
            child.kill()
        status = child.wait()
    calls = memoryview((folder / COUNT).read_bytes()).cast("Q")[0]
    ending = ending or ("failed" if status else "finished")
    return Recording([*read_log(folder / LOG)], calls, ending, status)


@contextmanager
def on_stop(handler: Any) -> Iterator[None]:
    """Handle the stop signals with `handler`, except those that are ignored, as under `nohup`."""
    stops = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    heeded = [number for number in stops if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def _has_terminal() -> bool:
    with suppress(OSError), open("/dev/tty") as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


def read_log(path: Path) -> Iterator[Entry]:
    """The log's entries, without the partial one that a killed program may leave at the end."""
    with path.open("rb") as log, suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(log)
