"""An answer as JSON data."""

from typing import Any

from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.naming import api_of_file
from mapdoc.records.project import Project
from mapdoc.show.lookup import GivenCall
from mapdoc.views.addresses import Addresses
from mapdoc.views.calls import plainest_calls
from mapdoc.views.data import api_data
from mapdoc.views.phrases import Phrases


def answer_data(
    project: Project, resolved: Resolved, call: GivenCall | None, phrases: Phrases
) -> dict[str, Any]:
    mapping = resolved.mapping
    url = Addresses({mapping.api, *map(api_of_file, project.record_paths())}).url(mapping.api)
    pair = call.pair if call else plainest_calls(resolved)[0]
    data = api_data(resolved, pair, url, phrases)
    if call:
        data["call_notes"] = call.notes(phrases)
    if call and call.outermost.mapping:
        for shown, (caveat, _) in zip(data["caveats"], resolved.caveats, strict=True):
            shown["applies"] = call.meets(call.outermost, caveat)
    return data
