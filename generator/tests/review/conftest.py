import json
import os
import subprocess

import pytest

from support import SCRIPTS, Workspace

# Two records that lint clean, and that every test starts from.
LERP = """\
api: torch.lerp
signature: (input, end, weight=0.5, *, out=None)
paddle:
  api: paddle.lerp
  signature: (x, y, weight=0.5, name=None)
params:
  - torch: input
    paddle: x
    note: 插值的起点。
  - torch: end
    paddle: y
    note: 插值的终点。
  - torch: weight
    paddle: weight
    note: 终点所占的比重，取值在 [0, 1) 之内。
  - torch: out
    action: rewrite
    note: 存放结果的 Tensor。
examples:
  - for: [out]
    setup: a, b, z = torch.ones(2), torch.zeros(2), torch.zeros(2)
    torch: torch.lerp(a, b, 0.5, out=z)
    paddle: paddle.assign(paddle.lerp(a, b, 0.5), z)
"""
UNARY = """\
api: torch.NAME
signature: (input)
paddle:
  api: paddle.NAME
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note: 参与计算的 Tensor。
"""
PAGE = """\
## [ 仅参数名不一致 ]torch.cos

### [torch.cos](https://pytorch.org/docs/stable/generated/torch.cos.html)

```python
torch.cos(input)
```

### [paddle.cos](https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle/cos_cn.html)

```python
paddle.cos(x, name=None)
```

两者功能一致，仅参数名不一致，具体如下：

### 参数映射

| PyTorch | PaddlePaddle | 备注 |
| --- | --- | --- |
| input | x | 以弧度计的角，仅参数名不一致。 |
"""


class Repo(Workspace):
    """`main` holds the base. Edits go to the work tree, on the branch `topic`."""

    lerp = "mappings/torch/torch.lerp.yaml"
    sin = "mappings/torch/torch.sin.yaml"

    def start(self):
        self.git("init", "--quiet", "--initial-branch=topic")
        return self

    def unary(self, name):
        return self.record(UNARY.replace("NAME", name))

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new).encode())

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message=Change")

    def set_base(self):
        self.commit()
        self.git("branch", "--force", "main")

    def review(self, *refs, expect=None):
        result = self.mapdoc("review", *(refs or ["main"]), "--format", "json", expect=expect)
        assert result.returncode in (0, 1), result.stderr
        return json.loads(result.stdout)

    def changes(self, *keys):
        return [tuple(change[key] for key in keys) for change in self.review()["changes"]]

    def report(self, form="markdown"):
        result = self.mapdoc("review", "main", "--format", form, expect=None)
        assert result.returncode in (0, 1), result.stderr
        return result.stdout


@pytest.fixture
def empty_repo(tmp_path):
    root = tmp_path / "我的 repository"
    root.mkdir()
    return Repo(root).start()


@pytest.fixture
def repo(empty_repo):
    empty_repo.record(LERP)
    empty_repo.unary("sin")
    empty_repo.set_base()
    return empty_repo


@pytest.fixture
def shell(frameworks_python):
    """Runs a command that a report offers, as a reviewer would paste it."""
    path = f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "MAPDOC_PYTHON": str(frameworks_python)}
    return lambda command, folder: subprocess.run(
        ["sh", "-c", command], cwd=folder, env=env, capture_output=True, encoding="utf-8"
    )
