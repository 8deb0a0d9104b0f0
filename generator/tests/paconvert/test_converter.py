"""PaConvert itself converts code with the exported rules, and the result runs under Paddle."""

import json
import shutil
import subprocess
from pathlib import Path
from textwrap import dedent

import pytest

from support import REPOSITORY, Workspace

AUTOCAST = ("torch.autocast", "torch.cpu.amp.autocast")

SOURCE = """
    import torch

    def inside(context):
        x = torch.ones(2, 2)
        with context:
            return str(torch.matmul(x, x).dtype).rpartition(".")[2].lower()

    print(inside(torch.cpu.amp.autocast()))
    print(inside(torch.cpu.amp.autocast(False, cache_enabled=False)))
    print(inside(torch.cpu.amp.autocast(dtype=torch.bfloat16)))
    print(inside(torch.autocast("cpu")))
    print(inside(torch.autocast("cpu", torch.bfloat16, False)))
    print(inside(torch.autocast(device_type="cpu", dtype=torch.bfloat16, enabled=True)))
"""


def run(folder, *command):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def convert(python, folder, rules, source):
    """Run a scratch copy of PaConvert, in which `rules` replace its own for those APIs."""
    locate = "import importlib.util as u; print(u.find_spec('paconvert').origin)"
    package = shutil.copytree(
        Path(run(folder, python, "-c", locate).strip()).parent, folder / "paconvert"
    )
    for name, added in (("api_mapping.json", rules), ("api_alias_mapping.json", {})):
        own = json.loads((package / name).read_text())
        kept = {api: entry for api, entry in own.items() if api not in rules}
        (package / name).write_text(json.dumps(kept | added))
    (folder / "before.py").write_text(dedent(source))
    run(folder, python, "-m", "paconvert.main", "-i", "before.py", "-o", "after.py", "--no_format")
    return (folder / "after.py").read_text()


def autocast_rules():
    return json.loads(Workspace(REPOSITORY).mapdoc("paconvert", "export", *AUTOCAST).stdout)


def test_the_autocast_rules():
    general, cpu = autocast_rules().values()
    changes = {"enabled": "enable", "dtype": "dtype", "cache_enabled": ""}
    assert cpu["Matcher"] == general["Matcher"] == "GenericMatcher"
    assert cpu["kwargs_change"] == changes
    assert general["kwargs_change"] == changes | {"device_type": ""}
    assert cpu["paddle_default_kwargs"] == {"dtype": "'bfloat16'"}


@pytest.mark.frameworks
def test_converted_autocast_computes_in_the_same_types(frameworks_python, tmp_path):
    converted = convert(frameworks_python, tmp_path, autocast_rules(), SOURCE)
    assert "torch" not in converted
    # On a CPU, Paddle inserts casts only in a static graph.
    (tmp_path / "static.py").write_text(f"import paddle\npaddle.enable_static()\n{converted}")
    expected = ["bfloat16", "float32", "bfloat16"] * 2
    assert run(tmp_path, frameworks_python, "before.py").split() == expected
    assert run(tmp_path, frameworks_python, "static.py").split() == expected
    assert len(run(tmp_path, frameworks_python, "after.py").split()) == len(expected)


@pytest.mark.frameworks
def test_paconvert_does_with_each_argument_what_the_record_says(frameworks_python, project):
    project.record("""
        api: torch.f
        signature: (input, /, device=None, fast=False, slow=None, *, out=None)
        paddle: {api: paddle.g, signature: '(device=None, x=None, dtype=None)'}
        params:
          - {torch: input, paddle: x}
          - {torch: fast, action: drop}
          - {torch: slow, action: unsupported}
          - {torch: out, action: rewrite}
          - {paddle: dtype, set: paddle.int8}
    """)
    project.record("""
        api: torch.nn.Module.visit
        signature: (fn)
        paddle: {api: paddle.nn.Layer.walk, signature: (fn)}
    """)
    rules = json.loads(project.mapdoc("paconvert", "export").stdout)
    source = "import torch\ntorch.f(a, d, True, out=o)\ntorch.f(a, slow=s)\nmodel.visit(h)\n"
    lines = convert(frameworks_python, project.root, rules, source).splitlines()
    assert lines[-3:] == [
        "paddle.assign(paddle.g(x=a, device=d, dtype=paddle.int8), output=o)",
        ">>>>>>torch.f(a, slow=s)",
        "model.walk(fn=h)",
    ]
