"""Generic probes against differences that were measured without them."""

import json
import re

import pytest
import yaml

pytestmark = pytest.mark.frameworks


@pytest.fixture(scope="module")
def known(shared):
    return json.loads((shared / "known-differences.json").read_text())


def literal_record(project, api, target):
    """Scaffold the pair, and keep only its pairings."""
    record = yaml.load(project.mapdoc("new", "--print", api, target).stdout, yaml.BaseLoader)
    rows = [row for row in record["params"] if "torch" in row]
    # Without `set` and `convert`, the table is the literal translation that the cases make.
    record["params"] = [
        {key: row[key] for key in ("torch", "paddle") if key in row} for row in rows
    ]
    return {key: record[key] for key in ("api", "signature", "paddle", "params")}


def target_of(case):
    code = case["paddle_code"].replace("F.", "paddle.nn.functional.")
    return re.search(r"paddle(\.\w+)+", code)[0]


@pytest.fixture(scope="module")
def ran(new_project, known):
    project = new_project()
    (project.root / "mappings/_config.yaml").unlink()
    for case in known["differences"] + known["equal"]:
        api = case["torch_api"]
        record = literal_record(project, api, target_of(case))
        project.write(f"mappings/torch/{api}.yaml", json.dumps(record))
    prelude = "T = torch.tensor; "
    for number, case in enumerate(known["wrong_examples"]):
        halves = {
            "torch": prelude + case["torch_code"],
            "paddle": prelude.replace("torch.", "paddle.to_") + case["paddle_code"],
        }
        project.record(f"api: torch.wrong{number}\nexamples: {json.dumps([halves])}")
    for number, case in enumerate(known["crashes"]):
        halves = {"torch": "1", "paddle": case["code"]}
        project.record(f"api: torch.crash{number}\nexamples: {json.dumps([halves])}")
    project.output = project.verify("--timeout", "5", expect=1).stdout
    return project


def is_found(case, differences):
    """A difference of the same kind, on input that has what the case's input has."""
    error = case["paddle_result"].startswith("raises")
    numbers = [re.sub(r"\.0\b| \w+$", "", case[f"{side}_result"]) for side in ("torch", "paddle")]
    kind = "error" if error else "dtype" if numbers[0] == numbers[1] else "value"
    marks = re.findall(r"\binf\b|=None|bfloat16|int32", case["torch_code"])
    marks += ["nan"] * ("nan" in case["torch_result"])
    return any(
        found["kind"] == kind
        and all(mark in found["torch_code"] for mark in marks)
        and (not error or found["paddle_result"][:25] == case["paddle_result"][:25])
        for found in differences
    )


def test_four_in_five_known_differences_are_found(ran, known):
    cases = known["differences"]
    missed = [c["summary"] for c in cases if not is_found(c, ran.differences(c["torch_api"]))]
    print(f"found {len(cases) - len(missed)} of {len(cases)}; missed: {missed}")
    assert len(missed) <= 0.2 * len(cases)


def test_apis_known_to_agree_show_no_wrong_value_short_of_overflow(ran, known):
    for case in known["equal"]:
        assert ran.evidence(case["torch_api"])["calls"] > 10
        for found in ran.differences(case["torch_api"]):
            extreme = found["inputs"] in ("large", "nan", "infinite")
            nan_gradient = ".grad" in found["torch_code"] and "nan" in found["paddle_result"]
            if (case["torch_api"], found["inputs"]) != ("torch.std", "long"):
                assert found["kind"] != "value" or extreme or nan_gradient


def test_paddles_deviation_is_wrong_on_long_input(ran):
    """Evenly spread over a width of 1, the deviation is the square root of 1/12."""
    (found,) = [one for one in ran.differences("torch.std") if one["inputs"] == "long"]
    ours, theirs = (float(found[f"{side}_result"].split()[0]) for side in ("torch", "paddle"))
    assert ours == pytest.approx(12**-0.5, rel=1e-3)
    assert theirs != pytest.approx(12**-0.5, rel=0.03)


def test_wrong_examples_and_crashes_are_findings(ran, known):
    for key, name in (("wrong_examples", "wrong"), ("crashes", "crash")):
        for number in range(len(known[key])):
            assert f"torch.{name}{number}.yaml:2:12: verify/example-" in ran.output
