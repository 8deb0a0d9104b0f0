"""Doing a few jobs at once, in forked processes that share what is already loaded."""

import signal
import sys
from collections.abc import Callable, Sequence
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from mapdoc.core.errors import CannotRun
from mapdoc.findings.finding import Unreadable

Result = TypeVar("Result")


def side_by_side(jobs: Sequence[Callable[[], Result]]) -> list[Result]:
    """The jobs' results. They run in turn where forking is missing or, as on macOS, unsafe."""
    if len(jobs) < 2 or sys.platform != "linux":
        return [job() for job in jobs]
    context = get_context("fork")
    helpers = []
    try:
        for job in jobs[1:]:
            receiver, sender = context.Pipe(duplex=False)
            process = context.Process(target=_answer, args=(job, sender))
            process.start()
            sender.close()
            helpers.append((process, receiver))
        return [jobs[0](), *(_received(receiver) for _, receiver in helpers)]
    finally:
        for process, _ in helpers:
            process.kill()
            process.join()


def _answer(job: Callable[[], object], sender: Connection) -> None:
    # Ctrl-C reaches the parent too, which ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        sender.send(job())
    except (CannotRun, OSError, Unreadable) as error:
        sender.send(CannotRun(str(error)))


def _received(receiver: Connection) -> Any:
    try:
        answer = receiver.recv()
    except EOFError:
        raise CannotRun("a process of the build ended without finishing.") from None
    if isinstance(answer, CannotRun):
        raise answer
    return answer
