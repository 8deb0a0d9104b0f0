"""The real PaConvert. Run this file, with the frameworks' Python as its argument, to describe a
new release in `mapdoc/paconvert/release.json`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from mapdoc.paconvert.merging import RELEASE, fingerprint
from mapdoc.paconvert.rulebook import FILES

LOCATE = "import importlib.util as u; print(u.find_spec('paconvert').origin)"
DESCRIBE = """
import importlib.metadata, json, runpy, sys
packages = runpy.run_path(sys.argv[1])["GlobalManager"].TORCH_PACKAGE_MAPPING
print(json.dumps([importlib.metadata.version("paconvert"), sorted(packages)]))
"""
# Each source is converted apart, since one call can make PaConvert give up on a whole file.
CONVERT = """
import json, pathlib
from paconvert import converter, utils

def convert(source):
    utils.Generator.ids.clear()
    pathlib.Path("before.py").write_text(source, encoding="utf-8")
    tool.imports_map.clear()
    try:
        tool.transfer_file("before.py", "after.py")
    except Exception:
        return None
    return pathlib.Path("after.py").read_text(encoding="utf-8")

tool = converter.Converter(log_level="ERROR", no_format=True)
sources = json.loads(pathlib.Path("sources.json").read_text())
pathlib.Path("converted.json").write_text(json.dumps([convert(source) for source in sources]))
"""


def run(folder, *command):
    # PaConvert writes its imports in the order of a set.
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def package_of(python):
    return Path(run(None, python, "-I", "-c", LOCATE).strip()).parent


def describe_release(python):
    package = package_of(python)
    version, packages = json.loads(run(None, python, "-c", DESCRIBE, package / "global_var.py"))
    release = {
        "source": f"PaConvert {version}, by the PaddlePaddle authors (Apache-2.0)",
        "packages": packages,
    }
    for file in FILES:
        entries = json.loads((package / file).read_bytes())
        release[file] = {api: fingerprint(entries[api]) for api in sorted(entries)}
    return release


def convert(python, folder, added, sources):
    """Each source as PaConvert writes it, or None, with `added` merged into each file named."""
    package = shutil.copytree(package_of(python), folder / "paconvert")
    for file, entries in added.items():
        own = json.loads((package / file).read_bytes())
        (package / file).write_text(json.dumps(own | entries))
    (folder / "sources.json").write_text(json.dumps(sources))
    run(folder, python, "-c", CONVERT)
    return json.loads((folder / "converted.json").read_text())


if __name__ == "__main__":
    RELEASE.write_text(json.dumps(describe_release(sys.argv[1]), indent=1) + "\n")
