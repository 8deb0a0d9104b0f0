"""A digest of all that decides what a run does, which ties evidence to its record.

Stored evidence holds these digests, so the lists below are part of format 1: whatever is added
must leave the digest of a record that does not use it as it is.
"""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from mapdoc.catalogue.mapping import Pair, Variant
from mapdoc.catalogue.plan import Halves, RunPlan, can_explain, own_calls, probe_of
from mapdoc.observed.probes_version import FIRST_PROBES, SECOND_PROBES
from mapdoc.records.shims import separate_sources
from mapdoc.records.signature import Signature, bare_names


def fingerprint(plan: RunPlan) -> str:
    """A digest of everything in the plan that affects a run, as `WRITTEN` or `WRITTEN-DERIVED`.

    The first part covers what the record says. The second covers what is derived for its rows, such
    as the glossary's rewrites.
    """
    sections = [*map(_section, plan.probed)]
    written: list[object] = [plan.api, plan.real.api, sections, plan.examples, plan.caveats]
    optional = {
        "recipes": [variant.section.recipe for variant in plan.probed],
        "calls": own_calls(plan.real) if plan.probed else (),
        "caveats": [
            halves and (caveat.if_ or caveat.remedy) and (caveat.if_, caveat.remedy)
            for caveat, halves in zip(plan.real.caveats, plan.caveats, strict=False)
        ],
        "conditions": [
            (caveat.if_ or caveat.inputs or caveat.namesake)
            and (caveat.if_, caveat.inputs, can_explain(caveat))
            for caveat in plan.real.caveats
            if plan.probed
        ],
        "fixes": [
            caveat.avoided or (caveat.fix and (dict(caveat.fix.arguments), *caveat.fix[1:]))
            for caveat in plan.real.caveats
        ],
        "unsteady": [caveat.unsteady for caveat in plan.real.caveats],
        "shims": separate_sources(plan.real.shims),
    }
    written += [{key: items} for key, items in optional.items() if any(items)]
    added = [
        (pair.name, pair.convert, pair.into, pair.default_differs)
        for variant in plan.probed
        for pair in (*variant.pairs, *variant.unlisted)
        if not pair.row.paddle or pair.default_differs or pair.row.same_default
    ]
    return _digest(written)[:16] + (f"-{_digest(added)[:8]}" if added else "")


def spelling_key(plan: RunPlan, spelling: Variant) -> str:
    """The key, `API DIGEST`, of one spelling of a section in the results on other releases."""
    # `decisive` is no part of a plan, as it must not make evidence stale. To get it into this
    # digest, each decisive example is listed a second time, by its torch half alone.
    again = (Halves("", one.torch or "", "") for one in spelling.section.examples if one.decisive)
    plan = plan._replace(probed=(spelling,), examples=(*plan.examples, *again))
    written, _, derived = fingerprint(plan).partition("-")
    return f"{plan.api} {written[:6]}{derived[:2]}"


def is_evidence_for(plan: RunPlan, stored: str, probes: int) -> bool:
    """Whether a digest, stored by that version of the probes, is still this plan's.

    A stored digest without the part after `-` is compared with the first part alone.
    """
    plans = [plan] if probes > SECOND_PROBES else _before_fixes(plan)
    wholes = (
        fingerprint(_as_first_probed(one) if probes == FIRST_PROBES else one) for one in plans
    )
    return any(stored in (whole, whole.partition("-")[0]) for whole in wholes)


def _before_fixes(plan: RunPlan) -> list[RunPlan]:
    """The plan without fixes, as probes up to version 2 saw it, for checking their digests.

    There are two: one with today's conditions for shared caveats, and one with mapdoc 0.2's.
    """
    now = [one._replace(fix=None, avoided=False, unsteady=None) for one in plan.real.caveats]
    then = []
    for written, caveat in zip(plan.real.record.caveats, now, strict=True):
        condition, inputs = _earlier_conditions().get(written.shared, (caveat.if_, caveat.inputs))
        then.append(caveat._replace(if_=written.if_ or condition, inputs=written.inputs or inputs))
    reals = (plan.real._replace(caveats=tuple(caveats), shims=()) for caveats in (now, then))
    return [plan._replace(real=real) for real in reals]


@cache
def _earlier_conditions() -> dict[str | None, Any]:
    return dict(json.loads(Path(__file__).with_name("shared_conditions_0.2.json").read_bytes()))


def _as_first_probed(plan: RunPlan) -> RunPlan:
    """The plan as version 1 of the probes made it, for checking that version's digests.

    It skipped schedulers, and probed APIs that torch has dropped.
    """
    probed = (
        variant
        for variant in plan.real.variants
        if variant.section.recipe or (variant.section.paddle and not variant.section.composite)
        if not probe_of(variant).skip
    )
    return plan._replace(probed=tuple(probed))


def _digest(data: object) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _section(variant: Variant) -> list[object]:
    section, probe = variant.section, probe_of(variant)
    return [
        section.paddle and section.paddle.api,
        variant.torch and _parameters(variant.torch),
        variant.paddle and _parameters(variant.paddle),
        variant.receiver and variant.receiver.name,
        [*map(_row, variant.pairs)],
        bool(section.returns and section.returns.action),
        {name.lstrip("*"): code for name, code in probe.inputs.items()},
        bare_names(probe.fixed),
        probe.compare,
    ]


def _parameters(signature: Signature) -> list[object]:
    slash = next((item.offset for item in signature.items if item.name == "/"), 0)
    return [
        (name, item.kind, item.default, item.offset < slash)
        for name, item in signature.parameters.items()
        if item.kind != "kwargs" and name != "self"
    ]


def _row(pair: Pair) -> list[object]:
    row = pair.row
    one_to_one = len(row.torch) == len(row.paddle) == 1
    type_differs = one_to_one and row.differs == "type" and not row.convert
    carried = row.convert or type_differs or (one_to_one and not pair.action)
    by_hand = bool(row.torch) and not carried and pair.action != "drop"
    names = map(bare_names, (row.torch, row.paddle))
    return [*names, row.set, row.convert, row.keyword_alias, type_differs, by_hand]
