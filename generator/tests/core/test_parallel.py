import os
import signal
import subprocess
import sys

import pytest

from mapdoc.core import parallel
from mapdoc.core.errors import CannotRun
from mapdoc.core.parallel import parallel_map
from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable
from support import obey_ctrl_c

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 3)


@pytest.mark.parametrize("count", [0, 1, 2, 3, 10, 5000])
def test_results_keep_their_order(count):
    assert parallel_map(lambda n: str(n) * 50, range(count)) == [str(n) * 50 for n in range(count)]


@pytest.mark.parametrize(("count", "processes"), [(19, 1), (20, 2), (100, 3)])
def test_a_process_is_started_only_for_enough_work(count, processes):
    workers = parallel_map(lambda _: os.getpid(), range(count), items_per_process=10)
    assert len(set(workers)) == processes


def test_all_runs_here_where_there_is_no_fork(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert parallel_map(lambda _: os.getpid(), range(9)) == [os.getpid()] * 9


def test_an_error_arrives_whole():
    with pytest.raises(Unreadable) as raised:
        parallel_map(lambda data: Source.decode("a.yaml", data).text, [b"a", b"\xff"])
    assert [finding.rule for finding in raised.value.findings] == ["format/encoding"]


def test_a_process_that_dies_is_an_error():
    with pytest.raises(CannotRun, match="without finishing"):
        parallel_map(lambda dies: dies and os._exit(1), [False, True])


def start_two_processes(work):
    """`work` is the body of the mapped function. The child announces itself first."""
    script = f"""
import os, sys, time
from mapdoc.core import parallel
parallel.usable_cores = lambda: 2
def wait():
    # In short steps: Python would not notice a signal that comes just before one long sleep.
    for _ in range(1200):
        time.sleep(0.05)
def work(is_child):
    if not is_child:
        return wait()
    try:
        print("started", flush=True)
        {work}
    finally:
        print("cleaned up", flush=True)
try:
    parallel.parallel_map(work, [False, True])
except KeyboardInterrupt:
    sys.exit(130)
"""
    process = subprocess.Popen(
        [sys.executable, "-c", script],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=obey_ctrl_c,
    )
    assert process.stdout.readline() == "started\n"
    return process


@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_ctrl_c_ends_every_process_quietly(send):
    with start_two_processes("wait()") as process:
        getattr(os, send)(process.pid, signal.SIGINT)
        assert process.communicate(timeout=20) == ("cleaned up\n", "")
        assert process.returncode == 130


def test_no_process_waits_for_a_parent_that_was_killed():
    with start_two_processes("return 'more than a pipe holds' * 100_000") as process:
        process.kill()
        # The pipes close only when the child has ended too.
        assert process.communicate(timeout=20)[1] == ""
