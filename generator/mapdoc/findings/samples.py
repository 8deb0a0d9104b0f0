"""A rule's docstring, taken apart into its explanation and its samples."""

import re
from inspect import cleandoc
from textwrap import dedent
from typing import NamedTuple

_HEADER = re.compile(r"^(Bad|Good)(?: \((.+)\))?:\n", re.MULTILINE)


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
        samples[word].append(Sample(path, dedent(text).strip("\n") + "\n"))
    return Explanation(" ".join(summary.split()), details, samples["Bad"], samples["Good"])
