"""A row's note against the row."""

import re
from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.pairing import are_opposite
from mapdoc.lint import tables
from mapdoc.lint.claims import (
    CONDITION,
    DECISIONS,
    ClaimsByKind,
    claim_words,
    contradiction,
    is_contradicted,
    label_claims,
    mentions,
    note_offset,
    rows_and_claims,
)
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.upstream.claims import Claim, without_claims

# A decision that a page gives in its own words.
_OWN_DECISION = "删除|忽略|无需|传入|[应需可].{0,40}(?:设|使用|通过|改写|作为|实现)"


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
                advice = "Correct one of them."
                if claim.whole and not subject.page:
                    advice = f"Check the row. {_advice_on_text(pair, said)}"
                message = f"The note says `{claim_words(pair, claim)}`, but {fact}. {advice}"
                yield Hit(note_offset(subject, pair, claim.start), message, pair.name)
                break


def _verdicts(said: ClaimsByKind) -> list[Claim]:
    return sorted((claim for claim in said.values() if claim.whole), key=lambda claim: claim.start)


def _without_verdicts(pair: Pair, said: ClaimsByKind) -> str:
    return without_claims(pair.row.note.zh if pair.row.note else "", _verdicts(said))


def _advice_on_text(pair: Pair, said: ClaimsByKind) -> str:
    if not (rest := _without_verdicts(pair, said)):
        return f"In the note, say only what `{pair.name}` does."
    return f"As the note, write: {' '.join(rest.split())}"


def _lacking_field(pair: Pair, claim: Claim) -> str | None:
    """The field that the row needs, if its page is to say what the claim does."""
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
    for pair, said in rows_and_claims(subject):
        verdicts = _verdicts(said)
        if not (verdicts and pair.row.note) or is_contradicted(pair, said):
            continue
        words = "`, `".join(claim_words(pair, claim) for claim in verdicts)
        message, fix = f"mapdoc derives `{words}` from the row.", None
        if fields := [field for claim in verdicts if (field := _lacking_field(pair, claim))]:
            message += f" Give the row `{'` and `'.join(fields)}`."
        elif (rest := _without_verdicts(pair, said)) and not any(one.value for one in verdicts):
            fix = subject.source.edit(pair.row.note.zh, 0, len(pair.row.note.zh), rest)
        message += f" {_advice_on_text(pair, said)}"
        yield Hit(note_offset(subject, pair, verdicts[0].start), message, pair.name, fix)


def _decides_in_own_words(note: str) -> bool:
    """What stands before Paddle's name describes the parameter, as in `要忽略的类别`."""
    paddle = re.search("[Pp]addle|飞桨", note)
    return "转写" in note or bool(re.search(_OWN_DECISION, note[paddle.start() if paddle else 0 :]))


def _is_undecided(subject: Subject, variant: Variant, pair: Pair, said: ClaimsByKind) -> bool:
    if pair.action or not tables.is_torch_only(pair):
        return False
    if not subject.page:
        # For a decision in the note, `note/repeats-verdict` names the field.
        is_in_note = any(claim.kind in DECISIONS for claim in _verdicts(said))
        return not (tables.is_recipe(variant) or is_in_note)
    note = pair.row.note.zh if pair.row.note else ""
    if tables.is_recipe(variant):
        # The example speaks for its rows, unless a note states the gap and stops there.
        gap = said.get("torch-only")
        return gap is not None and not note[gap.end :].strip(" 。.，,")
    return not _decides_in_own_words(note)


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
    claims = {id(pair): said for pair, said in rows_and_claims(subject)}
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if _is_undecided(subject, variant, pair, claims[id(pair)]):
                message = f"Paddle lacks `{pair.name}`. Say what to do: {advice}."
                yield Hit(note_offset(subject, pair), message, pair.name)


@rule("note/undecided-difference", "page")
def undecided_difference(subject: Subject) -> Iterator[Hit]:
    """A page says that a parameter's use or type differs, or the result, but not what to do.

    Sample:
          ## [ 返回参数类型不一致 ]torch.equal
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | 返回值 | 返回值 | Paddle 返回 Tensor。 |
        + | 返回值 | 返回值 | Paddle 返回 Tensor，需要转写。 |
    """
    advice = "`需要转写` or `暂无转写方式`"
    is_about_result = label_claims(subject) == (Category.RETURN_DIFFERS,)
    rows = [row for section in subject.as_page.sections for row in section.rows]
    # Of several overloads, one is enough to give the page its category.
    is_about_result &= sum(row.is_returns for row in rows) == 1
    for row in rows:
        kinds = {claim.kind for claim in row.claims}
        differs = kinds & {"usage-differs", "type-differs"} or (row.is_returns and is_about_result)
        is_decided = kinds & {*DECISIONS, "set", "convert"} or _decides_in_own_words(row.note)
        if differs and not is_decided and (row.is_returns or (row.torch and row.paddle)):
            name = None if row.is_returns else row.torch[0]
            what = f"`{name}`" if name else "The result"
            message = f"{what} differs. Say what to do: end the note with {advice}."
            yield Hit(row.note.start, message, name)


def _missing_verdict(pair: Pair, said: ClaimsByKind) -> str | None:
    note = pair.row.note
    if not note or pair.name in ("", "name"):
        return None
    if tables.is_paired(pair):
        if pair.category is not Category.RENAMED or are_opposite(pair.name, pair.row.paddle[0]):
            return None
        is_said = said or mentions(note, "[Pp]addle|[Tt]orch|不同|不一致|转写|参数名")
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
        if len(said) > 1 and not mentions(pair.row.note, CONDITION):
            kinds = (*DECISIONS, "same", "keep-default")
            claims = [claim for claim in said.values() if claim.kind in kinds and claim.whole]
            if len(claims) > 1:
                first, second = (claim_words(pair, claim) for claim in claims[:2])
                message = f"The note says both `{first}` and `{second}`. Keep the one that holds."
                yield Hit(note_offset(subject, pair, claims[1].start), message, pair.name)
