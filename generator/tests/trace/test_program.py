"""The program runs as it would alone, and gets its report however it ends."""

import json
import os
import pickle
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapdoc.trace.log import Site, Skipped
from mapdoc.trace.recording import read_log
from support import SCRIPTS, obey_ctrl_c

frameworks = pytest.mark.frameworks

OWN = """
import os, pickle, sys, warnings, weakref
os.environ["OMP_NUM_THREADS"] = "1"
import torch
from torch import nn
import neighbour

print(__name__, sys.argv[1:], sys.stdin.read(), torch.get_num_threads(), "paddle" in sys.modules)
torch.manual_seed(0)
x = torch.randn(2, 3, 4)
encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(4, 2, 8, batch_first=True), 1)
print(encoder(x).tolist(), torch.rand(2), x**2, len(pickle.dumps(nn.Linear(2, 2))) // 20)
with torch.no_grad():
    print(encoder.eval()(x, src_key_padding_mask=torch.tensor([[0, 0, 1], [0, 0, 0]]) > 0).tolist())
print(torch.fx.experimental.proxy_tensor.make_fx(lambda t: t.sin() + 1)(x).code)
buffer = torch.zeros(4).fill_(1)
print(buffer.resize_(8).shape)
torch.utils.swap_tensors(nn.init.ones_(torch.empty(2)), torch.ones(2).exp_())
def frees():
    large, count = torch.ones(9), torch.zeros(1)
    alive = weakref.ref(large)
    count += 1
    del large
    return alive() is None
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    print(frees(), caught)
nn.functional.mse_loss(x[0, 0], x[0, 0, :, None])
exec("nn.functional.softmax(x, dim=7)")
"""
DIFFERS = "import os, sys, time, torch\ntorch.ones(3).chunk(2)\n"


@frameworks
@pytest.mark.parametrize("start", [["app/own.py"], ["-m", "app.own"]])
def test_its_output_random_numbers_warnings_and_failure_are_its_own(traced, start):
    traced.write("app/own.py", OWN.replace("import neighbour", "import neighbour, torch._dynamo"))
    traced.write("neighbour.py" if "-m" in start else "app/neighbour.py", "")
    tracer = [SCRIPTS / "mapdoc", "trace", "--python", traced.python, "--lang=en", "--out=r.txt"]
    alone, under = (
        subprocess.run(
            [*command, *start, "--out", "-m", "--", "x"],
            cwd=traced.root,
            input="typed",
            capture_output=True,
            text=True,
        )
        for command in ([traced.python], tracer)
    )
    assert under.stdout == alone.stdout
    assert "IndexError" in alone.stderr
    assert under.stderr.startswith(
        "".join(line for line in alone.stderr.splitlines(True) if "frozen runpy" not in line)
    )
    assert under.returncode == 2
    assert "The program failed with exit status 1" in traced.read("r.txt")


@frameworks
@pytest.mark.parametrize(
    ("ending", "words", "code"),
    [
        ("sys.exit(0)", "Places that differ: 1", 0),
        ("os._exit(3)", "exit status 3", 2),
        ("os.kill(os.getpid(), 9)", "signal 9", 2),
    ],
)
def test_it_gets_its_report_however_it_ends(traced, ending, words, code):
    (row,) = traced.trace(DIFFERS + ending, expect=code)
    assert row["api"] == "torch.Tensor.chunk"
    assert words in traced.said and "Calls seen: 2." in traced.said


