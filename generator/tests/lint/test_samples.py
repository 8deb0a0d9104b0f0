"""Every rule's samples, which are also its explanation and its entry in the manual."""

import json
import re
from typing import get_args

import pytest

from mapdoc.cli import lint_mappings
from mapdoc.findings.reference import explanation
from mapdoc.findings.registry import RULES
from mapdoc.lint.rule import Scope
from mapdoc.lint.rules import checks_in, rules_run
from mapdoc.records.naming import record_path
from support import REPOSITORY

LINTED = rules_run(*get_args(Scope))
# No sample can make these. test_command.py does, or the tests of the command that reports them.
WITHOUT_SAMPLES = {"format/encoding", "format/unreadable", "format/evidence", "format/type"}
API = re.compile(r"^api: (\S+)|[\]】] ?([A-Za-z][\w.]*)|^### \[([\w.]+)\]", re.MULTILINE)


def as_file(sample) -> tuple[str, str]:
    """A path and its content. A bare sentence becomes a record's description."""
    text = sample.text
    if sample.language == "text" and not sample.path:
        text = f"api: torch.abs\ndescription: {text}"
    named = API.search(text)
    api = named[named.lastindex or 0] if named else "torch.abs"
    return sample.path or (f"{api}.md" if sample.language == "markdown" else record_path(api)), text


def write_sample(project, rule, samples):
    files = dict(map(as_file, samples))
    if rule.name in {check.name for check in checks_in("framework", "framework-yaml")}:
        files.setdefault(
            "mappings/_config.yaml", (REPOSITORY / "mappings/_config.yaml").read_text()
        )
    for path, text in files.items():
        project.write(path, text.encode())
    pages = [path for path in files if path.endswith(".md")]
    return ["-C", str(project.root), "--no-cache", "--format", "json", *pages]


@pytest.fixture
def fired(capsys, monkeypatch, project):
    monkeypatch.chdir(project.root)

    def run(arguments):
        code = lint_mappings(arguments)
        output = capsys.readouterr()
        assert code in (0, 1), output.err
        return [finding["rule"] for finding in json.loads(output.out)]

    return run


@pytest.mark.parametrize("name", sorted(LINTED - WITHOUT_SAMPLES))
def test_the_bad_sample_gives_the_finding(name, project, fired):
    rule = RULES[name]
    arguments = write_sample(project, rule, explanation(rule.doc).bad)
    found = fired(arguments).count(name)
    assert found
    left = fired([*arguments, "--fix"]).count(name)
    if rule.fixes == "partly safe":
        assert left < found
    else:
        assert left == (0 if rule.fixes == "safe" else found)
    assert (name in fired([*arguments, "--unsafe-fixes"])) == (rule.fixes is None)


@pytest.mark.parametrize("name", sorted(LINTED - WITHOUT_SAMPLES))
def test_the_good_sample_does_not(name, project, fired):
    good = explanation(RULES[name].doc).good
    assert good
    found = fired(write_sample(project, RULES[name], good))
    assert name not in found
    # A sample that could not be read would pass without having been checked.
    assert not {"format/syntax", "format/unknown-key", "format/invalid-value"} & set(found)


@pytest.mark.parametrize(
    ("path", "language"), [("_shims.py", "python"), ("_config.yml", "yaml"), ("pages.txt", "text")]
)
def test_a_samples_file_name_decides_its_highlighting(path, language):
    (sample,) = explanation(f"A defect.\n\nBad ({path}):\n    x").bad
    assert sample.language == language


def test_the_manual_lists_the_rules_as_they_are(project):
    page = project.mapdoc("rule", "--format", "markdown").stdout
    advice = "run `mapdoc rule --format markdown > site/docs/rules.md`"
    assert (REPOSITORY / "site/docs/rules.md").read_text() == page, advice


def test_a_rule_is_listed_and_explained(project):
    assert set(RULES) <= set(project.mapdoc("rule").stdout.split())
    assert "wording/" not in project.mapdoc("rule", "spacing").stdout
    text = project.mapdoc("rule", "punctuation/doubled").stdout
    assert "Bad:\n    默认为 True。，" in text
    assert "`punctuation/doubled`?" in project.mapdoc("rule", "punctuation/double", expect=2).stderr
