"""Derived links, inventories, and `mapdoc links` against a server on this machine."""

import re
import threading
import time
import zlib
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from mapdoc.catalogue.links import derived_link, in_language

TORCH = "https://docs.pytorch.org/docs/stable/"
PADDLE = "https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle/"
VISION = "https://pytorch.org/vision/stable/"
DERIVED = {
    "torch.fliplr": "generated/torch.fliplr.html#torch.fliplr",
    "torch.cuda.Stream": "generated/torch.cuda.Stream_class.html#torch.cuda.Stream",
    "torch.cuda.stream": "generated/torch.cuda.stream_function.html#torch.cuda.stream",
    "torch.cuda.empty_cache": (
        "generated/torch.cuda.memory.empty_cache.html#torch.cuda.memory.empty_cache"
    ),
    "torch.nn.Conv2d.in_channels": "generated/torch.nn.Conv2d.html#torch.nn.Conv2d",
    "torch.Tensor.kron": "generated/torch.kron.html#torch.kron",
    "torch.Tensor.__add__": "tensors.html#torch.Tensor",
    "torch.float32": "tensor_attributes.html#torch.dtype",
    "torch.distributions.LogNormal": "distributions.html#torch.distributions.log_normal.LogNormal",
    "torch.no_such_thing": "search.html?q=torch.no_such_thing",
    "paddle.flip": "flip_cn.html#paddle.flip",
    "paddle.compat.nn.Linear": "compat/nn/Linear_cn.html#paddle.compat.nn.Linear",
    "paddle.nn.init.eye_": "nn/init/eye__cn.html#paddle.nn.init.eye_",
    "paddle.nn.Conv2d": "nn/Conv2D_cn.html#paddle.nn.Conv2D",
    "paddle.nn.Module.eval": "nn/Layer_cn.html#paddle.nn.Layer",
    "paddle.vision.transforms.Pad": (
        "vision/transforms/Pad__upper_cn.html#paddle.vision.transforms.Pad"
    ),
    "paddle.Tensor.mod": "Tensor__upper_cn.html#mod-y-name-none",
    "paddle.Tensor.is_sparse": "Tensor__upper_cn.html#is-sparse",
    "torchvision.ops.boxes.nms": "generated/torchvision.ops.nms.html#torchvision.ops.nms",
    "torchvision.models.VGG16_Weights.DEFAULT": (
        "models/generated/torchvision.models.vgg16.html#torchvision.models.vgg16"
    ),
}
ABS = "api: torch.abs\nsignature: (x)\npaddle: {api: paddle.Tensor.abs, signature: ()}\n"


@pytest.mark.parametrize("api", DERIVED)
def test_a_link_has_its_anchor(api):
    root = {"torch": TORCH, "paddle": PADDLE, "torchvision": VISION}[api.partition(".")[0]]
    assert derived_link(api) == root + DERIVED[api]


def test_an_english_link_keeps_only_an_anchor_that_english_pages_have():
    english = PADDLE.replace("/zh/", "/en/")
    assert in_language(derived_link("paddle.flip"), "en") == f"{english}flip_en.html#paddle.flip"
    assert in_language(derived_link("paddle.Tensor.mod"), "en") == f"{english}Tensor__upper_en.html"


def inventory(*entries):
    header = b"# Sphinx inventory version 2\n# Project: x\n# Version: 1\n# zlib\n"
    return header + zlib.compress("\n".join(entries).encode())


def test_an_inventory_gives_the_exact_address(project):
    project.write("t.inv", inventory("torch.abs py:function 1 generated/torch.new.html#$ -"))
    project.write("en.inv", inventory("paddle.Tensor.abs py:method 1 api/paddle/T_en.html#$ -"))
    label = "/api/paddle/tensor__upper_cn.rst#id7 std:label -1"
    project.write("zh.inv", inventory(f"{label} api/paddle/Tensor__upper_cn.html#id7 abs(a, b)"))
    project.write("mappings/_config.yaml", "link_lists: [t.inv, zh.inv, en.inv]\n")
    project.record(f"{ABS}url: search\nparams: [{{torch: x, action: unsupported}}]\n")
    project.mapdoc("render", "--out", "out")
    page = project.read("out/api_difference/torch_more_args/torch.abs.md")
    exact = [f"{TORCH}generated/torch.new.html#torch.abs", f"{PADDLE}Tensor__upper_cn.html#id7"]
    assert re.findall(r"\]\((.*)\)", page) == exact
    assert exact[0] in project.mapdoc("show", "torch.abs").stdout


class Manuals(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, body = self.server.pages.get(self.path, (404, ""))
        retry_after = self.server.retry_after()
        self.send_response(429 if retry_after else status)
        if retry_after:
            self.send_header("Retry-After", retry_after)
        elif status == 301:
            self.send_header("Location", body)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Manuals) as server:
        server.pages, server.asked, server.retry_after = {}, [], lambda: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def check(project, server, expect, *options):
    """Every address is fetched from `server`."""
    mirror = f"https://=http://127.0.0.1:{server.server_port}/"
    arguments = ("links", "--mirror", mirror, *options)
    return project.mapdoc(*arguments, expect=expect, env={"no_proxy": "*"}).stdout


def served(url):
    return url.removeprefix("https:/")


