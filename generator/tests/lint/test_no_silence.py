"""Nothing switches a check off without saying so."""

import json

import pytest

from support import REPOSITORY

BASELINE = ".mapdoc-baseline.json"
ABS, EVIDENCE = "mappings/torch/torch.abs.yaml", "mappings/_observed/torch/torch.abs.json"
RECORD = "api: torch.abs\nstate: removable\nreason: 用不到。\n"


@pytest.fixture(autouse=True)
def record(project):
    project.record(RECORD)


def places(project, *arguments):
    return [(finding["path"], finding["rule"]) for finding in project.findings(*arguments)]


@pytest.mark.parametrize(
    "name",
    [
        "_config.yml",
        "_glossary.yml",
        "_Config.yaml",
        "_glosary.yaml",
        "_config.yaml.txt",
        ".config.yaml",
        "_settings.yaml",
        "_config.json",
    ],
)
def test_a_near_miss_of_a_shared_files_name_stops_every_command(project, name):
    path = f"mappings/{name}"
    project.write(path, "{}\n")
    for arguments in ([], [ABS], [path], ["mappings"]):
        assert places(project, *arguments) == [(path, "format/misnamed")]
    assert "Rename it to `_" in project.mapdoc("render", "--out", "out", expect=2).stderr


def test_a_backup_beside_the_real_file_is_no_near_miss(project):
    for name in ("_config.yaml", "_config.yaml.bak", "_config2.yaml", "_notes.yaml"):
        project.write(f"mappings/{name}", "format: 1\n")
    assert places(project) == []
    project.write("mappings/_config.yml", "format: 1\n")
    assert "Merge it into `_config.yaml`" in project.findings()[0]["message"]


def test_a_review_reports_a_near_miss(project):
    project.start_history()
    project.write("mappings/_config.yml", "format: 1\n")
    assert "format/misnamed" in project.mapdoc("review", "HEAD", expect=1).stdout


def test_a_misspelled_framework_is_refused(project):
    project.write("mappings/_config.yaml", "frameworks:\n  PyTorch: 2.13.0\n")
    (finding,) = project.findings()
    assert (finding["line"], finding["message"][-14:]) == (2, "Write `torch`.")


SWITCHES = [
    ("mappings/_glossary.yaml", "terms: [\n"),
    ("mappings/_glossary.yaml", "trems: []\n"),
    ("mappings/_config.yaml", "languages: [fr]\n"),
    ("mappings/_config.yaml", "frameworks: {torch: 1.0.0}\n"),
    ("mappings/_config.yml", "format: 1\n"),
    (ABS, "api: [\n"),
    (EVIDENCE, "{"),
]


@pytest.mark.parametrize(("path", "text"), SWITCHES)
def test_a_baseline_never_accepts_what_keeps_rules_from_running(project, path, text):
    project.write(path, text)
    found = places(project)
    assert "cannot accept" in project.run("lint-mappings", "--write-baseline", expect=1).stderr
    assert json.loads(project.read(BASELINE))["known"] == {}
    older = {file: {rule: len(found)} for file, rule in found}
    project.write(BASELINE, json.dumps({"format": 1, "known": older}))
    assert places(project) == found


def test_a_broken_glossary_takes_nothing_out_of_the_baseline(project):
    project.record(RECORD + "description: TODO。\n")
    project.run("lint-mappings", "--write-baseline")
    accepted = project.read(BASELINE)
    project.write("mappings/_glossary.yaml", "terms: [\n")
    project.run("lint-mappings", "--write-baseline", expect=1)
    assert project.read(BASELINE) == accepted


@pytest.mark.parametrize(
    "damage",
    [lambda text: text[:-9], lambda text: "", lambda text: text.replace('"record"', '"rec"')],
)
def test_damaged_evidence_is_reported(project, damage):
    whole = (REPOSITORY / EVIDENCE).read_text("utf-8")
    project.write(EVIDENCE, whole.encode())
    assert places(project) == []
    project.write(EVIDENCE, damage(whole).encode())
    for arguments in ([], [ABS], [EVIDENCE], [ABS, EVIDENCE]):
        assert places(project, *arguments) == [(EVIDENCE, "format/evidence")]


def test_every_annotation_has_its_place_in_its_text(project):
    project.record(RECORD + "".join(f"key{number}: 1\n" for number in range(12)))
    lines = project.run("lint-mappings", "--format", "github", expect=1).stdout.splitlines()
    assert len(lines) == 12
    for number, line in enumerate(lines, 4):
        assert line.split("::")[2].startswith(f"{ABS}:{number}:1: format/unknown-key: ")
