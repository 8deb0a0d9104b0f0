"""One API as data: what `show --format json` prints, and an entry of `data/mappings.json`."""

from typing import Any, NamedTuple

from mapdoc.catalogue.mapping import Variant
from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.refusal import Why
from mapdoc.conversion.samples import sample_conversion
from mapdoc.conversion.scripts import Scripts, whole_scripts
from mapdoc.conversion.usual import Load
from mapdoc.records.fields import Text
from mapdoc.records.naming import is_method
from mapdoc.records.writer import to_data
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import prose
from mapdoc.views.verdicts import verdict


class CallPair(NamedTuple):
    """Exactly one of `paddle` and `why` is set."""

    torch: str
    paddle: str | None
    why: Why | None

    def worded(self, phrases: Phrases) -> dict[str, str | None]:
        why = self.why and phrases(f"by-hand.{self.why.reason}", name=self.why.name)
        return {"torch": self.torch, "paddle": self.paddle, "why": why}


def plainest_call(resolved: Resolved) -> CallPair:
    mapping, real, _ = resolved
    api = mapping.api if is_method(mapping.api) == is_method(real.api) else real.api
    torch, conversion = sample_conversion(api, real.variants[0])
    record = real.record
    if record.state and not record.main.recipe:
        return CallPair(torch, None, Why("removable" if record.state == "removable" else "missing"))
    why = Why("no-record", record.alias_of) if record.alias_of else conversion.why
    return CallPair(torch, conversion.code, why)


def example_scripts(resolved: Resolved, load: Load) -> list[Scripts]:
    """Of the examples that need no more than one CPU."""
    if resolved.evidence.reason in ("needs-gpu", "needs-network", "needs-processes"):
        return []
    examples = (example for example in resolved.real.record.examples if not example.skip)
    return list(filter(None, (whole_scripts(example, load) for example in examples)))


def api_data(
    resolved: Resolved, call: CallPair, scripts: list[Scripts], url: str, phrases: Phrases
) -> dict[str, Any]:
    """`url` is the API's address, from the root of the site."""
    mapping, real, evidence = resolved
    versions = {"torch": evidence.torch_version, "paddle": evidence.paddle_version}
    return {
        "api": mapping.api,
        "number": mapping.record.number,
        "alias_of": mapping.record.alias_of,
        "paddle": next(iter(resolved.targets), None),
        "category": mapping.category.label,
        "note": _words(mapping.record.reason or mapping.record.description, phrases),
        "url": url,
        "status": evidence.status,
        "risk": resolved.risk,
        "reason": evidence.reason,
        "badge": resolved.badge,
        "older_probes": evidence.is_older,
        "everyday": resolved.everyday,
        "calls": evidence.calls,
        "untried": resolved.untried,
        "device": evidence.device or None,
        "checked_on": {**versions, "device": evidence.device} if evidence.was_run else None,
        "call": call.worded(phrases),
        "recipe": real.record.main.recipe,
        "caveats": [_caveat(caveat, phrases) for caveat in resolved.caveats],
        "examples": [pair._asdict() for pair in scripts],
        "differences": [found._asdict() for found in resolved.differences],
        "dtypes": [support._asdict() for support in evidence.dtypes],
        "unsupported": resolved.unsupported,
        "sections": [_section(variant) for variant in resolved.variants],
        "params": [
            {
                "overload": overload,
                "torch": pair.row.torch,
                "paddle": pair.row.paddle,
                "action": pair.action,
                "note": to_data(pair.note),
                "verdict": verdict(pair, phrases),
            }
            for overload, variant in enumerate(real.variants)
            for pair in variant.pairs
        ],
        "path": real.path,
        "record": to_data(real.record),
    }


def _words(text: Text | None, phrases: Phrases) -> str | None:
    found = prose(text, phrases.language)
    return found.text if found else None


def _caveat(measured: MeasuredCaveat, phrases: Phrases) -> dict[str, Any]:
    caveat = measured.caveat
    return {
        "note": _words(caveat.note, phrases),
        "effect": measured.effect,
        "if": caveat.if_,
        "inputs": caveat.inputs,
        "namesake": caveat.namesake,
        "remedy": caveat.remedy,
    }


def _section(variant: Variant) -> dict[str, Any]:
    section = variant.section
    return {
        "signature": section.signature,
        "paddle": section.paddle and section.paddle.api,
        "paddle_signature": section.paddle and section.paddle.signature,
        "recipe": section.recipe,
        "params": [
            {
                "torch": pair.row.torch,
                "paddle": pair.row.paddle,
                "action": pair.action,
                "set": pair.row.set,
                "convert": pair.row.convert,
            }
            for pair in variant.pairs
        ],
    }
