"""One API as data: what `show --format json` prints, and an entry of `data/mappings.json`."""

from typing import Any

from mapdoc.catalogue.mapping import Mapping, Variant
from mapdoc.catalogue.resolved import MeasuredCaveat, Resolved
from mapdoc.conversion.remedies import remedy_of, shims_used
from mapdoc.conversion.scripts import whole_scripts
from mapdoc.records.shims import separate_sources
from mapdoc.records.writer import to_data
from mapdoc.views.calls import CallPair, call_with_fix
from mapdoc.views.label import label_of
from mapdoc.views.measured import difference_shims
from mapdoc.views.phrases import Phrases
from mapdoc.views.prose import text_of
from mapdoc.views.releases import release_data, since_of, supports
from mapdoc.views.verdicts import page_verdict


def example_scripts(resolved: Resolved) -> list[dict[str, str]]:
    """Runnable torch and Paddle scripts for the examples that need no more than one CPU."""
    if resolved.evidence.reason in ("needs-gpu", "needs-network", "needs-processes", "removed"):
        return []
    examples = (example for example in resolved.real.record.examples if not example.skip)
    scripts = filter(None, map(whole_scripts, examples))
    return [{"torch": torch.text, "paddle": paddle.text} for torch, paddle in scripts]


def api_data(
    resolved: Resolved, call: CallPair, url: str, phrases: Phrases, *, with_fixes: bool = True
) -> dict[str, Any]:
    """The JSON object of one API. `url` is its page's address, from the root of the site.

    With `with_fixes`, each caveat that has a fix also gets a simple Paddle call that applies it.
    """
    mapping, real, evidence, *_ = resolved
    versions = {"torch": evidence.torch_version, "paddle": evidence.paddle_version}
    return {
        "api": mapping.api,
        "number": mapping.record.number,
        "alias_of": mapping.record.alias_of,
        "paddle": next(iter(resolved.targets), None),
        "category": mapping.category.label,
        "note": text_of(mapping.record.reason or mapping.record.description, phrases) or None,
        "url": url,
        "label": label_of(resolved),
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
        "since": since_of(resolved),
        "older": [
            {"releases": releases, "note": note or None} | call.worded(phrases)
            for support in supports(resolved, phrases)
            for releases, call, note in support.older
        ],
        "call": call.worded(phrases),
        "shims": separate_sources(call.shims),
        "recipe": real.record.main.recipe,
        "caveats": [_caveat(resolved, each, with_fixes, phrases) for each in resolved.caveats],
        "examples": example_scripts(resolved),
        "differences": [
            found._asdict() | {"shims": separate_sources(difference_shims(resolved, found))}
            for found in resolved.differences
        ],
        "dtypes": [support._asdict() for support in evidence.dtypes],
        "unsupported": resolved.unsupported,
        "sections": [_section(real, variant) for variant in resolved.variants],
        "params": [
            {
                "overload": overload,
                "torch": pair.row.torch,
                "paddle": pair.row.paddle,
                "action": pair.action,
                "note": to_data(pair.note),
                "verdict": page_verdict(pair, variant, phrases),
            }
            for overload, variant in enumerate(real.variants)
            for pair in variant.pairs
        ],
        "path": real.path,
        "record": to_data(real.record),
    }


def _caveat(
    resolved: Resolved, measured: MeasuredCaveat, with_fix: bool, phrases: Phrases
) -> dict[str, Any]:
    caveat = measured.caveat
    call = call_with_fix(resolved, caveat) if with_fix else None
    remedy = remedy_of(resolved.real, caveat)
    return {
        "note": text_of(caveat.note, phrases),
        "effect": measured.effect,
        "if": caveat.if_,
        "inputs": caveat.inputs,
        "namesake": caveat.namesake,
        "fix": to_data(caveat.fix),
        "avoided": caveat.avoided,
        "mended": resolved.mends(caveat),
        "paddle": call and call.paddle,
        "shims": separate_sources(call.shims if call else ()),
        **(release_data(call.why, call.spelt, phrases) if call else {}),
        "remedy": remedy and remedy.whole,
    }


def _section(real: Mapping, variant: Variant) -> dict[str, Any]:
    section = variant.section
    codes = (section.recipe, *(pair.convert for pair in variant.pairs))
    used = dict.fromkeys(shim for code in codes for shim in shims_used(real.shims, code))
    return {
        "signature": section.signature,
        "paddle": section.paddle and section.paddle.api,
        "paddle_signature": section.paddle and section.paddle.signature,
        "recipe": section.recipe,
        "shims": separate_sources(used),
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