@frameworks
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_program_gets_its_report_and_the_private_folder_goes(traced, stop):
    traced.write("train.py", f"{DIFFERS}print('ready', flush=True)\ntime.sleep(600)")
    (temporary := traced.root / "temporary").mkdir()
    tracer = subprocess.Popen(
        [SCRIPTS / "mapdoc", "trace", "--python", traced.python, "--format=json", "train.py"],
        cwd=traced.root,
        env=os.environ | {"TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        preexec_fn=obey_ctrl_c,
        start_new_session=True,
    )
    assert tracer.stdout.readline() == b"ready\n"
    (folder,) = temporary.glob("mapdoc-*")
    assert folder.stat().st_mode & 0o077 == 0
    tracer.send_signal(stop)
    assert [row["line"] for row in json.loads(tracer.stdout.read())] == [2]
    assert tracer.wait() == 0
    assert list(temporary.glob("mapdoc*")) == []


@frameworks
def test_a_program_at_the_time_limit_cleans_up(traced):
    program = """
        import time, torch
        try:
            torch.ones(1), time.sleep(600)
        except KeyboardInterrupt:
            print("saved")
    """
    traced.trace(program, "--timeout", "15", expect=0)
    assert traced.printed == "saved\n" and "time limit" in traced.said


@frameworks
@pytest.mark.parametrize("own_handler", ["", "signal.signal(signal.SIGINT, save)"])
def test_the_time_limit_interrupts_a_background_job_too(traced, own_handler):
    program = f"""
        import os, signal, sys, time

        def save(*_):
            sys.exit(print("saved by the handler"))

        os.kill(os.getpid(), signal.SIGINT)
        {own_handler}
        try:
            print("Ctrl-C is still ignored")
            time.sleep(600)
        except KeyboardInterrupt:
            print("saved")
    """
    traced.write("train.py", program)
    result = subprocess.run(
        [SCRIPTS / "mapdoc", "trace", "--python", traced.python, "--timeout=5", "train.py"],
        cwd=traced.root,
        capture_output=True,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    )
    saved = "saved by the handler" if own_handler else "saved"
    assert result.stdout.splitlines()[:2] == ["Ctrl-C is still ignored", saved]


@frameworks
def test_a_long_run_records_no_more_than_a_short_one(traced):
    program = """
        import glob, os, torch
        layer, data = torch.nn.Linear(4, 4), torch.ones(2000, 4)
        for step in range(1, 1001):
            (layer(data[step : step + 2]).detach() * 0 + 1) * (0.5 + step / 4000)
            if step in (300, 1000):
                print(len(glob.glob(os.environ["TMPDIR"] + "/mapdoc-trace-*/*")))
    """
    traced.trace(program, expect=0, env={"TMPDIR": str(traced.root)})
    short, long = map(int, traced.printed.split())
    assert 5 < short == long < 60


@frameworks
def test_a_program_without_torch_is_not_said_to_agree(traced):
    assert traced.trace("print('hello')", expect=2) == []
    assert "No difference" not in traced.said


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "name a script"),
        (["-m"], "name a script"),
        (["absent.py"], "there is no file `absent.py`"),
        (["notes.ipynb"], "nbconvert"),
        (["--timeout", "0", "train.py"], "above 0"),
        (["--out", "train.py", "train.py"], "names code"),
        (["--python", sys.executable, "train.py"], "has no torch and no paddle"),
    ],
)
def test_a_bad_command_is_refused_before_the_program_runs(project, arguments, words):
    project.write("train.py", "open('ran', 'w')")
    project.write("paddle/model.py", "# A folder for the port is not the framework.")
    assert words in project.mapdoc("trace", *arguments, expect=2).stderr
    assert not (project.root / "ran").exists()


def test_it_takes_the_interpreter_of_the_project_around_it(project):
    project.write("src/train.py", "")
    (project.root / "mappings").mkdir(exist_ok=True)
    (python := project.root / ".venv-frameworks/bin/python").parent.mkdir(parents=True)
    python.symlink_to(os.path.realpath(sys.executable))
    result = project.mapdoc("-C", "src", "trace", "train.py", expect=2, env={"MAPDOC_PYTHON": ""})
    assert f"{python} has no" in result.stderr


def test_it_names_the_frameworks_of_the_clone_that_it_is_installed_in(project):
    project.write("train.py", "")
    project.write("clone/.venv-frameworks/bin/python", "")
    prefix = str(project.root / "clone/.venv")
    project.write("start/sitecustomize.py", f"import sys; sys.prefix = {prefix!r}")
    path = os.pathsep.join(filter(None, ["start", os.environ.get("PYTHONPATH")]))
    arguments = ("trace", "--python", sys.executable, "train.py")
    result = project.mapdoc(*arguments, expect=2, env={"PYTHONPATH": path})
    assert f"`--python {project.root}/clone/.venv-frameworks/bin/python`" in result.stderr


def test_windows_is_refused_in_words(project):
    project.write("train.py", "")
    project.write(
        "sitecustomize.py", "import os, signal\ndel os.fork, signal.SIGHUP, signal.SIGUSR2"
    )
    path = os.pathsep.join(filter(None, [str(project.root), os.environ.get("PYTHONPATH")]))
    result = project.mapdoc("trace", "train.py", expect=2, env={"PYTHONPATH": path})
    assert "use WSL" in result.stderr


def test_too_old_a_python_is_refused(project):
    project.write("train.py", "")
    project.write("old/sitecustomize.py", "import sys; sys.version_info = (3, 9, 18)")
    python = project.write("python", f'#!/bin/sh\nPYTHONPATH=old exec "{sys.executable}" "$@"')
    python.chmod(0o700)
    result = project.mapdoc("trace", "--python", python, "train.py", expect=2)
    assert "older than Python 3.10" in result.stderr


@given(st.lists(st.text(max_size=20), max_size=4), st.integers(0, 600))
def test_a_log_that_was_cut_short_gives_its_whole_entries(tmp_path_factory, names, length):
    entries = [Skipped(Site(name, 1, None), name, "argument") for name in names]
    parts = [pickle.dumps(entry) for entry in entries]
    log = tmp_path_factory.getbasetemp() / f"log-{os.getpid()}"
    log.write_bytes(b"".join(parts)[:length])
    whole = sum(len(b"".join(parts[: count + 1])) <= length for count in range(len(parts)))
    assert list(read_log(log)) == entries[:whole]
