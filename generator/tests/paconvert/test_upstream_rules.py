"""Upstream's pages of December 2024, exported and held against its rules of the same day."""

import json


def renames(rule):
    changes = rule.get("kwargs_change", {}).items()
    return {old: new for old, new in changes if new and new != old}


def test_imported_pages_give_upstreams_rules_or_a_reason(project, shared):
    folder = shared / "upstream/paconvert-2024"
    project.mapdoc("import", shared / "upstream/pages-2024", expect=None)
    ours = json.loads(project.mapdoc("paconvert", "export", "--unsafe", expect=None).stdout)
    theirs = json.loads((folder / "api_mapping.json").read_text())
    both = [
        api
        for api, rule in ours.items()
        if "paddle_api" in rule and theirs.get(api, {}).get("Matcher") == "GenericMatcher"
    ]
    others = {
        api
        for api in both
        if ours[api]["paddle_api"] != theirs[api]["paddle_api"]
        or renames(ours[api]) != renames(theirs[api])
    }
    assert len(both) >= 750
    assert len(others) <= len(both) / 10
    findings = project.mapdoc("paconvert", "check", folder, "--format", "json", expect=1).stdout
    assert others <= {finding["api"] for finding in json.loads(findings)}
