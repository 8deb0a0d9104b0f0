"""The one report of `scan` and `trace`, in every format."""

import ast
import json
import re
from argparse import ArgumentParser
from html.parser import HTMLParser
from typing import get_args

import pytest
from markdown_it import MarkdownIt

from mapdoc.catalogue.load import load_catalogue, packaged_project
from mapdoc.conversion.refusal import Why
from mapdoc.reading.uses import Edit
from mapdoc.records.model import Caveat
from mapdoc.records.shims import Shim
from mapdoc.scan.hints import Hints
from mapdoc.scan.output import Output, add_report_arguments
from mapdoc.scan.uses import scan_file
from mapdoc.scan.work import common_folder
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import Prose
from mapdoc.views.traced import Ending, Measured, NotReplayed, Remark, Run, SkipReason
from mapdoc.views.warnings import UseWarning

from .conftest import reference

READABLE = ("text", "markdown", "html")
FORMATS = (*READABLE, "json", "github")
HOSTILE = "'```</code><script>{{ 7 * 7 }}</script>\x1b[2J [a](https://b.example) @someone'"
# With `paddle` taken there is no edit, so a silent error stands.
TAKEN = "import torch\npaddle = None\n"
SILENT = "torch.nn.Conv2d(3, 8, 3, padding='same', dilation=2)\n"
SEEDED = "import torch\ntorch.nn.functional.dropout(torch.ones(2))\ntorch.randperm(5)\n"


class Page(HTMLParser):
    """What a reader gets of a report."""

    def __init__(self, report, form):
        super().__init__()
        self.tags, self.links, self.ids, self.text = set(), [], [], report * (form == "text")
        if form != "text":
            markdown = MarkdownIt("commonmark").enable("table")
            self.feed(report.partition("<body>")[2] if form == "html" else markdown.render(report))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name == "href"]
        self.ids += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        self.text += data


def scanned(folder, form, *more, path=".", expect=None):
    return folder.mapdoc("scan", path, "--lang=en", "--format", form, *more, expect=expect)


def page(folder, form, *more):
    return Page(scanned(folder, form, *more).stdout, form)


def assert_stays_text(outputs):
    assert not any("\x1b" in output for output in outputs.values())
    assert not any(line.startswith("::") for line in outputs["text"].splitlines())
    assert all(" file=" in line for line in outputs["github"].splitlines())
    assert "title=scan/silent" in outputs["github"].splitlines()[0]
    assert "@someone" not in outputs["markdown"]
    for shown in (Page(outputs[form], form) for form in ("html", "markdown")):
        assert "{{ 7 * 7 }}" in shown.text and not shown.tags & {"script", "img", "link"}
        assert all(link.startswith("#") for link in shown.links)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_users_code_stays_text_in_every_format(folder, language):
    call = f"nn.Conv2d(3, {HOSTILE}, 3, padding='same', dilation=2), nn.BatchNorm2d({HOSTILE})"
    code = f"from torch import nn\n{call}\nnn.Unheard()\n"
    folder.write("<img src=a>\n::error::/<img src=x>\n\n::error::<img src=y>.py", code)
    folder.write("<img src=a>\n::error::/taken.py", f"from torch import nn\npaddle = None\n{call}")
    outputs = {form: scanned(folder, form, "--lang", language, expect=1).stdout for form in FORMATS}
    assert_stays_text(outputs)
    assert_stays_text({**outputs, "text": scanned(folder, "text", "--by-file").stdout})
    assert all("paddle.nn.BatchNorm2D" in outputs[form] for form in READABLE)


@pytest.fixture
def mixed(folder):
    folder.write("deep/src/a.py", f"{TAKEN}{SILENT}")
    code = "torch.nn.Linear(2, 3)\ntorch.Unheard()\ntorch.nn.Conv2d(3, 8, 3, padding=p, dilation=d)"
    folder.write("deep/src/sub/b.py", f"import torch\nf(torch.nn.BatchNorm2d)\n{code}\n")
    return folder


@pytest.mark.parametrize("form", READABLE)
def test_certain_work_comes_first_and_the_folder_is_said_once(mixed, form):
    text = page(mixed, form).text
    headings = Phrases("en").group("scan.heading")
    places = [text.index(headings[key]) for key in ("grave", "by-hand", "absent", "rewrites")]
    assert places == sorted(places) and "sub/b.py:3:1" in text
    assert text.count("deep/src/") == 1


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_every_link_inside_a_document_has_one_target(mixed, form):
    shown = page(mixed, form, "--all")
    assert {"#grave", "#files", "#grave-1", "#rewrites-1", "#absent-1"} <= {*shown.links}
    assert all(shown.ids.count(link[1:]) == 1 for link in shown.links)


