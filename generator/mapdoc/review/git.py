"""Reading commits and blobs with git's plumbing, so that no hook, filter or diff driver runs."""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from mapdoc.core.errors import CannotRun
from mapdoc.core.git import GIT, environment_outside_hook

LINK = "120000"
SUBMODULE = "160000"
REGULAR = "100644"

_DEEPEN = "Run `git fetch --unshallow`, or give `actions/checkout` `fetch-depth: 0`."
# This many requests fit the smallest pipe buffer, so writing them cannot deadlock.
_REQUESTS_AT_ONCE = 60


class GitFile(NamedTuple):
    mode: str
    blob: str


class Repository:
    """The repository around a folder. Paths are relative to `folder`, and stay inside it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._environment = environment_outside_hook()
        if not self._run("rev-parse", "--git-dir", may_fail=True):
            self._environment = dict(os.environ)  # `GIT_DIR` may name the repository.
        facts = self._run(
            "rev-parse", "--is-shallow-repository", "--show-object-format", "--show-prefix"
        )
        shallow, self.hash_name, prefix = facts.removesuffix("\n").split("\n", 2)
        self._way_up = [folder, *folder.parents][: prefix.count("/") + 1]
        self._shallow = shallow == "true"
        self._blobs: dict[str, bytes] = {}
        self._reader = subprocess.Popen(
            [*GIT, "cat-file", "--batch"],
            cwd=folder,
            env=self._environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def close(self) -> None:
        self._reader.kill()
        self._reader.communicate()

    def commit(self, ref: str) -> str:
        # In two steps, as a suffix would become part of the pattern in `:/text`.
        verify = ("rev-parse", "--verify", "--quiet", "--end-of-options")
        found = "" if ref.startswith(("-", "^")) else self._run(*verify, ref, may_fail=True).strip()
        if found and (commit := self._run(*verify, f"{found}^{{commit}}", may_fail=True)):
            return commit.strip()
        if ".." in ref:
            advice = "Name the two ends apart, as in `mapdoc review main topic`."
        elif self._shallow:
            advice = f"This clone is shallow. {_DEEPEN}"
        else:
            advice = "Check the name with `git branch --all`, or get it with `git fetch`."
        raise CannotRun(f"git knows no commit `{ref}`. {advice}")

    def merge_base(self, base: str, head: str) -> str:
        found = self._run("merge-base", self.commit(base), self.commit(head), may_fail=True)
        if found:
            return found.strip()
        if self._shallow:
            raise CannotRun(f"this clone is too shallow to show where `{head}` began. {_DEEPEN}")
        raise CannotRun(f"`{base}` and `{head}` share no history. Name the branch to merge into.")

    def climb_to(self, names: tuple[str, ...], commits: list[str]) -> None:
        """Move `folder` up to the nearest one that has one of `names`, on disk or in `commits`.

        It stops at the top of the repository.
        """
        for folder in self._way_up[:-1]:
            self.folder = folder
            on_disk = any((folder / name).exists() for name in names)
            if on_disk or any(self._run("ls-tree", commit, "--", *names) for commit in commits):
                return
        self.folder = self._way_up[-1]

    def tree(self, commit: str) -> dict[str, GitFile]:
        entries = {}
        for line in self._run("ls-tree", "-r", "-z", commit).split("\0")[:-1]:
            facts, _, path = line.partition("\t")
            mode, _, blob = facts.split()
            entries[path] = GitFile(mode if mode in (LINK, SUBMODULE) else REGULAR, blob)
        return entries

    def work_tree(self) -> dict[str, GitFile | None]:
        """The work tree's tracked and untracked paths. Most map to None: read those from disk.

        Submodules, and files that a sparse checkout leaves out, map to their entry in git's index.
        """
        untracked = self._run("ls-files", "-z", "--others", "--exclude-standard")
        paths: dict[str, GitFile | None] = dict.fromkeys(untracked.split("\0")[:-1])
        for line in self._run("ls-files", "-z", "-t", "--stage").split("\0")[:-1]:
            facts, _, path = line.partition("\t")
            tag, mode, blob, _ = facts.split()
            is_sparse = tag == "S" and not os.path.lexists(self.folder / path)
            entry = GitFile(mode if mode in (LINK, SUBMODULE) else REGULAR, blob)
            paths[path] = entry if is_sparse or mode == SUBMODULE else None
        return paths

    def blob(self, blob: str, limit: int) -> bytes:
        """The blob's content, cut to `limit + 1` bytes so that an oversized one is recognised."""
        self.fetch([blob], limit)
        return self._blobs[blob]

    def fetch(self, blobs: list[str], limit: int) -> None:
        """Read many blobs ahead, which saves a round trip for each."""
        requests, answers = self._reader.stdin, self._reader.stdout
        assert requests and answers
        wanted = [blob for blob in blobs if blob not in self._blobs]
        for start in range(0, len(wanted), _REQUESTS_AT_ONCE):
            batch = wanted[start : start + _REQUESTS_AT_ONCE]
            requests.write("".join(f"{blob}\n" for blob in batch).encode())
            requests.flush()
            for blob in batch:
                header = answers.readline().split()
                if len(header) != 3:
                    raise CannotRun(f"git lacks the object {blob}. Run `git fetch`, or `git fsck`.")
                size = int(header[2])
                self._blobs[blob] = data = answers.read(min(size, limit + 1))
                # The rest, and the line end that follows, is dropped piece by piece.
                for left in range(size - len(data) + 1, 0, -(1 << 20)):
                    answers.read(min(left, 1 << 20))

    def _run(self, *arguments: str, may_fail: bool = False) -> str:
        try:
            result = subprocess.run(
                [*GIT, *arguments], cwd=self.folder, env=self._environment, capture_output=True
            )
        except FileNotFoundError:
            raise CannotRun("a review needs git. Install it, and put it on PATH.") from None
        if result.returncode == 0:
            return os.fsdecode(result.stdout)
        if may_fail:
            return ""
        cause = os.fsdecode(result.stderr).strip().removeprefix("fatal: ")
        raise CannotRun(f"a review needs a git repository, and in {self.folder} git says: {cause}")
