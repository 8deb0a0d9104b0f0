"""The manual's commands and records do what it says."""

import re
import shlex

import pytest
import yaml

from mapdoc.catalogue.load import packaged_mapping
from mapdoc.cli import COMMANDS
from mapdoc.records import model
from mapdoc.records.fields import INLINE, fields_of
from mapdoc.records.glossary import Term
from mapdoc.records.settings import Settings
from mapdoc.records.writer import to_data
from support import REPOSITORY

MANUAL = REPOSITORY / "site/docs"
PAGES = [REPOSITORY / "README.md", *sorted(MANUAL.glob("*.md"))]
WRITTEN = [page for page in PAGES if page.name != "rules.md"]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text("utf-8"), re.M | re.S)


def commands(text):
    lines = re.findall(r"^(?:\$ )?((?:mapdoc|lint-mappings) .*)", text, re.M)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.mark.parametrize("name", ["writing.md", "quickstart-zh.md"])
def test_a_walkthrough_can_be_followed(project, name):
    project.mapdoc("init")
    for language, text in blocks(MANUAL / name):
        if language == "yaml" and text.startswith("api:"):
            assert project.findings(), "the scaffold leaves something to decide"
            project.record(text)
        for command in commands(text):
            project.run(*command)
    assert project.findings() == []


def test_the_caveat_that_the_walkthrough_shows_is_its_records():
    shown = next(text for _, text in blocks(MANUAL / "writing.md") if text.startswith("caveats:"))
    (caveat,) = packaged_mapping("torch.Tensor.__bool__").record.caveats
    assert yaml.safe_load(shown)["caveats"] == [to_data(caveat) | {"note": caveat.note.zh}]


def test_the_readme_shows_the_page_that_its_record_becomes(project):
    readme = PAGES[0].read_text("utf-8")
    project.record(next(text for language, text in blocks(PAGES[0]) if language == "yaml"))
    project.mapdoc("render", "--out", "build")
    (page,) = project.files("build/api_difference").values()
    shown = re.search(r"^````markdown\n(.*?)^````$", readme, re.M | re.S)[1]
    pattern = ".*".join(map(re.escape, shown.split("[…]")))
    # Only a cut on a line of its own stands for several lines.
    assert re.fullmatch(pattern.replace("\n.*\\\n", "\n(?s:.*)\\\n"), page.decode())


def test_the_readme_shows_what_scan_prints(project):
    """It needs the packaged evidence of that call. `[…]` stands for any text."""
    session = next(text for _, text in blocks(PAGES[0]) if "$ mapdoc scan" in text)
    shape = r"\$ cat (\S+)\n(.*)\$ (mapdoc .*?)\n(.*)"
    name, code, command, shown = re.fullmatch(shape, session, re.S).groups()
    project.write(name, code)
    printed = project.run(*shlex.split(command), expect=0).stdout
    assert re.fullmatch(".*".join(map(re.escape, shown.split("[…]"))), printed, re.S), printed


def test_every_link_in_the_manual_leads_to_its_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}

    for page in [*WRITTEN, REPOSITORY / "CHANGELOG.md"]:
        for name, anchor in re.findall(r"\]\(([\w/.-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.is_file(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, name, anchor)


def test_every_record_in_the_manual_is_clean(project):
    records = [text for page in WRITTEN for _, text in blocks(page) if text.startswith("api:")]
    assert records
    for text in records:
        project.record(text)
    assert project.findings() == []


def test_every_option_in_the_manual_exists(project):
    used = {}
    for page in WRITTEN:
        for program, *words in commands("\n".join(text for _, text in blocks(page))):
            words = words[2:] if words[0] == "-C" else words
            depth = 0 if program == "lint-mappings" else 1 + (words[0] == "paconvert")
            options = {word.partition("=")[0] for word in words if word.startswith("--")}
            used.setdefault((program, *words[:depth]), set()).update(options)
    assert len(used) > 5
    for command, options in used.items():
        assert options <= set(re.findall(r"--[\w-]+", project.run(*command, "--help").stdout))


def test_every_command_and_key_is_described():
    listing = (MANUAL / "commands.md").read_text("utf-8")
    assert [name for name in COMMANDS if f"`mapdoc {name}" not in listing] == []
    reference = (MANUAL / "records.md").read_text("utf-8")
    kinds = [model.Record, model.Section, model.Row, model.Example, model.Caveat, Term, Settings]
    keys = {field.key for kind in kinds for field in fields_of(kind) if field.help is not INLINE}
    assert {key for key in keys if f"`{key}`" not in reference} == set()
