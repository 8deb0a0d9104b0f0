"""An answer as JSON data."""

from typing import Any

from mapdoc.catalogue.load import packaged_mapping
from mapdoc.catalogue.resolved import Resolved
from mapdoc.records.naming import api_of_stem
from mapdoc.records.project import Project
from mapdoc.show.lookup import GivenCall
from mapdoc.views.addresses import Addresses
from mapdoc.views.data import api_data, example_scripts, plainest_call
from mapdoc.views.phrases import Phrases


def answer_data(
    project: Project, resolved: Resolved, call: GivenCall | None, phrases: Phrases
) -> dict[str, Any]:
    mapping = resolved.mapping
    stems = (path.rpartition("/")[2].rpartition(".")[0] for path in project.record_paths())
    url = Addresses({mapping.api, *map(api_of_stem, stems)}).url(mapping)
    pair = call.pair if call else plainest_call(resolved)
    data = api_data(resolved, pair, example_scripts(resolved, packaged_mapping), url, phrases)
    if call and call.outermost.mapping:
        for shown, (caveat, _) in zip(data["caveats"], resolved.caveats, strict=True):
            shown["applies"] = call.meets(call.outermost, caveat)
    return data
