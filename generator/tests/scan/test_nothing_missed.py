"""`scan` never passes code that it did not read."""

import json
import shutil

import pytest

from mapdoc.cli import main
from mapdoc.commands import scan as command
from support import REPOSITORY, Workspace

LOSS = "import torch.nn.functional as F\nF.cross_entropy(a, b, ignore_index=-1)\n"
# With that name taken there is no edit, so no fix removes the silent error.
GRAVE = f"{LOSS}paddle = None\n"
RECORD_PATH = "mappings/torch/torch.nn.functional.cross_entropy.yaml"
RECORD = (REPOSITORY / RECORD_PATH).read_text("utf-8")
HARMLESS = "import torch\ntorch.abs(x)\n"


def scanned(folder, *paths, **options):
    result = folder.mapdoc("scan", *paths, "--format", "json", **options)
    return sorted(use["path"] for use in json.loads(result.stdout))


@pytest.mark.parametrize("ignored", ["models\n.ci\n", "*\n!*/\n", "*.py\n", "*\n"])
def test_a_tracked_file_is_read_whatever_is_ignored(folder, ignored):
    tracked = [".ci/a.py", "models/deep/损失 b.py", "models/node_modules/c.py"]
    for path in (*tracked, "models/deleted.py"):
        folder.write(path, LOSS)
    folder.start_history()
    folder.write(".gitignore", ignored)
    folder.write("models/untracked.py", LOSS)
    (folder.root / "models/deleted.py").unlink()
    assert scanned(folder, ".") == tracked


@pytest.mark.parametrize(
    "ignored", ["*\n!*/\n!*.py\n", "*\n!*/\n!b.py\n", "src/*\n!src/deep\n", "deep/\n", "[\n\\\n"]
)
def test_untracked_files_are_those_that_git_would_add(folder, ignored):
    for path in ("a.py", "src/a.py", "src/deep/a.py", "src/deep/b.py", "src/deep/er/b.py"):
        folder.write(path, LOSS)
    folder.write("src/deep/notes.txt", "")
    folder.write(".gitignore", ignored)
    folder.git("init")
    added = folder.git("ls-files", "--others", "--exclude-standard", "*.py").split()
    assert scanned(folder, ".") == added
    assert scanned(folder, "src") == [path for path in added if path.startswith("src/")]


def test_a_submodule_or_a_nested_repository_keeps_its_own_files(folder):
    def add_repository(name):
        inner = Workspace(folder.root / name)
        inner.write("kept.py", LOSS)
        inner.start_history()
        inner.write(".gitignore", "kept.py\nignored.py\n")
        inner.write("ignored.py", LOSS)
        inner.write("new.py", LOSS)

    add_repository("vendor/module")
    folder.start_history()
    folder.write(".gitignore", "vendor\nnew.py\n")
    add_repository("nested")
    kept = [f"{top}/{name}.py" for top in ("nested", "vendor/module") for name in ("kept", "new")]
    assert scanned(folder, ".") == kept


def test_nothing_is_ignored_where_git_cannot_say_what_is_tracked(folder):
    folder.write("models/a.py", LOSS)
    folder.write(".gitignore", "models\n")
    assert scanned(folder, ".") == ["models/a.py"]
    folder.git("init")
    assert scanned(folder, ".", env={"PATH": ""}) == ["models/a.py"]


def test_git_is_not_started_outside_a_repository(folder):
    folder.write("a.py", LOSS)
    folder.write("bin/git", '#!/bin/sh\n: > "$0.started"\nexit 1\n').chmod(0o755)
    for is_repository in (False, True):
        if is_repository:
            (folder.root / ".git").mkdir()
        assert scanned(folder, ".", env={"PATH": str(folder.root / "bin")}) == ["a.py"]
        assert (folder.root / "bin/git.started").exists() == is_repository


