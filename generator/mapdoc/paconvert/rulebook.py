"""Reading PaConvert's three JSON rule files, skipping what is malformed."""

import os
from codecs import BOM_UTF8
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mapdoc.core.errors import CannotRun
from mapdoc.core.json_file import JsonFile
from mapdoc.core.source import Source
from mapdoc.findings.finding import Finding, Unreadable
from mapdoc.paconvert.matchers import ConverterRule

CALLS = "api_mapping.json"
ATTRIBUTES = "attribute_mapping.json"
ALIASES = "api_alias_mapping.json"
FILES = (CALLS, ATTRIBUTES, ALIASES)
MAX_BYTES = 16 << 20


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _is_class(value: Any) -> bool:
    return _is_text(value) and value.isascii() and value.isidentifier() and value[0].isupper()


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _is_count(value: Any) -> bool:
    return type(value) in (int, float) and value >= 0 and value % 1 == 0


def _is_changes(value: Any) -> bool:
    return isinstance(value, dict) and all(
        _is_text(new) or _is_names(new) for new in value.values()
    )


def _is_defaults(value: Any) -> bool:
    return isinstance(value, dict) and not any(isinstance(v, dict) for v in value.values())


# The test and the description of each key's value. Further keys belong to custom matchers.
_SHAPES: dict[str, tuple[Callable[[Any], bool], str]] = {
    "Matcher": (_is_class, "a class's name"),
    "paddle_api": (_is_text, "an API's name"),
    "min_input_args": (_is_count, "a whole number"),
    "args_list": (_is_names, "a list of names"),
    "overload_args_list": (_is_names, "a list of names"),
    "unsupport_args": (_is_names, "a list of names"),
    "kwargs_change": (_is_changes, 'an object whose values are names, lists of names or ""'),
    "paddle_default_kwargs": (_is_defaults, "an object whose values are Python as text"),
}


class Rulebook:
    """PaConvert's valid entries, in `rules` and `aliases`.

    `problems` has findings for invalid JSON and entries, and `notes` has remarks on whole files.
    """

    def __init__(self, folder: Path, root: Path) -> None:
        """Read the files in `folder`. Findings give their paths relative to `root`."""
        homes = [home for home in (folder, folder / "paconvert") if os.path.lexists(home / CALLS)]
        if not homes:
            raise CannotRun(
                f"there is no {CALLS} in {folder}. Name PaConvert's checkout or package folder."
            )
        self.rules: dict[str, ConverterRule] = {}
        self.aliases: dict[str, str] = {}
        self.files: dict[str, JsonFile] = {}
        self.home: dict[str, str] = {}
        """The name of the file that holds each API's entry, even an invalid one."""
        self.problems: list[Finding] = []
        self.notes: list[str] = []
        self.unreadable = False
        for name in FILES:
            self._read(homes[0] / name, root)

    @property
    def is_whole(self) -> bool:
        """Whether every file and every entry could be read."""
        return len(self.files) == len(FILES) and self.home.keys() == {*self.rules, *self.aliases}

    def place(self, api: str, *keys: str) -> tuple[Source, int]:
        file = self.files[self.home[api]]
        return file.source, file.offset(api, *keys)

    def _read(self, path: Path, root: Path) -> None:
        if not os.path.lexists(path):
            self.notes.append(f"{path} is absent, so it was not compared.")
            return
        from_root = Path(os.path.relpath(path.parent.resolve(), root), path.name).as_posix()
        try:
            # Of a repeated key, PaConvert silently takes the last.
            file = JsonFile(Source.read(path, from_root, MAX_BYTES), allow_repeats=True)
        except Unreadable as error:
            self.problems += error.findings
            self.notes.append(f"{path} is unreadable, so it was not compared.")
            self.unreadable = True
            return
        with path.open("rb") as stream:
            if stream.read(len(BOM_UTF8)) == BOM_UTF8:
                self.notes.append(f"{path}:1: PaConvert cannot load a file with a byte order mark.")
        self.files[path.name] = file
        self.problems += file.repeats
        for api, entry in file.entries.items():
            if self.home.setdefault(api, path.name) != path.name:
                message = f"`{api}` is also in {self.home[api]}. PaConvert allows one entry."
                at = file.offset(api)
                self.problems.append(
                    file.source.finding("format/duplicate-key", at, message, api=api)
                )
            else:
                self._add(api, entry, is_alias=path.name == ALIASES)

    def _add(self, api: str, entry: Any, is_alias: bool) -> None:
        if not isinstance(entry, str if is_alias else dict):
            self._report_wrong_type(api, api, "an API's name" if is_alias else "an object")
        elif isinstance(entry, str):
            self.aliases[api] = entry
        elif wrong := [key for key in entry if key in _SHAPES and not _SHAPES[key][0](entry[key])]:
            for key in wrong:
                self._report_wrong_type(api, key, _SHAPES[key][1])
        else:
            self.rules[api] = ConverterRule(api, entry)

    def _report_wrong_type(self, api: str, key: str, shape: str) -> None:
        source, offset = self.place(api, key)
        message = f"`{key}` must be {shape}, so this entry was not compared."
        self.problems.append(source.finding("format/type", offset, message, api=api))
