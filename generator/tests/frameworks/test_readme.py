"""The README's examples hold in the real frameworks."""

import json
import re
import subprocess

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.frameworks

README = (REPOSITORY / "README.md").read_text("utf-8")
COMPARISON = """
import numpy as np, paddle, torch
import torch.nn.functional as F

scores, classes = np.random.RandomState(0).randn(4, 5).astype("float32"), np.array([1, -1, 4, -1])

def loss_and_gradient(logits, labels, call):
    loss = call(logits, labels)
    loss.backward()
    return np.append(logits.grad.numpy(), loss.item())

ours = torch.tensor(scores, requires_grad=True), torch.tensor(classes)
theirs = paddle.to_tensor(scores, stop_gradient=False), paddle.to_tensor(classes)
np.testing.assert_allclose(
    loss_and_gradient(*theirs, lambda logits, labels: {paddle}),
    loss_and_gradient(*ours, lambda logits, labels: {torch}),
    atol=1e-6,
)
"""


def test_its_record_passes_verify(project, frameworks_python):
    project.record(re.search(r"(?s)```yaml\n(.*?)```", README)[1])
    output = project.mapdoc("verify", "--python", frameworks_python).stdout
    assert "1 run, 0 unchanged and skipped; 0 findings." in output


def test_its_loss_and_gradient_agree(project, frameworks_python):
    code = re.search(r"(?s)\$ cat loss.py\n(.*?)\$ ", README)[1]
    project.write("loss.py", code)
    (use,) = json.loads(project.mapdoc("scan", "loss.py", "--format", "json").stdout)
    comparison = COMPARISON.format(
        torch=code.rpartition("return ")[2].strip(), paddle=use["paddle"]
    )
    script = project.write("compare.py", "\n".join([*use["shims"], comparison]).encode())
    done = subprocess.run([frameworks_python, script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
