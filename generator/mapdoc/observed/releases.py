"""What was measured on other releases of Paddle than the catalogue's, as it is stored."""

import json
from functools import lru_cache

from mapdoc.core.files import write_atomically
from mapdoc.core.json_file import JsonFile
from mapdoc.core.versions import release_order
from mapdoc.records.project import OBSERVED, Project

RELEASES = f"{OBSERVED}/_releases.json"
Features = dict[str, bool]
"""Whether each part of a call works on a release, as in `{"(call)": True, "dim=": False}`.

Untried parts are absent. `conversion/features.py` explains the names.
"""


class Releases:
    """A project's stored results on other releases. Reading them may raise `Unreadable`.

    They are kept by spelling: one way to write a section's calls. A spelling's key includes a
    digest of the record, so it counts as unmeasured after an edit that affects its runs.
    """

    def __init__(self, project: Project) -> None:
        self.torch_versions: dict[str, str] = {}
        """For each release, oldest first: the torch that it was compared with."""
        self._spellings: dict[str, dict[str, str]] = {}
        if source := project.read(RELEASES, limit=64 << 20):
            file = JsonFile(source, "Restore it from git, or delete it.", "format/evidence")
            if file.entries.get("format") != 1:
                raise file.refusal("This mapdoc reads format 1.", "format")
            try:
                releases, self._spellings = file.entries["releases"], file.entries["spellings"]
                self.torch_versions = {v: releases[v] for v in sorted(releases, key=release_order)}
                # This raises unless every entry is a table of strings.
                "".join(text for entry in self._spellings.values() for text in entry.values())
            except (AttributeError, KeyError, TypeError):
                raise file.refusal("`releases` or `spellings` is missing or wrong.") from None

    def results(self, key: str) -> dict[str, Features]:
        """For each measured release, which parts of a call work there in the spelling `key`."""
        return {
            version: {word.lstrip("-"): word[0] != "-" for word in words.split()}
            for versions, words in self._spellings.get(key, {}).items()
            for version in versions.split()
        }

    def add(self, version: str, torch_version: str, measured: dict[str, Features]) -> None:
        """Add a release's results, by spelling. A release with none does not count as measured."""
        for key, features in measured.items():
            self.torch_versions[version] = torch_version
            self._put(key, version, features)

    def _put(self, key: str, version: str, features: Features) -> None:
        """Replace one result. Releases with the same results share an entry."""
        versions: dict[str, list[str]] = {}
        results = self.results(key) | {version: features}
        for each in sorted(results, key=release_order):
            words = ("-" * (not works) + name for name, works in sorted(results[each].items()))
            versions.setdefault(" ".join(words), []).append(each)
        self._spellings[key] = {" ".join(each): words for words, each in versions.items()}

    def write(self, project: Project, current: set[str], apis: set[str] | None) -> None:
        """Write the file, dropping the results whose keys are not in `current`.

        If `apis` is given, only the results of those APIs may be dropped.
        """
        lines = ",\n".join(
            f"{json.dumps(key)}: {json.dumps(entry)}"
            for key, entry in sorted(self._spellings.items())
            if key in current or (apis is not None and key.partition(" ")[0] not in apis)
        )
        head = f'"format": 1, "releases": {json.dumps(self.torch_versions, sort_keys=True)}'
        write_atomically(project.file(RELEASES), f'{{{head}, "spellings": {{\n{lines}\n}}}}\n')


stored_releases = lru_cache(maxsize=4)(Releases)
