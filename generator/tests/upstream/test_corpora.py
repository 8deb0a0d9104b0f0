"""Upstream's real pages, where they are at hand."""

import json
import re

import pytest

from support import Workspace
from upstream.samples import tree

# Where the export parts from upstream's sample, and the defect of the page that causes it.
DEFECTS = {
    ("torch.Tensor.lstsq", "mapping_type"): "its result differs, and that later category wins",
    ("torch.Tensor.lstsq", "source_file"): "the same, for the folder",
    ("torch.Tensor.lstsq", "dst_api_url"): "the link is empty",
    ("torch.Tensor.ne_", "dst_api_url"): "the link is empty",
    ("torch.linalg.diagonal", "args_mapping"): "the names are wrapped in <font>",
}


@pytest.mark.parametrize("corpus", ["pages-2024", "pages-2026"])
def test_a_corpus_is_imported_whole_and_survives_the_round_trip(shared, project, tmp_path, corpus):
    pages = shared / "upstream" / corpus
    project.mapdoc("import", pages)
    project.run("python", shared / "tools/check_import.py", pages, "mappings")
    project.mapdoc("render", "--out", "out")
    other = Workspace(tmp_path / "again")
    other.root.mkdir()
    other.mapdoc("import", project.root / "out")
    other.mapdoc("render", "--out", "out")
    assert tree(other.root / "out") == tree(project.root / "out")


def test_the_export_agrees_with_the_sample(shared, project):
    pages = shared / "upstream/pages-2026"
    project.mapdoc("import", pages)
    project.mapdoc("render", "--out", "out")
    ours = {e["src_api"]: e for e in json.loads(project.read("out/api_difference_info.json"))}
    sample = json.loads((pages / "api_difference_info.json").read_bytes())
    # Upstream's exporter drops the one page that it cannot parse.
    del ours["transformers.PreTrainedTokenizer.encode"]
    assert [(e["src_api"], list(e)) for e in sample] == [(api, list(e)) for api, e in ours.items()]
    disagreements = set()
    for entry in sample:
        own = ours[entry["src_api"]]
        # Verdicts are derived, so notes are held only to their opening words and their decision.
        for row in entry.get("args_mapping", []) + own.get("args_mapping", []):
            decisions = set(re.findall("需要转写|暂无转写方式|可直接删除|保持默认", row["note"]))
            row["note"] = re.split("[，。]", row["note"])[0].strip(), decisions
        disagreements |= {(entry["src_api"], key) for key in entry if entry[key] != own[key]}
    assert disagreements == DEFECTS.keys()
