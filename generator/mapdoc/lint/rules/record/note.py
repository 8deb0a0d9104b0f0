"""A row's note against the row."""

from collections.abc import Iterator

from mapdoc.catalogue.category import Category
from mapdoc.catalogue.mapping import Pair
from mapdoc.catalogue.opposites import are_opposite
from mapdoc.lint import tables
from mapdoc.lint.claims import Said, mentions, note_offset, rows_and_claims
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.records.libraries import SOURCE_PATTERN
from mapdoc.upstream.claims import Claim

_DECISIONS = ("rewrite", "drop", "unsupported")
_FREE_DECISION = "转写|删除|忽略|无需|不支持|传入|[应需可].{0,40}(?:设|使用|通过|改写|作为|实现)"


def _contradiction(pair: Pair, claim: Claim) -> str | None:
    """What the row shows instead of the claim."""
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


def _words(pair: Pair, claim: Claim) -> str:
    return pair.row.note.zh[claim.start : claim.end] if pair.row.note else ""


def _is_contradicted(pair: Pair, said: Said) -> bool:
    return any(_contradiction(pair, claim) for claim in said.values())


@rule("note/missing", "record")
def missing(subject: Subject) -> Iterator[Hit]:
    """A row has no note, and the glossary has none for it.

    Bad:
        api: torch.roll
        params: [{torch: shifts, paddle: shifts}]

    Good:
        api: torch.roll
        params: [{torch: shifts, paddle: shifts, note: 每个轴上滚动的步数。}]
    """
    for pair in tables.pairs(subject):
        if pair.name and not (pair.note and pair.note.zh.strip(" -")):
            yield Hit(pair.row.at, f"Add a note that says what `{pair.name}` does.", pair.name)


@rule("note/contradicts-row", "record")
def contradicts_row(subject: Subject) -> Iterator[Hit]:
    """A note gives a verdict that its row contradicts.

    Bad:
        api: torch.matrix_power
        params: [{torch: n, paddle: n, note: 幂次，仅参数名不一致。}]

    Good:
        api: torch.matrix_power
        params: [{torch: n, paddle: n, note: 幂次。}]
    """
    for pair, said in rows_and_claims(subject):
        for claim in said.values():
            if fact := _contradiction(pair, claim):
                message = f"The note says `{_words(pair, claim)}`, but {fact}. Correct one of them."
                yield Hit(note_offset(subject, pair, claim.start), message, pair.name)
                break


@rule("note/repeats-verdict", "record")
def repeats_verdict(subject: Subject) -> Iterator[Hit]:
    """A record's note gives a verdict, which the page would then show twice or in two ways.

    A note says what the parameter does. The verdict comes from the row's fields.

    Bad:
        api: torch.abs
        params: [{torch: input, paddle: x, note: 输入，仅参数名不一致。}]

    Good:
        api: torch.abs
        params: [{torch: input, paddle: x, note: 输入。}]
    """
    if subject.page:
        return
    for pair, said in rows_and_claims(subject):
        claim = next((claim for claim in said.values() if claim.whole), None)
        if claim and not _is_contradicted(pair, said):
            field = f"action: {claim.kind}" if claim.kind in _DECISIONS else None
            advice = f"`{field}` says it" if field else "the row's fields say it"
            message = f"Take `{_words(pair, claim)}` out of the note: {advice}."
            yield Hit(note_offset(subject, pair, claim.start), message, pair.name)


@rule("note/undecided", "record")
def undecided(subject: Subject) -> Iterator[Hit]:
    """A parameter that Paddle lacks has no decision: rewrite it, drop it, or do without.

    Bad:
        api: torch.sort
        paddle: {api: paddle.sort}
        params: [{torch: stable, note: 是否保持相等元素的次序。}]

    Good:
        api: torch.sort
        paddle: {api: paddle.sort}
        params: [{torch: stable, action: unsupported, note: 是否保持相等元素的次序。}]
    """
    for variant in subject.mapping.variants:
        for pair in () if tables.is_recipe(variant) else variant.pairs:
            if tables.is_torch_only(pair) and not pair.action:
                advice = "add `action: rewrite`, `drop` or `unsupported`"
                if subject.page:
                    advice = "end the note with `需要转写`, `可直接删除` or `暂无转写方式`"
                if not (subject.page and mentions(pair.row.note, _FREE_DECISION)):
                    message = f"Paddle lacks `{pair.name}`. Say what to do: {advice}."
                    yield Hit(note_offset(subject, pair), message, pair.name)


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


@rule("note/missing-verdict", "page")
def missing_verdict(subject: Subject) -> Iterator[Hit]:
    """A page's note does not say that the parameter is renamed, or that one side lacks it.

    Bad:
        ## [ 仅参数名不一致 ]torch.abs
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | input | x | 输入。 |

    Good:
        ## [ 仅参数名不一致 ]torch.abs
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | input | x | 输入，仅参数名不一致。 |
    """
    for pair, said in rows_and_claims(subject):
        verdict = _unsaid(pair, said) if pair.name not in ("", "name") and pair.row.note else None
        if verdict and not _is_contradicted(pair, said):
            yield Hit(note_offset(subject, pair), f"Add `{verdict}` to the note.", pair.name)


@rule("note/missing-advice", "page")
def missing_advice(subject: Subject) -> Iterator[Hit]:
    """A page's note does not say how to set a parameter that only Paddle has.

    Bad:
        ## [ paddle 参数更多 ]torch.argmax
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | - | dtype | 索引的类型，PyTorch 无此参数。 |

    Good:
        ## [ paddle 参数更多 ]torch.argmax
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | - | dtype | 索引的类型，PyTorch 无此参数，Paddle 保持默认即可。 |
    """
    for pair, said in rows_and_claims(subject):
        if "paddle-only" in said and len(said) == 1 and pair.row.note and not pair.row.torch:
            claim = said["paddle-only"]
            is_last = not pair.row.note.zh[claim.end :].strip(" 。.，,")
            required = pair.paddle and pair.paddle.required
            if is_last and not required and not mentions(pair.row.note, "[Pp]addle"):
                message = "Add `Paddle 保持默认即可`, or `Paddle 需设置为` and the value."
                yield Hit(note_offset(subject, pair, claim.end), message, pair.name)


@rule("note/two-decisions", "page")
def two_decisions(subject: Subject) -> Iterator[Hit]:
    """A page's note gives two verdicts that exclude each other, with no condition for either.

    Bad:
        ## [ torch 参数更多 ]torch.abs
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | out | - | 输出，Paddle 无此参数，需要转写，暂无转写方式。 |

    Good:
        ## [ torch 参数更多 ]torch.abs
        | PyTorch | PaddlePaddle | 备注 |
        | --- | --- | --- |
        | out | - | 输出，Paddle 无此参数，需要转写。 |
    """
    for pair, said in rows_and_claims(subject):
        if len(said) > 1 and not mentions(pair.row.note, "[当若时]|如果|否则"):
            kinds = (*_DECISIONS, "same", "keep-default")
            claims = [claim for claim in said.values() if claim.kind in kinds and claim.whole]
            if len(claims) > 1:
                first, second = (_words(pair, claim) for claim in claims[:2])
                message = f"The note says both `{first}` and `{second}`. Keep the one that holds."
                yield Hit(note_offset(subject, pair, claims[1].start), message, pair.name)
