"""Running code that may crash, hang or exit in a fork, and resuming in a new fork if it does."""

import mmap
import multiprocessing
import os
import pickle
import resource
import signal
import struct
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from typing import IO, Any, NoReturn

from mapdoc.running.values import Failure, failure

MEMORY_LIMIT = 3 << 30
FILE_LIMIT = 1 << 30
_MOST_DEATHS = 16
_MOST_RESTARTS = 80
# The limit is on processor time, which a busy machine does not use up. Waiting gets this much more.
_WAITING_MULTIPLE = 4
_TOO_SLOW = "does not finish within the time limit"
# When the step began, how many this process has begun, and which it is.
_MARK = struct.Struct("dI16s")
_NO_STEP = bytes(16)
_FINISHED = b"finished"
_BUG = b"bug"


class Journal:
    """The results of a task's steps, kept across forks. A step that crashed has a `Failure`."""

    def __init__(self, log: IO[bytes], seconds: float) -> None:
        self.seconds = seconds
        self.known: dict[bytes, Any] = {}
        self.deaths = 0
        self.mark = mmap.mmap(-1, _MARK.size)
        self._log = log
        self._begun = 0

    @property
    def is_exhausted(self) -> bool:
        return self.deaths >= _MOST_DEATHS

    def allows(self, name: str) -> bool:
        """Whether the step may run. After too many crashes, only known results are given."""
        return not self.is_exhausted or _key(name) in self.known

    def step(self, name: str, action: Callable[[], Any], *, remember: bool = True) -> Any:
        """Run `action` under the time limit, and return its result or a `Failure`.

        With `remember`, a later step of the same name gets that result without running.
        """
        key = _key(name)
        if key in self.known:
            return self.known[key]
        self._begun += remember
        self.mark[:] = _MARK.pack(time.monotonic(), self._begun, key)
        signal.setitimer(signal.ITIMER_PROF, self.seconds)
        try:
            result = action()
        except BaseException as error:
            result = failure(error)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if remember:
            self.note(key, result)
        # A corrupted heap may kill the process after the step. Where nothing has been noted, a
        # restart would get no further, so the step keeps the blame.
        self.mark[:] = _MARK.pack(time.monotonic(), self._begun, _NO_STEP if self._begun else key)
        return result

    @contextmanager
    def own_limit(self) -> Iterator[None]:
        """Restart the time limit for one of the many calls that a step makes."""
        _, begun, key = _MARK.unpack(self.mark)
        self.mark[:] = _MARK.pack(time.monotonic(), begun, key)
        signal.setitimer(signal.ITIMER_PROF, self.seconds)
        yield
        signal.setitimer(signal.ITIMER_PROF, 0)

    def note(self, key: bytes, result: Any) -> None:
        self.known[key] = result
        self._log.write(pickle.dumps((key, result)))

    def catch_up(self) -> None:
        """Read the results that the last fork logged before it ended."""
        self._log.seek(0)
        with (
            suppress(EOFError, pickle.UnpicklingError),
            open(os.dup(self._log.fileno()), "rb") as log,
        ):
            while True:
                key, result = pickle.load(log)
                self.known[key] = result
        self._log.seek(0)
        self._log.truncate()


def _key(name: str) -> bytes:
    return blake2b(name.encode(), digest_size=16).digest()


def isolated(task: Callable[[Journal], Any], seconds: float) -> Any:
    """Run `task` in a fork, in a scratch folder, and return its result.

    Each of its steps gets `seconds`. After a crash or a timeout, the task resumes in a new fork.
    """
    with tempfile.TemporaryFile(buffering=0) as log:
        journal = Journal(log, seconds)
        for _ in range(_MOST_RESTARTS):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                death = _supervise(task, journal, scratch)
            journal.catch_up()
            if _BUG in journal.known:
                raise RuntimeError(journal.known[_BUG])
            if _FINISHED in journal.known:
                return journal.known[_FINISHED]
            _, begun, key = _MARK.unpack(journal.mark)
            # An earlier step may have corrupted the heap, so only a first step takes the blame.
            if begun <= 1 and key != _NO_STEP:
                journal.known[key] = Failure(death, fatal=True)
                journal.deaths += 1
            elif not begun:
                break
    raise RuntimeError(f"the process {death}, and no one call is the cause")


def _supervise(task: Callable[[Journal], Any], journal: Journal, scratch: str) -> str:
    """Run one process to its end, and say how it ended."""
    journal.mark[:] = _MARK.pack(time.monotonic(), 0, _NO_STEP)
    child = multiprocessing.get_context("fork").Process(target=_live, args=(task, journal, scratch))
    child.start()
    assert child.pid
    patience = journal.seconds * _WAITING_MULTIPLE
    try:
        while (code := child.exitcode) is None:
            if time.monotonic() - _MARK.unpack(journal.mark)[0] > patience:
                return _TOO_SLOW
            child.join(0.1)
    finally:
        # Its own children, such as a DataLoader's, end with it.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        child.kill()
        child.join()
    if code == -signal.SIGPROF:
        return _TOO_SLOW
    if code < 0:
        return f"crashes the process ({signal.Signals(-code).name})"
    return f"ends the process with status {code}"


def _live(task: Callable[[Journal], Any], journal: Journal, scratch: str) -> NoReturn:
    try:
        os.setpgid(0, 0)
        os.chdir(scratch)
        tempfile.tempdir = scratch
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        sys.addaudithook(_refuse_network)
        limits = {"DATA": MEMORY_LIMIT, "FSIZE": FILE_LIMIT, "CORE": 0}
        for name, limit in limits.items():
            # This fails where the user's own limit is lower, which then stands.
            with suppress(ValueError):
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (limit, limit))
        journal.note(_FINISHED, task(journal))
    except BaseException:
        journal.note(_BUG, traceback.format_exc())
    finally:
        os._exit(0)


def _refuse_network(event: str, arguments: tuple[Any, ...]) -> None:
    # A socket's address is a path when it joins local processes, as a DataLoader's does.
    reaches_out = event in ("socket.connect", "socket.sendto") and type(arguments[1]) is tuple
    if reaches_out or event in ("socket.getaddrinfo", "socket.gethostbyname"):
        raise PermissionError("mapdoc verify does not use the network")
