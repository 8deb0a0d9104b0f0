import os
import sys

import pytest

from mapdoc.core import parallel
from mapdoc.core.errors import CannotRun
from mapdoc.core.parallel import parallel_map
from mapdoc.core.source import Source
from mapdoc.findings.finding import Unreadable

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
