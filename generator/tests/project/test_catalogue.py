"""What this repository's own records promise."""

import json

import pytest
from jsonschema import Draft7Validator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.evidence import current_evidence
from mapdoc.catalogue.load import load_catalogue
from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.fields import Text
from mapdoc.records.libraries import LIBRARIES
from mapdoc.records.project import Project
from mapdoc.records.writer import to_data
from support import REPOSITORY, Workspace

PROJECT = Project(REPOSITORY)
REPO = Workspace(REPOSITORY)


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue(PROJECT)


def texts(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from texts(part)


def test_the_stored_schema_is_current_and_fits_the_records(catalogue):
    stored = REPO.read("mappings/_schema.json")
    assert stored == REPO.mapdoc("schema").stdout
    validator = Draft7Validator(json.loads(stored))
    for mapping in list(catalogue.mappings.values())[::10]:
        validator.validate(to_data(mapping.record))


def test_the_pinned_frameworks_are_those_of_the_settings():
    pins = [
        pin
        for name in ("frameworks", "torch")
        for pin in REPO.read(f"requirements/{name}.txt").split()
    ]
    chosen = PROJECT.settings.frameworks.items()
    assert {f"{LIBRARIES[name].distribution}=={version}" for name, version in chosen} <= set(pins)


def test_every_category_has_a_record(catalogue):
    assert {mapping.category for mapping in catalogue.mappings.values()} == set(Category)


def test_every_text_has_its_english(catalogue):
    mappings = catalogue.mappings.values()
    records = (m.record._replace(caveats=m.caveats) for m in mappings)
    assert [r.api for r in records if any(text.en is None for text in texts(r))] == []


def test_every_record_has_been_run_or_says_why_not(catalogue):
    reasons = {api: current_evidence(PROJECT, m).reason for api, m in catalogue.mappings.items()}
    excuses = ("never-run", "stale", "no-call", "example-fails")
    assert {api: reason for api, reason in reasons.items() if reason in excuses} == {}


def test_no_stored_difference_has_two_equal_texts(catalogue):
    alike = set()
    for api, mapping in catalogue.mappings.items():
        evidence = current_evidence(PROJECT, mapping)
        runs = [run for run in (*evidence.examples, *evidence.caveats) if run and run.kind]
        if any(one.torch_result == one.paddle_result for one in (*evidence.differences, *runs)):
            alike.add(api)
    assert alike == set()


def test_the_fix_for_a_transformers_fresh_weights_is_drawn_to_the_end(catalogue):
    """Its draws together take longer than one probe may."""
    evidence = current_evidence(PROJECT, catalogue.mappings["torch.nn.Transformer"])
    assert {one.fix for one in evidence.differences if one.inputs == "fresh-weights"} == {"mends"}


def test_upstreams_torch_pages_are_covered_in_our_own_words(catalogue, shared):
    pages = (shared / "upstream/pages-2024").glob("api_difference*/**/torch.*.md")
    apis = {page.stem.removesuffix("__upper") for page in pages}
    mappings = [catalogue.mappings[api] for api in apis if api in catalogue.mappings]
    run = [m for m in mappings if current_evidence(PROJECT, m).status != "unchecked"]
    assert len(mappings) >= 0.98 * len(apis)
    assert len(run) >= 0.8 * len(apis)
    REPO.run("python", shared / "tools/check_originality.py", "mappings")


def test_the_coverage_page_lists_no_unmapped_name(catalogue):
    without_record = set(load_snapshot(PROJECT).public_names) - catalogue.mappings.keys()
    assert sorted(api for api in without_record if not PROJECT.settings.reason_left_out(api)) == []
