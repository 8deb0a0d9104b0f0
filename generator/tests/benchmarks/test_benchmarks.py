"""The benchmarks' own honesty. Nothing here depends on how long anything takes."""

import shutil
import sys
from importlib import import_module

import pytest

from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import load_catalogue
from mapdoc.observed.evidence import evidence_path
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
    results.records.update(catalogue=100, large=1000)
    results.costs["catalogue", "show"] = cost(1, 1, 10)
    results.costs["large", "show"] = cost(20, 20, 50)
    text = bench("report").report(results, "make bench")
    assert "time per record | ≤ 1.3 × | 2.00 × | **missed** |" in text
    assert "memory per record | ≤ 1.3 × | 0.50 × | met |" in text
    assert "yamllint | ≥ 6 × | – | not measured |" in text


def test_figures_replace_only_what_is_between_the_markers(bench):
    report = bench("report")
    page = (REPOSITORY / "site/docs/benchmarks.md").read_text(encoding="utf-8")
    twice = report.with_figures(report.with_figures(page, "OLD\n"), "NEW\n")
    before, after = page.partition(report.START)[0], page.partition(report.END)[2]
    assert twice == f"{before}{report.START}\n\nNEW\n\n{report.END}{after}"


def test_a_generated_record_weighs_as_much_as_its_model(bench, tmp_path):
    api = "torch.lerp"
    listings = map(listing_path, ("torch", "paddle"))
    for path in (CONFIG, record_path(api), evidence_path(api), *listings):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(REPOSITORY / path, tmp_path / path)
    bench("generate").grow(tmp_path, 3)
    project = Project(tmp_path)
    model, *copies = load_catalogue(project).mappings.values()
    assert [copy.api for copy in copies] == ["torch.lerpv1", "torch.lerpv2"]
    assert current_evidence(project, model).calls
    for copy in copies:
        assert copy.category == model.category
        assert current_evidence(project, copy) == current_evidence(project, model)
        assert load_snapshot(project).usable(copy.target)
