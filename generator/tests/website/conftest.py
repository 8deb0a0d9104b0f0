import shutil

import pytest

from mapdoc.catalogue.fingerprint import fingerprint
from mapdoc.catalogue.load import load_by_name
from mapdoc.catalogue.plan import plan_of
from mapdoc.observed.differences import Difference, ExampleRun
from mapdoc.observed.evidence import DtypeSupport, Evidence, dump_evidence, evidence_path
from mapdoc.records.project import Project
from support import Workspace

SETTINGS = "languages: [zh, en]\nframeworks: {torch: 2.13.0, paddle: 3.3.1}\n"

RECORDS = """
api: torch.cpu.amp.autocast
number: 372
description: {zh: 在 CPU 上开启自动混合精度。, en: Turns on mixed precision on the CPU.}
signature: (enabled=True, dtype=torch.bfloat16, cache_enabled=True)
paddle: {api: paddle.amp.auto_cast, signature: "(enable=True, dtype='float16', level='O1')"}
params:
  - {torch: enabled, paddle: enable, note: 是否启用。}
  - {torch: dtype, paddle: dtype, set: "'bfloat16'", note: {zh: 低精度类型。, en: The low type.}}
  - {torch: cache_enabled, action: unsupported, note: {zh: 是否缓存。, en: Whether to cache.}}
  - {paddle: level, note: {zh: 级别。, en: The level.}}
alternatives: [{api: paddle.autocast, note: {zh: 较新。, en: Newer.}}]
---
api: torch.fmod
signature: (input, other)
paddle: {api: paddle.mod, signature: "(x, y)"}
params:
  - {torch: input, paddle: x, note: "被除数 $x_i^2$。"}
  - {torch: other, paddle: y, note: 除数。}
examples:
  - {setup: x = torch.tensor(3.), torch: "y = torch.fmod(x, x)", paddle: "y = paddle.mod(x, x)"}
caveats:
  - note: 符号不同。
    when: {device: cpu}
    example: {torch: "torch.fmod(-a, a)", paddle: "paddle.mod(-a, a)"}
---
api: torch.sqrt
signature: ()
paddle: {api: paddle.sqrt, signature: ()}
---
api: torch.nn.Linear
signature: ()
paddle: {api: paddle.nn.Linear, signature: ()}
---
api: torch.nn.functional.linear
signature: ()
paddle: {api: paddle.nn.functional.linear, signature: ()}
---
api: torch.relu
signature: ()
paddle: {api: paddle.nn.functional.relu, signature: ()}
---
api: torch.nn.functional.relu
signature: ()
paddle: {api: paddle.nn.functional.relu, signature: ()}
---
api: torch.Tensor.view
signature: ()
paddle: {api: paddle.Tensor.view, signature: ()}
caveats:
  - note: {zh: 不共享内存。请赋值。, en: "It copies `a. b`. Assign it."}
    example: {torch: x.view(), paddle: x.view()}
---
api: torch.Tensor.t
signature: ()
paddle: {api: paddle.Tensor.t, signature: ()}
---
api: torch.Tensor.T
paddle: {api: paddle.Tensor.T}
---
api: torch.Tensor.__add__
examples: [{torch: a + b, paddle: a + b}]
---
api: torch.nn.modules.Linear
alias_of: torch.nn.Linear
---
api: torch.vmap
state: missing
reason: =HYPERLINK("x") 没有对应功能。
---
api: mylib.marked_up
url: javascript:alert(1)
description: <img src=x onerror=alert(1)> {{ 7 * 7 }} {ref}`x` [a](javascript:alert(1))
signature: (x='</code><script>alert(1)</script>')
paddle: {api: "paddle.<i>x</i>", signature: (x), url: "javascript:alert(2)"}
prose: |
  ```{raw} html
  <script>alert(3)</script>
  ```
  # 标题 $\\text{<script>alert(4)</script>}$ $\\href{javascript:alert(5)}{x}$
"""

RAN = {"torch_version": "2.13.0", "paddle_version": "3.3.1", "device": "cpu", "calls": 40}
EVIDENCE = {
    "torch.fmod": Evidence(
        differences=(
            Difference("error", "empty", "torch.fmod(e, e)", "paddle.mod(e, e)", "[]", "Oops"),
            Difference("value", "negative", "torch.fmod(-3, 2)", "paddle.mod(-3, 2)", "-1", "1"),
        ),
        examples=(ExampleRun("agrees", "0.0", "0.0"),),
        caveats=(ExampleRun("differs", "-0.5", "0.5", "value"),),
        dtypes=(DtypeSupport("float32", True, True), DtypeSupport("bfloat16", True, False)),
        **RAN,
    ),
    "torch.sqrt": Evidence(
        differences=(Difference("value", "infinite", "torch.sqrt(i)", "sqrt(i)", "inf", "nan"),),
        **RAN,
    ),
    "torch.Tensor.view": Evidence(caveats=(ExampleRun("differs", "1", "0", "value"),), **RAN),
    "torch.Tensor.t": Evidence(
        differences=(Difference("error", "empty", "e.t()", "e.t()", "[]", "No"),), **RAN
    ),
    "torch.nn.Linear": Evidence(**RAN),
}


def fill(workspace, more_records=(), more_evidence=None):
    workspace.write("mappings/_config.yaml", SETTINGS)
    for record in (*RECORDS.split("---\n"), *more_records):
        api = record.split()[1]
        stem = f"{api}__upper" if api == "torch.Tensor.T" else api
        workspace.write(f"mappings/{api.partition('.')[0]}/{stem}.yaml", record.encode())
    for api, evidence in (EVIDENCE | (more_evidence or {})).items():
        mapping, _ = load_by_name(Project(workspace.root), api)
        workspace.write(
            evidence_path(api),
            dump_evidence(api, fingerprint(plan_of(api, mapping)), evidence).encode(),
        )
    return workspace


@pytest.fixture
def filled(project):
    return fill(project)


@pytest.fixture(scope="session")
def build_site(tmp_path_factory):
    """Builds the sample records and any more, in both languages and with no warning."""

    def build(*more):
        workspace = fill(Workspace(tmp_path_factory.mktemp("站点 site")), *more)
        result = workspace.mapdoc("html")
        assert "WARNING" not in result.stderr
        return workspace.root / "site/_build/html"

    return build


@pytest.fixture(scope="session")
def site(build_site):
    return build_site()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    executable = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    executable = executable or shutil.which("google-chrome")
    if executable is None:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture
def tab(browser):
    """A tab that fails its test on a script's error, a dialog or a request to another host."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    own = ("file:", "http://127.0.0.1:", "data:")
    page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []
