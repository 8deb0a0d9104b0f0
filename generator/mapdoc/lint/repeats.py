"""Drop findings that only follow from another finding, so that one fault is reported once."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from fnmatch import fnmatchcase
from functools import cache
from operator import attrgetter

from mapdoc.findings.finding import Finding

Place = Callable[[Finding], object]
"""Gives a finding's file, line, position or parameter, which it must share with its cause."""

_file: Place = attrgetter("path")
_line: Place = attrgetter("line")
_position: Place = attrgetter("line", "column")


def _parameter(finding: Finding) -> object:
    return finding.param and finding.param.lstrip("*")


_UNPAIRED = "table/unpaired framework/paddle-has-parameter"
# Consequences, what they share with their cause, and the causes. No rule may lead back to itself.
_FOLLOWS: tuple[tuple[str, Place, str], ...] = (
    # A row that should have been paired.
    ("note/undecided note/missing-* table/missing-row table/repeated-row", _parameter, _UNPAIRED),
    ("example/missing example/parameter-unused", _parameter, _UNPAIRED),
    ("catalogue/against-glossary catalogue/siblings-disagree upstream/*", _parameter, _UNPAIRED),
    ("category/un[df]* category/wrong-summary", _file, _UNPAIRED),
    # A row that is wrong in another way.
    ("note/missing-verdict", _line, "note/undecided default/required-by-paddle table/*-row"),
    ("note/missing-verdict", _line, "table/swapped-columns table/opposite-meaning"),
    ("note/missing-verdict table/opposite-meaning", _line, "table/unknown-parameter"),
    ("note/undecided", _line, "note/missing"),
    ("punctuation/missing-comma", _position, "note/repeats-verdict"),
    ("example/missing", _line, "table/repeated-row"),
    # A signature that is not the real one.
    ("table/unknown-parameter example/unknown-keyword", _file, "framework/stale-name"),
    ("framework/rejected-alias", _file, "framework/stale-name"),
    ("table/unknown-parameter", _parameter, "framework/omitted-parameter"),
    ("table/moved-argument", _parameter, "framework/stale-order"),
    ("default/unmentioned default/required-by-paddle", _parameter, "framework/stale-default"),
    ("catalogue/two-signatures", _file, "framework/stale-* framework/omitted-parameter"),
    ("framework/stale-default", _position, "signature/invalid-default"),
    # One slip in an example or a link.
    ("example/invalid-python", _line, "punctuation/full-width-in-code"),
    ("example/undefined-name", _line, "example/torch-enumeration"),
    ("example/undefined-name", _file, "example/parameter-unused"),
    ("example/api-unused example/target-unused", _file, "example/no-such-api"),
    ("example/no-such-api", _line, "default/invalid-value recipe/invalid example/wrong-framework"),
    ("wording/typo", _position, "example/unknown-parameter"),
    ("link/other-api", _line, "link/malformed link/wrong-site"),
    ("link/pinned-release", _position, "link/malformed link/wrong-site link/other-api"),
    ("link/unlisted", _position, "link/pinned-release"),
    # What upstream's validator refuses, where another rule names the cause.
    ("upstream/title", _line, "spacing/heading wording/label name/title category/*"),
    ("upstream/title", _line, "format/page-heading punctuation/*"),
    ("upstream/api-heading", _line, "link/empty punctuation/full-width-in-markup"),
    ("upstream/category-parts", _file, "table/missing category/un*"),
    ("upstream/category-parts", _line, "example/missing-recipe"),
    ("upstream/cell", _line, "punctuation/full-width-in-markup format/page-layout"),
    ("upstream/example-heading", _parameter, "example/missing"),
    ("upstream/example-heading", _file, "example/unknown-parameter format/page-heading"),
    ("upstream/example-heading", _file, "note/undecided*"),
    ("example/contradicts-row", _file, "upstream/example-heading"),
    ("upstream/note", _line, "note/undecided wording/fixed-phrase wording/not-chinese"),
    ("upstream/note", _line, "punctuation/final-stop punctuation/ascii"),
    ("upstream/rows", _line, "table/* wording/returns-label punctuation/full-width-in-markup"),
    ("upstream/signature", _file, "signature/unparsable"),
)


@cache
def _causes(rule: str) -> list[tuple[Place, list[str]]]:
    return [
        (place, causes.split())
        for consequences, place, causes in _FOLLOWS
        if _is_among(rule, *consequences.split())
    ]


@cache
def _is_among(rule: str, *patterns: str) -> bool:
    return any(fnmatchcase(rule, pattern) for pattern in patterns)


def without_repeats(findings: list[Finding], ignored: Container[str]) -> list[Finding]:
    """One file's findings, without those that follow from another.

    A finding of an `ignored` rule is kept, for `ignore` to excuse later, and hides no other.
    """
    if len(findings) < 2:
        return findings
    by_rule = defaultdict(list)
    for finding in findings:
        if finding.rule not in ignored:
            by_rule[finding.rule].append(finding)
    repeats = {id(finding) for rule in by_rule for finding in _repeats(rule, by_rule)}
    return [finding for finding in findings if id(finding) not in repeats]


def _repeats(rule: str, by_rule: dict[str, list[Finding]]) -> Iterator[Finding]:
    for place, patterns in _causes(rule):
        causes = (other for other in by_rule if other != rule and _is_among(other, *patterns))
        if explained := {place(cause) for other in causes for cause in by_rule[other]} - {None}:
            yield from (finding for finding in by_rule[rule] if place(finding) in explained)
