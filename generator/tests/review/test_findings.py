from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_mapping
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.records.project import Project

from .conftest import PAGE

CONFIG = "mappings/_config.yaml"
BASELINE = ".mapdoc-baseline.json"
DOUBLED = "punctuation/doubled"


def found(review, key="findings"):
    return [(finding["rule"], finding["api"], finding["line"]) for finding in review[key]]


def test_old_debt_is_left_out_when_lines_and_files_move(repo):
    repo.edit(repo.lerp, "终点。", "终点。。")
    repo.set_base()
    repo.write(repo.lerp, "# One.\n# Two.\n" + repo.read(repo.lerp))
    repo.git("mv", repo.lerp, repo.lerp.replace(".yaml", ".yml"))
    review = repo.review(expect=0)
    assert review["findings"] == review["fixed"] == []


def test_the_new_finding_is_told_from_its_old_twin(repo):
    repo.edit(repo.lerp, "终点。", "终点。。")
    repo.set_base()
    repo.edit(repo.lerp, "起点。", "起点。。")
    assert found(repo.review(expect=1)) == [(DOUBLED, "torch.lerp", 9)]


def test_a_finding_is_fixed_by_mending_and_not_by_deleting(repo):
    for path in (repo.lerp, repo.sin):
        repo.edit(path, "Tensor。", "Tensor。。")
    repo.set_base()
    repo.edit(repo.sin, "。。", "。")
    (repo.root / repo.lerp).unlink()
    assert found(repo.review(expect=0), "fixed") == [(DOUBLED, "torch.sin", 9)]


def test_a_deletion_causes_a_finding_in_an_untouched_alias(repo):
    repo.record("api: torch.sine\nalias_of: torch.sin\n")
    repo.set_base()
    (repo.root / repo.sin).unlink()
    assert [finding["api"] for finding in repo.review(expect=1)["findings"]] == ["torch.sine"]


def test_an_alias_edited_alone_is_still_held_against_the_catalogue(repo):
    path = repo.record("api: torch.sine\nalias_of: torch.sin\n")
    repo.set_base()
    repo.edit(path, "torch.sin\n", "torch.sin\ndescription: 正弦。\n")
    assert found(repo.review(expect=0)) == []
    repo.edit(path, "torch.sin\n", "torch.lerp\n")
    assert found(repo.review(expect=0)) == []
    repo.edit(path, "torch.lerp", "torch.gone")
    assert found(repo.review(expect=1)) == [("catalogue/broken-alias", "torch.sine", 2)]


def test_the_glossary_causes_findings_in_itself_and_in_its_users(repo):
    glossary = "mappings/_glossary.yaml"
    repo.write(glossary, "terms:\n  - {torch: wrap, action: drop, note: 是否回绕。}\n")
    repo.edit(repo.sin, "(input)", "(input, wrap=False)")
    repo.write(repo.sin, repo.read(repo.sin) + "  - torch: wrap\n")
    repo.set_base()
    repo.edit(glossary, "action: drop, note: 是否回绕。", "note: 是否回绕。。")
    assert {f["path"] for f in repo.review(expect=1)["findings"]} == {glossary, repo.sin}


def test_ignore_silences_and_does_not_fix(repo):
    repo.edit(repo.sin, "。", "。。")
    repo.write(repo.sin, repo.read(repo.sin) + f"ignore:\n  {DOUBLED}: On purpose.\n")
    review = repo.review(expect=0)
    assert review["changes"][0]["kind"] == "ignore"
    assert found(review, "silenced") == [(DOUBLED, "torch.sin", 9)]
    repo.set_base()
    repo.edit(repo.sin, f"ignore:\n  {DOUBLED}: On purpose.\n", "")
    assert found(repo.review(expect=1)) == [(DOUBLED, "torch.sin", 9)]


def test_the_baseline_silences_untouched_files_in_the_open(repo):
    repo.edit(repo.sin, "。", "。。")
    repo.set_base()
    repo.run("lint-mappings", "--write-baseline")
    review = repo.review(expect=0)
    assert [change["kind"] for change in review["changes"]] == ["baseline"]
    assert (found(review, "silenced"), review["fixed"]) == ([(DOUBLED, "torch.sin", 9)], [])
    assert "1 finding silenced." in repo.report()


