"""What release 0.2.0 (commit 6dc9ad26) stored still opens whole.

That release wrote all of `second_release/`, and `answers.json` is what it said of each record. The
records rely on the packaged shared caveats, which have changed since. Never renew any of them.
"""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from support import Workspace

STORED = Path(__file__).with_name("second_release")
ANSWERS = json.loads((STORED / "answers.json").read_bytes())


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return Workspace(shutil.copytree(STORED, tmp_path_factory.mktemp("stored") / "project"))


@pytest.mark.parametrize("api", ANSWERS)
def test_a_record_and_its_evidence_open_whole(stored, api):
    now = json.loads(stored.mapdoc("show", api, "--format", "json").stdout)
    assert {key: now[key] for key in ANSWERS[api]} == ANSWERS[api]
    assert now["older_probes"]
    record = yaml.safe_load(stored.read(now["path"]))
    assert record.keys() == now["record"].keys()
    written = [caveat.get("remedy") for caveat in record.get("caveats", [])]
    assert [caveat["remedy"] for caveat in now["caveats"]] == written
    evidence = json.loads(stored.read(f"mappings/_observed/torch/{api}.json"))
    for old in evidence.get("differences", []):
        assert any(old.items() <= new.items() for new in now["differences"])


def test_the_baseline_excuses_what_it_did_and_the_project_still_passes(stored):
    everything = stored.findings("--no-baseline")
    assert [found["rule"] for found in everything if found["api"] == "torch.sin"] == [
        "punctuation/doubled"
    ]
    assert [found for found in stored.findings() if found["severity"] == "error"] == []
    assert stored.files("mappings") == Workspace(STORED).files("mappings")


def test_its_pages_are_rendered(stored):
    stored.mapdoc("render", "--out", "pages")
    assert any(path.endswith("torch.nn.BatchNorm2d.md") for path in stored.files("pages"))
