"""A rule's docstring, taken apart into its explanation and its samples."""

import re
from difflib import restore
from inspect import cleandoc
from typing import NamedTuple

_HEADER = re.compile(r"^(Bad|Good|Sample)(?: \((.+)\))?:\n", re.MULTILINE)


class Sample(NamedTuple):
    path: str | None
    """Given only where the docstring names the file."""
    text: str

    @property
    def language(self) -> str:
        if self.path:
            return {"md": "markdown", "json": "json"}.get(self.path.rpartition(".")[2], "yaml")
        if self.text.startswith("#"):
            return "markdown"
        return "yaml" if re.search("(?m)^api:", self.text) else "text"


class Explanation(NamedTuple):
    summary: str
    details: str
    bad: list[Sample]
    good: list[Sample]


def explanation(doc: str) -> Explanation:
    prose, *parts = _HEADER.split(cleandoc(doc))
    summary, _, details = prose.strip().partition("\n\n")
    samples: dict[str, list[Sample]] = {"Bad": [], "Good": []}
    for word, path, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        lines = [line.removeprefix("    ") for line in text.strip("\n").split("\n")]
        versions = {word: lines}
        if word == "Sample":
            versions = {"Bad": list(restore(lines, 1)), "Good": list(restore(lines, 2))}
        for label, version in versions.items():
            samples[label].append(Sample(path, "\n".join(version) + "\n"))
    return Explanation(" ".join(summary.split()), details, samples["Bad"], samples["Good"])
