import json
import re

import pytest

from support import Workspace

VERSIONS = "frameworks: {torch: 2.16.0, paddle: 3.3.1}\n"
# Reading torch's samples takes seconds, so each project gets those that the first one read.
SAMPLES = {".gitignore": b"*\n"}


class Verified(Workspace):
    """A project whose records are verified in one run, since each start costs seconds."""

    def __init__(self, root, python):
        super().__init__(root)
        self.python = python
        self.write("mappings/_config.yaml", VERSIONS)

    def verify(self, *arguments, expect=None):
        cache = self.root / ".mapdoc-cache"
        if not any(cache.glob("torch-samples-*")):
            cache.mkdir(exist_ok=True)
            for name, content in SAMPLES.items():
                (cache / name).write_bytes(content)
        result = self.mapdoc("verify", "--python", self.python, *arguments, expect=expect)
        SAMPLES.update({path.name: path.read_bytes() for path in cache.glob("torch-samples-*")})
        return result

    def findings_of(self, api):
        """The lines of `output`, which a fixture keeps, that are about the API's record."""
        return [line for line in self.output.splitlines() if f"/{api}.yaml:" in line]

    def evidence(self, api):
        return json.loads(self.read(f"mappings/_observed/{api.partition('.')[0]}/{api}.json"))

    def differences(self, api):
        return self.evidence(api).get("differences", [])

    def pair(self, api, signature, target, target_signature, rest=""):
        """A record whose parameters pair in order, unless `rest` brings its own table."""
        ours, theirs = (re.findall(r"[(,] ?\*?(\w+)", s) for s in (signature, target_signature))
        theirs = theirs[api.startswith("torch.Tensor.") and ".Tensor." not in target :]
        rows = [{"torch": a, "paddle": b} for a, b in zip(ours, theirs, strict=False)]
        table = "" if "params:" in rest else f"params: {json.dumps(rows)}\n"
        paddle = json.dumps({"api": target, "signature": target_signature})
        self.record(f"api: {api}\nsignature: {signature}\npaddle: {paddle}\n{table}{rest}\n")


@pytest.fixture(scope="module")
def new_project(tmp_path_factory, frameworks_python):
    return lambda: Verified(tmp_path_factory.mktemp("我的 project"), frameworks_python)
