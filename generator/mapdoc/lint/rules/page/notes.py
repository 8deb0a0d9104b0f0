"""What a page's notes must say, where a record has keys."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair
from mapdoc.catalogue.opposites import are_opposite
from mapdoc.lint import tables
from mapdoc.lint.claims import (
    DECISIONS,
    Said,
    claim_words,
    is_contradicted,
    mentions,
    note_offset,
    rows_and_claims,
)
from mapdoc.lint.rule import Hit, Subject, for_pages, rule
from mapdoc.records.libraries import SOURCE_PATTERN

_FREE_DECISION = "转写|删除|忽略|无需|不支持|传入|[应需可].{0,40}(?:设|使用|通过|改写|作为|实现)"


def _unsaid(pair: Pair, said: Said) -> str | None:
    note = pair.row.note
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
        verdict = _unsaid(pair, said) if pair.name not in ("", "name") and pair.row.note else None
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


@for_pages("note/undecided")
def undecided(subject: Subject) -> Iterator[Hit]:
    for pair in tables.undecided_rows(subject):
        if not mentions(pair.row.note, _FREE_DECISION):
            advice = "end the note with `需要转写`, `可直接删除` or `暂无转写方式`"
            message = f"Paddle lacks `{pair.name}`. Say what to do: {advice}."
            yield Hit(note_offset(subject, pair), message, pair.name)


@for_pages("table/opposite-meaning")
def opposite_meaning(subject: Subject) -> Iterator[Hit]:
    for pair, fact in tables.opposite_rows(subject):
        if not mentions(pair.row.note, "相反|取反|转写"):
            yield Hit(pair.row.at, f"{fact} Say `两者取值相反，需要转写`.", pair.name)
