"""Rules that each note in a page's table says how the parameter differs, and what to do."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.lint import tables
from mapdoc.lint.claims import (
    CONDITION,
    DECISIONS,
    ClaimsByKind,
    claim_words,
    is_contradicted,
    label_claims,
    mentions,
    note_offset,
    rows_and_claims,
)
from mapdoc.lint.page_subject import PageSubject
from mapdoc.lint.rule import Hit, on_pages, rule
from mapdoc.lint.rules.record.note import undecided_rows
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.upstream.claims import Claim

# A note that compares the two sides in its own words. `不同的` only describes the parameter.
_STATES_RENAME = "[Pp]addle|[Tt]orch|不同(?!的)|不一致|转写|参数名.?(?:不|.{0,4}(?:差异|区别))"
# Not where torch has the gap too, or alone, as in `均不支持` and `Paddle 支持而 PyTorch 不支持`.
_STATES_GAP = re.compile("[Pp]addle[^，。；支]{0,12}(?<![均都皆也])(?<!同样)不支持")
# A decision that a page gives in its own words.
_OWN_DECISION = "(?<!用于)(?:删除|忽略)|无需|传入|[应需可].{0,40}(?:设|使用|通过|改写|作为|实现)"


def _decides_in_own_words(note: str) -> bool:
    """Whether the note says what to do, without a fixed phrase.

    Text before Paddle's name is skipped, since it describes the parameter, as in `要忽略的类别`.
    """
    paddle = re.search("[Pp]addle|飞桨", note)
    return "转写" in note or bool(re.search(_OWN_DECISION, note[paddle.start() if paddle else 0 :]))


def _ends_with(note: str, claim: Claim) -> bool:
    return not note[claim.end :].strip(" 。.，,")


@on_pages("note/undecided", needs="rows")
def undecided(subject: PageSubject) -> Iterator[Hit]:
    advice = "Say what to do: end the note with `需要转写`, `可直接删除` or `暂无转写方式`."
    for variant, pair, claimed in undecided_rows(subject):
        note = pair.row.note.zh if pair.row.note else ""
        if tables.is_recipe(variant):
            # A composite's example decides for its rows, unless a note ends on the gap.
            is_undecided = "torch-only" in claimed and _ends_with(note, claimed["torch-only"])
        else:
            is_undecided = not _decides_in_own_words(note)
        if is_undecided:
            yield Hit(
                note_offset(subject, pair), f"Paddle lacks `{pair.name}`. {advice}", pair.name
            )


@rule("note/undecided-difference", "page")
def undecided_difference(subject: PageSubject) -> Iterator[Hit]:
    """A page says that a parameter's use or type differs, or the result, but not what to do.

    Saying that Paddle does not support some of its values (`Paddle 不支持…`) counts too.

    Sample:
          ## [ 返回参数类型不一致 ]torch.equal
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | 返回值 | 返回值 | Paddle 返回 Tensor。 |
        + | 返回值 | 返回值 | Paddle 返回 Tensor，需要转写。 |
    """
    advice = "`需要转写` or `暂无转写方式`"
    is_about_result = label_claims(subject) == (Category.RETURN_DIFFERS,)
    rows = [row for section in subject.page.sections for row in section.rows]
    # Of several overloads, one is enough to give the page its category.
    is_about_result &= sum(row.is_returns for row in rows) == 1
    for row in rows:
        kinds = {claim.kind for claim in row.claims}
        differs = kinds & {"usage-differs", "type-differs"} or (row.is_returns and is_about_result)
        differs = differs or bool(_STATES_GAP.search(row.note))
        is_decided = kinds & {*DECISIONS, "set", "convert"} or _decides_in_own_words(row.note)
        if differs and not is_decided and (row.is_returns or (row.torch and row.paddle)):
            name = None if row.is_returns else row.torch[0]
            what = f"`{name}`" if name else "The result"
            message = f"{what} differs. Say what to do: end the note with {advice}."
            yield Hit(row.note.start, message, name)


def _missing_verdict(pair: Pair, claimed: ClaimsByKind) -> str | None:
    note = pair.row.note
    if not note or pair.name in ("", "name"):
        return None
    if tables.is_paired(pair):
        if pair.category is not Category.RENAMED or are_opposite(pair.name, pair.row.paddle[0]):
            return None
        is_said = claimed or mentions(note, _STATES_RENAME)
        return None if is_said else "仅参数名不一致"
    if pair.row.torch:
        is_said = "torch-only" in claimed or mentions(note, "[Pp]addle|[弃废][用弃]")
        return None if is_said else "Paddle 无此参数"
    is_said = "paddle-only" in claimed or mentions(note, f"Torch|{SOURCE_PATTERN}")
    return None if is_said else "PyTorch 无此参数"


@rule("note/missing-verdict", "page", needs="rows")
def missing_verdict(subject: PageSubject) -> Iterator[Hit]:
    """A page's note does not say that the parameter is renamed, or that one side lacks it.

    Sample:
          ## [ 仅参数名不一致 ]torch.abs
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | input | x | 输入。 |
        + | input | x | 输入，仅参数名不一致。 |
    """
    for pair, claimed in rows_and_claims(subject):
        verdict = _missing_verdict(pair, claimed)
        if verdict and not is_contradicted(pair, claimed):
            yield Hit(note_offset(subject, pair), f"Add `{verdict}` to the note.", pair.name)


@rule("note/missing-advice", "page", needs="rows")
def missing_advice(subject: PageSubject) -> Iterator[Hit]:
    """A page's note does not say how to set a parameter that only Paddle has.

    Sample:
          ## [ paddle 参数更多 ]torch.argmax
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | - | dtype | 索引的类型，PyTorch 无此参数。 |
        + | - | dtype | 索引的类型，PyTorch 无此参数，Paddle 保持默认即可。 |
    """
    for pair, claimed in rows_and_claims(subject):
        if "paddle-only" in claimed and len(claimed) == 1 and pair.row.note and not pair.row.torch:
            claim = claimed["paddle-only"]
            is_last = _ends_with(pair.row.note.zh, claim)
            required = pair.paddle and pair.paddle.required
            if is_last and not required and not mentions(pair.row.note, "[Pp]addle"):
                message = "Add `Paddle 保持默认即可`, or `Paddle 需设置为` and the value."
                yield Hit(note_offset(subject, pair, claim.end), message, pair.name)


@rule("note/two-decisions", "page", needs="rows")
def two_decisions(subject: PageSubject) -> Iterator[Hit]:
    """A page's note gives two verdicts that exclude each other, with no condition for either.

    Sample:
          ## [ torch 参数更多 ]torch.abs
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | out | - | 输出，Paddle 无此参数，需要转写，暂无转写方式。 |
        + | out | - | 输出，Paddle 无此参数，需要转写。 |
    """
    for pair, claimed in rows_and_claims(subject):
        if len(claimed) > 1 and not mentions(pair.row.note, CONDITION):
            kinds = (*DECISIONS, "same", "keep-default")
            claims = [claim for claim in claimed.values() if claim.kind in kinds and claim.whole]
            if len(claims) > 1:
                first, second = (claim_words(pair, claim) for claim in claims[:2])
                message = f"The note says both `{first}` and `{second}`. Keep the one that holds."
                yield Hit(note_offset(subject, pair, claims[1].start), message, pair.name)
