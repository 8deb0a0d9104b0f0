"""The output of `mapdoc show` as JSON data."""

from typing import Any

from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import Project
from mapdoc.show.given_call import GivenCall
from mapdoc.views.addresses import Addresses
from mapdoc.views.calls import plainest_calls
from mapdoc.views.data import api_data
from mapdoc.views.phrases import Phrases
from mapdoc.views.releases import release_data
from mapdoc.views.warnings import warnings_of

_UNRECORDED = {"if": None, "inputs": (), "namesake": None, "fix": None, "avoided": False}


def answer_data(
    project: Project, resolved: Resolved, call: GivenCall | None, phrases: Phrases
) -> dict[str, Any]:
    """The API's JSON object. With a `call`, its caveats say whether that call meets them."""
    mapping = resolved.mapping
    url = Addresses({mapping.api, *map(api_of_file, project.record_paths())}).url(mapping.api)
    pair = call.pair if call else plainest_calls(resolved)[0]
    data = api_data(resolved, pair, url, phrases, with_fixes=call is None)
    data["call"] |= release_data(pair.why, pair.spelt, phrases)
    if call:
        data["call_notes"] = call.notes(phrases)
        data["caveats"] = _for_call(data["caveats"], resolved, call, phrases)
    return data


def _for_call(
    entries: list[dict[str, Any]], resolved: Resolved, call: GivenCall, phrases: Phrases
) -> list[dict[str, Any]]:
    """Mark each caveat's entry with whether `call` meets it, and append any other warnings.

    One such warning is for a dtype that Paddle lacks.
    """
    warnings = list(warnings_of(call.outermost, call.reference, phrases))
    for entry, (caveat, _) in zip(entries, resolved.caveats, strict=True):
        entry |= {"applies": "no", "mended": False}
        if met := next((each for each in warnings if each.caveat == caveat), None):
            entry |= met.as_data(phrases) | {"remedy": entry["remedy"]}
            warnings.remove(met)
    return entries + [_UNRECORDED | each.as_data(phrases) for each in warnings]
