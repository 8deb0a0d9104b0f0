"""`mapdoc sync` through the real scanner, on two releases of a pair of tiny frameworks."""

import sys
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.core.source import Source
from mapdoc.records.reader import read_record
from mapdoc.records.splice import spliced
from mapdoc.records.writer import dump_yaml, to_data
from support import REPOSITORY, Workspace

DECORATORS = """
import functools

def alias(old, new):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            if new in kwargs:
                kwargs[old] = kwargs.pop(new)
            return function(*args, **kwargs)
        return wrapper
    return decorate
"""
RELEASES = {
    "1.9": (
        "def scale(input, factor=1, *, out=None): ...\ndef gone(input): ...",
        "def scale(x, by=1, name=None): ...",
    ),
    "1.10": (
        "def scale(input, factor=2, mode='a', *, out=None): ...",
        "from .decorator_utils import alias\n"
        "@alias('x', 'input')\ndef scale(x, times=1, name=None, *, out=None): ...",
    ),
    "1.11": (
        "def scale(input, gain=1, *, out=None): ...",
        "def scale(x, times=1, name=None): ...",
    ),
}
PATH = "mappings/torch/torch.scale.yaml"
BEFORE = """\
# Checked against the manual.
api: torch.scale
signature: "(input, factor=1, *, out=None)"  # quoted
paddle:
  api: paddle.scale
  signature: (x, by=1, name=None)
params:
  - torch: input
    paddle: x  # the tensor
    note: 输入。
  - {torch: factor, paddle: by, note: 倍数。}

  # Only in torch.
  - torch: out
    action: rewrite  # for now
    note: |
      输出。
"""
AFTER = """\
# Checked against the manual.
api: torch.scale
signature: "(input, factor=2, mode='a', *, out=None)"  # quoted
paddle:
  api: paddle.scale
  signature: (x, times=1, name=None, *, out=None)
params:
  - torch: input
    paddle: x  # the tensor
    keyword_alias: true
    note: 输入。
  - {torch: factor, paddle: "times", note: 倍数。}
  - torch: mode
    note: TODO

  # Only in torch.
  - torch: out
    paddle: out
    # for now
    note: |
      输出。
"""


@pytest.fixture
def sync(project, tmp_path):
    def run(version, *options, expect=0):
        packages = Workspace(tmp_path / version)
        for name, code in zip(("torch", "paddle"), RELEASES[version], strict=True):
            packages.write(f"{name}/__init__.py", f"__version__ = '{version}+cpu'\n{code}\n")
        packages.write("paddle/decorator_utils.py", DECORATORS)
        env = {"PYTHONPATH": str(packages.root)}
        return project.mapdoc("sync", "--python", sys.executable, *options, expect=expect, env=env)

    return run


@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_a_release_updates_records_and_keeps_comments(project, sync, mark, line_end):
    project.write("mappings/_config.yaml", "# Ours.\nlanguages: [zh]\n")
    project.write(PATH, (mark + BEFORE.replace("\n", line_end)).encode())
    project.record("api: torch.gone\nstate: missing\n")
    assert "0 records affected" in sync("1.9").stdout
    output = sync("1.10").stdout
    assert project.read(PATH) == mark + AFTER.replace("\n", line_end)
    assert "`torch.gone` is gone" in output and "2 records affected, 1 updated" in output
    assert project.read("mappings/_config.yaml") == (
        '# Ours.\nlanguages: [zh]\nframeworks:\n  torch: "1.10"\n  paddle: "1.10"\n'
    )
    found = [one for one in project.findings() if one["rule"].startswith("framework/")]
    assert [(one["rule"], one["api"]) for one in found] == [("framework/no-such-api", "torch.gone")]
    before = project.files()
    assert "0 records affected" in sync("1.10").stdout
    assert project.files() == before


