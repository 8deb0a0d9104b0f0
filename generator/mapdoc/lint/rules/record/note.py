"""A row's note against the row."""

from collections.abc import Iterator

from mapdoc.lint import tables
from mapdoc.lint.claims import (
    DECISIONS,
    claim_words,
    contradiction,
    is_contradicted,
    note_offset,
    rows_and_claims,
)
from mapdoc.lint.rule import Hit, Subject, rule


@rule("note/missing", "record", needs="rows")
def missing(subject: Subject) -> Iterator[Hit]:
    """A row has no note, and the glossary has none for it.

    Sample:
          api: torch.roll
        - params: [{torch: shifts, paddle: shifts}]
        + params: [{torch: shifts, paddle: shifts, note: 每个轴上滚动的步数。}]
    """
    for pair in tables.pairs(subject):
        if pair.name and not (pair.note and pair.note.zh.strip(" -")):
            yield Hit(pair.row.at, f"Add a note that says what `{pair.name}` does.", pair.name)


@rule("note/contradicts-row", "record", needs="rows")
def contradicts_row(subject: Subject) -> Iterator[Hit]:
    """A note gives a verdict that its row contradicts.

    Sample:
          api: torch.matrix_power
        - params: [{torch: n, paddle: n, note: 幂次，仅参数名不一致。}]
        + params: [{torch: n, paddle: n, note: 幂次。}]
    """
    for pair, said in rows_and_claims(subject):
        for claim in said.values():
            if fact := contradiction(pair, claim):
                message = (
                    f"The note says `{claim_words(pair, claim)}`, but {fact}. Correct one of them."
                )
                yield Hit(note_offset(subject, pair, claim.start), message, pair.name)
                break


@rule("note/repeats-verdict", "yaml", needs="rows")
def repeats_verdict(subject: Subject) -> Iterator[Hit]:
    """A record's note gives a verdict, which the page would then show twice or in two ways.

    A note says what the parameter does. The verdict comes from the row's fields.

    Sample:
          api: torch.abs
        - params: [{torch: input, paddle: x, note: 输入，仅参数名不一致。}]
        + params: [{torch: input, paddle: x, note: 输入。}]
    """
    for pair, said in rows_and_claims(subject):
        claim = next((claim for claim in said.values() if claim.whole), None)
        if claim and not is_contradicted(pair, said):
            field = f"action: {claim.kind}" if claim.kind in DECISIONS else None
            advice = f"`{field}` says it" if field else "the row's fields say it"
            message = f"Take `{claim_words(pair, claim)}` out of the note: {advice}."
            yield Hit(note_offset(subject, pair, claim.start), message, pair.name)


@rule("note/undecided", "yaml", needs="rows")
def undecided(subject: Subject) -> Iterator[Hit]:
    """A parameter that Paddle lacks has no decision: rewrite it, drop it, or do without.

    Sample:
          api: torch.sort
          paddle: {api: paddle.sort}
        - params: [{torch: stable, note: 是否保持相等元素的次序。}]
        + params: [{torch: stable, action: unsupported, note: 是否保持相等元素的次序。}]
    """
    for pair in tables.undecided_rows(subject):
        advice = "add `action: rewrite`, `drop` or `unsupported`"
        message = f"Paddle lacks `{pair.name}`. Say what to do: {advice}."
        yield Hit(note_offset(subject, pair), message, pair.name)
