"""Search in a browser: on the real catalogue, and on the sample site."""

import shutil
from fnmatch import fnmatchcase
from itertools import chain
from pathlib import Path

import pytest
import yaml
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mapdoc.observed.snapshot import load_snapshot
from mapdoc.records.project import Project
from mapdoc.views.fragment import Fragments
from mapdoc.website.data import data_files
from mapdoc.website.inputs import Inputs
from mapdoc.website.language_site import language_sites
from support import REPOSITORY
from usual_names import MEANT

SEARCH, STATUS = "input[type=search]", ".search [role=status]"
INDEX = "_static/search-index.js"
QUERIES, PASTED = (
    yaml.load(Path(__file__).with_name(name).read_text("utf-8"), yaml.CBaseLoader)
    for name in ("queries.yaml", "errors_and_jobs.yaml")
)
FIRST_HITS = """(queries) => queries.map((query) => {
  const form = document.querySelector("form.search");
  form.querySelector("input").value = query;
  form.querySelector("input").dispatchEvent(new Event("input"));
  const hit = form.querySelector("[role=option]");
  const remark = form.querySelector("[role=status]").textContent;
  return [hit?.querySelector("b").textContent ?? null, !!hit?.querySelector(".guess"), remark];
})"""
REPORTED = [
    *("learning rate warmup", "batch normalization", "梯度裁剪", "损失函数", "fully connected"),
    *("convolution", "optimizer.zero_grad()", "paddle.cast", "paddle.ParamAttr"),
    *("model.set_state_dict(", "Type promotion only support"),
]


@pytest.fixture
def copied(site, tmp_path):
    return shutil.copytree(site, tmp_path / "site")


def search(tab, site, query):
    tab.goto((site / "index.html").as_uri())
    tab.fill(SEARCH, query)


@pytest.fixture(scope="module")
def real_sites():
    project, fragments = Project(REPOSITORY), {each: Fragments(each) for each in ("zh", "en")}
    return language_sites(project, Inputs(project), fragments, {})


@pytest.fixture(scope="module")
def real(site, real_sites, tmp_path_factory):
    """The sample site, with the index of the real catalogue."""
    copy = shutil.copytree(site, tmp_path_factory.mktemp("real") / "site")
    for language, folder in (("zh", copy), ("en", copy / "en")):
        (folder / INDEX).write_bytes(data_files(real_sites[language])[INDEX])
    return copy


def first_hits(tab, site, queries):
    """For each query, the first hit's name, whether it is marked as a guess, and the remark."""
    search(tab, site, "torch")
    tab.wait_for_selector("[role=option]")
    return dict(zip(queries, tab.evaluate(FIRST_HITS, list(queries)), strict=True))


def misses(found, wanted):
    short = {
        query: (name or "").removeprefix("torch.").replace("nn.functional.", "F.")
        for query, (name, _, _) in found.items()
    }
    return {
        query: name
        for query, name in short.items()
        if not any(fnmatchcase(name, api) for api in wanted[query])
    }


def test_nine_in_ten_queries_find_the_right_api_first(tab, real):
    wrong = misses(first_hits(tab, real, QUERIES), QUERIES)
    assert len(QUERIES) == 100
    assert len(wrong) <= 10 and not wrong.keys() & REPORTED, wrong


def test_a_line_of_code_is_read_as_show_reads_it_and_is_no_guess(tab, real):
    found = first_hits(tab, real, MEANT)
    assert {line: name for line, (name, _, _) in found.items()} == MEANT
    assert [line for line, (_, is_guess, _) in found.items() if is_guess] == []


@pytest.mark.parametrize("kind", PASTED)
def test_errors_and_jobs_find_their_api_and_only_a_doubt_is_marked(tab, real, kind):
    found = first_hits(tab, real, PASTED[kind])
    assert misses(found, PASTED[kind]) == {}
    marks = {query: is_guess for query, (_, is_guess, _) in found.items()}
    assert marks == dict.fromkeys(found, kind == "guesses")


