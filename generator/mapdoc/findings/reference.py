"""Parsing a rule's docstring, and showing it in a terminal or on the manual's page of rules."""

import re
from collections.abc import Iterable, Iterator
from difflib import restore
from inspect import cleandoc
from itertools import groupby
from textwrap import indent
from typing import NamedTuple

from mapdoc.core.terminal import paint
from mapdoc.findings.registry import Fixes, Rule

_HEADER = re.compile(r"^(Bad|Good|Sample)(?: \((.+)\))?:\n", re.MULTILINE)
_INTRODUCTION = """\
# Rules

`mapdoc rule --format markdown` writes this page from the rules themselves, and the tests run its
samples. `mapdoc rule NAME` prints one entry. [Linting](linting.md) explains how to run the rules
and how to make an exception. A sample shows only its own rule."""
_LANGUAGES = {"json": "json", "md": "markdown", "py": "python", "yaml": "yaml", "yml": "yaml"}
_FIXED_BY: dict[Fixes | None, str] = {
    "safe": "fixed by `--fix`",
    "partly safe": "fixed by `--fix` where that is safe, otherwise by `--unsafe-fixes`",
    "unsafe": "fixed only by `--unsafe-fixes`",
}


class Sample(NamedTuple):
    path: str | None
    """The sample's file name, if the docstring gives one."""
    text: str

    @property
    def language(self) -> str:
        if self.path:
            return _LANGUAGES.get(self.path.rpartition(".")[2], "text")
        if self.text.startswith("#"):
            return "markdown"
        return "yaml" if re.search("(?m)^api:", self.text) else "text"


class Explanation(NamedTuple):
    summary: str
    details: str
    bad: list[Sample]
    good: list[Sample]


def explanation(doc: str) -> Explanation:
    """Split a rule's docstring into its summary, details and samples.

    A `Sample:` block is a diff: its `-` lines make the bad version, and its `+` lines the good.
    """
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


def listing(rules: Iterable[Rule]) -> str:
    rules = list(rules)
    width = max(len(rule.name) for rule in rules)
    return "\n".join(
        f"{rule.name:{width}}  {rule.severity:7} {f'{rule.fixes} fix' if rule.fixes else '':15} "
        + explanation(rule.doc).summary
        for rule in rules
    )


def as_text(rule: Rule) -> str:
    summary, details, bad, good = explanation(rule.doc)
    blocks = [f"{paint('strong', rule.name)} ({_traits(rule)})", summary, details]
    for label, sample in _labelled(bad, good):
        blocks.append(f"{label}:\n{indent(sample.text, '    ').rstrip()}")
    return "\n\n".join(filter(None, blocks))


def as_markdown(rules: Iterable[Rule]) -> str:
    blocks = [_INTRODUCTION]
    for family, members in groupby(rules, lambda rule: rule.name.partition("/")[0]):
        blocks.append(f"## {family}")
        for rule in members:
            summary, details, bad, good = explanation(rule.doc)
            traits = _traits(rule)
            blocks += f"### {rule.name}", f"{summary} *{traits[0].upper()}{traits[1:]}.*", details
            for label, sample in _labelled(bad, good):
                # Four backticks, since a sample of a page has fences of its own.
                blocks += f"{label}:", f"````{sample.language}\n{sample.text}````"
    return "\n\n".join(filter(None, blocks))


def _traits(rule: Rule) -> str:
    traits = (rule.severity, _FIXED_BY.get(rule.fixes), rule.where)
    return "; ".join(filter(None, traits))


def _labelled(bad: list[Sample], good: list[Sample]) -> Iterator[tuple[str, Sample]]:
    """Yield each sample with its heading: "Bad" or "Good", or "With" for an accompanying file."""
    for word, samples in (("Bad", bad), ("Good", good)):
        for number, sample in enumerate(samples):
            label = "With" if number else word
            yield f"{label} (`{sample.path}`)" if sample.path else label, sample
