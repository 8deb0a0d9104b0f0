"""A row's note against the row."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.lint import tables
from mapdoc.lint.claims import (
    DECISIONS,
    ClaimsByKind,
    claim_words,
    contradiction,
    is_contradicted,
    mentions,
    note_offset,
    page_says,
    rows_and_claims,
)
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.libraries import SOURCE_PATTERN

# A decision that a page gives in its own words.
_OWN_DECISION = "转写|删除|忽略|无需|不支持|传入|[应需可].{0,40}(?:设|使用|通过|改写|作为|实现)"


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


@rule("note/undecided", "record", needs="rows")
def undecided(subject: Subject) -> Iterator[Hit]:
    """A parameter that Paddle lacks has no decision: rewrite it, drop it, or do without.

    Sample:
          api: torch.sort
          paddle: {api: paddle.sort}
        - params: [{torch: stable, note: 是否保持相等元素的次序。}]
        + params: [{torch: stable, action: unsupported, note: 是否保持相等元素的次序。}]
    """
    advice = subject.advice(
        "add `action: rewrite`, `drop` or `unsupported`",
        "end the note with `需要转写`, `可直接删除` or `暂无转写方式`",
    )
    for variant in subject.mapping.variants:
        for pair in () if tables.is_recipe(variant) else variant.pairs:
            is_decided = pair.action or page_says(subject, pair.row.note, _OWN_DECISION)
            if tables.is_torch_only(pair) and not is_decided:
                message = f"Paddle lacks `{pair.name}`. Say what to do: {advice}."
                yield Hit(note_offset(subject, pair), message, pair.name)


def _missing_verdict(pair: Pair, said: ClaimsByKind) -> str | None:
    note = pair.row.note
    if not note or pair.name in ("", "name"):
        return None
    if tables.is_paired(pair):
        if pair.category is not Category.RENAMED or are_opposite(pair.name, pair.row.paddle[0]):
            return None
        is_said = said or mentions(note, "[Pp]addle|[Tt]orch|不同|不一致|转写")
        return None if is_said else "仅参数名不一致"
    if pair.row.torch:
        is_said = "torch-only" in said or mentions(note, "[Pp]addle|[弃废][用弃]")
        return None if is_said else "Paddle 无此参数"
    is_said = "paddle-only" in said or mentions(note, f"Torch|{SOURCE_PATTERN}")
    return None if is_said else "PyTorch 无此参数"


@rule("note/missing-verdict", "page", needs="rows")
def missing_verdict(subject: Subject) -> Iterator[Hit]:
    """A page's note does not say that the parameter is renamed, or that one side lacks it.

    Sample:
          ## [ 仅参数名不一致 ]torch.abs
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | input | x | 输入。 |
        + | input | x | 输入，仅参数名不一致。 |
    """
    for pair, said in rows_and_claims(subject):
        verdict = _missing_verdict(pair, said)
        if verdict and not is_contradicted(pair, said):
            yield Hit(note_offset(subject, pair), f"Add `{verdict}` to the note.", pair.name)


@rule("note/missing-advice", "page", needs="rows")
def missing_advice(subject: Subject) -> Iterator[Hit]:
    """A page's note does not say how to set a parameter that only Paddle has.

    Sample:
          ## [ paddle 参数更多 ]torch.argmax
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | - | dtype | 索引的类型，PyTorch 无此参数。 |
        + | - | dtype | 索引的类型，PyTorch 无此参数，Paddle 保持默认即可。 |
    """
    for pair, said in rows_and_claims(subject):
        if "paddle-only" in said and len(said) == 1 and pair.row.note and not pair.row.torch:
            claim = said["paddle-only"]
            is_last = not pair.row.note.zh[claim.end :].strip(" 。.，,")
            required = pair.paddle and pair.paddle.required
            if is_last and not required and not mentions(pair.row.note, "[Pp]addle"):
                message = "Add `Paddle 保持默认即可`, or `Paddle 需设置为` and the value."
                yield Hit(note_offset(subject, pair, claim.end), message, pair.name)


@rule("note/two-decisions", "page", needs="rows")
def two_decisions(subject: Subject) -> Iterator[Hit]:
    """A page's note gives two verdicts that exclude each other, with no condition for either.

    Sample:
          ## [ torch 参数更多 ]torch.abs
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | out | - | 输出，Paddle 无此参数，需要转写，暂无转写方式。 |
        + | out | - | 输出，Paddle 无此参数，需要转写。 |
    """
    for pair, said in rows_and_claims(subject):
        if len(said) > 1 and not mentions(pair.row.note, "[当若时]|如果|否则"):
            kinds = (*DECISIONS, "same", "keep-default")
            claims = [claim for claim in said.values() if claim.kind in kinds and claim.whole]
            if len(claims) > 1:
                first, second = (claim_words(pair, claim) for claim in claims[:2])
                message = f"The note says both `{first}` and `{second}`. Keep the one that holds."
                yield Hit(note_offset(subject, pair, claims[1].start), message, pair.name)
