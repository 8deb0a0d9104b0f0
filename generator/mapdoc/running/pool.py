"""Starting workers in the frameworks' interpreter, and handing them jobs."""

import copyreg
import json
import os
import pickle
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from types import MappingProxyType
from typing import Any

from mapdoc.core.errors import CannotRun
from mapdoc.core.interpreter import HOW_TO_GET_FRAMEWORKS, worker_command
from mapdoc.core.terminal import printable

_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
    "CUDA_VISIBLE_DEVICES": "",
    "PYTHONHASHSEED": "0",
    # glibc fills new memory with this, so a kernel that forgets to write gives the same each time.
    "MALLOC_PERTURB_": "165",
}
# A record's empty tables are read-only views, which pickle does not know.
copyreg.pickle(MappingProxyType, lambda view: (dict, (dict(view),)))  # type: ignore[arg-type,return-value]


def require_fork() -> None:
    if not hasattr(os, "fork"):
        raise CannotRun("running the frameworks needs Linux or macOS. On Windows, use WSL.")


class Pool:
    """Workers that each import the frameworks once. Use it in a `with` block."""

    def __init__(self, python: str, module: str, size: int, seconds: float, root: Path) -> None:
        """Start `size` workers, which answer each job with `module.run_job(job, seconds, root)`.

        Its result is sent back as JSON.
        """
        require_fork()
        self._python = python
        self._settings = seconds, str(root)
        self.threads = ThreadPoolExecutor(size)
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self._workers = [self._spawn(module) for _ in range(size)]
        self.versions: dict[str, str] = {}

    def _spawn(self, module: str) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            [*worker_command(self._python, "mapdoc.running.worker", "serve"), module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **_ENVIRONMENT},
            start_new_session=True,
        )

    def __enter__(self) -> "Pool":
        try:
            for worker in self._workers:
                self.versions = _answer(worker)
                if cause := self.versions.get("error"):
                    message = f"{self._python} cannot load the frameworks: {printable(cause)}."
                    raise CannotRun(f"{message} {HOW_TO_GET_FRAMEWORKS}")
                self._idle.put(worker)
        except BaseException as error:
            self.__exit__(type(error))
            raise
        return self

    def __exit__(self, interruption: object, *_: object) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            if interruption:
                worker.terminate()
            # This ends an idle worker, which misses a signal that comes just before it reads.
            assert worker.stdin
            with suppress(BrokenPipeError):
                worker.stdin.close()
        for worker in self._workers:
            worker.wait()

    def ask(self, job: object) -> dict[str, Any]:
        """Send a job to an idle worker and wait for its answer. This is thread-safe."""
        worker = self._idle.get()
        try:
            assert worker.stdin
            with suppress(BrokenPipeError):
                worker.stdin.write(pickle.dumps((job, *self._settings)))
                worker.stdin.flush()
            return _answer(worker)
        finally:
            self._idle.put(worker)


def _answer(worker: "subprocess.Popen[bytes]") -> dict[str, Any]:
    assert worker.stdout
    try:
        return dict(json.loads(worker.stdout.readline()))
    except (TypeError, ValueError):
        return {"error": "the worker ended without an answer"}
