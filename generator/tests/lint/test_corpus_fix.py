"""`--unsafe-fixes` over upstream's whole corpus changes no mapping and breaks no code."""

import re
import shutil

import pytest

from mapdoc.catalogue.mapping import resolve
from mapdoc.core.source import Source
from mapdoc.lint.check import read
from mapdoc.records.glossary import Glossary
from mapdoc.records.writer import to_data

PROSE_KEYS = {"note", "prose", "title", "reason", "description", "skip"}
VERBATIM = re.compile(r"(?<!`)`[^`\n]+`|\$[^$\n]+\$|https?://[!-~]+")
MARKER = re.compile(r"# *(?i:pytorch|torch|paddle\w*) *(中的)?写法")


def without_prose(data):
    if isinstance(data, dict):
        return {key: without_prose(value) for key, value in data.items() if key not in PROSE_KEYS}
    if isinstance(data, list):
        return [without_prose(item) for item in data]
    return MARKER.sub("#", data) if isinstance(data, str) else data


def meaning(file):
    source = Source.read(file)
    record, page, faults = read(source)
    # A fix may put a bare `__call__` in backticks.
    verbatim = [span for span in VERBATIM.findall(source.text) if not span.startswith("`__")]
    code = [MARKER.sub("#", fence.code) for fence in page.fences] if page else []
    category = resolve(record, "", Glossary()).category
    return category, without_prose(to_data(record)), verbatim, code, len(faults)


@pytest.mark.parametrize("form", ["pages", "records"])
def test_fixing_the_corpus_changes_only_prose(project, shared, form):
    corpus = shared / "upstream/pages-2024"
    if form == "pages":
        (project.root / "mappings").rmdir()
        shutil.copytree(corpus, project.root / "pages", copy_function=shutil.copyfile)
        files = list(project.root.glob("pages/*/**/*.md"))
    else:
        project.mapdoc("import", corpus, expect=None)
        files = list(project.root.glob("mappings/*/*.yaml"))
    before = {file: (file.read_bytes(), meaning(file)) for file in files}
    project.findings("--unsafe-fixes", ".")
    changed = [file for file in files if file.read_bytes() != before[file][0]]
    assert len(changed) > 500
    for file in changed:
        assert meaning(file) == before[file][1], file.name
    assert project.run("lint-mappings", "--diff", "--unsafe-fixes", ".").stdout == ""