def test_a_new_name_is_carried_into_expressions_and_reported_in_scripts(project, sync):
    text = dedent("""\
        api: torch.scale
        signature: (input, factor=1, *, out=None)
        paddle: {api: paddle.scale, signature: "(x, by=1, name=None)"}
        recipe: paddle.scale(input, by=factor) * input.factor
        params:
          - torch: factor
            paddle: by
            convert: len('倍 factor') * factor
          - torch: out
            convert: '[result for gain in factor]'
        caveats:
          - note: 结果不同。
            if: factor < 0 or factor > 9  # measured
        """)
    project.write(PATH, text)
    output = sync("1.11").stdout
    record = read_record(Source("", project.read(PATH)))[0]
    assert record.main.recipe == "paddle.scale(input, by=gain) * input.factor"
    assert [row.convert for row in record.main.params] == [
        "len('倍 factor') * gain",
        "[result for gain in factor]",
    ]
    assert "if: gain < 0 or gain > 9  # measured" in project.read(PATH)
    assert "to do by hand: code still has `factor`" in output
    assert "to do by hand: code still has `by`" in output


@pytest.mark.parametrize(
    ("code", "is_reported"),
    [("paddle.scale(x, by = 2)", True), ("print('scale(x, by=2)')", False), ("a, by=1, 2", False)],
)
def test_an_old_name_is_reported_only_where_a_call_passes_it(project, sync, code, is_reported):
    project.write(PATH, f'{BEFORE}examples:\n  - paddle: "{code}"\n')
    assert ("code still has `by`" in sync("1.11").stdout) == is_reported


def test_an_old_name_in_a_fix_is_reported(project, sync):
    project.write(PATH, BEFORE + "caveats: [{note: 结果不同。, fix: {result: result * factor}}]\n")
    assert "to do by hand: code still has `factor`" in sync("1.11").stdout


@pytest.mark.parametrize("fix", ["{result: result * by}", "{arguments: {by: '2'}}"])
def test_an_old_paddle_name_in_a_fix_is_reported(project, sync, fix):
    project.write(PATH, BEFORE + f"caveats: [{{note: 结果不同。, fix: {fix}}}]\n")
    assert "to do by hand: code still has `by`" in sync("1.11").stdout


@pytest.mark.parametrize("decision", ["set: '1'", "same_default: true"])
def test_a_decision_does_not_outlive_its_default(project, sync, decision):
    project.write(PATH, BEFORE.replace("paddle: by,", f"paddle: by, {decision},"))
    assert "`factor` has a new default" in sync("1.10").stdout
    assert project.read(PATH) == AFTER
    assert "default/unmentioned" in {one["rule"] for one in project.findings()}


def test_a_row_that_gains_a_partner_loses_its_rewrite_and_takes_the_glossarys(project, sync):
    project.write("mappings/_glossary.yaml", "terms: [{torch: out, convert: -out, into: out}]")
    project.write(PATH, BEFORE.replace("action: rewrite", "convert: paddle.assign(result, out)"))
    sync("1.10")
    row = read_record(Source("", project.read(PATH)))[0].main.params[-1]
    assert (row.paddle, row.convert) == (("out",), "-out")


def test_check_and_dry_run_write_nothing(project, sync):
    sync("1.9")
    project.write(PATH, BEFORE)
    project.record("api: torch._added_since\n")
    before = project.files()
    assert "matches torch 1.9" in sync("1.9", "--check").stdout
    assert "snapshot is of 1.9" in sync("1.10", "--check", expect=1).stdout
    assert "1 to update" in sync("1.10", "--dry-run").stdout
    assert project.files() == before


def test_check_sees_an_edited_line_and_sync_mends_a_damaged_file(project, sync):
    sync("1.9")
    path = "mappings/_observed/_signatures/torch.jsonl"
    sound = project.read(path)
    project.write(path, sound.replace("factor=1", "factor=3"))
    assert "torch.scale" in sync("1.9", "--check", expect=1).stdout
    project.write(path, "<<<<<<< HEAD\n")
    sync("1.9")
    assert project.read(path) == sound


