"""Apply lint's fixes to a file's text, skipping any that would break the file's structure."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from difflib import unified_diff
from itertools import accumulate
from pathlib import Path

from mapdoc.core.edits import apply_edits
from mapdoc.core.files import is_read_only, rewrite
from mapdoc.core.source import Source
from mapdoc.findings.finding import Edit, Finding, Unreadable
from mapdoc.lint.check import read
from mapdoc.lint.passages import scalars
from mapdoc.records.yaml_tree import parse_tree
from mapdoc.upstream.recognition import could_be_page

# One fix can uncover another: `True,。` loses its comma only once that is full-width.
_MAX_ROUNDS = 10
_MAX_TRIALS = 64
_LINE = re.compile(r".*\n|.+")


def fixed(source: Source, lint: Callable[[Source], list[Finding]], unsafe: bool = False) -> Source:
    """The source after all safe fixes, or with `unsafe`, after all fixes."""
    for _ in range(_MAX_ROUNDS):
        wanted = (finding.fix or (unsafe and finding.unsafe_fix) for finding in lint(source))
        edits = _sound_edits(source, _disjoint(edit for edit in wanted if edit))
        if not edits:
            break
        source = _spliced(source, edits)
    return source


def write_fixed(file: Path, old: Source, new: Source) -> bool:
    """Rewrite the file, unless it is read-only or someone has changed it since it was read."""
    data = file.read_bytes()
    if is_read_only(file) or data != old.stored_like(data):
        return False
    rewrite(file, new.stored_like(data))
    return True


def diff(name: str, file: Path, old: Source, new: Source) -> str:
    """A patch that `git apply` and `patch -p1` take."""
    data = file.read_bytes()
    before, after = (_LINE.findall(source.stored_like(data).decode()) for source in (old, new))
    lines = unified_diff(before, after, f"a/{name}", f"b/{name}")
    ending = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith("\n") else line + ending for line in lines)


def _disjoint(edits: Iterable[Edit]) -> list[Edit]:
    """The edits that do not touch an earlier one. The others wait for the next round."""
    chosen: list[Edit] = []
    for edit in sorted(edits):
        if not chosen or edit.start > chosen[-1].end:
            chosen.append(edit)
    return chosen


def _spliced(source: Source, edits: list[Edit]) -> Source:
    return Source(source.path, apply_edits(source.text, edits))


def _sound_edits(source: Source, edits: list[Edit]) -> list[Edit]:
    """The edits that keep the file's structure. A set that breaks it is halved and retried."""
    is_sound = _page_is_sound if could_be_page(source.path) else _yaml_is_sound
    accepted: list[Edit] = []
    pending = [edits] if edits else []
    for _ in range(_MAX_TRIALS):
        if not pending:
            break
        trial = pending.pop()
        if is_sound(source, accepted + trial):
            accepted += trial
        elif len(trial) > 1:
            pending += trial[len(trial) // 2 :], trial[: len(trial) // 2]
    return accepted


def _page_is_sound(source: Source, edits: list[Edit]) -> bool:
    return len(read(_spliced(source, edits))[2]) <= len(read(source)[2])


def _yaml_is_sound(source: Source, edits: list[Edit]) -> bool:
    """Whether the edits leave the YAML's structure intact.

    It must have as many keys and values as before, each changed in length only by the edits in it.
    """
    before: list[Finding] = []
    after: list[Finding] = []
    try:
        old = list(scalars(parse_tree(source, before)))
        new = list(scalars(parse_tree(_spliced(source, edits), after)))
    except Unreadable:
        return False
    if len(old) != len(new) or len(after) > len(before):
        return False
    starts = [edit.start for edit in edits]
    added_before = [
        0,
        *accumulate(
            _visible_length(text) - _visible_length(source.text[a:b]) for a, b, text in edits
        ),
    ]
    for was, now in zip(old, new, strict=True):
        typed = (
            added_before[bisect_left(starts, was.end + 1)]
            - added_before[bisect_left(starts, was.start)]
        )
        if _visible_length(now) - _visible_length(was) != typed:
            return False
    return True


def _visible_length(text: str) -> int:
    """The length without white space, which YAML's line folding adds and removes."""
    return len("".join(text.split()))
