"""Search in a browser: on the real catalogue, and on the sample site."""

import shutil
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from mapdoc.records.project import Project
from mapdoc.views.fragment import Fragments
from mapdoc.website.data import data_files
from mapdoc.website.inputs import Inputs
from mapdoc.website.language_site import language_sites
from support import REPOSITORY

SEARCH, STATUS = "input[type=search]", ".search [role=status]"
QUERIES = yaml.load(Path(__file__).with_name("queries.yaml").read_text("utf-8"), yaml.CBaseLoader)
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


def test_nine_in_ten_queries_find_the_right_api_first(tab, copied):
    project, index = Project(REPOSITORY), "_static/search-index.js"
    real = language_sites(project, Inputs(project), {"zh": Fragments("zh")}, {"public": []})["zh"]
    (copied / index).write_bytes(data_files(real)[index])
    search(tab, copied, "torch")
    tab.wait_for_selector("[role=option]")
    wrong = {}
    for query, right in QUERIES.items():
        tab.fill(SEARCH, query)
        page = tab.evaluate("document.querySelector('[role=option]')?.getAttribute('href') ?? ''")
        name = page.removeprefix("./").removeprefix("api/torch.").removesuffix(".html")
        if not any(fnmatchcase(name.replace("nn.functional.", "F."), api) for api in right):
            wrong[query] = name
    assert len(QUERIES) == 100
    assert len(wrong) <= 10 and not wrong.keys() & REPORTED, wrong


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
    (copied / "_static/search-index.js").unlink()
    search(tab, copied, "relu")
    expect(tab.locator(STATUS)).to_contain_text("加载失败")
