"""A cache never changes a result."""

import os

import pytest

from mapdoc.core import stamps
from mapdoc.lint import engine
from mapdoc.lint.check import check_all
from mapdoc.lint.engine import Linter
from mapdoc.records.project import Project

ABS, SIN = "mappings/torch/torch.abs.yaml", "mappings/torch/torch.sin.yaml"
RECORD = """\
api: torch.{name}
number: {number}
description: 第{number}个
signature: (zeta)
paddle: {{api: paddle.{name}, signature: (zeta)}}
params: [{{torch: zeta, paddle: zeta}}]
"""


@pytest.fixture
def lint(project, monkeypatch):
    """Lints through the cache file, holds the result against a fresh one, and counts parses."""
    monkeypatch.setattr(stamps, "_SETTLING_NANOSECONDS", 0)
    for number, name in enumerate(("abs", "sin", "cos")):
        project.record(RECORD.format(name=name, number=number))

    parsed = []

    def counting(sources, *arguments, **options):
        parsed.extend(sources)
        return check_all(sources, *arguments, **options)

    monkeypatch.setattr(engine, "check_all", counting)

    def run(paths=None):
        paths = paths or Project(project.root).record_paths()
        fresh = Linter(Project(project.root)).results(paths)
        parsed.clear()
        linter = Linter(Project(project.root), cached=True)
        assert linter.results(paths) == fresh
        linter.cache.save()
        return len(parsed), {finding.rule for result in fresh for finding in result.findings}

    return run


def test_only_the_edited_file_is_parsed_and_still_meets_the_others(project, lint):
    assert lint()[0] == 3
    assert lint()[0] == 0
    project.record(RECORD.format(name="abs", number=1))
    parsed, rules = lint([ABS])
    assert parsed == 1
    assert "catalogue/repeated-number" in rules
    (project.root / SIN).unlink()
    assert "catalogue/repeated-number" not in lint([ABS])[1]


def test_facts_alone_do_not_pass_for_a_result(lint):
    lint([ABS])
    assert lint()[0] == 2


def test_an_edit_that_keeps_size_and_time_is_seen(project, lint):
    lint()
    file = project.root / SIN
    status = file.stat()
    file.write_text(RECORD.format(name="sin", number=0))
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert "catalogue/repeated-number" in lint([ABS])[1]


def test_a_change_to_the_glossary_reaches_every_record(project, lint):
    assert "note/missing" in lint()[1]
    project.write("mappings/_glossary.yaml", "terms: [{torch: zeta, note: 输入。}]\n")
    assert "note/missing" not in lint()[1]


def test_a_change_to_a_link_list_reaches_every_record(project, lint):
    project.write("mappings/_config.yaml", "link_lists: [pages.txt]\n")
    project.write("pages.txt", "api/paddle/abs_cn.html\n")
    assert "link/unlisted" not in lint([ABS])[1]
    project.write("pages.txt", "api/paddle/sin_cn.html\n")
    assert "link/unlisted" in lint([ABS])[1]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: b"", bytes.swapcase])
def test_a_broken_cache_is_rebuilt(project, lint, damage):
    lint()
    file = project.root / ".mapdoc-cache/lint"
    file.write_bytes(damage(file.read_bytes()))
    assert [lint()[0], lint()[0]] == [3, 0]


def test_a_cache_folder_that_leads_outside_is_not_used(project, lint, tmp_path):
    (tmp_path / "outside").mkdir()
    (project.root / ".mapdoc-cache").symlink_to(tmp_path / "outside")
    lint()
    assert os.listdir(tmp_path / "outside") == []


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("generator/mapdoc/upstream/claims.py", "import re\n", "import re  \n"),
        ("generator/mapdoc/findings/finding.py", "Did you mean", "Perhaps"),
        ("mappings/_glossary.yaml", "terms:", "terms: "),
        ("templates/phrases/zh.yaml", "\n", "\n\n"),
    ],
)
def test_a_change_to_mapdoc_itself_drops_the_cache(project, published, path, old, new):
    project.record(RECORD.format(name="abs", number=1))
    program = (
        "from mapdoc.core import stamps; stamps._SETTLING_NANOSECONDS = 0\n"
        "from mapdoc.lint.engine import Linter; from mapdoc.records.project import Project\n"
        "linter = Linter(Project.current(), cached=True)\n"
        f"print(bool(linter.cache.by_stamp({ABS!r}, False)))\n"
        f"linter.results([{ABS!r}]); linter.cache.save()"
    )
    copy = {"PYTHONPATH": str(published.root / "generator")}

    def is_known():
        return project.run("python", "-c", program, env=copy).stdout == "True\n"

    assert [is_known(), is_known()] == [False, True]
    assert old in published.read(path)
    published.write(path, published.read(path).replace(old, new).encode())
    assert not is_known()