def test_a_broken_record_hides_no_other(project, sync):
    project.write("mappings/torch/torch.a.yaml", "api: [\n")
    project.write(PATH, BEFORE)
    assert "torch.a.yaml:" in sync("1.10", expect=1).stderr
    assert project.read(PATH) == AFTER


def test_a_record_that_overrules_the_snapshot_is_left(project, sync):
    text = f"{BEFORE}ignore:\n  framework/stale-default: 有意为之。\n"
    project.write(PATH, text)
    sync("1.10")
    assert project.read(PATH) == text


def test_what_cannot_be_spliced_is_left_and_said(project, sync):
    text = dedent("""\
        api: torch.scale
        signature: (input, factor=1, *, out=None)
        paddle: {api: paddle.scale, signature: "(x, times=1, *, out=None)"}
        params: [{torch: input, paddle: x}]
        """)
    project.write(PATH, text)
    assert "to do by hand: `mode` has a new row" in sync("1.10", expect=1).stdout
    assert project.read(PATH) == text


def test_without_the_frameworks_nothing_is_written(project, tmp_path):
    Workspace(tmp_path).write("torch.py", "import os\nos._exit(0)\n")
    env = {"PYTHONPATH": str(tmp_path)}
    result = project.mapdoc("sync", "--python", sys.executable, expect=2, env=env)
    assert "could not read torch" in result.stderr and "--python" in result.stderr
    assert project.files() == {}


def with_vision(tmp_path, code):
    Workspace(tmp_path / "1.9").write("torchvision/__init__.py", code)


def test_torchvision_is_read_where_it_is_installed(project, sync, tmp_path):
    assert sync("1.9").stderr == ""
    with_vision(tmp_path, "__version__ = '0.3+cpu'\ndef crop(size): ...")
    assert "torchvision" not in sync("1.9", "--check").stdout
    sync("1.9")
    assert "torchvision 0.3" in sync("1.9", "--check").stdout
    project.record("api: torchvision.crop\nsignature: (sizes)\n")
    assert "framework/stale-name" in {one["rule"] for one in project.findings()}


def test_a_library_that_does_not_import_is_named_with_the_cause(project, sync, tmp_path):
    broken = "raise RuntimeError('operator torchvision::nms\\ndoes not exist')"
    cause = "could not read torchvision: RuntimeError: operator torchvision::nms does not exist."
    with_vision(tmp_path, broken)
    assert cause in sync("1.9").stderr
    with_vision(tmp_path, "__version__ = '0.3'")
    sync("1.9")
    with_vision(tmp_path, broken)
    before = project.files()
    assert cause in sync("1.9", expect=2).stderr
    assert project.files() == before


ROWS = st.fixed_dictionaries(
    {"torch": st.sampled_from(["a", "on", "*size"])},
    optional={
        "paddle": st.sampled_from(["x", "no"]),
        "keyword_alias": st.just(True),
        "action": st.just("drop"),
        "set": st.sampled_from(["'a'", "[1, 2]", "{'a': 1}", "1.10"]),
    },
)


@given(st.lists(st.tuples(ROWS, ROWS), min_size=1, max_size=3))
def test_splicing_gives_the_new_data_and_keeps_every_comment(pairs):
    old, new = ({"api": "a.b", "params": list(rows)} for rows in zip(*pairs, strict=True))
    lines = dump_yaml(old).splitlines()
    source = Source("", "".join(f"{line}  # {at}\n" for at, line in enumerate(lines)))
    result = spliced(source, to_data(read_record(source)[0]), new)
    assert to_data(read_record(result)[0]) == new
    assert all(f"# {at}\n" in result.text for at in range(len(lines)))


@pytest.mark.frameworks
def test_the_committed_snapshot_is_that_of_the_real_frameworks(frameworks_python):
    result = Workspace(REPOSITORY).mapdoc("sync", "--check", "--python", frameworks_python)
    assert result.stdout.count("The snapshot matches") == 3