@pytest.mark.parametrize("form", READABLE)
def test_the_view_by_file_gives_each_line_its_fix_or_reason_in_order(mixed, form):
    text = page(mixed, form, "--by-file").text.rpartition("sub/b.py")[2]
    expected = [
        *("f(torch.nn.BatchNorm2d)", "It becomes"),
        *("torch.nn.Linear(2, 3)", "nn.Linear(2, 3)"),
        *("torch.Unheard()", "There is no record of it."),
    ]
    assert re.search(".*".join(map(re.escape, expected)), text, re.S)


@pytest.mark.parametrize("form", READABLE)
def test_a_use_with_no_edit_gets_an_example_once_and_its_shim(folder, form):
    folder.write("a.py", "import torchvision\n" + "f(torchvision.ops.FrozenBatchNorm2d)\n" * 2)
    text = page(folder, form).text
    assert text.count("FrozenBatchNorm2D(num_features, 1e-05)") == 1
    assert text.count("class FrozenBatchNorm2D") == 1 and "follow the examples" not in text


def test_every_record_that_converts_has_code_to_show_for_a_use_with_no_edit():
    phrases, bare = Phrases("en"), []
    for api, mapping in load_catalogue(packaged_project()).mappings.items():
        if mapping.has_page:
            hints = Hints(reference().name(api).resolved, phrases)
            rows = (pair for variant in mapping.variants for pair in variant.pairs)
            reasons = [Why("rewrite", pair.name) for pair in rows if pair.action == "rewrite"]
            for why in (Why("no-recipe"), Why("returns"), *reasons):
                bare += [(api, why)] * (not any(one.code for one in hints.for_reasons([why])))
    assert bare == []


@pytest.mark.parametrize("form", READABLE)
def test_an_edit_that_avoids_a_silent_error_leads_the_others(folder, form):
    folder.write("a.py", "import torch\n" + "torch.nn.Linear(2, 3)\n" * 40 + SILENT)
    text = page(folder, form).text
    assert text.index("a.py:42:1") < text.index("a.py:2:1")


@pytest.mark.parametrize(("form", "ending"), [("html", "html"), ("markdown", "md")])
def test_a_project_replaces_one_block_and_keeps_the_rest(mixed, form, ending):
    mixed.write("mappings/_config.yaml", "templates: look\n")
    mixed.record("api: torch.own\nstate: missing\nreason: 无。\n")
    name = f"scan/report.{ending}.j2"
    own = (
        "Own {{ report.files }} {{ report.rewrites[0].uses[0].api }} {{ wording.summary(report) }}"
    )
    block = f"{{% block summary %}}{own}\n\n{{% endblock %}}"
    mixed.write(f"look/{name}", f'{{% extends "!{name}" %}}{block}')
    text = page(mixed, form, "--trust-templates").text
    assert "Own 2 torch.nn.BatchNorm2d Files read: 2." in text and "sub/b.py:3:1" in text


def test_the_text_cuts_no_silent_error_off(folder):
    folder.write("taken.py", TAKEN + SILENT * 20)
    folder.write("mended.py", "import torch\n\n" + SILENT * 20)
    text = scanned(folder, "text").stdout
    names = ("taken.py", "mended.py")
    assert all(f"{name}:{line}:1" in text for name in names for line in range(3, 23))


def test_the_text_cuts_no_open_crash_off(folder, monkeypatch, capsys):
    folder.write("a.py", "import torch\n" + "torch.abs(x)\n" * 60)
    monkeypatch.chdir(folder.root)
    output = output_for()

    def warnings(use):
        number = use.place.line % 30
        effect = "crash" if number < 20 else "error"
        yield UseWarning(Caveat(), effect, "maybe", Prose(f"Cause {number}."))

    monkeypatch.setattr(output.wording, "warnings", warnings)
    output.write_scan([scan_file(reference(), "a.py")])
    text = capsys.readouterr().out
    assert text.count("crash: Cause") == 20 and "a.py:19:1, 49:1" in text
    assert "raises: Cause" not in text and "and 10 more" in text


