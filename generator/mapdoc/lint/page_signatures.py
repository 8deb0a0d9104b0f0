"""Ways in which a page's signature may differ from the real one and still be right.

A page copies its signatures from the manuals, and no call is converted by them. A record's
signatures drive conversion, so none of this applies to records.
"""

import re

from mapdoc.catalogue.defaults import same_default
from mapdoc.catalogue.drift import Comparison, Drift
from mapdoc.catalogue.load import packaged_mapping
from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.pairing import are_alike_defaults
from mapdoc.lint.claims import mentions
from mapdoc.lint.rule import Subject
from mapdoc.observed.listing import Api
from mapdoc.records.signature import Parameter, Signature, parse_signature

_CONSTANT = re.compile(r"(?:\w+\.)*[A-Z][A-Z_]+")
# `<RedOpType.SUM: 0>`, or `<ReduceOp object>`, which names no member.
_ENUMERATION_REPR = re.compile(r"<(?:[\w.]+\.(\w+): .*|.* object.*)>")


def faulty_drifts(
    subject: Subject, variant: Variant, side: str, api: Api, comparison: Comparison
) -> list[Drift]:
    """The differences between a page's signature and the real one that count as faults.

    `side` says which signature: "torch" or "paddle".
    """
    written: Signature = getattr(variant, side)
    is_call = side == "paddle" and _shows_a_call(subject, variant)

    def is_allowed(drift: Drift) -> bool:
        if is_call and drift.kind in ("default", "omitted"):
            return True
        if drift.kind == "omitted":
            real = parse_signature(comparison.nearest).get(drift.name)
            return side == "paddle" and real is not None and _is_paddles_own_option(variant, real)
        parameter = written.get(drift.name)
        if parameter and drift.kind == "name":
            return _is_from_another_overload(parameter, api)
        if parameter and parameter.default and drift.kind == "default" and drift.real:
            if drift.real.default == "None":
                return _none_acts_as(subject.mapping.api, side, drift.name, parameter.default)
            return _may_name_value(parameter.default, drift.real.default or "")
        return False

    return [drift for drift in comparison.drifts if not is_allowed(drift)]


def _is_paddles_own_option(variant: Variant, real: Parameter) -> bool:
    """Whether the parameter is an optional keyword, or `out`, that the source API lacks."""
    is_option = not real.required and (real.kind == "keyword" or real.name == "out")
    return is_option and not (variant.torch and variant.torch.get(real.name))


def _is_from_another_overload(written: Parameter, api: Api) -> bool:
    """Whether some real overload has this parameter, with no conflicting default.

    A page may copy a signature in which the manual has merged several overloads.
    """
    found = filter(None, (parse_signature(text).get(written.name) for text in api.signatures))
    # A merged signature gives `None` to what only some overloads take.
    default = None if written.default == "None" else written.default
    return any(
        not (default and real.default) or same_default(default, real.default) for real in found
    )


def _none_acts_as(api: str, side: str, name: str, written: str) -> bool:
    """Whether a real default of `None` is known to act as the value that the page gives.

    That is known of some parameters in general, and from rows with `same_default` in the API's
    packaged record.
    """
    if are_alike_defaults(name, "None", name, written.replace('"', "'")):
        return True
    known = packaged_mapping(api)
    pairs = (pair for variant in known.variants for pair in variant.pairs) if known else ()
    for pair in pairs:
        other = pair.paddle if side == "torch" else pair.torch
        is_about_it = pair.row.same_default and name in getattr(pair.row, side)
        if is_about_it and other and other.default and same_default(other.default, written):
            return True
    return False


def _may_name_value(written: str, real: str) -> bool:
    """Whether `written` is a constant, or an enumeration's repr, that may be the real default."""
    if member := _ENUMERATION_REPR.fullmatch(written):
        return real.endswith(f".{member[1]}") if member[1] else bool(_CONSTANT.fullmatch(real))
    if (
        not _CONSTANT.fullmatch(written)
        or _CONSTANT.fullmatch(real)
        or real in ("", "True", "False")
    ):
        return False
    if "." in written and real.startswith("'"):
        return written.rpartition(".")[2] == real.strip("'").upper()
    # The snapshot has only the value of a constant such as `DEFAULT_PROTOCOL`.
    return True


def _shows_a_call(subject: Subject, variant: Variant) -> bool:
    """Whether Paddle's "signature" is really a call, such as `to(dtype='bool')` for `bool()`."""
    target, torch, paddle = variant.section.paddle, variant.torch, variant.paddle
    if not (target and torch and paddle):
        return False
    if target.api.rpartition(".")[2].lower() == subject.mapping.api.rpartition(".")[2].lower():
        return False
    rows = variant.section.params
    kept = {
        name for row in rows if row.torch or mentions(row.note, "默认即可") for name in row.paddle
    }
    kept.update(torch.parameters)
    # `to(device='gpu')` for `cuda()`: a rewritten row gives the value that the call needs.
    kept -= {name for row in rows if row.action and row.torch == row.paddle for name in row.paddle}
    own = (one for name, one in paddle.parameters.items() if name not in kept)
    return any(one.default not in (None, "None") for one in own)
