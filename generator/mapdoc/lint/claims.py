"""What a record's category and notes claim, for rules to compare with its rows."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.category import Category, claimed_categories
from mapdoc.catalogue.mapping import Pair
from mapdoc.lint import tables
from mapdoc.lint.rule import Subject, once_per_file
from mapdoc.records.fields import Text
from mapdoc.records.model import Record
from mapdoc.upstream.claims import Claim, ClaimKind

ClaimsByKind = dict[ClaimKind, Claim]

DECISIONS = ("rewrite", "drop", "unsupported")
DIFFERENCES = (Category.USAGE_DIFFERS, Category.TYPE_DIFFERS, Category.RETURN_DIFFERS)
CONDITION = "[当若时]|如果|否则"
"""A note with one of these words may decide differently for different values."""
# A bare `删除` may only say what the API does.
_SAYS_GONE = (
    "(?:已|被|版本)[^，。]{0,30}[移删]除|[弃废][用弃]"
    "|[Tt]orch ?(?:没有|无)(?:这个|此|该) ?(?:函数|API)"
)


def label_claims(subject: Subject) -> tuple[Category, ...]:
    """The categories that the written `category` can mean. An older label may mean several."""
    return claimed_categories(subject.mapping.record.category or "")


def mentions(text: Text | None, pattern: str) -> bool:
    return text is not None and re.search(pattern, text.zh) is not None


def is_said_gone(record: Record) -> bool:
    """Whether a caveat or the summary says that torch has removed or deprecated the API."""
    return record.is_gone or mentions(record.main.prose, _SAYS_GONE)


@once_per_file
def rows_and_claims(subject: Subject) -> Iterator[tuple[Pair, ClaimsByKind]]:
    """Each row, with the fixed phrases in its note (such as `仅参数名不一致`) by their kind."""
    for pair in tables.pairs(subject):
        yield pair, {claim.kind: claim for claim in subject.claims_in(pair.row)}


def note_offset(subject: Subject, pair: Pair, index: int = 0) -> int:
    """The file offset of character `index` of the row's note, or of the row if it has no note."""
    return subject.source.offset(pair.row.note.zh, index) if pair.row.note else pair.row.at


def contradiction(pair: Pair, claim: Claim) -> str | None:
    """A phrase that says how the row contradicts the claim, or None if it does not."""
    row, kind = pair.row, claim.kind
    if kind == "torch-only" and row.paddle:
        return f"Paddle has `{row.paddle[0]}`"
    if kind == "paddle-only" and row.torch:
        return f"the source API has `{row.torch[0]}`"
    if kind in ("renamed", "same", "default-differs") and not tables.is_paired(pair):
        return f"only one side has `{pair.name}`"
    if kind == "renamed" and row.torch == row.paddle:
        return f"both sides call it `{pair.name}`"
    if kind == "same" and pair.renamed:
        return f"Paddle calls it `{row.paddle[0]}`"
    if kind == "default-differs" and pair.torch and pair.paddle and pair.torch.default:
        equal = pair.torch.default == pair.paddle.default != "None"
        return f"both defaults are `{pair.torch.default}`" if equal else None
    if kind == "keep-default" and not row.paddle and claim.whole:
        return "Paddle has no such parameter"
    if kind == "keep-default" and not row.torch and mentions(row.note, "[Tt]orch ?保持默认"):
        return "the default to keep is Paddle's"
    return None


def claim_words(pair: Pair, claim: Claim) -> str:
    return pair.row.note.zh[claim.start : claim.end] if pair.row.note else ""


def is_contradicted(pair: Pair, claimed: ClaimsByKind) -> bool:
    return any(contradiction(pair, claim) for claim in claimed.values())
