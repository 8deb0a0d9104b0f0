"""The benchmarks' own honesty. Nothing here depends on how long anything takes."""

import re
import shutil
import sys
from importlib import import_module

import pytest

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_catalogue
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.differences import ExampleRun
from mapdoc.observed.evidence import Evidence, dump_evidence, evidence_path
from mapdoc.observed.listing import listing_path
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.naming import record_path
from mapdoc.records.project import CONFIG, Project
from support import REPOSITORY


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "generator/benchmarks")
    return import_module


@pytest.mark.parametrize("code", ["1 / 0", "raise SystemExit(2)"])
def test_a_command_that_fails_gives_no_time(bench, tmp_path, code):
    measure = bench("measure")
    with pytest.raises(measure.Failed):
        measure.run_once([sys.executable, "-c", code], tmp_path)


def test_memory_is_the_commands_own(bench, tmp_path):
    run_once, ballast = bench("measure").run_once, b"x" * (100 << 20)
    assert run_once([sys.executable, "-c", ""], tmp_path).megabytes < len(ballast) >> 21
    assert run_once([sys.executable, "-c", "b'x' * (100 << 20)"], tmp_path).megabytes > 100


def test_a_target_is_met_missed_or_not_measured(bench):
    cost, results = bench("measure").Cost, bench("results").Results()
    results.amounts.update(catalogue=100, large=1000)
    results.costs["catalogue", "show"] = cost(1, 1, 10)
    results.costs["large", "show"] = cost(20, 20, 50)
    text = bench("report").verdicts(results)
    assert "time per record | ≤ 1.3 × | 2.00 × | **missed** |" in text
    assert "memory per record | ≤ 1.3 × | 0.50 × | met |" in text
    assert "yamllint, by the clock | ≥ 9 × | – | not measured |" in text


def test_the_manual_gets_what_was_measured_and_no_targets(bench):
    measure, results = bench("measure"), bench("results")
    run = results.Results({"upstream": 10, "package": 900, "catalogue": 20})
    for size, case, cost in (
        ("upstream", "yamllint", measure.Cost(4, 4, 10)),
        ("upstream", "lint --no-cache", measure.Cost(1, 0.5, 10)),
        ("package", "scan", measure.Cost(2, 1, 10)),
        ("package", results.SCAN_COPIES, measure.Cost(12, 6, 10)),
        ("package", results.PACONVERT, measure.Cost(4, 4, 10)),
        ("catalogue", results.SERVED, measure.Delay(0.25)),
    ):
        run.costs[size, case] = cost
    text = bench("report").figures(run, "make bench")
    for row in ("clock | 8.00 ×", "PaConvert's | 50.0 %", "one | 1.50 ×", "served | 250 ms"):
        assert f"{row} |" in text
    assert not re.search("Target|missed|not measured|verify", text)


def test_a_size_without_its_folder_is_skipped_with_the_reason(bench, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["run.py", "scan", "--sizes", "package"])
    monkeypatch.setattr(bench("scenes"), "freeze_product", lambda folder: None)
    assert bench("run").main() == 0
    assert "The size `package` was skipped: it needs `--package DIR`." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("sizes", "markers"), [(["catalogue", "large"], "MARKERS"), (["large"], "LARGE_MARKERS")]
)
def test_figures_replace_only_what_is_between_their_markers(bench, sizes, markers):
    report = bench("report")
    start, end = getattr(report, markers)
    page = (REPOSITORY / "site/docs/benchmarks.md").read_text(encoding="utf-8")
    twice = report.with_figures(report.with_figures(page, "OLD\n", sizes), "NEW\n", sizes)
    before, after = page.partition(start)[0], page.partition(end)[2]
    assert twice == f"{before}{start}\n\nNEW\n\n{end}{after}"


def test_an_interrupted_run_keeps_its_figures_and_says_so(bench, monkeypatch, capsys):
    def one_case_and_ctrl_c(scene):
        yield "trace, first", bench("measure").Delay(0.25)
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "argv", ["run.py", "trace"])
    monkeypatch.setattr(bench("scenes"), "freeze_product", lambda folder: None)
    monkeypatch.setitem(bench("cases").COMMANDS, "trace", one_case_and_ctrl_c)
    assert bench("run").main() == 1
    said = capsys.readouterr().out
    assert "| `trace`, first | 250 ms |" in said and "The run was interrupted" in said


def test_a_generated_record_weighs_as_much_as_its_model(bench, tmp_path):
    api = "torch.lerp"
    listings = map(listing_path, ("torch", "paddle"))
    for path in (CONFIG, record_path(api), *listings):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(REPOSITORY / path, tmp_path / path)
    original = load_catalogue(Project(tmp_path)).mappings[api]
    versions = Project(tmp_path).settings.frameworks
    plan = plan_of(api, original)
    evidence = Evidence(
        torch_version=versions["torch"],
        paddle_version=versions["paddle"],
        device="cpu",
        calls=7,
        examples=(ExampleRun("skipped", "", ""),) * len(plan.examples),
        caveats=(None,) * len(plan.caveats),
    )
    stored = tmp_path / evidence_path(api)
    stored.parent.mkdir()
    stored.write_text(dump_evidence(api, fingerprint(plan), evidence))
    bench("generate").grow(tmp_path, 3)
    project = Project(tmp_path)
    model, *copies = load_catalogue(project).mappings.values()
    assert [copy.api for copy in copies] == ["torch.lerpv1", "torch.lerpv2"]
    assert current_evidence(project, model).calls == 7
    for copy in copies:
        assert copy.category == model.category
        assert current_evidence(project, copy) == current_evidence(project, model)
        assert load_snapshot(project).usable(copy.target)
