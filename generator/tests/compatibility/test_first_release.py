"""What the first release (commit 9faed2b) stored still opens, and what its manual promised holds.

That release wrote the evidence, snapshot and baseline in `project/`; the snapshot is cut down to
the names in use. `answers.json` is what it said of that project. `probed_otherwise/` holds its
evidence of APIs that later probes treat differently. Never renew any of them.
"""

import csv
import json
import re
import shutil
import zlib
from pathlib import Path

import pytest
import yaml

from support import Workspace

HERE = Path(__file__).parent
ANSWERS = json.loads((HERE / "answers.json").read_bytes())
ABS = "mappings/torch/torch.abs.yaml"
FINDING_KEYS = {"rule", "severity", "path", "line", "column", "api", "param", "message"}


def copied_to(folder):
    return Workspace(shutil.copytree(HERE / "project", folder / "project"))


@pytest.fixture
def stored(tmp_path):
    return copied_to(tmp_path)


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    stored = copied_to(tmp_path_factory.mktemp("show"))
    return {api: answer(stored, "show", api) for api in ANSWERS["show"]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    stored = copied_to(tmp_path_factory.mktemp("site"))
    stored.mapdoc("html")
    return Workspace(stored.root / "site/_build/html")


def answer(project, *command):
    return json.loads(project.mapdoc(*command, "--format", "json", expect=None).stdout)


def keys_in(value, prefix=""):
    """Every key at any depth, as `params.verdict`."""
    if isinstance(value, dict):
        below = (keys_in(item, f"{prefix}{key}.") for key, item in value.items())
        return {prefix + key for key in value}.union(*below)
    items = value if isinstance(value, list) else []
    return set().union(*(keys_in(item, prefix) for item in items))


@pytest.mark.parametrize("api", ANSWERS["show"])
def test_a_record_and_its_evidence_open_whole(shown, api):
    now, then = shown[api], ANSWERS["show"][api]
    assert {key: now[key] for key in then} == then
    record = HERE / "project" / then["path"]
    assert keys_in(yaml.safe_load(record.read_bytes())) <= keys_in(now["record"])
    stem = api if then["alias_of"] else record.stem
    evidence = HERE / f"project/mappings/_observed/torch/{stem}.json"
    measured = json.loads(evidence.read_bytes()) if evidence.exists() else {}
    for old, new in zip(measured.get("differences", []), now["differences"], strict=True):
        assert old.items() <= new.items()
    assert [entry["dtype"] for entry in now["dtypes"]] == list(measured.get("dtypes", []))


@pytest.mark.parametrize(
    ("api", "status"),
    [
        ("torch.optim.lr_scheduler.LRScheduler", "differs"),
        ("torch.nn.functional.log_sigmoid", "verified"),
    ],
)
def test_evidence_holds_until_the_record_changes_though_the_probes_have(tmp_path, api, status):
    stored = Workspace(shutil.copytree(HERE / "probed_otherwise", tmp_path / "project"))
    assert answer(stored, "show", api)["status"] == status
    path = f"mappings/torch/{api}.yaml"
    text = stored.read(path)
    for edited in (text.replace("result = ", "result = 2 * "), f"{text}recipe: paddle.ones([1])\n"):
        stored.write(path, edited.encode())
        assert answer(stored, "show", api)["reason"] == "stale"


def test_show_keeps_its_keys_and_its_ways_to_name_an_api(stored, shown):
    assert set(ANSWERS["show_keys"]) <= keys_in(list(shown.values()))
    number = shown["torch.cpu.amp.autocast"]["number"]
    names = {"nn.Linear": "nn.Linear", "x.half(": "Tensor.half", f"No.{number}": "cpu.amp.autocast"}
    for name, api in names.items():
        assert answer(stored, "show", name)["api"] == f"torch.{api}"


def test_the_baseline_excuses_what_it_did(stored):
    everything, left = stored.findings("--no-baseline"), stored.findings()
    (excused,) = [finding for finding in everything if finding not in left]
    assert (excused["path"], excused["rule"]) == (ABS, "punctuation/doubled")
    assert excused.keys() >= FINDING_KEYS
    # Later rules may give advice, but a project that passed still builds.
    assert [f for f in left if f["severity"] == "error" or f["rule"].startswith("format/")] == []
    assert stored.files("mappings") == Workspace(HERE / "project").files("mappings")


def test_the_projects_own_snapshot_is_read(stored):
    assert "api: paddle.abs" in stored.mapdoc("new", "torch.abs", "--print").stdout
    # The packaged snapshot has this name.
    assert "has no `torch.sin`" in stored.mapdoc("new", "torch.sin", expect=2).stderr


def test_a_project_that_init_made_keeps_its_framework_rules(project):
    project.write("mappings/_config.yaml", "frameworks: {torch: 2.13.0, paddle: 3.3.1}\n")
    project.record("api: torch.abs\nsignature: (x)\npaddle: {api: paddle.abs}\n")
    # A later torch has dropped it.
    project.record("api: torch.jit.script\nalias_of: torch.abs\n")
    found = [one for one in project.findings() if one["rule"].startswith("framework/")]
    assert {one["api"] for one in found} == {"torch.abs"}
    assert "torch 2.13.0 has `torch.abs(input, *, out=None)`" in found[0]["message"]
    assert (
        "signature: (size)"
        in project.mapdoc("new", "torchvision.transforms.CenterCrop", "--print").stdout
    )


@pytest.mark.parametrize("command", ANSWERS["options"])
def test_a_command_keeps_its_options(project, command):
    usage = project.mapdoc(*command.split(), "--help").stdout
    assert set(ANSWERS["options"][command]) <= set(re.findall(r"--?[\w-]+", usage))


def test_review_keeps_its_keys(stored):
    stored.start_history()
    stored.write(ABS, stored.read(ABS).replace("api: paddle.abs", "api: paddle.nope").encode())
    report = answer(stored, "review", "HEAD")
    change = ["api", "kind", "risk", "where", "before", "after", "why", "param", "glossary", "path"]
    assert keys_in(report) >= {
        *("format", "base", "head", "fixed", "silenced", "questions.question", "questions.about"),
        *(f"changes.{key}" for key in change),
        *(f"findings.{key}" for key in FINDING_KEYS),
        *(f"verification.{key}" for key in ("api", "status", "reason", "before")),
    }
    assert ("torch.abs", "target") in {(one["api"], one["kind"]) for one in report["changes"]}


def test_the_manuals_other_commands_run(stored, project):
    stored.mapdoc("render", "--out", "build/markdown")
    project.mapdoc("init")
    project.mapdoc("import", stored.root / "build/markdown")
    assert (
        answer(project, "show", "torch.nn.Linear")["paddle"]
        == ANSWERS["show"]["torch.nn.Linear"]["paddle"]
    )
    rules = stored.mapdoc("paconvert", "export", "torch.cpu.amp.autocast").stdout
    assert json.loads(rules)["torch.cpu.amp.autocast"]["paddle_api"] == "paddle.amp.auto_cast"
    stored.write("PaConvert/api_mapping.json", rules.encode())
    compared = answer(stored, "paconvert", "check", "PaConvert")
    assert [finding for finding in compared if finding["api"] == "torch.cpu.amp.autocast"] == []
    assert "punctuation/doubled" in stored.mapdoc("rule", "punctuation/doubled").stdout
    assert "api" in json.loads(stored.mapdoc("schema").stdout)["properties"]
    assert "terms" in json.loads(stored.mapdoc("schema", "glossary").stdout)["properties"]
    stored.run("lint-mappings", "--fix", "--unsafe-fixes", "--fail-on", "error")
    assert "。。" not in stored.read(ABS)


@pytest.mark.parametrize("language", ["", "en/"])
def test_the_site_keeps_its_addresses(site, language):
    assert set(ANSWERS["addresses"]) <= site.files(language or ".").keys()
    objects = zlib.decompress(
        site.files(language or ".")["objects.inv"].split(b"\n", 4)[4]
    ).decode()
    for api in ANSWERS["show"]:
        assert f'id="{api}"' in site.read(f"{language}namespace/{namespace_page(api)}.html")
        assert f"{api} py:" in objects


def namespace_page(api):
    return api.rpartition(".")[0].replace("torch.Tensor", "torch.Tensor__upper")


def test_the_downloads_keep_their_keys(site):
    assert set(ANSWERS["download_keys"]) <= keys_in(json.loads(site.read("data/mappings.json")))
    header, *rows = csv.reader(site.read("data/mappings.csv").lstrip("\ufeff").splitlines())
    assert header[: len(ANSWERS["csv_header"])] == ANSWERS["csv_header"]
    assert {row[0] for row in rows} == ANSWERS["show"].keys()
