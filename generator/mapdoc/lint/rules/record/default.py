"""Defaults that differ, and the values that rows give to Paddle."""

import re
from collections.abc import Iterator

from mapdoc.calls.syntax import RESULT
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.pairing import are_alike_defaults
from mapdoc.lint import tables
from mapdoc.lint.claims import note_offset, page_says, rows_and_claims
from mapdoc.lint.expressions import expression_faults, parameters_of, shim_names, undefined_names
from mapdoc.lint.rule import Hit, Subject, rule
from mapdoc.lint.snippets import has_word

_QUOTED_DEFAULT = (
    r"(?:(Paddle|PyTorch|Pytorch|paddle|torch) ?[的中]?(?:该参数)?)?默认值?[为是：] ?`?"
    r"(True|False|-?\d[\d.]*+(?:e-?\d+)?)`? ?(?:[，。,；]|$)"
)
# A page speaks of its defaults in any words.
_STATES_DEFAULTS = "默认值?(?:不一致|不同)|(?:[Pp]addle|[Tt]orch).{0,80}默认"
_ADVISES = (
    "转写|即可|无需|等[价效同]|效果(?:相同|一致)|保持"
    "|(?:[Pp]addle|[需应]).{0,60}(?:设[置为成]|必[选须]|传入|指定)"
)
_MENTIONS_DEFAULTS = f"{_STATES_DEFAULTS}|{_ADVISES}|[Pp]addle.{{0,60}}为空|[Tt]orch.{{0,80}}Paddle"
_PLAIN_VALUE = r"""True|False|None|[-+\d.e, ()\[\]]+|['"].*|(?:torch|paddle)\.\w+"""
_EMPTY = ("False", "''", '""', "[]", "()", "{}")
_NEUTRAL = ("0", "0.0", "1", "1.0")
# Left at None, these mean all axes or the kernel's size, which no number does.
_NEVER_NEUTRAL = ("dim", "stride")
_LONGEST_SUMMARY = 2000


def _unset_defaults(subject: Subject) -> Iterator[tuple[Pair, str, str]]:
    """Each row whose defaults differ and that sets no value: the difference, and the text on it."""
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if pair.default_differs and pair.torch and pair.paddle and not pair.row.set:
                theirs = pair.paddle.default
                paddle = f"Paddle's to `{theirs}`" if theirs else "Paddle requires it"
                fact = f"`{pair.name}` defaults to `{pair.torch.default}`, but {paddle}."
                yield pair, fact, _words_on(variant, pair)


def _words_on(variant: Variant, pair: Pair) -> str:
    """The row's note, and the summary if that speaks of this default."""
    summary = variant.section.prose.zh[:_LONGEST_SUMMARY] if variant.section.prose else ""
    note = pair.row.note.zh if pair.row.note else ""
    is_about = "默认" in summary and has_word(summary, pair.name)
    return f"{note}\n{summary}" if is_about else note


def _may_act_alike(pair: Pair) -> bool:
    """`None`, a constant or a formula may equal the other value. Old pages cannot say so."""
    defaults = [side.default for side in (pair.torch, pair.paddle) if side and side.default]
    if len(defaults) < 2:
        return False
    if not all(re.fullmatch(_PLAIN_VALUE, default) for default in defaults):
        return True
    if "None" not in defaults:
        return False
    other = defaults[defaults[0] == "None"]
    if other == "True":
        return pair.row.paddle[0].endswith("_attr")
    torch, paddle = defaults
    if are_alike_defaults(pair.name, torch, pair.row.paddle[0], paddle.replace('"', "'")):
        return True
    return other in _EMPTY or (other in _NEUTRAL and pair.name not in _NEVER_NEUTRAL)


@rule("default/unmentioned", "record", needs="rows")
def unmentioned(subject: Subject) -> Iterator[Hit]:
    """The defaults differ, and the row does not say what to pass.

    A call that leaves the argument out would change its meaning. Give the value in `set`, or say
    `same_default: true` if the two act alike. `(1, 1)` and `1` count as equal by themselves.

    Sample:
          api: torch.diagonal
          signature: (dim1=-2)
          paddle: {api: paddle.diagonal, signature: (axis1=0)}
        - params: [{torch: dim1, paddle: axis1}]
        + params: [{torch: dim1, paddle: axis1, set: -2}]
    """
    for pair, fact, words in _unset_defaults(subject):
        advice = "Add `set` with the value to pass"
        if subject.page:
            if re.search(_MENTIONS_DEFAULTS, words) or _may_act_alike(pair):
                continue
            advice = "Say `参数默认值不一致，Paddle 需设置为` and the value"
        elif pair.paddle and pair.paddle.default:
            advice += ", or `same_default: true` if they act alike"
        yield Hit(pair.row.at, f"{fact} {advice}.", pair.name)