@pytest.mark.parametrize("form", READABLE)
def test_an_open_silent_error_with_no_edit_has_its_remedy(folder, form):
    folder.write("a.py", "import torch\nm = torch.nn.BatchNorm2d(3)\nm.load_state_dict(saved)\n")
    assert "layer.set_state_dict(" in page(folder, form).text


def test_a_folded_open_caveat_names_its_api(folder):
    folder.write("a.py", "import torch\ntorch.nn.BatchNorm2d(3)\n")
    summary = re.search('<summary id="possible-1">.*?</summary>', scanned(folder, "html").stdout)
    assert "<code>torch.nn.BatchNorm2d</code>" in summary[0]


@pytest.mark.parametrize("form", FORMATS)
def test_quiet_caveats_are_one_line_unless_all_is_asked_for(folder, form):
    folder.write("a.py", SEEDED)
    uses = json.loads(scanned(folder, "json", "--all").stdout)
    quiet = [one for use in uses for one in use["warnings"] if one["quiet"] and not one["mended"]]
    words = re.search(r"[a-z]+ [a-z]+ [a-z]+ [a-z]+", quiet[0]["note"])[0]
    short, whole = scanned(folder, form), scanned(folder, form, "--all")
    said = short.stdout if form in READABLE else short.stderr
    assert said.count(f"suggests them: {len(quiet)}. ") == said.count("mapdoc trace") == 1
    assert words in whole.stdout and words not in short.stdout
    assert "mapdoc trace" not in whole.stdout + whole.stderr


def test_json_has_a_range_only_with_an_edit(folder):
    folder.write("a.py", "import torch\ny = torch.abs(\n  x)\ntorch.Unheard()\n")
    uses = json.loads(scanned(folder, "json").stdout)
    assert [use["range"] for use in uses] == [[2, 5, 3, 5], None]


@pytest.mark.parametrize(
    ("languages", "language", "site", "expected"),
    [
        (None, "zh", "docs/", "docs"),
        (None, "en", "docs/", "docs/en"),
        (None, "en", "docs/en", "docs/en"),
        ("[en, zh]", "en", "docs", "docs"),
        ("[en, zh]", "zh", "docs", "docs/zh"),
    ],
)
def test_a_site_is_linked_in_the_reports_language(folder, languages, language, site, expected):
    if languages:
        folder.write("mappings/_config.yaml", f"languages: {languages}")
        folder.record("api: torch.own\nstate: missing\nreason: 无。\n")
    folder.write("a.py", TAKEN + SILENT)
    for form in READABLE:
        text = scanned(folder, form, "--lang", language, "--site", f"https://example.org/{site}")
        assert f"https://example.org/{expected}/api/torch.nn.Conv2d.html" in text.stdout


@pytest.mark.parametrize("form", FORMATS)
def test_out_gets_what_would_be_printed(mixed, form):
    mixed.write("中文.py", TAKEN + "名 = " + SILENT)
    result = scanned(mixed, form, "--out", "report")
    assert (result.returncode, result.stdout) == (1, "")
    assert mixed.read("report") == scanned(mixed, form).stdout


@pytest.mark.parametrize(
    "option",
    ["--out=.", "--out=absent/r.html", "--out=b.py", "--out=script", "--site=javascript:x"],
)
def test_a_bad_option_is_refused_and_nothing_is_written(folder, option):
    folder.write("script", SEEDED)
    before = folder.files()
    result = scanned(folder, "text", option, path="script")
    assert result.returncode == 2 and option.partition("=")[0] in result.stderr
    assert folder.files() == before


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        ([], ""),
        (["a/b/c.py"], "a/b/"),
        (["a/model/x.py", "a/models/x.py"], "a/"),
        (["/a/x.py", "/b/x.py"], ""),
        (["/a/x.py", "a/x.py"], ""),
    ],
)
def test_the_common_folder_is_of_whole_names(paths, expected):
    assert common_folder(paths) == expected


def output_for(*arguments):
    parser = ArgumentParser()
    add_report_arguments(parser)
    return Output(parser.parse_args(["--lang=en", *arguments]), reference(), [])


NOTHING = Run([], [], 0, 0, 0, 0, "finished", 0, {}, "3.3.1", frozenset())
SHIM = Shim(
    "Fixed", ("import paddle",), "class Fixed:\n    @staticmethod\n    def f(): ...", frozenset()
)