def test_overrunning_the_baseline_reports_only_the_new_finding(repo):
    prose = "prose: |\n  第一句。。\n\n  第二句。\n"
    repo.write(repo.sin, repo.read(repo.sin) + prose)
    repo.run("lint-mappings", "--write-baseline")
    repo.set_base()
    repo.edit(repo.sin, "第二句。", "第二句。。")
    assert found(repo.review(expect=1)) == [(DOUBLED, "torch.sin", 13)]


def test_settings_that_turn_rules_off_silence_their_findings(repo):
    repo.write(CONFIG, "frameworks: {torch: 2.13.0, paddle: 3.3.1}\n")
    repo.unary("no_such_function")
    repo.set_base()
    repo.write(CONFIG, "format: 1\n")
    review = repo.review(expect=0)
    assert {(c["kind"], c["where"]) for c in review["changes"]} == {
        ("settings", "frameworks.torch"),
        ("settings", "frameworks.paddle"),
    }
    assert review["fixed"] == []
    assert "torch.no_such_function" in {finding["api"] for finding in review["silenced"]}


def test_broken_shared_files_are_errors_and_hide_nothing(repo):
    broken = {CONFIG, BASELINE, "mappings/_glossary.yaml"}
    for path in broken:
        repo.write(path, "a: [")
    repo.edit(repo.sin, "。", "。。")
    review = repo.review(expect=1)
    assert sorted(finding["path"] for finding in review["findings"]) == sorted([*broken, repo.sin])
    assert {c["path"] for c in review["changes"] if c["kind"] == "unreadable"} == broken


def test_a_claimed_status_is_put_to_the_reviewer(repo):
    path = evidence_path("torch.sin")
    mapping, _ = load_mapping(Project(repo.root), repo.sin)
    claim = Evidence(torch_version="2", paddle_version="3", device="cpu", calls=1)
    repo.write(path, dump_evidence("torch.sin", fingerprint(plan_of("torch.sin", mapping)), claim))
    review = repo.review(expect=0)
    assert [(c["api"], c["kind"]) for c in review["changes"]] == [("torch.sin", "evidence")]
    assert [(v["before"], v["status"]) for v in review["verification"]] == [
        ("unchecked", "verified")
    ]
    assert "mapdoc verify" in review["questions"][0]["question"]
    repo.set_base()
    repo.edit(repo.sin, "paddle.sin", "paddle.cos")
    assert "**Unverified (out of date), was: Agrees** `torch.sin`" in repo.report()
    assert "  - Nothing was run, or too little to tell.\n" in repo.report()
    repo.write(path, "{")
    assert [finding["path"] for finding in repo.review(expect=1)["findings"]] == [path]


def test_frameworks_finds_in_a_page_what_it_does_for_lint(empty_repo):
    path = "api_difference/torch.cos.md"
    empty_repo.write(path, PAGE)
    empty_repo.set_base()
    empty_repo.edit(path, "paddle.cos", "paddle.nn.functional.soft_sign")
    empty_repo.edit(path, "paddle/cos_cn", "paddle/nn/functional/soft_sign_cn")
    assert empty_repo.review(expect=0)["findings"] == []
    found = empty_repo.review("main", "--frameworks", expect=1)["findings"]
    assert found == [f for f in empty_repo.findings("--frameworks", path) if "soft_sign" in str(f)]
    assert {finding["rule"].partition("/")[0] for finding in found} == {"framework"}
    empty_repo.set_base()
    empty_repo.edit(path, "以弧度计的角", "角")
    assert empty_repo.review("main", "--frameworks", expect=0)["findings"] == []


def test_frameworks_covers_records_where_the_settings_choose_no_versions(repo):
    repo.edit(repo.sin, "paddle.sin", "paddle.zin")
    assert repo.review(expect=0)["findings"] == []
    found = repo.review("main", "--frameworks", expect=1)["findings"]
    assert "framework/no-such-api" in {finding["rule"] for finding in found}


def test_a_rules_findings_on_one_line_are_shown_as_one(repo):
    repo.edit(repo.lerp, "终点。", "终点。。其次。。")
    (finding,) = repo.review(expect=1)["findings"]
    assert finding["message"].endswith("(2 places on this line)")