@rule("default/no-advice", "page", needs="rows")
def no_advice(subject: Subject) -> Iterator[Hit]:
    """A page says that the defaults differ, but not what to pass.

    Sample:
          ## [ 参数默认值不一致 ]torch.diagonal
          ### [torch.diagonal](https://docs.pytorch.org/docs/stable/generated/torch.diagonal.html)
          ```python
          torch.diagonal(dim1=-2)
          ```
          ### [paddle.diagonal]()
          ```python
          paddle.diagonal(axis1=0)
          ```
          | PyTorch | PaddlePaddle | 备注 |
          | --- | --- | --- |
        - | dim1 | axis1 | 第一个轴，参数默认值不一致。 |
        + | dim1 | axis1 | 第一个轴，参数默认值不一致，Paddle 需设置为 -2。 |
    """
    for pair, fact, words in _unset_defaults(subject):
        if re.search(_STATES_DEFAULTS, words) and not re.search(_ADVISES, words):
            advice = "Add `Paddle 需设置为` and the value, or say that the two act alike."
            yield Hit(pair.row.at, f"{fact} {advice}", pair.name)


@rule("default/required-by-paddle", "record", needs="rows")
def required_by_paddle(subject: Subject) -> Iterator[Hit]:
    """Only Paddle has a parameter and requires it, but the row does not say what to pass.

    There is no default to keep.

    Sample:
          api: torch.hann_window
          paddle: {api: paddle.audio.functional.get_window, signature: (window)}
        - params: [{paddle: window}]
        + params: [{paddle: window, set: "'hann'"}]
    """
    receivers = {id(variant.receiver) for variant in subject.mapping.variants}
    for pair, said in rows_and_claims(subject):
        row = pair.row
        if row.torch or not (pair.paddle and pair.paddle.required) or id(pair.paddle) in receivers:
            continue
        if row.set or row.convert or pair.action:
            continue
        if "keep-default" in said:
            message = f"`{pair.name}` has no default to keep. Say what to pass."
            yield Hit(note_offset(subject, pair, said["keep-default"].start), message, pair.name)
        elif not page_says(subject, row.note, "[Pp]addle|[需应]|设[置为]"):
            advice = subject.advice("Add `set` or `convert`", "Say `Paddle 需设置为` and the value")
            yield Hit(row.at, f"Paddle requires `{pair.name}`. {advice}.", pair.name)


@rule("default/misquoted", "record", needs="rows")
def misquoted(subject: Subject) -> Iterator[Hit]:
    """A note quotes a default that the signature contradicts.

    Sample:
          api: torch.tril
          signature: (diagonal=0)
        - params: [{torch: diagonal, note: 对角线的偏移，默认为 1。}]
        + params: [{torch: diagonal, note: 对角线的偏移。}]
    """
    for pair in tables.pairs(subject):
        note = pair.row.note.zh if pair.row.note else ""
        for quote in re.finditer(_QUOTED_DEFAULT, note) if "默认" in note else ():
            defaults = _literal_defaults(pair, quote[1])
            if defaults and not any(same_default(default, quote[2]) for default in defaults):
                message = f"The signature's default is `{defaults[0]}`, not `{quote[2]}`."
                offset = note_offset(subject, pair, quote.start(2))
                yield Hit(offset, f"{message} Correct one of them.", pair.name)


def _literal_defaults(pair: Pair, owner: str | None) -> list[str]:
    """The default of the framework named, or of both, if they are numbers or booleans."""
    sides = [pair.torch, pair.paddle]
    if owner:
        sides = [sides[owner.lower() == "paddle"]]
    defaults = [side.default or "" for side in sides if side]
    return defaults if all(re.fullmatch(r"True|False|[-\d.e]+", d) for d in defaults) else []


@rule("default/invalid-value", "yaml", needs="rows")
def invalid_value(subject: Subject) -> Iterator[Hit]:
    """A row's `set` or `convert` is not a Python expression over the parameters.

    YAML takes the outer quotes for itself, so a Python string needs two pairs. Only a row without
    `paddle` has `result`.

    Sample:
          api: torch.rand
          signature: (dtype=None)
        - params: [{torch: dtype, paddle: dtype, set: 'float32'}]
        + params: [{torch: dtype, paddle: dtype, set: "'float32'"}]
    """
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if not (pair.row.set or pair.convert):
                continue
            known = {
                "self",
                *parameters_of(subject.mapping.api, variant),
                *shim_names(subject.mapping),
            }
            known.update(variant.paddle.parameters if variant.paddle else ())
            known.update(() if pair.row.paddle else [RESULT])
            names = known if variant.torch else None
            for value in filter(None, (pair.row.set, pair.row.convert)):
                yield from expression_faults(subject.source, value, names, pair.name)
            shared = None if pair.row.convert or not names else pair.convert
            for name in undefined_names(f"{shared}, {pair.into}", known) if shared else ():
                message = f"The glossary's rewrite needs `{name}`. Give this row its own `convert`."
                yield Hit(pair.row.at, message, pair.name)
