"""Each translation in the manual keeps in step with its guide, and shows what is really printed."""

import ast
import re
import shlex

import pytest
from markdown_it import MarkdownIt

from mapdoc.core.source import Source
from mapdoc.records.project import Project
from mapdoc.verify.guides import guide_script
from mapdoc.views.phrases import Phrases
from support import REPOSITORY

MANUAL = REPOSITORY / "site/docs"
PAIRS = [
    pytest.param(guide, translation, id=guide.stem)
    for translation in sorted(MANUAL.glob("*-zh.md"))
    if (guide := translation.with_name(translation.name.replace("-zh.md", ".md"))).is_file()
]
INCLUDE = re.compile(r"```\{include\} (\S+)\n:start-after: (.*)\n:end-before: (.*)\n```")


def text_of(page):
    def included(found):
        whole = (MANUAL / found[1]).read_text("utf-8")
        return whole.partition(found[2])[2].partition(found[3])[0]

    text = re.sub(r"\A---\n.*?\n---\n", "", page.read_text("utf-8"), flags=re.S)
    return INCLUDE.sub(included, text)


def tokens(page):
    return MarkdownIt().enable("table").parse(text_of(page))


def fences(page, *languages):
    return [one.content for one in tokens(page) if one.type == "fence" and one.info in languages]


def commands(page):
    lines = "".join(fences(page, "sh", "console")).replace(" --lang en", "")
    return re.findall(r"^(?:\$ )?(mapdoc .*)", lines, re.M)


def test_the_guides_for_those_who_port_are_translated():
    assert {pair.id for pair in PAIRS} >= {"operators", "porting", "scanning", "tracing"}


@pytest.mark.parametrize(("guide", "translation"), PAIRS)
def test_a_translation_has_the_same_sections_rows_and_blocks(guide, translation):
    def outline(page):
        kinds = ("heading_open", "tr_open", "list_item_open", "fence")
        return [(one.tag, one.info) for one in tokens(page) if one.type in kinds]

    assert outline(translation) == outline(guide)


@pytest.mark.parametrize(("guide", "translation"), PAIRS)
def test_a_translation_has_the_code_that_verify_runs(guide, translation):
    """Only comments may differ, so running the guide runs the translation."""

    def code(page):
        return ast.unparse(ast.parse(guide_script(Source(str(page), "\n" + text_of(page)))))

    def without_tables(script):
        return re.sub(r"\Atables = .*", "", script)

    assert without_tables(code(translation)) == without_tables(code(guide))
    assert commands(translation) == commands(guide)
    if code(guide):
        assert f"site/docs/{guide.name}" in Project(REPOSITORY).settings.guides


def assert_prints_what_it_shows(project, page, subcommand, exit_code, env=None):
    """`[…]` stands for any text. A file that `cat` does not show is the first script."""
    shape = rf"(?:\$ cat \S+\n(.*))?\$ (mapdoc {subcommand} [^\n]*?(\S+\.py)[^\n]*)\n(.*)"
    (found,) = filter(None, (re.fullmatch(shape, one, re.S) for one in fences(page, "console")))
    code, command, file, shown = found.groups()
    project.write(file, code or fences(page, "python")[0])
    printed = project.run(*shlex.split(command), expect=exit_code, env=env).stdout
    assert re.fullmatch(".*".join(map(re.escape, shown.split("[…]"))), printed, re.S), printed


@pytest.mark.parametrize("ending", ["", "-zh"])
@pytest.mark.parametrize(("name", "exit_code"), [("porting", 1), ("scanning", 0)])
def test_a_guide_shows_what_scan_prints(project, name, exit_code, ending):
    assert_prints_what_it_shows(project, MANUAL / f"{name}{ending}.md", "scan", exit_code)


@pytest.mark.frameworks
@pytest.mark.parametrize("name", ["porting", "porting-zh", "tracing", "tracing-zh"])
def test_a_guide_shows_what_trace_prints(project, name, frameworks_python):
    env = {"MAPDOC_PYTHON": frameworks_python}
    assert_prints_what_it_shows(project, MANUAL / f"{name}.md", "trace", 1, env)


@pytest.mark.parametrize(("name", "language"), [("scanning", "en"), ("scanning-zh", "zh")])
def test_the_guide_names_the_parts_of_a_report_as_scan_does(name, language):
    table = re.search(r"^\|-.*\n((?:\|.*\n)+)", text_of(MANUAL / f"{name}.md"), re.M)[1]
    parts = re.findall(r"^\| (.*?) \|", table, re.M)
    assert parts == list(Phrases(language).group("scan.heading").values())
