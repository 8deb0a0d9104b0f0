"""The site in Chromium, opened from files."""

from playwright.sync_api import expect

SEARCH = "input[type=search]"
TOP_HITS = {
    "torch.nn.Linear": "torch.nn.Linear",
    "TORCH.NN.LINEAR": "torch.nn.Linear",
    "torch.Tensor.T": "torch.Tensor.T",
    "torch.Tensor.t": "torch.Tensor.t",
    "Linear": "torch.nn.Linear",
    "linear": "torch.nn.functional.linear",
    "self.fc = nn.Linear(4, 2)": "torch.nn.Linear",
    "F.relu": "torch.nn.functional.relu",
    "y = F.relu(x.view(2))": "torch.nn.functional.relu",
    "from torch.nn import Linear": "torch.nn.Linear",
    "x。view（": "torch.Tensor.view",
    "fmod除数": "torch.fmod",
    "x.view(": "torch.Tensor.view",
    "self.weight.T": "torch.Tensor.T",
    "torch.nn.modules.Linear": "torch.nn.modules.Linear",
    "paddle.mod": "torch.fmod",
    "paddle.nn.functional.relu": "torch.nn.functional.relu",
    "auto_cast": "torch.cpu.amp.autocast",
    "372": "torch.cpu.amp.autocast",
    "No.372": "torch.cpu.amp.autocast",
    "cache_enabled": "torch.cpu.amp.autocast",
    "cache_enabled=False": "torch.cpu.amp.autocast",
    "混合精度": "torch.cpu.amp.autocast",
    "tensor view": "torch.Tensor.view",
    "被除数": "torch.fmod",
    "torch.nn.Linaer": "torch.nn.Linear",
    "autocsat": "torch.cpu.amp.autocast",
    "x.veiw(": "torch.Tensor.view",
    "torch.vmap": "torch.vmap",
    "torch.cumsum": "torch.cumsum",
}


def visit(tab, site, path):
    tab.goto(f"{site.as_uri()}/{path}")


def shown_rows(tab):
    return [row.get_attribute("id") for row in tab.locator("tbody tr:visible").all()]


def test_search_ranks_what_was_meant_first(tab, site):
    visit(tab, site, "index.html")
    tab.fill(SEARCH, "torch")
    tab.wait_for_selector("[role=option]")
    found = {}
    for query in TOP_HITS:
        tab.fill(SEARCH, query)
        found[query] = next(iter(tab.locator("[role=option] b").all_inner_texts()), None)
    assert found == TOP_HITS
    tab.fill(SEARCH, "<b>zzqqxx((")
    expect(tab.locator(".search [role=status]")).to_contain_text("没有找到")


def test_search_works_by_keyboard_alone(tab, site):
    visit(tab, site, "manual/site.html")
    tab.keyboard.type("/torch.fmod")
    tab.keyboard.press("Enter")
    expect(tab.locator("h1")).to_have_text("torch.fmod")
    tab.wait_for_load_state()
    tab.keyboard.type("/relu")
    second = tab.locator("[role=option] b").nth(1).inner_text()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        tab.keyboard.press(key)
    expect(tab.locator("h1")).to_have_text(second)


def test_a_filter_is_kept_in_the_url_and_across_languages(tab, site):
    visit(tab, site, "browse/all.html")
    tab.fill(".filter [name=q]", "LINEAR")
    assert len(shown_rows(tab)) == 3
    tab.select_option("[name=namespace]", "torch.nn")
    assert tab.url.endswith("/browse/all.html?q=LINEAR&namespace=torch.nn")
    tab.click(".translation")
    tab.wait_for_url("**/en/browse/all.html?q=LINEAR&namespace=torch.nn")
    assert shown_rows(tab) == ["torch.nn.Linear"]
    visit(tab, site, "browse/all.html?unsupported=1")
    assert shown_rows(tab) == ["torch.cpu.amp.autocast"]


def test_a_permanent_link_leads_to_wherever_the_api_is(tab, site):
    for api, place in (
        ("torch.Tensor.T", "api/torch.Tensor.T__upper.html"),
        ("torch.nn.modules.Linear", "api/torch.nn.modules.Linear.html"),
        ("torch.vmap", "api/torch.vmap.html"),
    ):
        tab.goto(f"{site.as_uri()}/index.html?api={api}", wait_until="commit")
        tab.wait_for_url(f"**/{place}")
    visit(tab, site, "index.html?api=torch.fmdo")
    expect(tab.locator("[role=option]").first).to_contain_text("torch.fmod")
    expect(tab.locator("[role=option]").first).to_contain_text("常规用法有差异")


def test_an_index_filters_by_label(tab, site):
    visit(tab, site, "browse/all.html?label=cases")
    assert shown_rows(tab) == ["torch.sqrt"]


def test_the_header_of_a_table_stays_in_view(tab, site):
    tab.set_viewport_size({"width": 1100, "height": 300})
    visit(tab, site, "namespace/torch.html#torch.sqrt")
    expect(tab.locator("thead th").first).to_be_in_viewport()
    expect(tab.locator("h1")).not_to_be_in_viewport()


def test_a_chosen_colour_scheme_lasts(tab, site):
    visit(tab, site, "index.html")
    tab.click(".scheme")
    tab.reload()
    expect(tab.locator("body")).to_have_css("background-color", "rgb(18, 21, 27)")


def test_markup_in_a_record_stays_text(tab, site):
    visit(tab, site, "api/mylib.marked_up.html")
    text = tab.inner_text("main")
    for written in ("<img src=x onerror=alert(1)>", "{{ 7 * 7 }}", "[a](javascript:alert(1))"):
        assert written in text
    assert "<script>alert(3)</script>" in text
    for path in ("api/mylib.marked_up.html", "browse/all.html", "browse/paddle.html"):
        visit(tab, site, path)
        tab.fill(SEARCH, "marked_up")
        expect(tab.locator("[role=option]").first).to_contain_text("paddle.<i>x</i>")
        assert tab.locator("body script, main img, [href^=javascript]").count() == 0


def test_a_page_is_readable_without_scripts(browser, site):
    tab = browser.new_context(java_script_enabled=False).new_page()
    visit(tab, site, "index.html")
    tab.click("text=全部 API")
    tab.click("text=torch.fmod")
    expect(tab.locator("table.parameters")).to_contain_text("仅参数名不一致")
    expect(tab.locator("math msubsup")).to_be_visible()