@pytest.fixture
def run(folder, monkeypatch):
    monkeypatch.chdir(folder.root)
    folder.write("src/a.py", "import torch\ntorch.abs(x)\ntorch.sum(x)\ntorch.exp(x)\ntorch.cos(x)")
    first, second, third, fourth = scan_file(reference(), "src/a.py").uses
    plain = Measured(first, "form", ("result",), "1.5", "2.5", None, Edit(), True, None, None, None)
    differences = [
        plain._replace(note=Prose("Narrower."), remedy="remedied(x)"),
        plain._replace(
            use=second,
            effect="silent",
            parts=("gradient of input", "buffer running_var"),
            note=Prose("Biased."),
            fixed=Edit("Fixed.f(x)", (SHIM,)),
            used_at="src/b.py:7",
        ),
        plain._replace(use=third, effect="crash", script="made_up = 1\n"),
        plain._replace(
            use=fourth, note=Prose("Other."), fixed=Edit("f(input)"), replaces_text=False
        ),
    ]
    skipped = [NotReplayed("torch.vmap", "argument", "a function", ["src/c.py:9"])]
    return Run(differences, skipped, 1200, 40, 30, 2, "failed", 3, {}, "3.3.1", frozenset(["gpu"]))


@pytest.fixture
def traced(capsys):
    def write(run, form, *more):
        output_for("--format", form, *more).write_run(run)
        return capsys.readouterr()

    return write


@pytest.mark.parametrize("form", READABLE)
def test_a_trace_gives_both_results_the_fix_and_what_it_did_not_see(run, traced, form):
    text = Page(traced(run, form).out, form).text.replace("`", "")
    in_order = [
        *("Biased.", "a.py:3:1", "torch.sum(x)", "the gradient of input", "buffer running_var"),
        *("used at b.py:7", "1.5", "2.5", "Fixed.f(x)", "No caveat", "made_up = 1"),
        *("Narrower.", "remedied(x)", "use those: f(input)", SHIM.definition),
        *("cannot be recorded", "torch.vmap", "c.py:9", "not been tested", "never sees"),
    ]
    assert re.search(".*".join(map(re.escape, in_order)), text, re.S), text
    assert "exit status 3" in text and "Calls seen: 1,200." in text and text.count("src/") == 1


def test_a_traces_json_has_a_range_only_for_a_call_that_takes_its_place(run, traced):
    out, errors = traced(run, "json")
    rows = json.loads(out)
    assert [row["range"] for row in rows] == [None, [3, 1, 3, 13], None, None]
    assert [row["note"] for row in rows] == ["Narrower.", "Biased.", None, "Other."]
    ast.parse(*rows[1]["shims"])
    assert "torch.vmap" in errors and "Calls seen" in errors and "never sees" in errors
    assert traced(run, "github").err == errors


def test_a_new_crash_is_grave_and_leads_the_annotations(run, traced):
    only = run._replace(differences=[run.differences[0], run.differences[2]])
    assert "title=scan/crash" in traced(only, "github").out.splitlines()[0]
    assert output_for().write_run(only).is_grave
    assert not output_for().write_run(run._replace(differences=run.differences[:1])).is_grave


@pytest.mark.parametrize("form", FORMATS)
def test_no_difference_is_said_only_of_calls_that_were_compared(traced, form):
    assert "No difference" not in "".join(traced(NOTHING, form))
    said = "".join(traced(NOTHING._replace(calls=9, replayed=7, places=2), form))
    assert "No difference in the calls compared on a CPU (7)." in said and "never sees" in said


def test_a_programs_values_and_names_stay_text(run, traced):
    found = run.differences[1]._replace(
        parts=(f"buffer {HOSTILE}", HOSTILE),
        torch_result=f"a\n\n::error::{HOSTILE}",
        used_at=f"\n\n{HOSTILE}:1",
    )
    skipped = NotReplayed(HOSTILE, "failed", f"a\n\n{HOSTILE}", [f"\n\n{HOSTILE}:1"])
    run = run._replace(differences=[found], not_replayed=[skipped])
    assert_stays_text({form: traced(run, form).out for form in FORMATS})


def test_every_word_of_a_run_has_a_phrase():
    phrases = Phrases("zh")
    assert phrases.group("trace.skipped").keys() == {*get_args(SkipReason)}
    assert phrases.group("trace.remark").keys() == {*get_args(Remark)}
    assert {*phrases.group("trace.ending"), "finished"} == {*get_args(Ending), "signal"}