def test_git_runs_no_command_that_the_scanned_repository_names(folder):
    folder.write(".gitignore", "unused\n")
    folder.start_history()
    folder.write("a.py", LOSS)
    # git would fetch this ignore file, which a partial clone has neither on disk nor as a blob.
    blob = folder.git("rev-parse", "HEAD:.gitignore").strip()
    folder.git("update-index", "--skip-worktree", ".gitignore")
    for path in (".gitignore", f".git/objects/{blob[:2]}/{blob[2:]}"):
        (folder.root / path).unlink()
    settings = {
        "remote.origin.url": ".",
        "remote.origin.promisor": "true",
        "remote.origin.uploadpack": "touch fetched; false",
        "protocol.file.allow": "always",
        "core.fsmonitor": "touch monitored; false",
    }
    for setting in settings.items():
        folder.git("config", *setting)
    assert scanned(folder, ".") == ["a.py"]
    assert {file.name for file in folder.root.iterdir()} == {".git", "a.py"}


@pytest.mark.parametrize("form", ["text", "json", "github", "markdown", "html"])
def test_code_that_was_not_read_is_named_counted_and_a_failure(folder, form):
    folder.write("good.py", HARMLESS)
    folder.write("broken.py", f"{LOSS}print 'done'\n")
    cells = [{"cell_type": "code", "source": code} for code in (HARMLESS, "def (", "1 +")]
    folder.write("half.ipynb", json.dumps({"cells": cells}))
    result = folder.mapdoc("scan", ".", "--format", form, "--lang", "en", expect=2)
    said = result.stderr if form == "json" else result.stdout + result.stderr * (form == "github")
    assert "broken.py:3:" in said and "half.ipynb" in said
    assert "Files read: 1." in said and "read in part: 2." in said
    assert "is known to apply" not in said
    folder.write("loss.py", GRAVE)
    folder.mapdoc("scan", ".", "--format", form, expect=1)


def test_a_failure_in_the_analysis_of_one_file_hides_no_other(folder, monkeypatch, capsys):
    def scan_file(reference, path, real=command.scan_file, **_):
        if path == "a.py":
            raise AttributeError("'NoneType' object has no attribute '_fields'")
        return real(reference, path)

    folder.write("a.py", HARMLESS)
    folder.write("b.py", GRAVE)
    monkeypatch.chdir(folder.root)
    monkeypatch.setattr(command, "scan_file", scan_file)
    monkeypatch.setattr(command.gc, "disable", lambda: None)
    assert main(["scan", "."]) == 1
    assert "a.py:1:1: scan/unread: mapdoc could not analyse it" in capsys.readouterr().out


@pytest.mark.parametrize(
    "code",
    [
        "import paddle.nn.functional as F\nF.cross_entropy(a, b, ignore_index=-1)\n",
        "import transformers\ndef f():\n    from paddle import nn\n",
        "import paddle as torch\ntorch.abs(x)\n",
        "import os\n>>>>>>torch.vmap(f)\n",
    ],
)
def test_paddle_code_is_sent_back_to_its_original(folder, code):
    folder.write("port.py", code)
    folder.write("port.ipynb", json.dumps({"cells": [{"cell_type": "code", "source": code}]}))
    assert folder.mapdoc("scan", ".", expect=2).stdout.count("Scan the torch original") == 2


def test_code_that_uses_both_frameworks_is_read(folder):
    folder.write("compare.py", f"import paddle\n{LOSS}")
    assert scanned(folder, ".") == ["compare.py"]


@pytest.mark.parametrize("settings", ["format: 1", "frameworks: {torch: 2.1.0, paddle: 2.6.0}"])
def test_own_records_stand_over_the_packaged_ones(project, settings):
    project.write("mappings/_config.yaml", settings)
    project.record("api: torch.abs\nstate: missing\nreason: 我们的说明。\n")
    project.write("mappings/team/root.yaml", "api: torch.sqrt\nstate: missing\nreason: 另一条。\n")
    project.record("api: torch.loss\nalias_of: torch.nn.functional.cross_entropy\n")
    project.write("a.py", f"{GRAVE}{HARMLESS}torch.sqrt(x)\n")
    report = project.mapdoc("scan", "a.py", expect=1).stdout
    assert "我们的说明" in report and "另一条" in report
    own = project.mapdoc("show", "torch.abs", "torch.sqrt").stdout
    assert "我们的说明" in own and "另一条" in own
    assert "paddle.nn.functional.cross_entropy" in project.mapdoc("show", "torch.loss").stdout
    assert "torch.nn.Linear" in project.mapdoc("show", "nn.Lineer", expect=2).stderr
    inside = project.mapdoc("show", "F.cross_entropy", "--format", "json").stdout
    shutil.rmtree(project.root / "mappings")
    assert inside == project.mapdoc("show", "F.cross_entropy", "--format", "json").stdout


