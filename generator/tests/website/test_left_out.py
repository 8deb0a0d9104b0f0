"""Public names that the settings leave out: on the coverage page, in search, `show` and lint."""

import re

import pytest

from support import Workspace

SETTINGS = """
languages: [en]
frameworks: {torch: 2.16.0, paddle: 3.3.1}
left_out:
  - names: [torch.miopen_*]
    reason: {zh: 内部算子。, en: Kernels for <AMD>. Use `conv2d`.}
  - names: [torch.miopen_rnn, torch.native_norm]
    reason: {zh: 其他算子。, en: Other kernels.}
"""
RECORD = "api: torch.miopen_ctc_loss\nstate: missing\nreason: 没有对应的接口。\n"


def filled(workspace):
    workspace.write("mappings/_config.yaml", SETTINGS)
    workspace.record(RECORD)
    return workspace


@pytest.fixture(scope="module")
def coverage(tmp_path_factory):
    workspace = filled(Workspace(tmp_path_factory.mktemp("left-out")))
    workspace.mapdoc("html")
    return workspace.root / "site/_build/html/browse/coverage.html"


def test_they_are_listed_by_reason_and_not_as_unmapped(coverage):
    counted, *groups = coverage.read_text("utf-8").split('<section class="left-out">')
    unmapped, first, second = (
        re.findall(r'<li id="(torch[\w.]+)"', html) for html in (counted, *groups)
    )
    assert "torch.native_dropout" in unmapped
    assert "torch.miopen_rnn" in first and second == ["torch.native_norm"]
    assert not {*first, *second} & set(unmapped)
    assert f"Not yet mapped ({len(unmapped)})" in counted
    assert f"Left out of the count ({len(first) + 1})" in counted
    assert "Kernels for &lt;AMD&gt;." in groups[0]
    assert "torch.miopen_ctc_loss" not in first


def test_search_gives_the_reason_and_leads_to_it(coverage, tab):
    tab.goto(coverage.as_uri())
    tab.locator("input[role=combobox]").first.fill("torch.native_norm")
    hit = tab.get_by_role("option").filter(has_text="torch.native_norm").first
    assert "Internal, left out · Other kernels." in hit.inner_text()
    hit.click()
    assert tab.locator("li:target .advice").inner_text() == "Other kernels."


def test_show_gives_the_reason_only_for_a_real_name_without_a_record(project):
    filled(project)
    said = project.mapdoc("show", "torch.miopen_rnn(x)", expect=2).stderr
    assert "`torch.miopen_rnn` is left out of the catalogue. Kernels for <AMD>." in said
    assert "内部算子。" in project.mapdoc("show", "miopen_rnn", "--lang", "zh", expect=2).stderr
    assert "no record" in project.mapdoc("show", "torch.miopen_nothing", expect=2).stderr
    assert "没有对应的接口" in project.mapdoc("show", "torch.miopen_ctc_loss").stdout


def test_a_pattern_that_matches_nothing_is_a_finding_on_its_line(project):
    filled(project).run("lint-mappings")
    project.write("mappings/_config.yaml", SETTINGS.replace("native_norm", "native_nrom"))
    said = project.run("lint-mappings", expect=1).stdout
    assert "mappings/_config.yaml:7:31: error[framework/nothing-left-out]" in said
