import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mapdoc.core import outputs
from mapdoc.core.errors import CannotRun
from mapdoc.core.files import write_atomically
from upstream.samples import tree

MANIFEST = ".mapdoc-test.json"


def write(folder, files, **options):
    return outputs.write_outputs(folder, files, maker="test", **options)


def test_unchanged_files_are_not_touched(tmp_path):
    write(tmp_path, {"a": "1", "b/c": b"2"})
    inode = (tmp_path / "a").stat().st_ino
    assert write(tmp_path, {"a": "1", "d": tmp_path / "a"}) == (["d"], ["a"], ["b/c"], [])
    assert (tmp_path / "a").stat().st_ino == inode
    assert not (tmp_path / "b").exists()


def test_a_receipt_spares_reading_until_the_version_or_the_output_changes(tmp_path):
    out, source, stored = tmp_path / "out", tmp_path / "source", {}

    def copy(version):
        receipts = outputs.Receipts({"a": version}, stored)
        outcome = write(out, {"a": source}, receipts=receipts)
        stored.update(receipts.stored)
        return outcome

    source.write_text("first")
    assert copy("1").written == ["a"]
    source.unlink()
    assert copy("1").unchanged == ["a"]
    source.write_text("other")
    assert copy("2").written == ["a"]
    (out / "a").unlink()
    assert copy("2").written == ["a"]
    assert (out / "a").read_text() == "other"
    (out / "a").write_text("the user's")
    assert copy("2").refused == copy("2").refused == ["a"]


def test_the_users_files_stay(tmp_path):
    write(tmp_path, {"edited": "ours"})
    for name in ("edited", "in-the-way", "equal"):
        (tmp_path / name).write_text("mine")
    files = {"edited": "new", "in-the-way": "new", "equal": "mine"}
    assert write(tmp_path, files).refused == ["edited", "in-the-way"]
    assert write(tmp_path, {}).removed == []
    assert set(tree(tmp_path).values()) == {b"mine"}
    assert write(tmp_path, files, force=True).written == ["edited", "in-the-way"]


@pytest.mark.parametrize("writes", range(5))
def test_the_run_after_an_interrupted_one_is_right(tmp_path, monkeypatch, writes):
    write(tmp_path, {"a": "1", "b": "1", "stale": "1"})
    budget = iter(range(writes))

    def until_the_disk_is_full(path, content):
        if next(budget, None) is None:
            raise OSError("No space left on device")
        write_atomically(path, content)

    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(outputs, "write_atomically", until_the_disk_is_full)
        write(tmp_path, {"a": "2", "b": "2", "new": "2"})
    assert write(tmp_path, {"a": "3", "b": "3"}).refused == []
    assert tree(tmp_path) == {"a": b"3", "b": b"3"}


def test_runs_at_once_take_turns(tmp_path):
    def run(number):
        return write(tmp_path, {f"{name}": str(number) for name in range(number, number + 30)})

    with ThreadPoolExecutor(4) as pool:
        assert not any(outcome.refused for outcome in pool.map(run, range(4)))
    assert (len(tree(tmp_path)), len(set(tree(tmp_path).values()))) == (30, 1)


def test_nothing_outside_the_folder_is_written_or_removed(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    write(out, {"sub/a": "1"})
    (out / "sub").rename(elsewhere)
    (out / "sub").symlink_to(elsewhere)
    (out / "link").symlink_to(elsewhere / "a")
    stored = json.loads((out / MANIFEST).read_text())
    stored["files"]["../elsewhere/a"] = stored["files"]["sub/a"]
    (out / MANIFEST).write_text(json.dumps(stored))
    for path in ("sub/a", "../elsewhere/a"):
        with pytest.raises(CannotRun, match="leads outside"):
            write(out, {path: "2"}, force=True)
    write(out, {"link": "2"}, force=True)
    assert tree(elsewhere) == {"a": b"1"}


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', '{"format": 1, "files": {"a": 1}}'])
def test_a_damaged_manifest_is_named(tmp_path, text):
    (tmp_path / MANIFEST).write_text(text)
    with pytest.raises(CannotRun, match=MANIFEST):
        write(tmp_path, {"a": "1"})