def test_a_broken_record_is_a_failure_and_hides_no_warning(project):
    project.write(RECORD_PATH, RECORD + "[")
    project.write("a.py", "import torch.nn.functional as F\nF.cross_entropy(a, b, w)\n")
    assert RECORD_PATH in project.mapdoc("scan", "a.py", expect=2).stdout
    project.write("a.py", GRAVE)
    assert RECORD_PATH in project.mapdoc("scan", "a.py", expect=1).stdout


@pytest.mark.parametrize(
    "record",
    [RECORD, RECORD.partition("\ncaveats:")[0], "api: torch.abs\nstate: missing\nreason: 没有。\n"],
    ids=["copied", "without caveats", "of another API"],
)
def test_a_record_that_was_never_run_hides_no_measured_caveat(project, record):
    project.write(RECORD_PATH, record)
    project.write("a.py", GRAVE)
    (use,) = json.loads(project.mapdoc("scan", "a.py", "--format=json", expect=1).stdout)
    assert [each["effect"] for each in use["warnings"] if each["applies"] == "yes"] == ["silent"]


def test_a_record_with_another_target_takes_no_packaged_caveat(project):
    record = RECORD.partition("\ncaveats:")[0]
    project.write(RECORD_PATH, record.replace("api: paddle.nn.functional.", "api: paddle.own."))
    project.write("a.py", LOSS)
    (use,) = json.loads(project.mapdoc("scan", "a.py", "--format=json").stdout)
    assert use["paddle"].startswith("paddle.own.") and use["warnings"] == []


CALL = "cross_entropy(a, b, ignore_index=-1)"


@pytest.mark.parametrize(
    "code",
    [
        f"from fastai.vision.all import *\nF.{CALL}",
        f"from .common import *\nnn.functional.{CALL}",
        f"from common import F, torch\nF.{CALL}",
        f"from .compat import torch\ntorch.nn.functional.{CALL}",
        f"torch, found = optional_import('torch')\ntorch.nn.functional.{CALL}",
        f"torch = None\ndef f(): torch.nn.functional.{CALL}",
        f"import importlib\nG = importlib.import_module('torch.nn.functional')\nG.{CALL}",
        f"import pytest\nth = pytest.importorskip('torch')\nth.nn.functional.{CALL}",
    ],
)
def test_torch_is_found_where_no_import_statement_names_it(folder, code):
    folder.write("a.py", code)
    assert scanned(folder, "a.py") == ["a.py"]


@pytest.mark.parametrize(
    "code",
    [
        f"import torch\nfrom . import functional as F\nF.{CALL}",
        "import torch\nfrom mindspore import nn\nnn.Conv2d(1, 1, 1)",
        f"def f(F): F.{CALL}",
        "torch = Flashlight()\ntorch.switch_on()",
    ],
)
def test_anothers_name_is_not_taken_for_torchs(scan, code):
    assert scan(code) == []


def test_an_import_in_a_later_cell_counts(folder):
    sources = (f"def f(): {CALL}", "from torch.nn.functional import cross_entropy")
    cells = [{"cell_type": "code", "source": code} for code in sources]
    folder.write("a.ipynb", json.dumps({"cells": cells}))
    assert scanned(folder, "a.ipynb") == ["a.ipynb"]


@pytest.mark.parametrize(
    ("magic", "status"),
    [
        (f"run_line_magic('timeit', '-n 3 F.{CALL}')", 2),
        (f"run_cell_magic('time', '', 'y = 1\\nF.{CALL}')", 2),
        ("run_line_magic('matplotlib', 'inline')", 0),
        ("run_cell_magic('bash', '', 'echo $(pwd)')", 0),
    ],
)
def test_code_that_an_exported_notebook_keeps_in_a_string_is_not_passed(folder, magic, status):
    folder.write("a.py", f"{HARMLESS}get_ipython().{magic}\n")
    report = folder.mapdoc("scan", "a.py", expect=status).stdout
    assert ("a.py:3:1: scan/unread" in report) == bool(status)
