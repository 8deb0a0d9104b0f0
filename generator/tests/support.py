"""Running the real commands in a scratch folder."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from mapdoc.findings.registry import RULES
from mapdoc.lint.rules import load_rules

REPOSITORY = Path(__file__).resolve().parents[2]
SCRIPTS = Path(sys.executable).parent
FINDING = re.compile(r'(?:^\S+:\d+:\d+: (?:error\[|warning\[)?|"rule": ")([a-z]+/[a-z-]+)', re.M)

load_rules()


def obey_ctrl_c():
    """For a child process. One started from a shell's background job would ignore the signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Workspace:
    def __init__(self, root):
        self.root = root

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return file

    def record(self, content):
        """Write a record to the file that its first line, `api: NAME`, calls for."""
        content = dedent(content).lstrip("\n")
        api = content.split()[1]
        return self.write(f"mappings/{api.partition('.')[0]}/{api}.yaml", content)

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def run(self, program, *arguments, expect=0, env=None):
        """Run an installed command. `expect` is its exit code, or None for any."""
        result = subprocess.run(
            [SCRIPTS / program, *map(str, arguments)],
            cwd=self.root,
            env={**os.environ, **(env or {})},
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback (most recent call last)" not in result.stderr, result.stderr
        assert expect in (None, result.returncode), result.stdout + result.stderr
        assert set(FINDING.findall(result.stdout)) <= RULES.keys(), "a finding is not registered"
        return result

    def mapdoc(self, *arguments, **options):
        return self.run("mapdoc", *arguments, **options)

    def findings(self, *arguments):
        result = self.run("lint-mappings", "--format", "json", *arguments, expect=None)
        assert result.returncode in (0, 1), result.stderr
        return json.loads(result.stdout)

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        command = ["git", *identity, *arguments]
        return subprocess.run(
            command, cwd=self.root, check=True, capture_output=True, encoding="utf-8"
        ).stdout

    def start_history(self):
        """Make the folder a git repository, with all its files in the first commit."""
        self.git("init")
        self.git("add", ".")
        self.git("commit", "-m", "Start")

    def files(self, folder="."):
        """The content of every file below a folder, by its path from there."""
        top = self.root / folder
        found = (file for file in top.rglob("*") if file.is_file())
        return {file.relative_to(top).as_posix(): file.read_bytes() for file in found}
