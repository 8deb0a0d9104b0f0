"""The rules as text for a terminal, and as the manual's page."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from textwrap import indent

from mapdoc.core.terminal import paint
from mapdoc.findings.registry import Fixes, Rule
from mapdoc.findings.samples import Sample, explanation

_INTRODUCTION = """\
# Rules

`mapdoc rule --format markdown` writes this page from the rules themselves, and the tests run its
samples. `mapdoc rule NAME` prints one entry. [Linting](linting.md) explains how to run the rules
and how to make an exception. A sample shows only its own rule."""
_FIXED_BY: dict[Fixes | None, str] = {
    "safe": "fixed by `--fix`",
    "partly safe": "fixed by `--fix` where that is safe, otherwise by `--unsafe-fixes`",
    "unsafe": "fixed only by `--unsafe-fixes`",
}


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
    for word, samples in (("Bad", bad), ("Good", good)):
        for number, sample in enumerate(samples):
            label = "With" if number else word
            yield f"{label} (`{sample.path}`)" if sample.path else label, sample
