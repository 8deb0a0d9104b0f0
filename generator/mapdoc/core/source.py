"""A file's text, and strings that remember their position in it."""

import errno
import os
import re
import stat
from bisect import bisect_right
from codecs import BOM_UTF8
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from mapdoc.findings.finding import Edit, Finding, Severity, Unreadable

MAX_FILE_BYTES = 1 << 20

_READ_WITHOUT_WAITING = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)

# In a double-quoted YAML string: any escaped line ends, which add no character, then one escape.
_ESCAPE = re.compile(r"(?P<joint>(?:\\\r?\n[ \t]*)*)(?P<character>\\(?:x..|u....|U........|.))?")


class Located(str):
    """A string that was read from `start:end` of a source.

    The source may spell it differently there, with quotes, escapes or indentation.
    """

    __slots__ = ("end", "start")
    start: int
    end: int


def located(value: str, start: int, end: int | None = None) -> Located:
    """Make a `Located`. Without `end`, the source is assumed to spell the value exactly."""
    result = Located(value)
    result.start = start
    result.end = start + len(value) if end is None else end
    return result


def read_start(file: Path | str, size: int) -> bytes:
    """Read at most `size` bytes of a file. A pipe or a device is refused, as it might never end."""
    descriptor = os.open(file, _READ_WITHOUT_WAITING)
    try:
        status = os.fstat(descriptor)
        if not stat.S_ISREG(status.st_mode):
            folder = stat.S_ISDIR(status.st_mode)
            cause = "It is a folder, or a link to one" if folder else "It is a pipe or a device"
            raise OSError(errno.EINVAL, cause, str(file))
        return os.read(descriptor, min(size, status.st_size))
    finally:
        os.close(descriptor)


class Source:
    """A file's path and text. A byte order mark is dropped, and CR-only line ends become LF."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        self._alignments: dict[tuple[int, str], Sequence[int]] = {}

    @classmethod
    def decode(cls, path: str, data: bytes, limit: int = MAX_FILE_BYTES) -> "Source":
        """Decode UTF-8. Raises `Unreadable` for another encoding, or for over `limit` bytes."""
        if len(data) > limit:
            message = f"The file is larger than the limit of {limit >> 20} MiB."
            raise Unreadable(cls(path, "").finding("format/limit", 0, message))
        try:
            text = data.decode().removeprefix("\ufeff")
            return cls(path, text if "\n" in text else text.replace("\r", "\n"))
        except UnicodeDecodeError as error:
            readable = error.object[: error.start].decode("utf-8-sig")
            message = "The file is not UTF-8; it may be GBK or UTF-16. Save it again as UTF-8."
            finding = cls(path, readable).finding("format/encoding", len(readable), message)
            raise Unreadable(finding) from None

    @classmethod
    def read(
        cls, file: Path | str, path: str | None = None, limit: int = MAX_FILE_BYTES
    ) -> "Source":
        """Read `file`, or raise `Unreadable`. `path` is the name that findings give the file."""
        path = str(file) if path is None else path
        try:
            data = read_start(file, limit + 1)
        except OSError as error:
            message = f"The file cannot be read: {error.strerror}."
            raise Unreadable(cls(path, "").finding("format/unreadable", 0, message)) from None
        return cls.decode(path, data, limit)

    def stored_like(self, original: bytes) -> bytes:
        """Encode the text with the byte order mark and CR line ends that `original` had."""
        mark = "\ufeff" if original.startswith(BOM_UTF8) else ""
        only_returns = b"\n" not in original and b"\r" in original
        return (mark + (self.text.replace("\n", "\r") if only_returns else self.text)).encode()

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate([len(line) + 1 for line in self.text.split("\n")])][:-1]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offsets(self, value: Located) -> Sequence[int]:
        """The source offset of each character of `value`, followed by the offset of its end."""
        # Cached even for verbatim text, or each finding in a long note would compare all of it.
        key = (value.start, value)
        if key not in self._alignments:
            verbatim = self.text.startswith(value, value.start)
            in_place = range(value.start, value.start + len(value) + 1)
            self._alignments[key] = in_place if verbatim else self._align(value)
        return self._alignments[key]

    def _align(self, value: Located) -> list[int]:
        """Compute `offsets` for a value that the source spells with escapes or folded lines."""
        offsets = []
        cursor = value.start
        has_escapes = self.text[cursor - 1 : cursor] == '"'
        for char in value:
            while cursor < value.end and self.text[cursor].isspace() and not char.isspace():
                cursor += 1
            if has_escapes and (escape := _ESCAPE.match(self.text, cursor)):
                cursor = escape.end("joint")
                if escape["character"]:
                    offsets.append(cursor)
                    cursor = escape.end()
                    continue
            # Quotes and Markdown's backslashes put a few characters in between.
            reach = cursor + (1 if char.isspace() else 10)
            found = self.text.find(char, cursor, min(reach, value.end))
            offsets.append(max(found, cursor))
            if found >= 0:
                cursor = found + 1
        return [*offsets, cursor]

    def offset(self, value: str, index: int = 0) -> int:
        """The source offset of `value[index]`, or 0 if `value` was not read from a file."""
        if not isinstance(value, Located):
            return 0
        if index == 0 and self.text.startswith(value[:1], value.start):
            return value.start
        return self.offsets(value)[min(index, len(value))]

    def edit(self, value: str, start: int, end: int, text: str) -> Edit | None:
        """An edit that replaces `value[start:end]`, or None if the source spells it differently."""
        if not isinstance(value, Located):
            return None
        first = self.offset(value, start)
        if not self.text.startswith(value[start:end], first):
            return None
        if start == end and start and self.text[first - 1] != value[start - 1]:
            return None
        return Edit(first, first + end - start, text)

    def finding(
        self,
        rule: str,
        offset: int,
        message: str,
        *,
        severity: Severity = "error",
        api: str | None = None,
        param: str | None = None,
        fix: Edit | None = None,
    ) -> Finding:
        return Finding(rule, severity, self.path, *self.position(offset), api, param, message, fix)
