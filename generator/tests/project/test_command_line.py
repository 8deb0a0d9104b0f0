import os
import signal
import subprocess
import sys

import pytest

from mapdoc import __version__
from mapdoc.cli import COMMANDS
from support import SCRIPTS, obey_ctrl_c

MISSING = "api: torch.f{}\nstate: missing\nreason: 没有对应的功能。，\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(project, command):
    assert "\nExample:\n" in project.mapdoc(command, "--help").stdout


@pytest.mark.parametrize("program", ["mapdoc", "lint-mappings"])
def test_version(project, program):
    assert project.run(program, "--version").stdout == f"mapdoc {__version__}\n"


@pytest.mark.parametrize(
    "arguments",
    [["render", "--out", "o"], ["html"], ["verify"], ["new", "torch.abs"]],
)
def test_outside_a_project_the_message_says_how_to_start_one(project, tmp_path, arguments):
    assert "mapdoc init" in project.mapdoc("-C", tmp_path, *arguments, expect=2).stderr


def test_a_missing_folder_is_named(project):
    assert "nowhere" in project.mapdoc("-C", "nowhere", "lint", expect=2).stderr


def test_a_closed_pipe_ends_the_command_quietly(project):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([SCRIPTS / "mapdoc", "rule"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_ctrl_c_ends_the_command_quietly(project):
    for number in range(1000):
        project.record(MISSING.format(number))
    # More findings than a pipe holds, so the command is still writing when it is interrupted.
    process = subprocess.Popen(
        [SCRIPTS / "lint-mappings"],
        cwd=project.root,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=obey_ctrl_c,
    )
    process.stdout.read(1)
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate()
    assert (process.returncode, errors) == (130, b"")


@pytest.mark.parametrize("command", ["lint", "show torch.abs", "render --out out", "html"])
def test_pyyaml_without_libyaml_is_named(project, command):
    project.record("api: torch.abs\nstate: missing\n")
    without_libyaml = "import sys; sys.modules['yaml._yaml'] = None; import mapdoc.__main__"
    result = project.run(sys.executable, "-c", without_libyaml, *command.split(), expect=2)
    assert "without libyaml" in result.stderr