def test_a_pasted_traceback_keeps_its_meaning_in_a_box_of_one_line(tab, real):
    traceback = next(iter(PASTED["tracebacks"]))
    search(tab, real, "")
    tab.evaluate("text => navigator.clipboard.writeText(text)", traceback)
    tab.keyboard.press("ControlOrMeta+v")
    expect(tab.locator("[role=option] b").first).to_have_text("torch.Tensor.masked_fill_")


@pytest.mark.parametrize(("language", "said"), [("", "放在 with"), ("en", "Make the change under")])
def test_an_error_with_one_remedy_for_many_apis_gives_it(tab, real, language, said):
    error = "Leaf Var (linear_0.w_0) that doesn't stop gradient can't use inplace strategy"
    _, _, remark = first_hits(tab, real / language, [error])[error]
    assert f"{said} paddle.no_grad()" in remark


def test_a_long_paste_is_a_guess_unless_it_ends_in_an_error(tab, real):
    file = "y = torch.cat([a, b])  " * 5000
    frames = 'File "net.py", line 9, in forward    y = self.block(x)  ' * 500
    error = f"{frames}TypeError: LSTM.__init__() got an unexpected keyword argument 'batch_first'"
    found = first_hits(tab, real, [file, error])
    assert (found[file][:2], found[error][:2]) == (["torch.cat", True], ["torch.nn.LSTM", False])


def test_every_real_name_with_no_record_leads_to_a_record_or_gets_advice(tab, real, real_sites):
    records = real_sites["en"].rows
    listing = load_snapshot(Project(REPOSITORY)).listings["torch"]
    names = [name for name in listing.names() if name not in records]
    callables = [name for name in names if listing.find(name).is_callable][::12]
    found = first_hits(tab, real / "en", callables)
    unhelped = {
        query: name
        for query, (name, is_guess, remark) in found.items()
        if is_guess or not (remark or name in records)
    }
    assert len(callables) > 200 and unhelped == {}


@pytest.mark.parametrize(("language", "width"), [("", 360), ("en", 1280)])
def test_advice_stands_above_marked_guesses_and_passes_axe(tab, real, language, width):
    tab.set_viewport_size({"width": width, "height": 800})
    search(tab, real / language, "torch.masked.median")
    first, second = (tab.locator("[role=option]").nth(place) for place in (0, 1))
    expect(tab.locator(STATUS)).to_contain_text("has no record" if language else "还没有记录")
    assert first.get_attribute("href").endswith(f"language={language or 'zh'}&q=paddle.median")
    assert (first.locator(".guess").count(), second.locator(".guess").count()) == (0, 1)
    assert tab.evaluate("document.documentElement.scrollWidth") == width
    assert Axe().run(tab).response["violations"] == []


def test_the_data_names_only_apis_that_have_records(real_sites):
    package, records = REPOSITORY / "generator/mapdoc", real_sites["zh"].rows
    jobs, errors, native = (
        yaml.safe_load((package / f"{name}.yaml").read_text("utf-8"))
        for name in ("website/search_jobs", "website/search_errors", "catalogue/paddle_names")
    )
    apis = [*jobs, *chain(*errors["parts"].values()), *errors["classes"].values(), *native.values()]
    assert [api for api in apis if api not in records and f"torch.{api}" not in records] == []
    snapshot = load_snapshot(Project(REPOSITORY))
    assert [name for name in native if not snapshot.usable(name)] == []


def test_a_guess_says_that_it_is_one(tab, site):
    search(tab, site, "torch.fmdo")
    expect(tab.locator("[role=option] b").first).to_have_text("torch.fmod")
    expect(tab.locator(STATUS)).to_contain_text("猜测")
    tab.fill(SEARCH, "torch.fmod")
    expect(tab.locator(STATUS)).to_be_empty()


def test_back_keeps_the_query(tab, site):
    search(tab, site, "fmod")
    tab.click("[role=option]")
    expect(tab.locator("h1")).to_contain_text("torch.fmod")
    tab.go_back()
    expect(tab.locator(SEARCH)).to_have_value("fmod")
    expect(tab.locator("[role=option]").first).to_be_visible()


def test_an_index_that_fails_to_load_says_so(tab, copied):
    (copied / INDEX).unlink()
    search(tab, copied, "relu")
    expect(tab.locator(STATUS)).to_contain_text("加载失败")
