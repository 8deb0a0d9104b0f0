"""A project's own phrase file is used, or refused with its line. It is never passed over."""

import pytest


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "has none"),
        ("{}\n", 1, "has none"),
        ("待测\n", 1, "has none"),
        ("- status\n", 1, "has none"),
        ("label:\n  unverified:\n", 2, "`label.unverified` must be text"),
        ("label:\n  unverified: [待测]\n", 2, "`label.unverified` must be text"),
        ("status: {}\n", 1, "`status` must be text"),
        ("status: 待测\n", 1, "no phrase `status`"),
    ],
)
def test_an_override_that_gives_no_phrase(project, record_with, content, line, cause):
    project.record(record_with())
    project.write("mappings/_config.yaml", "templates: own\n")
    project.write("own/phrases/zh.yaml", content)
    error = project.mapdoc("render", "--out", "pages", expect=2).stderr
    assert f"zh.yaml:{line}:" in error
    assert cause in error
