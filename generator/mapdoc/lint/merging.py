"""For display, merge the findings on one line that a single edit would mend."""

import re
from collections.abc import Iterable

from mapdoc.findings.finding import Finding

# Each of these quotes the real signature, and copying it mends them all. The gravest is first.
_SIGNATURE_RULES = (
    "framework/stale-name",
    "framework/stale-order",
    "framework/stale-default",
    "framework/omitted-parameter",
)
_SENTENCE_END = re.compile(r"(?<=\.) ")
_MOST_MESSAGES = 4


def one_per_line(findings: Iterable[Finding]) -> list[Finding]:
    """Merge each rule's findings on one line. The signature rules count as one rule.

    This is for display only. Fixes, `ignore` and the baseline work on the unmerged findings.
    """
    groups: dict[object, list[Finding]] = {}
    for finding in findings:
        kind = _SIGNATURE_RULES if finding.rule in _SIGNATURE_RULES else finding.rule
        # The mark of a fix must hold for every place that the finding stands for.
        mark = bool(finding.fix), bool(finding.unsafe_fix)
        groups.setdefault((finding.path, finding.line, kind, mark), []).append(finding)
    return [_merged(group) if len(group) > 1 else group[0] for group in groups.values()]


def _merged(group: list[Finding]) -> Finding:
    group = sorted(group, key=_gravest_then_leftmost)
    first = group[0]
    messages = list(dict.fromkeys(finding.message for finding in group))
    sentences = [one for text in messages[:_MOST_MESSAGES] for one in _SENTENCE_END.split(text)]
    # A sentence that several messages share is their advice, so its last place is kept.
    message = " ".join(reversed(dict.fromkeys(reversed(sentences))))
    if len(group) > min(len(messages), _MOST_MESSAGES):
        message += f" ({len(group)} places on this line)"
    return first._replace(message=message)


def _gravest_then_leftmost(finding: Finding) -> tuple[int, int]:
    rank = _SIGNATURE_RULES.index(finding.rule) if finding.rule in _SIGNATURE_RULES else 0
    return rank, finding.column
