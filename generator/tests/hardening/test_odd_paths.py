"""Pipes, links and huge files where an ordinary file is expected."""

import os

import pytest

PATH = "mappings/torch/torch.f.yaml"


def make_huge(file):
    with file.open("wb") as stream:
        stream.truncate(3 << 30)


ODDITIES = {"pipe": os.mkfifo, "loop": lambda file: file.symlink_to(file), "huge": make_huge}


def place(project, path, oddity):
    file = project.write(path, "")
    file.unlink()
    ODDITIES[oddity](file)


@pytest.mark.parametrize("oddity", ODDITIES)
@pytest.mark.parametrize("path", [PATH, "mappings/_glossary.yaml", ".mapdoc-baseline.json"])
def test_it_is_named_and_not_read(project, constrained, path, oddity):
    place(project, path, oddity)
    result = constrained("lint")
    assert result.returncode in (1, 2)
    assert f"{path}:1:1" in result.stdout + result.stderr


@pytest.mark.parametrize("oddity", ODDITIES)
def test_it_hides_no_page_beside_it(project, constrained, oddity):
    place(project, "pages/torch.f.md", oddity)
    project.write("pages/torch.g.md", "## [ 仅参数名不一致 ]torch.g\n")
    output = constrained("lint", "pages").stdout
    assert "pages/torch.f.md:1:1" in output
    assert "pages/torch.g.md:1:" in output


@pytest.mark.parametrize("oddity", ODDITIES)
def test_as_the_cache_it_changes_no_result(project, constrained, record_with, oddity):
    project.write(PATH, record_with("输入。。"))
    place(project, ".mapdoc-cache/lint", oddity)
    assert "punctuation/doubled" in constrained("lint").stdout


@pytest.mark.parametrize("oddity", ODDITIES)
def test_in_an_output_folder_it_is_the_users(project, constrained, record_with, oddity):
    project.write(PATH, record_with())
    place(project, "out/api_difference_info.json", oddity)
    assert "api_difference_info.json: kept" in constrained("render", "--out", "out").stdout


@pytest.mark.parametrize("target", ["../elsewhere", "../../outside"])
def test_a_linked_folder_of_records_is_not_passed_in_silence(project, record_with, target):
    project.write(f"mappings/{target}/torch.f.yaml", record_with())
    (project.root / "mappings/torch").symlink_to(target)
    found = [(f["path"], f["rule"]) for f in project.findings()]
    assert found == [("mappings/torch", "format/unreadable")]


def test_an_output_folder_that_links_to_itself(project, record_with):
    project.write(PATH, record_with())
    (project.root / "out").symlink_to("out")
    assert "out" in project.mapdoc("html", "--out", "out", expect=2).stderr


def test_a_setting_with_a_null_in_its_path(project):
    project.write("mappings/_config.yaml", r'link_lists: ["a\0"]')
    assert "not followed" in project.run("lint-mappings", expect=2).stderr