def test_good_links_in_both_languages_pass_and_each_page_is_fetched_once(project, server):
    project.write("mappings/_config.yaml", "languages: [zh, en]\n")
    project.record(ABS)
    project.record("api: torch.odd\npaddle: {api: paddle.Tensor.cos}\n")
    server.pages = {
        served(f"{TORCH}generated/torch.abs.html"): (301, "/moved"),
        "/moved": (200, '<meta http-equiv="refresh" content="0; url=/2.16/abs.html">'),
        "/2.16/abs.html": (200, '<dt id="torch.abs">'),
        served(f"{PADDLE}Tensor__upper_cn.html"): (
            200,
            "<p id=abs-name-none><a name=cos-name-none>",
        ),
        served(f"{PADDLE.replace('/zh/', '/en/')}Tensor__upper_en.html"): (200, ""),
    }
    assert check(project, server, 0) == "Links: 4 good, 0 broken, 0 not checked, 1 search.\n"
    assert sorted(server.asked) == sorted(server.pages)


@pytest.mark.parametrize(
    ("answer", "outcome", "cause"),
    [
        ((404, ""), "broken", "HTTP 404"),
        ((200, "<p id=other>"), "broken", "the page has no such anchor"),
        ((200, "<template><p id=torch.abs></template>"), "broken", "the page has no such anchor"),
        ((503, ""), "not checked", "HTTP 503"),
        (
            (200, '<meta http-equiv="refresh" content="0; url=http://[">'),
            "not checked",
            "Invalid IPv6 URL",
        ),
        (
            (200, '<meta http-equiv="refresh" content="0; url=torch.abs.html">'),
            "not checked",
            "the page forwards too many times",
        ),
    ],
)
def test_a_fault_names_the_record_and_fails(project, server, answer, outcome, cause):
    project.record("api: torch.abs\nstate: missing\n")
    server.pages = {served(f"{TORCH}generated/torch.abs.html"): answer}
    first, last = check(project, server, 1).splitlines()
    url = derived_link("torch.abs")
    assert first == f"mappings/torch/torch.abs.yaml: {outcome}: {url} ({cause})"
    assert last.startswith("Links: 0 good") and f"1 {outcome}" in last


ABS_PAGE = served(f"{TORCH}generated/torch.abs.html")
REFRESH = '<meta http-equiv="refresh" content="0; url=/gone">'


@pytest.mark.parametrize(
    "start",
    [
        f"<noscript>{REFRESH}</noscript>",
        f"<NOSCRIPT><p>{REFRESH}</NOSCRIPT >",
        f"<template>{REFRESH}</template>",
        f"<textarea>{REFRESH}</textarea>",
        '<meta http-equiv="refresh" content="600">',
        "<![foo[ x ]]>",
        "<![ if IE ]>",
        "<![CDATA[ never closed >",
        f"<p title='&#{'1' * 5000};'>&#{'1' * 5000};",
    ],
    ids=lambda start: start[:30],
)
def test_a_page_is_read_as_a_browser_reads_it(project, server, start):
    project.record("api: torch.abs\nstate: missing\n")
    server.pages = {ABS_PAGE: (200, f'{start}<dt id="torch.abs">')}
    assert check(project, server, 0).startswith("Links: 1 good")
    assert server.asked == [ABS_PAGE]


@pytest.mark.parametrize("content", ["0;/new?a=b", "1, URL = '/new?a=b'"])
def test_the_first_refresh_is_followed_in_any_spelling(project, server, content):
    project.record("api: torch.abs\nstate: missing\n")
    server.pages = {
        ABS_PAGE: (200, f'<meta http-equiv="Refresh" content="{content}">{REFRESH}'),
        "/new?a=b": (200, '<dt id="torch.abs">'),
    }
    assert check(project, server, 0).startswith("Links: 1 good")


@pytest.mark.parametrize("form", ["seconds", "date"])
def test_a_busy_server_is_asked_again_when_it_says(project, server, form):
    project.record("api: torch.abs\nstate: missing\n")
    server.pages, opens = {ABS_PAGE: (200, '<dt id="torch.abs">')}, []

    def retry_after():
        opens.append(time.time() + 3)
        if time.time() < opens[0]:
            return "3" if form == "seconds" else formatdate(opens[0] + 1, usegmt=True)
        return None

    server.retry_after = retry_after
    assert check(project, server, 0).startswith("Links: 1 good")
    assert len(server.asked) == 2


@pytest.mark.parametrize("value", ["86400", "9" * 5000, "Fri, 31 Dec 9999 23:59:59 GMT"], ids=len)
def test_a_server_that_asks_for_a_long_wait_is_left_alone(project, server, value):
    for name in ("abs", "cos", "sin"):
        project.record(f"api: torch.{name}\nstate: missing\n")
    server.retry_after = lambda: value
    printed = check(project, server, 1, "--jobs", "1")
    assert printed.count("(the server asks for a wait of over 120 s)") == 3
    assert len(server.asked) == 1


@pytest.mark.parametrize(("value", "tries"), [("0", 4), ("soon", 2), ("-1", 2)])
def test_a_server_that_always_refuses_gets_a_few_tries(project, server, value, tries):
    project.record("api: torch.abs\nstate: missing\n")
    server.retry_after = lambda: value
    assert "not checked: " in check(project, server, 1)
    assert len(server.asked) == tries
