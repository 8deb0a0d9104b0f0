"""Derived links, inventories, and `mapdoc links` against a server on this machine."""

import re
import threading
import zlib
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
        self.send_response(status)
        if status == 301:
            self.send_header("Location", body)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Manuals) as server:
        server.pages, server.asked = {}, []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def check(project, server, expect):
    """Every address is fetched from `server`."""
    mirror = f"https://=http://127.0.0.1:{server.server_port}/"
    return project.mapdoc("links", "--mirror", mirror, expect=expect, env={"no_proxy": "*"}).stdout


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
        ((503, ""), "not checked", "HTTP 503"),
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
