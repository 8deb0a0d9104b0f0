"""Rules on defaults that differ between torch and Paddle, and on a row's `set` and `convert`."""

import re
from collections.abc import Iterator

from mapdoc.calls.syntax import RESULT
from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.lint import tables
from mapdoc.lint.claims import note_offset, rows_and_claims
from mapdoc.lint.expressions import expression_faults, parameters_of, shim_names, undefined_names
from mapdoc.lint.rule import Hit, Subject, rule

_QUOTED_DEFAULT = (
    r"(?:(Paddle|PyTorch|Pytorch|paddle|torch) ?[的中]?(?:该参数)?)?默认值?[为是：] ?`?"
    r"(True|False|-?\d[\d.]*+(?:e-?\d+)?)`? ?(?:[，。,；]|$)"
)


def unset_defaults(subject: Subject) -> Iterator[tuple[Variant, Pair, str]]:
    """Each row whose defaults differ and that has no `set`, with a sentence that states both."""
    for variant in subject.mapping.variants:
        for pair in variant.pairs:
            if pair.default_differs and pair.torch and pair.paddle and not pair.row.set:
                theirs = pair.paddle.default
                paddle = f"Paddle's to `{theirs}`" if theirs else "Paddle requires it"
                fact = f"`{pair.name}` defaults to `{pair.torch.default}`, but {paddle}."
                yield variant, pair, fact


@rule("default/unmentioned", "yaml", needs="rows")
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
    for _, pair, fact in unset_defaults(subject):
        advice = "Add `set` with the value to pass"
        if pair.paddle and pair.paddle.default:
            advice += ", or `same_default: true` if they act alike"
        yield Hit(pair.row.at, f"{fact} {advice}.", pair.name)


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
    for pair, claimed in rows_and_claims(subject):
        row = pair.row
        if row.torch or not (pair.paddle and pair.paddle.required) or id(pair.paddle) in receivers:
            continue
        if row.set or row.convert or pair.action:
            continue
        if "keep-default" in claimed:
            message = f"`{pair.name}` has no default to keep. Say what to pass."
            yield Hit(note_offset(subject, pair, claimed["keep-default"].start), message, pair.name)
        elif not subject.says(row.note, "[Pp]addle|[需应]|设[置为]"):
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
    """The row's default in the framework `owner`, or its defaults in both if `owner` is None.

    The list is empty unless each of them is a number or a boolean.
    """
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
