"""Old findings that a project has accepted, so that only new ones fail.

Findings are counted by file, rule and parameter, so an edit that moves lines changes nothing. A
finding that keeps other rules from running, such as an unreadable file, is never accepted.
"""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from mapdoc.core.files import rewrite, write_atomically
from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding
from mapdoc.findings.result import Result

BASELINE = ".mapdoc-baseline.json"
FORMAT = 1

_LIMIT = 64 << 20
_STALE = "format/stale-baseline"
_NEVER_ACCEPTED = ("format/stale-ignore", "framework/no-snapshot")
_ADVICE = "Mend the baseline, or delete it and run `--write-baseline`."


class Folder(Protocol):
    """A folder that can hold a baseline: a project, or the root of a tree of Markdown pages."""

    root: Path

    def read(self, path: str, limit: int) -> Source | None: ...

    def file(self, path: str) -> Path: ...


class Baseline:
    def __init__(self, source: Source | None = None) -> None:
        self._file = source and JsonFile(source, _ADVICE, "format/syntax")
        self.files = _known_findings(self._file) if self._file else {}
        self.excused = 0

    @classmethod
    def read(cls, project: Folder) -> "Baseline":
        return cls(project.read(BASELINE, _LIMIT))

    def excuse(self, results: Iterable[Result]) -> list[Finding]:
        """The findings that the baseline does not accept, and one for each of its stale entries."""
        findings = []
        for result in results:
            allowed = self.files.get(result.path)
            if not (allowed and result.readable):
                findings += result.findings
                continue
            found = Counter(map(_key, result.findings))
            # The counts do not say which finding is the new one, so all of its kind are shown.
            new = [
                f
                for f in result.findings
                if found[_key(f)] > allowed.get(_key(f), 0) or f.rule in _NEVER_ACCEPTED
            ]
            self.excused += len(result.findings) - len(new)
            stale = [self._stale_finding(result, key) for key in self._mended(result, found)]
            findings += new + stale
        return findings

    def accept(self, results: Iterable[Result]) -> None:
        """Accept the current findings. Entries for other files, and for rules not run, are kept."""
        for result in (result for result in results if result.readable):
            old = self.files.get(result.path, {})
            kept = {key: count for key, count in old.items() if not _ran(key, result)}
            found = Counter(_key(f) for f in result.findings if f.rule not in _NEVER_ACCEPTED)
            self.files[result.path] = kept | found

    def shrink(self, results: Iterable[Result]) -> bool:
        """Lower each count to the findings that remain. Returns whether any count changed."""
        has_shrunk = False
        for result in results:
            if mended := self._mended(result, Counter(map(_key, result.findings))):
                self.files[result.path] |= mended
                has_shrunk = True
        return has_shrunk

    def write(self, project: Folder) -> None:
        files = {
            path: {key: count for key, count in entries.items() if count}
            for path, entries in self.files.items()
            if any(entries.values())
        }
        data = {"format": FORMAT, "known": files}
        text = json.dumps(data, ensure_ascii=False, indent=1, sort_keys=True) + "\n"
        file = project.file(BASELINE)
        write = rewrite if file.is_file() else write_atomically
        write(file, text.encode(errors="backslashreplace"))

    def _mended(self, result: Result, found: Counter[str]) -> dict[str, int]:
        """The baseline's entries for this file that are now too high, each with the count found."""
        allowed = self.files.get(result.path, {})
        fewer = (key for key, count in allowed.items() if found[key] < count)
        return {key: found[key] for key in fewer if _ran(key, result)}

    def _stale_finding(self, result: Result, key: str) -> Finding:
        assert self._file
        offset = self._file.offset("known", result.path, key)
        rule, _, param = key.partition(" ")
        message = (
            f"{result.path} has fewer `{rule}` findings than the baseline allows. "
            "`--fix` takes the mended ones out."
        )
        source = self._file.source
        return source.finding(_STALE, offset, message, api=result.api, param=param or None)


def _key(finding: Finding) -> str:
    return f"{finding.rule} {finding.param}" if finding.param else finding.rule


def _ran(key: str, result: Result) -> bool:
    return key.partition(" ")[0] in result.ran


def _known_findings(file: JsonFile) -> dict[str, dict[str, int]]:
    if file.entries.get("format") != FORMAT:
        raise file.refusal(f'This mapdoc reads baselines that say `"format": {FORMAT}`.', "format")
    files = file.entries.get("known")
    if not isinstance(files, dict):
        raise file.refusal("`known` must list the files.", "known")
    for path, entries in files.items():
        if not isinstance(entries, dict) or any(type(n) is not int for n in entries.values()):
            raise file.refusal("A file's entry must give a count for each rule.", "known", path)
    return files
