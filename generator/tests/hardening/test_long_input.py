"""Input near the size limit. Work that grew with its square would overrun the memory or the day."""

import json

PATH = "mappings/torch/torch.f.yaml"


def reviewed(project, constrained, old, new):
    project.write(PATH, old)
    project.start_history()
    project.write(PATH, new)
    return json.loads(constrained("review", "HEAD", "--format", "json").stdout)


def test_a_review_of_many_findings_on_one_long_line(project, constrained, record_with):
    note = "中a，" * 3000 + "文" * 200_000 + "。"
    report = reviewed(project, constrained, record_with(), record_with(note))
    (finding,) = report["findings"]
    assert finding["message"].endswith("(3000 places on this line)")


def test_a_review_of_a_finding_that_quotes_a_long_word(project, constrained, record_with):
    new = record_with() + "? " + "k" * 900_000 + "\n: 1\n"
    report = reviewed(project, constrained, record_with(), new)
    assert [finding["rule"] for finding in report["findings"]] == ["format/unknown-key"]


def test_nesting_counts_through_aliases(project, record_with):
    chain = "".join(f"a{n}: &a{n} {'[' * 30}*a{n - 1}{']' * 30}\n" for n in range(1, 100))
    project.write(PATH, record_with("输入。。") + "a0: &a0 x\n" + chain)
    assert [(f["rule"], f["line"]) for f in project.findings("--fix")] == [("format/limit", 12)]


def test_a_row_of_many_unknown_names(project, constrained, record_with):
    names = ", ".join(f"a{n}" for n in range(20_000))
    project.write(PATH, record_with().replace("torch: a", f"torch: [{names}]"))
    findings = json.loads(constrained("lint", "--format", "json").stdout)
    (message,) = (one["message"] for one in findings if one["rule"] == "table/unknown-parameter")
    assert message.endswith("(20000 places on this line)")
