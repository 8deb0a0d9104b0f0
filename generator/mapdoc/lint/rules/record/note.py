"""Compare a row's note with the row's fields."""

from collections.abc import Iterator

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.lint import tables
from mapdoc.lint.claims import (
    DECISIONS,
    ClaimsByKind,
    claim_words,
    contradiction,
    is_contradicted,
    note_offset,
    rows_and_claims,
)
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.upstream.claims import Claim, without_claims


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
    for pair, claimed in rows_and_claims(subject):
        for claim in claimed.values():
            if fact := contradiction(pair, claim):
                advice = "Correct one of them."
                if claim.whole:
                    advice = subject.advice(
                        f"Check the row. {_advice_on_text(pair, claimed)}", advice
                    )
                message = f"The note says `{claim_words(pair, claim)}`, but {fact}. {advice}"
                yield Hit(note_offset(subject, pair, claim.start), message, pair.name)
                break


def _verdicts(claimed: ClaimsByKind) -> list[Claim]:
    return sorted(
        (claim for claim in claimed.values() if claim.whole), key=lambda claim: claim.start
    )


def _without_verdicts(pair: Pair, claimed: ClaimsByKind) -> str:
    return without_claims(pair.row.note.zh if pair.row.note else "", _verdicts(claimed))


def _advice_on_text(pair: Pair, claimed: ClaimsByKind) -> str:
    if not (rest := _without_verdicts(pair, claimed)):
        return f"In the note, say only what `{pair.name}` does."
    return f"As the note, write: {' '.join(rest.split())}"


def _lacking_field(pair: Pair, claim: Claim) -> str | None:
    """The YAML key that the row needs to say what its note claims, or None if it has it."""
    row = pair.row
    if claim.kind in DECISIONS:
        return None if pair.action == claim.kind else f"action: {claim.kind}"
    if claim.kind in ("set", "set-like-torch"):
        return None if row.set else f"set: {claim.value}" if claim.value else "set"
    has_and_field = {
        "convert": (row.convert, f"convert: {claim.value}"),
        "keyword-alias": (row.keyword_alias, "keyword_alias: true"),
        "same-default": (row.same_default, "same_default: true"),
        "type-differs": (row.differs == "type", "differs: type"),
        "usage-differs": (pair.action, "differs: usage"),
    }
    has_it, field = has_and_field.get(claim.kind, (True, None))
    return None if has_it else field


def _rename_within_clause(subject: Subject, pair: Pair, claimed: ClaimsByKind) -> Iterator[Hit]:
    """A hit for `仅参数名不一致` inside a clause, where other phrases may be conditional."""
    claim = claimed.get("renamed")
    if claim and "仅" in (words := claim_words(pair, claim)):
        message = f"mapdoc derives `{words}` from the row. Say only what `{pair.name}` does."
        yield Hit(note_offset(subject, pair, claim.start), message, pair.name)


@rule("note/repeats-verdict", "yaml", needs="rows", fixes="unsafe")
def repeats_verdict(subject: Subject) -> Iterator[Hit]:
    """A record's note gives a verdict, which the page would then show twice or in two ways.

    A note says what the parameter does. The verdict comes from the row's fields. The fix takes the
    verdict out of the note, once the row has the fields that say it. A verdict that quotes a value
    is not fixed, since the row may have another.

    Sample:
          api: torch.abs
        - params: [{torch: input, paddle: x, note: 输入，仅参数名不一致。}]
        + params: [{torch: input, paddle: x, note: 输入。}]
    """
    for pair, claimed in rows_and_claims(subject):
        if not pair.row.note or is_contradicted(pair, claimed):
            continue
        if not (verdicts := _verdicts(claimed)):
            yield from _rename_within_clause(subject, pair, claimed)
            continue
        words = "`, `".join(claim_words(pair, claim) for claim in verdicts)
        message, fix = f"mapdoc derives `{words}` from the row.", None
        if fields := [field for claim in verdicts if (field := _lacking_field(pair, claim))]:
            message += f" Give the row `{'` and `'.join(fields)}`."
        elif (rest := _without_verdicts(pair, claimed)) and not any(one.value for one in verdicts):
            fix = subject.source.edit(pair.row.note.zh, 0, len(pair.row.note.zh), rest)
        message += f" {_advice_on_text(pair, claimed)}"
        yield Hit(note_offset(subject, pair, verdicts[0].start), message, pair.name, fix)


def undecided_rows(subject: Subject) -> Iterator[tuple[Variant, Pair, ClaimsByKind]]:
    """Each row for a parameter that Paddle lacks and that has no `action`.

    It comes with its section, and with the fixed phrases in its note.
    """
    claims = {id(pair): claimed for pair, claimed in rows_and_claims(subject)}
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if not pair.action and tables.is_torch_only(pair):
                yield variant, pair, claims[id(pair)]


@rule("note/undecided", "yaml", needs="rows")
def undecided(subject: Subject) -> Iterator[Hit]:
    """A parameter that Paddle lacks has no decision: rewrite it, drop it, or do without.

    Sample:
          api: torch.sort
          paddle: {api: paddle.sort}
        - params: [{torch: stable, note: 是否保持相等元素的次序。}]
        + params: [{torch: stable, action: unsupported, note: 是否保持相等元素的次序。}]
    """
    advice = "Say what to do: add `action: rewrite`, `drop` or `unsupported`."
    for variant, pair, claimed in undecided_rows(subject):
        # For a decision in the note, `note/repeats-verdict` names the field.
        is_in_note = any(claim.kind in DECISIONS for claim in _verdicts(claimed))
        if not (tables.is_recipe(variant) or is_in_note):
            yield Hit(
                note_offset(subject, pair), f"Paddle lacks `{pair.name}`. {advice}", pair.name
            )
